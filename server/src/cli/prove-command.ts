import { InvalidArgumentError, type Command, type Option } from 'commander';
import { DEFAULT_SECONDS, DEFAULT_UNROLL, MOST_SECONDS, MOST_UNROLL } from '../ide/proof-limits';
import type { InputOptions } from './input';
import type { ProveOptions } from './prove';

function parseSeconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= MOST_SECONDS) return Number(text);
  throw new InvalidArgumentError(`It takes a number of seconds above 0, up to ${MOST_SECONDS}.`);
}

function parseRounds(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MOST_UNROLL) return Number(text);
  throw new InvalidArgumentError(`It takes a whole number from 0 to ${MOST_UNROLL}.`);
}

export function addProveCommand(program: Command, format: Option, inputOptions: () => InputOptions): void {
  program
    .command('prove')
    .description('prove that each @tgt does only what its @src may, or show an input on which it does not')
    .argument('<path...>', 'files, folders to search, or - for standard input')
    .option('--against', 'take two files, BEFORE and AFTER, and compare the functions of one name')
    .option('--timeout <seconds>', `the time for each pair (default: ${DEFAULT_SECONDS})`, parseSeconds)
    .option('--unroll <n>', `how many times a loop may go round (default: ${DEFAULT_UNROLL})`, parseRounds)
    .addOption(format)
    .addHelpText('after', '\nIt exits 0 if all pairs are proved, 1 if one is refuted, and 3 if one is left open.')
    .action(async (paths: string[], options: ProveOptions, command: Command) => {
      if (options.against && paths.length !== 2) command.error('error: --against takes two files, BEFORE and AFTER');
      const { prove } = await import('./prove');
      process.exitCode = await prove(paths, options, inputOptions());
    });
}
