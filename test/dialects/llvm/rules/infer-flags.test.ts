import assert from 'node:assert/strict';
import fc from 'fast-check';
import { check, rewritten } from '../../../support/irlens';
import { assertAssembles, itWith } from '../../../support/llvm';
import { sampling } from '../../../support/sampling';

const moduleOf = (statement, rest = '') => `define void @f(i8 %x, <2 x i8> %v) {
  %low = and i8 %x, 7
  %high = and i8 %x, 112
  %r = ${statement}
  ret void
}
${rest}`;

const inferred = (text, llvmVersion = 22) =>
  /%r = (.*)/.exec(rewritten(text, { passes: ['infer-flags'], llvmVersion }))[1];

const PROVED = [
  ['add i8 %low, %high', 'add nuw nsw i8 %low, %high'],
  ['add nsw i8 %low, 1', 'add nuw nsw i8 %low, 1'],
  ['add nuw i8 %low, 1', 'add nuw nsw i8 %low, 1'],
  ['sub i8 %low, %high', 'sub nsw i8 %low, %high'],
  ['shl i8 %high, 1', 'shl nuw i8 %high, 1'],
  ['lshr i8 %high, 4', 'lshr exact i8 %high, 4'],
  ['sdiv i8 %high, -16', 'sdiv exact i8 %high, -16'],
  ['or i8 %low, %high', 'or disjoint i8 %low, %high'],
  ['zext i8 %high to i32', 'zext nneg i8 %high to i32'],
  ['uitofp i8 %high to float', 'uitofp nneg i8 %high to float'],
  ['trunc i8 %low to i3', 'trunc nuw i8 %low to i3'],
  ['icmp ult i8 %low, %high', 'icmp samesign ult i8 %low, %high'],
];

const BITS = 4;
const [unsigned, signed] = [BigInt.asUintN, BigInt.asIntN].map((read) => (value) => read(BITS, value));
const fits = (read, compute) => (a, b) => read(compute(read(a), read(b))) === compute(read(a), read(b));
const wrapping = (compute) => ({ nuw: fits(unsigned, compute), nsw: fits(signed, compute) });
const shiftsOutZeros = { exact: (a, b) => b >= BITS || !(a % (1n << b)) };
const keepsBits = (read) => (a, b) => b >= BITS || read(read(a) << b) === read(a) << b;

/** Whether each flag of an operation changes nothing for two operands. */
const HARMLESS = {
  add: wrapping((a, b) => a + b),
  sub: wrapping((a, b) => a - b),
  mul: wrapping((a, b) => a * b),
  shl: { nuw: keepsBits(unsigned), nsw: keepsBits(signed) },
  lshr: shiftsOutZeros,
  ashr: shiftsOutZeros,
  udiv: { exact: (a, b) => !b || !(a % b) },
  sdiv: { exact: (a, b) => !b || !(signed(a) % signed(b)) },
  or: { disjoint: (a, b) => !(a & b) },
};

describe('infer-flags', () => {
  for (const [before, after] of PROVED) it(`gives ${after}`, () => assert.equal(inferred(moduleOf(before)), after));

  it('leaves what may fail', () => {
    for (const statement of [
      'add i8 %x, %low',
      'add i8 undef, %low',
      'lshr i8 %high, 5',
      'udiv i8 %high, 3',
      'or i8 %high, 16',
      'zext i8 %x to i32',
      'sext i8 %low to i32',
      'icmp slt i8 %low, -1',
      'add <2 x i8> %v, <i8 0, i8 1>',
    ])
      assert.equal(inferred(moduleOf(statement)), statement);
  });

  it('takes no bound from a condition that does not guard the instruction', () => {
    const text = `define i8 @f(i8 noundef %x) {
  %r = add i8 %x, 1
  %small = icmp ult i8 %x, 9
  %s = select i1 %small, i8 %r, i8 0
  ret i8 %s
}`;
    assert.equal(inferred(text), 'add i8 %x, 1');
  });

  it('runs only on request', () => {
    const text = moduleOf('add i8 %low, %high');
    assert.equal(rewritten(text), text);
    assert.deepEqual(check(text), []);
  });

  it('goes by what the file shows when no release is chosen', () => {
    const statement = 'or i8 %low, %high';
    assert.equal(inferred(moduleOf(statement), 'auto'), statement);
    assert.equal(inferred(moduleOf(statement, 'declare void @g() memory(none)'), 'auto'), statement);
    assert.match(inferred(moduleOf(statement, 'declare void @g(ptr dead_on_unwind)'), 'auto'), /disjoint/);
  });

  for (const release of [15, 19, 22])
    itWith([`llvm-as-${release}`], `writes only what LLVM ${release} reads`, () => {
      const text = PROVED.map(([before], at) => moduleOf(before).replace('@f', `@f${at}`)).join('');
      assertAssembles(release, rewritten(text, { passes: ['infer-flags'], llvmVersion: release }));
    });

  it('adds no flag that any operands break', () => {
    const nibble = fc.bigInt(0n, 15n);
    const operand = fc.record({ mask: nibble, offset: nibble });
    const valuesOf = ({ mask, offset }) => Array.from({ length: 16 }, (_, x) => unsigned((BigInt(x) & mask) + offset));
    const define = (name, { mask, offset }) =>
      `%${name}0 = and i4 %${name}1, ${mask}\n  %${name} = add i4 %${name}0, ${offset}`;
    let added = 0;
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(HARMLESS)), operand, operand, (opcode, a, b) => {
        const body = [define('a', a), define('b', b), `%r = ${opcode} i4 %a, %b`, 'ret i4 %r'].join('\n  ');
        const flags = inferred(`define i4 @f(i4 %a1, i4 %b1) {\n  ${body}\n}`).split(' ').slice(1, -3);
        added += flags.length;
        return flags.every((flag) => valuesOf(a).every((x) => valuesOf(b).every((y) => HARMLESS[opcode][flag](x, y))));
      }),
      sampling(300),
    );
    assert.ok(added > 20);
  });
});
