import { moduleFact } from '../module/facts';
import type { LlvmUnit, Module, Scope } from '../module/module';
import { Kind } from '../syntax/grammar';
import type { LlvmChunk } from '../syntax/language';

export const POINTER_STYLES = ['typed', 'opaque', 'none'] as const;

/** Whether the first pointer type is written `T*` or `ptr`. */
export type PointerStyle = (typeof POINTER_STYLES)[number];

function styleBefore({ tokens: { kinds } }: LlvmChunk, end: number): PointerStyle {
  for (let token = 0; token < end; token++) {
    if (kinds[token] === Kind.star) return 'typed';
    if (kinds[token] === Kind.ptr) return 'opaque';
  }
  return 'none';
}

/** The style outside function bodies, and the place of each function whose body comes before what decides it. */
const outsideBodies = moduleFact(({ units }) => {
  const earlier = new Map<string | undefined, number>();
  for (const { chunk, outline } of units) {
    const body = chunk.info.isFunction ? chunk.cuts.at(1) : undefined;
    const style = styleBefore(chunk, body ?? chunk.tokens.length);
    if (style !== 'none') return { style, earlier };
    if (chunk.info.isFunction) earlier.set(outline.head, earlier.size);
  }
  return { style: 'none' as PointerStyle, earlier };
});

const styleOutsideBodies = (module: Module): PointerStyle => outsideBodies(module).style;

function placeOfBody({ module, chunk, outline }: LlvmUnit): number | undefined {
  return chunk.info.isFunction ? outsideBodies(module).earlier.get(outline.head) : undefined;
}

/** Other functions' bodies do not count, so that editing one never has the rest checked again. */
export function pointerStyleOf(scope: Scope): PointerStyle {
  const style = scope.watch(styleOutsideBodies);
  if (style === 'opaque' || (style === 'typed' && !scope.watchUnit((unit) => placeOfBody(unit) !== undefined)))
    return style;
  const { chunk } = scope.unit;
  const own = styleBefore(chunk, chunk.tokens.length);
  return own === 'none' ? style : own;
}

/** Whether another function's body may hold the file's first pointer type, so that its style is not sure. */
export const followsOtherBodies = (scope: Scope): boolean =>
  scope.watchUnit((unit) => (placeOfBody(unit) ?? outsideBodies(unit.module).earlier.size) > 0);
