// Hover on a type: its size, its alignment and where its fields lie.
import { max, min } from '../../../range/bits';
import { shifted } from '../../../text/span';
import { abridged, grouped, plural } from '../../../text/wording';
import type { Description, Paragraph, Phrase } from '../../editor-support';
import { vectorType, type Type } from '../model/types';
import type { Scope } from '../module/module';
import { readBaseType } from '../read/types';
import type { Placement } from '../semantics/data-layout';
import { layoutOf } from '../semantics/layout';
import { nodesAround, type Cursor } from './cursor';

const MOST_FIELDS = 40;

/** The innermost type that is written at the cursor, which may stand on a bracket. */
export function describeTypeAt(cursor: Cursor): Description | undefined {
  const { unit } = cursor;
  const node = nodesAround(cursor).find(({ rule }) => rule === 'BaseType');
  const paragraphs = node ? describeLayout(readBaseType(node, unit.module), unit.scope.blank()) : [];
  return paragraphs.length ? { at: shifted(node!, unit.start), paragraphs } : undefined;
}

/** "8", or "4–8" where the possible layouts differ. */
function spread(numbers: readonly bigint[]): string {
  const [least, most] = [numbers.reduce(min), numbers.reduce(max)];
  return least === most ? grouped(least) : `${grouped(least)}–${grouped(most)}`;
}

const bytes = (numbers: readonly bigint[]): string =>
  `${spread(numbers)} ${spread(numbers) === '1' ? 'byte' : 'bytes'}`;

export function describeLayout(type: Type, scope: Scope): Paragraph[] {
  const name: Phrase = { code: abridged(type.text) };
  if (type.kind === 'vector' && type.isScalable) {
    const least = layoutOf(scope).storeSizeOf(vectorType(type.length, type.element));
    return least ? [{ line: [name, ` holds vscale × ${plural(least, 'byte')}`] }] : [];
  }
  const placements = layoutOf(scope).placementsOf(type);
  if (!placements) return [];
  const [sizes, stored, alignments] = (['size', 'storeSize', 'alignment'] as const).map((figure) =>
    placements.map((placement) => placement[figure]),
  );
  const line = [name, ` takes ${bytes(sizes)}, aligned to ${spread(alignments)}.`];
  if (spread(stored) !== spread(sizes)) line.push(` A load or a store touches ${bytes(stored)}.`);
  if (new Set(placements.map(({ size, alignment, offsets }) => `${size} ${alignment} ${offsets?.join()}`)).size > 1)
    line.push(
      scope.module.setting('datalayout')
        ? ' The data layout leaves out i128, which later releases align to 16 bytes.'
        : ' A target datalayout line would settle it.',
    );
  return [{ line }, ...describeFields(scope.structOf(type)?.fields ?? [], placements, scope)];
}

function describeFields(fields: readonly Type[], placements: readonly Placement[], scope: Scope): Paragraph[] {
  const list = fields.slice(0, MOST_FIELDS).map((field, index): Phrase[] => {
    const sizes = layoutOf(scope)
      .placementsOf(field)!
      .map(({ size }) => size);
    const starts = placements.map(({ offsets }) => offsets![index]);
    const gaps = placements.map(({ offsets, size }, at) => (offsets![index + 1] ?? size) - starts[at] - sizes[at]);
    const padding = gaps.some(Boolean) ? `, then ${bytes(gaps)} of padding` : '';
    return [`Field ${index} at offset ${spread(starts)}: `, { code: abridged(field.text) }, padding];
  });
  if (fields.length > MOST_FIELDS) list.push([`and ${plural(fields.length - MOST_FIELDS, 'more field')}`]);
  return list.length ? [{ list }] : [];
}
