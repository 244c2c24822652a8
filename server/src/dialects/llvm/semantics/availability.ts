/** Whether the processor of a function can compile a call. */
import { intrinsicUsesIn, verdictsOn, type IntrinsicUse } from '../intrinsics/uses';
import { callsByCallee, functionFact } from '../model/function';
import type { LlvmFunction } from '../module/module';
import { requestsFor } from '../module/processor';
import { meets, processorFor, type Processor } from '../targets/processor';
import type { Request } from '../targets/request';
import { holdsAnywhere, type Requirement, type Table } from '../targets/table';
import { tableFor } from '../targets/tables';

export interface Shortfall {
  readonly table: Table;
  readonly requirement: Requirement;
  /** None of them meets it. There are several where RUN lines name several. */
  readonly processors: readonly Processor[];
  /** The call would compile if it allowed an approximation. */
  readonly wantsApproximation: boolean;
}

const STREAMING = /^"aarch64_pstate_sm_(enabled|body|compatible)"$/;
/** Earlier releases compile what SME has in any function. */
const FIRST_TO_CHECK_STREAMING = 19;
/** LLVM answers these before it selects instructions, and drops the branches that are for other processors. */
const REFLECTION = ['@__nvvm_reflect', '@__nvvm_reflect_ocl', '@llvm.nvvm.reflect', '@llvm.amdgcn.wavefrontsize'];

export function processorsOf({ scope, header }: LlvmFunction, table: Table, requests: readonly Request[]): Processor[] {
  const { llvmVersion } = scope.options;
  const mayBeStreaming =
    (llvmVersion !== 'auto' && llvmVersion < FIRST_TO_CHECK_STREAMING) ||
    scope.expand(header!.attributes).some(({ name }) => STREAMING.test(name));
  return requests.map((request) => processorFor(table, request, { architecture: scope.architecture, mayBeStreaming }));
}

const ownProcessorsOf = functionFact((fn: LlvmFunction) =>
  processorsOf(fn, tableFor(fn.scope.target, fn.scope.architecture)!, requestsFor(fn.scope)),
);

const isMet = (fn: LlvmFunction, requirement: Requirement): boolean =>
  ownProcessorsOf(fn).some((processor) => meets(processor, requirement));

function mayApproximate({ scope, header }: LlvmFunction, { instruction }: IntrinsicUse): boolean {
  return (
    instruction.flags.some(({ text }) => text === 'afn' || text === 'fast') ||
    scope.expand(header!.attributes).some(({ name, text }) => name === '"unsafe-fp-math"' && text === 'true')
  );
}

/** The code generator never sees the call, or may not. */
function mayVanish(fn: LlvmFunction, { instruction, call, name }: IntrinsicUse, table: Table): boolean {
  const isMaths = !name.startsWith(`llvm.${table.family}.`);
  return (
    (isMaths && call.arguments.every(({ value }) => value.kind !== 'local')) ||
    (isMaths && requestsFor(fn.scope).some(({ approximatesMaths }) => approximatesMaths)) ||
    fn.header!.linkage === 'available_externally' ||
    !fn.flow.isReachable(instruction.block.index) ||
    REFLECTION.some((each) => callsByCallee(fn).has(each))
  );
}

function shortfallOf(fn: LlvmFunction, use: IntrinsicUse, table: Table, exact: Requirement): Shortfall | undefined {
  if (mayVanish(fn, use, table)) return undefined;
  const processors = ownProcessorsOf(fn);
  const approximate = table.requirementOf(use.name, true)!;
  const canApproximate = isMet(fn, approximate);
  if (!mayApproximate(fn, use)) return { table, requirement: exact, processors, wantsApproximation: canApproximate };
  return canApproximate ? undefined : { table, requirement: approximate, processors, wantsApproximation: false };
}

export function* shortfallsIn(fn: LlvmFunction): Iterable<readonly [IntrinsicUse, Shortfall]> {
  const table = fn.header && intrinsicUsesIn(fn).length && tableFor(fn.scope.target, fn.scope.architecture);
  if (!table) return;
  const unmetRequirementOf = (name: string): Requirement | undefined => {
    const requirement = table.requirementOf(name);
    return requirement && !holdsAnywhere(requirement) && !isMet(fn, requirement) ? requirement : undefined;
  };
  for (const [use, requirement] of verdictsOn(fn, unmetRequirementOf)) {
    const shortfall = shortfallOf(fn, use, table, requirement);
    if (shortfall) yield [use, shortfall];
  }
}
