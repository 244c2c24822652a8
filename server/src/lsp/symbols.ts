import { SymbolKind } from 'vscode-languageserver';
import type {
  CallHierarchyItem,
  DocumentSymbol,
  Position,
  Range,
  ServerCapabilities,
  SymbolInformation,
} from 'vscode-languageserver';
import type { Callable, Calls, OutlineEntry, OutlineKind } from '../dialects/editor-support';
import { outlineOf, symbolsMatching } from '../ide/structure';
import { abridged } from '../text/wording';
import { demangle } from './demangler';
import { knownKind } from './kinds';
import type { OpenDocument } from './open-document';
import type { Workspace } from './workspace';

const MOST_WORKSPACE_SYMBOLS = 500;
/** Past this many entries, the deeper levels of an outline are left out. */
const MOST_OUTLINE_ENTRIES = 50_000;
const LONGEST_DEMANGLED = 160;

/** The best kind first. The last is one that every client knows. */
const SYMBOL_KINDS: Readonly<Record<OutlineKind, readonly SymbolKind[]>> = {
  section: [SymbolKind.Namespace],
  function: [SymbolKind.Function],
  block: [SymbolKind.Key, SymbolKind.Property],
  statement: [SymbolKind.Field],
  variable: [SymbolKind.Variable],
  constant: [SymbolKind.Constant],
  type: [SymbolKind.Struct, SymbolKind.Class],
};

function demangledName({ symbol }: OutlineEntry): string | undefined {
  const demangled = symbol && demangle(symbol);
  return demangled ? abridged(demangled, LONGEST_DEMANGLED) : undefined;
}

function symbolOf(document: OpenDocument, entry: OutlineEntry, kinds: SymbolKind[] | undefined): DocumentSymbol {
  const demangled = demangledName(entry);
  return {
    // Editors search only the name. Its mangled half also tells the variants of a constructor apart.
    name: demangled ? `${demangled} ${entry.name}` : entry.name,
    detail: entry.detail,
    kind: knownKind(SYMBOL_KINDS[entry.kind], kinds),
    range: document.rangeOf(entry.span),
    selectionRange: document.rangeOf(entry.nameAt),
  };
}

function documentSymbols(document: OpenDocument, kinds: SymbolKind[] | undefined): DocumentSymbol[] {
  const top: DocumentSymbol[] = [];
  let level = outlineOf(document.source).map((entry) => ({ entry, siblings: top }));
  for (let room = Math.max(MOST_OUTLINE_ENTRIES, level.length); level.length && (room -= level.length) >= 0;)
    level = level.flatMap(({ entry, siblings }) => {
      const symbol = symbolOf(document, entry, kinds);
      siblings.push(symbol);
      return entry.children?.map((child) => ({ entry: child, siblings: (symbol.children ??= []) })) ?? [];
    });
  return top;
}

const flattened = (uri: string, symbols: readonly DocumentSymbol[], containerName?: string): SymbolInformation[] =>
  symbols.flatMap(({ name, kind, range, children = [] }) => [
    { name, kind, location: { uri, range }, containerName },
    ...flattened(uri, children, name),
  ]);

/** The outline, the search for symbols in the open documents, and the call hierarchy. */
export function registerSymbols(workspace: Workspace): ServerCapabilities {
  const { connection, client } = workspace;
  const declared = client.textDocument?.documentSymbol;
  const kinds = declared?.symbolKind?.valueSet;

  connection.onDocumentSymbol(({ textDocument: { uri } }) => {
    const symbols = documentSymbols(workspace.documentAt(uri), kinds);
    return declared?.hierarchicalDocumentSymbolSupport ? symbols : flattened(uri, symbols);
  });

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
        kind: knownKind(SYMBOL_KINDS[entry.kind], client.workspace?.symbol?.symbolKind?.valueSet),
        location: { uri: document.uri, range: document.rangeOf(entry.nameAt) },
      })),
  );

  const callableAt = (uri: string, position: Position): Callable | undefined => {
    const document = workspace.documentAt(uri);
    return document.source.document.editor.callableAt?.(document.offsetAt(position));
  };
  const itemOf = (uri: string, entry: OutlineEntry): CallHierarchyItem => ({
    uri,
    ...symbolOf(workspace.documentAt(uri), entry, kinds),
    name: entry.name,
    detail: demangledName(entry) ?? entry.detail,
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
