import {
  add,
  and,
  concat,
  constant,
  extract,
  FALSE,
  firstOf,
  is,
  ne,
  not,
  or,
  TRUE,
  ule,
  usually,
  zext,
} from '../../../smt/build';
import type { Term } from '../../../smt/term';
import type { Side } from '../../proof';
import type { Global, Variable } from '../model/entities';
import { readInteger } from '../read/types';
import { isDefinitive } from '../semantics/linkage';
import { areSameConstants } from './fingerprint';
import { Unmodelled } from './lanes';
import { BLOCK_BITS, FIRST_PRIVATE_BLOCK, isWild, NULL_BLOCK, WILD_BLOCK, type Pointer } from './pointers';
import type { Shapes } from './shapes';
import { SIDES, type World } from './world';

/** A global or a stack slot. */
export interface NamedBlock {
  readonly number: number;
  readonly name: string;
  readonly size: Term;
  readonly alignment: bigint;
  /** Without an `align`, LLVM may give it more than its type needs, and rely on that. */
  readonly isAlignmentOpen: boolean;
  /** If it is a constant, and this side's module has it. */
  readonly constant?: Variable;
  readonly isReadOnly?: boolean;
}

/** Leaves numbers for the blocks that only the caller knows. */
const MOST_GLOBALS = WILD_BLOCK / 2;

/** Blocks that nothing is asked of lie apart, and have room for most accesses. */
const USUAL_SIZE = 1024;
const usualBase = (block: Term, bits: number): Term => zext(concat([block, constant(16, 0)]), bits);

const bitsBelow = (alignment: bigint): number => alignment.toString(2).length - 1;

/** The size and the address of each block, as one function sees them. */
export class Blocks {
  /** What holds in every real memory. */
  readonly facts = new Set<Term>();
  readonly slots = new Map<number, NamedBlock>();
  private described: Map<number, NamedBlock | Unmodelled> | undefined;
  private readonly shapes: Shapes;

  constructor(
    private readonly world: World,
    private readonly side: Side,
  ) {
    this.shapes = world.shapes[side];
  }

  get globals(): NamedBlock[] {
    return [...this.descriptions.values()].filter((each): each is NamedBlock => !(each instanceof Unmodelled));
  }

  globalNamed(name: string): NamedBlock {
    const block = this.descriptions.get(this.world.globals.get(name)!) ?? new Unmodelled(`the address of \`${name}\``);
    if (block instanceof Unmodelled) throw block;
    return block;
  }

  /** Only for a block that is the same on every run. */
  slotAt(block: Term): NamedBlock | undefined {
    return block.operator === 'constant' ? this.slots.get(Number(block.value)) : undefined;
  }

  get sharedSlots(): NamedBlock[] {
    return [...this.slots.values()].filter(({ number }) => number < FIRST_PRIVATE_BLOCK);
  }

  slotsThatMayBe(block: Term): NamedBlock[] {
    return block.operator === 'constant' ? [this.slotAt(block) ?? []].flat() : this.sharedSlots;
  }

  sizeOf(block: Term): Term {
    const bits = this.shapes.addressBits;
    return this.lookUp(
      block,
      constant(bits, 0),
      ({ size }) => size,
      zext(usually(constant(bits - 1, USUAL_SIZE), 'size', block), bits),
    );
  }

  baseOf(block: Term, addressSpace: number): Term {
    const bits = this.shapes.addressBits;
    const aligned = ({ number, alignment }: NamedBlock): Term => {
      const [address, zeros] = [
        usually(usualBase(constant(BLOCK_BITS, number), bits), `base of ${number} in ${addressSpace}`),
        Math.min(bitsBelow(alignment), bits - 1),
      ];
      return zeros ? concat([extract(address, zeros, bits - zeros), constant(zeros, 0)]) : address;
    };
    return this.lookUp(
      block,
      constant(bits, 0),
      aligned,
      usually(usualBase(block, bits), `base in ${addressSpace}`, block),
    );
  }

  addressOf({ block, offset }: Pointer, addressSpace: number): Term {
    const base = this.baseOf(block, addressSpace);
    const avoidsNull = this.isNullValid(addressSpace) ? TRUE : ne(base, constant(base.bits, 0));
    this.facts.add(or(is(block, NULL_BLOCK), isWild(block), and(avoidsNull, ule(base, add(base, this.sizeOf(block))))));
    return add(base, offset);
  }

  isMisaligned({ block, offset }: Pointer, addressSpace: number, alignment: bigint): Term {
    const bits = Math.min(bitsBelow(alignment), offset.bits);
    return bits ? not(is(add(extract(this.baseOf(block, addressSpace), 0, bits), extract(offset, 0, bits)), 0)) : FALSE;
  }

  isReadOnly(block: Term): Term {
    return this.lookUp(
      block,
      FALSE,
      ({ isReadOnly }) => (isReadOnly ? TRUE : FALSE),
      usually(FALSE, 'is read-only', block),
    );
  }

  /** It is neither a global nor a stack slot, so it can be freed. */
  isOnHeap(block: Term): Term {
    return this.lookUp(block, FALSE, () => FALSE, TRUE);
  }

  isNullValid(addressSpace: number): boolean {
    return addressSpace !== 0 || this.world.isNullValid;
  }

  private lookUp(block: Term, ofNone: Term, ofNamed: (named: NamedBlock) => Term, ofOthers: Term): Term {
    const candidates = [...this.globals, ...this.slotsThatMayBe(block)].filter(
      ({ number }) => is(block, number) !== FALSE,
    );
    const cases = candidates.map((named): [Term, Term] => [is(block, named.number), ofNamed(named)]);
    return firstOf([[or(is(block, NULL_BLOCK), isWild(block)), ofNone], ...cases, [TRUE, ofOthers]]);
  }

  private get descriptions(): Map<number, NamedBlock | Unmodelled> {
    if (this.described) return this.described;
    if (this.world.globals.size > MOST_GLOBALS) throw new Unmodelled(`the use of more than ${MOST_GLOBALS} globals`);
    this.described = new Map();
    for (const [name, number] of this.world.globals) {
      try {
        this.described.set(number, this.describe(name, number));
      } catch (error) {
        if (!(error instanceof Unmodelled)) throw error;
        this.described.set(number, error);
      }
    }
    return this.described;
  }

  /** The source may lay a global out as the target does, so both get the target's alignment. */
  private describe(name: string, number: number): NamedBlock {
    const views = SIDES.flatMap((side) => {
      const { scope } = this.world.functions[side];
      const global = scope.global(name);
      return global ? [{ side, scope, global, ...this.describeOn(side, global, number) }] : [];
    });
    if (!views.length) throw new Unmodelled(`the undeclared \`${name}\``);
    const [first, last = first] = views;
    const holdsSame =
      first.constant && last.constant && first.global !== last.global
        ? areSameConstants([first.constant, first.scope], [last.constant, last.scope])
        : !first.constant === !last.constant;
    const liesAlike = first.size === last.size && first.alignment <= last.alignment;
    if (!holdsSame || !liesAlike || first.isReadOnly !== last.isReadOnly)
      throw new Unmodelled(`a change to \`${name}\``);
    return { ...last, constant: views.find(({ side }) => side === this.side)?.constant };
  }

  private describeOn(side: Side, global: Global, number: number): NamedBlock {
    const { name, kind, linkage, syntax } = global;
    if (kind === 'alias' || kind === 'ifunc' || linkage === 'extern_weak')
      throw new Unmodelled(`the ${linkage === 'extern_weak' ? 'weak symbol' : kind} \`${name}\``);
    const [shapes, { scope }] = [this.world.shapes[side], this.world.functions[side]];
    const bits = shapes.addressBits;
    const written = [syntax, ...syntax.children('GlobalProperty')]
      .find((each) => each.has('Alignment'))
      ?.get('Alignment');
    const stated = written && readInteger(written.get('integer'));
    if (global.kind !== 'variable')
      return {
        number,
        name,
        size: constant(bits, 1),
        alignment: stated ?? 1n,
        isAlignmentOpen: true,
        isReadOnly: true,
      };
    const { size, alignment } = shapes.placementOf(global.valueType);
    const isFinal = !!global.initializer && isDefinitive(global, scope);
    // The definition that the linker takes may be larger than this one.
    const actual = isFinal
      ? constant(bits, size)
      : zext(usually(constant(bits - 1, size || USUAL_SIZE), `size of ${name} from ${size}`), bits);
    this.facts.add(ule(constant(bits, size), actual));
    const { isConstant: isReadOnly } = global;
    const known = isReadOnly && isFinal ? global : undefined;
    return {
      number,
      name,
      size: actual,
      alignment: stated ?? alignment,
      isAlignmentOpen: !stated,
      isReadOnly,
      constant: known,
    };
  }
}
