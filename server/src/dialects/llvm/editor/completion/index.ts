import { shifted } from '../../../../text/span';
import type { Completion, Completions } from '../../../editor-support';
import { KEYWORD_TYPES, PTR, TOKEN, type Type } from '../../model/types';
import { Kind, nameOfKind } from '../../syntax/grammar';
import type { LlvmChunk } from '../../syntax/language';
import type { Cursor } from '../cursor';
import { Prefix } from '../prefix';
import { hasTypedPointers, intrinsicCompletions, releaseOf } from './intrinsics';
import { constantCompletions, globalCompletions, labelCompletions, localCompletions, valuesInScope } from './values';
import {
  completionsOf,
  fieldCompletions,
  keywordCompletions,
  metadataCompletions,
  opcodeCompletions,
  openWordCompletions,
} from './words';

const WORD = /^(?:[%@$]"[^"\r\n]*"?|[%@!#]?[-\w$.]*)$/;
const COMMON_TYPES = ['i32', 'i64', 'i1', 'i8', 'i16', 'i128'];

export function completionsAt({ text, unit, offset }: Cursor): Completions | undefined {
  const start = wordStart(unit.chunk, offset);
  if (start === undefined) return undefined;
  const typed = unit.text.slice(start, offset);
  // A number matches many names, and accepting one by mistake would replace it.
  if (/^[-\d]/.test(typed)) return undefined;
  const replaces = shifted({ start, end: offset }, unit.start);
  return { replaces, items: candidates(text, new Prefix(unit, start), typed) };
}

/** Nothing in a comment or a string. */
function wordStart({ tokens, text }: LlvmChunk, offset: number): number | undefined {
  const last = tokens.indexBefore(offset - 1);
  if (last >= 0 && offset <= tokens.ends[last]) {
    if (WORD.test(text.slice(tokens.starts[last], offset))) return tokens.starts[last];
    return offset === tokens.ends[last] && text[offset - 1] !== '"' && tokens.kinds[last] ? offset : undefined;
  }
  // Comments that have ended are dropped, so anything left is one that is still open.
  const gap = text.slice(tokens.ends[last] ?? 0, offset).replace(/;[^\r\n]*[\r\n]|\/\*[^]*?\*\//g, '');
  return gap.trim() ? undefined : offset;
}

/** The grammar says which sorts of token may come next, and the model which of each sort make sense. */
function* candidates(text: string, prefix: Prefix, typed: string): Iterable<Completion> {
  const { unit, tokens, innermost, levels, first, end } = prefix;
  const { module } = unit;
  const [sigil] = /^[%@!#$]?/.exec(typed)!;
  if (sigil === '!') return yield* metadataCompletions(prefix);
  if (sigil === '$')
    return yield* completionsOf('global', prefix.allows('comdatName') ? module.symbols.namesWith('$') : []);
  if (sigil === '#') return yield* prefix.allows('attributeGroupId') ? groupCompletions(prefix) : [];
  if (levels.length > 1 && tokens.kinds[innermost.opener - 1] === Kind.metadataName && prefix.allows('labelName'))
    return yield* fieldCompletions(prefix, typed);
  if (prefix.allows('store'))
    return yield* prefix.allows('opaque') ? fieldCompletions(prefix, typed) : opcodeCompletions(prefix);

  const fn = prefix.rule === 'BodyStatement' ? unit.function : undefined;
  const previous = end > first ? nameOfKind(tokens.kinds[end - 1]) : '';
  const afterLabel = previous === 'label';
  const takesValue = !afterLabel && previous !== 'metadata' && prefix.allows('zeroinitializer');
  if (takesValue) yield* valueCompletions(text, prefix, typed);
  else if (prefix.allows('integerType')) yield* typeCompletions(prefix);
  else if (fn && prefix.allows('localName')) yield* labelCompletions(fn, prefix);
  else if (prefix.allows('label')) yield { label: 'label', kind: 'keyword' };
  if (sigil || afterLabel) return;
  if (prefix.allows('call')) yield { label: 'call', kind: 'keyword' };
  yield* keywordCompletions(prefix);
  if (prefix.allows('word')) yield* openWordCompletions(prefix, releaseOf(unit.scope));
}

const groupCompletions = ({ unit: { module } }: Prefix): Completion[] =>
  Array.from(module.symbols.namesWith('#'), (label) => ({
    label,
    kind: 'attribute',
    detail: module.statementOf(label)?.text,
  }));

function* valueCompletions(text: string, prefix: Prefix, typed: string): Iterable<Completion> {
  const { unit, opcode, levels, operandStart, first } = prefix;
  const fn = prefix.rule === 'BodyStatement' ? unit.function : undefined;
  // The second operand of `add`, and those of a phi, have the type that was written first.
  const type = prefix.typeFrom(operandStart) ?? (/pad$|^catch|^cleanup/.test(opcode) ? TOKEN : prefix.typeFrom(first));
  if (fn && levels.length === 1 && ['call', 'invoke', 'callbr'].includes(opcode)) {
    yield* globalCompletions(unit.module, true);
    yield* localCompletions(fn, prefix, PTR);
    yield { label: 'asm', kind: 'keyword' };
    if (typed[0] !== '%') yield* intrinsicCompletions(text, fn, prefix, typed);
    return;
  }
  if (fn && !isInConstant(prefix)) yield* localCompletions(fn, prefix, type);
  yield* constantCompletions(type);
  if (type && type.kind !== 'pointer') return;
  yield* globalCompletions(unit.module, false);
  yield* completionsOf('keyword', ['getelementptr', 'inttoptr', 'addrspacecast', 'blockaddress']);
}

/** Inside a vector or a struct, or among the cases of a switch. */
const isInConstant = ({ tokens, levels, innermost, opcode }: Prefix): boolean =>
  levels.length > 1 &&
  (opcode === 'switch' || [Kind.openAngle, Kind.openBrace].includes(tokens.kinds[innermost.opener]));

/** The types of the values at hand come first. */
function* typeCompletions(prefix: Prefix): Iterable<Completion> {
  const { unit, opcode, levels } = prefix;
  const fn = prefix.rule === 'BodyStatement' ? unit.function : undefined;
  const returned = opcode === 'ret' && levels.length === 1 ? fn?.header?.valueType.returns : undefined;
  if (returned) return yield { label: returned.text, kind: 'type' };
  if (opcode === 'br') return yield* completionsOf('type', ['label', 'i1']);
  const atHand: Type[] = fn ? valuesInScope(fn, prefix).map(({ type }) => type) : [];
  const isTyped = hasTypedPointers(unit.scope);
  const spelt = atHand.filter(({ kind }) => kind !== 'unknown').map(({ text, key }) => (isTyped ? text : key));
  yield* completionsOf('type', new Set([...spelt, ...COMMON_TYPES, isTyped ? 'i8*' : 'ptr', ...KEYWORD_TYPES.keys()]));
  yield* completionsOf('type', unit.module.symbols.namesWith('%'));
}
