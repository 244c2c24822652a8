import { itHasRanges } from './expectations';

describe('ranges under conditions', () => {
  itHasRanges({
    'narrow a use only where the branch dominates it': `
      define i32 @f(i32 %n) {
        %twice = shl i32 %n, 1
        %small = icmp ult i32 %n, 100        ; %n is any
        br i1 %small, label %then, label %join
      then:
        call void @use(i32 %n)               ; %n in 0..99
        call void @use(i32 %twice)           ; %twice in 0..198
        br label %join
      join:
        %p = phi i32 [ 0, %then ], [ %n, %0 ] ; %n in 100..4294967295
        ret i32 %n                           ; %n is any
      }`,
    'pass through and, or, casts and offsets': `
      define void @f(i8 %a, i8 %b) {
        %wide = zext i8 %a to i32
        %digit = add i32 %wide, -48
        %c = icmp ult i32 %digit, 10
        %d = icmp slt i8 %b, 5
        %both = select i1 %c, i1 %d, i1 false
        br i1 %both, label %yes, label %no
      yes:
        call void @use(i8 %a)                ; %a in 48..57
        call void @use(i8 %b)                ; %b in -128..4
        ret void
      no:
        call void @use(i8 %a)                ; %a is any
        %three = icmp eq i8 %a, 3
        %nine = icmp eq i8 %a, 9
        %either = or i1 %three, %nine
        call void @llvm.assume(i1 %either)
        call void @use(i8 %a)                ; %a in 3..9
        ret void
      }`,
    'follow a switch, and join what holds on every way in': `
      define void @f(i8 %x) {
        switch i8 %x, label %other [ i8 0, label %a  i8 1, label %other  i8 7, label %a  i8 20, label %b ]
      a:
        call void @use(i8 %x)                ; %x in 0..7
        br label %b
      b:
        call void @use(i8 %x)                ; %x in 0..20
        ret void
      other:
        call void @use(i8 %x)                ; %x in 1..255
        ret void
      }`,
    'do not reach back before an assume': `
      define void @f(i8 %x) {
        %c = icmp ult i8 %x, 4               ; %x is any
        call void @mayNotReturn(i8 %x)       ; %x is any
        call void @llvm.assume(i1 %c)
        ret void
      }`,
    'bound a difference by a tested order, and a checked sum by its flag': `
      define void @f(i8 %a, i8 %b) {
        %pair = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %b, i8 56)
        %sum = extractvalue { i8, i1 } %pair, 0 ; %sum is any
        %wrapped = extractvalue { i8, i1 } %pair, 1
        %less = icmp ule i8 %a, %b
        %stop = or i1 %less, %wrapped
        br i1 %stop, label %out, label %go
      go:
        %gap = sub i8 %a, %b                 ; %gap in 1..255
        call void @use(i8 %sum)              ; %sum in 56..255
        call void @use(i8 %b)                ; %b in 0..199
        ret void
      out:
        ret void
      }`,
    'are ignored while a jump is broken': `
      define void @f(i8 %x) {
        %c = icmp ult i8 %x, 4
        br i1 %c, label %then, label %else
      else:
        br labl %then
      then:
        %y = add i8 %x, 0                    ; %y is any
        ret void
      }`,
  });
});

describe('ranges of poison and undef', () => {
  itHasRanges({
    'pass through freeze only from a well-defined value': `
      define void @f(i8 %maybe, i8 noundef %sure) {
        %a = lshr i8 %maybe, 4
        %b = lshr i8 %sure, 4
        %c = add nuw i8 %b, 1
        %d = add nuw i8 %sure, 16
        %fa = freeze i8 %a                   ; %fa is any
        %fc = freeze i8 %c                   ; %fc in 1..16
        %fd = freeze i8 %d                   ; %fd is any
        ret void
      }`,
    'let each use of undef be another value': `
      define void @f(i8 %maybe, i8 noundef %sure, i1 %c) {
        %t = icmp ult i8 %maybe, 10
        %clamp = select i1 %t, i8 %maybe, i8 0 ; %clamp is any
        %u = icmp ult i8 %sure, 10
        %sound = select i1 %u, i8 %sure, i8 0 ; %sound in 0..9
        %diff = sub i8 %maybe, %maybe        ; %diff is any
        %none = sub i8 %sure, %sure          ; %none in 0..0
        %any = select i1 %c, i8 1, i8 undef  ; %any is any
        %one = select i1 %c, i8 1, i8 poison ; %one in 1..1
        ret void
      }`,
  });
});

const loop = (guard, step, test, expected) => `
  define void @f(i8 %byte, ptr %p) {
    %n = zext i8 %byte to i32
    %enter = icmp ${guard}
    br i1 %enter, label %loop, label %done
  loop:
    %i = phi i32 [ 0, %0 ], [ %next, %loop ] ; %i ${expected[0]}
    %sum = phi i32 [ 0, %0 ], [ %more, %loop ] ; %sum ${expected[1]}
    %bit = load i1, ptr %p
    %term = zext i1 %bit to i32
    %more = add i32 %sum, %term
    %next = add i32 %i, ${step}
    %again = icmp ${test}
    br i1 %again, label %loop, label %done
  done:
    ret void
  }`;

describe('ranges in loops', () => {
  itHasRanges({
    'come from an ordered test': loop('eq i8 0, 0', 1, 'slt i32 %next, %n', ['in 0..254', 'in 0..254']),
    'come from a test for equality': loop('ne i8 %byte, 0', 1, 'ne i32 %next, %n', ['in 0..254', 'in 0..254']),
    'are unbounded if the counter may start past its limit': loop('eq i8 0, 0', 1, 'ne i32 %next, %n', [
      'is any',
      'is any',
    ]),
    'follow a counter that falls': loop('eq i8 0, 0', -3, 'sgt i32 %next, -10', ['in -9..0', 'in 0..3']),
    'keep the start of a value that is halved': `
      define void @f() {
        br label %loop
      loop:
        %s = phi i64 [ 1099511627776, %0 ], [ %half, %loop ] ; %s in 1..1099511627776
        %steps = phi i32 [ 0, %0 ], [ %more, %loop ] ; %steps in 0..40
        %more = add i32 %steps, 1
        %half = lshr i64 %s, 1
        %again = icmp ne i64 %half, 0
        br i1 %again, label %loop, label %done
      done:
        ret void
      }`,
    'take no trip count from a counter that may be poison': `
      define void @f(ptr %p) {
        br label %loop
      loop:
        %i = phi i8 [ 0, %0 ], [ %next, %loop ]
        %steps = phi i32 [ 0, %0 ], [ %more, %loop ] ; %steps is any
        %more = add i32 %steps, 1
        %next = add nuw i8 %i, 1
        %again = load volatile i1, ptr %p
        br i1 %again, label %loop, label %done
      done:
        ret void
      }`,
  });
});
