import { type TextDocument, window } from 'vscode';
import type { PortPreview } from '../../../server/src/lsp/protocol';
import type { Server } from '../server';
import { tabsShowing } from '../tabs';

/** A key binding may name the release. */
export async function pickRelease(server: Server, source: TextDocument, given: unknown): Promise<number | undefined> {
  const releases = await server.execute('irlens.releases', { uri: source.uri.toString() });
  if (!releases.length) throw new Error('Only LLVM IR can be ported.');
  if (typeof given === 'number') return given;
  const items = releases.toReversed().map((release) => ({ label: `LLVM ${release}`, release }));
  const placeHolder = 'The release that must read this file. You see the changes first';
  return (await window.showQuickPick(items, { title: 'Port to LLVM', placeHolder }))?.release;
}

/** Lists the lines that stop a port, and goes to the one that is picked. */
export async function showObstacles(
  source: TextDocument,
  title: string,
  obstacles: PortPreview['obstacles'],
): Promise<void> {
  // A picker would draw `$(name)` as an icon.
  const plain = (text: string): string => text.replaceAll('$(', '\\$(');
  const items = obstacles.map(({ line, message }) => {
    const { text, range } = source.lineAt(Math.min(line, source.lineCount) - 1);
    return { label: `Line ${line}`, description: plain(text.trim().slice(0, 200)), detail: plain(message), range };
  });
  const picked = await window.showQuickPick(items, { title, placeHolder: 'Go to a line', matchOnDetail: true });
  const viewColumn = tabsShowing(source.uri)[0]?.group.viewColumn;
  if (picked) await window.showTextDocument(source, { viewColumn, selection: picked.range });
}
