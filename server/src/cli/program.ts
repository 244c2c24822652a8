import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { DIALECTS } from '../dialects';
import { complaintAboutRule } from '../ide/catalogue';
import { OPTION_KEYS, OPTION_SPECS } from '../ide/configuration';
import type { Options } from '../rewrite/options';
import { SEVERITIES } from '../text/problem';
import { withDisassembly } from './bitcode';
import { check, type CheckOptions } from './check';
import { Exit } from './failure';
import { STANDARD_INPUT } from './files';
import type { InputOptions } from './input';
import type { OutputOptions } from './output';
import { parseRelease, port, type PortOptions } from './port';
import { addProveCommand } from './prove-command';
import { reportProjects } from './projects';
import { ranges } from './ranges';
import { rewrite, type RewriteOptions } from './rewrite';
import { rules } from './rules';
import { printableLines } from './terminal';

const EXIT_STATUS = '\nExit status: 0 no errors, 1 errors in the input, 2 a wrong call or a file that cannot be read.';

function parseRule(id: string): string {
  const complaint = complaintAboutRule(id);
  if (complaint) throw new InvalidArgumentError(`${complaint}\n'irlens rules' lists them.`);
  return id;
}

const parsePasses = (list: string, earlier: readonly string[] = []): string[] => [
  ...earlier,
  ...list.split(',').map((id) => parseRule(id.trim())),
];

const formats = (...names: string[]): Option =>
  new Option('--format <format>', 'how to print').choices(names).default('text');

/** The options that every command takes. Commander names each after its flag, which gives its key in `Options`. */
function addSharedOptions(program: Command): void {
  for (const { flag, description, takes, parse } of Object.values(OPTION_SPECS)) {
    program.option(`${flag} <value>`, `${description}: ${takes}`, (text) => {
      const value = parse(text);
      if (value === undefined) throw new InvalidArgumentError(`It takes ${takes}.`);
      return value;
    });
  }
  const dialects = DIALECTS.map(({ id }) => id).sort();
  program.addOption(
    new Option('--dialect <id>', "the input's dialect, if its name and content do not tell").choices(dialects),
  );
}

function inputOptionsOf(program: Command): InputOptions {
  const given = program.opts<Partial<Options> & { dialect?: string }>();
  const flags = Object.fromEntries(OPTION_KEYS.filter((key) => key in given).map((key) => [key, given[key]]));
  return { flags, dialect: given.dialect };
}

/** A command that prints its files changed, or replaces them. */
const addChangingCommand = (program: Command, name: string, description: string): Command =>
  program
    .command(name)
    .description(description)
    .argument('<file...>', 'files, or - for standard input')
    .addOption(new Option('--write', 'replace each file').conflicts('diff'))
    .option('--diff', 'print a unified diff')
    .hook('preAction', (command) => {
      if (command.opts<OutputOptions>().write && command.args.includes(STANDARD_INPUT))
        command.error('error: --write cannot replace standard input');
    });

function addCommands(program: Command, version: string): void {
  program
    .command('check')
    .description('report errors, warnings and possible rewrites')
    .argument('<path...>', 'files, folders to search, or - for standard input')
    .addOption(formats('text', 'json', 'sarif'))
    .addOption(
      new Option('--fail-on <severity>', 'the least severity that gives status 1').choices(SEVERITIES).default('error'),
    )
    .action(async (paths: string[], options: CheckOptions) => {
      process.exitCode = await check(paths, options, inputOptionsOf(program), version);
    });
  addChangingCommand(program, 'rewrite', 'run rewrite passes until nothing changes, and print the result')
    .option('--passes <ids>', 'run exactly these rules, separated by commas', parsePasses)
    .option('--unsafe', 'also make the fixes that are not proved safe')
    .action(async (files: string[], options: RewriteOptions) => {
      process.exitCode = await rewrite(files, options, inputOptionsOf(program));
    });
  addChangingCommand(program, 'port', 'respell LLVM IR for another release, and print the result')
    .requiredOption('--to <release>', 'the major version of LLVM that must read the result', parseRelease)
    .action(async (files: string[], options: PortOptions) => {
      process.exitCode = await port(files, options, inputOptionsOf(program));
    });
  program
    .command('ranges')
    .description('print the range of every integer value')
    .argument('<file>', 'a file, or - for standard input')
    .addOption(formats('text', 'json'))
    .action(async (file: string, { format }: { format: 'text' | 'json' }) => {
      process.exitCode = ranges(file, format, await withDisassembly(file, inputOptionsOf(program)));
    });
  addProveCommand(program, formats('text', 'json'), () => inputOptionsOf(program));
  program
    .command('rules')
    .description('list the rules, or explain one')
    .argument('[id]', 'a rule', parseRule)
    .action(rules);
}

/** `serve` starts the language server. */
export async function runProgram(version: string, serve: (flags: Partial<Options>) => Promise<void>): Promise<void> {
  const program = new Command('irlens')
    .description('Diagnostics, value ranges and rewrites for LLVM IR, Mesa NIR and RyuJIT dumps')
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message, write) => write(printableLines(message)) })
    .configureHelp({ showGlobalOptions: true })
    .addHelpText('afterAll', EXIT_STATUS);
  addSharedOptions(program);
  program
    .option('--stdio', 'run the language server on standard input and output')
    .option('--node-ipc', "run the language server on Node's IPC channel")
    .addOption(new Option('--clientProcessId <pid>').hideHelp());
  // With no command to choose, Commander would print its help.
  if (process.argv.some((argument) => argument === '--stdio' || argument === '--node-ipc'))
    program.action(() => serve(inputOptionsOf(program).flags));
  else addCommands(program, version);

  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.stderr.write(`irlens: cannot write the output: ${error.message}\n`);
    process.exit(error.code === 'EPIPE' ? process.exitCode : Exit.failed);
  });
  try {
    await program.parseAsync();
    reportProjects();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? Exit.clean : Exit.failed;
  }
}
