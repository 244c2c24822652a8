import assert from 'node:assert/strict';
import { startEditor } from '../support/editor';

const TEXT = `%T = type { i32 }
@llvm.used = appending global [1 x ptr] [ptr @h]
@count = global i32 0
declare i32 @llvm.abs.i32(i32, i1)
declare void @other()
define i32 @h(i32 %x) {
  %r = call i32 @llvm.abs.i32(i32 %x, i1 false)
  ret i32 %r
}
define void @llvm.mine() {
  ret void
}
declare float @_ZNK7PolygonILi4EE4areaEv(ptr)
`;

describe('names over the protocol', () => {
  let editor, document;
  before(async () => {
    editor = await startEditor();
    document = editor.open(TEXT);
  });
  after(() => editor.stop());

  const rename = (needle, newName) => document.ask('rename', { position: document.at(needle), newName });

  it('has the demangled and the mangled name where an editor searches the outline', async () =>
    assert.equal(
      (await document.ask('documentSymbol')).at(-1).name,
      'Polygon<4>::area() const @_ZNK7PolygonILi4EE4areaEv',
    ));

  it("gives no global a name of LLVM's, however it is spelt", async () => {
    for (const needle of ['@h(', '@other', '@count'])
      for (const name of ['llvm.h', '@llvm.h', '"llvm.h"', 'llvm.a b', '"\\6Clvm.h"'])
        await assert.rejects(rename(needle, name), /reserved for LLVM/);
  });

  it('renames no intrinsic and no special global, and says so before a name is typed', async () => {
    for (const needle of ['@llvm.abs.i32(i32,', '@llvm.abs.i32(i32 %x', '@llvm.used']) {
      await assert.rejects(document.ask('prepareRename', { position: document.at(needle) }), /cannot be renamed/);
      await assert.rejects(rename(needle, 'mine'), /cannot be renamed/);
    }
  });

  it('allows what LLVM does not reserve, and the repair of a definition', async () => {
    assert.match(document.after(await rename('@h(', 'llvm_h')), /define i32 @llvm_h\(/);
    assert.match(document.after(await rename('%r', 'llvm.r')), /ret i32 %llvm\.r/);
    assert.match(document.after(await rename('%T', 'llvm.T')), /^%llvm\.T = type/);
    assert.match(document.after(await rename('@llvm.mine', 'mine')), /define void @mine\(/);
  });
});
