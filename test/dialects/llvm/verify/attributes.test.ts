import assert from 'node:assert/strict';
import { errorsIn } from '../../../support/irlens';
import { itAccepts, itRejects, releasesAccepting, summaryOf } from '../../../support/slips';

describe('attributes', () => {
  itRejects([
    ['declare void @f(i32 nonnull)', 'nonnull', /applies to a pointer, not to 'i32'/],
    ['declare noundef void @f()', 'noundef', /applies to a value/],
    ['declare void @f(ptr nounwind)', 'nounwind', /belongs on a function, not on a parameter/],
    ['declare void @f(ptr align 3)', '3', /power of two/],
    ['@g = global i8 0, align 8589934592', '8589934592', /largest alignment/],
    ['declare void @f(ptr dereferenceable)', 'dereferenceable', /like dereferenceable\(8\)/],
    ['declare void @f(ptr initializes((0, 4), (4, 8)))', 'initializes((0, 4), (4, 8))', /ascend/],
    ['declare void @f() memory(argmem: read, write)', 'memory(argmem: read, write)', /written like/],
    ['declare void @f(i8 range(i8 0, 256))', 'range(i8 0, 256)', /do not fit/],
    ['declare void @f(i32 range(i8 0, 4))', 'range(i8 0, 4)', /range is of 'i8'/],
    ['declare void @f(i8 zeroext signext)', 'signext', /together with 'zeroext'/],
    ['declare void @f(ptr nest, ptr nest)', 'nest', /Only one parameter/],
    ['declare i8 @f(ptr sret(i8))', 'sret(i8)', /returns void/],
    ['declare void @f(i8 immarg)', 'immarg', /only for intrinsics/],
    ['%T = type opaque declare void @f(ptr byval(%T))', 'byval(%T)', /no size/],
    ['declare void @f() optnone', 'optnone', /needs 'noinline'/],
    ['declare void @f() alwaysinline #0 attributes #0 = { noinline }', 'alwaysinline', /together with 'noinline'/],
    ['declare void @f(float) #0 attributes #0 = { allocsize(0) }', '#0', /no integer parameter/],
    ['declare void @f() vscale_range(4, 2)', 'vscale_range(4, 2)', /above the greatest/],
    ['declare void @f() "frame-pointer"="some"', '"frame-pointer"="some"', /non-leaf/],
    ['attributes #0 = { alignstack(4) }', 'alignstack(4)', /alignstack=16/],
    ['declare zeroext fastcc i8 @f()', 'fastcc', /before the return type/],
    ['define void @f() { call void @f() align 4 ret void }', 'align 4', /not on a call/],
    ['define void @f() { call void @f() #0 ret void } attributes #0 = { align=4 }', '#0', /not on a call/],
    ['declare fastcc void @f(...)', 'fastcc', /variadic/],
    ['declare void @f(...) define void @g() { call void (...) @f(i8 nonnull 0) ret void }', 'nonnull', /pointer/],
  ]);

  itAccepts([
    'declare void @f(ptr sret(i8) inreg, <2 x ptr> align 4, ptr captures(address, ret: provenance))',
    'declare cc10 void @f([2 x float] nofpclass(nan sub), i8 range(i8 -128, 255)) memory(read, argmem : none)',
    'declare void @f() noinline #0 attributes #0 = { optnone align=4 }',
    'attributes #0 = { noinline alwaysinline }',
    'declare void @f() "frame-pointer"="x" "frame-pointer"="all" vscale_range(2, 0)',
    'declare i32 @llvm.ctpop.i32(i32 nonnull) noinline alwaysinline',
    'declare void @f(i8, i8, ...) define void @g() { call void (i8, i8, ...) @f(i8 0, i8 0, i8 signext 0) ret void }',
  ]);

  it('reports a fault of a group once, however many functions have it', () => {
    const errors = errorsIn('declare void @f() #0\ndeclare void @g() #0\nattributes #0 = { optnone }');
    assert.deepEqual(
      errors.map(({ line }) => line),
      [3],
    );
  });

  it('only warns about a word that a later release may have', () => {
    assert.deepEqual(summaryOf('declare void @f() nounwnd'), ['warning nounwnd nounwind']);
    assert.deepEqual(summaryOf('declare fastc void @f()'), ['warning fastc fastcc']);
    assert.deepEqual(summaryOf('declare void @f() memory(argmen: read)'), ['warning argmen argmem']);
    assert.deepEqual(summaryOf('declare void @f(ptr dead_on_return(4))'), ['warning dead_on_return(4)']);
    assert.deepEqual(summaryOf('declare void @f() nounwnd', { llvmVersion: 22 }), ['error nounwnd nounwind']);
  });

  it('knows the releases of each word', () => {
    assert.deepEqual(releasesAccepting('declare void @f(i8* captures(none))'), [20, 21, 22]);
    assert.deepEqual(releasesAccepting('declare void @f() memory(errnomem: read)'), [21, 22]);
    assert.deepEqual(releasesAccepting('declare void @f() readonly writeonly'), [16, 17, 18, 19, 20, 21, 22]);
    assert.deepEqual(releasesAccepting('declare webkit_jscc void @f()'), [14, 15, 16, 17]);
    assert.deepEqual(summaryOf('declare webkit_jscc void @f()'), ['warning webkit_jscc']);
  });
});
