/** `alloca`, loads, stores and atomics. */
import type { SyntaxNode } from '../../../../syntax/node';
import type { Span } from '../../../../text/span';
import type { Instruction } from '../../model/code';
import { isScalable, scalarOf, type Type } from '../../model/types';
import { hasFlag } from '../../model/values';
import type { Scope } from '../../module/module';
import { unsizedIn } from '../../semantics/sizes';
import { OLDEST_RELEASE, since } from '../../vocabulary/releases';
import { NEXT_RELEASE, typeSpan, type Report, type TypeClass } from '../report';
import { bitsOf, FLOATS, INTEGER, INTEGER_OR_POINTER, POINTER, SCALAR } from '../types/classes';
import { checkDefinedAbove, reportUnsized } from '../types/sizes';
import { checkTargetTypeUse } from '../types/target-types';
import { checkAddressSpace } from '../types/validity';
import { checkPointee } from '../values/members';

const operators = (
  names: string,
  types: TypeClass,
  release: number = OLDEST_RELEASE,
): [string, [TypeClass, number]][] => names.split(' ').map((name) => [name, [types, release]]);

export const ATOMIC_OPERATORS: ReadonlyMap<string, readonly [types: TypeClass, since: number]> = new Map([
  ...operators('xchg', SCALAR),
  ...operators('add sub and nand or xor max min umax umin', INTEGER),
  ...operators('uinc_wrap udec_wrap', INTEGER, 16),
  ...operators('usub_cond usub_sat', INTEGER, 20),
  ...operators('fadd fsub', FLOATS),
  ...operators('fmax fmin', FLOATS, 15),
  ...operators('fmaximum fminimum', FLOATS, 21),
  ...operators('fmaximumnum fminimumnum', FLOATS, NEXT_RELEASE),
]);

/** By the module's own triple, as `llvm-as` sees no other. */
const isForAmdGpu = (scope: Scope): boolean =>
  scope.architecture === 'amdgcn' && scope.watch((module) => module.setting('triple')?.startsWith('amdgcn') ?? false);

export function checkAlloca(alloca: Instruction, report: Report): void {
  const { syntax, type } = alloca;
  const allocated = alloca.typeOperand!;
  const count = alloca.operands.at(0);
  const releases = unsizedIn(allocated, report.scope);
  if (releases) reportUnsized(releases, allocated, syntax.get('Type'), 'allocate', report);
  if (allocated.kind === 'named' && !syntax.has('Alignment')) checkDefinedAbove(allocated, syntax.get('Type'), report);
  if (allocated.kind === 'x86_amx')
    report.add({ at: syntax.get('Type'), code: 'type', message: "Cannot allocate 'x86_amx'" });
  checkTargetTypeUse(allocated, 'stack', syntax.get('Type'), report);
  if (count) report.expect(count, INTEGER, 'for the number of elements');
  if (type.kind === 'pointer' && type.addressSpace) checkAddressSpace(type.addressSpace, syntax.last, report);
  if (type.kind === 'pointer' && type.addressSpace !== 5 && isForAmdGpu(report.scope))
    report.add({
      at: alloca.opcodeAt,
      message: "On AMDGPU an 'alloca' must be in 'addrspace(5)'",
      rejectedBy: since(21),
    });
  if (!hasFlag(alloca, 'swifterror')) return;
  if (!POINTER.has(allocated) || (count && (count.kind !== 'integer' || count.value !== 1n)))
    report.add({
      at: syntax.get('Type'),
      code: 'type',
      message: "A 'swifterror' slot must hold one pointer",
      rejectedBy: since(15),
    });
}

export function checkLoadOrStore(instruction: Instruction, report: Report): void {
  const { opcode, operands, syntax } = instruction;
  const pointer = operands.at(-1)!;
  const accessed = instruction.typeOperand ?? operands[0].type;
  const typeAt = (): Span => syntax.find('Type') ?? typeSpan(operands[0]);
  report.expect(pointer, POINTER, 'for the address');
  checkPointee(pointer, accessed, report);
  const releases = unsizedIn(accessed, report.scope);
  if (releases) reportUnsized(releases, accessed, typeAt(), opcode, report);
  if (accessed.kind === 'named' && !syntax.has('Alignment')) checkDefinedAbove(accessed, typeAt(), report);

  const ordering = syntax.find('Ordering');
  if (!syntax.has('atomic')) {
    const stray = ordering ?? syntax.find('SyncScope');
    return stray && report.add({ at: stray, message: `Only '${opcode} atomic' takes '${stray.text}'` });
  }
  if (!ordering) return report.add({ at: pointer, message: "Expected an ordering such as 'monotonic' after this" });
  forbid(ordering, [opcode === 'load' ? 'release' : 'acquire', 'acq_rel'], `A ${opcode}`, report);
  if (!syntax.has('Alignment'))
    report.add({ at: ordering, message: `Expected 'align' after this: an atomic ${opcode} needs it` });
  if (accessed.kind === 'vector') report.added(22, typeAt(), `atomic ${opcode}s of vectors`);
  if (!SCALAR.has(scalarOf(accessed))) report.unexpected(typeAt(), accessed, SCALAR.name, `for an atomic ${opcode}`);
  checkAtomicSize(hasFlag(instruction, 'elementwise') ? scalarOf(accessed) : accessed, typeAt(), report);
}

function forbid(ordering: SyntaxNode, names: readonly string[], subject: string, report: Report): void {
  if (names.includes(ordering.text)) report.add({ at: ordering, message: `${subject} cannot be '${ordering.text}'` });
}

function checkAtomicSize(type: Type, at: Span, report: Report): void {
  const bits = bitsOf(type);
  if (isScalable(type)) report.unexpected(at, type, 'a fixed size', 'for an atomic access');
  if (bits && (bits < 8 || !Number.isInteger(Math.log2(bits))))
    report.unexpected(at, type, '8, 16, 32 or a higher power of two bits', 'for an atomic access');
}

export function checkFence({ syntax }: Instruction, report: Report): void {
  forbid(syntax.get('Ordering'), ['unordered', 'monotonic'], 'A fence', report);
}

export function checkCompareExchange({ operands, syntax }: Instruction, report: Report): void {
  const [pointer, expected, replacement] = operands;
  const [success, failure] = syntax.children('Ordering');
  report.expect(pointer, POINTER, 'for the address');
  report.expectType(replacement, expected.type, 'like the compared value', expected.typeAt);
  report.expect(expected, INTEGER_OR_POINTER, "for 'cmpxchg'");
  checkPointee(pointer, expected.type, report);
  checkAtomicSize(expected.type, typeSpan(expected), report);
  forbid(success, ['unordered'], "'cmpxchg'", report);
  forbid(failure, ['unordered', 'release', 'acq_rel'], 'The ordering on failure', report);
}

export function checkAtomicUpdate(instruction: Instruction, report: Report): void {
  const { operands, predicate, syntax } = instruction;
  const [pointer, value] = operands;
  const [operator, operatorAt] = [ATOMIC_OPERATORS.get(predicate!), syntax.get('AtomicOperator')];
  if (!operator) return report.unknownWord(operatorAt, predicate!, 'atomic operation', ATOMIC_OPERATORS.keys());
  const [types, release] = operator;
  report.added(release, operatorAt, `'atomicrmw ${predicate}'`);
  report.expect(pointer, POINTER, 'for the address');
  if (hasFlag(instruction, 'elementwise')) return;
  report.expect(value, types, `for 'atomicrmw ${predicate}'`);
  if (value.type.kind === 'pointer') report.added(15, typeSpan(value), "'atomicrmw' on pointers");
  if (value.type.kind === 'vector') report.added(19, typeSpan(value), "'atomicrmw' on vectors");
  checkPointee(pointer, value.type, report);
  checkAtomicSize(value.type, typeSpan(value), report);
  forbid(syntax.get('Ordering'), ['unordered'], "'atomicrmw'", report);
}
