import type { Point } from '../../../analysis/scopes';
import { FunctionView } from '../../../analysis/view';
import type { Work } from '../../../rewrite/work';
import type { Span } from '../../../text/span';
import type { Block, Instruction, Local, Parameter, Value } from '../model/code';
import type { Type } from '../model/types';
import type { LlvmFunction } from '../module/module';
import { mayMean, meaningIf, meaningOf } from '../semantics/interpret';
import { NO_PROMISES, type Meaning } from '../semantics/meaning';
import { requirementsOf } from '../semantics/undefined-behaviour';
import {
  declarationOfCallee,
  guaranteeOfArgument,
  guaranteeOfParameter,
  guaranteeOfResult,
  type Guarantee,
} from './annotations';
import { lowerCheckedArithmetic } from './checked-arithmetic';
import { lowerInstruction } from './instructions';
import { laneCountOf, rangedBitsOf, type Lanes, type View } from './lanes';
import { Lowering } from './lowering';
import type { Content } from './memory/content';
import { ContentLowering, type Merge } from './memory/lower-contents';
import { promotionOf } from './memory/promotion';
import type { OutsideFacts } from './outside-facts';
import { hasWholeFlow } from './whole-flow';

/** Blocks between two chances to pause. */
const BLOCKS_IN_A_STEP = 64;

/** A function as the range solver sees it. It is filled in the order of dominance. */
export class Description {
  readonly lowering: Lowering;
  protected readonly view: View;
  /** Absent if no load from the stack is followed. */
  protected contents: ContentLowering | undefined;
  private readonly points: Point[];
  private readonly phis: [Instruction, Meaning<'phi'>, Lanes][] = [];
  private readonly merges: [Merge, Lanes][] = [];

  constructor(
    protected readonly fn: LlvmFunction,
    private readonly outside: OutsideFacts,
  ) {
    this.view = new FunctionView<Span>(fn.flow, fn.dominators);
    this.lowering = new Lowering(fn, this.view, outside.isOnlyLaunched);
    this.points = new Array<Point>(fn.instructions.length);
  }

  /** Describes every instruction, or `only` some. Nothing may be asked before this ends. */
  *fill(only?: ReadonlySet<Local>): Work<this> {
    const { fn, view } = this;
    const trustsFlow = hasWholeFlow(fn);
    for (const parameter of fn.parameters) this.defineParameter(parameter);
    const promotion = only ? undefined : promotionOf(fn);
    const contents = promotion?.loaded.size
      ? new ContentLowering(promotion, this.lowering, (content, merge) => this.lanesOfMerge(content, merge))
      : undefined;
    this.contents = contents;
    let count = 0;
    for (const block of view.blocks()) {
      contents?.reach(fn.blocks[block]);
      for (const instruction of fn.blocks[block].instructions) {
        this.points[instruction.index] = view.here();
        contents?.reach(instruction);
        if (!only || only.has(instruction)) this.describe(instruction, trustsFlow);
      }
      if (++count % BLOCKS_IN_A_STEP === 0) yield count / fn.blocks.length;
    }
    for (const [instruction, phi, lanes] of this.phis) this.connect(instruction, phi, lanes);
    for (const [{ incoming }, lanes] of this.merges)
      for (const { from, content } of incoming) this.receive(lanes, from, contents!.lanesOf(content));
    view.finish();
    return this;
  }

  /** The lanes of an operand as `user` sees them. */
  lanesAt(operand: Value, user: Instruction): Lanes {
    const from = meaningIf(user, 'phi')?.incoming.find(({ value }) => value === operand)?.from;
    if (from) return this.lanesOnEdge(operand, from, user.block);
    return this.lowering.lanesOf(operand).map((lane) => this.view.ranges.at(lane, this.points[user.index]));
  }

  lanesOnEdge(value: Value, from: Block, to: Block): Lanes {
    return this.lowering.lanesOf(value).map((lane) => this.view.ranges.onEdge(lane, from.index, to.index));
  }

  lanesOfContent(content: Content, writer: Instruction): Lanes | undefined {
    return this.contents?.lanesOf(content).map((lane) => this.view.ranges.at(lane, this.points[writer.index]));
  }

  protected describe(instruction: Instruction, trustsFlow: boolean): void {
    const { type, name } = instruction;
    const isTracked = !!name && this.lowering.tracks(type);
    const isIntrinsic = instruction.callee?.startsWith('@llvm.');
    const mayTest = mayMean(instruction, 'branch') || mayMean(instruction, 'switch');
    if (!isTracked && !isIntrinsic && !mayTest) return;
    const meaning = meaningOf(instruction);
    if (meaning.kind === 'intrinsic' && (type.kind === 'struct' || type.kind === 'named')) {
      const members = lowerCheckedArithmetic(meaning, instruction, this.lowering);
      if (members)
        this.lowering.members.set(
          instruction,
          members.map((lanes) => this.spoilt(lanes, meaning)),
        );
    }
    const isPlainPhi = meaning.kind === 'phi' && trustsFlow && meaning.promises === NO_PROMISES;
    if (isTracked)
      this.lowering.defined.set(
        instruction,
        isPlainPhi ? this.lanesOfPhi(instruction, meaning) : this.lanesOfResult(instruction, meaning),
      );
    if (trustsFlow) this.addConditions(instruction, meaning);
  }

  protected lanesOfPhi(instruction: Instruction, phi: Meaning<'phi'>): Lanes {
    const lanes = this.newPhis(phi.type, instruction);
    // A condition that comes from a phi says which way was taken, if the phi has its values by then.
    const { flow } = this.fn;
    const isBefore = (from: number): boolean => flow.positionOf(from) < flow.positionOf(instruction.block.index);
    if (phi.type.key === 'i1' && flow.predecessors[instruction.block.index].every(isBefore))
      this.connect(instruction, phi, lanes);
    else this.phis.push([instruction, phi, lanes]);
    return lanes;
  }

  protected lanesOfMerge({ type, at }: Content, merge: Merge): Lanes {
    const lanes = this.newPhis(type, at.kind === 'block' ? at.instructions[0] : at, 'what is stored on the ways here');
    this.merges.push([merge, lanes]);
    return lanes;
  }

  private newPhis(type: Type, origin: Instruction, description?: string): Lanes {
    const bits = rangedBitsOf(type);
    const length = bits ? (laneCountOf(type) ?? 1) : 1;
    return Array.from({ length }, () => this.view.phi(bits ?? 1, origin, description));
  }

  private receive(phis: Lanes, from: number, values: Lanes): void {
    phis.forEach((phi, at) => this.view.incoming(phi, from, values[at] ?? values[0]));
  }

  private defineParameter(parameter: Parameter): void {
    const { lowering } = this;
    const { type, index, declaration: origin } = parameter;
    if (!lowering.tracks(type)) return;
    const fact = this.outside.values.get(index);
    const passed = fact && [this.view.source({ ...fact, description: 'what the callers pass', origin })];
    lowering.defined.set(parameter, this.promising(passed, guaranteeOfParameter(parameter)) ?? lowering.unknown(type));
  }

  private lanesOfResult(instruction: Instruction, meaning: Meaning): Lanes {
    const lowered = this.contents?.lanesOfLoad(instruction) ?? lowerInstruction(meaning, instruction, this.lowering);
    const computed = lowered ? this.spoilt(lowered, meaning) : this.returned(instruction);
    return (
      this.promising(computed, guaranteeOfResult(instruction, this.fn.scope)) ?? this.lowering.unknown(meaning.type)
    );
  }

  /** An argument that breaks its own `range` is poison by the time that the callee sees it. */
  private spoilt(lanes: Lanes, meaning: Meaning): Lanes {
    const mayBreak =
      'arguments' in meaning && meaning.arguments.some((argument) => guaranteeOfArgument(argument)?.taint);
    return mayBreak ? this.lowering.orPoison(lanes) : lanes;
  }

  private returned(instruction: Instruction): Lanes | undefined {
    const fact = this.outside.values.get(instruction.callee ?? '');
    const callee = fact && declarationOfCallee(instruction, this.fn.scope);
    return callee && [this.view.source({ ...fact, description: `what ${callee.name} returns`, origin: instruction })];
  }

  private promising(lanes: Lanes | undefined, guarantee: Guarantee | undefined): Lanes | undefined {
    if (!guarantee) return lanes;
    const { view, lowering } = this;
    if (!lanes) return [view.source(guarantee)];
    return (guarantee.hasHoles ? lowering.orPoison(lanes) : lanes).map((lane) => view.declared(lane, guarantee));
  }

  private addConditions(origin: Instruction, meaning: Meaning): void {
    const { view, lowering } = this;
    if (meaning.kind === 'intrinsic') {
      for (const requirement of requirementsOf(meaning))
        if (requirement.kind === 'true') view.assume(lowering.lanesOf(requirement.value)[0], 'llvm.assume', origin);
    } else if (meaning.kind === 'branch') {
      view.branch(lowering.lanesOf(meaning.condition)[0], meaning.ifTrue.index, meaning.ifFalse.index, origin);
    } else if (meaning.kind === 'switch' && rangedBitsOf(meaning.value.type)) {
      const cases = meaning.cases.map(({ value, target }) => ({ value, target: target.index }));
      view.switch(lowering.lanesOf(meaning.value)[0], cases, meaning.otherwise.index, origin);
    }
  }

  private connect({ block }: Instruction, { incoming, type }: Meaning<'phi'>, lanes: Lanes): void {
    const { view, lowering } = this;
    const missing = new Set(view.graph.predecessors[block.index]);
    const add = (from: number, values: Lanes): void => {
      if (missing.delete(from)) this.receive(lanes, from, values);
    };
    for (const { value, from } of incoming) add(from?.index ?? -1, lowering.lanesOf(value));
    for (const from of missing) add(from, lowering.unknown(type));
  }
}
