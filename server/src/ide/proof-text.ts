/** An answer as plain text, for a terminal or a review. */
import type { CounterExample, Side, TraceLine } from '../dialects/proof';
import { abridged, plural } from '../text/wording';
import { lineOfPlace, reasonOf, type Answer } from './proofs';

const WIDEST_INSTRUCTION = 72;
/** Of a longer run, the start is shown, and the lines before the end or the parting. */
const [FIRST_LINES, LAST_LINES] = [20, 40];

export const argumentText = ({ type, name, value, remark }: CounterExample['arguments'][number]): string =>
  `${type} ${name} = ${value}${remark ? ` (${remark})` : ''}`;

/** "@src to @tgt", or "@f" if both have one name. */
export function titleOf({ pair: { source, target } }: Answer): string {
  return source.fn.name === target.fn.name ? `@${source.fn.name}` : `@${source.fn.name} to @${target.fn.name}`;
}

export function verdictText(answer: Answer): string {
  const reason = reasonOf(answer);
  return `${answer.proof.verdict}${reason ? `: ${reason}` : ''}`;
}

function traceText(answer: Answer, side: Side, trace: readonly TraceLine[]): string[] {
  const { text } = answer.pair[side];
  const parting = trace.findIndex(({ parts }) => parts);
  const isShown = (at: number): boolean =>
    at < FIRST_LINES || at >= trace.length - LAST_LINES || (at <= parting && at > parting - FIRST_LINES);
  const code = trace.map((line) => abridged(line.text.replace(/\s+/g, ' '), WIDEST_INSTRUCTION));
  const width = Math.max(0, ...code.filter((_, at) => isShown(at)).map(({ length }) => length));
  const digits = String(trace.reduce((last, { at }) => Math.max(last, text.lineOf(at)), 0)).length;
  const hasBranches = trace.some(({ enters }, at) => at && enters);
  return trace.flatMap(({ at: span, enters, result, parts }, at) => {
    if (!isShown(at)) {
      const next = isShown(at - 1) ? trace.findIndex((_, later) => later > at && isShown(later)) : at;
      return next > at ? [`    … ${plural(next - at, 'more line')}`] : [];
    }
    const line = `  ${parts ? '>' : ' '} ${String(text.lineOf(span)).padStart(digits)}  ${result ? `${code[at].padEnd(width)}  ; ${result}` : code[at]}`;
    return enters && hasBranches ? [`    ${' '.repeat(digits)} ${enters.slice(1)}:`, line] : [line];
  });
}

/** The lines that follow the verdict. */
export function detailsOf(answer: Answer): string[] {
  const { counterExample, warnings, place } = answer.proof;
  const lines = warnings.map((warning) => `  Warning: ${warning}`);
  if (!counterExample) return lines;
  const { arguments: given, cause } = counterExample;
  if (given.length) lines.push('  Arguments', ...given.map((each) => `    ${argumentText(each)}`));
  lines.push('  Source', ...traceText(answer, 'source', counterExample.source));
  lines.push('  Target', ...traceText(answer, 'target', counterExample.target));
  return [...lines, `  They part at line ${lineOfPlace(answer)} of the ${place!.side}: ${cause}`];
}

export const proofText = (answer: Answer): string =>
  [`${titleOf(answer)}: ${verdictText(answer)}`, ...detailsOf(answer)].join('\n');

const IN_A_LENS = { proved: '✓ Proved', refuted: '✗ Refuted', bounded: '≈ Bounded', unknown: '? Unknown' } as const;

/** It names no line, as it outlasts edits elsewhere. */
export function lensText({ proof: { verdict, reason, warnings, counterExample } }: Answer): string {
  const given = counterExample?.arguments.map(({ name, value }) => `${name} = ${value}`).join(', ');
  const said = reason ?? warnings.at(0);
  return `${IN_A_LENS[verdict]}${given ? ` by ${abridged(given, 50)}` : ''}${said ? `: ${abridged(said, 120)}` : ''}`;
}

export const staleLensText = ({ proof }: Answer): string => `↻ Out of date (was ${proof.verdict}). Prove again`;
