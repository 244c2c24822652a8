import { safe } from '../../../rewrite/rule';
import { replaceCall } from '../edits/change';
import { functionType, integerBitsOf, isScalable, scalarOf } from '../model/types';
import { callsTo, type LlvmRule } from './rule';

/** `llvm.genx.absi` wraps on the most negative value, which refines both forms of `llvm.abs`. */
export const xeReplaceAbs: LlvmRule = {
  id: 'xe-replace-abs',
  summary: 'Replace llvm.abs by llvm.genx.absi',
  explanation:
    'Xe cannot compile `llvm.abs`, scalar or vector. Its own `llvm.genx.absi` gives the same results, and ' +
    'returns the most negative value unchanged where `llvm.abs` may give poison.',
  severity: 'warning',
  targets: ['xe'],
  example: {
    options: { target: 'xe' },
    before: `define i32 @f(i32 %x) {
  %size = call i32 @llvm.abs.i32(i32 %x, i1 true)
  ret i32 %size
}

declare i32 @llvm.abs.i32(i32, i1)`,
    after: `define i32 @f(i32 %x) {
  %size = call i32 @llvm.genx.absi.i32(i32 %x)
  ret i32 %size
}

declare i32 @llvm.genx.absi.i32(i32)`,
  },
  *find(subject) {
    for (const { instruction, call } of callsTo(subject, /^llvm\.abs(\.(v\d+)?i\d+)?$/)) {
      const { type } = instruction;
      if (!integerBitsOf(type) || isScalable(type) || call.type.key !== `${type.key} (${type.key}, i1)`) continue;
      const name = `@llvm.genx.absi.${type.kind === 'vector' ? `v${type.length}` : ''}${scalarOf(type).text}`;
      yield {
        at: call.callee,
        within: instruction,
        message: 'Xe cannot compile llvm.abs: use llvm.genx.absi',
        fix: safe('Replace with llvm.genx.absi', () =>
          replaceCall(instruction, name, functionType(type, [type], false), (builder) => [
            builder.argument(call.arguments[0]),
          ]),
        ),
      };
    }
  },
};
