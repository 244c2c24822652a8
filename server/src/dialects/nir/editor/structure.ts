import { shifted, touches, type Span } from '../../../text/span';
import { plural } from '../../../text/wording';
import type { Fold, OutlineEntry } from '../../editor-support';
import type { Block, Variable } from '../model/function';
import type { NirUnit } from '../unit';
import { instructionAt, mentionAt } from './places';

/** The text of a unit without the blank lines around it. */
const contentOf = ({ start, text }: NirUnit): Span => ({
  start: start + text.length - text.trimStart().length,
  end: start + text.trimEnd().length,
});

/** Each shader holds its variables and its functions, and each function its blocks. */
export function outlineOf(units: readonly NirUnit[]): OutlineEntry[] {
  const groups: NirUnit[][] = [];
  for (const unit of units) {
    if (unit.surroundings.shader && unit.chunk.info !== 'header') groups.at(-1)?.push(unit);
    else groups.push([unit]);
  }
  return groups.flatMap((group) => (group[0].surroundings.shader ? shaderEntry(group) : entriesIn(group[0])));
}

function shaderEntry(units: readonly NirUnit[]): OutlineEntry {
  const [first] = units;
  const { properties } = first.header!;
  const stage = properties.get('shader')!;
  const last = units.findLast(({ text }) => /\S/.test(text)) ?? first;
  return {
    name: `${stage.text.replace('MESA_SHADER_', '').toLowerCase()} shader`,
    detail: properties.get('name')?.text,
    kind: 'section',
    span: { start: contentOf(first).start, end: contentOf(last).end },
    nameAt: shifted(stage, first.start),
    children: units.flatMap(entriesIn),
  };
}

function entriesIn({ start, header, function: fn }: NirUnit): OutlineEntry[] {
  const variableEntry = (variable: Variable): OutlineEntry => ({
    name: variable.name.text,
    detail: variable.detail.replace(/\b(?:INTERP_MODE_NONE|none) /g, '').trim(),
    kind: 'variable',
    span: shifted(variable, start),
    nameAt: shifted(variable.name, start),
  });
  const blockEntry = (block: Block): OutlineEntry[] =>
    block.name
      ? [{ name: block.name.text, kind: 'block', span: shifted(block, start), nameAt: shifted(block.name, start) }]
      : [];
  if (!fn) return header?.variables.map(variableEntry) ?? [];
  return [
    {
      name: fn.name.text,
      detail: plural(fn.instructions.length, 'instruction'),
      kind: 'function',
      span: shifted(fn, start),
      nameAt: shifted(fn.name, start),
      get children() {
        return [...fn.variables.map(variableEntry), ...fn.blocks.flatMap(blockEntry)].sort(
          (a, b) => a.span.start - b.span.start,
        );
      },
    },
  ];
}

export function foldsOf(unit: NirUnit): Fold[] {
  if (unit.chunk.info === 'log') return [{ ...contentOf(unit), kind: 'region' }];
  const regions = unit.function?.regions ?? [];
  return regions.map((region) => shifted(region, unit.start)).sort((a, b) => a.start - b.start);
}

export function spansAround({ function: fn, start }: NirUnit, offset: number): Span[] {
  if (!fn) return [];
  const here = offset - start;
  const spans = [
    mentionAt(fn, here)?.at,
    instructionAt(fn, here),
    ...fn.regions.filter((region) => touches(region, here)),
  ];
  return spans.flatMap((span) => (span ? shifted(span, start) : []));
}
