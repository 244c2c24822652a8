import assert from 'node:assert/strict';
import { once } from 'node:events';
import { startEditor, startServer, WITH_ACTIONS } from '../support/editor';

const INITIALIZE = { processId: null, rootUri: null, capabilities: {} };
const uri = 'file:///test/early.ll';
const OPEN = { textDocument: { uri, languageId: 'llvm', version: 1, text: '' } };
const STATUS = { command: 'irlens.status', arguments: [{ uri }] };

describe('the life of the server', () => {
  let server;
  const request = (...message) => server.connection.sendRequest(...message);
  const notify = (...message) => server.connection.sendNotification(...message);
  const exitStatus = async () => (await Promise.all([once(server.child, 'exit'), notify('exit')]))[0][0];
  beforeEach(() => (server = startServer()));
  afterEach(() => server.stop());

  it('serves nothing before it is initialized, and is initialized once', async () => {
    await notify('textDocument/didOpen', OPEN);
    await assert.rejects(request('workspace/executeCommand', STATUS), { code: -32002 });
    await assert.rejects(request('shutdown'), { code: -32002 });
    await request('initialize', INITIALIZE);
    await assert.rejects(request('workspace/executeCommand', STATUS), /is not open/);
    await notify('textDocument/didOpen', OPEN);
    await assert.rejects(request('initialize', INITIALIZE), { code: -32600 });
    assert.equal((await request('workspace/executeCommand', STATUS)).dialect, 'llvm');
    assert.equal(await exitStatus(), 1);
  });

  it('serves nothing after shutdown', async () => {
    await request('initialize', INITIALIZE);
    await notify('textDocument/didOpen', OPEN);
    assert.equal(await request('shutdown'), null);
    await notify('textDocument/didOpen', OPEN);
    await assert.rejects(request('workspace/executeCommand', STATUS), { code: -32600 });
    await assert.rejects(request('shutdown'), { code: -32600 });
    assert.equal(await exitStatus(), 0);
  });

  it('names what is wrong with a command', async () => {
    await request('initialize', INITIALIZE);
    await assert.rejects(request('workspace/executeCommand', { ...STATUS, arguments: null }), { code: -32602 });
    await assert.rejects(request('workspace/executeCommand', { command: 'irlens.x' }), /no command 'irlens.x'/);
  });
});

describe('the parts of a diagnostic', () => {
  const TEXT = `@g = global i8 0
@g = global i8 1
define i32 @r(i32 %a) {
  %b = call i32 @llvm.nvvm.rotate.b32(i32 %a, i32 1)
  ret i32 %b
}
declare i32 @llvm.nvvm.rotate.b32(i32, i32)
`;
  async function optionalParts(capabilities) {
    const editor = await startEditor({ capabilities });
    const found = await editor
      .open(TEXT)
      .diagnostics((all) => all.some(({ code }) => code === 'upgrade-nvvm-rotate'))
      .finally(editor.stop);
    return ['relatedInformation', 'codeDescription', 'tags'].filter((part) => found.some((each) => part in each));
  }

  it('are those that the client declared', async () => {
    assert.deepEqual(await optionalParts({}), []);
    assert.deepEqual(await optionalParts(WITH_ACTIONS), ['relatedInformation', 'codeDescription', 'tags']);
  });
});
