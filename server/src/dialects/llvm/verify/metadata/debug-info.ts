/** The fields of specialised metadata nodes. These are most of a large module, so they are read from their tokens. */
import { SyntaxNode } from '../../../../syntax/node';
import type { Tokens } from '../../../../syntax/tokens';
import type { Span } from '../../../../text/span';
import { abridged, nearestWord } from '../../../../text/spelling';
import { readInteger } from '../../read/types';
import { grammar, Kind, kindSet } from '../../syntax/grammar';
import type { LlvmChunk } from '../../syntax/language';
import { debugInfoNodes, EXPRESSION_ELEMENT, type NodeFacts } from '../../vocabulary/debug-info';
import type { FieldFacts, IntegerLimits } from '../../vocabulary/field-forms';
import { allBut, EVERY_RELEASE, includes, NO_RELEASE, type Releases } from '../../vocabulary/releases';
import type { Verdicts } from '../verdicts';

const { nesting } = grammar.lexicon;
const [COMMA, BAR, NULL, DISTINCT] = [',', '|', 'null', 'distinct'].map((name) => grammar.lexicon.kind(name));
const STARTS_METADATA = kindSet(['metadataId', 'metadataName', '!']);
const ALWAYS_DISTINCT = new Set(['DICompileUnit', 'DIAssignID']);

class NodeChecker {
  /** The fields of the current node: their names, and the first token of each one's value. */
  private readonly names: string[] = [];
  private readonly values: number[] = [];

  constructor(
    private readonly tokens: Tokens,
    private readonly verdicts: Verdicts,
  ) {}

  /** `head` is the node's name, in a statement that matched the grammar. Nested nodes are passed over. */
  check(head: number): void {
    const { kinds, text, starts, ends } = this.tokens;
    const name = text.slice(starts[head] + 1, ends[head]);
    const facts = debugInfoNodes().get(name);
    if (!facts) return name === 'DIArgList' ? undefined : this.reportUnknown(head, name);
    if (facts.releases !== EVERY_RELEASE && !this.verdicts.requireRelease(this.span(head), `!${name}`, facts.releases))
      return;

    this.names.length = this.values.length = 0;
    let areAllKnown = true;
    for (let first = head + 2, end; nesting[kinds[first]] >= 0; first = kinds[end] === COMMA ? end + 1 : end) {
      end = this.endOfField(first);
      if (!this.checkField(name, facts, first, end)) areAllKnown = false;
    }
    // A misspelt field is probably the one that is missing.
    if (areAllKnown) this.checkWhole(head, name, facts);
  }

  private endOfField(first: number): number {
    const { kinds } = this.tokens;
    let end = first;
    for (let depth = 0; depth > 0 || (kinds[end] !== COMMA && nesting[kinds[end]] >= 0); end++)
      depth += nesting[kinds[end]];
    return end;
  }

  private checkField(node: string, { fields }: NodeFacts, first: number, end: number): boolean {
    const { kinds, text, starts, ends } = this.tokens;
    const isLabelled = kinds[first] === Kind.labelName;
    const name = isLabelled ? text.slice(starts[first], ends[first] - 1) : EXPRESSION_ELEMENT;
    const facts = fields.get(name);
    if (!facts || facts.releases !== EVERY_RELEASE) {
      const at = { start: starts[first], end: ends[first] - 1 };
      if (!isLabelled) this.reject(this.span(first, end), `Expected the name of a field of !${node} before this`);
      else if (facts) this.verdicts.requireRelease(at, `The field '${name}' of !${node}`, facts.releases);
      else
        this.verdicts.unforeseen(
          'unknown-debug-info',
          at,
          `!${node} has no field '${abridged(name)}'`,
          nearestWord(name, fields.keys()),
        );
      if (!facts || !includes(facts.releases, this.verdicts.release)) return false;
    }
    if (isLabelled) {
      if (this.names.includes(name)) {
        const related = { at: this.span(this.valueOf(name)! - 1), message: 'First given here' };
        this.verdicts.reject('debug-info', {
          at: this.span(first),
          message: `The field '${name}' is given twice`,
          related,
        });
        return true;
      }
      this.names.push(name);
      this.values.push(first + 1);
    }
    this.checkValue(name, facts, isLabelled ? first + 1 : first, end);
    return true;
  }

  private checkValue(name: string, facts: FieldFacts, first: number, end: number): void {
    const { kinds } = this.tokens;
    const kind = kinds[first];
    const isWords =
      !STARTS_METADATA[kind] &&
      kind !== NULL &&
      kind !== Kind.string &&
      (end === first + 1 || kinds[first + 1] === BAR);
    if (isWords && (end === first + 1 || facts.combines)) {
      for (let token = first; token < end; token += 2) this.checkWord(name, facts, token);
      return;
    }
    let accepted = facts.metadata ?? NO_RELEASE;
    if (kind === Kind.string) accepted = facts.string ? EVERY_RELEASE : NO_RELEASE;
    else if (facts.list) accepted = kind === Kind.openBrace ? EVERY_RELEASE : NO_RELEASE;
    else if (kind === NULL && accepted && !facts.nullable)
      return this.reject(this.span(first), `'${name}' cannot be null`);
    else if (isWords) accepted = NO_RELEASE;
    if (accepted !== EVERY_RELEASE) this.rejectForm(name, facts, first, end, allBut(accepted));
  }

  private checkWord(name: string, facts: FieldFacts, token: number): void {
    const { tokens, verdicts } = this;
    if (tokens.kinds[token] === Kind.integer && facts.integers) return this.checkInteger(name, facts.integers, token);
    const word = tokens.textOf(token);
    if (facts.words?.get(word) === EVERY_RELEASE) return;
    if (!facts.words || facts.words.has('true') || tokens.kinds[token] === Kind.integer)
      return this.rejectForm(name, facts, token, token + 1);
    verdicts.checkWord(
      'unknown-debug-info',
      this.span(token),
      word,
      name ? `value of '${name}':` : 'operation',
      facts.words,
    );
  }

  private checkInteger(name: string, { min, max }: IntegerLimits, token: number): void {
    if (min === undefined || max === undefined || this.isSmall(token, max)) return;
    const value = readInteger(SyntaxNode.over(this.tokens, token, token + 1));
    if (value < min || value > max)
      this.reject(this.span(token), `${name ? `'${name}'` : 'An operand'} lies between ${min} and ${max}`);
  }

  /** Settles most integers without reading them: a few plain digits fit all but the narrowest fields. */
  private isSmall(token: number, max: bigint): boolean {
    const { text, starts, ends } = this.tokens;
    return ends[token] - starts[token] <= 4 && text[starts[token]] >= '0' && text[starts[token]] <= '9' && max >= 9999n;
  }

  private checkWhole(head: number, node: string, { fields, required }: NodeFacts): void {
    const missing = required.find(
      (name) => !this.names.includes(name) && includes(fields.get(name)!.required, this.verdicts.release),
    );
    if (missing)
      return this.reject(this.span(head), `!${node} needs the field '${missing}'`, fields.get(missing)!.required);
    const message = this.complaintAbout(node, this.tokens.kinds[head - 1] === DISTINCT);
    if (message) this.reject(this.span(head), message);
  }

  /** The rules that tie a node's fields to each other. */
  private complaintAbout(node: string, isDistinct: boolean): string | false {
    if (!isDistinct && ALWAYS_DISTINCT.has(node)) return `!${node} must be 'distinct'`;
    switch (node) {
      case 'DISubprogram':
        return !isDistinct && this.isDefinition() && "A !DISubprogram that is a definition must be 'distinct'";
      case 'DICompileUnit':
        return (
          this.has('language') === this.has('sourceLanguageName') &&
          `!${node} needs either 'language' or 'sourceLanguageName'`
        );
      case 'DIFile':
        return this.has('checksum') !== this.has('checksumkind') && "'checksum' and 'checksumkind' go together";
      case 'DIEnumerator':
        return (
          this.textOf('isUnsigned') === 'true' &&
          /^-0*[1-9]/.test(this.textOf('value') ?? '') &&
          'An unsigned enumerator cannot be negative'
        );
      case 'DIGlobalVariable':
        return this.textOf('name') === '""' && 'The name of a !DIGlobalVariable cannot be empty';
      default:
        return false;
    }
  }

  private isDefinition(): boolean {
    const flags = this.valueOf('spFlags');
    if (flags === undefined) return this.textOf('isDefinition') !== 'false';
    const { start, end } = this.span(flags, this.endOfField(flags));
    return /\bDISPFlagDefinition\b/.test(this.tokens.text.slice(start, end));
  }

  private has(name: string): boolean {
    return this.names.includes(name);
  }

  private valueOf(name: string): number | undefined {
    return this.values[this.names.indexOf(name)];
  }

  private textOf(name: string): string | undefined {
    const token = this.valueOf(name);
    return token === undefined ? undefined : this.tokens.textOf(token);
  }

  private span(first: number, end: number = first + 1): Span {
    return { start: this.tokens.starts[first], end: this.tokens.ends[end - 1] };
  }

  private reject(at: Span, message: string, rejectedBy?: Releases): void {
    this.verdicts.reject('debug-info', { at, message, rejectedBy });
  }

  private rejectForm(name: string, facts: FieldFacts, first: number, end: number, rejectedBy?: Releases): void {
    this.reject(this.span(first, end), `Expected ${facts.expected}${name && ` for '${name}'`}`, rejectedBy);
  }

  private reportUnknown(head: number, name: string): void {
    const nearest = nearestWord(name, [...debugInfoNodes().keys(), 'DIArgList']);
    this.verdicts.unforeseen(
      'unknown-debug-info',
      this.span(head),
      `Unknown kind of node '!${abridged(name)}'`,
      nearest && `!${nearest}`,
    );
  }
}

export function checkDebugInfo({ tokens, statements }: LlvmChunk, verdicts: Verdicts): void {
  const { kinds } = tokens;
  const checker = new NodeChecker(tokens, verdicts);
  let statement = 0;
  for (let head = -1; (head = kinds.indexOf(Kind.metadataName, head + 1)) >= 0;) {
    if (kinds[head + 1] !== Kind.openParenthesis) continue;
    while (statements[statement].endToken <= head) statement++;
    if (!statements[statement].isBroken) checker.check(head);
  }
}
