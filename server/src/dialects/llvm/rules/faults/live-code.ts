import { memoised } from '../../../../collections/memoised';
import { contains, isConstant } from '../../../../range/range';
import type { Block, Instruction, Value } from '../../model/code';
import { successorsOf, terminatorOf } from '../../model/function';
import { findNamed } from '../../model/values';
import type { LlvmFunction } from '../../module/module';
import { meaningIf, meaningOf } from '../../semantics/interpret';
import type { Meaning } from '../../semantics/meaning';
import { isNullInvalid, requirementsOf } from '../../semantics/undefined-behaviour';
import type { Subject } from '../rule';
import { restsOnSettledTest } from './settled-tests';

/** The instructions that may run: no branch on the way is known to go elsewhere, and nothing stops before them. */
export const liveCodeOf = memoised((subject: Subject): ReadonlySet<Instruction> => {
  const live = new Set<Instruction>();
  const blocks = new Set(subject.fn.blocks.slice(0, 1));
  const doubtful = doubtfulBlocksOf(subject.fn);
  for (const block of blocks)
    for (const instruction of block.instructions) {
      const meaning = meaningOf(instruction);
      if (marksDeadCode(instruction, meaning, subject)) break;
      if (!doubtful.has(block.index)) live.add(instruction);
      if (instruction === terminatorOf(block))
        for (const next of targetsOf(instruction, meaning, subject))
          if (subject.ranges.mayTake(block, next)) blocks.add(next);
      if (neverReturns(instruction, meaning, subject)) break;
    }
  return live;
});

/** Both arms of a test that always goes one way, as it is not known which. */
function doubtfulBlocksOf(fn: LlvmFunction): ReadonlySet<number> {
  const { dominators, blocks } = fn;
  const doubtful = new Set<number>();
  for (const index of dominators.preorder()) {
    if (index && doubtful.has(dominators.immediate[index])) doubtful.add(index);
    const branch = meaningIf(terminatorOf(blocks[index]), 'branch');
    if (!branch || !restsOnSettledTest(branch.condition, fn)) continue;
    for (const arm of [branch.ifTrue.index, branch.ifFalse.index])
      if (dominators.edgeDominates(index, arm, arm)) doubtful.add(arm);
  }
  return doubtful;
}

const isUndefined = ({ kind }: Value): boolean => kind === 'poison' || kind === 'undef';

/** A pass that may not change the flow writes `store i1 true, ptr poison`, or the like, for `unreachable`. */
function marksDeadCode(instruction: Instruction, meaning: Meaning, subject: Subject): boolean {
  if (meaning.kind === 'store') {
    const { value, address, isVolatile } = meaning;
    if (isUndefined(address)) return value.type.key === 'i1';
    return !isVolatile && isUndefined(value) && address.kind === 'null' && isNullInvalid(address.type, subject.fn);
  }
  return requirementsOf(meaning).some(
    (requirement) =>
      requirement.kind === 'true' && !subject.ranges.ofOperandIfAny(requirement.value, instruction)?.umax,
  );
}

function neverReturns({ call, callee }: Instruction, meaning: Meaning, { fn: { scope } }: Subject): boolean {
  if (!call) return false;
  if (meaning.kind === 'intrinsic' && (meaning.name === 'trap' || meaning.name === 'ubsantrap')) return true;
  const declared = callee === undefined ? undefined : scope.global(callee)?.attributes;
  return !!findNamed(scope.expand([...call.attributes, ...(declared ?? [])]), 'noreturn');
}

function targetsOf(terminator: Instruction, meaning: Meaning, subject: Subject): Block[] {
  if (meaning.kind === 'branch') {
    const condition = subject.ranges.ofOperandIfAny(meaning.condition, terminator);
    if (!condition) return [];
    return isConstant(condition)
      ? [condition.umin ? meaning.ifTrue : meaning.ifFalse]
      : [meaning.ifTrue, meaning.ifFalse];
  }
  if (meaning.kind === 'switch') {
    const range = subject.ranges.ofOperandIfAny(meaning.value, terminator);
    if (!range) return [];
    const targets = meaning.cases.filter(({ value }) => contains(range, value)).map(({ target }) => target);
    return isConstant(range) && targets.length ? targets : [...targets, meaning.otherwise];
  }
  // An `invoke` that never returns can still unwind.
  return successorsOf(terminator.block).slice(neverReturns(terminator, meaning, subject) ? 1 : 0);
}
