import type { Word } from '../../../syntax/word';
import { shifted, touches, type Span } from '../../../text/span';
import type { Name } from '../../editor-support';
import type { InstructionKind, NirFunction, Variable } from '../model/function';
import type { NirUnit } from '../unit';
import { instructionAt, mentionAt, shaderOf, wordAt } from './places';

export function nameAt(units: readonly NirUnit[], unit: NirUnit, offset: number): Name | undefined {
  const fn = unit.function;
  const here = offset - unit.start;
  const local = fn && (valueAt(fn, here) ?? blockAt(fn, here));
  if (!local) return sharedNameAt(shaderOf(units, unit), unit, here);
  const placed = (span: Span): Span => shifted(span, unit.start);
  return {
    at: placed(local.at),
    definitions: local.definitions.map(placed),
    uses: () => [...local.uses()].map(placed),
  };
}

function valueAt(fn: NirFunction, offset: number): Name | undefined {
  const { value, use } = mentionAt(fn, offset) ?? {};
  const at = use?.name ?? value?.name;
  if (!at) return undefined;
  return { at, definitions: value ? [value.name] : [], uses: () => value?.uses.map(({ name }) => name) ?? [at] };
}

/** A block's name also leads to it from the comments that list predecessors and successors. */
function blockAt({ text, blocks, instructions }: NirFunction, offset: number): Name | undefined {
  const at = wordAt(text, offset);
  const block = blocks.find(({ name }) => name?.text === at.text);
  if (!block?.name) return undefined;
  const uses = (): Span[] => instructions.flatMap(({ labels }) => labels.filter((label) => label.block === block));
  return { at, definitions: [block.name], uses };
}

const variablesOf = (unit: NirUnit): readonly Variable[] => (unit.function ?? unit.header)?.variables ?? [];

/** A variable or a function. Mesa makes their names unique within a shader. */
function sharedNameAt(shader: readonly NirUnit[], unit: NirUnit, offset: number): Name | undefined {
  const declared = (each: NirUnit, kind: InstructionKind): Word[] =>
    kind === 'deref' ? variablesOf(each).map(({ name }) => name) : each.function ? [each.function.name] : [];
  const used = (each: NirUnit, kind: InstructionKind): Word[] =>
    each.function?.instructions.flatMap((instruction) => (instruction.kind === kind && instruction.target) || []) ?? [];
  const instruction = unit.function && instructionAt(unit.function, offset);

  for (const kind of ['deref', 'call'] as const) {
    const candidates = instruction?.kind === kind ? [instruction.target] : declared(unit, kind);
    const at = candidates.find((name) => name && touches(name, offset));
    if (!at) continue;
    const everywhere = (namesIn: typeof used): Span[] =>
      shader.flatMap((each) =>
        namesIn(each, kind)
          .filter(({ text }) => text === at.text)
          .map((name) => shifted(name, each.start)),
      );
    return { at: shifted(at, unit.start), definitions: everywhere(declared), uses: () => everywhere(used) };
  }
  return undefined;
}
