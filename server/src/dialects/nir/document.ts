import type { Plan, Proposal } from '../../rewrite/rewritable';
import type { ChunkedText } from '../../syntax/chunked-text';
import type { TextEdit } from '../../text/edit';
import { lastStartingBy } from '../../text/span';
import type { DefinedRange, IrDocument, ValueFacts } from '../dialect';
import type { EditorSupport } from '../editor-support';
import { editorSupport } from './editor';
import { definedRanges, valueFactsAt } from './editor/values';
import type { NirChange } from './edits/change';
import { planEdits } from './edits/plan';
import type { NirOptions } from './options';
import type { ChunkKind, NirChunk } from './syntax/language';
import { NirUnit } from './unit';

/** A dump: any number of shaders, and any log between them. */
export class NirDocument implements IrDocument<NirChange> {
  units: readonly NirUnit[] = [];
  readonly knowsTarget = true;
  readonly editor: EditorSupport = editorSupport(this);
  private readonly unitOfChunk = new WeakMap<NirChunk, NirUnit>();

  constructor(
    private chunked: ChunkedText<ChunkKind>,
    private options: NirOptions,
  ) {
    this.arrange();
  }

  get text(): string {
    return this.chunked.text;
  }

  edit(edits: readonly TextEdit[]): void {
    this.chunked = this.chunked.edited(edits);
    this.arrange();
  }

  configure(options: NirOptions): void {
    this.options = options;
    this.arrange();
  }

  fork(): this {
    return new NirDocument(this.chunked, this.options) as this;
  }

  plan(proposals: readonly Proposal<NirChange>[]): Plan {
    return planEdits(proposals);
  }

  unitAt(offset: number): NirUnit | undefined {
    return lastStartingBy(this.units, offset);
  }

  *ranges(): Iterable<DefinedRange> {
    for (const unit of this.units) yield* definedRanges(unit);
  }

  valueAt(offset: number): ValueFacts | undefined {
    const unit = this.unitAt(offset);
    return unit && valueFactsAt(unit, offset);
  }

  /** Keeps each unit whose surroundings are the same. A function after a log may be another shader's, so it gets no header. */
  private arrange(): void {
    const { chunked, options } = this;
    const isWholeDocument = chunked.chunks.length === 1;
    let shader: NirChunk | undefined;
    this.units = chunked.chunks.map(({ chunk, start }) => {
      if (chunk.info === 'header' || chunk.info === 'log') shader = chunk.info === 'header' ? chunk : undefined;
      let unit = this.unitOfChunk.get(chunk);
      const old = unit?.surroundings;
      if (!unit || old?.shader !== shader || old?.options !== options || old.isWholeDocument !== isWholeDocument)
        this.unitOfChunk.set(chunk, (unit = new NirUnit(chunk, { shader, options, isWholeDocument })));
      unit.start = start;
      return unit;
    });
  }
}
