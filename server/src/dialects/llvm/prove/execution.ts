/** Follows every path through a function at once. Where paths meet, their values are merged; loops are unrolled. */
import { addToGroup } from '../../../collections/groups';
import { and, any, FALSE, firstOf, is, not, TRUE } from '../../../smt/build';
import type { Term } from '../../../smt/term';
import type { Span } from '../../../text/span';
import type { Side } from '../../proof';
import type { Block, Instruction, Local, Value } from '../model/code';
import { terminatorOf } from '../model/function';
import { meaningOf, withMeaning } from '../semantics/interpret';
import type { Meaning } from '../semantics/meaning';
import { weighAliasing } from './aliasing';
import { leave, receive, weighHeader } from './boundary';
import { constantValue } from './constants';
import { resultOf } from './instructions';
import { firstValueOf, Unmodelled, type Lanes } from './lanes';
import { firstMemoryOf } from './memory';
import { withFlagsOnResult } from './operations';
import { AT_ENTRY, unknownMemory } from './outside';
import { wording, type State, type Step } from './record';
import { Run } from './run';
import { hasOneEntry, scheduleOf, type Loop } from './schedule';
import type { World } from './world';

export interface Limits {
  /** How many times a loop may go round when that depends on the input. */
  readonly unroll: number;
  /** Whether arguments may be undef. */
  readonly withUndef: boolean;
}

/** A loop whose course is the same on every input is followed for so many more rounds. */
const MOST_CERTAIN_ROUNDS = 256;

interface Edge {
  readonly when: Term;
  readonly state: State;
  readonly phis: ReadonlyMap<Instruction, Lanes>;
}

interface Definition {
  /** The newest is last. */
  readonly results: [reached: Term, value: Lanes][];
  /** The innermost loop that it is in. */
  readonly loop: Loop | undefined;
  isUsed: boolean;
}

function mergedState(edges: readonly Edge[]): State {
  const merged = (part: (state: State) => Term): Term => firstOf(edges.map(({ when, state }) => [when, part(state)]));
  const slots = new Set(edges.flatMap(({ state }) => [...state.lives.keys()]));
  return {
    memory: firstMemoryOf(edges.map(({ when, state }) => [when, state.memory])),
    version: merged(({ version }) => version),
    calls: merged(({ calls }) => calls),
    lives: new Map([...slots].map((number) => [number, merged(({ lives }) => lives.get(number) ?? TRUE)])),
  };
}

class Execution {
  private readonly definitions = new Map<Local, Definition>();
  private readonly edges = new Map<number, Edge[]>();
  private readonly loops: Loop[] = [];
  private isReducible = true;

  constructor(
    private readonly run: Run,
    private readonly limits: Limits,
  ) {}

  *all(): Generator<void> {
    const { run } = this;
    this.attempt(undefined, run.fn.header!.nameAt, () => (weighHeader(run), []));
    for (const parameter of run.fn.parameters)
      this.attempt(parameter, parameter.declaration, () => receive(run, parameter, this.limits.withUndef));
    if (run.reached !== FALSE) this.edges.set(0, [{ when: run.reached, state: run.state, phis: new Map() }]);
    yield* this.follow(scheduleOf(run.fn.flow));
    weighAliasing(run);
  }

  private attempt(subject: Step['subject'], at: Span, act: () => Lanes): void {
    const { run } = this;
    if (run.reached === FALSE) return;
    run.begin(subject, at);
    const { step } = run;
    try {
      step.result = act();
    } catch (error) {
      if (!(error instanceof Unmodelled)) throw error;
      return run.stopIf(TRUE, error.message);
    }
    if (!subject?.name) return;
    const results = this.definitions.get(subject)?.results ?? [];
    results.push([step.reached, step.result]);
    this.definitions.set(subject, { results, loop: this.loops.at(-1), isUsed: false });
  }

  /** Inside its own loop a value is that of the current round. After it, it is that of the last round that ran. */
  private read(value: Value): Lanes {
    if (value.kind !== 'local') return constantValue(this.run, value);
    const definition = this.definitions.get(value.definition!)!;
    const { results, loop, isUsed } = definition;
    const isCurrent = !loop || (this.isReducible && this.loops.includes(loop));
    const lanes = isCurrent ? results.at(-1)![1] : firstValueOf(results.toReversed());
    definition.isUsed = true;
    return isUsed || !isCurrent ? this.run.choices.reread(lanes) : lanes;
  }

  private *follow(schedule: Loop['body']): Generator<void> {
    for (const item of schedule)
      yield* typeof item === 'number' ? this.block(this.run.fn.blocks[item]) : this.loop(item);
  }

  private *loop(loop: Loop): Generator<void> {
    const { run, edges } = this;
    const arrivals = (): Term => any((edges.get(loop.header) ?? []).map(({ when }) => when));
    this.isReducible &&= hasOneEntry(run.fn.flow, loop);
    this.loops.push(loop);
    let [rounds, certainRounds] = [0, 0];
    do {
      const entered = arrivals();
      yield* this.follow(loop.body);
      if (arrivals() === entered && certainRounds < MOST_CERTAIN_ROUNDS) certainRounds++;
      else rounds++;
    } while (arrivals() !== FALSE && rounds <= this.limits.unroll && certainRounds < MOST_CERTAIN_ROUNDS);
    this.loops.pop();
    const header = run.fn.blocks[loop.header];
    if (arrivals() !== FALSE)
      run.gaps.push({ kind: 'loop', when: arrivals(), what: 'the loop', at: header.nameAt ?? header.instructions[0] });
    edges.delete(loop.header);
  }

  private *block(block: Block): Generator<void> {
    const { run } = this;
    const edges = this.edges.get(block.index);
    if (!edges) return;
    this.edges.delete(block.index);
    run.reached = any(edges.map(({ when }) => when));
    run.state = mergedState(edges);
    for (const instruction of block.instructions) {
      const meaning = meaningOf(instruction);
      this.attempt(instruction, instruction, () => {
        if (meaning.kind === 'phi')
          return withFlagsOnResult(
            run,
            instruction,
            meaning,
            firstValueOf(edges.map(({ when, phis }) => [when, phis.get(instruction)!])),
          );
        return instruction === terminatorOf(block)
          ? this.end(instruction, meaning)
          : resultOf(run, instruction, meaning, (value) => this.read(value));
      });
      yield;
    }
  }

  private end(instruction: Instruction, meaning: Meaning): Lanes {
    const { run } = this;
    const targets = new Map<Block, Term[]>();
    switch (meaning.kind) {
      case 'return':
        return leave(
          run,
          meaning.value ? this.read(meaning.value) : [],
          run.steps.filter(({ subject }) => subject?.kind === 'parameter').map(({ result }) => result),
        );
      case 'unreachable':
        run.undefinedIf(TRUE, wording`\`unreachable\` is reached`);
        break;
      case 'jump':
        addToGroup(targets, meaning.target, TRUE);
        break;
      case 'branch': {
        const holds = is(run.wellDefined(this.read(meaning.condition)[0], 'the condition'), 1);
        addToGroup(targets, meaning.ifTrue, holds);
        addToGroup(targets, meaning.ifFalse, not(holds));
        break;
      }
      case 'switch': {
        const value = run.wellDefined(this.read(meaning.value)[0], 'the condition');
        for (const each of meaning.cases) addToGroup(targets, each.target, is(value, each.value));
        addToGroup(targets, meaning.otherwise, not(any(meaning.cases.map((each) => is(value, each.value)))));
        break;
      }
      default:
        throw new Unmodelled(`\`${instruction.opcode}\``);
    }
    if (run.world.hasConvergentCalls && targets.size > 1) run.keepsPlace(instruction, [...targets.values()].map(any));
    const edges = [...targets].map(
      ([target, conditions]) => [target.index, this.edge(instruction.block, target, any(conditions))] as const,
    );
    for (const [target, edge] of edges) if (edge) addToGroup(this.edges, target, edge);
    return [];
  }

  private edge(from: Block, to: Block, condition: Term): Edge | undefined {
    if (and(this.run.reached, condition) === FALSE) return undefined;
    const phis = withMeaning(to.instructions, 'phi').map(([phi, { incoming }]): [Instruction, Lanes] => [
      phi,
      this.read(incoming.find((each) => each.from === from)!.value),
    ]);
    return { when: and(this.run.reached, condition), state: this.run.state, phis: new Map(phis) };
  }
}

/** Pauses after each instruction. */
export function* execute(world: World, side: Side, limits: Limits): Generator<void, Run> {
  const run = new Run(world, side, unknownMemory('at entry', [], AT_ENTRY));
  yield* new Execution(run, limits).all();
  return run;
}
