import { catalogue, whereItRuns, type CatalogueEntry } from '../server/src/ide/catalogue';
import { OPTION_KEYS, OPTION_SPECS } from '../server/src/ide/configuration';
import { codeBlock } from '../server/src/ide/markdown';
import type { RuleExample } from '../server/src/rewrite/rule';

const INTRODUCTION = `# Rules

<!-- Made from the rules' definitions by \`npm run docs\`. -->

A rule's id is its diagnostic code, its name in \`--passes\` and its key in the setting \`irlens.rules\`. A safe fix
refines the program: it may turn poison into a value, but never a value into poison or into another value. A fix that
is not proved safe names its risk, and runs only when you pick it or pass \`--unsafe\`. The one exception is
\`drop-freeze\` on Xe.`;

function flagsOf({ options = {} }: RuleExample): string {
  const flags = OPTION_KEYS.filter((key) => key in options).map((key) => `${OPTION_SPECS[key].flag} ${options[key]}`);
  return flags.length ? `, with \`${flags.join(' ')}\`` : '';
}

function sectionOf({ id, definitions }: CatalogueEntry): string[] {
  const explained = new Set<string>();
  const parts = definitions.flatMap(({ dialect, rule }) => {
    const { before, after } = rule.example;
    const isNew = !explained.has(rule.explanation);
    explained.add(rule.explanation);
    return [
      ...(isNew ? [rule.explanation] : []),
      `In ${dialect.name}${flagsOf(rule.example)}:`,
      codeBlock(before.trimEnd(), dialect.id),
      ...(after === undefined ? [] : ['becomes', codeBlock(after.trimEnd(), dialect.id)]),
    ];
  });
  const [{ rule }] = definitions;
  return [`## ${id}`, `${rule.summary}. ${whereItRuns(rule)}`, ...parts];
}

/** The text of `docs/rules.md`. */
export function rulesPage(): string {
  const entries = catalogue();
  const contents = entries.map(({ id, definitions: [{ rule }] }) => `- [\`${id}\`](#${id}): ${rule.summary}`);
  return `${[INTRODUCTION, contents.join('\n'), ...entries.flatMap(sectionOf)].join('\n\n')}\n`;
}
