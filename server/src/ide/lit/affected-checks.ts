/**
 * Which CHECK lines an edit bears on. What they really match is a program's output, which is unknown here, so the
 * test's own text stands in for it.
 */
import { applyEdits, shiftedEdit, type TextEdit } from '../../text/edit';
import { lineAround, LineIndex } from '../../text/line-index';
import { lastAtOrBefore, lastStartingBy, shifted, type Span } from '../../text/span';
import { grouped } from '../../text/wording';
import type { Source } from '../source';
import { blocksOf } from './blocks';
import { checkReader, type Check } from './checks';
import { functionLabelled, functionsOf } from './labels';
import { prefixesOf } from './prefixes';
import { scriptOf } from './script';

/** A check that belongs to no function is held against this many changes, so that the cost stays linear. */
const MOST_CHANGES = 200;
const MOST_NAMED = 3;

interface Change extends Span {
  readonly before: readonly string[];
  readonly after: readonly string[];
}

interface PlacedCheck {
  readonly check: Check;
  /** The code that it is about: the function that it stands in, or that its label names, or else all. */
  readonly subject: Span;
}

const squeezed = (text: string): string => text.replace(/\s+/g, ' ');

const codeLinesOf = (text: string): string[] =>
  text
    .split(/[\r\n]+/)
    .filter((line) => !/^\s*;/.test(line))
    .map(squeezed);

/** The whole lines that edits touch. */
function changesOf(text: string, edits: readonly TextEdit[]): Change[] {
  const runs: { start: number; end: number; edits: TextEdit[] }[] = [];
  for (const edit of edits) {
    if (edit.start > (runs.at(-1)?.end ?? -1)) runs.push({ ...lineAround(text, edit.start), edits: [] });
    const run = runs.at(-1)!;
    if (edit.end > run.end) run.end = lineAround(text, edit.end).end;
    run.edits.push(shiftedEdit(edit, -run.start));
  }
  return runs.map(({ start, end, edits }) => {
    const old = text.slice(start, end);
    return { start, end, before: codeLinesOf(old), after: codeLinesOf(applyEdits(old, edits)) };
  });
}

function placedChecks(source: Source): PlacedCheck[] {
  const { units, text } = source.document;
  const prefixes = prefixesOf(scriptOf(source.document));
  if (!prefixes.checks.size) return [];
  const read = checkReader(prefixes);
  const functions = functionsOf(source);
  const bodies = [...functions.values()].flatMap((entries) => entries.map(({ span }) => span));
  bodies.sort((a, b) => a.start - b.start);
  let labelled: Span | undefined;
  return units.flatMap((unit) =>
    read(unit).checks.map((inUnit) => {
      const check = { ...inUnit, at: shifted(inUnit.at, unit.start) };
      if (check.suffix === '-LABEL' || /^\s*define\b/.test(check.pattern))
        labelled = functionLabelled(check, functions)?.entries[0].span;
      const body = lastStartingBy(bodies, check.at.start);
      const around = body && check.at.start < body.end ? body : undefined;
      return { check, subject: around ?? labelled ?? { start: 0, end: text.length } };
    }),
  );
}

/** The plain text between a pattern's blocks, which may each match anything. */
function piecesOf(check: Check): string[] {
  const blocks = blocksOf(check);
  return [0, ...blocks.map(({ end }) => end)]
    .map((start, index) => squeezed(check.pattern.slice(start, blocks[index]?.start)).trim())
    .filter(Boolean);
}

function holds(line: string, pieces: readonly string[]): boolean {
  let from = 0;
  return pieces.every((piece) => {
    const index = line.indexOf(piece, from);
    from = index + piece.length;
    return index >= 0;
  });
}

function matchesDifferently(pieces: readonly string[], changes: readonly Change[]): boolean {
  if (!pieces.some((piece) => /\w/.test(piece))) return false;
  const count = (side: 'before' | 'after'): number =>
    changes.reduce((sum, change) => sum + change[side].filter((line) => holds(line, pieces)).length, 0);
  return count('before') !== count('after');
}

/** A name lives on in output that looks nothing like its line: `shl i32 %x`, `f:` or `callq f@PLT`. */
function mentionOf(renamed: string): RegExp {
  const name = renamed.replace(/^[%@]|:$/g, '').replace(/\W/g, '\\$&');
  const [end, asLabel] = ['(?![\\w$.-])', `^_?${name}:`];
  if (!renamed.startsWith('@')) return new RegExp(`%${name}${end}|${asLabel}`);
  return new RegExp(`@${name}${end}|${asLabel}|^(?:call\\w*|jmp|bl?|jal|tail) _?${name}${end}`);
}

function describe(lines: readonly number[]): string {
  if (lines.length === 1) return `the check on line ${lines[0]}`;
  const named = lines.length > MOST_NAMED + 1 ? lines.slice(0, MOST_NAMED) : lines.slice(0, -1);
  const rest = lines.length - named.length;
  return `the checks on lines ${named.join(', ')} and ${rest > 1 ? `${grouped(rest)} more` : lines.at(-1)}`;
}

/**
 * Gives a function that names, as in "the check on line 4", those that match other text after some edits. `renamed` is
 * the old spelling of a name that they change. One reading of the test serves any number of calls.
 */
export function affectedChecksIn(
  source: Source,
): (edits: () => readonly TextEdit[], renamed?: string) => string | undefined {
  const checks = placedChecks(source);
  return (edits, renamed) => {
    if (!checks.length) return undefined;
    const changes = changesOf(source.text, edits());
    const mention = renamed === undefined ? undefined : mentionOf(renamed);
    const affected = checks.filter(({ check, subject }) => {
      const first = lastAtOrBefore(changes.length, (index) => changes[index].end, subject.start) + 1;
      const last = lastAtOrBefore(changes.length, (index) => changes[index].start, subject.end);
      const pieces = piecesOf(check);
      if ((first <= last || renamed?.startsWith('@')) && pieces.some((piece) => mention?.test(piece))) return true;
      return matchesDifferently(pieces, changes.slice(first, Math.min(last + 1, first + MOST_CHANGES)));
    });
    if (!affected.length) return undefined;
    const lines = new LineIndex(source.text);
    return describe(affected.map(({ check }) => lines.positionAt(check.at.start).line + 1));
  };
}

/** What to tell a user whose edits are about to be made. */
export function noteOnChecks(source: Source, edits: readonly TextEdit[], renamed?: string): string | undefined {
  const affected = edits.length ? affectedChecksIn(source)(() => edits, renamed) : undefined;
  return affected && `This changes the text for ${affected}. Run the test, or update its CHECK lines`;
}
