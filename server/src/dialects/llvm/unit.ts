import { NO_FINDINGS } from '../../rewrite/finding-cache';
import type { Target } from '../../rewrite/options';
import type { StatedTarget, Unit } from '../../rewrite/rewritable';
import type { Finding, RuleDescription } from '../../rewrite/rule';
import type { Work } from '../../rewrite/work';
import type { Problem } from '../../text/problem';
import type { Span } from '../../text/span';
import type { LlvmChange } from './edits/change';
import { placeInRunLines } from './module/target';
import { ModuleUnit } from './module/unit';
import { findingsOf, prepareFindings } from './rules/findings';
import { problemsIn } from './verify';

/** A unit of a module, with the verifier and the rules put to work on it. */
export class CheckedUnit extends ModuleUnit implements Unit<LlvmChange> {
  /** Set while pasting has garbled the file. Whatever else is wrong follows from that, so only the cause is told. */
  garbling: readonly Problem[] | undefined = undefined;

  get statedTarget(): StatedTarget | undefined {
    return this.module.target.stated;
  }

  get rivalAt(): Span | undefined {
    const { module } = this;
    const { stated, unsuited } = module.target;
    if (unsuited === undefined) return undefined;
    if (stated?.by === 'a RUN line') return placeInRunLines(this.chunk, unsuited);
    const triple = module.symbols.siteOf('triple')?.unit === this ? module.statementOf('triple') : undefined;
    return triple && { start: triple.start, end: triple.end };
  }

  problems(): readonly Problem[] {
    return this.garbling ?? problemsIn(this);
  }

  findings(rule: string, target: Target = this.target): readonly Finding<LlvmChange>[] {
    return this.hasRules ? findingsOf(this, rule, target) : NO_FINDINGS;
  }

  *prepareFindings(rules: readonly RuleDescription[]): Work<void> {
    if (this.hasRules) yield* prepareFindings(this, rules);
  }

  private get hasRules(): boolean {
    return !this.garbling && this.chunk.info.isFunction;
  }
}
