/** The last line of defence: a change that irlens itself would reject is never handed out. */
import { groupBy } from '../collections/groups';
import type { Rewritable, Unit } from '../rewrite/rewritable';
import type { Work } from '../rewrite/work';
import type { TextEdit } from '../text/edit';
import { EditHistory } from '../text/edit-history';
import { lineAround } from '../text/line-index';
import { isError, type Problem } from '../text/problem';
import { lastStartingBy, type Span } from '../text/span';
import { placed } from './findings';

class InvalidRewrite extends Error {
  constructor({ message }: Problem) {
    super(`A rewrite made invalid code (${message})`);
  }
}

export function* errorsIn(units: readonly Unit[]): Work<Problem[]> {
  const errors: Problem[] = [];
  for (const [index, unit] of units.entries()) {
    for (const problem of unit.problems()) if (isError(problem)) errors.push(placed(problem, unit));
    yield index / units.length;
  }
  return errors;
}

/** Fails if a unit of a rewritten document, which had no errors, has one now. */
export function guardUnit(unit: Unit): void {
  const error = unit.problems().find(isError);
  if (error) throw new InvalidRewrite(error);
}

/** Fails if the edits bring a new error into the units that they touch. */
export function* guardEdits(document: Rewritable, edits: readonly TextEdit[]): Work<void> {
  if (!edits.length) return;
  const fork = document.fork();
  fork.edit(edits);
  const touched = unitsMeeting(fork.units, spansOfNewText(edits));
  const errors = yield* errorsIn(touched);
  if (!errors.length) return;

  const history = new EditHistory(document.text.length);
  history.record(edits);
  // Without their ends, which would bring in the neighbours' errors.
  const origins = touched.map(({ start, text }) => ({
    start: history.originalOffset(start) + 1,
    end: history.originalOffset(start + text.length) - 1,
  }));
  const old = yield* errorsIn(unitsMeeting(document.units, origins));
  // An old error is known by its line, as renumbering changes its message, or by its message, as it may have moved.
  const lineOf = (offset: number): number => lineAround(document.text, offset).start;
  const oldLines = new Set(old.map(({ at }) => lineOf(at.start)));
  const [before, after] = [old, errors].map((all) => groupBy(all, ({ message }) => message));
  const error = errors.find(
    ({ at, message }) =>
      !oldLines.has(lineOf(history.originalOffset(at.start))) &&
      after.get(message)!.length > (before.get(message)?.length ?? 0),
  );
  if (error) throw new InvalidRewrite(error);
}

/** Turns the failure of a guard into a refusal beside `nothing`, for a user who waits for an answer. */
export function* orRefusal<T extends { readonly refusal?: string }>(work: Work<T>, nothing: T): Work<T> {
  try {
    return yield* work;
  } catch (error) {
    if (!(error instanceof InvalidRewrite)) throw error;
    return { ...nothing, refusal: `${error.message}, so nothing was changed. This is a fault in irlens` };
  }
}

function spansOfNewText(edits: readonly TextEdit[]): Span[] {
  let shift = 0;
  return edits.map(({ start, end, text }) => {
    const span = { start: start + shift, end: start + shift + text.length };
    shift += text.length - (end - start);
    return span;
  });
}

/** `spans` are in order. */
const unitsMeeting = (units: readonly Unit[], spans: readonly Span[]): Unit[] =>
  units.filter(({ start, text }) => (lastStartingBy(spans, start + text.length)?.end ?? -1) >= start);
