import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { contains } from '../../../server/src/range/range';
import { drawn, integer, openDump, STYLES, tree } from './trees';

const rowsOf = (text) => [...openDump(text).document.ranges()];
const constant = (value, type = 'int') => tree(`CNS_INT   ${type} ${value}`);
const load = (type) => tree(`IND       ${type}`, tree('LCL_VAR   byref  V00 arg0'));

function boundsOf(text) {
  const { range } = rowsOf(text).find(({ value }) => value === '[000000]') ?? {};
  return range && `i${range.bits} ${range.smin} ${range.smax}`;
}
const ANY_INT = 'i32 -2147483648 2147483647';

describe('ranges in a JIT tree', () => {
  for (const [root, expected] of [
    [constant('-0x3E8'), 'i32 -1000 -1000'],
    [constant('0x7fffffffffffffff Fseq[x] $40', 'long'), 'i64 9223372036854775807 9223372036854775807'],
    [tree('CNS_INT(h) int    0xD1FFAB1E class'), ANY_INT],
    [constant('null', 'ref'), undefined],
    [load('ubyte'), 'i32 0 255'],
    [load('byte'), 'i32 -128 127'],
    [tree('LCL_FLD   ushort V01 loc0         [+8]'), 'i32 0 65535'],
    [tree('LCL_VAR   ubyte (AX) V01 arg1'), ANY_INT],
    [tree('CALL help ubyte  CORINFO_HELP_X'), ANY_INT],
    [tree('STOREIND  ubyte', integer(), constant(1)), undefined],
    [tree('CAST      long <- int', load('byte')), 'i64 -128 127'],
    [tree('CAST      long <- ulong <- uint', integer()), 'i64 0 4294967295'],
    [tree('CAST      long <- ulong <- int', load('byte')), 'i64 -128 127'],
    [tree('CAST_ovfl int <- ushort <- double', tree('LCL_VAR   double V01')), 'i32 0 65535'],
    [tree('CAST      int <- ubyte', constant(300)), 'i32 44 44'],
    [tree('CAST      int', constant(300)), ANY_INT],
    [tree('AND       int', tree('LCL_VAR V01'), tree('CNS_INT 15')), 'i32 0 15'],
    [tree('AND       int', tree('...'), constant(15)), ANY_INT],
    [tree('ADD       ubyte', constant(200), constant(100)), ANY_INT],
    [tree('RSZ       int', integer(), constant(28)), 'i32 0 15'],
    [tree('RSZ       int', constant(64), constant(33)), 'i32 0 32'],
    [tree('LSH       long', tree('CAST      long <- int', load('ubyte')), constant(2)), 'i64 0 1020'],
    [tree('LT        int', integer(), integer()), 'i32 0 1'],
    [tree('ARR_LENGTH int', tree('LCL_VAR   ref    V00')), 'i32 0 2147483647'],
    [tree('COMMA     ubyte', tree('BOUNDS_CHECK_Rng void'), load('ubyte')), 'i32 0 255'],
    [tree('QMARK     int', integer(), tree('COLON     int', constant(3), constant(9))), 'i32 3 9'],
    [tree('SELECT    int', integer(), constant(3), constant(9)), 'i32 3 9'],
  ])
    it(`${[root, ...root.children].map(({ body }) => body.replace(/ +/g, ' ')).join(', ')} is ${expected}`, () => {
      assert.equal(boundsOf(drawn(root)), expected);
      assert.equal(boundsOf(drawn(root, STYLES.old)), expected);
    });

  it('does not read an in-order tree as if it were in pre-order', () => {
    const text = `[000001] ------------   /--*  CNS_INT   int    1
[000000] ------------   *  NEG       int
[000002] ------------   \\--*  const     int    5`;
    assert.equal(boundsOf(text), ANY_INT);
    assert.equal(rowsOf(text)[2].range.umax, 5n);
  });

  it('follows temps in LIR, and names each row after its statement or block', () => {
    const rows = rowsOf(readFileSync('examples/shuffle.jitdump', 'utf8')).filter(({ value }) => value === '[000003]');
    assert.deepEqual(
      rows.map((row) => `${row.function} ${row.range.umax}`),
      ['STMT00000 255', 'STMT00000 15', 'BB01 15'],
    );
  });

  const TYPES = { byte: [8, true], ubyte: [8, false], short: [16, true], ushort: [16, false], int: [32, true] };
  const asType = (type, value) => (TYPES[type][1] ? BigInt.asIntN : BigInt.asUintN)(TYPES[type][0], value);
  const u32 = (value) => BigInt.asUintN(32, value);
  const OPERS = {
    ADD: (a, b) => a + b,
    SUB: (a, b) => a - b,
    MUL: (a, b) => a * b,
    AND: (a, b) => a & b,
    OR: (a, b) => a | b,
    XOR: (a, b) => a ^ b,
    LSH: (a, b) => a << (b & 31n),
    RSH: (a, b) => a >> (b & 31n),
    RSZ: (a, b) => u32(a) >> (b & 31n),
    DIV: (a, b) => a / b,
    MOD: (a, b) => a % b,
    UDIV: (a, b) => u32(a) / u32(b),
    UMOD: (a, b) => u32(a) % u32(b),
  };
  const values = fc.oneof(fc.integer({ min: -40, max: 300 }), fc.integer()).map(BigInt);
  const types = fc.constantFrom(...Object.keys(TYPES));
  const { computed } = fc.letrec((tie) => ({
    computed: fc.oneof(
      { maxDepth: 3, depthSize: 'xlarge' },
      values.map((value) => ({ ...constant(value), value })),
      fc.tuple(types, values).map(([type, value]) => ({ ...load(type), value: asType(type, value) })),
      fc.tuple(types, tie('computed')).map(([type, operand]) => ({
        ...tree(`CAST      int <- ${type} <- int`, operand),
        value: asType(type, operand.value),
      })),
      {
        weight: 3,
        arbitrary: fc
          .tuple(fc.constantFrom(...Object.keys(OPERS)), tie('computed'), tie('computed'))
          .filter(([oper, a, b]) => !/DIV|MOD/.test(oper) || (b.value !== 0n && a.value !== -(2n ** 31n)))
          .map(([oper, a, b]) => ({
            ...tree(`${oper} int`, a, b),
            value: asType('int', OPERS[oper](a.value, b.value)),
          })),
      },
    ),
  }));

  it('holds the value of a random tree, also when a line is lost or the end is cut off', () => {
    const property = fc.property(computed, fc.nat(), (root, choice) => {
      const lines = drawn(root).split('\n');
      const cut = 1 + (choice % lines.length);
      for (const kept of [lines, lines.slice(0, cut), lines.toSpliced(cut, 1)])
        assert.ok(contains(rowsOf(kept.join('\n'))[0].range, root.value), kept.join('\n'));
    });
    fc.assert(property, { seed: 8, numRuns: 500 });
  });
});
