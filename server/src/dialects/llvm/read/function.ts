import { trimmed } from '../../../collections/trimmed';
import { SyntaxNode } from '../../../syntax/node';
import type { Statement } from '../../../syntax/statement';
import type { Span } from '../../../text/span';
import type { FunctionHeader, ParameterDeclaration } from '../model/entities';
import {
  BROKEN,
  LlvmFunction,
  type Block,
  type Body,
  type Call,
  type DebugRecord,
  type Instruction,
  type Local,
  type Parameter,
} from '../model/function';
import { resultType } from '../model/result-type';
import { LABEL, pointerType, UNKNOWN, VOID, type Type } from '../model/types';
import type { Attachment, LocalUse, Metadata, Operation } from '../model/values';
import type { Scope } from '../module/scope';
import { Kind, kindSet } from '../syntax/grammar';
import type { LlvmChunk } from '../syntax/language';
import { canonicalName, nameOfLabel, numberOf } from '../syntax/names';
import { TERMINATORS } from '../syntax/opcodes';
import { readCall } from './calls';
import { readAddressSpace } from './types';
import { emptyOperation, ValueReader } from './values';

const IS_TERMINATOR = kindSet(TERMINATORS);
/** Shared until a first use replaces it. Most values have just one, and `push` would make room for 17. */
const UNUSED: LocalUse[] = [];

export function readFunction(chunk: LlvmChunk, scope: Scope, header: FunctionHeader | undefined): LlvmFunction {
  const body = new BodyReader(scope);
  const { statements } = chunk;
  if (statements[0].rule === 'FunctionHead')
    body.addParameters(header?.parameters ?? guessParameters(statements[0], scope));
  statements.forEach((statement, index) => {
    if (statement.rule === 'BodyStatement') body.add(statement, statements[index + 1]);
  });
  body.finish();
  return new LlvmFunction(chunk, scope, header, body);
}

const holdsNoValue = ({ tokens, firstToken }: SyntaxNode): boolean =>
  tokens.kinds[firstToken] === Kind.metadataId || tokens.text.startsWith('!DIExpression(', tokens.starts[firstToken]);

/** The local names in a broken statement, but for those of types. */
function localNamesIn({ tokens, firstToken, endToken }: Statement, scope: Scope): SyntaxNode[] {
  const names: SyntaxNode[] = [];
  for (let token = firstToken; token < endToken; token++)
    if (tokens.kinds[token] === Kind.localName && !scope.isDefined(canonicalName(tokens.textOf(token))))
      names.push(SyntaxNode.over(tokens, token, token + 1));
  return names;
}

const guessParameters = (head: Statement, scope: Scope): ParameterDeclaration[] =>
  localNamesIn(head, scope).map((nameAt) => ({
    start: nameAt.start,
    end: nameAt.end,
    type: UNKNOWN,
    attributes: [],
    nameAt,
  }));

/** What differs between a sound statement and a broken one. */
interface Reading {
  readonly operation: Operation;
  readonly type: Type;
  readonly call: Call | undefined;
  readonly attachments: readonly Attachment[];
  readonly isTerminator: boolean;
}

class BodyReader implements Body {
  readonly parameters: Parameter[] = [];
  readonly blocks: Block[] = [];
  readonly instructions: Instruction[] = [];
  readonly records: DebugRecord[] = [];
  readonly definitions: Local[] = [];
  readonly locals = new Map<string, Local>();
  readonly uses: LocalUse[];
  private readonly reader: ValueReader;
  /** Absent after a terminator. */
  private block: Block | undefined;
  private nextNumber = 0;

  constructor(private readonly scope: Scope) {
    this.reader = new ValueReader(scope.types);
    this.uses = this.reader.uses;
  }

  addParameters(declarations: readonly ParameterDeclaration[]): void {
    declarations.forEach((declaration, index) => {
      const { nameAt, type } = declaration;
      const name = this.claim(nameAt && canonicalName(nameAt.text));
      this.parameters.push(this.define({ kind: 'parameter', name, nameAt, type, uses: UNUSED, index, declaration }));
    });
  }

  add(statement: Statement, next: Statement | undefined): void {
    const node = statement.node?.first;
    if (!node || node.rule === 'Instruction') return this.addInstruction(statement, node, next);
    if (node.rule === 'labelName') return void this.openBlock(node);
    if (node.rule === 'UseListOrder') return void this.reader.typed(node.get('TypedValue'));
    const written = node.children('Metadata');
    const operands = new Array<Metadata | undefined>(written.length);
    for (let at = 0; at < written.length; at++)
      operands[at] = holdsNoValue(written[at]) ? undefined : this.reader.metadata(written[at]);
    this.records.push({ operands, before: this.instructions.length, syntax: node });
  }

  finish(): void {
    for (const use of this.uses) {
      const definition = (use.definition = this.locals.get(use.name));
      if (!definition) continue;
      // One string serves all uses of a name.
      use.name = definition.name;
      if (definition.uses === UNUSED) definition.uses = [use];
      else definition.uses.push(use);
    }
    for (const block of this.blocks) block.instructions = trimmed(block.instructions);
  }

  /** The written name, or else the next number. From LLVM 18 on a written number may skip some. */
  private claim(written: string | undefined): string {
    if (written === undefined) return `%${this.nextNumber++}`;
    const number = numberOf(written);
    if (number !== undefined) this.nextNumber = number + 1;
    return written;
  }

  private define<T extends Local>(local: T): T {
    const earlier = this.locals.get(local.name);
    if (!earlier || (!earlier.nameAt && local.nameAt)) this.locals.set(local.name, local);
    this.definitions.push(local);
    return local;
  }

  private openBlock(label?: SyntaxNode): Block {
    const name = this.claim(label && nameOfLabel(label.text));
    const nameAt: Span | undefined = label && { start: label.start, end: label.end - 1 };
    const index = this.blocks.length;
    this.block = this.define<Block>({
      kind: 'block',
      name,
      nameAt,
      type: LABEL,
      uses: UNUSED,
      index,
      instructions: [],
    });
    this.blocks.push(this.block);
    return this.block;
  }

  private addInstruction(statement: Statement, node: SyntaxNode | undefined, next: Statement | undefined): void {
    const { tokens, firstToken, endToken } = statement;
    const block = this.block ?? this.openBlock();
    const isNamed =
      tokens.kinds[firstToken] === Kind.localName &&
      firstToken + 1 < endToken &&
      tokens.kinds[firstToken + 1] === Kind.equals;
    const firstUse = this.uses.length;
    const { operation, type, call, attachments, isTerminator } = node
      ? this.read(node)
      : this.readBroken(statement, isNamed, next);
    const takesNumber = type !== VOID && node !== undefined;
    const instruction: Instruction = {
      kind: 'instruction',
      name: isNamed || takesNumber ? this.claim(isNamed ? canonicalName(tokens.textOf(firstToken)) : undefined) : '',
      nameAt: isNamed ? tokens.spanOf(firstToken) : undefined,
      type,
      uses: UNUSED,
      start: statement.start,
      end: statement.end,
      block,
      index: this.instructions.length,
      opcode: operation.opcode,
      opcodeAt: operation.opcodeAt,
      flags: operation.flags,
      operands: trimmed(operation.operands),
      typeOperand: operation.typeOperand,
      predicate: operation.predicate,
      indices: operation.indices,
      syntax: operation.syntax,
      call,
      attachments,
      isTerminator,
    };
    for (let use = firstUse; use < this.uses.length; use++) this.uses[use].user = instruction;
    if (instruction.name) this.define(instruction);
    block.instructions.push(instruction);
    this.instructions.push(instruction);
    if (isTerminator) this.block = undefined;
  }

  private read(node: SyntaxNode): Reading {
    const { reader } = this;
    const syntax = node.get('Operation').first;
    const operation = emptyOperation(syntax);
    let call: Call | undefined;
    for (const part of syntax.children()) {
      if (part.rule === 'CallSite') call = readCall(part, reader, operation);
      else reader.readPart(part, operation);
    }
    const type = call ? call.type.returns : this.typeOf(operation);
    const attachments = reader.attachments(node.children('Attachment'));
    return { operation, type, call, attachments, isTerminator: TERMINATORS.has(operation.opcode) };
  }

  private typeOf(operation: Operation): Type {
    if (operation.opcode !== 'alloca') return resultType(operation, this.scope.structOf);
    return pointerType(readAddressSpace(operation.syntax, this.scope.types) ?? 0, operation.typeOperand);
  }

  private readBroken(statement: Statement, isNamed: boolean, next: Statement | undefined): Reading {
    const { tokens, firstToken, endToken } = statement;
    const operation = emptyOperation(SyntaxNode.over(tokens, firstToken, endToken), BROKEN);
    for (const name of localNamesIn(statement, this.scope))
      if (!isNamed || name.firstToken > firstToken) operation.operands.push(this.reader.local(name, UNKNOWN));
    const endsBlock = next?.rule !== 'BodyStatement' || tokens.kinds[next.firstToken] === Kind.labelName;
    const isTerminator = endsBlock || IS_TERMINATOR[tokens.kinds[firstToken + (isNamed ? 2 : 0)]] === 1;
    return { operation, type: UNKNOWN, call: undefined, attachments: [], isTerminator };
  }
}
