import { SemanticTokensBuilder, type SemanticTokens, type ServerCapabilities } from 'vscode-languageserver';
import { COLOURS, SHADES } from '../dialects/editor-support';
import { colouredIn } from '../ide/colours';
import { inlayHintsIn } from '../ide/inlay-hints';
import type { Work } from '../rewrite/work';
import type { Span } from '../text/span';
import type { OpenDocument } from './open-document';
import type { Workspace } from './workspace';

const NAMES_IN_A_STEP = 1000;

function* semanticTokens(document: OpenDocument, span: Span): Work<SemanticTokens> {
  const builder = new SemanticTokensBuilder();
  let count = 0;
  for (const { start, end, colour, shades } of colouredIn(document.source, span)) {
    const { line, character } = document.positionAt(start);
    const modifiers = shades.reduce((mask, shade) => mask | (1 << SHADES.indexOf(shade)), 0);
    builder.push(line, character, end - start, COLOURS.indexOf(colour), modifiers);
    if (++count % NAMES_IN_A_STEP === 0) yield (start - span.start) / (span.end - span.start);
  }
  return { data: builder.build().data };
}

/** Semantic tokens and inlay hints. */
export function registerDecorations(workspace: Workspace): ServerCapabilities {
  const { languages } = workspace.connection;

  languages.semanticTokens.on(({ textDocument: { uri } }, token) => {
    const document = workspace.documentAt(uri);
    const work = semanticTokens(document, { start: 0, end: document.source.text.length });
    return workspace.run(document, 'Colouring names', work, token);
  });
  languages.semanticTokens.onRange(({ textDocument: { uri }, range }, token) => {
    const document = workspace.documentAt(uri);
    return workspace.run(document, 'Colouring names', semanticTokens(document, document.spanOf(range)), token);
  });

  languages.inlayHint.on(({ textDocument: { uri }, range }) => {
    if (workspace.settings.inlayHints === false) return [];
    const document = workspace.documentAt(uri);
    return inlayHintsIn(document.source, document.spanOf(range)).map(({ offset, label }) => ({
      position: document.positionAt(offset),
      label,
      paddingLeft: true,
    }));
  });
  workspace.onSettings(() => {
    if (workspace.client.workspace?.inlayHint?.refreshSupport) void languages.inlayHint.refresh();
  });

  const legend = { tokenTypes: [...COLOURS], tokenModifiers: [...SHADES] };
  return { semanticTokensProvider: { legend, full: true, range: true }, inlayHintProvider: true };
}
