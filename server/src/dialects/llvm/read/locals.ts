import type { SyntaxNode } from '../../../syntax/node';
import type { Tokens } from '../../../syntax/tokens';
import type { Span } from '../../../text/span';
import type { Block, Instruction, Local, LocalUse, Parameter, ParameterDeclaration } from '../model/code';
import type { FunctionHeader } from '../model/entities';
import { LABEL, type Type } from '../model/types';
import { Kind } from '../syntax/grammar';
import { localNameAt } from '../syntax/names';

// The parts of a function as they are stored. A module has hundreds of thousands, so each keeps tokens and no text.

const NONE: readonly never[] = [];

/** What the locals of a function have in common. */
export abstract class StoredLocal {
  /** Its number, whether written or implied, or else -1. */
  number = -1;
  /** Its uses form a chain, as a list for each local would be a quarter of the model and few are asked for. */
  private lastUse: StoredUse | undefined = undefined;
  private knownUses: readonly StoredUse[] | undefined = undefined;

  constructor(
    readonly tokens: Tokens,
    /** The token that names it, or -1. */
    readonly nameToken: number,
  ) {}

  get name(): string {
    const { tokens, nameToken, number } = this;
    return nameToken >= 0 ? localNameAt(tokens, nameToken) : number < 0 ? '' : `%${number}`;
  }

  get nameAt(): Span | undefined {
    const { tokens, nameToken } = this;
    if (nameToken < 0) return undefined;
    const colon = tokens.kinds[nameToken] === Kind.labelName ? 1 : 0;
    return { start: tokens.starts[nameToken], end: tokens.ends[nameToken] - colon };
  }

  get uses(): readonly StoredUse[] {
    if (this.knownUses || !this.lastUse) return this.knownUses ?? NONE;
    if (!this.lastUse.other) return (this.knownUses = [this.lastUse]);
    const uses: StoredUse[] = [];
    for (let use: StoredUse | undefined = this.lastUse; use; use = use.other) uses.push(use);
    return (this.knownUses = uses.sort((a, b) => a.token - b.token));
  }

  /** While the function is read, before anyone asks for `uses`. */
  addUse(this: StoredLocal & Local, use: StoredUse): void {
    use.definition = this;
    use.other = this.lastUse;
    this.lastUse = use;
  }
}

export class StoredParameter extends StoredLocal implements Parameter {
  readonly kind = 'parameter';

  constructor(
    tokens: Tokens,
    nameToken: number,
    readonly type: Type,
    readonly index: number,
    private readonly header: Pick<FunctionHeader, 'parameters'>,
  ) {
    super(tokens, nameToken);
  }

  get declaration(): ParameterDeclaration {
    return this.header.parameters[this.index];
  }
}

export class StoredBlock extends StoredLocal implements Block {
  readonly kind = 'block';
  readonly type = LABEL;
  instructions: readonly Instruction[] = NONE;

  constructor(
    tokens: Tokens,
    label: number,
    readonly index: number,
  ) {
    super(tokens, label);
  }
}

export class StoredUse implements LocalUse {
  readonly kind = 'local';
  definition: Local | undefined = undefined;
  /** Another use of the same definition. */
  other: StoredUse | undefined = undefined;
  /** Set when the operands that it is among are read. */
  writtenType: SyntaxNode | undefined = undefined;

  constructor(
    private readonly owner: UseOwner,
    readonly token: number,
    readonly slot: Slot,
  ) {}

  get type(): Type {
    return this.slot.type;
  }

  /** A callee's type is known only after its arguments. */
  set type(type: Type) {
    this.slot.type = type;
  }

  get position(): number {
    return this.slot.position;
  }

  get isInMetadata(): boolean {
    return this.slot.isInMetadata;
  }

  get user(): Instruction | undefined {
    return this.owner.user;
  }

  get name(): string {
    return localNameAt(this.owner.tokens, this.token);
  }

  get start(): number {
    return this.owner.tokens.starts[this.token];
  }

  get end(): number {
    return this.owner.tokens.ends[this.token];
  }

  get typeAt(): SyntaxNode | undefined {
    void this.owner.operands;
    return this.writtenType;
  }
}

/** The statement that a use stands in. */
export interface UseOwner {
  readonly tokens: Tokens;
  readonly user: Instruction | undefined;
  /** Reading these gives each use its written type. */
  readonly operands: readonly unknown[];
}

/** A place for a local's name, in every statement of one form. */
export interface Slot {
  /** In tokens, from the start of the statement. */
  readonly offset: number;
  type: Type;
  position: number;
  readonly isInMetadata: boolean;
}
