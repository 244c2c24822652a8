import assert from 'node:assert/strict';
import { possibleRangeOf } from '../../../../server/src/analysis/function-ranges';
import { UNDEF } from '../../../../server/src/analysis/node';
import { rangesOf } from '../../../../server/src/dialects/llvm/ranges';
import { contains, isFull } from '../../../../server/src/range/range';
import { show } from '../../../range/small-ranges';
import { check, errorsIn, open, replaceIn, rewritten } from '../../../support/irlens';
import { itHasRanges } from './expectations';
import { seeded } from './random-programs';
import { randomSlotProgram } from './random-slots';

const DECLARATIONS = `@global = global ptr null
@primes = constant [4 x i32] [i32 2, i32 3, i32 5, i32 7]
declare void @other()
declare void @keep(ptr)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)`;

/** A function in which the slot `%s` holds 7 when `body` starts. */
const holding7 = (body, more = '', layout = 'e') => `target datalayout = "${layout}"
define void @f(i32 %x, i64 %i, i1 %c, ptr %p) personality ptr @other {
entry:
  %s = alloca i32
  %t = alloca [4 x i32]
  %long = alloca [100 x i32]
  %holder = alloca ptr
  store i32 7, ptr %s
  ${body}
  ret void
}
${DECLARATIONS}
${more}`;

const thenLoad = (expected) => (body, more) => holding7(`${body}\n  %v = load i32, ptr %s ; %v ${expected}`, more);
const [keeps, loses] = [thenLoad('in 7..7'), thenLoad('is any')];

describe('ranges through stack slots', () => {
  itHasRanges({
    'bound a counter by the test of an earlier load, and a sum by the trip count': holding7(`
        store i32 0, ptr %t
        br label %test
      test:
        %tested = load i32, ptr %t           ; %tested in 0..64
        %more = icmp slt i32 %tested, 64
        br i1 %more, label %body, label %done
      body:
        %sum = load i32, ptr %s
        %greater = add i32 %sum, 2
        store i32 %greater, ptr %s
        %index = load i32, ptr %t            ; %index in 0..63
        %next = add nsw i32 %index, 1
        store i32 %next, ptr %t
        br label %test
      done:
        %total = load i32, ptr %s            ; %total in 7..135
        %last = load i32, ptr %t             ; %last in 64..64`),
    'join the stores of two branches': holding7(`
        br i1 %c, label %then, label %join
      then:
        store i32 9, ptr %s
        br label %join
      join:
        %v = load i32, ptr %s                ; %v in 7..9`),
    'follow `a && b` through its phi': holding7(`
        store i32 %x, ptr %s
        %first = load i32, ptr %s
        %small = icmp ult i32 %first, 10
        br i1 %small, label %right, label %join
      right:
        br label %join
      join:
        %both = phi i1 [ false, %entry ], [ %c, %right ]
        br i1 %both, label %yes, label %no
      yes:
        %v = load i32, ptr %s                ; %v in 0..9
        ret void
      no:
        %w = load i32, ptr %s                ; %w is any`),
    'follow a condition that a bool keeps': holding7(`
        %small = icmp ult i32 %x, 10
        %byte = zext i1 %small to i8
        store i8 %byte, ptr %t
        %kept = load i8, ptr %t
        %bit = trunc i8 %kept to i1
        br i1 %bit, label %yes, label %no
      yes:
        store i32 %x, ptr %p                 ; %x in 0..9
        ret void
      no:
        store i32 %x, ptr %p                 ; %x in 10..4294967295`),
    'read the elements that an index can reach': holding7(`
        call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr @primes, i64 16, i1 false)
        %low = and i64 %i, 1
        %at = getelementptr inbounds [4 x i32], ptr %t, i64 0, i64 %low
        %v = load i32, ptr %at               ; %v in 2..3
        store i32 40, ptr %at
        %first = load i32, ptr %t            ; %first in 2..40
        %end = getelementptr i8, ptr %t, i64 12
        %last = load i32, ptr %end           ; %last in 7..7`),
    'keep one range for all of a long array': holding7(`
        call void @llvm.memset.p0.i64(ptr %long, i8 0, i64 400, i1 false)
        %at = getelementptr inbounds i32, ptr %long, i64 %i
        store i32 5, ptr %long
        %v = load i32, ptr %at               ; %v in 0..5
        store i8 1, ptr %long
        %w = load i32, ptr %at               ; %w is any`),
    'put bytes together in the order of the machine': holding7(
      `
        store i8 1, ptr %s
        %v = load i32, ptr %s                ; %v in 16777223..16777223
        %half = load i16, ptr %s             ; %half in 256..256`,
      '',
      'E',
    ),
    'fill and copy': holding7(`
        call void @llvm.memset.p0.i64(ptr %t, i8 1, i64 16, i1 false)
        call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %s, i64 2, i1 false)
        %v = load i32, ptr %t                ; %v in 16842759..16842759`),
    'resolve a pointer that a slot keeps': holding7(`
        store ptr %s, ptr %holder
        %q = load ptr, ptr %holder
        store i32 8, ptr %q
        call void @other()
        %v = load i32, ptr %s                ; %v in 8..8`),
  });

  describe('last', () =>
    itHasRanges({
      'through calls and unknown stores while the address has not escaped': keeps(
        'call void @other()\n  store i32 0, ptr %p',
      ),
      'up to the escape': holding7('call void @other()\n %v = load i32, ptr %s ; %v in 7..7\n call void @keep(ptr %s)'),
      'after an escape, until something may write': keeps('store ptr %s, ptr @global\n  store i32 0, ptr %t'),
      'through a call that only looks': keeps('call void @keep(ptr readonly nocapture %s)\n  call void @other()'),
      'through a call that gets a copy': keeps('call void @keep(ptr byval(i32) %s)'),
    }));

  describe('end', () =>
    itHasRanges({
      'at a call that gets the address': loses('call void @keep(ptr nocapture %s)'),
      'at a later call, if the address was kept': loses(
        'call void @keep(ptr %s)\n store i32 7, ptr %s\n call void @other()',
      ),
      'at an unknown store after ptrtoint': loses('%n = ptrtoint ptr %s to i64\n  store i32 0, ptr %p'),
      'at a store through a select': loses('%q = select i1 %c, ptr %s, ptr %p\n  store i32 0, ptr %q'),
      'at a call, if the slot that keeps the address escapes': loses(
        'store ptr %s, ptr %holder\n  call void @keep(ptr %holder)',
      ),
      'at a store through a kept pointer that may be one of two': loses(`
          store ptr %p, ptr %holder
          br i1 %c, label %then, label %join
        then:
          store ptr %s, ptr %holder
          br label %join
        join:
          %q = load ptr, ptr %holder
          store i32 0, ptr %q`),
      'at a call before an escape in the same loop': holding7(`
          br label %loop
        loop:
          store i32 7, ptr %s
          call void @other()
          %v = load i32, ptr %s              ; %v is any
          store ptr %s, ptr @global
          br i1 %c, label %loop, label %done
        done:`),
      'on the way out of a call that unwinds': loses(`
          invoke void @keep(ptr %s) to label %fine unwind label %thrown
        fine:
          ret void
        thrown:
          %pad = landingpad { ptr, i32 } cleanup`),
      'at a volatile store': loses('store volatile i32 7, ptr %s'),
      'at a volatile load': holding7('%v = load volatile i32, ptr %s ; %v is any'),
      'at an atomic update': loses('%old = atomicrmw add ptr %s, i32 1 monotonic'),
      "where another thread's writes may show": loses('store ptr %s, ptr @global\n  fence acquire'),
      'at a fill of unknown length': loses('call void @llvm.memset.p0.i64(ptr %s, i8 0, i64 %i, i1 false)'),
      'at a store of a float': loses('store float 1.0, ptr %s'),
      'at a lifetime marker': loses(
        'call void @llvm.lifetime.end.p0(ptr %s)\n call void @llvm.lifetime.start.p0(ptr %s)',
      ),
      'in a function that calls setjmp': loses('%r = call i32 @_setjmp(ptr %p)', 'declare i32 @_setjmp(ptr)'),
      'in a function with any call that returns twice': loses(
        'call void @twice()',
        'declare void @twice() #0\nattributes #0 = { returns_twice }',
      ),
    }));

  it('follow a change to what a callee promises', () => {
    const text = holding7(
      'call void @look(ptr %s)\n  %v = load i32, ptr %s',
      'declare void @look(ptr nocapture readonly) #0\nattributes #0 = { cold }',
    );
    for (const [from, to] of [
      ['nocapture readonly', 'nocapture'],
      ['{ cold }', '{ returns_twice }'],
    ]) {
      const source = open(text);
      const bound = () => [...source.document.ranges()].find(({ value }) => value === '%v').range.umax;
      assert.equal(bound(), 7n);
      replaceIn(source, from, to);
      assert.equal(bound(), 2n ** 32n - 1n, to);
    }
  });

  it('hold every value that a random function loads', () => {
    const random = seeded(Number(process.env.SEED ?? 1));
    let [observed, bounded] = [0, 0];
    for (let count = 0; count < Number(process.env.PROGRAMS ?? 150); count++) {
      const { text, run } = randomSlotProgram(random);
      if (count < 10) assert.deepEqual(errorsIn(text), []);
      const fn = open(text).document.units.find((unit) => unit.function).function;
      const observe = (name, { value, isUndef }) => {
        const [node] = rangesOf(fn).lanesOf(fn.locals.get(name));
        const range = possibleRangeOf(node);
        if (!range || !contains(range, BigInt(value)))
          assert.fail(`${name} is ${value}, outside ${show(range)}\n${text}`);
        if (isUndef && !(node.taint & UNDEF)) assert.fail(`${name} is undef\n${text}`);
        observed++;
        if (!isFull(range)) bounded++;
      };
      for (let runs = 0; runs < 4; runs++) run(observe);
    }
    assert.ok(bounded > observed / 3, `only ${bounded} of ${observed} loads had a bound`);
  });
});

describe('rules on stack slots', () => {
  const frozen = (before) => holding7(`${before}\n %v = load i32, ptr %t\n %f = freeze i32 %v\n store i32 %f, ptr %p`);

  it('drop the freeze of a load only if a well-defined value was stored on every way', () => {
    assert.doesNotMatch(rewritten(frozen('store i32 1, ptr %t')), /freeze/);
    const halfway = 'br i1 %c, label %then, label %join\nthen:\n store i32 1, ptr %t\n br label %join\njoin:';
    for (const before of ['', 'store i32 %x, ptr %t', 'store i16 1, ptr %t', halfway])
      assert.equal(rewritten(frozen(before)), frozen(before));
  });

  it('do not point out a variable that holds 0', () =>
    assert.deepEqual(check(holding7('store i32 0, ptr %s\n %v = load i32, ptr %s\n store i32 %v, ptr %p')), []));
});
