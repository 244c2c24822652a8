import { catalogue, whereItRuns, type CatalogueEntry } from '../ide/catalogue';
import { colorsFor, type Colors } from './terminal';

const indented = (text: string): string => text.trimEnd().replace(/^(?=.)/gm, '    ');
const wrapped = (text: string): string => text.replace(/(.{1,100})(?: |$)/g, '$1\n').trimEnd();

function explanationOf({ id, definitions }: CatalogueEntry, colors: Colors): string[] {
  return definitions.flatMap(({ dialect, rule }) => {
    const { before, after } = rule.example;
    return [
      `${colors.bold(id)} (${dialect.name}): ${rule.summary}\n${colors.dim(whereItRuns(rule))}`,
      wrapped(rule.explanation),
      ...(after === undefined
        ? ['Example:', indented(before)]
        : ['Before:', indented(before), 'After:', indented(after)]),
    ];
  });
}

/** Lists the rules, or explains one. */
export function rules(id: string | undefined): void {
  const colors = colorsFor(process.stdout);
  const entries = catalogue();
  const entry = entries.find((each) => each.id === id);
  if (entry) return void process.stdout.write(`${explanationOf(entry, colors).join('\n\n')}\n`);
  const width = Math.max(...entries.map((each) => each.id.length));
  for (const { id: name, definitions } of entries) {
    const dialects = colors.dim(`(${definitions.map(({ dialect }) => dialect.id).join(', ')})`);
    process.stdout.write(`${colors.bold(name.padEnd(width))}  ${definitions[0].rule.summary} ${dialects}\n`);
  }
}
