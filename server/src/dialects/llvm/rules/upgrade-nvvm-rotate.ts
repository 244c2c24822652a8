import { safe } from '../../../rewrite/rule';
import { replaceCall, type Builder } from '../edits/change';
import type { Argument } from '../model/code';
import { functionType, type Type } from '../model/types';
import { callsTo, type LlvmRule } from './rule';

/** Each deprecated name, with its signature and the funnel shift that does the same. */
const UPGRADES: ReadonlyMap<string, { readonly signature: string; readonly funnel: string }> = new Map([
  ['llvm.nvvm.rotate.b32', { signature: 'i32 (i32, i32)', funnel: 'llvm.fshl.i32' }],
  ['llvm.nvvm.rotate.b64', { signature: 'i64 (i64, i32)', funnel: 'llvm.fshl.i64' }],
  ['llvm.nvvm.rotate.right.b64', { signature: 'i64 (i64, i32)', funnel: 'llvm.fshr.i64' }],
  ['llvm.nvvm.swap.lo.hi.b64', { signature: 'i64 (i64)', funnel: 'llvm.fshl.i64' }],
]);

/** A rotate is a funnel shift of a value with itself. */
export const upgradeNvvmRotate: LlvmRule = {
  id: 'upgrade-nvvm-rotate',
  summary: 'Replace the deprecated NVVM rotates by funnel shifts',
  explanation:
    '`llvm.nvvm.rotate.*` and `llvm.nvvm.swap.lo.hi.b64` are deprecated. The fix is the upgrade that current ' +
    'LLVM does silently: one funnel shift of the full width, so amounts of 32 and more stay right.',
  severity: 'warning',
  tag: 'deprecated',
  example: {
    before: `define i64 @f(i64 %x, i32 %n) {
  %r = call i64 @llvm.nvvm.rotate.b64(i64 %x, i32 %n)
  ret i64 %r
}

declare i64 @llvm.nvvm.rotate.b64(i64, i32)`,
    after: `define i64 @f(i64 %x, i32 %n) {
  %r.amount = zext i32 %n to i64
  %r = call i64 @llvm.fshl.i64(i64 %x, i64 %x, i64 %r.amount)
  ret i64 %r
}

declare i64 @llvm.fshl.i64(i64, i64, i64)`,
  },
  *find(subject) {
    for (const { instruction, call, name } of callsTo(subject, /^llvm\.nvvm\./)) {
      const upgrade = UPGRADES.get(name);
      if (upgrade?.signature !== call.type.key || call.arguments.length !== call.type.parameters.length) continue;
      const { type } = instruction;
      const [value, amount] = call.arguments;
      yield {
        at: call.callee,
        within: instruction,
        message: `${name} is deprecated: use ${upgrade.funnel}`,
        fix: safe(`Replace with ${upgrade.funnel}`, () =>
          replaceCall(instruction, `@${upgrade.funnel}`, functionType(type, [type, type, type], false), (builder) => [
            builder.argument(value),
            builder.argument(value),
            amount ? widened(amount, type, builder) : 'i64 32',
          ]),
        ),
      };
    }
  },
};

function widened(amount: Argument, type: Type, builder: Builder): string {
  const { value } = amount;
  if (value.type.key === type.key) return builder.argument(amount);
  if (value.kind === 'integer') return `i64 ${BigInt.asUintN(32, value.value)}`;
  return `i64 ${builder.insert('amount', `zext ${builder.typed(value)} to i64`)}`;
}
