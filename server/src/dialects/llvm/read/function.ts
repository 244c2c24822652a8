import { INVALID } from '../../../syntax/lowered-grammar';
import type { Statement } from '../../../syntax/statement';
import type { Tokens } from '../../../syntax/tokens';
import type { DebugRecord, Instruction, Local, Parameter } from '../model/code';
import { takesPrecedence, type BodyParts } from '../model/function';
import { UNKNOWN, VOID } from '../model/types';
import { Kind } from '../syntax/grammar';
import type { LlvmChunk } from '../syntax/language';
import { NAMELESS_LOCAL } from '../syntax/names';
import type { StoredHeader } from './headers';
import { StoredBlock, StoredParameter, type StoredUse } from './locals';
import { NameTable } from './name-table';
import {
  addUseInOrder,
  localNamesIn,
  StoredInstruction,
  StoredRecord,
  type BodyContext,
  type BodySource,
} from './statements';

export function readBody(chunk: LlvmChunk, header: StoredHeader | undefined, context: BodyContext): BodyParts {
  const statements = chunk.statementList;
  const head = statements.at(0)!;
  const parameters = header
    ? parametersOf(header, head)
    : head.rule === 'FunctionHead'
      ? guessParameters(head, context)
      : [];
  const reader = new BodyReader({ statements, context, uses: [] }, statements.length + parameters.length);
  reader.addParameters(parameters);
  for (let index = 0; index < statements.length; index++)
    if (statements.ruleOf(index) === 'BodyStatement') reader.add(index);
  return reader.finish();
}

function parametersOf(header: StoredHeader, { tokens, firstToken }: Statement): StoredParameter[] {
  const { parameterOffsets, valueType } = header.form;
  return parameterOffsets.map(
    (offset, index) =>
      new StoredParameter(tokens, offset < 0 ? -1 : firstToken + offset, valueType.parameters[index], index, header),
  );
}

function guessParameters(head: Statement, context: BodyContext): StoredParameter[] {
  const names = localNamesIn(head, context);
  const parameters = names.map((nameAt) => ({
    start: nameAt.start,
    end: nameAt.end,
    type: UNKNOWN,
    attributes: [],
    nameAt,
  }));
  return names.map(
    ({ tokens, firstToken }, index) => new StoredParameter(tokens, firstToken, UNKNOWN, index, { parameters }),
  );
}

type Stored = StoredParameter | StoredBlock | StoredInstruction;

class BodyReader implements BodyParts {
  readonly parameters: Parameter[] = [];
  readonly blocks: StoredBlock[] = [];
  readonly instructions: Instruction[] = [];
  readonly intrinsicCalls: Instruction[] = [];
  readonly records: DebugRecord[] = [];
  readonly definitions: Local[] = [];
  readonly uses: readonly StoredUse[];
  readonly undefinedUses: StoredUse[] = [];
  hasOrderlyNames = true;
  private readonly tokens: Tokens;
  private readonly unresolved: StoredUse[] = [];
  private readonly names: NameTable<Stored>;
  /** Absent after a terminator. */
  private block: StoredBlock | undefined = undefined;
  private firstInBlock = 0;
  private nextNumber = 0;

  constructor(
    private readonly source: BodySource,
    mostNames: number,
  ) {
    this.tokens = source.statements.tokens;
    this.uses = source.uses;
    this.names = new NameTable(this.tokens, mostNames);
  }

  addParameters(parameters: readonly StoredParameter[]): void {
    for (const parameter of parameters) this.parameters.push(this.define(parameter));
  }

  /** `statement` is an index among the chunk's. */
  add(statement: number): void {
    const { source, tokens, uses } = this;
    const firstToken = source.statements.firstTokenOf(statement);
    const kind = source.statements.templateOf(statement) ? tokens.kinds[firstToken] : INVALID;
    const firstUse = uses.length;
    if (kind === Kind.labelName) this.openBlock(firstToken);
    else if (kind === Kind.uselistorder) addUseInOrder(source, statement);
    else if (kind === Kind.debugRecordName)
      this.records.push(new StoredRecord(source, statement, this.instructions.length));
    else this.addInstruction(statement);
    for (let at = firstUse; at < uses.length; at++) this.resolve(uses[at]);
  }

  finish(): this {
    this.closeBlock();
    for (const use of this.unresolved) {
      const definition = this.names.find(use.token);
      if (definition) definition.addUse(use);
      else this.undefinedUses.push(use);
    }
    return this;
  }

  /** A written name is final, so most uses are resolved while their definition is still in the processor's cache. */
  private resolve(use: StoredUse): void {
    const definition = this.names.find(use.token);
    if (definition && definition.nameToken >= 0) definition.addUse(use);
    else this.unresolved.push(use);
  }

  /** A local without a written name takes the next number. From LLVM 18 on a written number may skip some. */
  private define<T extends Stored>(local: T): T {
    const { nameToken } = local;
    const number = (local.number = nameToken < 0 ? this.nextNumber : this.names.numberAt(nameToken));
    if (number >= 0) {
      this.hasOrderlyNames &&= number === this.nextNumber;
      this.nextNumber = number + 1;
    } else if (this.tokens.ends[nameToken] - this.tokens.starts[nameToken] === NAMELESS_LOCAL.length)
      this.hasOrderlyNames &&= local.name !== NAMELESS_LOCAL;
    if (this.names.add(local, takesPrecedence)) this.hasOrderlyNames = false;
    this.definitions.push(local);
    return local;
  }

  private openBlock(label: number): StoredBlock {
    this.closeBlock();
    const block = this.define(new StoredBlock(this.tokens, label, this.blocks.length));
    this.blocks.push(block);
    return (this.block = block);
  }

  private closeBlock(): void {
    if (this.block) this.block.instructions = this.instructions.slice(this.firstInBlock);
    this.firstInBlock = this.instructions.length;
    this.block = undefined;
  }

  private addInstruction(statement: number): void {
    const block = this.block ?? this.openBlock(-1);
    const instruction = new StoredInstruction(this.source, statement, block, this.instructions.length);
    const { form, nameToken, isBroken } = instruction;
    if (nameToken >= 0 || (form.type !== VOID && !isBroken)) this.define(instruction);
    if (isBroken) this.hasOrderlyNames = false;
    this.instructions.push(instruction);
    if (form.callsIntrinsic) this.intrinsicCalls.push(instruction);
    if (form.isTerminator) this.closeBlock();
  }
}
