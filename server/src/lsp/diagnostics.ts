import { DiagnosticSeverity, DiagnosticTag, type Diagnostic } from 'vscode-languageserver';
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

export function diagnosticOf(
  document: OpenDocument,
  { at, severity, code, message, tag, related }: Problem,
): Diagnostic {
  const isRule = document.source.dialect.rules.some(({ id }) => id === code);
  return {
    range: document.rangeOf(at),
    severity: SEVERITIES[severity],
    code,
    codeDescription: isRule ? { href: manualEntryOf(code) } : undefined,
    source: 'irlens',
    message,
    tags: tag && [TAGS[tag]],
    relatedInformation: related?.map((other) => ({
      location: { uri: document.uri, range: document.rangeOf(other.at) },
      message: other.message,
    })),
  };
}
