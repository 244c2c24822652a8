import assert from 'node:assert/strict';
import { startEditor } from '../support/editor';

const FREEZE = 'define i8 @f(i8 noundef %a) {\n  %b = freeze i8 %a\n  ret i8 %b\n}\n';
const ROTATE = `define i32 @r(i32 %a) {
  %b = call i32 @llvm.nvvm.rotate.b32(i32 %a, i32 1)
  ret i32 %b
}
declare i32 @llvm.nvvm.rotate.b32(i32, i32)
`;
const BROKEN = `${FREEZE}@g = 1\n`;
const [INVOKED, AUTOMATIC] = [1, 2];
const FIX_ALL = { only: ['source.fixAll'] };

const LITERALS = { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } } };
const RESOLVES = { ...LITERALS, dataSupport: true, resolveSupport: { properties: ['edit'] } };

const actionsAt = (document, needle, context) =>
  document.ask('codeAction', { range: document.rangeOf(needle), context: { diagnostics: [], ...context } });

/** An editor for the tests of one suite, with the messages that each was shown. */
function editorWith(codeAction, workspace = { applyEdit: true }) {
  const editor = { messages: [], edits: [] };
  before(async () => {
    Object.assign(editor, await startEditor({ capabilities: { workspace, textDocument: { codeAction } } }));
    editor.connection.onNotification('window/showMessage', ({ message }) => editor.messages.push(message));
    editor.connection.onRequest('workspace/applyEdit', ({ edit }) => ({ applied: editor.edits.push(edit) > 0 }));
    editor.resolve = (action) => editor.connection.sendRequest('codeAction/resolve', action);
  });
  beforeEach(() => Object.assign(editor, { messages: [], edits: [] }));
  after(() => editor.stop());
  return editor;
}

describe('code actions for a client that shows why one is disabled', () => {
  const editor = editorWith({ ...RESOLVES, disabledSupport: true });

  it('disables work on a whole file with an error, but not the single fix', async () => {
    const document = editor.open(BROKEN);
    // Hints come after the whole check, but a slow one shows an error before it has counted them all.
    await document.diagnostics((all) => all.some(({ code }) => code === 'drop-freeze'));
    const reason = 'The file has 1 error, so it cannot be rewritten as a whole';
    const reasons = async () => (await actionsAt(document, 'freeze')).map(({ disabled }) => disabled?.reason);
    assert.deepEqual(await reasons(), [undefined, reason, reason]);
    document.replace('@g = 1', '');
    assert.deepEqual(await reasons(), [undefined, undefined, undefined]);
    assert.deepEqual(editor.messages, []);
  });
});

describe('code actions for a client that resolves', () => {
  const editor = editorWith(RESOLVES);
  const fixAll = async (document, context) =>
    document.after((await editor.resolve((await actionsAt(document, 'define', context)).at(-1))).edit);

  it('says why work on a whole file does nothing, each time that it is picked', async () => {
    const document = editor.open(BROKEN);
    const [, rule, all] = await actionsAt(document, 'freeze');
    for (const action of [rule, all, all]) assert.equal(document.after((await editor.resolve(action)).edit), BROKEN);
    assert.equal(await document.command('irlens.applyPasses'), false);
    assert.deepEqual(editor.messages, Array(4).fill('The file has 1 error, so nothing was rewritten'));
  });

  it('says nothing on a save, and once where it cannot tell a save', async () => {
    const document = editor.open(BROKEN);
    await fixAll(document, { ...FIX_ALL, triggerKind: AUTOMATIC });
    assert.deepEqual(editor.messages, []);
    for (const triggerKind of [undefined, INVOKED]) await fixAll(document, { ...FIX_ALL, triggerKind });
    assert.equal(editor.messages.length, 1);
  });

  it('upgrades on a save, and optimises only when the user asks', async () => {
    const document = editor.open(FREEZE + ROTATE);
    const saved = await fixAll(document, { ...FIX_ALL, triggerKind: AUTOMATIC });
    assert.ok(saved.startsWith(FREEZE) && saved.includes('llvm.fshl'));
    // The last is a menu that was filled as the cursor moved.
    for (const context of [{ ...FIX_ALL, triggerKind: INVOKED }, FIX_ALL, { triggerKind: AUTOMATIC }])
      assert.doesNotMatch(await fixAll(document, context), /freeze/);
  });

  it('does not resolve an action against a reopened document', async () => {
    const first = editor.open(FREEZE);
    const [action] = await actionsAt(first, 'freeze');
    first.close();
    editor.open(FREEZE, { uri: first.uri });
    await assert.rejects(editor.resolve(action), { code: -32801 });
  });
});

describe('code actions for a client that takes edits with the list', () => {
  const editor = editorWith(LITERALS);
  const fixAll = async (document, needle) => document.after((await actionsAt(document, needle, FIX_ALL))[0].edit);

  it('sends nothing that the client did not declare', async () => {
    const [fix, ...others] = await actionsAt(editor.open(FREEZE), 'freeze');
    assert.deepEqual([Object.keys(fix), others], [['title', 'kind', 'diagnostics', 'edit'], []]);
  });

  it('takes an unmarked fix-all of the whole text for a save', async () => {
    const document = editor.open(FREEZE);
    assert.equal(await fixAll(document, FREEZE), FREEZE);
    assert.doesNotMatch(await fixAll(document, 'define'), /freeze/);
  });

  it('says why fix-all does nothing, but not while it only lists', async () => {
    const document = editor.open(BROKEN);
    await actionsAt(document, 'freeze');
    await fixAll(document, BROKEN);
    assert.deepEqual(editor.messages, []);
    assert.equal(await fixAll(document, 'define'), BROKEN);
    assert.deepEqual(editor.messages, ['The file has 1 error, so nothing was rewritten']);
  });
});

describe('code actions for a client that knows only commands', () => {
  const editor = editorWith({});

  it('applies the one that is picked, unless the document has changed', async () => {
    const document = editor.open(FREEZE);
    const [fix] = await actionsAt(document, 'freeze');
    assert.deepEqual(Object.keys(fix), ['title', 'command', 'arguments']);
    assert.equal(editor.capabilities.codeActionProvider, true);
    const pick = () => editor.connection.sendRequest('workspace/executeCommand', fix);
    assert.equal(await pick(), true);
    assert.deepEqual(editor.edits.map(document.after), ['define i8 @f(i8 noundef %a) {\n  ret i8 %a\n}\n']);
    document.replace('@f', '@g');
    await assert.rejects(pick(), { code: -32801 });
  });
});

describe('code actions for a client that takes no edits', () => {
  const editor = editorWith({}, {});

  it('lists none, and says why passes are not applied', async () => {
    const document = editor.open(FREEZE);
    assert.deepEqual(await actionsAt(document, 'freeze'), []);
    assert.equal(await document.command('irlens.applyPasses'), false);
    assert.deepEqual([editor.edits, editor.messages], [[], ['This editor does not take edits from a server']]);
  });
});
