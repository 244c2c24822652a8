import { spawn, type ChildProcess } from 'node:child_process';
import { constants } from 'node:os';
import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver';

export interface Limits {
  readonly seconds: number;
  /** Of both streams together. */
  readonly characters: number;
}

export interface Invocation {
  readonly program: string;
  readonly args: readonly string[];
  readonly limits: Limits;
  readonly input?: string;
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  readonly token?: CancellationToken;
  /** Takes the error stream as it comes, in place of `Ending.stderr`. */
  readonly onStderr?: (text: string) => void;
}

export interface Ending {
  readonly stdout: string;
  readonly stderr: string;
  /** Absent when a signal ended it. */
  readonly status?: number;
  readonly signal?: string;
  /** The limit at which it was stopped. */
  readonly limit?: keyof Limits;
}

/** Something that the user can put right. Its message says how. */
export class Refusal extends Error {}

export const isWindows = process.platform === 'win32';

export const describeLimit = (limit: keyof Limits, { seconds, characters }: Limits): string =>
  limit === 'seconds' ? `the limit of ${seconds} s` : `the limit of ${characters / 2 ** 20} MiB of output`;

/** With all that it has started. */
function kill({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  if (isWindows) return void spawn('taskkill', ['/pid', String(pid), '/t', '/f']).on('error', () => undefined);
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // It has just ended by itself.
  }
}

/** A process group of its own would outlive the server. Returns what calls this off. */
function stopWithServer(stop: () => void): () => void {
  const exit = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);
  process.on('exit', stop).on('SIGTERM', exit).on('SIGINT', exit).on('SIGHUP', exit);
  return () => void process.off('exit', stop).off('SIGTERM', exit).off('SIGINT', exit).off('SIGHUP', exit);
}

/** Runs a program without a shell. Fails with `RequestCancelled` when it is cancelled. */
export async function run({ program, args, limits, input, cwd, env, token, onStderr }: Invocation): Promise<Ending> {
  const throwIfCancelled = (): void => {
    if (token?.isCancellationRequested)
      throw new ResponseError(LSPErrorCodes.RequestCancelled, 'The run was cancelled');
  };
  throwIfCancelled();
  const child = spawn(program, args, { cwd, env, detached: !isWindows, windowsHide: true });
  const output = { stdout: '', stderr: '' };
  let room = limits.characters;
  let limit: keyof Limits | undefined;
  const stop = (reached?: keyof Limits): void => {
    limit ??= reached;
    kill(child);
    // A process that has left the group may hold the pipes open.
    child.stdout.destroy();
    child.stderr.destroy();
  };
  for (const stream of ['stdout', 'stderr'] as const)
    child[stream].setEncoding('utf8').on('data', (text: string) => {
      const kept = text.slice(0, room);
      room -= kept.length;
      if (stream === 'stderr' && onStderr) onStderr(kept);
      else output[stream] += kept;
      if (kept.length < text.length) stop('characters');
    });
  // A program may end without reading its input.
  child.stdin.on('error', () => undefined).end(input);

  const timer = setTimeout(() => stop('seconds'), limits.seconds * 1000);
  const cancellation = token?.onCancellationRequested(() => stop());
  const release = stopWithServer(() => stop());
  try {
    const ending = await new Promise<Pick<Ending, 'status' | 'signal'>>((resolve, reject) => {
      child.on('error', (error) => reject(new Refusal(`${program} could not be started: ${error.message}`)));
      child.on('close', (status, signal) => resolve({ status: status ?? undefined, signal: signal ?? undefined }));
    });
    throwIfCancelled();
    return { ...output, ...ending, limit };
  } finally {
    clearTimeout(timer);
    cancellation?.dispose();
    release();
  }
}
