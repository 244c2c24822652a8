/** What attributes and metadata say about a value. It is poison, or the behaviour is undefined, where that fails. */
import { add, and, any, constant, FALSE, is, isNegative, not, or, plus, TRUE, ule, ult } from '../../../smt/build';
import type { Term } from '../../../smt/term';
import type { Attribute, Instruction } from '../model/code';
import type { Type } from '../model/types';
import { integersOf } from '../semantics/metadata';
import { resolved } from './addresses';
import { GUARANTEES, spelt } from './attributes';
import type { NamedBlock } from './blocks';
import { fingerprintOf } from './fingerprint';
import { FLOAT_CLASSES, isInClasses } from './float-bits';
import { defined, type Lane, type Lanes } from './lanes';
import type { Stretch } from './memory';
import { unpacked, type Pointer } from './pointers';
import { signed, wording } from './record';
import type { Run } from './run';
import { addressSpaceOf, formatOf } from './shapes';

export interface Guarantee {
  readonly name: string;
  readonly integers: readonly bigint[];
  readonly text: string;
}

/** They say nothing about what an instruction does. A loop's only matter if it never ends. */
const HARMLESS_METADATA =
  /^!(?:dbg|prof|llvm\.loop|irr_loop|nontemporal|annotation|srcloc|unpredictable|DIAssignID|heapallocsite|nosanitize|memprof|callsite)$/;
const ALIAS_METADATA = /^!(?:tbaa|tbaa\.struct|alias\.scope|noalias|llvm\.access\.group)$/;

function floatClassesIn(attribute: Attribute): bigint {
  const words = spelt(attribute).slice('nofpclass('.length, -1).split(' ');
  const isListed = (name: string): boolean =>
    words.some((word) => word === 'all' || word === name || word === name.slice(1));
  return (
    attribute.integers.at(0) ??
    FLOAT_CLASSES.reduce((mask, name, bit) => mask | (BigInt(isListed(name)) << BigInt(bit)), 0n)
  );
}

export const guaranteesAmong = (attributes: readonly Attribute[], { shapes }: Run): Guarantee[] =>
  attributes.flatMap((attribute) => {
    const {
      name,
      integers,
      type,
      syntax: { text },
    } = attribute;
    if (name === 'sret' && type)
      return ['dereferenceable', 'writable'].map((each) => ({
        name: each,
        integers: [shapes.placementOf(type).size],
        text,
      }));
    if (name === 'nofpclass') return { name, integers: [floatClassesIn(attribute)], text };
    return GUARANTEES.has(name) || name === 'writable' ? { name, integers, text } : [];
  });

export const guaranteesAttachedTo = ({ attachments }: Instruction, run: Run): Guarantee[] =>
  attachments
    .filter(({ name }) => GUARANTEES.has(name.slice(1)))
    .map(({ name, node }) => ({ name: name.slice(1), integers: integersOf(node, run.fn.scope) ?? [], text: name }));

/** Metadata that is not modelled must be the same on the same `operands`. Gives what of it is about aliasing. */
export function claimMetadata(run: Run, { attachments }: Instruction, operands: readonly Term[]): string {
  const aboutAliasing: string[] = [];
  for (const attachment of attachments) {
    const { name } = attachment;
    if (GUARANTEES.has(name.slice(1)) || HARMLESS_METADATA.test(name)) continue;
    const fingerprint = fingerprintOf(attachment, run.fn);
    run.claim(`\`${name}\``, operands, TRUE, fingerprint);
    if (ALIAS_METADATA.test(name)) aboutAliasing.push(name === '!tbaa' ? fingerprint : `${name} ${attachment.start}`);
    else if (run.side === 'source') run.note('doubt', TRUE, `\`${name}\``);
  }
  return aboutAliasing.join();
}

/** Requires that some bytes are there, if `condition` holds. */
export function requireBytes(run: Run, { block, offset, length }: Stretch, what: string, condition: Term = TRUE): void {
  run.stopIf(and(condition, run.isDormant(block)), 'a stack slot outside its lifetime');
  const size = run.blocks.sizeOf(block);
  const strays = or(isNegative(offset), isNegative(length), not(ule(add(offset, length), size)));
  run.undefinedIf(
    and(condition, strays),
    wording`${what} covers offsets ${signed(offset)} to ${signed(plus(add(offset, length), -1))}, and the object's size is ${size}`,
  );
  run.undefinedIf(and(condition, run.isFreed(block)), wording`${what} needs memory that has been freed`);
}

export function isMisaligned(run: Run, pointer: Pointer, addressSpace: number, alignment: bigint): Term {
  const { blocks, side } = run;
  const slots = blocks.slotsThatMayBe(pointer.block);
  // The source could be unlucky with the address of a slot, and is then undefined.
  const isOpen = (named: NamedBlock): boolean => named.isAlignmentOpen || (side === 'source' && slots.includes(named));
  for (const named of [...blocks.globals, ...slots])
    if (named.alignment < alignment && isOpen(named))
      run.note('doubt', is(pointer.block, named.number), `the alignment of \`${named.name}\``);
  return blocks.isMisaligned(pointer, addressSpace, alignment);
}

function isNull({ blocks }: Run, bits: Term, type: Type): Term {
  const [pointer, addressSpace] = [unpacked(bits), addressSpaceOf(type)];
  const isInside = !blocks.isNullValid(addressSpace) && ult(pointer.offset, blocks.sizeOf(pointer.block)) === TRUE;
  return isInside ? FALSE : is(blocks.addressOf(pointer, addressSpace), 0);
}

function isBroken(run: Run, { name, integers }: Guarantee, bits: Term, type: Type): Term {
  switch (name) {
    case 'nonnull':
      return isNull(run, bits, type);
    case 'align':
      return isMisaligned(run, unpacked(bits), addressSpaceOf(type), integers[0]);
    case 'nofpclass':
      return isInClasses(bits, formatOf(type), Number(integers[0]));
    case 'range': {
      const lows = integers.filter((_, at) => at % 2 === 0);
      return not(any(lows.map((low, at) => ult(plus(bits, -low), constant(bits.bits, integers[2 * at + 1] - low)))));
    }
    default:
      return FALSE;
  }
}

function guaranteedLane(run: Run, lane: Lane, type: Type, guarantees: readonly Guarantee[], what: string): Lane {
  const broken = guarantees.map((each) => {
    const shown = type.kind === 'integer' ? signed(lane.bits) : what;
    return run.poisonIf(isBroken(run, each, lane.bits, type), wording`${shown} breaks \`${each.text}\``);
  });
  if (guarantees.some(({ name }) => name === 'writable'))
    run.undefinedIf(run.blocks.isReadOnly(unpacked(lane.bits).block), wording`${what} is not writable`);
  const demands = guarantees.filter(({ name }) => name === 'noundef' || name.startsWith('dereferenceable'));
  if (!demands.length) return { bits: lane.bits, poison: or(lane.poison, ...broken) };
  const demand = `\`${demands[0].text}\``;
  broken.forEach((fails, at) =>
    run.undefinedIf(and(not(lane.poison), fails), wording`${what} breaks \`${guarantees[at].text}\`, and is ${demand}`),
  );
  const bits = run.wellDefined(lane, `${what}, which is ${demand},`);
  for (const { name, integers, text } of demands) {
    if (name === 'noundef' || !integers[0]) continue;
    const isExcused = name === 'dereferenceable' ? FALSE : isNull(run, bits, type);
    const pointer = resolved(run, unpacked(bits), addressSpaceOf(type), 'access', not(isExcused));
    requireBytes(
      run,
      { ...pointer, length: constant(pointer.offset.bits, integers[0]) },
      `\`${text}\``,
      not(isExcused),
    );
  }
  return defined(bits);
}

/** `what` names the value, as in "the result". */
export function guaranteed(run: Run, lanes: Lanes, type: Type, guarantees: readonly Guarantee[], what: string): Lanes {
  if (!guarantees.length) return lanes;
  const types = run.shapes.lanesOf(type);
  return lanes.map((lane, at) => guaranteedLane(run, lane, types[at], guarantees, what));
}
