import { MarkupKind, type ServerCapabilities } from 'vscode-languageserver';
import { hoverAt } from '../ide/hover';
import type { Workspace } from './workspace';

/** Reading and writing aids: hover, navigation, completion and their kin. */
export function registerEditing(workspace: Workspace): ServerCapabilities {
  workspace.connection.onHover(({ textDocument: { uri }, position }) => {
    const document = workspace.documentAt(uri);
    const hover = hoverAt(document.source, document.offsetAt(position), (offset) => {
      const line = document.positionAt(offset).line + 1;
      return `[line ${line}](<${uri.replace(/[<>\s]/g, encodeURIComponent)}#L${line}>)`;
    });
    return (
      hover && { range: document.rangeOf(hover.at), contents: { kind: MarkupKind.Markdown, value: hover.markdown } }
    );
  });
  return { hoverProvider: true };
}
