/** Convergence control tokens, as far as each call shows by itself. */
import { isIntrinsic } from '../../intrinsics/table';
import type { Attribute, Call, Instruction } from '../../model/code';
import { instructionOf } from '../../model/function';
import { findNamed } from '../../model/values';
import type { LlvmFunction } from '../../module/module';
import { Kind } from '../../syntax/grammar';
import { between, since } from '../../vocabulary/releases';
import type { MaybeFault } from '../faults';
import { isCallOf, isKnown } from '../intrinsics/check';
import type { Report } from '../report';

const CONTROL = 'llvm.experimental.convergence';

const bundlesOf = ({ bundles }: Call): Call['bundles'] => bundles.filter(({ tag }) => tag === 'convergencectrl');

const hasConvergent = (attributes: readonly Attribute[], { scope }: LlvmFunction): boolean =>
  findNamed(scope.expand(attributes), 'convergent') !== undefined;

/** Nothing for an intrinsic, which has attributes of its own, or for a callee that is not to be had. */
function isConvergent(instruction: Instruction, call: Call, fn: LlvmFunction): boolean | undefined {
  if (hasConvergent(call.attributes, fn)) return true;
  if (call.callee.kind === 'local') return false;
  const name = instruction.callee;
  const callee = name === undefined || isIntrinsic(name) ? undefined : fn.scope.global(name);
  if (callee?.kind !== 'function' || callee.valueType.key !== call.type.key || fn.scope.isPartial) return undefined;
  return hasConvergent(callee.attributes, fn);
}

function sourceFault(instruction: Instruction, call: Call, fn: LlvmFunction): MaybeFault {
  const [at, hasToken] = [call.callee, bundlesOf(call).length > 0];
  if (isCallOf(instruction, `${CONTROL}.loop`))
    return !hasToken && { at, message: 'This needs a "convergencectrl" bundle' };
  if (hasToken) return { at, message: 'This cannot have a "convergencectrl" bundle' };
  if (!isCallOf(instruction, `${CONTROL}.entry`) || !fn.header) return false;
  if (instruction.block.index > 0) return { at, message: 'This belongs in the entry block' };
  if (fn.scope.isPartial || hasConvergent(fn.header.attributes, fn)) return false;
  return { at, message: "This needs a 'convergent' function" };
}

function faultOf(instruction: Instruction, call: Call, fn: LlvmFunction): MaybeFault {
  const at = call.callee;
  const [bundle, second] = bundlesOf(call);
  if (second || (bundle && bundle.operands.length !== 1))
    return { at, message: 'Expected one "convergencectrl" bundle, with one token' };
  const token = bundle?.operands[0];
  if (token && isKnown(token) && !isCallOf(instructionOf(token), CONTROL))
    return { at: token, message: `Expected a token from ${CONTROL}.entry, .anchor or .loop` };
  if (isCallOf(instruction, CONTROL)) return sourceFault(instruction, call, fn);
  const convergent = isConvergent(instruction, call, fn);
  if (token)
    return (
      convergent === false && {
        at,
        message: "Only a 'convergent' call can take a convergence token",
        rejectedBy: between(17, 20),
      }
    );
  return convergent && { at, message: 'Expected a "convergencectrl" bundle: this function uses convergence tokens' };
}

export function checkConvergence(fn: LlvmFunction, report: Report): void {
  if (!fn.intrinsicCalls.length && !fn.chunk.tokens.has(Kind.string)) return;
  const isControlled = fn.instructions.some((it) =>
    it.form.hasBundles ? bundlesOf(it.call!).length : it.type.kind === 'token' && isCallOf(it, CONTROL),
  );
  if (!isControlled) return;
  for (const instruction of fn.instructions) {
    const fault = instruction.call && faultOf(instruction, instruction.call, fn);
    report.nextStatement();
    if (fault) report.add({ rejectedBy: since(17), ...fault });
  }
}
