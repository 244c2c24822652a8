import { safe } from '../../../rewrite/rule';
import { replaceCall, type LlvmChange } from '../edits/change';
import { integerConstant } from '../edits/constants';
import type { Instruction } from '../model/code';
import { functionType, integerType, vectorType, VOID } from '../model/types';
import { callsTo, type LlvmRule } from './rule';

/** The extended descriptor and the descriptor of the message that ends a hardware thread. */
const END_OF_THREAD = ['i32 39', 'i32 33554448'];

/** Xe has no trap. A thread stops by telling the thread spawner that it has ended. */
export const xeReplaceTrap: LlvmRule = {
  id: 'xe-replace-trap',
  summary: 'Replace llvm.trap by a message that ends the Xe thread',
  explanation:
    'Xe cannot compile `llvm.trap`. The fix sends the end-of-thread message instead, as ISPC does, at the SIMD ' +
    'width that the `simd` option gives.',
  severity: 'warning',
  targets: ['xe'],
  example: {
    options: { target: 'xe', simd: 8 },
    before: `define void @f() {
  call void @llvm.trap()
  unreachable
}

declare void @llvm.trap()`,
    after: `define void @f() {
  call void @llvm.genx.raw.send.noresult.v8i1.v8i16(i32 0, <8 x i1> <${'i1 true, '.repeat(7)}i1 true>, i32 39, i32 33554448, <8 x i16> zeroinitializer)
  unreachable
}

declare void @llvm.genx.raw.send.noresult.v8i1.v8i16(i32, <8 x i1>, i32, i32, <8 x i16>)`,
  },
  *find(subject) {
    for (const { instruction, call } of callsTo(subject, /^llvm\.trap$/)) {
      if (call.type.key !== 'void ()') continue;
      yield {
        at: call.callee,
        within: instruction,
        message: 'Xe cannot compile llvm.trap: end the thread with a raw send instead',
        fix: safe('Replace with an end-of-thread send', () => endThread(instruction, subject.fn.scope.options.simd)),
      };
    }
  },
};

function endThread(trap: Instruction, width: number): LlvmChange {
  const [i32, mask, payload] = [integerType(32), vectorType(width, integerType(1)), vectorType(width, integerType(16))];
  const name = `@llvm.genx.raw.send.noresult.v${width}i1.v${width}i16`;
  return replaceCall(trap, name, functionType(VOID, [i32, mask, i32, i32, payload], false), () => [
    'i32 0',
    `${mask.text} ${integerConstant(mask, 1n)}`,
    ...END_OF_THREAD,
    `${payload.text} zeroinitializer`,
  ]);
}
