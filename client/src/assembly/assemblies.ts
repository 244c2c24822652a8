import {
  Disposable,
  EventEmitter,
  languages,
  OverviewRulerLane,
  ProgressLocation,
  Range,
  StatusBarAlignment,
  TextEditorRevealType,
  ThemeColor,
  type Uri,
  ViewColumn,
  window,
  workspace,
} from 'vscode';
import { isSource, requireEditor } from '../documents';
import type { Server } from '../server';
import { allTabs, documentsIn, sameUri, tabsShowing } from '../tabs';
import { asPlainText } from '../wording';
import { ASSEMBLY_SCHEME, editorsOf, Listing } from './listing';

const LANGUAGE = 'irlens-assembly';

/** Shows `llc`'s output beside its source, and keeps it in step with the text and the cursor. */
export class Assemblies implements Disposable {
  private readonly all = new Set<Listing>();
  /** The first line of the function that each was last scrolled to. Within one, the user scrolls. */
  private readonly revealed = new WeakMap<Listing, number>();
  private readonly changed = new EventEmitter<Uri>();
  private readonly item = window.createStatusBarItem('assembly', StatusBarAlignment.Left);
  private readonly dimmed = window.createTextEditorDecorationType({ opacity: '0.45' });
  private readonly current = window.createTextEditorDecorationType({
    isWholeLine: true,
    borderColor: new ThemeColor('focusBorder'),
    borderStyle: 'solid',
    borderWidth: '0 0 0 2px',
    overviewRulerColor: new ThemeColor('editorOverviewRuler.rangeHighlightForeground'),
    overviewRulerLane: OverviewRulerLane.Full,
  });
  private readonly listeners: Disposable[];

  constructor(private readonly server: Server) {
    this.item.name = 'IR Lens Assembly';
    const provider = {
      onDidChange: this.changed.event,
      provideTextDocumentContent: (uri: Uri) => {
        const listing = this.shownAt(uri);
        return listing?.text || (listing?.problem ? `; ${listing.problem}\n` : '');
      },
    };
    this.listeners = [
      workspace.registerTextDocumentContentProvider(ASSEMBLY_SCHEME, provider),
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length) this.of(document.uri)?.invalidate();
        if (this.shownAt(document.uri)) this.draw();
      }),
      workspace.onDidOpenTextDocument(({ uri }) => this.of(uri)?.invalidate()),
      server.onDidChange((source) =>
        source ? this.of(source)?.invalidate() : this.all.forEach((each) => each.invalidate()),
      ),
      window.onDidChangeTextEditorSelection(({ textEditor }) => this.of(textEditor.document.uri) && this.draw()),
      window.onDidChangeVisibleTextEditors(() => {
        this.all.forEach((listing) => listing.catchUp());
        this.draw();
      }),
      window.tabGroups.onDidChangeTabs(({ closed }) => {
        for (const uri of closed.flatMap(documentsIn)) if (!tabsShowing(uri).length) this.forget(this.shownAt(uri));
        this.closeOrphans();
      }),
    ];
    this.closeOrphans();
  }

  async show(): Promise<void> {
    const { document } = requireEditor();
    if (!isSource(document)) throw new Error('Assembly is shown for a file, and this is a preview.');
    const listing = this.of(document.uri) ?? new Listing(document.uri, this.server, (each) => this.announce(each));
    const progress = { location: ProgressLocation.Notification, title: 'Running llc', cancellable: true };
    const isCancelled = await window.withProgress(progress, async (_, token) => {
      token.onCancellationRequested(() => listing.dispose());
      await listing.refresh();
      return token.isCancellationRequested;
    });
    if (isCancelled) return;
    // After a failure of `llc` itself the tab opens, and waits for the mended text.
    if (!listing.command) return void window.showWarningMessage(`No assembly: ${asPlainText(listing.problem ?? '')}`);
    this.all.add(listing);
    this.announce(listing);
    const assembly = await workspace.openTextDocument(listing.uri);
    if (assembly.languageId === 'plaintext') await languages.setTextDocumentLanguage(assembly, LANGUAGE);
    const viewColumn = tabsShowing(listing.uri)[0]?.group.viewColumn ?? ViewColumn.Beside;
    await window.showTextDocument(listing.uri, { viewColumn, preserveFocus: true, preview: false });
    this.draw();
  }

  dispose(): void {
    Disposable.from(...this.listeners, ...this.all, this.changed, this.item, this.dimmed, this.current).dispose();
  }

  private of(source: Uri): Listing | undefined {
    return [...this.all].find((listing) => sameUri(listing.source, source));
  }

  private shownAt(uri: Uri): Listing | undefined {
    return [...this.all].find((listing) => sameUri(listing.uri, uri));
  }

  private announce(listing: Listing): void {
    this.changed.fire(listing.uri);
    this.draw();
  }

  private forget(listing: Listing | undefined): void {
    listing?.dispose();
    if (listing && this.all.delete(listing)) this.draw();
  }

  /** Tabs from an earlier window, in which nobody has asked for `llc`. */
  private closeOrphans(): void {
    const isOrphan = (uri: Uri): boolean => uri.scheme === ASSEMBLY_SCHEME && !this.shownAt(uri);
    const orphans = allTabs().filter((tab) => documentsIn(tab).some(isOrphan));
    if (orphans.length) void window.tabGroups.close(orphans, true);
  }

  private draw(): void {
    const inSight = [...this.all].filter(({ uri }) => editorsOf(uri).length);
    inSight.forEach((listing) => this.follow(listing));
    const shown = inSight.find(({ problem }) => problem) ?? inSight[0];
    if (!shown) return this.item.hide();
    this.item.text = shown.problem
      ? '$(warning) Assembly paused'
      : `$(file-binary) ${shown.command.replace(/ -mattr=\S{40,}/, ' -mattr=…')}`;
    this.item.tooltip = shown.problem ?? shown.command;
    this.item.backgroundColor = shown.problem ? new ThemeColor('statusBarItem.warningBackground') : undefined;
    this.item.show();
  }

  private follow(listing: Listing): void {
    const { linesAtCursor: lines, problem, text, isUpToDate } = listing;
    for (const editor of editorsOf(listing.uri)) {
      const all = new Range(0, 0, editor.document.lineCount, 0);
      editor.setDecorations(this.dimmed, problem && text ? [all] : []);
      // The editor gets a new text a moment after the listing does.
      if (!isUpToDate || (lines && editor.document.offsetAt(all.end) !== text.length)) continue;
      editor.setDecorations(this.current, lines ? [lines] : []);
      if (!lines || this.revealed.get(listing) === lines.start.line) continue;
      this.revealed.set(listing, lines.start.line);
      editor.revealRange(lines, TextEditorRevealType.AtTop);
    }
  }
}
