import { trimmed } from '../../../collections/trimmed';
import type { SyntaxNode } from '../../../syntax/node';
import type { Statement } from '../../../syntax/statement';
import type { Span } from '../../../text/span';
import type { Attachment, Attribute, ParameterDeclaration, Value } from '../model/code';
import type { FunctionHeader, HeaderForm } from '../model/entities';
import { functionType, pointerType, type FunctionType, type Type } from '../model/types';
import { canonicalName } from '../syntax/names';
import { readAttributes } from './attributes';
import type { FormTable } from './forms';
import { readAddressSpace, readType, type TypeContext } from './types';
import { ValueReader } from './values';

/** A header's form, with all that it takes to read a body or to check a call. */
export interface StoredHeaderForm extends HeaderForm, Pick<FunctionHeader, 'linkage' | 'pointer' | 'valueType'> {
  /** In tokens from the start of the statement: the function's name, and that of each parameter or else -1. */
  readonly nameOffset: number;
  readonly parameterOffsets: readonly number[];
}

export interface HeaderContext extends TypeContext {
  readonly headerForms: FormTable<StoredHeaderForm>;
}

type Parts = Pick<
  FunctionHeader,
  'attributes' | 'returnAttributes' | 'parameters' | 'prefix' | 'prologue' | 'personality'
>;

export const linkageOf = (syntax: SyntaxNode): string | undefined => syntax.get('Modifiers').find('Linkage')?.text;

/** A `define` line or a declaration. It is read in full only if it is the first of its form, or when asked for its parts. */
export class StoredHeader implements FunctionHeader {
  readonly kind = 'function';
  readonly form: StoredHeaderForm;
  readonly name: string;
  private knownParts: Parts | undefined = undefined;
  private knownAttachments: readonly Attachment[] | undefined = undefined;

  constructor(
    private readonly statement: Statement,
    private readonly context: HeaderContext,
  ) {
    this.form = context.headerForms.placeOf(statement.template!, statement.tokens, statement.firstToken).form ??=
      this.readForm();
    this.name = canonicalName(statement.tokens.textOf(statement.firstToken + this.form.nameOffset));
  }

  get hasBody(): boolean {
    return this.statement.rule === 'FunctionHead';
  }

  get linkage(): string | undefined {
    return this.form.linkage;
  }

  get pointer(): Type {
    return this.form.pointer;
  }

  get valueType(): FunctionType {
    return this.form.valueType;
  }

  get nameAt(): Span {
    return this.statement.tokens.spanOf(this.statement.firstToken + this.form.nameOffset);
  }

  get syntax(): SyntaxNode {
    return this.node.get('Signature');
  }

  get attachments(): readonly Attachment[] {
    return (this.knownAttachments ??= new ValueReader(this.context).attachments(this.node.children('Attachment')));
  }

  get attributes(): readonly Attribute[] {
    return this.parts.attributes;
  }

  get returnAttributes(): readonly Attribute[] {
    return this.parts.returnAttributes;
  }

  get parameters(): readonly ParameterDeclaration[] {
    return this.parts.parameters;
  }

  get prefix(): Value | undefined {
    return this.parts.prefix;
  }

  get prologue(): Value | undefined {
    return this.parts.prologue;
  }

  get personality(): Value | undefined {
    return this.parts.personality;
  }

  private get node(): SyntaxNode {
    const node = this.statement.node!;
    return this.hasBody ? node : node.first;
  }

  private get parts(): Parts {
    return (this.knownParts ??= readParts(this.syntax, this.context));
  }

  private readForm(): StoredHeaderForm {
    const { syntax, context, parameters } = this;
    const { firstToken } = this.statement;
    const isVariadic = syntax.children('Parameter').length > parameters.length;
    const types = parameters.map(({ type }) => type);
    const valueType = functionType(readType(syntax.get('Type'), context), types, isVariadic);
    return {
      attached: this.attachments.map(({ name }) => name),
      hasPersonality: syntax.has('Personality'),
      hasBareComdat: syntax.find('Comdat')?.childCount === 1,
      linkage: linkageOf(syntax),
      pointer: pointerType(readAddressSpace(syntax, context) ?? context.addressSpaceNamed('P'), valueType),
      valueType,
      nameOffset: syntax.get('globalName').firstToken - firstToken,
      parameterOffsets: parameters.map(({ nameAt }) => (nameAt ? nameAt.firstToken - firstToken : -1)),
    };
  }
}

function readParts(syntax: SyntaxNode, context: TypeContext): Parts {
  const children = syntax.children();
  const nameIndex = children.findIndex(({ rule }) => rule === 'globalName');
  const parameters: ParameterDeclaration[] = [];
  for (const node of children) {
    if (node.rule !== 'Parameter' || node.variant !== 'fixed') continue;
    const attributes = readAttributes(node.children('Attribute'), context);
    const type = readType(node.first, context);
    parameters.push({ start: node.start, end: node.end, type, attributes, nameAt: node.find('localName') });
  }
  const valueOf = (rule: string): Value | undefined => {
    const node = syntax.find(rule);
    return node && new ValueReader(context).typed(node.last);
  };
  return {
    attributes: readAttributes(children.slice(nameIndex), context),
    returnAttributes: readAttributes(children.slice(0, nameIndex), context),
    parameters: trimmed(parameters),
    prefix: valueOf('Prefix'),
    prologue: valueOf('Prologue'),
    personality: valueOf('Personality'),
  };
}
