import { lastAtOrBefore, lastStartingBy } from '../../../text/span';
import type { Instruction, Local } from '../model/code';
import type { LlvmFunction, Module } from '../module/module';
import { keyAt, type Key } from '../module/outline';
import { blockAddressAt } from '../syntax/block-addresses';
import { Kind } from '../syntax/grammar';
import { canonicalName, nameOfLabel } from '../syntax/names';
import type { Token } from './cursor';

/** A value or a block of a function. */
export interface LocalReferent {
  readonly fn: LlvmFunction;
  readonly name: string;
  /** Absent when nothing has that name. */
  readonly local: Local | undefined;
}

/** A global, a type, a comdat, an attribute group, metadata or a summary. */
export interface ModuleReferent {
  readonly module: Module;
  readonly key: Key;
  /** The kind of token that names it. */
  readonly kind: number;
}

/** What a token names, if it is a name. */
export function referentOf({ unit, token }: Token): LocalReferent | ModuleReferent | undefined {
  const { module } = unit;
  const { tokens } = unit.chunk;
  const kind = tokens.kinds[token];
  switch (kind) {
    case Kind.localName:
      return localOf({ unit, token }) ?? { module, kind, key: keyAt(tokens, token) };
    case Kind.labelName:
      return localOf({ unit, token });
    case Kind.metadataName:
      return tokens.kinds[token + 1] === Kind.equals ? { module, kind, key: tokens.textOf(token) } : undefined;
    case Kind.metadataId:
    case Kind.globalName:
    case Kind.comdatName:
    case Kind.attributeGroupId:
    case Kind.summaryId:
      return { module, kind, key: keyAt(tokens, token) };
    case Kind.comdat: {
      const key = impliedComdat({ unit, token });
      return key === undefined ? undefined : { module, kind: Kind.comdatName, key };
    }
    default:
      return undefined;
  }
}

/** `comdat` by itself means the one that is named as its global is. */
export function impliedComdat({ unit: { chunk }, token }: Token): string | undefined {
  const { kinds } = chunk.tokens;
  if (kinds[token + 1] === Kind.openParenthesis || kinds[token - 1] === Kind.equals) return undefined;
  const first = chunk.cuts.findLast((cut) => cut <= token)!;
  const global = kinds.indexOf(Kind.globalName, first);
  return global < 0 || global > token ? undefined : `$${canonicalName(chunk.tokens.textOf(global)).slice(1)}`;
}

/** Values and types share a sigil, so only the model can tell them apart. */
function localOf({ unit, token }: Token): LocalReferent | undefined {
  const { tokens } = unit.chunk;
  const owner = blockAddressAt(tokens, token)?.owner;
  const fn = owner === undefined ? unit.function : unit.module.functionNamed(owner);
  if (!fn) return undefined;
  const written = tokens.textOf(token);
  const name = tokens.kinds[token] === Kind.labelName ? nameOfLabel(written) : canonicalName(written);
  if (owner !== undefined) return { fn, name, local: fn.locals.get(name) };

  const start = tokens.starts[token];
  const use = lastStartingBy(fn.uses, start);
  if (use?.start === start) return { fn, name, local: use.definition };
  const local =
    fn.definitions[lastAtOrBefore(fn.definitions.length, (index) => startOf(fn, fn.definitions[index]), start)];
  return local?.nameAt?.start === start ? { fn, name, local } : undefined;
}

/** Where a local's definition starts, whether its name is written or not. */
export function startOf({ records }: LlvmFunction, local: Local): number {
  if (local.kind === 'parameter') return local.declaration.start;
  if (local.kind === 'instruction') return local.start;
  if (local.nameAt) return local.nameAt.start;
  // Debug records may stand before a block's first instruction.
  const [first] = local.instructions;
  const record = records[lastAtOrBefore(records.length, (index) => records[index].before, first.index - 1) + 1];
  return record?.before === first.index ? record.syntax.start : first.start;
}

/** The last instruction that starts at or before an offset in its unit. */
export const instructionBefore = ({ instructions }: LlvmFunction, offset: number): Instruction | undefined =>
  lastStartingBy(instructions, offset);
