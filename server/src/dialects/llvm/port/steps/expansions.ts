/** Newer intrinsics, each in terms of what older releases have. */
import { remove, replaceOperation, replaceValue, type Builder, type LlvmChange } from '../../edits/change';
import { integerConstant } from '../../edits/constants';
import type { Instruction, Value } from '../../model/code';
import { argumentsOf } from '../../model/function';
import { functionType, integerType, scalarOf, shapedLike, vectorType, type Type } from '../../model/types';
import { findNamed } from '../../model/values';
import { mangle } from '../../intrinsics/type-pattern';
import type { LlvmFunction } from '../../module/module';
import { isDefinedConstant } from '../../semantics/poison';

/** Gives a change, or why this call has none. The call has the intrinsic's signature. */
export type Expansion = (call: Instruction, fn: LlvmFunction, release: number) => LlvmChange | string;

/** Two uses of `undef` may see different values, so what is used twice is frozen first. */
const pinned = (value: Value, builder: Builder): string =>
  isDefinedConstant(value) ? builder.value(value) : builder.insert('frozen', `freeze ${builder.typed(value)}`);

const threeWay =
  (sign: 's' | 'u'): Expansion =>
  (call) =>
    replaceOperation(call, (builder) => {
      const [left, right] = argumentsOf(call);
      const operands = `${left.type.text} ${pinned(left, builder)}, ${pinned(right, builder)}`;
      const [flag, result] = [shapedLike(call.type, integerType(1)).text, call.type.text];
      const [less, greater] = ['lt', 'gt'].map((order) => builder.insert(order, `icmp ${sign}${order} ${operands}`));
      const rest = builder.insert('rest', `zext ${flag} ${greater} to ${result}`);
      return `select ${flag} ${less}, ${result} ${integerConstant(call.type, -1n)}, ${result} ${rest}`;
    });

/** A coroutine may go on in another thread, and only the call keeps an address from being used across that. */
const threadLocal: Expansion = (call, { header, scope }) =>
  findNamed(scope.expand(header?.attributes ?? []), 'presplitcoroutine')
    ? 'a coroutine cannot do without it'
    : replaceValue(call, argumentsOf(call)[0]);

/** Calls an intrinsic whose operands and result are all of one type. */
function callOf(builder: Builder, name: string, type: Type, ...operands: string[]): string {
  const callee = builder.declare(
    `@llvm.${name}.${mangle(type)}`,
    functionType(type, new Array(operands.length).fill(type), false),
  );
  return `call ${type.text} ${callee}(${operands.map((operand) => `${type.text} ${operand}`).join(', ')})`;
}

export function pairOf(builder: Builder, { text }: Type, first: string, second: string): string {
  const half = builder.insert('pair', `insertvalue ${text} poison, ${first}, 0`);
  return `insertvalue ${text} ${half}, ${second}, 1`;
}

const sineAndCosine: Expansion = (call) =>
  replaceOperation(call, (builder) => {
    const [angle] = argumentsOf(call);
    const [{ type }, operand] = [angle, pinned(angle, builder)];
    const [sine, cosine] = ['sin', 'cos'].map((name) => builder.insert(name, callOf(builder, name, type, operand)));
    return pairOf(builder, call.type, `${type.text} ${sine}`, `${type.text} ${cosine}`);
  });

/** An infinity is all whole part, and the fraction has the sign of its number even when it is zero. */
const fractionAndWhole: Expansion = (call) =>
  replaceOperation(call, (builder) => {
    const [number] = argumentsOf(call);
    const [{ type }, operand] = [number, pinned(number, builder)];
    const [{ text }, flag] = [type, shapedLike(type, integerType(1)).text];
    const whole = builder.insert('whole', callOf(builder, 'trunc', type, operand));
    const isWhole = builder.insert('exact', `fcmp oeq ${text} ${operand}, ${whole}`);
    const difference = builder.insert('difference', `fsub ${text} ${operand}, ${whole}`);
    const size = builder.insert('size', `select ${flag} ${isWhole}, ${text} zeroinitializer, ${text} ${difference}`);
    const fraction = builder.insert('fraction', callOf(builder, 'copysign', type, size, operand));
    return pairOf(builder, call.type, `${text} ${fraction}`, `${text} ${whole}`);
  });

function shuffleOf(builder: Builder, [first, second]: Value[], count: number, laneAt: (at: number) => number): string {
  const mask = Array.from({ length: count }, (_, at) => `i32 ${laneAt(at)}`).join(', ');
  const other = second ? builder.typed(second) : `${first.type.text} poison`;
  return `shufflevector ${builder.typed(first)}, ${other}, <${count} x i32> <${mask}>`;
}

const ofFixedVectors =
  (build: (builder: Builder, call: Instruction, length: number) => string): Expansion =>
  (call) => {
    const { type } = argumentsOf(call)[0];
    if (type.kind !== 'vector' || type.isScalable) return 'a shuffle cannot do that to a scalable vector';
    return replaceOperation(call, (builder) => build(builder, call, type.length));
  };

const interleave = ofFixedVectors((builder, call, length) =>
  shuffleOf(builder, argumentsOf(call), 2 * length, (at) => (at >> 1) + (at & 1) * length),
);

const deinterleave = ofFixedVectors((builder, call, length) => {
  const [even, odd] = ['even', 'odd'].map((role, first) => {
    const name = builder.insert(
      role,
      shuffleOf(builder, argumentsOf(call), length / 2, (at) => 2 * at + first),
    );
    return `${vectorType(length / 2, scalarOf(argumentsOf(call)[0].type)).text} ${name}`;
  });
  return pairOf(builder, call.type, even, odd);
});

/** Either answer is allowed, and this is the one that code generation gives. */
const alwaysAllowed: Expansion = (call) => replaceValue(call, 'true');

export const EXPANSIONS: Readonly<Record<string, Expansion | undefined>> = {
  'llvm.allow.runtime.check': alwaysAllowed,
  'llvm.allow.ubsan.check': alwaysAllowed,
  'llvm.fake.use': remove,
  'llvm.modf': fractionAndWhole,
  'llvm.scmp': threeWay('s'),
  'llvm.sincos': sineAndCosine,
  'llvm.threadlocal.address': threadLocal,
  'llvm.ucmp': threeWay('u'),
  'llvm.vector.deinterleave2': deinterleave,
  'llvm.vector.interleave2': interleave,
};
