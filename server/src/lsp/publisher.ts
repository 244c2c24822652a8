import { setTimeout as pause } from 'node:timers/promises';
import { ResponseError } from 'vscode-languageserver';
import { memoised } from '../collections/memoised';
import { capped, checkRules, checkValidity } from '../ide/diagnostics';
import type { Problem } from '../text/problem';
import { diagnosticOf } from './diagnostics';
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

/** Where the checking of one document stands. */
interface CheckState {
  timer?: NodeJS.Timeout;
  wasChecked: boolean;
  /** Its rules took too long for the errors to wait, and have not finished since. */
  isBehind: boolean;
  /** By the program that found them. */
  readonly extras: Map<string, { readonly epoch: number; readonly problems: readonly Problem[] }>;
}

const stateOf = memoised<OpenDocument, CheckState>(() => ({ wasChecked: false, isBehind: false, extras: new Map() }));

/** Checks each document after it changes, and publishes only what is true of its current version. */
export class Publisher {
  constructor(private readonly workspace: Workspace) {
    workspace.onChange((document) => this.schedule(document));
    workspace.onClose((document) => {
      clearTimeout(stateOf(document).timer);
      void workspace.connection.sendDiagnostics({ uri: document.uri, diagnostics: [] });
    });
  }

  /** Shows more problems, such as a test's failure, until the document next changes or their program runs again. */
  showUntilChange(document: OpenDocument, problems: readonly Problem[], program: string = 'lit'): void {
    stateOf(document).extras.set(program, { epoch: document.epoch, problems });
    this.schedule(document);
  }

  private schedule(document: OpenDocument): void {
    const state = stateOf(document);
    clearTimeout(state.timer);
    const check = (): void => {
      this.check(document).catch(
        (error) => error instanceof ResponseError || this.workspace.logFault(error, 'checking'),
      );
    };
    state.timer = setTimeout(check, DEBOUNCE);
  }

  private async check(document: OpenDocument): Promise<void> {
    const { connection } = this.workspace;
    const { source, epoch } = document;
    const state = stateOf(document);
    const began = performance.now();
    const problems = await this.findProblems(document);
    if (performance.now() - began > SLOW_CHECK) state.isBehind = true;
    if (state.isBehind) {
      this.publish(document, problems);
      await pause(PAUSE);
      if (document.epoch !== epoch) return;
    }
    const onPause = (elapsed: number): void => {
      if (state.isBehind || elapsed < ERRORS_WAIT) return;
      state.isBehind = true;
      this.publish(document, problems);
    };
    const findings = await runInSlices(connection, {
      document,
      title: 'Finding rewrites',
      work: checkRules(source),
      onPause,
    });
    state.isBehind = false;
    this.publish(document, [...problems, ...findings]);
  }

  /** A long first check shows errors as it finds them. A later one would take away those that it has not reached. */
  private async findProblems(document: OpenDocument): Promise<readonly Problem[]> {
    const state = stateOf(document);
    const problems: Problem[] = [];
    let [shown, showsAt] = [0, SLOW_CHECK];
    const onPause = (elapsed: number): void => {
      if (state.wasChecked || elapsed < showsAt || problems.length === shown) return;
      [shown, showsAt] = [problems.length, elapsed + SLOW_CHECK];
      this.publish(document, problems);
    };
    const work = checkValidity(document.source, problems);
    await runInSlices(this.workspace.connection, { document, title: 'Checking', work, onPause });
    state.wasChecked = true;
    return problems;
  }

  private publish(document: OpenDocument, problems: readonly Problem[]): void {
    const extras = [...stateOf(document).extras.values()].filter(({ epoch }) => epoch === document.epoch);
    const all = problems.concat(...extras.map((extra) => extra.problems));
    const diagnostics = capped(all).map((problem) => diagnosticOf(this.workspace.client, document, problem));
    void this.workspace.connection.sendDiagnostics({ uri: document.uri, version: document.version, diagnostics });
  }
}
