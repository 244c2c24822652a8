import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { runPasses } from '../../../server/src/ide/passes';
import { finish } from '../../../server/src/rewrite/work';
import { applyEdits } from '../../../server/src/text/edit';
import { fixture } from '../../support/fixtures';
import { allDiagnosticsOf, open, replaceIn } from '../../support/irlens';
import { sampling } from '../../support/sampling';

const LINKED = `target triple = "nvptx64-nvidia-cuda"
%pair = type { i32, %word }
%word = type i16
@table = internal constant [2 x i8] c"\\01\\07"
declare i32 @outside(i32) #0
define internal i32 @small(i32 %n) {
  %low = and i32 %n, 15
  ret i32 %low
}
define i32 @user(%pair %p, ptr %q) {
  %a = call i32 @small(i32 3)
  %b = and i32 %a, 255
  %w = extractvalue %pair %p, 1
  %x = zext %word %w to i32
  %l = load i32, ptr %q, !range !0
  %m = mul i32 %x, %l
  %r = call i32 @outside(i32 %m)
  %s = add i32 %r, %b
  ret i32 %s
}
attributes #0 = { nounwind }
!0 = !{i32 0, i32 9}
`;
const TEXTS = [
  LINKED,
  readFileSync('examples/cuda-rotate.ll', 'utf8'),
  fixture('clang22-cxx.ll'),
  fixture('clang22-O2-debug.ll'),
];

const PIECES = [
  ...[
    '',
    '',
    '',
    '\n',
    '\r\n',
    ' ',
    '}',
    '{',
    '"',
    ';',
    '[',
    '(',
    ')',
    '/*',
    '*/',
    '%x',
    '!',
    '=',
    '1',
    '6',
    ':',
    '😀',
  ],
  ...[
    '\n}\ndefine void @split() {\n',
    '\n  %fresh = freeze i32 7\n',
    ', !dbg !1',
    '\n!0 = !{}\n',
    '\ndeclare void @small()\n',
  ],
  ...['\n; *** IR Dump After Pass on f ***\n', '\n; RUN: split-file %s\n', '\n;--- a.ll\n', '\n;--- a.txt\n'],
  ...['\n; irlens: target=xe llvm=15\n', '\n%word = type i8\n', '\ntarget datalayout = "P1"\n'],
];
const edit = fc.record({
  place: fc.nat(99_999),
  length: fc.constantFrom(0, 0, 1, 1, 5, 200),
  text: fc.constantFrom(...PIECES),
});

const answersOf = (source) => ({ diagnostics: allDiagnosticsOf(source), ranges: [...source.document.ranges()] });

describe('editing LLVM IR', () => {
  const { seed, numRuns } = sampling(30);

  it('gives the answers of a fresh read after any edits, and never throws', () => {
    const edits = fc.array(fc.tuple(edit, fc.boolean()), { minLength: 1, maxLength: 5 });
    const property = fc.property(fc.nat(TEXTS.length - 1), edits, (text, series) => {
      const source = open(TEXTS[text]);
      answersOf(source);
      const apply = (change) => {
        const expected = applyEdits(source.text, [change]);
        source.edit([change]);
        assert.equal(source.text, expected);
        assert.deepEqual(answersOf(source), answersOf(open(source.text)));
        source.document.valueAt(change.start);
        finish(runPasses(source));
      };
      for (const [{ place, length, text: typed }, undoes] of series) {
        const start = Math.floor((place / 100_000) * source.text.length);
        const removed = source.text.slice(start, start + length);
        apply({ start, end: start + removed.length, text: typed });
        if (undoes) apply({ start, end: start + typed.length, text: removed });
      }
    });
    fc.assert(property, { seed, numRuns });
  }).timeout(0);

  it('follows a change to anything that a function rests on', () => {
    const changes = [
      ['15', '511'],
      ['type i16', 'type i64'],
      ['{ i32, %word }', '{ i32 }'],
      ['i32 9', 'i32 99999999'],
      ['@outside(i32) ', '@other(i32) '],
      ['nvptx64', 'x86_64'],
      ['(i32 3)', '(i32 8)'],
    ];
    for (const [from, to] of changes) {
      const source = open(LINKED);
      const before = answersOf(source);
      replaceIn(source, from, to);
      assert.notDeepEqual(answersOf(source), before, to);
      assert.deepEqual(answersOf(source), answersOf(open(source.text)), to);
    }
  });

  it('finds nothing new when a statement is replaced by its own text', () => {
    const source = open(LINKED);
    const before = answersOf(source);
    replaceIn(source, 'triple', 'triple');
    assert.deepEqual(answersOf(source), before);
  });

  it('redoes only the functions that a change concerns', () => {
    const reading = (type) =>
      `define void @${type}(%${type} %s) {\n  %x = extractvalue %${type} %s, 0\n  ret void\n}\n`;
    const source = open(`%a = type { i8 }\n%b = type { i16 }\n${reading('a')}${reading('b')}`);
    const models = () => (allDiagnosticsOf(source), source.document.units.flatMap((unit) => unit.function ?? []));
    const redoneBy = (from, to) => {
      const before = models();
      replaceIn(source, from, to);
      return models().flatMap((fn) => (before.includes(fn) ? [] : fn.header.name));
    };
    assert.deepEqual(redoneBy('%b %s, 0', '%b %s, 0\n  fence acquire'), ['@b']);
    assert.deepEqual(redoneBy('{ i8 }', '{ i32 }'), ['@a']);
  });
});
