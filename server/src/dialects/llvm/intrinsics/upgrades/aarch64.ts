import { KEYWORD_TYPES, scalarOf, structType, vectorType, type FunctionType } from '../../model/types';
import { sharedByArm } from './arm';
import { asVector, I1, I64, immediate, insist, integer, poison, zero, type Operand } from './operand';
import type { Recipe } from './recipe';
import { callOf, callWithCasts, renamedTo, type Upgrade } from './upgrade';

const FOUR_BFLOATS = vectorType(4, KEYWORD_TYPES.get('bfloat')!);

const returnsFloats = ({ returns }: FunctionType): boolean => scalarOf(returns).kind === 'float';
const inOrder = (lane: number): number => lane;

/** Where a member of a tuple starts in the one long vector that holds them all. */
function startOf(index: number, { type }: Pick<Operand, 'type'>, tuple: Pick<Operand, 'type'>): Operand {
  const { length } = asVector(type);
  insist((index + 1) * length <= asVector(tuple.type).length);
  return integer(I64, index * length);
}

const withMember = (ir: Recipe, tuple: Operand, member: Operand, index: number): Operand =>
  ir.call('vector.insert', [tuple, member, startOf(index, member, tuple)]);

const structuredLoad = (count: number): Upgrade => ({
  names: `sve.ld${count}(.nxv*)?`,
  since: 16,
  use: `llvm.aarch64.sve.ld${count}.sret`,
  build(ir, predicate, pointer) {
    const member = vectorType(asVector(predicate.type).length, scalarOf(ir.result), true);
    const members = Array.from({ length: count }, () => member);
    const loaded = ir.call(`aarch64.sve.ld${count}.sret`, [predicate, pointer], structType(members));
    return members.reduce((tuple, _, at) => withMember(ir, tuple, ir.field(loaded, at), at), poison(ir.result));
  },
});

/** The old predicate had a lane for each `bfloat`, and the new one has one for each `float`. */
const narrowing = (name: string): Upgrade => ({
  names: `sve.${name}.bf16f32`,
  since: 20,
  use: `llvm.aarch64.sve.${name}.bf16f32.v2`,
  build(ir, inactive, predicate, x) {
    const whole = ir.call('aarch64.sve.convert.to.svbool', [predicate], vectorType(16, I1, true));
    const byFloat = ir.call('aarch64.sve.convert.from.svbool', [whole], vectorType(4, I1, true));
    return ir.call(`aarch64.sve.${name}.bf16f32.v2`, [inactive, byFloat, x]);
  },
});

const byLane = (name: string): Upgrade => ({
  names: `sve.${name}.lane`,
  since: 16,
  use: `llvm.aarch64.sve.${name}.lane.v2`,
  build: (ir) => callWithCasts(ir, `aarch64.sve.${name}.lane.v2`),
});

export const AARCH64_UPGRADES: readonly Upgrade[] = [
  ...sharedByArm('aarch64'),
  { names: 'neon.frintn*', ...renamedTo('roundeven') },
  { names: 'neon.rbit*', ...callOf('bitreverse') },
  { names: 'neon.addp.*', when: returnsFloats, ...renamedTo('aarch64.neon.faddp') },
  { names: 'neon.bfcvt', since: 20, needsItsBackEnd: true, use: 'fptrunc', build: (ir, x) => ir.cast('fptrunc', x) },
  {
    names: 'neon.bfcvtn',
    since: 20,
    needsItsBackEnd: true,
    use: 'fptrunc and shufflevector',
    build: (ir, x) => ir.shuffle(ir.cast('fptrunc', x, FOUR_BFLOATS), zero(FOUR_BFLOATS), 8, inOrder),
  },
  {
    names: 'neon.bfcvtn2',
    since: 20,
    needsItsBackEnd: true,
    use: 'fptrunc and shufflevector',
    build: (ir, low, x) =>
      ir.shuffle(ir.shuffle(low, poison(low.type), 4, inOrder), ir.cast('fptrunc', x, FOUR_BFLOATS), 8, inOrder),
  },

  { names: 'sve.addqv.*', when: returnsFloats, since: 19, ...renamedTo('aarch64.sve.faddqv') },
  { names: 'sve.rev.nxv*', since: 22, ...renamedTo('vector.reverse') },
  ...['bfdot', 'bfmlalb', 'bfmlalt'].map(byLane),
  ...['fcvt', 'fcvtnt'].map(narrowing),
  ...[2, 3, 4].map(structuredLoad),
  {
    names: 'sve.tuple.create[2-4](.nxv*)?',
    since: 16,
    use: 'llvm.vector.insert',
    build: (ir) => ir.arguments.reduce((tuple, member, at) => withMember(ir, tuple, member, at), poison(ir.result)),
  },
  {
    names: 'sve.tuple.get*',
    since: 16,
    use: 'llvm.vector.extract',
    build: (ir, tuple, index) =>
      ir.call('vector.extract', [tuple, startOf(immediate(index), { type: ir.result }, tuple)]),
  },
  {
    names: 'sve.tuple.set*',
    since: 16,
    use: 'llvm.vector.insert',
    build: (ir, tuple, index, member) => withMember(ir, tuple, member, immediate(index)),
  },
];
