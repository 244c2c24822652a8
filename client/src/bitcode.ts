import { posix } from 'node:path';
import {
  CancellationTokenSource,
  commands,
  Disposable,
  EventEmitter,
  type FileChangeEvent,
  FileChangeType,
  type FileStat,
  FileSystemError,
  type FileSystemProvider,
  RelativePattern,
  Uri,
  type WebviewPanel,
  window,
  workspace,
} from 'vscode';
import { BITCODE_SCHEME } from './documents';
import type { Server } from './server';

const VIEW_TYPE = 'irlens.bitcode';
const SUFFIX = '.ll';

const textAddressOf = (file: Uri): Uri => file.with({ scheme: BITCODE_SCHEME, path: file.path + SUFFIX });
const fileOf = (uri: Uri): Uri =>
  uri.with({ scheme: 'file', path: uri.path.replace(/\.bc\.ll$/i, (end) => end.slice(0, -SUFFIX.length)) });

const asHtml = (text: string): string => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

function refuse(): never {
  throw FileSystemError.NoPermissions('The text of bitcode is read-only');
}

/** `a.bc` as the read-only `a.bc.ll`. */
class Disassemblies implements FileSystemProvider, Disposable {
  private readonly changed = new EventEmitter<FileChangeEvent[]>();
  readonly onDidChangeFile = this.changed.event;
  readonly readDirectory = refuse;
  readonly createDirectory = refuse;
  readonly writeFile = refuse;
  readonly delete = refuse;
  readonly rename = refuse;
  /** Texts that are about to be read, so that `llvm-dis` runs once. */
  readonly ready = new Map<string, string>();

  constructor(private readonly server: Server) {}

  stat(uri: Uri): Thenable<FileStat> {
    return workspace.fs.stat(fileOf(uri));
  }

  async readFile(uri: Uri): Promise<Uint8Array> {
    const text = this.ready.get(uri.toString());
    const read = text ? { text } : await this.server.execute('irlens.disassemble', { uri: fileOf(uri).toString() });
    if (!read || read.refusal) throw new FileSystemError(read?.refusal ?? 'This is not LLVM bitcode');
    return Buffer.from(read.text);
  }

  watch(uri: Uri): Disposable {
    const file = fileOf(uri);
    const watcher = workspace.createFileSystemWatcher(new RelativePattern(Uri.joinPath(file, '..'), '*.bc'));
    for (const event of [watcher.onDidChange, watcher.onDidCreate])
      event(({ path }) => path === file.path && this.changed.fire([{ type: FileChangeType.Changed, uri }]));
    return watcher;
  }

  dispose(): void {
    this.changed.dispose();
  }
}

/** Takes the place of the editor that VS Code opens for a `.bc` file, and gives way to one for its text. */
export function openBitcodeAsText(server: Server): Disposable {
  const disassemblies = new Disassemblies(server);

  async function handOver(file: Uri, panel: WebviewPanel): Promise<void> {
    const say = (message: string): void => {
      panel.webview.html = `<!DOCTYPE html><meta http-equiv="Content-Security-Policy" content="default-src 'none'"><p>${asHtml(message)}</p>`;
    };
    say(`Reading ${posix.basename(file.path)}…`);
    const cancellation = new CancellationTokenSource();
    panel.onDidDispose(() => cancellation.cancel());
    const read = await server
      .execute('irlens.disassemble', { uri: file.toString() }, cancellation.token)
      .catch((error: Error) => ({ text: '', refusal: error.message }));
    if (cancellation.token.isCancellationRequested) return;
    if (read?.refusal) return say(`${read.refusal}.`);
    const options = { viewColumn: panel.viewColumn, preview: false };
    const address = textAddressOf(file);
    if (read) disassemblies.ready.set(address.toString(), read.text);
    // Programs for the calculator end in `.bc` too.
    await commands.executeCommand('vscode.openWith', read ? address : file, 'default', options);
    disassemblies.ready.delete(address.toString());
    panel.dispose();
  }

  return Disposable.from(
    disassemblies,
    workspace.registerFileSystemProvider(BITCODE_SCHEME, disassemblies, { isCaseSensitive: true, isReadonly: true }),
    window.registerCustomEditorProvider(VIEW_TYPE, {
      openCustomDocument: (uri: Uri) => ({ uri, dispose() {} }),
      resolveCustomEditor: ({ uri }, panel) => void handOver(uri, panel),
    }),
  );
}
