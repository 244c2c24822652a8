import { select, type Selection } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { Box, Size } from './layout';

const MARGIN = 16;
const SMALLEST_READABLE_SCALE = 0.7;

/** Pans by dragging, and zooms with the wheel or a pinch. */
export class Viewport {
  private readonly behavior = zoom<SVGSVGElement, unknown>().scaleExtent([0.005, 3]).clickDistance(4);
  private readonly selection: Selection<SVGSVGElement, unknown, null, undefined>;

  constructor(
    private readonly canvas: SVGSVGElement,
    drawing: SVGElement,
  ) {
    this.behavior.on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) =>
      drawing.setAttribute('transform', transform.toString()),
    );
    this.selection = select(canvas).call(this.behavior).on('dblclick.zoom', null);
  }

  zoomBy(factor: number): void {
    this.behavior.scaleBy(this.selection, factor);
  }

  fit(drawing: Size): void {
    this.showTop(drawing.width / 2, this.scaleThatFits(drawing));
  }

  /** Shows all of a small graph, and the entry of one that would be too small to read. */
  start(drawing: Size, entry: Box): void {
    if (this.scaleThatFits(drawing) >= SMALLEST_READABLE_SCALE) this.fit(drawing);
    else this.showTop(entry.x + entry.width / 2, SMALLEST_READABLE_SCALE);
  }

  /** Moves only when the middle of the box is out of sight. */
  bringIntoView({ x, y, width, height }: Box): void {
    const middle: [number, number] = [x + width / 2, y + height / 2];
    const [left, top] = zoomTransform(this.canvas).apply(middle);
    const inSight = left > 0 && left < this.canvas.clientWidth && top > 0 && top < this.canvas.clientHeight;
    if (!inSight) this.behavior.translateTo(this.selection, ...middle);
  }

  private scaleThatFits({ width, height }: Size): number {
    return Math.min(
      1,
      (this.canvas.clientWidth - 2 * MARGIN) / width,
      (this.canvas.clientHeight - 2 * MARGIN) / height,
    );
  }

  private showTop(x: number, scale: number): void {
    this.behavior.transform(
      this.selection,
      zoomIdentity.translate(this.canvas.clientWidth / 2 - x * scale, MARGIN).scale(scale),
    );
  }
}
