import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MarkupKind, type ServerCapabilities } from 'vscode-languageserver';
import type { SourcePlace } from '../dialects/editor-support';
import { hoverAt, type HoverHost } from '../ide/hover';
import { MARKDOWN, PLAIN_TEXT, type Markup } from '../ide/markup';
import { demangle } from './demangler';
import { pathOf } from './file-uri';
import type { OpenDocument } from './open-document';
import type { Workspace } from './workspace';

/** Looking for such a path would contact the machine that it names. */
const NETWORK_PATH = /^[\\/]{2}/;

/** A source file is where the compiler saw it, or else has moved along with the IR. */
function addressOfSource(uri: string, { directory, file, line, column }: SourcePlace): string | undefined {
  if (!file || NETWORK_PATH.test(file) || NETWORK_PATH.test(directory)) return undefined;
  const folder = dirname(pathOf(uri) ?? '');
  const path = [resolve(folder, directory, file), resolve(folder, file), resolve(folder, basename(file))].find(
    existsSync,
  );
  return path && pathToFileURL(path).href + (line ? `#L${line}${column ? `,${column}` : ''}` : '');
}

function hostFor(document: OpenDocument, markup: Markup): HoverHost {
  const lineOf = (offset: number): number => document.positionAt(offset).line + 1;
  return {
    markup,
    lineOf,
    demangle,
    addressOf(link) {
      if ('url' in link) return link.url;
      return 'file' in link ? addressOfSource(document.uri, link) : `${document.uri}#L${lineOf(link.start)}`;
    },
  };
}

export function registerHover(workspace: Workspace): ServerCapabilities {
  // A client lists the format that it prefers first.
  const isMarkdown = workspace.client.textDocument?.hover?.contentFormat?.[0] === MarkupKind.Markdown;
  const [kind, markup] = isMarkdown ? [MarkupKind.Markdown, MARKDOWN] : [MarkupKind.PlainText, PLAIN_TEXT];

  workspace.connection.onHover(({ textDocument: { uri }, position }) => {
    const document = workspace.documentAt(uri);
    const hover = hoverAt(document.source, document.offsetAt(position), hostFor(document, markup));
    return hover && { range: document.rangeOf(hover.at), contents: { kind, value: hover.text } };
  });
  return { hoverProvider: true };
}
