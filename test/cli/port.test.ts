import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { irlensIn, scratchFolder } from './scratch';

const TYPED = '\uFEFF; kept\r\ndeclare void @f(i8*)\r\n';
const OPAQUE = TYPED.replace('i8*', 'ptr');

describe('irlens port', () => {
  const scratch = scratchFolder();
  const port = (...args) => irlensIn(scratch, ['port', ...args], { encoding: 'utf8' });

  it('prints the result as the file was saved, with a summary apart', () => {
    scratch.save('a.ll', TYPED);
    const { status, stdout, stderr } = port('--to', '22', 'a.ll');
    assert.deepEqual([status, stdout, stderr], [0, OPAQUE, 'a.ll: 1 change for LLVM 22 (1 typed-pointers)\n']);
  });

  it('writes the files that it can port, and lists the lines of the others', () => {
    const refused = 'declare void @f(ptr captures(none))\ndeclare void @g(target("spirv.Event"))\n';
    const files = [scratch.save('a.ll', refused), scratch.save('b.ll', TYPED)];
    const { status, stderr } = port('--to', '15', '--write', 'a.ll', 'b.ll');
    assert.deepEqual([status, ...files.map((file) => readFileSync(file, 'utf8'))], [1, refused, OPAQUE]);
    assert.match(stderr, /^a\.ll:2:17: error: LLVM 15 does not have target types/);
  });

  it('refuses typed pointers as a goal, and other dialects', () => {
    scratch.save('a.nir', '');
    for (const [release, complaint] of [
      ['14', /LLVM 14 needs typed pointers/],
      ['15', /Only LLVM IR can be ported/],
    ]) {
      const { status, stderr } = port('--to', release, 'a.nir');
      assert.equal(status, 2);
      assert.match(stderr, complaint);
    }
  });
});
