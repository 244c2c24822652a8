import { bitOf, is, not, or, sub, zext } from '../../../smt/build';
import type { Instruction, Value } from '../model/code';
import { scalarOf } from '../model/types';
import type { Meaning } from '../semantics/meaning';
import { copy, fill } from './accesses';
import { isInClasses } from './float-bits';
import { FLOAT_OPERATIONS, withFastMath } from './floats';
import { guaranteed } from './guarantees';
import { INTEGER_INTRINSICS, WHOLE_INTRINSICS } from './integer-intrinsics';
import { defined, Unmodelled, type Lanes } from './lanes';
import { laneByLane } from './operations';
import { packed, unpacked } from './pointers';
import { wording } from './record';
import type { Run } from './run';
import { formatOf } from './shapes';
import { markLifetime } from './stack';

/** The `i24` of AMDGPU's multiply is part of its name. */
const TYPE_SUFFIXES = /(?<!^amdgcn\.mul)(?:\.(?:v\d+)?(?:i\d+|b?f\d+|p\d\w*))*$/;

/** They tell the optimiser or the debugger something, and do nothing. */
export const IDLE_INTRINSIC = /^(?:dbg\.|donothing$|experimental\.noalias\.scope\.decl$)/;

function assumeBundle(run: Run, tag: string, operands: readonly Value[], read: (value: Value) => Lanes): void {
  const name = tag.replaceAll('"', '');
  if (name === 'ignore' || name === 'cold') return;
  const [subject, ...rest] = operands;
  const [amount, excess] = rest.map((operand) => run.wellDefined(read(operand)[0], `an operand of "${name}"`));
  const integers = amount?.operator === 'constant' ? [amount.value!] : [];
  const isModelled =
    ['nonnull', 'noundef'].includes(name) ||
    (name === 'align' && integers[0] > 0n && !(integers[0] & (integers[0] - 1n))) ||
    (name === 'dereferenceable' && integers.length > 0);
  if (!subject || !isModelled) throw new Unmodelled(`this "${name}" bundle`);
  let lanes = read(subject);
  if (excess) {
    const pointer = unpacked(lanes[0].bits);
    lanes = [
      { ...lanes[0], bits: packed({ ...pointer, offset: sub(pointer.offset, zext(excess, pointer.offset.bits)) }) },
    ];
  }
  const guarantees = [name, 'noundef'].map((each) => ({ name: each, integers, text: `"${name}"` }));
  guaranteed(run, lanes, subject.type, guarantees, 'the assumed value');
}

function perform(
  run: Run,
  instruction: Instruction,
  name: string,
  inputs: readonly Lanes[],
  read: (value: Value) => Lanes,
): boolean {
  if (name === 'assume') {
    run.undefinedIf(not(is(run.wellDefined(inputs[0][0], 'the assumption'), 1)), wording`the assumption is false`);
    for (const { tag, operands } of instruction.call!.bundles) assumeBundle(run, tag, operands, read);
  } else if (/^lifetime\.(?:start|end)$/.test(name)) markLifetime(run, inputs.at(-1)![0], name.endsWith('start'));
  else if (inputs.length !== 4) return false;
  else if (/^memset(?:\.inline)?$/.test(name)) fill(run, instruction, inputs);
  else if (/^mem(?:move|cpy|cpy\.inline)$/.test(name)) copy(run, instruction, inputs, name === 'memmove');
  else return false;
  return true;
}

/** The result of an intrinsic, or nothing if it has no definition here. */
export function intrinsicResult(
  run: Run,
  instruction: Instruction,
  meaning: Meaning<'intrinsic'>,
  inputs: readonly Lanes[],
  read: (value: Value) => Lanes,
): Lanes | undefined {
  const { type } = meaning;
  const name = meaning.name.replace(TYPE_SUFFIXES, '').replace(/^experimental\.(?=vector\.re)/, '');
  if (meaning.hasBundles && name !== 'assume') throw new Unmodelled('an operand bundle');
  if (perform(run, instruction, name, inputs, read)) return [];
  const [ofIntegers, ofFloats] = [INTEGER_INTRINSICS.get(name), FLOAT_OPERATIONS.get(name)];
  if (ofIntegers)
    return laneByLane(run, type, inputs, (lanes) => {
      const { bits, poison } = ofIntegers(
        lanes.map((lane) => lane.bits),
        run,
        run.shapes.bitsOf(scalarOf(type)),
      );
      return { bits, poison: or(...lanes.map((lane) => lane.poison), poison) };
    });
  if (ofFloats && !/^f(?:add|sub|mul|div|rem|neg)$/.test(name))
    return laneByLane(run, type, inputs, (lanes) => {
      const operands = lanes.map((lane) => ({ lane, type }));
      return withFastMath(run, instruction, `llvm.${name}`, operands, type, (bits) =>
        defined(ofFloats(bits, formatOf(type), run)),
      );
    });
  if (name === 'is.fpclass') {
    const [format, mask] = [formatOf(meaning.arguments[0].value.type), Number(inputs[1][0].bits.value)];
    return inputs[0].map(({ bits, poison }) => ({ bits: bitOf(isInClasses(bits, format, mask)), poison }));
  }
  return WHOLE_INTRINSICS.get(name)?.(inputs);
}
