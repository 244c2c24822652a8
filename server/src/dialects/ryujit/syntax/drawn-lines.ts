/** Cuts the lines of trees and of LIR into tokens. No column is fixed, since people trim what they paste. */
import { MARGIN } from '../../../text/pasting';
import type { Cursor } from './cursor';
import { grammar, token } from './grammar';

const { lexicon } = grammar;

const PREFIX = token('prefix', /\/\/+|[>#;](?=\s)|[A-Z][a-z]+:(?=\s)/y);
/** The operand lines of LIR have no id to tell where a margin ends, but no column of theirs matters. */
const BEFORE_OPERAND = token('prefix', new RegExp(String.raw`${MARGIN}(?=\s+(?:[/+]--\*|[┌├]──▌)\s+t\d+\s)`, 'y'));
const SEQUENCE = token('sequence', /N\d{3,}(?:\.\d+)?(?!\w)/y);
const COSTS = token('costs', /\(\s*[\d?]+,\s*[\d?]+\)/y);
const CSE = token('cse', /CSE #\d+ \((?:use|def)\)/y);
const NODE_ID = token('nodeId', /\[(?:[\dA-Fa-f]{1,16}|-{6})\]/y);
const FLAGS = token('flags', /\S{1,4}[-Ac][-C][-X][-G][-+O]\S{4,7}(?!\S)/y);
const TEMP = token('temp', /[tu]\d+(?!\S)/y);
/** A trim may have taken its letter. */
const DEFINED_TEMP = token('temp', /[tu]?\d+(?= =)/y);
const EQUALS = token('=', /=/y);
/** Nothing but the art after it tells a label from an oper. */
const LABEL = token('label', /\S(?:[^|│]{0,30}?\S)??(?=\s+(?:[|│├└┌▌]|[+\\/]--[^-]|\*\s))/y);

const RAILS = token('rails', /[|│][|│{ \t\u00a0]*(?!-)/y);
const ARCS = [
  token('arc', /[+|]-{1,3}>?(?!-)|[├┣]─*>?/y),
  token('lastArc', /[\\`']-{1,3}>?(?!-)|[└╰┗]─*>?/y),
  token('upperArc', /\/-{1,3}(?!-)|[┌╭]─*/y),
];
/** With what a trim has left of the arc before it. */
const MARK = token('mark', /[-─]{0,2}[*▌](?!\S)/y);
const ART = new RegExp([RAILS, ...ARCS, MARK].map(({ pattern }) => pattern.source).join('|'), 'y');

const OPER = /[A-Za-z_]\w*(?:\(\S*\)|\[[^\]]{0,8}\])?|\S+/y;
const QUALIFIER = token(
  'qualifier',
  /(?:help|ind|nullcheck|r2r_ind|stub|vt-ind|unman|popargs|thiscall)(?!\S)|\(aux \w+\)|\[\+0x\w+\]/y,
);
const TYPE = token(
  'type',
  /(?:u?(?:int|long|byte|short)|simd\d*|(?:by)?ref|void|struct|float|double|bool|char|mask|blk|lclBlk)(?![\w.:])/y,
);
const INTEGER = token('integer', /-?(?:0x[\dA-Fa-f]+|\d+)(?![\w.…])/y);
const DETAILS = [TYPE, INTEGER, token('<-', /<-(?![-\d])/y), QUALIFIER];
/** The rest of a longer line is text, so that lines have few shapes. */
const MOST_DETAILS = 8;
const NAME = token('name', /[A-Za-z_][\w.]*/y);

const OPEN_LANES = token('<', /<(?=[^<>]+>)/y);
const CLOSE_LANES = token('>', />/y);
const LANE_PARTS = [INTEGER, token(',', /,/y), token('ellipsis', /\.{2,}|…/y), token('text', /[^,>]+/y)];

/** An id with flags is a node's, whatever stands before it. */
const JIT_COLUMNS = new RegExp(
  `(?:${SEQUENCE.pattern.source}\\s)?(?:${COSTS.pattern.source}\\s{1,14})?(?:${CSE.pattern.source})?` +
    `${NODE_ID.pattern.source} ${FLAGS.pattern.source}`,
);
/** How far into a line `JIT_COLUMNS` are looked for. */
const WIDEST_COLUMNS = 200;
const ID_ON_THE_RIGHT = /(?<=\s)\[\d+\](?!\S)/g;
const CAPITALS = /[A-Z][A-Z_]+(?![A-Za-z\d+?-])|HWIntrinsic/y;
const ELISION = /\.{2,}|…|<\s*(?:snip|\.{3})|[[(]\s*\.{3}/y;
const FIELD = /\S+\s.{0,200} -> V\d/y;

/**
 * Whether the line is part of a tree or of LIR. If not, its tokens mean nothing.
 * Only the art on the next line tells the root of a sketch from prose.
 */
export function scanDrawnLine(cursor: Cursor, hasArtBelow: () => boolean): boolean {
  const { hasId, hasFlags } = scanColumns(cursor);
  const hasTemp = cursor.take(DEFINED_TEMP) && cursor.take(EQUALS);
  const hasLabel = !hasTemp && !cursor.sees(ART) && !cursor.sees(CAPITALS) && cursor.take(LABEL);
  const hasRails = cursor.take(RAILS);
  const hasArc = cursor.takeAny(ARCS);
  const hasMark = cursor.take(MARK);
  const looksLikeOper = cursor.sees(CAPITALS);

  if (hasLabel && !hasId && !hasFlags && !(hasMark && looksLikeOper)) return false;
  const isNode =
    hasArc ||
    hasMark ||
    (hasId && hasFlags) ||
    (cursor.sees(TYPE.pattern) && cursor.sees(FIELD)) ||
    (!hasRails && looksLikeOper && (hasId || hasFlags || hasTemp || hasArtBelow()));
  if (!isNode && !hasRails) return false;
  if (isNode && !cursor.isAtEnd && !cursor.sees(ELISION) && !cursor.takeAny([TEMP, TYPE])) scanOperation(cursor);
  scanTail(cursor, hasId);
  return true;
}

function scanColumns(cursor: Cursor): { hasId: boolean; hasFlags: boolean } {
  const found = cursor.sees(NODE_ID.pattern) ? -1 : cursor.line.slice(0, WIDEST_COLUMNS).search(JIT_COLUMNS);
  if (found >= 0) cursor.takeUpTo(found, PREFIX.kind);
  else if (!cursor.take(BEFORE_OPERAND)) cursor.take(PREFIX);
  cursor.take(SEQUENCE);
  cursor.take(COSTS);
  cursor.take(CSE);
  return { hasId: cursor.take(NODE_ID), hasFlags: cursor.take(FLAGS) };
}

function scanOperation(cursor: Cursor): void {
  const end = cursor.endOf(OPER);
  if (end < 0) return;
  const start = cursor.line.startsWith('GT_', cursor.at) ? cursor.at + 3 : cursor.at;
  const kind = lexicon.wordKind(cursor.line.slice(start, end));
  cursor.takeUpTo(end, kind);
  for (let count = 0; count < MOST_DETAILS && cursor.takeAny(DETAILS);) count++;
  const oper = lexicon.names[kind].toUpperCase();
  if (oper === 'HWINTRINSIC') cursor.take(NAME);
  if (oper === 'CNS_VEC' && cursor.take(OPEN_LANES)) while (!cursor.take(CLOSE_LANES)) cursor.takeAny(LANE_PARTS);
}

function scanTail(cursor: Cursor, hasId: boolean): void {
  ID_ON_THE_RIGHT.lastIndex = cursor.at;
  const id = hasId ? null : ID_ON_THE_RIGHT.exec(cursor.line);
  if (id) {
    cursor.takeUpTo(id.index);
    cursor.takeUpTo(id.index + id[0].length, NODE_ID.kind);
  }
  cursor.takeRest();
}

/** Whether a line starts with a rail or an arc. */
export function startsWithArt(cursor: Cursor): boolean {
  cursor.take(PREFIX);
  const found = cursor.take(RAILS) || cursor.takeAny(ARCS);
  cursor.restart();
  return found;
}
