import type { Statement } from '../../../syntax/statement';
import { insert, replace, type TextEdit } from '../../../text/edit';
import { deletion, indentationAt, nextLineAfter } from '../../../text/layout';
import { lineAround, lineEndOf } from '../../../text/line-index';
import { shifted, type Span } from '../../../text/span';
import type { FunctionType } from '../model/types';
import type { Module } from '../module/module';
import { Kind } from '../syntax/grammar';

export function declarationOf(name: string, { returns, parameters, isVariadic }: FunctionType): string {
  const list = parameters.map(({ text }) => text).concat(isVariadic ? '...' : []);
  return `declare ${returns.text} ${name}(${list.join(', ')})`;
}

const isDeclaration = ({ tokens, firstToken }: Statement): boolean => tokens.kinds[firstToken] === Kind.declare;

/** Keeps a module's declarations in step with the calls that a set of fixes adds and removes. */
export class Declarations {
  private readonly needed = new Map<string, FunctionType>();
  private readonly lostCalls = new Map<string, number>();

  constructor(
    private readonly text: string,
    private readonly module: Module,
    /** The intrinsics whose declarations must keep their types. */
    private readonly pinned: ReadonlySet<string> = new Set(),
  ) {}

  /** False when the module has something else by that name. An intrinsic may get another type if all its calls change. */
  allows(name: string, type: FunctionType): boolean {
    const existing = this.module.entityOf(name);
    if (!existing) return true;
    return (
      existing.kind === 'function' &&
      (existing.valueType.key === type.key || (name.startsWith('@llvm.') && !this.pinned.has(name)))
    );
  }

  /** The intrinsics that would get another type although not all of their uses change. */
  conflicts(): string[] {
    return [...this.needed.keys()].filter((name) => this.changesType(name) && !this.unusedDeclarationOf(name));
  }

  need(name: string, type: FunctionType): void {
    this.needed.set(name, type);
  }

  loseCallTo(name: string): void {
    this.lostCalls.set(name, (this.lostCalls.get(name) ?? 0) + 1);
  }

  /** Its declaration goes even if it has no call to lose. */
  retire(name: string): void {
    this.lostCalls.set(name, this.lostCalls.get(name) ?? 0);
  }

  /** New declarations take the place of one that goes, or else follow the last. */
  edits(): TextEdit[] {
    const { text, module } = this;
    const added = [...this.needed].filter(([name]) => !module.symbols.has(name) || this.changesType(name));
    const unused = this.unusedDeclarations();
    if (!added.length) return unused.map((span) => this.removal(span));

    const anchor = unused.shift();
    const neighbour = anchor ?? this.lastDeclaration();
    const separator = lineEndOf(text).repeat(this.standsApart(neighbour) ? 2 : 1);
    const declarations = added.map(([name, type]) => declarationOf(name, type)).join(separator);
    const addition = anchor
      ? replace(this.withAttributeComment(anchor), declarations)
      : insert(this.endOfLineAfter(neighbour), separator + declarations);
    return [addition, ...unused.map((span) => this.removal(span))];
  }

  private changesType(name: string): boolean {
    const existing = this.module.entityOf(name);
    return existing?.kind === 'function' && existing.valueType.key !== this.needed.get(name)!.key;
  }

  private unusedDeclarations(): Span[] {
    return [...this.lostCalls.keys()]
      .filter((name) => name.startsWith('@llvm.') && (!this.needed.has(name) || this.changesType(name)))
      .flatMap((name) => this.unusedDeclarationOf(name) ?? [])
      .sort((a, b) => a.start - b.start);
  }

  /** If the fixes remove its every use, and it had some. */
  private unusedDeclarationOf(name: string): Span | undefined {
    const { module } = this;
    const statement = module.statementOf(name);
    const isUnused =
      statement && isDeclaration(statement) && module.symbols.mentionCount(name) - 1 === this.lostCalls.get(name);
    return isUnused ? shifted(statement, module.symbols.siteOf(name)!.unit.start) : undefined;
  }

  /** Or, in a module without any, the last function. */
  private lastDeclaration(): Span {
    const { units } = this.module;
    const unit =
      units.findLast(({ chunk }) => chunk.tokens.has(Kind.declare)) ??
      units.findLast(({ chunk }) => chunk.info.isFunction)!;
    const { statements } = unit.chunk;
    return shifted(statements.findLast(isDeclaration) ?? statements.at(-1)!, unit.start);
  }

  private lineBefore(span: Span): Span | undefined {
    if (span.start === 0 || indentationAt(this.text, span.start) !== '') return undefined;
    return lineAround(this.text, span.start - (this.text.startsWith('\r\n', span.start - 2) ? 2 : 1));
  }

  /** Compilers leave a blank line between declarations; people often do not. */
  private standsApart(span: Span): boolean {
    const before = this.lineBefore(this.withAttributeComment(span));
    return this.text[span.start] === '}' || (before !== undefined && before.start === before.end);
  }

  /** LLVM prints a function's attributes in a comment above it, which would be wrong for any other. */
  private withAttributeComment(span: Span): Span {
    const before = this.lineBefore(span);
    return before && this.text.startsWith('; Function Attrs:', before.start)
      ? { start: before.start, end: span.end }
      : span;
  }

  private removal(span: Span): TextEdit {
    const edit = deletion(this.text, this.withAttributeComment(span));
    const tookLine = edit.end === nextLineAfter(this.text, span.end);
    const blankEnd = tookLine && this.standsApart(span) ? nextLineAfter(this.text, edit.end) : undefined;
    return { ...edit, end: blankEnd ?? edit.end };
  }

  /** Past a comment, but not past more code. */
  private endOfLineAfter({ end }: Span): number {
    const lineEnd = lineAround(this.text, end).end;
    return /^\s*(;|$)/.test(this.text.slice(end, lineEnd)) ? lineEnd : end;
  }
}
