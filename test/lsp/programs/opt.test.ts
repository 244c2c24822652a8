import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { countChangedLines } from '../../../server/src/lsp/programs/changed-lines';
import { previewPipeline } from '../../../server/src/lsp/programs/opt';
import { PassLog } from '../../../server/src/lsp/programs/pass-log';
import { run } from '../../../server/src/lsp/programs/process';
import { itWith, runTool } from '../../support/llvm';

const text = readFileSync('examples/lit-test.ll', 'utf8');

describe('a preview of opt', () => {
  for (const opt of ['opt-14', 'opt-22'])
    itWith([opt], `ends with what ${opt} gives, also past a limit`, async () => {
      const expected = runTool(opt, ['-S', '-passes=default<O2>'], text).stdout;
      const whole = await previewPipeline({ opt, text, pipeline: 'default<O2>' });
      assert.deepEqual([whole.steps.at(-1).text, whole.warning], [expected, undefined]);
      assert.ok(whole.steps.every(({ name }) => name !== 'the remaining passes'));

      const cut = await previewPipeline({
        opt,
        text,
        pipeline: 'default<O2>',
        limits: { seconds: 30, characters: 4096 },
      });
      assert.deepEqual([cut.steps.at(-1).name, cut.steps.at(-1).text], ['the remaining passes', expected]);
      assert.deepEqual(cut.steps.slice(0, -1), whole.steps.slice(0, cut.steps.length - 1));
      assert.match(cut.warning, /limit of .* of output/);
    });

  itWith(['opt-22'], 'keeps the steps before a crash', async () => {
    const { steps, warning } = await previewPipeline({
      opt: 'opt-22',
      text,
      pipeline: 'instcombine,trigger-crash-function',
    });
    assert.deepEqual(
      steps.map(({ name }) => name),
      ['InstCombinePass on sum_of_evens'],
    );
    assert.match(warning, /after 1 step, as opt-22 crashed/);
  });

  it('names a pass that had no dump of its own, however the output is cut up', () => {
    const log = new PassLog();
    const lines = ['*** IR Dump At Start ***', '@a', '*** IR Pass LoopDeletionPass invalidated ***'];
    lines.push('*** IR Dump After B on [module] ***', '@b', 'remark: hello');
    for (const character of lines.join('\r\n')) log.read(character);
    log.end();
    assert.deepEqual(log.steps, [{ name: 'LoopDeletionPass, then B', changes: 1, text: '@b\n' }]);
    assert.deepEqual(log.messages, ['remark: hello']);
  });

  it('counts changed lines', () => {
    const count = (before, after) => countChangedLines(...[before, after].map((each) => `${[...each].join('\n')}\n`));
    assert.deepEqual([count('abc', 'axc'), count('abc', 'ac'), count('ab', 'abcd'), count('abc', 'bca')], [1, 1, 2, 2]);
    assert.equal(count('a'.repeat(900), 'b'.repeat(1000)), 1000);
  });

  it('stops a program that does not end, and reports one that cannot start', async () => {
    const limits = { seconds: 0.1, characters: 100 };
    const { limit } = await run({ program: process.execPath, args: ['-e', 'setInterval(() => {}, 99)'], limits });
    assert.equal(limit, 'seconds');
    await assert.rejects(run({ program: 'no-such-program', args: [], limits }), /could not be started/);
  });
});
