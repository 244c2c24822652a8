import type { SyntaxNode } from '../../../syntax/node';
import { wordOf, type Word } from '../../../syntax/word';
import type { Variable } from '../model/function';
import type { NirChunk } from '../syntax/language';

/** What the lines outside functions say. */
export interface Header {
  /** Mesa has spelt keys with dashes and with underscores; here they have underscores. */
  readonly properties: ReadonlyMap<string, Word>;
  readonly variables: readonly Variable[];
}

/** Nothing for a variable without a name. */
export function readVariable(node: SyntaxNode): Variable[] {
  const name = wordOf(node.find('name'));
  return name ? [{ start: node.start, end: node.end, name, detail: node.find('text')?.text ?? '' }] : [];
}

export function readHeader({ statements }: NirChunk): Header {
  const lines = statements.flatMap(({ node }) => node?.first ?? []);
  const properties = new Map<string, Word>();
  for (const line of lines.filter(({ rule }) => rule === 'Property')) {
    const key = line.first.text.slice(0, -1).replaceAll('-', '_');
    const value = wordOf(line.find('text'));
    if (value && !properties.has(key)) properties.set(key, value);
  }
  return { properties, variables: lines.filter(({ rule }) => rule === 'Variable').flatMap(readVariable) };
}
