import type { Template } from './template';

/** A grammar rewritten to match token kinds, one code unit for each token. The build makes it from a `.ohm` file. */
export interface LoweredGrammar {
  /** For Ohm's `makeRecipe`. */
  readonly recipe: string;
  /** By kind: a token rule's name, or the text of a keyword or a punctuation mark. */
  readonly tokenNames: readonly string[];
  /** Every kind from this one on is a keyword. */
  readonly firstKeyword: number;
  /** The grammar's descriptions ("a type"), each with the kinds that can start it, the widest first. */
  readonly descriptions: readonly { readonly text: string; readonly kinds: readonly number[] }[];
  /**
   * The rule and the case that each lowered rule stands for. As literals they are interned, so V8 compares them by
   * address; cut from Ohm's names at run time, they would be compared letter by letter at every node.
   */
  readonly nodeNames: Readonly<Record<string, NodeName>>;
  /** The content rules that are lists with commas, and so can be matched piece by piece. */
  readonly lists: readonly string[];
  /** What Ohm made of the commonest shapes during the build, by rule and input, as `TemplatePacker` writes it. */
  readonly matched: Readonly<Record<string, string | undefined>>;
}

export type NodeName = Pick<Template, 'rule' | 'variant'>;

/** The kind of text that is no token. No grammar accepts it. */
export const INVALID = 0;
/** Stands for everything between two brackets. */
export const HOLE = 1;

export const BRACKETS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}', '<': '>' };

/** Above ASCII, so that kinds stand out in Ohm's failure texts. */
export const FIRST_CODE_UNIT = 0x100;

/** Ohm skips spaces before each part of a capitalised rule, and a string of kinds has none. */
export const RULE_PREFIX = 'r';
/** `content3` is what stands inside one pair of brackets, and `group3` is that or a hole. */
export const CONTENT_PREFIX = 'content';
export const GROUP_PREFIX = 'group';
