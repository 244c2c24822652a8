/** The intrinsics of garbage collectors. */
import { plural } from '../../../../text/wording';
import type { Call, Instruction } from '../../model/code';
import { instructionOf } from '../../model/function';
import { scalarOf, type FunctionType, type Type } from '../../model/types';
import { findNamed } from '../../model/values';
import { since } from '../../vocabulary/releases';
import { quoted, typeSpan } from '../report';
import { haveSameLanes, POINTERS } from '../types/classes';
import {
  alloca,
  allOf,
  argumentAt,
  constant,
  constantAt,
  forEach,
  isCallOf,
  isKnown,
  originOf,
  within,
  type Check,
  type Checks,
} from './check';

const STATEPOINT = 'llvm.experimental.gc.statepoint';
/** The arguments of a statepoint that come before those of its target, and after them. */
const [LEADING, TRAILING] = [5, 2];

const collected: Check = ({ callee }, _, { header }) =>
  header &&
  !header.syntax.has('Collector') && {
    at: callee,
    message: 'This needs a function with a collector, such as gc "shadow-stack"',
    related: { at: header.nameAt, message: 'The function' },
  };

const rootData: Check = (call) => {
  const [slot, at] = [originOf(argumentAt(call, 0)), argumentAt(call, 1)];
  if (at?.kind === 'local') return { at, message: 'Expected a constant for the data of a root' };
  const held = slot && instructionOf(slot)?.typeOperand;
  if (at?.kind !== 'null' || !held || held.kind === 'pointer' || held.kind === 'unknown') return false;
  return { at, message: `A root that holds ${quoted(held.text)} needs data other than 'null'` };
};

function targetTypeOf(statepoint: Call): FunctionType | undefined {
  const target = statepoint.arguments.at(2);
  const type = target && findNamed(target.attributes, 'elementtype')?.type;
  return type?.kind === 'function' ? type : undefined;
}

const statepointArguments: Check = (call) => {
  const [target, count, at] = [targetTypeOf(call), constantAt(call, 3, true), argumentAt(call, 3)];
  if (count === undefined || !at) return false;
  if (!target) {
    const message = "Expected 'elementtype' with the type of the function that is called";
    return { at: typeSpan(argumentAt(call, 2)!), message, rejectedBy: since(15) };
  }
  const { parameters, isVariadic } = target;
  if (isVariadic ? count < parameters.length : Number(count) !== parameters.length)
    return { at, message: `${quoted(target.text)} takes ${plural(parameters.length, 'argument')}, not ${count}` };
  const total = LEADING + Number(count) + TRAILING;
  if (call.arguments.length !== total)
    return { at: call.callee, message: `Expected ${total} arguments, but found ${call.arguments.length}` };
  const index = parameters.findIndex(({ key }, place) => key !== argumentAt(call, LEADING + place)!.type.key);
  if (index >= 0)
    return {
      at: typeSpan(argumentAt(call, LEADING + index)!),
      message: `Expected ${quoted(parameters[index].text)} for the function that is called`,
    };
  const inline = [-2, -1].find((place) => constantAt(call, place) || argumentAt(call, place)!.kind === 'local');
  if (!inline) return false;
  return { at: argumentAt(call, inline)!, message: 'Expected 0: these values now go in operand bundles' };
};

const tokenUses: Check = (_, { uses }) => {
  const at = uses.find(
    ({ user, isInMetadata }) =>
      user?.call &&
      !isInMetadata &&
      !isCallOf(user, 'llvm.experimental.gc.result') &&
      !isCallOf(user, 'llvm.experimental.gc.relocate'),
  );
  return at && { at, message: "Only 'gc.result' and 'gc.relocate' can use the token of a statepoint" };
};

function statepointOf(call: Call): Instruction | undefined {
  const source = call.arguments[0] && instructionOf(call.arguments[0].value);
  return isCallOf(source, STATEPOINT) ? source : undefined;
}

const tied: Check = (call) => {
  const at = argumentAt(call, 0);
  if (!at || !isKnown(at) || statepointOf(call) || instructionOf(at)?.opcode === 'landingpad') return false;
  return (at.kind === 'local' || at.kind === 'none') && { at, message: 'Expected the token of a statepoint' };
};

const resultType: Check = (call) => {
  const statepoint = statepointOf(call)?.call;
  const returns = statepoint && targetTypeOf(statepoint)?.returns;
  if (!returns || returns.key === call.type.returns.key) return false;
  return { at: call.callee, message: `The statepoint's function returns ${quoted(returns.text)}` };
};

const isSamePointer = (a: Type, b: Type): boolean =>
  scalarOf(a).key === scalarOf(b).key && ((a.kind === 'vector' && b.kind === 'vector') || haveSameLanes(a, b));

const relocation: Check = (call) => {
  const { returns } = call.type;
  if (!POINTERS.has(returns)) return { at: call.callee, message: `A relocation gives ${POINTERS.name}` };
  const live = statepointOf(call)?.call?.bundles.find(({ tag }) => tag === 'gc-live')?.operands;
  if (!live) return false;
  const stray = [1, 2].find((index) => (constantAt(call, index) ?? -1n) >= live.length);
  if (stray)
    return { at: argumentAt(call, stray)!, message: `The statepoint has ${plural(live.length, 'live value')}` };
  const derived = live[Number(constantAt(call, 2))]?.type;
  if (!derived || isSamePointer(derived, returns)) return false;
  return { at: call.callee, message: `This relocates ${quoted(derived.text)}, but gives ${quoted(returns.text)}` };
};

export const COLLECTOR_CHECKS: Checks = [
  ...forEach('llvm.', 'gcread gcwrite', collected),
  ['llvm.gcroot', allOf(collected, alloca(0), rootData)],
  [
    STATEPOINT,
    allOf(
      collected,
      constant(1, (bytes) => bytes >= 0n, 'cannot be negative'),
      within(4, 0n, 3n),
      tokenUses,
      statepointArguments,
    ),
  ],
  ['llvm.experimental.gc.result', allOf(collected, tied, resultType)],
  ['llvm.experimental.gc.relocate', allOf(tied, relocation)],
];
