import { diffArrays } from 'diff';
import { differenceOf } from '../../text/edit';
import { lineAround } from '../../text/line-index';

/** A diff costs the square of its length. */
const LONGEST_DIFF = 500;

/** A replaced line counts once. In a change too large to diff, lines that only moved are not counted. */
export function countChangedLines(before: string, after: string): number {
  const difference = differenceOf(before, after);
  const { start } = lineAround(before, difference.start);
  const sharedEnd = before.length - lineAround(before, difference.end).end;
  const [old, current] = [before, after].map((text) => text.slice(start, text.length - sharedEnd).split('\n'));
  const changes = diffArrays(old, current, { maxEditLength: LONGEST_DIFF });
  if (!changes) return Math.max(1, countUnmatched(old, current));
  return changes.reduce((sum, { added, removed, count }, index) => {
    const replaced = changes[index - 1]?.removed ? changes[index - 1].count : 0;
    return sum + (removed ? count : added ? Math.max(0, count - replaced) : 0);
  }, 0);
}

function countUnmatched(old: readonly string[], current: readonly string[]): number {
  const spare = new Map<string, number>();
  for (const line of old) spare.set(line, (spare.get(line) ?? 0) + 1);
  let matched = 0;
  for (const line of current) {
    const count = spare.get(line);
    if (!count) continue;
    spare.set(line, count - 1);
    matched++;
  }
  return Math.max(old.length, current.length) - matched;
}
