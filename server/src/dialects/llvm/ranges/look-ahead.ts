import { literalOf, WELL_DEFINED } from '../../../analysis/node';
import { isConstant, isFull, union, type Range } from '../../../range/range';
import { finish } from '../../../rewrite/work';
import type { Block, Instruction, Value } from '../model/code';
import type { LlvmFunction } from '../module/module';
import { mayMean, withMeaning } from '../semantics/interpret';
import type { Meaning } from '../semantics/meaning';
import { calleesWithResults, outsideFactsOf } from './calls';
import { Description } from './describe-function';
import { LlvmRanges } from './function-ranges';
import { laneWise, rangedBitsOf, type Lanes } from './lanes';
import type { Content } from './memory/content';
import type { Merge } from './memory/lower-contents';
import type { Fact, OutsideFacts } from './outside-facts';

/** Says what stands in for an instruction that is about to be folded: another value, or a constant given as text. */
export type Folder = (instruction: Instruction, ranges: LlvmRanges) => Value | string | undefined;

/** Describes a function as it will be once `fold` has had its way with every instruction so far. */
class FoldingDescription extends Description {
  private readonly ranges = new LlvmRanges(this);
  private readonly visited = new Set<Block>();

  constructor(
    fn: LlvmFunction,
    outside: OutsideFacts,
    private readonly fold: Folder,
  ) {
    super(fn, outside);
  }

  /** What the function returns, if each `ret` has or gets a literal. */
  get constantResult(): Fact | undefined {
    let range: Range | undefined;
    for (const [, { value }] of withMeaning(this.fn.instructions, 'return')) {
      const lane =
        value?.type.kind === 'integer' && rangedBitsOf(value.type) ? this.lowering.lanesOf(value)[0] : undefined;
      // A fact from outside may be one value too, but is no literal, and has a description.
      if (!lane || literalOf(lane) === undefined || lane.description) return undefined;
      range = union(range, lane.range);
    }
    return range && !isFull(range) ? { range, taint: WELL_DEFINED } : undefined;
  }

  protected override describe(instruction: Instruction, trustsFlow: boolean): void {
    super.describe(instruction, trustsFlow);
    if (instruction.isTerminator) this.visited.add(instruction.block);
    if (!this.fn.flow.isReachable(instruction.block.index) || mayMean(instruction, 'phi')) return;
    const replacement = this.fold(instruction, this.ranges);
    const { defined } = this.lowering;
    if (replacement === undefined || !defined.has(instruction)) return;
    if (typeof replacement !== 'string') return void defined.set(instruction, this.lowering.lanesOf(replacement));
    // A constant is never poison, which is what lets the next fold happen.
    const range = this.ranges.ofDefinition(instruction);
    if (range && isConstant(range)) defined.set(instruction, [this.view.constant(range.bits, range.umin)]);
  }

  /** What comes round a loop is not known yet, and an answer is needed now. */
  protected override lanesOfPhi({ block }: Instruction, { incoming, type }: Meaning<'phi'>): Lanes {
    const { lowering, fn, view } = this;
    const isSettled = fn.flow.predecessors[block.index].every((from) => this.visited.has(fn.blocks[from]));
    if (!isSettled || !incoming.length) return lowering.unknown(type);
    return laneWise(
      view,
      incoming.map(({ value }) => lowering.lanesOf(value)),
      (lanes) => view.either(lanes),
    );
  }

  protected override lanesOfMerge({ type }: Content, { incoming }: Merge): Lanes {
    const { lowering, fn, view } = this;
    if (!incoming.every(({ from }) => this.visited.has(fn.blocks[from]))) return lowering.unknown(type);
    const values = incoming.map(({ content }) => this.contents!.lanesOf(content));
    return laneWise(view, values, (lanes) => view.either(lanes));
  }
}

/** Walks functions as they will be once folded, so that one walk takes a chain in which each fold exposes the next. */
export class LookAhead {
  /** Of the functions walked so far. */
  private readonly constantResults = new Map<string, Fact>();

  /** Offers each instruction to `fold` after all that it uses. Says whether the function's callers have news. */
  walk(fn: LlvmFunction, fold: Folder): boolean {
    const { unit } = fn.scope;
    const { values, isOnlyLaunched } = outsideFactsOf(unit);
    const known = new Map(values);
    for (const callee of calleesWithResults(unit))
      if (this.constantResults.has(callee)) known.set(callee, this.constantResults.get(callee)!);
    const result = finish(new FoldingDescription(fn, { values: known, isOnlyLaunched }, fold).fill()).constantResult;
    if (result) this.constantResults.set(fn.header!.name, result);
    return !!result;
  }
}
