import { posix } from 'node:path';
import { type CancellationToken, type Disposable, Range, type TextEditor, Uri, window, workspace } from 'vscode';
import type { Assembly } from '../../../server/src/lsp/protocol';
import { Refresher } from '../refresher';
import type { Server } from '../server';
import { sameUri } from '../tabs';

export const ASSEMBLY_SCHEME = 'irlens-assembly';

export const editorsOf = (uri: Uri): TextEditor[] =>
  window.visibleTextEditors.filter(({ document }) => sameUri(document.uri, uri));

/** The assembly of one document. */
export class Listing implements Disposable {
  readonly uri: Uri;
  /** The last that compiled. It stays through a failure. */
  text = '';
  /** Empty until `llc` has run. */
  command = '';
  problem: string | undefined;

  private functions: Assembly['functions'] = [];
  private stale = false;
  private readonly refresher = new Refresher(
    (token) => this.compile(token),
    (error) => this.update({ text: '', command: this.command, functions: [], refusal: error.message }),
  );

  constructor(
    readonly source: Uri,
    private readonly server: Server,
    private readonly onChange: (listing: Listing) => void,
  ) {
    const path = `/${posix.parse(source.path).name}.s`;
    this.uri = Uri.from({
      scheme: ASSEMBLY_SCHEME,
      path,
      query: new URLSearchParams({ source: source.toString() }).toString(),
    });
  }

  /** The lines of the function that the source's cursor is in. */
  get linesAtCursor(): Range | undefined {
    const editors = editorsOf(this.source);
    const line = (editors.find((each) => each === window.activeTextEditor) ?? editors[0])?.selection.active.line ?? -1;
    const found = this.functions.find(({ range }) => range.start.line <= line && line <= range.end.line);
    return found && new Range(found.firstLine, 0, found.lastLine, 0);
  }

  get isUpToDate(): boolean {
    return !this.stale;
  }

  refresh(): Promise<void> {
    return this.refresher.now();
  }

  invalidate(): void {
    this.stale = true;
    this.catchUp();
  }

  /** `llc` runs only while its output is in sight. */
  catchUp(): void {
    if (!this.stale) return;
    const isSourceOpen = workspace.textDocuments.some(({ uri }) => sameUri(uri, this.source));
    if (isSourceOpen && editorsOf(this.uri).length) this.refresher.afterPause();
    else this.refresher.dispose();
  }

  dispose(): void {
    this.refresher.dispose();
  }

  private async compile(token: CancellationToken): Promise<void> {
    const assembly = await this.server.execute('irlens.assembly', { uri: this.source.toString() }, token);
    if (!token.isCancellationRequested) this.update(assembly);
  }

  private update({ text, command, functions, refusal }: Assembly): void {
    Object.assign(this, { command, functions, problem: refusal, stale: false }, refusal ? {} : { text });
    this.onChange(this);
  }
}
