/** Turns changes to a tree into edits. Art is cut and copied, never printed, so every style of drawing survives. */
import { insert, replace, sortEdits, type TextEdit } from '../../../text/edit';
import type { Span } from '../../../text/span';
import { columnOf, type Drawing, type Line, type Node } from '../model/drawing';
import { Flag } from '../model/flags';
import type { DumpChange } from './change';

/** How wide the JIT prints an oper and a type. */
const OPER_WIDTH = 9;
const TYPE_WIDTH = 6;

/** Columns that the lines below a lifted node lose, and those that they already lose further left. */
interface Cut extends Span {
  readonly outer: Cut | undefined;
}

/** What a node inherits from the changes above it. */
interface Placement {
  readonly cut: Cut | undefined;
  /** The topmost folded node whose place it takes. */
  readonly replaces?: Node;
}

/** One pass over the tree, however many changes there are. */
export function redraw(text: string, tree: Drawing, changes: readonly DumpChange[]): TextEdit[] {
  const nodesTo = (kind: DumpChange['kind']): Set<Node> =>
    new Set(changes.filter((change) => change.kind === kind).map(({ node }) => node));
  const [folded, called] = [nodesTo('fold'), nodesTo('call')];
  const aboveCalls = withAncestors(called);
  const placements = new Map<Node, Placement>();
  const edits: TextEdit[] = [];

  for (const node of tree.nodes) {
    const placement = node.parent ? placements.get(node) : { cut: undefined };
    const lines = [node.line, ...node.notes];
    if (!placement) {
      for (const line of lines) edits.push(withLineEndBefore(text, line));
    } else if (folded.has(node)) {
      for (const line of lines) edits.push(withLineEndAfter(text, line));
      placements.set(node.children[0], { cut: placement.cut, replaces: placement.replaces ?? node });
    } else {
      const cut = placement.replaces ? cutBelow(node, placement.replaces, placement.cut) : placement.cut;
      for (const child of node.children) placements.set(child, { cut });
      const own = [
        ...(aboveCalls.has(node) ? callFlag(node) : []),
        ...movedLabel(node.line, placement.replaces?.line),
        ...movedArt(text, node.line, placement),
        ...(called.has(node) ? [asCall(node)] : []),
      ];
      edits.push(...own, ...keptIdColumn(node, own));
      for (const note of node.notes)
        edits.push(...movedArt(text, note, note.arc && columnOf(note) === columnOf(node.line) ? placement : { cut }));
    }
  }
  return sortEdits(edits);
}

function withAncestors(nodes: Iterable<Node>): Set<Node> {
  const all = new Set(nodes);
  for (const { parent } of all) if (parent) all.add(parent);
  return all;
}

/** A dropped operand may be the last line of the text, and a folded node the first. */
const withLineEndBefore = (text: string, { start, end }: Line): TextEdit =>
  replace({ start: start - (text.endsWith('\r\n', start) ? 2 : 1), end }, '');
const withLineEndAfter = (text: string, { start, end }: Line): TextEdit =>
  replace({ start, end: end + (text.startsWith('\r\n', end) ? 2 : 1) }, '');

/** The operands of a lifted node move to where those of the node that it replaces were. */
function cutBelow(lifted: Node, replaced: Node, outer: Cut | undefined): Cut {
  const { line } = lifted;
  const below = lifted.children.find((child) => child.line.arc)?.line;
  const end = below ? columnOf(below) : (line.markAt ?? line.bodyAt) - line.origin;
  return { start: columnOf(replaced.children[0].line), end, outer };
}

/** Takes the cut columns out of a line's rails, and gives a lifted node the arc of the one that it replaces. */
function movedArt(text: string, line: Line, { cut, replaces }: Placement): TextEdit[] {
  if (!cut && !replaces) return [];
  const taken = line.label?.end ?? line.columnsEnd;
  const free = Math.min(line.jointAt, taken > line.start ? taken + 1 : taken);
  const offsetOf = (column: number, limit: number): number => Math.max(free, Math.min(line.origin + column, limit));
  let start = replaces ? offsetOf(columnOf(replaces.line), line.jointAt) : line.jointAt;
  const haveMarks = line.markAt !== undefined && replaces?.line.markAt !== undefined;
  const jointEnd = ({ markAt, bodyAt }: Line): number => (haveMarks ? markAt! + 1 : bodyAt);
  let art = replaces ? text.slice(replaces.line.jointAt, jointEnd(replaces.line)) : '';
  for (let each = cut; each; each = each.outer) {
    art = text.slice(offsetOf(each.end, start), start) + art;
    start = offsetOf(each.start, start);
  }
  const end = replaces ? jointEnd(line) : line.jointAt;
  return start < end ? [replace({ start, end }, art)] : [];
}

/** A label such as `arg0` belongs to a place in the tree, not to the node in it. */
function movedLabel(line: Line, replaced: Line | undefined): TextEdit[] {
  if (!replaced?.label || line.label) return [];
  const { start, end, text } = replaced.label;
  const shift = line.origin - replaced.origin;
  return start + shift >= line.columnsEnd ? [replace({ start: start + shift, end: end + shift }, text)] : [];
}

function callFlag({ flags }: Node): TextEdit[] {
  if (flags?.text[Flag.call] !== '-') return [];
  return [replace({ start: flags.start + Flag.call, end: flags.start + Flag.call + 1 }, 'C')];
}

function asCall({ line, operAt, type, intrinsic }: Node): TextEdit {
  const { nameAt } = intrinsic!;
  const words = line.markAt === undefined ? ['CALL', type] : ['CALL'.padEnd(OPER_WIDTH), type?.padEnd(TYPE_WIDTH)];
  return replace({ start: operAt.start, end: nameAt.end }, [...words, nameAt.text].filter(Boolean).join(' '));
}

/** A sketch lines up its ids on the right. */
function keptIdColumn({ id, line }: Node, edits: readonly TextEdit[]): TextEdit[] {
  const lost = edits.reduce((sum, { start, end, text }) => sum + end - start - text.length, 0);
  return id && id.start > line.bodyAt && lost > 0 ? [insert(id.start, ' '.repeat(lost))] : [];
}
