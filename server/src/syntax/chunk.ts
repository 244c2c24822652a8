import { trimmed } from '../collections/trimmed';
import type { Problem } from '../text/problem';
import type { Grammar } from './grammar';
import type { Statement } from './statement';
import { StatementList } from './statement-list';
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

export interface Scan<Info> {
  /** Past `start`. */
  readonly end: number;
  /** Past the last character that the scanner looked at: an edit up to here scans the chunk again. */
  readonly seen: number;
  readonly state: number;
  readonly tokenCount: number;
  readonly info: Info;
  /** What the scanner has to say about text that it skipped. Its span counts from `start`. */
  readonly problem?: Problem;
}

function sameItems<T>(a: ArrayLike<T>, b: ArrayLike<T>): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** A function, or a run of other statements. It never changes and does not know where it stands, so edits reuse it. */
export class Chunk<Info> {
  readonly text: string;
  readonly tokens: Tokens;
  readonly info: Info;
  readonly stateBefore: number;
  readonly stateAfter: number;
  /** The tokens at which the scanner took statements to start. Reading these needs no match. */
  readonly cuts: readonly number[];
  readonly problem: Problem | undefined;
  private readonly cutRules: readonly string[];
  private matched: StatementList | undefined = undefined;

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
    this.cuts = trimmed(request.buffer.cuts);
    this.cutRules = trimmed(request.buffer.cutRules);
    this.problem = scan.problem;
  }

  equals(other: Chunk<Info>): boolean {
    const [a, b] = [this.tokens, other.tokens];
    return (
      this.text === other.text &&
      this.stateBefore === other.stateBefore &&
      this.stateAfter === other.stateAfter &&
      (['kinds', 'starts', 'ends'] as const).every((part) => sameItems(a[part], b[part])) &&
      sameItems(this.cuts, other.cuts) &&
      sameItems(this.cutRules, other.cutRules) &&
      JSON.stringify(this.info) === JSON.stringify(other.info)
    );
  }

  /** The rule that the statement at one of the `cuts` must match. */
  ruleOfCut(index: number): string | undefined {
    return this.cutRules.at(index);
  }

  /** Matched when first asked for. */
  get statementList(): StatementList {
    return (this.matched ??= new StatementList(this.grammar, this.tokens, this.cuts, this.cutRules));
  }

  /** Makes an object for each, so what runs on every chunk of a large file uses `statementList`. */
  get statements(): readonly Statement[] {
    return this.statementList.all;
  }

  /** The last statement that starts at or before `offset`. */
  statementBefore(offset: number): Statement | undefined {
    return this.statementWith(this.tokens.indexBefore(offset));
  }

  statementWith(token: number): Statement | undefined {
    const index = this.statementList.indexAt(token);
    return index < 0 ? undefined : this.statementList.at(index);
  }

  syntaxErrors(): Problem[] {
    const errors = this.statementList.broken.map(({ error }) => error!);
    return this.problem ? [this.problem, ...errors] : errors;
  }
}
