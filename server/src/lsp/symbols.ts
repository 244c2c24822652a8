import { SymbolKind } from 'vscode-languageserver';
import type { CallHierarchyItem, DocumentSymbol, Position, Range, ServerCapabilities } from 'vscode-languageserver';
import type { Callable, Calls, OutlineEntry, OutlineKind } from '../dialects/editor-support';
import { outlineOf, symbolsMatching } from '../ide/structure';
import { abridged } from '../text/wording';
import { demangle } from './demangler';
import type { OpenDocument } from './open-document';
import type { Workspace } from './workspace';

const MOST_WORKSPACE_SYMBOLS = 500;
/** Past this many entries, the deeper levels of an outline are left out. */
const MOST_OUTLINE_ENTRIES = 50_000;
const LONGEST_DETAIL = 160;

const SYMBOL_KINDS: Readonly<Record<OutlineKind, SymbolKind>> = {
  section: SymbolKind.Namespace,
  function: SymbolKind.Function,
  block: SymbolKind.Key,
  statement: SymbolKind.Field,
  variable: SymbolKind.Variable,
  constant: SymbolKind.Constant,
  type: SymbolKind.Struct,
};

function symbolOf(document: OpenDocument, { name, detail, symbol, kind, span, nameAt }: OutlineEntry): DocumentSymbol {
  const demangled = symbol && demangle(symbol);
  return {
    name,
    detail: demangled ? abridged(demangled, LONGEST_DETAIL) : detail,
    kind: SYMBOL_KINDS[kind],
    range: document.rangeOf(span),
    selectionRange: document.rangeOf(nameAt),
  };
}

function documentSymbols(document: OpenDocument): DocumentSymbol[] {
  const top: DocumentSymbol[] = [];
  let level = outlineOf(document.source).map((entry) => ({ entry, siblings: top }));
  for (let room = Math.max(MOST_OUTLINE_ENTRIES, level.length); level.length && (room -= level.length) >= 0;)
    level = level.flatMap(({ entry, siblings }) => {
      const symbol = symbolOf(document, entry);
      siblings.push(symbol);
      return entry.children?.map((child) => ({ entry: child, siblings: (symbol.children ??= []) })) ?? [];
    });
  return top;
}

/** The outline, the search for symbols in the open documents, and the call hierarchy. */
export function registerSymbols(workspace: Workspace): ServerCapabilities {
  const { connection } = workspace;

  connection.onDocumentSymbol(({ textDocument: { uri } }) => documentSymbols(workspace.documentAt(uri)));

  connection.onWorkspaceSymbol(({ query }) =>
    [...workspace.documents.values()]
      // A preview would repeat the symbols of its document.
      .filter(({ uri }) => !uri.startsWith('irlens-'))
      .flatMap((document) =>
        Array.from(symbolsMatching(outlineOf(document.source), query, demangle), (found) => ({ document, ...found })),
      )
      .sort((a, b) => b.quality - a.quality || a.name.length - b.name.length)
      .slice(0, MOST_WORKSPACE_SYMBOLS)
      .map(({ document, entry, name, container }) => ({
        name,
        containerName: container,
        kind: SYMBOL_KINDS[entry.kind],
        location: { uri: document.uri, range: document.rangeOf(entry.nameAt) },
      })),
  );

  const callableAt = (uri: string, position: Position): Callable | undefined => {
    const document = workspace.documentAt(uri);
    return document.source.document.editor.callableAt?.(document.offsetAt(position));
  };
  const itemOf = (uri: string, entry: OutlineEntry): CallHierarchyItem => ({
    uri,
    ...symbolOf(workspace.documentAt(uri), entry),
  });
  const rangesOf = (uri: string, { sites }: Calls): Range[] =>
    sites.map((site) => workspace.documentAt(uri).rangeOf(site));

  const { callHierarchy } = connection.languages;
  callHierarchy.onPrepare(({ textDocument: { uri }, position }) => {
    const callable = callableAt(uri, position);
    return callable ? [itemOf(uri, callable.entry)] : null;
  });
  callHierarchy.onIncomingCalls(({ item: { uri, selectionRange } }) =>
    Array.from(callableAt(uri, selectionRange.start)?.callers() ?? [], (calls) => ({
      from: itemOf(uri, calls.other),
      fromRanges: rangesOf(uri, calls),
    })),
  );
  callHierarchy.onOutgoingCalls(({ item: { uri, selectionRange } }) =>
    Array.from(callableAt(uri, selectionRange.start)?.callees() ?? [], (calls) => ({
      to: itemOf(uri, calls.other),
      fromRanges: rangesOf(uri, calls),
    })),
  );

  return { documentSymbolProvider: true, workspaceSymbolProvider: true, callHierarchyProvider: true };
}
