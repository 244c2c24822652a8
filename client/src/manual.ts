import { commands, type Diagnostic, Uri, window } from 'vscode';
import { contributes } from '../../package.json';

const RULES = contributes.configuration.properties['irlens.rules'].properties;

/** Opens the rendered manual at a rule's entry. */
export async function explainRule(extensionUri: Uri, rule?: string): Promise<void> {
  const items = Object.entries(RULES).map(([label, { description }]) => ({ label, description }));
  const fragment =
    rule ?? (await window.showQuickPick(items, { title: 'Explain a Rule', matchOnDescription: true }))?.label;
  if (!fragment) return;
  await commands.executeCommand(
    'markdown.showPreviewToSide',
    Uri.joinPath(extensionUri, 'docs', 'rules.md').with({ fragment }),
  );
}

/** VS Code would open the server's link as Markdown source, at its first line. */
export function linkToManual(diagnostic: Diagnostic): Diagnostic {
  const { code } = diagnostic;
  if (typeof code === 'object' && code.value in RULES) {
    code.target = Uri.from({ scheme: 'command', path: 'irlens.explainRule', query: JSON.stringify([code.value]) });
  }
  return diagnostic;
}
