/** The stretches that fold or that a selection grows through, besides those of the outline. */
import type { SyntaxNode } from '../../../syntax/node';
import { shifted, touches, type Span } from '../../../text/span';
import type { Fold } from '../../editor-support';
import { Kind } from '../syntax/grammar';
import { spanOfToken, type Cursor, type Units } from './cursor';

/** By the first token of a statement, the runs that fold as one. */
const RUNS = new Map<number, string>([
  [Kind.localName, 'types'],
  [Kind.comdatName, 'comdats'],
  [Kind.globalName, 'globals'],
  [Kind.attributes, 'attributes'],
  [Kind.metadataId, 'metadata'],
  [Kind.metadataName, 'metadata'],
  [Kind.summaryId, 'summaries'],
]);

export const foldsIn = (document: Units): Fold[] => [...statementRuns(document), ...commentRuns(document.text)];

function statementRuns({ units }: Units): Span[] {
  const runs: { start: number; end: number }[] = [];
  let current: string | undefined;
  for (const { start, chunk } of units) {
    const { cuts, tokens, info } = chunk;
    if (info.isFunction || info.section) current = undefined;
    if (info.isFunction) continue;
    cuts.forEach((token, index) => {
      const run = RUNS.get(tokens.kinds[token]);
      const end = start + tokens.ends[(cuts[index + 1] ?? tokens.length) - 1];
      if (run && run === current) runs.at(-1)!.end = end;
      else if (run) runs.push({ start: start + tokens.starts[token], end });
      current = run;
    });
  }
  return runs;
}

function commentRuns(text: string): Fold[] {
  const runs: { start: number; end: number; kind: 'comment' }[] = [];
  for (const { index, 0: line } of text.matchAll(/^[ \t]*;.*/gm)) {
    const last = runs.at(-1);
    if (last && index - last.end === (text.startsWith('\r\n', last.end) ? 2 : 1)) last.end = index + line.length;
    else runs.push({ start: index, end: index + line.length, kind: 'comment' });
  }
  return runs;
}

/** The token at a cursor, and the nodes of its statement that hold it. */
export function spansAround(cursor: Cursor): Span[] {
  const { unit, offset, token } = cursor;
  const statement = unit.chunk.statementBefore(offset);
  if (!statement) return [];
  const inside: Span = token < 0 ? { start: offset, end: offset } : unit.chunk.tokens.spanOf(token);
  const holds = (node: SyntaxNode): boolean => touches(node, inside.start) && touches(node, inside.end);
  const spans: Span[] = [statement];
  for (let node = statement.node; node; node = node.children().find(holds)) spans.push(node);
  return [...spans.map((span) => shifted(span, unit.start)), ...(token < 0 ? [] : [spanOfToken(cursor)])];
}
