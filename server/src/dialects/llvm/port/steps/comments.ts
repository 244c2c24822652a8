import { replace } from '../../../../text/edit';
import { nextLineAfter } from '../../../../text/layout';
import { lineEndOf } from '../../../../text/line-index';
import type { Step } from '../step';

/** Comments in the style of C came in LLVM 20. Code after one moves to the next line. */
export const blockComments: Step = {
  id: 'comments',
  *find({ chunk: { tokens, text } }, release) {
    if (release >= 20 || !text.includes('/*')) return;
    for (let token = 0; token <= tokens.length; token++) {
      const from = tokens.ends[token - 1] ?? 0;
      for (const { 1: words, 0: comment, index } of text
        .slice(from, tokens.starts[token])
        .matchAll(/;.*|\/\*([^]*?)\*\//g)) {
        if (words === undefined) continue;
        const at = { start: from + index, end: from + index + comment.length };
        const lineEnd = nextLineAfter(text, at.end) === undefined ? lineEndOf(text) : '';
        const lines = `;${words.trimEnd().replace(/\r\n?|\n/g, '$&;')}`;
        yield { at, title: "Start this comment with ';'", edits: [replace(at, lines + lineEnd)] };
      }
    }
  },
};
