import { spawnSync } from 'node:child_process';
import { NO_CONFIGURATION } from '../../server/src/ide/configuration';
import { diagnose } from '../../server/src/ide/diagnostics';
import { runPasses } from '../../server/src/ide/passes';
import { Source } from '../../server/src/ide/source';
import { finish } from '../../server/src/rewrite/work';
import { LineIndex } from '../../server/src/text/line-index';

export const COMMAND = 'dist/irlens.cjs';

/** Options other than `dialect` and `severities` are as if given by flags. */
export const open = (text, { dialect = 'llvm', severities = new Map(), ...flags } = {}) =>
  new Source(text, { id: dialect }, { ...NO_CONFIGURATION, flags, severities });

/** Edits the first place where `from` stands. */
export function replaceIn(source, from, to) {
  const start = source.text.indexOf(from);
  if (start < 0) throw new Error(`The text has no '${from}'`);
  source.edit([{ start, end: start + from.length, text: to }]);
}

/** Each diagnostic with its line, counted from 1, and the text that it covers. */
export function allDiagnosticsOf(source) {
  const lines = new LineIndex(source.text);
  return finish(diagnose(source)).map((problem) => ({
    ...problem,
    line: lines.positionAt(problem.at.start).line + 1,
    text: source.text.slice(problem.at.start, problem.at.end),
  }));
}

/** Without the hints on unused values, which nearly every snippet has. */
export const diagnosticsOf = (source) => allDiagnosticsOf(source).filter(({ code }) => code !== 'unused-value');

export const check = (text, options) => diagnosticsOf(open(text, options));

export const errorsIn = (text, options) => check(text, options).filter(({ severity }) => severity === 'error');

export function rewritten(text, { passes, unsafe, ...options } = {}) {
  const outcome = finish(runPasses(open(text, options), { passes, unsafe }));
  if (outcome.refusal) throw new Error(`${outcome.refusal}: ${errorsIn(text, options)[0]?.message}`);
  return outcome.text;
}

/** Runs the built command. */
export const irlens = (args, options = {}) =>
  spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', maxBuffer: 2 ** 28, ...options });
