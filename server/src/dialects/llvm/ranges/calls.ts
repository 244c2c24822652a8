// Facts that cross calls. They come from each function as it is by itself, so they reach one call deep, have no cycles
// and are the same whichever function is asked about first.
import { possibleRangeOf } from '../../../analysis/function-ranges';
import { POISON, WELL_DEFINED, type Taint } from '../../../analysis/node';
import { includes, isFull, union, type Range } from '../../../range/range';
import type { Argument, Instruction, Value } from '../model/code';
import type { FunctionHeader } from '../model/entities';
import { callsByCallee } from '../model/function';
import { sameType } from '../model/types';
import { unitFact } from '../module/facts';
import type { LlvmFunction, LlvmUnit, Scope } from '../module/module';
import { withMeaning } from '../semantics/interpret';
import { isKernel } from '../semantics/kernels';
import { isDefinitive, isLocal } from '../semantics/linkage';
import { kindOf } from '../syntax/grammar';
import { declarationOfCallee, guaranteeOfArgument } from './annotations';
import { rangesWith } from './function-ranges';
import { rangedBitsOf } from './lanes';
import { NO_OUTSIDE_FACTS, sameFacts, type Fact, type OutsideFacts } from './outside-facts';

/** All that some uses can see. It has no range until one of them has a value. */
interface Seen {
  readonly range: Range | undefined;
  readonly taint: Taint;
}
const NOTHING: Seen = { range: undefined, taint: WELL_DEFINED };

const joined = (a: Seen, b: Seen): Seen => ({ range: union(a.range, b.range), taint: a.taint | b.taint });

/** Only a bound is worth analysing a function again for. */
const factOf = ({ range, taint }: Seen): Fact | undefined => (range && !isFull(range) ? { range, taint } : undefined);

function seenAt(fn: LlvmFunction, value: Value, user: Instruction): Seen {
  const lanes = rangesWith(fn, NO_OUTSIDE_FACTS).lanesAt(value, user)!;
  return lanes.map((lane) => ({ range: possibleRangeOf(lane), taint: lane.taint })).reduce(joined);
}

/** What a function returns, whatever it is passed. */
const resultOf = unitFact((unit): Fact | undefined => {
  const { header, scope } = unit;
  if (!header || !rangedBitsOf(header.valueType.returns) || !isDefinitive(header, scope)) return undefined;
  const fn = unit.borrowFunction()!;
  if (!fn.isWhole || fn.instructions.some(({ isBroken }) => isBroken)) return undefined;
  let seen = NOTHING;
  for (const [instruction, { value }] of withMeaning(fn.instructions, 'return')) {
    if (!value || !sameType(value.type, header.valueType.returns)) return undefined;
    seen = joined(seen, seenAt(fn, value, instruction));
  }
  return factOf(seen);
});

/** Whether every caller of a function is in sight, and passes it something that has a range. */
const takesFacts = (header: FunctionHeader, scope: Scope): boolean =>
  isLocal(header) && header.valueType.parameters.some(rangedBitsOf) && !isKernel(header, scope);

/** What a function passes to each callee that takes facts, if it does nothing with that callee but call it. */
const argumentsPassedBy = unitFact((unit): ReadonlyMap<string, readonly Seen[] | undefined> => {
  const fn = unit.borrowFunction()!;
  const passed = new Map<string, readonly Seen[] | undefined>();
  for (const [name, mentions] of unit.outline.mentions) {
    const callee = fn.scope.global(name);
    if (callee?.kind !== 'function' || !takesFacts(callee, fn.scope)) continue;
    const calls = callsByCallee(fn).get(name) ?? [];
    if (mentions === calls.length + (fn.header?.name === name ? 1 : 0)) passed.set(name, argumentsIn(calls, fn));
  }
  return passed;
});

function argumentsIn(calls: readonly Instruction[], fn: LlvmFunction): Seen[] | undefined {
  const seen: Seen[] = [];
  for (const instruction of calls) {
    const parameters = declarationOfCallee(instruction, fn.scope)?.valueType.parameters;
    if (!parameters) return undefined;
    for (const [index, type] of parameters.entries()) {
      const argument = instruction.call?.arguments.at(index);
      if (!argument || !sameType(argument.value.type, type)) return undefined;
      seen[index] = rangedBitsOf(type) ? joined(seen[index] ?? NOTHING, received(argument, instruction, fn)) : NOTHING;
    }
  }
  return seen;
}

/** An argument that breaks its own `range` arrives as poison. */
function received(argument: Argument, call: Instruction, fn: LlvmFunction): Seen {
  const { range, taint } = seenAt(fn, argument.value, call);
  const guarantee = guaranteeOfArgument(argument);
  const mayBreak = guarantee?.taint && range && (guarantee.hasHoles || !includes(guarantee.range, range));
  return { range, taint: mayBreak ? taint | POISON : taint };
}

/** The parts that a function plays in the exchange of facts. */
interface Roles {
  /** The functions that it names, and whose results may have a bound. */
  readonly callees: readonly string[];
  readonly takesArguments: boolean;
  readonly isKernel: boolean;
}

const rolesOf = unitFact(({ header, scope, outline }): Roles => {
  const givesInteger = (name: string): boolean => {
    const callee = scope.global(name);
    if (callee?.kind !== 'function' || !callee.hasBody || !rangedBitsOf(callee.valueType.returns)) return false;
    return (name !== header?.name || outline.mentions.get(name)! > 1) && isDefinitive(callee, scope);
  };
  return {
    callees: [...outline.mentions.keys()].filter(givesInteger),
    takesArguments: !!header && takesFacts(header, scope),
    isKernel: !!header && isKernel(header, scope),
  };
});

export const calleesWithResults = (unit: LlvmUnit): readonly string[] =>
  unit.scope.isPartial ? [] : rolesOf(unit).callees;

const latestFactsOf = unitFact(
  () => ({ revision: -1, facts: NO_OUTSIDE_FACTS }),
  (latest) => ({ ...latest }),
);

/** The same object for as long as the facts are the same. */
export function outsideFactsOf(unit: LlvmUnit): OutsideFacts {
  const latest = latestFactsOf(unit);
  const { revision } = unit.module;
  if (latest.revision === revision) return latest.facts;
  const facts = unit.scope.isPartial ? NO_OUTSIDE_FACTS : gatherFacts(unit);
  latest.revision = revision;
  return sameFacts(latest.facts, facts) ? latest.facts : (latest.facts = facts);
}

function gatherFacts(unit: LlvmUnit): OutsideFacts {
  const { callees, takesArguments, isKernel } = rolesOf(unit);
  if (!callees.length && !takesArguments && !isKernel) return NO_OUTSIDE_FACTS;
  const { symbols } = unit.module;
  const values = new Map<number | string, Fact>();
  const note = (key: number | string, fact: Fact | undefined): void => void (fact && values.set(key, fact));
  for (const name of callees) note(name, resultOf(symbols.siteOf(name)!.unit));
  if (takesArguments) passedTo(unit)?.forEach((seen, index) => note(index, factOf(seen)));
  // Metadata and `llvm.used` name kernels too, but only code and aliases lead to a call.
  const mayCall = ({ chunk }: LlvmUnit): boolean =>
    chunk !== unit.chunk && (chunk.info.isFunction || chunk.tokens.has(kindOf('alias')));
  return { values, isOnlyLaunched: isKernel && !symbols.unitsMentioning(unit.header!.name).some(mayCall) };
}

/** What each parameter receives, if every use of the function is a call. */
function passedTo(unit: LlvmUnit): Seen[] | undefined {
  const { name, parameters } = unit.header!;
  const { symbols } = unit.module;
  if (symbols.siteOf(name)?.unit !== unit) return undefined;
  const passed = parameters.map(() => NOTHING);
  for (const caller of symbols.unitsMentioning(name)) {
    const seen = caller.chunk.info.isFunction && argumentsPassedBy(caller).get(name);
    if (!seen) return undefined;
    seen.forEach((argument, index) => (passed[index] = joined(passed[index], argument)));
  }
  return passed;
}
