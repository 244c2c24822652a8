import type { ProofSettings, Verdict } from '../dialects/proof';
import { checkValidity } from '../ide/diagnostics';
import { DEFAULT_LIMITS } from '../ide/proof-limits';
import { detailsOf, titleOf } from '../ide/proof-text';
import {
  pairsBetween,
  pairsIn,
  ProofText,
  provePair,
  reasonOf,
  rowOf,
  type Answer,
  type Pair,
  type ProofRow,
} from '../ide/proofs';
import { finish } from '../rewrite/work';
import { SolverProcess } from '../solver/solver-process';
import { isError } from '../text/problem';
import { plural } from '../text/wording';
import { causeOf, Exit } from './failure';
import { filesAt } from './files';
import { jsonLines } from './format-json';
import { openFile, type InputOptions } from './input';
import { projectOf } from './projects';
import { CLEAR_LINE, colorsFor, complain, printable, printableLines } from './terminal';

export interface ProveOptions {
  readonly format: 'text' | 'json';
  readonly timeout?: number;
  readonly unroll?: number;
  readonly against?: boolean;
}

const VERDICTS: readonly Verdict[] = ['proved', 'refuted', 'bounded', 'unknown'];

function asText(file: string, answer: Answer): string {
  const colors = colorsFor(process.stdout);
  const { verdict } = answer.proof;
  const { text, fn } = answer.pair.target;
  const painted = { proved: colors.green, refuted: colors.red, bounded: colors.yellow, unknown: colors.yellow }[
    verdict
  ](verdict);
  const reason = reasonOf(answer);
  const heading = `${colors.bold(printable(`${file}:${text.lineOf(fn.nameAt)}`))}: ${printable(titleOf(answer))}: ${painted}`;
  const details = detailsOf(answer).map((line) => (line.startsWith('  >') ? colors.red : String)(printableLines(line)));
  return [`${heading}${reason ? `: ${printable(reason)}` : ''}`, ...details, ''].join('\n');
}

class Batch {
  readonly rows: ProofRow[] = [];
  status: number = Exit.clean;

  constructor(
    private readonly options: ProveOptions,
    private readonly inputOptions: InputOptions,
    private readonly solver: ProofSettings['solver'],
  ) {}

  /** Nothing if the file cannot be read. */
  open(file: string): ProofText | undefined {
    try {
      const source = openFile(file, this.inputOptions);
      const errors = finish(checkValidity(source)).filter(isError).length;
      if (errors) this.fail(file, `The file has ${plural(errors, 'error')}, which 'irlens check' shows`, Exit.errors);
      return new ProofText(source.document);
    } catch (error) {
      return void this.fail(file, causeOf(error), Exit.failed);
    }
  }

  async prove(file: string, pairs: readonly Pair[]): Promise<void> {
    const { stderr, stdout } = process;
    const limits = { ...DEFAULT_LIMITS, ...projectOf(file)?.proofLimits };
    const { timeout, unroll = limits.unroll } = this.options;
    const settings = { solver: this.solver, milliseconds: timeout ? timeout * 1000 : limits.milliseconds, unroll };
    for (const [at, pair] of pairs.entries()) {
      const progress = `Proving @${pair.target.fn.name} (${at + 1} of ${pairs.length}) in ${file}`;
      if (stderr.isTTY) stderr.write(CLEAR_LINE + printable(progress).slice(0, stderr.columns - 1));
      try {
        const answer = await provePair(pair, settings).finally(() => stderr.isTTY && stderr.write(CLEAR_LINE));
        this.rows.push(rowOf(file, answer));
        if (this.options.format === 'text') stdout.write(asText(file, answer));
      } catch (error) {
        this.fail(file, causeOf(error), Exit.failed);
      }
    }
  }

  fail(file: string, message: string, status: number): void {
    complain(`${printable(file)}: ${message}`);
    this.status = Math.max(this.status, status);
  }
}

export async function prove(
  paths: readonly string[],
  options: ProveOptions,
  inputOptions: InputOptions,
): Promise<number> {
  const solver = new SolverProcess();
  const batch = new Batch(options, inputOptions, solver.until());
  if (options.against) {
    const [before, after] = paths.map((file) => batch.open(file));
    if (before && after) await batch.prove(paths[1], pairsBetween(before, after));
  } else {
    for (const file of paths.flatMap(filesAt)) {
      const text = batch.open(file);
      if (text) await batch.prove(file, pairsIn(text));
    }
  }
  solver.stop();

  const { rows, status } = batch;
  const countOf = (wanted: Verdict): number => rows.filter(({ verdict }) => verdict === wanted).length;
  if (options.format === 'json') process.stdout.write(jsonLines(rows));
  else if (rows.length > 1)
    process.stdout.write(
      `${VERDICTS.filter(countOf)
        .map((each) => `${countOf(each)} ${each}`)
        .join(', ')}\n`,
    );
  if (!rows.length && !status)
    complain(
      `Nothing to prove: ${options.against ? 'no function is defined in both files' : 'there is no @src with a @tgt'}`,
    );
  return (
    status ||
    (countOf('refuted') ? Exit.errors : rows.length && countOf('proved') === rows.length ? Exit.clean : Exit.undecided)
  );
}
