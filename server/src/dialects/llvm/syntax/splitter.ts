import { HOLE, INVALID } from '../../../syntax/lowered-grammar';
import { hasLineBreak, type TokenBuffer } from '../../../syntax/tokens';
import { grammar, Kind, kindSet } from './grammar';
import { EXPRESSION_OPCODES, OPCODES } from './opcodes';
import type { OtherText } from './other-text';
import type { Scanner } from './scanner';

const STATEMENTS_IN_A_CHUNK = 64;
/** A kind that no scanner gives. */
const END = HOLE;

const { nesting } = grammar.lexicon;
const set = (names: string): Uint8Array => kindSet(names.split(' '));
const IS_OPCODE = kindSet([...OPCODES, 'tail', 'musttail', 'notail']);
const IS_EXPRESSION_OPCODE = kindSet(EXPRESSION_OPCODES);
const IS_MODULE_NAME = set('globalName comdatName metadataName metadataId summaryId');
const ALWAYS_TOP_LEVEL = set('define declare attributes source_filename module uselistorder_bb');
const FOLLOWS_TARGET = set('triple datalayout');
const PRECEDES_OPCODE = set('= tail musttail notail atomicrmw');
const IS_ATOMIC_FLAG = set('volatile word');
const PRECEDES_HEADER_VALUE = set('prefix prologue personality');
const FOLLOWS_EXPRESSION_OPCODE = set(
  'word inrange true false eq ne ugt uge ult ule sgt sge slt sle oeq ogt oge olt ole one ord ueq une uno',
);

const LEAVES_STATEMENT_OPEN = set(', =');
/** How the indented lines of a log start, and the later lines of a definition do not. */
const STARTS_OTHER_TEXT = set('word labelName localName integer string debugRecordName ( * | =').map(
  (isMember, kind) => isMember | IS_OPCODE[kind] | +(kind === INVALID),
);

const IS_NAME = IS_MODULE_NAME.map((isMember, kind) => isMember | +(kind === Kind.localName));
const MAY_START = set('labelName debugRecordName target uselistorder }').map(
  (isMember, kind) => isMember | IS_OPCODE[kind] | ALWAYS_TOP_LEVEL[kind],
);

/** What a token may mean to the splitter. Most mean nothing. */
const enum Role {
  None,
  /** It starts a statement if `=` follows. */
  Name,
  Other,
}

const ROLES = IS_NAME.map((isName, kind) =>
  isName ? Role.Name : MAY_START[kind] || nesting[kind] ? Role.Other : Role.None,
);
const ROLES_AMONG_FIELDS = ROLES.with(Kind.labelName, Role.None);

export interface Split {
  readonly tokenCount: number;
  /** The first token of the next chunk has been scanned. */
  readonly hasNext: boolean;
  readonly isFunction: boolean;
}

/**
 * Cuts one chunk into statements: a function, or a run of what stands between functions.
 *
 * LLVM ignores line breaks, so statements are told apart by how they start. Most starts count inside brackets too,
 * which is how an unclosed bracket costs only its own statement.
 */
export class Splitter {
  /** The brackets that are open in the current statement. */
  private depth = 0;

  constructor(
    private readonly text: string,
    private readonly scanner: Scanner,
    private readonly tokens: TokenBuffer,
    private readonly reusableAt: number,
    private readonly otherText: OtherText,
  ) {}

  /** Whether the first token starts no definition: it is a slip, or other text. */
  startsOddly(): boolean {
    const kind = this.kindAt(0);
    return kind !== END && kind !== Kind.uselistorder && !this.startsTopLevel(0);
  }

  split(): Split {
    const isFunction = this.kindAt(0) === Kind.define || this.startsStrayBody(0);
    const tokenCount = isFunction ? this.splitFunction() : this.splitTopLevel();
    return { tokenCount, hasNext: this.kindAt(tokenCount) !== END, isFunction };
  }

  private kindAt(index: number): number {
    while (index >= this.tokens.length) if (!this.scanner.advance()) return END;
    return this.tokens.kinds[index];
  }

  private cut(token: number, rule: string): void {
    this.tokens.cut(token, rule);
    this.depth = 0;
  }

  private pass(kind: number): void {
    this.depth = Math.max(0, this.depth + nesting[kind]);
  }

  /** A quick first test, which most tokens fail. */
  private mayStart(kind: number, at: number): boolean {
    return IS_NAME[kind] ? this.kindAt(at + 1) === Kind.equals : MAY_START[kind] === 1;
  }

  /** Passes the tokens that are sure to be no bracket and to start nothing, as far as they have been scanned. */
  private nextOfNote(from: number, roles: Uint8Array): number {
    const { kinds, length } = this.tokens;
    const { equals } = Kind;
    let at = from;
    for (; at < length - 1; at++) {
      const role = roles[kinds[at]];
      if (role === Role.Other || (role === Role.Name && kinds[at + 1] === equals)) break;
    }
    return at;
  }

  private startsLine(index: number): boolean {
    return index === 0 || hasLineBreak(this.text, this.tokens.ends[index - 1], this.tokens.starts[index]);
  }

  private isAtMargin(index: number): boolean {
    const before = this.text[this.tokens.starts[index] - 1];
    return before === '\n' || before === '\r';
  }

  /** For a token outside brackets and functions. */
  private startsOtherText(at: number): boolean {
    const { tokens, otherText } = this;
    const kind = tokens.kinds[at];
    const mayBeOther =
      this.isAtMargin(at) || (otherText.isExpected && STARTS_OTHER_TEXT[kind] === 1 && this.startsLine(at));
    if (!mayBeOther || LEAVES_STATEMENT_OPEN[tokens.kinds[at - 1]] || this.startsTopLevel(at)) return false;
    return kind !== Kind.uselistorder && otherText.startsAt(tokens.starts[at]);
  }

  private splitTopLevel(): number {
    let at = 0;
    for (
      let kind;
      (kind = this.kindAt(at)) !== END;
      at = this.depth ? this.nextOfNote(at + 1, ROLES_AMONG_FIELDS) : at + 1
    ) {
      if (this.depth === 0 && at > 0 && this.startsOtherText(at)) break;
      if (at > 0 && (!this.mayStart(kind, at) || (kind === Kind.labelName && this.depth > 0))) {
        this.pass(kind);
        continue;
      }
      if (at === 0 || kind === Kind.uselistorder || this.startsTopLevel(at)) {
        const isFull = this.tokens.cuts.length === STATEMENTS_IN_A_CHUNK || this.tokens.starts[at] === this.reusableAt;
        if (at > 0 && (isFull || kind === Kind.define)) break;
        this.cut(at, 'TopLevelStatement');
      } else if (this.startsStrayBody(at)) {
        // A definition whose `type` is misspelt is no reason to look for a function.
        if (kind !== Kind.localName || IS_OPCODE[this.kindAt(at + 2)]) break;
        this.cut(at, 'TopLevelStatement');
      }
      this.pass(kind);
    }
    return at;
  }

  /** Instructions whose `define` is lost or misspelt are still read as one function, so that they cost one error. */
  private startsStrayBody(at: number): boolean {
    const kind = this.kindAt(at);
    if (kind === Kind.localName)
      return this.kindAt(at + 1) === Kind.equals && (at > 0 || IS_OPCODE[this.kindAt(2)] === 1);
    if (kind === Kind.labelName) return this.depth === 0 && this.startsLine(at) && this.startsInstruction(at + 1);
    return this.depth === 0 && IS_OPCODE[kind] === 1 && this.startsLine(at) && this.startsInstruction(at);
  }

  private splitFunction(): number {
    let at = this.kindAt(0) === Kind.define ? this.splitHead() : 0;
    let inFields = false;
    for (
      let kind, mustCut = true;
      (kind = this.kindAt(at)) !== END;
      at = mustCut ? at + 1 : this.nextOfNote(at + 1, ROLES)
    ) {
      if (this.depth === 0) inFields = false;
      if (mustCut || this.mayStart(kind, at)) {
        if (at > 0 && this.startsTopLevel(at)) break;
        if (kind === Kind.closeBrace && this.endsBody(at)) {
          this.cut(at, 'FunctionEnd');
          return at + 1;
        }
        const isLabel: boolean = kind === Kind.labelName && (this.depth === 0 || (!inFields && this.startsLine(at)));
        if (mustCut || isLabel || this.startsInstruction(at)) this.cut(at, 'BodyStatement');
        mustCut = isLabel;
      }
      if (kind === Kind.openParenthesis && this.tokens.kinds[at - 1] === Kind.metadataName) inFields = true;
      this.pass(kind);
    }
    return at;
  }

  /** Returns the first token of the body. */
  private splitHead(): number {
    this.cut(0, 'FunctionHead');
    let isPastName = false;
    let expectsValue = false;
    let at = 1;
    for (let kind; (kind = this.kindAt(at)) !== END; at++) {
      if (this.startsTopLevel(at) || this.startsInstruction(at)) break;
      if (kind === Kind.labelName && this.depth === 0) break;
      isPastName ||= kind === Kind.globalName;
      expectsValue ||= PRECEDES_HEADER_VALUE[kind] === 1;
      if (kind === Kind.openBrace && this.tokens.kinds[at - 1] !== Kind.exclamation) {
        const isPlainlyBody = isPastName && !expectsValue && this.depth === 0;
        if (isPlainlyBody || this.kindAt(at + 1) === Kind.labelName || this.startsInstruction(at + 1)) return at + 1;
      }
      this.pass(kind);
    }
    return at;
  }

  private endsBody(at: number): boolean {
    if (this.depth > 0 && !(this.startsLine(at) && this.endsChunk(at + 1))) return false;
    // A stray brace is followed by more of the body.
    if (this.kindAt(at + 1) === Kind.uselistorder || this.endsChunk(at + 1) || !this.continuesBody(at + 1)) return true;
    return this.isAtMargin(at) && this.startsLine(at + 1) && this.otherText.startsAt(this.tokens.starts[at + 1]);
  }

  private endsChunk(at: number): boolean {
    return this.kindAt(at) === END || this.startsTopLevel(at);
  }

  private continuesBody(at: number): boolean {
    return !this.startsLine(at) || this.kindAt(at) === Kind.labelName || this.startsInstruction(at);
  }

  private startsTopLevel(at: number): boolean {
    const kind = this.kindAt(at);
    if (IS_MODULE_NAME[kind]) return this.kindAt(at + 1) === Kind.equals;
    if (kind === Kind.localName) return this.kindAt(at + 1) === Kind.equals && this.kindAt(at + 2) === Kind.type;
    if (kind === Kind.target) return FOLLOWS_TARGET[this.kindAt(at + 1)] === 1;
    return ALWAYS_TOP_LEVEL[kind] === 1;
  }

  private startsInstruction(at: number): boolean {
    const kind = this.kindAt(at);
    if (kind === Kind.localName) return this.kindAt(at + 1) === Kind.equals;
    if (kind === Kind.debugRecordName || kind === Kind.uselistorder) return true;
    if (!IS_OPCODE[kind]) return false;
    const { kinds } = this.tokens;
    if ((at > 0 && PRECEDES_OPCODE[kinds[at - 1]]) || (this.depth > 0 && !this.startsLine(at))) return false;
    if (!IS_EXPRESSION_OPCODE[kind]) return true;
    let before = at - 1;
    while (IS_ATOMIC_FLAG[kinds[before]]) before--;
    let after = at + 1;
    while (FOLLOWS_EXPRESSION_OPCODE[this.kindAt(after)]) after++;
    return kinds[before] !== Kind.atomicrmw && this.kindAt(after) !== Kind.openParenthesis;
  }
}
