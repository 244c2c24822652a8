import { MARGIN } from '../../../text/pasting';
import type { Cursor } from './cursor';
import { grammar, token } from './grammar';

const BANNER = token('banner', /[*]{5,}|[-=]{12,}/y);
const INLINEE = token('inlinee', /Inline @\[\d+\]/y);
const BLOCK_ID = token('blockId', /BB\d+\b/y);
const COMMA = token(',', /,(?= (?:STMT|stmt )\d+\b)/y);
const STATEMENT_ID = token('statementId', /(?:STMT\d*|stmt \d+)\b/y);

const PASTED_MARGIN = new RegExp(MARGIN, 'y');
const VERB = /(?:Importing|Morphing|fgMorphTree)(?= BB\d)/y;
const KEYWORD = /(?:START|DONE|compiling|Starting|Finishing|PHASE|In|Generating)(?!\S)/y;
/** Prose starts with a statement's id too, but goes on with a word. */
const STATEMENT_ALONE = /STMT\d*\s*(?:$|[(:[])/y;

function takeKeyword(cursor: Cursor, pattern: RegExp): boolean {
  const end = cursor.endOf(pattern);
  if (end >= 0) cursor.takeUpTo(end, grammar.lexicon.wordKind(cursor.line.slice(cursor.at, end)));
  return end >= 0;
}

/** Whether the line starts as a heading does. The grammar decides whether it is one. */
export function scanHeading(cursor: Cursor): boolean {
  cursor.skip(PASTED_MARGIN);
  if (!cursor.sees(STATEMENT_ALONE) && !cursor.take(BANNER) && !takeKeyword(cursor, VERB)) return false;
  cursor.take(INLINEE);
  if (takeKeyword(cursor, KEYWORD)) takeKeyword(cursor, KEYWORD);
  if (!cursor.take(BLOCK_ID) || cursor.take(COMMA)) cursor.take(STATEMENT_ID);
  cursor.takeRest();
  return true;
}
