import assert from 'node:assert/strict';
import { startEditor } from '../support/editor';

describe('notices of settings', () => {
  let editor, document, messages;
  const send = (settings) => editor.connection.sendNotification('workspace/didChangeConfiguration', { settings });
  const target = async () => (await document.command('irlens.status')).choice.values[0];
  // The document has no RUN line, so nothing is run either way.
  const isTrusted = async () => !/trusted workspace/.test((await document.command('irlens.runLit')).output);
  beforeEach(async () => {
    editor = await startEditor({ settings: { trusted: false, target: 'xe' } });
    messages = [];
    editor.connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
    document = editor.open('declare void @f()\n');
  });
  afterEach(() => editor.stop());

  it("ignores empty ones and other servers'", async () => {
    send({ target: 'sve' });
    for (const settings of [null, {}, [], { pylsp: { trusted: true } }]) send(settings);
    assert.deepEqual([await target(), await isTrusted()], ['sve', false]);
  });

  it('keeps the initialization options that one leaves out', async () => {
    send({ irlens: { target: 'sve' }, pylsp: {} });
    assert.deepEqual([await target(), await isTrusted()], ['sve', false]);
    send({ irlens: { simd: 8, trusted: null } });
    assert.deepEqual([await target(), await isTrusted()], ['xe', false]);
  });

  it('changes trust only when told to', async () => {
    send({ irlens: { trusted: true } });
    send({ irlens: { simd: 8 } });
    assert.equal(await isTrusted(), true);
  });

  it('points out a misspelt rule once', async () => {
    for (const simd of [8, 32]) send({ irlens: { simd, rules: { 'drop-freez': 'off' } } });
    await target();
    assert.deepEqual(messages, ["irlens.rules: There is no rule or warning 'drop-freez'. Did you mean 'drop-freeze'?"]);
  });
});
