import assert from 'node:assert/strict';
import fc from 'fast-check';
import { all, any, constant, eq, make, ne, variable } from '../../server/src/smt/build';
import { compute } from '../../server/src/smt/compute';
import { Model } from '../../server/src/smt/model';
import { queryFor } from '../../server/src/smt/smt-lib';
import { ROUNDINGS } from '../../server/src/smt/term';
import { floatOf, patternOfFloat } from '../../server/src/text/floats';
import { seeded } from '../dialects/llvm/ranges/random-programs';
import { solver } from '../support/prover';
import { sampling } from '../support/sampling';

const ARITHMETIC = 'add sub add sub mul udiv urem sdiv srem shl lshr ashr bitAnd bitOr bitXor'.split(' ');

/** A tree as it is written, which nothing has simplified. */
function randomTree(random, bits, depth) {
  const tree = (width) => randomTree(random, width, depth - 1);
  const node = (operator, operands, value) => ({ operator, bits, operands, value });
  if (!depth || random.chance(10))
    return random.chance(35)
      ? node('constant', [], BigInt.asUintN(bits || 1, BigInt(random.pick([0, 1, 2, -1, random.below(256)]))))
      : { ...node('variable', []), name: `${random.pick(['x', 'y'])}${bits}` };
  if (random.chance(20)) return node('ite', [tree(0), tree(bits), tree(bits)]);
  const [width, part] = [random.pick([1, 4, 8]), 1 + random.below(Math.max(1, bits - 1))];
  const ofTruths = [
    () => node('not', [tree(0)]),
    () => node(random.pick(['and', 'or', 'eq']), [tree(0), tree(0)]),
    () => node(random.pick(['eq', 'eq', 'ult', 'slt']), [tree(width), tree(width)]),
  ];
  const ofNumbers = [
    () => node(random.pick(ARITHMETIC), [tree(bits), tree(bits)]),
    () => node(random.pick(ARITHMETIC), [tree(bits), tree(bits)]),
    ...(bits < 8 ? [() => node('extract', [tree(8)], BigInt(random.below(9 - bits)))] : []),
    ...(bits > 1 ? [() => node('concat', [tree(part), tree(bits - part)]), () => node('sext', [tree(part)])] : []),
  ];
  return random.pick(bits ? ofNumbers : ofTruths)();
}

const termOf = (tree) =>
  tree.operator === 'constant'
    ? constant(tree.bits, tree.value)
    : make({ ...tree, operands: tree.operands.map(termOf) });

function plainValueOf(tree, model, random) {
  if (tree.operator === 'constant') return tree.value;
  if (tree.operator !== 'variable')
    return compute(
      tree,
      tree.operands.map((each) => plainValueOf(each, model, random)),
    );
  if (model.get(tree) === undefined) model.set(tree, BigInt(random.below(2 ** (tree.bits || 1))));
  return model.get(tree);
}

describe('terms', () => {
  it('keep their value when they are simplified', () => {
    const { seed, numRuns } = sampling(4000);
    const random = seeded(seed);
    for (let count = 0; count < numRuns; count++) {
      const tree = randomTree(random, random.pick([0, 4, 8]), 4);
      const term = termOf(tree);
      for (let tries = 0; tries < 4; tries++) {
        const model = new Model();
        const expected = plainValueOf(tree, model, random);
        assert.equal(model.evaluator()(term), expected, `tree ${count}`);
      }
    }
  });

  for (const [bits, exponentBits, round] of [
    [32, 8, Math.fround],
    [64, 11, Number],
  ])
    it(`round as the machine does in ${bits} bits`, () => {
      const operations = { fadd: (a, b) => a + b, fmul: (a, b) => a * b, fdiv: (a, b) => a / b, fsqrt: Math.sqrt };
      const float = bits === 32 ? fc.float() : fc.double();
      const property = fc.property(fc.constantFrom(...Object.keys(operations)), float, float, (operator, a, b) => {
        const operands = [a, b].map((each) => constant(bits, patternOfFloat(bits, each)));
        const { value } = make({ operator, bits, operands, exponents: [exponentBits] });
        assert.equal(floatOf(bits, value), round(operations[operator](a, b)));
      });
      fc.assert(property, sampling(2000));
    });

  it('mean to the solver what they mean to the evaluator', async () => {
    const random = seeded(sampling(1).seed);
    const half = () =>
      BigInt(random.pick([0, 0x8000, 0x7c00, 0xfe01, 1, 0x3800, 0x4100, random.below(65536), random.below(65536)]));
    const byte = () => BigInt(random.pick([0, 128, 255, random.below(10), random.below(256)]));
    const ofHalves = (operator, count, value) => [{ operator, bits: 16, exponents: [5], value }, count, 16, half];
    const shapes = [
      ...[...ARITHMETIC, 'ult', 'slt'].map((operator) => [
        { operator, bits: operator.endsWith('lt') ? 0 : 8 },
        2,
        8,
        byte,
      ]),
      ...['fadd', 'fmul', 'fdiv'].map((operator) => ofHalves(operator, 2)),
      ...['fsqrt', 'fromSigned', 'fromUnsigned'].map((operator) => ofHalves(operator, 1)),
      ...ROUNDINGS.map((_, at) => ofHalves('fround', 1, BigInt(at))),
      ofHalves('fma', 3),
      [{ operator: 'fconvert', bits: 16, exponents: [8, 5] }, 1, 16, half],
    ];
    const [given, disagreements] = [[], []];
    for (const [recipe, count, bits, pick] of shapes)
      for (let tries = 0; tries < 12; tries++) {
        const values = Array.from({ length: count }, () => constant(bits, pick()));
        const operands = values.map((_, at) => variable(`operand ${disagreements.length} ${at}`, bits));
        given.push(...operands.map((each, at) => eq(each, values[at])));
        disagreements.push(ne(make({ ...recipe, operands }), make({ ...recipe, operands: values })));
      }
    const kindOf = async (formula) => (await solver(queryFor(formula).text, 120_000)).kind;
    assert.equal(await kindOf(all(given)), 'satisfiable');
    assert.equal(await kindOf(all([...given, any(disagreements)])), 'unsatisfiable');
  });
});
