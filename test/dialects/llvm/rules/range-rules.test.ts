import assert from 'node:assert/strict';
import { check, rewritten } from '../../../support/irlens';
import { assertAssembles, itWith } from '../../../support/llvm';

const DECLARATIONS = ['umin', 'umax', 'smin', 'smax']
  .map((name) => `declare i32 @llvm.${name}.i32(i32, i32)`)
  .join('\n');

/** A function that returns `%y`, where `%x` is at most 255, `%s` is a signed byte and `%any` is unknown. */
const returning = (type, operation) => `define ${type} @f(i8 %b, i32 %any, <2 x i8> %v, ptr %p) {
  %x = zext i8 %b to i32
  %s = sext i8 %b to i32
  %y = ${operation}
  ret ${type} %y
}
${DECLARATIONS}
!0 = !{i32 0, i32 1}`;

function itFolds(rule, type, cases, kept) {
  describe(rule, () => {
    for (const [operation, result, message] of cases) {
      it(`folds ${operation}`, () => {
        const text = returning(type, operation);
        assert.ok(rewritten(text, { passes: [rule] }).includes(`ret ${type} ${result}\n`));
        assert.equal(check(text).find(({ code }) => code === rule).message, message);
      });
    }
    for (const operation of kept) {
      it(`keeps ${operation}`, () =>
        assert.equal(rewritten(returning(type, operation), { passes: [rule] }), returning(type, operation)));
    }
  });
}

itFolds(
  'fold-known-zero',
  'i32',
  [
    ['udiv i32 %x, 256', '0', '%y is always 0: %x is at most 255'],
    ['load i32, ptr %p, !range !0', '0', '%y is always 0: no bit of it can be set'],
  ],
  ['lshr i32 %x, 7', 'load volatile i32, ptr %p, !range !0', 'call range(i32 0, 1) i32 %p()', 'sub i32 %any, %any'],
);

itFolds(
  'drop-redundant-mask',
  'i32',
  [
    ['and i32 4351, %x', '%x', 'This mask has no effect: %x is at most 255'],
    ['and i32 %any, -1', '%any', 'This mask has no effect: it keeps every bit that is set'],
  ],
  ['and i32 %x, 254', 'and i32 %s, 255', 'and i32 %x, %any', 'and i32 %x, undef', 'and i32 undef, 255'],
);

itFolds(
  'fold-known-compare',
  'i1',
  [
    ['icmp ult i32 255, %x', 'false', 'This comparison is always false: %x is at most 255'],
    ['icmp ne i32 %s, 200', 'true', 'This comparison is always true: %s is between -128 and 127'],
    ['icmp uge i32 %any, 0', 'true', 'This comparison is always true: no 32-bit value lies beyond the constant'],
  ],
  ['icmp ult i32 %x, 255', 'icmp ult i32 %s, 256', 'icmp eq ptr %p, null'],
);

itFolds(
  'fold-known-minmax',
  'i32',
  [
    ['call i32 @llvm.smax.i32(i32 %x, i32 300)', '300', 'This maximum is always 300: %x is between 0 and 255'],
    ['call i32 @llvm.umin.i32(i32 -5, i32 %x)', '%x', 'This minimum is always %x: %x is at most 255'],
  ],
  ['call i32 @llvm.umin.i32(i32 %x, i32 254)', 'call i32 @llvm.umin.i32(i32 %s, i32 255)'],
);

describe('the range rules', () => {
  const lanes = (operation) => `define void @f(<2 x i8> %v) {
  %m = and <2 x i8> %v, <i8 1, i8 14>
  %y = ${operation}
  ret void
}`;

  it('judge vectors lane by lane', () => {
    assert.doesNotMatch(rewritten(lanes('and <2 x i8> %m, <i8 1, i8 15>')), /%y/);
    assert.match(rewritten(lanes('and <2 x i8> %m, <i8 15, i8 1>'), { passes: ['drop-redundant-mask'] }), /%y/);
    assert.match(rewritten(lanes('icmp ult <2 x i8> %m, <i8 2, i8 0>')), /%y/);
  });

  it('keep the comparison that an assume rests on', () => {
    const text = `declare void @llvm.assume(i1)
define i1 @f(i8 %x) {
  %first = icmp ult i8 %x, 9
  call void @llvm.assume(i1 %first)
  %second = icmp ult i8 %x, 9
  ret i1 %second
}`;
    assert.match(rewritten(text), /assume\(i1 %first\)\n {2}ret i1 true/);
  });

  it('leave alone what hands on the result of a musttail call', () => {
    const text = `define internal i32 @zero() {
  ret i32 0
}
define i32 @f() {
  %r = musttail call i32 @zero()
  %b = bitcast i32 %r to i32
  ret i32 %b
}`;
    assert.equal(rewritten(text), text);
  });

  it('leave unreachable code alone', () => {
    const text = 'define void @f() {\n  ret void\ndead:\n  %x = and i8 %x, -1\n  %y = mul i64 %y, 0\n  ret void\n}';
    assert.equal(rewritten(text), text);
  });

  itWith(['llvm-as-14', 'llvm-as-22'], 'spell a scalable vector of true so that every release reads it', () => {
    const type = '<vscale x 2 x i1>';
    const text = rewritten(
      `define ${type} @f(<vscale x 2 x i8> %v) {\n  %c = icmp uge <vscale x 2 x i8> %v, zeroinitializer\n  ret ${type} %c\n}`,
    );
    assert.doesNotMatch(text, /icmp/);
    for (const release of [14, 22]) assertAssembles(release, text);
  });
});

describe('sve-extend-gather-index', () => {
  const gather = (index, lanes = 'vscale x 4', callee = '@llvm.masked.gather') => {
    const [result, pointers, mask] = ['i32', 'ptr', 'i1'].map((element) => `<${lanes} x ${element}>`);
    const name = `${callee}.${lanes === '4' ? 'v4i32.v4p0' : 'nxv4i32.nxv4p0'}`;
    return `declare ${result} ${name}(${pointers}, ${mask}, ${result})
define void @f(ptr %base, <${lanes} x ${index}> %i, ${mask} %on) {
  %at = getelementptr [2 x i32], ptr %base, i64 1, <${lanes} x ${index}> %i
  %v = call ${result} ${name}(${pointers} %at, ${mask} %on, ${result} poison)
  ret void
}`;
  };

  it('extends any narrow index, with the signature that has no alignment', () => {
    assert.match(
      rewritten(gather('i16'), { target: 'sve' }),
      /sext <vscale x 4 x i16> %i to .*\n.* i64 1, <vscale x 4 x i32> %at.index\n/,
    );
  });

  it('keeps a wide index, a fixed vector, another callee and another target', () => {
    for (const text of [gather('i32'), gather('i8', '4'), gather('i8', undefined, '@my.gather')]) {
      assert.equal(rewritten(text, { target: 'sve' }), text);
    }
    assert.equal(rewritten(gather('i8'), { target: 'generic' }), gather('i8'));
  });
});
