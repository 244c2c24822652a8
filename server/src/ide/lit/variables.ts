import type { Span } from '../../text/span';
import { blocksOf } from './blocks';
import type { Check } from './checks';

const NUMERIC_FORMAT = /^#\s*(?:%[^,]*,)?/;
/** Neither `@LINE`, nor the tail of `0x1F`, nor a function such as `add(`. */
const NUMERIC_NAME = /(?<![\w@$])\$?[A-Za-z_]\w*(?!\w|\s*\()(?=(\s*:)?)/g;

export interface Variable {
  readonly at: Span;
  readonly name: string;
  readonly isDefinition: boolean;
}

function variablesInBlock(block: string, start: number): Variable[] {
  const format = NUMERIC_FORMAT.exec(block)?.[0] ?? '';
  const names = format
    ? block.slice(format.length).matchAll(NUMERIC_NAME)
    : block.matchAll(/^\$?[A-Za-z_]\w*(?=(:)|$)/g);
  const variables = [...names].map(({ 0: name, 1: colon, index }) => {
    const nameStart = start + format.length + index;
    return { at: { start: nameStart, end: nameStart + name.length }, name, isDefinition: colon !== undefined };
  });
  // `[[#N:N+1]]` reads the old value before it sets the new one.
  return variables.sort((a, b) => Number(a.isDefinition) - Number(b.isDefinition));
}

/** In the order in which FileCheck meets them. Spans count from where the check's do. */
export const variablesOf = (check: Check): Variable[] =>
  blocksOf(check).flatMap(({ kind, body, start, isClosed }) =>
    kind === 'variable' && isClosed ? variablesInBlock(body, check.at.end + start + 2) : [],
  );
