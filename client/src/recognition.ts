import { posix } from 'node:path';
import {
  type CancellationToken,
  Disposable,
  languages,
  Position,
  Range,
  type TextDocument,
  type TextDocumentContentChangeEvent,
  window,
  workspace,
} from 'vscode';
import { contributes } from '../../package.json';
import { hasSourceScheme, isSource } from './documents';
import type { FileMemory } from './file-memory';
import { Refresher } from './refresher';
import type { Server } from './server';
import { asPlainText } from './wording';

const TEXT_LANGUAGES = ['plaintext', 'log'];
const EXAMINED_LENGTH = 1 << 20;

const isText = (document: TextDocument): boolean =>
  hasSourceScheme(document.uri) && TEXT_LANGUAGES.includes(document.languageId);

/** A paste or a new line, and not each key. */
const mayBringIr = ({ text }: TextDocumentContentChangeEvent): boolean => text.length > 1 || text === '\n';

/** Gives IR its language where no file name does: at once in a new tab, and after asking once in a text file. */
export class Recognition implements Disposable {
  private readonly refreshers = new Map<TextDocument, Refresher>();
  /** A change of language closes a document and opens it again. */
  private readonly changingLanguage = new WeakSet<TextDocument>();
  private readonly listeners = Disposable.from(
    window.onDidChangeVisibleTextEditors(() => this.examineVisible()),
    workspace.onDidChangeTextDocument(
      ({ document, contentChanges }) => contentChanges.some(mayBringIr) && this.refresherOf(document)?.afterPause(),
    ),
    workspace.onDidCloseTextDocument((document) => this.onClose(document)),
    workspace.onDidOpenTextDocument((document) => this.changingLanguage.delete(document) && this.onLanguage(document)),
  );

  constructor(
    private readonly server: Server,
    private readonly memory: FileMemory,
  ) {
    this.examineVisible();
  }

  dispose(): void {
    Disposable.from(this.listeners, ...this.refreshers.values()).dispose();
  }

  private examineVisible(): void {
    for (const { document } of window.visibleTextEditors) void this.refresherOf(document)?.now();
  }

  /** Nothing for a document that is not to be examined. */
  private refresherOf(document: TextDocument): Refresher | undefined {
    if (!isText(document) || this.memory.of(document.uri).opensAsIr === false) return undefined;
    const refresher =
      this.refreshers.get(document) ??
      new Refresher(
        (token) => this.examine(document, token),
        (error) => this.server.log.warn(error.message),
      );
    this.refreshers.set(document, refresher);
    return refresher;
  }

  private onClose(document: TextDocument): void {
    if (!document.isClosed) return void this.changingLanguage.add(document);
    this.refreshers.get(document)?.dispose();
    this.refreshers.delete(document);
  }

  /** A language that the user picks later is a new answer. */
  private onLanguage(document: TextDocument): void {
    const { uri } = document;
    if (this.memory.of(uri).opensAsIr !== undefined) void this.memory.update(uri, { opensAsIr: isSource(document) });
  }

  private async examine(document: TextDocument, token: CancellationToken): Promise<void> {
    const text = document.getText(new Range(new Position(0, 0), document.positionAt(EXAMINED_LENGTH)));
    const language = text.trim() && (await this.server.execute('irlens.recognise', { text }, token));
    // VS Code's own guess for a new tab may have come meanwhile. It knows no IR, so only a language of ours stands.
    if (!language || token.isCancellationRequested || isSource(document)) return;
    if (!document.isUntitled && !(this.memory.of(document.uri).opensAsIr ?? (await this.offer(document, language))))
      return;
    await this.memory.update(document.uri, { opensAsIr: true });
    if (!document.isClosed) await languages.setTextDocumentLanguage(document, language);
  }

  private async offer({ uri }: TextDocument, language: string): Promise<boolean> {
    // An offer that is ignored is not made again.
    await this.memory.update(uri, { opensAsIr: false });
    const name = contributes.languages.find(({ id }) => id === language)?.aliases[0];
    const accept = `Open as ${name}`;
    const message = `${asPlainText(posix.basename(uri.path))} has compiler IR in it.`;
    return (await window.showInformationMessage(message, accept, 'Keep as Text')) === accept;
  }
}
