import type { Options } from '../../rewrite/options';
import type { Plan, Proposal } from '../../rewrite/rewritable';
import type { ChunkedText } from '../../syntax/chunked-text';
import type { TextEdit } from '../../text/edit';
import { lastStartingBy } from '../../text/span';
import type { DefinedRange, IrDocument, ValueFacts } from '../dialect';
import type { EditorSupport } from '../editor-support';
import { editorSupport } from './editor';
import type { LlvmChange } from './edits/change';
import { planEdits } from './edits/plan';
import { GarbledUnit } from './garbled-unit';
import { Module } from './module/module';
import { runLinesIn } from './module/target';
import { LlvmUnit } from './module/unit';
import { definedRanges, valueFactsAt } from './ranges/facts';
import { garblingIn } from './syntax/garbling';
import type { ChunkInfo, LlvmChunk } from './syntax/language';

/** An LLVM IR file: its chunks as units, grouped into modules. */
export class LlvmDocument implements IrDocument<LlvmChange> {
  units: readonly LlvmUnit[] = [];
  readonly editor: EditorSupport = editorSupport(this);
  private readonly firstModule: Module;
  private readonly unitOfChunk = new WeakMap<LlvmChunk, LlvmUnit>();

  constructor(
    private chunked: ChunkedText<ChunkInfo>,
    private options: Options,
  ) {
    this.firstModule = new Module(undefined, options);
    this.arrange();
  }

  get text(): string {
    return this.chunked.text;
  }

  get knowsTarget(): boolean {
    return this.units.some(({ module }) => module.target.isKnown);
  }

  edit(edits: readonly TextEdit[]): void {
    this.chunked = this.chunked.edited(edits);
    this.arrange();
  }

  configure(options: Options): void {
    this.options = options;
    this.arrange();
  }

  fork(): this {
    return new LlvmDocument(this.chunked, this.options) as this;
  }

  plan(proposals: readonly Proposal<LlvmChange>[]): Plan {
    return planEdits(this.text, proposals);
  }

  unitAt(offset: number): LlvmUnit | undefined {
    return lastStartingBy(this.units, offset);
  }

  *ranges(): Iterable<DefinedRange> {
    for (const unit of this.units) yield* definedRanges(unit);
  }

  valueAt(offset: number): ValueFacts | undefined {
    const unit = this.unitAt(offset);
    return unit && valueFactsAt(unit, offset);
  }

  /** Keeps the unit of every chunk that stays in its module. */
  private arrange(): void {
    const unitsOfModule = new Map<Module, LlvmUnit[]>([[this.firstModule, []]]);
    const garbled = this.chunked.chunks.find(({ chunk }) => chunk.info.isSuspect && garblingIn(chunk))?.chunk;
    const Unit = garbled ? GarbledUnit : LlvmUnit;
    let module = this.firstModule;
    this.units = this.chunked.chunks.map(({ chunk, start }) => {
      let unit = this.unitOfChunk.get(chunk);
      const { section } = chunk.info;
      if (section) unitsOfModule.set((module = unit?.module ?? new Module(section, this.options)), []);
      if (unit?.module !== module || unit.constructor !== Unit)
        this.unitOfChunk.set(chunk, (unit = new Unit(chunk, module)));
      if (garbled) (unit as GarbledUnit).cause = chunk === garbled ? garblingIn(chunk) : undefined;
      unit.start = start;
      unitsOfModule.get(module)!.push(unit);
      return unit;
    });
    let runLines: readonly string[] | undefined;
    const readRunLines = (): readonly string[] => (runLines ??= runLinesIn(this.units.map(({ chunk }) => chunk)));
    for (const [each, units] of unitsOfModule) each.update(units, this.options, readRunLines);
  }
}
