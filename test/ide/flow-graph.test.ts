import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { flowGraphAt } from '../../server/src/ide/flow-graph';
import { atCursor } from '../support/cursor';

function graphOf(marked, { demangle = () => undefined, ...options } = {}) {
  const { source, offset } = atCursor(marked, options);
  return flowGraphAt(source, offset, demangle);
}

const functionOf = (body) => `define void @f(i32 %x, i32 %y, i8 %small, ptr %p) {$0\n${body}\n}`;
const linesOf = (body) => graphOf(functionOf(body)).blocks[0].lines;
const boundsIn = ({ edges }) => edges.map(({ from, to, bounds = [] }) => `${from}>${to} ${bounds.join(', ')}`.trim());
const EXITS = 'yes:\n  ret void\nno:\n  ret void';

describe("a block's excerpt", () => {
  it('leaves out comments, attachments and both forms of debug info', () =>
    assert.deepEqual(
      linesOf(`a: ; preds = %b
          #dbg_value(i32 %x, !1, !DIExpression(), !2)
        call void @llvm.dbg.value(metadata i32 %x, metadata !1, metadata !DIExpression()), !dbg !2
        %v = load i32,   ptr %p, align 4, !dbg !2, !tbaa !3 ; why
        ret void, !dbg !2`),
      ['%v = load i32, ptr %p, align 4', 'ret void'],
    ));

  it('shows a call without its attributes', () =>
    assert.deepEqual(
      linesOf('%v = call fastcc noundef dereferenceable(16) ptr @new(ptr nonnull align 8 %p, i32 1) #0'),
      ['%v = call ptr @new(ptr %p, i32 1)'],
    ));

  it('keeps the start and the end of a long block', () => {
    const stores = (count) => Array.from({ length: count }, (_, n) => `store i8 ${n}, ptr %p`);
    const all = stores(10);
    assert.deepEqual(linesOf([...all, 'ret void'].join('\n')), [
      ...all.slice(0, 3),
      '⋯ 5 more',
      ...all.slice(8),
      'ret void',
    ]);
    assert.deepEqual(linesOf(stores(6).join('\n')), stores(6));
  });

  it('cuts a long line', () =>
    assert.deepEqual(linesOf(`%${'v'.repeat(100)} = add i32 1, 2`), [`%${'v'.repeat(42)}…`]));

  it('counts the cases of a switch', () => {
    const cases = Array.from({ length: 12 }, (_, n) => `i32 ${n}, label %yes`).join('\n');
    assert.deepEqual(linesOf(`switch i32 %x, label %no [\n${cases}\n], !prof !0\n${EXITS}`), [
      'switch i32 %x, label %no [12 cases]',
    ]);
  });

  it('wraps a terminator before its destinations', () => {
    assert.deepEqual(linesOf('br i1 %exitcond, label %for.cond.cleanup, label %for.body'), [
      'br i1 %exitcond, label %for.cond.cleanup,',
      '  label %for.body',
    ]);
    assert.deepEqual(linesOf(`invoke void @g(i32 ${'1'.repeat(40)}) ; c\n to label %yes unwind label %no\n${EXITS}`), [
      `invoke void @g(i32 ${'1'.repeat(24)}…`,
      '  to label %yes unwind label %no',
    ]);
  });

  it('gives a terminator three lines at most', () =>
    assert.equal(linesOf(`indirectbr ptr %p, [${Array(50).fill('label %yes').join(', ')}]\n${EXITS}`).length, 3));
});

describe('the bounds on the edges of a branch', () => {
  const CASES = [
    ['%c = icmp ult i32 %x, 10', '%x ≤ 9', '%x ≥ 10'],
    ['%c = icmp sgt i32 %x, 0', '%x signed ≥ 1', '%x signed ≤ 0'],
    ['%c = icmp slt i32 %x, 0', '%x signed ≤ -1', '%x signed ≥ 0'],
    ['%c = icmp eq i32 %x, 0', '%x = 0', '%x ≥ 1'],
    ['%c = icmp eq i32 %x, -7', '%x = -7', ''],
    ['%w = zext i8 %small to i32\n%c = icmp sgt i32 %w, 10', '%w ≥ 11', '%w ≤ 10'],
    ['%w = zext i8 %small to i32\n%c = icmp ult i32 %x, %w', '%x ≤ 254, %w ≥ 1', ''],
    ['%d = icmp ugt i32 %x, 3\n%b = icmp ult i32 %x, 10\n%c = and i1 %d, %b', '4 ≤ %x ≤ 9', ''],
    ['%d = icmp ugt i32 %x, 3\n%b = icmp ugt i32 %y, 5\n%c = select i1 %d, i1 true, i1 %b', '', '%x ≤ 3, %y ≤ 5'],
    ['%c = icmp slt i32 %x, %y', '', ''],
    ['%c = icmp eq ptr %p, null', '', ''],
    ['%w = zext i8 %small to i32\n%c = icmp ugt i32 %w, 300', '', ''],
  ];
  for (const [condition, ifTrue, ifFalse] of CASES)
    it(`are "${ifTrue}" and "${ifFalse}" after ${condition.replaceAll('\n', '; ')}`, () =>
      assert.deepEqual(boundsIn(graphOf(functionOf(`a:\n${condition}\nbr i1 %c, label %yes, label %no\n${EXITS}`))), [
        `a>yes ${ifTrue}`.trim(),
        `a>no ${ifFalse}`.trim(),
      ]));

  it('hold on the edge, where other ways lead to the same block', () => {
    const loop = `a:\nbr label %loop
      loop:
        %i = phi i32 [ 0, %a ], [ %next, %loop ]
        %next = add i32 %i, 1
        %c = icmp ult i32 %next, 64
        br i1 %c, label %loop, label %no\n${EXITS}`;
    assert.deepEqual(boundsIn(graphOf(functionOf(loop))), ['a>loop', 'loop>loop %next ≤ 63', 'loop>no %next = 64']);
  });

  it('cover the cases of a switch', () =>
    assert.deepEqual(
      boundsIn(graphOf(functionOf(`a:\nswitch i32 %x, label %no [i32 0, label %yes i32 1, label %yes]\n${EXITS}`))),
      ['a>no %x ≥ 2', 'a>yes %x ≤ 1'],
    ));

  it('are left out where both lead to one block, and while a jump is broken', () => {
    const test = 'a:\n%c = icmp ult i32 %x, 10\nbr i1 %c, label %yes,';
    assert.deepEqual(boundsIn(graphOf(functionOf(`${test} label %yes\n${EXITS}`))), ['a>yes']);
    assert.deepEqual(boundsIn(graphOf(functionOf(`${test} label %missing\n${EXITS}`))), ['a>yes']);
  });
});

describe('the flow graph', () => {
  it('has the demangled symbol as its title', () => {
    const { name, title } = graphOf('define void @"_Z1fv"() {$0 ret void }', {
      demangle: (symbol) => `read ${symbol}`,
    });
    assert.deepEqual([name, title], ['_Z1fv', 'read _Z1fv']);
  });

  it('quotes a NIR block, and bounds its condition', () => {
    const graph = graphOf(readFileSync('examples/shader.nir', 'utf8').replace('loop {', '$$0loop {'), {
      dialect: 'nir',
    });
    assert.deepEqual(graph.blocks[1].lines.slice(-2), ['1 %10 = uge %7, %9 (0x40)', 'if %10']);
    assert.deepEqual(boundsIn(graph).slice(1, 3), ['b1>b2 %7 = 64', 'b1>b3 %7 ≤ 63']);
  });
});
