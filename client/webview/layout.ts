import {
  type EdgeLabel,
  Graph as DagreGraph,
  type GraphLabel,
  layout,
  type NodeLabel,
  type Point,
} from '@dagrejs/dagre';
import type { Block, Edge, Graph } from '../src/graph/messages';
import { classifyEdges } from './edge-kinds';

export const LINE_HEIGHT = 16;
export const PADDING = 8;
export const HEADER_HEIGHT = 22;
const MAX_LABEL_LENGTH = 24;
/** How far the edge from a block to itself stands out from the block. */
const LOOP_WIDTH = 36;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** From its top left corner. */
export interface Box extends Size, Point {}

export interface Route {
  readonly edge: Edge;
  readonly points: readonly Point[];
  readonly backward: boolean;
  /** Where its label and its bounds stand. */
  readonly caption: Box;
  /** Where the edge ends in a link, when its target is too far for a line. */
  readonly link?: Box;
}

export interface Layout extends Size {
  readonly boxes: ReadonlyMap<string, Box>;
  readonly routes: readonly Route[];
}

export const captionOf = ({ label, bounds = [] }: Edge): string[] => [...(label ? [label] : []), ...bounds];

export function layOut(graph: Graph, characterWidth: number): Layout {
  const edges = mergeParallel(graph.edges);
  const { backward, far } = classifyEdges({ ...graph, edges });
  const widthOf = (text: string): number => text.length * characterWidth + 2 * PADDING;
  const sizeOf = ({ name, lines }: Block): NodeLabel => ({
    width: Math.max(...[name, ...lines].map(widthOf)),
    height: HEADER_HEIGHT + (lines.length && lines.length * LINE_HEIGHT + PADDING),
  });

  // A block may be called `constructor`, and dagre keys plain objects by id.
  const idOf = (block: string): string => `block ${block}`;
  const dagre = new DagreGraph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  // Only this ranker is linear. It sinks each node as low as it can go, so it is given the graph upside down.
  dagre.setGraph({ ranker: 'longest-path', rankdir: 'BT', nodesep: 28, ranksep: 36, edgesep: 14 });
  for (const block of graph.blocks) dagre.setNode(idOf(block.name), sizeOf(block));
  const placedEdges = edges.map((edge, index) => {
    const [from, to] = [idOf(edge.from), far.has(edge) ? `link ${index}` : idOf(edge.to)];
    if (far.has(edge)) dagre.setNode(to, { width: widthOf(`↓ ${edge.to}`), height: HEADER_HEIGHT });
    const lines = captionOf(edge);
    const caption = { width: Math.max(0, ...lines.map(widthOf)), height: lines.length * LINE_HEIGHT };
    const width = caption.width + (from === to ? LOOP_WIDTH / 2 : 0);
    const label: EdgeLabel = width ? { width, height: caption.height, labelpos: 'c' } : {};
    const pointsDown = far.has(edge) || !backward.has(edge);
    const [lower, upper] = pointsDown ? [to, from] : [from, to];
    dagre.setEdge(lower, upper, label, String(index));
    return { edge, to, label, caption, pointsDown };
  });
  layout(dagre);

  const boxOf = (id: string): Box => boxAround(dagre.node(id));
  const { width = 0, height = 0 } = dagre.graph();
  return {
    width,
    height,
    boxes: new Map(graph.blocks.map(({ name }) => [name, boxOf(idOf(name))])),
    routes: placedEdges.map(({ edge, to, pointsDown, caption, label: { points = [], x = 0, y = 0 } }): Route => {
      if (edge.from === edge.to)
        return {
          edge,
          points: loopBeside(boxOf(to)),
          backward: true,
          caption: boxAround({ ...caption, x: x + LOOP_WIDTH / 4, y }),
        };
      return {
        edge,
        points: pointsDown ? points.toReversed() : points,
        backward: backward.has(edge),
        caption: boxAround({ ...caption, x, y }),
        link: far.has(edge) ? boxOf(to) : undefined,
      };
    }),
  };
}

const boxAround = ({ x = 0, y = 0, width, height }: Size & Partial<Point>): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** From a block's end to its head. dagre keeps room for it on the right, but its own points miss the block. */
function loopBeside({ x, y, width, height }: Box): Point[] {
  const [side, outside] = [x + width, x + width + LOOP_WIDTH];
  const [top, bottom] = [y + HEADER_HEIGHT / 2, y + height - PADDING];
  return [
    { x: side, y: bottom },
    { x: outside, y: bottom },
    { x: outside, y: top },
    { x: side, y: top },
  ];
}

/** The cases of a switch that share a target become one edge, on which the bounds of neither hold. */
function mergeParallel(edges: readonly Edge[]): Edge[] {
  const merged = new Map<string, Edge>();
  for (const edge of edges) {
    const key = `${edge.from}\n${edge.to}`;
    const label = [merged.get(key)?.label, edge.label].filter(Boolean).join(', ');
    merged.set(key, {
      ...edge,
      bounds: merged.has(key) ? [] : edge.bounds,
      label: label.length > MAX_LABEL_LENGTH ? `${label.slice(0, MAX_LABEL_LENGTH)}…` : label,
    });
  }
  return [...merged.values()];
}
