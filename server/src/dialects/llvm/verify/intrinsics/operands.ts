/** What some intrinsics ask of their operands, beyond what a signature can say. */
import { abridged } from '../../../../text/wording';
import { instructionOf, type Call } from '../../model/function';
import { integerBitsOf, type Type } from '../../model/types';
import { attributes } from '../../vocabulary/attributes';
import { since } from '../../vocabulary/releases';
import type { Fault } from '../faults';
import { quoted } from '../report';

type Check = (call: Call) => Fault | false | undefined;

function constantAt({ arguments: args }: Call, index: number): bigint | undefined {
  const value = args[index]?.value;
  return value?.kind === 'integer' && value.type.kind === 'integer'
    ? BigInt.asUintN(value.type.bits, value.value)
    : undefined;
}

const lanesOf = (type: Type | undefined): bigint | undefined =>
  type?.kind === 'vector' ? BigInt(type.length) : undefined;

const ofResult =
  (holds: (bits: number) => boolean, message: string): Check =>
  ({ type, callee }) =>
    !holds(integerBitsOf(type.returns) ?? 0) && { at: callee, message };

/** The arguments with these indices give the rows and the columns of the result. */
const matrix =
  (rows: number, columns: number): Check =>
  (call) => {
    const [height, width, lanes] = [constantAt(call, rows), constantAt(call, columns), lanesOf(call.type.returns)];
    if (height === undefined || width === undefined || height * width === lanes) return false;
    return {
      at: call.callee,
      message: `A ${height} by ${width} matrix does not fill ${quoted(call.type.returns.text)}`,
    };
  };

const subvector =
  (partOf: (call: Call) => Type | undefined, index: number): Check =>
  (call) => {
    const [start, lanes] = [constantAt(call, index), lanesOf(partOf(call))];
    if (!start || !lanes || start % lanes === 0n) return false;
    return {
      at: call.arguments[index].value,
      message: `The index must be a multiple of ${lanes}, the length of the part`,
    };
  };

const prefetch: Check = (call) => {
  const [index, limit] =
    [[1, 1n] as const, [2, 3n] as const].find(([at, most]) => (constantAt(call, at) ?? 0n) > most) ?? [];
  return index && { at: call.arguments[index].value, message: `This argument lies between 0 and ${limit}` };
};

/** The older form, with a size, is dropped or repaired by the upgrade. */
const lifetime: Check = ({ arguments: args }) => {
  const at = args.length === 1 ? args[0].value : undefined;
  if (at?.kind !== 'local' || !at.definition || /^(alloca|broken)$/.test(instructionOf(at)?.opcode ?? '')) return false;
  return { at, message: 'A lifetime marker applies to an alloca itself', rejectedBy: since(22) };
};

const OTHER_ASSUMPTIONS = new Set(['ignore', 'separate_storage']);

const assume: Check = ({ bundles, callee }) => {
  const stranger = bundles.find(
    ({ tag }) => !attributes().has(tag) && !OTHER_ASSUMPTIONS.has(tag) && !tag.includes('-'),
  );
  return (
    stranger && { at: callee, message: `The bundle "${abridged(stranger.tag)}" of an assumption names no attribute` }
  );
};

const reductions = (operators: string, kind: 'integer' | 'float'): [string, Check][] =>
  operators
    .split(' ')
    .map((operator) => [
      `llvm.vector.reduce.${operator}`,
      ({ type, callee }) => type.returns.kind !== kind && { at: callee, message: `This reduces a vector of ${kind}s` },
    ]);

const steps = ofResult((bits) => bits >= 8, 'The lanes of a step vector are integers of at least 8 bits');
const extract = subvector(({ type }) => type.returns, 1);
const insert = subvector(({ type }) => type.parameters[1], 2);

const CHECKS: ReadonlyMap<string, Check> = new Map([
  ...reductions('add mul and or xor smax smin umax umin', 'integer'),
  ...reductions('fadd fmul fmax fmin', 'float'),
  ['llvm.assume', assume],
  ['llvm.bswap', ofResult((bits) => bits % 16 === 0, 'llvm.bswap needs an even number of bytes')],
  ['llvm.get.active.lane.mask', ofResult((bits) => bits === 1, 'The lanes of a mask are i1')],
  ['llvm.lifetime.start', lifetime],
  ['llvm.lifetime.end', lifetime],
  ['llvm.matrix.multiply', matrix(2, 4)],
  ['llvm.matrix.transpose', matrix(1, 2)],
  ['llvm.matrix.column.major.load', matrix(3, 4)],
  ['llvm.prefetch', prefetch],
  ['llvm.stepvector', steps],
  ['llvm.experimental.stepvector', steps],
  ['llvm.vector.extract', extract],
  ['llvm.experimental.vector.extract', extract],
  ['llvm.vector.insert', insert],
  ['llvm.experimental.vector.insert', insert],
]);

/** For a call whose type fits the intrinsic's signature. */
export const operandFault = (intrinsic: string, call: Call): Fault | false | undefined => CHECKS.get(intrinsic)?.(call);
