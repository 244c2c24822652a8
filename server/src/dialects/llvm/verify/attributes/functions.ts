/** The attributes of a whole function or call, held against each other and against its type. */
import { isPowerOfTwo } from '../../../../range/bits';
import { abridged, alternatives } from '../../../../text/wording';
import type { FunctionHeader } from '../../model/entities';
import { findNamed, type Attribute } from '../../model/values';
import { textOfString } from '../../syntax/names';
import { allBut, EVERY_RELEASE, NO_RELEASE, since } from '../../vocabulary/releases';
import { joined, wordsOf, type Words } from '../../vocabulary/words';
import { faultAt, reject, type Complaint, type Fault } from '../faults';
import { quoted, type Report } from '../report';
import { conflictsAmong, FUNCTION_CONFLICTS } from './conflicts';

const FRAME_POINTERS: Words = joined(
  wordsOf('all non-leaf none'),
  wordsOf('reserved', since(19)),
  wordsOf('non-leaf-no-reserve', since(22)),
);
const BOOLEAN_STRINGS =
  /^"(no-(infs|nans|signed-zeros)-fp-math|less-precise-fpmad|no-jump-tables|no-inline-line-tables)"$/;
const NUMERIC_STRINGS = /^"(patchable-function-(entry|prefix)|warn-stack-size)"$/;

function stringComplaint({ name, text = '' }: Attribute): Complaint {
  const expected = (what: string): string => `Expected ${what} for ${name}, not "${abridged(text)}"`;
  if (name === '"frame-pointer"') {
    const releases = FRAME_POINTERS.get(text) ?? NO_RELEASE;
    if (releases === EVERY_RELEASE) return undefined;
    const message = releases
      ? `"${text}" is no kind of frame pointer`
      : expected(alternatives([...FRAME_POINTERS.keys()]));
    return { message, rejectedBy: allBut(releases) };
  }
  if (BOOLEAN_STRINGS.test(name) && !/^(true|false|)$/.test(text)) return expected('"true" or "false"');
  return NUMERIC_STRINGS.test(name) && !/^\d+$/.test(text) ? expected('an unsigned integer') : undefined;
}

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
  return kinds.has('zeroed') && kinds.has('uninitialized') ? 'Memory is zeroed or uninitialized, not both' : undefined;
}

function complaintAbout(attribute: Attribute, all: readonly Attribute[]): Complaint {
  switch (attribute.name) {
    case 'optnone':
      return findNamed(all, 'noinline') ? undefined : "'optnone' needs 'noinline'";
    case 'vscale_range':
      return vscaleComplaint(attribute);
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
    if (complaint) faults.push(faultAt(attribute, complaint));
  }
  return faults;
}

function headerComplaint({ name, integers }: Attribute, { valueType, syntax }: FunctionHeader): string | false {
  switch (name) {
    case 'builtin':
      return "'builtin' belongs on a call, not on a function";
    case 'jumptable':
      return syntax.find('UnnamedAddress')?.text !== 'unnamed_addr' && "'jumptable' needs 'unnamed_addr'";
    case 'allocsize': {
      const stray = integers.find((index) => !/^(integer|unknown)$/.test(valueType.parameters[Number(index)]?.kind));
      return (
        stray !== undefined && `'allocsize' names parameter ${stray}, counted from 0, which is no integer parameter`
      );
    }
    default:
      return false;
  }
}

const RETURN_NOTHING = /^(amdgpu_kernel|spir_kernel|amdgpu_cs_chain(_preserve)?)$/;
const TAKE_FIXED_ARGUMENTS =
  /^(fastcc|coldcc|intel_ocl_bicc|ptx_(kernel|device)|spir_kernel|amdgpu_(kernel|[vhgpc]s))$/;

/** What a function's own type and linkage rule out, in its groups too. */
export function checkHeader(header: FunctionHeader, report: Report): void {
  for (const written of header.attributes)
    for (const attribute of report.scope.expand([written])) {
      const message = headerComplaint(attribute, header);
      if (message) reject(report, { at: written, message });
    }
  const [at] = header.returnAttributes;
  const { returns, isVariadic } = header.valueType;
  if (at && RETURN_NOTHING.test(at.name) && returns.kind !== 'void')
    reject(report, {
      at,
      message: `A function with ${at.name} returns void, not ${quoted(returns.text)}`,
    });
  else if (at && TAKE_FIXED_ARGUMENTS.test(at.name) && isVariadic)
    reject(report, { at, message: `A function with ${at.name} cannot be variadic` });
}
