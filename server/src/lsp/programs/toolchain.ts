import { access, constants, readdir, realpath, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import { isWindows, Refusal, run } from './process';

const FILE_NAME = isWindows ? /^(.+?)(?:-(\d+))?\.exe$/i : /^(.+?)(?:-(\d+))?$/;

interface Program {
  readonly path: string;
  /** From a name such as `opt-22`. */
  readonly release?: number;
}

/** By the name without a release, in the order of the folders. */
type Programs = ReadonlyMap<string, readonly Program[]>;

export interface Preferences {
  /** The setting: a folder, an install prefix, or one of the programs. Empty for the PATH. */
  readonly llvmPath: string;
  readonly release: number | 'auto';
  readonly searchPath: string;
}

/** The programs of one LLVM release, as far as the machine has them. */
export interface Toolchain {
  /** `irlens.llvmPath` names it. */
  readonly isChosen: boolean;
  /** Fails with a `Refusal` when there is none. */
  opt(): string;
  find(name: string): Promise<string | undefined>;
}

async function programsIn(folders: readonly string[]): Promise<Programs> {
  const programs = new Map<string, Program[]>();
  for (const folder of folders)
    for (const file of await readdir(folder).catch(() => [])) {
      const [, name, release] = FILE_NAME.exec(file) ?? [];
      const program = { path: join(folder, file), release: release ? Number(release) : undefined };
      if (name) programs.set(name, [...(programs.get(name) ?? []), program]);
    }
  return programs;
}

async function runnable(programs: readonly Program[] = []): Promise<Program[]> {
  const canRun = ({ path }: Program): Promise<boolean> =>
    access(path, constants.X_OK).then(
      async () => (await stat(path)).isFile(),
      () => false,
    );
  const verdicts = await Promise.all(programs.map(canRun));
  return programs.filter((_, index) => verdicts[index]);
}

const newest = (programs: readonly Program[]): Program | undefined =>
  programs.toSorted((a, b) => (b.release ?? 0) - (a.release ?? 0))[0];

async function releaseOf(program: string): Promise<number | undefined> {
  const limits = { seconds: 10, characters: 2 ** 20 };
  const ending = await run({ program, args: ['--version'], limits }).catch(() => undefined);
  return Number(/LLVM version (\d+)/.exec(ending?.stdout ?? '')?.[1]) || undefined;
}

/** The wanted release, or else the newest. A plain `opt` wins a tie. */
async function chooseOpt(programs: Programs, wanted: Preferences['release']): Promise<Program | undefined> {
  const found = await runnable(programs.get('opt'));
  const candidates = found.filter(({ release }) => release);
  const plain = found.find(({ release }) => !release);
  if (plain) candidates.unshift({ ...plain, release: await releaseOf(plain.path) });
  return candidates.find(({ release }) => release === wanted) ?? newest(candidates);
}

async function programsAt(llvmPath: string): Promise<Programs> {
  const path = resolve(llvmPath.replace(/^~(?=[\\/]|$)/, homedir));
  const entry = await stat(path).catch(() => undefined);
  if (!entry) throw new Refusal(`irlens.llvmPath is ${llvmPath}, which does not exist`);
  if (entry.isDirectory()) return programsIn([path, join(path, 'bin')]);
  const programs = await programsIn([dirname(path)]);
  const named = programs.get('opt')?.find((program) => program.path === path);
  return named ? new Map([...programs, ['opt', [named]]]) : programs;
}

export async function findToolchain({ llvmPath, release, searchPath }: Preferences): Promise<Toolchain> {
  // A relative entry would find programs among the user's documents.
  const onPath = await programsIn(searchPath.split(delimiter).filter(isAbsolute));
  const chosen = llvmPath ? await programsAt(llvmPath) : undefined;
  const opt = await chooseOpt(chosen ?? onPath, release);
  const besideOpt = await programsIn(opt ? [dirname(await realpath(opt.path))] : []);
  return {
    isChosen: chosen !== undefined,
    opt() {
      if (opt) return opt.path;
      throw new Refusal(
        llvmPath
          ? `There is no opt in ${llvmPath}. Set irlens.llvmPath to the folder that holds LLVM's programs`
          : 'opt is not on the PATH, nor under a name such as opt-22. Install LLVM, or set irlens.llvmPath to its bin folder',
      );
    },
    async find(name) {
      const places = await Promise.all([chosen, besideOpt, onPath].map((place) => runnable(place?.get(name))));
      const fitting = places.flatMap((programs) => [
        ...programs.filter((program) => program.release && program.release === opt?.release),
        ...programs.filter((program) => !program.release),
      ]);
      return (fitting[0] ?? newest(places.flat()))?.path;
    },
  };
}
