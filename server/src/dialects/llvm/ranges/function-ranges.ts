import { isWellDefined, possibleRangeOf } from '../../../analysis/function-ranges';
import { rangeOfLanes } from '../../../analysis/lanes';
import { union, type Range } from '../../../range/range';
import { finish, type Work } from '../../../rewrite/work';
import type { Block, Instruction, Local, Value } from '../model/code';
import { functionFact } from '../model/function';
import type { LlvmFunction } from '../module/module';
import { Description } from './describe-function';
import { rangedBitsOf, type Lanes } from './lanes';
import type { Content } from './memory/content';
import type { OutsideFacts } from './outside-facts';

/** Values that are solved between two chances to pause. */
const VALUES_IN_A_STEP = 512;

/** The ranges of one function. Each holds for a value that is not poison, and for every reading of an undef one. */
export class LlvmRanges {
  /** Work runs when something is first asked. */
  constructor(private source: Description | Work<Description>) {}

  private get description(): Description {
    return this.source instanceof Description ? this.source : (this.source = finish(this.source));
  }

  /** Does, with pauses, the work that later questions would do without any. */
  *solveAll(): Work<void> {
    while (!(this.source instanceof Description)) {
      const step = this.source.next();
      if (step.done) this.source = step.value;
      else yield step.value / 2;
    }
    const { defined } = this.source.lowering;
    let count = 0;
    for (const lanes of defined.values()) {
      lanes.forEach(possibleRangeOf);
      if (++count % VALUES_IN_A_STEP === 0) yield (1 + count / defined.size) / 2;
    }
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

  /** The same, but also nothing where the operand never has a value: it is poison, or its code cannot run. */
  ofOperandIfAny(operand: Value, user: Instruction): Range | undefined {
    return this.lanesAt(operand, user)?.reduce<Range | undefined>(
      (all, lane) => union(all, possibleRangeOf(lane)),
      undefined,
    );
  }

  /** What `writer` leaves in some bytes of a stack slot that a load of an integer goes on to read. */
  ofContent(content: Content, writer: Instruction): Range | undefined {
    const lanes = this.description.lanesOfContent(content, writer);
    return lanes && rangeOfLanes(lanes);
  }

  /** Whether an operand of `user`, of any type, is proved to be neither undef nor poison there. */
  isWellDefined(operand: Value, user: Instruction): boolean {
    return this.description.lanesAt(operand, user).every(isWellDefined);
  }

  /** False if what is known at the end of `from` contradicts the condition for going on to `to`. */
  mayTake(from: Block, to: Block): boolean {
    return this.description.lowering.view.ranges.mayTake(from.index, to.index);
  }

  lanesOf(local: Local): Lanes | undefined {
    return rangedBitsOf(local.type) ? this.description.lowering.defined.get(local) : undefined;
  }

  /** What a phi in `to` would receive from `from`. */
  lanesOnEdge(value: Value, from: Block, to: Block): Lanes | undefined {
    return rangedBitsOf(value.type) ? this.description.lanesOnEdge(value, from, to) : undefined;
  }

  lanesAt(operand: Value, user: Instruction): Lanes | undefined {
    return rangedBitsOf(operand.type) ? this.description.lanesAt(operand, user) : undefined;
  }
}

export function* describing(fn: LlvmFunction, outside: OutsideFacts, only?: ReadonlySet<Local>): Work<Description> {
  return yield* new Description(fn, outside).fill(only);
}

const rangesUnder = functionFact<LlvmFunction, WeakMap<OutsideFacts, LlvmRanges>>(() => new WeakMap());

/** The same object for the same function and facts. */
export function rangesWith(fn: LlvmFunction, outside: OutsideFacts): LlvmRanges {
  const known = rangesUnder(fn);
  if (!known.has(outside)) known.set(outside, new LlvmRanges(describing(fn, outside)));
  return known.get(outside)!;
}
