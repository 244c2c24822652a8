import { BRACKETS, CONTENT_PREFIX, FIRST_CODE_UNIT, GROUP_PREFIX, HOLE, RULE_PREFIX } from '../lowered-grammar';
import type { Expression } from './expression';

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

/** Writes expressions as Ohm source over token kinds. `lines` collects the rules that their brackets need. */
export class Printer {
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
