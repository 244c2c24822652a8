import assert from 'node:assert/strict';
import { startEditor, WITH_ACTIONS } from '../support/editor';

const testWith = (first, second = 'CHECK: ret') => `; RUN: opt -S %s | FileCheck %s
define i8 @add(i8 noundef %a) {
; ${first}
  %b = freeze i8 %a
  ret i8 %b
}
; CHECK-LABEL: @g(
; ${second}
define i8 @g(i8 %a) {
  %b = freeze i8 %a
  ret i8 %b
}
`;

describe('an edit in a test', () => {
  let editor, messages;
  before(async () => {
    editor = await startEditor({ capabilities: WITH_ACTIONS });
    editor.connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
  });
  beforeEach(() => (messages = []));
  after(() => editor.stop());

  const actionsIn = (text, only) => {
    const document = editor.open(text);
    return document.ask('codeAction', { range: document.rangeOf('%b = freeze'), context: { diagnostics: [], only } });
  };
  const noteInTitle = async (...checks) =>
    /\(affects (.*)\)/.exec((await actionsIn(testWith(...checks), ['quickfix']))[0].title)?.[1];
  const noteOnRename = async (name, ...checks) => {
    const document = editor.open(testWith(...checks));
    messages = [];
    assert.ok(await document.ask('rename', { position: document.at(name), newName: 'other' }));
    return messages.length ? /text for (.*)\. Run/.exec(messages[0])[1] : undefined;
  };

  it("names in a fix's title the checks whose text it changes", async () => {
    for (const check of ['CHECK: [[B:%.*]] =  freeze i8 {{.*}}', 'CHECK-NOT: freeze', 'CHECK: ret i8 %a'])
      assert.equal(await noteInTitle(check), 'the check on line 3', check);
  });

  it('leaves out those that match as before, are switched off, or are about another function', async () => {
    for (const check of ['CHECK: ret i8 [[B:%.*]]', 'COM: CHECK: freeze', 'CHECK: {{.*}}'])
      assert.equal(await noteInTitle(check, 'CHECK: freeze'), undefined, check);
  });

  it('says so after a fix of the whole file', async () => {
    await actionsIn(testWith('CHECK: freeze\n; CHECK: ret i8 %b'), ['source.fixAll']);
    assert.deepEqual(messages, [
      'This changes the text for the checks on lines 3 and 4. Run the test, or update its CHECK lines',
    ]);
  });

  it('says which checks spell a name that is renamed', async () => {
    assert.equal(await noteOnRename('%a', 'CHECK: shl i8 %a, 1', 'CHECK: %a'), 'the check on line 3');
    assert.equal(await noteOnRename('@add', 'CHECK: _add:', 'CHECK: callq add@PLT'), 'the checks on lines 3 and 8');
    assert.equal(await noteOnRename('%a', 'CHECK: shl i8 [[A:%.*]], %a.1'), undefined);
    assert.equal(await noteOnRename('@add', 'CHECK: ret', 'CHECK: add w0, w0'), undefined);
  });
});
