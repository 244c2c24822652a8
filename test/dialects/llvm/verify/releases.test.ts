import assert from 'node:assert/strict';
import { check } from '../../../support/irlens';

const calling = (name, type = 'void') =>
  `declare ${type} @${name}()\ndefine void @f() {\n  call ${type} @${name}()\n  ret void\n}`;
const saidOf = (text, llvmVersion = 'auto') =>
  check(text, { llvmVersion }).map(({ severity, message }) => `${severity}: ${message}`);

describe('what is said of releases', () => {
  it('names both ends of a gap between the releases that have an intrinsic', () =>
    assert.deepEqual(saidOf(calling('llvm.amdgcn.s.barrier.leave'), 21), [
      'warning: llvm.amdgcn.s.barrier.leave was removed in LLVM 21, and came back in LLVM 22',
    ]));

  it('knows a suffix only from the release that overloads the intrinsic', () => {
    const text = calling('llvm.thread.pointer.p0', 'ptr');
    assert.deepEqual(saidOf(text, 15), ['warning: llvm.thread.pointer takes no suffix before LLVM 21']);
    assert.deepEqual(saidOf(text, 21), []);
  });

  const naked = (type, flag = '') =>
    `define void @f(${type} %p, i8 %a) naked {\n  %r = trunc ${flag} i8 %a to i1\n  unreachable\n}`;

  it('warns of what an older release takes', () =>
    assert.deepEqual(saidOf(naked('ptr', 'nuw')), [
      "warning: A 'naked' function cannot use its parameters (an error from LLVM 20 on)",
    ]));

  it('gives an error where the releases that allow a slip cannot read the code around it', () =>
    assert.deepEqual(saidOf(naked('ptr captures(none)')), [
      "error: A 'naked' function cannot use its parameters (an error from LLVM 20 on, and older releases cannot read this file)",
    ]));

  it('does not hold a form from after the newest release against the older ones', () =>
    assert.deepEqual(saidOf(naked('b8')), [
      "warning: A 'naked' function cannot use its parameters (an error from LLVM 20 on)",
    ]));
});
