/** The attachments of instructions whose shape LLVM's verifier prescribes. */
import { memoised } from '../../../../collections/memoised';
import { alternatives } from '../../../../text/wording';
import type { Attachment, Instruction, Metadata } from '../../model/code';
import { scalarOf, type Type } from '../../model/types';
import type { LlvmFunction, Scope } from '../../module/module';
import { Kind } from '../../syntax/grammar';
import { since, until } from '../../vocabulary/releases';
import { alignmentComplaint } from '../attributes/alignment';
import { faultAt, type Complaint } from '../faults';
import { quoted, type Report } from '../report';
import { scopeListComplaint } from './alias-scopes';
import { integerIn, isNode, mayBeInteger } from './operands';
import { profileComplaint } from './profiles';
import { typeTagComplaint } from './type-tags';

type Check = (operands: readonly Metadata[], instruction: Instruction, scope: Scope) => Complaint;

/** Each interval must start above the last one's start, and apart from it. Only the last may wrap round. */
function areApart(bounds: readonly bigint[]): boolean {
  const starts = bounds.filter((_, at) => at % 2 === 0);
  return starts.every((start, at) => at === 0 || (start > starts[at - 1] && start > bounds[2 * at - 1]));
}

/** Kept for each type, as any number of loads may share one long list. */
const complaintsAboutBounds = memoised<readonly Metadata[], Map<string, Complaint>>(() => new Map());

const range: Check = (operands, { opcode, type }) => {
  if (!/^(load|call|invoke)$/.test(opcode)) return '!range belongs on a load, a call or an invoke';
  const known = complaintsAboutBounds(operands);
  if (!known.has(type.text)) known.set(type.text, boundsComplaint(operands, type));
  return known.get(type.text);
};

function boundsComplaint(operands: readonly Metadata[], type: Type): Complaint {
  if (!operands.length || operands.length % 2 || !operands.every(mayBeInteger)) return '!range holds pairs of integers';
  const scalar = scalarOf(type);
  const stranger = operands.map(integerIn).find((bound) => bound && bound.type.key !== scalar.key);
  if (stranger)
    return `The bounds of this !range are ${quoted(stranger.type.text)}, but the value is ${quoted(type.text)}`;
  if (scalar.kind !== 'integer' || !operands.every(integerIn)) return false;
  const bounds = operands.map((operand) => BigInt.asIntN(scalar.bits, integerIn(operand)!.value));
  const empty = bounds.find((low, at) => at % 2 === 0 && low === bounds[at + 1]);
  if (empty !== undefined) {
    const message = 'The bounds of a range must differ';
    return empty === 0n || empty === -1n ? message : { message, rejectedBy: since(17) };
  }
  if (!areApart(bounds) || (bounds.length > 2 && bounds.at(-1) === bounds[0]))
    return 'The intervals of a !range must ascend, and may not touch';
  return type !== scalar && { message: '!range applies to an integer, not to a vector', rejectedBy: until(16) };
}

const onLoadedPointer =
  (name: string, check: Check, alsoOn?: string): Check =>
  (operands, instruction, scope) => {
    const { opcode, type } = instruction;
    if (opcode !== 'load' && opcode !== alsoOn) return `${name} belongs on a load; on a call, use the attribute`;
    return type.kind === 'pointer'
      ? check(operands, instruction, scope)
      : `${name} applies to a pointer, not to ${quoted(type.text)}`;
  };

const oneI64: Check = ([first, ...rest]) =>
  (rest.length > 0 || first?.kind !== 'value' || first.value.type.key !== 'i64') && 'Expected one i64 in the node';

const alignment: Check = (operands, instruction, scope) => {
  const bytes = integerIn(operands[0]);
  return oneI64(operands, instruction, scope) || (bytes && alignmentComplaint(bytes.value));
};

const accuracy: Check = ([first, ...rest], { type }) => {
  if (scalarOf(type).kind !== 'float') return `!fpmath applies to a floating-point result, not to ${quoted(type.text)}`;
  if (rest.length > 0 || first?.kind !== 'value' || first.value.type.key !== 'float')
    return 'Expected one float in the node';
  return (
    first.value.kind === 'float' && /^-|^0\.0*(e|$)/i.test(first.value.syntax.text) && 'An accuracy must be positive'
  );
};

const scopes: Check = (operands, _, scope) => scopeListComplaint(operands, scope);

const annotations: Check = (operands) =>
  (!operands.length || operands.some(({ kind }) => kind === 'value')) && '!annotation holds one or more strings';

/** An attachment that releases before `first` do not know, and that belongs on these opcodes. */
const placed = (name: string, first: number, opcodes: string, check?: Check): [string, Check] => {
  const homes = opcodes.split(' ');
  return [
    name,
    (operands, instruction, scope) => {
      const complaint = homes.includes(instruction.opcode)
        ? check?.(operands, instruction, scope)
        : `${name} belongs on ${alternatives(homes.map(quoted))}`;
      return typeof complaint === 'string' ? { message: complaint, rejectedBy: since(first) } : complaint;
    },
  ];
};

const addressSpaces: Check = (operands) =>
  (!operands.length ||
    operands.length % 2 > 0 ||
    operands.some((bound) => bound.kind !== 'value' || bound.value.type.key !== 'i32')) &&
  '!noalias.addrspace holds pairs of i32';

const accessGroups: Check = (operands, _, scope) => {
  const isGroup = (operand: Metadata): boolean => {
    const group = operand.kind === 'reference' ? scope.metadata(operand.id) : undefined;
    if (!group) return operand.kind === 'reference';
    return group.isDistinct && group.node.kind === 'tuple' && !group.node.elements.length;
  };
  return (
    !operands.every(isGroup) && {
      message: "An access group is 'distinct !{}', alone or in a list",
      rejectedBy: since(15),
    }
  );
};

const callStack: Check = (operands) =>
  (!operands.length || !operands.every(mayBeInteger)) && 'A call stack holds one or more integers';

const allocationProfile: Check = (operands) =>
  (!operands.length || !operands.every(isNode)) && '!memprof holds one or more nodes';

const isTag = (operands: readonly Metadata[]): boolean =>
  operands.length === 2 && operands.every(({ kind }) => kind === 'string');

const relaxations: Check = (operands, _, scope) => {
  const mayBeTag = (node: Metadata | undefined): boolean => !node || (node.kind === 'tuple' && isTag(node.elements));
  return (
    !isTag(operands) &&
    !operands.every((operand) => mayBeTag(scope.resolve(operand))) &&
    '!mmra holds two strings, or a list of such pairs'
  );
};

const CAPTURED = ['address', 'address_is_null', 'provenance', 'read_provenance'];

const captures: Check = (operands, { operands: [stored] }) => {
  if (stored.type.kind !== 'pointer') return '!captures applies to the store of a pointer';
  const isSound =
    operands.length > 0 && operands.every((part) => part.kind === 'string' && CAPTURED.includes(part.text));
  return !isSound && `!captures holds one or more of ${alternatives(CAPTURED)}`;
};

const CALLS = 'call invoke callbr';
const ACCESSES = 'load store atomicrmw cmpxchg';

const CHECKS: ReadonlyMap<string, Check> = new Map([
  ['!range', range],
  [
    '!nonnull',
    onLoadedPointer(
      '!nonnull',
      ({ length }) => length > 0 && { message: 'Expected an empty node', rejectedBy: since(16) },
    ),
  ],
  ['!align', onLoadedPointer('!align', alignment)],
  ['!dereferenceable', onLoadedPointer('!dereferenceable', oneI64, 'inttoptr')],
  ['!dereferenceable_or_null', onLoadedPointer('!dereferenceable_or_null', oneI64, 'inttoptr')],
  ['!prof', profileComplaint],
  ['!llvm.access.group', accessGroups],
  placed('!invariant.group', 14, 'load store'),
  placed('!callsite', 15, CALLS, callStack),
  placed('!memprof', 15, CALLS, allocationProfile),
  placed('!mmra', 19, `${ACCESSES} fence ${CALLS}`, relaxations),
  placed('!noalias.addrspace', 20, `${ACCESSES} call`, addressSpaces),
  placed('!callee_type', 22, CALLS),
  placed('!alloc_token', 22, CALLS),
  placed('!captures', 22, 'store', captures),
  placed('!nofree', 22, 'inttoptr', ({ length }) => length > 0 && 'Expected an empty node'),
  ['!fpmath', accuracy],
  ['!alias.scope', scopes],
  ['!noalias', scopes],
  ['!annotation', annotations],
]);

const TAGGED = new Set([...ACCESSES.split(' '), 'call', 'va_arg']);

function complaintAbout({ name, node }: Attachment, instruction: Instruction, scope: Scope): Complaint {
  if (name === '!tbaa')
    return TAGGED.has(instruction.opcode) ? typeTagComplaint(node, scope) : `'${instruction.opcode}' cannot have !tbaa`;
  const check = CHECKS.get(name);
  const tuple = check && scope.resolve(node);
  return tuple?.kind === 'tuple' && check!(tuple.elements, instruction, scope);
}

const isChecked = (name: string): boolean => name === '!tbaa' || CHECKS.has(name);

const hasChecked = ({ form: { attached } }: Instruction): boolean => attached.length > 0 && attached.some(isChecked);

export function checkAttachments({ instructions, scope, chunk }: LlvmFunction, report: Report): void {
  if (!chunk.tokens.has(Kind.metadataName)) return;
  for (const instruction of instructions.filter(hasChecked))
    for (const attachment of instruction.attachments) {
      const { name, node } = attachment;
      if (!isChecked(name) || instruction.type.kind === 'unknown') continue;
      const complaint = complaintAbout(attachment, instruction, scope);
      // Of two attachments of one kind, the later counts.
      if (!complaint || instruction.attachments.findLast((other) => other.name === name) !== attachment) continue;
      // One slip in a type is in the tags of many accesses.
      if (name === '!tbaa' && !report.isFirstReport(`${name} ${JSON.stringify(complaint)}`)) continue;
      report.nextStatement();
      const related = node.kind === 'reference' ? scope.relatedTo(node.id, 'The node') : undefined;
      report.add(faultAt(attachment, complaint, related));
    }
}
