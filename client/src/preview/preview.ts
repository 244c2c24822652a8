import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import {
  type CancellationToken,
  commands,
  type Disposable,
  languages,
  ProgressLocation,
  Selection,
  type Tab,
  type TextDocument,
  TextEditorRevealType,
  Uri,
  window,
  workspace,
} from 'vscode';
import { BITCODE_SCHEME, isSource } from '../documents';
import { Refresher } from '../refresher';
import { allTabs, rightSideOf, sameUri } from '../tabs';
import { showProblem } from './notices';
import { showObstacles } from './port';
import type { Outcome, Recipe, RunRecipe } from './recipe';
import { Steps } from './steps';

/** A line of a step's diff, from 0. */
export interface Spot {
  readonly line: number;
  readonly isOnLeft: boolean;
}

function activityOf(recipe: Recipe): string {
  if (recipe.scheme === 'irlens-opt') return `Running opt -passes=${recipe.pipeline}`;
  return recipe.scheme === 'irlens-port' ? `Porting to LLVM ${recipe.release}` : 'Running the passes';
}

/** One diff tab that shows what a recipe does to a document. */
export class Preview implements Disposable {
  /** An address and no document, as VS Code closes that with its tab. */
  readonly source: Uri;
  steps = new Steps({ before: '', steps: [] });
  /** What the steps came with. */
  outcome: Outcome | undefined;
  /** The rules that made the steps, unless they are the default ones. */
  passes: readonly string[] | undefined;
  /** Why the last refresh failed. The diff keeps what it showed. */
  problem: string | undefined;
  /** The source or the settings have changed since the steps were worked out. */
  stale = false;

  private readonly id = randomUUID();
  private language: string;
  /** What the steps were worked out from. */
  private sourceText: string | undefined;
  /** Of the last refresh, if that is why it failed. */
  private refused: Outcome | undefined;
  private readonly refresher = new Refresher(
    (token) => this.compute(token),
    (error) => this.fail(error.message),
  );

  constructor(
    source: TextDocument,
    private readonly name: string,
    public recipe: Recipe,
    private readonly run: RunRecipe,
    private readonly onChange: (preview: Preview) => void,
  ) {
    this.source = source.uri;
    this.language = source.languageId;
  }

  get runsOpt(): boolean {
    return this.recipe.scheme === 'irlens-opt';
  }

  /** A tab's title cannot change, so a new title needs a new address. */
  get left(): Uri {
    return ['irlens-passes', 'irlens-port'].includes(this.recipe.scheme) ? this.source : this.addressOf('before');
  }

  get right(): Uri {
    return this.addressOf('after');
  }

  get tabs(): Tab[] {
    return allTabs().filter((tab) => this.owns(rightSideOf(tab)));
  }

  get inSight(): boolean {
    return this.tabs.some((tab) => tab.isActive);
  }

  owns(uri: Uri | undefined): boolean {
    return uri?.scheme === this.recipe.scheme && new URLSearchParams(uri.query).get('id') === this.id;
  }

  textAt(uri: Uri): string {
    return new URLSearchParams(uri.query).get('side') === 'before' ? this.steps.before : this.steps.after;
  }

  /** Has VS Code, and so the server, open the source again if its tab has closed. */
  async loadSource(): Promise<TextDocument> {
    const document = await workspace.openTextDocument(this.source);
    if (!isSource(document)) return languages.setTextDocumentLanguage(document, this.language);
    this.language = document.languageId;
    return document;
  }

  /** Works the steps out and brings the diff to the front, or says why it cannot and stays as it was. */
  async open(recipe: Recipe): Promise<boolean> {
    const source = await this.loadSource();
    const previous = { recipe: this.recipe, problem: this.problem, stale: this.stale };
    this.recipe = recipe;
    const title = activityOf(recipe);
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
    if (!cancelled) void this.explainFailure(source);
    this.onChange(Object.assign(this, previous));
    return false;
  }

  async goTo(index: number, spot?: Spot): Promise<void> {
    this.steps = this.steps.at(index);
    // Without a selection, the diff would scroll to its first change once it is worked out.
    const selection = spot && new Selection(spot.line + 1, 0, spot.line, 0);
    await this.reveal({
      preserveFocus: false,
      selection: selection && spot.isOnLeft ? new Selection(selection.start, selection.start) : selection,
    });
    const editor =
      spot &&
      window.visibleTextEditors.find(({ document }) => sameUri(document.uri, spot.isOnLeft ? this.left : this.right));
    if (!editor || !selection) return;
    editor.selection = selection;
    editor.revealRange(selection, TextEditorRevealType.InCenter);
  }

  refresh(): Promise<void> {
    return this.refresher.now();
  }

  /** Only what the user has seen may be applied. */
  async whyNotToApply(): Promise<string | undefined> {
    if (this.source.scheme === BITCODE_SCHEME) return 'The text of bitcode is read-only. Save it as a .ll file first.';
    const seen = this.steps.result;
    if (this.stale) await this.refresh();
    if (this.problem) return this.problem;
    if (this.stale || this.steps.result !== seen)
      return 'The preview was behind the file. Look at it again, then apply it.';
    return this.steps.all.some(({ changes }) => changes) ? undefined : 'There is nothing to apply.';
  }

  /** The source may have changed while it was closed. */
  compareWith(source: TextDocument): void {
    if (source.getText() !== this.sourceText) this.invalidate();
  }

  invalidate(): void {
    this.stale = true;
    this.catchUp();
    this.onChange(this);
  }

  /** Only a preview in sight does any work, and `opt` starts only when the user asks. */
  catchUp(): void {
    if (this.stale && this.inSight && !this.runsOpt) this.refresher.afterPause();
  }

  dispose(): void {
    this.refresher.dispose();
  }

  private get title(): string {
    const { recipe, name, steps } = this;
    if (recipe.scheme === 'irlens-passes') return `${name} ↔ after passes`;
    if (recipe.scheme === 'irlens-port') return `${name} ↔ for LLVM ${recipe.release}`;
    return `${name}${recipe.scheme === 'irlens-opt' && recipe.function ? ', one function' : ''}: ${steps.caption}`;
  }

  private addressOf(side: 'before' | 'after'): Uri {
    const query = new URLSearchParams({
      id: this.id,
      side,
      title: this.title,
      source: this.source.toString(),
    }).toString();
    return Uri.from({ scheme: this.recipe.scheme, path: `/${posix.basename(this.source.path)}`, query });
  }

  private async compute(token: CancellationToken): Promise<void> {
    const source = await this.loadSource();
    const text = source.getText();
    const outcome = await this.run(this.recipe, this.source, token);
    if (token.isCancellationRequested) return;
    this.stale = text !== source.getText();
    if (outcome.refusal) return this.fail(outcome.refusal, outcome);
    this.outcome = outcome;
    this.problem = undefined;
    this.sourceText = text;
    this.passes = outcome.passes;
    this.steps = this.steps.replacedBy(outcome);
    this.onChange(this);
    if (this.inSight && this.outdatedTabs.length) await this.reveal({ preserveFocus: true });
  }

  private explainFailure(source: TextDocument): Promise<void> {
    const { problem = '', refused } = this;
    return refused?.obstacles?.length
      ? showObstacles(source, problem, refused.obstacles)
      : showProblem(`No preview: ${problem}`, refused?.crash);
  }

  private fail(problem: string, refused?: Outcome): void {
    this.refused = refused;
    this.problem = problem;
    this.onChange(this);
  }

  private get outdatedTabs(): Tab[] {
    return this.tabs.filter((tab) => rightSideOf(tab)?.query !== this.right.query);
  }

  private async reveal(options: { preserveFocus: boolean; selection?: Selection }): Promise<void> {
    const { left, right, title } = this;
    for (const side of [left, right]) {
      const document = await workspace.openTextDocument(side);
      if (document.languageId !== this.language) await languages.setTextDocumentLanguage(document, this.language);
    }
    // A newer step has overtaken this one.
    if (title !== this.title) return;
    this.onChange(this);
    const viewColumn = this.tabs[0]?.group.viewColumn;
    await commands.executeCommand('vscode.diff', left, right, title, { ...options, viewColumn, preview: false });
    if (title === this.title) await window.tabGroups.close(this.outdatedTabs, true);
  }
}
