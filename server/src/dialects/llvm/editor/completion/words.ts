/** The keywords, flags and attributes that may stand at a place. */
import type { Completion } from '../../../editor-support';
import { Kind } from '../../syntax/grammar';
import { ATOMIC_OPERATORS } from '../../verify/instructions/memory';
import { FLAGS } from '../../verify/values/flags';
import { attributes, type Place } from '../../vocabulary/attributes';
import { debugInfoNodes } from '../../vocabulary/debug-info';
import { includes } from '../../vocabulary/releases';
import { callingConventions, enumerators } from '../../vocabulary/words';
import { documentedOpcodes, instructionEntry } from '../manual/instructions';
import type { Prefix } from '../prefix';

const split = (words: string): string[] => words.split(' ');

export const completionsOf = (kind: Completion['kind'], labels: Iterable<string>): Completion[] =>
  Array.from(labels, (label) => ({ label, kind }));

/** The grammar is asked only about the first word of each group. */
const KEYWORD_GROUPS = [
  'slt eq ne ult ule ugt uge sle sgt sge',
  'oeq one olt ole ogt oge ord ueq une ult ule ugt uge uno true false',
  'acquire monotonic release acq_rel seq_cst unordered',
  'declare define attributes target source_filename',
  'triple datalayout',
  'internal private external weak weak_odr linkonce linkonce_odr available_externally common appending extern_weak',
  'hidden protected',
  'global constant',
  'unnamed_addr local_unnamed_addr',
  'catch filter',
  'largest any exactmatch nodeduplicate samesize',
  ...split('to align volatile atomic syncscope unwind within from caller cleanup x vscale'),
  ...split('dso_local thread_local alias type opaque section comdat personality distinct addrspace'),
].map(split);

export const keywordCompletions = (prefix: Prefix): Completion[] =>
  completionsOf('keyword', KEYWORD_GROUPS.filter(([first]) => prefix.allows(first)).flat());

const GIVE_NO_RESULT = new Set(split('store br ret switch unreachable indirectbr fence resume catchret cleanupret'));
const NEED_NO_NAME = new Set([...GIVE_NO_RESULT, ...split('call invoke callbr')]);

export function opcodeCompletions({ first, end }: Prefix): Completion[] {
  const all = documentedOpcodes();
  const opcodes =
    first === end
      ? [...all.filter((opcode) => NEED_NO_NAME.has(opcode)), ...all.filter((opcode) => !NEED_NO_NAME.has(opcode))]
      : all.filter((opcode) => !GIVE_NO_RESULT.has(opcode));
  return [...opcodes, ...split('tail musttail notail')].map((label) => {
    const entry = instructionEntry(label);
    return { label, kind: 'keyword', detail: entry?.example, documentation: entry?.summary };
  });
}

/** For `atomicrmw`, its operators. */
function flagsOf(opcode: string, release: number): string[] {
  if (opcode === 'atomicrmw')
    return [...ATOMIC_OPERATORS].filter(([, [, since]]) => since <= release).map(([word]) => word);
  return [...FLAGS].filter(([, takers]) => (takers[opcode] ?? Infinity) <= release).map(([flag]) => flag);
}

/** Where the grammar takes any word: the flags of an opcode, or attributes. Those already written are left out. */
export function openWordCompletions(prefix: Prefix, release: number): Completion[] {
  const { opcode, tokens, operandStart, end } = prefix;
  const place = attributePlace(prefix);
  const conventions = [...callingConventions()].filter(
    ([, releases]) => place === 'result' && includes(releases, release),
  );
  const fitting = [...attributes()].filter(([, { places }]) => place && includes(places[place], release));
  const written = new Set(
    Array.from({ length: end - operandStart }, (_, index) => tokens.textOf(operandStart + index)),
  );
  return [
    ...completionsOf('keyword', !place || place === 'result' ? flagsOf(opcode, release) : []),
    ...completionsOf(
      'attribute',
      [...fitting, ...conventions].map(([word]) => word),
    ),
  ].filter(({ label }) => !written.has(label));
}

/** Inline assembly ends in a string. */
const ENDS_CALLEE: readonly number[] = [Kind.globalName, Kind.localName, Kind.string];

function attributePlace({ tokens, first, end, opcode, levels }: Prefix): Place | undefined {
  const kind = tokens.kinds[first];
  if (kind === Kind.attributes) return 'function';
  if (kind !== Kind.define && kind !== Kind.declare && !['call', 'invoke', 'callbr'].includes(opcode)) return undefined;
  if (levels.length > 1) return 'parameter';
  const kinds = tokens.kinds.subarray(first, end);
  const isCallee = (each: number, at: number): boolean =>
    ENDS_CALLEE.includes(each) && kinds[at + 1] === Kind.openParenthesis;
  return kinds.some(isCallee) ? 'function' : 'result';
}

/** Inside `!DILocation(…)` and its kin: the fields not yet given, or an enumerator once one is begun. */
export function fieldCompletions({ tokens, innermost, operandStart, end }: Prefix, typed: string): Completion[] {
  if (/^D[WI]/.test(typed)) return completionsOf('constant', enumerators().keys());
  const given = new Set(
    [innermost.opener, ...innermost.commas].map((token) => token + 1 < end && tokens.textOf(token + 1)),
  );
  const fields =
    operandStart === end ? debugInfoNodes().get(tokens.textOf(innermost.opener - 1).slice(1))?.fields : undefined;
  return completionsOf(
    'attribute',
    Array.from(fields?.keys() ?? [], (name) => `${name}:`).filter((label) => label !== ':' && !given.has(label)),
  );
}

const ATTACHMENTS = split(
  'dbg range tbaa prof nonnull noundef align invariant.load nontemporal alias.scope noalias llvm.loop',
);

/** What may follow a `!`. */
export function metadataCompletions(prefix: Prefix): Completion[] {
  const isNode = prefix.allows('metadataId');
  const names = isNode ? [...debugInfoNodes().keys()] : ATTACHMENTS;
  return completionsOf('attribute', prefix.allows('metadataName') ? names.map((name) => `!${name}`) : []);
}
