import { trimmed } from '../../../collections/trimmed';
import { SyntaxNode } from '../../../syntax/node';
import type { Statement } from '../../../syntax/statement';
import type { StatementList } from '../../../syntax/statement-list';
import type { Tokens } from '../../../syntax/tokens';
import type { Span } from '../../../text/span';
import { isIntrinsic } from '../intrinsics/table';
import {
  BROKEN,
  type Attachment,
  type Block,
  type Call,
  type DebugRecord,
  type Form,
  type Instruction,
  type Value,
} from '../model/code';
import { resultType, type StructOf } from '../model/result-type';
import { pointerType, UNKNOWN, VOID, type Type } from '../model/types';
import { Kind, kindSet } from '../syntax/grammar';
import { canonicalName } from '../syntax/names';
import { TERMINATORS } from '../syntax/opcodes';
import { readCall } from './calls';
import type { FormTable } from './forms';
import { StoredLocal, StoredUse, type Slot, type UseOwner } from './locals';
import { readAddressSpace, type TypeContext } from './types';
import { emptyOperation, ValueReader, type OperationParts, type UseSource } from './values';

// Instructions and debug records. One is read in full only if it is the first of its form, or when asked for its parts.

const NONE: readonly never[] = [];

/** A form with all that it takes to store one of its statements without reading it. */
export interface StoredForm extends Form {
  readonly opcode: string;
  readonly type: Type;
  readonly typeOperand: Type | undefined;
  readonly predicate: string | undefined;
  readonly indices: readonly bigint[];
  readonly isTerminator: boolean;
  readonly slots: readonly Slot[];
  /** The token of a callee that is named directly, counted from the start of the statement; else -1. */
  readonly calleeOffset: number;
  readonly callsIntrinsic: boolean;
  /** The named structs that its type was worked out from, each with the spelling of its body. */
  readonly structs: readonly { readonly type: Type; readonly body: string | undefined }[];
}

/** What a function's statements need to know of their module. */
export interface BodyContext {
  readonly types: TypeContext;
  readonly forms: FormTable<StoredForm>;
  readonly structOf: StructOf;
  isDefined(name: string): boolean;
}

/** What all the statements of one function share. */
export interface BodySource {
  readonly statements: StatementList;
  readonly context: BodyContext;
  /** Each statement adds its own as it is stored. */
  readonly uses: StoredUse[];
}

/** Makes the uses of a statement as it is first read, with their slots. */
class UseMaker implements UseSource {
  readonly slots: Slot[] = [];

  constructor(
    private readonly owner: UseOwner,
    private readonly origin: number,
    private readonly uses: StoredUse[],
  ) {}

  useAt({ firstToken }: SyntaxNode, type: Type, isInMetadata: boolean): StoredUse {
    const slot: Slot = { offset: firstToken - this.origin, type, position: -1, isInMetadata };
    const use = new StoredUse(this.owner, firstToken, slot);
    this.slots.push(slot);
    this.uses.push(use);
    return use;
  }

  place(operands: readonly Value[]): void {
    for (let position = 0; position < operands.length; position++) {
      const operand = operands[position];
      if (operand instanceof StoredUse) operand.slot.position = position;
    }
  }
}

function addUses(owner: UseOwner, firstToken: number, { slots }: StoredForm, uses: StoredUse[]): void {
  for (let at = 0; at < slots.length; at++) uses.push(new StoredUse(owner, firstToken + slots[at].offset, slots[at]));
}

/** Hands the uses that a statement already has to a reader, so that each name keeps one object. */
class KnownUses implements UseSource {
  private next: number;

  constructor(
    private readonly uses: readonly StoredUse[],
    private readonly first: number,
  ) {
    this.next = first;
  }

  useAt({ firstToken }: SyntaxNode): StoredUse {
    const { uses } = this;
    if (uses[this.next]?.token !== firstToken) this.next = this.first;
    while (uses[this.next].token !== firstToken) this.next++;
    return uses[this.next++];
  }
}

const EMPTY_FORM: StoredForm = {
  opcode: BROKEN,
  type: UNKNOWN,
  typeOperand: undefined,
  predicate: undefined,
  indices: NONE,
  isTerminator: false,
  slots: NONE,
  calleeOffset: -1,
  callsIntrinsic: false,
  calleeType: undefined,
  attached: NONE,
  hasBundles: false,
  structs: NONE,
  returned: undefined,
};

function holds({ structs }: StoredForm, { structOf }: BodyContext): boolean {
  for (let at = 0; at < structs.length; at++) if (structOf(structs[at].type)?.text !== structs[at].body) return false;
  return true;
}

/** The local names in a broken statement, but for those of types. */
export function localNamesIn({ tokens, firstToken, endToken }: Statement, context: BodyContext): SyntaxNode[] {
  const names: SyntaxNode[] = [];
  for (let token = firstToken; token < endToken; token++)
    if (tokens.kinds[token] === Kind.localName && !context.isDefined(canonicalName(tokens.textOf(token))))
      names.push(SyntaxNode.over(tokens, token, token + 1));
  return names;
}

const IS_TERMINATOR = kindSet(TERMINATORS);

function nameTokenOf(statements: StatementList, statement: number): number {
  const { kinds } = statements.tokens;
  const first = statements.firstTokenOf(statement);
  return kinds[first] === Kind.localName &&
    kinds[first + 1] === Kind.equals &&
    first + 1 < statements.endTokenOf(statement)
    ? first
    : -1;
}

export class StoredInstruction extends StoredLocal implements Instruction, UseOwner {
  readonly kind = 'instruction';
  form = EMPTY_FORM;
  readonly firstUse: number;
  private knownParts: OperationParts | undefined = undefined;
  private knownAttachments: readonly Attachment[] | undefined = undefined;

  /** `statement` is its index among the statements, and `index` among the instructions. */
  constructor(
    private readonly source: BodySource,
    private readonly statement: number,
    readonly block: Block,
    readonly index: number,
  ) {
    super(source.statements.tokens, nameTokenOf(source.statements, statement));
    const { statements, context, uses } = source;
    this.firstUse = uses.length;
    const template = statements.templateOf(statement);
    if (!template) {
      this.readBroken();
      return;
    }
    const { firstToken } = this;
    const place = context.forms.placeOf(template, this.tokens, firstToken);
    if (place.form && holds(place.form, context)) addUses(this, firstToken, (this.form = place.form), uses);
    else place.form = this.readForm();
  }

  get user(): this {
    return this;
  }

  get endUse(): number {
    return this.firstUse + this.form.slots.length;
  }

  get localUses(): readonly StoredUse[] {
    return this.source.uses.slice(this.firstUse, this.endUse);
  }

  get opcode(): string {
    return this.form.opcode;
  }

  get type(): Type {
    return this.form.type;
  }

  get typeOperand(): Type | undefined {
    return this.form.typeOperand;
  }

  get predicate(): string | undefined {
    return this.form.predicate;
  }

  get indices(): readonly bigint[] {
    return this.form.indices;
  }

  get isTerminator(): boolean {
    return this.form.isTerminator;
  }

  get isBroken(): boolean {
    return this.form.opcode === BROKEN;
  }

  get start(): number {
    return this.tokens.starts[this.firstToken];
  }

  get end(): number {
    return this.tokens.ends[this.source.statements.endTokenOf(this.statement) - 1];
  }

  get callee(): string | undefined {
    const { calleeOffset } = this.form;
    return calleeOffset < 0 ? undefined : canonicalName(this.tokens.textOf(this.firstToken + calleeOffset));
  }

  get opcodeAt(): Span {
    return this.parts.opcodeAt;
  }

  get flags(): readonly SyntaxNode[] {
    return this.parts.flags;
  }

  get operands(): readonly Value[] {
    return this.parts.operands;
  }

  get syntax(): SyntaxNode {
    return this.parts.syntax;
  }

  get call(): Call | undefined {
    return CALLS.has(this.form.opcode) ? this.parts.call : undefined;
  }

  get attachments(): readonly Attachment[] {
    if (!this.form.attached.length) return NONE;
    return (this.knownAttachments ??= this.readAttachments(this.rereader()));
  }

  private get firstToken(): number {
    return this.source.statements.firstTokenOf(this.statement);
  }

  private get parts(): OperationParts {
    return (this.knownParts ??= this.readParts(this.rereader()));
  }

  private rereader(): ValueReader {
    return new ValueReader(this.source.context.types, new KnownUses(this.source.uses, this.firstUse));
  }

  private readParts(reader: ValueReader): OperationParts {
    const syntax = this.source.statements.nodeOf(this.statement).first.get('Operation').first;
    const parts = emptyOperation(syntax);
    for (const part of syntax.children()) {
      if (part.rule === 'CallSite') parts.call = readCall(part, reader, parts);
      else reader.readPart(part, parts);
    }
    return parts;
  }

  private readAttachments(reader: ValueReader): readonly Attachment[] {
    return reader.attachments(this.source.statements.nodeOf(this.statement).first.children('Attachment'));
  }

  private readForm(): StoredForm {
    const { context } = this.source;
    const maker = new UseMaker(this, this.firstToken, this.source.uses);
    const reader = new ValueReader(context.types, maker);
    const parts = (this.knownParts = this.readParts(reader));
    const attachments = (this.knownAttachments = this.readAttachments(reader));
    const { opcode, typeOperand, predicate, indices, syntax, call } = parts;
    maker.place(parts.operands);

    const structs: StoredForm['structs'][number][] = [];
    const structOf: StructOf = (type) => {
      const body = context.structOf(type);
      if (type.kind === 'named') structs.push({ type, body: body?.text });
      return body;
    };
    const type =
      call?.type.returns ??
      (opcode === 'alloca'
        ? pointerType(readAddressSpace(syntax, context.types) ?? 0, typeOperand)
        : resultType(parts, structOf));
    const callee = call?.callee.kind === 'global' ? call.callee : undefined;
    return (this.form = {
      opcode,
      type,
      typeOperand,
      predicate,
      indices,
      isTerminator: TERMINATORS.has(opcode),
      slots: trimmed(maker.slots),
      calleeOffset: callee ? this.tokens.indexBefore(callee.start) - this.firstToken : -1,
      callsIntrinsic: !!callee && isIntrinsic(callee.name),
      calleeType: callee?.type,
      attached: attachments.map(({ name }) => name),
      hasBundles: !!call?.bundles.length,
      structs,
      returned: opcode === 'ret' ? (parts.operands.at(0)?.type ?? VOID) : undefined,
    });
  }

  private readBroken(): void {
    const {
      source: { statements, context, uses },
      nameToken,
    } = this;
    const [statement, next] = [statements.at(this.statement)!, statements.at(this.statement + 1)];
    const { tokens, firstToken, endToken } = statement;
    const maker = new UseMaker(this, firstToken, uses);
    const parts = (this.knownParts = emptyOperation(SyntaxNode.over(tokens, firstToken, endToken), BROKEN));
    for (const name of localNamesIn(statement, context))
      if (name.firstToken !== nameToken) parts.operands.push(maker.useAt(name, UNKNOWN, false));
    maker.place(parts.operands);
    const endsBlock = next?.rule !== 'BodyStatement' || tokens.kinds[next.firstToken] === Kind.labelName;
    const isTerminator = endsBlock || IS_TERMINATOR[tokens.kinds[firstToken + (nameToken < 0 ? 0 : 2)]] === 1;
    this.form = { ...EMPTY_FORM, isTerminator, slots: maker.slots };
  }
}

const CALLS = new Set(['call', 'invoke', 'callbr']);

const holdsNoValue = ({ tokens, firstToken }: SyntaxNode): boolean =>
  tokens.kinds[firstToken] === Kind.metadataId || tokens.text.startsWith('!DIExpression(', tokens.starts[firstToken]);

export class StoredRecord implements DebugRecord, UseOwner {
  readonly user = undefined;
  readonly form: StoredForm;
  private readonly firstUse: number;
  private knownOperands: DebugRecord['operands'] | undefined = undefined;

  constructor(
    private readonly source: BodySource,
    private readonly statement: number,
    readonly before: number,
  ) {
    const { statements, context, uses } = source;
    this.firstUse = uses.length;
    const firstToken = statements.firstTokenOf(statement);
    const place = context.forms.placeOf(statements.templateOf(statement)!, statements.tokens, firstToken);
    if (place.form) {
      addUses(this, firstToken, (this.form = place.form), uses);
      return;
    }
    const maker = new UseMaker(this, firstToken, uses);
    this.knownOperands = this.readOperands(maker);
    this.form = place.form = { ...EMPTY_FORM, slots: maker.slots };
  }

  get tokens(): Tokens {
    return this.source.statements.tokens;
  }

  get syntax(): SyntaxNode {
    return this.source.statements.nodeOf(this.statement).first;
  }

  get operands(): DebugRecord['operands'] {
    return (this.knownOperands ??= this.readOperands(new KnownUses(this.source.uses, this.firstUse)));
  }

  private readOperands(uses: UseSource): DebugRecord['operands'] {
    const reader = new ValueReader(this.source.context.types, uses);
    return this.syntax.children('Metadata').map((node) => (holdsNoValue(node) ? undefined : reader.metadata(node)));
  }
}

/** Adds the local that a `uselistorder` names, if it names one. */
export function addUseInOrder({ statements, context, uses }: BodySource, statement: number): void {
  const owner = { tokens: statements.tokens, user: undefined, operands: NONE };
  const maker = new UseMaker(owner, statements.firstTokenOf(statement), uses);
  new ValueReader(context.types, maker).typed(statements.nodeOf(statement).first.get('TypedValue'));
}
