import type { ProofReport, Verdict } from '../../../server/src/lsp/protocol';

const VERDICTS: readonly Verdict[] = ['proved', 'refuted', 'bounded', 'unknown'];

export const isSettled = ({ verdict, warnings }: ProofReport): boolean => verdict === 'proved' && !warnings.length;

/** "2 proved, 1 unknown". */
const countsOf = (reports: readonly ProofReport[]): string =>
  VERDICTS.map((wanted) => [reports.filter(({ verdict }) => verdict === wanted).length, wanted] as const)
    .flatMap(([count, verdict]) => (count ? `${count} ${verdict}` : []))
    .join(', ');

/** One proof in full, or the counts of several. */
export function summaryOf(reports: readonly ProofReport[]): string {
  if (!reports.length) return "No function's own text changes, so there is nothing to prove.";
  if (reports.length > 1) return `Of ${reports.length} proofs: ${countsOf(reports)}.`;
  const [{ title, verdict, reason, warnings }] = reports;
  return [`${title}: ${verdict}${reason ? `: ${reason}` : ''}.`, ...warnings].join(' ');
}

const MOST_STEPS_NAMED = 8;

/** The rest of the module may rule out a counter-example that has a warning. */
export const isWrong = ({ verdict, warnings }: ProofReport): boolean => verdict === 'refuted' && !warnings.length;

function stepsOf(reports: readonly ProofReport[]): string {
  const numbers = [...new Set(reports.map(({ step }) => step! + 1))];
  const more = numbers.length > MOST_STEPS_NAMED ? ` and ${numbers.length - MOST_STEPS_NAMED} more` : '';
  return `step${numbers.length === 1 ? '' : 's'} ${numbers.slice(0, MOST_STEPS_NAMED).join(', ')}${more}`;
}

/** What a search of the steps leaves open, in sentences. */
export function doubtsAbout(reports: readonly ProofReport[]): string {
  const open = reports.filter(({ verdict }) => verdict === 'bounded' || verdict === 'unknown');
  const doubtful = reports.filter((report) => report.verdict === 'refuted' && !isWrong(report));
  return [
    ...(open.length ? [`Not proved: ${stepsOf(open)}.`] : []),
    ...(doubtful.length ? [`Refuted, unless the rest of the module rules that out: ${stepsOf(doubtful)}.`] : []),
  ].join(' ');
}
