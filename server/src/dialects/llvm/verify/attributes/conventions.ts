/** What calling conventions ask of a function's header and of its calls. */
import type { Attribute, Call } from '../../model/code';
import type { FunctionHeader } from '../../model/entities';
import { findNamed } from '../../model/values';
import type { Scope } from '../../module/module';
import { EVERY_RELEASE, since } from '../../vocabulary/releases';
import { callingConventions } from '../../vocabulary/words';
import type { Fault } from '../faults';
import { quoted, type Report } from '../report';

const RETURN_NOTHING = /^(amdgpu_kernel|spir_kernel|amdgpu_cs_chain(_preserve)?)$/;
const TAKE_NO_MEMORY = /^amdgpu_(kernel|[vhgpc]s|cs_chain(_preserve)?)$/;
const TAKE_FIXED_ARGUMENTS = /^(fastcc|coldcc|intel_ocl_bicc|ptx_(kernel|device)|spir_kernel|amdgpu_gfx_whole_wave)$/;
const NEVER_CALLED = /^amdgpu_(cs_chain(_preserve)?|gfx_whole_wave)$/;
const ENTRY_POINTS = /^(amdgpu_(kernel|[vhgpcel]s)|spir_kernel)$/;

/** Nothing for a number, which may stand for any of the names. */
export function conventionOf([first]: readonly Attribute[]): string | undefined {
  if (first && /^cc\d*$/.test(first.name)) return undefined;
  return first && callingConventions().has(first.name) ? first.name : 'ccc';
}

function refusedAttributes(convention: string): readonly string[] {
  if (convention === 'spir_kernel') return ['sret'];
  return TAKE_NO_MEMORY.test(convention) ? ['sret', 'byval', 'preallocated', 'inalloca'] : [];
}

function headerFault(
  at: Attribute,
  { valueType: { returns, isVariadic }, parameters }: FunctionHeader,
): Fault | undefined {
  const { name } = at;
  const subject = `A function with ${name}`;
  if (RETURN_NOTHING.test(name) && returns.kind !== 'void')
    return { at, message: `${subject} returns void, not ${quoted(returns.text)}` };
  if (isVariadic && (TAKE_FIXED_ARGUMENTS.test(name) || TAKE_NO_MEMORY.test(name)))
    return { at, message: `${subject} cannot be variadic` };
  for (const attribute of refusedAttributes(name))
    for (const { attributes } of parameters) {
      const refused = findNamed(attributes, attribute);
      if (refused) return { at: refused, message: `${subject} cannot have '${attribute}'` };
    }
  const [first] = parameters;
  if (name === 'x86_intrcc' && first && !findNamed(first.attributes, 'byval'))
    return { at: first, message: `${subject} takes its first parameter 'byval'` };
  if (name === 'amdgpu_gfx_whole_wave' && (first?.type.key !== 'i1' || findNamed(first.attributes, 'inreg')))
    return { at: first ?? at, message: `${subject} first takes an 'i1' that is not 'inreg'` };
  return undefined;
}

function stackReferenceFault({ name }: Attribute, { parameters }: FunctionHeader, scope: Scope): Fault | undefined {
  // Without a layout of its own, a module may get one from its triple.
  if (!TAKE_NO_MEMORY.test(name) || !scope.watch((module) => Boolean(module.setting('datalayout')))) return undefined;
  const stack = scope.types.addressSpaceNamed('A');
  const at = parameters.find(
    ({ type, attributes }) => type.kind === 'pointer' && type.addressSpace === stack && findNamed(attributes, 'byref'),
  );
  return at && { at, message: `A function with ${name} cannot take the stack 'byref'` };
}

export function checkConventionOfHeader(header: FunctionHeader, report: Report): void {
  const [at] = header.returnAttributes;
  const fault = at && (headerFault(at, header) ?? stackReferenceFault(at, header, report.scope));
  report.add(fault);
}

export function checkConventionOfCall({ returnAttributes: [at] }: Call, report: Report): void {
  if (!at || !(NEVER_CALLED.test(at.name) || ENTRY_POINTS.test(at.name))) return;
  const rejectedBy = NEVER_CALLED.test(at.name) ? EVERY_RELEASE : since(21);
  report.add({ at, message: `A function with ${at.name} cannot be called`, rejectedBy });
}
