/** What can stand in for a call that the processor lacks. */
import { insert } from '../../../../text/edit';
import { rebuild, replaceCall, replaceOperation, type Builder, type LlvmChange } from '../../edits/change';
import { mangle } from '../../intrinsics/type-pattern';
import type { IntrinsicUse } from '../../intrinsics/uses';
import { functionType, integerBitsOf, integerType, scalarOf, shapedLike, type Type } from '../../model/types';
import type { LlvmFunction } from '../../module/module';
import type { Shortfall } from '../../semantics/availability';
import { meaningIf } from '../../semantics/interpret';

export interface Substitute {
  readonly title: string;
  readonly change: LlvmChange;
}

type Portable = (use: IntrinsicUse, match: RegExpExecArray) => Substitute | undefined;

/** Calls another function with the first `count` arguments. */
const calling = ({ instruction, call }: IntrinsicUse, name: string, count: number): LlvmChange =>
  replaceCall(
    instruction,
    `@${name}`,
    functionType(instruction.type, call.type.parameters.slice(0, count), false),
    (builder) => call.arguments.slice(0, count).map(builder.argument),
  );

const generic = (use: IntrinsicUse, name: string, count: number): Substitute => ({
  title: `Replace with the portable llvm.${name}`,
  change: calling(use, `llvm.${name}.${mangle(use.instruction.type)}`, count),
});

const expanded = (
  { instruction, call }: IntrinsicUse,
  build: (builder: Builder, operands: string[], type: Type) => string,
): Substitute => ({
  title: 'Replace with portable instructions',
  change: replaceOperation(instruction, (builder) =>
    build(
      builder,
      call.arguments.map(({ value }) => builder.value(value)),
      instruction.type,
    ),
  ),
});

/** Every release reads a vector that is written out. */
const splat = (type: Type, value: number): string =>
  type.kind === 'vector'
    ? `<${Array(type.length)
        .fill(`${scalarOf(type).text} ${value}`)
        .join(', ')}>`
    : String(value);

/** The upper part of a result that is worked out in lanes of twice the width. */
const widened = (
  use: IntrinsicUse,
  extend: string,
  shift: number,
  combine: (builder: Builder, operands: string[], wide: Type) => string,
): Substitute =>
  expanded(use, (builder, operands, type) => {
    const wide = shapedLike(type, integerType(integerBitsOf(type)! * 2));
    const whole = combine(
      builder,
      operands.map((each) => builder.insert('wide', `${extend} ${type.text} ${each} to ${wide.text}`)),
      wide,
    );
    return `trunc ${wide.text} ${builder.insert('high', `lshr ${wide.text} ${whole}, ${splat(wide, shift)}`)} to ${type.text}`;
  });

/** By the low bits of the immediate. Bit 2 takes the mode from MXCSR instead, and bit 3 only hides an exception. */
const ROUNDINGS = ['roundeven', 'floor', 'ceil', 'trunc'];

/** Each gives the same result as the intrinsic, for every operand. */
const PORTABLE: readonly (readonly [RegExp, Portable])[] = [
  [
    /^x86\.(?:sse41|avx)\.round\.p[sd]/,
    (use) => {
      const mode = use.call.arguments[1].value;
      return mode.kind === 'integer' && (mode.value & ~11n) === 0n
        ? generic(use, ROUNDINGS[Number(mode.value & 3n)], 1)
        : undefined;
    },
  ],
  [
    // With a NaN, or two zeros, these give the second operand.
    /^x86\.(?:sse2?|avx)\.(max|min)\.p[sd]/,
    (use, [, kind]) =>
      expanded(use, (builder, [a, b], type) => {
        const wins = builder.insert('wins', `fcmp ${kind === 'max' ? 'ogt' : 'olt'} ${type.text} ${a}, ${b}`);
        return `select ${shapedLike(type, integerType(1)).text} ${wins}, ${type.text} ${a}, ${type.text} ${b}`;
      }),
  ],
  [
    /^x86\.(?:sse2|avx2|avx512)\.pavg\./,
    (use) =>
      widened(use, 'zext', 1, (builder, [a, b], wide) =>
        builder.insert(
          'rounded',
          `add ${wide.text} ${builder.insert('sum', `add ${wide.text} ${a}, ${b}`)}, ${splat(wide, 1)}`,
        ),
      ),
  ],
  [
    /^x86\.(?:sse2|avx2|avx512)\.pmulh(u?)\.w/,
    (use, [, unsigned]) =>
      widened(use, unsigned ? 'zext' : 'sext', 16, (builder, [a, b], wide) =>
        builder.insert('product', `mul ${wide.text} ${a}, ${b}`),
      ),
  ],
  [
    /^aarch64\.crypto\.eor3[su]\./,
    (use) =>
      expanded(
        use,
        (builder, [a, b, c], { text }) => `xor ${text} ${builder.insert('pair', `xor ${text} ${a}, ${b}`)}, ${c}`,
      ),
  ],
  [
    /^aarch64\.crypto\.bcax[su]\./,
    (use) =>
      expanded(use, (builder, [a, b, c], type) => {
        const mask = builder.insert('mask', `xor ${type.text} ${c}, ${splat(type, -1)}`);
        return `xor ${type.text} ${a}, ${builder.insert('cleared', `and ${type.text} ${b}, ${mask}`)}`;
      }),
  ],
  [/^nvvm\.fma\.rn\.b?f16(?:x2)?$/, (use) => generic(use, 'fma', 3)],
  [/^nvvm\.f(max|min)\.nan\.(?:f|b?f16(?:x2)?)$/, (use, [, kind]) => generic(use, `${kind}imum`, 2)],
  [/^nvvm\.neg\.bf16(?:x2)?$/, (use) => expanded(use, (_, [a], { text }) => `fneg ${text} ${a}`)],
];

/** The vendors' device libraries have what the back ends lack, but must be linked in. */
function libraryCall(use: IntrinsicUse, { table }: Shortfall): Substitute | undefined {
  const [, name, bits] =
    /^llvm\.(a?(?:sin|cos|tan)h?|atan2|exp(?:2|10)?|log(?:2|10)?|pow)\.f(32|64)$/.exec(use.name) ?? [];
  if (!name) return undefined;
  const [callee, library] =
    table.family === 'nvvm'
      ? [`__nv_${name}${bits === '32' ? 'f' : ''}`, 'libdevice']
      : [`__ocml_${name}_f${bits}`, 'OCML'];
  return {
    title: `Call ${callee}, which needs ${library} linked in`,
    change: calling(use, callee, use.call.arguments.length),
  };
}

const approximation = ({ instruction }: IntrinsicUse): Substitute => ({
  title: 'Allow an approximation with afn, which loses accuracy',
  change: rebuild(instruction, () => [insert(instruction.opcodeAt.end, ' afn')]),
});

const FLOAT_MODES = /^(?:strictfp|"?denormal.fp|"nvptx-f32ftz)/;

export function substitutesFor({ scope, header }: LlvmFunction, use: IntrinsicUse, shortfall: Shortfall): Substitute[] {
  const meaning = meaningIf(use.instruction, 'intrinsic');
  if (!meaning || meaning.isMustTail || meaning.hasBundles) return [];
  // Generic IR obeys these, where an intrinsic does what its name says.
  const hasFloatMode = scope.expand(header!.attributes).some(({ name }) => FLOAT_MODES.test(name));
  const portable = (hasFloatMode && scalarOf(meaning.type).kind === 'float' ? [] : PORTABLE).map(
    ([pattern, substitute]) => {
      const match = pattern.exec(use.name.slice('llvm.'.length));
      return match ? substitute(use, match) : undefined;
    },
  );
  return [
    ...portable,
    libraryCall(use, shortfall),
    shortfall.wantsApproximation ? approximation(use) : undefined,
  ].filter((substitute) => substitute !== undefined);
}
