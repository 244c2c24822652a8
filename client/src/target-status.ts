import {
  type CancellationToken,
  Disposable,
  type QuickPickItem,
  StatusBarAlignment,
  ThemeColor,
  window,
  workspace,
} from 'vscode';
import { contributes } from '../../package.json';
import type { Status } from '../../server/src/lsp/protocol';
import { isServed, requireEditor } from './documents';
import { Refresher } from './refresher';
import type { Server } from './server';
import { readSetting, writeSetting } from './settings';

type Choice = NonNullable<Status['choice']>;

const NAMES: Record<Choice['setting'], string> = { target: 'Target', nirMultiplies: 'Narrow multiplies' };

const SOURCES: Record<Choice['source'], string> = {
  flag: 'from a flag',
  comment: 'from a comment in the file',
  setting: 'from the settings',
  detected: 'detected in the file',
  default: 'the default',
};

/** The status-bar item that shows the active file's target, or that the server is down. */
export class TargetStatus implements Disposable {
  private readonly item = window.createStatusBarItem('target', StatusBarAlignment.Right, 100);
  private readonly refresher = new Refresher(
    (token) => this.refresh(token),
    () => this.item.hide(),
  );
  private readonly listeners: Disposable[];

  constructor(private readonly server: Server) {
    this.item.name = 'IR Lens Target';
    this.listeners = [
      server.onDidChange(() => this.refresher.now()),
      window.onDidChangeActiveTextEditor(() => this.refresher.now()),
      ...[workspace.onDidOpenTextDocument, workspace.onDidCloseTextDocument].map((event) =>
        event(() => this.refresher.afterPause()),
      ),
      workspace.onDidChangeTextDocument(
        ({ document }) => document === window.activeTextEditor?.document && this.refresher.afterPause(),
      ),
    ];
    void this.refresher.now();
  }

  async pick(): Promise<void> {
    const { choice } = await this.server.execute('irlens.status', { uri: requireEditor().document.uri.toString() });
    if (!choice) return void window.showInformationMessage('This kind of IR has no target to choose.');
    const value = await (choice.setting === 'target' ? pickTarget() : pickMultiplies(choice));
    if (!value) return;
    await writeSetting(choice.setting, value);
    if (choice.source === 'comment') {
      void window.showInformationMessage('The setting is saved, but the "irlens:" comment in this file wins over it.');
    }
  }

  dispose(): void {
    Disposable.from(...this.listeners, this.refresher, this.item).dispose();
  }

  private async refresh(token: CancellationToken): Promise<void> {
    const document = window.activeTextEditor?.document;
    if (!document || !isServed(document)) return this.item.hide();
    if (this.server.crash) return this.showCrash(this.server.crash);
    const { choice } = await this.server.execute('irlens.status', { uri: document.uri.toString() }, token);
    if (token.isCancellationRequested) return;
    if (choice) this.showChoice(choice);
    else this.item.hide();
  }

  private showChoice({ setting, values, source }: Choice): void {
    const shown = values.join(', ') || 'none';
    this.item.text = `$(chip) ${shown}`;
    this.item.tooltip = `${NAMES[setting]}: ${shown} (${SOURCES[source]}). Click to choose.`;
    this.item.command = 'irlens.pickTarget';
    this.item.backgroundColor = undefined;
    this.item.show();
  }

  private showCrash(cause: string): void {
    this.item.text = '$(error) IR Lens stopped';
    this.item.tooltip = `The server stopped: ${cause}. Click to restart it.`;
    this.item.command = 'irlens.restartServer';
    this.item.backgroundColor = new ThemeColor('statusBarItem.errorBackground');
    this.item.show();
  }
}

const SCHEMAS = contributes.configuration.properties;

const itemsOf = (schema: { enum: string[]; enumDescriptions: string[] }): QuickPickItem[] =>
  schema.enum.map((label, index) => ({ label, description: schema.enumDescriptions[index] }));

async function pickTarget(): Promise<string | undefined> {
  const placeHolder = `The setting is now ${readSetting('target')}`;
  const options = { title: 'Target for LLVM IR', placeHolder, matchOnDescription: true };
  return (await window.showQuickPick(itemsOf(SCHEMAS['irlens.target']), options))?.label;
}

async function pickMultiplies({ values }: Choice): Promise<string[] | undefined> {
  const items = itemsOf(SCHEMAS['irlens.nirMultiplies'].items).map((item) => ({
    ...item,
    picked: values.includes(item.label),
  }));
  const picked = await window.showQuickPick(items, { title: 'Narrow Multiplies That the GPU Has', canPickMany: true });
  return picked?.map(({ label }) => label);
}
