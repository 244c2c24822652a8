import { integerBitsOf, KEYWORD_TYPES, shapedLike } from '../../model/types';
import { constantOf, FALSE, insist } from './operand';
import { callOf, renamedTo, takes, type Upgrade } from './upgrade';

const [FLAT_SPACE, LOCAL_SPACE] = [0, 3];
const NOT_PRIVATE = '!noalias.addrspace !{i32 5, i32 6}';

/** By the number that the old intrinsics took. Any other is sequentially consistent. */
const ORDERINGS: Readonly<Record<string, string>> = { 2: 'monotonic', 4: 'acquire', 5: 'release', 6: 'acq_rel' };

/** The attachments promise what the old intrinsic took for granted, so that the same instruction is selected. */
const atomic = (names: string, operator: string, since: number): Upgrade => ({
  names,
  since,
  needsItsBackEnd: true,
  use: `atomicrmw ${operator}`,
  build(ir) {
    // The fourth argument named a scope, and never had an effect.
    const [pointer, value, ordering, , volatility] = ir.arguments;
    insist(value?.type.key === ir.result.key && pointer.type.kind === 'pointer');
    const { addressSpace } = pointer.type;
    const holdsBfloats = value.type.kind === 'vector' && integerBitsOf(value.type) === 16;
    const type = holdsBfloats ? shapedLike(value.type, KEYWORD_TYPES.get('bfloat')!) : value.type;
    const mayBeGlobal = addressSpace !== LOCAL_SPACE;
    const old = ir.atomic(operator, pointer, ir.cast('bitcast', value, type), {
      scope: 'agent',
      ordering: ordering && ORDERINGS[String(constantOf(ordering))],
      isVolatile: volatility && constantOf(volatility) !== 0n,
      attachments: [
        addressSpace === FLAT_SPACE && NOT_PRIVATE,
        mayBeGlobal && '!amdgpu.no.fine.grained.memory !{}',
        mayBeGlobal && operator === 'fadd' && type.key === 'float' && '!amdgpu.ignore.denormal.mode !{}',
      ].filter((attachment) => attachment !== false),
    });
    return ir.cast('bitcast', old);
  },
});

const withoutClamp = (name: string, parameters: number): Upgrade => ({
  names: `${name}.*`,
  when: takes(parameters),
  since: 22,
  ...callOf(`amdgcn.${name}`, FALSE),
  use: "a last argument 'i1 false', for no clamp",
  keeps: 'everything',
});

export const AMDGCN_UPGRADES: readonly Upgrade[] = [
  { names: 'alignbit', ...renamedTo('fshr') },
  { names: 'ldexp.*', since: 18, ...renamedTo('ldexp') },
  atomic('atomic.inc.*', 'uinc_wrap', 17),
  atomic('atomic.dec.*', 'udec_wrap', 17),
  atomic('atomic.cond.sub*', 'usub_cond', 22),
  atomic('atomic.csub*', 'usub_sat', 22),
  ...['fadd', 'fmin', 'fmax'].flatMap((operator) => [
    atomic(`ds.${operator}(?!.num)*`, operator, 19),
    atomic(`(global|flat).atomic.${operator}(?!.num)*`, operator, 20),
  ]),
  withoutClamp('wmma.i32.16x16x64.iu8', 7),
  withoutClamp('swmmac.i32.16x16x128.iu8', 8),
];
