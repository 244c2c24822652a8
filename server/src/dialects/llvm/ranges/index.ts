import { isWellDefined } from '../../../analysis/function-ranges';
import { rangeOfLanes } from '../../../analysis/lanes';
import type { Range } from '../../../range/range';
import type { Instruction, LlvmFunction, Local } from '../model/function';
import type { Value } from '../model/values';
import { describedWith, outsideFactsOf, sameFacts } from './calls';
import type { Description, OutsideFacts } from './describe-function';
import { rangedBitsOf, type Lanes } from './lanes';

/** The ranges of one function. Each holds for a value that is not poison, and for every reading of an undef one. */
export class LlvmRanges {
  private knownDescription: Description | undefined;

  constructor(
    private readonly fn: LlvmFunction,
    readonly outside: OutsideFacts,
  ) {}

  private get description(): Description {
    return (this.knownDescription ??= describedWith(this.fn, this.outside));
  }

  /** At its definition, over all lanes; nothing for a value that is no integer or is too wide. */
  ofDefinition(local: Local): Range | undefined {
    const lanes = this.lanesOf(local);
    return lanes && rangeOfLanes(lanes);
  }

  /** An operand where `user` stands, over all lanes; nothing for a value that is no integer or is too wide. */
  ofOperand(operand: Value, user: Instruction): Range | undefined {
    const lanes = this.lanesAt(operand, user);
    return lanes && rangeOfLanes(lanes);
  }

  /** Whether an operand of `user`, of any type, is proved to be neither undef nor poison there. */
  isWellDefined(operand: Value, user: Instruction): boolean {
    return this.description.lanesAt(operand, user).every(isWellDefined);
  }

  lanesOf(local: Local): Lanes | undefined {
    return rangedBitsOf(local.type) ? this.description.lowering.defined.get(local) : undefined;
  }

  lanesAt(operand: Value, user: Instruction): Lanes | undefined {
    return rangedBitsOf(operand.type) ? this.description.lanesAt(operand, user) : undefined;
  }
}

const latest = new WeakMap<LlvmFunction, { readonly revision: number; readonly ranges: LlvmRanges }>();

/** The same object for as long as its answers hold, which an edit in a caller or a callee can end. */
export function rangesOf(fn: LlvmFunction): LlvmRanges {
  const { revision } = fn.scope.module;
  const known = latest.get(fn);
  if (known?.revision === revision) return known.ranges;
  const outside = outsideFactsOf(fn);
  const ranges = known && sameFacts(known.ranges.outside, outside) ? known.ranges : new LlvmRanges(fn, outside);
  latest.set(fn, { revision, ranges });
  return ranges;
}
