import type { FunctionRanges } from '../../../analysis/function-ranges';
import { WELL_DEFINED } from '../../../analysis/node';
import type { Point } from '../../../analysis/scopes';
import { FunctionView } from '../../../analysis/view';
import { lowMask } from '../../../range/bits';
import { unsigned } from '../../../range/range';
import type { Block, Instruction, NirFunction, Shape, Use, Value } from '../model/function';
import { componentsRead } from '../model/swizzle';
import { signatureOf } from '../operations/signatures';
import { AluLowering, type Lane, type View } from './alu';
import type { Limits } from './limits';
import { subgroupOperation } from './subgroups';
import { systemValue } from './system-values';

const HARMLESS_FLAGS = new Set(['!', '.nuw', '.nsw']);

/** An ALU instruction that does what its opcode says to SSA values, as one with `.sat` or a register does not. */
export const isPlainAlu = ({ kind, result, flags, operands }: Instruction): boolean =>
  kind === 'alu' &&
  !!result?.shape &&
  flags.every(({ text }) => HARMLESS_FLAGS.has(text)) &&
  operands.every((use) => use?.value?.shape);

/** The range of each component of each value of one function. The solver works only on those that are asked for. */
export class NirRanges {
  private readonly view: View;
  private readonly alu: AluLowering;
  private readonly lanes = new Map<Value, Lane[]>();
  private readonly points = new Map<Block, Point>();
  private readonly solved: FunctionRanges<Instruction>;

  constructor(
    private readonly fn: NirFunction,
    private readonly doubtful: ReadonlySet<Instruction>,
    private readonly limits: Limits,
  ) {
    const { flow, blocks } = fn;
    // Without a known flow the blocks are read in a row, and phis and conditions say nothing.
    const row = (): number[][] => blocks.map(({ index }) => (index + 1 < blocks.length ? [index + 1] : []));
    this.view = flow ? new FunctionView(flow.graph, flow.dominators) : new FunctionView(row());
    this.alu = new AluLowering(this.view);
    for (const index of this.view.blocks()) this.describeBlock(blocks[index]);
    for (const instruction of fn.instructions) if (this.isSoundPhi(instruction)) this.connect(instruction);
    this.solved = this.view.finish();
  }

  /** Empty when the definition has an error. */
  lanesOf(value: Value): readonly Lane[] {
    return this.lanes.get(value) ?? [];
  }

  /** The components that an operand reads, as narrow as the conditions around it make them. */
  lanesAt(use: Use): readonly Lane[] {
    const { value, user } = use;
    const lanes = value ? this.lanesOf(value) : [];
    if (this.doubtful.has(user) || !this.fn.flow) return lanes;
    const from = user.kind === 'phi' ? user.labels[user.operands.indexOf(use)]?.block : undefined;
    return componentsRead(use, user.kind === 'alu' ? countRead(use, lanes.length) : lanes.length)
      .flatMap((component) => lanes[component] ?? [])
      .map((lane) =>
        from
          ? this.solved.onEdge(lane, from.index, user.block.index)
          : this.solved.at(lane, this.points.get(user.block)!),
      );
  }

  private describeBlock(block: Block): void {
    this.points.set(block, this.view.here());
    for (const instruction of block.instructions) {
      const { result } = instruction;
      if (result?.shape) this.lanes.set(result, this.describe(instruction, result.shape) ?? this.unknown(result.shape));
    }
    const last = block.instructions.at(-1);
    const [ifTrue, ifFalse] = [true, false].map((truth) => block.exits.find(({ when }) => when === truth)?.to);
    const condition = last?.operands[0];
    if (!this.fn.flow || !ifTrue || !ifFalse || !condition?.value?.shape || this.doubtful.has(condition.user)) return;
    this.view.branch(this.alu.truthOf(this.read(condition.value)[0]), ifTrue.index, ifFalse.index, last);
  }

  private describe(instruction: Instruction, shape: Shape): Lane[] | undefined {
    const { bits, components } = shape;
    const constant = instruction.result?.constant;
    if (constant) return constant.map((value) => this.view.constant(bits, value));
    if (this.isSoundPhi(instruction)) return Array.from({ length: components }, () => this.view.phi(bits, instruction));
    if (this.doubtful.has(instruction)) return undefined;
    if (instruction.kind === 'intrinsic') return this.describeIntrinsic(instruction, shape);
    if (!isPlainAlu(instruction)) return undefined;
    const slots = signatureOf(instruction.opcode.text)!.operands;
    const operands = instruction.operands.map((use, index) => {
      const lanes = this.read(use!.value!);
      return componentsRead(use!, slots[index].components ?? components).map((component) => lanes[component]);
    });
    return this.alu.lower(instruction, operands, bits, components);
  }

  private describeIntrinsic(origin: Instruction, shape: Shape): Lane[] | undefined {
    const { bits } = shape;
    const subgroup = subgroupOperation(origin, this.limits);
    if (subgroup) {
      const values = subgroup.sources.map((index) => origin.operands[index]?.value);
      if (!values.every((value): value is Value => hasShape(value, shape))) return undefined;
      const sources = values.map((value) => this.read(value));
      return sources[0].map((_, index) =>
        this.view.operation(
          subgroup.operation,
          bits,
          sources.map((lanes) => lanes[index]),
          origin,
        ),
      );
    }
    return Array.from({ length: shape.components }, (_, axis) => {
      const bound = systemValue(origin, this.limits, bits, axis);
      if (!bound || bound.most > lowMask(bits)) return this.view.unknown(bits, WELL_DEFINED);
      const range = unsigned(bits, bound.least ?? 0n, bound.most);
      return this.view.source({ range, taint: WELL_DEFINED, description: bound.why, origin });
    });
  }

  private isSoundPhi(instruction: Instruction): boolean {
    const { kind, result, operands } = instruction;
    if (kind !== 'phi' || !this.fn.flow || this.doubtful.has(instruction)) return false;
    const { shape } = result ?? {};
    return (
      !!shape && instruction.labels.every(({ block }) => block) && operands.every((use) => hasShape(use?.value, shape))
    );
  }

  private connect({ result, operands, labels }: Instruction): void {
    const phis = this.lanesOf(result!);
    operands.forEach((use, index) =>
      this.read(use!.value!).forEach((lane, component) =>
        this.view.incoming(phis[component], labels[index].block!.index, lane),
      ),
    );
  }

  /** Each use of `undefined` may see another value, so a test of it says nothing about the next. */
  private read(value: Value): Lane[] {
    return (value.instruction.kind !== 'undefined' && this.lanes.get(value)) || this.unknown(value.shape!);
  }

  private unknown({ bits, components }: Shape): Lane[] {
    return Array.from({ length: components }, () => this.view.unknown(bits, WELL_DEFINED));
  }
}

const hasShape = (value: Value | undefined, { bits, components }: Shape): boolean =>
  value?.shape?.bits === bits && value.shape.components === components;

/** How many components an ALU instruction reads from an operand. */
function countRead(use: Use, otherwise: number): number {
  const { opcode, operands, result } = use.user;
  return (
    signatureOf(opcode.text)?.operands[operands.indexOf(use)]?.components ?? result?.shape?.components ?? otherwise
  );
}
