import assert from 'node:assert/strict';
import { startEditor } from '../support/editor';
import { fixture } from '../support/fixtures';

const REDUCE = fixture('cuda-reduce.ll');

describe('the processor in the status', () => {
  let editor: Awaited<ReturnType<typeof startEditor>>;
  before(async () => (editor = await startEditor({ settings: { cpu: 'haswell' } })));
  after(() => editor.stop());

  async function processorOf(document: ReturnType<typeof editor.open>): Promise<string | undefined> {
    const { processor } = await document.command('irlens.status');
    return processor && `${processor.backEnd.name}: ${processor.cpus} (${processor.detectedFrom ?? processor.source})`;
  }

  it('says where it comes from, and is absent for a back end without a table', async () => {
    const ofTriple = (triple: string): Promise<string | undefined> =>
      processorOf(editor.open(`target triple = "${triple}"\n`));
    assert.equal(await processorOf(editor.open(REDUCE)), 'NVPTX: sm_80 (the functions)');
    assert.equal(await ofTriple('x86_64'), 'x86: haswell (setting)');
    assert.equal(await ofTriple('nvptx64'), 'NVPTX:  (default)');
    assert.equal(await ofTriple('riscv64'), undefined);
  });

  it("can be tried in place of the functions' own, until that is taken back", async () => {
    const document = editor.open(REDUCE);
    const choose = (values: string[] | null): Promise<unknown> =>
      document.command('irlens.choose', { setting: 'cpu', values });
    const isFlagged = (all: { code: string }[]): boolean => all.some(({ code }) => code === 'unsupported-intrinsic');
    assert.ok(!isFlagged(await document.diagnostics()));
    await choose(['sm_70']);
    await document.diagnostics(isFlagged);
    await assert.rejects(choose(['sm_70', 'sm_75']), /'cpu' takes/);
    assert.equal(await processorOf(document), 'NVPTX: sm_70 (file)');
    await choose(null);
    await document.diagnostics((all: { code: string }[]) => !isFlagged(all));
  });
});
