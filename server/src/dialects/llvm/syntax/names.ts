import type { Tokens } from '../../../syntax/tokens';
import { Kind } from './grammar';

const ZERO = 0x30;
const PLAIN_NAME = /^[-A-Za-z$._][-\w$.]*$/;
/** As compilers write the names of C++ types: no escape, and a character that a plain name cannot have. */
const NEEDS_ONLY_QUOTES = /^."[-\w$.]*[ :<(][ !#-[\]-~]*"$/;

const BACKSLASH = 0x5c;

/** By character code; -1 for what is no hexadecimal digit. */
const HEX_DIGITS = Int8Array.from({ length: 256 }, (_, code) => {
  const digit = parseInt(String.fromCharCode(code), 16);
  return Number.isNaN(digit) ? -1 : digit;
});

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export const utf8Of = (text: string): Uint8Array => encoder.encode(text);

/** The bytes of a string literal, given with its quotes. Escapes are undone in place, as it may have many megabytes. */
export function bytesOf(literal: string): Uint8Array {
  const bytes = utf8Of(literal.slice(1, -1));
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    let byte = bytes[at];
    if (byte === BACKSLASH && bytes[at + 1] === BACKSLASH) at++;
    else if (
      byte === BACKSLASH &&
      at + 2 < bytes.length &&
      (HEX_DIGITS[bytes[at + 1]] | HEX_DIGITS[bytes[at + 2]]) >= 0
    )
      byte = HEX_DIGITS[bytes[++at]] * 16 + HEX_DIGITS[bytes[++at]];
    bytes[length++] = byte;
  }
  return bytes.subarray(0, length);
}

/** The text of a string literal, given with its quotes. */
export const textOfString = (literal: string): string =>
  literal.includes('\\') ? decoder.decode(bytesOf(literal)) : literal.slice(1, -1);

const escaped = (code: number): string => `\\${code.toString(16).toUpperCase().padStart(2, '0')}`;
const needsEscape = (character: string): boolean => character < ' ' || character === '"' || character === '\\';

/** Spells a name, without its sigil, in quotes if it needs them. */
export const spellName = (name: string): string =>
  PLAIN_NAME.test(name)
    ? name
    : `"${[...name].map((character) => (needsEscape(character) ? escaped(character.charCodeAt(0)) : character)).join('')}"`;

/** One spelling for each name, sigil included: `%"a"`, `%"\61"` and `%a` are the same value, and `%"1"` is not `%1`. */
export function canonicalName(token: string): string {
  if (token[1] === '0' && token.length > 2) return token[0] + BigInt(token.slice(1));
  if (token[1] !== '"') return token;
  if (NEEDS_ONLY_QUOTES.test(token)) return token;
  const literal = token.slice(1);
  const name = textOfString(literal);
  // Bytes that are not UTF-8 all decode to one character, yet make different names.
  if (literal.includes('\\') && name.includes('\uFFFD'))
    return `${token[0]}"${[...bytesOf(literal)].map(escaped).join('')}"`;
  return token[0] + spellName(name);
}

/** The name, with `%`, that a label such as `entry:` or `3:` defines. */
export function nameOfLabel(token: string): string {
  const text = token.slice(0, -1);
  return text[0] === '"' || /^\d+$/.test(text) ? canonicalName(`%${text}`) : `%${spellName(text)}`;
}

/** The number of `%3` or `@3`; nothing for a name. */
export function numberOf(name: string): number | undefined {
  const first = name.length > 1 ? name.charCodeAt(1) - ZERO : -1;
  return first >= 0 && first <= 9 ? Number(name.slice(1)) : undefined;
}

/** A name as a person would say it: no sigil, no quotes. */
export const bareName = (name: string): string => (name[1] === '"' ? textOfString(name.slice(1)) : name.slice(1));

/** The number after a token's first character, read in place because a module has hundreds of thousands. */
export function numberAt({ codes, starts, ends }: Tokens, token: number): number {
  let id = 0;
  for (let at = starts[token] + 1, end = ends[token]; at < end; at++) {
    const digit = codes[at] - ZERO;
    if (digit >= 0) id = id * 10 + digit;
  }
  return id;
}

/** LLVM takes these as no name, and gives them a number. */
export const NAMELESS_LOCAL = '%""';
export const NAMELESS_GLOBAL = '@""';

/** The name, with `%`, of a token that is a local's name or a label. */
export const localNameAt = (tokens: Tokens, token: number): string =>
  tokens.kinds[token] === Kind.labelName ? nameOfLabel(tokens.textOf(token)) : canonicalName(tokens.textOf(token));
