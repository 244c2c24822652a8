// Arguments and returned values that never are what their attributes promise.
import { possibleRangeOf } from '../../../../analysis/function-ranges';
import { describe } from '../../../../range/describe';
import { intersect } from '../../../../range/range';
import type { Argument, Instruction } from '../../model/code';
import { findNamed } from '../../model/values';
import { declarationOfCallee, guaranteeOfArgument } from '../../ranges/annotations';
import type { Meaning } from '../../semantics/meaning';
import { isNullInvalid } from '../../semantics/undefined-behaviour';
import type { Subject } from '../rule';
import { evidenceOf, nameOf, NO_EVIDENCE, undefinedBehaviour, type Evidence, type Fault } from './fault';
import { holdsLiteral, poisonIn } from './poisoned';

const MEAN_DEFINED = ['noundef', 'dereferenceable', 'dereferenceable_or_null'];

export function brokenPromise(instruction: Instruction, meaning: Meaning, subject: Subject): Fault | undefined {
  const { header, scope } = subject.fn;
  if (meaning.kind === 'return' && meaning.value && header)
    return faultOf({ value: meaning.value, attributes: header.returnAttributes }, 'result', instruction, subject);
  if (!('arguments' in meaning)) return undefined;
  // LLVM takes an intrinsic's attributes from its own tables, whatever the file declares.
  const parameters = meaning.kind === 'call' ? declarationOfCallee(instruction, scope)?.parameters : undefined;
  const faults = meaning.arguments.flatMap(({ value, attributes }, index) => {
    const argument = { value, attributes: [...attributes, ...(parameters?.at(index)?.attributes ?? [])] };
    return faultOf(argument, 'argument', instruction, subject) ?? [];
  });
  return faults.find(({ outcome }) => outcome === 'undefined') ?? faults.at(0);
}

function faultOf(passed: Argument, role: string, user: Instruction, subject: Subject): Fault | undefined {
  const { value, attributes } = passed;
  if (!attributes.length) return undefined;
  const defined = MEAN_DEFINED.find((name) => findNamed(attributes, name));
  const name = value.kind === 'local' ? `${role} ${nameOf(value, subject)}` : role;
  const fault = (what: string, { clause, ...grounds }: Evidence, attribute = defined): Fault =>
    attribute
      ? undefinedBehaviour(`the ${attribute} ${name} is ${what}`, { clause, ...grounds }, value)
      : {
          outcome: 'poison',
          at: value,
          message: `The ${name} always becomes poison: it is ${what}${clause}`,
          ...grounds,
        };

  const poison = defined && poisonIn(value, user, subject);
  if (poison) return fault('always poison', poison);
  if (defined && holdsLiteral(value, 'undef')) return fault('undef', NO_EVIDENCE);
  if (value.kind === 'null' && findNamed(attributes, 'nonnull')) return fault('null despite nonnull', NO_EVIDENCE);
  if (value.kind === 'null' && findNamed(attributes, 'dereferenceable') && isNullInvalid(value.type, subject.fn))
    return fault('null', NO_EVIDENCE, 'dereferenceable');

  const allowed = findNamed(attributes, 'range') && guaranteeOfArgument(passed)?.range;
  const lanes = (allowed && subject.ranges.lanesAt(value, user)?.map(possibleRangeOf)) ?? [];
  const outside = lanes.filter((lane) => lane && !intersect(lane, allowed)).length;
  if (!outside || (!defined && outside < lanes.length)) return undefined;
  return fault(`not ${describe(allowed!)} despite range`, evidenceOf([value], user, subject));
}
