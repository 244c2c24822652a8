import { insert, replace, sortEdits, type TextEdit } from '../../../text/edit';
import { abridged } from '../../../text/wording';
import type { Renaming } from '../../editor-support';
import { isIntrinsic } from '../intrinsics/table';
import type { Local } from '../model/code';
import type { LlvmFunction } from '../module/module';
import { Kind } from '../syntax/grammar';
import { bareName, canonicalName, numberOf, spellName, textOfString } from '../syntax/names';
import { spanOfToken, tokensOfKind } from './cursor';
import { isNumbered, namingEdits, obstacleToRenumbering } from './naming';
import { impliedUsesOf, tokensNaming } from './occurrences';
import type { ModuleReferent } from './referent';

type Outcome = ReturnType<Renaming['to']>;

/** Takes a name with or without its sigil and its quotes, and gives `change` the one spelling of it. */
function renaming(old: string, change: (name: string) => Outcome): Renaming {
  const placeholder = bareName(old);
  return {
    placeholder,
    to(typed) {
      const written = typed[0] === old[0] ? typed.slice(1) : typed;
      if (typed === placeholder || old[0] + written === old) return { edits: [] };
      const bare = /^"[^"]*"$/.test(written) ? textOfString(written) : written;
      if (!bare) return { refusal: 'A name cannot be empty' };
      if (bare.includes('\0')) return { refusal: 'A name cannot hold a null byte' };
      if (/^\d+$/.test(written))
        return { refusal: `Numbers follow the order of the text. For a name, write "${written}"` };
      const name = old[0] + spellName(bare);
      return name === old ? { edits: [] } : change(name);
    },
  };
}

const taken = (name: string, where: string): Outcome => ({
  refusal: `${abridged(name)} is already defined in this ${where}`,
});

export const renamingOfLocal = (text: string, fn: LlvmFunction, local: Local): Renaming =>
  renaming(local.name, (name) => {
    if (fn.locals.has(name)) return taken(name, 'function');
    const obstacle = isNumbered(local) && obstacleToRenumbering(fn);
    if (obstacle) return { refusal: `The other values cannot be renumbered while ${obstacle}` };
    return { edits: namingEdits(text, fn, new Map([[local, name]])) };
  });

const RENAMEABLE: readonly number[] = [Kind.globalName, Kind.localName, Kind.comdatName];

/** A function with a body may not have a name of LLVM's, so renaming that one is the repair. */
export const obstacleToRenaming = ({ module, key }: ModuleReferent): string | undefined =>
  typeof key === 'string' && isIntrinsic(key) && !module.functionNamed(key)
    ? `LLVM knows ${abridged(key)} by its name, so it cannot be renamed`
    : undefined;

export function renamingOfModuleName(referent: ModuleReferent): Renaming | undefined {
  const { module, key, kind } = referent;
  if (typeof key === 'number' || !RENAMEABLE.includes(kind)) return undefined;
  return renaming(key, (name) => {
    if (isIntrinsic(name)) return { refusal: "Names that start with 'llvm.' are reserved for LLVM" };
    if (module.symbols.has(name)) return taken(name, 'module');
    const edits = respelt(referent, name);
    if (kind === Kind.localName) return { edits };
    const comdat: ModuleReferent = { module, kind: Kind.comdatName, key: `$${key.slice(1)}` };
    const implied = impliedUsesOf(comdat);
    if (kind === Kind.comdatName)
      return { edits: sortEdits([...edits, ...implied.map((use) => insert(spanOfToken(use).end, `(${name})`))]) };

    // A comdat that is named after its global stays so.
    const comdatName = `$${name.slice(1)}`;
    if (implied.length && module.symbols.has(comdatName)) return taken(comdatName, 'module');
    const comdatEdits = implied.length ? respelt(comdat, comdatName) : [];
    return { edits: sortEdits([...edits, ...comdatEdits, ...closeGap(referent)]) };
  });
}

const respelt = (referent: ModuleReferent, name: string): TextEdit[] =>
  Array.from(tokensNaming(referent), (token) => replace(spanOfToken(token), name));

/** When a numbered global gets a name, the later ones move down. */
function closeGap({ module, key }: ModuleReferent): TextEdit[] {
  const gap = numberOf(String(key));
  if (gap === undefined) return [];
  return [...tokensOfKind(module.units, Kind.globalName)].flatMap((found) => {
    const number = numberOf(canonicalName(found.unit.chunk.tokens.textOf(found.token))) ?? gap;
    return number > gap ? [replace(spanOfToken(found), `@${number - 1}`)] : [];
  });
}
