import { Disposable, EventEmitter, type Tab, type TextDocument, type Uri, window, workspace } from 'vscode';
import { isPreview, PREVIEW_SCHEMES, sourceOf } from '../documents';
import type { Server } from '../server';
import { allTabs, documentsIn, rightSideOf, sameUri } from '../tabs';
import { distinctName } from '../wording';
import { Preview } from './preview';
import type { Recipe, RunRecipe } from './recipe';

/** The open previews: at most one of each kind for a document. */
export class Previews implements Disposable {
  private readonly changed = new EventEmitter<Uri>();
  readonly onDidChange = this.changed.event;

  private readonly all = new Set<Preview>();
  private readonly listeners: Disposable[];

  constructor(
    server: Server,
    private readonly run: RunRecipe,
  ) {
    const provider = {
      onDidChange: this.onDidChange,
      provideTextDocumentContent: (uri: Uri) => this.ownerOf(uri)?.textAt(uri) ?? '',
    };
    this.listeners = [
      ...PREVIEW_SCHEMES.map((scheme) => workspace.registerTextDocumentContentProvider(scheme, provider)),
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length) for (const preview of this.of(document.uri)) preview.invalidate();
      }),
      server.onDidChange((source) => {
        for (const preview of source ? this.ofRules(source) : this.all) preview.invalidate();
      }),
      window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
        for (const tab of closed) this.forgetIfClosed(this.ownerOf(rightSideOf(tab)));
        this.closeOrphans(opened);
        this.all.forEach((preview) => preview.catchUp());
      }),
      // A file outlives its tab, and so do its previews.
      workspace.onDidCloseTextDocument(({ uri, isClosed, isUntitled }) => {
        if (isClosed && isUntitled) void this.close(this.of(uri));
      }),
      workspace.onDidOpenTextDocument((document) =>
        this.of(document.uri).forEach((each) => each.compareWith(document)),
      ),
    ];
    this.closeOrphans(allTabs());
  }

  get active(): Preview | undefined {
    return this.ownerOf(rightSideOf(window.tabGroups.activeTabGroup.activeTab));
  }

  get inSight(): Preview[] {
    return [...this.all].filter((preview) => preview.inSight);
  }

  ownerOf(uri: Uri | undefined): Preview | undefined {
    return [...this.all].find((preview) => preview.owns(uri));
  }

  ofRules(source: Uri): Preview[] {
    return this.of(source).filter((preview) => !preview.runsOpt);
  }

  ofOpt(source: Uri): Preview | undefined {
    return this.of(source).find((preview) => preview.runsOpt);
  }

  /** False when it has told the user why it cannot, or was cancelled. */
  async open(source: TextDocument, recipe: Recipe): Promise<boolean> {
    const preview =
      this.of(source.uri).find((open) => open.recipe.scheme === recipe.scheme) ??
      new Preview(source, this.nameOf(source.uri), recipe, this.run, (changed) => this.announce(changed));
    this.all.add(preview);
    const isOpen = await preview.open(recipe);
    if (!isOpen) this.forgetIfClosed(preview);
    return isOpen;
  }

  async close(previews: readonly Preview[]): Promise<void> {
    for (const preview of previews) this.forget(preview);
    await window.tabGroups.close(previews.flatMap(({ tabs }) => tabs));
  }

  dispose(): void {
    Disposable.from(...this.listeners, ...this.all, this.changed).dispose();
  }

  private of(source: Uri): Preview[] {
    return [...this.all].filter((preview) => sameUri(preview.source, source));
  }

  private nameOf({ path }: Uri): string {
    const others = allTabs().flatMap(documentsIn);
    return distinctName(
      path,
      others.map((other) => sourceOf(other).path),
    );
  }

  private announce({ left, right }: Preview): void {
    for (const side of [left, right].filter(isPreview)) this.changed.fire(side);
  }

  private forgetIfClosed(preview: Preview | undefined): void {
    if (preview && !preview.tabs.length) this.forget(preview);
  }

  private forget(preview: Preview): void {
    preview.dispose();
    this.all.delete(preview);
  }

  /** Tabs whose preview is gone: restored from an earlier window, reopened, or on their way while it was closed. */
  private closeOrphans(tabs: readonly Tab[]): void {
    const orphans = tabs.filter((tab) => {
      const uri = rightSideOf(tab);
      return uri && isPreview(uri) && !this.ownerOf(uri);
    });
    if (orphans.length) void window.tabGroups.close(orphans, true);
  }
}
