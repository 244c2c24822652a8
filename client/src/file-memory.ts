import { Disposable, type Memento, type Uri, workspace } from 'vscode';

const PREFIX = 'file ';

/** What the user has chosen for one file. */
export interface FileChoices {
  readonly target?: readonly string[];
  readonly cpu?: readonly string[];
  readonly nirMultiplies?: readonly string[];
  /** The passes that were ticked or unticked against the default. */
  readonly passes?: Readonly<Record<string, boolean>>;
  /** Whether a text file that looks like IR is opened as IR. Absent until the user has been asked. */
  readonly opensAsIr?: boolean;
}

/** Keeps the choices for each file in the workspace's state, so that they outlive its tab and the window. */
export class FileMemory implements Disposable {
  private readonly listeners = Disposable.from(
    workspace.onDidRenameFiles(({ files }) => files.forEach(({ oldUri, newUri }) => this.move(oldUri, newUri))),
    workspace.onDidDeleteFiles(({ files }) => files.forEach((uri) => this.move(uri, undefined))),
    // The next new tab gets the same name.
    workspace.onDidCloseTextDocument(
      ({ uri, isClosed, isUntitled }) => isClosed && isUntitled && this.move(uri, undefined),
    ),
  );

  constructor(private readonly state: Memento) {}

  of(uri: Uri): FileChoices {
    return this.state.get(PREFIX + uri, {});
  }

  async update(uri: Uri, change: FileChoices): Promise<void> {
    await this.state.update(PREFIX + uri, { ...this.of(uri), ...change });
  }

  dispose(): void {
    this.listeners.dispose();
  }

  /** Of a file, or of all in a folder. */
  private move(from: Uri, to: Uri | undefined): void {
    const old = PREFIX + from;
    for (const key of this.state.keys().filter((each) => each === old || each.startsWith(`${old}/`))) {
      if (to) void this.state.update(PREFIX + to + key.slice(old.length), this.state.get(key));
      void this.state.update(key, undefined);
    }
  }
}
