import type { FromWebview, Graph, ToWebview } from '../src/graph/messages';
import { draw, svg } from './draw';
import './graph.css';
import { type Layout, layOut } from './layout';
import { Viewport } from './viewport';

const MAX_BLOCKS = 1500;
const ZOOM_STEP = 1.4;

const vscode = acquireVsCodeApi();
const post = (message: FromWebview): void => vscode.postMessage(message);
const part = <Kind extends Element = HTMLElement>(id: string): Kind => document.querySelector(`#${id}`) as Kind;

const drawing = part<SVGElement>('drawing');
const viewport = new Viewport(part<SVGSVGElement>('canvas'), drawing);
let shown: { readonly graph: Graph; readonly layout: Layout } | undefined;

function characterWidth(): number {
  const probe = drawing.appendChild(svg('text', {}, 'x'.repeat(100)));
  const width = probe.getComputedTextLength() / 100;
  probe.remove();
  return width;
}

function showNotice(text: string): void {
  shown = undefined;
  drawing.replaceChildren();
  part('notice').textContent = text;
  part('notice').hidden = false;
  part('name').textContent = part('size').textContent = '';
}

function showGraph(graph: Graph): void {
  const { name, title = name } = graph;
  const count = graph.blocks.length;
  if (!count) return showNotice(`${title} has no blocks.`);
  if (count > MAX_BLOCKS) return showNotice(`${title} has ${count} blocks. The graph shows up to ${MAX_BLOCKS}.`);
  if (JSON.stringify(graph) === JSON.stringify(shown?.graph)) return;

  const layout = layOut(graph, characterWidth());
  drawing.replaceChildren(...draw(graph, layout));
  part('notice').hidden = true;
  part('name').textContent = title;
  part('name').title = [...new Set([title, name])].join('\n');
  part('size').textContent = count === 1 ? '1 block' : `${count} blocks`;
  // An edit leaves the view where the user put it.
  const [entry] = layout.boxes.values();
  if (name !== shown?.graph.name) viewport.start(layout, entry);
  shown = { graph, layout };
}

function markCursor(name: string | undefined): void {
  for (const block of drawing.querySelectorAll<SVGElement>('.block'))
    block.classList.toggle('current', block.dataset.block === name);
  const box = name === undefined ? undefined : shown?.layout.boxes.get(name);
  if (box) viewport.bringIntoView(box);
}

function revealTargetOf({ target }: Event): void {
  const block = (target as Element).closest<SVGElement>('[data-block]')?.dataset.block;
  if (block !== undefined) post({ kind: 'reveal', block });
}

window.addEventListener('message', ({ data: message }: MessageEvent<ToWebview>) => {
  if (message.kind === 'graph') showGraph(message.graph);
  if (message.kind === 'cursor') markCursor(message.block);
  if (message.kind === 'notice') showNotice(message.text);
  if (message.kind === 'bookmark') vscode.setState(message.bookmark);
});
drawing.addEventListener('click', revealTargetOf);
drawing.addEventListener('keydown', (event) => event.key === 'Enter' && revealTargetOf(event));
part('zoom-in').addEventListener('click', () => viewport.zoomBy(ZOOM_STEP));
part('zoom-out').addEventListener('click', () => viewport.zoomBy(1 / ZOOM_STEP));
part('fit').addEventListener('click', () => shown && viewport.fit(shown.layout));
post({ kind: 'ready' });
