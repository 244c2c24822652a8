/**
 * The syntax tree of a shape: a sequence of token kinds. It holds no text and no offsets, so every statement of that
 * shape shares it. Children tile their parent, and each token is a leaf named after its kind.
 */
export interface Template {
  readonly rule: string;
  /** The case that matched (`-- name` in the grammar), or ''. For a hole, the rule that its content must match. */
  readonly variant: string;
  /** In tokens. */
  readonly width: number;
  readonly children: readonly Template[];
}

/** Why a shape does not match. */
export class Mismatch {
  constructor(
    /** The first token that does not fit, counted from the start of the shape. */
    readonly at: number,
    /** Lazy, because Ohm has to match again to know. */
    readonly expected: () => Expected,
  ) {}

  movedTo(at: number): Mismatch {
    return new Mismatch(at, this.expected);
  }
}

export interface Expected {
  readonly kinds: ReadonlySet<number>;
  /** Those that would have started an optional part. Naming them all would swamp a message. */
  readonly optional: ReadonlySet<number>;
  /** The shape could have ended here. */
  readonly end: boolean;
}

/** Brackets nest deeper than the limit. */
export const TOO_DEEP = (): Expected => ({ kinds: new Set(), optional: new Set(), end: false });

export const HOLE_RULE = 'hole';
