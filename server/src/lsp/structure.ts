import type { FoldingRange, SelectionRange, ServerCapabilities } from 'vscode-languageserver';
import { flowGraphAt } from '../ide/flow-graph';
import { foldsOf, selectionsAt } from '../ide/structure';
import { demangle } from './demangler';
import type { OpenDocument } from './open-document';
import { positionOf } from './position-argument';
import type { Workspace } from './workspace';

function foldingRanges(document: OpenDocument, limit: number): FoldingRange[] {
  const byLine = new Map<number, FoldingRange>();
  for (const { start, end, kind } of foldsOf(document.source)) {
    if (byLine.size >= limit) break;
    const startLine = document.positionAt(start).line;
    const last = document.positionAt(end);
    // A closing brace on a line of its own stays in view.
    const lastLine = document.source.text.slice(end - last.character, end);
    const endLine = /^\s*}?$/.test(lastLine) ? last.line - 1 : last.line;
    if (endLine > startLine && !byLine.has(startLine)) byLine.set(startLine, { startLine, endLine, kind });
  }
  return [...byLine.values()].sort((a, b) => a.startLine - b.startLine);
}

/** Folding, selection ranges and the flow graph. */
export function registerStructure(workspace: Workspace): ServerCapabilities {
  const { connection, client } = workspace;

  connection.onFoldingRanges(({ textDocument: { uri } }) =>
    foldingRanges(workspace.documentAt(uri), client.textDocument?.foldingRange?.rangeLimit ?? Infinity),
  );

  connection.onSelectionRanges(({ textDocument: { uri }, positions }) => {
    const document = workspace.documentAt(uri);
    return positions.map(
      (position) =>
        selectionsAt(document.source, document.offsetAt(position)).reduceRight<SelectionRange | undefined>(
          (parent, span) => ({ range: document.rangeOf(span), parent }),
          undefined,
        ) ?? { range: { start: position, end: position } },
    );
  });

  workspace.onCommand('irlens.cfg', (document, { position }) => {
    const graph = flowGraphAt(document.source, document.offsetAt(positionOf(position)), demangle);
    if (!graph) return null;
    return {
      ...graph,
      blocks: graph.blocks.map(({ span, ...block }) => ({ ...block, range: document.rangeOf(span) })),
    };
  });

  return { foldingRangeProvider: true, selectionRangeProvider: true };
}
