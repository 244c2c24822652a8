/** The outline comes from tokens and statement starts alone, so that it needs no parse. */
import { lineAround } from '../../../text/line-index';
import { lastAtOrBefore, type Span } from '../../../text/span';
import { abridged } from '../../../text/wording';
import type { OutlineEntry, OutlineKind } from '../../editor-support';
import type { LlvmUnit } from '../module/module';
import { Kind, kindSet } from '../syntax/grammar';
import { bareName, canonicalName } from '../syntax/names';
import { spanOfToken, type Token } from './cursor';

const STARTS_GLOBAL = kindSet(['global', 'constant', 'alias', 'ifunc']);
const LONGEST_TITLE = 120;

/** From one token to just before another, in document offsets. */
const spanOfTokens = ({ start, chunk: { tokens } }: LlvmUnit, first: number, end: number): Span => ({
  start: start + tokens.starts[first],
  end: start + tokens.ends[end - 1],
});

/** Functions with their blocks, globals and types; in a file of several modules, under the line that starts each. */
export function outline(units: readonly LlvmUnit[]): OutlineEntry[] {
  return [...new Set(units.map(({ module }) => module))].flatMap((module) => {
    const children = module.units.flatMap(entriesIn);
    if (!module.section) return children;
    const [first, last] = [module.units[0], module.units.at(-1)!];
    const title = first.text.slice(0, lineAround(first.text, 0).end);
    const name = abridged(title.replace(/^[\s;#/*-]+|\*\*\*.{0,8}$/g, '').trim(), LONGEST_TITLE) || module.section;
    const span = { start: first.start, end: last.start + last.text.length };
    return { name, kind: 'section', span, nameAt: { start: span.start, end: span.start + title.length }, children };
  });
}

function entriesIn(unit: LlvmUnit): OutlineEntry[] {
  const { kinds } = unit.chunk.tokens;
  return unit.outline.tokens
    .filter((token) => kinds[token] === Kind.globalName || kinds[token + 2] === Kind.type)
    .map((token) => entryOf({ unit, token }));
}

/** The entry of the global or the type that a token defines. */
export function entryOf({ unit, token }: Token): OutlineEntry {
  const { cuts, tokens, info } = unit.chunk;
  const index = lastAtOrBefore(cuts.length, (at) => cuts[at], token);
  const first = cuts[index];
  const end = info.isFunction ? tokens.length : (cuts[index + 1] ?? tokens.length);
  const name = canonicalName(tokens.textOf(token));
  const kind = kindOfDefinition({ unit, token });
  return {
    name,
    kind,
    symbol: kind === 'type' ? undefined : symbolOf(name),
    detail: tokens.kinds[first] === Kind.declare ? 'declaration' : undefined,
    span: spanOfTokens(unit, first, end),
    nameAt: spanOfToken({ unit, token }),
    get children() {
      return info.isFunction ? blocksIn(unit) : undefined;
    },
  };
}

/** A leading byte 1 only tells LLVM not to add the platform's prefix. */
export function symbolOf(name: string): string {
  const bare = bareName(name);
  return bare[0] === '\x01' ? bare.slice(1) : bare;
}

/** For the token that defines a global or a type. */
export function kindOfDefinition({ unit, token }: Token): OutlineKind {
  const { kinds } = unit.chunk.tokens;
  if (kinds[token] === Kind.localName) return 'type';
  if (kinds[token + 1] !== Kind.equals) return 'function';
  const keyword = kinds.subarray(token).find((kind) => STARTS_GLOBAL[kind] === 1);
  return keyword === Kind.constant ? 'constant' : 'variable';
}

function blocksIn(unit: LlvmUnit): OutlineEntry[] {
  const { cuts, tokens } = unit.chunk;
  const labels = cuts.filter((token) => tokens.kinds[token] === Kind.labelName);
  const bodyEnd = unit.chunk.ruleOfCut(-1) === 'FunctionEnd' ? tokens.length - 1 : tokens.length;
  return labels.map((token, index) => {
    const span = spanOfTokens(unit, token, labels[index + 1] ?? bodyEnd);
    const name = tokens.textOf(token).slice(0, -1);
    return { name, kind: 'block', span, nameAt: { start: span.start, end: span.start + name.length } };
  });
}
