import { type Node, WELL_DEFINED } from '../../../analysis/node';
import type { Transfer } from '../../../analysis/transfer';
import { compare, signExtend, truncate, xor, zeroExtend } from '../../../analysis/transfers';
import type { FunctionView } from '../../../analysis/view';
import type { Instruction } from '../model/function';
import { isShuffle, signatureOf } from '../operations/signatures';
import { pack, unpack } from './fields';
import { COMPARISONS, operationOf } from './operations';

/** One component of a value, as the solver sees it. */
export type Lane = Node<Instruction>;
export type View = FunctionView<Instruction>;

const LOGIC = new Set(['iand', 'ior', 'ixor', 'inot']);

/** Describes ALU instructions to the solver. */
export class AluLowering {
  /** Late passes widen booleans to 32 bits. The one-bit form of each lets conditions on it narrow what it tests. */
  private readonly narrowBooleans = new Map<Lane, Lane>();

  constructor(private readonly view: View) {}

  /** Whether a boolean of any width is true. */
  truthOf(lane: Lane): Lane {
    if (lane.bits === 1) return lane;
    return (
      this.narrowBooleans.get(lane) ?? this.view.operation(compare('ne'), 1, [lane, this.view.constant(lane.bits, 0n)])
    );
  }

  /** `operands` has the components that each operand reads. Nothing for an operation that says nothing. */
  lower(instruction: Instruction, operands: readonly Lane[][], bits: number, components: number): Lane[] | undefined {
    const opcode = instruction.opcode.text;
    if (isShuffle(opcode)) return operands.flat();
    const each = (lane: (index: number) => Lane): Lane[] =>
      Array.from({ length: components }, (_, index) => lane(index));
    if (/^pack_\d+_\dx\d+$/.test(opcode)) return [this.view.operation(pack, bits, operands[0], instruction)];
    if (/^unpack_\d+_\dx\d+$/.test(opcode))
      return each((index) => this.view.operation(unpack(index), bits, operands[0], instruction));
    if (signatureOf(opcode)?.operands.some((slot) => slot.components)) return undefined;
    return each((index) =>
      this.lowerLane(
        instruction,
        operands.map((lanes) => lanes[index]),
        bits,
      ),
    );
  }

  private lowerLane(instruction: Instruction, operands: Lane[], bits: number): Lane {
    const { view } = this;
    const opcode = instruction.opcode.text;
    const [a, b, c] = operands;
    const apply = (operation: Transfer, width = bits, inputs = operands): Lane =>
      view.operation(operation, width, inputs, instruction);
    const resized = (lane: Lane, extension: Transfer): Lane =>
      lane.bits === bits ? lane : apply(lane.bits > bits ? truncate : extension, bits, [lane]);
    const widened = (truth: Lane): Lane => {
      const wide = resized(truth, signExtend);
      if (wide !== truth) this.narrowBooleans.set(wide, truth);
      return wide;
    };

    if (LOGIC.has(opcode) && operands.every((operand) => this.narrowBooleans.has(operand)))
      return widened(
        this.lowerLane(
          instruction,
          operands.map((operand) => this.truthOf(operand)),
          1,
        ),
      );
    const operation = operationOf(opcode);
    if (operation) return apply(operation);
    const predicate = COMPARISONS.get(opcode);
    if (predicate) return widened(apply(compare(predicate), 1));
    if (opcode === 'inot') return apply({ ...xor, name: 'complement' }, bits, [a, view.constant(bits, -1n)]);
    if (opcode === 'bcsel' || opcode === 'b32csel') return view.select(this.truthOf(a), b, c, instruction);
    if (/^u2u\d+$/.test(opcode)) return resized(a, zeroExtend);
    if (/^i2i\d+$/.test(opcode)) return resized(a, signExtend);
    if (/^b2i\d+$/.test(opcode)) return resized(this.truthOf(a), zeroExtend);
    if (/^b2b\d+$/.test(opcode)) return widened(this.truthOf(a));
    if (signatureOf(opcode)?.result.type === 'bool') return widened(view.unknown(1, WELL_DEFINED));
    return view.unknown(bits, WELL_DEFINED);
  }
}
