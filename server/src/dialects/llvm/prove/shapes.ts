import { BFLOAT, DOUBLE, HALF, QUADRUPLE, SINGLE, type FloatFormat } from '../../../text/floats';
import { pointerType, PTR, scalarOf, type Type } from '../model/types';
import type { Scope } from '../module/module';
import { DataLayout, type Placement } from '../semantics/data-layout';
import { Unmodelled } from './lanes';
import { ORIGIN_BITS } from './pointers';

const FORMATS = new Map(
  Object.entries({ half: HALF, bfloat: BFLOAT, float: SINGLE, double: DOUBLE, fp128: QUADRUPLE }),
);
const MOST_LANES = 1024;
const MOST_BITS = 1024;

const unmodelled = ({ text }: Type): Unmodelled => new Unmodelled(`the type \`${text}\``);

export function formatOf(type: Type): FloatFormat {
  const format = FORMATS.get(scalarOf(type).key);
  if (!format) throw unmodelled(scalarOf(type));
  return format;
}

export function addressSpaceOf(type: Type): number {
  const scalar = scalarOf(type);
  return scalar.kind === 'pointer' ? scalar.addressSpace : 0;
}

/** With the bodies of its named structs, which another module may define otherwise. */
export function spelledOut(type: Type, scope: Scope, outer: readonly string[] = []): string {
  const inner = (parts: readonly Type[]): string =>
    parts.map((part) => spelledOut(part, scope, [...outer, type.key])).join();
  if (type.kind === 'function')
    return `${inner([type.returns])}(${inner(type.parameters)}${type.isVariadic ? '...' : ''})`;
  if (type.kind === 'array') return `[${type.length} x ${inner([type.element])}]`;
  const struct = outer.includes(type.key) ? undefined : scope.structOf(type);
  return struct ? `${struct.isPacked ? '<' : ''}{${inner(struct.fields)}}` : type.key;
}

/** How the types of one module become lanes and bytes. Throws `Unmodelled` for the others. */
export class Shapes {
  private readonly laneTypes = new Map<string, readonly Type[]>();
  private readonly known: DataLayout | Unmodelled;

  constructor(
    private readonly scope: Scope,
    layout: string | Unmodelled,
  ) {
    this.known = typeof layout === 'string' ? new DataLayout(layout, scope.structOf) : layout;
  }

  get isBigEndian(): boolean {
    return this.layout.isBigEndian;
  }

  get addressBits(): number {
    return Number(this.placementOf(PTR).storeSize) * 8;
  }

  placementOf(type: Type): Placement {
    const placement = this.layout.placementOf(type);
    if (!placement) throw unmodelled(type);
    return placement;
  }

  /** The members of an array or a struct. */
  membersOf(type: Type): readonly Type[] | undefined {
    if (type.kind !== 'array') return this.scope.structOf(type)?.fields;
    if (type.length > MOST_LANES) throw unmodelled(type);
    return Array<Type>(Number(type.length)).fill(type.element);
  }

  /** With the distance of each from the start. */
  placedMembersOf(type: Type): [member: Type, offset: number][] | undefined {
    return this.membersOf(type)?.map((member, at) => [
      member,
      Number(this.placementOf(type).offsets?.[at] ?? BigInt(at) * this.placementOf(member).size),
    ]);
  }

  lanesOf(type: Type): readonly Type[] {
    let lanes = this.laneTypes.get(type.key);
    if (!lanes) this.laneTypes.set(type.key, (lanes = this.flatten(type)));
    return lanes;
  }

  /** Of a lane's term. */
  bitsOf(scalar: Type): number {
    if (scalar.kind === 'integer' && scalar.bits <= MOST_BITS) return scalar.bits;
    if (scalar.kind !== 'pointer') return formatOf(scalar).bits;
    const { addressSpace } = scalar;
    const sizes = [Number(this.placementOf(scalar).storeSize) * 8, this.layout.indexBitsOf(addressSpace)];
    if (sizes.some((bits) => bits !== this.addressBits))
      throw new Unmodelled(`the width of \`${pointerType(addressSpace).text}\` in this data layout`);
    return ORIGIN_BITS + this.addressBits;
  }

  private get layout(): DataLayout {
    if (this.known instanceof Unmodelled) throw this.known;
    return this.known;
  }

  private flatten(type: Type): readonly Type[] {
    if (type.kind === 'void') return [];
    if (type.kind === 'vector' && (type.isScalable || type.length > MOST_LANES)) throw unmodelled(type);
    const members = type.kind === 'vector' ? Array<Type>(type.length).fill(type.element) : this.membersOf(type);
    if (!members) return this.bitsOf(type) ? [type] : [];
    const lanes: Type[] = [];
    for (const member of members) if (lanes.push(...this.lanesOf(member)) > MOST_LANES) throw unmodelled(type);
    return lanes;
  }
}
