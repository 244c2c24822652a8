import assert from 'node:assert/strict';
import { startEditor } from '../support/editor';

const NEW = 'define i64 @f(i32 %x) {\n  %y = zext nneg i32 %x to i64 ; stays\n  ret i64 %y\n}\n';
const OLD = NEW.replace(' nneg', '');

describe('the commands of a port', () => {
  let editor;
  const [edits, messages] = [[], []];
  before(async () => {
    editor = await startEditor({ capabilities: { workspace: { applyEdit: true } } });
    editor.connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
    editor.connection.onRequest('workspace/applyEdit', ({ edit }) => ({ applied: edits.push(edit) > 0 }));
  });
  after(() => editor.stop());

  it('applies what it previews', async () => {
    const document = editor.open(NEW);
    assert.deepEqual(await document.command('irlens.releases'), [15, 16, 17, 18, 19, 20, 21, 22]);
    assert.deepEqual(await document.command('irlens.previewPort', { release: 15 }), {
      text: OLD,
      applied: [{ rule: 'flags', line: 2 }],
      obstacles: [],
    });
    assert.equal(await document.command('irlens.applyPort', { release: 15 }), true);
    assert.deepEqual(edits.splice(0).map(document.after), [OLD]);
  });

  it('gives the lines that stop it, and applies nothing', async () => {
    const document = editor.open(`${NEW}declare void @g(target("spirv.Event"))\n`);
    const { obstacles, refusal } = await document.command('irlens.previewPort', { release: 15 });
    assert.deepEqual(obstacles, [{ line: 5, message: 'LLVM 15 does not have target types, which came in LLVM 16' }]);
    assert.equal(await document.command('irlens.applyPort', { release: 15 }), false);
    assert.deepEqual([edits, messages], [[], [refusal]]);
  });

  it('refuses a release that it cannot write', async () => {
    const document = editor.open(NEW);
    for (const release of [14, 99, '15', undefined])
      await assert.rejects(document.command('irlens.previewPort', { release }), /irlens ports to LLVM 15 to 22/);
  });
});
