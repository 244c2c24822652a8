import { shifted, type Span } from '../../text/span';
import type { OutlineEntry } from '../../dialects/editor-support';
import { groupBy } from '../../collections/groups';
import type { Source } from '../source';
import type { Check } from './checks';

const bare = (name: string): string => name.replace(/^@|"/g, '');

export type Functions = ReadonlyMap<string, readonly OutlineEntry[]>;

/** By their names without `@` and quotes. */
export function functionsOf({ document }: Source): Functions {
  const entries = document.editor.outline?.() ?? [];
  const functions = entries
    .flatMap((entry) => (entry.kind === 'section' ? (entry.children ?? []) : [entry]))
    .filter(({ kind }) => kind === 'function');
  return groupBy(functions, ({ name }) => bare(name));
}

/** A label names its function as IR does, `@f(`, or as assembly does, `f:` or `_f:`. */
export function functionLabelled(
  check: Check,
  functions: Functions,
): { at: Span; entries: readonly OutlineEntry[] } | undefined {
  const pattern = check.pattern.replace(/\{\{.*?\}\}/g, (regex) => ' '.repeat(regex.length));
  const isIr = pattern.includes('@') && !/^\s*\S+:/.test(pattern);
  for (const { 0: word, index } of pattern.matchAll(isIr ? /@(?:"[^"]*"|[\w$.-]+)/g : /"[^"]*"|[\w$.-]+/g)) {
    const entries = functions.get(bare(word)) ?? functions.get(bare(word).replace(/^[_.#]/, ''));
    if (entries) return { at: shifted({ start: index, end: index + word.length }, check.at.end), entries };
  }
  return undefined;
}
