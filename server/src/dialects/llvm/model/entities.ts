/** What the statements outside function bodies define. */
import type { SyntaxNode } from '../../../syntax/node';
import type { Span } from '../../../text/span';
import type { Attachment, Attribute, Metadata, ParameterDeclaration, Value } from './code';
import type { FunctionType, Type } from './types';

interface Defined {
  readonly name: string;
  readonly nameAt: Span;
  /** The statement's own rule; for a function, its `Signature`. */
  readonly syntax: SyntaxNode;
}

interface GlobalBase extends Defined {
  readonly linkage: string | undefined;
  /** The type of `@name` as an operand, with its pointee. */
  readonly pointer: Type;
  readonly attributes: readonly Attribute[];
  readonly attachments: readonly Attachment[];
}

/** What headers have in common when they differ only in their function's name, or as the instructions of a `Form` may. */
export interface HeaderForm {
  /** The names of the attachments. */
  readonly attached: readonly string[];
  readonly hasPersonality: boolean;
  /** It is in the comdat that has its own name. */
  readonly hasBareComdat: boolean;
}

/** Its attributes, parameters and values are read when first asked for. */
export interface FunctionHeader extends GlobalBase {
  readonly kind: 'function';
  readonly hasBody: boolean;
  readonly valueType: FunctionType;
  /** The calling convention is among them. */
  readonly returnAttributes: readonly Attribute[];
  readonly parameters: readonly ParameterDeclaration[];
  readonly prefix: Value | undefined;
  readonly prologue: Value | undefined;
  readonly personality: Value | undefined;
  readonly form: HeaderForm;
}

export interface Variable extends GlobalBase {
  readonly kind: 'variable';
  readonly isConstant: boolean;
  readonly valueType: Type;
  readonly initializer: Value | undefined;
}

export interface Alias extends GlobalBase {
  readonly kind: 'alias' | 'ifunc';
  readonly valueType: Type;
  readonly aliasee: Value;
}

export type Global = FunctionHeader | Variable | Alias;

export interface TypeDefinition extends Defined {
  readonly kind: 'type';
  /** Absent for `opaque`. */
  readonly body: Type | undefined;
}

export interface AttributeGroup extends Defined {
  readonly kind: 'attributes';
  readonly attributes: readonly Attribute[];
}

/** `!0 = …` and `!name = …`. */
export interface MetadataDefinition extends Defined {
  readonly kind: 'metadata';
  readonly isDistinct: boolean;
  readonly node: Metadata;
}

export type Entity = Global | TypeDefinition | AttributeGroup | MetadataDefinition;
