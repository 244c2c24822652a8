import { headlineOf } from '../../../range/describe';
import { isFull } from '../../../range/range';
import { unitsIn } from '../../../rewrite/rewritable';
import { meets, shifted, type Span } from '../../../text/span';
import type { ValueFacts } from '../../dialect';
import type { Bound } from '../../editor-support';
import { bodyOf } from '../model/drawing';
import { rangesIn } from '../ranges';
import type { Dump } from './dump';
import { nodeAt } from './names';

export function valueFactsAt(document: Dump, offset: number): ValueFacts | undefined {
  const found = nodeAt(document, offset);
  if (!found) return undefined;
  const { node, drawing, origin, at } = found;
  const ranges = rangesIn(drawing);
  const range = ranges.get(node);
  if (!range) return undefined;
  const reasons = (isFull(range) ? [] : node.children).flatMap((operand) => {
    const known = ranges.get(operand);
    if (!known || isFull(known)) return [];
    return [{ text: `${headlineOf(known)}: ${operand.oper}`, at: shifted(operand.operAt, origin) }];
  });
  return { at, name: node.id?.text ?? node.oper, type: node.type ?? 'int', range, reasons, notes: [] };
}

/** A constant says its own value. */
export function* boundsIn({ units }: Dump, span: Span): Iterable<Bound> {
  for (const unit of unitsIn(units, span)) {
    const wanted = shifted(span, -unit.start);
    for (const passage of unit.contents.passages.filter((each) => meets(each, wanted))) {
      const ranges = rangesIn(passage.drawing);
      for (const node of passage.drawing.nodes) {
        const range = ranges.get(node);
        if (range && node.value === undefined && meets(node.line, wanted))
          yield { at: shifted(bodyOf(node), unit.start), range };
      }
    }
  }
}
