import { basename } from 'node:path';
import type { CancellationToken } from 'vscode-languageserver';
import type { LlvmDocument } from '../../dialects/llvm/document';
import { runLinesIn } from '../../dialects/llvm/module/target';
import type { Target } from '../../rewrite/options';
import type { Assembly } from '../protocol';
import { complaintOf, linesOf } from './complaint';
import { WHOLE_RUN, withoutSymbolizer } from './opt-run';
import { run } from './process';

/** For a file that names no back end, and whose user has chosen a target. */
const FLAGS_OF_TARGET: Partial<Record<Target, readonly string[]>> = {
  nvptx: ['-mtriple=nvptx64-nvidia-cuda'],
  amdgpu: ['-mtriple=amdgcn-amd-amdhsa'],
  sve: ['-mtriple=aarch64', '-mattr=+sve'],
};
const BACK_END_FLAG = /\s--?(mtriple|march)[= ]+["']?([\w.-]+)/g;

/** `llc` marks each function with these, in the comments of every assembly language. */
const BEGIN = /-- Begin function (.*)$/;
const END = /-- End function$/;

/** How a failure names its function, the surest first. */
const CULPRITS = [
  /^In function: (.+)$/,
  /\(in function: (.+)\)$/,
  /\bin function '(.+?)'/,
  /\bin function (\S+)/,
  /Running pass '.*' on function '@"?(.+?)"?'$/,
];

export interface Failure {
  readonly message: string;
  readonly function?: string;
  /** From 1, when the text could not be read. */
  readonly line?: number;
}

export interface Compiled extends Pick<Assembly, 'text' | 'command'> {
  /** Lines count from 0. */
  readonly functions: readonly { readonly name: string; readonly firstLine: number; readonly lastLine: number }[];
  /** Empty when it compiled. */
  readonly failures: readonly Failure[];
}

function backEndFlags({ units }: LlvmDocument): readonly string[] {
  const last = units.at(-1);
  if (!last || last.statedTarget?.by === 'the target triple') return [];
  const named = runLinesIn(units.map(({ chunk }) => chunk)).map((line) => [...line.matchAll(BACK_END_FLAG)]);
  const first = named.find(({ length }) => length);
  return first?.map(([, flag, value]) => `-${flag}=${value}`) ?? FLAGS_OF_TARGET[last.target] ?? [];
}

export function flagsFor(document: LlvmDocument): string[] {
  const { cpu, features } = document.processor();
  return [...backEndFlags(document), ...(cpu ? [`-mcpu=${cpu}`] : []), ...(features ? [`-mattr=${features}`] : [])];
}

function functionsIn(assembly: string): Compiled['functions'] {
  const functions: { name: string; firstLine: number; lastLine: number }[] = [];
  linesOf(assembly).forEach((text, line) => {
    const name = BEGIN.exec(text)?.[1];
    if (name !== undefined) functions.push({ name, firstLine: line, lastLine: line });
    else if (END.test(text) && functions.length) functions.at(-1)!.lastLine = line;
  });
  return functions;
}

function culpritIn(lines: readonly string[]): string | undefined {
  for (const pattern of CULPRITS) {
    const name = lines.map((line) => pattern.exec(line)?.[1]).find(Boolean);
    if (name) return name;
  }
  return undefined;
}

/** A back end goes on after what it does not support, so one run may name many functions. It stops at anything else. */
function failuresIn(lines: readonly string[], complain: (lines: readonly string[]) => string): Failure[] {
  const starts = lines.flatMap((line, index) => (/^(?:\S+: )?(?:error|LLVM ERROR): /.test(line) ? index : []));
  return (starts.length ? starts : [0]).map((start, index) => {
    const own = lines.slice(start, starts[index + 1]);
    const line = Number(/<stdin>:(\d+):\d+: error:/.exec(own[0])?.[1]) || undefined;
    return { message: complain(own), function: line ? undefined : culpritIn(own), line };
  });
}

export async function compile(
  llc: string,
  flags: string[],
  input: string,
  token: CancellationToken,
): Promise<Compiled> {
  const invocation = { program: llc, args: flags, input, env: withoutSymbolizer(), limits: WHOLE_RUN, token };
  const ending = await run(invocation);
  const command = [basename(llc), ...flags].join(' ');
  if (!ending.limit && ending.status === 0) {
    const text = ending.stdout.replaceAll('\r\n', '\n');
    return { text, command, functions: functionsIn(text), failures: [] };
  }
  // A back end aborts on purpose at what it cannot compile, which is no crash.
  const complain = (lines: readonly string[]): string =>
    complaintOf(invocation, /error: /i.test(lines[0]) ? { ...ending, signal: undefined } : ending, lines);
  return {
    text: '',
    command,
    functions: [],
    failures: failuresIn(ending.limit ? [''] : linesOf(ending.stderr), complain),
  };
}
