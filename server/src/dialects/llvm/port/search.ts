/** Steps look for a few tokens, and read only the statements that hold them. */
import type { SyntaxNode } from '../../../syntax/node';
import type { Tokens } from '../../../syntax/tokens';
import { lastStartingBy } from '../../../text/span';
import { isIntrinsic } from '../intrinsics/table';
import { intrinsicUsesIn, type IntrinsicUse } from '../intrinsics/uses';
import type { Instruction, Metadata, Value } from '../model/code';
import type { Entity } from '../model/entities';
import type { LlvmUnit } from '../module/module';
import { Kind } from '../syntax/grammar';

/** The tokens of one kind whose text is among `texts`. */
export const tokensSpelt = (tokens: Tokens, kind: number, texts: { has(text: string): boolean }): number[] =>
  tokens.indicesOf(kind).filter((token) => texts.has(tokens.textOf(token)));

export const isInSoundStatement = ({ chunk: { statementList } }: LlvmUnit, token: number): boolean =>
  statementList.templateOf(statementList.indexAt(token)) !== undefined;

/** The name of each specialised node, such as `!DILocation`. */
export const nodeHeadsIn = (unit: LlvmUnit): number[] =>
  unit.chunk.tokens
    .indicesOf(Kind.metadataName)
    .filter((head) => unit.chunk.tokens.kinds[head + 1] === Kind.openParenthesis && isInSoundStatement(unit, head));

/** Every node that covers one of the `marked` tokens, parents first. */
export function* nodesOver({ chunk: { statementList } }: LlvmUnit, marked: readonly number[]): Iterable<SyntaxNode> {
  for (let next = 0; next < marked.length;) {
    const index = statementList.indexAt(marked[next]);
    const waiting = statementList.templateOf(index) ? [statementList.nodeOf(index)] : [];
    for (let node; (node = waiting.pop());) {
      while (marked[next] < node.firstToken) next++;
      if (!(marked[next] < node.endToken)) continue;
      yield node;
      for (const child of node.children().reverse()) waiting.push(child);
    }
    while (marked[next] < statementList.endTokenOf(index)) next++;
  }
}

/** A function's calls of the intrinsics whose names, with `@`, pass a test. It is read only if it names one. */
export function callsOf(unit: LlvmUnit, test: (name: string) => unknown): IntrinsicUse[] {
  const names = new Set([...unit.outline.mentions.keys()].filter((name) => isIntrinsic(name) && test(name)));
  const fn = names.size > 0 && unit.borrowFunction();
  return fn ? intrinsicUsesIn(fn).filter(({ instruction }) => names.has(instruction.callee!)) : [];
}

function valuesInMetadata(metadata: Metadata | undefined): Value[] {
  switch (metadata?.kind) {
    case 'value':
      return [metadata.value];
    case 'tuple':
      return metadata.elements.flatMap(valuesInMetadata);
    case 'specialized':
      return metadata.fields.flatMap(({ value }) => valuesInMetadata(value));
    default:
      return [];
  }
}

/** The values that stand directly inside a value. */
export function partsOf(value: Value): readonly Value[] {
  if (value.kind === 'expression') return value.operation.operands;
  if (value.kind === 'metadata') return valuesInMetadata(value.metadata);
  return 'elements' in value ? value.elements : [];
}

function valuesOf(entity: Entity | undefined): (Value | undefined)[] {
  switch (entity?.kind) {
    case 'variable':
      return [entity.initializer];
    case 'alias':
    case 'ifunc':
      return [entity.aliasee];
    case 'function':
      return [entity.prefix, entity.prologue, entity.personality];
    case 'metadata':
      return valuesInMetadata(entity.node);
    default:
      return [];
  }
}

export interface Operand {
  readonly value: Value;
  /** The instruction, or `record` for a debug record; absent where no code runs. */
  readonly user: Instruction | 'record' | undefined;
}

/** The outermost values of the statements that hold one of the `marked` tokens. */
export function* operandsOver(unit: LlvmUnit, marked: readonly number[]): Iterable<Operand> {
  const { statementList } = unit.chunk;
  let records: Map<number, readonly (Metadata | undefined)[]> | undefined;
  for (const index of new Set(marked.map((token) => statementList.indexAt(token)))) {
    const statement = statementList.at(index)!;
    if (statement.isBroken) continue;
    if (statement.rule !== 'BodyStatement') {
      for (const value of valuesOf(unit.entityOf(statement))) if (value) yield { value, user: undefined };
      continue;
    }
    const fn = unit.borrowFunction()!;
    const user = lastStartingBy(fn.instructions, statement.start);
    if (user?.start === statement.start) {
      for (const value of user.operands) yield { value, user };
      for (const { node } of user.attachments)
        for (const value of valuesInMetadata(node)) yield { value, user: undefined };
    } else {
      records ??= new Map(fn.records.map(({ syntax, operands }) => [syntax.start, operands]));
      for (const value of records.get(statement.start)?.flatMap(valuesInMetadata) ?? [])
        yield { value, user: 'record' };
    }
  }
}
