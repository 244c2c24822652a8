import type { Span } from '../../../../text/span';
import { plural } from '../../../../text/wording';
import type { Call } from '../../model/code';
import { instructionOf } from '../../model/function';
import { OLDEST_RELEASE, since } from '../../vocabulary/releases';
import type { MaybeFault } from '../faults';
import { isCallOf, isKnown } from '../intrinsics/check';
import { typeSpan, type Report } from '../report';

/** A bundle that LLVM knows, of which a call may have one. */
interface Bundle {
  /** The key of each operand's type, or `any`. Absent where the operands are free. */
  readonly operands?: readonly string[];
  /** Earlier releases take it like any other tag. */
  readonly knownFrom?: number;
}

const BUNDLES: ReadonlyMap<string, Bundle> = new Map([
  ['deopt', {}],
  ['gc-transition', {}],
  ['gc-live', {}],
  ['clang.arc.attachedcall', {}],
  ['funclet', { operands: ['token'] }],
  ['preallocated', { operands: ['token'] }],
  ['cfguardtarget', { operands: ['any'] }],
  ['ptrauth', { operands: ['i32', 'i64'], knownFrom: 15 }],
  ['kcfi', { operands: ['i32'], knownFrom: 16 }],
]);

const ATTACHED_CALLS = /^@(objc_|llvm\.objc\.)(retain|claim|unsafeClaim)AutoreleasedReturnValue$/;

/** For a bundle with the right number and types of operands. */
function contentFault({ tag, operands }: Call['bundles'][number], call: Call, at: Span, { scope }: Report): MaybeFault {
  const [first] = operands;
  switch (tag) {
    case 'funclet':
      return (
        isKnown(first) &&
        !/^(catch|cleanup)pad$/.test(instructionOf(first)?.opcode ?? '') && {
          at: first,
          message: `Expected a 'catchpad' or a 'cleanuppad' for "funclet"`,
        }
      );
    case 'preallocated':
      return (
        isKnown(first) &&
        !isCallOf(instructionOf(first), 'llvm.call.preallocated.setup') && {
          at: first,
          message: 'Expected the token of llvm.call.preallocated.setup',
        }
      );
    case 'ptrauth':
    case 'kcfi': {
      if (first.kind === 'local') return { at: first, message: `Expected a constant in "${tag}"` };
      const callee = tag === 'ptrauth' && call.callee.kind === 'global' ? scope.global(call.callee.name) : undefined;
      return (
        callee?.valueType.key === call.type.key &&
        callee.kind === 'function' && { at, message: 'A direct call cannot have a "ptrauth" bundle' }
      );
    }
    case 'clang.arc.attachedcall': {
      const { returns } = call.type;
      if (returns.kind !== 'pointer' && returns.kind !== 'void')
        return { at, message: `A call with "${tag}" returns a pointer` };
      const isRuntime = first?.kind === 'expression' || (first?.kind === 'global' && ATTACHED_CALLS.test(first.name));
      return (
        (!isRuntime || operands.length > 1) && {
          at,
          message: `Expected one function in "${tag}", such as @objc_retainAutoreleasedReturnValue`,
        }
      );
    }
    default:
      return false;
  }
}

export function checkBundles(call: Call, report: Report): void {
  const { bundles, syntax } = call;
  const places = syntax.get('Bundles').children('Bundle');
  const seen = new Set<string>();
  bundles.forEach(({ tag, operands }, index) => {
    const metadata = operands.find(({ kind }) => kind === 'metadata');
    if (metadata) report.added(20, metadata, 'metadata in operand bundles');
    const known = BUNDLES.get(tag);
    if (!known) return;
    const [at, releases] = [places[index].first, since(known.knownFrom ?? OLDEST_RELEASE)];
    if (seen.has(tag)) report.add({ at, message: `A call can have only one "${tag}" bundle`, rejectedBy: releases });
    seen.add(tag);
    if (known.operands && known.operands.length !== operands.length)
      return report.add({
        at,
        message: `Expected ${plural(known.operands.length, 'operand')} for "${tag}", but found ${operands.length}`,
        rejectedBy: releases,
      });
    known.operands?.forEach((key, position) => {
      const operand = operands[position];
      if (key !== 'any' && key !== operand.type.key)
        report.add({
          at: typeSpan(operand),
          code: 'type',
          message: `Expected '${key}' in "${tag}", but found ${report.show(operand.type)}`,
          rejectedBy: releases,
        });
    });
    const fault = contentFault(bundles[index], call, at, report);
    if (fault) report.add({ ...fault, rejectedBy: releases });
  });
}
