/** Intrinsics whose vectors, matrices and conversions must fit together. */
import type { Call } from '../../model/code';
import { integerBitsOf, isScalable, scalarOf, type Type } from '../../model/types';
import { findNamed } from '../../model/values';
import type { LlvmFunction } from '../../module/module';
import { since } from '../../vocabulary/releases';
import { quoted } from '../report';
import { bitsOf, haveSameLanes, POINTERS } from '../types/classes';
import { conversionComplaint } from '../values/casts';
import { allOf, argumentAt, constantAt, forEach, onlyIn, within, type Check, type Checks } from './check';

/** Picks a type from a call. */
type Pick = (call: Call) => Type | undefined;

const result: Pick = ({ type }) => type.returns;
const parameter =
  (index: number): Pick =>
  ({ type }) =>
    type.parameters[index];

const lanesOf = (type: Type | undefined): bigint | undefined =>
  type?.kind === 'vector' ? BigInt(type.length) : undefined;

const ofResult =
  (holds: (bits: number) => boolean, message: string): Check =>
  ({ type, callee }) =>
    !holds(integerBitsOf(type.returns) ?? 0) && { at: callee, message };

const agreeing =
  (agree: (a: Type, b: Type) => boolean, what: string) =>
  (first: Pick, second: Pick): Check =>
  (call) => {
    const [a, b] = [first(call), second(call)];
    if (!a || !b || agree(a, b)) return false;
    return { at: call.callee, message: `${quoted(a.text)} and ${quoted(b.text)} must have ${what}` };
  };

const sameLanes = agreeing(haveSameLanes, 'the same number of lanes');
const sameElements = agreeing((a, b) => scalarOf(a).key === scalarOf(b).key, 'the same type of element');

/** The arguments with these indices give the rows and the columns. */
const matrix =
  (pick: Pick, rows: number, columns: number): Check =>
  (call) => {
    const [height, width, type] = [constantAt(call, rows), constantAt(call, columns), pick(call)];
    if (height === undefined || width === undefined || !type || height * width === lanesOf(type)) return false;
    return { at: call.callee, message: `A ${height} by ${width} matrix does not fill ${quoted(type.text)}` };
  };

const stride =
  (index: number, rows: number): Check =>
  (call) => {
    const [step, height] = [constantAt(call, index), constantAt(call, rows)];
    if (step === undefined || height === undefined || step >= height) return false;
    return { at: argumentAt(call, index)!, message: `The stride must be at least ${height}, the number of rows` };
  };

const subvector = (partOf: Pick, index: number): Check =>
  allOf(sameElements(partOf, parameter(0)), (call) => {
    const [part, whole] = [partOf(call), call.type.parameters[0]];
    const [start, lanes, room] = [constantAt(call, index), lanesOf(part), lanesOf(whole)];
    if (start === undefined || !part || !lanes || !room) return false;
    const at = argumentAt(call, index)!;
    if (start % lanes) return { at, message: `The index must be a multiple of ${lanes}, the length of the part` };
    // LLVM keeps 32 bits of the index.
    const overruns = isScalable(part) === isScalable(whole) && BigInt.asUintN(32, start) + lanes > room;
    return overruns && { at, message: `${quoted(part.text)} at index ${start} overruns ${quoted(whole.text)}` };
  });

function leastVscale({ header, scope }: LlvmFunction): bigint | undefined {
  const range = header && findNamed(scope.expand(header.attributes).toReversed(), 'vscale_range');
  return header && (range?.integers[0] || 1n);
}

const splice: Check = (call, instruction, fn) => {
  const lanes = (lanesOf(call.type.returns) ?? 0n) * (leastVscale(fn) ?? 0n);
  return lanes > 0n && within(2, -lanes, lanes - 1n)(call, instruction, fn);
};

export const converts =
  (opcode: string): Check =>
  ({ type: { parameters, returns }, callee }) => {
    const message = parameters[0] && conversionComplaint(opcode, parameters[0], returns);
    return message ? { at: callee, message } : false;
  };

const reduces =
  (kind: 'integer' | 'float'): Check =>
  ({ type, callee }) =>
    type.returns.kind !== kind && { at: callee, message: `This reduces a vector of ${kind}s` };

const partialReduction: Check = ({ type: { parameters }, callee }) => {
  const [sums, inputs] = parameters.map(lanesOf);
  if (!sums || !inputs || inputs % sums === 0n) return false;
  return { at: callee, message: `The input's ${inputs} lanes must be a multiple of the accumulator's ${sums}` };
};

/** A signed number needs one bit for its sign. */
const scale =
  (signBits: number): Check =>
  (call, instruction, fn) =>
    within(2, 0n, BigInt(bitsOf(scalarOf(call.type.returns)) - signBits))(call, instruction, fn);

const masksPointers: Check = ({ type, callee }) =>
  !POINTERS.has(type.returns) && { at: callee, message: `This masks ${POINTERS.name}` };

const steps = ofResult((bits) => bits >= 8, 'The lanes of a step vector are integers of at least 8 bits');
const extract = subvector(result, 1);
const insert = subvector(parameter(1), 2);
const keepsLanes = sameLanes(parameter(0), result);
const keepsElements = sameElements(parameter(0), result);
const VECTOR_CASTS = 'trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint inttoptr'.split(' ');

export const SHAPE_CHECKS: Checks = [
  ...forEach('llvm.vector.reduce.', 'add mul and or xor smax smin umax umin', reduces('integer')),
  ...forEach('llvm.vector.reduce.', 'fadd fmul fmax fmin', reduces('float')),
  ...forEach('llvm.', 'stepvector experimental.stepvector', steps),
  ...forEach('llvm.', 'vector.extract experimental.vector.extract', extract),
  ...forEach('llvm.', 'vector.insert experimental.vector.insert', insert),
  ...forEach('llvm.', 'vector.splice experimental.vector.splice', splice),
  ...forEach('llvm.', 'vector.partial.reduce.add experimental.vector.partial.reduce.add', partialReduction),
  ...forEach('llvm.', 'smul.fix smul.fix.sat sdiv.fix sdiv.fix.sat', scale(1)),
  ...forEach('llvm.', 'umul.fix umul.fix.sat udiv.fix udiv.fix.sat', scale(0)),
  ...forEach('llvm.', 'lrint llrint lround llround', keepsLanes),
  ...forEach(
    'llvm.',
    'scmp ucmp',
    allOf(
      ofResult((bits) => bits >= 2, 'The result of a three-way comparison needs at least 2 bits'),
      keepsLanes,
    ),
  ),
  ...VECTOR_CASTS.map((opcode) => [`llvm.vp.${opcode}`, converts(opcode)] as const),
  ['llvm.bswap', ofResult((bits) => bits % 16 === 0, 'llvm.bswap needs an even number of bytes')],
  ['llvm.get.active.lane.mask', ofResult((bits) => bits === 1, 'The lanes of a mask are i1')],
  ['llvm.experimental.vector.match', sameElements(parameter(0), parameter(1))],
  ['llvm.ptrmask', allOf(masksPointers, onlyIn(since(18), sameLanes(parameter(0), parameter(1))))],
  [
    'llvm.matrix.multiply',
    allOf(
      matrix(result, 2, 4),
      keepsElements,
      sameElements(parameter(1), result),
      onlyIn(since(17), allOf(matrix(parameter(0), 2, 3), matrix(parameter(1), 3, 4))),
    ),
  ],
  ['llvm.matrix.transpose', matrix(result, 1, 2)],
  ['llvm.matrix.column.major.load', allOf(matrix(result, 3, 4), stride(1, 3))],
  ['llvm.matrix.column.major.store', allOf(matrix(parameter(0), 4, 5), stride(2, 4))],
];
