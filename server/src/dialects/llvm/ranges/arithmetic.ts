import type { Transfer } from '../../../analysis/transfer';
import * as transfers from '../../../analysis/transfers';
import { memoised } from '../../../collections/memoised';
import type { Range } from '../../../range/range';
import type { Meaning, Promises } from '../semantics/meaning';

export type IntegerMeaning = Meaning<'arithmetic' | 'resize' | 'compare'>;

const TRANSFERS: Readonly<Record<Meaning<'arithmetic' | 'resize'>['operator'], (promises: Promises) => Transfer>> = {
  add: transfers.add,
  sub: transfers.subtract,
  mul: transfers.multiply,
  udiv: (promises) => transfers.divide('unsigned', promises),
  sdiv: (promises) => transfers.divide('signed', promises),
  urem: () => transfers.remainder('unsigned'),
  srem: () => transfers.remainder('signed'),
  shl: transfers.shiftLeft,
  lshr: (promises) => transfers.shiftRight('unsigned', promises),
  ashr: (promises) => transfers.shiftRight('signed', promises),
  and: () => transfers.and,
  or: ({ disjoint }) => (disjoint ? transfers.disjointOr : transfers.or),
  xor: () => transfers.xor,
  zext: ({ nneg }) => (nneg ? transfers.zeroExtendNonNegative : transfers.zeroExtend),
  sext: () => transfers.signExtend,
  trunc: (promises) => (promises.nuw || promises.nsw ? transfers.truncateWithout(promises) : transfers.truncate),
};

const signsMayDiffer = ([a, b]: readonly Range[]): boolean =>
  !(a.smin >= 0n && b.smin >= 0n) && !(a.smax < 0n && b.smax < 0n);

const signsDiffer = ([a, b]: readonly Range[]): boolean =>
  (a.smin >= 0n && b.smax < 0n) || (a.smax < 0n && b.smin >= 0n);

function makeTransfer(meaning: IntegerMeaning): Transfer {
  if (meaning.kind !== 'compare') return TRANSFERS[meaning.operator](meaning.promises);
  const transfer = transfers.compare(meaning.predicate);
  if (!meaning.promises.samesign) return transfer;
  const apply: Transfer['apply'] = (operands, bits) =>
    signsDiffer(operands) ? undefined : transfer.apply(operands, bits);
  return { ...transfer, apply, mayCreatePoison: signsMayDiffer };
}

const madeFor = memoised<Promises, Map<string, Transfer>>(() => new Map());

/** How the range of an integer instruction follows from those of its operands. */
export function transferOf(meaning: IntegerMeaning): Transfer {
  const made = madeFor(meaning.promises);
  const key = meaning.kind === 'compare' ? meaning.predicate : meaning.operator;
  if (!made.has(key)) made.set(key, makeTransfer(meaning));
  return made.get(key)!;
}
