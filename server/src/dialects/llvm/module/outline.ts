import { trimmed } from '../../../collections/trimmed';
import type { Tokens } from '../../../syntax/tokens';
import { Kind } from '../syntax/grammar';
import type { LlvmChunk } from '../syntax/language';
import { canonicalName, numberAt } from '../syntax/names';

/** A name with its sigil, the number of a metadata node, or a setting: `triple` or `datalayout`. */
export type Key = string | number;

/** What the token of a name is looked up by. */
export const keyAt = (tokens: Tokens, token: number): Key =>
  tokens.kinds[token] === Kind.metadataId ? numberAt(tokens, token) : canonicalName(tokens.textOf(token));

/** The token that names what the statement from `first` to `end` defines, or -1. */
function nameToken({ tokens: { kinds } }: LlvmChunk, first: number, end: number): number {
  if (first + 1 >= end) return -1;
  switch (kinds[first]) {
    case Kind.define:
    case Kind.declare:
      for (let token = first; token < end; token++) if (kinds[token] === Kind.globalName) return token;
      return -1;
    case Kind.attributes:
    case Kind.target:
      return first + 1;
    case Kind.sourceFilename:
      return -1;
    default:
      return kinds[first + 1] === Kind.equals ? first : -1;
  }
}

/** Whether the definition whose name is `token` gives that name to a type that is no struct. */
export function definesTypeAlias({ tokens: { kinds } }: LlvmChunk, token: number): boolean {
  const body = kinds[token + 3] === Kind.openAngle ? token + 4 : token + 3;
  return kinds[token] === Kind.localName && kinds[body] !== Kind.openBrace && kinds[body] !== Kind.opaque;
}

/** What a chunk defines and mentions, read from its tokens alone. */
export class Outline {
  /** `tokens[i]` is the name of `keys[i]`. */
  readonly keys: readonly Key[];
  readonly tokens: readonly number[];
  /** What comes before a function's body, which is all of it that other chunks depend on. */
  readonly head: string | undefined;
  /** It has a data layout, or a name for a type that is no struct. These change how every type reads. */
  readonly shapesTypes: boolean = false;
  private knownMentions: ReadonlyMap<string, number> | undefined = undefined;

  constructor(private readonly chunk: LlvmChunk) {
    const { cuts, text, info } = chunk;
    const { starts, length } = chunk.tokens;
    const keys: Key[] = [];
    const tokens: number[] = [];
    for (let index = 0; index < cuts.length && chunk.ruleOfCut(index) !== 'BodyStatement'; index++) {
      const token = nameToken(chunk, cuts[index], cuts[index + 1] ?? length);
      if (token < 0) continue;
      const key = keyAt(chunk.tokens, token);
      keys.push(key);
      tokens.push(token);
      this.shapesTypes ||= key === 'datalayout' || definesTypeAlias(chunk, token);
    }
    this.keys = trimmed(keys);
    this.tokens = trimmed(tokens);
    this.head = info.isFunction ? text.slice(0, starts[cuts[1]] ?? text.length) : undefined;
  }

  /** How often each global's name stands in the chunk, its definition included. */
  get mentions(): ReadonlyMap<string, number> {
    return (this.knownMentions ??= mentionsIn(this.chunk.tokens));
  }
}

function mentionsIn(tokens: Tokens): Map<string, number> {
  const mentions = new Map<string, number>();
  for (const token of tokens.indicesOf(Kind.globalName)) {
    const name = canonicalName(tokens.textOf(token));
    mentions.set(name, (mentions.get(name) ?? 0) + 1);
  }
  return mentions;
}
