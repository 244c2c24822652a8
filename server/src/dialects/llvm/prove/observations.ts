/** Compares what the two runs let others see: their calls, their results and their memory. */
import {
  all,
  and,
  any,
  constant,
  eq,
  FALSE,
  firstOf,
  is,
  ite,
  ne,
  not,
  or,
  plus,
  add,
  TRUE,
  ult,
  variable,
} from '../../../smt/build';
import { variablesOf, type Term } from '../../../smt/term';
import type { Type } from '../model/types';
import { isSamePlace } from './addresses';
import { blockOfOrigin } from './bytes';
import { firstValueOf, mayVary, termsOf, type Lanes } from './lanes';
import { firstMemoryOf, PLAIN, type Byte, type Location, type Memory, type Stretch } from './memory';
import { BLOCK_BITS, isOnStack, isWild, NULL_BLOCK, unpacked } from './pointers';
import type { CallEvent, Exit, Gap, Step } from './record';
import type { Run } from './run';
import { onBothSides, type BothSides } from './world';

interface Seen {
  /** Absent at the end of the function. */
  readonly calls?: BothSides<CallEvent>;
}

export type Difference = Seen & { readonly when: Term } & (
    | { readonly kind: 'course' | 'callee' }
    | { readonly kind: 'value'; readonly type: Type; readonly values: BothSides<Lanes>; readonly argument?: number }
    | { readonly kind: 'memory'; readonly location: Location; readonly values: BothSides<Lanes> }
  );

/** The bytes of a longer write are not listed: the solver picks one. */
const MOST_LISTED_BYTES = 64;

export class Observations {
  readonly differences: Difference[] = [];
  /** Where the sides differ in the model, and perhaps not in fact. Each rules out both verdicts. */
  readonly uncertain: Omit<Gap, 'kind'>[] = [];
  /** What the target shows, which the source's choices may have to match. */
  readonly shown: Term[] = [];
  /**
   * Choices of the source that must be made before something that the formula gives first: the target's readings of an
   * undef, or the byte that the solver picks. A proof must not let them depend on it.
   */
  readonly earlyChoices = new Set<Term>();
  private readonly isReorderable: Term;

  constructor(private readonly runs: BothSides<Run>) {
    const { source, target } = runs;
    this.isReorderable = any([...source.calls, ...target.calls].map(({ when, isOpaque }) => (isOpaque ? FALSE : when)));
  }

  /** Pauses after each byte of memory. */
  *compare(): Generator<void> {
    const { source, target } = this.runs;
    for (const ours of source.calls) {
      const twin = target.calls.find(({ when, state }) => when === ours.when && state.calls === ours.state.calls);
      for (const theirs of twin ? [twin] : target.calls) yield* this.compareCalls({ source: ours, target: theirs });
    }
    if (source.exits.length && target.exits.length) yield* this.compareEnds();
  }

  private addUncertain(when: Term, what: string, { at }: Step): void {
    if (when !== FALSE) this.uncertain.push({ when, what, at });
  }

  /** Calls that keep no state of their own may have been moved or merged, which is not followed. */
  private addToCalls(difference: Difference, step: Step): void {
    this.addUncertain(and(difference.when, this.isReorderable), 'the order of calls with limited effects', step);
    this.add({ ...difference, when: and(difference.when, not(this.isReorderable)) });
  }

  private add(difference: Difference): void {
    if (difference.when !== FALSE) this.differences.push(difference);
  }

  private *compareCalls(calls: BothSides<CallEvent>): Generator<void> {
    const { source, target } = calls;
    const together = and(eq(source.state.calls, target.state.calls), source.when, target.when);
    if (together === FALSE) return;
    const areIntrinsics = [source, target].some(({ name }) => name.startsWith('@llvm.'));
    const isSame = areIntrinsics
      ? source.name === target.name
        ? TRUE
        : FALSE
      : isSamePlace(source.callee, target.callee);
    this.addToCalls({ kind: 'callee', when: and(together, not(isSame)), calls }, target.step);
    const when = and(together, isSame);
    if (source.signature !== target.signature)
      return this.addUncertain(when, "a change to a call's type or attributes", target.step);
    if (when === FALSE) return;
    source.arguments.forEach(({ type, lanes }, argument) => {
      const values = { source: lanes, target: target.arguments[argument].lanes };
      for (const found of this.compareValues(when, type, values, target.step))
        this.addToCalls({ ...found, argument, calls }, target.step);
    });
    const sees = (block: Term): Term => and(source.touches(block, 'read'), target.touches(block, 'read'));
    const maySee = (block: Term): Term =>
      any([source, target].flatMap((call) => [call.touches(block, 'read'), call.touches(block, 'write')]));
    const written = [
      ...this.runs.source.writes.slice(0, source.writes),
      ...this.runs.target.writes.slice(0, target.writes),
    ];
    yield* this.compareMemory(
      when,
      onBothSides((side) => calls[side].state.memory),
      written,
      { sees, maySee },
      target.step,
      calls,
    );
    for (const { number } of this.runs.target.blocks.sharedSlots) {
      const [isGiven, lives] = [maySee(constant(BLOCK_BITS, number)), target.state.lives.get(number) ?? TRUE];
      this.addUncertain(
        and(when, isGiven, not(lives), source.state.lives.get(number) ?? TRUE),
        'the lifetime of a stack slot',
        target.step,
      );
    }
  }

  private *compareEnds(): Generator<void> {
    const { runs } = this;
    const { step } = runs.target.exits.at(-1)!;
    const holdsAt = (isWanted: (exit: Exit) => Term): BothSides<Term> =>
      onBothSides((side) => any(runs[side].exits.map((exit) => and(exit.when, isWanted(exit)))));
    const both = ({ source, target }: BothSides<Term>): Term => and(source, target);
    const [end, returns] = [both(holdsAt(() => TRUE)), holdsAt(({ result }) => (result ? TRUE : FALSE))];
    const counts = onBothSides((side) => firstOf(runs[side].exits.map(({ when, state }) => [when, state.calls])));
    this.addToCalls({ kind: 'callee', when: and(end, ne(counts.source, counts.target)) }, step);
    this.add({ kind: 'course', when: and(end, ne(returns.source, returns.target)) });

    const endings = (isWanted: (exit: Exit) => boolean): BothSides<Exit[]> | undefined => {
      const exits = onBothSides((side) => runs[side].exits.filter(isWanted));
      return exits.source.length && exits.target.length ? exits : undefined;
    };
    const memoryAt = (exits: BothSides<Exit[]>): BothSides<Memory> =>
      onBothSides((side) => firstMemoryOf(exits[side].map(({ when, state }) => [when, state.memory])));
    const written = [...runs.source.writes, ...runs.target.writes];
    const outlives = (block: Term): Term => not(isOnStack(block));
    const [returned, unwound] = [endings(({ result }) => !!result), endings(({ unwinds }) => unwinds !== FALSE)];
    if (unwound)
      yield* this.compareMemory(
        both(holdsAt(({ unwinds }) => unwinds)),
        memoryAt(unwound),
        written,
        { sees: () => FALSE, maySee: outlives },
        step,
      );
    if (!returned) return;
    const values = onBothSides((side) => firstValueOf(returned[side].map(({ when, result }) => [when, result!])));
    for (const found of this.compareValues(both(returns), runs.source.fn.header!.valueType.returns, values, step))
      this.add(found);
    yield* this.compareMemory(both(returns), memoryAt(returned), written, { sees: outlives, maySee: outlives }, step);
  }

  /** A value that the source freezes must not vary in the target, so that is then read twice. */
  private readings(values: BothSides<Lanes>): BothSides<Lanes>[] {
    const { source, target } = this.runs;
    this.shown.push(...values.target.map(({ bits }) => bits));
    if (!source.choices.frozenOnes.size || !values.target.some(mayVary)) return [values];
    const frozen = variablesOf(termsOf(values.source)).filter((each) => source.choices.frozenOnes.has(each));
    if (!frozen.length) return [values];
    if (values.source.some(mayVary)) for (const each of frozen) this.earlyChoices.add(each);
    const again = { source: source.choices.reread(values.source), target: target.choices.reread(values.target) };
    this.shown.push(...again.target.map(({ bits }) => bits));
    return [values, again];
  }

  private compareValues(
    when: Term,
    type: Type,
    given: BothSides<Lanes>,
    step: Step,
  ): (Difference & { kind: 'value' })[] {
    const { runs } = this;
    const types = runs.source.shapes.lanesOf(type);
    // Each lane can be looked at by itself, so an undef may differ from one to the next.
    const apart = onBothSides((side) =>
      types.length > 1 ? given[side].flatMap((lane) => runs[side].choices.reread([lane])) : given[side],
    );
    return this.readings(apart).map((values) => {
      const differs = values.source.map((ours, at) => {
        const theirs = values.target[at];
        const matters = and(when, not(ours.poison));
        if (types[at].kind !== 'pointer') return and(matters, or(theirs.poison, ne(ours.bits, theirs.bits)));
        const [isOther, mayBeOther] = this.comparePointers(ours.bits, theirs.bits, types[at].addressSpace);
        this.addUncertain(
          and(matters, not(theirs.poison), mayBeOther, not(isOther)),
          'which object a pointer belongs to',
          step,
        );
        return and(matters, or(theirs.poison, isOther));
      });
      return { kind: 'value', when: any(differs), type, values };
    });
  }

  /** Pointers differ for certain if their addresses do, or if they are into two objects that cannot be one. */
  private comparePointers(ours: Term, theirs: Term, addressSpace: number): [isOther: Term, mayBeOther: Term] {
    if (ours === theirs) return [FALSE, FALSE];
    const { source, target } = this.runs;
    const [a, b] = [unpacked(ours), unpacked(theirs)];
    const isSameBlock = eq(a.block, b.block);
    if (isSameBlock === TRUE) return [ne(a.offset, b.offset), ne(a.tag, b.tag)];
    const [here, there] = [source.blocks.addressOf(a, addressSpace), target.blocks.addressOf(b, addressSpace)];
    const areMergeable = and(source.blocks.isReadOnly(a.block), target.blocks.isReadOnly(b.block));
    const isSettled = not(or(isOnStack(a.block), isOnStack(b.block), areMergeable));
    const hasOwnObject = and(
      not(is(a.block, NULL_BLOCK)),
      not(isWild(a.block)),
      not(isWild(b.block)),
      not(is(here, 0)),
    );
    const isOther = ite(isSameBlock, ne(a.offset, b.offset), and(isSettled, or(ne(here, there), hasOwnObject)));
    // One that is good for no access is refined by any with its address.
    return [isOther, and(ne(ours, theirs), not(and(is(a.block, NULL_BLOCK), eq(here, there))))];
  }

  private locationsIn(written: readonly Stretch[]): [location: Location, isWritten: Term, isPicked: boolean][] {
    const found = new Map<string, [Location, Term, boolean]>();
    for (const { block, offset, length } of written) {
      const isShort = length.operator === 'constant' && length.value! <= MOST_LISTED_BYTES;
      const picked = variable(`byte among ${length.id}`, length.bits);
      const offsets = isShort
        ? Array.from({ length: Number(length.value) }, (_, at) => plus(offset, at))
        : [add(offset, picked)];
      for (const each of offsets)
        found.set(`${block.id} ${each.id}`, [{ block, offset: each }, isShort ? TRUE : ult(picked, length), !isShort]);
    }
    return [...found.values()];
  }

  private *compareMemory(
    when: Term,
    memories: BothSides<Memory>,
    written: readonly Stretch[],
    { sees, maySee }: Record<'sees' | 'maySee', (block: Term) => Term>,
    step: Step,
    calls?: BothSides<CallEvent>,
  ): Generator<void> {
    const { source, target } = this.runs;
    for (const [location, isWritten, isPicked] of this.locationsIn(written)) {
      const matters = and(when, isWritten, maySee(location.block));
      if (matters === FALSE) continue;
      yield;
      const [ours, theirs] = [memories.source.byteAt(location), memories.target.byteAt(location)];
      if (isSameByte(ours, theirs)) continue;
      const shown = {
        bits:
          theirs.isBlank === FALSE ? theirs.data : ite(theirs.isBlank, target.choices.undef('blank', 8), theirs.data),
        poison: theirs.poison,
      };
      if (isPicked)
        for (const each of variablesOf([ours.data, ours.poison]))
          if (source.choices.kinOf.has(each)) this.earlyChoices.add(each);
      const holdsSlot = or(isOnStack(blockOfOrigin(ours.origin)), isOnStack(blockOfOrigin(theirs.origin)));
      const isCertain = and(sees(location.block), not(holdsSlot), not(ours.isBlank), not(this.isReorderable));
      for (const values of this.readings({ source: [{ bits: ours.data, poison: ours.poison }], target: [shown] })) {
        const [[a], [b]] = [values.source, values.target];
        const differs = or(b.poison, and(not(ours.isBlank), ne(a.bits, b.bits)));
        const losesOrigin = not(
          or(eq(ours.origin, theirs.origin), eq(ours.origin, PLAIN), is(ours.origin, NULL_BLOCK)),
        );
        this.add({ kind: 'memory', when: all([matters, not(a.poison), differs, isCertain]), location, values, calls });
        this.addUncertain(
          all([matters, not(a.poison), ite(differs, not(isCertain), losesOrigin)]),
          'a difference in memory that may go unseen',
          step,
        );
      }
    }
  }
}

const isSameByte = (a: Byte, b: Byte): boolean =>
  a.data === b.data && a.origin === b.origin && a.poison === b.poison && a.isBlank === b.isBlank;
