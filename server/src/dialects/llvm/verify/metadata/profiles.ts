/** `!prof`, on instructions and on functions. */
import { plural } from '../../../../text/wording';
import type { Instruction, Metadata } from '../../model/code';
import { since, until } from '../../vocabulary/releases';
import type { Complaint } from '../faults';
import { mayBeInteger } from './operands';

/** The numbers of weights that will do. */
function weightsTaken({ opcode, operands }: Instruction): readonly number[] {
  if (opcode === 'select') return [2];
  if (opcode === 'call') return [1];
  if (opcode === 'invoke') return [1, 2];
  if (!/^(br|switch|indirectbr|callbr)$/.test(opcode)) return [];
  return [operands.filter(({ type }) => type.kind === 'label').length];
}

function weightsComplaint(operands: readonly Metadata[], instruction: Instruction): Complaint {
  const hasOrigin = operands[0]?.kind === 'string';
  const weights = hasOrigin ? operands.slice(1) : operands;
  const counts = weightsTaken(instruction);
  if (!counts.length) return `'${instruction.opcode}' cannot have branch weights`;
  if (!counts.includes(weights.length))
    return `Expected ${counts.length > 1 ? '1 or ' : ''}${plural(counts.at(-1)!, 'branch weight')}, not ${weights.length}`;
  if (!weights.every(mayBeInteger)) return 'Branch weights are integers';
  return hasOrigin && { message: 'Branch weights are integers', rejectedBy: until(18) };
}

export function profileComplaint([kind, ...rest]: readonly Metadata[], instruction: Instruction): Complaint {
  if (kind?.kind !== 'string') return '!prof starts with the name of its kind, such as !"branch_weights"';
  if (kind.text === 'branch_weights') return weightsComplaint(rest, instruction);
  if (kind.text === 'VP')
    return (
      (rest.length % 2 > 0 || !rest.length) && {
        message: 'A value profile holds its kind, a total, and pairs of a value and a count',
        rejectedBy: since(rest.length ? 21 : 14),
      }
    );
  if (kind.text === 'unknown') return false;
  return {
    message: 'Expected !"branch_weights" or !"VP" as the kind of !prof',
    rejectedBy: since(rest.length ? 21 : 14),
  };
}

export function entryCountComplaint([kind, count]: readonly Metadata[]): Complaint {
  const name = kind?.kind === 'string' ? kind.text : '';
  if (name === 'unknown' || (/^(synthetic_)?function_entry_count$/.test(name) && count?.kind === 'value')) return false;
  return `A function's !prof holds a kind and a count, as in !{!"function_entry_count", i64 100}`;
}
