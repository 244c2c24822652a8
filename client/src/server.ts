import { type ChildProcess, fork } from 'node:child_process';
import {
  CancellationTokenSource,
  type CancellationToken,
  Disposable,
  EventEmitter,
  Uri,
  window,
  workspace,
} from 'vscode';
import {
  CloseAction,
  DidChangeConfigurationNotification,
  ErrorAction,
  ExecuteCommandRequest,
  IPCMessageReader,
  IPCMessageWriter,
  LanguageClient,
  type LanguageClientOptions,
  type MessageTransports,
  RevealOutputChannelOn,
} from 'vscode-languageclient/node';
import type { ChooseArgument, Commands, DocumentArgument } from '../../server/src/lsp/protocol';
import { causeOfCrash } from './crash';
import { BITCODE_SCHEME, isPreview, isServed, SELECTOR, sourceOf } from './documents';
import type { FileMemory } from './file-memory';
import { provideHoverWithLineLinks } from './line-links';
import { linkToManual } from './manual';
import { showingProofs } from './proofs/middleware';
import { withVisibleRefusal } from './refusals';
import { currentSettings, onSettingsChange } from './settings';
import { sameUri } from './tabs';
import { handleTestLenses } from './tests/lenses';

const KEPT_STDERR_LENGTH = 20_000;
const FILE_SETTINGS = ['target', 'cpu', 'nirMultiplies'] as const;

const request = <Name extends keyof Commands>(
  client: LanguageClient,
  command: Name,
  argument: Commands[Name]['argument'],
  token: CancellationToken = new CancellationTokenSource().token,
): Promise<Commands[Name]['result']> =>
  client.sendRequest(ExecuteCommandRequest.type, { command, arguments: [argument] }, token);

/** The language server's process and the connection to it. After a crash it stays down until the user restarts it. */
export class Server implements Disposable {
  readonly log = window.createOutputChannel('IR Lens', { log: true });
  private readonly changed = new EventEmitter<Uri | void>();
  /** Its answers may differ now: it started, stopped or got new settings, or the given file got a new target. */
  readonly onDidChange = this.changed.event;
  /** Why it is down. */
  crash: string | undefined;

  private connection: Promise<LanguageClient> | undefined;
  private process: ChildProcess | undefined;
  /** Settles when each document that was opened has got its file's choices. */
  private opening: Promise<unknown> = Promise.resolve();
  private readonly litOutput = window.createOutputChannel('IR Lens: lit');
  private readonly settingsListener = onSettingsChange(() => void this.sendSettings());

  constructor(
    private readonly modulePath: string,
    private readonly memory: FileMemory,
  ) {}

  start(): void {
    if (!this.crash) this.connected().catch((error) => this.log.error(error));
  }

  async restart(): Promise<void> {
    await this.stop();
    this.crash = undefined;
    await this.connected();
    this.changed.fire();
  }

  async stop(): Promise<void> {
    const { connection, process } = this;
    this.connection = this.process = undefined;
    // A server that hangs cannot answer a request to shut down, so it is killed either way.
    await connection?.then((client) => client.dispose()).catch((error) => this.log.warn(String(error)));
    process?.kill();
  }

  async execute<Name extends keyof Commands>(
    command: Name,
    argument: Commands[Name]['argument'],
    token?: CancellationToken,
  ): Promise<Commands[Name]['result']> {
    if (this.crash) throw new Error(`The IR Lens server stopped: ${this.crash}. Restart it from the status bar.`);
    const client = await this.connected();
    await this.opening;
    return request(client, command, argument, token);
  }

  /** Sets an option for a file and for its previews. `null` takes the choice back. */
  async choose(source: Uri, setting: ChooseArgument['setting'], values: ChooseArgument['values']): Promise<void> {
    const affected = workspace.textDocuments.filter((each) => isServed(each) && sameUri(sourceOf(each.uri), source));
    await Promise.all(
      affected.map(({ uri }) => this.execute('irlens.choose', { uri: uri.toString(), setting, values })),
    );
    await this.memory.update(source, { [setting]: values ?? undefined });
    this.changed.fire(source);
  }

  dispose(): void {
    Disposable.from(this.settingsListener, this.changed, this.litOutput, this.log).dispose();
  }

  private connected(): Promise<LanguageClient> {
    return (this.connection ??= this.connect());
  }

  private async connect(): Promise<LanguageClient> {
    const client = new LanguageClient('irlens', 'IR Lens', async () => this.spawn(), this.clientOptions());
    client.onNotification('$/irlens/projectChanged', ({ uri }: DocumentArgument) => this.changed.fire(Uri.parse(uri)));
    await client.start();
    return client;
  }

  private spawn(): MessageTransports {
    const child = (this.process = fork(this.modulePath, ['--node-ipc'], { silent: true, execArgv: [] }));
    let stderr = '';
    child.stdout?.setEncoding('utf8').on('data', (text: string) => this.log.info(text.trimEnd()));
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      stderr = (stderr + text).slice(-KEPT_STDERR_LENGTH);
      this.log.error(text.trimEnd());
    });
    child.once('close', (code, signal) => {
      if (child === this.process) void this.reportCrash(causeOfCrash(stderr, { code, signal }));
    });
    return { reader: new IPCMessageReader(child), writer: new IPCMessageWriter(child) };
  }

  private clientOptions(): LanguageClientOptions {
    return {
      documentSelector: SELECTOR,
      initializationOptions: currentSettings,
      outputChannel: this.log,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      errorHandler: {
        error: () => ({ action: ErrorAction.Continue, handled: true }),
        closed: () => ({ action: CloseAction.DoNotRestart, handled: true }),
      },
      middleware: {
        didOpen: (document, next) => {
          const opened = next(document).then(() => this.sendChoices(document.uri));
          this.opening = Promise.allSettled([this.opening, opened]).then(() => undefined);
          return opened;
        },
        provideHover: provideHoverWithLineLinks,
        provideCodeActions: async (document, range, context, token, next) =>
          document.uri.scheme === BITCODE_SCHEME
            ? []
            : (await next(document, range, context, token))?.map(withVisibleRefusal),
        // A preview is read-only, and what is in it is not in the workspace.
        handleDiagnostics: (uri, diagnostics, next) => next(uri, isPreview(uri) ? [] : diagnostics.map(linkToManual)),
        provideCodeLenses: (document, token, next) => (isPreview(document.uri) ? [] : next(document, token)),
        provideWorkspaceSymbols: async (query, token, next) =>
          (await next(query, token))?.filter(({ location }) => !isPreview(location.uri)),
        executeCommand: showingProofs(
          handleTestLenses(this.litOutput, (argument, token) => this.execute('irlens.runLit', argument, token)),
        ),
      },
    };
  }

  /** The server forgets a choice when its document closes. */
  private async sendChoices(uri: Uri): Promise<void> {
    const choices = this.memory.of(sourceOf(uri));
    for (const setting of FILE_SETTINGS) {
      const values = choices[setting];
      const client = values && (await this.connection);
      if (client) await request(client, 'irlens.choose', { uri: uri.toString(), setting, values });
    }
  }

  private async sendSettings(): Promise<void> {
    if (!this.connection || this.crash) return;
    const client = await this.connection;
    await client.sendNotification(DidChangeConfigurationNotification.type, { settings: { irlens: currentSettings() } });
    this.changed.fire();
  }

  private async reportCrash(cause: string): Promise<void> {
    this.crash = cause;
    this.changed.fire();
    const message = `The IR Lens server stopped: ${cause}.`;
    this.log.error(message);
    const choice = await window.showErrorMessage(message, 'Restart', 'Show Log');
    if (choice === 'Restart') await this.restart();
    if (choice === 'Show Log') this.log.show();
  }
}
