import assert from 'node:assert/strict';
import { completionsAt } from '../../../../server/src/ide/completion';
import { sortEdits } from '../../../../server/src/text/edit';
import { atCursor } from '../../../support/cursor';
import { assertAssembles, itWith } from '../../../support/llvm';

function offered(marked, options) {
  const { source, offset } = atCursor(marked, options);
  return completionsAt(source, offset)?.items.map(({ label }) => label) ?? [];
}

const inBody = (line) => `%T = type { i32 }
@g = global i32 0
declare i32 @callee(i32, ptr)
define i32 @f(i32 %n, i1 %c, ptr %p) {
entry:
  %a = add i32 %n, 1
  br i1 %c, label %then, label %done
then:
  %b = add i32 %a, 1
  br label %done
done:
  ${line}
  %later = add i32 %n, 2
  ret i32 %later
}`;

const check = (line, expected, options) =>
  assert.deepEqual(offered(inBody(line), options), expected ? expected.split(' ') : []);

function checkAmong(marked, wanted, unwanted) {
  const labels = offered(marked);
  assert.deepEqual(
    [...wanted.split(' '), ...unwanted.split(' ')].filter((label) => labels.includes(label)),
    wanted.split(' '),
  );
}

function accepted(marked, label) {
  const { source, offset, after } = atCursor(marked);
  const { replaces, items } = completionsAt(source, offset);
  return after(sortEdits([{ ...replaces, text: label }, ...items.find((item) => item.label === label).alsoEdits]));
}

describe('completion', () => {
  it('offers the values that dominate and fit, the nearest first', () => {
    check('%x = add i32 %$0', '%a %n');
    check('%x = add i32 1, %$0', '%a %n');
    check('%x = select i1 %$0', '%c');
    checkAmong(inBody('store i32 0, ptr $0'), '%p null poison @g @callee', '%a true i32');
    check('call void @llvm.dbg.value(metadata ptr %$0', '%p');
    check('%x = call i32 @callee(i32 noundef range(i32 0, 4) %$0', '%a %n');
    check('%x = call i32 @callee(i32 1, ptr %$0)', '%p');
  });

  it('judges a phi at the end of its predecessors', () => {
    check('%x = phi i32 [ %$0', '%b %a %n');
    check('%x = phi i32 [ %$0, %entry ]', '%a %n');
    check('%x = phi i32 [ 0, %entry ], [ 1, %$0', '%entry %then');
  });

  it('keeps the result of an invoke off its unwind edge', () => {
    const text = (normal, pad) => `define void @f() personality ptr null {
  %r = invoke i32 @g() to label %ok unwind label %pad
ok:
  ${normal}
pad:
  ${pad}
}`;
    assert.deepEqual(offered(text('ret i32 %$0', 'unreachable')), ['%r']);
    assert.deepEqual(offered(text('unreachable', 'ret i32 %$0')), []);
  });

  it('offers labels but the entry', () => {
    check('br label $0', '%then %done');
    check('switch i32 %n, label %then [\n    i32 0, label %$0\n  ]', '%then %done');
  });

  it('offers opcodes where a statement starts', () => {
    checkAmong(inBody('$0'), 'store br add tail', 'i32 %a define');
    checkAmong(inBody('%x = $0'), 'add load call', 'store br i32');
    check('%x = getel$0', 'getelementptr');
    check('%x = tail $0', 'call');
    checkAmong('; a module\n$0', 'define declare', 'add');
  });

  it('offers the flags and predicates of the opcode', () => {
    checkAmong(inBody('%x = add nuw $0'), 'i32 nsw', 'nuw exact nnan %a');
    checkAmong(inBody('%x = icmp $0'), 'slt samesign', 'oeq i32');
    checkAmong(inBody('%x = atomicrmw $0'), 'xchg add volatile', 'nuw');
    check('%x = or disj$0', 'disjoint');
    check('%x = or disj$0', '', { llvmVersion: 15 });
    check('%x = zext i32 %n $0', 'to');
  });

  it('offers types, and attributes by their place', () => {
    check('%x = alloca %$0', '%T');
    check('ret $0', 'i32');
    checkAmong(inBody('%x = call i32 @callee(i32 no$0'), 'noundef', 'nounwind');
    checkAmong('declare void @f() no$0', 'nounwind', 'noundef');
    assert.deepEqual(offered('declare void @f() #$0\nattributes #3 = { cold }'), ['#3']);
  });

  it('offers the fields that a debug-info node lacks', () =>
    checkAmong('!0 = !DILocation(line: 1, $0)', 'column: scope:', 'line: i32'));

  it('is silent in comments, strings and numbers', () => {
    check('; add $0', '');
    check('%x = add i32 %n, 1 ; %$0', '');
    check('%x = add i32 %n, 1$0', '');
    assert.deepEqual(offered('@s = global [2 x i8] c"a $0"'), []);
  });

  it('offers functions as callees, and intrinsics of the target or of the family being typed', () => {
    checkAmong(inBody('%x = call i32 @$0'), '@callee @llvm.abs.i32', '@g');
    checkAmong(inBody('%x = call i32 @llvm.nvvm.read.ptx.sreg.ti$0'), '@llvm.nvvm.read.ptx.sreg.tid.x', '@callee');
    checkAmong(
      `target triple = "nvptx64"\n${inBody('%x = call i32 @tid$0')}`,
      '@llvm.nvvm.read.ptx.sreg.tid.x',
      '@callee',
    );
  });

  it('offers a reduction only with the lanes that it can reduce', () => {
    const [floats, integers] = ['@llvm.vector.reduce.fmax', '@llvm.vector.reduce.add'];
    checkAmong(inBody('%x = call i64 @llvm.vector.reduce.$0'), `${floats}.v4f32 ${integers}.v4i64`, `${floats}.v4i64`);
    checkAmong(
      inBody('%x = call half @llvm.vector.reduce.$0'),
      `${floats}.v4f16 ${integers}.v4i32`,
      `${integers}.v4f16`,
    );
  });

  itWith(['llvm-as-15'], 'declares an intrinsic at the type of the call', () => {
    const rotate = accepted(
      'define i64 @f(i64 %x) {\n  %r = call i64 @llvm.fsh$0(i64 %x, i64 %x, i64 1)\n  ret i64 %r\n}\n',
      '@llvm.fshl.i64',
    );
    assert.match(rotate, /\n\ndeclare i64 @llvm.fshl.i64\(i64, i64, i64\)\n$/);
    assertAssembles(15, rotate);
    const typed = 'define void @f(i8* %p) {\n  call void @llvm.memse$0(i8* %p, i8 0, i64 1, i1 false)\n  ret void\n}\n';
    assertAssembles(15, accepted(typed, '@llvm.memset.p0i8.i64'));
  });

  it('declares before a function that has no end yet', () =>
    assert.equal(
      accepted('define void @f() {\n  call void @llvm.tra$0', '@llvm.trap'),
      'declare void @llvm.trap()\n\ndefine void @f() {\n  call void @llvm.trap',
    ));
});

describe('signature help', () => {
  function active(line) {
    const { editor, offset } = atCursor(`declare i32 @printf(ptr noundef, ...)\n${inBody(line)}`);
    const signature = editor.signatureAt(offset);
    const { start, end } = signature?.parameters[signature.activeParameter] ?? {};
    return signature?.label.slice(start, end);
  }

  it('counts only the commas of the call', () => {
    assert.equal(active('call i32 @callee($0'), 'i32');
    assert.equal(active('call i32 @callee(<2 x i32> <i32 1, i32 $02>, ptr null)'), 'i32');
    assert.equal(active('call i32 @callee(i32 1, $0'), 'ptr');
    assert.equal(active('call i32 (ptr, ...) @printf(ptr null, i32 1, i32 $0)'), '...');
    assert.equal(active('call i32 @llvm.ctlz.i32(i32 1, $0'), 'i1');
  });

  it('is absent outside the arguments', () => assert.equal(active('call i32 @callee(i32 1, ptr null) $0'), undefined));
});
