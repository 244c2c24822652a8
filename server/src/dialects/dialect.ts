import type { Range } from '../range/range';
import type { Options, OptionSpecs } from '../rewrite/options';
import type { Rewritable } from '../rewrite/rewritable';
import type { RuleDescription } from '../rewrite/rule';
import type { Work } from '../rewrite/work';
import type { Span } from '../text/span';
import type { EditorSupport } from './editor-support';
import type { ProvableFunction } from './proof';
import type { Ported, Porting } from './porting';

/** All that the editor features and the command line know about an IR. */
export interface Dialect {
  /** Also its language id. */
  readonly id: string;
  readonly name: string;
  readonly extension: string;
  /** In the order in which they get their turn when two want the same instruction. */
  readonly rules: readonly RuleDescription[];
  /** Besides the target. `open` is given a value for each. */
  readonly options?: OptionSpecs;
  /** The key of the option that matters most, for a status bar: `target`, or one whose value is a list. */
  readonly choice?: string;
  /** Its documents have `portTo`. */
  readonly porting?: Porting;
  /** A small valid file, as a compiler would write it. A server that waits for its first document reads this meanwhile. */
  readonly sample?: string;
  /** Whether text of unknown origin is in this dialect. */
  recognises(text: string): boolean;
  /** Why a text that begins like this cannot be read at all, as with a binary form of the IR. */
  refusalOf?(beginning: string): string | undefined;
  /** Never fails, whatever the text. */
  open(text: string, options: Options): IrDocument;
}

/** An open document. Unlike those of its units, its spans count from the start of the text. */
export interface IrDocument<Change = unknown> extends Rewritable<Change> {
  configure(options: Options): void;
  /** False when rewrites for other targets are worth offering. */
  readonly knowsTarget: boolean;
  /** Of a document with several modules, that of the last. */
  processor?(): FileProcessor;
  /** Every integer value at its definition, in the order of the text. */
  ranges(): Iterable<DefinedRange>;
  /** The integer value that is defined or used at an offset. */
  valueAt(offset: number): ValueFacts | undefined;
  /** Edits this document, which has no errors, for a release. So ask a fork. */
  portTo?(release: number): Work<Ported>;
  /** The functions with a body whose names, without a sigil, are wanted. Absent if the dialect has no prover. */
  provable?(isWanted: (name: string) => boolean): ProvableFunction[];
  readonly editor: EditorSupport;
}

/** What a file is compiled for: its functions decide, then the options, then its RUN lines. */
export interface FileProcessor {
  /** For `llc`'s `-mcpu` and `-mattr`: what all functions name, or else what holds for those that name none. May be empty. */
  readonly cpu: string;
  readonly features: string;
  /** Every processor that some function is compiled for. */
  readonly cpus: readonly string[];
  readonly namedBy: 'the functions' | 'the option' | 'a RUN line' | undefined;
  /** Present where irlens knows what each processor compiles, as of one release. */
  readonly backEnd?: { readonly name: string; readonly release: number; readonly cpus: readonly string[] };
}

export interface DefinedRange {
  /** Without a sigil. */
  readonly function: string;
  readonly value: string;
  readonly at: Span;
  /** Covers all the lanes of a vector. */
  readonly range: Range;
}

export interface ValueFacts {
  readonly at: Span;
  readonly name: string;
  readonly type: string;
  /** What holds at this place, for all lanes. Absent past the widest integer that is analysed. */
  readonly range: Range | undefined;
  /** For a vector whose lanes differ. */
  readonly lanes?: readonly Range[];
  /** Why the range holds, the nearest cause first: "≤ 1023: thread id". */
  readonly reasons: readonly { readonly text: string; readonly at: Span }[];
  /** Plain sentences, such as why a multiply cannot be narrowed. */
  readonly notes: readonly string[];
}
