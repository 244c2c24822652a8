import { alternatives } from '../text/wording';
import { Lexicon } from './lexicon';
import type { LoweredGrammar } from './lowered-grammar';
import type { MatchListener } from './ohm-matcher';
import { ShapeMatcher } from './shape-matcher';
import type { Expected, Mismatch, Template } from './template';

/** Measured: smaller groups are cheaper to match in place. With `[ 1, %a ]` folded, phis differ only in length. */
const FOLD_ABOVE = 2;
const MOST_ALTERNATIVES = 7;

/** A dialect's grammar at run time. Documents share it, and with it the shapes that it has matched. */
export class Grammar {
  readonly lexicon: Lexicon;
  private matcher?: ShapeMatcher;

  constructor(
    private readonly lowered: LoweredGrammar,
    private readonly foldAbove: number = FOLD_ABOVE,
    private readonly onMatch?: MatchListener,
  ) {
    this.lexicon = new Lexicon(lowered);
  }

  match(rule: string, kinds: Uint16Array, from: number, to: number): Template | Mismatch {
    this.matcher ??= new ShapeMatcher(this.lowered, this.lexicon, this.foldAbove, this.onMatch);
    return this.matcher.match(rule, kinds, from, to);
  }

  /** In the grammar's own words where it has them: "a type or ')'". */
  describe({ kinds, optional, end }: Expected): string {
    const left = new Set(kinds);
    const phrases: string[] = [];
    for (const description of this.lowered.descriptions) {
      const fits = description.kinds.every((kind) => kinds.has(kind) || optional.has(kind));
      if (!fits || !description.kinds.some((kind) => left.has(kind))) continue;
      phrases.push(description.text);
      for (const kind of description.kinds) left.delete(kind);
    }
    for (const kind of left) phrases.push(`'${this.lexicon.names[kind]}'`);
    if (phrases.length > MOST_ALTERNATIVES) phrases.splice(MOST_ALTERNATIVES - 1, Infinity, 'the like');
    if (end) phrases.push('the end of the statement');
    return alternatives(phrases) || 'something else';
  }
}
