/** Ids, locals and LIR temps. The log's prose mentions them as often as its trees do, so they are found as words. */
import type { Word } from '../../../syntax/word';
import { lineAround } from '../../../text/line-index';
import { shifted, touches, type Span } from '../../../text/span';
import type { Name } from '../../editor-support';
import { bodyOf, tempNumber, type Drawing, type Node } from '../model/drawing';
import { methodAround } from '../sections';
import type { Dump } from './dump';

const NAME = /\[\d{5,}\]|\bV\d{2,}\b|\b[tu]\d+\b/g;
/** No name is longer, so nothing further from the cursor is looked at. */
const LONGEST_NAME = 24;

export interface PlacedNode {
  readonly node: Node;
  readonly drawing: Drawing;
  /** What the node's spans count from. */
  readonly origin: number;
}

export function nodeOnLine(document: Dump, offset: number): PlacedNode | undefined {
  const unit = document.unitAt(offset);
  const found = unit?.nodeAt(offset - unit.start);
  return unit && found && { ...found, origin: unit.start };
}

function wordAt(text: string, offset: number): Word | undefined {
  const from = Math.max(0, offset - LONGEST_NAME);
  return [...text.slice(from, offset + LONGEST_NAME).matchAll(NAME)]
    .map(({ 0: name, index }) => ({ start: from + index, end: from + index + name.length, text: name }))
    .find((word) => touches(word, offset));
}

const isTemp = ({ text }: Word): boolean => text[0] === 't' || text[0] === 'u';

function patternOf(word: Word): string {
  const number = tempNumber(word.text);
  if (isTemp(word)) return String.raw`\b[tu]${number}\b|^${number}(?= =)`;
  return word.text[0] === '[' ? `\\${word.text}` : String.raw`\b${word.text}\b`;
}

function mentionsOf(document: Dump, word: Word): Span[] {
  const { start, end } = methodAround(document.sections, word.start, document.text.length);
  const pattern = new RegExp(patternOf(word), 'gm');
  return Array.from(document.text.slice(start, end).matchAll(pattern), ({ 0: found, index }) => ({
    start: start + index,
    end: start + index + found.length,
  }));
}

/**
 * A node is printed again in every phase. A name leads to the printing that it belongs to: the nearest above it,
 * or else the first below.
 */
function printingOf(document: Dump, word: Word, mentions: readonly Span[]): Span | undefined {
  const namesItsLine = ({ start }: Span): boolean => {
    const { node, origin = 0 } = nodeOnLine(document, start) ?? {};
    return node?.id?.start === start - origin || node?.temp?.start === start - origin;
  };
  const above = mentions.filter(({ start }) => start <= word.start);
  return above.reverse().find(namesItsLine) ?? mentions.slice(above.length).find(namesItsLine);
}

/** The JIT's table of locals comes before any tree. */
function declarationOf({ text }: Dump, mentions: readonly Span[]): Span {
  const isInTable = ({ start }: Span): boolean => /^;[\s*]*$/.test(text.slice(lineAround(text, start).start, start));
  return mentions.find(isInTable) ?? mentions[0];
}

export function nameAt(document: Dump, offset: number): Name | undefined {
  const word = wordAt(document.text, offset);
  if (!word) return undefined;
  const mentions = mentionsOf(document, word);
  const definition = word.text[0] === 'V' ? declarationOf(document, mentions) : printingOf(document, word, mentions);
  // In a listing, `t0` is a register.
  if (!definition && isTemp(word)) return undefined;
  return {
    at: { start: word.start, end: word.end },
    definitions: definition ? [definition] : [],
    uses: () => mentions.filter((mention) => mention !== definition),
  };
}

/** The node that an id or a temp under the cursor names, or else the node on the cursor's line. */
export function nodeAt(document: Dump, offset: number): (PlacedNode & { readonly at: Span }) | undefined {
  const word = wordAt(document.text, offset);
  const own = nodeOnLine(document, offset);
  if (word && word.text[0] !== 'V') {
    const isOwn = own && [own.node.id, own.node.temp].some((name) => name && name.start + own.origin === word.start);
    const printing = isOwn ? word : printingOf(document, word, mentionsOf(document, word));
    const named = printing && nodeOnLine(document, printing.start);
    return named && { ...named, at: { start: word.start, end: word.end } };
  }
  if (!own || offset - own.origin < own.node.line.bodyAt) return undefined;
  return { ...own, at: shifted(bodyOf(own.node), own.origin) };
}
