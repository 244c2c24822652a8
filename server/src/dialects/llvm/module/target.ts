import { memoised } from '../../../collections/memoised';
import type { Options, Target } from '../../../rewrite/options';
import { Kind } from '../syntax/grammar';
import type { LlvmChunk } from '../syntax/language';

export interface TargetChoice {
  readonly value: Target;
  /** The first part of the triple, or a RUN line's `-march`: `x86_64`, `amdgcn`. It ignores the user's choice. */
  readonly architecture: string | undefined;
  /** False with no triple, and for SPIR, which is compiled further for any device. */
  readonly isKnown: boolean;
}

/** Kept, as it searches the whole chunk. Comments do not count: a CHECK line may name anything. */
const hasToken = (kinds: readonly number[], pattern: RegExp): ((chunk: LlvmChunk) => boolean) =>
  memoised(({ text, tokens }) => {
    if (!pattern.test(text)) return false;
    return tokens.kinds.some((kind, token) => kinds.includes(kind) && pattern.test(tokens.textOf(token)));
  });

const showsXe = hasToken(
  [Kind.globalName, Kind.metadataName, Kind.string],
  /@"?llvm\.genx\.|!genx\.kernels|"CMGenxMain"/,
);
const showsSve = hasToken([Kind.vscale, Kind.string], /\bvscale(?![\w.])|\+sve/);
const runLinesOf = memoised(({ text }: LlvmChunk): readonly string[] =>
  text.includes('RUN:') ? (text.match(/\bRUN:.*/g) ?? []) : [],
);

const architecturesIn = (runLine: string): string[] =>
  [...runLine.matchAll(/\s--?(?:mtriple|march)[= ]+["']?(\w+)/g)].map(([, architecture]) => architecture);

function targetOf(architecture: string, chunks: readonly LlvmChunk[], runLines: () => readonly string[]): Target {
  if (architecture.startsWith('nvptx')) return 'nvptx';
  if (architecture === 'amdgcn' || architecture.startsWith('amdgpu')) return 'amdgpu';
  if (architecture.startsWith('genx') || (architecture.startsWith('spir') && chunks.some(showsXe))) return 'xe';
  const isArm = /^(aarch64|arm64)/.test(architecture);
  return isArm && (chunks.some(showsSve) || runLines().some((line) => line.includes('+sve'))) ? 'sve' : 'generic';
}

/** `chunks` are the module's. RUN lines are looked for in the whole `file`, and count only if they agree. */
export function chooseTarget(
  chosen: Options['target'],
  triple: string | undefined,
  chunks: readonly LlvmChunk[],
  file: () => readonly string[],
): TargetChoice {
  const architectures = triple ? [triple.split('-')[0]] : [...new Set(file().flatMap(architecturesIn))];
  const targets = new Set(architectures.map((architecture) => targetOf(architecture, chunks, file)));
  const [detected = 'generic'] = targets.size === 1 ? targets : [];
  const architecture = architectures.length === 1 ? architectures[0] : undefined;
  const isProcessor = architectures.length > 0 && !architectures.some((name) => /^(spir|unknown|$)/.test(name));
  return chosen === 'auto'
    ? { value: detected, architecture, isKnown: detected !== 'generic' || isProcessor }
    : { value: chosen, architecture, isKnown: true };
}

export const runLinesIn = (chunks: readonly LlvmChunk[]): readonly string[] => chunks.flatMap(runLinesOf);
