import type { RuleFinding } from '../../../rewrite/rewritable';
import type { LlvmChange } from '../edits/change';
import { canBeChanged } from '../edits/constraints';
import type { LlvmUnit } from '../module/module';
import { LookAhead } from '../ranges/look-ahead';
import { FOLDING_RULES } from '.';
import type { Subject } from './rule';

type Fold<Unit> = RuleFinding<LlvmChange> & { readonly unit: Unit };

/**
 * The folds of some functions of one module, each looked for as if those before it had been made. A caller joins the
 * work list when its callee comes to return a constant.
 */
export function followChains<Unit extends LlvmUnit>(
  units: readonly Unit[],
  takes: (found: Fold<Unit>) => boolean,
): Fold<Unit>[] {
  const folds: Fold<Unit>[] = [];
  const lookAhead = new LookAhead();
  const work = new Set(units);
  for (const unit of work) {
    const fn = unit.borrowFunction();
    if (!fn?.isWhole) continue;
    const { length } = folds;
    const returnsConstant = lookAhead.walk(fn, (instruction, ranges) => {
      const subject: Subject = { fn, instructions: [instruction], ranges };
      for (const rule of canBeChanged(instruction, fn) ? FOLDING_RULES : [])
        for (const finding of rule.find(subject, unit.target)) {
          const change = takes({ unit, rule, finding }) ? finding.fix?.change() : undefined;
          if (change?.kind !== 'remove') continue;
          folds.push({ unit, rule, finding });
          return change.replacement;
        }
      return undefined;
    });
    if (folds.length === length) continue;
    unit.keep(fn);
    if (returnsConstant)
      for (const caller of unit.module.symbols.unitsMentioning(fn.header!.name)) work.add(caller as Unit);
  }
  return folds;
}
