import { CodeActionTriggerKind, LSPErrorCodes, MessageType, ResponseError } from 'vscode-languageserver';
import type { CancellationToken, CodeAction, ServerCapabilities } from 'vscode-languageserver';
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
  readonly stamp: string;
  /** Absent when only source actions were asked for. */
  readonly selection?: Span;
  /** Fix-all was asked for by its kind: by the user, or by an editor that is saving and may or may not say so. */
  readonly asked?: 'byKind' | 'onSave';
  readonly index: number;
}

const includesKind = (wanted: string, kind: string): boolean => `${kind}.`.startsWith(wanted && `${wanted}.`);

const actionsOf = ({ source }: OpenDocument, { selection, asked }: Omit<ActionData, 'index'>): Action[] => [
  ...(selection ? actionsAt(source, selection).filter(({ kind }) => kind !== FIX_ALL) : []),
  fixAll(source, { onSave: asked === 'onSave' }),
];

export function registerCodeActions(workspace: Workspace): ServerCapabilities {
  const { connection, client } = workspace;
  const declared = client.textDocument?.codeAction;
  const canResolve = declared?.resolveSupport?.properties.includes('edit') ?? false;
  const lastRefusals = new WeakMap<OpenDocument, string | undefined>();

  /** Nothing is said on a save, and a refusal of what may be one is not said twice in a row. */
  const explain = (document: OpenDocument, action: Action, { asked }: ActionData, refusal?: string): void => {
    if (action.kind === FIX_ALL && asked) {
      if (asked === 'onSave' || lastRefusals.get(document) === refusal) return;
      lastRefusals.set(document, refusal);
    }
    if (refusal) workspace.tell(MessageType.Warning, refusal);
  };

  const editOf = async (
    document: OpenDocument,
    action: Action,
    data: ActionData,
    token: CancellationToken,
  ): Promise<CodeAction['edit']> => {
    const { edits, refusal } =
      'edits' in action ? { edits: action.edits() } : await workspace.run(document, action.title, action.work(), token);
    explain(document, action, data, refusal);
    return workspace.editOf(document, edits);
  };

  connection.onCodeAction(({ textDocument: { uri }, range, context: { only, triggerKind } }, token) => {
    const document = workspace.documentAt(uri);
    const selection = only?.every((kind) => includesKind('source', kind)) ? undefined : document.spanOf(range);
    const wantsFixAll = only?.some((kind) => includesKind(kind, FIX_ALL));
    const asked = wantsFixAll ? (triggerKind === CodeActionTriggerKind.Automatic ? 'onSave' : 'byKind') : undefined;
    const listing = { uri, stamp: document.stamp, selection, asked } as const;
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
      ...(action.refusal && declared?.disabledSupport
        ? { disabled: { reason: action.refusal } }
        : canResolve
          ? { data: { ...listing, index } satisfies ActionData }
          : { edit: await editOf(document, action, { ...listing, index }, token) }),
    });
    return Promise.all(
      actionsOf(document, listing).flatMap((action, index) => (isWanted(action) ? [describe(action, index)] : [])),
    );
  });

  connection.onCodeActionResolve(async (action, token) => {
    if (!action.data) return action;
    const data = action.data as ActionData;
    const document = workspace.documentAt(data.uri);
    if (document.stamp !== data.stamp)
      throw new ResponseError(LSPErrorCodes.ContentModified, 'The document has changed');
    return { ...action, edit: await editOf(document, actionsOf(document, data)[data.index], data, token) };
  });

  return { codeActionProvider: { codeActionKinds: ['quickfix', 'refactor.rewrite', FIX_ALL], resolveProvider: true } };
}
