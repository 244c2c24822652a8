// Hover on a `getelementptr`: how many bytes it adds.
import { max } from '../../../range/bits';
import { isFull } from '../../../range/range';
import { touches } from '../../../text/span';
import { abridged, grouped, plural } from '../../../text/wording';
import type { Paragraph, Phrase } from '../../editor-support';
import type { Instruction, Local, Value } from '../model/code';
import type { LlvmFunction, LlvmUnit } from '../module/module';
import { rangesAround } from '../ranges';
import { displacementOf, traceAddress, type Displacement } from '../ranges/displacements';
import { offsetsOf } from '../ranges/offsets';
import { meaningBehind, meaningIf } from '../semantics/interpret';
import { layoutOf } from '../semantics/layout';
import type { Meaning } from '../semantics/meaning';
import type { Cursor } from './cursor';
import { instructionBefore } from './referent';

type Step = Meaning<'address'>;

/** For the keyword of an instruction or of a constant expression. */
export function describeOffsetAt({ unit, offset }: Cursor): Paragraph[] {
  const fn = unit.function;
  const instruction = fn && instructionBefore(fn, offset);
  if (instruction && touches(instruction.opcodeAt, offset)) return describeOffsetOf(instruction, fn);
  const statement = fn ? undefined : unit.chunk.statementBefore(offset);
  const global = statement && unit.entityOf(statement);
  const initial =
    global?.kind === 'variable' ? global.initializer : global?.kind === 'alias' ? global.aliasee : undefined;
  const expression = expressionAt(instruction?.operands ?? (initial ? [initial] : []), offset);
  const step = expression && meaningBehind(expression);
  return step?.kind === 'address' ? describeSteps(step, unit) : [];
}

function expressionAt(values: readonly Value[], offset: number): Value | undefined {
  const value = values.find((each) => touches(each, offset));
  if (value?.kind !== 'expression')
    return value && 'elements' in value ? expressionAt(value.elements, offset) : undefined;
  return touches(value.operation.opcodeAt, offset) ? value : expressionAt(value.operation.operands, offset);
}

export function describeOffsetOf(local: Local, fn: LlvmFunction): Paragraph[] {
  if (local.kind !== 'instruction') return [];
  const step = meaningIf(local, 'address');
  return step
    ? describeSteps(step, fn.scope.unit, (steps, displacement) => boundsOf(steps, displacement, local, fn))
    : [];
}

/** From its own base, and then from the pointer that the base is made from. */
function describeSteps(
  step: Step,
  unit: LlvmUnit,
  bounds?: (steps: readonly Step[], displacement: Displacement) => string,
): Paragraph[] {
  const [scope, { chunk }] = [unit.scope.blank(), unit];
  const layout = layoutOf(scope);
  const nameOf = ({ start, end }: Value): string => abridged(chunk.text.slice(start, end), 30);
  const describe = (steps: readonly Step[], base: Value): Paragraph[] => {
    const displacement = displacementOf(steps, { fn: { scope }, layout });
    if (!displacement || step.type.kind !== 'pointer') return [];
    const { offset, terms } = displacement;
    const from: Phrase[] = ['Offset from ', { code: nameOf(base) }, ': '];
    // An address wraps at the width of its index, so a greater sum is not the offset.
    if (!terms.length)
      return BigInt.asIntN(layout.indexBitsOf(step.type.addressSpace), offset) === offset
        ? [{ line: [...from, plural(offset, 'byte')] }]
        : [];
    const products = terms.map(({ index, stride }) => (stride === 1n ? nameOf(index) : `${stride} × ${nameOf(index)}`));
    const sum = [...(offset ? [offset] : []), ...products].join(' + ');
    return [{ line: [...from, { code: sum }, ` bytes${bounds?.(steps, displacement) ?? ''}`] }];
  };
  const { base, steps } = traceAddress(step.base);
  return [...describe([step], step.base), ...(steps.length ? describe([...steps.toReversed(), step], base) : [])];
}

function boundsOf(steps: readonly Step[], { terms }: Displacement, user: Instruction, fn: LlvmFunction): string {
  const locals = terms.flatMap(({ index }) => (index.kind === 'local' && index.definition) || []);
  const ranges = rangesAround(fn, locals);
  const parts = offsetsOf(steps, user, { fn, ranges })?.parts;
  if (!parts || terms.some(({ index }) => isFull(ranges.ofOperand(index, user)!))) return '';
  const [low, high] = [parts[0][0], parts.map(([, end]) => end).reduce(max)];
  return low === high ? `, which is ${grouped(low)}` : `, between ${grouped(low)} and ${grouped(high)}`;
}
