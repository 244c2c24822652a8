/** What is noted while a function runs on unknown inputs. Every condition includes that its place is reached. */
import type { Term } from '../../../smt/term';
import type { Span } from '../../../text/span';
import type { Instruction, Parameter } from '../model/code';
import type { Type } from '../model/types';
import type { Access } from './attributes';
import type { Lanes } from './lanes';
import type { Memory, Stretch } from './memory';
import type { Pointer } from './pointers';

export type ValueOf = (term: Term) => bigint;
/** A phrase with the values of one counter-example in it. */
export type Wording = (valueOf: ValueOf) => string;

export const signed =
  (term: Term): Wording =>
  (valueOf) =>
    String(BigInt.asIntN(term.bits, valueOf(term)));

/** A tag for templates, in which a term stands for its unsigned value. */
export const wording =
  (texts: TemplateStringsArray, ...parts: (Term | Wording | string | number | bigint)[]): Wording =>
  (valueOf) =>
    parts.reduce<string>((text, part, at) => {
      const value = typeof part === 'function' ? part(valueOf) : typeof part === 'object' ? valueOf(part) : part;
      return `${text}${value}${texts[at + 1]}`;
    }, texts[0]);

export interface Cause {
  readonly when: Term;
  readonly because: Wording;
}

/** One run of an instruction, or the arrival of an argument. */
export interface Step {
  readonly subject: Instruction | Parameter | undefined;
  readonly at: Span;
  readonly reached: Term;
  readonly poisons: Cause[];
  /** Of undefined behaviour. */
  readonly faults: Cause[];
  result: Lanes;
}

/**
 * - `unmodelled`, `loop`: the run is not followed past this point.
 * - `doubt`: a proof holds, but a counter-example may be impossible.
 * - `callee`: the same, as the callee is known to do less than its attributes allow. Such a counter-example is still shown.
 * - `unproved`: a counter-example holds, but a proof would miss something.
 */
export type GapKind = 'unmodelled' | 'loop' | 'doubt' | 'callee' | 'unproved';

export interface Gap {
  readonly kind: GapKind;
  readonly when: Term;
  /** A noun phrase. */
  readonly what: string;
  readonly at: Span;
}

/** Something not modelled that the target may only do if the source does just the same. */
export interface Claim extends Omit<Gap, 'kind'> {
  readonly key: string;
  readonly operands: readonly Term[];
}

export interface State {
  readonly memory: Memory;
  /** Equal on two paths only if their memory is. */
  readonly version: Term;
  /** How many calls with effects have been made. */
  readonly calls: Term;
  /** For each stack slot with lifetime markers, whether it is alive. */
  readonly lives: ReadonlyMap<number, Term>;
}

/** A call that may have effects. Both sides must make the same ones, in the same order. */
export interface CallEvent {
  readonly step: Step;
  readonly when: Term;
  readonly state: State;
  readonly name: string;
  readonly callee: Pointer;
  /** Its type, and the attributes that both sides must agree on. */
  readonly signature: string;
  readonly arguments: readonly { readonly type: Type; readonly lanes: Lanes }[];
  /** It may keep a state of its own, so that no call of it can be dropped, repeated or moved past another. */
  readonly isOpaque: boolean;
  /** Whether it makes an access of this kind to a block. */
  touches(block: Term, access: Access): Term;
  /** How many of the run's writes come before it. */
  readonly writes: number;
}

export interface Exit {
  readonly step: Step;
  readonly when: Term;
  readonly state: State;
  /** Absent if a call does not come back. */
  readonly result?: Lanes;
  readonly unwinds: Term;
}

export interface MemoryUse extends Stretch, Pointer {
  readonly step: Step;
  readonly when: Term;
  readonly access: Access;
  /** Its metadata that rules out an overlap with some other accesses. */
  readonly aliasClass: string;
}

/** A block whose address was looked at. */
export interface Sighting {
  readonly step: Step;
  readonly when: Term;
  readonly block: Term;
  readonly addressSpace: number;
  readonly base: Term;
  readonly size: Term;
  readonly isAlive: Term;
  readonly calls: Term;
}
