import { randomUUID } from 'node:crypto';
import { Disposable, EventEmitter, type TextDocument, type Uri, window, workspace } from 'vscode';
import { isPreview, PREVIEW_SCHEMES } from '../documents';
import type { Server } from '../server';
import { Preview, rightSideOf } from './preview';
import type { Recipe } from './recipe';

/** The open previews: at most one of each kind for a document. */
export class Previews implements Disposable {
  private readonly changed = new EventEmitter<Uri>();
  readonly onDidChange = this.changed.event;

  private readonly all = new Set<Preview>();
  private readonly listeners: Disposable[];

  constructor(private readonly server: Server) {
    const provider = {
      onDidChange: this.onDidChange,
      provideTextDocumentContent: (uri: Uri) => this.ownerOf(uri)?.textAt(uri) ?? '',
    };
    this.listeners = [
      ...PREVIEW_SCHEMES.map((scheme) => workspace.registerTextDocumentContentProvider(scheme, provider)),
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length) for (const preview of this.of(document)) preview.invalidate();
      }),
      server.onDidChange(() => this.all.forEach((preview) => preview.invalidate())),
      window.tabGroups.onDidChangeTabs(({ closed }) => {
        for (const tab of closed) this.forgetIfClosed(this.ownerOf(rightSideOf(tab)));
        this.all.forEach((preview) => preview.catchUp());
      }),
      workspace.onDidCloseTextDocument(
        (document) => document.isClosed && this.of(document).forEach((preview) => void this.close(preview)),
      ),
    ];
    // VS Code restores the tabs of an earlier window, but what they showed is gone.
    const restored = window.tabGroups.all
      .flatMap(({ tabs }) => tabs)
      .filter((tab) => {
        const uri = rightSideOf(tab);
        return uri && isPreview(uri);
      });
    void window.tabGroups.close(restored, true);
  }

  get active(): Preview | undefined {
    return this.ownerOf(rightSideOf(window.tabGroups.activeTabGroup.activeTab));
  }

  ownerOf(uri: Uri | undefined): Preview | undefined {
    return [...this.all].find((preview) => preview.owns(uri));
  }

  async open(source: TextDocument, recipe: Recipe): Promise<void> {
    const preview =
      this.of(source).find((open) => open.recipe.scheme === recipe.scheme) ??
      new Preview(randomUUID(), source, recipe, this.server, (changed) => this.announce(changed));
    this.all.add(preview);
    if (!(await preview.open(recipe))) this.forgetIfClosed(preview);
  }

  async close(preview: Preview): Promise<void> {
    await window.tabGroups.close(preview.tabs);
  }

  dispose(): void {
    Disposable.from(...this.listeners, ...this.all, this.changed).dispose();
  }

  private of(source: TextDocument): Preview[] {
    return [...this.all].filter((preview) => preview.source === source);
  }

  private announce({ left, right }: Preview): void {
    for (const side of [left, right].filter(isPreview)) this.changed.fire(side);
  }

  private forgetIfClosed(preview: Preview | undefined): void {
    if (!preview || preview.tabs.length) return;
    preview.dispose();
    this.all.delete(preview);
  }
}
