/** What irlens adds to the Language Server Protocol. The VS Code client imports these types too. */
import type { Position, Range } from 'vscode-languageserver';

export interface DocumentArgument {
  readonly uri: string;
}

export interface PreviewArgument extends DocumentArgument {
  /** Rule ids; the default rules when absent. */
  readonly passes?: readonly string[];
}

export interface Preview {
  /** What `irlens rewrite` prints. */
  readonly text: string;
  /** One entry for each fix, with its line in the document, counted from 1. */
  readonly applied: readonly { readonly rule: string; readonly line: number }[];
  /** Why nothing was rewritten: the document has errors. */
  readonly refusal?: string;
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

export interface OptArgument extends DocumentArgument {
  /** As for `opt -passes=`, such as `default<O2>`. */
  readonly pipeline: string;
  readonly hideDebugInfo?: boolean;
}

export interface FlowGraph {
  /** The function's name. */
  readonly name: string;
  readonly blocks: readonly { readonly name: string; readonly range: Range }[];
  readonly edges: readonly { readonly from: string; readonly to: string; readonly label?: string }[];
}

export interface Status {
  readonly dialect: string;
  /** The option that the status bar shows and lets the user pick; absent when the dialect has none. */
  readonly choice?: {
    readonly setting: 'target' | 'nirMultiplies';
    /** In force now; `auto` is already resolved. */
    readonly values: readonly string[];
    readonly source: 'flag' | 'comment' | 'setting' | 'detected' | 'default';
  };
  /** The rules of this dialect that rewrite. */
  readonly passes: readonly { readonly id: string; readonly summary: string; readonly byDefault: boolean }[];
}

export interface LitResult {
  readonly passed: boolean;
  readonly output: string;
}

/** The commands of `workspace/executeCommand`. Each takes one argument. */
export interface Commands {
  'irlens.preview': { argument: PreviewArgument; result: Preview };
  'irlens.previewSteps': { argument: PreviewArgument; result: SteppedPreview };
  /** Applies what `irlens.preview` shows, through `workspace/applyEdit`; false when nothing was applied. */
  'irlens.applyPasses': { argument: PreviewArgument; result: boolean };
  'irlens.status': { argument: DocumentArgument; result: Status };
  'irlens.cfg': { argument: DocumentArgument & { readonly position: Position }; result: FlowGraph | null };
  'irlens.optSteps': { argument: OptArgument; result: SteppedPreview };
  'irlens.runLit': { argument: DocumentArgument; result: LitResult };
}
