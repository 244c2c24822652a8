import { basename } from 'node:path';
import type { OptCrash } from '../protocol';
import { hasCrashed, linesOf } from './complaint';
import { invocationOf, type OptRun } from './opt-run';
import { nameOfPass } from './pass-log';
import { run } from './process';

const RUNNING = /^Running pass: (.*?)(?: \(\d+ \w+\))?$/;
const NUMBERED = /^BISECT: running pass \((\d+)\)/;
/** Recent releases list the passes that were running, from the outermost, as a pipeline spells them. */
const IN_STACK = /^\d+\.\s+Running pass "(.*)" on /;

const lastMatch = (lines: readonly string[], pattern: RegExp): string | undefined =>
  pattern.exec(lines.findLast((line) => pattern.test(line)) ?? '')?.[1];

async function crashes(optRun: OptRun): Promise<boolean> {
  const ending = await run(invocationOf(optRun, '-disable-output'));
  return hasCrashed(ending, linesOf(ending.stderr));
}

/** A run that says each pass as it starts. `pass` is the one that was running when it crashed. */
async function trace(optRun: OptRun, ...more: string[]): Promise<{ pass: string | undefined; lines: string[] }> {
  const traced = await run(
    invocationOf(optRun, '-disable-output', '-debug-pass-manager', '-opt-bisect-limit=-1', ...more),
  );
  const lines = linesOf(traced.stderr);
  const running = hasCrashed(traced, lines) ? lastMatch(lines, RUNNING) : undefined;
  return { pass: running && nameOfPass(running), lines };
}

/** The module after the first `count` of the passes that may be skipped. */
async function moduleAfter(optRun: OptRun, count: number): Promise<string | undefined> {
  const { status, limit, stdout } = await run(invocationOf(optRun, `-opt-bisect-limit=${count}`));
  return status === 0 && !limit ? stdout : undefined;
}

function crashOf(pass: string | undefined, { opt, pipeline, hideDebugInfo, text }: OptRun, about: string): OptCrash {
  const flags = `-passes='${pipeline}'${hideDebugInfo ? ' -strip-debug' : ''} -disable-output`;
  const header = [`${basename(opt)} crashes${pass ? ` in ${pass}` : ''}.`, about, `RUN: opt ${flags} %s`];
  const comments = header.map((line) => `; ${line.replace(/\s+/g, ' ')}\n`).join('');
  // The test's own RUN lines would run too.
  const reproducer = `${comments}\n${text.replace(/^\s*;\s*RUN:.*\n/gm, '')}`;
  return { pass, command: `${basename(opt)} ${flags}`, reproducer };
}

/**
 * Names the pass that crashes, and finds the shortest run that is seen to crash too. `lastSeen` is the module that the
 * steps ended with, if they reached the crash.
 */
export async function explainCrash(optRun: OptRun, lastSeen: string | undefined): Promise<OptCrash> {
  const first = await trace(optRun);
  // The verifier only finds what an earlier pass broke, and the last step shows it broken.
  const isBroken = first.pass?.startsWith('VerifierPass');
  const { pass, lines } = isBroken ? await trace(optRun, '-verify-each') : first;
  const number = Number(lastMatch(lines, NUMBERED));
  const text =
    pass && ((isBroken ? undefined : lastSeen) ?? (number ? await moduleAfter(optRun, number - 1) : undefined));
  if (text)
    for (const pipeline of new Set([lastMatch(lines, IN_STACK) ?? optRun.pipeline, optRun.pipeline])) {
      const shorter = { ...optRun, text, pipeline, hideDebugInfo: false };
      if (await crashes(shorter)) return crashOf(pass, shorter, 'This is the IR just before that pass.');
    }
  return crashOf(pass, optRun, 'This is the whole input, as no later IR was seen to crash by itself.');
}
