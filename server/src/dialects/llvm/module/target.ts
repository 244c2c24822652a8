import { memoised } from '../../../collections/memoised';
import type { Target } from '../../../rewrite/options';
import type { StatedTarget } from '../../../rewrite/rewritable';
import type { Span } from '../../../text/span';
import { Kind } from '../syntax/grammar';
import type { LlvmChunk } from '../syntax/language';
import { requestsIn, type Request } from '../targets/request';
import type { LlvmOptions } from '../vocabulary/options';

export interface TargetChoice {
  readonly value: Target;
  /** The first part of the triple, or a RUN line's `-march`: `x86_64`, `amdgcn`. It ignores the user's choice. */
  readonly architecture: string | undefined;
  /** False with no triple, and for SPIR, which is compiled further for any device. */
  readonly isKnown: boolean;
  readonly stated?: StatedTarget;
  /** The first architecture named that the user's target does not suit. */
  readonly unsuited?: string;
  /** The processors that the RUN lines ask for. */
  readonly requests: readonly Request[];
}

/** Kept, as it searches the whole chunk. Comments do not count: a CHECK line may name anything. */
const hasToken = (kinds: readonly number[], pattern: RegExp): ((chunk: LlvmChunk) => boolean) =>
  memoised(({ text, tokens }) => {
    if (!pattern.test(text)) return false;
    return tokens.kinds.some((kind, token) => kinds.includes(kind) && pattern.test(tokens.textOf(token)));
  });

const showsXe = hasToken(
  [Kind.globalName, Kind.metadataName, Kind.string],
  /@"?llvm\.genx\.(?!GenISA\.)|!genx\.kernels|"CMGenxMain"/,
);
/** These belong to Intel's scalar compiler, which does not know the vector compiler's intrinsics. */
const showsGenIsa = hasToken([Kind.globalName], /@"?llvm\.genx\.GenISA\./);
const showsSve = hasToken([Kind.vscale, Kind.string], /\bvscale(?![\w.])|\+sve/);
const runLinesOf = memoised(({ text }: LlvmChunk): readonly string[] =>
  text.includes('RUN:') ? (text.match(/\bRUN:.*/g) ?? []) : [],
);

const architecturesIn = (runLine: string): string[] =>
  [...runLine.matchAll(/\s--?(?:mtriple|march)[= ]+["']?(\w+)/g)].map(([, architecture]) => architecture);

const isArm = (architecture: string): boolean => /^(aarch64|arm64)/.test(architecture);
const isProcessor = (architecture: string): boolean => !/^(spir|unknown|$)/.test(architecture);

function targetOf(architecture: string, chunks: readonly LlvmChunk[], runLines: () => readonly string[]): Target {
  if (architecture.startsWith('nvptx')) return 'nvptx';
  if (architecture === 'amdgcn' || architecture.startsWith('amdgpu')) return 'amdgpu';
  if (architecture.startsWith('genx') || (architecture.startsWith('spir') && chunks.some(showsXe))) return 'xe';
  return isArm(architecture) && (chunks.some(showsSve) || runLines().some((line) => line.includes('+sve')))
    ? 'sve'
    : 'generic';
}

/** Whether code for `chosen` can be compiled for an architecture, whose own target is `detected`. */
function suits(chosen: Target, architecture: string, detected: Target, chunks: readonly LlvmChunk[]): boolean {
  if (chosen === detected) return true;
  if (isArm(architecture)) return chosen === 'sve' || chosen === 'generic';
  return detected === 'generic' && !isProcessor(architecture) && !chunks.some(showsGenIsa);
}

/** `chunks` are the module's. RUN lines are looked for in the whole `file`, and give a target only if they agree. */
export function chooseTarget(
  { target: chosen, targetYields }: LlvmOptions,
  triple: string | undefined,
  chunks: readonly LlvmChunk[],
  file: () => readonly string[],
): TargetChoice {
  const architectures = triple ? [triple.split('-')[0]] : [...new Set(file().flatMap(architecturesIn))];
  const targets = architectures.map((architecture) => targetOf(architecture, chunks, file));
  const detected = new Set(targets).size === 1 ? targets[0] : 'generic';
  const architecture = architectures.length === 1 ? architectures[0] : undefined;
  const unsuited = architectures.find(
    (each, index) => chosen !== 'auto' && !suits(chosen, each, targets[index], chunks),
  );
  const rival = unsuited?.startsWith('spir') && chunks.some(showsGenIsa) ? `${unsuited} with GenISA` : unsuited;
  const stated: StatedTarget | undefined = architectures.length
    ? { by: triple ? 'the target triple' : 'a RUN line', rival }
    : undefined;
  const requests = requestsIn(file());
  if (chosen !== 'auto' && !(targetYields && unsuited !== undefined))
    return { value: chosen, architecture, isKnown: true, stated, unsuited, requests };
  const isKnown = detected !== 'generic' || (architectures.length > 0 && architectures.every(isProcessor));
  return { value: detected, architecture, isKnown, stated, unsuited, requests };
}

export const runLinesIn = (chunks: readonly LlvmChunk[]): readonly string[] => chunks.flatMap(runLinesOf);

/** Where a RUN line of a chunk names an architecture. */
export function placeInRunLines(chunk: LlvmChunk, architecture: string): Span | undefined {
  const line = runLinesOf(chunk).find((each) => architecturesIn(each).includes(architecture));
  if (!line) return undefined;
  const start = chunk.text.indexOf(line);
  return { start, end: start + line.length };
}
