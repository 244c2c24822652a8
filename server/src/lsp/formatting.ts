import type { Range, ServerCapabilities, TextEdit } from 'vscode-languageserver';
import { lineAround } from '../text/line-index';
import type { Span } from '../text/span';
import type { Workspace } from './workspace';

export function registerFormatting(workspace: Workspace): ServerCapabilities {
  const { connection } = workspace;

  const formatted = (uri: string, range?: Range): TextEdit[] => {
    const document = workspace.documentAt(uri);
    const { text, editor } = document.source.document;
    const { start, end }: Span = range ? document.spanOf(range) : { start: 0, end: text.length };
    // A selection that ends at the start of a line does not include that line.
    const last = range?.end.character === 0 && end > start ? end - 1 : end;
    return document.editsOf(
      editor.format?.({ start: lineAround(text, start).start, end: lineAround(text, last).end }) ?? [],
    );
  };
  connection.onDocumentFormatting(({ textDocument }) => formatted(textDocument.uri));
  connection.onDocumentRangeFormatting(({ textDocument, range }) => formatted(textDocument.uri, range));

  return { documentFormattingProvider: true, documentRangeFormattingProvider: true };
}
