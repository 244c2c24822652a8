// Describes the contents of stack slots to the solver, each where it arises.
import { WELL_DEFINED } from '../../../../analysis/node';
import type { Transfer } from '../../../../analysis/transfer';
import * as transfers from '../../../../analysis/transfers';
import { lowMask, MAX_BITS } from '../../../../range/bits';
import { hull, TRUE } from '../../../../range/range';
import type { Block, Instruction, Value } from '../../model/code';
import { sameType, type IntegerType } from '../../model/types';
import { integerAt } from '../constant-tables';
import type { Displacement } from '../displacements';
import { laneWise, type Lanes, type Scalar } from '../lanes';
import type { Lowering } from '../lowering';
import { choicesOf, type Choice, type Content, type Source } from './content';
import { boundsOf, listOf, type Offsets } from './extents';
import type { Promotion } from './promotion';

export type Merge = Extract<Source, { kind: 'merged' }>;

const [OR, SHIFT_LEFT, SHIFT_RIGHT] = [transfers.or, transfers.shiftLeft(), transfers.shiftRight('unsigned')];

export class ContentLowering {
  private readonly lanes = new Map<Content, Lanes>();

  constructor(
    private readonly promotion: Promotion,
    private readonly lowering: Lowering,
    private readonly lanesOfMerge: (content: Content, merge: Merge) => Lanes,
  ) {}

  /** Call it for each block and instruction in the order of dominance, so that no content waits for a chain of others. */
  reach(place: Instruction | Block): void {
    const contents = this.promotion.arising.get(place);
    if (contents) for (const content of contents) this.lanesOf(content);
  }

  /** A load is the very value that it reads, so a test of one load bounds the next. */
  lanesOfLoad(load: Instruction): Lanes | undefined {
    const content = this.promotion.loaded.get(load);
    const { view } = this.lowering;
    return content && this.lanesOf(content).map((lane) => view.ranges.at(lane, view.here()));
  }

  lanesOf(content: Content): Lanes {
    let lanes = this.lanes.get(content);
    if (!lanes) this.lanes.set(content, (lanes = this.lower(content) ?? this.lowering.unknown(content.type)));
    return lanes;
  }

  private lower(content: Content): Lanes | undefined {
    const { source, type } = content;
    const bytes = isWholeBytes(type) ? type : undefined;
    switch (source.kind) {
      case 'unwritten':
      case 'unknown':
        return undefined;
      case 'stored':
        if (!source.offset && sameType(source.value.type, type)) return this.lowering.lanesOf(source.value);
        return bytes && this.partOf(source.value, source.offset, bytes);
      case 'constant':
        return bytes && this.entryOf(source.value, source.offsets, bytes);
      case 'filled':
        return bytes && this.repeated(source.byte, bytes);
      case 'copied':
        return this.lanesOf(source.from);
      case 'either': {
        const { view } = this.lowering;
        const parts = source.parts.map((part) => this.lanesOf(part));
        return laneWise(view, parts, (lanes) => view.either(lanes));
      }
      case 'joined':
        return bytes && this.joined(source.parts, bytes);
      case 'overwritten':
      case 'indexed':
        return this.oneOf(choicesOf(source), source.displacement);
      case 'merged':
        return this.lanesOfMerge(content, source);
    }
  }

  private partOf(value: Value, offset: number, type: IntegerType): Lanes | undefined {
    const { view } = this.lowering;
    const whole = value.type;
    if (!isWholeBytes(whole)) return undefined;
    const shift = this.shiftOf(8 * offset, type.bits, whole.bits);
    if (shift === undefined) return undefined;
    const [lane] = this.lowering.lanesOf(value);
    const shifted = shift ? view.operation(SHIFT_RIGHT, whole.bits, [lane, view.constant(whole.bits, shift)]) : lane;
    return [view.operation(transfers.truncate, type.bits, [shifted])];
  }

  private entryOf(table: Value, offsets: Offsets, type: IntegerType): Lanes | undefined {
    const { view, layout } = this.lowering;
    const entries = listOf(offsets).map((offset) => integerAt(table, BigInt(offset), type, layout));
    const range = entries.every((entry) => entry !== undefined) && hull(type.bits, entries);
    return range ? [view.source({ range, taint: WELL_DEFINED })] : undefined;
  }

  private repeated(byte: Value, { bits }: IntegerType): Lanes | undefined {
    const { view } = this.lowering;
    if (byte.type.key !== 'i8') return undefined;
    const ones = lowMask(bits) / 0xffn;
    if (byte.kind === 'integer') return [view.constant(bits, BigInt.asUintN(8, byte.value) * ones)];
    const [lane] = this.lowering.lanesOf(byte);
    if (bits === 8) return [lane];
    const wide = view.operation(transfers.zeroExtend, bits, [lane]);
    return [view.operation(transfers.multiply(), bits, [wide, view.constant(bits, ones)])];
  }

  private joined(parts: readonly Content[], { bits }: IntegerType): Lanes | undefined {
    const { view } = this.lowering;
    const placed: Scalar[] = [];
    let position = 0;
    for (const part of parts) {
      const [lane] = this.lanesOf(part);
      const shift = this.shiftOf(position, lane.bits, bits);
      if (shift === undefined) return undefined;
      const wide = view.operation(transfers.zeroExtend, bits, [lane]);
      placed.push(shift ? view.operation(SHIFT_LEFT, bits, [wide, view.constant(bits, shift)]) : wide);
      position += lane.bits;
    }
    return [placed.reduce((all, part) => view.operation(OR, bits, [all, part]))];
  }

  /** Where in an integer of `whole` bits those bits are that lie in memory from bit `position` on. */
  private shiftOf(position: number, bits: number, whole: number): bigint | undefined {
    const [order, other] = this.lowering.layout.byteOrders;
    if (other || position + bits > whole) return undefined;
    return BigInt(order === 'little' ? position : whole - position - bits);
  }

  /** A node that has a value only if the address may make that choice. */
  private test({ isOpenTo }: Choice, displacement: Displacement): Scalar {
    const { view, layout } = this.lowering;
    const transfer: Transfer = {
      name: 'index',
      apply(indices) {
        const bounds = boundsOf(displacement, indices, layout);
        return !bounds || isOpenTo(...bounds) ? TRUE : undefined;
      },
    };
    const indices = displacement.terms.map(({ index }) => this.lowering.lanesOf(index)[0]);
    return view.operation(transfer, 1, indices);
  }

  private oneOf(choices: readonly Choice[], displacement: Displacement): Lanes {
    const { view } = this.lowering;
    const tests = choices.map((choice) => this.test(choice, displacement));
    const values = choices.map(({ content }) => this.lanesOf(content));
    return laneWise(view, values, (lanes) => view.oneOf(lanes, tests));
  }
}

/** What lies in the spare bits of any other integer is not specified. */
const isWholeBytes = (type: Content['type']): type is IntegerType =>
  type.kind === 'integer' && type.bits % 8 === 0 && type.bits <= MAX_BITS;
