/** Values, metadata and attributes. Every span counts from the start of its chunk, and every name has its sigil. */
import type { SyntaxNode } from '../../../syntax/node';
import type { Span } from '../../../text/span';
import type { Instruction, Local } from './function';
import type { Type } from './types';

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
  name: string;
  definition: Local | undefined;
  /** Absent in a debug record or a use-list order. */
  user: Instruction | undefined;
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

export const hasFlag = (operation: Operation, flag: string): boolean =>
  operation.flags.some(({ text }) => text === flag);

export const findNamed = <T extends Attribute | Attachment>(items: readonly T[], name: string): T | undefined =>
  items.find((item) => item.name === name);

/** One value for each lane of a constant vector; nothing for other values. `splat` and keywords fill every lane. */
export function laneOf(vector: Value, lane: number): Value | undefined {
  switch (vector.kind) {
    case 'vector':
      return vector.elements[lane];
    case 'splat':
      return vector.elements[0];
    case 'zeroinitializer':
    case 'undef':
    case 'poison':
      return vector;
    default:
      return undefined;
  }
}
