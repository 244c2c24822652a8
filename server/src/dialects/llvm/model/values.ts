import type { Attachment, Attribute, Operation, Value } from './code';

export const hasFlag = (operation: Operation, flag: string): boolean =>
  operation.flags.some(({ text }) => text === flag);

export const findNamed = <T extends Attribute | Attachment>(items: readonly T[], name: string): T | undefined =>
  items.find((item) => item.name === name);

/** One value for each lane of a constant vector; nothing for other values. `splat` and keywords fill every lane. */
export function laneOf(vector: Value, lane: number): Value | undefined {
  switch (vector.kind) {
    case 'vector':
      return vector.elements[lane];
    case 'splat':
      return vector.elements[0];
    case 'zeroinitializer':
    case 'undef':
    case 'poison':
      return vector;
    default:
      return undefined;
  }
}
