import type { Word } from '../../../syntax/word';
import type { Problem } from '../../../text/problem';
import { abridged, alternatives, plural } from '../../../text/wording';
import type { Instruction, Use, Value } from '../model/function';
import { error, warning } from '../model/problems';
import { componentsRead, lettersFor } from '../model/swizzle';
import { CHANGEABLE_OPERATION } from '../operations/releases';
import { signatureOf, type Signature, type Slot } from '../operations/signatures';
import { RELEASE } from '../operations/tables.generated';

export function aluProblems(instruction: Instruction, isLegacy: boolean, booleanBits: number): Problem[] {
  const { opcode, operands, result } = instruction;
  const signature = signatureOf(opcode.text)!;
  const expected = signature.operands.length;
  if (operands.length !== expected) {
    const message = `${opcode.text} takes ${plural(expected, 'operand')}, not ${operands.length}`;
    return [softened(error(opcode, 'operand-count', message), opcode)];
  }
  if (!result?.shape) return [];
  const { components } = result.shape;
  const mismatch = resultProblem(opcode, signature.result, result) ?? widthProblem(instruction, signature, booleanBits);
  const problems = mismatch ? [softened(mismatch, opcode)] : [];
  operands.forEach((use, index) => {
    const problem = use && swizzleProblem(use, signature.operands[index].components ?? components, isLegacy);
    if (problem) problems.push(problem);
  });
  return problems;
}

/** What another release may print is no error. */
const softened = (problem: Problem, opcode: Word): Problem =>
  CHANGEABLE_OPERATION.test(opcode.text)
    ? warning(problem.at, problem.code, `In Mesa ${RELEASE}, ${problem.message}`)
    : problem;

function resultProblem(opcode: Word, { components }: Slot, { name, shape }: Value): Problem | undefined {
  if (!components || components === shape?.components) return undefined;
  const message = `${opcode.text} gives ${plural(components, 'component')}, but ${name.text} has ${shape?.components}`;
  return error(name, 'width', message);
}

function widthProblem(
  { opcode, operands, result }: Instruction,
  signature: Signature,
  booleanBits: number,
): Problem | undefined {
  let first: Value | undefined;
  const check = (slot: Slot, value: Value | undefined, at: Word | undefined, verb: string): Problem | undefined => {
    if (!value?.shape || !at) return undefined;
    const { bits } = value.shape;
    if (!slot.bits) first ??= value;
    const wanted = slot.bits ?? first?.shape?.bits;
    if (bits === wanted || (slot.type === 'bool' && wanted === 1 && bits === booleanBits)) return undefined;
    const rule = slot.bits
      ? `${opcode.text} ${verb} a ${wanted}-bit value here`
      : `${opcode.text} needs the same width as ${first?.name.text}, which has ${wanted}`;
    return error(at, 'width', `${at.text} has ${plural(bits, 'bit')}, but ${rule}`);
  };
  let problem = check(signature.result, result, result?.name, 'gives');
  operands.forEach((use, index) => (problem ??= check(signature.operands[index], use?.value, use?.name, 'takes')));
  return problem;
}

function swizzleProblem(use: Use, wanted: number, isLegacy: boolean): Problem | undefined {
  const { name, swizzle, value, user } = use;
  if (!value?.shape) return undefined;
  const { components } = value.shape;
  // Old releases leave out a swizzle that picks the first components.
  if (!swizzle && (components === wanted || (isLegacy && components > wanted))) return undefined;
  const read = componentsRead(use, wanted);
  const isInRange = read.every((component) => component >= 0 && component < components);
  if (swizzle && isInRange && read.length === wanted) return undefined;
  const has = `${name.text} has ${plural(components, 'component')}`;
  const reads = `${user.opcode.text} reads ${wanted} here`;
  if (!swizzle) return error(name, 'swizzle', `${has}, but ${reads}: add a swizzle`);
  if (!isInRange) {
    const letters = alternatives([...lettersFor(components)]);
    return error(swizzle, 'swizzle', `'${abridged(swizzle.text)}' is out of range: ${has}, so use ${letters}`);
  }
  return error(
    swizzle,
    'swizzle',
    `'${abridged(swizzle.text)}' picks ${plural(read.length, 'component')}, but ${reads}`,
  );
}
