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

export const isWrong = ({ verdict }: ProofReport): boolean => verdict === 'refuted';

/** What a search of the steps leaves open. Empty if nothing. */
export function doubtsAbout(reports: readonly ProofReport[]): string {
  const open = reports.filter(({ verdict }) => verdict === 'bounded' || verdict === 'unknown');
  const numbers = [...new Set(open.map(({ step }) => step! + 1))];
  if (!numbers.length) return '';
  const more = numbers.length > MOST_STEPS_NAMED ? ` and ${numbers.length - MOST_STEPS_NAMED} more` : '';
  return `Not proved: step${numbers.length === 1 ? '' : 's'} ${numbers.slice(0, MOST_STEPS_NAMED).join(', ')}${more}.`;
}
