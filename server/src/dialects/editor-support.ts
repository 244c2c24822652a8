/**
 * What a dialect tells the editor features. All of it is plain data, its spans count from the start of the document,
 * and its text is plain text, never Markdown. A dialect leaves out what it lacks.
 */
import type { Range } from '../range/range';
import type { TextEdit } from '../text/edit';
import type { Problem } from '../text/problem';
import type { Span } from '../text/span';

export interface EditorSupport {
  /** The name that a cursor touches. Gives definition, references, highlights and rename. */
  nameAt?(offset: number): Name | undefined;
  /** In the order of the text. Also gives workspace symbols, folds and the outer selection ranges. */
  outline?(): readonly OutlineEntry[];
  /** What folds besides the entries of the outline. */
  folds?(): Iterable<Fold>;
  /** Spans around an offset, in any order, besides the name there and the entries of the outline. */
  spansAround?(offset: number): Iterable<Span>;
  /** What a hover says besides the range, which comes from `valueAt`. */
  describe?(offset: number): Description | undefined;
  /** The integer values defined in a span, for inlay hints. Those just outside it, and full ranges, are dropped later. */
  boundsIn?(span: Span): Iterable<Bound>;
  /** Of the function around an offset. */
  flowGraphAt?(offset: number): BlockGraph | undefined;
  /** The names in a span, in the order of the text. None may cross a line end. */
  colouredIn?(span: Span): Iterable<ColouredName>;
  /** The function whose name, or else whose body, is at an offset. */
  callableAt?(offset: number): Callable | undefined;
  completionsAt?(offset: number): Completions | undefined;
  signatureAt?(offset: number): Signature | undefined;
  /** Repairs for one of the dialect's problems, besides its `suggestion`. `problem.at` counts from the document's start. */
  repairsFor?(problem: Problem): Iterable<Refactoring>;
  refactoringsAt?(span: Span): Iterable<Refactoring>;
  /** Changes only blanks, inside a span of whole lines. */
  format?(span: Span): TextEdit[];
}

export interface Name {
  /** The whole token under the cursor. */
  readonly at: Span;
  /** One, unless the name is undefined, defined twice, or assigned in several places. */
  readonly definitions: readonly Span[];
  /** Every other place, in the order of the text. With `within`, those outside it may be left out. */
  uses(within?: Span): Iterable<Span>;
  /** Absent when the name cannot be changed. */
  readonly renaming?: Renaming;
  /** Why it cannot, where the user would expect that it can. */
  readonly whyFixed?: string;
}

export interface Renaming {
  /** What the user edits: the name without its sigil and quotes. */
  readonly placeholder: string;
  to(newName: string): { readonly edits: readonly TextEdit[] } | { readonly refusal: string };
}

export type OutlineKind = 'section' | 'function' | 'block' | 'statement' | 'variable' | 'constant' | 'type';

export interface OutlineEntry {
  /** Not empty. */
  readonly name: string;
  readonly detail?: string;
  /** Its name for the linker, which is shown demangled if it can be. */
  readonly symbol?: string;
  readonly kind: OutlineKind;
  /** All of it, children included. */
  readonly span: Span;
  /** Inside `span`. */
  readonly nameAt: Span;
  /** May be a getter: it is read only when needed. */
  readonly children?: readonly OutlineEntry[];
}

export interface Fold extends Span {
  readonly kind?: 'comment' | 'region';
}

export interface Description {
  readonly at: Span;
  /** As in an outline entry. */
  readonly symbol?: string;
  readonly paragraphs: readonly Paragraph[];
}

/** A block of code in the document's language, a line of phrases, or a list of such lines. */
export type Paragraph =
  | { readonly code: string; readonly language?: string }
  | { readonly line: readonly Phrase[] }
  | { readonly list: readonly (readonly Phrase[])[] };

export type Phrase =
  | string
  | { readonly code: string }
  | { readonly text: string; readonly link: Link }
  /** A link to an offset in this document, which reads "line 10". */
  | { readonly lineAt: number };

/** A place in this document, a web page, or a place in a source file that may not exist. */
export type Link = Span | { readonly url: string } | SourcePlace;

/** Lines and columns count from 1, and 0 is unknown. */
export interface SourcePlace {
  readonly directory: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export interface Bound {
  /** Needed where the hint follows an operand, and could be taken for that one's. */
  readonly name?: string;
  /** The hint stands at its end. */
  readonly at: Span;
  readonly range: Range;
}

export interface BlockGraph {
  readonly name: string;
  /** As in an outline entry. */
  readonly symbol?: string;
  /** The entry comes first. No two have the same name. */
  readonly blocks: readonly GraphBlock[];
  readonly edges: readonly GraphEdge[];
}

export interface GraphBlock {
  readonly name: string;
  readonly span: Span;
  /** Its instructions up to the terminator, without comments and debug info. */
  readonly body: readonly string[];
  /** In pieces, between which a line may break. Empty when the block has none. */
  readonly terminator: readonly string[];
}

export interface GraphEdge {
  readonly from: string;
  readonly to: string;
  readonly label?: string;
  readonly tested: readonly TestedValue[];
}

/** A value that decides a jump, as it is before the jump and on one of its edges. */
export interface TestedValue {
  readonly name: string;
  readonly before: Range;
  readonly after: Range;
}

export const COLOURS = [
  'function',
  'parameter',
  'variable',
  'label',
  'type',
  'namespace',
  'decorator',
  'macro',
  'keyword',
] as const;
export const SHADES = ['declaration', 'readonly', 'static', 'defaultLibrary'] as const;

export interface ColouredName extends Span {
  readonly colour: (typeof COLOURS)[number];
  readonly shades: readonly (typeof SHADES)[number][];
}

export interface Callable {
  readonly entry: OutlineEntry;
  callers(): Iterable<Calls>;
  callees(): Iterable<Calls>;
}

/** The calls between one function and another. */
export interface Calls {
  readonly other: OutlineEntry;
  /** In the caller. */
  readonly sites: readonly Span[];
}

export interface Completions {
  /** The word being typed, which each item replaces. */
  readonly replaces: Span;
  /** All that fits the place, the likeliest first. Those that do not match the word are dropped later. */
  readonly items: Iterable<Completion>;
}

export interface Completion {
  readonly label: string;
  readonly kind: 'keyword' | 'type' | 'value' | 'label' | 'function' | 'global' | 'constant' | 'attribute';
  readonly detail?: string;
  readonly documentation?: string;
  /** Changes elsewhere that come with it, such as a declaration. */
  readonly alsoEdits?: readonly TextEdit[];
}

export interface Signature {
  readonly label: string;
  /** Spans of `label`. */
  readonly parameters: readonly Span[];
  readonly activeParameter: number;
  readonly documentation?: string;
}

export interface Refactoring {
  readonly title: string;
  /** Called only when the edits are needed. */
  edits(): readonly TextEdit[];
}
