/** Edits to runs of tokens that keep the comments among them, and leave no stray blank or comma. */
import type { SyntaxNode } from '../../../syntax/node';
import type { Tokens } from '../../../syntax/tokens';
import type { TextEdit } from '../../../text/edit';
import { skipBlanks } from '../../../text/layout';
import { Kind } from '../syntax/grammar';

/** The tokens from `firstToken` up to `endToken`. */
export type Run = Pick<SyntaxNode, 'tokens' | 'firstToken' | 'endToken'>;

export const runOf = (tokens: Tokens, firstToken: number, endToken: number = firstToken + 1): Run => ({
  tokens,
  firstToken,
  endToken,
});

const gapBefore = ({ text, starts, ends }: Tokens, token: number): string => text.slice(ends[token - 1], starts[token]);

export function replaceRun({ tokens, firstToken, endToken }: Run, replacement: string): TextEdit {
  let text = replacement;
  for (let token = firstToken + 1; token < endToken; token++)
    if (tokens.starts[token] - tokens.ends[token - 1] > 1 && /\S/.test(gapBefore(tokens, token)))
      text += gapBefore(tokens, token);
  return { start: tokens.starts[firstToken], end: tokens.ends[endToken - 1], text };
}

/** Takes the blanks before it along, or at the start of a line those after it. */
export function dropRun(run: Run): TextEdit {
  const { tokens, firstToken } = run;
  const edit = replaceRun(run, '');
  if (/^[ \t]*$/.test(gapBefore(tokens, firstToken))) return { ...edit, start: tokens.ends[firstToken - 1] };
  return { ...edit, end: skipBlanks(tokens.text, edit.end) };
}

/** Drops one item of a list, with the separator before it, or else the one after it. */
export function dropItem({ tokens, firstToken, endToken }: Run, separator: number = Kind.comma): TextEdit {
  if (tokens.kinds[firstToken - 1] === separator) return dropRun(runOf(tokens, firstToken - 1, endToken));
  const edit = replaceRun(runOf(tokens, firstToken, endToken + Number(tokens.kinds[endToken] === separator)), '');
  return { ...edit, end: skipBlanks(tokens.text, edit.end) };
}
