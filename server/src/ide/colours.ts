import type { ColouredName } from '../dialects/editor-support';
import type { Span } from '../text/span';
import { litColouredIn } from './lit/navigation';
import type { Source } from './source';

/** The names of the IR and those of its CHECK lines, in the order of the text. */
export function* colouredIn(source: Source, span: Span): Iterable<ColouredName> {
  const inComments = litColouredIn(source, span);
  let next = 0;
  for (const name of source.document.editor.colouredIn?.(span) ?? []) {
    while (next < inComments.length && inComments[next].start < name.start) yield inComments[next++];
    yield name;
  }
  yield* inComments.slice(next);
}
