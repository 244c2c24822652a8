import assert from 'node:assert/strict';
import { hoverAt } from '../../../../server/src/ide/hover';
import { inlayHintsIn } from '../../../../server/src/ide/inlay-hints';
import { MARKDOWN } from '../../../../server/src/ide/markup';
import { fixture } from '../../../support/fixtures';
import { open } from '../../../support/irlens';

const PLAIN = fixture('clang22-O0-debug.ll');

const lineAt = (text, offset) => text.slice(0, offset).split('\n').length;

/** The lines about memory, in the hover on the first `name` in the text. */
function hoverOn(text, name, addressOf = () => undefined) {
  const host = { markup: MARKDOWN, lineOf: (offset) => lineAt(text, offset), addressOf, demangle: () => undefined };
  const lines = hoverAt(open(text), text.indexOf(name) + 1, host).text.split(/\n+/);
  const start = lines.findIndex((line) => /^(?:Reads|Stack slot)/.test(line));
  return start < 0 ? [] : lines.slice(start).map((line) => line.replaceAll('\\', ''));
}

/** `body` starts on line 4. */
const withSlot = (type, body, more = '') => `target datalayout = "e"
define void @f(i32 %x, i1 %c, ptr %p) {
  %s = alloca ${type}
  ${body.join('\n  ')}
  ret void
}
declare void @other(ptr)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
${more}`;

describe('hover on a load from the stack', () => {
  it('names the variable, and the stores with their bounds', () =>
    assert.deepEqual(hoverOn(PLAIN, '%12 ='), [
      'Reads `i`. The value comes from',
      '- the store on line 27: 0',
      '- the store on line 56: between 1 and 64',
    ]));

  it('links each store', () =>
    assert.equal(
      hoverOn(PLAIN, '%11 =', ({ start }) => `at:${start}`)[1],
      `- the store on [line 18](<at:${PLAIN.indexOf('store ptr %0')}>)`,
    ));

  it('names elements and members, copies and calls', () => {
    assert.deepEqual(hoverOn(PLAIN, '%20 ='), [
      'Reads `weights[…]`. The value comes from',
      '- the copy of a constant on line 21: between 1 and 8',
    ]);
    assert.deepEqual(hoverOn(PLAIN, '%32 ='), [
      'Reads `span.count`. The value comes from',
      '- the call of `@report` on line 63: any value',
    ]);
  });

  it('tells of a way without a store, and of a write after an escape', () => {
    const body = [
      'br i1 %c, label %a, label %b',
      'a: store ptr %s, ptr %p',
      'call void @other(ptr null)',
      'br label %b',
    ];
    assert.deepEqual(hoverOn(withSlot('i32', [...body, 'b: %v = load i32, ptr %s']), '%v'), [
      'Reads `%s`. The value comes from',
      '- the alloca on line 3: undef',
      '- the call of `@other` on line 6, as the address has escaped: any value',
    ]);
  });

  it('leaves out a store that was overwritten, or that the index cannot reach', () => {
    const text = withSlot('[4 x i8]', [
      'store i8 1, ptr %s',
      'call void @llvm.memset.p0.i64(ptr %s, i8 2, i64 4, i1 false)',
      '%last = getelementptr i8, ptr %s, i32 3',
      'store i8 3, ptr %last',
      '%low = and i32 %x, 1',
      '%at = getelementptr i8, ptr %s, i32 %low',
      '%v = load i8, ptr %at',
      '%w = load i32, ptr %s',
    ]);
    assert.deepEqual(hoverOn(text, '%v'), ['Reads from `%s`. The value comes from', '- the memset on line 5: 2']);
    assert.deepEqual(hoverOn(text, '%w').slice(1), [
      '- in part, the memset on line 5',
      '- in part, the store on line 7',
    ]);
  });

  it('keeps the greatest of many stores', () => {
    const values = [1, 2, 3, 4, 5, 6, 7, 8];
    const body = values.flatMap((n) => [`store i32 ${n}, ptr %s`, `br i1 %c, label %end, label %b${n}`, `b${n}:`]);
    const lines = hoverOn(withSlot('i32', [...body, 'br label %end', 'end: %v = load i32, ptr %s']), '%v');
    assert.deepEqual(lines.slice(-2), ['- the store on line 25: 8', '- and 2 more']);
  });

  it('names no store for a volatile load, and says nothing of other memory', () => {
    const text = withSlot('i32', ['store i32 1, ptr %s', '%v = load volatile i32, ptr %s', '%w = load i32, ptr %p']);
    assert.deepEqual(hoverOn(text, '%v'), ['Reads from `%s`']);
    assert.deepEqual(hoverOn(text, '%w'), []);
  });
});

describe('hover on an alloca', () => {
  it('gives its size, its variable and what it holds', () =>
    assert.deepEqual(hoverOn(PLAIN, '%6 ='), [
      'Stack slot of 4 bytes for `i`',
      'Holds at most 64',
      'Its address does not escape',
    ]));

  it('lists the members, and where it escapes', () =>
    assert.deepEqual(hoverOn(PLAIN, '%4 ='), [
      'Stack slot of 8 bytes for `span`',
      '- `span.first`: stores write at most 4544',
      '- `span.count`: loads read any value',
      'Its address escapes on line 63',
    ]));

  it('does not claim to know what it holds if anything else writes to it', () => {
    const text = withSlot('i32', ['store i32 1, ptr %s', 'store float 1.0, ptr %s']);
    assert.equal(hoverOn(text, '%s')[1], 'Stores write 1');
    const overlapping = withSlot('i32', ['store i32 1, ptr %s', 'store i8 2, ptr %s']);
    assert.deepEqual(hoverOn(overlapping, '%s').slice(1, 3), [
      '- `i32` at byte 0: stores write 1',
      '- `i8` at byte 0: stores write 2',
    ]);
  });

  it('counts a returned address as an escape', () =>
    assert.equal(
      hoverOn('define ptr @f() {\n  %s = alloca i8\n  ret ptr %s\n}', '%s')[1],
      'Its address escapes on line 3',
    ));

  it('says why it is not followed', () => {
    const late = withSlot('i8', ['br label %b', 'b: %t = alloca i8, i32 %x']);
    assert.deepEqual(hoverOn(late, '%t'), [
      'Stack slot',
      'What it holds is not followed, as it is made outside the entry block',
    ]);
    const twice = withSlot('i8', ['call i32 @setjmp(ptr %p)'], 'declare i32 @setjmp(ptr)');
    assert.match(hoverOn(twice, '%s')[1], /may return twice/);
  });
});

describe('the names of source variables', () => {
  const TYPES = `declare void @llvm.dbg.declare(metadata, metadata, metadata)
!1 = !DILocalVariable(name: "grid", type: !2)
!2 = !DICompositeType(tag: DW_TAG_array_type, baseType: !3, size: 384, elements: !{!DISubrange(count: 2), !DISubrange(count: 3)})
!3 = !DIDerivedType(tag: DW_TAG_typedef, name: "cell", baseType: !4)
!4 = !DICompositeType(tag: DW_TAG_structure_type, size: 64, elements: !{!5, !6})
!5 = !DIDerivedType(tag: DW_TAG_member, name: "bits", baseType: !7, size: 8, flags: DIFlagBitField, extraData: i64 0)
!6 = !DIDerivedType(tag: DW_TAG_member, name: "key", baseType: !7, size: 32, offset: 32)
!7 = !DIBasicType(name: "int", size: 32)`;
  const DECLARE = 'call void @llvm.dbg.declare(metadata ptr %s, metadata !1, metadata !DIExpression())';

  function read(type, steps, declare = DECLARE) {
    const body = [declare, `%at = getelementptr ${steps}`, `%v = load ${type}, ptr %at`];
    return hoverOn(withSlot('[2 x [3 x { i32, i32 }]]', body, TYPES), '%v')[0].replace(/\. The value.*/, '');
  }

  it('go through arrays, typedefs and members', () => {
    assert.equal(read('i32', 'i8, ptr %s, i32 44'), 'Reads `grid[1][2].key`');
    assert.equal(read('i32', '[3 x { i32, i32 }], ptr %s, i32 %x, i32 1, i32 1'), 'Reads `grid[…][1].key`');
    assert.equal(read('i64', 'i8, ptr %s, i32 8'), 'Reads `grid[0][1]`');
  });

  it('name only the variable for bytes that are no whole member', () => {
    for (const [type, steps] of [
      ['i8', 'i8, ptr %s, i32 0'],
      ['i16', 'i8, ptr %s, i32 4'],
      ['i32', 'i32, ptr %s, i32 %x'],
    ])
      assert.equal(read(type, steps), 'Reads from `grid`');
  });

  it('are left out where the slot holds only a fragment', () => {
    const fragment = DECLARE.replace('!DIExpression()', '!DIExpression(DW_OP_LLVM_fragment, 32, 32)');
    assert.equal(read('i32', 'i8, ptr %s, i32 4', fragment), 'Reads from `%s`');
  });
});

describe('inlay hints on unoptimised code', () => {
  it('name variables, and do not repeat a bound for a second load or a cast', () => {
    const hints = inlayHintsIn(open(PLAIN), { start: PLAIN.indexOf('%11 ='), end: PLAIN.indexOf('%22 =') });
    assert.deepEqual(
      hints.map(({ offset, label }) => `${lineAt(PLAIN, offset)}${label}`),
      ['37 i ≤ 63', '41 %16 ≤ 255', '42 %17 ≤ 3', '43 %18 ≤ 3', '45 weights[…] ≤ 8'],
    );
  });

  it('come again after a store, and on a cast that changes the bound', () => {
    const text = withSlot('i32', [
      ...['store i32 300, ptr %s', '%a = load i32, ptr %s', '%b = trunc i32 %a to i8'],
      ...['store i32 300, ptr %s', '%d = load i32, ptr %s'],
    ]);
    const labels = inlayHintsIn(open(text), { start: 0, end: text.length }).map(({ label }) => label);
    assert.deepEqual(labels, [' %a = 300', ' %b = 44', ' %d = 300']);
  });
});
