import { POISON_OR_UNDEF, WELL_DEFINED } from '../../../analysis/node';
import type { Transfer } from '../../../analysis/transfer';
import type { Span } from '../../../text/span';
import type { Local, Value } from '../model/code';
import { sameType, type Type } from '../model/types';
import type { LlvmFunction } from '../module/module';
import { mayMean } from '../semantics/interpret';
import { layoutOf, type Layout } from '../semantics/layout';
import { isDefinedConstant } from '../semantics/poison';
import { laneCountOf, laneWise, rangedBitsOf, type Lanes, type Scalar, type View } from './lanes';

/** The nodes of a function's values, as far as it has been described to the solver. */
export class Lowering {
  readonly defined = new Map<Local, Lanes>();
  /** The members of results that are structs. */
  readonly members = new Map<Local, readonly Lanes[]>();
  /** Only a `freeze` cares whether values that have no range are well defined. */
  readonly tracksEveryType: boolean;

  constructor(
    readonly fn: LlvmFunction,
    readonly view: View,
    /** It runs only as a kernel, so the launch size that it asks for holds. */
    readonly isOnlyLaunched: boolean,
  ) {
    this.tracksEveryType = fn.instructions.some((instruction) => mayMean(instruction, 'freeze'));
  }

  tracks(type: Type): boolean {
    return this.tracksEveryType || rangedBitsOf(type) !== undefined;
  }

  get layout(): Layout {
    return layoutOf(this.fn.scope);
  }

  /** Always of the shape that the operand's written type promises, even where the text is wrong. */
  lanesOf(value: Value): Lanes {
    const { view } = this;
    const bits = rangedBitsOf(value.type);
    switch (value.kind) {
      case 'local': {
        const { definition } = value;
        const lanes = definition && sameType(definition.type, value.type) ? this.defined.get(definition) : undefined;
        return lanes ?? this.unknown(value.type);
      }
      case 'integer':
        return bits ? [view.constant(bits, value.value)] : this.unknown(value.type, WELL_DEFINED);
      case 'zeroinitializer':
        return bits ? [view.constant(bits, 0n)] : this.unknown(value.type, WELL_DEFINED);
      case 'poison':
        return [view.poison(bits ?? 1)];
      case 'splat':
      case 'vector':
        return bits ? this.vectorConstant(value.type, value.elements, bits) : this.otherConstant(value);
      default:
        return this.otherConstant(value);
    }
  }

  /** Covers all the lanes of the value. */
  anyLaneOf(value: Value): Scalar {
    const lanes = this.lanesOf(value);
    return value.type.kind === 'vector' ? this.view.either(lanes) : lanes[0];
  }

  unknown(type: Type, taint = POISON_OR_UNDEF): Lanes {
    return [this.view.unknown(rangedBitsOf(type) ?? 1, taint)];
  }

  /** The same lanes, where any of them may be poison instead. */
  orPoison(lanes: Lanes): Lanes {
    return lanes.map((lane) => this.view.either([lane, this.view.poison(lane.bits)]));
  }

  apply(transfer: Transfer, bits: number, operands: readonly Lanes[], origin?: Span): Lanes {
    return laneWise(this.view, operands, (scalars) => this.view.operation(transfer, bits, scalars, origin));
  }

  private vectorConstant(type: Type, elements: readonly Value[], bits: number): Lanes {
    const isScalar = ({ type: element }: Value): boolean => element.kind === 'integer' && element.bits === bits;
    if (!elements.length || !elements.every(isScalar)) return this.unknown(type);
    const [first] = elements;
    const isSplat =
      first.kind === 'integer' && elements.every((other) => other.kind === 'integer' && other.value === first.value);
    if (isSplat) return this.lanesOf(first);
    const lanes = elements.map((element) => this.lanesOf(element)[0]);
    return lanes.length === laneCountOf(type) ? lanes : [this.view.either(lanes)];
  }

  private otherConstant(value: Value): Lanes {
    return this.unknown(value.type, isDefinedConstant(value) ? WELL_DEFINED : POISON_OR_UNDEF);
  }
}
