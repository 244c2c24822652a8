import {
  type CancellationToken,
  Disposable,
  Range,
  Selection,
  type TextEditor,
  TextEditorRevealType,
  Uri,
  ViewColumn,
  type WebviewPanel,
  window,
  workspace,
} from 'vscode';
import { isServed, requireEditor } from '../documents';
import { Refresher } from '../refresher';
import type { Server } from '../server';
import { excerptOf } from './excerpt';
import type { FromWebview, ToWebview } from './messages';
import { graphPage } from './page';

/** The flow graph of the function at the cursor, beside the editor. */
export class GraphPanel implements Disposable {
  private panel: WebviewPanel | undefined;
  private editor: TextEditor | undefined;
  /** Where the blocks in the drawing are in the editor's text. */
  private blocks = new Map<string, Range>();
  private readonly refresher = new Refresher(
    (token) => this.refresh(token),
    (error) => this.showNotice(error.message),
  );

  constructor(
    private readonly server: Server,
    private readonly extensionUri: Uri,
  ) {}

  show(): void {
    const editor = requireEditor();
    this.panel ??= this.createPanel();
    this.panel.reveal(undefined, true);
    this.follow(editor);
  }

  dispose(): void {
    this.panel?.dispose();
  }

  private createPanel(): WebviewPanel {
    const root = Uri.joinPath(this.extensionUri, 'dist');
    const place = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    const panel = window.createWebviewPanel('irlens.graph', 'Flow Graph', place, {
      enableScripts: true,
      localResourceRoots: [root],
    });
    const { webview } = panel;
    const addressOf = (file: string): string => webview.asWebviewUri(Uri.joinPath(root, file)).toString();
    webview.html = graphPage(addressOf('graph.js'), addressOf('graph.css'), webview.cspSource);

    const listeners = Disposable.from(
      this.refresher,
      webview.onDidReceiveMessage((message: FromWebview) =>
        message.kind === 'ready' ? this.refresher.now() : this.reveal(message.block),
      ),
      window.onDidChangeActiveTextEditor((editor) => editor && isServed(editor.document) && this.follow(editor)),
      window.onDidChangeTextEditorSelection(({ textEditor }) => textEditor === this.editor && this.onCursorMove()),
      workspace.onDidChangeTextDocument(
        ({ document }) => document === this.editor?.document && this.refresher.afterPause(),
      ),
      this.server.onDidChange(() => this.refresher.now()),
    );
    panel.onDidDispose(() => {
      listeners.dispose();
      this.panel = this.editor = undefined;
    });
    return panel;
  }

  private follow(editor: TextEditor): void {
    if (editor.document !== this.editor?.document) this.blocks.clear();
    this.editor = editor;
    void this.refresher.now();
  }

  private onCursorMove(): void {
    if (!this.markCursor()) this.refresher.afterPause();
  }

  /** False when the cursor is in no block of the drawing. */
  private markCursor(): boolean {
    const line = this.editor?.selection.active.line ?? -1;
    const block = [...this.blocks].findLast(([, { start, end }]) => start.line <= line && line <= end.line)?.[0];
    this.post({ kind: 'cursor', block });
    return block !== undefined;
  }

  private async refresh(token: CancellationToken): Promise<void> {
    if (!this.editor || !this.panel?.visible) return;
    const { document, selection } = this.editor;
    const { line, character } = selection.active;
    const found = await this.server.execute(
      'irlens.cfg',
      { uri: document.uri.toString(), position: { line, character } },
      token,
    );
    if (token.isCancellationRequested) return;
    if (!found) {
      // Passing between two functions should not blank the view.
      if (!this.blocks.size) this.showNotice('Put the cursor in a function to see its flow graph.');
      return;
    }
    this.blocks = new Map(
      found.blocks.map(({ name, range: { start, end } }) => [
        name,
        new Range(start.line, start.character, end.line, end.character),
      ]),
    );
    const blocks = [...this.blocks].map(([name, range]) => ({ name, lines: excerptOf(name, document.getText(range)) }));
    this.post({ kind: 'graph', graph: { name: found.name, blocks, edges: found.edges } });
    this.markCursor();
  }

  private async reveal(block: string): Promise<void> {
    const range = this.blocks.get(block);
    if (!range || !this.editor) return;
    const { document, viewColumn = ViewColumn.One } = this.editor;
    // The graph keeps the focus, so the text is selected: a cursor would not show.
    const editor = await window.showTextDocument(document, { viewColumn, preserveFocus: true });
    editor.selection = new Selection(range.end, range.start);
    editor.revealRange(range, TextEditorRevealType.InCenterIfOutsideViewport);
  }

  private showNotice(text: string): void {
    this.blocks.clear();
    this.post({ kind: 'notice', text });
  }

  private post(message: ToWebview): void {
    void this.panel?.webview.postMessage(message);
  }
}
