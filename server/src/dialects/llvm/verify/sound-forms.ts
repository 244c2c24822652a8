import type { Instruction } from '../model/code';
import type { FunctionHeader } from '../model/entities';
import type { Dependencies } from '../module/dependencies';
import type { LlvmUnit } from '../module/module';
import { POINTER_STYLES } from './pointer-style';
import type { Report } from './report';

/** The parts of a function that their forms do not vouch for. */
export interface Unusual {
  readonly header?: FunctionHeader;
  readonly instructions: readonly Instruction[];
}

/** For each way of judging, the forms that have been tried, and what a sound one's verdict rests on. */
const verdictsUnder = new Map<number, WeakMap<object, Dependencies<LlvmUnit> | false>>();

/**
 * Checks one statement of each form, and spares the others the checks that it passed. A form with anything to report
 * is never spared, so every problem comes from the full checks, on its own statement.
 */
export class SoundForms {
  private readonly verdicts: WeakMap<object, Dependencies<LlvmUnit> | false>;

  constructor(private readonly report: Report) {
    const style = report.startsTyped ? 0 : POINTER_STYLES.indexOf(report.pointerStyle) + 1;
    const key = (report.release ?? 0) * (POINTER_STYLES.length + 1) + style;
    if (!verdictsUnder.has(key)) verdictsUnder.set(key, new WeakMap());
    this.verdicts = verdictsUnder.get(key)!;
  }

  /** `check` may look only at what the statements of a form share, and gives false where that is not enough. */
  has<T extends { readonly form: object }>(statement: T, check: (statement: T, report: Report) => boolean): boolean {
    const { unit, dependencies } = this.report.scope;
    let verdict = this.verdicts.get(statement.form);
    if (verdict === undefined || (verdict && !verdict.holdFor(unit)))
      this.verdicts.set(statement.form, (verdict = this.judge(statement, check)));
    if (verdict) dependencies.addAll(verdict);
    return !!verdict;
  }

  private judge<T>(statement: T, check: (statement: T, report: Report) => boolean): Dependencies<LlvmUnit> | false {
    const trial = this.report.blank();
    const { dependencies } = trial.scope;
    return (
      check(statement, trial) && !trial.problems.length && !trial.isSettled && !dependencies.isAboutUnit && dependencies
    );
  }
}
