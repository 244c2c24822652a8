import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { LineIndex } from '../../../server/src/text/line-index';
import { BYTES, drawn, INTS, openDump, SHUFFLE, tree, vector } from './trees';

const EXAMPLE = readFileSync('examples/shuffle.jitdump', 'utf8');

/** `marker` is the text under the cursor, with a `$` where the cursor is. */
function cursorIn(text, marker) {
  const start = text.indexOf(marker.replace('$', ''));
  assert.ok(start >= 0, marker);
  const { document } = openDump(text);
  const lineOf = ({ start }) => new LineIndex(text).positionAt(start).line + 1;
  return { document, editor: document.editor, offset: start + marker.indexOf('$'), lineOf };
}

function outlineOf(text) {
  const lines = new LineIndex(text);
  const rows = (entries, indent) =>
    entries.flatMap(({ name, span, nameAt, children }) => {
      assert.equal(text.slice(nameAt.start, nameAt.end), name);
      const [first, last] = [span.start, span.end].map((offset) => lines.positionAt(offset).line + 1);
      return [`${indent}${name} ${first}-${last}`, ...rows(children, `${indent}  `)];
    });
  return rows(openDump(text).document.editor.outline(), '');
}

function hoverText(text, marker) {
  const { editor, offset } = cursorIn(text, marker);
  const phrases = (line) => line.map((phrase) => phrase.code ?? phrase).join('');
  return editor.describe(offset)?.paragraphs.flatMap(({ code, line, list }) => code ?? (list ?? [line]).map(phrases));
}

describe('the editor features of a JitDump', () => {
  it('nests methods, phases, blocks and statements', () => {
    const log = `****** START compiling C:M():int (MethodHash=0a1b2c3d)
*************** Starting PHASE Morph - Inlining
*************** Inline @[000003] Starting PHASE Importation
*************** Inline @[000003] Finishing PHASE Importation
*************** Finishing PHASE Morph - Inlining [no changes]
*************** In fgDebugCheckBBlist
------------ BB01 [0000] [000..004) -> BB02 (always), preds={} succs={BB02}

***** BB01 [0000]
STMT00000 ( 0x000[E-] ... 0x003 )
               [000001] -----------                         *  NOP       void

***** BB01 [0000]
STMT00001 ( ??? ... ??? )
               [000002] -----------                         *  NOP       void
STMT00001 is dead
------------ BB02 [0001] [004..005) (return), preds={BB01} succs={}
*************** Starting PHASE Morph - Global
fgMorphTree BB02, STMT00002 (before)
               [000004] -----------                         *  NOP       void
****** DONE compiling C:M():int
Hello`;
    assert.deepEqual(outlineOf(log), [
      'C:M():int 1-21',
      '  Morph - Inlining 2-17',
      '    Importation 3-4',
      '    BB01 7-16',
      '      STMT00000 10-11',
      '      STMT00001 14-15',
      '    BB02 17-17',
      '  Morph - Global 18-20',
      '    BB02 19-20',
      '      STMT00002 19-20',
    ]);
  });

  it('outlines an old dump, and one that starts at the end of a phase', () => {
    assert.deepEqual(outlineOf('*************** In fgImport()\n***** BB01, stmt 1\n*  nop\n'), [
      'fgImport() 1-3',
      '  BB01 2-3',
      '    stmt 1 2-3',
    ]);
    assert.deepEqual(outlineOf('*************** Finishing PHASE Rationalize IR\nTrees'), ['Rationalize IR 1-2']);
  });

  it('folds the drawings that no statement does', () => {
    const { editor, lineOf } = cursorIn(EXAMPLE, '$Written');
    assert.deepEqual([...editor.folds()].map(lineOf), [59]);
  });

  for (const [what, marker, definition, uses] of [
    ['an id in every phase of its method', '[$000005] ---XG+', 46, [69]],
    ['a local in its method', 'V$00 arg0', 49, [59]],
    ['the node of an LIR operand', '/--*  t$3', 65, [67]],
  ])
    it(`finds ${what}`, () => {
      const { editor, offset, lineOf } = cursorIn(EXAMPLE, marker);
      const name = editor.nameAt(offset);
      assert.deepEqual([name.definitions.map(lineOf), [...name.uses()].map(lineOf)], [[definition], uses]);
    });

  it('leads from an operand to the nearest printing of its node, also a trimmed one', () => {
    const text =
      't10 =    LCL_VAR   int\nLater:\n10 =    CNS_INT   int    4\nIN0001: mov\n  /--*  t10    int\n  *  RETURN';
    const { document, editor, offset, lineOf } = cursorIn(text, '*  $t10');
    assert.deepEqual(editor.nameAt(offset).definitions.map(lineOf), [3]);
    assert.equal(document.valueAt(offset).range.umax, 4n);
  });

  it('leads from a local to the table of locals, and tells V01 from V010', () => {
    const { editor, offset, lineOf } = cursorIn('Set V01\n;  V01 arg0   int\n;  V010 tmp0  int\nUse V01', 'Use $V01');
    const name = editor.nameAt(offset);
    assert.deepEqual([name.definitions.map(lineOf), name.uses().map(lineOf)], [[2], [1, 4]]);
  });

  it('takes no register for a temp', () => {
    const { editor, offset } = cursorIn('IN0001: add t0, t1, t2', '$t0');
    assert.equal(editor.nameAt(offset), undefined);
  });

  it('gives a range on the id and on the oper, with its reasons', () => {
    for (const marker of ['[$000005] ---XG+', 'A$ND       int']) {
      const { document, offset } = cursorIn(EXAMPLE, marker);
      const { name, range, reasons } = document.valueAt(offset);
      assert.deepEqual([name, range.umax], ['[000005]', 7n]);
      assert.deepEqual(
        reasons.map(({ text }) => text),
        ['≤ 15: RSH', '= 7: CNS_INT'],
      );
    }
  });

  it('gives bounds for hints, but none for constants', () => {
    const { editor, offset } = cursorIn(EXAMPLE, '$[000005] ---XG+');
    const bounds = [...editor.boundsIn({ start: offset, end: EXAMPLE.indexOf('CNS_INT   int    7') })];
    assert.deepEqual(
      bounds.map(({ range }) => range.umax),
      [7n, 15n, 255n],
    );
  });

  it('widens a selection subtree by subtree', () => {
    const { editor, offset, lineOf } = cursorIn(EXAMPLE, '$IND       ubyte');
    const spans = [...editor.spansAround(offset)].map(({ start, end }) =>
      [start, end].map((at) => lineOf({ start: at })),
    );
    assert.deepEqual(spans.map(String), ['48,49', '47,50', '46,51', '45,51']);
  });

  for (const [user, constant, expected] of [
    [SHUFFLE, BYTES, ['16 indices for lanes of ubyte: the identity', `<${[...Array(16).keys()].join(', ')}>`]],
    ['HWINTRINSIC simd16 float Shuffle', INTS, ['4 indices for lanes of float: the identity', '<0, 1, 2, 3>']],
    ['HWINTRINSIC simd8  float Add', 'CNS_VEC   simd8 <0x3dcccccd, 0x80000000>', ['2 lanes of float', '<0.1, -0>']],
    ['HWINTRINSIC simd8  double Add', 'CNS_VEC   simd8 <0x00000000, 0xbff80000>', ['1 lane of double', '<-1.5>']],
    [
      'HWINTRINSIC simd8  short And',
      'CNS_VEC   simd8 <0x0002ffff, 0x80000000>',
      ['4 lanes of short', '<-1, 2, 0, -32768>'],
    ],
    ['STOREIND  simd16', INTS, ['Raw bits, the lowest word first. No user gives a lane type']],
  ])
    it(`shows a constant under ${user} as ${expected[0]}`, () => {
      const text = drawn(tree(user, vector(), { ...tree(constant), flags: '-----------' }));
      assert.deepEqual(hoverText(text, 'CNS_$VEC'), expected);
    });

  it('puts flags into words, the first by its oper', () => {
    const words = (flags, body) => hoverText(drawn({ ...tree(body), flags }), `$${flags}`);
    assert.deepEqual(words('U--------U-', 'STORE_LCL_FLD int'), ['U defines part of the local', 'U unsigned']);
    assert.deepEqual(words('U----+----z', 'IND       int'), [
      'U unaligned',
      '+ has been morphed',
      'z is reloaded here',
    ]);
    assert.deepEqual(words('----------S-', 'ADD       int'), ['S sets the condition flags']);
    assert.deepEqual(words('-----------', 'ADD       int'), ['No flag is set']);
  });

  it('shows the node that prose names, and nothing on other prose', () => {
    const text = `${drawn({ ...vector(), flags: '-----------' })}\n\nRemoving [000000] as useless`;
    assert.deepEqual(hoverText(text, 'Removing [$0'), ['LCL_VAR   simd16 V00 arg0']);
    assert.equal(hoverText(text, 'use$less'), undefined);
  });
});
