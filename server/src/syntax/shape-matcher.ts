import { trimmed } from '../collections/trimmed';
import type { Lexicon } from './lexicon';
import { HOLE, type LoweredGrammar } from './lowered-grammar';
import { LONGEST_SAFE_SHAPE, OhmMatcher, type MatchListener } from './ohm-matcher';
import { ShapeCache } from './shape-cache';
import { HOLE_RULE, Mismatch, TOO_DEEP, type Template } from './template';

export const DEEPEST_NESTING = 1000;

/** Longer shapes seldom repeat, so only their pieces are cached. */
const LONGEST_CACHED_SHAPE = 256;

type Match = Template | Mismatch;

/** The tokens of one statement, with the index of the bracket that closes each opening one. */
interface Bracketed {
  readonly kinds: Uint16Array;
  readonly closers: Int32Array;
}

/** The tokens that one hole stands for. */
interface Fold {
  readonly hole: number;
  readonly from: number;
  readonly to: number;
}

/**
 * Finds the template for a run of tokens, and asks Ohm only about shapes that it has not seen.
 *
 * A new shape is first folded: what stands between brackets becomes a hole and is matched by itself, a list element
 * by element. Ohm then sees only short shapes, most of them known, however long or deep the statement is.
 */
export class ShapeMatcher {
  private readonly ohm: OhmMatcher;
  private readonly cache = new ShapeCache<Match>();
  private readonly lists: ReadonlySet<string>;
  private readonly comma: number;

  constructor(
    lowered: LoweredGrammar,
    private readonly lexicon: Lexicon,
    /** Brackets around more tokens than this are folded. */
    private readonly foldAbove: number,
    onMatch?: MatchListener,
  ) {
    this.ohm = new OhmMatcher(lowered, onMatch);
    this.lists = new Set(lowered.lists);
    this.comma = lexicon.names.indexOf(',');
  }

  match(rule: string, kinds: Uint16Array, from: number, to: number): Match {
    const known = to - from <= LONGEST_CACHED_SHAPE ? this.cache.get(rule, kinds, from, to) : undefined;
    if (known) return known;
    const statement = this.pairBrackets(kinds.subarray(from, to));
    return statement instanceof Mismatch ? statement : this.matchPiece(rule, statement, 0, to - from, true);
  }

  /** A bracket that is never closed runs to the end. */
  private pairBrackets(kinds: Uint16Array): Bracketed | Mismatch {
    const closers = new Int32Array(kinds.length);
    const open: number[] = [];
    for (let at = 0; at < kinds.length; at++) {
      const nesting = this.lexicon.nesting[kinds[at]];
      if (nesting > 0 && open.push(at) > DEEPEST_NESTING) return new Mismatch(at, TOO_DEEP);
      if (nesting < 0 && open.length) closers[open.pop()!] = at;
    }
    for (const at of open) closers[at] = kinds.length;
    return { kinds, closers };
  }

  private matchPiece(rule: string, statement: Bracketed, from: number, to: number, isWhole: boolean): Match {
    const { kinds } = statement;
    const isCached = to - from <= LONGEST_CACHED_SHAPE;
    const known = isCached ? this.cache.get(rule, kinds, from, to) : undefined;
    if (known) return known;
    let match = this.matchFolded(rule, statement, from, to);
    // With the brackets in view, Ohm can say better what is missing.
    if (match instanceof Mismatch && isWhole && to - from <= LONGEST_SAFE_SHAPE)
      match = this.ohm.match(rule, kinds.subarray(from, to));
    return isCached ? this.cache.set(rule, kinds, from, to, match) : match;
  }

  private matchFolded(rule: string, statement: Bracketed, from: number, to: number): Match {
    const { shape, folds } = this.fold(statement, from, to);
    if (!folds.length) return this.ohm.match(rule, shape);
    const outline =
      this.cache.get(rule, shape, 0, shape.length) ??
      this.cache.set(rule, shape, 0, shape.length, this.ohm.match(rule, shape));
    if (outline instanceof Mismatch) {
      const hidden = folds.reduce((sum, fold) => sum + (fold.hole < outline.at ? fold.to - fold.from - 1 : 0), 0);
      return outline.movedTo(outline.at + hidden);
    }
    const contents: (readonly Template[])[] = [];
    for (const contentRule of holeRulesIn(outline, [])) {
      const fold = folds[contents.length];
      const content = this.matchContent(contentRule, statement, fold.from, fold.to);
      if (content instanceof Mismatch) return content.movedTo(content.at - from);
      contents.push(content);
    }
    return filled(outline, contents.reverse());
  }

  private fold({ kinds, closers }: Bracketed, from: number, to: number): { shape: Uint16Array; folds: Fold[] } {
    const shape: number[] = [];
    const folds: Fold[] = [];
    let keptOpen = -2;
    for (let at = from; at < to; at++) {
      shape.push(kinds[at]);
      const closer = closers[at];
      if (closer - at - 1 <= this.foldAbove) continue;
      // `<{ … }>` must stay distinct from `< … >`, so brackets around just one group stay open.
      if (closers[at + 1] === closer - 1 && keptOpen !== at - 1) {
        keptOpen = at;
        continue;
      }
      folds.push({ hole: shape.push(HOLE) - 1, from: at + 1, to: closer });
      at = closer - 1;
    }
    return { shape: Uint16Array.from(shape), folds };
  }

  /** A mismatch counts from the start of the statement. */
  private matchContent(rule: string, statement: Bracketed, from: number, to: number): readonly Template[] | Mismatch {
    const children: Template[] = [];
    const isList = this.lists.has(rule);
    for (let start = from; start <= to;) {
      const end = isList ? this.elementEnd(statement, start, to) : to;
      const piece = this.matchPiece(rule, statement, start, end, false);
      if (piece instanceof Mismatch) return piece.movedTo(start + piece.at);
      for (const child of piece.children) children.push(child);
      if (end < to) children.push(this.ohm.leaf(this.comma));
      start = end + 1;
    }
    return children;
  }

  /** A stray comma stays inside its element, since an empty one would match as an empty list. */
  private elementEnd({ kinds, closers }: Bracketed, start: number, to: number): number {
    for (let at = start; at < to; at++) {
      if (closers[at]) at = closers[at];
      else if (kinds[at] === this.comma && at > start && at < to - 1) return at;
    }
    return to;
  }
}

function holeRulesIn({ rule, variant, children }: Template, found: string[]): string[] {
  if (rule === HOLE_RULE) found.push(variant);
  for (let at = 0; at < children.length; at++) holeRulesIn(children[at], found);
  return found;
}

/** Copies the paths to the holes, and puts the next of `contents`, taken from the end, into each. */
function filled(template: Template, contents: (readonly Template[])[]): Template {
  const { length: unfilled } = contents;
  if (!template.children.length || !unfilled) return template;
  const children: Template[] = [];
  for (const child of template.children) {
    if (child.rule === HOLE_RULE) for (const part of contents.pop()!) children.push(part);
    else children.push(filled(child, contents));
  }
  if (contents.length === unfilled) return template;
  const width = children.reduce((sum, child) => sum + child.width, 0);
  return { rule: template.rule, variant: template.variant, width, children: trimmed(children) };
}
