import { apply, bitOf, constant, FALSE, ite, ne, not, or, TRUE } from '../../../../smt/build';
import type { Term } from '../../../../smt/term';
import type { Attribute, Instruction } from '../../model/code';
import type { FunctionHeader } from '../../model/entities';
import type { Type } from '../../model/types';
import type { Meaning } from '../../semantics/meaning';
import { attributesOfCall, calleeOf, has } from '../attributes';
import type { Lanes } from '../lanes';
import { unpacked, type Pointer } from '../pointers';
import { wording } from '../record';
import { FIRST_VERSION, type Run } from '../run';
import { EFFECTFUL_INTRINSIC } from '../world';

export interface Passed {
  readonly type: Type;
  readonly lanes: Lanes;
  /** Those of the call and those of the callee. */
  readonly attributes: readonly Attribute[];
}

export interface PassedPointer {
  readonly pointer: Pointer;
  readonly isValid: Term;
  readonly index: number;
  /** As in "argument 2". */
  readonly title: string;
}

/** Whether a function's attributes, with those of an argument, rule something out. */
export type Ban = (attributes: readonly Attribute[], ofArgument: readonly Attribute[]) => boolean;

/** A call of a function that is known only by its attributes. What it does is unknown, and the same on both sides. */
export class CallSite {
  readonly name: string;
  /** Those of the call and those of the callee. */
  readonly attributes: readonly Attribute[];
  readonly isPure: boolean;
  /** It does nothing but give its result. */
  readonly isSpeculatable: boolean;
  /** All that the callee's behaviour depends on: its turn among the calls, or if it is pure, what it is given. */
  readonly key: readonly Term[];
  /** What the unknown functions of its behaviour are named after. */
  readonly subject: string;
  readonly pointers: readonly PassedPointer[];
  /** What the source's module declares is true of the callee, whoever calls it. */
  private readonly declared: { header: FunctionHeader; attributes: readonly Attribute[] } | undefined;

  constructor(
    readonly run: Run,
    readonly instruction: Instruction,
    readonly meaning: Meaning<'call' | 'intrinsic'>,
    readonly passed: readonly Passed[],
  ) {
    const { world, fn, shapes, state } = run;
    const scope = [world.functions.source.scope, fn.scope].find((each) => calleeOf(instruction, each));
    const header = scope && calleeOf(instruction, scope);
    this.declared = header && { header, attributes: scope.expand(header.attributes) };
    this.name = instruction.callee ?? fn.textOf(meaning.callee);
    this.attributes = attributesOfCall(instruction, fn.scope);
    this.isPure = world.pureCallees.has(this.name);
    this.isSpeculatable = this.isPure && has(this.declared!.attributes, 'speculatable');
    this.key = this.isPure ? this.keyOfPureCall() : [state.calls];
    this.subject = this.isPure ? this.name : 'call';
    this.pointers = passed.flatMap(({ type, lanes }, index) =>
      lanes.flatMap(({ bits, poison }, lane) => {
        const title = `argument ${index + 1}${lane ? `, lane ${lane}` : ''}`;
        return shapes.lanesOf(type)[lane].kind === 'pointer'
          ? { pointer: unpacked(bits), isValid: not(poison), index, title }
          : [];
      }),
    );
  }

  /** A trap or a marker of side effects, which touches no memory that the function can see. */
  get isMarker(): boolean {
    return EFFECTFUL_INTRINSIC.test(this.name);
  }

  /** Whether the callee does something. That is undefined behaviour if this call rules it out. */
  does(deed: string, isBanned: Ban = () => false, argument: number = Infinity): Term {
    const { declared, run } = this;
    if (
      this.isMarker ||
      (declared && isBanned(declared.attributes, declared.header.parameters.at(argument)?.attributes ?? []))
    )
      return FALSE;
    const does = apply(`${this.subject} ${deed}`, 0, ...this.key);
    if (!isBanned(this.attributes, this.passed.at(argument)?.attributes ?? [])) return does;
    run.undefinedIf(does, wording`\`${this.name}\` ${deed}, which an attribute of this call rules out`);
    return FALSE;
  }

  private keyOfPureCall(): Term[] {
    const { run, passed, name } = this;
    const key = passed.flatMap(({ lanes }) =>
      lanes.flatMap(({ bits, poison }) => {
        const varies = ne(bits, run.choices.settled(bits));
        run.note('doubt', or(poison, varies), `what \`${name}\` makes of poison or undef`);
        return [ite(poison, constant(bits.bits, 0), bits), bitOf(poison), bitOf(varies)];
      }),
    );
    if (!run.world.readers.has(name)) return key;
    // Memory that has been written, or a second constant, may hold just the same.
    const hasCopies =
      passed.some(({ type }) => type.kind === 'pointer') &&
      run.blocks.globals.filter((each) => each.constant).length > 1;
    run.note(
      'doubt',
      run.state.version !== FIRST_VERSION || hasCopies ? TRUE : FALSE,
      `which memory \`${name}\` reads`,
    );
    return [...key, run.state.version];
  }
}
