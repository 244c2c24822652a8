// Divisions, jumps and accesses whose operands never are what they must be.
import { possibleRangeOf } from '../../../../analysis/function-ranges';
import { signedMin } from '../../../../range/bits';
import { describeSigned } from '../../../../range/describe';
import type { Range } from '../../../../range/range';
import type { Instruction, Value } from '../../model/code';
import type { Meaning } from '../../semantics/meaning';
import { requirementsOf, type Requirement } from '../../semantics/undefined-behaviour';
import type { Subject } from '../rule';
import { evidenceOf, nameOf, undefinedBehaviour, type Fault } from './fault';
import { poisonIn } from './poisoned';

export function unmetRequirement(instruction: Instruction, meaning: Meaning, subject: Subject): Fault | undefined {
  const lanesOf = (value: Value): (Range | undefined)[] =>
    subject.ranges.lanesAt(value, instruction)?.map(possibleRangeOf) ?? [];
  const poisoned = (role: string, value: Value): Fault | undefined => {
    const evidence = poisonIn(value, instruction, subject);
    const name = value.kind === 'local' ? ` ${nameOf(value, subject)}` : '';
    return evidence && undefinedBehaviour(`the ${role}${name} is always poison`, evidence);
  };
  const faultOf = (requirement: Requirement): Fault | undefined => {
    switch (requirement.kind) {
      case 'wellDefined':
        return poisoned('address' in meaning ? 'address' : 'condition', requirement.value);
      case 'notZero': {
        const { value } = requirement;
        if (!lanesOf(value).some((lane) => lane?.umax === 0n)) return poisoned('divisor', value);
        const lane = value.type.kind === 'vector' ? 'a lane of ' : '';
        const name = value.kind === 'local' ? ` ${nameOf(value, subject)}` : '';
        const evidence = evidenceOf([value], instruction, subject);
        return undefinedBehaviour(`${lane}the divisor${name} is always 0`, { ...evidence, clause: '' });
      }
      case 'quotientFits': {
        const operands = [requirement.dividend, requirement.divisor];
        const [dividends, divisors] = operands.map(lanesOf);
        const overflows = (_: unknown, lane: number): boolean => {
          const [a, b] = [dividends, divisors].map((lanes) => lanes[lanes.length > 1 ? lane : 0]);
          return !!a && !!b && a.smax === signedMin(a.bits) && b.smin === -1n && b.smax === -1n;
        };
        if (!dividends.some(overflows) && !divisors.some(overflows)) return undefined;
        const evidence = evidenceOf(operands, instruction, subject, describeSigned);
        return undefinedBehaviour('the most negative value is divided by -1', evidence);
      }
      default:
        return undefined;
    }
  };
  return requirementsOf(meaning).map(faultOf).find(Boolean);
}
