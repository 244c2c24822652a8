import { LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import type { CancellationToken, CodeAction, ServerCapabilities, WorkspaceEdit } from 'vscode-languageserver';
import { FIX_ALL, type Action } from '../ide/action';
import { actionsAt } from '../ide/actions';
import { fixAll } from '../ide/rule-actions';
import type { Span } from '../text/span';
import { diagnosticOf } from './diagnostics';
import type { OpenDocument } from './open-document';
import type { Workspace } from './workspace';

/** Enough to find an action again, so that the server keeps nothing between listing and resolving. */
interface ActionData {
  readonly uri: string;
  readonly epoch: number;
  /** Absent when only source actions were asked for. */
  readonly selection?: Span;
  readonly index: number;
}

const includesKind = (wanted: string, kind: string): boolean => `${kind}.`.startsWith(wanted && `${wanted}.`);

const actionsOf = ({ source }: OpenDocument, selection: Span | undefined): Action[] =>
  selection ? actionsAt(source, selection) : [fixAll(source)];

export function registerCodeActions(workspace: Workspace): ServerCapabilities {
  const { connection, client } = workspace;
  const canResolve = client.textDocument?.codeAction?.resolveSupport?.properties.includes('edit') ?? false;

  const editOf = async (document: OpenDocument, action: Action, token: CancellationToken): Promise<WorkspaceEdit> => {
    const edits =
      'edits' in action ? action.edits() : (await workspace.run(document, action.title, action.work(), token)).edits;
    return workspace.editOf(document, edits);
  };

  connection.onCodeAction(({ textDocument: { uri }, range, context: { only } }, token) => {
    const document = workspace.documentAt(uri);
    const selection = only?.every((kind) => includesKind('source', kind)) ? undefined : document.spanOf(range);
    const isWanted = (action: Action): boolean => {
      const isAskedFor = only?.some((kind) => includesKind(kind, action.kind));
      // Work on the whole document is too much for each move of the cursor.
      return (
        (isAskedFor ?? true) && ('edits' in action || canResolve || (action.kind === FIX_ALL && isAskedFor === true))
      );
    };
    const describe = async (action: Action, index: number): Promise<CodeAction> => ({
      title: action.title,
      kind: action.kind,
      isPreferred: action.isPreferred,
      diagnostics: action.problem && [diagnosticOf(document, action.problem)],
      ...(canResolve
        ? { data: { uri, epoch: document.epoch, selection, index } satisfies ActionData }
        : { edit: await editOf(document, action, token) }),
    });
    return Promise.all(
      actionsOf(document, selection).flatMap((action, index) => (isWanted(action) ? [describe(action, index)] : [])),
    );
  });

  connection.onCodeActionResolve(async (action, token) => {
    if (!action.data) return action;
    const { uri, epoch, selection, index } = action.data as ActionData;
    const document = workspace.documentAt(uri);
    if (document.epoch !== epoch) throw new ResponseError(LSPErrorCodes.ContentModified, 'The document has changed');
    return { ...action, edit: await editOf(document, actionsOf(document, selection)[index], token) };
  });

  return { codeActionProvider: { codeActionKinds: ['quickfix', 'refactor.rewrite', FIX_ALL], resolveProvider: true } };
}
