import { lineAround } from '../../../text/line-index';
import { shifted } from '../../../text/span';
import { abridged, plural } from '../../../text/wording';
import type { Completion, Completions } from '../../editor-support';
import { shapeText, type NirFunction } from '../model/function';
import { aluSignatures, intrinsicSignatures } from '../operations/signatures';
import type { NirUnit } from '../unit';
import { signatureText } from './describe';
import { instructionAt, wordAt } from './places';

/** Offers values after `%` or `ssa_`, intrinsics after `@` or `intrinsic`, and operations after `=`. */
export function completionsAt({ function: fn, start }: NirUnit, offset: number): Completions | undefined {
  if (!fn) return undefined;
  const word = wordAt(fn.text, offset - start);
  const before = fn.text.slice(lineAround(fn.text, word.start).start, word.start).trimEnd();
  if (before.includes('//')) return undefined;
  let items: Completion[];
  if (/^(?:%|ssa_)/.test(word.text)) items = values(fn, offset - start);
  else if (word.text.startsWith('@')) items = intrinsics('@');
  else if (before.endsWith('intrinsic')) items = intrinsics('');
  else if (before.endsWith('=') && !before.includes('(')) items = operations();
  else return undefined;
  return { replaces: shifted(word, start), items };
}

/** The nearest first. Only a phi may name a later value, or one that does not dominate it. */
function values(fn: NirFunction, offset: number): Completion[] {
  const here = instructionAt(fn, offset);
  const visible = fn.values.filter(({ instruction }) => {
    if (!here || here.kind === 'phi') return true;
    return (
      instruction.start < here.start &&
      (fn.flow?.dominators.dominates(instruction.block.index, here.block.index) ?? true)
    );
  });
  return visible.reverse().map(({ name, debugName, shape, instruction: { opcode, end } }) => ({
    label: name.text + debugName,
    kind: 'value',
    detail: shape && `${shapeText(shape)} = ${abridged(fn.text.slice(opcode.start, end))}`,
  }));
}

const intrinsics = (sigil: string): Completion[] =>
  Array.from(intrinsicSignatures(), ([name, { sources }]) => ({
    label: sigil + name,
    kind: 'function',
    detail: plural(sources, 'source'),
  }));

const operations = (): Completion[] => [
  ...['load_const', 'phi', 'undefined'].map((label): Completion => ({ label, kind: 'keyword' })),
  ...Array.from(aluSignatures(), ([label, signature]): Completion => ({
    label,
    kind: 'keyword',
    detail: signatureText(signature),
  })),
];
