import type { Range } from '../range/range';
import type { Transfer } from './transfer';

/** The ways in which a value may fail to be one definite integer, as bits. */
export type Taint = number;
export const WELL_DEFINED: Taint = 0;
export const POISON: Taint = 1;
/** Each use may see another member of the range. */
export const UNDEF: Taint = 2;
export const POISON_OR_UNDEF: Taint = POISON | UNDEF;

/**
 * How a node's range follows from its inputs.
 * - `source`: it has none.
 * - `operation`: `transfer` applied to them.
 * - `phi`: any of them. Only a phi has inputs that were made after it, so every cycle holds one.
 * - `select`: the second or the third, as the first says.
 * - `freeze`: the input if that is well defined, and otherwise anything.
 * - `declared`: the first cut down to the second, which is a source.
 * - `fact`: the first, which is an earlier version of `subject`, cut down to `transfer` applied to all of them.
 * - `armFact`: the same inside one arm of a select, where it says nothing about an undef subject.
 * - `recomputed`: the first cut down to the second, which is the same operation on narrower operands.
 * - `bounded`: the first cut down to the second, which says nothing about its taint.
 * - `gate`: the first, or no value if the second has none, as the edge that it stands for is then never taken.
 * - `count`: the trip count that `transfer` finds, or no bound if the first may be poison.
 */
export type Kind =
  | 'source'
  | 'operation'
  | 'phi'
  | 'select'
  | 'freeze'
  | 'declared'
  | 'fact'
  | 'armFact'
  | 'recomputed'
  | 'bounded'
  | 'gate'
  | 'count';

/** One scalar integer. `Origin` is whatever the dialect needs to point at the text behind it. */
export class Node<Origin = unknown> {
  /** The value that this node is a narrower version of, or the node itself. */
  subject: Node<Origin> = this;
  transfer: Transfer | undefined = undefined;
  /** For the reasons on hover, where there is no `transfer` to name. */
  description: string | undefined = undefined;

  // The solver's state. A range holds whenever the value is not poison; `undefined` means that it never is a value.
  range: Range | undefined = undefined;
  taint: Taint = WELL_DEFINED;
  isSolved = false;
  visit = 0;
  lowestVisit = 0;
  changedAt = 0;
  evaluatedAt = 0;

  constructor(
    /** Grows in the order of making, which puts definitions before their uses. */
    readonly id: number,
    readonly kind: Kind,
    readonly bits: number,
    readonly block: number,
    readonly inputs: Node<Origin>[],
    readonly origin: Origin | undefined,
  ) {}
}

/** What a phi receives from one block. */
export interface Incoming<Origin> {
  readonly from: number;
  readonly value: Node<Origin>;
}

/** The value of a node that is a literal. */
export const literalOf = ({ kind, range, taint }: Node): bigint | undefined =>
  kind === 'source' && !taint && range && range.umin === range.umax ? range.umin : undefined;

/** Makes the nodes of one function. */
export class Nodes<Origin> {
  /** Where new nodes are defined. */
  block = 0;
  private count = 0;

  make(kind: Kind, bits: number, inputs: Node<Origin>[], origin?: Origin, transfer?: Transfer): Node<Origin> {
    const node = new Node(this.count++, kind, bits, this.block, inputs, origin);
    node.transfer = transfer;
    return node;
  }

  apply(transfer: Transfer, bits: number, operands: Node<Origin>[], origin?: Origin): Node<Origin> {
    return this.make('operation', bits, operands, origin, transfer);
  }

  source(bits: number, range: Range | undefined, taint: Taint, origin?: Origin, description?: string): Node<Origin> {
    const node = this.make('source', bits, [], origin);
    node.range = range;
    node.taint = taint;
    node.description = description;
    node.isSolved = true;
    return node;
  }

  /** A version of the same value as `inputs[0]`. */
  version(kind: Kind, inputs: Node<Origin>[], origin?: Origin, transfer?: Transfer): Node<Origin> {
    const node = this.make(kind, inputs[0].bits, inputs, origin, transfer);
    node.subject = inputs[0].subject;
    return node;
  }
}
