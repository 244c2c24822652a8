// Facts that cross calls. They come from each function as it is by itself, so they reach one call deep, have no cycles
// and are the same whichever function is asked about first.
import { possibleRangeOf } from '../../../analysis/function-ranges';
import { POISON, WELL_DEFINED, type Taint } from '../../../analysis/node';
import { memoised } from '../../../collections/memoised';
import { equal, includes, isFull, union, type Range } from '../../../range/range';
import { BROKEN, callsByCallee, type Argument, type Instruction, type LlvmFunction } from '../model/function';
import { sameType } from '../model/types';
import type { Value } from '../model/values';
import { isKernel } from '../semantics/kernels';
import { declarationOfCallee, guaranteeOfArgument } from './annotations';
import {
  NO_OUTSIDE_FACTS,
  describeFunction,
  type Description,
  type Fact,
  type OutsideFacts,
} from './describe-function';
import { rangedBitsOf } from './lanes';
import { isDefinitive, isLocal } from './linkage';

/** All that some uses can see. It has no range until one of them has a value. */
interface Seen {
  readonly range: Range | undefined;
  readonly taint: Taint;
}
const NOTHING: Seen = { range: undefined, taint: WELL_DEFINED };

const joined = (a: Seen, b: Seen): Seen => ({ range: union(a.range, b.range), taint: a.taint | b.taint });

/** Only a bound is worth analysing a function again for. */
const factOf = ({ range, taint }: Seen): Fact | undefined => (range && !isFull(range) ? { range, taint } : undefined);

/** A function without facts from outside: what it gives to others, each part worked out when first asked for. */
class Isolated {
  private knownDescription: Description | undefined;
  private knownResult: { readonly fact: Fact | undefined } | undefined;
  private knownCallees: string[] | undefined;
  private readonly knownArguments = new Map<string, Seen[] | undefined>();

  constructor(private readonly fn: LlvmFunction) {}

  get description(): Description {
    return (this.knownDescription ??= describeFunction(this.fn, NO_OUTSIDE_FACTS));
  }

  /** The functions whose integer results it uses, and whose bodies are in the module. */
  get callees(): readonly string[] {
    const usesResult = (call: Instruction): boolean =>
      !!rangedBitsOf(call.type) && !!declarationOfCallee(call, this.fn.scope)?.hasBody;
    return (this.knownCallees ??= [...callsByCallee(this.fn)]
      .filter(([, calls]) => calls.some(usesResult))
      .map(([name]) => name));
  }

  get result(): Fact | undefined {
    return (this.knownResult ??= { fact: this.findResult() }).fact;
  }

  /** What it passes to a function, if it does nothing with that function but call it. */
  argumentsTo(name: string): readonly Seen[] | undefined {
    if (!this.knownArguments.has(name)) this.knownArguments.set(name, this.findArguments(name));
    return this.knownArguments.get(name);
  }

  private findResult(): Fact | undefined {
    const { header, isWhole, instructions, scope } = this.fn;
    if (!header || !isWhole || !isDefinitive(header, scope)) return undefined;
    let seen = NOTHING;
    for (const instruction of instructions) {
      if (instruction.opcode === BROKEN) return undefined;
      if (instruction.opcode !== 'ret') continue;
      const value = instruction.operands.at(0);
      if (!value || !sameType(value.type, header.valueType.returns)) return undefined;
      seen = joined(seen, this.seenAt(value, instruction));
    }
    return factOf(seen);
  }

  private findArguments(name: string): Seen[] | undefined {
    const { header, scope } = this.fn;
    const calls = callsByCallee(this.fn).get(name) ?? [];
    if (scope.unit.outline.mentions.get(name) !== calls.length + (header?.name === name ? 1 : 0)) return undefined;
    const seen: Seen[] = [];
    for (const instruction of calls) {
      const parameters = declarationOfCallee(instruction, scope)?.valueType.parameters;
      if (!parameters) return undefined;
      for (const [index, type] of parameters.entries()) {
        const argument = instruction.call?.arguments.at(index);
        if (!argument || !sameType(argument.value.type, type)) return undefined;
        seen[index] = rangedBitsOf(type) ? joined(seen[index] ?? NOTHING, this.passed(argument, instruction)) : NOTHING;
      }
    }
    return seen;
  }

  /** An argument that breaks its own `range` arrives as poison. */
  private passed(argument: Argument, call: Instruction): Seen {
    const { range, taint } = this.seenAt(argument.value, call);
    const guarantee = guaranteeOfArgument(argument);
    const mayBreak = guarantee?.taint && range && (guarantee.hasHoles || !includes(guarantee.range, range));
    return { range, taint: mayBreak ? taint | POISON : taint };
  }

  private seenAt(value: Value, user: Instruction): Seen {
    const lanes = this.description.lanesAt(value, user);
    return lanes.map((lane) => ({ range: possibleRangeOf(lane), taint: lane.taint })).reduce(joined);
  }
}

const isolated = memoised((fn: LlvmFunction) => new Isolated(fn));

/** Reads other functions' bodies, so it holds only for the module's current revision. */
export function outsideFactsOf(fn: LlvmFunction): OutsideFacts {
  if (fn.scope.isPartial) return NO_OUTSIDE_FACTS;
  const facts = new Map<number | string, Fact>();
  for (const name of isolated(fn).callees) {
    const callee = fn.scope.module.functionNamed(name);
    const fact = callee && isolated(callee).result;
    if (fact) facts.set(name, fact);
  }
  passedTo(fn)?.forEach((seen, index) => {
    const fact = factOf(seen);
    if (fact) facts.set(index, fact);
  });
  return { values: facts, isOnlyLaunched: isOnlyLaunched(fn) };
}

/** Metadata and `llvm.used` name kernels too, but only code can call one. */
function isOnlyLaunched({ header, scope }: LlvmFunction): boolean {
  if (!header || !isKernel(header, scope)) return false;
  return [...scope.module.symbols.unitsMentioning(header.name)].every(
    (unit) => unit === scope.unit || !unit.chunk.info.isFunction,
  );
}

/** What each parameter receives, if every caller is in sight. */
function passedTo(fn: LlvmFunction): Seen[] | undefined {
  const { header, parameters } = fn;
  const { module } = fn.scope;
  if (!header || !isLocal(header) || !parameters.some(({ type }) => rangedBitsOf(type))) return undefined;
  if (module.functionNamed(header.name) !== fn || isKernel(header, fn.scope)) return undefined;
  const passed = parameters.map(() => NOTHING);
  for (const { function: caller } of module.symbols.unitsMentioning(header.name)) {
    const seen = caller && isolated(caller).argumentsTo(header.name);
    if (!seen) return undefined;
    seen.forEach((argument, index) => (passed[index] = joined(passed[index], argument)));
  }
  return passed;
}

export function sameFacts(a: OutsideFacts, b: OutsideFacts): boolean {
  if (a.values.size !== b.values.size || a.isOnlyLaunched !== b.isOnlyLaunched) return false;
  for (const [key, { range, taint }] of a.values)
    if (taint !== b.values.get(key)?.taint || !equal(range, b.values.get(key)?.range)) return false;
  return true;
}

export const describedWith = (fn: LlvmFunction, facts: OutsideFacts): Description =>
  sameFacts(facts, NO_OUTSIDE_FACTS) ? isolated(fn).description : describeFunction(fn, facts);
