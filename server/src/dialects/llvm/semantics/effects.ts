import type { Attribute, Instruction } from '../model/code';
import { findNamed } from '../model/values';
import type { LlvmFunction, Scope } from '../module/module';
import { meaningOf } from './interpret';

/** What an instruction may do besides giving its result. Undefined behaviour is no effect. */
export interface Effects {
  readonly readsMemory: boolean;
  /** Volatile and atomic accesses count as writes, since others can tell that they happened. */
  readonly writesMemory: boolean;
  /** It may go anywhere but on to the next instruction: jump, unwind, or never return. */
  readonly mayLeave: boolean;
}

const NONE: Effects = { readsMemory: false, writesMemory: false, mayLeave: false };
const READS: Effects = { ...NONE, readsMemory: true };
const WRITES: Effects = { ...NONE, writesMemory: true };
const UPDATES: Effects = { ...READS, writesMemory: true };
const LEAVES: Effects = { ...NONE, mayLeave: true };
const ANY: Effects = { ...UPDATES, mayLeave: true };

/** LLVM takes an intrinsic's attributes from its own tables, whatever the file says. */
const PURE_INTRINSIC =
  /^(?:abs|[su](?:min|max)|ct(?:pop|lz|tz)|bswap|bitreverse|fsh[lr]|[su](?:add|sub|mul)\.(?:sat|with\.overflow)|fabs|sqrt|fma|fmuladd)\./;

const WRITES_NOTHING = /^(?:readnone|readonly|memory\((?![^]*write))/;
const READS_NOTHING = /^(?:readnone|writeonly|memory\((?![^]*read))/;

export function effectsOf(instruction: Instruction, scope: Scope): Effects {
  const meaning = meaningOf(instruction);
  switch (meaning.kind) {
    case 'load':
    case 'store':
      return meaning.isVolatile || meaning.isAtomic ? UPDATES : meaning.kind === 'load' ? READS : WRITES;
    case 'update':
      return UPDATES;
    case 'intrinsic':
      return !meaning.isMustTail && !meaning.hasBundles && PURE_INTRINSIC.test(meaning.name) ? NONE : ANY;
    case 'call': {
      const { callee, isMustTail, hasBundles, isTerminator } = meaning;
      if (isMustTail || hasBundles || isTerminator || callee.kind !== 'global') return ANY;
      return promisedBy(
        scope.expand([...instruction.call!.attributes, ...(scope.global(callee.name)?.attributes ?? [])]),
      );
    }
    case 'jump':
    case 'branch':
    case 'switch':
    case 'return':
    case 'unreachable':
      return LEAVES;
    case 'unsupported':
      return ANY;
    default:
      return NONE;
  }
}

function promisedBy(attributes: readonly Attribute[]): Effects {
  const says = (pattern: RegExp): boolean => attributes.some(({ syntax }) => pattern.test(syntax.text));
  return {
    readsMemory: !says(READS_NOTHING),
    writesMemory: !says(WRITES_NOTHING),
    mayLeave: !findNamed(attributes, 'nounwind') || !findNamed(attributes, 'willreturn'),
  };
}

/** Whether an instruction does nothing but give its result. It may still have undefined behaviour, as a division can. */
export function onlyGivesResult(instruction: Instruction, { scope }: LlvmFunction): boolean {
  if (!instruction.name) return false;
  const { writesMemory, mayLeave } = effectsOf(instruction, scope);
  return !writesMemory && !mayLeave;
}
