/** The values of one counter-example, as text. */
import type { Model } from '../../../smt/model';
import { convertPattern } from '../../../smt/soft-float';
import { allOnes, type Term } from '../../../smt/term';
import { decodeFloat, DOUBLE, floatOf, shortestFloat } from '../../../text/floats';
import type { Type } from '../model/types';
import { mayVary, type Lane, type Lanes } from './lanes';
import type { Location } from './memory';
import { NULL_BLOCK, unpacked, WILD_BLOCK } from './pointers';
import type { ValueOf } from './record';
import { wasFreed, type Run } from './run';
import { formatOf } from './shapes';
import type { BothSides } from './world';

function floatText(pattern: bigint, type: Type): string {
  const format = formatOf(type);
  const hexadecimal = `0x${pattern.toString(16).toUpperCase()}`;
  if (decodeFloat(pattern, format).kind === 'nan') return `NaN (${hexadecimal})`;
  if (format.bits > 64) return hexadecimal;
  const value = floatOf(64, convertPattern(pattern, format, DOUBLE));
  const text = Object.is(value, -0) ? '-0' : String((format.bits === 32 && shortestFloat(value)) || value);
  return /^-?\d+$/.test(text) ? `${text}.0` : text.replace('Infinity', 'inf');
}

export class Display {
  readonly valueOf: ValueOf;
  /** With every undef read otherwise. */
  private readonly otherValueOf: ValueOf;
  /** The objects without a name, in the order in which they were first shown. */
  private readonly objects = new Map<bigint, string>();

  constructor(
    model: Model,
    private readonly runs: BothSides<Run>,
  ) {
    this.valueOf = model.evaluator();
    const other = model.copy();
    for (const { choices } of Object.values(runs))
      for (const each of choices.kinOf.keys())
        if (each.isUnstable) other.set(each, this.valueOf(each) ^ allOnes(each.bits || 1));
    this.otherValueOf = other.evaluator();
  }

  holds(term: Term): boolean {
    return this.valueOf(term) === 1n;
  }

  value(run: Run, lanes: Lanes, type: Type): string {
    const { shapes } = run;
    const members = shapes.membersOf(type);
    if (!members && type.kind !== 'vector') return this.lane(run, lanes[0], type);
    let taken = 0;
    const parts = (members ?? shapes.lanesOf(type)).map((member) =>
      this.value(run, lanes.slice(taken, (taken += shapes.lanesOf(member).length)), member),
    );
    return type.kind === 'vector'
      ? `<${parts.join(', ')}>`
      : type.kind === 'array'
        ? `[${parts.join(', ')}]`
        : `{ ${parts.join(', ')} }`;
  }

  location(run: Run, { block, offset }: Location): string {
    const [number, distance] = [this.valueOf(block), BigInt.asIntN(offset.bits, this.valueOf(offset))];
    if (number === BigInt(WILD_BLOCK)) return `address ${this.valueOf(offset)}`;
    const named = [...run.blocks.globals, ...run.blocks.slots.values()].find((each) => BigInt(each.number) === number);
    const name = number === BigInt(NULL_BLOCK) ? 'null' : (named?.name ?? this.objectNamed(number));
    return distance ? `${name} ${distance < 0n ? `- ${-distance}` : `+ ${distance}`}` : name;
  }

  /** What there is to know about the object that a pointer argument is into. */
  objectAt(pointer: Term): string | undefined {
    const { block } = unpacked(pointer);
    const { source } = this.runs;
    if (this.valueOf(block) === BigInt(NULL_BLOCK)) return undefined;
    const [size, base] = [source.blocks.sizeOf(block), source.blocks.baseOf(block, 0)].map(this.valueOf);
    const traits = [
      this.holds(source.blocks.isReadOnly(block)) && 'constant',
      this.holds(wasFreed(source, block)) && 'freed',
    ];
    return [...traits.filter(Boolean), `${size} byte${size === 1n ? '' : 's'} at 0x${base.toString(16)}`].join(', ');
  }

  private objectNamed(number: bigint): string {
    if (!this.objects.has(number)) this.objects.set(number, `object${this.objects.size + 1}`);
    return this.objects.get(number)!;
  }

  private lane(run: Run, lane: Lane, type: Type): string {
    if (this.holds(lane.poison)) return 'poison';
    const bits = this.valueOf(lane.bits);
    const suffix = mayVary(lane) && bits !== this.otherValueOf(lane.bits) ? ' (from undef)' : '';
    if (type.kind === 'pointer') return this.location(run, unpacked(lane.bits)) + suffix;
    if (type.kind === 'float') return floatText(bits, type) + suffix;
    return String(lane.bits.bits === 1 ? bits === 1n : BigInt.asIntN(lane.bits.bits, bits)) + suffix;
  }
}
