import { KEYWORD_TYPES, vectorType, type Type } from '../../model/types';
import { findIntrinsic } from '../table';
import { bitsOf, I1, I32, insist, type Operand } from './operand';
import type { Recipe } from './recipe';
import { callOf, callWithCasts, COUNT_LEADING_ZEROS, renamedTo, type Build, type Upgrade } from './upgrade';

/** Those that 32-bit and 64-bit Arm have in common. */
export const sharedByArm = (family: string): Upgrade[] => [
  { names: 'rbit*', ...callOf('bitreverse') },
  { names: 'thread.pointer', ...callOf('thread.pointer') },
  {
    names: 'neon.bfdot.(v2f32.v8i8|v4f32.v16i8)',
    use: `llvm.${family}.neon.bfdot on bfloat`,
    build(ir, sum, x, y) {
      const type = vectorType(bitsOf(ir.result) / 16, KEYWORD_TYPES.get('bfloat')!);
      return ir.call(`${family}.neon.bfdot`, [sum, ir.cast('bitcast', x, type), ir.cast('bitcast', y, type)]);
    },
  },
  ...['bfmmla', 'bfmlalb', 'bfmlalt'].map((name): Upgrade => ({
    names: `neon.${name}.v4f32.v16i8`,
    use: `llvm.${family}.neon.${name} on bfloat`,
    build: (ir) => callWithCasts(ir, `${family}.neon.${name}`),
  })),
];

const [TWO_LANES, FOUR_LANES] = [2, 4].map((length) => vectorType(length, I1));

const asPredicate = (ir: Recipe, predicate: Operand, type: Type): Operand =>
  ir.call('arm.mve.pred.i2v', [ir.call('arm.mve.pred.v2i', [predicate], I32)], type);

function withoutSuffixes({ name }: Recipe): string {
  const intrinsic = findIntrinsic(name);
  insist(intrinsic);
  return intrinsic.name.slice('llvm.'.length);
}

/** A predicate for 64-bit lanes used to have four lanes. */
const withTwoLanes: Build = (ir) =>
  ir.call(
    withoutSuffixes(ir),
    ir.arguments.map((each) => (each.type.key === FOUR_LANES.key ? asPredicate(ir, each, TWO_LANES) : each)),
  );

const rounding = (names: string, intrinsic: string): Upgrade => ({
  names,
  since: 21,
  needsItsBackEnd: true,
  ...renamedTo(intrinsic),
});

export const ARM_UPGRADES: readonly Upgrade[] = [
  ...sharedByArm('arm'),
  { names: 'neon.vclz.*', ...COUNT_LEADING_ZEROS },
  { names: 'neon.vcnt.*', ...callOf('ctpop') },
  { names: 'neon.vqadds.*', ...renamedTo('sadd.sat') },
  { names: 'neon.vqaddu.*', ...renamedTo('uadd.sat') },
  { names: 'neon.vqsubs.*', ...renamedTo('ssub.sat') },
  { names: 'neon.vqsubu.*', ...renamedTo('usub.sat') },
  rounding('neon.vrinta.*', 'round'),
  rounding('neon.vrintn.*', 'roundeven'),
  rounding('neon.vrintm.*', 'floor'),
  rounding('neon.vrintp.*', 'ceil'),
  rounding('neon.vrintx.*', 'rint'),
  rounding('neon.vrintz.*', 'trunc'),
  rounding('mve.vrintn.v*', 'roundeven'),
  {
    names: 'neon.vst([1-4]|[2-4]lane).v[a-z0-9]+',
    when: () => true,
    use: 'a suffix for the pointer',
    build: (ir) => ir.call(withoutSuffixes(ir), ir.arguments),
  },
  {
    names: 'mve.vctp64',
    when: ({ returns }) => returns.key === FOUR_LANES.key,
    use: 'a predicate of two lanes',
    build: (ir, count) => asPredicate(ir, ir.call('arm.mve.vctp64', [count], TWO_LANES), FOUR_LANES),
  },
  {
    names: `
      mve.(mull.int|vqdmull).predicated.v2i64.v4i32.v4i1 cde.vcx[1-3]qa?.predicated.v2i64.v4i1
      mve.(vldr.gather|vstr.scatter).base(.wb)?.predicated.v2i64.v2i64.v4i1
      mve.vldr.gather.offset.predicated.v2i64.p0(i64)?.v2i64.v4i1 mve.vstr.scatter.offset.predicated.p0(i64)?.v2i64.v2i64.v4i1`,
    when: ({ parameters }) => parameters.some(({ key }) => key === FOUR_LANES.key),
    use: 'a predicate of two lanes',
    build: withTwoLanes,
  },
];
