/** One part of a `target datalayout` string, such as `p1:64:64`. */
export interface LayoutPart {
  readonly text: string;
  /** From the start of the string. */
  readonly offset: number;
  /** Its first character. */
  readonly letter: string;
  /** What follows the letters: a size or an address space. 0 when left out, and NaN when it is no number. */
  readonly subject: number;
  /** Those after the colons. */
  readonly numbers: readonly number[];
}

/** Cuts a layout into its parts, and judges none of them. */
export function readLayoutParts(layout: string): LayoutPart[] {
  let next = 0;
  return layout.split('-').map((text) => {
    const [head, ...numbers] = text.split(':');
    const offset = next;
    next += text.length + 1;
    return {
      text,
      offset,
      letter: text.slice(0, 1),
      subject: Number(head.replace(/^[a-z]+|\(.*\)$/gi, '')),
      numbers: numbers.map(Number),
    };
  });
}
