import type { Point } from '@dagrejs/dagre';
import type { Block, Edge, Graph } from '../src/graph/messages';
import { type Box, captionOf, HEADER_HEIGHT, type Layout, LINE_HEIGHT, PADDING, type Route } from './layout';

type Attributes = Record<string, string | number>;

/** A string among the children becomes a text node, never markup. */
export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes,
  ...children: (Node | string)[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function draw({ blocks }: Graph, { boxes, routes }: Layout): SVGElement[] {
  const drawnBlocks = blocks.flatMap((block) => {
    const box = boxes.get(block.name);
    return box ? [drawBlock(block, box)] : [];
  });
  return [...routes.map(drawRoute), ...drawnBlocks];
}

const buttonFor = (block: string, { x, y }: Box): Attributes => ({
  'data-block': block,
  transform: `translate(${x} ${y})`,
  role: 'button',
  tabindex: 0,
  'aria-label': `Go to block ${block}`,
});

function drawBlock({ name, lines }: Block, box: Box): SVGElement {
  const { width, height } = box;
  return svg(
    'g',
    { class: 'block', ...buttonFor(name, box) },
    svg('rect', { class: 'body', width, height, rx: 4 }),
    svg('rect', { class: 'header', width, height: HEADER_HEIGHT, rx: 4 }),
    svg('text', { class: 'name', x: PADDING, y: HEADER_HEIGHT / 2 }, name),
    ...lines.map((line, row) =>
      svg('text', { x: PADDING, y: HEADER_HEIGHT + PADDING / 2 + (row + 0.5) * LINE_HEIGHT }, line),
    ),
  );
}

function drawRoute({ edge, points, backward, caption, link }: Route): SVGElement {
  const group = svg('g', { class: 'edge', 'data-label': edge.label ?? '' }, svg('path', { d: curveThrough(points) }));
  group.classList.toggle('backward', backward);
  group.append(...drawCaption(edge, caption));
  if (link) {
    const { width, height } = link;
    const name = svg('text', { x: PADDING, y: height / 2 }, `${backward ? '↑' : '↓'} ${edge.to}`);
    group.append(
      svg('g', { class: 'link', ...buttonFor(edge.to, link) }, svg('rect', { width, height, rx: height / 2 }), name),
    );
  }
  return group;
}

/** On a backing, as a line that shows between `≥` and `3` reads as a minus. */
function drawCaption(edge: Edge, { x, y, width, height }: Box): SVGElement[] {
  const lines = captionOf(edge).map((line, row) =>
    svg(
      'text',
      { class: edge.label && !row ? 'label' : 'bound', x: x + width / 2, y: y + (row + 0.5) * LINE_HEIGHT },
      line,
    ),
  );
  return height
    ? [svg('rect', { class: 'backing', x: x + PADDING, y, width: width - 2 * PADDING, height }), ...lines]
    : [];
}

/** Rounds each corner, from the middle of one segment to the middle of the next. */
function curveThrough(points: readonly Point[]): string {
  const at = ({ x, y }: Point): string => `${x} ${y}`;
  const middle = (a: Point, b: Point): string => at({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  const corners = points
    .slice(1, -1)
    .map((corner, index) => `L${middle(points[index], corner)}Q${at(corner)} ${middle(corner, points[index + 2])}`);
  return `M${at(points[0])}${corners.join('')}L${at(points[points.length - 1])}`;
}
