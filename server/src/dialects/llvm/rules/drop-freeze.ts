import { required, safe, unsafe } from '../../../rewrite/rule';
import { applyEdits, replace, shiftedEdit } from '../../../text/edit';
import { abridged } from '../../../text/wording';
import { replaceValue, type LlvmChange } from '../edits/change';
import { hasZero, zeroOf } from '../edits/constants';
import { canBeReplaced } from '../edits/constraints';
import type { Value } from '../model/code';
import { instructionOf } from '../model/function';
import type { LlvmFunction } from '../module/module';
import { withMeaning } from '../semantics/interpret';
import type { LlvmRule } from './rule';

const XE_REJECTS = 'Xe cannot compile freeze, as llvm-spirv 15 rejects it';

/** `freeze` only stops poison and undef, so it does nothing to a value that can be neither. */
export const dropFreeze: LlvmRule = {
  id: 'drop-freeze',
  summary: 'Remove a freeze whose operand is always well defined, and on Xe every freeze',
  explanation:
    'Safe when the operand can be neither undef nor poison. On Xe every freeze must go, because `llvm-spirv` 15 ' +
    'rejects the instruction. That can expose poison, and the warning says where it can; a frozen `poison` or ' +
    '`undef` becomes zero. On other targets the unproved drop is offered as an unsafe action.',
  severity: 'hint',
  example: {
    before: `define i32 @f(i32 noundef %x) {
  %fixed = freeze i32 %x
  ret i32 %fixed
}`,
    after: `define i32 @f(i32 noundef %x) {
  ret i32 %x
}`,
  },
  *find({ fn, instructions, ranges }, target) {
    for (const [freeze, { operand }] of withMeaning(instructions, 'freeze')) {
      if (instructionOf(operand) === freeze) continue;
      const place = {
        at: freeze.opcodeAt,
        within: freeze,
        severity: target === 'xe' ? ('warning' as const) : undefined,
      };
      const name = abridged(fn.textOf(operand), 30);
      const drop = (): LlvmChange => replaceValue(freeze, operand);
      const risk = `Drop freeze (${name} may be poison)`;
      if (!canBeReplaced(freeze, fn, operand)) {
        if (target === 'xe') yield { ...place, message: `${XE_REJECTS}. ${name} cannot stand where it is used` };
      } else if (ranges.isWellDefined(operand, freeze)) {
        const message = `This freeze has no effect: ${name} is never undef or poison`;
        yield {
          ...place,
          message: target === 'xe' ? `${XE_REJECTS}. ${message}` : message,
          fix: safe('Drop freeze', drop),
        };
      } else if (hasUndefinedPart(operand) && hasZero(operand.type, fn.scope.structOf)) {
        // Any fixed value refines the freeze. Elsewhere it stays, since the optimiser can pick a better one.
        const fix = (target === 'xe' ? safe : unsafe)('Drop freeze, using zero for undef and poison', () =>
          replaceValue(freeze, zeroed(operand, fn)),
        );
        yield { ...place, message: `${XE_REJECTS}. Zero can stand for what is undefined here`, fix };
      } else {
        const message = `${XE_REJECTS}. ${name} may be poison, which dropping the freeze lets through`;
        yield { ...place, message, fix: (target === 'xe' ? required : unsafe)(risk, drop) };
      }
    }
  },
};

const isUndefined = ({ kind }: Value): boolean => kind === 'undef' || kind === 'poison';

/** A constant that is well defined but for `undef` and `poison` in it. */
function hasUndefinedPart(value: Value): boolean {
  const leaves = (part: Value): readonly Value[] => ('elements' in part ? part.elements.flatMap(leaves) : [part]);
  return leaves(value).some(isUndefined) && leaves(value).every(({ kind }) => kind !== 'expression');
}

function zeroed(value: Value, fn: LlvmFunction): string {
  if (isUndefined(value)) return zeroOf(value.type);
  if (!('elements' in value)) return fn.textOf(value);
  const parts = value.elements.map((part) => shiftedEdit(replace(part, zeroed(part, fn)), -value.start));
  return applyEdits(fn.textOf(value), parts);
}
