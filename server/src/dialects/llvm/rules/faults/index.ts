import { memoised } from '../../../../collections/memoised';
import type { Finding } from '../../../../rewrite/rule';
import type { Instruction } from '../../model/code';
import { hasWholeFlow } from '../../ranges/whole-flow';
import { meaningOf } from '../../semantics/interpret';
import type { Meaning } from '../../semantics/meaning';
import type { Subject } from '../rule';
import type { Fault } from './fault';
import { mayBeLeftover } from './leftovers';
import { liveCodeOf } from './live-code';
import { strayAccess, strayAddress } from './objects';
import { brokenPromise } from './promises';
import { unmetRequirement } from './requirements';
import { brokenResult, failedOperation, missingLane } from './results';
import { suspectsIn } from './suspects';

type Search = (instruction: Instruction, meaning: Meaning, subject: Subject) => Fault | undefined;

/** An instruction gets one finding, so undefined behaviour is looked for before poison. */
const SEARCHES: readonly Search[] = [
  ...[unmetRequirement, strayAccess, brokenPromise, brokenResult],
  ...[failedOperation, missingLane, strayAddress],
];

const faultsIn = memoised((subject: Subject): readonly (readonly [Instruction, Meaning, Fault])[] => {
  if (!hasWholeFlow(subject.fn)) return [];
  return suspectsIn(subject).flatMap((instruction) => {
    const meaning = meaningOf(instruction);
    for (const search of SEARCHES) {
      const fault = search(instruction, meaning, subject);
      if (!fault) continue;
      const mayRun = liveCodeOf(subject).has(instruction) && !mayBeLeftover(instruction, meaning, fault, subject.fn);
      return mayRun ? [[instruction, meaning, fault] as const] : [];
    }
    return [];
  });
});

export function* findFaults(outcome: Fault['outcome'], subject: Subject): Iterable<Finding<never>> {
  for (const [instruction, meaning, fault] of faultsIn(subject)) {
    if (fault.outcome !== outcome) continue;
    const { at = 'callee' in meaning ? meaning.callee : instruction.opcodeAt, message, related } = fault;
    yield { at, within: instruction, message, related };
  }
}
