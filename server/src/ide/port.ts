import type { Ported } from '../dialects/porting';
import type { Work } from '../rewrite/work';
import { applyEdits, mergeEdits, replace } from '../text/edit';
import type { Problem } from '../text/problem';
import { plural } from '../text/wording';
import type { Action } from './action';
import { OPTION_SPECS } from './configuration';
import { errorsIn } from './guard';
import type { Outcome } from './passes';
import type { Source } from './source';

/** With a refusal, the obstacles are its reasons: the file's own errors, or what the release cannot say. */
export type PortOutcome = Outcome & Ported;

/** Why a document cannot be ported to a release, whatever it holds. */
export const complaintAboutPort = ({ dialect: { porting, name } }: Source, release: number): string | undefined =>
  porting ? porting.complaintAbout(release) : `Only LLVM IR can be ported, and this is ${name}`;

/** A comment that names the file's release would hold the result to the old one. */
function withDirective({ directives, text }: Source, ported: Ported, option: string, release: number): Ported {
  const place = directives.places[option];
  if (!place || ['auto', release].includes(directives.options[option] as string | number)) return ported;
  const edits = mergeEdits([...ported.edits], [replace(place, `${OPTION_SPECS[option].comment}=${release}`)]);
  const applied = [...ported.applied, { rule: 'comments', offset: place.start }];
  return { ...ported, edits, applied, text: applyEdits(text, edits) };
}

/** The one port behind the command line, the preview and Apply. It changes all that it must, or nothing. */
export function* runPort(source: Source, release: number): Work<PortOutcome> {
  const refused = (refusal: string, obstacles: readonly Problem[] = []): PortOutcome => ({
    text: source.text,
    edits: [],
    applied: [],
    obstacles,
    refusal,
  });
  const complaint = source.refusal ?? complaintAboutPort(source, release);
  if (complaint) return refused(complaint);
  const { option, nameOf } = source.dialect.porting!;

  // What only the chosen release rejects is what a port is for.
  const document = source.document.fork();
  if (source.options[option] !== 'auto') document.configure({ ...source.options, [option]: 'auto' });
  const errors = yield* errorsIn(document.units);
  if (errors.length) return refused(`The file has ${plural(errors.length, 'error')}, so nothing was ported`, errors);

  const ported = yield* document.portTo!(release);
  const { length } = ported.obstacles;
  if (!length) return withDirective(source, ported, option, release);
  return refused(
    `The file has ${plural(length, 'construct')} that ${nameOf(release)} cannot express, so nothing was ported`,
    ported.obstacles,
  );
}

/** Offered beside the fix for one difference from the release that the file is for. */
export function portActionFor(source: Source, problem: Problem): Action[] {
  const { porting } = source.dialect;
  if (!porting || problem.code !== 'llvm-version') return [];
  const chosen = source.options[porting.option];
  const release = typeof chosen === 'number' ? chosen : porting.releases.at(-1)!;
  if (porting.complaintAbout(release)) return [];
  const title = `Port the whole file to ${porting.nameOf(release)}`;
  return [{ title, kind: 'quickfix', problem, work: () => runPort(source, release) }];
}
