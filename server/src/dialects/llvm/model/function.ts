import { Dominators } from '../../../analysis/dominators';
import { FlowGraph } from '../../../analysis/flow-graph';
import { groupBy } from '../../../collections/groups';
import { memoised } from '../../../collections/memoised';
import type { SyntaxNode } from '../../../syntax/node';
import type { Span } from '../../../text/span';
import type { Scope } from '../module/scope';
import type { LlvmChunk } from '../syntax/language';
import type { FunctionHeader, ParameterDeclaration } from './entities';
import type { FunctionType, Type } from './types';
import type { Attachment, Attribute, LocalUse, Metadata, Operation, Value } from './values';

interface Definition {
  /** `%x`, or `%3` whether the number is written or implied. Empty for an instruction without a result. */
  readonly name: string;
  /** Where the name or the label is written, if it is. */
  readonly nameAt: Span | undefined;
  readonly type: Type;
  uses: LocalUse[];
}

export interface Parameter extends Definition {
  readonly kind: 'parameter';
  readonly index: number;
  readonly declaration: ParameterDeclaration;
}

export interface Block extends Definition {
  readonly kind: 'block';
  readonly index: number;
  instructions: Instruction[];
}

/** The span covers the statement, from its name to its last attachment. */
export interface Instruction extends Definition, Operation, Span {
  readonly kind: 'instruction';
  readonly block: Block;
  /** Among all the function's instructions. */
  readonly index: number;
  /** Of `call`, `invoke` and `callbr`. */
  readonly call: Call | undefined;
  readonly attachments: readonly Attachment[];
  readonly isTerminator: boolean;
}

/**
 * The opcode of a statement with a syntax error. It keeps its name and its place, its type is unknown, and its
 * operands are the local names in it. Its `syntax` has no children.
 */
export const BROKEN = 'broken';

export type Local = Parameter | Block | Instruction;

export interface Argument {
  readonly value: Value;
  readonly attributes: readonly Attribute[];
}

export interface Call {
  readonly callee: Value;
  /** As written, or else made from the result and the arguments. */
  readonly type: FunctionType;
  readonly arguments: readonly Argument[];
  /** The calling convention is among them. */
  readonly returnAttributes: readonly Attribute[];
  readonly attributes: readonly Attribute[];
  readonly bundles: readonly { readonly tag: string; readonly operands: readonly Value[] }[];
  /** The `CallSite`. */
  readonly syntax: SyntaxNode;
}

/** `#dbg_value(…)` and its kin. */
export interface DebugRecord {
  /** References and expressions are left unread: they hold no value, and records are half of a function. */
  readonly operands: readonly (Metadata | undefined)[];
  /** The index of the instruction that follows it. */
  readonly before: number;
  readonly syntax: SyntaxNode;
}

export type Body = Pick<
  LlvmFunction,
  'parameters' | 'blocks' | 'instructions' | 'records' | 'definitions' | 'locals' | 'uses'
>;

/** A function's body with its names resolved. It may be wrong in any way: only the verifier says whether it is valid. */
export class LlvmFunction {
  readonly parameters: readonly Parameter[];
  readonly blocks: readonly Block[];
  readonly instructions: readonly Instruction[];
  readonly records: readonly DebugRecord[];
  /** Everything with a name or a number, in the order of the text. */
  readonly definitions: readonly Local[];
  /** The first definition of each name; a written number wins over an implied one. */
  readonly locals: ReadonlyMap<string, Local>;
  /** Every use of a local name, in the order of the text. */
  readonly uses: readonly LocalUse[];
  private graph?: FlowGraph;
  private tree?: Dominators;

  constructor(
    readonly chunk: LlvmChunk,
    readonly scope: Scope,
    /** Absent when the `define` line is broken or missing. Then the parameters are only names. */
    readonly header: FunctionHeader | undefined,
    body: Body,
  ) {
    this.parameters = body.parameters;
    this.blocks = body.blocks;
    this.instructions = body.instructions;
    this.records = body.records;
    this.definitions = body.definitions;
    this.locals = body.locals;
    this.uses = body.uses;
  }

  /** False when the `define` line is broken or the closing brace is missing, so that names may be defined elsewhere. */
  get isWhole(): boolean {
    return this.header !== undefined && this.chunk.statements.at(-1)?.rule === 'FunctionEnd';
  }

  /** Over block indices. A block has one successor for each label in its terminator, repeats included. */
  get flow(): FlowGraph {
    return (this.graph ??= new FlowGraph(this.blocks.map((block) => successorsOf(block).map(({ index }) => index))));
  }

  get dominators(): Dominators {
    return (this.tree ??= new Dominators(this.flow));
  }

  instructionsOf(opcode: string): Instruction[] {
    return this.instructions.filter((instruction) => instruction.opcode === opcode);
  }

  /** As the document spells it. */
  textOf(span: Span): string {
    return this.chunk.text.slice(span.start, span.end);
  }
}

export function terminatorOf(block: Block): Instruction | undefined {
  const last = block.instructions.at(-1);
  return last?.isTerminator ? last : undefined;
}

export function successorsOf(block: Block): Block[] {
  const successors: Block[] = [];
  for (const operand of terminatorOf(block)?.operands ?? [])
    if (operand.kind === 'local' && operand.definition?.kind === 'block') successors.push(operand.definition);
  return successors;
}

/** The instruction that a value names, if it names one. */
export const instructionOf = (value: Value): Instruction | undefined =>
  value.kind === 'local' && value.definition?.kind === 'instruction' ? value.definition : undefined;

/** The name, with `@`, of the function that an instruction calls directly. */
export const calleeOf = ({ call }: Instruction): string | undefined =>
  call?.callee.kind === 'global' ? call.callee.name : undefined;

/** A function's direct calls. */
export const callsByCallee = memoised(({ instructions }: LlvmFunction): ReadonlyMap<string, readonly Instruction[]> =>
  groupBy(instructions.filter(calleeOf), (call) => calleeOf(call)!),
);

export function* incomingOf(phi: Instruction): Iterable<{ readonly value: Value; readonly from: LocalUse }> {
  for (let at = 0; at + 1 < phi.operands.length; at += 2)
    yield { value: phi.operands[at], from: phi.operands[at + 1] as LocalUse };
}

export const argumentsOf = ({ call }: Instruction): Value[] => call?.arguments.map(({ value }) => value) ?? [];
