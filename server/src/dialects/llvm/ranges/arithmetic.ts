import type { Operation as Transfer } from '../../../analysis/operation';
import * as operations from '../../../analysis/operations';
import { PREDICATES } from '../../../range/comparison';
import type { Range } from '../../../range/range';
import type { Instruction } from '../model/function';

interface Flags {
  readonly nuw?: boolean;
  readonly nsw?: boolean;
  readonly exact?: boolean;
  readonly disjoint?: boolean;
  readonly nneg?: boolean;
  readonly samesign?: boolean;
}
const KNOWN_FLAGS = new Set(['nuw', 'nsw', 'exact', 'disjoint', 'nneg', 'samesign']);

const TRANSFERS: Readonly<Record<string, (flags: Flags, predicate?: string) => Transfer | undefined>> = {
  add: operations.add,
  sub: operations.subtract,
  mul: operations.multiply,
  udiv: (flags) => operations.divide('unsigned', flags),
  sdiv: (flags) => operations.divide('signed', flags),
  urem: () => operations.remainder('unsigned'),
  srem: () => operations.remainder('signed'),
  shl: operations.shiftLeft,
  lshr: (flags) => operations.shiftRight('unsigned', flags),
  ashr: (flags) => operations.shiftRight('signed', flags),
  and: () => operations.and,
  or: ({ disjoint }) => (disjoint ? operations.disjointOr : operations.or),
  xor: () => operations.xor,
  zext: ({ nneg }) => (nneg ? operations.zeroExtendNonNegative : operations.zeroExtend),
  sext: () => operations.signExtend,
  trunc: (flags) => (flags.nuw || flags.nsw ? operations.truncateWithout(flags) : operations.truncate),
  icmp({ samesign }, written) {
    const predicate = PREDICATES.find((known) => known === written);
    if (!predicate) return undefined;
    return samesign
      ? { ...operations.compare(predicate), mayCreatePoison: signsMayDiffer }
      : operations.compare(predicate);
  },
};

const signsMayDiffer = ([a, b]: readonly Range[]): boolean =>
  !(a.smin >= 0n && b.smin >= 0n) && !(a.smax < 0n && b.smax < 0n);

export const isArithmetic = (opcode: string): boolean => Object.hasOwn(TRANSFERS, opcode);

const made = new Map<string, Transfer | undefined>();

/** What an integer instruction computes. Nothing if it has a flag whose meaning is not known here. */
export function transferOf({ opcode, flags, predicate }: Instruction): Transfer | undefined {
  const words = flags.map(({ text }) => text);
  if (!isArithmetic(opcode) || !words.every((word) => KNOWN_FLAGS.has(word))) return undefined;
  const key = words.length || predicate ? `${opcode} ${predicate} ${words}` : opcode;
  if (!made.has(key))
    made.set(key, TRANSFERS[opcode](Object.fromEntries(words.map((word) => [word, true])), predicate));
  return made.get(key);
}
