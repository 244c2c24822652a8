import { LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import type { Range, ServerCapabilities, TextDocumentPositionParams } from 'vscode-languageserver';
import type { Renaming } from '../dialects/editor-support';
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
    const outcome = renamingAt(request).to(request.newName);
    if ('refusal' in outcome) throw refused(outcome.refusal);
    return workspace.editOf(workspace.documentAt(request.textDocument.uri), outcome.edits);
  });

  return { renameProvider: client.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true };
}
