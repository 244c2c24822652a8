import { outdatedCallsIn, replacementOf } from '../../edits/upgrades';
import { upgradesNamed } from '../../intrinsics/upgrades';
import { bareName } from '../../syntax/names';
import { callsOf } from '../search';
import type { Step } from '../step';

/** The fixes of `deprecated-intrinsic`. A call that has none stays, as the release's reader upgrades it. */
export const deprecatedIntrinsics: Step = {
  id: 'deprecated-intrinsics',
  *find(unit, release) {
    if (!callsOf(unit, (name) => upgradesNamed(bareName(name)).length).length) return;
    const fn = unit.borrowFunction()!;
    for (const outdated of outdatedCallsIn(fn, release)) {
      const change = replacementOf(outdated, fn, release)?.change;
      if (!change) continue;
      unit.keep(fn);
      const title = `Replace with ${outdated.upgrade.use}`;
      yield { at: outdated.call.callee, title, group: outdated.name, isOptional: true, change };
    }
  },
};
