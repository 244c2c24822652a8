import { shifted, type Span } from '../../../text/span';
import type { EditorSupport, Fold } from '../../editor-support';
import type { Node } from '../model/drawing';
import { innermostAt } from '../sections';
import { describe } from './describe';
import type { Dump } from './dump';
import { nameAt, nodeOnLine } from './names';
import { boundsIn } from './values';

export const editorSupport = (document: Dump): EditorSupport => ({
  nameAt: (offset) => nameAt(document, offset),
  outline: () => document.sections,
  folds: () => looseDrawings(document),
  spansAround: (offset) => subtreesAround(document, offset),
  describe: (offset) => describe(document, offset),
  boundsIn: (span) => boundsIn(document, span),
});

/** A statement's tree folds with its heading. */
function* looseDrawings({ units, sections }: Dump): Iterable<Fold> {
  for (const { start, contents } of units)
    for (const passage of contents.passages)
      if (innermostAt(sections, start + passage.start)?.level !== 'statement') yield shifted(passage, start);
}

function* subtreesAround(document: Dump, offset: number): Iterable<Span> {
  const found = nodeOnLine(document, offset);
  if (found?.drawing.order !== 'pre-order') return;
  let last = found.node;
  for (let node: Node | undefined = found.node, inner: Node | undefined; node; inner = node, node = node.parent) {
    if (!inner || node.children.at(-1) !== inner) for (last = node; last.children.length;) last = last.children.at(-1)!;
    yield shifted({ start: node.line.start, end: (last.notes.at(-1) ?? last.line).end }, found.origin);
  }
}
