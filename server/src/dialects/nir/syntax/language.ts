// Cuts a dump into chunks: each `impl` is one, and so is what stands before, between and after them.
import type { Chunk, Cut, Language, Scan, ScanRequest } from '../../../syntax/chunk';
import { endOfMatch, matchesAt } from '../../../text/patterns';
import { grammar, kindOf } from './grammar';
import type { Mode } from './patterns';
import { Scanner } from './scanner';

/** A `header` starts a shader, `declarations` continue it, and a `log` has other text, which ends it. */
export type ChunkKind = 'header' | 'function' | 'declarations' | 'log';
export type NirChunk = Chunk<ChunkKind>;

/** Some drivers print through Mesa's logger, which starts every line alike. */
const MARGIN = /\uFEFF?(?:MESA(?:-\w+)?: (?:error|warning|info|debug):)?[ \t]*/y;
const CONTENT = /[^\r\n]*/y;
const LINE_END = /\r\n?|\n/y;

/** A Gallium trace or a unit test starts the shader in the middle of a line, after a bracket. */
const BEFORE_SHADER = /.*[[(](?=shader: +MESA_SHADER_\w+[ \t]*$)/my;
const SHADER = /shader: +MESA_SHADER_/y;
/** A head without its brace is still one if a block follows. */
const FUNCTION = /impl +\S*[^\s{] *(?:\{[ \t]*(?:\/[/*].*)?$|\r?\n[ \t]*(?:(?:con |div )?block|decl_var) )/my;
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
  private readonly cuts: Cut[] = [];
  private readonly scanner: Scanner;
  private line: Line;

  constructor(private readonly request: ScanRequest) {
    this.scanner = new Scanner(request.text, request.buffer);
    this.line = new Line(request.text, request.start);
  }

  scan(): Scan<ChunkKind> {
    const info = this.line.has(FUNCTION) ? this.scanFunction() : this.scanOutside();
    const { line, cuts, request } = this;
    return { end: line.start, seen: line.next().to + 1, state: 0, tokenCount: request.buffer.length, cuts, info };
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

  private take(rule: string, mode: Mode): void {
    const { buffer } = this.request;
    const token = buffer.length;
    this.scanner.scanLine(this.line.from, this.line.to, mode);
    if (buffer.length > token) this.cuts.push({ token, rule });
  }
}

export const language: Language<ChunkKind> = { grammar, scan: (request) => new ChunkScanner(request).scan() };

export const looksLikeNir = (text: string): boolean =>
  new RegExp(`^${MARGIN.source}(?:${SHADER.source}|impl \\S+ \\{\\s+(?:(?:con |div )?block|decl_var) )`, 'm').test(
    text,
  );
