import { Disposable, type TextDocument, Uri, ViewColumn, type WebviewPanel, window, workspace } from 'vscode';
import type { ProofSide } from '../../../server/src/lsp/protocol';
import { isPreview } from '../documents';
import { moveCursor } from '../line-links';
import { tabsShowing } from '../tabs';
import { InPlace } from './in-place';
import { COPY, GO_TO_STEP, proofPage, type PageContent } from './page';

const SIDES = ['source', 'target'] as const;

/** Where a side is to be seen, and its text when the proof was asked for. */
export interface Shown {
  readonly document: TextDocument;
  readonly text: string;
}

export interface Refutation extends Pick<PageContent, 'report' | 'captions' | 'context'> {
  readonly shown: Partial<Record<ProofSide, Shown>>;
}

/** The window's one counter-example: a panel with both runs, and their values in the text while that is unchanged. */
export class CounterExampleView implements Disposable {
  private panel: WebviewPanel | undefined;
  private refutation: Refutation | undefined;
  private isStale = false;
  private readonly inPlace = new InPlace();
  private readonly listeners = Disposable.from(
    window.onDidChangeVisibleTextEditors(() => this.refutation && this.drawInPlace()),
    workspace.onDidChangeTextDocument(({ document }) => this.sidesIn(document).length && this.update()),
  );

  constructor(private readonly media: Uri) {}

  get text(): string | undefined {
    return this.refutation?.report.text;
  }

  show(refutation: Refutation): void {
    this.refutation = refutation;
    (this.panel ??= this.createPanel()).reveal(undefined, true);
    this.update();
  }

  /** A new answer about a document outdates what is shown of it. */
  closeFor(document: TextDocument): void {
    if (this.isStale && this.sidesIn(document).length) this.panel?.dispose();
  }

  async goTo(side: ProofSide, line: number): Promise<void> {
    const document = this.refutation?.shown[side]?.document;
    if (!document || this.isStale) return;
    const viewColumn = tabsShowing(document.uri)[0]?.group.viewColumn ?? ViewColumn.One;
    // Opening one side of a diff would put it into a tab of its own.
    const editor = isPreview(document.uri)
      ? window.visibleTextEditors.find((each) => each.document === document)
      : await window.showTextDocument(document, { viewColumn });
    if (editor) moveCursor(editor, line);
  }

  dispose(): void {
    this.panel?.dispose();
    Disposable.from(this.listeners, this.inPlace).dispose();
  }

  private createPanel(): WebviewPanel {
    const panel = window.createWebviewPanel(
      'irlens.counterExample',
      'Counter-Example',
      { viewColumn: ViewColumn.Beside, preserveFocus: true },
      { enableCommandUris: [COPY, GO_TO_STEP], enableFindWidget: true, localResourceRoots: [this.media] },
    );
    panel.onDidDispose(() => {
      this.panel = this.refutation = undefined;
      this.drawInPlace();
    });
    return panel;
  }

  private sidesIn(document: TextDocument): ProofSide[] {
    return SIDES.filter((side) => this.refutation?.shown[side]?.document === document);
  }

  private update(): void {
    const { webview } = this.panel!;
    const { shown, ...content } = this.refutation!;
    const isStale = (this.isStale = Object.values(shown).some(({ document, text }) => document.getText() !== text));
    const linked = SIDES.filter((side) => shown[side] && !isStale);
    const stylesheet = webview.asWebviewUri(Uri.joinPath(this.media, 'proof.css')).toString();
    webview.html = proofPage({ ...content, linked, isStale }, stylesheet, webview.cspSource);
    this.drawInPlace();
  }

  private drawInPlace(): void {
    const example = this.isStale ? undefined : this.refutation?.report.counterExample;
    for (const editor of window.visibleTextEditors) this.inPlace.draw(editor, example, this.sidesIn(editor.document));
  }
}
