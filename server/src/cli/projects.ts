import { Projects } from '../disk/projects';
import type { Project } from '../ide/configuration';
import { Exit } from './failure';
import { complain } from './terminal';

/** Those that this run has met. */
export const projects = new Projects();

/** Standard input is in no folder. */
export const projectOf = (path: string): Project | undefined => (path === '-' ? undefined : projects.of(path));

/** Once at the end, however many files a project has. A slip there is a wrong call, which CI must not pass over. */
export function reportProjects(): void {
  const { complaints } = projects;
  complaints.forEach(complain);
  if (complaints.length) process.exitCode = Exit.failed;
}
