/**
 * Lowers a grammar over text to one over token kinds. Runs at build time.
 *
 * In the source grammar, each terminal and each lexical rule that a syntactic rule names is one token. The lexical
 * rule `anyWord` is special: it matches a `word` or any keyword.
 */
import { grammar as compile, type Grammar } from 'ohm-js';
import { RULE_PREFIX, type LoweredGrammar, type NodeName } from '../lowered-grammar';
import { ANY_WORD, firstTokens, isSyntactic, readExpression, tokensIn, type Expression } from './expression';
import { Printer } from './printer';

/** `word` comes just before the keywords, so that `anyWord` is one range of kinds. */
function nameTokens(rules: Iterable<Expression>): Pick<LoweredGrammar, 'tokenNames' | 'firstKeyword'> {
  const tokens = [...rules].flatMap((body) => [...tokensIn(body)]);
  const isKeyword = ({ name, isRule }: (typeof tokens)[number]): boolean => !isRule && /^[A-Za-z_]/.test(name);
  const others = new Set(tokens.filter((token) => !isKeyword(token)).map(({ name }) => name));
  others.delete('word');
  others.add('word');
  const keywords = new Set(tokens.filter(isKeyword).map(({ name }) => name));
  const clash = [...keywords].find((keyword) => others.has(keyword));
  if (clash) throw new Error(`'${clash}' is both a keyword and a token rule`);
  return { tokenNames: ['invalid', 'hole', ...others, ...keywords], firstKeyword: others.size + 2 };
}

function describe(
  source: Grammar,
  rules: ReadonlyMap<string, Expression>,
  tokenNames: readonly string[],
): LoweredGrammar['descriptions'] {
  return Object.entries(source.rules)
    .flatMap(([name, { description }]) => {
      if (!description || !(rules.has(name) || tokenNames.includes(name))) return [];
      const names = rules.has(name) ? firstTokens(rules.get(name)!, rules).filter(Boolean) : [name];
      return [{ text: description, kinds: [...new Set(names)].map((token) => tokenNames.indexOf(token)) }];
    })
    .sort((a, b) => b.kinds.length - a.kinds.length);
}

/** Ohm names a case `Rule_case`. */
function splitCase(name: string): NodeName {
  const [rule, variant = ''] = name.split('_');
  return { rule, variant };
}

export function lowerGrammar(text: string): LoweredGrammar {
  const source = compile(text);
  const syntactic = Object.entries(source.rules).filter(([name]) => isSyntactic(name));
  const rules = new Map(syntactic.map(([name, { body }]) => [name, readExpression(body)]));
  const { tokenNames, firstKeyword } = nameTokens(rules.values());
  const printer = new Printer(tokenNames);
  const lines = [...rules].map(([name, body]) => `${RULE_PREFIX}${name} = ${printer.print(body)}`);
  const words = `${printer.terminal(firstKeyword - 1)}..${printer.terminal(tokenNames.length - 1)}`;
  lines.push(`${RULE_PREFIX}${ANY_WORD} = ${words}`, ...printer.lines);
  const lowered = compile(`Lowered {\n${lines.join('\n')}\n}`) as Grammar & { toRecipe(): string };
  return {
    recipe: lowered.toRecipe(),
    tokenNames,
    firstKeyword,
    descriptions: describe(source, rules, tokenNames),
    nodeNames: Object.fromEntries([...rules.keys(), ANY_WORD].map((name) => [RULE_PREFIX + name, splitCase(name)])),
    lists: printer.lists,
    matched: {},
  };
}
