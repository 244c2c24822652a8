import { window, workspace } from 'vscode';
import type { OptCrash } from '../../../server/src/lsp/protocol';
import { asPlainText } from '../wording';

/** With the reproducer on offer, if `opt` crashed. Its header has the command. */
export async function showProblem(message: string, crash: OptCrash | undefined): Promise<void> {
  if (!(await window.showWarningMessage(asPlainText(message), ...(crash ? ['Open Reproducer'] : []))) || !crash) return;
  await window.showTextDocument(await workspace.openTextDocument({ language: 'llvm', content: crash.reproducer }));
}

export async function showOptnoneNotice(notice: string, keep: () => Promise<void>): Promise<void> {
  if (await window.showInformationMessage(`${notice}.`, 'Keep optnone')) await keep();
}
