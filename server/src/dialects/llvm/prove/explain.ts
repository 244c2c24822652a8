/** Replays a counter-example on both sides, and finds the first line where they part. */
import type { Model } from '../../../smt/model';
import type { CounterExample, Proof, Side, TraceLine } from '../../proof';
import type { Instruction, Local } from '../model/code';
import { integerType } from '../model/types';
import { meaningIf, meaningOf } from '../semantics/interpret';
import { numberOf } from '../syntax/names';
import { inputFor } from './boundary';
import { Display } from './display';
import type { Difference } from './observations';
import type { Step } from './record';
import type { Refinement } from './refinement';
import type { Run } from './run';
import { onBothSides, type BothSides } from './world';

interface Parting {
  readonly side: Side;
  readonly step: Step;
  readonly cause: string;
  readonly reason: string;
}

const instructionOf = ({ subject }: Step): Instruction | undefined =>
  subject?.kind === 'instruction' ? subject : undefined;

class Replay {
  private readonly display: Display;
  /** The steps that ran, up to the first that is undefined. */
  private readonly paths: BothSides<readonly Step[]>;
  private readonly runs: BothSides<Run>;

  constructor(
    private readonly refinement: Refinement,
    model: Model,
  ) {
    this.runs = refinement.runs;
    this.display = new Display(model, this.runs);
    this.paths = onBothSides((side) => {
      const ran = this.runs[side].steps.filter(({ reached }) => this.display.holds(reached));
      const last = ran.findIndex((step) => this.faultAt(step));
      return last < 0 ? ran : ran.slice(0, last + 1);
    });
  }

  proof(withUndef: boolean): Omit<Proof, 'warnings'> {
    const given = this.arguments(withUndef);
    const parting = this.parting();
    const { side, step, cause, reason } = parting;
    const counterExample = { arguments: given, cause, ...onBothSides((each) => this.trace(each, parting)) };
    return { verdict: 'refuted', reason, place: { side, at: step.at }, counterExample };
  }

  private arguments(withUndef: boolean): CounterExample['arguments'] {
    const { display } = this;
    const { source } = this.runs;
    return source.fn.parameters.map((parameter) => {
      const { name, type } = parameter;
      const inputs = inputFor(source, parameter, withUndef);
      const texts = inputs.map((input) =>
        display.holds(input.isUndef) && !display.holds(input.poison)
          ? 'undef'
          : display.value(source, [input], input.type),
      );
      const argument = { name, type: type.text, value: texts[0] };
      if (source.shapes.lanesOf(type)[0] !== type && source.shapes.lanesOf(type)[0]?.key !== type.key)
        return {
          ...argument,
          value: texts.includes('undef') ? `<${texts.join(', ')}>` : display.value(source, inputs, type),
        };
      if (texts[0] === 'undef' || texts[0] === 'poison' || type.kind === 'float') return argument;
      if (type.kind === 'pointer') return { ...argument, remark: display.objectAt(inputs[0].bits) };
      const value = String(display.valueOf(inputs[0].bits));
      return { ...argument, value, remark: texts[0] === value ? undefined : texts[0] };
    });
  }

  private faultAt({ faults }: Step): string | undefined {
    return faults.find(({ when }) => this.display.holds(when))?.because(this.display.valueOf);
  }

  private isPoison({ result }: Step): boolean {
    return result.some(({ poison }) => this.display.holds(poison));
  }

  /** The steps that gave a step its operands. */
  private inputsOf(side: Side, step: Step): Step[] {
    const earlier = this.paths[side].slice(0, this.paths[side].indexOf(step));
    const instruction = instructionOf(step);
    const phi = meaningIf(instruction, 'phi');
    const before = phi
      ? earlier.slice(0, earlier.findLastIndex((each) => instructionOf(each)?.isTerminator) + 1)
      : earlier;
    const values = phi?.incoming
      .filter(({ from }) => from === instructionOf(before.at(-1)!)!.block)
      .map(({ value }) => value);
    const definitions = (values ?? instruction?.localUses ?? []).map((each): Local | undefined =>
      each.kind === 'local' ? each.definition : undefined,
    );
    return definitions.flatMap(
      (definition) => before.findLast(({ subject }) => subject && subject === definition) ?? [],
    );
  }

  private ownPoisonAt(side: Side, step: Step): string | undefined {
    const cause = this.isPoison(step) ? step.poisons.find(({ when }) => this.display.holds(when)) : undefined;
    return cause && !this.inputsOf(side, step).some((input) => this.isPoison(input))
      ? cause.because(this.display.valueOf)
      : undefined;
  }

  /** Follows the target's poison back to where it was made. */
  private poisonBefore(last: Step): Pick<Parting, 'step' | 'cause'> {
    for (let step = last; ;) {
      const input = this.inputsOf('target', step).find((each) => this.isPoison(each));
      const own = step.poisons.find(({ when }) => this.display.holds(when))?.because(this.display.valueOf);
      if (!input) return { step, cause: `poison here${own ? `: ${own}` : ''}` };
      if (input.subject?.kind === 'parameter' && !input.poisons.some(({ when }) => this.display.holds(when)))
        return { step, cause: `poison here, as \`${input.subject.name}\` is` };
      step = input;
    }
  }

  /** The first value that `last` or a branch rests on, and that the source has too, by name, but otherwise. */
  private otherValueBefore(last: Step): Pick<Parting, 'step' | 'cause'> | undefined {
    const slice = new Set([last, ...this.paths.target.filter((step) => instructionOf(step)?.isTerminator)]);
    const { source, target } = this.runs;
    // Numbers go together only as long as no instruction has come or gone.
    const keepsNumbers = source.fn.instructions.length === target.fn.instructions.length;
    for (const step of slice) for (const input of this.inputsOf('target', step)) slice.add(input);
    const visitsOf = (side: Side, name: string): Step[] =>
      this.paths[side].filter(({ subject }) => subject?.name === name);
    for (const step of this.paths.target) {
      const instruction = instructionOf(step);
      if (!slice.has(step) || !instruction?.name || (!keepsNumbers && numberOf(instruction.name) !== undefined))
        continue;
      const { name, type } = instruction;
      const twin = visitsOf('source', name).at(visitsOf('target', name).indexOf(step));
      if (twin?.subject!.type.key !== type.key || this.isPoison(twin)) continue;
      const [ours, theirs] = [this.resultAt('source', twin), this.resultAt('target', step)];
      if (ours !== theirs) return { step, cause: `\`${name}\` is ${theirs} here, and ${ours} in the source` };
    }
    return undefined;
  }

  private parting(): Parting {
    const { display, paths } = this;
    const last = paths.target.at(-1)!;
    const difference = this.refinement.observations.differences.find(
      ({ when, calls }) =>
        display.holds(when) &&
        (!this.faultAt(last) || (calls && paths.target.slice(0, -1).includes(calls.target.step))),
    );
    if (difference) return this.partingAt(difference, difference.calls?.target.step ?? last);
    const cause = `undefined behaviour here: ${this.faultAt(last)}`;
    return { side: 'target', step: last, cause, reason: 'the target is undefined where the source is not' };
  }

  private partingAt(difference: Difference, step: Step): Parting {
    const { display, runs } = this;
    const { calls } = difference;
    if (!('values' in difference)) return this.partingOfCourse(difference, step);
    const type = difference.kind === 'value' ? difference.type : integerType(8);
    const [ours, theirs] = (['source', 'target'] as const).map((side) =>
      display.value(runs[side], difference.values[side], type),
    );
    const gainsPoison = difference.values.target.some(
      ({ poison }, at) => display.holds(poison) && !display.holds(difference.values.source[at].poison),
    );
    if (difference.kind === 'memory') {
      const cause = `the byte at ${display.location(runs.target, difference.location)} is ${theirs} here, and ${ours} in the source`;
      return {
        side: 'target',
        step,
        cause,
        reason: `the target leaves other memory ${calls ? `to \`${calls.target.name}\`` : 'behind'}`,
      };
    }
    const deed = calls ? `passes \`${calls.target.name}\`` : 'returns';
    const origin = gainsPoison ? this.poisonBefore(step) : this.otherValueBefore(step);
    const cause = `it ${deed} ${theirs}${calls ? ` as argument ${difference.argument! + 1}` : ''}, and the source ${ours}`;
    return { side: 'target', step, cause, ...origin, reason: `the target ${deed} ${theirs}, and the source ${ours}` };
  }

  private partingOfCourse({ kind, calls }: Difference, step: Step): Parting {
    const made = onBothSides((side) => this.runs[side].calls.filter(({ when }) => this.display.holds(when)));
    const reason = 'the target makes other calls than the source';
    if (calls)
      return {
        side: 'target',
        step,
        reason,
        cause: `it calls \`${calls.target.name}\`, and the source \`${calls.source.name}\``,
      };
    const [side, other]: Side[] = made.source.length > made.target.length ? ['source', 'target'] : ['target', 'source'];
    const extra = made[side].at(made[other].length);
    if (kind === 'callee' && extra)
      return { side, step: extra.step, reason, cause: `the ${other} does not make this call` };
    const stuck = meaningOf(instructionOf(step)!).kind === 'return' ? 'source' : 'target';
    const cause = `this call does not come back, and the ${stuck === 'source' ? 'target' : 'source'} returns`;
    return { side: stuck, step: this.paths[stuck].at(-1)!, cause, reason: 'only one of the two returns' };
  }

  private resultAt(side: Side, { subject, result }: Step): string | undefined {
    const run = this.runs[side];
    return result.length
      ? this.display.value(run, result, subject!.name ? subject!.type : run.fn.header!.valueType.returns)
      : undefined;
  }

  private trace(side: Side, parting: Parting): TraceLine[] {
    const { fn, exits } = this.runs[side];
    const path = this.paths[side].filter(
      (step) => instructionOf(step) && !instructionOf(step)!.callee?.startsWith('@llvm.dbg.'),
    );
    return path.map((step, at) => {
      const instruction = instructionOf(step)!;
      const next = path[at + 1] && instructionOf(path[at + 1])!;
      const isLeft = exits.some((exit) => exit.step === step && !exit.result && this.display.holds(exit.when));
      const because = step === parting.step ? undefined : this.ownPoisonAt(side, step);
      const value = instruction.isTerminator && next ? `to ${next.block.name}` : this.resultAt(side, step);
      return {
        at: step.at,
        text: fn.textOf(instruction),
        enters: !at || instructionOf(path[at - 1])!.isTerminator ? instruction.block.name : undefined,
        result: this.faultAt(step)
          ? 'undefined behaviour'
          : isLeft
            ? 'does not come back'
            : because
              ? `${value}: ${because}`
              : value,
        parts: step === parting.step || undefined,
      };
    });
  }
}

/** Its spans count from the start of each function's unit. */
export const explain = (refinement: Refinement, model: Model, withUndef: boolean): Omit<Proof, 'warnings'> =>
  new Replay(refinement, model).proof(withUndef);
