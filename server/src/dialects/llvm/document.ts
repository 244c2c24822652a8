import { groupBy } from '../../collections/groups';
import type { Plan, Proposal, UnitFinding } from '../../rewrite/rewritable';
import type { Work } from '../../rewrite/work';
import type { ChunkedText } from '../../syntax/chunked-text';
import type { TextEdit } from '../../text/edit';
import { inTextOrder, lastStartingBy } from '../../text/span';
import type { DefinedRange, FileProcessor, IrDocument, ValueFacts } from '../dialect';
import type { EditorSupport } from '../editor-support';
import type { ProvableFunction } from '../proof';
import type { Ported } from '../porting';
import { editorSupport } from './editor';
import { definedRanges, valueFactsAt } from './editor/value-facts';
import type { LlvmChange } from './edits/change';
import { planEdits } from './edits/plan';
import { OpenModule } from './module/open-module';
import { processorOf } from './module/processor';
import { runLinesIn } from './module/target';
import { port } from './port/port';
import { provableIn } from './provable';
import { followChains } from './rules/chains';
import { garblingIn } from './syntax/garbling';
import type { ChunkInfo, LlvmChunk } from './syntax/language';
import { CheckedUnit } from './unit';
import type { LlvmOptions } from './vocabulary/options';

/** An LLVM IR file: its chunks as units, grouped into modules. */
export class LlvmDocument implements IrDocument<LlvmChange> {
  units: readonly CheckedUnit[] = [];
  readonly editor: EditorSupport = editorSupport(this);
  /** The first may have no unit. */
  private modules: readonly OpenModule[];
  private readonly unitOfChunk = new Map<LlvmChunk, CheckedUnit>();

  constructor(
    private chunked: ChunkedText<ChunkInfo>,
    private options: LlvmOptions,
    original?: LlvmDocument,
  ) {
    this.modules = original ? this.continueFrom(original) : [new OpenModule(undefined, options)];
    if (!original) this.arrange();
  }

  get text(): string {
    return this.chunked.text;
  }

  get knowsTarget(): boolean {
    return this.modules.some(({ target, units }) => target.isKnown && units.length > 0);
  }

  processor(): FileProcessor {
    return processorOf(this.modules.at(-1)!);
  }

  edit(edits: readonly TextEdit[]): void {
    this.chunked = this.chunked.edited(edits);
    this.arrange();
  }

  configure(options: LlvmOptions): void {
    this.options = options;
    this.arrange();
  }

  fork(): this {
    return new LlvmDocument(this.chunked, this.options, this) as this;
  }

  affectedUnits(): readonly CheckedUnit[] {
    return inTextOrder(this.modules.flatMap((module) => [...module.affectedUnits()] as CheckedUnit[]));
  }

  chainedFindings(
    units: readonly CheckedUnit[],
    takes: (found: UnitFinding) => boolean,
  ): readonly UnitFinding<LlvmChange>[] {
    return [...groupBy(units, ({ module }) => module).values()].flatMap((group) => followChains(group, takes));
  }

  plan(proposals: readonly (Proposal<LlvmChange> & { unit: CheckedUnit })[]): Plan {
    return planEdits(this.text, proposals);
  }

  provable(isWanted: (name: string) => boolean): ProvableFunction[] {
    return provableIn(this.units, isWanted);
  }

  portTo(release: number): Work<Ported> {
    return port(this, release);
  }

  holdTo(release: number): void {
    this.configure({ ...this.options, llvmVersion: release });
  }

  unitAt(offset: number): CheckedUnit | undefined {
    return lastStartingBy(this.units, offset);
  }

  *ranges(): Iterable<DefinedRange> {
    for (const unit of this.units) yield* definedRanges(unit);
  }

  valueAt(offset: number): ValueFacts | undefined {
    const unit = this.unitAt(offset);
    return unit && valueFactsAt(unit, offset);
  }

  /** Each unit starts with what the original's has worked out, so a fork pays only for what its edits change. */
  private continueFrom(original: LlvmDocument): OpenModule[] {
    const modules = original.modules.map((before) => {
      const module = new OpenModule(before.section, before.options);
      const units = (before.units as readonly CheckedUnit[]).map((earlier) => {
        const unit = new CheckedUnit(earlier.chunk, module, earlier);
        unit.start = earlier.start;
        unit.garbling = earlier.garbling;
        this.unitOfChunk.set(unit.chunk, unit);
        return unit;
      });
      module.continueFrom(before, units);
      return module;
    });
    this.units = modules.flatMap(({ units }) => units as readonly CheckedUnit[]);
    return modules;
  }

  /** Keeps the unit of every chunk that stays in its module. */
  private arrange(): void {
    const { unitOfChunk, units: before } = this;
    const { chunks } = this.chunked;
    const garbled = chunks.find(({ chunk }) => chunk.info.isSuspect && garblingIn(chunk))?.chunk;
    let [module] = this.modules;
    let members: CheckedUnit[] = [];
    const unitsOfModule = new Map([[module, members]]);
    // A unit that is not placed again keeps this start, by which it is found and dropped.
    for (const unit of before) unit.start = -1;
    this.units = chunks.map(({ chunk, start }) => {
      let unit = unitOfChunk.get(chunk);
      const { section } = chunk.info;
      if (section) {
        module = (unit?.module as OpenModule | undefined) ?? new OpenModule(section, this.options);
        unitsOfModule.set(module, (members = []));
      }
      if (unit?.module !== module) unitOfChunk.set(chunk, (unit = new CheckedUnit(chunk, module)));
      unit.garbling = garbled && (chunk === garbled ? [garblingIn(chunk)!] : []);
      unit.start = start;
      members.push(unit);
      return unit;
    });
    for (const unit of before)
      if (unit.start < 0 && unitOfChunk.get(unit.chunk) === unit) unitOfChunk.delete(unit.chunk);
    this.modules = [...unitsOfModule.keys()];
    let runLines: readonly string[] | undefined;
    const readRunLines = (): readonly string[] => (runLines ??= runLinesIn(this.units.map(({ chunk }) => chunk)));
    for (const [each, units] of unitsOfModule) each.update(units, this.options, readRunLines);
  }
}
