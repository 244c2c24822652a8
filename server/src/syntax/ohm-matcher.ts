import * as ohm from 'ohm-js';
import {
  CONTENT_PREFIX,
  FIRST_CODE_UNIT,
  GROUP_PREFIX,
  HOLE,
  RULE_PREFIX,
  type LoweredGrammar,
  type NodeName,
} from './lowered-grammar';
import { CONTENT, holeFor, TemplatePacker } from './packed-template';
import { Mismatch, TOO_DEEP, type Expected, type Template } from './template';

/** Parts of Ohm's interface that its typings leave out. */
const { makeRecipe } = ohm as typeof ohm & { makeRecipe(recipe: string): ohm.Grammar };
interface Failure {
  /** Comes from an optional part, which the input was free to leave out. */
  isFluffy(): boolean;
  toString(): string;
}

/** A node of Ohm's own tree. Its public wrappers would add a third to the cost of a match, so the version is pinned. */
interface Concrete {
  readonly ctorName: string;
  readonly matchLength: number;
  /** A terminal has neither of these. */
  readonly children: readonly Concrete[];
  readonly childOffsets: readonly number[];
}

interface Placed {
  readonly start: number;
  readonly template: Template;
}

/** Ohm's recursion copes with any nesting that fits in this many tokens. */
export const LONGEST_SAFE_SHAPE = 160;

/** Told of each shape that Ohm matches, with its entry for `LoweredGrammar.matched`. */
export type MatchListener = (key: string, packed: string) => void;

/** Matches one shape with Ohm, unless the build has. Every template and every syntax error starts here. */
export class OhmMatcher {
  private loaded: ohm.Grammar | undefined;
  private readonly packer: TemplatePacker;
  private readonly nodeNames: ReadonlyMap<string, NodeName>;

  constructor(
    private readonly lowered: LoweredGrammar,
    private readonly onMatch?: MatchListener,
  ) {
    this.packer = new TemplatePacker(lowered);
    this.nodeNames = new Map(Object.entries(lowered.nodeNames));
  }

  leaf(kind: number): Template {
    return this.packer.leaves[kind];
  }

  match(rule: string, kinds: ArrayLike<number>): Template | Mismatch {
    let input = '';
    for (let at = 0; at < kinds.length; at++) input += String.fromCharCode(FIRST_CODE_UNIT + kinds[at]);
    const key = `${rule} ${input}`;
    const packed = this.lowered.matched[key];
    if (packed) return this.packer.unpack(packed);
    const match = this.askOhm(rule.startsWith(CONTENT_PREFIX) ? rule : RULE_PREFIX + rule, input);
    if (!(match instanceof Mismatch)) this.onMatch?.(key, this.packer.pack(match));
    return match;
  }

  private get grammar(): ohm.Grammar {
    return (this.loaded ??= makeRecipe(this.lowered.recipe));
  }

  private askOhm(startRule: string, input: string): Template | Mismatch {
    try {
      const result = this.grammar.match(input, startRule);
      if (!result.failed()) return this.templateOf((result as ohm.MatchResult & { _cst: Concrete })._cst, 0, input);
      let expected: Expected | undefined;
      return new Mismatch(result.getRightmostFailurePosition(), () => (expected ??= this.expectedIn(input, startRule)));
    } catch (error) {
      // Folding bounds the nesting of brackets, but a rule that ends in itself nests without any.
      if (error instanceof RangeError && input.length > LONGEST_SAFE_SHAPE) return new Mismatch(0, TOO_DEEP);
      throw error;
    }
  }

  private templateOf(node: Concrete, start: number, input: string): Template {
    const placed: Placed[] = [];
    this.collect(node, start, input, placed);
    // Ohm gives a repeated sequence column by column.
    if (placed.length > 2) placed.sort((a, b) => a.start - b.start);
    const children = new Array<Template>(placed.length);
    for (let at = 0; at < placed.length; at++) children[at] = placed[at].template;
    const { rule, variant } = this.nodeNames.get(node.ctorName) ?? CONTENT;
    if (children.length === 1 && children[0].rule === rule && children[0].variant) return children[0];
    return { rule, variant, width: node.matchLength, children };
  }

  /** Repetitions, lists and bracket contents leave no node of their own. `origin` is where the enclosing rule starts. */
  private collect({ children, childOffsets }: Concrete, origin: number, input: string, placed: Placed[]): void {
    for (let index = 0; index < children.length; index++) {
      const child = children[index];
      const { ctorName } = child;
      const start = origin + childOffsets[index];
      if (ctorName === '_terminal') {
        placed.push({ start, template: this.leaf(input.charCodeAt(start) - FIRST_CODE_UNIT) });
      } else if (this.nodeNames.has(ctorName)) {
        placed.push({ start, template: this.templateOf(child, start, input) });
      } else if (ctorName.startsWith(GROUP_PREFIX) && input.charCodeAt(start) === FIRST_CODE_UNIT + HOLE) {
        const variant = CONTENT_PREFIX + ctorName.slice(GROUP_PREFIX.length);
        placed.push({ start, template: holeFor(variant) });
      } else {
        this.collect(child, ctorName === '_iter' ? origin : start, input, placed);
      }
    }
  }

  private expectedIn(input: string, startRule: string): Expected {
    const result = this.grammar.match(input, startRule) as ohm.MatchResult & { getRightmostFailures(): Failure[] };
    const [kinds, optional] = [new Set<number>(), new Set<number>()];
    let end = false;
    for (const failure of result.getRightmostFailures().reverse()) {
      const text = failure.toString();
      const kind = text.charCodeAt(1) - FIRST_CODE_UNIT;
      end ||= text === 'end of input';
      // A comma is always named, since forgetting one is the commonest slip.
      if (kind > HOLE) (failure.isFluffy() && this.lowered.tokenNames[kind] !== ',' ? optional : kinds).add(kind);
    }
    return { kinds, optional, end };
  }
}
