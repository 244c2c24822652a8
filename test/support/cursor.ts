import { applyEdits } from '../../server/src/text/edit';
import { open } from './irlens';

/** Opens a text in which `$0` marks the cursor. */
export function atCursor(marked, options) {
  const offset = marked.indexOf('$0');
  if (offset < 0) throw new Error('The text has no $0');
  const text = marked.replace('$0', '');
  const source = open(text, options);
  return {
    source,
    text,
    offset,
    editor: source.document.editor,
    textOf: ({ start, end }) => text.slice(start, end),
    after: (edits) => applyEdits(text, edits),
  };
}
