import { type Disposable, Uri, ViewColumn, type WebviewPanel, window, workspace } from 'vscode';
import { requireEditor } from '../documents';
import type { Server } from '../server';
import { tabsShowing } from '../tabs';
import type { Bookmark } from './messages';
import { graphPage } from './page';
import { GraphPanel } from './panel';

const VIEW_TYPE = 'irlens.graph';

/** Opens the window's one flow graph, and brings it back after a reload. */
export class Graphs implements Disposable {
  private panel: GraphPanel | undefined;
  private readonly serializer = window.registerWebviewPanelSerializer(VIEW_TYPE, {
    deserializeWebviewPanel: (view, bookmark: Bookmark | undefined) => this.restore(view, bookmark),
  });

  constructor(
    private readonly server: Server,
    private readonly root: Uri,
  ) {}

  show(): void {
    const { document } = requireEditor();
    const place = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    // A covered graph keeps its pan and zoom.
    const options = { retainContextWhenHidden: true };
    const panel = this.panel ?? this.adopt(window.createWebviewPanel(VIEW_TYPE, 'Flow Graph', place, options));
    panel.view.reveal(undefined, true);
    panel.follow(document);
  }

  /** The panel stays, or VS Code would not restore it. */
  dispose(): void {
    this.serializer.dispose();
  }

  private async restore(view: WebviewPanel, bookmark: Bookmark | undefined): Promise<void> {
    const uri = bookmark && Uri.parse(bookmark.uri);
    const document = uri && tabsShowing(uri).length ? await workspace.openTextDocument(uri) : undefined;
    // VS Code restores a covered panel only when it comes to the front, and there may be a new one by then.
    this.panel?.view.dispose();
    const panel = this.adopt(view);
    if (document) panel.follow(document, bookmark?.anchor);
  }

  private adopt(view: WebviewPanel): GraphPanel {
    const { webview } = view;
    const addressOf = (file: string): string => webview.asWebviewUri(Uri.joinPath(this.root, file)).toString();
    webview.options = { enableScripts: true, localResourceRoots: [this.root] };
    webview.html = graphPage(addressOf('graph.js'), addressOf('graph.css'), webview.cspSource);
    view.onDidDispose(() => (this.panel = undefined));
    return (this.panel = new GraphPanel(view, this.server));
  }
}
