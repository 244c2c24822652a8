import { isDeepStrictEqual } from 'node:util';
import {
  ErrorCodes,
  MessageType,
  ResponseError,
  ShowMessageNotification,
  type CancellationToken,
  type ClientCapabilities,
  type Connection,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { ActionResult } from '../ide/action';
import { fieldsOf, NO_CONFIGURATION, readSettings, type Configuration } from '../ide/configuration';
import { under } from '../ide/project';
import type { Source } from '../ide/source';
import type { Options } from '../rewrite/options';
import type { Work } from '../rewrite/work';
import type { TextEdit } from '../text/edit';
import { OpenDocument } from './open-document';
import { ProjectWatcher } from './project-watcher';
import type { Commands } from './protocol';
import { runInSlices } from './scheduler';
import { ownSettingsIn, settingsAfter, type Settings } from './settings';

export type CommandHandler<Name extends keyof Commands> = (
  document: OpenDocument,
  argument: Commands[Name]['argument'],
  token: CancellationToken,
) => Commands[Name]['result'] | Promise<Commands[Name]['result']>;

/** What every feature shares: the open documents, the settings, and the commands. */
export class Workspace {
  readonly documents = new Map<string, OpenDocument>();
  /** As the editor sent them, for the settings that are no `Options`. */
  settings: Settings = {};
  private configuration: Configuration;
  /** About the present settings, so that a change to another one does not repeat them. */
  private complaints: ReadonlySet<string> = new Set();
  private readonly projects = new ProjectWatcher(() => this.reloadProjects());
  private readonly commands = new Map<string, (argument: never, token: CancellationToken) => unknown>();
  private readonly changeListeners: ((document: OpenDocument) => void)[] = [];
  private readonly closeListeners: ((document: OpenDocument) => void)[] = [];
  private readonly settingsListeners: (() => void)[] = [];
  private readonly loggedFaults = new Set<string>();

  constructor(
    readonly connection: Connection,
    readonly client: ClientCapabilities,
    flags: Partial<Options>,
    initializationOptions: unknown,
  ) {
    const initial = ownSettingsIn(initializationOptions) ?? {};
    this.configuration = { ...NO_CONFIGURATION, flags };
    this.configure(initial);
    connection.onDidOpenTextDocument(({ textDocument }) => {
      this.close(textDocument.uri);
      const document = new OpenDocument(textDocument, this.configurationFor(textDocument.uri), this.logFault);
      this.documents.set(document.uri, document);
      this.announce(document);
    });
    connection.onDidChangeTextDocument(({ textDocument, contentChanges }) => {
      const document = this.documents.get(textDocument.uri);
      document?.change(contentChanges, textDocument.version);
      if (document) this.announce(document);
    });
    connection.onDidCloseTextDocument(({ textDocument }) => this.close(textDocument.uri));
    connection.onDidChangeConfiguration(({ settings }) => {
      const notice = ownSettingsIn(settings);
      if (notice) this.configure(settingsAfter(notice, initial, this.settings));
    });
    connection.onDidChangeWatchedFiles(() => this.reloadProjects());
    connection.onShutdown(() => [...this.documents.keys()].forEach((uri) => this.close(uri)));
    connection.onExecuteCommand(({ command, arguments: all }, token) => {
      const handler = this.commands.get(command);
      if (!handler) throw new ResponseError(ErrorCodes.InvalidParams, `There is no command '${command}'`);
      return handler(fieldsOf(all?.[0]) as never, token);
    });
  }

  get commandNames(): string[] {
    return [...this.commands.keys()];
  }

  /** Fails, with a message for the editor, when the document is not open. */
  documentAt(uri: string): OpenDocument {
    const document = this.documents.get(uri);
    if (!document) throw new ResponseError(ErrorCodes.InvalidParams, `The document ${uri} is not open`);
    return document;
  }

  onCommand<Name extends keyof Commands>(name: Name, handler: CommandHandler<Name>): void {
    this.commands.set(name, (argument: Commands[Name]['argument'], token) =>
      handler(this.documentAt(String(fieldsOf(argument).uri)), argument, token),
    );
  }

  onCommandWithoutDocument<Name extends keyof Commands>(
    name: Name,
    handler: (
      argument: Commands[Name]['argument'],
      token: CancellationToken,
    ) => Commands[Name]['result'] | Promise<Commands[Name]['result']>,
  ): void {
    this.commands.set(name, handler);
  }

  /** A document was opened or edited, or its settings changed. */
  onChange(listener: (document: OpenDocument) => void): void {
    this.changeListeners.push(listener);
  }

  onClose(listener: (document: OpenDocument) => void): void {
    this.closeListeners.push(listener);
  }

  onSettings(listener: () => void): void {
    this.settingsListeners.push(listener);
  }

  /** Changes how one document is read. */
  reconfigure(document: OpenDocument, change: (source: Source) => void): void {
    change(document.source);
    this.announce(document);
    for (const listener of this.settingsListeners) listener();
  }

  /** VS Code would turn `[text](command:id)` into a link, and a message may quote the document. */
  tell(type: MessageType, message: string): void {
    void this.connection.sendNotification(ShowMessageNotification.type, {
      type,
      message: message.replaceAll('](', '] ('),
    });
  }

  /** Has the editor make the edits, or tells the user why there are none. True if they were made. */
  async apply(document: OpenDocument, label: string, { edits, refusal }: ActionResult): Promise<boolean> {
    const isTaken = this.client.workspace?.applyEdit || !edits.length;
    const reason = isTaken ? refusal : 'This editor does not take edits from a server';
    if (reason) this.tell(MessageType.Warning, reason);
    if (reason || !edits.length) return false;
    return (await this.connection.workspace.applyEdit({ label, edit: this.editOf(document, edits) }))?.applied ?? false;
  }

  /** Runs long work without blocking the server. */
  run<T>(document: OpenDocument, title: string, work: Work<T>, token?: CancellationToken): Promise<T> {
    return runInSlices(this.connection, { document, title, work, token });
  }

  /** Names the version where the editor can check it, so that a late edit is refused and not misplaced. */
  editOf(document: OpenDocument, edits: readonly TextEdit[]): WorkspaceEdit {
    const { uri, version } = document;
    return this.client.workspace?.workspaceEdit?.documentChanges
      ? { documentChanges: [{ textDocument: { uri, version }, edits: document.editsOf(edits) }] }
      : { changes: { [uri]: document.editsOf(edits) } };
  }

  /** Once for each fault, as the same one comes again with every keystroke. */
  readonly logFault = (error: unknown, during: string): void => {
    const report = `A fault in irlens during ${during}: ${error instanceof Error ? error.stack : String(error)}`;
    if (!this.loggedFaults.has(report)) this.connection.console.error(report);
    this.loggedFaults.add(report);
  };

  private configure(settings: Settings): void {
    const [told, complaints] = [this.complaints, new Set<string>()];
    this.configuration = { flags: this.configuration.flags, ...readSettings(settings, (text) => complaints.add(text)) };
    [this.settings, this.complaints] = [settings, complaints];
    for (const complaint of complaints) if (!told.has(complaint)) this.tell(MessageType.Warning, complaint);
    for (const document of this.documents.values()) {
      document.source.configure(under(document.source.configuration.project, this.configuration));
      this.announce(document);
    }
    for (const listener of this.settingsListeners) listener();
  }

  /** A project's fault is told once, for as long as an open document is under it. */
  private configurationFor(uri: string): Configuration {
    const project = this.projects.projectOf(uri);
    const told = [...this.documents.values()]
      .map(({ source }) => source.configuration.project)
      .flatMap((other) => (other && other.path === project?.path ? other.complaints : []));
    // The path comes last, as an editor cuts a long message short.
    for (const complaint of project?.complaints ?? [])
      if (!told.includes(complaint)) this.tell(MessageType.Warning, `${complaint} (in ${project!.path})`);
    return under(project, this.configuration);
  }

  private reloadProjects(): void {
    for (const document of this.documents.values()) {
      const configuration = this.configurationFor(document.uri);
      if (isDeepStrictEqual(configuration.project, document.source.configuration.project)) continue;
      this.reconfigure(document, (source) => source.configure(configuration));
      void this.connection.sendNotification('$/irlens/projectChanged', { uri: document.uri });
    }
  }

  private announce(document: OpenDocument): void {
    document.epoch++;
    for (const listener of this.changeListeners) listener(document);
  }

  private close(uri: string): void {
    const document = this.documents.get(uri);
    if (!document) return;
    document.epoch++;
    this.documents.delete(uri);
    this.projects.release(uri);
    for (const listener of this.closeListeners) listener(document);
  }
}
