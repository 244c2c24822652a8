/** What a call's attributes ask of the rest of the call, and of its callee. */
import { isIntrinsic } from '../../intrinsics/table';
import type { Attribute, Call, Instruction } from '../../model/code';
import { findNamed, hasFlag } from '../../model/values';
import { faultAt } from '../faults';
import { isCallOf } from '../intrinsics/check';
import type { Report } from '../report';
import { allocationSizeComplaint } from './functions';

function maySpeculate(instruction: Instruction, { callee }: Call, { scope }: Report): boolean {
  const name = instruction.callee;
  if (name === undefined) return callee.kind !== 'local' && callee.kind !== 'asm';
  const global = scope.global(name);
  if (!global || isIntrinsic(name) || scope.isPartial) return true;
  return findNamed(scope.expand(global.attributes), 'speculatable') !== undefined;
}

function complaintAbout(attribute: Attribute, instruction: Instruction, call: Call, report: Report): string | false {
  switch (attribute.name) {
    case 'align':
      return "'align' belongs on a function, an argument or a result, not on a call";
    case 'allocsize':
      return allocationSizeComplaint(attribute, call.type);
    case 'speculatable':
      return !maySpeculate(instruction, call, report) && "A call can be 'speculatable' only if its callee is";
    case 'preallocated':
      return (
        !isCallOf(instruction, 'llvm.call.preallocated.arg') &&
        "'preallocated' belongs on an argument, or on a call of llvm.call.preallocated.arg"
      );
    default:
      return false;
  }
}

export function checkCallSite(instruction: Instruction, call: Call, report: Report): void {
  for (const written of call.attributes)
    for (const attribute of report.scope.expand([written]))
      report.add(faultAt(written, complaintAbout(attribute, instruction, call, report)));
  for (let index = 0; index < call.type.parameters.length && index < call.arguments.length; index++) {
    const preallocated = findNamed(call.arguments[index].attributes, 'preallocated');
    if (preallocated && call.bundles.some(({ tag }) => tag === 'preallocated') === hasFlag(instruction, 'musttail'))
      report.add({ at: preallocated, message: `This needs either a "preallocated" bundle or a 'musttail' call` });
  }
}
