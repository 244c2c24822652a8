/** The operand bundles of `llvm.assume`. */
import { abridged, plural } from '../../../../text/wording';
import type { Call } from '../../model/code';
import { attributes } from '../../vocabulary/attributes';
import { since } from '../../vocabulary/releases';
import type { Fault, MaybeFault } from '../faults';
import { typeSpan, type TypeClass } from '../report';
import { INTEGER, POINTER } from '../types/classes';
import type { Check } from './check';

type Bundle = Call['bundles'][number];

const OTHER_ASSUMPTIONS = new Set(['ignore', 'separate_storage']);

/** The operands of each tag, of which the first `least` are needed. Absent classes take any type. */
const OPERANDS: ReadonlyMap<string, readonly [least: number, classes: readonly (TypeClass | undefined)[]]> = new Map([
  ['align', [2, [POINTER, INTEGER, INTEGER]]],
  ['separate_storage', [2, [POINTER, POINTER]]],
  ['dereferenceable', [2, [undefined, undefined]]],
  ['dereferenceable_or_null', [2, [undefined, undefined]]],
  ['nonnull', [1, [undefined]]],
  ['noundef', [1, [undefined]]],
  ['cold', [0, []]],
]);

function bundleFault({ tag, operands }: Bundle, at: Fault['at']): MaybeFault {
  if (!attributes().has(tag) && !OTHER_ASSUMPTIONS.has(tag) && !tag.includes('-'))
    return { at, message: `The bundle "${abridged(tag)}" of an assumption names no attribute` };
  const [least, classes] = OPERANDS.get(tag) ?? [];
  if (least === undefined || !classes) return false;
  if (operands.length < least || operands.length > classes.length) {
    const count = `${least < classes.length ? `${least} or ` : ''}${plural(classes.length, 'operand')}`;
    return { at, message: `Expected ${count} for "${tag}", but found ${operands.length}` };
  }
  const index = operands.findIndex(({ type }, place) => classes[place]?.has(type) === false);
  return index >= 0 && { at: typeSpan(operands[index]), message: `Expected ${classes[index]!.name} in "${tag}"` };
}

/** Older releases look no further than a bundle with one of these tags. */
const LAST_JUDGED = ['align', 'separate_storage', 'ignore'];

export const assume: Check = ({ bundles, callee, arguments: [condition] }) => {
  let isPastLast = false;
  for (const bundle of bundles) {
    const fault = bundleFault(bundle, callee);
    if (fault) return isPastLast ? { ...fault, rejectedBy: since(21) } : fault;
    if (bundle.tag === 'ignore') break;
    isPastLast ||= LAST_JUDGED.includes(bundle.tag);
  }
  const at = condition.value;
  if (!bundles.length || (at.kind !== 'local' && (at.kind !== 'integer' || at.value !== 0n))) return false;
  return { at, message: "An assumption with bundles has the condition 'true'", rejectedBy: since(22) };
};
