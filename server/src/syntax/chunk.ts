import type { Problem } from '../text/problem';
import { lastStartingBy } from '../text/span';
import type { Grammar } from './grammar';
import { readStatements, type Statement } from './statement';
import type { TokenBuffer, Tokens } from './tokens';

/** A dialect as the parser engine sees it. `Info` is whatever plain data its scanner notes about a chunk. */
export interface Language<Info> {
  readonly grammar: Grammar;
  /** Scans one chunk. The result may depend only on the request's `state` and on the text from just before `start`. */
  scan(request: ScanRequest): Scan<Info>;
}

export interface ScanRequest {
  /** A window on the document. A scan that sees its end is repeated with a larger one. */
  readonly text: string;
  /** The window again, as `codesOf` gives it. */
  readonly codes: Uint8Array;
  readonly start: number;
  /** What the chunk before left for this one; 0 at the start of the document. */
  readonly state: number;
  /** Empty. Tokens that the scanner pushes past the end of its chunk are dropped. */
  readonly buffer: TokenBuffer;
  /** A chunk from before the edit starts here. If this chunk can end here, it should, so that the other is reused. */
  readonly reusableAt: number;
}

/** Where a statement starts. It runs to the next one. */
export interface Cut {
  readonly token: number;
  /** The grammar rule that it must match. */
  readonly rule: string;
}

export interface Scan<Info> {
  /** Past `start`. */
  readonly end: number;
  /** Past the last character that the scanner looked at: an edit up to here scans the chunk again. */
  readonly seen: number;
  readonly state: number;
  readonly tokenCount: number;
  readonly cuts: readonly Cut[];
  readonly info: Info;
  /** What the scanner has to say about text that it skipped. Its span counts from `start`. */
  readonly problem?: Problem;
}

function sameItems<T>(a: ArrayLike<T>, b: ArrayLike<T>, areSame: (a: T, b: T) => boolean): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (!areSame(a[at], b[at])) return false;
  return true;
}

/** A function, or a run of other statements. It never changes and does not know where it stands, so edits reuse it. */
export class Chunk<Info> {
  readonly text: string;
  readonly tokens: Tokens;
  readonly info: Info;
  readonly stateBefore: number;
  readonly stateAfter: number;
  readonly cuts: readonly Cut[];
  readonly problem: Problem | undefined;
  private matched?: readonly Statement[];

  constructor(
    private readonly grammar: Grammar,
    request: ScanRequest,
    scan: Scan<Info>,
  ) {
    this.text = request.text.slice(request.start, scan.end);
    const codes = request.codes.subarray(request.start, scan.end);
    this.tokens = request.buffer.take(scan.tokenCount, this.text, codes, request.start);
    this.info = scan.info;
    this.stateBefore = request.state;
    this.stateAfter = scan.state;
    this.cuts = scan.cuts;
    this.problem = scan.problem;
  }

  equals(other: Chunk<Info>): boolean {
    const [a, b] = [this.tokens, other.tokens];
    return (
      this.text === other.text &&
      this.stateBefore === other.stateBefore &&
      this.stateAfter === other.stateAfter &&
      (['kinds', 'starts', 'ends'] as const).every((part) => sameItems(a[part], b[part], (x, y) => x === y)) &&
      sameItems(this.cuts, other.cuts, (x, y) => x.token === y.token && x.rule === y.rule) &&
      JSON.stringify(this.info) === JSON.stringify(other.info)
    );
  }

  /** Matched when first asked for. */
  get statements(): readonly Statement[] {
    if (this.matched) return this.matched;
    const { grammar, tokens, cuts } = this;
    const statements: Statement[] = [];
    for (let index = 0; index < cuts.length; index++) {
      const end = index + 1 < cuts.length ? cuts[index + 1].token : tokens.length;
      readStatements(grammar, cuts[index].rule, tokens, cuts[index].token, end, statements);
    }
    return (this.matched = statements);
  }

  /** The last statement that starts at or before `offset`. */
  statementBefore(offset: number): Statement | undefined {
    return lastStartingBy(this.statements, offset);
  }

  syntaxErrors(): Problem[] {
    const errors = this.statements.filter(({ isBroken }) => isBroken).map(({ error }) => error!);
    return this.problem ? [this.problem, ...errors] : errors;
  }
}
