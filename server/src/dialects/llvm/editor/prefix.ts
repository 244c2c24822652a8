import { BRACKETS, INVALID } from '../../../syntax/lowered-grammar';
import { SyntaxNode } from '../../../syntax/node';
import { Mismatch } from '../../../syntax/template';
import { hasLineBreak, type Tokens } from '../../../syntax/tokens';
import type { Type } from '../model/types';
import type { LlvmUnit } from '../module/module';
import { readType } from '../read/types';
import { grammar, Kind, kindOf, nameOfKind, nestingOf } from '../syntax/grammar';
import { OPCODES } from '../syntax/opcodes';

const CONTINUES_TYPE: readonly number[] = [Kind.star, Kind.addrspace, Kind.openParenthesis];
/** A list with more elements than this is shortened before the grammar is asked, as its elements are all alike. */
const LONGEST_LIST = 3;
const LONGEST_PROBE = 400;

/** A bracket that is still open, or else the statement itself. */
export interface Level {
  /** The bracket's token; for the statement, the one before its first. */
  readonly opener: number;
  readonly commas: number[];
}

/** The tokens of a statement before a place in it. They say what may come next, whatever follows and however broken. */
export class Prefix {
  readonly tokens: Tokens;
  readonly rule: string;
  readonly first: number;
  readonly end: number;
  /** The outermost first. */
  readonly levels: Level[];

  /** `offset` counts from the start of the unit, and lies between tokens. */
  constructor(
    readonly unit: LlvmUnit,
    offset: number,
  ) {
    const { chunk } = unit;
    const tokens = (this.tokens = chunk.tokens);
    const end = (this.end = tokens.indexBefore(offset - 1) + 1);
    const last = end ? chunk.statementBefore(tokens.starts[end - 1]) : undefined;
    const match = last && grammar.match(last.rule, tokens.kinds, last.firstToken, end);
    const startsLine = !last || hasLineBreak(tokens.text, tokens.ends[end - 1], offset);
    // A statement goes on past a line break only if it is right so far and wants more.
    const isUnfinished = match instanceof Mismatch && match.at === end - last!.firstToken;
    const isOver = !last || (startsLine ? !isUnfinished : tokens.kinds[last.firstToken] === Kind.labelName);
    const isInBody = last ? last.rule !== 'TopLevelStatement' && last.rule !== 'FunctionEnd' : false;
    this.first = isOver ? end : last.firstToken;
    this.rule = isOver ? (isInBody ? 'BodyStatement' : 'TopLevelStatement') : last.rule;

    this.levels = [{ opener: this.first - 1, commas: [] }];
    for (let token = this.first; token < end; token++) {
      const nesting = nestingOf(tokens.kinds[token]);
      if (nesting > 0) this.levels.push({ opener: token, commas: [] });
      else if (nesting < 0 && this.levels.length > 1) this.levels.pop();
      else if (tokens.kinds[token] === Kind.comma) this.innermost.commas.push(token);
    }
  }

  get innermost(): Level {
    return this.levels[this.levels.length - 1];
  }

  /** The first token of the operand being written. */
  get operandStart(): number {
    return (this.innermost.commas.at(-1) ?? this.innermost.opener) + 1;
  }

  /** Empty outside an instruction, and before its opcode. */
  get opcode(): string {
    const kind = this.tokens.kinds.subarray(this.first, this.end).find((each) => OPCODES.has(nameOfKind(each)));
    return kind === undefined || this.rule !== 'BodyStatement' ? '' : nameOfKind(kind);
  }

  /** Whether the grammar lets a keyword, or a token of a named kind, come next. */
  allows(next: string): boolean {
    const known = this.shortened();
    const closers = this.levels.slice(1).map(({ opener }) => kindOf(BRACKETS[nameOfKind(this.tokens.kinds[opener])]));
    if (known.length + closers.length > LONGEST_PROBE) return false;
    const kinds = Uint16Array.from([...known, kindOf(next), INVALID, ...closers.reverse()]);
    return (grammar.match(this.rule, kinds, 0, kinds.length) as Mismatch).at > known.length;
  }

  /** The first type written from a token on, outside any brackets. `metadata` only wraps a typed value. */
  typeFrom(from: number, end: number = this.end): Type | undefined {
    const { tokens } = this;
    for (let start = from; start < end; start = this.groupEnd(start, end)) {
      let stop = this.groupEnd(start, end);
      while (stop < end && CONTINUES_TYPE.includes(tokens.kinds[stop])) stop = this.groupEnd(stop, end);
      const match = grammar.match('Type', tokens.kinds, start, stop);
      const isOther = tokens.kinds[start + 1] === Kind.equals || nameOfKind(tokens.kinds[start]) === 'metadata';
      if (!(match instanceof Mismatch) && !isOther)
        return readType(new SyntaxNode(match, tokens, start), this.unit.module);
    }
    return undefined;
  }

  /** Past a token, and for an opening bracket past its group. */
  private groupEnd(start: number, end: number): number {
    let [token, depth] = [start, 0];
    do depth += nestingOf(this.tokens.kinds[token++]);
    while (depth > 0 && token < end);
    return token;
  }

  private shortened(): Uint16Array {
    const { kinds } = this.tokens;
    const { commas } = this.innermost;
    if (commas.length <= LONGEST_LIST || this.end - this.first < LONGEST_PROBE / 4)
      return kinds.subarray(this.first, this.end);
    return Uint16Array.from([...kinds.subarray(this.first, commas[0]), ...kinds.subarray(commas.at(-1), this.end)]);
  }
}
