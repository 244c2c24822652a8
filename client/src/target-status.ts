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
import { originOf } from './origins';
import { pickProcessor, ProcessorItem } from './processor-status';
import { Refresher } from './refresher';
import type { Server } from './server';
import { AUTO, pickMultiplies, pickTarget } from './target-pickers';

type Choice = NonNullable<Status['choice']>;

const NAMES: Record<Choice['setting'], string> = { target: 'Target', nirMultiplies: 'Target multiplies' };

const describe = (choice: Choice): string =>
  `${NAMES[choice.setting]}: ${choice.values.join(', ') || 'none'} (${originOf(choice)})`;

/** The status-bar items that show the active file's target and processor, or that the server is down. */
export class TargetStatus implements Disposable {
  private readonly item = window.createStatusBarItem('target', StatusBarAlignment.Right, 100);
  private readonly processorItem = new ProcessorItem();
  private readonly refresher = new Refresher(
    (token) => this.refresh(token),
    () => this.hide(),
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
    const { choice } = await this.statusOf(uri);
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
    const otherwise = (await this.statusOf(uri)).choice?.values;
    if (values.toSorted().join() !== otherwise?.toSorted().join()) await this.server.choose(source, setting, values);
  }

  /** A key binding may pass the processor. */
  async pickProcessor(argument?: unknown): Promise<void> {
    const { uri } = requireEditor().document;
    const { processor } = await this.statusOf(uri);
    if (!processor)
      return void window.showInformationMessage(
        'IR Lens knows the processors of NVPTX, AMDGPU, x86 and AArch64, and this file is for none of them.',
      );
    const cpu = typeof argument === 'string' ? argument : await pickProcessor(processor);
    if (cpu) await this.server.choose(sourceOf(uri), 'cpu', cpu === AUTO ? null : [cpu]);
  }

  dispose(): void {
    Disposable.from(...this.listeners, this.refresher, this.item, this.processorItem).dispose();
  }

  private async refresh(token: CancellationToken): Promise<void> {
    const document = window.activeTextEditor?.document;
    if (!document || !isServed(document)) return this.hide();
    if (this.server.crash) return this.showCrash(this.server.crash);
    const { choice, processor } = await this.statusOf(document.uri, token);
    if (token.isCancellationRequested) return;
    if (choice) this.showChoice(choice);
    else this.item.hide();
    this.processorItem.show(processor);
  }

  private hide(): void {
    this.item.hide();
    this.processorItem.show(undefined);
  }

  private statusOf(uri: Uri, token?: CancellationToken): Promise<Status> {
    return this.server.execute('irlens.status', { uri: uri.toString() }, token);
  }

  private showChoice(choice: Choice): void {
    this.item.text = `$(chip) ${describe(choice)}`;
    this.item.tooltip = 'Click to choose for this file.';
    this.item.command = 'irlens.pickTarget';
    this.item.backgroundColor = undefined;
    this.item.show();
  }

  private showCrash(cause: string): void {
    this.processorItem.show(undefined);
    this.item.text = '$(error) IR Lens stopped';
    this.item.tooltip = `The server stopped: ${cause}. Click to restart it.`;
    this.item.command = 'irlens.restartServer';
    this.item.backgroundColor = new ThemeColor('statusBarItem.errorBackground');
    this.item.show();
  }
}
