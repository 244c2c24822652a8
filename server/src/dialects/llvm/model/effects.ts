import { CASTS, FLOAT_BINARY, INTEGER_BINARY } from '../syntax/opcodes';
import type { Instruction, LlvmFunction } from './function';
import { hasFlag } from './values';

const PURE_OPCODES: ReadonlySet<string> = new Set([
  ...INTEGER_BINARY,
  ...FLOAT_BINARY,
  ...CASTS,
  ...'fneg freeze icmp fcmp select phi alloca getelementptr'.split(' '),
  ...'extractvalue insertvalue extractelement insertelement shufflevector'.split(' '),
]);

const PURE_INTRINSIC =
  /^@llvm\.(?:abs|[su](?:min|max)|ct(?:pop|lz|tz)|bswap|bitreverse|fsh[lr]|[su](?:add|sub|mul)\.(?:sat|with\.overflow)|fabs|sqrt|fma|fmuladd)\./;
const WRITES_NOTHING = /^(?:readnone|readonly|memory\((?![^]*write))/;

/** Whether an instruction does nothing but give its result. It may still have undefined behaviour, as a division can. */
export function onlyGivesResult(instruction: Instruction, { scope }: LlvmFunction): boolean {
  const { opcode, call, name } = instruction;
  if (opcode === 'load') return !hasFlag(instruction, 'volatile') && !hasFlag(instruction, 'atomic');
  if (opcode !== 'call' || !call) return PURE_OPCODES.has(opcode);
  if (!name || call.bundles.length || call.callee.kind !== 'global' || hasFlag(instruction, 'musttail')) return false;
  const callee = call.callee.name;
  // LLVM takes an intrinsic's attributes from its own tables, whatever the file says.
  if (callee.startsWith('@llvm.')) return PURE_INTRINSIC.test(callee);
  const attributes = scope.expand([...call.attributes, ...(scope.global(callee)?.attributes ?? [])]);
  const has = (wanted: string): boolean => attributes.some((attribute) => attribute.name === wanted);
  return has('nounwind') && has('willreturn') && attributes.some(({ syntax }) => WRITES_NOTHING.test(syntax.text));
}
