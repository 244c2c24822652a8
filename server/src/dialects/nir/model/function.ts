// One `impl`, with its names resolved. Spans count from the start of its chunk.
import type { Dominators } from '../../../analysis/dominators';
import type { FlowGraph } from '../../../analysis/flow-graph';
import type { Word } from '../../../syntax/word';
import type { Problem } from '../../../text/problem';
import type { Span } from '../../../text/span';

export interface Shape {
  readonly bits: number;
  readonly components: number;
}

export interface Value {
  /** `%5` or `ssa_5`. */
  readonly name: Word;
  /** From debug information, with its dot; or ''. */
  readonly debugName: string;
  /** Absent when the definition has an error, or is too old to give a width. */
  readonly shape: Shape | undefined;
  readonly divergence: Word | undefined;
  readonly instruction: Instruction;
  readonly uses: Use[];
  /** The components of a `load_const`. */
  constant?: readonly bigint[];
}

export interface Use extends Span {
  readonly name: Word;
  readonly inlineConstant: Word | undefined;
  /** With its dot. */
  readonly swizzle: Word | undefined;
  readonly user: Instruction;
  /** Absent when the name is not defined. */
  value?: Value;
}

export type InstructionKind =
  | 'alu'
  | 'constant'
  | 'intrinsic'
  | 'deref'
  | 'phi'
  | 'texture'
  | 'undefined'
  | 'call'
  | 'jump'
  | 'if'
  | 'other'
  | 'broken';

export interface Instruction extends Span {
  readonly kind: InstructionKind;
  /** An intrinsic's has no `@`. */
  readonly opcode: Word;
  readonly block: Block;
  /** Absent for a register too. */
  result?: Value;
  writesRegister: boolean;
  /** A register, or a value under a modifier such as `abs`, leaves a gap. */
  operands: readonly (Use | undefined)[];
  /** `!`, `.nuw`, `.sat`. */
  flags: readonly Word[];
  /** Where each operand of a phi comes from, or where a `goto` leads. */
  labels: readonly BlockUse[];
  /** The variable of a `deref_var`, or the function of a call. */
  target?: Word;
  /** The indices of an intrinsic, or the mode and type of a deref. */
  detail?: Word;
}

export interface BlockUse extends Word {
  block?: Block;
}

export interface Edge {
  readonly to: Block;
  /** The value of the condition, if the jump has one. */
  readonly when?: boolean;
}

export interface Block extends Span {
  readonly index: number;
  /** Absent where a person left the label out. */
  readonly name: Word | undefined;
  readonly instructions: Instruction[];
  readonly exits: Edge[];
  end: number;
}

/** A loop, or an arm of an `if`, from the line that opens it to the brace that closes it. */
export interface Region extends Span {
  readonly kind: 'if' | 'else' | 'loop' | 'continue';
}

export interface Variable extends Span {
  readonly name: Word;
  /** Its mode, qualifiers and type. */
  readonly detail: string;
}

export interface NirFunction extends Span {
  readonly text: string;
  readonly name: Word;
  /** Whether it is in the format before Mesa 23.2. */
  readonly isLegacy: boolean;
  /** Whether it is from before values had widths, when operations took other operands too. */
  readonly predatesWidths: boolean;
  readonly variables: readonly Variable[];
  readonly blocks: readonly Block[];
  readonly regions: readonly Region[];
  /** These three are in the order of the text. */
  readonly instructions: readonly Instruction[];
  readonly values: readonly Value[];
  readonly uses: readonly Use[];
  /** Absent when an error, or a line that may be a jump, leaves the control flow in doubt. */
  readonly flow: { readonly graph: FlowGraph; readonly dominators: Dominators } | undefined;
  /** What was found while reading, syntax errors included. */
  readonly problems: readonly Problem[];
}

export const shapeText = ({ bits, components }: Shape): string =>
  components > 1 ? `${bits}x${components}` : `${bits}`;

/** The value of an intrinsic's index, such as `cluster_size`. */
export function indexOf({ detail }: Instruction, key: string): string | undefined {
  const index = detail?.text.split(/[\s(),]+/).find((each) => each.startsWith(`${key}=`));
  return index?.slice(key.length + 1);
}
