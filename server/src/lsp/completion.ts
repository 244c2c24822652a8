import { CompletionItemKind, type ServerCapabilities } from 'vscode-languageserver';
import type { Completion } from '../dialects/editor-support';
import { completionsAt } from '../ide/completion';
import { knownKind } from './kinds';
import type { Workspace } from './workspace';

/** The best kind first. The last is one that every client knows. */
const COMPLETION_KINDS: Readonly<Record<Completion['kind'], readonly CompletionItemKind[]>> = {
  keyword: [CompletionItemKind.Keyword],
  type: [CompletionItemKind.Struct, CompletionItemKind.Class],
  value: [CompletionItemKind.Variable],
  label: [CompletionItemKind.Reference],
  function: [CompletionItemKind.Function],
  global: [CompletionItemKind.Field],
  constant: [CompletionItemKind.Constant, CompletionItemKind.Value],
  attribute: [CompletionItemKind.Property],
};

export function registerCompletion(workspace: Workspace): ServerCapabilities {
  const { connection, client } = workspace;
  const declaredKinds = client.textDocument?.completion?.completionItemKind?.valueSet;

  connection.onCompletion(({ textDocument: { uri }, position }) => {
    const document = workspace.documentAt(uri);
    const list = completionsAt(document.source, document.offsetAt(position));
    if (!list) return null;
    const range = document.rangeOf(list.replaces);
    const items = list.items.map(({ label, kind, detail, documentation, alsoEdits }, index) => ({
      label,
      kind: knownKind(COMPLETION_KINDS[kind], declaredKinds),
      detail,
      documentation,
      sortText: String(index).padStart(3, '0'),
      textEdit: { range, newText: label },
      additionalTextEdits: alsoEdits && document.editsOf(alsoEdits),
    }));
    return { isIncomplete: true, items };
  });

  return { completionProvider: { triggerCharacters: ['%', '@', '!', '#', '.'] } };
}
