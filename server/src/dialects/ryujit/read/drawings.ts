import type { SyntaxNode } from '../../../syntax/node';
import type { Span } from '../../../text/span';
import { columnOf, tempNumber, type Drawing, type Line, type Node } from '../model/drawing';
import { hasFlag } from '../model/flags';
import { readLine, readNode } from './lines';

/** A line with what the grammar made of it. */
export interface MatchedLine {
  readonly syntax: SyntaxNode;
  readonly at: Span;
}

/** The JIT's art. An arc that starts this far past its parent's mark belongs to a node that was left out. */
const COLUMNS_PER_LEVEL = 3;

/** An operand line of LIR. */
interface Use {
  readonly temp: string;
  readonly line: Line;
}

export function readDrawing(lines: readonly MatchedLine[]): Drawing {
  const nodes: Node[] = [];
  const usesOf = new Map<Node, Use[]>();
  let uses: Use[] = [];
  let margin = 0;
  for (const { syntax, at } of lines) {
    const columns = syntax.get('Columns');
    const anchor = columns.find('nodeId') ?? columns.find('flags');
    if (anchor) margin = anchor.start - at.start;
    const line = readLine(syntax, at, at.start + margin);
    if (syntax.rule === 'OperandLine') {
      uses.push({ temp: syntax.get('temp').text, line });
    } else if (isNote(syntax, line)) {
      nodes.at(-1)?.notes.push(line);
    } else {
      nodes.push(readNode(syntax, line));
      if (!uses.length) continue;
      usesOf.set(nodes.at(-1)!, uses);
      uses = [];
    }
  }
  const isLir = usesOf.size > 0 || nodes.some(({ temp }) => temp);
  const order = isLir ? 'lir' : nodes.some(({ line }) => line.arc === 'upperArc') ? 'in-order' : 'pre-order';
  if (order === 'lir') linkTemps(nodes, usesOf);
  if (order === 'pre-order') linkArcs(nodes);
  return { start: lines[0].at.start, end: lines.at(-1)!.at.end, order, nodes };
}

function isNote(syntax: SyntaxNode, line: Line): boolean {
  if (syntax.rule === 'FieldLine') return syntax.text.includes('->');
  return syntax.rule === 'GapLine' && !line.arc && line.bodyAt === line.end;
}

function linkTemps(nodes: readonly Node[], usesOf: ReadonlyMap<Node, readonly Use[]>): void {
  const definitions = new Map<string, Node>();
  for (const node of nodes) {
    const uses = usesOf.get(node) ?? [];
    for (const { temp } of uses) {
      const operand = definitions.get(tempNumber(temp));
      if (!operand) continue;
      operand.parent = node;
      node.children.push(operand);
    }
    node.isWhole =
      node.children.length === uses.length && uses[0]?.line.arc === 'upperArc' && !hasFlag(node, 'reversed');
    if (node.temp) definitions.set(tempNumber(node.temp.text), node);
  }
}

function linkArcs(nodes: readonly Node[]): void {
  const open: Node[] = [];
  for (const node of nodes) {
    while (open.length && !hangsBelow(node.line, open.at(-1)!.line)) open.pop();
    node.parent = open.at(-1);
    node.parent?.children.push(node);
    open.push(node);
  }
  for (const node of nodes) {
    const last = node.children.at(-1);
    node.isWhole = node.children.every(
      (child) => child.oper && child.line.arc === (child === last ? 'lastArc' : 'arc') && isOneLevelDown(child, node),
    );
  }
}

const isRoot = ({ arc, hasRails }: Line): boolean => !arc && !hasRails;

/** A root has no arc, so the arcs of its operands start right below it. */
const hangsBelow = (line: Line, above: Line): boolean =>
  !isRoot(line) && columnOf(line) >= columnOf(above) + (isRoot(above) ? 0 : 1);

function isOneLevelDown({ line: child }: Node, { line: parent }: Node): boolean {
  // Pasting often drops the blanks before the first line, and a sketch indents as it likes.
  if (isRoot(parent) && (parent.jointAt === parent.start || parent.markAt === undefined)) return !child.hasRails;
  return columnOf(child) < (parent.markAt ?? parent.bodyAt) - parent.origin + COLUMNS_PER_LEVEL;
}
