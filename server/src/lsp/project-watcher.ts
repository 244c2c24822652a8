import { unwatchFile, watchFile, type Stats } from 'node:fs';
import { projectPathsFor, Projects } from '../disk/projects';
import type { Project } from '../ide/configuration';
import { pathOf } from './file-uri';

/** Polling needs nothing of the editor, and sees a file appear above the workspace too. In milliseconds. */
const INTERVAL = 500;

/** Finds the project file of each open document, and tells when one is made, changed or removed. */
export class ProjectWatcher {
  private readonly pathsByUri = new Map<string, readonly string[]>();

  constructor(private readonly onChange: () => void) {}

  /** Reads it afresh, and watches until `release`. */
  projectOf(uri: string): Project | undefined {
    const path = pathOf(uri);
    if (!path) return undefined;
    if (!this.pathsByUri.has(uri)) {
      const paths = projectPathsFor(path);
      for (const each of this.unwatched(paths))
        watchFile(each, { interval: INTERVAL, persistent: false }, this.listener);
      this.pathsByUri.set(uri, paths);
    }
    return new Projects().of(path);
  }

  release(uri: string): void {
    const paths = this.pathsByUri.get(uri) ?? [];
    this.pathsByUri.delete(uri);
    for (const path of this.unwatched(paths)) unwatchFile(path, this.listener);
  }

  /** Node also calls it once for a file that is missing from the start. */
  private readonly listener = (now: Stats, before: Stats): void => {
    if (now.nlink || before.nlink) this.onChange();
  };

  private unwatched(paths: readonly string[]): string[] {
    const watched = new Set([...this.pathsByUri.values()].flat());
    return paths.filter((path) => !watched.has(path));
  }
}
