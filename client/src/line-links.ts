/** VS Code drops a hover's links to untitled tabs and previews, so those into the hover's own document become commands. */
import {
  commands,
  MarkdownString,
  Range,
  Selection,
  type TextDocument,
  type TextEditor,
  TextEditorRevealType,
  window,
} from 'vscode';
import type { HoverMiddleware } from 'vscode-languageclient';

export const GO_TO_LINE = 'irlens.goToLine';

/** The end of a link, as the server writes it. */
const LINE_LINK = /\]\(<([^<>\s]+)#L(\d+)>\)/g;

/** VS Code decodes a command's arguments twice, which would change an address that holds a `%`. */
const keyOf = ({ uri }: TextDocument): string => Buffer.from(uri.toString()).toString('base64url');

export const provideHoverWithLineLinks: HoverMiddleware['provideHover'] = async (document, position, token, next) => {
  const hover = await next(document, position, token);
  const own = document.uri.toString();
  const asCommand = (link: string, address: string, line: string): string =>
    address === own
      ? `](command:${GO_TO_LINE}?${encodeURIComponent(JSON.stringify([keyOf(document), Number(line)]))} "Go to line ${line}")`
      : link;
  for (const content of hover?.contents ?? []) {
    if (!(content instanceof MarkdownString)) continue;
    content.value = content.value.replace(LINE_LINK, asCommand);
    content.isTrusted = { enabledCommands: [GO_TO_LINE] };
  }
  return hover;
};

/** To the first word of a line, counted from 1. */
export function moveCursor(editor: TextEditor, line: number): void {
  const { range, firstNonWhitespaceCharacterIndex } = editor.document.lineAt(line - 1);
  const start = range.start.with({ character: firstNonWhitespaceCharacterIndex });
  editor.selection = new Selection(start, start);
  editor.revealRange(new Range(start, start), TextEditorRevealType.InCenterIfOutsideViewport);
}

/** Moves the cursor where the document is shown. Opening it would put one side of a diff into a tab of its own. */
export function goToLine(key: string, line: number): void {
  const editor = [window.activeTextEditor, ...window.visibleTextEditors].find(
    (each) => each && keyOf(each.document) === key,
  );
  if (!editor || line > editor.document.lineCount) return;
  moveCursor(editor, line);
  // The hover may cover that very line. Older releases lack the command, and leave it to the user.
  commands.executeCommand('editor.action.hideHover').then(undefined, () => {});
}
