import type { Predicate } from '../../../range/comparison';
import { wordSet } from '../../../text/word-lists';
import { BROKEN, type Block, type Instruction, type Operation, type Value } from '../model/code';
import { instructionOf } from '../model/function';
import { integerBitsOf, integerType, sameType, scalarOf, shapedLike, type Type } from '../model/types';
import { hasFlag } from '../model/values';
import { readInteger } from '../read/types';
import { FAST_MATH_FLAGS } from '../syntax/opcodes';
import {
  INTEGER_OPERATORS,
  NO_PROMISES,
  type Access,
  type IntegerOperator,
  type Meaning,
  type MeaningKind,
  type Promises,
} from './meaning';

// The one place that turns opcodes and flags into a `Meaning`.

type Interpreter<Kind extends MeaningKind> = (
  operation: Operation,
  type: Type,
  promises: Promises,
) => Meaning<Kind> | false | undefined;

const PROMISES = new Set(['nuw', 'nsw', 'exact', 'disjoint', 'nneg', 'samesign', 'inbounds', 'nusw']);

/** The flags that are no promises. The meanings of their instructions say what matters of them. */
const MARKERS = wordSet('tail musttail notail volatile atomic weak inalloca swifterror');

const promisesByWords = new Map<string, Promises>();

/** Nothing if a flag is not known, as it may change the meaning in any way. */
function promisesOf({ flags }: Operation): Promises | undefined {
  if (!flags.length) return NO_PROMISES;
  const words = flags
    .map(({ text }) => (FAST_MATH_FLAGS.has(text) ? 'fastMath' : text))
    .filter((word) => !MARKERS.has(word));
  if (!words.length) return NO_PROMISES;
  if (!words.every((word) => word === 'fastMath' || PROMISES.has(word))) return undefined;
  const key = [...new Set(words)].sort().join();
  if (!promisesByWords.has(key)) promisesByWords.set(key, Object.fromEntries(words.map((word) => [word, true])));
  return promisesByWords.get(key);
}

const BOOLEAN = integerType(1);

const blockOf = (value: Value): Block | undefined =>
  value.kind === 'local' && value.definition?.kind === 'block' ? value.definition : undefined;

const accessOf = (operation: Operation, address: Value): Access => ({
  address,
  isVolatile: hasFlag(operation, 'volatile'),
  isAtomic: hasFlag(operation, 'atomic'),
});

const arithmetic: Interpreter<'arithmetic'> = ({ opcode, operands: [left, right] }, type, promises) =>
  !!integerBitsOf(type) && { kind: 'arithmetic', type, promises, operator: opcode as IntegerOperator, left, right };

const compare: Interpreter<'compare'> = ({ predicate, operands: [left, right] }, type, promises) => ({
  kind: 'compare',
  type,
  promises,
  predicate: predicate as Predicate,
  left,
  right,
});

const resize: Interpreter<'resize'> = ({ opcode, operands: [operand] }, type, promises) => {
  const [from, to] = [integerBitsOf(operand.type), integerBitsOf(type)];
  if (!from || !to || !sameType(shapedLike(operand.type, scalarOf(type)), type)) return undefined;
  const operator = opcode as Meaning<'resize'>['operator'];
  return (operator === 'trunc' ? from > to : from < to) && { kind: 'resize', type, promises, operator, operand };
};

const float: Interpreter<'float'> = ({ opcode: operator, predicate, operands }, type, promises) => ({
  kind: 'float',
  type,
  promises,
  operator,
  predicate,
  operands,
});

const floatToInteger: Interpreter<'floatToInteger'> = ({ opcode, operands: [operand] }, type, promises) => ({
  kind: 'floatToInteger',
  type,
  promises,
  isSigned: opcode === 'fptosi',
  operand,
});

const pointerCast: Interpreter<'pointerCast'> = ({ opcode, operands: [operand] }, type, promises) => ({
  kind: 'pointerCast',
  type,
  promises,
  operator: opcode as Meaning<'pointerCast'>['operator'],
  operand,
});

const address: Interpreter<'address'> = ({ typeOperand, operands: [base, ...indices] }, type, promises) => ({
  kind: 'address',
  type,
  promises,
  element: typeOperand!,
  base,
  indices,
});

const select: Interpreter<'select'> = ({ operands: [condition, ifTrue, ifFalse] }, type, promises) =>
  (sameType(condition.type, BOOLEAN) || sameType(condition.type, shapedLike(type, BOOLEAN))) &&
  sameType(ifTrue.type, ifFalse.type) && { kind: 'select', type, promises, condition, ifTrue, ifFalse };

const phi: Interpreter<'phi'> = ({ operands }, type, promises) => {
  const incoming: { value: Value; from: Block | undefined }[] = [];
  for (let at = 0; at < operands.length; at += 2)
    incoming.push({ value: operands[at], from: blockOf(operands[at + 1]) });
  return { kind: 'phi', type, promises, incoming };
};

const extractElement: Interpreter<'extractElement'> = ({ operands: [vector, index] }, type, promises) =>
  vector.type.kind === 'vector' && { kind: 'extractElement', type, promises, vector, index };

const insertElement: Interpreter<'insertElement'> = ({ operands: [vector, element, index] }, type, promises) =>
  type.kind === 'vector' &&
  sameType(element.type, type.element) && { kind: 'insertElement', type, promises, vector, element, index };

const shuffle: Interpreter<'shuffle'> = ({ operands: [left, right, mask] }, type, promises) =>
  type.kind === 'vector' && sameType(left.type, right.type) && { kind: 'shuffle', type, promises, left, right, mask };

const extractValue: Interpreter<'extractValue'> = ({ operands: [aggregate], indices }, type, promises) => ({
  kind: 'extractValue',
  type,
  promises,
  aggregate,
  indices,
});

const insertValue: Interpreter<'insertValue'> = ({ operands: [aggregate, member], indices }, type, promises) => ({
  kind: 'insertValue',
  type,
  promises,
  aggregate,
  member,
  indices,
});

const alloca: Interpreter<'alloca'> = ({ typeOperand, operands, syntax }, type, promises) => {
  const written = syntax.find('Alignment');
  const alignment = written && readInteger(written.get('integer'));
  return { kind: 'alloca', type, promises, element: typeOperand!, count: operands.at(0), alignment };
};

const load: Interpreter<'load'> = (operation, type, promises) => ({
  kind: 'load',
  type,
  promises,
  ...accessOf(operation, operation.operands[0]),
});

const store: Interpreter<'store'> = (operation, type, promises) => ({
  kind: 'store',
  type,
  promises,
  value: operation.operands[0],
  ...accessOf(operation, operation.operands[1]),
});

const update: Interpreter<'update'> = (operation, type, promises) => ({
  kind: 'update',
  type,
  promises,
  ...accessOf(operation, operation.operands[0]),
  isAtomic: true,
});

const INTRINSIC_PREFIX = '@llvm.';

const call: Interpreter<'call' | 'intrinsic'> = (operation, type, promises) => {
  const { callee, arguments: args, bundles } = (operation as Instruction).call!;
  const isTerminator = operation.opcode !== 'call';
  const [isMustTail, hasBundles] = [hasFlag(operation, 'musttail'), bundles.length > 0];
  if (isTerminator || callee.kind !== 'global' || !callee.name.startsWith(INTRINSIC_PREFIX))
    return { kind: 'call', type, promises, callee, arguments: args, isMustTail, hasBundles, isTerminator };
  const name = callee.name.slice(INTRINSIC_PREFIX.length);
  return { kind: 'intrinsic', type, promises, callee, arguments: args, isMustTail, hasBundles, name };
};

const branch: Interpreter<'jump' | 'branch'> = ({ operands }, type, promises) => {
  const [condition] = operands;
  const [target, ifTrue, ifFalse] = operands.map(blockOf);
  if (operands.length === 1) return target && { kind: 'jump', type, promises, target };
  return (
    ifTrue &&
    ifFalse &&
    sameType(condition.type, BOOLEAN) && { kind: 'branch', type, promises, condition, ifTrue, ifFalse }
  );
};

const choice: Interpreter<'switch'> = ({ operands }, type, promises) => {
  const [value, otherwise] = [operands[0], blockOf(operands[1])];
  const cases: { value: bigint; target: Block }[] = [];
  for (let at = 2; at < operands.length; at += 2) {
    const [label, target] = [operands[at], blockOf(operands[at + 1])];
    if (label.kind !== 'integer' || !target) return undefined;
    cases.push({ value: label.value, target });
  }
  return value.type.kind === 'integer' && otherwise && { kind: 'switch', type, promises, value, otherwise, cases };
};

type Entry = readonly [kinds: readonly MeaningKind[], interpret: Interpreter<MeaningKind>];

const entry = <Kind extends MeaningKind>(
  opcodes: string,
  kinds: readonly Kind[],
  interpret: Interpreter<Kind>,
): [string, Entry][] => opcodes.split(' ').map((opcode) => [opcode, [kinds, interpret as Interpreter<MeaningKind>]]);

const INTERPRETERS = new Map([
  ...entry(INTEGER_OPERATORS.join(' '), ['arithmetic'], arithmetic),
  ...entry('icmp', ['compare'], compare),
  ...entry('zext sext trunc', ['resize'], resize),
  ...entry('fadd fsub fmul fdiv frem fneg fcmp fpext fptrunc uitofp sitofp', ['float'], float),
  ...entry('fptoui fptosi', ['floatToInteger'], floatToInteger),
  ...entry('bitcast', ['bitcast'], ({ operands: [operand] }, type, promises) => ({
    kind: 'bitcast',
    type,
    promises,
    operand,
  })),
  ...entry('ptrtoint ptrtoaddr inttoptr addrspacecast', ['pointerCast'], pointerCast),
  ...entry('getelementptr', ['address'], address),
  ...entry('select', ['select'], select),
  ...entry('phi', ['phi'], phi),
  ...entry('freeze', ['freeze'], ({ operands: [operand] }, type, promises) => ({
    kind: 'freeze',
    type,
    promises,
    operand,
  })),
  ...entry('extractelement', ['extractElement'], extractElement),
  ...entry('insertelement', ['insertElement'], insertElement),
  ...entry('shufflevector', ['shuffle'], shuffle),
  ...entry('extractvalue', ['extractValue'], extractValue),
  ...entry('insertvalue', ['insertValue'], insertValue),
  ...entry('alloca', ['alloca'], alloca),
  ...entry('load', ['load'], load),
  ...entry('store', ['store'], store),
  ...entry('atomicrmw cmpxchg', ['update'], update),
  ...entry('call', ['call', 'intrinsic'], call),
  ...entry('invoke callbr', ['call'], call),
  ...entry('br', ['jump', 'branch'], branch),
  ...entry('switch', ['switch'], choice),
  ...entry('ret', ['return'], ({ operands }, type, promises) => ({
    kind: 'return',
    type,
    promises,
    value: operands.at(0),
  })),
  ...entry('unreachable', ['unreachable'], (_, type, promises) => ({ kind: 'unreachable', type, promises })),
]);

function interpret(operation: Operation, type: Type): Meaning {
  const { opcode } = operation;
  const interpreter = INTERPRETERS.get(opcode)?.[1];
  const promises = interpreter && promisesOf(operation);
  const meaning = promises && interpreter(operation, type, promises);
  if (meaning) return meaning;
  const what = promises ? `an ill-formed '${opcode}'` : interpreter ? `a flag of '${opcode}'` : `'${opcode}'`;
  return { kind: 'unsupported', type, promises: NO_PROMISES, reason: opcode === BROKEN ? 'a syntax error' : what };
}

export const meaningOf = (instruction: Instruction): Meaning => interpret(instruction, instruction.type);

/** How a value is computed, if an instruction or a constant expression gives it. */
export function meaningBehind(value: Value): Meaning | undefined {
  if (value.kind === 'expression') return interpret(value.operation, value.type);
  const instruction = instructionOf(value);
  return instruction && meaningOf(instruction);
}

/** A quick first test, which reads no operand. */
export const mayMean = ({ opcode }: Instruction, kind: MeaningKind): boolean =>
  INTERPRETERS.get(opcode)?.[0].includes(kind) ?? kind === 'unsupported';

/** The meaning of an instruction, if it is of this kind. */
export function meaningIf<Kind extends MeaningKind>(
  instruction: Instruction | undefined,
  kind: Kind,
): Meaning<Kind> | undefined {
  const meaning = instruction && mayMean(instruction, kind) ? meaningOf(instruction) : undefined;
  return meaning?.kind === kind ? (meaning as Meaning<Kind>) : undefined;
}

/** Those of some instructions that have a kind of meaning. */
export function withMeaning<Kind extends MeaningKind>(
  instructions: readonly Instruction[],
  kind: Kind,
): [Instruction, Meaning<Kind>][] {
  const found: [Instruction, Meaning<Kind>][] = [];
  for (const instruction of instructions) {
    const meaning = meaningIf(instruction, kind);
    if (meaning) found.push([instruction, meaning]);
  }
  return found;
}

/** The values that a meaning reads: not blocks, and of a call only its arguments. */
export function inputsOf(meaning: Meaning): readonly Value[] {
  switch (meaning.kind) {
    case 'arithmetic':
    case 'compare':
      return [meaning.left, meaning.right];
    case 'resize':
    case 'floatToInteger':
    case 'bitcast':
    case 'pointerCast':
    case 'freeze':
      return [meaning.operand];
    case 'float':
      return meaning.operands;
    case 'address':
      return [meaning.base, ...meaning.indices];
    case 'select':
      return [meaning.condition, meaning.ifTrue, meaning.ifFalse];
    case 'phi':
      return meaning.incoming.map(({ value }) => value);
    case 'extractElement':
      return [meaning.vector, meaning.index];
    case 'insertElement':
      return [meaning.vector, meaning.element, meaning.index];
    case 'shuffle':
      return [meaning.left, meaning.right, meaning.mask];
    case 'extractValue':
      return [meaning.aggregate];
    case 'insertValue':
      return [meaning.aggregate, meaning.member];
    case 'alloca':
      return meaning.count ? [meaning.count] : [];
    case 'load':
    case 'update':
      return [meaning.address];
    case 'store':
      return [meaning.value, meaning.address];
    case 'intrinsic':
    case 'call':
      return meaning.arguments.map(({ value }) => value);
    case 'branch':
      return [meaning.condition];
    case 'switch':
    case 'return':
      return meaning.value ? [meaning.value] : [];
    case 'jump':
    case 'unreachable':
    case 'unsupported':
      return [];
  }
}
