import type { Value } from '../../model/code';
import { instructionOf } from '../../model/function';
import { integerType, METADATA, sameType, scalarOf, shapedLike, TOKEN, type Type } from '../../model/types';
import { alignmentIn, constantOf, FALSE, I32, immediate, insist, integer, written, type Operand } from './operand';
import type { CallArgument, Recipe } from './recipe';
import { callOf, renamedTo, takes, type Build, type Upgrade } from './upgrade';

const leftExperimental = (since: number | undefined, intrinsics: string): Upgrade[] =>
  intrinsics.split(' ').map((name) => ({ names: `experimental.${name}.(?!last.)*`, since, ...renamedTo(name) }));

const SPLICES = 'llvm.vector.splice.left or .right';

const splice: Build = (ir, first, second, start) => {
  const offset = immediate(start) | 0;
  return ir.call(`vector.splice.${offset < 0 ? 'right' : 'left'}`, [first, second, integer(I32, Math.abs(offset))]);
};

const aligned = (operand: Operand, alignment: Operand): CallArgument => ({
  operand,
  alignment: alignmentIn(alignment),
});

/** In a gather or a scatter, zero stood for the element's own alignment. */
function maskedPointer(ir: Recipe, pointer: Operand, alignment: Operand, data: Type): CallArgument {
  const bytes = alignmentIn(alignment) || (pointer.type.kind === 'vector' && ir.alignmentOf(scalarOf(data)));
  insist(bytes);
  return { operand: pointer, alignment: Number(bytes) };
}

/** The alignment moves from an argument to the pointer before it. */
const masked = (name: string, pointerAt: number): Upgrade => ({
  names: `masked.${name}(.*)?`,
  when: takes(4),
  givesValidCall: ({ returns, parameters }) =>
    sameType(parameters[pointerAt + 2], shapedLike(pointerAt ? parameters[0] : returns, integerType(1))),
  since: 22,
  use: `an 'align' attribute in place of the alignment argument`,
  keeps: 'tail and attachments',
  build(ir) {
    const stored = ir.arguments.slice(0, pointerAt);
    const [pointer, alignment, ...others] = ir.arguments.slice(pointerAt);
    const data = stored[0]?.type ?? ir.result;
    return ir.call(`masked.${name}`, [...stored, maskedPointer(ir, pointer, alignment, data), ...others]);
  },
});

const memory = (name: string): Upgrade => ({
  names: `${name}.(?!element|inline)*`,
  when: takes(5),
  use: `'align' attributes in place of the alignment argument`,
  keeps: 'attributes',
  build: (ir, to, from, length, alignment, isVolatile) =>
    ir.call(name, [aligned(to, alignment), name === 'memset' ? from : aligned(from, alignment), length, isVolatile]),
});

const isZero = (value: Value): boolean => constantOf(written(value)) === 0n;

/** The `alloca` that a pointer is, through casts, offsets of zero and `returned` arguments. */
function allocaBehind(pointer: Value): Value | undefined {
  const seen = new Set([pointer]);
  for (const value of seen) {
    const instruction = instructionOf(value);
    if (!instruction) return undefined;
    const { opcode, operands, call } = instruction;
    if (opcode === 'alloca') return value;
    const isSameAddress =
      opcode === 'bitcast' ||
      opcode === 'addrspacecast' ||
      (opcode === 'getelementptr' && operands.slice(1).every(isZero));
    const returned = call?.arguments.find(({ attributes }) => attributes.some(({ name }) => name === 'returned'));
    const source = isSameAddress ? operands[0] : returned?.value;
    if (source) seen.add(source);
  }
  return undefined;
}

/** A marker on anything but an `alloca` goes. */
const lifetime = (name: string): Upgrade => ({
  names: `${name}(.*)?`,
  when: takes(2),
  since: 22,
  use: `llvm.${name} without a size`,
  build(ir, _size, pointer) {
    const alloca = pointer.kind === 'written' ? allocaBehind(pointer.value) : undefined;
    return alloca && ir.call(name, [written(alloca)]);
  },
});

const annotation = (name: string): Upgrade => ({
  names: `${name}(.*)?`,
  when: takes(4),
  use: 'a null fifth argument',
  build: (ir) => ir.call(name, [...ir.arguments, { kind: 'keyword', type: ir.arguments[1].type, text: 'null' }]),
});

/** An expression that is written in place, with `DW_OP_deref` before what must end it. */
function dereferenced(expression: Operand): Operand {
  insist(expression.kind === 'written' && expression.value.kind === 'metadata');
  const { metadata } = expression.value;
  insist(metadata.kind === 'specialized' && metadata.name.endsWith('DIExpression'));
  const words = metadata.fields.map(({ value }) => {
    insist(value.kind === 'words' && value.words.length === 1);
    return value.words[0].text;
  });
  const end = words.findIndex((word) => word === 'DW_OP_stack_value' || word === 'DW_OP_LLVM_fragment');
  words.splice(end < 0 ? words.length : end, 0, 'DW_OP_deref');
  return { kind: 'metadata', type: METADATA, text: `!DIExpression(${words.join(', ')})` };
}

function valueWithoutOffset(
  ir: Recipe,
  value: Operand,
  offset: Operand,
  variable: Operand,
  expression: Operand,
): Operand | undefined {
  return constantOf(offset) === 0n ? ir.call('dbg.value', [value, variable, expression]) : undefined;
}

export const GENERIC_UPGRADES: readonly Upgrade[] = [
  ...leftExperimental(
    undefined,
    'add mul and or xor smax smin umax umin fmax fmin'.replace(/\w+/g, 'vector.reduce.$&'),
  ),
  { names: 'experimental.vector.reduce.v2.fadd.*', ...renamedTo('vector.reduce.fadd') },
  { names: 'experimental.vector.reduce.v2.fmul.*', ...renamedTo('vector.reduce.fmul') },
  ...leftExperimental(15, 'vector.extract vector.insert'),
  ...leftExperimental(19, 'vector.reverse vector.interleave2 vector.deinterleave2'),
  ...leftExperimental(20, 'stepvector'),
  ...leftExperimental(22, 'vector.partial.reduce.add'),
  { names: 'experimental.vector.splice.*', since: 22, deprecatedIn: 19, use: SPLICES, build: splice },
  ...leftExperimental(19, 'vector.splice'),
  { names: 'vector.splice(.(?!left|right)*)?', since: 22, use: SPLICES, build: splice },
  { names: 'flt.rounds', since: 16, ...renamedTo('get.rounding') },
  { names: 'invariant.group.barrier*', ...renamedTo('launder.invariant.group') },
  { names: 'stackprotectorcheck', use: 'no call at all', build: () => undefined },
  { names: 'thread.pointer', when: takes(0), since: 21, ...callOf('thread.pointer'), use: 'a suffix such as .p0' },

  { names: 'ctlz.*', when: takes(1), ...callOf('ctlz', FALSE), use: "a second argument 'i1 false'" },
  { names: 'cttz.*', when: takes(1), ...callOf('cttz', FALSE), use: "a second argument 'i1 false'" },
  {
    names: 'objectsize.*',
    when: takes(2),
    ...callOf('objectsize', FALSE, FALSE),
    use: "two more arguments 'i1 false'",
  },
  { names: 'objectsize.*', when: takes(3), ...callOf('objectsize', FALSE), use: "a fourth argument 'i1 false'" },
  {
    names: 'coro.end',
    when: (type) => takes(2)(type) && type.returns.kind !== 'void',
    since: 22,
    deprecatedIn: 18,
    use: "a third argument 'token none', and no result",
  },
  {
    names: 'coro.end',
    when: takes(2),
    since: 18,
    ...callOf('coro.end', { kind: 'keyword', type: TOKEN, text: 'none' }),
    use: "a third argument 'token none'",
  },
  ...['ptr.annotation', 'var.annotation'].map(annotation),
  ...['memcpy', 'memmove', 'memset'].map(memory),
  ...['lifetime.start', 'lifetime.end'].map(lifetime),
  masked('load', 0),
  masked('gather', 0),
  masked('store', 1),
  masked('scatter', 1),

  {
    names: 'dbg.addr',
    since: 17,
    use: 'llvm.dbg.value and DW_OP_deref',
    build: (ir, address, variable, expression) => ir.call('dbg.value', [address, variable, dereferenced(expression)]),
  },
  { names: 'dbg.value', when: takes(4), use: 'llvm.dbg.value without an offset', build: valueWithoutOffset },
];
