/** The Quick Fix menu hides a fix that the server has disabled, and its reason with it. Here it stays, and says why. */
import { CodeAction, CodeActionKind, type Command, window } from 'vscode';
import { asPlainText } from './wording';

export const SHOW_REFUSAL = 'irlens.showRefusal';

export const showRefusal = (reason: string): void => void window.showWarningMessage(asPlainText(reason));

export function withVisibleRefusal(action: CodeAction | Command): CodeAction | Command {
  if (!(action instanceof CodeAction) || !action.disabled) return action;
  const { title, kind, disabled } = action;
  if (!kind || !CodeActionKind.QuickFix.contains(kind)) return action;
  // A new one, as the language client would ask the server for the edits of its own.
  const explaining = new CodeAction(title, kind);
  explaining.command = { title, command: SHOW_REFUSAL, arguments: [disabled.reason] };
  return explaining;
}
