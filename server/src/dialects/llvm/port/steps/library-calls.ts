/** Maths intrinsics that a back end turns into calls of the C library. For a release without one, that call is written out. */
import { insert, replace } from '../../../../text/edit';
import { indentationAt } from '../../../../text/layout';
import { lineEndOf } from '../../../../text/line-index';
import { rebuild, replaceOperation, type Builder } from '../../edits/change';
import type { Instruction } from '../../model/code';
import { argumentsOf } from '../../model/function';
import { functionType, PTR, scalarOf, type FunctionType, type Type } from '../../model/types';
import type { LlvmFunction } from '../../module/module';
import { pairOf, type Expansion } from './expansions';

/** The processors whose programs have a C library, with a 32-bit `int`. */
const HOSTED = /^(?:x86_64|amd64|i[3-6]86|aarch64|arm|thumb|riscv|powerpc|ppc|s390x|loongarch|mips|sparc|wasm)/;
/** These pass an `int` widened to a register. */
const WIDENS_INT = /^(?:riscv64|powerpc64|ppc64|s390x|loongarch64|mips64|sparc(?:v9|64))/;

const SUFFIXES: Readonly<Record<string, string | undefined>> = { float: 'f', double: '', x86_fp80: 'l' };

/** The library's function for one lane, or why there is none. */
function libraryFunction(stem: string, type: FunctionType, { scope }: LlvmFunction): { name: string } | string {
  const { module, architecture } = scope;
  const triple = module.setting('triple') ?? '';
  const suffix = SUFFIXES[type.returns.key];
  const name = `@${stem}${suffix}`;
  if (architecture && !HOSTED.test(architecture)) return `${architecture} has no C library to stand in for it`;
  if (suffix === undefined || type.parameters.some(({ kind, key }) => kind === 'integer' && key !== 'i32'))
    return 'the C library has no function for these types';
  const isInHeaderOnly = /windows/.test(triple) && suffix && (/^(ld|fr)exp$/.test(stem) || /^i.86/.test(triple));
  if (isInHeaderOnly || (stem === 'exp10' && triple && !/linux/.test(triple)))
    return `the target's C library may not have ${name}`;
  const existing = module.entityOf(name);
  const isOther = existing && (existing.kind !== 'function' || existing.hasBody || existing.valueType.key !== type.key);
  return isOther ? `this module has its own ${name}` : { name };
}

const passed = ({ text }: Type, value: string, { scope }: LlvmFunction): string =>
  `${text}${text === 'i32' && WIDENS_INT.test(scope.architecture ?? '') ? ' signext' : ''} ${value}`;

function laneByLane(
  call: Instruction,
  length: number,
  builder: Builder,
  callWith: (lanes: string[]) => string,
): string {
  const { text } = call.type;
  let operation = '';
  for (let lane = 0; lane < length; lane++) {
    const earlier = lane ? builder.insert('lanes', operation) : 'poison';
    const operands = argumentsOf(call).map((value) =>
      builder.insert('lane', `extractelement ${builder.typed(value)}, i64 ${lane}`),
    );
    const result = `${scalarOf(call.type).text} ${builder.insert('result', callWith(operands))}`;
    operation = `insertelement ${text} ${earlier}, ${result}, i64 ${lane}`;
  }
  return operation;
}

const libraryCall =
  (stem: string): Expansion =>
  (call, fn) => {
    const { type: result } = call;
    const type = functionType(scalarOf(result), call.call!.type.parameters.map(scalarOf), false);
    const found = libraryFunction(stem, type, fn);
    if (typeof found === 'string') return found;
    if (result.kind === 'vector' && result.isScalable) return 'the C library takes no scalable vector';
    return replaceOperation(call, (builder) => {
      const head = ['call', ...call.flags.map(({ text }) => text).filter((flag) => !flag.endsWith('tail'))].join(' ');
      const callWith = (values: string[]): string => {
        const list = values.map((value, at) => passed(type.parameters[at], value, fn)).join(', ');
        return `${head} ${type.returns.text} ${builder.declare(found.name, type)}(${list}) nounwind`;
      };
      if (result.kind === 'vector') return laneByLane(call, result.length, builder, callWith);
      return callWith(argumentsOf(call).map(builder.value));
    });
  };

/** The library hands the exponent back through memory. Its slot is in the entry block, so that a loop uses no more stack. */
const fractionAndExponent: Expansion = (call, fn) => {
  const [number] = argumentsOf(call);
  const type = functionType(number.type, [number.type, PTR], false);
  if (fn.scope.structOf(call.type)?.fields[1].key !== 'i32') return 'the C library has no function for these types';
  const found = libraryFunction('frexp', type, fn);
  if (typeof found === 'string') return found;
  return rebuild(call, (builder) => {
    let slot = `%exponent.slot${call.index}`;
    while (fn.locals.has(slot)) slot += '.';
    const { text } = number.type;
    const callee = builder.declare(found.name, type);
    const fraction = builder.insert(
      'fraction',
      `call ${text} ${callee}(${builder.typed(number)}, ptr ${slot}) nounwind`,
    );
    const exponent = builder.insert('exponent', `load i32, ptr ${slot}`);
    const { tokens, cuts, text: source } = fn.chunk;
    const first = fn.blocks[0].nameAt ? cuts[2] : cuts[1];
    const indentation = indentationAt(source, tokens.starts[first]);
    const alloca = `${slot} = alloca i32`;
    return [
      indentation === undefined
        ? insert(tokens.ends[first - 1], ` ${alloca} `)
        : insert(tokens.starts[first] - indentation.length, `  ${alloca}${lineEndOf(source)}`),
      replace(call.syntax, pairOf(builder, call.type, `${text} ${fraction}`, `i32 ${exponent}`)),
    ];
  });
};

export const LIBRARY_CALLS: Readonly<Record<string, Expansion | undefined>> = {
  ...Object.fromEntries(
    'acos asin atan atan2 cosh exp10 ldexp sinh tan tanh'.split(' ').map((stem) => [`llvm.${stem}`, libraryCall(stem)]),
  ),
  'llvm.frexp': fractionAndExponent,
};
