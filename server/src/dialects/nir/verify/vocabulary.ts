import type { Word } from '../../../syntax/word';
import type { Problem } from '../../../text/problem';
import { didYouMean, nearestWord } from '../../../text/spelling';
import { abridged, plural } from '../../../text/wording';
import type { Instruction } from '../model/function';
import { error, warning } from '../model/problems';
import { RETIRED_INTRINSIC, RETIRED_OPERATION, SETTLED_INTRINSIC, VENDOR_NAME } from '../operations/releases';
import { aluSignatures, intrinsicSignatures, signatureOf } from '../operations/signatures';
import { RELEASE } from '../operations/tables.generated';

const DEFINING_KEYWORDS = ['load_const', 'phi', 'undefined'];
const OTHER_KEYWORDS = ['break', 'continue', 'return', 'halt', 'block', 'loop'];

function unknown(name: Word, noun: string, known: Iterable<string>): Problem {
  const suggestion = nearestWord(name.text, known);
  const message = `Mesa ${RELEASE} has no ${noun} '${abridged(name.text)}'${didYouMean(suggestion)}`;
  return warning(name, 'unknown-operation', message, { suggestion });
}

export function unknownOperation({ opcode, result, writesRegister }: Instruction): Problem | undefined {
  if (RETIRED_OPERATION.test(opcode.text)) return undefined;
  if (result || writesRegister) return unknown(opcode, 'operation', [...DEFINING_KEYWORDS, ...aluSignatures().keys()]);
  return signatureOf(opcode.text)
    ? error(opcode, 'result', `${opcode.text} gives a value, so the line must start with its width and its name`)
    : unknown(opcode, 'instruction', OTHER_KEYWORDS);
}

export function intrinsicProblem(instruction: Instruction, isLegacy: boolean): Problem | undefined {
  const { opcode, operands, result, writesRegister } = instruction;
  const signature = intrinsicSignatures().get(opcode.text);
  if (!signature) {
    const isRetired = RETIRED_INTRINSIC.test(opcode.text) || (isLegacy && VENDOR_NAME.test(opcode.text));
    return isRetired ? undefined : unknown(opcode, 'intrinsic', intrinsicSignatures().keys());
  }
  const { sources, hasResult } = signature;
  const isCountWrong = operands.length !== sources;
  if (!isCountWrong && hasResult === (!!result || writesRegister)) return undefined;
  const [code, message] = isCountWrong
    ? ['operand-count', `${opcode.text} takes ${plural(sources, 'source')}, not ${operands.length}`]
    : ['result', `${opcode.text} gives ${hasResult ? 'a' : 'no'} value`];
  if (SETTLED_INTRINSIC.test(opcode.text)) return error(opcode, code, message);
  return isLegacy ? undefined : warning(opcode, code, `In Mesa ${RELEASE}, ${message}`);
}
