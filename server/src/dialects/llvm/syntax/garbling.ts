/** What a web page does to IR all through a file, so that one message serves better than an error for each line. */
import { memoised } from '../../../collections/memoised';
import type { Chunk } from '../../../syntax/chunk';
import { anyOf } from '../../../text/patterns';
import type { Problem } from '../../../text/problem';
import type { Span } from '../../../text/span';

const DEMANGLED = new RegExp(
  // Ruling out the names that are still mangled first saves most of the search.
  `@(?!_[ZR])${anyOf(
    /(?:\w+[*&]* ){0,4}\w+(?:::|<[\w(]|\[abi:)/,
    /<[\w&*[(]|\(anonymous namespace\)/,
    /(?:vtable|VTT|typeinfo|typeinfo name|guard variable) for /,
    /operator(?: new| delete|[-+*/%^&|~!=<>[\]]{1,3}\()/,
    // The parameters of C++, and then those of IR.
    /\w+\([^%@\r\n]{0,500}?\)(?:\(|::)/,
  )}`,
  'g',
);
const NO_BREAK_SPACE = '\u00a0';
/** Fewer are slips, and are pointed out one by one. */
const SEVERAL = 3;

/** A quick first test, which strings and comments can pass too. */
export const mayBeGarbled = (text: string): boolean => text.includes(NO_BREAK_SPACE) || text.search(DEMANGLED) >= 0;

/** Only a statement that is broken counts, so valid text never does. */
export const garblingIn = memoised((chunk: Chunk<unknown>): Problem | undefined => {
  const { text, tokens } = chunk;
  const brokenAt = (pattern: RegExp): Span[] =>
    [...text.matchAll(pattern)]
      .filter(
        ({ index }) => tokens.starts[tokens.indexBefore(index)] === index && chunk.statementBefore(index)?.isBroken,
      )
      .map(({ index, 0: found }) => ({ start: index, end: index + found.length }));
  const error = (at: Span, message: string): Problem => ({ at, severity: 'error', code: 'unreadable', message });

  const [name] = brokenAt(DEMANGLED);
  if (name)
    return error(
      name,
      "This name is demangled, which LLVM cannot read. Put such names in quotes, or copy the IR with Compiler Explorer's 'Demangle identifiers' off",
    );
  const spaces = brokenAt(/\u00a0+/g);
  if (spaces.length < SEVERAL) return undefined;
  return error(spaces[0], 'The text has no-break spaces (U+00A0), as from a web page. Replace them with plain spaces');
});
