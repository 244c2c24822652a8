// Hover on a word that is no name: a flag, an attribute, a keyword, or a part of the data layout.
import type { SyntaxNode } from '../../../syntax/node';
import { shifted, type Span } from '../../../text/span';
import { abridged } from '../../../text/wording';
import type { Description, Paragraph } from '../../editor-support';
import { readAttributes } from '../read/attributes';
import { readLayoutParts } from '../read/data-layout';
import { FAST_MATH_FLAGS, OPCODES } from '../syntax/opcodes';
import type { Place } from '../vocabulary/attributes';
import { nodesAround, type Cursor } from './cursor';
import { attributeEntry } from './manual/attributes';
import { explainLayoutPart } from './manual/data-layout';
import { paragraphsOf, type Entry } from './manual/entry';
import { flagEntry } from './manual/flags';
import { instructionEntry } from './manual/instructions';
import { keywordEntry } from './manual/keywords';

const HOLD_KEYWORDS = new Set(['Linkage', 'Preemption', 'Visibility', 'UnnamedAddress', 'ThreadLocal', 'Ordering']);

export function explainWord(cursor: Cursor): Description | undefined {
  const { unit } = cursor;
  const [word, parent, ...outer] = nodesAround(cursor);
  if (!parent) return undefined;
  const explained = (at: Span, entry: Entry | undefined): Description | undefined =>
    entry && { at: shifted(at, unit.start), paragraphs: paragraphsOf(entry) };
  if (parent.has('datalayout')) return explainDataLayout(parent.last, cursor);
  if (HOLD_KEYWORDS.has(parent.rule)) return explained(word, keywordEntry(word.text));

  const nodes = [parent, ...outer];
  const at = nodes.findIndex(({ rule }) => rule === 'Attribute');
  if (at >= 0) {
    const [syntax, owner] = nodes.slice(at);
    if (owner.rule === 'CallSite' && FAST_MATH_FLAGS.has(syntax.text))
      return explained(word, flagEntry(word.text, 'call'));
    return explained(syntax, attributeEntry(readAttributes([syntax], unit.module)[0], placeOf(syntax, owner)));
  }
  const holder = parent.rule === 'Flag' || parent.rule === 'Alignment' || parent.rule === 'InRange' ? outer[0] : parent;
  const opcode = holder.children().find(({ text }) => OPCODES.has(text))?.text;
  if (parent.rule === 'Alignment') return explained(parent, alignmentEntry(opcode));
  return opcode === undefined ? undefined : explained(word, flagEntry(word.text, opcode));
}

function placeOf(attribute: SyntaxNode, owner: SyntaxNode): Place {
  if (owner.rule === 'Parameter' || owner.rule === 'Argument') return 'parameter';
  return owner.rule !== 'FunctionAttribute' && attribute.start < owner.get('Type').start ? 'result' : 'function';
}

const alignmentEntry = (opcode: string | undefined): Entry => ({
  summary:
    !opcode || opcode === 'alloca'
      ? 'The object starts at a multiple of this many bytes.'
      : 'The address is a multiple of this many bytes. Otherwise the behaviour is undefined.',
  anchor: (opcode && instructionEntry(opcode)?.anchor) ?? 'global-variables',
});

/** The part under the cursor, or on the keywords all of them. */
function explainDataLayout(literal: SyntaxNode, { unit, offset, token }: Cursor): Description | undefined {
  const start = literal.start + 1;
  const parts = readLayoutParts(literal.text.slice(1, -1));
  const part = parts.findLast((each) => start + each.offset <= offset);
  const lines = (part ? [part] : parts).flatMap((each) => {
    const explanation = explainLayoutPart(each);
    return explanation ? [{ code: abridged(each.text), explanation }] : [];
  });
  if (!lines.length) return undefined;
  const anchor = 'data-layout';
  if (part) {
    const at = shifted({ start: part.offset, end: part.offset + part.text.length }, unit.start + start);
    return { at, paragraphs: paragraphsOf({ summary: lines[0].explanation, anchor }) };
  }
  const list: Paragraph = { list: lines.map(({ code, explanation }) => [{ code }, ` ${explanation}`]) };
  const summary = 'How the target lays out data. Sizes and alignments are written in bits.';
  return {
    at: shifted(unit.chunk.tokens.spanOf(token), unit.start),
    paragraphs: [...paragraphsOf({ summary, anchor }), list],
  };
}
