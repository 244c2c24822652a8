import { type CancellationToken, Disposable, type TextDocument, type WebviewPanel, window, workspace } from 'vscode';
import { isServed } from '../documents';
import { Refresher } from '../refresher';
import type { Server } from '../server';
import { allTabs, documentsIn, tabsShowing } from '../tabs';
import type { Anchor, FromWebview, ToWebview } from './messages';
import { Subject } from './subject';

/** Keeps one webview drawing the function at the cursor, until no IR is left to draw. */
export class GraphPanel {
  private subject: Subject | undefined;
  private readonly refresher = new Refresher(
    (token) => this.refresh(token),
    (error) => this.post({ kind: 'notice', text: error.message }),
  );

  constructor(
    readonly view: WebviewPanel,
    private readonly server: Server,
  ) {
    const listeners = Disposable.from(
      this.refresher,
      view.webview.onDidReceiveMessage((message: FromWebview) =>
        message.kind === 'ready' ? this.refresher.now() : this.subject?.select(message.block),
      ),
      view.onDidChangeViewState(() => this.refresher.now()),
      window.onDidChangeActiveTextEditor((editor) => editor && this.follow(editor.document)),
      // A tab becomes IR when it gets its language.
      workspace.onDidOpenTextDocument(
        (document) => document === window.activeTextEditor?.document && this.follow(document),
      ),
      window.onDidChangeTextEditorSelection(({ textEditor: { document } }) => {
        if (document === this.subject?.document && !this.markCursor()) this.refresher.afterPause();
      }),
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (document !== this.subject?.document) return;
        this.subject.onEdit(contentChanges);
        this.refresher.afterPause();
      }),
      window.tabGroups.onDidChangeTabs(({ closed }) => closed.length && this.refresher.afterPause()),
      server.onDidChange(() => this.refresher.now()),
    );
    view.onDidDispose(() => listeners.dispose());
  }

  follow(document: TextDocument, anchor?: Anchor): void {
    if (!isServed(document)) return;
    if (document !== this.subject?.document) this.subject = new Subject(this.server, document, anchor);
    void this.refresher.now();
  }

  private async refresh(token: CancellationToken): Promise<void> {
    const { subject } = this;
    if (!subject || !tabsShowing(subject.document.uri).length) return this.moveOn(token);
    if (!this.view.visible) return;
    const found = isServed(subject.document) ? await subject.findGraph(token) : undefined;
    if (token.isCancellationRequested) return;
    this.post({ kind: 'bookmark', bookmark: subject.bookmark });
    if (!found) return this.post({ kind: 'notice', text: 'Put the cursor in a function to see its flow graph.' });
    const blocks = found.blocks.map(({ name, lines = [] }) => ({ name, lines }));
    this.post({ kind: 'graph', graph: { ...found, blocks } });
    this.markCursor();
  }

  /** To other IR that is in sight. Without any, the graph closes with its file. */
  private async moveOn(token: CancellationToken): Promise<void> {
    const inSight = allTabs().filter(({ isActive }) => isActive);
    const opened = await Promise.allSettled(inSight.flatMap(documentsIn).map((uri) => workspace.openTextDocument(uri)));
    if (token.isCancellationRequested) return;
    const next = opened.flatMap((each) => (each.status === 'fulfilled' ? each.value : [])).find(isServed);
    if (next) this.follow(next);
    else this.view.dispose();
  }

  /** False when the cursor is in no block of the drawing. */
  private markCursor(): boolean {
    const block = this.subject?.blockAtCursor;
    this.post({ kind: 'cursor', block });
    return block !== undefined;
  }

  private post(message: ToWebview): void {
    void this.view.webview.postMessage(message);
  }
}
