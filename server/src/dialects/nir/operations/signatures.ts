import { ALU_OPERATIONS, INTRINSICS } from './tables.generated';

export type BaseType = 'int' | 'uint' | 'float' | 'bool';

/** An operand or the result of an ALU operation. */
export interface Slot {
  readonly type: BaseType;
  /** The slots without a width all have the same one. */
  readonly bits: number | undefined;
  /** Without a count, the operation works on each component by itself. */
  readonly components: number | undefined;
  /** As Mesa's tables spell it: `uint32`. */
  readonly text: string;
}

export interface Signature {
  readonly result: Slot;
  readonly operands: readonly Slot[];
}

export interface IntrinsicSignature {
  readonly sources: number;
  readonly hasResult: boolean;
}

function parseTable<Entry>(table: string, entryOf: (columns: string[]) => Entry): ReadonlyMap<string, Entry> {
  const rows = table.split('\n').map((line) => line.split(' '));
  return new Map(rows.map(([name, ...columns]) => [name, entryOf(columns)]));
}

function slotOf(text: string): Slot {
  const [, type, bits, components] = /^([a-z]+?)(\d*)(?:x(\d+))?$/.exec(text)!;
  return { type: type as BaseType, bits: Number(bits) || undefined, components: Number(components) || undefined, text };
}

let alu: ReadonlyMap<string, Signature> | undefined;
let intrinsics: ReadonlyMap<string, IntrinsicSignature> | undefined;

export const aluSignatures = (): ReadonlyMap<string, Signature> =>
  (alu ??= parseTable(ALU_OPERATIONS, ([result, ...operands]) => ({
    result: slotOf(result),
    operands: operands.map(slotOf),
  })));

export const intrinsicSignatures = (): ReadonlyMap<string, IntrinsicSignature> =>
  (intrinsics ??= parseTable(INTRINSICS, ([sources, results]) => ({
    sources: Number(sources),
    hasResult: results === '1',
  })));

export const signatureOf = (opcode: string): Signature | undefined => aluSignatures().get(opcode);

/** `mov` and `vecN`, which only move components about. */
export const isShuffle = (opcode: string): boolean => /^(?:mov|vec\d+)$/.test(opcode);
