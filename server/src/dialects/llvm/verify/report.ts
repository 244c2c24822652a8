import type { Problem, Severity } from '../../../text/problem';
import { shifted, type Span } from '../../../text/span';
import { didYouMean, nearestWord } from '../../../text/spelling';
import { abridged } from '../../../text/wording';
import type { Value } from '../model/code';
import type { Type } from '../model/types';
import type { Scope } from '../module/module';
import {
  ALL_RELEASES,
  EVERY_RELEASE,
  includes,
  lastOf,
  NEWEST_RELEASE,
  NO_RELEASE,
  until,
  type Releases,
} from '../vocabulary/releases';
import type { Fault, MaybeFault } from './faults';
import { followsOtherBodies, pointerStyleOf, type PointerStyle } from './pointer-style';

/** The types that some place accepts, and how a message names them. */
export interface TypeClass {
  readonly name: string;
  has(type: Type): boolean;
}

/** Stands for whatever follows the newest known release. */
export const NEXT_RELEASE = NEWEST_RELEASE + 1;

const OPAQUE_POINTER = /(?:^|[ (])ptr\b/;

/** The unbroken run of `releases` that holds `release`. */
function spellRun(releases: Releases, release: number): string {
  const others = ALL_RELEASES.filter((other) => !includes(releases, other));
  const [before, after] = [others.findLast((other) => other < release), others.find((other) => other > release)];
  if (after === undefined) return `from LLVM ${(before ?? NEWEST_RELEASE) + 1} on`;
  if (before === undefined) return `up to LLVM ${after - 1}`;
  return after - before > 2 ? `in LLVM ${before + 1} to ${after - 1}` : `in LLVM ${release}`;
}

export const quoted = (text: string): string => `'${abridged(text)}'`;

/** Where a value's type is written; the value itself where the syntax implies the type. */
export const typeSpan = (value: Value): Span => value.typeAt ?? value;

/**
 * Collects a unit's problems, and knows which releases they are judged by.
 *
 * A statement gets one error, as any further one is most likely the same slip. So a check needs no early return after
 * an error, except to protect itself.
 */
export class Report {
  readonly problems: Problem[] = [];
  /** The warnings for what only recent releases reject, each with those releases. */
  provisional?: Map<Problem, Releases>;
  /** The current statement has an error, or rests on something that has one. */
  isSettled = false;
  private lastWarning = '';
  private style?: PointerStyle;
  private isTypedFirst?: boolean;
  private said?: Set<string>;

  constructor(
    readonly scope: Scope,
    /** Absent when any release will do. */
    readonly release: number | undefined,
  ) {}

  /** An empty report that judges as this one does, and notes what it looks up in a scope of its own. */
  blank(): Report {
    const report = new Report(this.scope.blank(), this.release);
    [report.style, report.isTypedFirst] = [this.pointerStyle, this.startsTyped];
    return report;
  }

  nextStatement(): void {
    this.isSettled = false;
    this.lastWarning = '';
    // Where a run of top-level statements is cut depends on earlier edits, so nothing may be carried along it.
    if (this.said?.size && !this.scope.unit.chunk.info.isFunction) this.said = undefined;
  }

  /** True the first time in a function, or in a statement outside functions. */
  isFirstReport(topic: string): boolean {
    const said = (this.said ??= new Set());
    return said.size < said.add(topic).size;
  }

  /** The one way in. The methods below it only word the faults that many checks find. */
  add(fault: MaybeFault): void {
    if (!fault) return;
    const { rejectedBy = EVERY_RELEASE, severity } = fault;
    if (severity || rejectedBy === EVERY_RELEASE) return void this.tell(severity ?? 'error', fault);
    if (!this.judgesBy(rejectedBy)) return;
    const noted = {
      ...fault,
      message: `${fault.message} (an error ${spellRun(rejectedBy, this.release ?? NEWEST_RELEASE)})`,
    };
    if (this.release !== undefined) return void this.tell('error', noted);
    // With no release chosen, what only the newer ones reject is a warning.
    const warning = this.tell('warning', noted);
    if (warning) (this.provisional ??= new Map()).set(warning, rejectedBy);
  }

  /** Whether the chosen release, or else the newest, is in a set. */
  judgesBy(releases: Releases): boolean {
    return releases === EVERY_RELEASE || includes(releases, this.release ?? NEWEST_RELEASE);
  }

  lacks(since: number): boolean {
    return this.release !== undefined && this.release < since;
  }

  added(since: number, at: Span, form: string): void {
    if (!this.lacks(since)) return;
    const when = since === NEXT_RELEASE ? `after LLVM ${NEWEST_RELEASE}` : `in LLVM ${since}`;
    this.add({ at, code: 'llvm-version', message: `LLVM ${this.release} does not have ${form}, which came ${when}` });
  }

  /** `forms` is a plural. */
  removed(since: number, at: Span, forms: string): void {
    const message = `${forms} were removed in LLVM ${since}`;
    if (this.release === undefined) this.add({ at, code: 'llvm-version', message, severity: 'warning' });
    else if (this.release >= since) this.add({ at, code: 'llvm-version', message });
  }

  /** A later release may know the word, and may allow more with it, so the rest of its statement is left alone. */
  unknownWord(at: Span, word: string, kind: string, known: Iterable<string>): void {
    const suggestion = nearestWord(word, known);
    const message = `Unknown ${kind} ${quoted(word)}${didYouMean(suggestion)}`;
    if (this.lacks(NEXT_RELEASE)) this.add({ at, code: 'unknown-word', message, suggestion });
    else this.add({ at, code: 'unknown-word', message, severity: 'warning', suggestion });
    this.isSettled = true;
  }

  get pointerStyle(): PointerStyle {
    return (this.style ??= pointerStyleOf(this.scope));
  }

  /** Whether the first pointer type in the file is sure to be a typed one. */
  get startsTyped(): boolean {
    return (this.isTypedFirst ??= this.pointerStyle === 'typed' && !followsOtherBodies(this.scope));
  }

  /** In the file's own style: the model knows what a global or an `alloca` points to even where the text does not say. */
  show(type: Type): string {
    return quoted(type.text === type.key || this.pointerStyle === 'typed' ? type.text : type.key);
  }

  /** The releases that read this module with typed pointers. LLVM 15 goes by the first pointer type in it. */
  get typedPointerReleases(): Releases {
    return this.pointerStyle === 'opaque' ? NO_RELEASE : until(this.startsTyped ? 15 : 14);
  }

  /** The releases for which two types differ. */
  conflict(a: Type, b: Type): Releases {
    if (a === b || a.kind === 'unknown' || b.kind === 'unknown') return NO_RELEASE;
    if (a.key !== b.key) return EVERY_RELEASE;
    if (this.pointerStyle === 'opaque' || a.text === b.text) return NO_RELEASE;
    return OPAQUE_POINTER.test(a.text) || OPAQUE_POINTER.test(b.text) ? NO_RELEASE : this.typedPointerReleases;
  }

  /** Reports a `conflict`. Whoever writes typed pointers most likely uses a release that has them, so that is a warning. */
  mismatch(releases: Releases, at: Span, message: string, details?: Pick<Fault, 'related'>): void {
    if (releases === EVERY_RELEASE || this.release !== undefined)
      this.add({ at, code: 'type', message, rejectedBy: releases, ...details });
    else if (this.pointerStyle === 'typed')
      this.add({
        at,
        code: 'type',
        message: `${message} (an error up to LLVM ${lastOf(releases)})`,
        severity: 'warning',
        ...details,
      });
  }

  /** `role` says why, as in "like the first operand". `source` is the place that decides the type. */
  expectType(value: Value, expected: Type, role: string, source?: Span): void {
    const releases = this.conflict(value.type, expected);
    if (!releases) return;
    const message = `Expected ${this.show(expected)} ${role}, but found ${this.show(value.type)}`;
    const related = source && [{ at: source, message: `${this.show(expected)} comes from here` }];
    this.mismatch(releases, typeSpan(value), message, { related });
  }

  expect(value: Value, types: TypeClass, role: string): void {
    if (!types.has(value.type)) this.unexpected(typeSpan(value), value.type, types.name, role);
  }

  unexpected(at: Span, found: Type, expected: string, role: string): void {
    if (found.kind !== 'unknown')
      this.add({ at, code: 'type', message: `Expected ${expected} ${role}, but found ${this.show(found)}` });
  }

  private tell(severity: Severity, fault: Fault): Problem | undefined {
    const { at, code = 'invalid', message, related, suggestion, tag } = fault;
    if (!fault.standsAlone) {
      const isRepeat = this.isSettled || (severity === 'warning' && message === this.lastWarning);
      if (severity === 'error') this.isSettled = true;
      else this.lastWarning = message;
      if (isRepeat) return undefined;
    }
    const problem: Problem = {
      at: shifted(at, 0),
      severity,
      code,
      message,
      related: related && [related].flat(),
      suggestion,
      tag,
    };
    this.problems.push(problem);
    return problem;
  }
}
