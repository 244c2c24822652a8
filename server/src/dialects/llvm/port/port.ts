import type { Unit } from '../../../rewrite/rewritable';
import type { Work } from '../../../rewrite/work';
import type { TextEdit } from '../../../text/edit';
import { EditHistory } from '../../../text/edit-history';
import { isError, type Problem } from '../../../text/problem';
import { shifted } from '../../../text/span';
import type { Ported } from '../../porting';
import type { LlvmUnit } from '../module/module';
import { planPieces, type Placed } from './plan';
import type { Step } from './step';
import { STAGES } from './steps';

/** A copy of a document, which the port may change. */
export interface Draft {
  readonly text: string;
  readonly units: readonly (LlvmUnit & Pick<Unit, 'problems'>)[];
  edit(edits: readonly TextEdit[]): void;
  /** Has the verifier judge by one release from now on. */
  holdTo(release: number): void;
}

/** Pieces that overlap wait a round each, and real code nests only a few. */
const MOST_ROUNDS = 100;

class Port {
  readonly history: EditHistory;
  readonly applied: { rule: string; offset: number }[] = [];
  /** By their place in the original. */
  readonly obstacles = new Map<number, Problem>();

  constructor(
    private readonly draft: Draft,
    private readonly release: number,
  ) {
    this.history = new EditHistory(draft.text.length);
  }

  /** Each round looks only at the units in which the last found something, and at new ones. */
  *run(steps: readonly Step[], progress: (share: number) => number): Work<void> {
    const { draft, history } = this;
    const settled = new Set<LlvmUnit>();
    for (let round = 0; ; round++) {
      const found: (Placed & { readonly rule: string })[] = [];
      for (const unit of draft.units.filter((each) => !settled.has(each))) {
        const before = found.length;
        for (const step of steps)
          for (const piece of step.find(unit, this.release))
            if ('obstacle' in piece)
              this.object(unit, { at: piece.at, severity: 'error', code: 'llvm-version', message: piece.obstacle });
            else found.push({ unit, piece, rule: step.id });
        if (found.length === before) settled.add(unit);
        yield progress(unit.start / draft.text.length);
      }
      const plan = found.length > 0 && round < MOST_ROUNDS && planPieces(draft.text, found);
      if (!plan || !plan.edits.length) return this.giveUp(found);
      for (const { unit, piece, rule } of found)
        if (plan.taken.has(piece))
          this.applied.push({ rule, offset: history.originalOffset(unit.start + piece.at.start) });
      history.record(plan.edits);
      draft.edit(plan.edits);
    }
  }

  /** Whatever the release still rejects is an obstacle, so that no step's slip can reach the user's file. */
  *verify(progress: (share: number) => number): Work<void> {
    const { draft } = this;
    draft.holdTo(this.release);
    for (const unit of draft.units) {
      for (const problem of unit.problems()) if (isError(problem)) this.object(unit, problem);
      yield progress(unit.start / draft.text.length);
    }
  }

  private giveUp(left: readonly Placed[]): void {
    for (const { unit, piece } of left) {
      const message = `LLVM ${this.release} needs a change here that irlens cannot make: ${piece.title}`;
      if (!piece.isOptional) this.object(unit, { at: piece.at, severity: 'error', code: 'llvm-version', message });
    }
  }

  private object(unit: LlvmUnit, { at, severity, code, message }: Problem): void {
    const { start, end } = shifted(at, unit.start);
    const place = { start: this.history.originalOffset(start), end: this.history.originalOffset(end) };
    if (!this.obstacles.has(place.start)) this.obstacles.set(place.start, { at: place, severity, code, message });
  }
}

/** Respells a draft, which some release takes, for another release. */
export function* port(draft: Draft, release: number): Work<Ported> {
  const work = new Port(draft, release);
  const within =
    (stage: number) =>
    (share: number): number =>
      (stage + share) / (STAGES.length + 1);
  for (const [stage, steps] of STAGES.entries()) yield* work.run(steps, within(stage));
  yield* work.verify(within(STAGES.length));
  return {
    text: draft.text,
    edits: work.history.editsTo(draft.text),
    applied: work.applied.sort((a, b) => a.offset - b.offset),
    obstacles: [...work.obstacles.values()].sort((a, b) => a.at.start - b.at.start),
  };
}
