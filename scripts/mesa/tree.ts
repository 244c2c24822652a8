import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';

export const NIR_FOLDER = 'src/compiler/nir';

/** An unpacked release or a clone of Mesa. It need not be built, and is not written to. */
export class MesaTree {
  private constructor(private readonly root: string) {}

  static at(folder: string): MesaTree {
    for (const file of ['VERSION', `${NIR_FOLDER}/nir_opcodes.py`])
      if (!existsSync(join(folder, file))) throw new InvalidArgumentError(`It has no ${file}, so it is not Mesa's.`);
    return new MesaTree(resolve(folder));
  }

  get release(): string {
    return readFileSync(this.path('VERSION'), 'utf8').trim();
  }

  path(relative: string): string {
    return join(this.root, relative);
  }

  /** Runs `PYTHON`, or else `python3`, where it can import NIR's definitions, and gives what it prints. */
  python(...args: string[]): string {
    const env = { ...process.env, PYTHONPATH: this.path(NIR_FOLDER) };
    return execFileSync(process.env.PYTHON ?? 'python3', ['-B', ...args], {
      env,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
  }
}
