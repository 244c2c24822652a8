import type { Predicate } from '../../../range/comparison';
import type { Argument, Block, Value } from '../model/code';
import type { Type } from '../model/types';

export const INTEGER_OPERATORS = [
  ...['add', 'sub', 'mul', 'udiv', 'sdiv', 'urem', 'srem'],
  ...['shl', 'lshr', 'ashr', 'and', 'or', 'xor'],
] as const;
export type IntegerOperator = (typeof INTEGER_OPERATORS)[number];

/** What an instruction's flags promise about its operands. Its result is poison where one does not hold. */
export interface Promises {
  readonly nuw?: boolean;
  readonly nsw?: boolean;
  readonly exact?: boolean;
  readonly disjoint?: boolean;
  readonly nneg?: boolean;
  readonly samesign?: boolean;
  readonly inbounds?: boolean;
  readonly nusw?: boolean;
  /** Any fast-math flag. */
  readonly fastMath?: boolean;
}

/** One object, so that `promises === NO_PROMISES` says that there is none. */
export const NO_PROMISES: Promises = {};

export interface Access {
  readonly address: Value;
  readonly isVolatile: boolean;
  readonly isAtomic: boolean;
}

export interface Invocation {
  readonly callee: Value;
  readonly arguments: readonly Argument[];
  /** A `musttail` call or one with operand bundles does more than its callee says. */
  readonly isMustTail: boolean;
  readonly hasBundles: boolean;
}

/** The operands of each kind of meaning. Their types fit each other, and the result's. */
interface Kinds {
  arithmetic: { operator: IntegerOperator; left: Value; right: Value };
  /** Of integers or pointers. */
  compare: { predicate: Predicate; left: Value; right: Value };
  resize: { operator: 'zext' | 'sext' | 'trunc'; operand: Value };
  /** Arithmetic on floats, their comparison, and the conversions that give one. */
  float: { operator: string; predicate: string | undefined; operands: readonly Value[] };
  floatToInteger: { isSigned: boolean; operand: Value };
  bitcast: { operand: Value };
  pointerCast: { operator: 'ptrtoint' | 'ptrtoaddr' | 'inttoptr' | 'addrspacecast'; operand: Value };
  /** `getelementptr` */
  address: { element: Type; base: Value; indices: readonly Value[] };
  select: { condition: Value; ifTrue: Value; ifFalse: Value };
  /** `from` is absent for a label that is not defined. */
  phi: { incoming: readonly { readonly value: Value; readonly from: Block | undefined }[] };
  freeze: { operand: Value };
  extractElement: { vector: Value; index: Value };
  insertElement: { vector: Value; element: Value; index: Value };
  shuffle: { left: Value; right: Value; mask: Value };
  extractValue: { aggregate: Value; indices: readonly bigint[] };
  insertValue: { aggregate: Value; member: Value; indices: readonly bigint[] };
  alloca: { element: Type; count: Value | undefined; alignment: bigint | undefined };
  load: Access;
  store: Access & { value: Value };
  /** `atomicrmw` and `cmpxchg` */
  update: Access;
  /** A plain call of `@llvm.NAME`. The name keeps its type suffixes. */
  intrinsic: Invocation & { name: string };
  /** Any other `call`, and every `invoke` and `callbr`. */
  call: Invocation & { isTerminator: boolean };
  jump: { target: Block };
  branch: { condition: Value; ifTrue: Block; ifFalse: Block };
  switch: { value: Value; otherwise: Block; cases: readonly { readonly value: bigint; readonly target: Block }[] };
  return: { value: Value | undefined };
  unreachable: object;
  /** Nothing is known: it may give any value, poison included, and have any effect. */
  unsupported: { reason: string };
}

export type MeaningKind = keyof Kinds;

/** What an instruction or a constant expression does. Ranges and rules read this, and never an opcode or a flag. */
export type Meaning<Kind extends MeaningKind = MeaningKind> = {
  [Each in Kind]: Readonly<{ kind: Each; type: Type; promises: Promises } & Kinds[Each]>;
}[Kind];
