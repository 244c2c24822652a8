/** Cuts a pattern as FileCheck does, into plain text, `{{regular expressions}}` and `[[variables]]`. */
import { memoised } from '../../collections/memoised';
import type { Span } from '../../text/span';
import type { Check } from './checks';

const OPENING = /\{\{|\[\[(?!\[)/g;

/** With its brackets. It counts from the pattern's start. */
export interface Block extends Span {
  readonly kind: 'regex' | 'variable';
  readonly body: string;
  /** One that is not is the last, and takes the rest of the line. */
  readonly isClosed: boolean;
}

/** A definition's regular expression may hold brackets of its own. -1 if there is no end. */
function endOfVariable(pattern: string, start: number): number {
  for (let [index, depth] = [start, 0]; index < pattern.length && depth >= 0; index++) {
    if (!depth && pattern.startsWith(']]', index)) return index;
    if (pattern[index] === '\\') index++;
    else if (pattern[index] === '[') depth++;
    else if (pattern[index] === ']') depth--;
  }
  return -1;
}

export const blocksOf = memoised(({ pattern, isLiteral }: Check): readonly Block[] => {
  const blocks: Block[] = [];
  OPENING.lastIndex = 0;
  for (let opening; !isLiteral && (opening = OPENING.exec(pattern));) {
    const { index: start } = opening;
    const kind = opening[0] === '{{' ? 'regex' : 'variable';
    const closing = kind === 'regex' ? pattern.indexOf('}}', start) : endOfVariable(pattern, start + 2);
    const isClosed = closing >= 0;
    const end = (OPENING.lastIndex = isClosed ? closing + 2 : pattern.trimEnd().length);
    blocks.push({ start, end, kind, body: pattern.slice(start + 2, isClosed ? closing : end), isClosed });
  }
  return blocks;
});
