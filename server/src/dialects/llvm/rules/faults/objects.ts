// Addresses that never lie in the stack slot or the global that they are made from.
import { describeSigned } from '../../../../range/describe';
import { plural } from '../../../../text/wording';
import type { Instruction, Value } from '../../model/code';
import type { Variable } from '../../model/entities';
import { instructionOf } from '../../model/function';
import { findNamed } from '../../model/values';
import { traceAddress } from '../../ranges/displacements';
import { rangedBitsOf } from '../../ranges/lanes';
import { frameOf } from '../../ranges/memory/frame';
import { offsetsOf, type Offsets } from '../../ranges/offsets';
import { meaningIf } from '../../semantics/interpret';
import { layoutOf } from '../../semantics/layout';
import { isDefinitive } from '../../semantics/linkage';
import type { Meaning } from '../../semantics/meaning';
import { bulkWriteOf } from '../../semantics/memory-effects';
import { isNullInvalid } from '../../semantics/undefined-behaviour';
import type { Subject } from '../rule';
import { evidenceOf, nameOf, NO_EVIDENCE, poisonResult, undefinedBehaviour, type Evidence, type Fault } from './fault';

interface Access {
  readonly address: Value;
  /** The least number of bytes, where the layout tells. */
  readonly size: bigint | undefined;
  readonly writes: boolean;
}

function accessesOf(instruction: Instruction, meaning: Meaning, { fn, ranges }: Subject): Access[] {
  if (meaning.kind === 'load' || meaning.kind === 'store' || meaning.kind === 'update') {
    // A volatile access may go to a device, outside every object.
    if (meaning.isVolatile) return [];
    const type = meaning.kind === 'store' ? meaning.value.type : meaning.type;
    const size = meaning.kind === 'update' && type.kind === 'struct' ? type.fields[0] : type;
    return [{ address: meaning.address, size: layoutOf(fn.scope).storeSizeOf(size), writes: meaning.kind !== 'load' }];
  }
  const bulk = bulkWriteOf(meaning);
  if (!bulk || bulk.kind === 'reset') return [];
  // A literal length needs no analysis of the function.
  const { length } = bulk;
  const size =
    length.kind === 'integer'
      ? BigInt.asUintN(rangedBitsOf(length.type) ?? 0, length.value)
      : ranges.ofOperandIfAny(length, instruction)?.umin;
  const written = { address: bulk.address, size, writes: true };
  return bulk.kind === 'copy' ? [written, { address: bulk.source, size, writes: false }] : [written];
}

const traced = (address: Value, { fn }: Subject): ReturnType<typeof traceAddress> =>
  traceAddress(address, { through: frameOf(fn)?.pointerIn });

function variableAt(base: Value, { fn: { scope } }: Subject): Variable | undefined {
  const global = base.kind === 'global' ? scope.global(base.name) : undefined;
  return global?.kind === 'variable' ? global : undefined;
}

/** The most bytes that the object can have. */
function sizeOfObject(base: Value, subject: Subject): bigint | undefined {
  const { scope } = subject.fn;
  const layout = layoutOf(scope);
  const variable = variableAt(base, subject);
  if (variable) {
    // The linker lays out a section's globals side by side, and programs walk from one to the next.
    const hasSection = variable.syntax.children('GlobalProperty').some((property) => property.has('Section'));
    const isFinal = variable.initializer && !hasSection && isDefinitive(variable, scope);
    return (isFinal && layout.placementOf(variable.valueType)?.size) || undefined;
  }
  const parameter = base.kind === 'local' && base.definition?.kind === 'parameter' ? base.definition : undefined;
  const copied = parameter && findNamed(parameter.declaration.attributes, 'byval')?.type;
  if (copied) return layout.placementOf(copied)?.size;
  const slot = meaningIf(instructionOf(base), 'alloca');
  const size = slot && layout.placementOf(slot.element)?.size;
  if (size === undefined || !slot?.count) return size;
  const count = subject.ranges.ofOperandIfAny(slot.count, instructionOf(base)!);
  return count && count.umax * size;
}

const liesOutside = ({ parts }: Offsets, last: bigint): boolean =>
  last < 0n || parts.every(([low, high]) => high < 0n || low > last);

function placeOf({ parts }: Offsets): string {
  if (parts.length > 1 && parts.some(([low]) => low < 0n) && parts.some(([low]) => low >= 0n))
    return 'an offset outside';
  const [low, high] = [parts[0][0], parts[parts.length - 1][1]];
  return low === high ? `offset ${low} of` : `offsets ${low} to ${high} of`;
}

const evidenceFor = ({ indices }: Offsets, user: Instruction, subject: Subject): Evidence =>
  evidenceOf(indices, user, subject, describeSigned);

const bytes = (count: bigint): string => plural(count, 'byte');

export function strayAccess(instruction: Instruction, meaning: Meaning, subject: Subject): Fault | undefined {
  for (const { address, size, writes } of accessesOf(instruction, meaning, subject)) {
    if (!size) continue;
    const verb = writes ? 'writes' : 'reads';
    if (address.kind === 'null' && isNullInvalid(address.type, subject.fn))
      return undefinedBehaviour(`this ${verb} through a null pointer`, NO_EVIDENCE);
    const { base, steps } = traced(address, subject);
    // A `cmpxchg` that fails writes nothing.
    if (writes && meaning.kind !== 'update' && variableAt(base, subject)?.isConstant)
      return undefinedBehaviour(`this writes to the constant ${nameOf(base, subject)}`, NO_EVIDENCE);
    const extent = sizeOfObject(base, subject);
    const offsets = extent === undefined ? undefined : offsetsOf(steps, instruction, subject);
    if (extent === undefined || !offsets || !liesOutside(offsets, extent - size)) continue;
    return undefinedBehaviour(
      `this ${verb} ${bytes(size)} at ${placeOf(offsets)} ${nameOf(base, subject)}, which has ${bytes(extent)}`,
      evidenceFor(offsets, instruction, subject),
    );
  }
  return undefined;
}

/** An `inbounds` step from inside an object to beyond it. The address just past its end is still in bounds. */
export function strayAddress(instruction: Instruction, meaning: Meaning, subject: Subject): Fault | undefined {
  if (meaning.kind !== 'address' || !meaning.promises.inbounds) return undefined;
  const { base, steps } = traced(meaning.base, subject);
  const extent = sizeOfObject(base, subject);
  const offsets = extent === undefined ? undefined : offsetsOf([meaning, ...steps], instruction, subject);
  if (extent === undefined || !offsets || !liesOutside(offsets, extent)) return undefined;
  // From a base that is outside already, a step of no bytes breaks no promise.
  const start = offsetsOf(steps, instruction, subject);
  if (!start?.parts.every(([low, high]) => low >= 0n && high <= extent)) return undefined;
  const why = `despite inbounds it points at ${placeOf(offsets)} ${nameOf(base, subject)}, which has ${bytes(extent)}`;
  return poisonResult(instruction, why, evidenceFor(offsets, instruction, subject));
}
