/**
 * Text around the IR: what tools print, a Markdown page, a margin from pasting. Until a file shows one of their signs,
 * whatever is no IR is a slip. From then on, it is skipped wherever it stands between definitions.
 */
import { marginFinder } from '../../../text/pasting';
import { anyOf, matchesAt } from '../../../text/patterns';
import type { Problem } from '../../../text/problem';
import { shifted, type Span } from '../../../text/span';
import { lineFinder, sectionAt, Seen, type SectionKind } from './sections';
import { lineEndAfter } from './strings';

const DEFINITION = anyOf(
  /(?:define|declare)[ \t].*[@({]/,
  /(?:@(?:[-\w$.]+|"[^"\r\n]*")|\^\d+|attributes #\d+|source_filename|target (?:triple|datalayout)) = /,
  /![-\w$.]+ = (?:distinct )?!/,
  /%(?:[-\w$.]+|"[^"\r\n]*") = type /,
  /\$(?:[-\w$.]+|"[^"\r\n]*") = comdat /,
  /module asm "/,
);
/** The head of a function, whatever became of its `define`. */
const HEAD = /[a-z][^:@\r\n]*@.*\{[ \t]*(?![^\r\n])/y;

const TOOL_LINE = anyOf(
  /(?:[^\s;"][^;"\r\n]{0,400}?: )?(?:warning|remark|note|error|fatal error): +[^\s;]/,
  /In file included from |\d+ (?:warning|error)s? (?:and \d+ errors? )?generated\./,
  /'[^'\r\n]*' is not a recognized /,
  /(?:Running|Skipping|Invalidating|Clearing all) (?:pass|analysis)\b/,
  /Pass Arguments: |BISECT: |Args: |WARNING: |LLVM ERROR: |Printing analysis |===-{20}/,
  /(?:\w+ ){0,3}clang version \d|\$ \S*(?:opt|llc|clang|llvm-|rustc|cat )/,
  // eslint-disable-next-line no-control-regex -- a terminal's colours
  /\x1b\[[\d;]*m/,
);
const FENCE = '(?:```|~~~)';

const SIGN_HERE = new RegExp(`${TOOL_LINE}|${FENCE}`, 'y');
const [TOOL_LINES, FENCES] = [TOOL_LINE, FENCE].map((sign) => new RegExp(`^[ \\t]*${sign}`, 'm'));
/** Some viewers copy each number as a line of its own. */
const LONE_NUMBER = /^\d+[ \t]*(?![^\r\n])/;

const marginIn = marginFinder(`${DEFINITION}|; ModuleID|%[-\\w$.]+ = `);
const nextIrLine = lineFinder(`[ \\t]*${DEFINITION}`, HEAD.source);

export interface Skipped {
  readonly end: number;
  /** Set when the IR that follows is another module. */
  readonly section: SectionKind | undefined;
  readonly problem: Problem | undefined;
}

/** Tells other text from IR, for the scan of one chunk. */
export class OtherText {
  /** Everything that was read lies before this. */
  seen = 0;
  /** The file has shown a sign of other text. */
  readonly isExpected: boolean;

  constructor(
    private readonly text: string,
    private readonly state: number,
  ) {
    this.isExpected = (state & Seen.OtherText) !== 0;
  }

  /** For a token that starts no definition. */
  startsAt(offset: number): boolean {
    this.readLine(offset);
    return this.isExpected ? !this.isHead(offset) : matchesAt(SIGN_HERE, this.text, offset);
  }

  /**
   * Skips from a chunk's first token, which starts no definition, unless that is a slip. At the top of a file, a sign
   * anywhere before the first IR counts.
   */
  skip(offset: number, isTop: boolean): Skipped | undefined {
    const { text, state, isExpected } = this;
    const line = { start: offset, end: this.readLine(offset) };
    const mayLeadToSign = (): boolean =>
      !isExpected && !matchesAt(HEAD, text, offset) && (isTop || marginIn(text.slice(offset, line.end)) !== undefined);
    if (!this.startsAt(offset) && !mayLeadToSign()) return undefined;

    const end = nextIrLine(text, offset, state | Seen.OtherText);
    this.readLine(end);
    const next = sectionAt(text, end, state);
    const leadsToIr = end < text.length && !sectionAt(text, end, state | Seen.OtherText);
    if (state & Seen.Banner) return { end, section: leadsToIr ? 'snapshot' : undefined, problem: undefined };

    const skipped = text.slice(offset, end);
    const [isFromTool, isMarkdown] = [TOOL_LINES.test(skipped), FENCES.test(skipped)];
    const section = isMarkdown && leadsToIr ? 'module' : undefined;
    if (next?.kind === 'snapshot') return { end, section, problem: undefined };
    // A diagnostic quotes its source behind line numbers.
    const damage = isFromTool ? undefined : marginProblem(skipped, line, isTop);
    if (damage) return { end: isTop ? text.length : end, section, problem: damage };
    if (isExpected) return { end, section, problem: undefined };
    if (!isFromTool && !isMarkdown) return undefined;
    const cause = isMarkdown ? 'This file has Markdown fences' : "This file has a tool's messages in it";
    const message = `${cause}. irlens reads only the IR, but LLVM will not take the file as it is`;
    return { end, section, problem: { at: line, severity: 'warning', code: 'unreadable', message } };
  }

  private isHead(offset: number): boolean {
    return /[\r\n]/.test(this.text[offset - 1]) && matchesAt(HEAD, this.text, offset);
  }

  private readLine(offset: number): number {
    const end = lineEndAfter(this.text, offset);
    this.seen = Math.max(this.seen, end + 1);
    return end;
  }
}

function marginProblem(skipped: string, firstLine: Span, isTop: boolean): Problem | undefined {
  const error = (at: Span, message: string): Problem => ({ at, severity: 'error', code: 'unreadable', message });
  const margin = marginIn(skipped);
  if (margin) return error(shifted(margin.at, firstLine.start), margin.message);
  if (!isTop || !LONE_NUMBER.test(skipped)) return undefined;
  return error(firstLine, 'The text has line numbers on lines of their own. Remove them, and irlens can read the rest');
}
