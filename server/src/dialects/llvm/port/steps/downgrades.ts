/** Intrinsics that took the place of older ones. Each definition undoes an upgrade. */
import { replacementOf } from '../../edits/upgrades';
import { asVector, constantOf, I32, immediate, insist, integer } from '../../intrinsics/upgrades/operand';
import type { Build } from '../../intrinsics/upgrades/upgrade';
import { bareName } from '../../syntax/names';
import type { Expansion } from './expansions';

const renamed =
  (older: string): Build =>
  (ir) =>
    ir.call(older, ir.arguments);

/** The older names spell their one type in their own way. */
const byType =
  (stem: string, suffixes: Readonly<Record<string, string | undefined>>): Build =>
  (ir, x) => {
    const suffix = suffixes[x.type.key];
    insist(suffix);
    return ir.call(`${stem}.${suffix}`, [x]);
  };

const reducingBarrier =
  (operator: string): Build =>
  (ir, barrier, vote) => {
    insist(constantOf(barrier) === 0n);
    const result = ir.call(`nvvm.barrier0.${operator}`, [ir.cast('zext', vote, I32)], I32);
    return operator === 'popc' ? result : ir.compare('ne', result, integer(I32, 0));
  };

/** The older intrinsic counts from the end with a negative offset, and cannot give its second operand whole. */
const splice =
  (sign: 1 | -1): Build =>
  (ir, first, second, offset) => {
    const lanes = immediate(offset);
    insist(sign > 0 ? lanes < asVector(first.type).length : lanes > 0);
    const older = ir.signatureOf('vector.splice') ? 'vector.splice' : 'experimental.vector.splice';
    return ir.call(older, [first, second, integer(I32, sign * lanes)]);
  };

const BUILDS: Readonly<Record<string, Build>> = {
  'nvvm.barrier.cta.red.and.aligned.all': reducingBarrier('and'),
  'nvvm.barrier.cta.red.or.aligned.all': reducingBarrier('or'),
  'nvvm.barrier.cta.red.popc.aligned.all': reducingBarrier('popc'),
  'nvvm.barrier.cta.sync.aligned.all': (ir, barrier) =>
    constantOf(barrier) === 0n ? ir.call('nvvm.barrier0', []) : ir.call('nvvm.bar.sync', [barrier]),
  'nvvm.barrier.cta.sync.aligned.count': renamed('nvvm.barrier'),
  'nvvm.barrier.cta.sync.all': renamed('nvvm.barrier.sync'),
  'nvvm.barrier.cta.sync.count': renamed('nvvm.barrier.sync.cnt'),
  'nvvm.ex2.approx': byType('nvvm.ex2.approx', { float: 'f', double: 'd', half: 'f16', '<2 x half>': 'f16x2' }),
  'nvvm.ex2.approx.ftz': byType('nvvm.ex2.approx.ftz', { float: 'f' }),
  'nvvm.fabs': byType('nvvm.fabs', { float: 'f', double: 'd' }),
  'nvvm.fabs.ftz': byType('nvvm.fabs.ftz', { float: 'f' }),
  'vector.splice.left': splice(1),
  'vector.splice.right': splice(-1),
};

/** Generic intrinsics that one back end had under a name of its own. */
const BUILDS_BY_ARCHITECTURE: Readonly<Record<string, Build>> = {
  'amdgcn ldexp'(ir, x, exponent) {
    insist(['half', 'float', 'double'].includes(x.type.key));
    return ir.call('amdgcn.ldexp', [x, exponent]);
  },
};

export function downgradeOf(intrinsic: string, architecture: string | undefined): Expansion | undefined {
  const names = intrinsic.slice('llvm.'.length);
  const build: Build | undefined = BUILDS[names] ?? BUILDS_BY_ARCHITECTURE[`${architecture} ${names}`];
  if (!build) return undefined;
  const upgrade = { names, use: 'its older form', build, keeps: 'everything' } as const;
  return (instruction, fn, release) => {
    const call = { instruction, call: instruction.call!, name: bareName(instruction.callee!), upgrade };
    return replacementOf(call, fn, release)?.change ?? 'its older form does not take these arguments';
  };
}
