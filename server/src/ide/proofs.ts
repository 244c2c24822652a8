/** Which functions are compared, and the answers as plain data. */
import { groupBy } from '../collections/groups';
import type { IrDocument } from '../dialects/dialect';
import type { Proof, ProofSettings, ProvableFunction, Side, Verdict } from '../dialects/proof';
import { differenceOf, type TextEdit } from '../text/edit';
import { lineAround, LineIndex } from '../text/line-index';
import { isError } from '../text/problem';
import { meets, shifted, type Span } from '../text/span';

/** A function in a document that will not change. */
export interface Candidate {
  readonly fn: ProvableFunction;
  readonly text: ProofText;
}

export type Pair = Readonly<Record<Side, Candidate>>;

export interface Answer {
  readonly pair: Pair;
  readonly proof: Proof;
}

interface PlacedError {
  readonly error: Span;
  /** The function in whose body it is. */
  readonly within: Span | undefined;
}

/** A document as it is now, whatever happens to it while proofs are under way. */
export class ProofText {
  readonly document: IrDocument;
  private index: LineIndex | undefined;
  private errors: PlacedError[] | undefined;

  /** `hiddenLines` stand above what the user sees of it. */
  constructor(
    document: IrDocument,
    private readonly hiddenLines: number = 0,
  ) {
    this.document = document.fork();
  }

  /** Its errors are known. */
  get isChecked(): boolean {
    return this.errors !== undefined;
  }

  edited(edits: readonly TextEdit[], hiddenLines?: number): ProofText {
    const copy = new ProofText(this.document, hiddenLines);
    copy.document.edit(edits);
    return copy;
  }

  /** Another text, read under the same options. */
  replacedBy(text: string, hiddenLines?: number): ProofText {
    return this.edited([differenceOf(this.document.text, text)], hiddenLines);
  }

  /** Counted from 1. */
  lineOf({ start }: Span): number {
    return (this.index ??= new LineIndex(this.document.text)).positionAt(start).line + 1 - this.hiddenLines;
  }

  /** The first error that could change what a function means: any but those in the bodies of the others. */
  errorFor({ at }: ProvableFunction): Span | undefined {
    this.errors ??= this.findErrors();
    return this.errors.find(({ within }) => !within || within.start === at.start)?.error;
  }

  private findErrors(): PlacedError[] {
    const errors = this.document.units.flatMap((unit) =>
      unit
        .problems()
        .filter(isError)
        .map(({ at }) => shifted(at, unit.start)),
    );
    const functions = (errors.length && this.document.provable?.(() => true)) || [];
    return errors.map((error) => ({
      error,
      within: functions.find(({ at, nameAt }) => this.lineOf(nameAt) < this.lineOf(error) && error.start < at.end)?.at,
    }));
  }
}

const isHalfOfPair = (name: string): boolean => /^(?:src|tgt)/.test(name);

/** Where a name is defined several times, as in a log, the first goes with the first, and so on. */
function matched<T extends { readonly name: string }>(
  sources: readonly T[],
  targets: readonly T[],
  nameFor: (name: string) => string,
): [T, T][] {
  const waiting = groupBy(targets, ({ name }) => name);
  return sources.flatMap((source): [T, T][] => {
    const target = waiting.get(nameFor(source.name))?.shift();
    return target ? [[source, target]] : [];
  });
}

/** Each `@srcSUFFIX` with its `@tgtSUFFIX`. */
export function namedPairsIn(document: IrDocument): [source: ProvableFunction, target: ProvableFunction][] {
  const halves = document.provable?.(isHalfOfPair) ?? [];
  const sources = halves.filter(({ name }) => name.startsWith('src'));
  return matched(sources, halves, (name) => `tgt${name.slice('src'.length)}`);
}

export const pairsIn = (text: ProofText): Pair[] =>
  namedPairsIn(text.document).map(([source, target]) => ({
    source: { fn: source, text },
    target: { fn: target, text },
  }));

/** The functions of one name in two texts. */
export function pairsBetween(
  before: ProofText,
  after: ProofText,
  isWanted: (name: string) => boolean = () => true,
): Pair[] {
  const [sources, targets] = [before, after].map(({ document }) => document.provable?.(isWanted) ?? []);
  return matched(sources, targets, (name) => name).map(([source, target]) => ({
    source: { fn: source, text: before },
    target: { fn: target, text: after },
  }));
}

const textOf = ({ fn: { at }, text }: Candidate): string => text.document.text.slice(at.start, at.end);

/** Those whose own text differs. */
export const changedPairs = (before: ProofText, after: ProofText): Pair[] =>
  pairsBetween(before, after).filter(({ source, target }) => textOf(source) !== textOf(target));

/** Whether a function has some of the line at an offset. */
export function isOnLineOf(text: string, offset: number): (fn: ProvableFunction) => boolean {
  const line = lineAround(text, offset);
  return ({ at }) => meets(at, line);
}

export async function provePair(pair: Pair, settings: ProofSettings): Promise<Answer> {
  for (const side of ['source', 'target'] as const) {
    const at = pair[side].text.errorFor(pair[side].fn);
    if (at)
      return {
        pair,
        proof: { verdict: 'unknown', reason: 'the text has an error', place: { side, at }, warnings: [] },
      };
  }
  return { pair, proof: await pair.source.fn.proveRefinedBy(pair.target.fn, settings) };
}

export const lineOfPlace = ({ pair, proof: { place } }: Answer): number | undefined =>
  place && pair[place.side].text.lineOf(place.at);

/** The reason, with the line of the construct that it names. */
export function reasonOf(answer: Answer): string | undefined {
  const { verdict, reason, place } = answer.proof;
  if (verdict !== 'unknown' || !place) return reason;
  const isOneText = answer.pair.source.text === answer.pair.target.text;
  return `${reason} (line ${lineOfPlace(answer)}${isOneText ? '' : ` of the ${place.side}`})`;
}

export interface ProofRow {
  readonly file: string;
  readonly source: string;
  readonly target: string;
  readonly verdict: Verdict;
  readonly reason?: string;
  readonly arguments?: readonly { readonly name: string; readonly value: string }[];
  readonly warnings?: readonly string[];
}

export function rowOf(file: string, answer: Answer): ProofRow {
  const { pair, proof } = answer;
  return {
    file,
    source: pair.source.fn.name,
    target: pair.target.fn.name,
    verdict: proof.verdict,
    reason: reasonOf(answer),
    arguments: proof.counterExample?.arguments.map(({ name, value }) => ({ name, value })),
    warnings: proof.warnings.length ? proof.warnings : undefined,
  };
}
