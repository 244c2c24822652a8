import { DiagnosticSeverity, DiagnosticTag, type ClientCapabilities, type Diagnostic } from 'vscode-languageserver';
import type { Problem, Severity } from '../text/problem';
import { manualEntryOf } from './manual';
import type { OpenDocument } from './open-document';

const SEVERITIES: Readonly<Record<Severity, DiagnosticSeverity>> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};
const TAGS = { deprecated: DiagnosticTag.Deprecated, unnecessary: DiagnosticTag.Unnecessary } as const;

/** With only those of the optional parts that the client declared. */
export function diagnosticOf(
  client: ClientCapabilities,
  document: OpenDocument,
  { at, severity, code, message, tag, related }: Problem,
): Diagnostic {
  const declared = client.textDocument?.publishDiagnostics;
  const hasLink = declared?.codeDescriptionSupport && document.source.dialect.rules.some(({ id }) => id === code);
  return {
    range: document.rangeOf(at),
    severity: SEVERITIES[severity],
    code,
    codeDescription: hasLink ? { href: manualEntryOf(code) } : undefined,
    source: 'irlens',
    message,
    tags: tag && declared?.tagSupport?.valueSet?.includes(TAGS[tag]) ? [TAGS[tag]] : undefined,
    relatedInformation: (declared?.relatedInformation ? related : undefined)?.map((other) => ({
      location: { uri: document.uri, range: document.rangeOf(other.at) },
      message: other.message,
    })),
  };
}
