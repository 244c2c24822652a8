import type { Side } from '../../dialects/proof';
import { proofText, titleOf } from '../../ide/proof-text';
import { lineOfPlace, reasonOf, type Answer } from '../../ide/proofs';
import type { Span } from '../../text/span';
import type { ProofReport, ProofRun } from '../protocol';

function runOf({ pair, proof }: Answer, side: Side): ProofRun {
  const { fn, text } = pair[side];
  const linesOf = ({ start, end }: Span): { line: number; lastLine: number } => ({
    line: text.lineOf({ start, end }),
    lastLine: text.lineOf({ start: end, end }),
  });
  const trace = proof.counterExample![side].map(({ at, ...rest }) => ({ ...linesOf(at), ...rest }));
  return { name: fn.name, ...linesOf(fn.at), trace };
}

export function reportOf(answer: Answer): ProofReport {
  const { verdict, warnings, place, counterExample } = answer.proof;
  return {
    title: titleOf(answer),
    verdict,
    reason: reasonOf(answer),
    warnings,
    text: proofText(answer),
    counterExample: counterExample && {
      arguments: counterExample.arguments,
      parting: { side: place!.side, line: lineOfPlace(answer)!, cause: counterExample.cause },
      source: runOf(answer, 'source'),
      target: runOf(answer, 'target'),
    },
  };
}
