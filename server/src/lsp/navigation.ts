import { DocumentHighlightKind, type ServerCapabilities } from 'vscode-languageserver';
import { highlightsAt, nameAt, occurrencesAt } from '../ide/navigation';
import type { Workspace } from './workspace';

/** Definition, references and highlights. */
export function registerNavigation(workspace: Workspace): ServerCapabilities {
  const { connection, client } = workspace;

  connection.onDefinition(({ textDocument: { uri }, position }) => {
    const document = workspace.documentAt(uri);
    const name = nameAt(document.source, document.offsetAt(position));
    if (!name) return null;
    const ranges = name.definitions.map((span) => document.rangeOf(span));
    if (!client.textDocument?.definition?.linkSupport) return ranges.map((range) => ({ uri, range }));
    const originSelectionRange = document.rangeOf(name.at);
    return ranges.map((range) => ({
      originSelectionRange,
      targetUri: uri,
      targetRange: range,
      targetSelectionRange: range,
    }));
  });

  connection.onReferences(({ textDocument: { uri }, position, context }) => {
    const document = workspace.documentAt(uri);
    return occurrencesAt(document.source, document.offsetAt(position))
      .filter(({ isDefinition }) => context.includeDeclaration || !isDefinition)
      .map((span) => ({ uri, range: document.rangeOf(span) }));
  });

  connection.onDocumentHighlight(({ textDocument: { uri }, position }) => {
    const document = workspace.documentAt(uri);
    return highlightsAt(document.source, document.offsetAt(position)).map((occurrence) => ({
      range: document.rangeOf(occurrence),
      kind: occurrence.isDefinition ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
    }));
  });

  return { definitionProvider: true, referencesProvider: true, documentHighlightProvider: true };
}
