import { fork, spawnSync, type ChildProcess } from 'node:child_process';
import { isDeepStrictEqual } from 'node:util';

/** What a command gave. The output has one character for each byte. */
export interface Answer {
  readonly status: string;
  readonly stdout: string;
  readonly stderr: string;
  /** It crashed, or ran out of time. */
  readonly died?: boolean;
}

const env = { ...process.env, NO_COLOR: '1' };

/** A built `irlens.cjs`, kept loaded in a process of its own so that no command pays for start-up and cold code. */
export class Build {
  private host: ChildProcess | undefined;

  constructor(
    readonly bundle: string,
    private readonly secondsEach: number,
  ) {}

  run(args: readonly string[]): Promise<Answer> {
    const host = (this.host ??= fork(new URL('host.ts', import.meta.url), [this.bundle], {
      env,
      serialization: 'advanced',
    }));
    return new Promise((resolve) => {
      const timer = setTimeout(() => host.kill('SIGKILL'), this.secondsEach * 1000);
      const settle = (answer: Answer): void => {
        clearTimeout(timer);
        host.removeAllListeners('message').removeAllListeners('exit');
        resolve(answer);
      };
      host.on('message', settle);
      host.on('exit', (code, signal) => {
        this.host = undefined;
        const status = host.killed ? `no answer in ${this.secondsEach} s` : `crashed with ${signal ?? code}`;
        settle({ status, stdout: '', stderr: '', died: true });
      });
      host.send(args);
    });
  }

  /** Guards against a host that misses the output, as then any two builds would agree. */
  async isHostedFaithfully(args: readonly string[]): Promise<boolean> {
    const options = { env, encoding: 'latin1', maxBuffer: Infinity, timeout: this.secondsEach * 1000 } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [this.bundle, ...args], options);
    return isDeepStrictEqual(await this.run(args), { status: String(status), stdout, stderr });
  }

  stop(): void {
    this.host?.kill();
  }
}
