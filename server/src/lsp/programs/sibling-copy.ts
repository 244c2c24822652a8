import { rmSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { Refusal } from './process';

const plain = (text: string): string => text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');

/** An editor drops a byte order mark, and evens out line ends. */
export async function isSavedAs(path: string, text: string): Promise<boolean> {
  const saved = await readFile(path, 'utf8').catch(() => undefined);
  return saved !== undefined && plain(saved) === plain(text);
}

/** Files with text that is not saved. Each stands beside its test, where `%S` and `lit.local.cfg` mean the same. */
export class SiblingCopies {
  private readonly paths: string[] = [];

  /** They are removed when the work ends, or the server does. */
  static async during<T>(work: (copies: SiblingCopies) => Promise<T>): Promise<T> {
    const copies = new SiblingCopies();
    const remove = (): void => copies.paths.forEach((path) => rmSync(path, { force: true }));
    process.on('exit', remove);
    try {
      return await work(copies);
    } finally {
      process.off('exit', remove);
      remove();
    }
  }

  /** Never replaces a file. */
  async add(original: string, text: string): Promise<string> {
    const { dir, name, ext } = parse(original);
    for (let number = 1; ; number++) {
      const path = join(dir, `${name}.irlens-${number}${ext}`);
      try {
        await writeFile(path, text, { flag: 'wx' });
        this.paths.push(path);
        return path;
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        if (code !== 'EEXIST') throw new Refusal(`A copy of the test could not be put beside it: ${message}`);
      }
    }
  }
}
