// What debug info calls a stack slot, and the members and elements in it.
import type { Instruction, Metadata } from '../model/code';
import { argumentsOf, functionFact, instructionOf } from '../model/function';
import type { LlvmFunction, Module } from '../module/module';
import type { Displacement } from '../ranges/displacements';
import { fieldOf, nodeOf, resolved, textOf, type DebugNode } from './debug-nodes';

/** Also ends a chain of types that is a cycle. */
const DEEPEST_TYPE = 32;
const TRANSPARENT_TYPE = /^DW_TAG_(?:typedef|(?:const|volatile|restrict|atomic)_type)$/;
const RECORD_TYPE = /^DW_TAG_(?:structure|class)_type$/;

/** For each kind of record, where its address stands, and the expressions that say "the whole variable is there". */
const LOCATIONS: Readonly<Partial<Record<string, { address: number; expressions: Record<number, string> }>>> = {
  declare: { address: 0, expressions: { 2: '!DIExpression()' } },
  value: { address: 0, expressions: { 2: '!DIExpression(DW_OP_deref)' } },
  assign: { address: 4, expressions: { 2: '!DIExpression()', 5: '!DIExpression()' } },
};

/** The ids of the variables' nodes. A slot that several variables share has none. */
const variablesIn = functionFact((fn: LlvmFunction): ReadonlyMap<Instruction, number | undefined> => {
  const variables = new Map<Instruction, number | undefined>();
  const note = (kind: string, operands: readonly (Metadata | undefined)[], texts: readonly string[]): void => {
    const location = LOCATIONS[kind];
    const address = location && operands[location.address];
    const slot = address?.kind === 'value' ? instructionOf(address.value) : undefined;
    if (!slot || !/^!\d+$/.test(texts[1])) return;
    if (Object.entries(location!.expressions).some(([at, text]) => texts[Number(at)] !== text)) return;
    const id = Number(texts[1].slice(1));
    variables.set(slot, variables.has(slot) && variables.get(slot) !== id ? undefined : id);
  };
  for (const { syntax, operands } of fn.records) {
    const texts = syntax.children('Metadata').map(({ text }) => text);
    note(syntax.first.text.slice('#dbg_'.length), operands, texts);
  }
  for (const call of fn.instructions) {
    if (!call.callee?.startsWith('@llvm.dbg.')) continue;
    const operands = argumentsOf(call).map((value) => (value.kind === 'metadata' ? value.metadata : undefined));
    const texts = operands.map((operand) => (operand ? fn.textOf(operand) : ''));
    note(call.callee.slice('@llvm.dbg.'.length), operands, texts);
  }
  return variables;
});

function variableOf(fn: LlvmFunction, alloca: Instruction): DebugNode | undefined {
  const id = variablesIn(fn).get(alloca);
  return id === undefined ? undefined : nodeOf(fn.scope.unit.module, { kind: 'reference', id, start: 0, end: 0 });
}

export const variableNameOf = (fn: LlvmFunction, alloca: Instruction): string | undefined =>
  textOf(variableOf(fn, alloca), 'name') || undefined;

/** `i`, `s.count` or `table[…].key`. Nothing unless the bytes are one whole variable, member or element. */
export function nameOfBytes(
  fn: LlvmFunction,
  alloca: Instruction,
  { offset, terms }: Pick<Displacement, 'offset' | 'terms'>,
  bytes: number,
): string | undefined {
  const { module } = fn.scope.unit;
  const variable = variableOf(fn, alloca);
  const strides = new Set(terms.map(({ stride }) => 8 * Number(stride)));
  let [name, type, bit] = [textOf(variable, 'name'), nodeOf(module, fieldOf(variable, 'type')), 8 * Number(offset)];
  for (let depth = 0; name && type && bit >= 0 && depth < DEEPEST_TYPE; depth++) {
    const tag = textOf(type, 'tag');
    let inner = type;
    if (RECORD_TYPE.test(tag)) {
      const member = elementsOf(module, type).find((each) => holds(each, bit, 8 * bytes));
      if (!member) break;
      // The members of an anonymous struct are named as if they were its parent's.
      if (textOf(member, 'name')) name += `.${textOf(member, 'name')}`;
      bit -= numberIn(member, 'offset');
      inner = member;
    } else if (tag === 'DW_TAG_array_type' && numberIn(type, 'size') !== 8 * bytes) {
      let stride = numberIn(type, 'size');
      for (const dimension of elementsOf(module, type)) {
        stride /= numberIn(dimension, 'count');
        // Languages that give bounds count their indices in other ways.
        if (!Number.isInteger(stride) || !stride || numberIn(dimension, 'lowerBound') !== 0) return undefined;
        name += `[${strides.delete(stride) ? '…' : Math.floor(bit / stride)}]`;
        bit %= stride;
      }
    } else if (!TRANSPARENT_TYPE.test(tag)) break;
    type = nodeOf(module, fieldOf(inner, 'baseType'));
  }
  return name && !bit && !strides.size && numberIn(type, 'size') === 8 * bytes ? name : undefined;
}

/** A field that is left out is 0, and one that is worked out at run time is NaN. */
const numberIn = (node: DebugNode | undefined, name: string): number =>
  fieldOf(node, name) ? parseInt(textOf(node, name)) : 0;

function holds(member: DebugNode, bit: number, bits: number): boolean {
  const start = numberIn(member, 'offset');
  const isPlain = textOf(member, 'tag') === 'DW_TAG_member' && !fieldOf(member, 'extraData');
  return isPlain && start <= bit && bit + bits <= start + numberIn(member, 'size');
}

function elementsOf(module: Module, type: DebugNode): DebugNode[] {
  const list = resolved(module, fieldOf(type, 'elements'));
  return list?.kind === 'tuple' ? list.elements.flatMap((element) => nodeOf(module, element) ?? []) : [];
}
