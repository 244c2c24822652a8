import { shifted, touches, type Span } from '../../../text/span';
import { abridged } from '../../../text/wording';
import type { Description, Paragraph, Phrase } from '../../editor-support';
import type { Block, Local } from '../model/code';
import { integerBitsOf } from '../model/types';
import type { LlvmFunction, Module, Scope } from '../module/module';
import type { Key } from '../module/outline';
import { Kind, nameOfKind } from '../syntax/grammar';
import { bareName } from '../syntax/names';
import { describeOffsetAt, describeOffsetOf } from './address-offset';
import { describeAvailability } from './availability';
import { spanOfToken, type Cursor } from './cursor';
import { describePlace } from './debug-info';
import { describeHexFloat } from './floats';
import { describeLoad } from './loads';
import { paragraphsOf } from './manual/entry';
import { instructionEntry } from './manual/instructions';
import { intrinsicEntry } from './manual/intrinsics';
import { definitionOf } from './occurrences';
import { symbolOf } from './outline';
import { referentOf, type ModuleReferent } from './referent';
import { describeSlot } from './slots';
import { describeLayout, describeTypeAt } from './type-layout';
import { explainWord } from './words';

const LONGEST_EXCERPT = 1000;
const MOST_PREDECESSORS = 24;

const excerpt = (text: string): Paragraph => ({ code: abridged(text, LONGEST_EXCERPT) });

export function describe(cursor: Cursor): Description | undefined {
  const { unit, token } = cursor;
  const { tokens } = unit.chunk;
  if (token < 0) return describeTypeAt(cursor);
  const at = spanOfToken(cursor);
  const isAttachment = tokens.kinds[token] === Kind.metadataName && tokens.kinds[token + 1] === Kind.metadataId;
  const referent = referentOf({ unit, token: isAttachment ? token + 1 : token });
  let paragraphs: Paragraph[];
  if (!referent) paragraphs = describeWord(cursor);
  else if ('key' in referent) paragraphs = describeModuleName(referent, at, unit.scope);
  else {
    const { fn, local } = referent;
    paragraphs = local ? [...describeLocal(fn, local, at), ...describeOffsetOf(local, fn)] : [];
  }
  const symbol = /^[@$]/.test(tokens.textOf(token)) ? symbolOf(tokens.textOf(token)) : undefined;
  if (paragraphs.length) return { at, symbol, paragraphs };
  return referent ? undefined : (describeTypeAt(cursor) ?? explainWord(cursor));
}

function describeWord(cursor: Cursor): Paragraph[] {
  const { unit, token } = cursor;
  const { tokens } = unit.chunk;
  if (tokens.kinds[token] === Kind.floatLiteral) {
    const value = describeHexFloat(tokens.textOf(token), tokens.textOf(token - 1) === 'double');
    return value ? [{ line: [{ code: tokens.textOf(token) }, ` ${value}`] }] : [];
  }
  // The `add` of `atomicrmw add` is no instruction.
  const isOperator = tokens.kinds.subarray(Math.max(0, token - 2), token).includes(Kind.atomicrmw);
  const entry = isOperator ? undefined : instructionEntry(nameOfKind(tokens.kinds[token]));
  const offset = tokens.textOf(token) === 'getelementptr' ? describeOffsetAt(cursor) : [];
  return entry ? [...offset, ...paragraphsOf(entry)] : [];
}

function describeLocal(fn: LlvmFunction, local: Local, at: Span): Paragraph[] {
  if (local.kind === 'block') return [describeBlock(fn, local)];
  const [slot, load] = local.kind === 'instruction' ? [describeSlot(fn, local), describeLoad(fn, local)] : [[], []];
  if (!touches(at, definitionOf(fn, local).start))
    return [excerpt(fn.textOf(local.kind === 'parameter' ? local.declaration : local)), ...slot, ...load];
  if (slot.length) return slot;
  // An integer's type is told with its range.
  const isTold = local.type.kind === 'unknown' || integerBitsOf(local.type) !== undefined;
  return isTold ? load : [excerpt(`${local.type.text} ${local.name}`), ...load];
}

function describeBlock(fn: LlvmFunction, block: Block): Paragraph {
  const sources = [...new Set(fn.flow.predecessors[block.index])].map((index) => fn.blocks[index]);
  const name: Phrase = { code: abridged(block.name) };
  if (!sources.length) return { line: [name, block.index ? ' has no predecessors' : ' is the entry block'] };
  const links = sources.slice(0, MOST_PREDECESSORS).flatMap((source, index): Phrase[] => {
    const branch = shifted(source.instructions.at(-1)!, fn.scope.unit.start);
    return [index ? ', ' : ' ', { text: abridged(source.name), link: branch }];
  });
  const rest = sources.length > MOST_PREDECESSORS ? ` and ${sources.length - MOST_PREDECESSORS} more` : '';
  const reach = fn.flow.isReachable(block.index) ? '' : ', but not from the entry';
  return { line: [name, ' is reached from', ...links, rest + reach] };
}

function describeModuleName({ module, key, kind }: ModuleReferent, at: Span, scope: Scope): Paragraph[] {
  const site = module.symbols.siteOf(key);
  const place = typeof key === 'number' ? describePlace(module, key) : [];
  const entry = kind === Kind.globalName ? intrinsicEntry(bareName(String(key))) : undefined;
  const groups = kind === Kind.globalName ? attributeGroupsOf(module, key) : [];
  const isOwnLine = kind !== Kind.globalName && site && spanOfToken(site).start === at.start;
  const definitions = isOwnLine ? [] : [key, ...groups].flatMap((each) => definitionText(module, each) ?? []);
  return [
    ...place,
    ...(definitions.length ? [{ code: definitions.join('\n') }] : []),
    ...(kind === Kind.localName ? describeLayout(module.typeNamed(String(key)), scope.blank()) : []),
    ...(entry ? paragraphsOf(entry) : []),
    ...(kind === Kind.globalName ? describeAvailability(module, bareName(String(key))) : []),
  ];
}

/** Of a function, only its first line. */
function definitionText(module: Module, key: Key): string | undefined {
  const statement = module.statementOf(key);
  const text = statement?.rule === 'FunctionHead' ? statement.text.replace(/\s?\{$/, '') : statement?.text;
  return text && text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;
}

function attributeGroupsOf(module: Module, key: Key): string[] {
  const entity = module.statementOf(key)?.text.includes('#') ? module.entityOf(key) : undefined;
  return entity?.kind === 'function' ? entity.attributes.map(({ name }) => name).filter((name) => name[0] === '#') : [];
}
