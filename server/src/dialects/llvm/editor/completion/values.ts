/** The names and constants that may stand at a place. */
import type { Completion } from '../../../editor-support';
import type { Block, Instruction, Local } from '../../model/code';
import { successorsOf } from '../../model/function';
import type { Type } from '../../model/types';
import type { LlvmFunction, Module } from '../../module/module';
import { Kind, nestingOf } from '../../syntax/grammar';
import { canonicalName } from '../../syntax/names';
import { kindOfDefinition } from '../outline';
import type { Prefix } from '../prefix';
import { instructionBefore } from '../referent';

/** What an error hides may be anything. */
function fits(type: Type, wanted: Type | undefined): boolean {
  if (!wanted || type.kind === 'unknown' || wanted.kind === 'unknown') return true;
  const areTyped = type.kind === 'pointer' && wanted.kind === 'pointer' && type.pointee && wanted.pointee;
  return areTyped ? type.text === wanted.text : type.key === wanted.key;
}

const instructionAt = (fn: LlvmFunction, { tokens, first }: Prefix): Instruction | undefined =>
  instructionBefore(fn, tokens.starts[first]);

const predecessorsOf = (fn: LlvmFunction, block: Block): Block[] =>
  [...new Set(fn.flow.predecessors[block.index])].map((index) => fn.blocks[index]);

/** The blocks at whose end a phi's value is read: the one written after it, or else any predecessor. */
function sourcesOfPhi(fn: LlvmFunction, phi: Instruction, { tokens, end }: Prefix): Block[] {
  const comma = [end, end + 1].find((token) => tokens.kinds[token] === Kind.comma);
  const isWritten =
    comma !== undefined && tokens.kinds[comma + 1] === Kind.localName && nestingOf(tokens.kinds[comma + 2]) < 0;
  const written = isWritten ? fn.locals.get(canonicalName(tokens.textOf(comma + 1))) : undefined;
  return written?.kind === 'block' ? [written] : predecessorsOf(fn, phi.block);
}

/** The values that dominate the statement being written, the nearest first. */
export function valuesInScope(fn: LlvmFunction, prefix: Prefix): Local[] {
  const user = instructionAt(fn, prefix);
  if (!user) return [...fn.parameters];
  const sources = prefix.opcode === 'phi' ? sourcesOfPhi(fn, user, prefix) : [];
  const reaches = (definition: Instruction, block: Block): boolean => {
    const from = definition.block.index;
    // The result of an invoke exists only on its normal edge.
    const normal = definition.isTerminator && definition.call ? successorsOf(definition.block)[0] : undefined;
    if (!normal) return fn.dominators.dominates(from, block.index);
    return block === definition.block
      ? normal === user.block
      : fn.dominators.edgeDominates(from, normal.index, block.index);
  };
  const dominates = (definition: Instruction): boolean => {
    if (sources.length) return sources.some((source) => reaches(definition, source));
    return definition.block === user.block ? definition.index < user.index : reaches(definition, user.block);
  };
  const distance = ({ index }: Instruction): number => (index < user.index ? user.index - index : index);
  const defined = fn.instructions.filter((instruction) => instruction.name && dominates(instruction));
  return [...defined.sort((a, b) => distance(a) - distance(b)), ...fn.parameters];
}

export function* localCompletions(fn: LlvmFunction, prefix: Prefix, wanted: Type | undefined): Iterable<Completion> {
  for (const { name, type } of valuesInScope(fn, prefix))
    if (fits(type, wanted))
      yield { label: name, kind: 'value', detail: type.kind === 'unknown' ? undefined : type.text };
}

/** Nothing may jump to the entry, and a phi lists only predecessors. */
export function labelCompletions(fn: LlvmFunction, prefix: Prefix): Completion[] {
  const phi = prefix.opcode === 'phi' ? instructionAt(fn, prefix) : undefined;
  const predecessors = phi ? predecessorsOf(fn, phi.block) : [];
  const blocks = predecessors.length
    ? predecessors
    : fn.blocks.filter(({ index, nameAt, uses }) => phi || (index && (nameAt || uses.length)));
  return blocks.map(({ name }) => ({ label: name, kind: 'label' }));
}

/** A global's type is read only for the items that are shown. */
export function* globalCompletions(module: Module, isCallee: boolean): Iterable<Completion> {
  for (const label of module.symbols.namesWith('@')) {
    const isFunction = kindOfDefinition(module.symbols.siteOf(label)!) === 'function';
    if (isCallee ? !isFunction : label.startsWith('@llvm.')) continue;
    yield {
      label,
      kind: isFunction ? 'function' : 'global',
      get detail() {
        const entity = module.entityOf(label);
        return entity && 'valueType' in entity ? entity.valueType.text : undefined;
      },
    };
  }
}

export function constantCompletions(type: Type | undefined): Completion[] {
  const own: Partial<Record<Type['kind'], string[]>> = {
    integer: type?.text === 'i1' ? ['true', 'false'] : [],
    float: [],
    pointer: ['null'],
  };
  const words =
    type?.kind === 'token' ? ['none'] : [...((type && own[type.kind]) ?? ['zeroinitializer']), 'poison', 'undef'];
  return words.map((label) => ({ label, kind: 'constant' }));
}
