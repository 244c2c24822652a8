import { and, eq, FALSE, not, or } from '../../../smt/build';
import type { Term } from '../../../smt/term';
import { overlap } from './accesses';
import { wording, type MemoryUse } from './record';
import type { Run } from './run';

/** Holds each pair of accesses to `noalias` and to alias metadata, once all are known. */
export function weighAliasing(run: Run): void {
  const { contract, uses, side } = run;
  const isMarked = (use: MemoryUse, name: string): Term => contract.marks(use, (each) => each.name === name);
  const note = (kind: 'doubt' | 'unproved', when: Term, what: string, { step }: MemoryUse): void =>
    void (when !== FALSE && run.gaps.push({ kind, when, what, at: step.at }));
  const marks = uses.map((use) => isMarked(use, 'noalias'));
  uses.forEach((use, at) => {
    const { when, block, offset, length, access, step } = use;
    const claimIf = (what: string, condition: Term): void =>
      void (
        condition !== FALSE &&
        run.claims.push({ what, key: what, operands: [block, offset, length], when: and(when, condition), at: step.at })
      );
    const isEarly = access === 'read' ? isMarked(use, 'initializes') : FALSE;
    claimIf('a new read of what `initializes` may cover', isEarly);
    if (side === 'source') note('doubt', and(when, isEarly), '`initializes`', use);
    if (run.calls.length) {
      claimIf(`a new ${access} through a \`noalias\` pointer, beside a call`, marks[at]);
      if (side === 'source') note('doubt', and(when, marks[at]), '`noalias` beside a call', use);
    }
    uses.slice(0, at).forEach((earlier, before) => {
      const isRuledOut = and(or(marks[at], marks[before]), not(eq(use.tag, earlier.tag)));
      const mayBeRuledOut =
        side === 'source' && !!use.aliasClass && !!earlier.aliasClass && use.aliasClass !== earlier.aliasClass;
      if ((access === 'read' && earlier.access === 'read') || (isRuledOut === FALSE && !mayBeRuledOut)) return;
      const clashes = and(when, earlier.when, overlap(use, earlier));
      if (mayBeRuledOut) note('doubt', clashes, 'alias metadata', use);
      if (side === 'target') note('unproved', and(clashes, isRuledOut), 'two accesses that `noalias` keeps apart', use);
      else
        step.faults.push({
          when: and(clashes, isRuledOut),
          because: wording`it overlaps an access that \`noalias\` keeps apart from it`,
        });
    });
  });
}
