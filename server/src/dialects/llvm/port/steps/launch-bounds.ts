/** Before LLVM 21, NVPTX reads how a kernel is launched from `!nvvm.annotations`, and ignores the attributes that say so. */
import { insert, shiftedEdit, type TextEdit } from '../../../../text/edit';
import { lineEndOf } from '../../../../text/line-index';
import type { LlvmUnit, Module } from '../../module/module';
import { nvvmAnnotation } from '../../semantics/kernels';
import { Kind } from '../../syntax/grammar';
import type { Obstacle, Piece, Step } from '../step';

const FIRST_WITH_ATTRIBUTES = 21;
const LIST = '!nvvm.annotations';

const byAxis = (stem: string): string[] => ['x', 'y', 'z'].map((axis) => stem + axis);

/** For each attribute, the annotation of each number in its value. */
const ANNOTATIONS = new Map<string, readonly string[]>([
  ['"nvvm.maxntid"', byAxis('maxntid')],
  ['"nvvm.reqntid"', byAxis('reqntid')],
  ['"nvvm.cluster_dim"', byAxis('cluster_dim_')],
  ...['minctasm', 'maxnreg', 'maxclusterrank'].map((key) => [`"nvvm.${key}"`, [key]] as const),
]);

/** What changes how a kernel runs, with the first release for which a port can say it. */
const BINDING_FROM: ReadonlyMap<string, number> = new Map([
  ['"nvvm.cluster_dim"', 20],
  ['"nvvm.blocksareclusters"', 22],
  ['"nvvm.grid_constant"', 22],
]);

function* ignoredIn({ header, scope }: LlvmUnit, release: number): Iterable<Obstacle> {
  if (!header) return;
  const all = [...scope.expand(header.attributes), ...header.parameters.flatMap(({ attributes }) => attributes)];
  for (const { name } of all)
    if (release < (BINDING_FROM.get(name) ?? 0))
      yield { at: header.nameAt, obstacle: `LLVM ${release} would ignore this kernel's attribute ${name}` };
}

/** The node that says what a function's attributes do, unless the list says it already. */
function missingNode({ header, scope }: LlvmUnit): string[] {
  if (!header) return [];
  const pairs = scope.expand(header.attributes).flatMap(({ name, text = '' }) =>
    (ANNOTATIONS.get(name) ?? []).flatMap((key, at) => {
      const value = text.split(',')[at]?.trim() ?? '';
      return /^\d+$/.test(value) && nvvmAnnotation(header.name, key, scope) === undefined
        ? `!"${key}", i32 ${value}`
        : [];
    }),
  );
  return pairs.length ? [`!{${header.pointer.key} ${header.name}, ${pairs.join(', ')}}`] : [];
}

function firstFreeNumber({ units }: Module): number {
  let free = 0;
  for (const { outline } of units)
    for (const key of outline.keys) if (typeof key === 'number') free = Math.max(free, key + 1);
  return free;
}

/** They go at the end of the module's last unit. */
function additionOf(nodes: readonly string[], { module, text, start }: LlvmUnit): TextEdit[] {
  const first = firstFreeNumber(module);
  const names = nodes.map((_, at) => `!${first + at}`).join(', ');
  const lines = nodes.map((node, at) => `!${first + at} = ${node}`);
  const lineEnd = lineEndOf(module.units[0].text);
  const appending = (added: string[]): TextEdit =>
    insert(text.length, (/[\r\n]$/.test(text) ? '' : lineEnd) + added.join(lineEnd) + lineEnd);
  const list = module.statementOf(LIST);
  if (!list) return [appending([`${LIST} = !{${names}}`, ...lines])];
  const last = list.endToken - 2;
  const members = insert(list.tokens.ends[last], list.tokens.kinds[last] === Kind.openBrace ? names : `, ${names}`);
  return [shiftedEdit(members, module.symbols.siteOf(LIST)!.unit.start - start), appending(lines)];
}

export const launchBounds: Step = {
  id: 'launch-bounds',
  *find(unit, release): Iterable<Piece | Obstacle> {
    const { units, target } = unit.module;
    if (!target.architecture?.startsWith('nvptx')) return;
    yield* ignoredIn(unit, release);
    const nodes = release < FIRST_WITH_ATTRIBUTES && unit === units.at(-1) ? units.flatMap(missingNode) : [];
    const at = { start: unit.text.length, end: unit.text.length };
    if (nodes.length) yield { at, title: `Repeat the launch bounds in ${LIST}`, edits: additionOf(nodes, unit) };
  },
};
