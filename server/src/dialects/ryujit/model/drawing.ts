import type { Word } from '../../../syntax/word';
import type { Span } from '../../../text/span';

/** One line of a drawing, without its line end. */
export interface Line extends Span {
  /** The offset of column 0. It follows the id, which a long sequence number or a trim may have moved. */
  readonly origin: number;
  /** Just past the prefix, the id and the flags. `start` when there is none of them. */
  readonly columnsEnd: number;
  readonly label: Word | undefined;
  readonly hasRails: boolean;
  /** Leads from the parent: to an operand with more to come, to the last operand, or upwards. */
  readonly arc: 'arc' | 'lastArc' | 'upperArc' | undefined;
  /** Where the rails end and the line's own art, the arc and the mark, starts. */
  readonly jointAt: number;
  readonly markAt: number | undefined;
  /** Just past the art and the blanks after it. */
  readonly bodyAt: number;
}

export const columnOf = (line: Line): number => line.jointAt - line.origin;

export interface Intrinsic {
  /** As written: a sketch may put a class before it. */
  readonly nameAt: Word;
  readonly name: string;
  readonly bytes: number | undefined;
  readonly laneType: string | undefined;
}

/** What follows the art. */
export interface Operation {
  /** In today's spelling, with any decoration but for the kind of a call. Empty for a gap, such as `...`. */
  readonly oper: string;
  readonly operAt: Span;
  /** Of the result. */
  readonly type: string | undefined;
  /** Of an integer constant. */
  readonly value?: bigint;
  /** Of a cast, the source first. */
  readonly conversions?: readonly string[];
  readonly intrinsic?: Intrinsic;
  /** Of a `CNS_VEC`: what stands between its commas. */
  readonly elements?: readonly Element[];
}

export interface Element {
  readonly kind: 'integer' | 'ellipsis' | 'text';
  readonly text: string;
}

export interface Node extends Operation {
  readonly line: Line;
  /** The lines below it that are no nodes: the fields of a promoted struct, and bare rails. */
  readonly notes: Line[];
  readonly id: Word | undefined;
  readonly flags: Word | undefined;
  /** In LIR, the name of its value. */
  readonly temp: Word | undefined;
  parent: Node | undefined;
  /** Those that are drawn. Ask `operandsOf` for all or none. */
  readonly children: Node[];
  /** Whether `children` are known to be all the operands, each in its place. */
  isWhole: boolean;
}

/** Drawn lines that follow each other: one tree or several, or a stretch of LIR. */
export interface Drawing extends Span {
  /** The nodes of the in-order trees of old dumps are not linked. */
  readonly order: 'pre-order' | 'in-order' | 'lir';
  /** In the order of the text. */
  readonly nodes: readonly Node[];
}

/** A node's operands, if it has that many and none is cut off or left out. */
export const operandsOf = (node: Node, count: number): readonly Node[] | undefined =>
  node.isWhole && node.children.length === count ? node.children : undefined;

/** Every node comes after its operands. */
export const bottomUp = ({ order, nodes }: Drawing): readonly Node[] =>
  order === 'lir' ? nodes : [...nodes].reverse();

/** From the oper to the end of the line. */
export const bodyOf = ({ line }: Node): Span => ({ start: line.bodyAt, end: line.end });

/** `t22`, `u22` and a trimmed `22` are one temp. */
export const tempNumber = (name: string): string => name.replace(/^[tu]/, '');

export const integerOf = (text: string): bigint => (text[0] === '-' ? -BigInt(text.slice(1)) : BigInt(text));
