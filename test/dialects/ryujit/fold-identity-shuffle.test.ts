import assert from 'node:assert/strict';
import fc from 'fast-check';
import { runPasses } from '../../../server/src/ide/passes';
import { finish } from '../../../server/src/rewrite/work';
import { BYTES, drawn, findings, INTS, openDump, print, rationalized, rewrite, SHUFFLE, STYLES } from './trees';
import { integer, tree, vector, vectorTrees } from './trees';

const shuffleOf = (intrinsic, constant, style?) => drawn(tree(intrinsic, vector(), tree(constant)), style);
const folds = (text) => findings(text).some((finding) => finding.endsWith('fold-identity-shuffle'));

function identity(size, laneBytes) {
  const bytes = Buffer.alloc(size);
  for (let lane = 0; lane < size / laneBytes; lane++) bytes[lane * laneBytes] = lane;
  const wordBytes = size > 16 ? 8 : 4;
  const words = Array.from({ length: size / wordBytes }, (_, word) =>
    Buffer.from(bytes.subarray(word * wordBytes, (word + 1) * wordBytes)).reverse(),
  );
  return `CNS_VEC   ${`simd${size}`.padEnd(6)}<${words.map((word) => `0x${word.toString('hex')}`).join(', ')}>`;
}

describe('fold-identity-shuffle in a JIT tree', () => {
  for (const [name, style] of Object.entries(STYLES))
    it(`redraws random trees as a printer would: ${name}`, () => {
      const endings = fc.tuple(fc.constantFrom('\n', '\r\n'), fc.constantFrom('', '\n', '\nDone.\n'));
      const property = fc.property(vectorTrees, endings, (root, [lineEnd, after]) => {
        const asText = (each) => (print(each, style) + after).replaceAll('\n', lineEnd);
        assert.equal(rewrite(asText(root)), asText(rationalized(root, style)));
      });
      fc.assert(property, { seed: 8, numRuns: 25 });
    });

  it("takes the identity of the parent's lane width and no other, at every size", () => {
    const widths = { byte: 1, ubyte: 1, short: 2, ushort: 2, int: 4, uint: 4, float: 4, long: 8, ulong: 8, double: 8 };
    for (const size of [8, 16, 32, 64])
      for (const [type, width] of Object.entries(widths))
        for (const tried of [1, 2, 4, 8])
          for (const intrinsic of [`simd${size} ${size} ${type} Shuffle`, `simd${size} ${type} ShuffleNative`])
            assert.equal(folds(shuffleOf(`HWINTRINSIC ${intrinsic}`, identity(size, tried))), tried === width);
  });

  for (const [intrinsic, constant, isIdentity] of [
    ['Shuffle', '<0, 1, 2, ..., 15>', true],
    ['Shuffle', '<0, 1, …, 30, 31>', true],
    ['Shuffle', 'simd16<0,1,2,3>', true],
    ['int Shuffle', '<0, 1, 2, 3>', true],
    ['simd16 Vector128.Shuffle', '<0x0, 0x1>', true],
    ['Shuffle', '<0, 1, 2, ..., 14>', false],
    ['Shuffle', '<0, 2, ..., 30>', false],
    ['Shuffle', '<0, 1, 2, ...>', false],
    ['Shuffle', '<0, ..., 15>', false],
    ['Shuffle', '<0, 1, ..., 99999999999>', false],
    ['Shuffle', '<0, 1, x, 3>', false],
    ['Shuffle', '<-1, 1, 2, 3>', false],
    ['Shuffle', 'simd16<0x03020100, 0x07060504, 0x0b0a0908, 0x0f0e0d0c>', false],
    ['simd16 ubyte Shuffle', '<0, 1, 2, 3>', false],
    ['simd16 ubyte Shuffle', '<0x03020100, 0x07060504>', false],
    ['simd16 ubyte Shuffle', 'simd16<0x03020100, 0x07060504, ..., 0x0f0e0d0c>', false],
    ['simd32 ubyte Shuffle', '<0, 1, ..., 15>', false],
    ['simd16 int Add', '<0, 1, 2, 3>', false],
  ])
    it(`${isIdentity ? 'folds' : 'leaves'} ${intrinsic} by ${constant}`, () =>
      assert.equal(folds(shuffleOf(`HWINTRINSIC ${intrinsic}`, `CNS_VEC ${constant}`, STYLES.sketch)), isIdentity));

  it('leaves a tree that is cut short at any character', () => {
    const text = drawn(tree(SHUFFLE, tree('IND       simd16', integer()), tree(BYTES)), STYLES.old);
    for (let end = 0; end < text.length; end++) assert.deepEqual(findings(text.slice(0, end)), []);
    assert.ok(folds(text));
  });

  for (const [why, text] of Object.entries({
    'a third operand': drawn(tree('HWINTRINSIC simd16 int Shuffle', vector(), tree(INTS), tree('CNS_INT   int    1'))),
    'a third operand that is cut off': `*  ${SHUFFLE}\n+--*  LCL_VAR\n+--*  ${BYTES}`,
    'the constant first': drawn(tree(SHUFFLE, tree(BYTES), vector())),
    'a layout for a constant': shuffleOf(SHUFFLE, 'LCL_VAR   simd16<0, 1, 2, ..., 15> V02 loc0'),
    'dots for its first operand': `*  ${SHUFFLE}\n+--*  ...\n\\--*  ${BYTES}`,
    'dots between its operands': `*  ${SHUFFLE}\n+--*  LCL_VAR\n...\n\\--*  ${BYTES}`,
    'a blank line between its operands': `*  ${SHUFFLE}\n+--*  LCL_VAR\n\n\\--*  ${BYTES}`,
    'a level left out': `*  ${SHUFFLE}\n|  +--*  LCL_VAR\n|  \\--*  ${BYTES}`,
    'a level left out below the root': `*  RETURN\n\\--*  ${SHUFFLE}\n      +--*  LCL_VAR\n      \\--*  ${BYTES}`,
    'an in-order drawing': `/--*  LCL_VAR\n*  ${SHUFFLE}\n+--*  LCL_VAR\n\\--*  ${BYTES}`,
    LIR: `t0 =    LCL_VAR\nt1 =    ${BYTES}\n     /--*  t0 simd16\n     +--*  t1 simd16\nt2 = *  ${SHUFFLE}`,
  }))
    it(`leaves a shuffle with ${why}`, () => assert.equal(rewrite(text), text));

  for (const [what, before, after] of [
    ['dots inside the operand', `*  ${SHUFFLE}\n+--*  IND\n|  ...\n\\--*  ${BYTES}`, '*  IND\n...'],
    [
      'the fields of a promoted struct',
      `*  RETURN\n\\--*  ${SHUFFLE}\n   +--*  LCL_VAR   simd16(P) V01\n   +--*    long   V01.a (offs=0x00) -> V03 tmp1\n   \\--*  ${BYTES}`,
      '*  RETURN\n\\--*  LCL_VAR   simd16(P) V01\n\\--*    long   V01.a (offs=0x00) -> V03 tmp1',
    ],
    [
      'fields without an arc',
      `▌  RETURN\n└──▌  ${SHUFFLE}\n   ├──▌  LCL_VAR   simd16(P) V01\n   │  ▌    long   V01.a -> V03\n   └──▌  ${BYTES}`,
      '▌  RETURN\n└──▌  LCL_VAR   simd16(P) V01\n   ▌    long   V01.a -> V03',
    ],
    [
      'a first line that lost its indentation',
      `[000003] -----------  *  ${SHUFFLE}\n    [000001] -----------  +--*  IND\n    [000000] -----------  |  \\--*  LCL_VAR\n` +
        `    [000002] -----------  \\--*  ${BYTES}`,
      '    [000001] -----------  *  IND\n    [000000] -----------  \\--*  LCL_VAR',
    ],
    [
      'a subtree without its root',
      `|  \\--*  ${SHUFFLE}\n|     +--*  IND\n|     |  \\--*  LCL_VAR\n|     \\--*  ${BYTES}\n\\--*  NOP`,
      '|  \\--*  IND\n|     \\--*  LCL_VAR\n\\--*  NOP',
    ],
    ['a byte order mark', `\uFEFF${SHUFFLE}\n├── LCL_VAR V00\n└── ${BYTES}\n`, '\uFEFFLCL_VAR V00\n'],
    ['bare rails', `${SHUFFLE}\n│\n├── IND\n│   └── LCL_VAR\n└── ${BYTES}`, 'IND\n└── LCL_VAR'],
  ])
    it(`keeps ${what}`, () => assert.equal(rewrite(before), after));

  it('folds any one shuffle of a chain by itself', () => {
    const { document } = openDump(drawn(tree(SHUFFLE, tree(SHUFFLE, vector(), tree(BYTES)), tree(BYTES))));
    const [unit] = document.units;
    const removed = unit.findings('fold-identity-shuffle').map(({ fix }) => {
      const { edits } = document.plan([{ unit, change: fix.change() }]);
      return edits.flatMap(({ start, end }) => document.text.slice(start, end).match(/\[\d+\]/g) ?? []).join(' ');
    });
    assert.deepEqual(removed.sort(), ['[000000] [000004]', '[000001] [000003]']);
  });

  it('folds a chain that is longer than the limit on rounds, on either side', () => {
    for (const link of [(inner) => [inner, tree(BYTES)], (inner) => [tree(BYTES), inner]]) {
      let chain = tree(BYTES);
      for (let count = 0; count < 1100; count++) chain = tree(SHUFFLE, ...link(chain));
      const { text, applied } = finish(runPasses(openDump(print(chain, STYLES['trimmed to the art']))));
      assert.equal(text, `*  ${BYTES}`);
      assert.equal(applied.length, 1100);
    }
  });
});
