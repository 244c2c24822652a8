import type { Plan, Proposal } from '../../rewrite/rewritable';
import type { ChunkedText } from '../../syntax/chunked-text';
import type { TextEdit } from '../../text/edit';
import { lastStartingBy, shifted, type Span } from '../../text/span';
import type { DefinedRange, IrDocument, ValueFacts } from '../dialect';
import type { EditorSupport } from '../editor-support';
import { editorSupport } from './editor';
import { valueFactsAt } from './editor/values';
import type { DumpChange } from './edits/change';
import { planEdits } from './edits/plan';
import { rangesIn } from './ranges';
import { innermostAt, sectionsOf, type Section } from './sections';
import type { DumpChunk } from './syntax/language';
import { DumpUnit } from './unit';

/** A JitDump log, or any text with trees in it. */
export class DumpDocument implements IrDocument<DumpChange> {
  units: readonly DumpUnit[] = [];
  /** The rules are the same for every target. */
  readonly knowsTarget = true;
  readonly editor: EditorSupport = editorSupport(this);
  private readonly unitOfChunk = new WeakMap<DumpChunk, DumpUnit>();
  private nested?: readonly Section[];

  constructor(private chunked: ChunkedText<readonly Span[]>) {
    this.arrange();
  }

  get text(): string {
    return this.chunked.text;
  }

  get sections(): readonly Section[] {
    return (this.nested ??= sectionsOf(this.text, this.units));
  }

  edit(edits: readonly TextEdit[]): void {
    this.chunked = this.chunked.edited(edits);
    this.arrange();
  }

  /** No option bears on a dump. */
  configure(): void {}

  fork(): this {
    return new DumpDocument(this.chunked) as this;
  }

  plan(proposals: readonly Proposal<DumpChange>[]): Plan {
    return planEdits(proposals);
  }

  unitAt(offset: number): DumpUnit | undefined {
    return lastStartingBy(this.units, offset);
  }

  *ranges(): Iterable<DefinedRange> {
    for (const { start, contents } of this.units)
      for (const { drawing } of contents.passages) {
        const ranges = rangesIn(drawing);
        const section = innermostAt(this.sections, start + drawing.start)?.name ?? '';
        for (const node of drawing.nodes) {
          const range = ranges.get(node);
          const name = node.id ?? node.temp;
          if (range)
            yield { function: section, value: name?.text ?? node.oper, at: shifted(name ?? node.operAt, start), range };
        }
      }
  }

  valueAt(offset: number): ValueFacts | undefined {
    return valueFactsAt(this, offset);
  }

  private arrange(): void {
    this.nested = undefined;
    this.units = this.chunked.chunks.map(({ chunk, start }) => {
      let unit = this.unitOfChunk.get(chunk);
      if (!unit) this.unitOfChunk.set(chunk, (unit = new DumpUnit(chunk)));
      unit.start = start;
      return unit;
    });
  }
}
