import { moduleFact } from '../module/module-fact';
import type { Scope } from '../module/scope';
import { Kind } from '../syntax/grammar';
import type { LlvmChunk } from '../syntax/language';

/** Whether the first pointer type is written `T*` or `ptr`. */
export type PointerStyle = 'typed' | 'opaque' | 'none';

function styleBefore({ tokens: { kinds } }: LlvmChunk, end: number): PointerStyle {
  for (let token = 0; token < end; token++) {
    if (kinds[token] === Kind.star) return 'typed';
    if (kinds[token] === Kind.ptr) return 'opaque';
  }
  return 'none';
}

const styleOutsideBodies = moduleFact(({ units }): PointerStyle => {
  for (const { chunk } of units) {
    const body = chunk.info.isFunction ? chunk.cuts[1]?.token : undefined;
    const style = styleBefore(chunk, body ?? chunk.tokens.length);
    if (style !== 'none') return style;
  }
  return 'none';
});

/** Other functions' bodies do not count, so that editing one never has the rest checked again. */
export function pointerStyleOf(scope: Scope): PointerStyle {
  const style = scope.watch(() => styleOutsideBodies(scope.module));
  const { chunk } = scope.unit;
  return style === 'none' ? styleBefore(chunk, chunk.tokens.length) : style;
}
