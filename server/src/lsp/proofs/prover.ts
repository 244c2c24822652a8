import { LSPErrorCodes, MessageType, ResponseError } from 'vscode-languageserver';
import type { CancellationToken, WorkDoneProgressServerReporter } from 'vscode-languageserver';
import type { ProofSettings } from '../../dialects/proof';
import { errorsIn } from '../../ide/guard';
import { DEFAULT_LIMITS, readProofLimits, type ProofLimits } from '../../ide/proof-limits';
import { provePair, type Answer, type Pair } from '../../ide/proofs';
import type { Unit } from '../../rewrite/rewritable';
import { SolverProcess } from '../../solver/solver-process';
import type { OpenDocument } from '../open-document';
import { letMessagesIn, PATIENCE, SLICE } from '../scheduler';
import type { Workspace } from '../workspace';

/** The proofs of one request. Each method fails with `RequestCancelled` once that is cancelled. */
export interface Session {
  /** `share` is the part of the time for one pair that it gets. */
  prove(pair: Pair, share?: number): Promise<Answer>;
  /** Says what is next, and lets messages in. */
  advance(message: string, done: number, total: number): Promise<void>;
}

const FAULT = { verdict: 'unknown', reason: 'irlens has a fault, which its log shows', warnings: [] } as const;

/** The server's one solver. Pairs take turns, so that none spends its time waiting. */
export class Prover {
  private readonly solver = new SolverProcess();
  private readonly running = new Map<AbortController, OpenDocument>();
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(private readonly workspace: Workspace) {
    workspace.onClose((document) => {
      this.cancel(document);
      // A shutdown closes every document.
      if (!workspace.documents.size) this.solver.stop();
    });
  }

  limitsFor({ source }: OpenDocument, complain?: (message: string) => void): ProofLimits {
    const settings = readProofLimits(this.workspace.settings, complain);
    return { ...DEFAULT_LIMITS, ...settings, ...source.configuration.project?.proofLimits };
  }

  cancel(document: OpenDocument): void {
    for (const [controller, each] of this.running) if (each === document) controller.abort();
  }

  /** An edit does not end the work, which has snapshots. Closing the document does. */
  async run<T>(document: OpenDocument, token: CancellationToken, work: (session: Session) => Promise<T>): Promise<T> {
    const { workspace } = this;
    const limits = this.limitsFor(document, (complaint) => workspace.tell(MessageType.Warning, complaint));
    const controller = new AbortController();
    const { signal } = controller;
    const cancel = (): void => controller.abort();
    const listener = token.onCancellationRequested(cancel);
    if (token.isCancellationRequested || !workspace.documents.has(document.uri)) cancel();
    this.running.set(controller, document);

    let [message, percentage] = ['', 0];
    let progress: WorkDoneProgressServerReporter | undefined;
    let reporting: Promise<void> | undefined;
    const begin = (reporter: WorkDoneProgressServerReporter): void => {
      (progress = reporter).begin('Proving', percentage, message, true);
      reporter.token.onCancellationRequested(cancel);
    };
    const timer = setTimeout(() => {
      reporting = workspace.connection.window.createWorkDoneProgress().then(begin, () => undefined);
    }, PATIENCE);

    const settings = { ...limits, signal, solver: this.solver.until(signal) };
    const cancelled = new Promise<never>((_, reject) => signal.addEventListener('abort', reject));
    try {
      signal.throwIfAborted();
      const session: Session = {
        prove: (pair, share = 1) =>
          this.inTurn(pair, { ...settings, milliseconds: Math.ceil(limits.milliseconds * share) }),
        async advance(next, done, total) {
          [message, percentage] = [next, Math.floor((done / total) * 100)];
          progress?.report(percentage, message);
          await letMessagesIn();
          signal.throwIfAborted();
        },
      };
      // A request that waits for another's turn is cancelled at once too.
      return await Promise.race([cancelled, work(session)]);
    } catch (error) {
      throw signal.aborted ? new ResponseError(LSPErrorCodes.RequestCancelled, 'The proof was cancelled') : error;
    } finally {
      clearTimeout(timer);
      listener.dispose();
      this.running.delete(controller);
      void reporting?.then(() => progress?.done());
    }
  }

  private inTurn(pair: Pair, settings: ProofSettings & { signal: AbortSignal }): Promise<Answer> {
    const turn = this.lastTurn.then(async () => {
      for (const text of new Set([pair.source.text, pair.target.text]))
        if (!text.isChecked) await checkInSlices(text.document.units, settings.signal);
      settings.signal.throwIfAborted();
      const answer = await provePair(pair, settings).catch((error: unknown) => {
        this.workspace.logFault(error, 'a proof');
        return { pair, proof: FAULT };
      });
      settings.signal.throwIfAborted();
      return answer;
    });
    this.lastTurn = turn.catch(() => undefined);
    return turn;
  }
}

/** A proof looks for errors in the whole text, which would hold the server up in a large one. Units keep theirs. */
async function checkInSlices(units: readonly Unit[], signal: AbortSignal): Promise<void> {
  const work = errorsIn(units);
  for (let deadline = performance.now() + SLICE; !signal.aborted && !work.next().done;) {
    if (performance.now() < deadline) continue;
    await letMessagesIn();
    deadline = performance.now() + SLICE;
  }
}
