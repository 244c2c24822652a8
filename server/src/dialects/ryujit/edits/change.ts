import type { Rule } from '../../../rewrite/rule';
import type { Drawing, Node } from '../model/drawing';

export interface DumpChange {
  /** `fold` replaces the node by its first operand and drops the others. `call` turns an intrinsic into a `CALL`. */
  readonly kind: 'fold' | 'call';
  readonly tree: Drawing;
  readonly node: Node;
}

/** Rules see only drawings in pre-order. */
export type DumpRule = Rule<Drawing, DumpChange>;
