/** What irlens adds to the Language Server Protocol. The VS Code client imports these types too. */
import type { Position, Range } from 'vscode-languageserver';

export interface DocumentArgument {
  readonly uri: string;
}

export interface PreviewArgument extends DocumentArgument {
  /** Rule ids; the default rules when absent. */
  readonly passes?: readonly string[];
  /** Leaves out the fixes that are made only on request, which naming their rule in `passes` otherwise asks for. */
  readonly withoutOptional?: boolean;
}

export interface Preview {
  /** What `irlens rewrite` prints. */
  readonly text: string;
  /** One entry for each fix, with its line in the document, counted from 1. */
  readonly applied: readonly { readonly rule: string; readonly line: number }[];
  /** Why nothing was rewritten: the document has errors. */
  readonly refusal?: string;
}

export interface PortArgument extends DocumentArgument {
  /** The major version that must read the result. */
  readonly release: number;
}

/** The text is what `irlens port` prints, and each entry of `applied` names a kind of change. */
export interface PortPreview extends Preview {
  /** The reasons for a refusal: what the release cannot express, or the document's errors. Lines count from 1. */
  readonly obstacles: readonly { readonly line: number; readonly message: string }[];
}

/** The text after one pass. Passes that change nothing have no step. */
export interface PreviewStep {
  readonly name: string;
  /** Fixes for a rule, changed lines for a pass of `opt`. */
  readonly changes: number;
  readonly text: string;
}

export interface SteppedPreview {
  /** The text that the first step starts from. */
  readonly before: string;
  readonly steps: readonly PreviewStep[];
  readonly refusal?: string;
}

export interface PipelineArgument extends DocumentArgument {
  /** As for `opt -passes=`, such as `default<O2>`. */
  readonly pipeline: string;
  readonly hideDebugInfo?: boolean;
  /** Otherwise `optnone` is set aside. */
  readonly keepOptnone?: boolean;
  /** The one function to show, without `@`. The texts are then that function alone, and no module. */
  readonly function?: string;
}

export interface OptArgument extends PipelineArgument {
  /** An instruction to give the history of: in the document, or in the text after so many steps. */
  readonly follow?: { readonly position: Position; readonly afterSteps?: number };
  /** The client shows `notice` and `warning` itself. */
  readonly silent?: boolean;
}

export interface OptCrash {
  readonly pass?: string;
  /** A lit test on which `opt` crashes: the IR just before the pass where that is enough, or else the whole input. */
  readonly reproducer: string;
  /** Takes the reproducer's path as one more argument. */
  readonly command: string;
}

export interface InstructionChange {
  /** An index into the steps. */
  readonly step: number;
  readonly kind: 'added' | 'changed' | 'moved' | 'removed';
  /** From 0, in the text after the step; for a removal, in that before it. */
  readonly line?: number;
}

export interface InstructionHistory {
  readonly changes: readonly InstructionChange[];
  /** False when a limit or a failure hid some passes. */
  readonly isWhole: boolean;
}

export interface OptPreview extends SteppedPreview {
  /** That `optnone` was set aside. */
  readonly notice?: string;
  /** Why the steps are not the whole story. */
  readonly warning?: string;
  readonly crash?: OptCrash;
  readonly history?: InstructionHistory;
}

/** The remarks themselves are published as diagnostics, until the document changes. */
export interface Remarks extends Pick<OptPreview, 'notice' | 'refusal'> {
  readonly count: number;
}

export interface Assembly {
  readonly text: string;
  /** How `llc` was started. */
  readonly command: string;
  /** Each with its range in the document, and its lines in `text`, from 0. */
  readonly functions: readonly {
    readonly name: string;
    readonly range: Range;
    readonly firstLine: number;
    readonly lastLine: number;
  }[];
  /** Why there is no text. A failure that names a function is also published there. */
  readonly refusal?: string;
}

export interface FlowGraph {
  /** The function's name. */
  readonly name: string;
  /** The name as a reader wants it: demangled. */
  readonly title?: string;
  readonly blocks: readonly {
    readonly name: string;
    readonly range: Range;
    /** The excerpt to show. */
    readonly lines?: readonly string[];
  }[];
  readonly edges: readonly {
    readonly from: string;
    readonly to: string;
    readonly label?: string;
    /** What taking this branch proves. */
    readonly bounds?: readonly string[];
  }[];
}

export interface ChooseArgument extends DocumentArgument {
  readonly setting: string;
  /** One target or processor, or any number of another option's values. `null` takes the choice back. */
  readonly values: readonly string[] | null;
}

/** Where a value in force comes from. */
export interface Origin {
  /** `file` is a choice made with `irlens.choose`. A setting that the triple overrode is not the source. */
  readonly source: 'file' | 'flag' | 'comment' | 'project' | 'setting' | 'detected' | 'default';
  /** What a detected value was read from, to follow "from": `the target triple`, `the functions` or `a RUN line`. */
  readonly detectedFrom?: string;
}

export interface Status {
  readonly dialect: string;
  /** The option that the status bar shows and lets the user pick; absent when the dialect has none. */
  readonly choice?: Origin & {
    readonly setting: ChooseArgument['setting'];
    /** In force now; `auto` is already resolved. */
    readonly values: readonly string[];
  };
  /** Of LLVM IR for a back end whose processors irlens knows. Choose another as the setting `cpu`. */
  readonly processor?: Origin & {
    /** Those that the functions are for; none if the file does not say. */
    readonly cpus: readonly string[];
    /** As for `-mattr`, where all functions have the same. */
    readonly features: string;
    /** With all its processors in the release of LLVM that calls are judged by. */
    readonly backEnd: { readonly name: string; readonly release: number; readonly cpus: readonly string[] };
  };
  /** The rules of this dialect that rewrite. */
  readonly passes: readonly { readonly id: string; readonly summary: string; readonly byDefault: boolean }[];
}

export interface LitResult {
  /** It ran and did as it should: `XFAIL` counts, and `UNSUPPORTED` does not. */
  readonly passed: boolean;
  /** As lit spells it. A test that could not be run is `UNRESOLVED`. */
  readonly status: string;
  /** `XFAIL` and `UNSUPPORTED` are `skipped`. */
  readonly outcome: 'passed' | 'skipped' | 'failed' | 'errored';
  /** The path of lit, or `built-in`. Absent when neither ran. */
  readonly runner?: string;
  readonly summary: string;
  readonly output: string;
  readonly seconds?: number;
  readonly failures: readonly { readonly range: Range; readonly message: string }[];
}

export interface UpdatedChecks {
  /** The whole test. */
  readonly text: string;
  /** The script's name, and the path of the program whose output it recorded. */
  readonly generator?: string;
  readonly program?: string;
  /** What the script warned of. */
  readonly warning?: string;
  readonly refusal?: string;
}

export interface ProofArgument extends DocumentArgument {
  /** In the source or the target of the one pair to prove. */
  readonly position?: Position;
  /** The server also shows the answer as a message. */
  readonly show?: boolean;
}

export interface EditArgument extends ProofArgument {
  readonly position: Position;
  /** `saved` when absent. */
  readonly against?: 'saved' | 'HEAD';
}

export interface StepsArgument extends Omit<ProofArgument, 'position'> {
  /** The text before the first step, and after each. */
  readonly texts: readonly string[];
  /** What gave the texts, if they show one function. */
  readonly opt?: PipelineArgument;
}

export type ProofSide = 'source' | 'target';
export type Verdict = 'proved' | 'refuted' | 'bounded' | 'unknown';

/** A row of `irlens prove --format json`. */
export interface ProofRow extends Readonly<Record<'file' | ProofSide, string>> {
  readonly verdict: Verdict;
  readonly reason?: string;
  readonly arguments?: readonly { readonly name: string; readonly value: string }[];
  readonly warnings?: readonly string[];
}

/** Counted from 1, in the text of one side. */
export interface Lines {
  readonly line: number;
  readonly lastLine: number;
}

/** An instruction that ran. One in a loop is listed each time. */
export interface TraceStep extends Lines {
  readonly text: string;
  /** The name of its block, on the first step of each visit. */
  readonly enters?: string;
  readonly result?: string;
  /** The sides part here. */
  readonly parts?: boolean;
}

/** A function, and what it does with a counter-example's arguments. */
export interface ProofRun extends Lines {
  readonly name: string;
  readonly trace: readonly TraceStep[];
}

export interface CounterExample extends Readonly<Record<ProofSide, ProofRun>> {
  readonly arguments: readonly { name: string; type: string; value: string; remark?: string }[];
  readonly parting: { readonly side: ProofSide; readonly line: number; readonly cause: string };
}

export interface ProofReport {
  /** `@src to @tgt`, or `@f`. */
  readonly title: string;
  readonly verdict: Verdict;
  readonly reason?: string;
  readonly warnings: readonly string[];
  readonly counterExample?: CounterExample;
  /** All of this as plain text, for a review. */
  readonly text: string;
  /** Of `irlens.proveSteps`: from the text with this index to the next. */
  readonly step?: number;
}

export interface Proofs {
  readonly reports: readonly ProofReport[];
  readonly refusal?: string;
}

/** The commands of `workspace/executeCommand`. Each takes one argument. */
export interface Commands {
  'irlens.preview': { argument: PreviewArgument; result: Preview };
  'irlens.previewSteps': { argument: PreviewArgument; result: SteppedPreview };
  /**
   * Applies what `irlens.preview` shows, through `workspace/applyEdit`; false when nothing was applied. If that is a
   * refusal, as with errors in the document, the server shows the reason itself.
   */
  'irlens.applyPasses': { argument: PreviewArgument; result: boolean };
  /** Those that the document can be ported to, oldest first. */
  'irlens.releases': { argument: DocumentArgument; result: readonly number[] };
  'irlens.previewPort': { argument: PortArgument; result: PortPreview };
  /** As `irlens.applyPasses`, for what `irlens.previewPort` shows. */
  'irlens.applyPort': { argument: PortArgument; result: boolean };
  /** Only as the server hands it out, with a code action: the rest of its argument is the server's own. */
  'irlens.applyAction': { argument: DocumentArgument; result: boolean };
  'irlens.status': { argument: DocumentArgument; result: Status };
  /** Sets the option for one document until it closes, over any flag, comment, setting or triple. */
  'irlens.choose': { argument: ChooseArgument; result: Status };
  /** The language id of the dialect that recognises a text, which need not be open. */
  'irlens.recognise': { argument: { readonly text: string }; result: string | null };
  'irlens.cfg': { argument: DocumentArgument & { readonly position: Position }; result: FlowGraph | null };
  'irlens.optSteps': { argument: OptArgument; result: OptPreview };
  'irlens.remarks': { argument: PipelineArgument; result: Remarks };
  'irlens.clearRemarks': { argument: DocumentArgument; result: null };
  /** The name of the function that is defined at a position of LLVM IR. */
  'irlens.functionAt': { argument: DocumentArgument & { readonly position: Position }; result: string | null };
  'irlens.assembly': { argument: DocumentArgument; result: Assembly };
  /** The text of a bitcode file, which need not be open; `null` for any other file. */
  'irlens.disassemble': { argument: DocumentArgument; result: Pick<Assembly, 'text' | 'refusal'> | null };
  'irlens.prove': { argument: ProofArgument; result: readonly ProofRow[] };
  /** The same proofs, with their counter-examples in full. */
  'irlens.provePairs': { argument: ProofArgument; result: Proofs };
  'irlens.proveEdit': { argument: EditArgument; result: Proofs };
  /** The functions whose text each step changes, up to the first that is refuted. */
  'irlens.proveSteps': { argument: StepsArgument; result: Proofs };
  /** Only as the server hands it out, like `irlens.applyAction`, to a client that sets `proofActions`. */
  'irlens.proveAction': { argument: Omit<ProofArgument, 'position'>; result: Proofs };
  'irlens.cancelProofs': { argument: DocumentArgument; result: null };
  'irlens.runLit': { argument: DocumentArgument; result: LitResult };
  /** One result for each file, which need not be open. It shows no message. */
  'irlens.runLitTests': { argument: { readonly uris: readonly string[] }; result: LitResult[] };
  /** With `apply`, the server also has the editor make the change, or shows why there is none. */
  'irlens.generateChecks': { argument: DocumentArgument & { readonly apply?: boolean }; result: UpdatedChecks };
}
