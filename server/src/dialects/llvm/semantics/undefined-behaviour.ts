import type { Value } from '../model/code';
import type { Type } from '../model/types';
import { findNamed } from '../model/values';
import type { LlvmFunction } from '../module/module';
import type { Meaning } from './meaning';

/** Something that holds when an instruction runs, as the behaviour is otherwise undefined. */
export type Requirement =
  | { readonly kind: 'wellDefined' | 'true' | 'notZero' | 'accessible'; readonly value: Value }
  /** The most negative value is not divided by -1. */
  | { readonly kind: 'quotientFits'; readonly dividend: Value; readonly divisor: Value }
  | { readonly kind: 'neverRuns' };

/** All of these are certain. A call, and what is unsupported, may require more. */
export function requirementsOf(meaning: Meaning): readonly Requirement[] {
  switch (meaning.kind) {
    case 'arithmetic':
      return ofDivision(meaning);
    case 'load':
    case 'store':
    case 'update': {
      const { address: value, isVolatile } = meaning;
      const isDefined: Requirement = { kind: 'wellDefined', value };
      // A volatile access may go to a device, outside every object.
      return isVolatile ? [isDefined] : [isDefined, { kind: 'accessible', value }];
    }
    case 'branch':
      return [{ kind: 'wellDefined', value: meaning.condition }];
    case 'switch':
      return [{ kind: 'wellDefined', value: meaning.value }];
    case 'intrinsic': {
      const value = meaning.name === 'assume' ? meaning.arguments.at(0)?.value : undefined;
      return value?.type.key === 'i1' ? [{ kind: 'true', value }] : [];
    }
    case 'unreachable':
      return [{ kind: 'neverRuns' }];
    default:
      return [];
  }
}

function ofDivision({ operator, left: dividend, right: divisor }: Meaning<'arithmetic'>): Requirement[] {
  const notZero: Requirement = { kind: 'notZero', value: divisor };
  if (operator === 'udiv' || operator === 'urem') return [notZero];
  return operator === 'sdiv' || operator === 'srem' ? [notZero, { kind: 'quotientFits', dividend, divisor }] : [];
}

/** Whether no object can lie at `null`. In other address spaces, and in kernels and firmware that say so, one can. */
export function isNullInvalid(pointer: Type, { header, scope }: LlvmFunction): boolean {
  if (pointer.kind !== 'pointer' || pointer.addressSpace || !header) return false;
  // A log leaves out the attribute groups.
  if (header.attributes.some(({ name }) => name[0] === '#' && !scope.entity(name))) return false;
  const attributes = scope.expand(header.attributes);
  return !findNamed(attributes, 'null_pointer_is_valid') && !findNamed(attributes, '"null-pointer-is-valid"');
}
