import {
  type CancellationToken,
  Disposable,
  StatusBarAlignment,
  ThemeColor,
  type Uri,
  window,
  workspace,
} from 'vscode';
import type { Status } from '../../server/src/lsp/protocol';
import { isServed, requireEditor, sourceOf } from './documents';
import { Refresher } from './refresher';
import type { Server } from './server';
import { AUTO, pickMultiplies, pickTarget } from './target-pickers';

type Choice = NonNullable<Status['choice']>;

const NAMES: Record<Choice['setting'], string> = { target: 'Target', nirMultiplies: 'Target multiplies' };

const SOURCES: Record<Choice['source'], string> = {
  file: 'chosen for this file',
  flag: 'from a flag',
  comment: 'from a comment',
  setting: 'from the settings',
  detected: 'from the file',
  default: 'by default',
};

const describe = ({ setting, values, source, detectedFrom }: Choice): string =>
  `${NAMES[setting]}: ${values.join(', ') || 'none'} (${detectedFrom ? `from ${detectedFrom}` : SOURCES[source]})`;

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

  /** A key binding may pass the target. */
  async pick(argument?: unknown): Promise<void> {
    const { uri } = requireEditor().document;
    const choice = await this.choiceFor(uri);
    if (!choice) return void window.showInformationMessage('This kind of IR has no target to choose.');
    const { setting } = choice;
    const ask = (): Promise<string[] | undefined> =>
      setting === 'target' ? pickTarget(describe(choice)) : pickMultiplies(choice.values);
    const values = typeof argument === 'string' ? [argument] : await ask();
    if (!values) return;
    const source = sourceOf(uri);
    if (setting === 'target') return this.server.choose(source, setting, values[0] === AUTO ? null : values);
    // The list of multiplies has no `auto`: to tick those that hold anyway is to take the choice back.
    await this.server.choose(source, setting, null);
    const otherwise = (await this.choiceFor(uri))?.values;
    if (values.toSorted().join() !== otherwise?.toSorted().join()) await this.server.choose(source, setting, values);
  }

  dispose(): void {
    Disposable.from(...this.listeners, this.refresher, this.item).dispose();
  }

  private async refresh(token: CancellationToken): Promise<void> {
    const document = window.activeTextEditor?.document;
    if (!document || !isServed(document)) return this.item.hide();
    if (this.server.crash) return this.showCrash(this.server.crash);
    const choice = await this.choiceFor(document.uri, token);
    if (token.isCancellationRequested) return;
    if (choice) this.showChoice(choice);
    else this.item.hide();
  }

  private async choiceFor(uri: Uri, token?: CancellationToken): Promise<Choice | undefined> {
    return (await this.server.execute('irlens.status', { uri: uri.toString() }, token)).choice;
  }

  private showChoice(choice: Choice): void {
    this.item.text = `$(chip) ${describe(choice)}`;
    this.item.tooltip = 'Click to choose for this file.';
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
