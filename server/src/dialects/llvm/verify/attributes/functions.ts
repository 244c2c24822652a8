/** The attributes of a whole function or call, held against each other and against its type. */
import { isPowerOfTwo } from '../../../../range/bits';
import { alternatives } from '../../../../text/wording';
import type { Attribute } from '../../model/code';
import type { FunctionHeader } from '../../model/entities';
import type { FunctionType } from '../../model/types';
import { findNamed } from '../../model/values';
import type { LlvmFunction } from '../../module/module';
import { textOfString } from '../../syntax/names';
import { since } from '../../vocabulary/releases';
import { faultAt, type Complaint, type Fault } from '../faults';
import { quoted, type Report } from '../report';
import { conflictsAmong, FUNCTION_CONFLICTS } from './conflicts';
import { checkConventionOfHeader } from './conventions';
import { stringComplaint } from './strings';

const ALLOCATION_KINDS = ['alloc', 'realloc', 'free', 'uninitialized', 'zeroed', 'aligned'];

function vscaleComplaint({ integers: [least = 0n, most = least] }: Attribute): Complaint {
  if (least === 0n) return most ? 'The least vscale must be positive' : undefined;
  if (most && least > most) return 'The least vscale is above the greatest';
  const arePowers = isPowerOfTwo(least) && (!most || isPowerOfTwo(most));
  return arePowers ? undefined : { message: 'The bounds of vscale must be powers of two', rejectedBy: since(17) };
}

function allocationComplaint({ syntax }: Attribute): Complaint {
  if (syntax.endToken - syntax.firstToken !== 4) return undefined;
  const kinds = new Set(textOfString(syntax.tokens.textOf(syntax.firstToken + 2)).split(','));
  const isPlain = ['alloc', 'realloc', 'free'].filter((kind) => kinds.has(kind)).length === 1;
  if (!isPlain) return 'Expected exactly one of alloc, realloc and free';
  const stranger = [...kinds].find((kind) => !ALLOCATION_KINDS.includes(kind));
  if (stranger !== undefined) return `Expected ${alternatives(ALLOCATION_KINDS)}, but found ${quoted(stranger)}`;
  if (kinds.has('free') && kinds.size > 1) return 'Nothing can go with free';
  return kinds.has('zeroed') && kinds.has('uninitialized') ? 'Memory is zeroed or uninitialized, not both' : undefined;
}

function complaintAbout(attribute: Attribute, all: readonly Attribute[]): Complaint {
  switch (attribute.name) {
    case 'optnone':
      return findNamed(all, 'noinline') ? undefined : "'optnone' needs 'noinline'";
    case 'vscale_range':
      return vscaleComplaint(attribute);
    case '"sign-return-address-key"':
      return findNamed(all, '"sign-return-address"')
        ? stringComplaint(attribute)
        : { message: `${attribute.name} needs "sign-return-address"`, rejectedBy: since(19) };
    case 'allockind':
      return allocationComplaint(attribute);
    default:
      return attribute.text === undefined ? undefined : stringComplaint(attribute);
  }
}

/** What is wrong with `own`, among `all` the attributes of a function. Of two with one name, the later counts. */
export function faultsOfSet(own: readonly Attribute[], all: readonly Attribute[]): Fault[] {
  const faults = conflictsAmong(own, all, FUNCTION_CONFLICTS);
  const counting = new Map(all.map((attribute) => [attribute.name, attribute]));
  for (const attribute of own) {
    const complaint = counting.get(attribute.name) === attribute && complaintAbout(attribute, all);
    const fault = faultAt(attribute, complaint);
    if (fault) faults.push(fault);
  }
  return faults;
}

export function allocationSizeComplaint({ integers }: Attribute, { parameters }: FunctionType): string | false {
  const stray = integers.find((index) => !/^(integer|unknown)$/.test(parameters[Number(index)]?.kind));
  return stray !== undefined && `'allocsize' names parameter ${stray}, counted from 0, which is no integer parameter`;
}

function mayWriteArguments({ syntax: { text } }: Attribute): boolean {
  const [, access = 'none'] = /argmem:\s*(\w+)/.exec(text) ?? /\(\s*(\w+)\s*[,)]/.exec(text) ?? [];
  return access !== 'none' && access !== 'read';
}

function headerComplaint(attribute: Attribute, { valueType, syntax, parameters }: FunctionHeader): string | false {
  switch (attribute.name) {
    case 'builtin':
      return "'builtin' belongs on a call, not on a function";
    case 'jumptable':
      return syntax.find('UnnamedAddress')?.text !== 'unnamed_addr' && "'jumptable' needs 'unnamed_addr'";
    case 'allocsize':
      return allocationSizeComplaint(attribute, valueType);
    case 'memory':
      return (
        parameters.some(({ attributes }) => findNamed(attributes, 'writable')) &&
        !mayWriteArguments(attribute) &&
        "A function with a 'writable' parameter must be free to write 'argmem'"
      );
    default:
      return false;
  }
}

/** What a function's own type and linkage rule out, in its groups too. */
export function checkHeader(header: FunctionHeader, report: Report): void {
  for (const written of header.attributes)
    for (const attribute of report.scope.expand([written])) {
      const message = headerComplaint(attribute, header);
      if (message) report.add({ at: written, message });
    }
  checkConventionOfHeader(header, report);
}

export function checkNakedParameters({ header, parameters, scope }: LlvmFunction, report: Report): void {
  if (!header || !findNamed(scope.expand(header.attributes), 'naked')) return;
  const at = parameters.flatMap(({ uses }) => uses).find(({ user, isInMetadata }) => user && !isInMetadata);
  report.nextStatement();
  if (at) report.add({ at, message: "A 'naked' function cannot use its parameters", rejectedBy: since(20) });
}
