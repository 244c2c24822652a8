/** Chooses the overloaded types of an intrinsic from what its call says so far. */
import { instantiate, type Instance } from '../../intrinsics/declaration';
import type { Signature } from '../../intrinsics/table';
import { isOverloaded, isReferable, mangle, typeOf, unmetExpectation } from '../../intrinsics/type-pattern';
import {
  integerType,
  KEYWORD_TYPES,
  pointerType,
  scalarOf,
  shapedLike,
  vectorType,
  type Type,
} from '../../model/types';
import type { WrittenCall } from '../written-call';

/** What says which overloads are meant. */
export interface Clues extends WrittenCall {
  /** Of the values that the call could take, the likeliest first. */
  readonly typesAtHand: readonly Type[];
  readonly hasTypedPointers: boolean;
}

/** One overloaded type of a signature. */
interface Slot {
  readonly pattern: string;
  /** The type that the call has there, or at a place that must have the same. */
  readonly written: Type | undefined;
  /** Whether a type here agrees with all the call's types that follow from it. */
  agrees(type: Type): boolean;
}

const USUAL_SCALARS = [
  ...[32, 64, 16, 8].map(integerType),
  ...['float', 'double', 'half'].map((name) => KEYWORD_TYPES.get(name)!),
];
/** Offered only once their suffix is begun. */
const RARE_SCALARS = [...[1, 128].map(integerType), ...['bfloat', 'fp128'].map((name) => KEYWORD_TYPES.get(name)!)];
const USUAL_LANES = [4, 2, 8, 16];

/** What a signature leaves unsaid, and an intrinsic's name implies. */
interface Family {
  readonly names: RegExp;
  /** What the lanes of each overloaded type are. */
  readonly lanes?: readonly Type['kind'][];
  /** What the later overloaded types have in common with the first. */
  readonly shares?: 'shape' | 'element' | 'pointee';
  /** Whether the result's lanes are wider than the operand's, or narrower. */
  readonly widens?: boolean;
}

/** The first that matches holds. */
const FAMILIES: readonly Family[] = [
  { names: /^llvm\.(?:vector|vp)\.reduce\.f/, lanes: ['float'] },
  { names: /^llvm\.(?:vector|vp)\.reduce\./, lanes: ['integer'] },
  { names: /^llvm\.vp\.(?:fpto[su]i|l?lrint)$/, lanes: ['integer', 'float'], shares: 'shape' },
  { names: /^llvm\.vp\.[su]itofp$/, lanes: ['float', 'integer'], shares: 'shape' },
  { names: /^llvm\.vp\.fpext$/, lanes: ['float', 'float'], shares: 'shape', widens: true },
  { names: /^llvm\.vp\.fptrunc$/, lanes: ['float', 'float'], shares: 'shape', widens: false },
  { names: /^llvm\.vp\.[sz]ext$/, lanes: ['integer', 'integer'], shares: 'shape', widens: true },
  { names: /^llvm\.vp\.trunc$/, lanes: ['integer', 'integer'], shares: 'shape', widens: false },
  { names: /^llvm\.vp\.inttoptr$/, lanes: ['pointer', 'integer'], shares: 'shape' },
  { names: /^llvm\.vp\.ptrtoint$/, lanes: ['integer', 'pointer'], shares: 'shape' },
  {
    names: /^llvm\.(?:experimental\.constrained\.)?(?:fpto[su]i|[su]itofp|l?l(?:rint|round)|[su]cmp|ldexp|frexp)\b/,
    shares: 'shape',
  },
  { names: /^llvm\.(?:experimental\.)?vector\.(?:extract|insert)$/, shares: 'element' },
  { names: /^llvm\.(?:masked|vp)\.(?:load|store)$/, shares: 'pointee' },
];

/** The call's type for each of a signature's results and parameters, where it is written. */
function writtenTypes({ results, parameters }: Signature, { result, argumentTypes }: Clues): (Type | undefined)[] {
  const fields = results.length > 1 ? (result?.kind === 'struct' ? result.fields : []) : [result];
  return [...results.map((_, at) => fields[at]), ...parameters.map((_, at) => argumentTypes[at])];
}

function slotsOf(signature: Signature, clues: Clues): Slot[] {
  const patterns = [...signature.results, ...signature.parameters];
  const types = writtenTypes(signature, clues);
  return patterns.flatMap((pattern, place): Slot | [] => {
    if (!isOverloaded(pattern)) return [];
    const number = isReferable(pattern) ? patterns.slice(0, place).filter(isReferable).length : undefined;
    const agrees = (type: Type): boolean =>
      types.every((written, at) => {
        if (!written) return true;
        const follows = number !== undefined && patterns[at].split(':')[1] === String(number);
        return !follows || !unmetExpectation(patterns[at], written, Array<Type>(number + 1).fill(type));
      });
    const same = types.find((type, at) => type && patterns[at] === `same:${number}`);
    return { pattern, written: types[place] ?? same, agrees };
  });
}

/** The types that a begun suffix may spell, such as `<8 x i32>` for `v8`. */
function typesStartingLike(suffix: string, scalars: readonly Type[], { hasTypedPointers }: Clues): Type[] {
  const [part] = suffix.split('.');
  const [, scalable, lanes] = /^(nx)?v([1-9]\d{0,4})/.exec(part) ?? [];
  const [, space] = /p(\d{1,7})/.exec(part) ?? [];
  const whole = /^(?:(?:nx)?v[1-9]\d{0,4})?(?:i[1-9]\d{0,3}|b?f\d+|ppcf128)$/.test(part) && typeOf(part, []);
  const pointees = hasTypedPointers ? [integerType(8), ...scalars] : [undefined];
  const elements = [...scalars, ...pointees.map((pointee) => pointerType(Number(space ?? 0), pointee))];
  const vectors = [...(lanes ? [Number(lanes)] : []), ...USUAL_LANES].flatMap((length) =>
    elements.map((element) => vectorType(length, element, Boolean(scalable) || part[0] === 'n')),
  );
  // The `i1` of `v8i1` may be on its way to `i16`, so the usual types come first.
  return [...elements, ...vectors, ...(whole ? [whole] : [])];
}

/** A place among an intrinsic's overloaded types. */
interface Place extends Pick<Family, 'shares' | 'widens'> {
  readonly pattern: string;
  readonly lanes: Type['kind'] | undefined;
  /** The first overloaded type, if this is a later one. */
  readonly first: Type | undefined;
  /** What is typed of the name from here on. */
  readonly suffix: string;
}

function bitsOf(type: Type): number {
  const scalar = scalarOf(type);
  return 'bits' in scalar ? scalar.bits : 0;
}

function isPossible(type: Type, { pattern, lanes, shares, widens, first, suffix }: Place): boolean {
  const scalar = scalarOf(type);
  if (unmetExpectation(pattern, type, []) || (lanes && scalar.kind !== lanes)) return false;
  if (first && shares === 'shape' && shapedLike(first, scalar).key !== type.key) return false;
  if (first && shares === 'element' && scalarOf(first).key !== scalar.key) return false;
  if (first && widens !== undefined && Math.sign(bitsOf(first) - bitsOf(type)) !== (widens ? 1 : -1)) return false;
  return !suffix || mangle(type).startsWith(suffix) || suffix.startsWith(`${mangle(type)}.`);
}

/** Serves one request, in which thousands of intrinsics ask for the same few lists of types. */
export class Overloads {
  private readonly known: Type[];
  private readonly scalars: Type[];
  private readonly candidates = new Map<string, Type[]>();

  constructor(readonly clues: Clues) {
    this.known = [clues.result, ...clues.argumentTypes, ...clues.typesAtHand].filter((type) => !!type);
    // A condition at hand is no reason to offer `i1`.
    this.scalars = [...this.known.map(scalarOf).filter((type) => 'bits' in type && type.bits > 1), ...USUAL_SCALARS];
  }

  /** The instances whose suffixes start with `suffix`, the likeliest first. */
  *instancesOf(name: string, signature: Signature, suffix: string): Iterable<Instance> {
    const slots = signature.overloaded ? slotsOf(signature, this.clues) : [];
    const family = slots.length ? FAMILIES.find(({ names }) => names.test(name)) : undefined;
    for (const types of this.choices(slots, family, [], suffix)) {
      const instance = instantiate(name, signature, types);
      if (instance) yield instance;
    }
  }

  private *choices(slots: Slot[], family: Family | undefined, chosen: Type[], suffix: string): Iterable<Type[]> {
    if (chosen.length === slots.length) return yield* suffix ? [] : [chosen];
    const slot = slots[chosen.length];
    const lanes = family?.lanes?.[chosen.length];
    for (const type of this.typesFor(slot, { ...family, pattern: slot.pattern, lanes, first: chosen[0], suffix }))
      yield* this.choices(slots, family, [...chosen, type], suffix && suffix.slice(mangle(type).length + 1));
  }

  /** Where nothing agrees with the call, its types may be the ones to change. */
  private *typesFor({ written, agrees }: Slot, place: Place): Iterable<Type> {
    if (written && isPossible(written, place)) return yield written;
    const possible = this.candidatesAt(place);
    const first = written ? -1 : possible.findIndex(agrees);
    if (first < 0) return yield* possible;
    for (const type of possible.slice(first)) if (agrees(type)) yield type;
  }

  private candidatesAt(place: Place): Type[] {
    const { pattern, lanes, shares, widens, first, suffix } = place;
    const key = [pattern, lanes, shares, widens, first?.text, suffix].join();
    let types = this.candidates.get(key);
    if (!types) {
      const begun = suffix ? typesStartingLike(suffix, [...this.scalars, ...RARE_SCALARS], this.clues) : [];
      const possible = [...this.usualAt(place), ...begun].filter((type) => isPossible(type, place));
      this.candidates.set(key, (types = [...new Map(possible.map((type) => [mangle(type), type])).values()]));
    }
    return types;
  }

  private usualAt({ pattern, shares, first }: Place): Type[] {
    const { known, scalars, clues } = this;
    const pointerTo = (pointee: Type): Type => pointerType(0, clues.hasTypedPointers ? pointee : undefined);
    if (first && !isReferable(pattern)) {
      const pointer = pointerTo(scalarOf(first));
      return [pattern.startsWith('anypointers') ? shapedLike(first, pointer) : pointer];
    }
    const anyPointer = pointerTo(first && shares === 'pointee' ? first : integerType(8));
    // Most intrinsics take no typed pointer but `i8*`, whatever is at hand.
    if (pattern === 'anyptr') return clues.hasTypedPointers ? [anyPointer] : [...known, anyPointer];
    const elements = [...scalars, anyPointer];
    if (first && shares === 'shape') return elements.map((element) => shapedLike(first, element));
    const vectors = known.filter(({ kind }) => kind === 'vector');
    if (pattern !== 'anyvector') return first ? scalars : [...scalars, ...vectors];
    const shapes = [...vectors, ...USUAL_LANES.map((length) => vectorType(length, scalars[0]))];
    return [...vectors, ...shapes.flatMap((shape) => elements.map((element) => shapedLike(shape, element)))];
  }
}
