import { readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { Minimatch } from 'minimatch';
import { memoised } from '../collections/memoised';
import type { Project } from '../ide/configuration';
import { emptyProject, PROJECT_FILE, readProject } from '../ide/project';
import { entryAt, foldersAbove } from './folders';

const LARGEST = 2 ** 20;

/** Where a file's project file could be, nearest first. */
export const projectPathsFor = (path: string): string[] =>
  foldersAbove(path).map((folder) => join(folder, PROJECT_FILE));

function load(path: string): Project {
  if (entryAt(path)!.size > LARGEST) return emptyProject(path, ['It is larger than the limit of 1 MiB']);
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    return emptyProject(path, [`It cannot be read (${(error as NodeJS.ErrnoException).code})`]);
  }
  // PowerShell writes UTF-16.
  return readProject(path, bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8').replace(/^\uFEFF/, ''));
}

/** A glob that names a folder takes in all that is under it. */
const matchersOf = memoised(({ exclude }: Project): Minimatch[] =>
  exclude
    .map((glob) => glob.replace(/^\.?\/|\/$/g, ''))
    .flatMap((glob) => [glob, `${glob}/**`])
    .map((glob) => new Minimatch(glob, { dot: true, nocomment: true })),
);

/** The project files as they were when each was first needed. */
export class Projects {
  private readonly byPath = new Map<string, Project>();
  private readonly byFolder = new Map<string, Project | undefined>();

  get complaints(): string[] {
    return [...this.byPath.values()].flatMap(({ path, complaints }) => complaints.map((each) => `${path}: ${each}`));
  }

  of(file: string): Project | undefined {
    const folder = dirname(resolve(file));
    if (!this.byFolder.has(folder)) {
      const path = projectPathsFor(file).find((each) => entryAt(each)?.isFile());
      if (path && !this.byPath.has(path)) this.byPath.set(path, load(path));
      this.byFolder.set(folder, this.byPath.get(path ?? ''));
    }
    return this.byFolder.get(folder);
  }

  excludes(path: string, isFolder: boolean): boolean {
    const project = this.of(path);
    if (!project) return false;
    const name = relative(dirname(project.path), path).replaceAll(sep, '/') + (isFolder ? '/' : '');
    return matchersOf(project).some((matcher) => matcher.match(name));
  }
}
