/** What some intrinsics ask of their operands, beyond what a signature can say. */
import { isPowerOfTwo } from '../../../../range/bits';
import type { IntrinsicUse } from '../../intrinsics/uses';
import { findNamed } from '../../model/values';
import type { LlvmFunction } from '../../module/module';
import { since } from '../../vocabulary/releases';
import { faultAt, type MaybeFault } from '../faults';
import { scopeListComplaint } from '../metadata/alias-scopes';
import { typeSpan } from '../report';
import { assume } from './assumptions';
import { allOf, argumentAt, constant, constantAt, forEach, isKnown, onlyIn, within, type Check } from './check';
import { COLLECTOR_CHECKS } from './collectors';
import { FLOAT_CHECKS } from './floats';
import { FRAME_CHECKS } from './frames';
import { SHAPE_CHECKS } from './shapes';
import { TARGET_CHECKS } from './targets';

/** The first so many arguments are pointers, aligned to the element size that comes last. */
const atomicElements = (pointers: number): Check =>
  allOf(constant(3, isPowerOfTwo, 'must be a power of two'), (call) => {
    const size = constantAt(call, 3) ?? 0n;
    const loose = call.arguments
      .slice(0, pointers)
      .find(({ attributes }) => (findNamed(attributes, 'align')?.integers[0] ?? 0n) < size);
    return loose && { at: typeSpan(loose.value), message: `Expected 'align ${size}' or more, the size of an element` };
  });

/** From release 22 on the alignment is an attribute, and there is one argument fewer. */
const maskedAlignment =
  (index: number, mayBeZero: boolean): Check =>
  (call, instruction, fn) =>
    call.arguments.length === 4 &&
    constant(
      index,
      (bytes) => isPowerOfTwo(bytes < 0n ? -bytes : bytes) || (mayBeZero && !bytes),
      'must be a power of two',
    )(call, instruction, fn);

const threadLocal: Check = (call, _, { scope }) => {
  const at = argumentAt(call, 0);
  if (!at || !isKnown(at) || at.kind === 'expression') return false;
  const global = at.kind === 'global' ? scope.global(at.name) : undefined;
  if (at.kind === 'global' && (!global || global.syntax.has('ThreadLocal'))) return false;
  return { at, message: "Expected a 'thread_local' global" };
};

const scopeDeclaration: Check = (call, _, { scope }) => {
  const at = argumentAt(call, 0);
  const list = at?.kind === 'metadata' ? scope.resolve(at.metadata) : undefined;
  if (!at || !list) return false;
  if (list.kind !== 'tuple' || list.elements.length !== 1) return { at, message: 'Expected a list of one scope' };
  const complaint = scopeListComplaint(list.elements, scope);
  return complaint ? faultAt(at, complaint) : false;
};

const CHECKS: ReadonlyMap<string, Check> = new Map([
  ...COLLECTOR_CHECKS,
  ...FLOAT_CHECKS,
  ...FRAME_CHECKS,
  ...SHAPE_CHECKS,
  ...TARGET_CHECKS,
  ...forEach('llvm.', 'memcpy.element.unordered.atomic memmove.element.unordered.atomic', atomicElements(2)),
  ['llvm.memset.element.unordered.atomic', atomicElements(1)],
  ['llvm.masked.load', maskedAlignment(1, false)],
  ['llvm.masked.store', maskedAlignment(2, false)],
  ['llvm.masked.gather', maskedAlignment(1, true)],
  ['llvm.masked.scatter', maskedAlignment(2, true)],
  ['llvm.assume', assume],
  ['llvm.prefetch', allOf(within(1, 0n, 1n), within(2, 0n, 3n), onlyIn(since(16), within(3, 0n, 1n)))],
  ['llvm.invariant.start', constant(0, (size) => size >= -1n, 'is a size, or -1')],
  ['llvm.experimental.get.vector.length', constant(1, (lanes) => lanes > 0n, 'must be positive')],
  ['llvm.threadlocal.address', onlyIn(since(19), threadLocal)],
  ['llvm.experimental.noalias.scope.decl', scopeDeclaration],
]);

/** For a call whose type fits the intrinsic's signature. */
export const operandFault = (intrinsic: string, { call, instruction }: IntrinsicUse, fn: LlvmFunction): MaybeFault =>
  CHECKS.get(intrinsic)?.(call, instruction, fn);
