import assert from 'node:assert/strict';
import { check, errorsIn } from '../../../support/irlens';
import { itAccepts, itRejects, releasesAccepting, summaryOf } from '../../../support/slips';

const undeclared = (call) => `define void @f(i32 %n, i1 %b) { call ${call} ret void }`;

/** Declares the callee with the types of the call, whose arguments hold no comma. */
const calling = (call) => `declare ${call.replace(/ [^ @]+(?=[,)])/g, '')} ${undeclared(call)}`;

describe('calls of intrinsics', () => {
  itRejects([
    [calling('i32 @llvm.abs.i32(i32 %n)'), '@llvm.abs.i32', /has 2 parameters, not 1/],
    [calling('i32 @llvm.umax.i32(i32 %n, i8 0)'), '@llvm.umax.i32', /takes 'i32' as argument 2, not 'i8'/],
    [calling('i32 @llvm.sqrt.i32(i32 %n)'), '@llvm.sqrt.i32', /returns a float or a vector of them/],
    [
      calling('{i32,i8} @llvm.uadd.with.overflow.i32(i32 %n, i32 1)'),
      '@llvm.uadd.with.overflow.i32',
      /'i1' in field 1/,
    ],
    [calling('i32 @llvm.abs.i32(i32 %n, i1 %b)'), '%b', /literal constant/],
    [calling('i8 @llvm.vector.reduce.fmax.v2i8(<2 x i8> poison)'), '@llvm.vector.reduce.fmax.v2i8', /vector of floats/],
    [calling('i8 @llvm.bswap.i8(i8 0)'), '@llvm.bswap.i8', /even number of bytes/],
    [`declare void @llvm.trap() ${undeclared('void @llvm.trap(i8 0)')}`, '@llvm.trap', /takes 0 arguments, not 1/],
    [undeclared('i32 @llvm.umax.i32(i32 %n)'), '@llvm.umax.i32', /has 2 parameters/],
    [
      calling('<2 x i8> @llvm.masked.load.v2i8.p0(ptr null, i32 1, <4 x i1> poison, <2 x i8> poison)'),
      '@llvm.masked.load.v2i8.p0',
      /llvm.masked.load/,
    ],
    [
      calling('void @llvm.masked.store.v2i8.p0(<2 x i8> poison, ptr null, i32 1, <4 x i1> poison)'),
      '@llvm.masked.store.v2i8.p0',
      /llvm.masked.store/,
    ],
    ['define void @llvm.mine() { ret void }', '@llvm.mine', /no body/],
  ]);

  itAccepts([
    calling('<2 x i8> @llvm.masked.load.v2i8.p0(ptr null, i32 1, <2 x i1> poison, <2 x i8> poison)'),
    calling('void @llvm.masked.store.v2i8.p0(<2 x i8> poison, ptr null, i32 1, <2 x i1> poison)'),
    calling('void @llvm.lifetime.start.p0(i64 1, ptr poison)'),
    calling('i32 @llvm.ctpop.i64(i32 %n)'),
    undeclared('i32 @llvm.umax(i32 %n, i32 1)'),
    'declare i32 @llvm.ctpop.i32(i32, i32)',
    `%T = type {i32,i1} ${calling('%T @llvm.sadd.with.overflow.i32(i32 %n, i32 1)')}`,
  ]);

  it('reports a wrong declaration once in a function', () => {
    const call = 'call i32 @llvm.abs.i32(i32 0)';
    assert.equal(errorsIn(`declare i32 @llvm.abs.i32(i32) define void @f() { ${call} ${call} ret void }`).length, 1);
  });

  it('lets an extra argument pass where LLVM drops it as it corrects the name', () => {
    const passing = (name) => `declare i32 @${name}(i32) ${undeclared(`i32 @${name}(i32 1, i32 2)`)}`;
    assert.deepEqual(releasesAccepting(passing('llvm.ctpop.i8')), [15, 16, 17, 18, 19, 20, 21, 22]);
    assert.deepEqual(summaryOf(passing('llvm.ctpop.i8')), ['warning @llvm.ctpop.i8']);
    assert.deepEqual(releasesAccepting(passing('llvm.ctpop.i32')), []);
    assert.deepEqual(releasesAccepting(passing('llvm.bswap.i8')), []);
  });

  it('knows which releases need a declaration', () => {
    assert.deepEqual(releasesAccepting(undeclared('void @llvm.trap()')), [18, 19, 20, 21, 22]);
    assert.deepEqual(releasesAccepting(undeclared('void @llvm.nonesuch()')), [18]);
  });

  it('only warns about a signature that some release takes', () => {
    const text = calling('float @llvm.ldexp.f32(float 0.0)');
    assert.deepEqual(releasesAccepting(text), [14, 15, 16]);
    assert.deepEqual(summaryOf(text), ['warning @llvm.ldexp.f32']);
  });

  it('only warns of a wrong mask in an old declaration, which an upgrade throws away', () => {
    const name = '<2 x i8> @llvm.masked.load.v2i8.p0';
    const call = undeclared(`${name}(ptr null, i32 1, <2 x i1> poison, <2 x i8> poison)`);
    assert.deepEqual(summaryOf(`declare ${name}(ptr, i32, <4 x i1>, <2 x i8>) ${call}`), ['warning <2 x i1>']);
  });

  it('only warns where a later release may have a longer name', () => {
    assert.deepEqual(summaryOf(calling('i32 @llvm.abs.diff.i32(i32 %n, i32 1)')), ['warning @llvm.abs.diff.i32']);
  });

  it('marks the NVVM intrinsics that LLVM replaces, but leaves the rotates to their rule', () => {
    const codesOf = (call, options) => check(calling(call), options).map(({ code, tag }) => `${code} ${tag}`);
    assert.deepEqual(codesOf('void @llvm.nvvm.barrier0()'), ['deprecated-intrinsic deprecated']);
    assert.deepEqual(codesOf('void @llvm.nvvm.barrier0()', { llvmVersion: 19 }), []);
    assert.deepEqual(codesOf('i32 @llvm.nvvm.rotate.b32(i32 %n, i32 1)'), ['upgrade-nvvm-rotate deprecated']);
  });
});
