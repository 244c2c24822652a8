import { CompletionItemKind, LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import type { Range, ServerCapabilities, TextDocumentPositionParams, TextEdit } from 'vscode-languageserver';
import type { Completion, Renaming } from '../dialects/editor-support';
import { completionsAt } from '../ide/completion';
import { lineAround } from '../text/line-index';
import type { Span } from '../text/span';
import type { Workspace } from './workspace';

const COMPLETION_KINDS: Readonly<Record<Completion['kind'], CompletionItemKind>> = {
  keyword: CompletionItemKind.Keyword,
  type: CompletionItemKind.Struct,
  value: CompletionItemKind.Variable,
  label: CompletionItemKind.Reference,
  function: CompletionItemKind.Function,
  global: CompletionItemKind.Field,
  constant: CompletionItemKind.Constant,
  attribute: CompletionItemKind.Property,
};

/** Completion, signature help, rename and formatting. */
export function registerWriting(workspace: Workspace): ServerCapabilities {
  const { connection } = workspace;

  connection.onCompletion(({ textDocument: { uri }, position }) => {
    const document = workspace.documentAt(uri);
    const list = completionsAt(document.source, document.offsetAt(position));
    if (!list) return null;
    const range = document.rangeOf(list.replaces);
    const items = list.items.map(({ label, kind, detail, documentation, alsoEdits }, index) => ({
      label,
      kind: COMPLETION_KINDS[kind],
      detail,
      documentation,
      sortText: String(index).padStart(3, '0'),
      textEdit: { range, newText: label },
      additionalTextEdits: alsoEdits && document.editsOf(alsoEdits),
    }));
    return { isIncomplete: true, items };
  });

  connection.onSignatureHelp(({ textDocument: { uri }, position }) => {
    const document = workspace.documentAt(uri);
    const signature = document.source.document.editor.signatureAt?.(document.offsetAt(position));
    if (!signature) return null;
    const { label, documentation, activeParameter } = signature;
    const parameters = signature.parameters.map(({ start, end }) => ({ label: [start, end] as [number, number] }));
    return { signatures: [{ label, documentation, parameters }], activeSignature: 0, activeParameter };
  });

  const renamingAt = ({ textDocument, position }: TextDocumentPositionParams): Renaming & { range: Range } => {
    const document = workspace.documentAt(textDocument.uri);
    const name = document.source.document.editor.nameAt?.(document.offsetAt(position));
    if (!name?.renaming) throw new ResponseError(LSPErrorCodes.RequestFailed, 'There is nothing to rename here');
    return { ...name.renaming, range: document.rangeOf(name.at) };
  };
  connection.onPrepareRename((place) => {
    const { range, placeholder } = renamingAt(place);
    return { range, placeholder };
  });
  connection.onRenameRequest((request) => {
    const outcome = renamingAt(request).to(request.newName);
    if ('refusal' in outcome) throw new ResponseError(LSPErrorCodes.RequestFailed, outcome.refusal);
    return workspace.editOf(workspace.documentAt(request.textDocument.uri), outcome.edits);
  });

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

  return {
    completionProvider: { triggerCharacters: ['%', '@', '!', '#', '.'] },
    signatureHelpProvider: { triggerCharacters: ['(', ','] },
    renameProvider: { prepareProvider: true },
    documentFormattingProvider: true,
    documentRangeFormattingProvider: true,
  };
}
