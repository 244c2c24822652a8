/** Indentation and spacing as LLVM prints them. Line breaks, comments and broken statements stay as they are. */
import type { Statement } from '../../../syntax/statement';
import type { TextEdit } from '../../../text/edit';
import { indentationAt, nextLineAfter, skipBlanks } from '../../../text/layout';
import type { Span } from '../../../text/span';
import type { LlvmUnit } from '../module/module';
import { Kind, kindSet } from '../syntax/grammar';

const HUGS_LEFT = kindSet([',', ')']);
const IS_DEFINED_NAME = kindSet([
  'localName',
  'globalName',
  'comdatName',
  'metadataName',
  'metadataId',
  'attributeGroupId',
  'summaryId',
]);

export function formatUnit(text: string, unit: LlvmUnit, span: Span): TextEdit[] {
  const { tokens, statements } = unit.chunk;
  const edits: TextEdit[] = [];
  const setBlanks = (start: number, end: number, blanks: string): void => {
    const isSame = end - start === blanks.length && text.startsWith(blanks, start);
    if (!isSame && span.start <= start && end <= span.end) edits.push({ start, end, text: blanks });
  };
  for (const statement of statements) {
    if (statement.isBroken) continue;
    const start = unit.start + statement.start;
    const indentation = indentationAt(text, start);
    if (indentation !== undefined) setBlanks(start - indentation.length, start, indentationOf(statement));

    for (let token = statement.firstToken; token < statement.endToken; token++) {
      const end = unit.start + tokens.ends[token];
      const next = skipBlanks(text, end);
      if (token + 1 < statement.endToken && next === unit.start + tokens.starts[token + 1])
        setBlanks(end, next, spacingAfter(tokens.kinds, token) ?? (next > end ? ' ' : ''));
      else if (next === text.length || nextLineAfter(text, end) !== undefined) setBlanks(end, next, '');
    }
  }
  return edits;
}

function indentationOf({ rule, tokens, firstToken }: Statement): string {
  const kind = tokens.kinds[firstToken];
  if (rule !== 'BodyStatement' || kind === Kind.labelName) return '';
  return kind === Kind.debugRecordName ? '    ' : '  ';
}

/** Nothing where both a blank and none are usual. */
function spacingAfter(kinds: Uint16Array, token: number): string | undefined {
  const [before, left, right] = [kinds[token - 1], kinds[token], kinds[token + 1]];
  if (HUGS_LEFT[right] || left === Kind.openParenthesis) return '';
  const defines = (left === Kind.equals && IS_DEFINED_NAME[before]) || (right === Kind.equals && IS_DEFINED_NAME[left]);
  return defines || left === Kind.comma ? ' ' : undefined;
}
