import { SemanticTokensBuilder } from 'vscode-languageserver';
import type { SemanticTokens, SemanticTokensLegend, ServerCapabilities } from 'vscode-languageserver';
import { COLOURS, SHADES } from '../dialects/editor-support';
import { colouredIn } from '../ide/colours';
import { inlayHintsIn } from '../ide/inlay-hints';
import type { Work } from '../rewrite/work';
import type { Span } from '../text/span';
import type { OpenDocument } from './open-document';
import type { Workspace } from './workspace';

const NAMES_IN_A_STEP = 1000;

/** The part of `all` that a client declared. One that lists nothing has not said. */
const declaredOf = (all: readonly string[], declared: readonly string[] | undefined): string[] =>
  all.filter((name) => !declared?.length || declared.includes(name));

function* semanticTokens(document: OpenDocument, span: Span, legend: SemanticTokensLegend): Work<SemanticTokens> {
  const builder = new SemanticTokensBuilder();
  const bits = new Map(legend.tokenModifiers.map((shade, index) => [shade, 1 << index]));
  let count = 0;
  for (const { start, end, colour, shades } of colouredIn(document.source, span)) {
    const { line, character } = document.positionAt(start);
    const type = legend.tokenTypes.indexOf(colour);
    const modifiers = shades.reduce((mask, shade) => mask | (bits.get(shade) ?? 0), 0);
    if (type >= 0) builder.push(line, character, end - start, type, modifiers);
    if (++count % NAMES_IN_A_STEP === 0) yield (start - span.start) / (span.end - span.start);
  }
  return { data: builder.build().data };
}

/** Semantic tokens and inlay hints. */
export function registerDecorations(workspace: Workspace): ServerCapabilities {
  const { languages } = workspace.connection;
  const declared = workspace.client.textDocument?.semanticTokens;
  const legend = {
    tokenTypes: declaredOf(COLOURS, declared?.tokenTypes),
    tokenModifiers: declaredOf(SHADES, declared?.tokenModifiers),
  };

  languages.semanticTokens.on(({ textDocument: { uri } }, token) => {
    const document = workspace.documentAt(uri);
    const work = semanticTokens(document, { start: 0, end: document.source.text.length }, legend);
    return workspace.run(document, 'Colouring names', work, token);
  });
  languages.semanticTokens.onRange(({ textDocument: { uri }, range }, token) => {
    const document = workspace.documentAt(uri);
    return workspace.run(document, 'Colouring names', semanticTokens(document, document.spanOf(range), legend), token);
  });

  languages.inlayHint.on(({ textDocument: { uri }, range }) => {
    const document = workspace.documentAt(uri);
    if ((document.source.configuration.project?.inlayHints ?? workspace.settings.inlayHints) === false) return [];
    return inlayHintsIn(document.source, document.spanOf(range)).map(({ offset, label }) => ({
      position: document.positionAt(offset),
      label,
      paddingLeft: true,
    }));
  });
  workspace.onSettings(() => {
    if (workspace.client.workspace?.inlayHint?.refreshSupport) void languages.inlayHint.refresh();
  });

  return { semanticTokensProvider: { legend, full: true, range: true }, inlayHintProvider: true };
}
