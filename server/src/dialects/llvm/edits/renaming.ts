import { replace, shiftedEdit, type TextEdit } from '../../../text/edit';
import type { Block, Local } from '../model/code';
import type { LlvmFunction } from '../module/module';
import { blockAddressesIn } from '../syntax/block-addresses';
import { canonicalName, numberOf } from '../syntax/names';

/** New names, with their `%`, for some of a function's values and blocks. */
export type NewNames = ReadonlyMap<Local, string>;

/**
 * The numbers that change when some numbered locals go or get a name. Releases before 18 allow no gap, so everything
 * after the first of them is numbered densely; with `from` 0 the whole function is.
 */
export function renumbered(
  fn: LlvmFunction,
  leaving: (local: Local) => boolean,
  from: number = Infinity,
): Map<Local, string> {
  const names = new Map<Local, string>();
  let next = 0;
  let isShifting = false;
  fn.definitions.forEach((local, index) => {
    const number = numberOf(local.name);
    if (number === undefined) return;
    isShifting ||= index >= from || leaving(local);
    if (leaving(local)) return;
    if (!isShifting) next = number;
    if (next !== number) names.set(local, `%${next}`);
    next++;
  });
  return names;
}

/**
 * The edits that rename locals wherever their names are written: definitions, uses, the comments that LLVM prints
 * beside labels, and `blockaddress` anywhere in the module. In document offsets, and not sorted.
 */
export function renamingEdits(fn: LlvmFunction, names: NewNames): TextEdit[] {
  const edits: TextEdit[] = [];
  let renamesBlock = false;
  for (const [local, name] of names) {
    if (local.nameAt) edits.push(replace(local.nameAt, local.kind === 'block' ? name.slice(1) : name));
    for (const use of local.uses) edits.push(replace(use, name));
    renamesBlock ||= local.kind === 'block';
  }
  if (renamesBlock) for (const block of fn.blocks) edits.push(...commentEdits(fn, block, names));
  const inDocument = edits.map((edit) => shiftedEdit(edit, fn.scope.unit.start));
  return renamesBlock ? inDocument.concat(blockAddressEdits(fn, names)) : inDocument;
}

const newBlockName = (fn: LlvmFunction, written: string, names: NewNames): string | undefined => {
  const local = fn.locals.get(canonicalName(written));
  return local?.kind === 'block' ? names.get(local) : undefined;
};

/** Keeps `; preds = %3, %7` true and in its column, and the `; <label>:3:` of old releases. */
function commentEdits(fn: LlvmFunction, block: Block, names: NewNames): TextEdit[] {
  const { tokens, text } = fn.chunk;
  const [first] = block.instructions;
  if (!block.nameAt && !first) return [];
  const before = block.nameAt ? tokens.indexBefore(block.nameAt.start) : tokens.indexBefore(first.start) - 1;
  const start = tokens.ends[before];
  const gap = text.slice(start, tokens.starts[before + 1]);
  const name = names.get(block);
  const edited = gap
    .replace(/; preds = .*/, (list) =>
      list.replace(/%(?:"[^"]*"|[-\w$.]+)/g, (each) => newBlockName(fn, each, names) ?? each),
    )
    .replace(/(?<=; <label>:)\d+/, (number) => name?.slice(1) ?? number)
    .replace(/^ {2,}(?=; preds = )/, (padding) => {
      const growth = name && block.nameAt ? name.length - 1 - (block.nameAt.end - block.nameAt.start) : 0;
      return ' '.repeat(Math.max(1, padding.length - growth));
    });
  if (edited === gap) return [];
  // The line ends after the comment are left alone, as deleting the next instruction may take some.
  const unchanged = gap.length - gap.trimEnd().length;
  return [{ start, end: start + gap.length - unchanged, text: edited.slice(0, edited.length - unchanged) }];
}

function blockAddressEdits(fn: LlvmFunction, names: NewNames): TextEdit[] {
  const functionName = fn.header?.name ?? '';
  return [...fn.scope.module.symbols.unitsMentioning(functionName)].flatMap(({ chunk: { tokens }, start }) =>
    blockAddressesIn(tokens).flatMap(({ owner, label, token }) => {
      const name = owner === functionName && newBlockName(fn, label, names);
      return name ? shiftedEdit(replace(tokens.spanOf(token), name), start) : [];
    }),
  );
}
