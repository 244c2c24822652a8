import { isConstant } from '../../../range/range';
import { finish } from '../../../rewrite/work';
import type { Block, Instruction, Value } from '../model/code';
import type { LlvmFunction } from '../module/module';
import { mayMean } from '../semantics/interpret';
import type { Meaning } from '../semantics/meaning';
import { outsideFactsOf } from './calls';
import { Description } from './describe-function';
import { LlvmRanges } from './function-ranges';
import { laneWise, type Lanes } from './lanes';

/** Says what stands in for an instruction that is about to be folded: another value, or a constant given as text. */
export type Folder = (instruction: Instruction, ranges: LlvmRanges) => Value | string | undefined;

/** Describes a function as it will be once `fold` has had its way with every instruction so far. */
class FoldingDescription extends Description {
  private readonly ranges = new LlvmRanges(this);
  private readonly visited = new Set<Block>();

  constructor(
    fn: LlvmFunction,
    private readonly fold: Folder,
  ) {
    super(fn, outsideFactsOf(fn.scope.unit));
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
}

/** Offers each instruction to `fold` after all that it uses, so one walk takes a chain in which each fold exposes the next. */
export const foldAhead = (fn: LlvmFunction, fold: Folder): void => void finish(new FoldingDescription(fn, fold).fill());
