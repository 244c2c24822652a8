/**
 * With no release chosen, a fault that only recent releases reject is a warning. It is an error after all if the older
 * ones cannot read the code around it, since then no release takes the file.
 */
import type { Problem } from '../../../text/problem';
import type { Span } from '../../../text/span';
import type { LlvmUnit } from '../module/module';
import { ALL_RELEASES, includes, NEWEST_RELEASE, type Releases } from '../vocabulary/releases';
import type { Report } from './report';

/** The same for one fault under any release. */
const identityOf = ({ at, message }: Problem): string => `${at.start} ${message.replace(/\d+/g, '')}`;

/** Where a run of top-level statements is cut depends on earlier edits, so each stands by itself. */
const surroundingsOf = ({ chunk, text }: LlvmUnit, { at }: Problem): Span =>
  chunk.info.isFunction ? { start: 0, end: text.length } : chunk.statementBefore(at.start)!;

export function finalProblems(report: Report, problemsUnder: (release: number) => readonly Problem[]): Problem[] {
  const { problems, provisional, scope } = report;
  if (!provisional) return problems;
  const errors = new Map<number, readonly Problem[]>();
  const errorsUnder = (release: number): readonly Problem[] => {
    if (!errors.has(release))
      errors.set(
        release,
        problemsUnder(release).filter(({ severity }) => severity === 'error'),
      );
    return errors.get(release)!;
  };

  // What the newest release rejects too is another slip, or comes from a release that is newer still.
  const obstacles = new Map<number, readonly Problem[]>();
  const obstaclesUnder = (release: number): readonly Problem[] => {
    if (!obstacles.has(release)) {
      const lasting = new Set(errorsUnder(release).length ? errorsUnder(NEWEST_RELEASE).map(identityOf) : []);
      obstacles.set(
        release,
        errorsUnder(release).filter((error) => !lasting.has(identityOf(error))),
      );
    }
    return obstacles.get(release)!;
  };

  const isRejectedByAll = (problem: Problem, rejectedBy: Releases): boolean => {
    const { start, end } = surroundingsOf(scope.unit, problem);
    return ALL_RELEASES.every(
      (release) =>
        includes(rejectedBy, release) ||
        (release === 14 && report.pointerStyle === 'opaque') ||
        obstaclesUnder(release).some(({ at }) => start <= at.start && at.start < end),
    );
  };

  const failing = new Set(problems.filter(({ severity }) => severity === 'error').map(({ at }) => at.start));
  return problems.map((problem) => {
    const rejectedBy = provisional.get(problem);
    if (rejectedBy === undefined || failing.has(problem.at.start) || !isRejectedByAll(problem, rejectedBy))
      return problem;
    const message = problem.message.replace(/\)$/, ', and older releases cannot read this file)');
    return { ...problem, severity: 'error', message };
  });
}
