import type { Source } from '../../../analysis/view';
import { equal } from '../../../range/range';
import type { Span } from '../../../text/span';

export type Fact = Pick<Source<Span>, 'range' | 'taint'>;

/** What only the bodies of other functions can tell. */
export interface OutsideFacts {
  /** About parameters by their index, and about results by the callee's name. */
  readonly values: ReadonlyMap<number | string, Fact>;
  /** It is a kernel that no function calls. */
  readonly isOnlyLaunched: boolean;
}

export const NO_OUTSIDE_FACTS: OutsideFacts = { values: new Map(), isOnlyLaunched: false };

export function sameFacts(a: OutsideFacts, b: OutsideFacts): boolean {
  if (a === b) return true;
  if (a.values.size !== b.values.size || a.isOnlyLaunched !== b.isOnlyLaunched) return false;
  for (const [key, { range, taint }] of a.values)
    if (taint !== b.values.get(key)?.taint || !equal(range, b.values.get(key)?.range)) return false;
  return true;
}
