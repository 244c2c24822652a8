/** A copy without spare room. The first `push` onto an array makes room for 17, which adds up over a large module. */
export const trimmed = <T>(items: readonly T[]): T[] => items.slice();
