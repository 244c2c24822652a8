import type { SyntaxNode } from '../../../syntax/node';
import type { Span } from '../../../text/span';
import { wordSet } from '../../../text/word-lists';
import type { Attachment, Call, Field, KeywordConstant, LocalUse, Metadata, Operation, Value } from '../model/code';
import { LABEL, METADATA, TOKEN, UNKNOWN, type Type } from '../model/types';
import { canonicalName, numberAt, textOfString } from '../syntax/names';
import { StoredUse } from './locals';
import { readInteger, readType, type TypeContext } from './types';

const NONE: readonly never[] = [];
const KEYWORD_FLAGS = wordSet('tail musttail notail volatile atomic weak cleanup inalloca swifterror');

/** An operation while it is being read. */
export interface OperationParts {
  opcode: string;
  opcodeAt: Span;
  flags: readonly SyntaxNode[];
  operands: Value[];
  typeOperand: Type | undefined;
  predicate: string | undefined;
  indices: readonly bigint[];
  syntax: SyntaxNode;
  call: Call | undefined;
}

export const emptyOperation = (syntax: SyntaxNode, opcode: string = ''): OperationParts => ({
  opcode,
  opcodeAt: syntax,
  flags: NONE,
  operands: [],
  typeOperand: undefined,
  predicate: undefined,
  indices: NONE,
  syntax,
  call: undefined,
});

export interface UseSource {
  /** Gives the use that a local's name stands for. It is called for each in the order of the text. */
  useAt(name: SyntaxNode, type: Type, isInMetadata: boolean): StoredUse;
}

/** For names that no function resolves. */
const STRAY_USES: UseSource = {
  useAt: ({ tokens, firstToken }, type, isInMetadata) =>
    new StoredUse({ tokens, user: undefined, operands: NONE }, firstToken, {
      offset: 0,
      type,
      position: -1,
      isInMetadata,
    }),
};

/** Reads values and metadata, which nest in each other. */
export class ValueReader {
  private metadataDepth = 0;

  constructor(
    readonly context: TypeContext,
    private readonly uses: UseSource = STRAY_USES,
  ) {}

  typed(node: SyntaxNode): Value {
    const typeAt = node.first;
    if (node.variant !== 'metadata') return this.value(node.last, readType(typeAt, this.context), typeAt);
    const metadata = this.metadata(node.last);
    return { kind: 'metadata', start: metadata.start, end: metadata.end, type: METADATA, typeAt, metadata };
  }

  local(node: SyntaxNode, type: Type, typeAt?: SyntaxNode): LocalUse {
    const use = this.uses.useAt(node, type, this.metadataDepth > 0);
    use.writtenType = typeAt;
    return use;
  }

  value(node: SyntaxNode, type: Type, typeAt?: SyntaxNode): Value {
    const { variant: kind, start, end } = node;
    switch (kind) {
      case 'local':
        return this.local(node, type, typeAt);
      case 'integer':
        return { kind, start, end, type, typeAt, value: readInteger(node), isBoolean: false };
      case 'boolean':
        return { kind: 'integer', start, end, type, typeAt, value: node.has('true') ? 1n : 0n, isBoolean: true };
      case 'global':
        return { kind, start, end, type, typeAt, name: canonicalName(node.text) };
      case 'keyword':
        return { kind: node.first.rule as KeywordConstant['kind'], start, end, type, typeAt };
      case 'array':
      case 'struct':
      case 'packed':
      case 'vector':
      case 'splat':
        return {
          kind,
          start,
          end,
          type,
          typeAt,
          elements: node.children('TypedValue').map((part) => this.typed(part)),
        };
      case 'expression':
        return this.expression(node.first, type, typeAt);
      default:
        return { kind: kind as 'float', start, end, type, typeAt, syntax: node };
    }
  }

  expression(node: SyntaxNode, type: Type, typeAt?: SyntaxNode): Value {
    return { kind: 'expression', start: node.start, end: node.end, type, typeAt, operation: this.operation(node) };
  }

  /** Any instruction but a call, or a constant expression. The grammar names their parts alike. */
  operation(node: SyntaxNode): Operation {
    const parts = emptyOperation(node);
    this.readParts(node, parts);
    return parts;
  }

  readParts(parent: SyntaxNode, parts: OperationParts): void {
    for (const node of parent.children()) this.readPart(node, parts);
  }

  readPart(node: SyntaxNode, parts: OperationParts): void {
    const { operands } = parts;
    switch (node.rule) {
      case 'TypedValue':
        return void operands.push(this.typed(node));
      case 'Value':
        return void operands.push(this.value(node, operands[0].type));
      case 'Destination':
        return void operands.push(this.local(node.last, LABEL, node.first));
      case 'Incoming':
        operands.push(this.value(node.get('Value'), parts.typeOperand ?? UNKNOWN));
        return void operands.push(this.local(node.get('localName'), LABEL));
      case 'Pad':
        return void operands.push(this.value(node.first, TOKEN));
      case 'Type':
        return void (parts.typeOperand = readType(node, this.context));
      case 'Flag':
        return void (parts.flags = [...parts.flags, node]);
      case 'Index':
        return void (parts.indices = [...parts.indices, readInteger(node)]);
      case 'IntegerPredicate':
      case 'FloatPredicate':
      case 'AtomicOperator':
        return void (parts.predicate = node.text);
      case 'BinaryOpcode':
      case 'CastOpcode':
      case 'Comparison':
      case 'Clause':
      case 'Unwind':
        return this.readParts(node, parts);
      default:
        if (KEYWORD_FLAGS.has(node.rule)) parts.flags = [...parts.flags, node];
        else if (!parts.opcode) {
          parts.opcode = node.rule;
          parts.opcodeAt = node;
        }
    }
  }

  metadata(node: SyntaxNode): Metadata {
    const { start, end } = node;
    switch (node.rule) {
      case 'Metadata':
      case 'MetadataNode':
        return this.metadata(node.first);
      case 'metadataId':
        return { kind: 'reference', start, end, id: numberAt(node.tokens, node.firstToken) };
      case 'MetadataString':
      case 'string':
        return { kind: 'string', start, end, text: textOfString(node.tokens.textOf(node.endToken - 1)) };
      case 'SpecializedNode': {
        const fields = node.children('Field').map((field) => this.field(field));
        return { kind: 'specialized', start, end, name: node.first.text, fields };
      }
      case 'TypedValue': {
        this.metadataDepth++;
        const value = this.typed(node);
        this.metadataDepth--;
        return { kind: 'value', start, end, value };
      }
      case 'null':
        return { kind: 'words', start, end, words: [node] };
      default:
        return this.tuple(node);
    }
  }

  /** The elements between the braces of `node`. */
  tuple(node: SyntaxNode): Metadata {
    const children = node.children();
    const elements = children.slice(children.findIndex(({ rule }) => rule === '{') + 1, -1);
    return { kind: 'tuple', start: node.start, end: node.end, elements: elements.map((part) => this.metadata(part)) };
  }

  private field(field: SyntaxNode): Field {
    const name = field.find('labelName')?.text.slice(0, -1);
    const node = field.last;
    if (node.variant !== 'words')
      return { name, value: this.metadata(node.variant === 'operands' ? node : node.first) };
    const words = node.children().filter(({ rule }) => rule !== '|');
    return { name, value: { kind: 'words', start: node.start, end: node.end, words } };
  }

  attachments(nodes: readonly SyntaxNode[]): readonly Attachment[] {
    if (!nodes.length) return NONE;
    return nodes.map((node) => ({
      start: node.start,
      end: node.end,
      name: node.first.text,
      node: this.metadata(node.last),
    }));
  }
}
