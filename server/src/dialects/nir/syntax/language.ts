// Cuts a dump into chunks: each `impl` is one, and so is what stands before, between and after them.
import type { Chunk, Language, Scan, ScanRequest } from '../../../syntax/chunk';
import { LINE_START, marginFinder } from '../../../text/pasting';
import { endOfMatch, matchesAt } from '../../../text/patterns';
import { grammar, kindOf } from './grammar';
import type { Mode } from './patterns';
import { Scanner } from './scanner';

/** A `header` starts a shader, `declarations` continue it, and a `log` has other text, which ends it. */
export type ChunkKind = 'header' | 'function' | 'declarations' | 'log';
export type NirChunk = Chunk<ChunkKind>;

/** Some drivers print through Mesa's logger, which starts every line alike, as Android's log does. */
const LOGGER = /MESA(?:-\w+)?: (?:error|warning|info|debug):|\d\d-\d\d [\d:. ]{12,40}[VDIWE] MESA[-\w]* *:/;
const MARGIN = new RegExp(String.raw`\uFEFF?(?:${LOGGER.source})?[ \t]*`, 'y');
const CONTENT = /[^\r\n]*/y;
const LINE_END = /\r\n?|\n/y;

/** A Gallium trace or a unit test starts the shader in the middle of a line, after a bracket. */
const BEFORE_SHADER = /.*[[(>](?=shader: +MESA_SHADER_\w+[ \t]*$|impl \S+ \{[ \t]*$)/my;
const SHADER = /shader: +MESA_SHADER_/y;
/** A head without its brace is still one if a block follows. Until 2018, parameters followed the name. */
const FUNCTION =
  /impl +\S*[^\s{] *(?:(?:(?: (?!for )[\w@#]+,?)+ ?)?\{[ \t]*(?:\/[/*].*)?$|\r?\n[ \t]*(?:(?:con |div )?block|decl_var) )/my;
/** What embeds a dump may go on right after its last brace: `})";`. */
const LAST_BRACE = /\}(?=[ \t]*[^\s\w/{}])/y;
const DECLARATION = /decl_(?:var|function) /y;
const PROPERTY = /[A-Za-z][\w .[\]-]*:/y;
const COMMENT = /\/[/*]/y;

const [OPEN, CLOSE] = ['{', '}'].map(kindOf);

class Line {
  /** Where its content starts and ends. */
  readonly from: number;
  readonly to: number;

  constructor(
    private readonly text: string,
    readonly start: number,
  ) {
    const margin = endOfMatch(MARGIN, text, start);
    this.to = endOfMatch(CONTENT, text, margin);
    this.from = endOfMatch(BEFORE_SHADER, text, margin);
  }

  get exists(): boolean {
    return this.start < this.text.length;
  }

  get isBlank(): boolean {
    return this.from === this.to;
  }

  get indentation(): number {
    return this.from - this.start;
  }

  get startsChunk(): boolean {
    return this.has(SHADER) || this.has(FUNCTION);
  }

  next(): Line {
    return new Line(this.text, endOfMatch(LINE_END, this.text, this.to));
  }

  has(start: RegExp): boolean {
    return matchesAt(start, this.text, this.from);
  }
}

class ChunkScanner {
  private readonly scanner: Scanner;
  private line: Line;

  constructor(private readonly request: ScanRequest) {
    this.scanner = new Scanner(request.text, request.buffer);
    this.line = new Line(request.text, request.start);
  }

  scan(): Scan<ChunkKind> {
    const info = this.line.has(FUNCTION) ? this.scanFunction() : this.scanOutside();
    const { line, request } = this;
    return { end: line.start, seen: line.next().to + 1, state: 0, tokenCount: request.buffer.length, info };
  }

  private scanOutside(): ChunkKind {
    const isHeader = this.line.has(SHADER);
    let hasProperties = isHeader;
    let hasLog = false;
    do {
      const { line } = this;
      if (line.has(DECLARATION)) {
        this.take('HeaderLine', 'head');
        hasProperties = false;
      } else if (hasProperties && line.has(PROPERTY)) this.take('HeaderLine', 'key');
      else hasLog ||= !line.isBlank && !line.has(COMMENT);
      this.line = line.next();
    } while (this.line.exists && !this.line.startsChunk);
    return isHeader ? 'header' : hasLog ? 'log' : 'declarations';
  }

  /** Runs to the brace that closes the function. Where braces are lost or added, indentation says which that is. */
  private scanFunction(): ChunkKind {
    const { buffer } = this.request;
    const margin = this.line.indentation;
    const open = [margin];
    this.take('FunctionHead', 'head');
    this.line = this.line.next();
    while (this.line.exists && !this.line.startsChunk) {
      const { indentation } = this.line;
      if (open.length === 1 && this.line.has(LAST_BRACE)) {
        this.take('BodyLine', 'head', this.line.from + 1);
        this.line = this.line.next();
        break;
      }
      const first = buffer.length;
      this.take('BodyLine', 'head');
      const next = (this.line = this.line.next());
      if (buffer.length === first) continue;
      const opener = buffer.kinds[first] === CLOSE ? (open.pop() ?? margin) : undefined;
      if (buffer.kinds[buffer.length - 1] === OPEN) open.push(indentation);
      else if (opener === undefined) continue;
      else if (!open.length && (indentation <= margin || next.indentation <= margin)) break;
      else if (indentation <= margin && opener > margin && next.isBlank) break;
    }
    return 'function';
  }

  private take(rule: string, mode: Mode, end = this.line.to): void {
    const { buffer } = this.request;
    const token = buffer.length;
    this.scanner.scanLine(this.line.from, end, mode);
    if (buffer.length > token) buffer.cut(token, rule);
  }
}

export const language: Language<ChunkKind> = { grammar, scan: (request) => new ChunkScanner(request).scan() };

/** More than a word, as Rust has `impl` and Mesa's own source names the stages. */
const START = String.raw`shader: +MESA_SHADER_\w+[ \t]*$|impl \S+ [^{\r\n]{0,200}\{`;
const FIRST_IN_BODY = /\s[^]{0,80}?\b(?:block (?:b|block_)\d+:|decl_(?:var|reg) )/.source;
const SIGN = new RegExp(`(?:${LINE_START}(?:${LOGGER.source})?[ \\t]*|[[(>])(?:${START}(?=${FIRST_IN_BODY}))`, 'm');

export const looksLikeNir = (text: string): boolean => SIGN.test(text);

/** The margin that keeps a pasted dump from being read. */
export const marginIn = marginFinder(`(?:${LOGGER.source})?[ \\t]*(?:${START})`);
