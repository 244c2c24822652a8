import { Dominators } from '../../../analysis/dominators';
import { FlowGraph } from '../../../analysis/flow-graph';
import { groupBy } from '../../../collections/groups';
import { remembered } from '../../../collections/memoised';
import type { Span } from '../../../text/span';
import type { LlvmChunk } from '../syntax/language';
import type { Block, DebugRecord, Instruction, Local, LocalUse, Parameter, Value } from './code';
import type { FunctionHeader } from './entities';

export type BodyParts = Pick<
  Body,
  | 'parameters'
  | 'blocks'
  | 'instructions'
  | 'intrinsicCalls'
  | 'records'
  | 'definitions'
  | 'uses'
  | 'undefinedUses'
  | 'hasOrderlyNames'
>;

/** A function with its names resolved. It may be wrong in any way: only the verifier says whether it is valid. */
export class Body {
  readonly parameters: readonly Parameter[];
  readonly blocks: readonly Block[];
  readonly instructions: readonly Instruction[];
  /** The direct calls of anything named `llvm.*`. */
  readonly intrinsicCalls: readonly Instruction[];
  readonly records: readonly DebugRecord[];
  /** Everything with a name or a number, in the order of the text. */
  readonly definitions: readonly Local[];
  /** Every use of a local name, in the order of the text. */
  readonly uses: readonly LocalUse[];
  /** Those without a definition. */
  readonly undefinedUses: readonly LocalUse[];
  /** No name is defined twice or is empty, the numbers have no gap, and no statement is broken. */
  readonly hasOrderlyNames: boolean;
  /** See `functionFact`. */
  facts: Map<unknown, unknown> | undefined = undefined;
  private byName: Map<string, Local> | undefined = undefined;
  private graph: FlowGraph | undefined = undefined;
  private tree: Dominators | undefined = undefined;

  constructor(
    readonly chunk: LlvmChunk,
    /** Absent when the `define` line is broken or missing. Then the parameters are only names. */
    readonly header: FunctionHeader | undefined,
    parts: BodyParts,
  ) {
    this.parameters = parts.parameters;
    this.blocks = parts.blocks;
    this.instructions = parts.instructions;
    this.intrinsicCalls = parts.intrinsicCalls;
    this.records = parts.records;
    this.definitions = parts.definitions;
    this.uses = parts.uses;
    this.undefinedUses = parts.undefinedUses;
    this.hasOrderlyNames = parts.hasOrderlyNames;
  }

  /** The definition that the uses of each name mean. */
  get locals(): ReadonlyMap<string, Local> {
    if (this.byName) return this.byName;
    const byName = new Map<string, Local>();
    for (const local of this.definitions)
      if (takesPrecedence(local, byName.get(local.name))) byName.set(local.name, local);
    return (this.byName = byName);
  }

  /** False when the `define` line is broken or the closing brace is missing, so that names may be defined elsewhere. */
  get isWhole(): boolean {
    return this.header !== undefined && this.chunk.ruleOfCut(-1) === 'FunctionEnd';
  }

  /** Over block indices. A block has one successor for each label in its terminator, repeats included. */
  get flow(): FlowGraph {
    return (this.graph ??= new FlowGraph(this.blocks.map((block) => successorsOf(block).map(({ index }) => index))));
  }

  get dominators(): Dominators {
    return (this.tree ??= new Dominators(this.flow));
  }

  /** As the document spells it. */
  textOf(span: Span): string {
    return this.chunk.text.slice(span.start, span.end);
  }
}

/**
 * Works something out once for each function. A weak map would do the same, but what it holds survives a young
 * collection, and with it a whole model that is no longer needed.
 */
export function functionFact<Fn extends Body, T>(compute: (fn: Fn) => T): (fn: Fn) => T {
  return (fn) => remembered((fn.facts ??= new Map()), compute, compute, fn);
}

/** The first definition of a name counts, but a written number wins over an implied one. */
export const takesPrecedence = (local: Local, earlier: Local | undefined): boolean =>
  !earlier || (!earlier.nameAt && !!local.nameAt);

export function terminatorOf(block: Block): Instruction | undefined {
  const last = block.instructions.at(-1);
  return last?.isTerminator ? last : undefined;
}

export function successorsOf(block: Block): Block[] {
  const successors: Block[] = [];
  for (const { definition, position } of terminatorOf(block)?.localUses ?? [])
    if (position >= 0 && definition?.kind === 'block') successors.push(definition);
  return successors;
}

/** The instruction that a value names, if it names one. */
export const instructionOf = (value: Value): Instruction | undefined =>
  value.kind === 'local' && value.definition?.kind === 'instruction' ? value.definition : undefined;

/** A function's direct calls. */
export const callsByCallee = functionFact(({ instructions }: Body): ReadonlyMap<string, readonly Instruction[]> =>
  groupBy(
    instructions.filter(({ callee }) => callee),
    ({ callee }) => callee!,
  ),
);

export function* incomingOf(phi: Instruction): Iterable<{ readonly value: Value; readonly from: LocalUse }> {
  for (let at = 0; at + 1 < phi.operands.length; at += 2)
    yield { value: phi.operands[at], from: phi.operands[at + 1] as LocalUse };
}

export const argumentsOf = ({ call }: Instruction): Value[] => call?.arguments.map(({ value }) => value) ?? [];
