/**
 * Values, instructions and blocks, which all refer to each other. Every span counts from the start of its chunk, and
 * every name has its sigil.
 */

import type { SyntaxNode } from '../../../syntax/node';
import type { Span } from '../../../text/span';
import type { FunctionType, Type } from './types';

/** The span covers the value without its type. */
interface Written extends Span {
  /** The type that the text gives it here, which may not be the type of its definition. */
  readonly type: Type;
  /** Absent where the syntax implies the type. */
  readonly typeAt: SyntaxNode | undefined;
}

/** A use of a parameter, an instruction or a block. */
export interface LocalUse extends Written {
  readonly kind: 'local';
  readonly name: string;
  readonly definition: Local | undefined;
  /** Absent in a debug record or a use-list order. */
  readonly user: Instruction | undefined;
  /** Its index among the operands of its user, or -1 if it stands inside one. */
  readonly position: number;
  /** Wrapped in metadata, where a definition need not dominate it. */
  readonly isInMetadata: boolean;
}

export interface GlobalUse extends Written {
  readonly kind: 'global';
  readonly name: string;
}

export interface IntegerConstant extends Written {
  readonly kind: 'integer';
  /** As written, so it may be negative or too wide for its type. */
  readonly value: bigint;
  /** Written as `true` or `false`. */
  readonly isBoolean: boolean;
}

export interface KeywordConstant extends Written {
  readonly kind: 'null' | 'none' | 'undef' | 'poison' | 'zeroinitializer';
}

/** Those that few readers look into keep their syntax. */
export interface LiteralConstant extends Written {
  readonly kind: 'float' | 'string' | 'blockaddress' | 'wrapped' | 'asm';
  readonly syntax: SyntaxNode;
}

export interface AggregateConstant extends Written {
  readonly kind: 'array' | 'struct' | 'packed' | 'vector' | 'splat';
  readonly elements: readonly Value[];
}

export interface ConstantExpression extends Written {
  readonly kind: 'expression';
  readonly operation: Operation;
}

export interface MetadataValue extends Written {
  readonly kind: 'metadata';
  readonly metadata: Metadata;
}

export type Value =
  | LocalUse
  | GlobalUse
  | IntegerConstant
  | KeywordConstant
  | LiteralConstant
  | AggregateConstant
  | ConstantExpression
  | MetadataValue;

/** What an instruction and a constant expression have in common. */
export interface Operation {
  readonly opcode: string;
  readonly opcodeAt: Span;
  /** Open words such as `nuw` and `fast`, and keywords such as `tail`, `volatile`, `atomic`, `weak` and `cleanup`. */
  readonly flags: readonly SyntaxNode[];
  /** In the order of the text, blocks included. A phi's alternate between value and block; a call's start with its callee. */
  readonly operands: readonly Value[];
  /** A type that stands by itself: what is loaded, allocated, indexed into or cast to. */
  readonly typeOperand: Type | undefined;
  /** Of a comparison; also the operator of `atomicrmw`. */
  readonly predicate: string | undefined;
  /** Of `extractvalue` and `insertvalue`. */
  readonly indices: readonly bigint[];
  /** For the rest: `Alignment`, `Ordering`, `SyncScope`, `Clause`, `Unwind` and so on, as the grammar names them. */
  readonly syntax: SyntaxNode;
}

export type Metadata = Span &
  (
    | { readonly kind: 'reference'; readonly id: number }
    | { readonly kind: 'string'; readonly text: string }
    | { readonly kind: 'tuple'; readonly elements: readonly Metadata[] }
    | { readonly kind: 'specialized'; readonly name: string; readonly fields: readonly Field[] }
    | { readonly kind: 'value'; readonly value: Value }
    /** `null`, a number, an enumerator, or several joined by `|`. */
    | { readonly kind: 'words'; readonly words: readonly SyntaxNode[] }
  );

export interface Field {
  /** Without the colon; absent in `!DIExpression` and `!DIArgList`. */
  readonly name: string | undefined;
  readonly value: Metadata;
}

export interface Attachment extends Span {
  readonly name: string;
  readonly node: Metadata;
}

export interface Attribute extends Span {
  /** `noundef`, `align`, `cc`; a string attribute's name in its quotes; `#0` for a group. Calling conventions too. */
  readonly name: string;
  /** The value of a string attribute. */
  readonly text?: string;
  /** Of `byval(T)`, `range(T …)` and the like. */
  readonly type?: Type;
  /** The integers among its arguments. */
  readonly integers: readonly bigint[];
  readonly syntax: SyntaxNode;
}

export interface ParameterDeclaration extends Span {
  readonly type: Type;
  readonly attributes: readonly Attribute[];
  readonly nameAt: SyntaxNode | undefined;
}

interface LocalBase {
  /** `%x`, or `%3` whether the number is written or implied. Empty for an instruction without a result. */
  readonly name: string;
  /** Where the name or the label is written, if it is. */
  readonly nameAt: Span | undefined;
  readonly type: Type;
  readonly uses: readonly LocalUse[];
}

export interface Parameter extends LocalBase {
  readonly kind: 'parameter';
  readonly index: number;
  readonly declaration: ParameterDeclaration;
}

export interface Block extends LocalBase {
  readonly kind: 'block';
  readonly index: number;
  readonly instructions: readonly Instruction[];
}

/**
 * What instructions or debug records have in common when they differ only in the locals that they name, the function that
 * they call, the nodes that they attach, their alignments and numbers of dereferenceable bytes, and the integers that they
 * compute with or pass to anything but an intrinsic. Most of a module repeats a few hundred forms.
 */
export interface Form {
  /** The type that the text gives a callee that is named directly. */
  readonly calleeType: Type | undefined;
  /** The names of the attachments. */
  readonly attached: readonly string[];
  readonly hasBundles: boolean;
  /** The type that a `ret` gives its operand. */
  readonly returned: Type | undefined;
}

/**
 * The span covers the statement, from its name to its last attachment. Its operands, flags, call and attachments are read
 * when first asked for, so what visits every instruction should look at the rest first.
 */
export interface Instruction extends LocalBase, Operation, Span {
  readonly kind: 'instruction';
  readonly block: Block;
  /** Among all the function's instructions. */
  readonly index: number;
  /** Of `call`, `invoke` and `callbr`. */
  readonly call: Call | undefined;
  readonly attachments: readonly Attachment[];
  readonly isTerminator: boolean;
  /** It has a syntax error, and its opcode is `BROKEN`. */
  readonly isBroken: boolean;
  readonly form: Form;
  /** The name, with `@`, of the function that it calls directly. */
  readonly callee: string | undefined;
  /** The locals that it names, in the order of the text. */
  readonly localUses: readonly LocalUse[];
  /** Where those start and end among the function's `uses`, for what visits every instruction and so should make no list. */
  readonly firstUse: number;
  readonly endUse: number;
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
  readonly form: Form;
  readonly syntax: SyntaxNode;
}
