import type { CancellationToken } from 'vscode-languageserver';
import type { Invocation, Limits } from './process';

export const WHOLE_RUN: Limits = { seconds: 60, characters: 64 * 2 ** 20 };

export interface OptRun {
  readonly opt: string;
  readonly text: string;
  readonly pipeline: string;
  readonly hideDebugInfo?: boolean;
  /** The one function to show. The pipeline still runs on the whole module. */
  readonly only?: string;
  readonly token?: CancellationToken;
  /** Of the run that gives the steps. */
  readonly limits?: Limits;
}

/** Naming the frames of a crash can take longer than the run. */
export const withoutSymbolizer = (): NodeJS.ProcessEnv => ({ ...process.env, LLVM_DISABLE_SYMBOLIZATION: '1' });

export const invocationOf = (
  { opt, text, pipeline, hideDebugInfo, token }: OptRun,
  ...more: readonly string[]
): Invocation => ({
  program: opt,
  args: ['-S', `-passes=${pipeline}`, ...(hideDebugInfo ? ['-strip-debug'] : []), ...more],
  input: text,
  env: withoutSymbolizer(),
  limits: WHOLE_RUN,
  token,
});
