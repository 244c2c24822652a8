/** The other places that a problem points at. */

import type { Related } from '../../../text/problem';
import type { Span } from '../../../text/span';
import type { Local } from '../model/code';
import { quoted } from './report';

const MOST_RELATED = 10;

/** A definition's name, or what stands for it when its number is implied. */
export function placeOf(local: Local): Span {
  if (local.nameAt) return local.nameAt;
  if (local.kind === 'parameter') return local.declaration;
  return local.kind === 'block' ? local.instructions[0].opcodeAt : local.opcodeAt;
}

export const definedHere = (local: Local): Related => ({
  at: placeOf(local),
  message: `${quoted(local.name)} is defined here`,
});

/** The further places of a fault that is reported once. */
export const alsoAt = (places: readonly Span[], message: string): Related[] =>
  places.slice(0, MOST_RELATED).map(({ start, end }) => ({ at: { start, end }, message }));
