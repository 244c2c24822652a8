/**
 * Lowers a grammar over text to one over token kinds. Runs at build time.
 *
 * In the source grammar, each terminal and each lexical rule that a syntactic rule names is one token. The lexical
 * rule `anyWord` is special: it matches a `word` or any keyword.
 */
import { grammar as compile, pexprs, type Grammar, type PExpr } from 'ohm-js';
import {
  BRACKETS,
  CONTENT_PREFIX,
  FIRST_CODE_UNIT,
  GROUP_PREFIX,
  HOLE,
  RULE_PREFIX,
  type LoweredGrammar,
  type NodeName,
} from './lowered-grammar';

/** Ohm's parsing expressions, whose fields its typings leave out. */
type Expression =
  | { readonly kind: 'token'; readonly name: string; readonly isRule: boolean }
  | { readonly kind: 'apply'; readonly rule: string }
  | { readonly kind: 'sequence' | 'choice'; readonly parts: readonly Expression[] }
  | { readonly kind: 'repeat' | 'peek'; readonly operator: string; readonly part: Expression }
  | { readonly kind: 'list'; readonly mayBeEmpty: boolean; readonly part: Expression; readonly separator: Expression };

interface OhmFields {
  readonly obj: string;
  readonly ruleName: string;
  readonly args: readonly PExpr[];
  readonly expr: PExpr;
  readonly operator: string;
}

const isSyntactic = (rule: string): boolean => /^[A-Z]/.test(rule);
const ANY_WORD = 'anyWord';

function read(source: PExpr): Expression {
  const { obj, ruleName, args, expr, operator } = source as PExpr & OhmFields;
  if (source instanceof pexprs.Alt) return { kind: 'choice', parts: source.terms.map(read) };
  if (source instanceof pexprs.Seq) return { kind: 'sequence', parts: source.factors.map(read) };
  if (obj !== undefined) return { kind: 'token', name: obj, isRule: false };
  if (operator !== undefined) return { kind: 'repeat', operator, part: read(expr) };
  if (expr !== undefined) return { kind: 'peek', operator: source instanceof pexprs.Not ? '~' : '&', part: read(expr) };
  if (ruleName === 'ListOf' || ruleName === 'NonemptyListOf')
    return { kind: 'list', mayBeEmpty: ruleName === 'ListOf', part: read(args[0]), separator: read(args[1]) };
  if (ruleName === undefined || args.length) throw new Error(`A syntactic rule cannot use ${String(source)}`);
  if (isSyntactic(ruleName) || ruleName === ANY_WORD) return { kind: 'apply', rule: ruleName };
  return { kind: 'token', name: ruleName, isRule: true };
}

function* tokensIn(expression: Expression): Iterable<Expression & { kind: 'token' }> {
  if (expression.kind === 'token') yield expression;
  if ('part' in expression) yield* tokensIn(expression.part);
  if ('separator' in expression) yield* tokensIn(expression.separator);
  if ('parts' in expression) for (const part of expression.parts) yield* tokensIn(part);
}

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

const nameOf = (expression: Expression | undefined): string => (expression?.kind === 'token' ? expression.name : '');

/** The index of the bracket that closes `parts[open]`, or -1. */
function closerOf(parts: readonly Expression[], open: number): number {
  const opener = nameOf(parts[open]);
  if (!Object.hasOwn(BRACKETS, opener)) return -1;
  for (let at = open, depth = 0; at < parts.length; at++) {
    if (nameOf(parts[at]) === opener) depth++;
    if (nameOf(parts[at]) === BRACKETS[opener] && --depth === 0) return at;
  }
  return -1;
}

class Printer {
  readonly lines: string[] = [];
  readonly lists: string[] = [];
  private readonly groups = new Map<string, number>();

  constructor(private readonly tokenNames: readonly string[]) {}

  terminal(kind: number): string {
    return `"\\u${(FIRST_CODE_UNIT + kind).toString(16).padStart(4, '0')}"`;
  }

  print(expression: Expression): string {
    switch (expression.kind) {
      case 'token':
        return this.terminal(this.tokenNames.indexOf(expression.name));
      case 'apply':
        return RULE_PREFIX + expression.rule;
      case 'choice':
        return `(${expression.parts.map((part) => this.print(part)).join(' | ')})`;
      case 'sequence':
        return `(${this.sequence(expression.parts)})`;
      case 'repeat':
        return `(${this.print(expression.part)})${expression.operator}`;
      case 'peek':
        // Ohm's `&` would leave a node in the tree for tokens that it does not consume.
        return expression.operator === '~'
          ? `~(${this.print(expression.part)})`
          : `~(~(${this.print(expression.part)}))`;
      case 'list': {
        const { mayBeEmpty, part, separator } = expression;
        return `${mayBeEmpty ? 'listOf' : 'nonemptyListOf'}<${this.print(part)}, ${this.print(separator)}>`;
      }
    }
  }

  /** Gives every pair of brackets a hole alternative, so that no grammar can forget one. */
  private sequence(parts: readonly Expression[]): string {
    const printed: string[] = [];
    for (let at = 0; at < parts.length; at++) {
      printed.push(this.print(parts[at]));
      const content = parts.slice(at + 1, Math.max(closerOf(parts, at), 0));
      const isOneGroup = closerOf(content, 0) === content.length - 1;
      if (!content.length || isOneGroup) continue;
      printed.push(this.group(content));
      at += content.length;
    }
    return printed.join(' ');
  }

  private group(content: readonly Expression[]): string {
    const body = this.sequence(content);
    if (!this.groups.has(body)) {
      const id = this.groups.size;
      this.groups.set(body, id);
      this.lines.push(`${CONTENT_PREFIX}${id} = ${body}`);
      this.lines.push(`${GROUP_PREFIX}${id} = ${this.terminal(HOLE)} | ${CONTENT_PREFIX}${id}`);
      const [only] = content;
      if (content.length === 1 && only.kind === 'list' && nameOf(only.separator) === ',')
        this.lists.push(CONTENT_PREFIX + id);
    }
    return GROUP_PREFIX + this.groups.get(body);
  }
}

/** The names of the tokens that can start an expression; '' among them when it can be empty. */
function firstTokens(expression: Expression, rules: ReadonlyMap<string, Expression>): string[] {
  const first = (part: Expression): string[] => firstTokens(part, rules);
  switch (expression.kind) {
    case 'token':
      return [expression.name];
    case 'apply':
      return expression.rule === ANY_WORD ? ['word'] : first(rules.get(expression.rule)!);
    case 'choice':
      return expression.parts.flatMap(first);
    case 'peek':
      return [''];
    case 'repeat':
      return [...first(expression.part), ...(expression.operator === '+' ? [] : [''])];
    case 'list':
      return [...first(expression.part), ...(expression.mayBeEmpty ? [''] : [])];
    case 'sequence':
      return expression.parts.reduce(
        (names, part) => (names.includes('') ? [...names.filter(Boolean), ...first(part)] : names),
        [''],
      );
  }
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
  const rules = new Map(syntactic.map(([name, { body }]) => [name, read(body)]));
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
  };
}
