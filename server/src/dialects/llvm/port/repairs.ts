/** A step's piece at a diagnostic, as its quick fix. */
import type { Problem } from '../../../text/problem';
import { shifted, touches } from '../../../text/span';
import type { Refactoring } from '../../editor-support';
import type { LlvmUnit } from '../module/module';
import { NEWEST_RELEASE } from '../vocabulary/releases';
import { planPieces, type Placed } from './plan';
import { OLDEST_PORT } from './releases';
import type { Piece, Step } from './step';
import { STAGES } from './steps';

const piecesIn = (unit: LlvmUnit, step: Step, release: number): Piece[] =>
  [...step.find(unit, release)].filter((each): each is Piece => !('obstacle' in each));

function withItsGroup({ unit, piece }: Placed, step: Step, release: number): Placed[] {
  if (piece.group === undefined) return [{ unit, piece }];
  return unit.module.units.flatMap((each) =>
    piecesIn(each, step, release).flatMap((other) => (other.group === piece.group ? { unit: each, piece: other } : [])),
  );
}

/** With a release chosen, its verifier also words some differences as plain faults. */
const CODES_UNDER_A_RELEASE = ['invalid', 'numbering'];

/** `problem.at` counts from the start of the document. */
export function* portRepairs(text: string, unit: LlvmUnit, { at, code }: Problem): Iterable<Refactoring> {
  const { llvmVersion } = unit.module.options;
  if (code !== 'llvm-version' && (llvmVersion === 'auto' || !CODES_UNDER_A_RELEASE.includes(code))) return;
  const release = llvmVersion === 'auto' ? NEWEST_RELEASE : Math.min(llvmVersion, NEWEST_RELEASE);
  if (release < OLDEST_PORT) return;
  const { start } = shifted(at, -unit.start);
  for (const step of STAGES.flat())
    for (const piece of piecesIn(unit, step, release))
      if (touches(piece.at, start))
        yield { title: piece.title, edits: () => planPieces(text, withItsGroup({ unit, piece }, step, release)).edits };
}
