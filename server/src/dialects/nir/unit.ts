import { memoised } from '../../collections/memoised';
import { FindingCache, NO_FINDINGS } from '../../rewrite/finding-cache';
import type { Unit } from '../../rewrite/rewritable';
import type { Finding } from '../../rewrite/rule';
import type { Problem } from '../../text/problem';
import { CheckedFunction } from './checked-function';
import type { NirChange } from './edits/change';
import type { NirFunction } from './model/function';
import { warning } from './model/problems';
import type { NirOptions } from './options';
import { limitsOf } from './ranges/limits';
import { readFunction } from './read/function';
import { readHeader, type Header } from './read/header';
import { RULES } from './rules';
import { marginIn, type NirChunk } from './syntax/language';

/** What a unit's answers depend on, besides its own text. */
export interface Surroundings {
  /** The chunk that starts its shader. */
  readonly shader: NirChunk | undefined;
  readonly options: NirOptions;
  readonly isWholeDocument: boolean;
}

/** Chunks never change, so what is read from one serves every version and every fork of a document. */
const functionIn = memoised(readFunction);
const headerIn = memoised(readHeader);

/** One `impl`, or the text between two. */
export class NirUnit implements Unit<NirChange> {
  readonly target = 'generic';
  start = 0;
  private analysis?: CheckedFunction;
  private cache?: FindingCache<CheckedFunction, NirChange>;
  private outside?: readonly Problem[];

  constructor(
    readonly chunk: NirChunk,
    readonly surroundings: Surroundings,
  ) {}

  get text(): string {
    return this.chunk.text;
  }

  get function(): NirFunction | undefined {
    return this.chunk.info === 'function' ? functionIn(this.chunk) : undefined;
  }

  get header(): Header | undefined {
    return this.chunk.info === 'function' ? undefined : headerIn(this.chunk);
  }

  get checked(): CheckedFunction | undefined {
    const { shader, options } = this.surroundings;
    if (this.analysis || !this.function) return this.analysis;
    const limits = limitsOf(shader && headerIn(shader), options);
    return (this.analysis = new CheckedFunction(this.function, limits, options.nirMultiplies));
  }

  problems(): readonly Problem[] {
    return this.checked?.problems ?? (this.outside ??= this.problemsOutside());
  }

  findings(rule: string): readonly Finding<NirChange>[] {
    const { checked } = this;
    return checked ? (this.cache ??= new FindingCache(RULES, checked)).get(rule, this.target) : NO_FINDINGS;
  }

  /** A log is never wrong, but silence about a file that is all log would pass for approval. */
  private problemsOutside(): readonly Problem[] {
    if (!this.surroundings.isWholeDocument || this.chunk.info !== 'log') return this.chunk.syntaxErrors();
    const margin = marginIn(this.text);
    if (margin) return [warning(margin.at, 'unreadable', margin.message)];
    const start = this.text.search(/\S/);
    const message = "No NIR found: a shader starts at a line 'shader: MESA_SHADER_…', and its code at 'impl NAME {'";
    return [warning({ start, end: start + 1 }, 'no-shader', message)];
  }
}
