import { InvalidArgumentError } from 'commander';
import { DIALECTS } from '../dialects';
import { complaintAboutPort, runPort } from '../ide/port';
import { finish } from '../rewrite/work';
import { plural } from '../text/wording';
import { FileError } from './failure';
import type { InputOptions } from './input';
import { changeFiles, countsOf, type OutputOptions } from './output';

export interface PortOptions extends OutputOptions {
  readonly to: number;
}

export function parseRelease(text: string): number {
  const release = /^\d+$/.test(text) ? Number(text) : NaN;
  const complaints = DIALECTS.flatMap(({ porting }) => (porting ? [porting.complaintAbout(release)] : []));
  if (complaints.every(Boolean)) throw new InvalidArgumentError(`${complaints[0]}.`);
  return release;
}

export const port = (files: readonly string[], options: PortOptions, inputOptions: InputOptions): Promise<number> =>
  changeFiles(files, options, inputOptions, (source) => {
    const complaint = complaintAboutPort(source, options.to);
    if (complaint) throw new FileError(complaint);
    const { obstacles, applied, ...outcome } = finish(runPort(source, options.to));
    const name = source.dialect.porting!.nameOf(options.to);
    const summary = applied.length
      ? `${plural(applied.length, 'change')} for ${name} (${countsOf(applied)})`
      : `nothing to change for ${name}`;
    return { ...outcome, summary, reasons: obstacles };
  });
