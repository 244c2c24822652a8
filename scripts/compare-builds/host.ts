// Loads the bundle named by the argument once, and runs each command line that the parent process sends.
import type { Command } from 'commander';
import { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import type { Answer } from './build';

const bundle = process.argv[2];

/** A bundle exports nothing, but its Commander program gives itself away when it listens for `--version`. */
function loadProgram(): Promise<Command['parseAsync']> {
  return new Promise((resolve) => {
    const { on } = EventEmitter.prototype;
    EventEmitter.prototype.on = function (this: Command & EventEmitter, event, listener) {
      if (event === 'option:version') {
        EventEmitter.prototype.on = on;
        const parse = this.parseAsync.bind(this);
        this.parseAsync = async () => (resolve(parse), this);
      }
      return on.call(this, event, listener);
    };
    process.argv = [process.execPath, bundle];
    createRequire(bundle)(bundle);
  });
}

/** Keeps what is written to the stream, until the result is called. */
function capture(stream: NodeJS.WriteStream): () => string {
  const { write } = stream;
  const pieces: Uint8Array[] = [];
  stream.write = (piece: string | Uint8Array) => pieces.push(Buffer.from(piece)) > 0;
  return () => ((stream.write = write), Buffer.concat(pieces).toString('latin1'));
}

const program = loadProgram();

async function run(args: readonly string[]): Promise<Answer> {
  const parse = await program;
  const [stdout, stderr] = [capture(process.stdout), capture(process.stderr)];
  process.argv = [process.execPath, bundle, ...args];
  process.exitCode = 0;
  try {
    await parse(process.argv);
  } catch (error) {
    process.stderr.write(`${String(error)}\n`);
    process.exitCode = 2;
  }
  return { status: String(process.exitCode), stdout: stdout(), stderr: stderr() };
}

process.on('message', (args: string[]) => void run(args).then((answer) => process.send!(answer)));
