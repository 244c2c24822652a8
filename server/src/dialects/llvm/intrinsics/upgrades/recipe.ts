import type { Argument } from '../../model/code';
import {
  functionType,
  isScalable,
  pointerType,
  sameType,
  scalarOf,
  shapedLike,
  vectorType,
  VOID,
  type FunctionType,
  type Type,
} from '../../model/types';
import { ALL_RELEASES, EVERY_RELEASE, NO_RELEASE, only, since, type Releases } from '../../vocabulary/releases';
import { mismatchOf } from '../signature';
import { findIntrinsic, type Signature } from '../table';
import { isOverloaded, mangle } from '../type-pattern';
import { asVector, bitsOf, constantOf, I1, I32, insist, integer, type Operand } from './operand';

/** A part of an instruction's text. An operand is written with its type, unless it is `bare`. */
export type Piece = string | Operand | { readonly bare: Operand };

export interface CallArgument {
  readonly operand: Operand;
  readonly alignment?: number;
}

/** One new instruction. */
export type Step = {
  /** Goes into the name of its result. */
  readonly role: string;
  readonly type: Type;
} & (
  | { readonly kind: 'operation'; readonly pieces: readonly Piece[] }
  | {
      readonly kind: 'call';
      /** Mangled, without `@`. */
      readonly callee: string;
      readonly calleeType: FunctionType;
      readonly arguments: readonly CallArgument[];
      readonly fastMath: string | undefined;
    }
);

export interface Access {
  /** In bytes; the type's own when absent. */
  readonly alignment?: number;
  readonly attachments?: readonly string[];
}

export interface Atomic extends Omit<Access, 'alignment'> {
  readonly ordering?: string;
  readonly scope?: string;
  readonly isVolatile?: boolean;
}

const isFloat = (type: Type): boolean => scalarOf(type).kind === 'float';
const isInteger = (type: Type): boolean => scalarOf(type).kind === 'integer';
const isPointer = (type: Type): boolean => type.kind === 'pointer';
const laneBits = (type: Type): number => bitsOf(scalarOf(type));

const byLane =
  (isSource: (type: Type) => boolean, isResult: (type: Type) => boolean, growth?: number) =>
  (from: Type, to: Type): boolean =>
    isSource(from) &&
    isResult(to) &&
    sameType(shapedLike(from, scalarOf(to)), to) &&
    (!growth || Math.sign(laneBits(to) - laneBits(from)) === growth);

/** Between which types each cast is valid. */
const CASTS = {
  trunc: byLane(isInteger, isInteger, -1),
  zext: byLane(isInteger, isInteger, 1),
  sext: byLane(isInteger, isInteger, 1),
  fptrunc: byLane(isFloat, isFloat, -1),
  fpext: byLane(isFloat, isFloat, 1),
  sitofp: byLane(isInteger, isFloat),
  addrspacecast: byLane(isPointer, isPointer),
  bitcast: (from: Type, to: Type): boolean => bitsOf(from) === bitsOf(to) && isScalable(from) === isScalable(to),
};

const FIRST_WITH_ATOMIC: Readonly<Record<string, number>> = {
  fmin: 15,
  fmax: 15,
  uinc_wrap: 16,
  udec_wrap: 16,
  usub_cond: 20,
  usub_sat: 20,
};
const FIRST_WITH_VECTOR_ATOMICS = 19;

const signatureOf = (name: string, release: Releases): Signature | undefined =>
  findIntrinsic(name, release)?.signatures.find(({ releases }) => releases & release);

const fits = (signature: Signature | undefined, type: FunctionType): boolean =>
  !!signature && !mismatchOf(signature, type, (it) => (it.kind === 'struct' ? it : undefined));

const accessText = ({ alignment, attachments = [] }: Access): string =>
  [...(alignment ? [`align ${alignment}`] : []), ...attachments].map((text) => `, ${text}`).join('');

/**
 * The instructions that replace one call. Each method adds one and gives its result, or throws a `Misfit` if the types
 * would make it invalid.
 */
export class Recipe {
  readonly steps: Step[] = [];
  /** Those that take every step. */
  releases: Releases = EVERY_RELEASE;
  readonly arguments: readonly Operand[];

  constructor(
    /** The old name, mangled. */
    readonly name: string,
    args: readonly Argument[],
    readonly result: Type,
    /** The one whose intrinsics are called. */
    readonly release: number,
    /** In bytes, where the module's data layout is known well enough. */
    readonly alignmentOf: (type: Type) => bigint | undefined,
  ) {
    this.arguments = args.map((argument) => ({
      kind: 'written',
      type: argument.value.type,
      value: argument.value,
      argument,
    }));
  }

  /** Of an intrinsic, named without `llvm.` and its suffixes. */
  signatureOf(intrinsic: string): Signature | undefined {
    return signatureOf(`llvm.${intrinsic}`, only(this.release));
  }

  call(
    intrinsic: string,
    operands: readonly (Operand | CallArgument)[],
    type: Type = this.result,
    fastMath?: string,
  ): Operand {
    const args = operands.map((each) => ('operand' in each ? each : { operand: each }));
    const parameters = args.map(({ operand }) => operand.type);
    const calleeType = functionType(type, parameters, false);
    const signature = this.signatureOf(intrinsic);
    insist(signature && fits(signature, calleeType));
    insist(signature.immediates.every((at) => constantOf(args[at].operand) !== undefined));

    const results = signature.results.length > 1 && type.kind === 'struct' ? type.fields : [type];
    const overloads = [
      ...signature.results.flatMap((pattern, at) => (isOverloaded(pattern) ? results[at] : [])),
      ...parameters.filter((_, at) => isOverloaded(signature.parameters[at])),
    ];
    const callee = [`llvm.${intrinsic}`, ...overloads.map(mangle)].join('.');
    const takes = (release: Releases): boolean =>
      findIntrinsic(callee, release)?.name === `llvm.${intrinsic}` && fits(signatureOf(callee, release), calleeType);
    this.releases &= ALL_RELEASES.map(only).reduce((all, each) => (takes(each) ? all | each : all), NO_RELEASE);
    const role = intrinsic.split('.').findLast((part) => /^[a-z]{3}/.test(part))!;
    return this.add({ kind: 'call', role, type, callee, calleeType, arguments: args, fastMath });
  }

  /** Adds nothing if the operand has the type already, or is an integer constant. */
  cast(opcode: keyof typeof CASTS, operand: Operand, type: Type = this.result, role: string = opcode): Operand {
    if (operand.type.text === type.text) return operand;
    // Typed pointers in one address space.
    if (sameType(operand.type, type)) return this.operation('cast', type, 'bitcast ', operand, ` to ${type.text}`);
    insist(CASTS[opcode](operand.type, type));
    const constant = constantOf(operand);
    if (constant !== undefined && (opcode === 'zext' || opcode === 'trunc')) return integer(type, constant);
    return this.operation(role.replace(/.*cast/, 'cast'), type, `${opcode} `, operand, ` to ${type.text}`);
  }

  binary(opcode: string, left: Operand, right: Operand): Operand {
    insist(sameType(left.type, right.type) && (opcode.startsWith('f') ? isFloat : isInteger)(left.type));
    return this.operation(opcode, left.type, `${opcode} `, left, ', ', { bare: right });
  }

  negated(operand: Operand): Operand {
    insist(isFloat(operand.type));
    return this.operation('neg', operand.type, 'fneg ', operand);
  }

  compare(predicate: string, left: Operand, right: Operand): Operand {
    insist(sameType(left.type, right.type) && isInteger(left.type));
    return this.operation('cond', shapedLike(left.type, I1), `icmp ${predicate} `, left, ', ', { bare: right });
  }

  select(condition: Operand, ifTrue: Operand, ifFalse: Operand): Operand {
    insist(sameType(ifTrue.type, ifFalse.type));
    return this.operation('select', ifTrue.type, 'select ', condition, ', ', ifTrue, ', ', ifFalse);
  }

  firstLane(vector: Operand): Operand {
    return this.operation('lane', asVector(vector.type).element, 'extractelement ', vector, ', i64 0');
  }

  withLane(vector: Operand, value: Operand, lane: number = 0): Operand {
    insist(sameType(asVector(vector.type).element, value.type));
    return this.operation('insert', vector.type, 'insertelement ', vector, ', ', value, `, i64 ${lane}`);
  }

  /** `source` gives, for each lane of the result, its place among the lanes of both operands. */
  shuffle(first: Operand, second: Operand, length: number, source: (lane: number) => number): Operand {
    const from = asVector(first.type);
    const mask = Array.from({ length }, (_, lane) => source(lane));
    insist(sameType(from, second.type) && !from.isScalable);
    insist(mask.every((lane) => Number.isInteger(lane) && lane < 2 * from.length));
    const maskText = `, ${vectorType(length, I32).text} <${mask.map((lane) => `i32 ${lane}`).join(', ')}>`;
    return this.operation('shuffle', vectorType(length, from.element), 'shufflevector ', first, ', ', second, maskText);
  }

  field(struct: Operand, index: number): Operand {
    insist(struct.type.kind === 'struct');
    return this.operation('field', struct.type.fields[index], 'extractvalue ', struct, `, ${index}`);
  }

  load(type: Type, pointer: Operand, access: Access = {}): Operand {
    insist(isPointer(type) || bitsOf(type));
    return this.operation('load', type, `load ${type.text}, `, this.pointerTo(type, pointer), accessText(access));
  }

  store(value: Operand, pointer: Operand, access: Access): Operand {
    insist(bitsOf(value.type));
    return this.operation(
      'store',
      VOID,
      'store ',
      value,
      ', ',
      this.pointerTo(value.type, pointer),
      accessText(access),
    );
  }

  atomic(operator: string, pointer: Operand, value: Operand, details: Atomic = {}): Operand {
    const { ordering = 'seq_cst', scope, isVolatile, attachments } = details;
    const { type } = value;
    const alignment = bitsOf(type) / 8;
    insist(operator.startsWith('f') ? isFloat(type) && !isScalable(type) : type.kind === 'integer');
    insist(alignment >= 1 && Number.isInteger(Math.log2(alignment)));
    if (operator in FIRST_WITH_ATOMIC) this.releases &= since(FIRST_WITH_ATOMIC[operator]);
    if (type.kind === 'vector') this.releases &= since(FIRST_WITH_VECTOR_ATOMICS);
    const start = `atomicrmw ${isVolatile ? 'volatile ' : ''}${operator} `;
    const end = `${scope ? ` syncscope("${scope}")` : ''} ${ordering}${accessText({ alignment, attachments })}`;
    return this.operation('old', type, start, this.pointerTo(type, pointer), ', ', value, end);
  }

  /** Moves a pointer to an address space, and gives a typed one the pointee. */
  pointerTo(pointee: Type, pointer: Operand, addressSpace?: number): Operand {
    const { type } = pointer;
    insist(type.kind === 'pointer');
    return this.cast('addrspacecast', pointer, pointerType(addressSpace ?? type.addressSpace, type.pointee && pointee));
  }

  private operation(role: string, type: Type, ...pieces: Piece[]): Operand {
    return this.add({ kind: 'operation', role, type, pieces });
  }

  private add(step: Step): Operand {
    return { kind: 'step', type: step.type, index: this.steps.push(step) - 1 };
  }
}
