/** The order and the operands of the operations in a `!DIExpression`. */
import { plural } from '../../../../text/wording';
import type { Complaint } from '../faults';

const taking = (count: number, names: string): [string, number][] =>
  names.split(' ').map((name) => [`DW_OP_${name}`, count]);

/** An expression is judged as far as it keeps to these. */
const OPERAND_COUNTS: ReadonlyMap<string, number> = new Map([
  ...taking(0, 'deref xderef plus minus mul div mod and or xor not shl shr shra dup swap over stack_value'),
  ...taking(1, 'plus_uconst constu consts deref_size LLVM_arg LLVM_tag_offset LLVM_entry_value'),
  ...taking(2, 'LLVM_fragment LLVM_convert'),
]);

export function expressionComplaint(elements: readonly string[]): Complaint {
  if (elements.length === 1 && elements[0] === 'DW_OP_swap') return 'DW_OP_swap needs two values';
  for (let at = 0; at < elements.length;) {
    const operation = elements[at];
    if (/^[0-2]$/.test(operation)) return `Expected an operation in the !DIExpression, but found ${operation}`;
    if (operation === 'DW_OP_entry_value') return 'Expected DW_OP_LLVM_entry_value instead of DW_OP_entry_value';
    const count = OPERAND_COUNTS.get(operation);
    if (count === undefined) return false;
    const next = at + 1 + count;
    if (next > elements.length) return `${operation} takes ${plural(count, 'operand')}`;
    if (operation === 'DW_OP_LLVM_fragment' && next < elements.length) return `${operation} must come last`;
    if (operation === 'DW_OP_stack_value' && /^DW_OP_(?!LLVM_fragment)/.test(elements[next] ?? ''))
      return `Only DW_OP_LLVM_fragment can follow ${operation}`;
    if (operation === 'DW_OP_LLVM_entry_value') {
      const isFirst = at === 0 || (at === 2 && elements[0] === 'DW_OP_LLVM_arg');
      return (!isFirst || Number(elements[at + 1]) > 1) && `${operation} comes first, and covers 1 operation`;
    }
    at = next;
  }
  return false;
}
