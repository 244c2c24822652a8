import { setTimeout as pause } from 'node:timers/promises';
import { DiagnosticSeverity, DiagnosticTag, ResponseError, type Diagnostic } from 'vscode-languageserver';
import { capped, checkRules, checkValidity } from '../ide/diagnostics';
import type { Problem, Severity } from '../text/problem';
import { manualEntryOf } from './manual';
import type { OpenDocument } from './open-document';
import { runInSlices } from './scheduler';
import type { Workspace } from './workspace';

/** Lets a request that follows an edit go first, and a burst of edits cost one check. In milliseconds. */
const DEBOUNCE = 5;
/** Errors wait this long for the rules, so that hints do not flicker with each keystroke. */
const ERRORS_WAIT = 20;
/** After a check this slow the rules will be slow too, and one function's cannot be paused. */
const SLOW_CHECK = 250;
/** Rules that have much left to do wait for a pause in the typing. */
const PAUSE = 100;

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

/** Checks each document after it changes, and publishes only what is true of its current version. */
export class Publisher {
  private readonly timers = new Map<OpenDocument, NodeJS.Timeout>();
  private readonly checked = new WeakSet<OpenDocument>();
  /** Those whose rules took too long for the errors to wait, and have not finished since. */
  private readonly behind = new WeakSet<OpenDocument>();
  private readonly extras = new WeakMap<
    OpenDocument,
    { readonly epoch: number; readonly problems: readonly Problem[] }
  >();

  constructor(private readonly workspace: Workspace) {
    workspace.onChange((document) => this.schedule(document));
    workspace.onClose((document) => {
      clearTimeout(this.timers.get(document));
      this.timers.delete(document);
      void workspace.connection.sendDiagnostics({ uri: document.uri, diagnostics: [] });
    });
  }

  /** Shows more problems, such as a test's failure, until the document next changes. */
  showUntilChange(document: OpenDocument, problems: readonly Problem[]): void {
    this.extras.set(document, { epoch: document.epoch, problems });
    this.schedule(document);
  }

  private schedule(document: OpenDocument): void {
    clearTimeout(this.timers.get(document));
    const check = (): void => {
      this.timers.delete(document);
      this.check(document).catch(
        (error) => error instanceof ResponseError || this.workspace.logFault(error, 'checking'),
      );
    };
    this.timers.set(document, setTimeout(check, DEBOUNCE));
  }

  private async check(document: OpenDocument): Promise<void> {
    const { connection } = this.workspace;
    const { source, epoch } = document;
    const began = performance.now();
    const problems = await this.findProblems(document);
    if (performance.now() - began > SLOW_CHECK) this.behind.add(document);
    if (this.behind.has(document)) {
      this.publish(document, problems);
      await pause(PAUSE);
      if (document.epoch !== epoch) return;
    }
    const onPause = (elapsed: number): void => {
      if (this.behind.has(document) || elapsed < ERRORS_WAIT) return;
      this.behind.add(document);
      this.publish(document, problems);
    };
    const findings = await runInSlices(connection, {
      document,
      title: 'Finding rewrites',
      work: checkRules(source),
      onPause,
    });
    this.behind.delete(document);
    this.publish(document, [...problems, ...findings]);
  }

  /** A long first check shows errors as it finds them. A later one would take away those that it has not reached. */
  private async findProblems(document: OpenDocument): Promise<readonly Problem[]> {
    const problems: Problem[] = [];
    let [shown, showsAt] = [0, SLOW_CHECK];
    const onPause = (elapsed: number): void => {
      if (this.checked.has(document) || elapsed < showsAt || problems.length === shown) return;
      [shown, showsAt] = [problems.length, elapsed + SLOW_CHECK];
      this.publish(document, problems);
    };
    const work = checkValidity(document.source, problems);
    await runInSlices(this.workspace.connection, { document, title: 'Checking', work, onPause });
    this.checked.add(document);
    return problems;
  }

  private publish(document: OpenDocument, problems: readonly Problem[]): void {
    const extras = this.extras.get(document);
    const all = extras?.epoch === document.epoch ? [...problems, ...extras.problems] : problems;
    const diagnostics = capped(all).map((problem) => diagnosticOf(document, problem));
    void this.workspace.connection.sendDiagnostics({ uri: document.uri, version: document.version, diagnostics });
  }
}
