import { MessageType } from 'vscode-languageserver';
import type {
  CancellationToken,
  CodeAction,
  CodeActionClientCapabilities,
  CodeActionParams,
} from 'vscode-languageserver';
import type { Command, ServerCapabilities } from 'vscode-languageserver';
import { FIX_ALL, type Action, type ActionResult } from '../ide/action';
import { perform } from '../ide/actions';
import { actionsOf, documentOfListing, includesKind, listingFor, type ActionData } from './action-listing';
import { diagnosticOf } from './diagnostics';
import type { OpenDocument } from './open-document';
import type { Workspace } from './workspace';

/** How the client gets an action's edit: by resolving it, with the list, or through a command that applies it. */
type Delivery = 'resolve' | 'edit' | 'command';

function deliveryFor(declared: CodeActionClientCapabilities): Delivery {
  if (declared.dataSupport && declared.resolveSupport?.properties.includes('edit')) return 'resolve';
  return declared.codeActionLiteralSupport ? 'edit' : 'command';
}

const commandFor = ({ title }: Action, data: ActionData): Command => ({
  title,
  command: 'irlens.applyAction',
  arguments: [data],
});

const proofCommandFor = ({ title }: Action, data: ActionData): Command => ({
  title: `Try to prove: ${title}`,
  command: 'irlens.proveAction',
  arguments: [{ ...data, show: true }],
});

/** Hands actions to a client in the form that it declared, and never drops the reason why one does nothing. */
class CodeActions {
  readonly delivery: Delivery;
  private readonly declared: CodeActionClientCapabilities;
  private readonly lastRefusals = new WeakMap<OpenDocument, string | undefined>();

  constructor(private readonly workspace: Workspace) {
    this.declared = workspace.client.textDocument?.codeAction ?? {};
    this.delivery = deliveryFor(this.declared);
  }

  async list(request: CodeActionParams, token: CancellationToken): Promise<(CodeAction | Command)[]> {
    const { workspace, delivery } = this;
    const document = workspace.documentAt(request.textDocument.uri);
    if (delivery === 'command' && !workspace.client.workspace?.applyEdit) return [];
    const listing = listingFor(document, request);
    const listed: (CodeAction | Command)[] = [];
    for (const [index, action] of actionsOf(document, listing).entries()) {
      if (request.context.only?.some((kind) => includesKind(kind, action.kind)) === false) continue;
      // Work on the whole document is too much for each move of the cursor.
      if (delivery === 'edit' && 'work' in action && !(action.kind === FIX_ALL && listing.fixAll)) continue;
      const data = { ...listing, index };
      listed.push(delivery === 'command' ? commandFor(action, data) : await this.literalOf(action, data, token));
      if (action.isUnproved && workspace.settings.proofActions === true && document.source.document.provable) {
        const command = proofCommandFor(action, data);
        listed.push(delivery === 'command' ? command : { title: command.title, kind: action.kind, command });
      }
    }
    return listed;
  }

  async resolve(listed: CodeAction, token: CancellationToken): Promise<CodeAction> {
    if (!listed.data) return listed;
    const data = listed.data as ActionData;
    const document = this.documentOf(data);
    const { edits } = await this.performPicked(actionsOf(document, data)[data.index], data, token);
    return { ...listed, edit: this.workspace.editOf(document, edits) };
  }

  async apply(data: ActionData, token: CancellationToken): Promise<boolean> {
    const document = this.documentOf(data);
    const action = actionsOf(document, data)[data.index];
    const { edits } = await this.performPicked(action, data, token);
    return this.workspace.apply(document, action.title, { edits });
  }

  private async literalOf(action: Action, data: ActionData, token: CancellationToken): Promise<CodeAction> {
    const { workspace, declared } = this;
    const document = this.documentOf(data);
    const literal = {
      title: action.title,
      kind: action.kind,
      isPreferred: declared.isPreferredSupport ? action.isPreferred : undefined,
      diagnostics: action.problem && [diagnosticOf(workspace.client, document, action.problem)],
    };
    if (action.refusal && declared.disabledSupport) return { ...literal, disabled: { reason: action.refusal } };
    if (this.delivery === 'resolve') return { ...literal, data };
    const result = await workspace.run(document, action.title, perform(document.source, action), token);
    const { edits, refusal } = result;
    if (refusal && declared.disabledSupport) return { ...literal, disabled: { reason: refusal } };
    // Fix-all is listed here only when it was asked for. Any other refusal waits until its action is picked.
    if (action.kind === FIX_ALL) this.explain(action, data, result);
    else if (refusal) return { ...literal, isPreferred: undefined, command: commandFor(action, data) };
    return { ...literal, edit: workspace.editOf(document, edits) };
  }

  private async performPicked(action: Action, data: ActionData, token: CancellationToken): Promise<ActionResult> {
    const document = this.documentOf(data);
    const result = await this.workspace.run(document, action.title, perform(document.source, action), token);
    this.explain(action, data, result);
    return result;
  }

  /** No refusal is told on a save, and what may be a save does not get the same one twice in a row. */
  private explain(action: Action, data: ActionData, { refusal, note }: ActionResult): void {
    if (note) this.workspace.tell(MessageType.Warning, note);
    if (action.kind === FIX_ALL && data.fixAll) {
      const document = this.documentOf(data);
      if (data.fixAll === 'onSave' || this.lastRefusals.get(document) === refusal) return;
      this.lastRefusals.set(document, refusal);
    }
    if (refusal) this.workspace.tell(MessageType.Warning, refusal);
  }

  private documentOf(data: ActionData): OpenDocument {
    return documentOfListing(this.workspace, data);
  }
}

export function registerCodeActions(workspace: Workspace): ServerCapabilities {
  const actions = new CodeActions(workspace);
  workspace.connection.onCodeAction((request, token) => actions.list(request, token));
  workspace.connection.onCodeActionResolve((listed, token) => actions.resolve(listed, token));
  workspace.onCommand('irlens.applyAction', (_, data, token) => actions.apply(data as ActionData, token));
  const codeActionKinds = ['quickfix', 'refactor.rewrite', FIX_ALL];
  return { codeActionProvider: actions.delivery === 'command' || { codeActionKinds, resolveProvider: true } };
}
