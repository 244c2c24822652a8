import { CASTS, FLOAT_BINARY, INTEGER_BINARY } from '../syntax/opcodes';
import type { Operation, Value } from './code';
import {
  integerType,
  pointerType,
  scalarOf,
  shapedLike,
  structType,
  TOKEN,
  UNKNOWN,
  VOID,
  type StructType,
  type Type,
} from './types';
import { laneOf } from './values';

/** Gives the fields of a struct, named or not. */
export type StructOf = (type: Type) => StructType | undefined;

/** The member at an index, which is absent when it is not constant. Unknown when there is no such member. */
export function memberType(type: Type, index: bigint | undefined, structOf: StructOf): Type {
  if (type.kind === 'array' || type.kind === 'vector') return type.element;
  return (index !== undefined && structOf(type)?.fields[Number(index)]) || UNKNOWN;
}

/** The value of a constant index, or of a vector's first lane. */
export function constantIndex(index: Value): bigint | undefined {
  const lane = index.type.kind === 'vector' ? laneOf(index, 0) : index;
  if (lane?.kind === 'zeroinitializer') return 0n;
  return lane?.kind === 'integer' ? BigInt.asUintN(32, lane.value) : undefined;
}

function addressType({ operands, typeOperand }: Operation, structOf: StructOf): Type {
  const base = scalarOf(operands[0].type);
  if (base.kind !== 'pointer') return UNKNOWN;
  const shape = operands.find(({ type }) => type.kind === 'vector')?.type ?? base;
  if (!base.pointee) return shapedLike(shape, base);
  const pointee = operands
    .slice(2)
    .reduce((type, index) => memberType(type, constantIndex(index), structOf), typeOperand!);
  return shapedLike(shape, pointerType(base.addressSpace, pointee === UNKNOWN ? undefined : pointee));
}

/** The type that an operation gives, judged by the types written in it. Calls and `alloca` are settled as they are read. */
export function resultType(operation: Operation, structOf: StructOf): Type {
  const { opcode, operands, typeOperand } = operation;
  switch (opcode) {
    case 'load':
    case 'phi':
    case 'va_arg':
    case 'landingpad':
      return typeOperand!;
    case 'getelementptr':
      return addressType(operation, structOf);
    case 'icmp':
    case 'fcmp':
      return shapedLike(operands[0].type, integerType(1));
    case 'fneg':
    case 'freeze':
    case 'insertvalue':
    case 'insertelement':
    case 'ptrauth':
      return operands[0].type;
    case 'select':
    case 'atomicrmw':
      return operands[1].type;
    case 'cmpxchg':
      return structType([operands[1].type, integerType(1)]);
    case 'extractvalue':
      return operation.indices.reduce((type, index) => memberType(type, index, structOf), operands[0].type);
    case 'extractelement':
      return operands[0].type.kind === 'vector' ? operands[0].type.element : UNKNOWN;
    case 'shufflevector':
      return operands[0].type.kind === 'vector' && operands[2].type.kind === 'vector'
        ? shapedLike(operands[2].type, operands[0].type.element)
        : UNKNOWN;
    case 'catchswitch':
    case 'catchpad':
    case 'cleanuppad':
      return TOKEN;
    default:
      if (CASTS.has(opcode)) return typeOperand!;
      return INTEGER_BINARY.has(opcode) || FLOAT_BINARY.has(opcode) ? operands[0].type : VOID;
  }
}
