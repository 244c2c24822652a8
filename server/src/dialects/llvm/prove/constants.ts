import { constant, TRUE } from '../../../smt/build';
import { convertPattern } from '../../../smt/soft-float';
import type { Term } from '../../../smt/term';
import { DOUBLE, isExactIn, patternOfFloat } from '../../../text/floats';
import type { LiteralConstant, Value } from '../model/code';
import type { Type } from '../model/types';
import { inputsOf, meaningBehind } from '../semantics/interpret';
import { bytesOf } from '../syntax/names';
import { pointerAt } from './addresses';
import { defined, Unmodelled, type Lanes } from './lanes';
import { operate } from './operations';
import { packed, pointerInto } from './pointers';
import type { Run } from './run';
import { formatOf } from './shapes';

function floatPattern({ syntax: { text }, type }: LiteralConstant): bigint {
  const format = formatOf(type);
  if (/^0x[HR]/.test(text)) return BigInt(`0x${text.slice(3)}`);
  // An `fp128` is written with its low half first.
  if (/^0xL\w{32}$/.test(text)) return BigInt(`0x${text.slice(19)}${text.slice(3, 19)}`);
  const isDecimal = /^[-+]?\d+\./.test(text);
  const double = isDecimal ? patternOfFloat(64, Number(text)) : /^0x[\da-fA-F]+$/.test(text) ? BigInt(text) : undefined;
  if (double === undefined || (format.bits < 64 && !isExactIn(double, format)))
    throw new Unmodelled(`the spelling \`${text}\``);
  return convertPattern(double, DOUBLE, format);
}

function zeroOf(run: Run, scalar: Type): Term {
  const zero = constant(run.shapes.bitsOf(scalar), 0);
  return scalar.kind === 'pointer'
    ? packed(pointerAt(run, constant(run.shapes.addressBits, 0), scalar.addressSpace))
    : zero;
}

/** Each call gives a new reading of any undef in it. */
export function constantValue(run: Run, value: Value): Lanes {
  const { shapes } = run;
  const types = shapes.lanesOf(value.type);
  switch (value.kind) {
    case 'integer':
      return types.map((type) => defined(constant(shapes.bitsOf(type), value.value)));
    case 'float':
      return types.map((type) => defined(constant(shapes.bitsOf(type), floatPattern(value))));
    case 'null':
    case 'zeroinitializer':
      return types.map((type) => defined(zeroOf(run, type)));
    case 'undef':
      return types.map((type) => defined(run.choices.undef('undef', shapes.bitsOf(type))));
    case 'poison':
      return types.map((type) => ({ bits: constant(shapes.bitsOf(type), 0), poison: TRUE }));
    case 'splat':
      return types.flatMap(() => constantValue(run, value.elements[0]));
    case 'array':
    case 'struct':
    case 'packed':
    case 'vector':
      return value.elements.flatMap((element) => constantValue(run, element));
    case 'string':
      return [...bytesOf(value.syntax.text.slice(value.syntax.text.indexOf('"')))].map((byte) =>
        defined(constant(8, byte)),
      );
    case 'global':
      return [defined(packed(pointerInto(run.blocks.globalNamed(value.name).number, constant(shapes.addressBits, 0))))];
    case 'expression': {
      const meaning = meaningBehind(value)!;
      return operate(
        run,
        value.operation,
        meaning,
        inputsOf(meaning).map((input) => constantValue(run, input)),
      );
    }
    default:
      throw new Unmodelled(value.kind === 'asm' ? 'inline assembly' : 'this kind of constant');
  }
}
