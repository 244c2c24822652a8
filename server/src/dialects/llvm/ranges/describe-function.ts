import type { Point } from '../../../analysis/scopes';
import { FunctionView, type Source } from '../../../analysis/view';
import type { Span } from '../../../text/span';
import {
  BROKEN,
  calleeOf,
  incomingOf,
  terminatorOf,
  type Argument,
  type Block,
  type Instruction,
  type LlvmFunction,
  type Parameter,
} from '../model/function';
import { integerType, sameType, type Type } from '../model/types';
import type { Value } from '../model/values';
import {
  declarationOfCallee,
  guaranteeOfArgument,
  guaranteeOfParameter,
  guaranteeOfResult,
  type Guarantee,
} from './annotations';
import { lowerCheckedArithmetic } from './checked-arithmetic';
import { lowerInstruction } from './instructions';
import { laneCountOf, rangedBitsOf, type Lanes, type Scalar } from './lanes';
import { Lowering } from './lowering';

export interface Description {
  readonly lowering: Lowering;
  /** The lanes of an operand as `user` sees them. */
  lanesAt(operand: Value, user: Instruction): Lanes;
}

export type Fact = Pick<Source<Span>, 'range' | 'taint'>;

/** What only the bodies of other functions can tell. */
export interface OutsideFacts {
  /** About parameters by their index, and about results by the callee's name. */
  readonly values: ReadonlyMap<number | string, Fact>;
  /** It is a kernel that no function calls. */
  readonly isOnlyLaunched: boolean;
}

export const NO_OUTSIDE_FACTS: OutsideFacts = { values: new Map(), isOnlyLaunched: false };

/** Describes a function to the range solver. */
export function describeFunction(fn: LlvmFunction, outside: OutsideFacts): Description {
  const view = new FunctionView<Span>(fn.flow, fn.dominators);
  const lowering = new Lowering(fn, view, outside.isOnlyLaunched);
  const trustsFlow = hasWholeFlow(fn);
  const points = new Array<Point>(fn.instructions.length);
  const phis = new Map<Instruction, Lanes>();

  for (const parameter of fn.parameters) defineParameter(parameter, lowering, outside);
  for (const block of view.blocks()) {
    for (const instruction of fn.blocks[block].instructions) {
      const { opcode, type } = instruction;
      points[instruction.index] = view.here();
      if (opcode === 'phi' && trustsFlow && !instruction.flags.length && lowering.tracks(type)) {
        const length = rangedBitsOf(type) ? (laneCountOf(type) ?? 1) : 1;
        const lanes = Array.from({ length }, () => view.phi(rangedBitsOf(type) ?? 1, instruction));
        phis.set(instruction, lanes);
        lowering.defined.set(instruction, lanes);
      } else if (instruction.name) defineResult(instruction, lowering, outside);
      if (trustsFlow) addConditions(instruction, lowering);
    }
  }
  for (const [phi, lanes] of phis) connect(phi, lanes, lowering);
  const ranges = view.finish();
  return {
    lowering,
    lanesAt(operand, user) {
      const from = user.opcode === 'phi' ? blockOf(user.operands[user.operands.indexOf(operand) + 1]) : undefined;
      const versionOf = (lane: Scalar): Scalar =>
        from ? ranges.onEdge(lane, from.index, user.block.index) : ranges.at(lane, points[user.index]);
      return lowering.lanesOf(operand).map(versionOf);
    },
  };
}

/** While a jump is being typed the flow graph lacks edges, and what seems to dominate may not. */
function hasWholeFlow(fn: LlvmFunction): boolean {
  const isWhole = (block: Block): boolean => {
    const terminator = terminatorOf(block);
    const isMissing = (operand: Value): boolean => operand.type.kind === 'label' && !blockOf(operand);
    return !!terminator && terminator.opcode !== BROKEN && !terminator.operands.some(isMissing);
  };
  return fn.isWhole && fn.blocks.every(isWhole);
}

const blockOf = (value: Value | undefined): Block | undefined =>
  value?.kind === 'local' && value.definition?.kind === 'block' ? value.definition : undefined;

function defineParameter(parameter: Parameter, lowering: Lowering, outside: OutsideFacts): void {
  const { type, index, declaration: origin } = parameter;
  if (!lowering.tracks(type)) return;
  const fact = outside.values.get(index);
  const passed = fact && [lowering.view.source({ ...fact, description: 'what the callers pass', origin })];
  const lanes = promising(passed, guaranteeOfParameter(parameter), lowering);
  lowering.defined.set(parameter, lanes ?? lowering.unknown(type));
}

function defineResult(instruction: Instruction, lowering: Lowering, outside: OutsideFacts): void {
  const { type, call } = instruction;
  const members =
    call && (type.kind === 'struct' || type.kind === 'named')
      ? lowerCheckedArithmetic(instruction, lowering)
      : undefined;
  // An argument that breaks its own `range` is poison by the time that an intrinsic sees it.
  const spoilt = (lanes: Lanes): Lanes => (call?.arguments.some(mayBeSpoilt) ? lowering.orPoison(lanes) : lanes);
  if (members) lowering.members.set(instruction, members.map(spoilt));
  if (!lowering.tracks(type)) return;
  const lowered = lowerInstruction(instruction, lowering);
  const computed = lowered ? spoilt(lowered) : returned(instruction, lowering, outside);
  const lanes = promising(computed, guaranteeOfResult(instruction, lowering.fn.scope), lowering);
  lowering.defined.set(instruction, lanes ?? lowering.unknown(type));
}

const mayBeSpoilt = (argument: Argument): boolean => !!guaranteeOfArgument(argument)?.taint;

function returned(instruction: Instruction, { view, fn }: Lowering, outside: OutsideFacts): Lanes | undefined {
  const fact = outside.values.size ? outside.values.get(calleeOf(instruction) ?? '') : undefined;
  const callee = fact && declarationOfCallee(instruction, fn.scope);
  return callee && [view.source({ ...fact, description: `what ${callee.name} returns`, origin: instruction })];
}

function promising(lanes: Lanes | undefined, guarantee: Guarantee | undefined, lowering: Lowering): Lanes | undefined {
  if (!guarantee) return lanes;
  const { view } = lowering;
  if (!lanes) return [view.source(guarantee)];
  return (guarantee.hasHoles ? lowering.orPoison(lanes) : lanes).map((lane) => view.declared(lane, guarantee));
}

const isCondition = (type: Type): boolean => sameType(type, integerType(1));

function addConditions(instruction: Instruction, lowering: Lowering): void {
  const { view } = lowering;
  const { opcode, operands } = instruction;
  if (opcode === 'call' && calleeOf(instruction) === '@llvm.assume') {
    const condition = instruction.call?.arguments.at(0)?.value;
    if (condition && isCondition(condition.type))
      view.assume(lowering.lanesOf(condition)[0], 'llvm.assume', instruction);
  } else if (opcode === 'br' && operands.length === 3 && isCondition(operands[0].type)) {
    const [ifTrue, ifFalse] = [blockOf(operands[1]), blockOf(operands[2])];
    if (ifTrue && ifFalse) view.branch(lowering.lanesOf(operands[0])[0], ifTrue.index, ifFalse.index, instruction);
  } else if (opcode === 'switch' && operands[0].type.kind === 'integer' && rangedBitsOf(operands[0].type)) {
    const cases: { value: bigint; target: number }[] = [];
    for (let at = 2; at + 1 < operands.length; at += 2) {
      const [label, target] = [operands[at], blockOf(operands[at + 1])];
      if (label.kind !== 'integer' || !target) return;
      cases.push({ value: label.value, target: target.index });
    }
    const otherwise = blockOf(operands[1]);
    if (otherwise) view.switch(lowering.lanesOf(operands[0])[0], cases, otherwise.index, instruction);
  }
}

function connect(phi: Instruction, lanes: Lanes, lowering: Lowering): void {
  const { view } = lowering;
  const missing = new Set(view.graph.predecessors[phi.block.index]);
  const add = (from: number, incoming: Lanes): void => {
    if (missing.delete(from)) lanes.forEach((lane, at) => view.incoming(lane, from, incoming[at] ?? incoming[0]));
  };
  for (const { value, from } of incomingOf(phi)) add(blockOf(from)?.index ?? -1, lowering.lanesOf(value));
  for (const from of missing) add(from, lowering.unknown(phi.type));
}
