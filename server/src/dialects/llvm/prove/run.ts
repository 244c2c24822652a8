import { and, any, constant, FALSE, is, not, or, TRUE, usually } from '../../../smt/build';
import type { Term } from '../../../smt/term';
import type { Span } from '../../../text/span';
import type { Side } from '../../proof';
import type { Instruction } from '../model/code';
import type { LlvmFunction } from '../module/module';
import { Blocks } from './blocks';
import { Choices } from './choices';
import type { Contract } from './contract';
import type { Lane } from './lanes';
import type { Memory, Stretch } from './memory';
import type { CallEvent, Claim, Exit, Gap, GapKind, MemoryUse, Sighting, State, Step, Wording } from './record';
import type { Shapes } from './shapes';
import type { World } from './world';

export const COUNTER_BITS = 16;
export const FIRST_VERSION = constant(32, 0);

/** Before the function started. */
export const wasFreed = ({ blocks }: Run, block: Term): Term =>
  and(blocks.isOnHeap(block), usually(FALSE, 'was freed', block));

/** One function, run on all inputs at once. */
export class Run {
  readonly fn: LlvmFunction;
  readonly shapes: Shapes;
  readonly contract: Contract;
  readonly blocks: Blocks;
  readonly choices = new Choices();

  readonly steps: Step[] = [];
  readonly gaps: Gap[] = [];
  readonly claims: Claim[] = [];
  readonly calls: CallEvent[] = [];
  readonly exits: Exit[] = [];
  readonly uses: MemoryUse[] = [];
  /** What was written that other code might see. */
  readonly writes: Stretch[] = [];
  readonly sightings: Sighting[] = [];
  /** For each stack slot that other code may have got hold of, whether it has. */
  readonly escapes = new Map<number, Term>();
  /** For each call so far, whether it has freed a block. */
  readonly releases: ((block: Term) => Term)[] = [];
  /** The blocks that parameters promise to be there throughout. */
  readonly keptBlocks: Term[] = [];

  /** Holds on the runs that get as far as the current step. */
  reached: Term = TRUE;
  state: State;

  constructor(
    readonly world: World,
    readonly side: Side,
    memory: Memory,
  ) {
    this.fn = world.functions[side];
    this.shapes = world.shapes[side];
    this.contract = world.contracts[side];
    this.blocks = new Blocks(world, side);
    this.state = { memory, version: FIRST_VERSION, calls: constant(COUNTER_BITS, 0), lives: new Map() };
  }

  get step(): Step {
    return this.steps.at(-1)!;
  }

  get isUndefined(): Term {
    return any(this.steps.flatMap(({ faults }) => faults.map(({ when }) => when)));
  }

  begin(subject: Step['subject'], at: Span): void {
    this.steps.push({ subject, at, reached: this.reached, poisons: [], faults: [], result: [] });
  }

  undefinedIf(condition: Term, because: Wording): void {
    if (condition !== FALSE) this.step.faults.push({ when: and(this.reached, condition), because });
  }

  /** Gives the condition back. */
  poisonIf(condition: Term, because: Wording): Term {
    if (condition !== FALSE) this.step.poisons.push({ when: condition, because });
    return condition;
  }

  /** The bits of a lane that must be neither poison nor undef, if `condition` holds. */
  wellDefined(lane: Lane, what: string, condition: Term = TRUE): Term {
    const isIllDefined = and(condition, this.choices.isIllDefined(lane));
    this.undefinedIf(isIllDefined, (valueOf) => `${what} is ${valueOf(lane.poison) ? 'poison' : 'undef'}`);
    return this.choices.settled(lane.bits);
  }

  note(kind: GapKind, condition: Term, what: string): void {
    const when = and(this.reached, condition);
    if (when !== FALSE) this.gaps.push({ kind, when, what, at: this.step.at });
  }

  /** The runs on which `condition` holds are not followed any further. */
  stopIf(condition: Term, what: string): void {
    this.note('unmodelled', condition, what);
    this.reached = and(this.reached, not(condition));
  }

  claim(what: string, operands: readonly Term[], condition: Term = TRUE, key: string = what): void {
    const when = and(this.reached, condition);
    if (when !== FALSE) this.claims.push({ what, key, operands, when, at: this.step.at });
  }

  /** Something that allows more than the one behaviour that is modelled. */
  licence(what: string, operands: readonly Term[], condition: Term = TRUE): void {
    this.claim(what, operands, condition);
    if (this.side === 'source') this.note('doubt', condition, what);
  }

  /** Something whose meaning LLVM leaves open, or has changed. */
  unsettled(what: string, operands: readonly Term[], condition: Term = TRUE): void {
    this.claim(what, operands, condition);
    this.note('doubt', condition, what);
  }

  /** Threads come to a convergent call together only if all blocks, branches and such calls stay as they are. */
  keepsPlace(instruction: Instruction, operands: readonly Term[]): void {
    const { index } = instruction.block;
    const visits = this.steps.filter(({ subject }) => subject === instruction).length;
    const place = `${instruction.opcode} ${index} ${visits} ${this.fn.flow.successors.join(';')}`;
    const goal = instruction.callee ? `a call of \`${instruction.callee}\`` : 'a call';
    this.claim(`the paths that threads take to ${goal} that may be convergent`, operands, TRUE, place);
  }

  /** It is a stack slot outside its lifetime. */
  isDormant(block: Term): Term {
    const slots = this.blocks.slotsThatMayBe(block);
    return any(slots.map(({ number }) => and(is(block, number), not(this.state.lives.get(number) ?? TRUE))));
  }

  isFreed(block: Term): Term {
    const isOnHeap = this.blocks.isOnHeap(block);
    if (isOnHeap === FALSE) return FALSE;
    return and(isOnHeap, or(wasFreed(this, block), ...this.releases.map((frees) => frees(block))));
  }
}
