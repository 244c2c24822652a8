import type { Use } from './function';

const [SHORT, LONG] = ['xyzw', 'abcdefghijklmnop'];

/** The letters that name the components of a value that has this many. */
export const lettersFor = (components: number): string =>
  (components > SHORT.length ? LONG : SHORT).slice(0, components);

/** The first `count` components that an operand reads, or all that its swizzle names. A wrong letter gives -1. */
export function componentsRead({ swizzle }: Use, count: number): number[] {
  if (!swizzle) return Array.from({ length: count }, (_, component) => component);
  return Array.from(swizzle.text.slice(1), (letter) => Math.max(SHORT.indexOf(letter), LONG.indexOf(letter)));
}

/** Whether an operand of which `count` components are read is all of its value, in order. */
export const readsWhole = (use: Use, count: number): boolean =>
  use.value?.shape?.components === count && componentsRead(use, count).every((read, component) => read === component);
