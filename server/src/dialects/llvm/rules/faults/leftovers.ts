// Unrolling, vectorising and inlining copy code for cases that a correct program never meets, such as the fifth round of
// a loop over four elements. What is wrong there only shows that the path is not taken.
import type { Instruction } from '../../model/code';
import { functionFact, terminatorOf } from '../../model/function';
import type { LlvmFunction } from '../../module/module';
import { mayMean } from '../../semantics/interpret';
import type { Meaning } from '../../semantics/meaning';
import { bulkWriteOf } from '../../semantics/memory-effects';
import { kindOf } from '../../syntax/grammar';
import type { Fault } from './fault';

/** Clang writes none of these in a C function that it has not optimised. */
const MARKS_OF_PASSES = ['local_unnamed_addr', 'unnamed_addr', 'tail'].map(kindOf);

const looksOptimised = ({ chunk, header, scope }: LlvmFunction): boolean =>
  chunk.tokens.hasAny(MARKS_OF_PASSES) && !scope.expand(header!.attributes).some(({ name }) => name === 'optnone');

/** The blocks that every call goes through before it returns. Nothing in a function that no pass has been over. */
const mainPathOf = functionFact((fn: LlvmFunction): ReadonlySet<number> | undefined => {
  if (!looksOptimised(fn)) return undefined;
  const { dominators, flow } = fn;
  const exits = fn.blocks.filter((block) => flow.isReachable(block.index) && mayMean(terminatorOf(block)!, 'return'));
  let last = exits.at(0)?.index ?? 0;
  for (const { index } of exits) while (!dominators.dominates(last, index)) last = dominators.immediate[last];
  const path = new Set([0]);
  for (; last; last = dominators.immediate[last]) path.add(last);
  return path;
});

export function mayBeLeftover({ block }: Instruction, meaning: Meaning, fault: Fault, fn: LlvmFunction): boolean {
  const isOnSidePath = mainPathOf(fn)?.has(block.index) === false;
  const isAboutMemory = 'address' in meaning || meaning.kind === 'address' || !!bulkWriteOf(meaning);
  return isOnSidePath && (isAboutMemory || !!fault.restsOnCondition);
}
