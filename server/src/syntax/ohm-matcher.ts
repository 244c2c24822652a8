import * as ohm from 'ohm-js';
import { FIRST_CODE_UNIT, GROUP_PREFIX, CONTENT_PREFIX, HOLE, RULE_PREFIX } from './lowered-grammar';
import type { LoweredGrammar } from './lowered-grammar';
import { HOLE_RULE, Mismatch, TOO_DEEP, type Expected, type Template } from './template';

/** Parts of Ohm's interface that its typings leave out. */
const { makeRecipe } = ohm as typeof ohm & { makeRecipe(recipe: string): ohm.Grammar };
interface Failure {
  /** Comes from an optional part, which the input was free to leave out. */
  isFluffy(): boolean;
  toString(): string;
}

interface Placed {
  readonly start: number;
  readonly template: Template;
}

/** Ohm's recursion copes with any nesting that fits in this many tokens. */
export const LONGEST_SAFE_SHAPE = 160;

const NO_CHILDREN: readonly Template[] = [];

/** Matches one shape with Ohm. Every template and every syntax error starts here. */
export class OhmMatcher {
  private readonly grammar: ohm.Grammar;
  private readonly semantics: ohm.Semantics;
  private readonly leaves: readonly Template[];

  constructor(private readonly lowered: LoweredGrammar) {
    this.grammar = makeRecipe(lowered.recipe);
    this.semantics = this.grammar.createSemantics();
    this.leaves = lowered.tokenNames.map((rule) => ({ rule, variant: '', width: 1, children: NO_CHILDREN }));
  }

  leaf(kind: number): Template {
    return this.leaves[kind];
  }

  match(rule: string, kinds: ArrayLike<number>): Template | Mismatch {
    let input = '';
    for (let at = 0; at < kinds.length; at++) input += String.fromCharCode(FIRST_CODE_UNIT + kinds[at]);
    const startRule = rule.startsWith(CONTENT_PREFIX) ? rule : RULE_PREFIX + rule;
    try {
      const result = this.grammar.match(input, startRule);
      if (!result.failed()) return this.templateOf(this.semantics(result) as ohm.Node, input);
      let expected: Expected | undefined;
      return new Mismatch(result.getRightmostFailurePosition(), () => (expected ??= this.expectedIn(input, startRule)));
    } catch (error) {
      // Folding bounds the nesting of brackets, but a rule that ends in itself nests without any.
      if (error instanceof RangeError && kinds.length > LONGEST_SAFE_SHAPE) return new Mismatch(0, TOO_DEEP);
      throw error;
    }
  }

  private templateOf(node: ohm.Node, input: string): Template {
    const placed: Placed[] = [];
    for (const child of node.children) this.collect(child, input, placed);
    // Ohm gives a repeated sequence column by column.
    const children = placed.sort((a, b) => a.start - b.start).map(({ template }) => template);
    const [rule, variant] = this.lowered.nodeNames[node.ctorName] ?? [CONTENT_PREFIX, ''];
    const [first] = children;
    if (children.length === 1 && first.rule === rule && first.variant) return first;
    return { rule, variant, width: children.reduce((sum, child) => sum + child.width, 0), children };
  }

  /** Repetitions, lists and bracket contents leave no node of their own. */
  private collect(node: ohm.Node, input: string, placed: Placed[]): void {
    const { ctorName } = node;
    if (ctorName.startsWith(RULE_PREFIX) || node.isTerminal()) {
      const start = node.source.startIdx;
      const template = node.isTerminal()
        ? this.leaves[input.charCodeAt(start) - FIRST_CODE_UNIT]
        : this.templateOf(node, input);
      placed.push({ start, template });
    } else if (ctorName.startsWith(GROUP_PREFIX) && node.child(0).isTerminal()) {
      const variant = CONTENT_PREFIX + ctorName.slice(GROUP_PREFIX.length);
      placed.push({
        start: node.source.startIdx,
        template: { rule: HOLE_RULE, variant, width: 1, children: NO_CHILDREN },
      });
    } else {
      for (const child of node.children) this.collect(child, input, placed);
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
