import { LSPErrorCodes, MessageType, ResponseError } from 'vscode-languageserver';
import type { Range, ServerCapabilities, TextDocumentPositionParams } from 'vscode-languageserver';
import type { Renaming } from '../dialects/editor-support';
import { noteOnChecks } from '../ide/lit/affected-checks';
import type { Workspace } from './workspace';

const refused = (reason: string): ResponseError => new ResponseError(LSPErrorCodes.RequestFailed, reason);

export function registerRename(workspace: Workspace): ServerCapabilities {
  const { connection, client } = workspace;

  const renamingAt = ({ textDocument, position }: TextDocumentPositionParams): Renaming & { range: Range } => {
    const document = workspace.documentAt(textDocument.uri);
    const name = document.source.document.editor.nameAt?.(document.offsetAt(position));
    if (!name?.renaming) throw refused(name?.whyFixed ?? 'There is nothing to rename here');
    return { ...name.renaming, range: document.rangeOf(name.at) };
  };
  connection.onPrepareRename((place) => {
    const { range, placeholder } = renamingAt(place);
    return { range, placeholder };
  });
  connection.onRenameRequest((request) => {
    const document = workspace.documentAt(request.textDocument.uri);
    const { to, range } = renamingAt(request);
    const outcome = to(request.newName);
    if ('refusal' in outcome) throw refused(outcome.refusal);
    const { start, end } = document.spanOf(range);
    const note = noteOnChecks(document.source, outcome.edits, document.source.text.slice(start, end));
    if (note) workspace.tell(MessageType.Warning, note);
    return workspace.editOf(document, outcome.edits);
  });

  return { renameProvider: client.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true };
}
