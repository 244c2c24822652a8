import { scalarOf, type Type } from '../model/types';
import type { StructOf } from '../model/result-type';

/** Types that only a target gives a meaning need not have a zero. */
export function hasZero(type: Type, structOf: StructOf): boolean {
  const parts = new Map([[type.key, type]]);
  for (const part of parts.values()) {
    const members = 'element' in part ? [part.element] : structOf(part)?.fields;
    if (!members && !['integer', 'float', 'pointer'].includes(part.kind)) return false;
    for (const member of members ?? []) parts.set(member.key, member);
  }
  return true;
}

/** Zero, spelt as LLVM prints it. */
export function zeroOf(type: Type): string {
  if (type.kind === 'integer') return integerConstant(type, 0n);
  if (type.kind === 'pointer') return 'null';
  return type.text === 'float' || type.text === 'double' ? '0.000000e+00' : 'zeroinitializer';
}

/**
 * An integer, or a vector with it in every lane, in a spelling that every release reads. A scalable vector has such
 * a spelling only for zero, so for any other value it gets the `splat` of LLVM 18.
 */
export function integerConstant(type: Type, value: bigint): string {
  const scalar = scalarOf(type);
  const bits = scalar.kind === 'integer' ? scalar.bits : 64;
  const lane = bits === 1 ? String((value & 1n) === 1n) : String(BigInt.asIntN(bits, value));
  if (type.kind !== 'vector') return lane;
  if (BigInt.asUintN(bits, value) === 0n) return 'zeroinitializer';
  const typed = `${scalar.text} ${lane}`;
  return type.isScalable ? `splat (${typed})` : `<${Array.from({ length: type.length }, () => typed).join(', ')}>`;
}
