/** Text that is equal for two pieces of IR only if they mean the same, whatever their locals and nodes are called. */
import type { SyntaxNode } from '../../../syntax/node';
import type { Span } from '../../../text/span';
import type { Attachment, Local, Metadata } from '../model/code';
import type { Variable } from '../model/entities';
import type { LlvmFunction, Scope } from '../module/module';
import { keyAt, type Key } from '../module/outline';
import { Kind } from '../syntax/grammar';

const NAMES = new Set([Kind.localName, Kind.globalName, Kind.metadataId, Kind.attributeGroupId]);

/** It names a block from outside, so the name matters. */
const BLOCK_ADDRESS = 'blockaddress';

export function* tokensIn({ tokens, firstToken, endToken }: SyntaxNode, span?: Span): Iterable<number> {
  for (let token = firstToken; token < endToken; token++)
    if (!span || (tokens.starts[token] >= span.start && tokens.starts[token] < span.end)) yield token;
}

class Fingerprint {
  private readonly words: string[] = [];
  private readonly mentioned = new Map<Key, number>();

  constructor(
    private readonly scope: Scope,
    /** Whether a global stands for its definition too, or only for its name. */
    private readonly followsGlobals: boolean,
  ) {}

  add(...words: string[]): this {
    this.words.push(...words);
    return this;
  }

  /** `spellings` replaces the tokens that start at some offsets. */
  addSyntax(syntax: SyntaxNode, span?: Span, spellings?: ReadonlyMap<number, string>): this {
    const { tokens } = syntax;
    for (const token of tokensIn(syntax, span)) {
      const isName = NAMES.has(tokens.kinds[token]);
      const word =
        spellings?.get(tokens.starts[token]) ?? (isName ? this.mention(keyAt(tokens, token)) : tokens.textOf(token));
      if (word) this.words.push(word);
    }
    return this;
  }

  addMetadata(node: Metadata, fn: LlvmFunction): this {
    if (node.kind === 'reference') return this.add(this.mention(node.id));
    if (node.kind !== 'tuple') return this.add(fn.textOf(node));
    node.elements.forEach((element) => this.addMetadata(element, fn));
    return this.add(`of ${node.elements.length}`);
  }

  /** With the definitions of all that was mentioned. */
  finish(): string[] {
    for (const key of this.mentioned.keys()) {
      const entity = this.scope.entity(key);
      const isDebugInfo = entity?.kind === 'metadata' && entity.node.kind === 'specialized';
      if (entity && !isDebugInfo) this.addSyntax(entity.syntax);
      this.add('\n');
    }
    return this.words;
  }

  private mention(key: Key): string {
    const isGlobal = String(key)[0] === '@';
    if (!this.mentioned.has(key) && (this.followsGlobals || !isGlobal)) this.mentioned.set(key, this.mentioned.size);
    return isGlobal || !this.scope.isDefined(key) ? String(key) : `<${this.mentioned.get(key)}>`;
  }
}

function wordsOf(fn: LlvmFunction): string[] {
  const { scope, header, parameters, blocks, instructions, uses } = fn;
  const numbers = new Map<Local | undefined, number>(
    [...parameters, ...blocks, ...instructions].map((each, at) => [each, at]),
  );
  const spellings = new Map(uses.map(({ start, definition }) => [start, `%${numbers.get(definition)}`]));
  for (const { nameAt } of [header!, ...parameters, ...instructions]) if (nameAt) spellings.set(nameAt.start, '');
  const print = new Fingerprint(scope, true).addSyntax(header!.syntax, undefined, spellings);
  for (const { syntax, attachments, block } of instructions) {
    print.add(`\n${block.index}`).addSyntax(syntax, undefined, spellings);
    for (const { name, node } of attachments) if (name !== '!dbg') print.add(name).addMetadata(node, fn);
  }
  return print.finish();
}

const areEqual = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((word, at) => word === b[at] && word !== BLOCK_ADDRESS);

export const areSameFunctions = (a: LlvmFunction, b: LlvmFunction): boolean =>
  a.instructions.length === b.instructions.length && areEqual(wordsOf(a), wordsOf(b));

/** Whether two constants, each of its own module, hold the same. */
export function areSameConstants(...both: [Variable, Scope][]): boolean {
  const [a, b] = both.map(([{ syntax, initializer }, scope]) =>
    new Fingerprint(scope, false)
      .addSyntax(syntax.get('Type'))
      .addSyntax(syntax, initializer ?? { start: 0, end: 0 })
      .finish(),
  );
  return areEqual(a, b);
}

export const fingerprintOf = ({ name, node }: Attachment, fn: LlvmFunction): string =>
  new Fingerprint(fn.scope, false).add(name).addMetadata(node, fn).finish().join(' ');
