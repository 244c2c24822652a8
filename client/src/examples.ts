import { mkdtemp, readdir, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { commands, Uri, ViewColumn, window } from 'vscode';
import { allTabs, documentsIn, tabsShowing } from './tabs';

const COPY_PREFIX = 'irlens-example-';

/** Opens scratch copies of the examples, so that a saved fix spoils none. */
export class Examples {
  /** The second click of a double click comes before the first has its tab. */
  private readonly opening = new Set<string>();

  constructor(private readonly folder: string) {}

  async open(name?: string): Promise<void> {
    const chosen = name ?? (await window.showQuickPick(readdir(this.folder), { title: 'Open an Example' }));
    if (!chosen || this.opening.has(chosen)) return;
    this.opening.add(chosen);
    // Only the walkthrough names an example, and it should stay in view.
    await this.show(basename(chosen), name ? ViewColumn.Two : ViewColumn.Active).finally(() =>
      this.opening.delete(chosen),
    );
    // Each step of the walkthrough waits for its own example.
    await commands.executeCommand('setContext', 'irlens.example', chosen);
  }

  private async show(file: string, column: ViewColumn): Promise<void> {
    const copy = openCopyOf(file) ?? (await this.copy(file));
    await window.showTextDocument(copy, {
      preview: false,
      viewColumn: tabsShowing(copy)[0]?.group.viewColumn ?? column,
    });
  }

  private async copy(file: string): Promise<Uri> {
    const path = join(await mkdtemp(join(tmpdir(), COPY_PREFIX)), file);
    await writeFile(path, await readFile(join(this.folder, file)));
    return Uri.file(path);
  }
}

const openCopyOf = (file: string): Uri | undefined =>
  allTabs()
    .flatMap(documentsIn)
    .find(({ fsPath }) => basename(fsPath) === file && basename(dirname(fsPath)).startsWith(COPY_PREFIX));
