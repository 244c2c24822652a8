import { pexprs, type PExpr } from 'ohm-js';

/** The body of a syntactic rule, with each terminal and each lexical rule as one token. */
export type Expression =
  | { readonly kind: 'token'; readonly name: string; readonly isRule: boolean }
  | { readonly kind: 'apply'; readonly rule: string }
  | { readonly kind: 'sequence' | 'choice'; readonly parts: readonly Expression[] }
  | { readonly kind: 'repeat' | 'peek'; readonly operator: string; readonly part: Expression }
  | { readonly kind: 'list'; readonly mayBeEmpty: boolean; readonly part: Expression; readonly separator: Expression };

/** What Ohm's typings leave out. */
interface OhmFields {
  readonly obj: string;
  readonly ruleName: string;
  readonly args: readonly PExpr[];
  readonly expr: PExpr;
  readonly operator: string;
}

export const isSyntactic = (rule: string): boolean => /^[A-Z]/.test(rule);
export const ANY_WORD = 'anyWord';

export function readExpression(source: PExpr): Expression {
  const { obj, ruleName, args, expr, operator } = source as PExpr & OhmFields;
  if (source instanceof pexprs.Alt) return { kind: 'choice', parts: source.terms.map(readExpression) };
  if (source instanceof pexprs.Seq) return { kind: 'sequence', parts: source.factors.map(readExpression) };
  if (obj !== undefined) return { kind: 'token', name: obj, isRule: false };
  if (operator !== undefined) return { kind: 'repeat', operator, part: readExpression(expr) };
  if (expr !== undefined)
    return { kind: 'peek', operator: source instanceof pexprs.Not ? '~' : '&', part: readExpression(expr) };
  if (ruleName === 'ListOf' || ruleName === 'NonemptyListOf')
    return {
      kind: 'list',
      mayBeEmpty: ruleName === 'ListOf',
      part: readExpression(args[0]),
      separator: readExpression(args[1]),
    };
  if (ruleName === undefined || args.length) throw new Error(`A syntactic rule cannot use ${String(source)}`);
  if (isSyntactic(ruleName) || ruleName === ANY_WORD) return { kind: 'apply', rule: ruleName };
  return { kind: 'token', name: ruleName, isRule: true };
}

export function* tokensIn(expression: Expression): Iterable<Expression & { kind: 'token' }> {
  if (expression.kind === 'token') yield expression;
  if ('part' in expression) yield* tokensIn(expression.part);
  if ('separator' in expression) yield* tokensIn(expression.separator);
  if ('parts' in expression) for (const part of expression.parts) yield* tokensIn(part);
}

/** The names of the tokens that can start an expression; '' among them when it can be empty. */
export function firstTokens(expression: Expression, rules: ReadonlyMap<string, Expression>): string[] {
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
