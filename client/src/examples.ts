import { mkdtemp, readdir, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Uri, ViewColumn, window } from 'vscode';

/** Opens a fresh copy, so that a saved fix does not spoil the example. */
export async function openExample(folder: string, name?: string): Promise<void> {
  const chosen = name ?? (await window.showQuickPick(readdir(folder), { title: 'Open an Example' }));
  if (!chosen) return;
  const file = basename(chosen);
  const text = await readFile(join(folder, file));
  const copy = join(await mkdtemp(join(tmpdir(), 'irlens-example-')), file);
  await writeFile(copy, text);
  // Only the walkthrough names an example, and it should stay in view.
  await window.showTextDocument(Uri.file(copy), {
    preview: false,
    viewColumn: name ? ViewColumn.Two : ViewColumn.Active,
  });
}
