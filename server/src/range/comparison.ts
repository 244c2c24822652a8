import { type Range, full, intersect, isConstant, restrict, union } from './range';

export const PREDICATES = ['eq', 'ne', 'ult', 'ule', 'ugt', 'uge', 'slt', 'sle', 'sgt', 'sge'] as const;
export type Predicate = (typeof PREDICATES)[number];

/** What holds when the predicate does not. */
export const NEGATED: Readonly<Record<Predicate, Predicate>> = {
  ...{ eq: 'ne', ult: 'uge', ule: 'ugt', slt: 'sge', sle: 'sgt' },
  ...{ ne: 'eq', uge: 'ult', ugt: 'ule', sge: 'slt', sgt: 'sle' },
};

/** The same test with its operands exchanged. */
export const SWAPPED: Readonly<Record<Predicate, Predicate>> = {
  ...{ eq: 'eq', ult: 'ugt', ule: 'uge', slt: 'sgt', sle: 'sge' },
  ...{ ne: 'ne', ugt: 'ult', uge: 'ule', sgt: 'slt', sge: 'sle' },
};

/** The members of `a` for which the predicate holds with some member of `b`. */
export function satisfying(predicate: Predicate, a: Range, b: Range): Range | undefined {
  switch (predicate) {
    case 'eq':
      return intersect(a, b);
    case 'ne':
      return isConstant(b) ? without(a, (value) => value === b.umin) : a;
    case 'ult':
      return restrict(a, { umax: b.umax - 1n });
    case 'ule':
      return restrict(a, { umax: b.umax });
    case 'ugt':
      return restrict(a, { umin: b.umin + 1n });
    case 'uge':
      return restrict(a, { umin: b.umin });
    case 'slt':
      return restrict(a, { smax: b.smax - 1n });
    case 'sle':
      return restrict(a, { smax: b.smax });
    case 'sgt':
      return restrict(a, { smin: b.smin + 1n });
    case 'sge':
      return restrict(a, { smin: b.smin });
  }
}

/** Whether the predicate holds for every pair, for none, or (`undefined`) perhaps only for some. */
export function decide(predicate: Predicate, a: Range, b: Range): boolean | undefined {
  switch (predicate) {
    case 'eq':
      if (!intersect(a, b)) return false;
      return isConstant(a) && isConstant(b) ? true : undefined;
    case 'ult':
      return a.umax < b.umin || (a.umin >= b.umax ? false : undefined);
    case 'slt':
      return a.smax < b.smin || (a.smin >= b.smax ? false : undefined);
    case 'ugt':
    case 'sgt':
      return decide(SWAPPED[predicate], b, a);
    default: {
      const opposite = decide(NEGATED[predicate], a, b);
      return opposite === undefined ? undefined : !opposite;
    }
  }
}

/** Takes excluded values off the ends of both intervals; a range cannot have holes elsewhere. */
export function without(range: Range, isExcluded: (unsignedValue: bigint) => boolean): Range | undefined {
  for (let rest: Range | undefined = range; rest;) {
    if (isExcluded(rest.umin)) rest = restrict(rest, { umin: rest.umin + 1n });
    else if (isExcluded(rest.umax)) rest = restrict(rest, { umax: rest.umax - 1n });
    else if (isExcluded(BigInt.asUintN(rest.bits, rest.smin))) rest = restrict(rest, { smin: rest.smin + 1n });
    else if (isExcluded(BigInt.asUintN(rest.bits, rest.smax))) rest = restrict(rest, { smax: rest.smax - 1n });
    else return rest;
  }
  return undefined;
}

export const EXTREMA = ['umin', 'umax', 'smin', 'smax'] as const;
export type Extremum = (typeof EXTREMA)[number];

/** For each of them, the test under which it gives its first operand. */
export const PICKS_FIRST: Readonly<Record<Extremum, Predicate>> = {
  umin: 'ule',
  umax: 'uge',
  smin: 'sle',
  smax: 'sge',
};

export function extremum(kind: Extremum, a: Range, b: Range): Range {
  const wins = PICKS_FIRST[kind];
  return union(satisfying(wins, a, b), satisfying(wins, b, a)) ?? full(a.bits);
}
