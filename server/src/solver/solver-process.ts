import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Answer, Solver } from '../smt/solver';
import type { Request } from './messages';

const IDLE_MILLISECONDS = 60_000;
/** Z3 looks at its clock only now and then. */
const GRACE_MILLISECONDS = 1000;
const CANCELLED: Answer = { kind: 'failed', reason: 'it was cancelled' };

/** Z3 in a process of its own, which starts on first use and stops when idle. Queries take turns. */
export class SolverProcess {
  private running: { readonly child: ChildProcess; readonly ready: Promise<unknown> } | undefined;
  private lastTurn: Promise<unknown> = Promise.resolve();
  private idle: NodeJS.Timeout | undefined;

  constructor(private readonly script: string = join(__dirname, 'solver.cjs')) {}

  /** The process's id while it runs. */
  get id(): number | undefined {
    return this.running?.child.pid;
  }

  /** A solver whose queries end when `signal` is aborted. */
  until(signal?: AbortSignal): Solver {
    return (text, milliseconds) => {
      const turn = this.lastTurn.then(() => this.ask({ text, milliseconds }, signal));
      this.lastTurn = turn;
      return turn;
    };
  }

  stop(): void {
    clearTimeout(this.idle);
    this.running?.child.kill('SIGKILL');
    this.running = undefined;
  }

  private start(): NonNullable<SolverProcess['running']> {
    const child = fork(this.script, { execArgv: [], stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
    const forget = (): void => void (this.running?.child === child && this.stop());
    child.on('error', forget).on('exit', forget);
    return { child, ready: once(child, 'message') };
  }

  private async ask(request: Request, signal: AbortSignal | undefined): Promise<Answer> {
    if (signal?.aborted) return CANCELLED;
    clearTimeout(this.idle);
    const { child, ready } = (this.running ??= this.start());
    const turn = new AbortController();
    const untilOver = { signal: turn.signal };
    let [hasStarted, isSound] = [false, false];
    let timer: NodeJS.Timeout | undefined;
    const answer = await new Promise<Answer>((resolve) => {
      const fail = (): void =>
        resolve({ kind: 'failed', reason: hasStarted ? 'the solver crashed' : 'the solver could not start' });
      signal?.addEventListener('abort', () => resolve(CANCELLED), untilOver);
      once(child, 'exit', untilOver).then(fail, fail);
      const exchange = async (): Promise<void> => {
        await ready;
        turn.signal.throwIfAborted();
        hasStarted = true;
        timer = setTimeout(() => resolve({ kind: 'undecided' }), request.milliseconds + GRACE_MILLISECONDS);
        child.send(request);
        const [reply] = (await once(child, 'message', untilOver)) as [Answer];
        isSound = reply.kind !== 'failed';
        resolve(reply);
      };
      exchange().catch(fail);
    });
    turn.abort();
    clearTimeout(timer);
    if (isSound) this.idle = setTimeout(() => this.stop(), IDLE_MILLISECONDS).unref();
    else this.stop();
    return answer;
  }
}
