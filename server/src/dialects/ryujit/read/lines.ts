import type { SyntaxNode } from '../../../syntax/node';
import { wordOf } from '../../../syntax/word';
import type { Span } from '../../../text/span';
import { integerOf, type Element, type Line, type Node, type Operation } from '../model/drawing';
import { scalarType, vectorBytes } from '../model/types';

/** The names that dumps used until 2018. */
const RENAMED = new Map([
  ['const', 'CNS_INT'],
  ['cast', 'CAST'],
  ['indir', 'IND'],
  ['HWIntrinsic', 'HWINTRINSIC'],
]);

const ARCS = ['arc', 'lastArc', 'upperArc'] as const;

/** `origin` is the offset of the line's column 0. */
export function readLine(syntax: SyntaxNode, { start, end }: Span, origin: number): Line {
  const columns = syntax.get('Columns');
  const art = syntax.get('Art');
  const arc = ARCS.find((each) => art.has(each));
  const mark = art.find('mark');
  const markAt = mark && mark.end - 1;
  const bodyAt = art.endToken < syntax.endToken ? syntax.tokens.starts[art.endToken] : end;
  return {
    start,
    end,
    origin,
    columnsEnd: columns.childCount ? columns.end : (syntax.find('prefix')?.end ?? start),
    label: wordOf(syntax.find('label')),
    hasRails: art.has('rails'),
    arc,
    jointAt: arc ? art.get(arc).start : (markAt ?? bodyAt),
    markAt,
    bodyAt,
  };
}

/** A gap becomes a node too, so that it keeps its parent from looking whole. */
export function readNode(syntax: SyntaxNode, line: Line): Node {
  const columns = syntax.get('Columns');
  const operation = syntax.find('Operation');
  const id = wordOf(columns.find('nodeId') ?? syntax.get('Tail').find('nodeId'));
  return {
    line,
    notes: [],
    id: id?.text === '[------]' ? undefined : id,
    flags: wordOf(columns.find('flags')),
    temp: wordOf(syntax.find('temp')),
    parent: undefined,
    children: [],
    isWhole: false,
    ...(operation
      ? readOperation(operation.first)
      : { oper: '', operAt: { start: line.bodyAt, end: line.end }, type: undefined }),
  };
}

function readOperation(syntax: SyntaxNode): Operation {
  const operAt = wordOf(syntax.first);
  const oper = RENAMED.get(operAt.text) ?? operAt.text.replace(/^GT_/, '');
  const types = syntax.children('type').map(({ text }) => text);
  const [type] = types;
  switch (syntax.rule) {
    case 'Cast':
      return { oper, operAt, type, conversions: types.reverse() };
    case 'Integer':
      return { oper, operAt, type, value: integerOf(syntax.get('integer').text) };
    case 'Vector':
      return { oper, operAt, type, elements: syntax.children('Lane').map(readElement) };
    case 'Intrinsic':
      return { oper, operAt, ...readIntrinsic(syntax, types) };
    default:
      return { oper, operAt, type };
  }
}

const readElement = ({ first, text }: SyntaxNode): Element => ({ kind: first.rule as Element['kind'], text });

function readIntrinsic(syntax: SyntaxNode, types: readonly string[]): Pick<Operation, 'type' | 'intrinsic'> {
  const nameAt = wordOf(syntax.get('name'));
  const name = nameAt.text.split(/[._]/).at(-1)!;
  // No shuffle gives a scalar, so a sketch of one has left out the result's type.
  const lacksResult = types.length === 1 && name.startsWith('Shuffle') && scalarType(types[0]);
  const [type, laneType] = lacksResult ? [undefined, ...types] : types;
  const bytes = Number(syntax.find('integer')?.text) || vectorBytes(type);
  return { type, intrinsic: { nameAt, name, bytes, laneType } };
}
