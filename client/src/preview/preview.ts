import { posix } from 'node:path';
import {
  type CancellationToken,
  commands,
  type Disposable,
  languages,
  ProgressLocation,
  type Tab,
  TabInputTextDiff,
  type TextDocument,
  Uri,
  window,
  workspace,
} from 'vscode';
import { Refresher } from '../refresher';
import type { Server } from '../server';
import { type Recipe, stepsOf } from './recipe';
import { Steps } from './steps';

export const rightSideOf = (tab: Tab | undefined): Uri | undefined =>
  tab?.input instanceof TabInputTextDiff ? tab.input.modified : undefined;

/** A notification would turn `[text](command:id)` into a link, and a problem may quote the document. */
const asPlainText = (text: string): string => text.replaceAll('](', '] (');

/** One diff tab that shows what a recipe does to a document. */
export class Preview implements Disposable {
  steps = new Steps({ before: '', steps: [] });
  /** Why the last refresh failed. The diff keeps what it showed. */
  problem: string | undefined;
  /** The source or the settings have changed since the steps were worked out. */
  stale = false;

  private readonly refresher = new Refresher(
    (token) => this.compute(token),
    (error) => this.fail(error.message),
  );

  constructor(
    private readonly id: string,
    readonly source: TextDocument,
    public recipe: Recipe,
    private readonly server: Server,
    private readonly onChange: (preview: Preview) => void,
  ) {}

  /** A tab's title cannot change, so a new title needs a new address. */
  get left(): Uri {
    return this.recipe.scheme === 'irlens-passes' ? this.source.uri : this.addressOf('before');
  }

  get right(): Uri {
    return this.addressOf('after');
  }

  get tabs(): Tab[] {
    return window.tabGroups.all.flatMap(({ tabs }) => tabs).filter((tab) => this.owns(rightSideOf(tab)));
  }

  owns(uri: Uri | undefined): boolean {
    return uri?.scheme === this.recipe.scheme && new URLSearchParams(uri.query).get('id') === this.id;
  }

  textAt(uri: Uri): string {
    return new URLSearchParams(uri.query).get('side') === 'before' ? this.steps.before : this.steps.after;
  }

  /** Works the steps out and brings the diff to the front, or says why it cannot and stays as it was. */
  async open(recipe: Recipe): Promise<boolean> {
    const previous = { recipe: this.recipe, problem: this.problem, stale: this.stale };
    this.recipe = recipe;
    const title = recipe.scheme === 'irlens-opt' ? `Running opt -passes=${recipe.pipeline}` : 'Running the passes';
    const location = recipe.scheme === 'irlens-opt' ? ProgressLocation.Notification : ProgressLocation.Window;
    const cancelled = await window.withProgress({ title, location, cancellable: true }, async (_, token) => {
      token.onCancellationRequested(() => this.refresher.dispose());
      await this.refresher.now();
      return token.isCancellationRequested;
    });
    if (!cancelled && !this.problem) {
      await this.reveal({ preserveFocus: false });
      return true;
    }
    if (!cancelled) void window.showWarningMessage(`No preview: ${asPlainText(this.problem ?? '')}`);
    this.onChange(Object.assign(this, previous));
    return false;
  }

  async goTo(index: number): Promise<void> {
    this.steps = this.steps.at(index);
    await this.reveal({ preserveFocus: false });
  }

  invalidate(): void {
    this.stale = true;
    this.catchUp();
    this.onChange(this);
  }

  /** Only a preview in sight does any work, and `opt` starts only when the user asks. */
  catchUp(): void {
    if (this.stale && this.inSight && this.recipe.scheme !== 'irlens-opt') this.refresher.afterPause();
  }

  dispose(): void {
    this.refresher.dispose();
  }

  private get inSight(): boolean {
    return this.tabs.some((tab) => tab.isActive);
  }

  private get name(): string {
    return posix.basename(this.source.uri.path);
  }

  private get title(): string {
    return this.recipe.scheme === 'irlens-passes'
      ? `${this.name} ↔ after passes`
      : `${this.name}: ${this.steps.caption}`;
  }

  private addressOf(side: 'before' | 'after'): Uri {
    const query = new URLSearchParams({ id: this.id, side, title: this.title }).toString();
    return Uri.from({ scheme: this.recipe.scheme, path: `/${this.name}`, query });
  }

  private async compute(token: CancellationToken): Promise<void> {
    const { version } = this.source;
    const result = await stepsOf(this.recipe, this.source.uri.toString(), this.server, token);
    if (token.isCancellationRequested) return;
    this.stale = version !== this.source.version;
    if (result.refusal) return this.fail(result.refusal);
    this.problem = undefined;
    this.steps = this.steps.replacedBy(result);
    this.onChange(this);
    if (this.inSight && this.outdatedTabs.length) await this.reveal({ preserveFocus: true });
  }

  private fail(problem: string): void {
    this.problem = problem;
    this.onChange(this);
  }

  private get outdatedTabs(): Tab[] {
    return this.tabs.filter((tab) => rightSideOf(tab)?.query !== this.right.query);
  }

  private async reveal({ preserveFocus }: { preserveFocus: boolean }): Promise<void> {
    const { left, right, title } = this;
    for (const side of [left, right]) {
      const document = await workspace.openTextDocument(side);
      if (document.languageId !== this.source.languageId)
        await languages.setTextDocumentLanguage(document, this.source.languageId);
    }
    // A newer step has overtaken this one.
    if (title !== this.title) return;
    this.onChange(this);
    const viewColumn = this.tabs[0]?.group.viewColumn;
    await commands.executeCommand('vscode.diff', left, right, title, { viewColumn, preserveFocus, preview: false });
    if (title === this.title) await window.tabGroups.close(this.outdatedTabs, true);
  }
}
