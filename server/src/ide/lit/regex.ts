/** FileCheck's regular expressions are POSIX extended ones, which differ from JavaScript's in what they allow. */

const MOST_REPEATS = 255;
const CLASSES = /^(?:alnum|alpha|blank|cntrl|digit|graph|lower|print|punct|space|upper|xdigit)$/;
/** A set, an escape, a repetition, or any other character. */
const PIECE = /\[\^?\]?(?:\[([:.=]).*?\1\]|[^\]])*(?<end>\])?|\\.?|\{\d[^}]*\}?|./gs;
const MEMBER = /\[([:.=])(.*?)\1\]|(.)-(?!\[[.=])(.)|./gs;
const REPETITION = /^(?:[*+?]|\{\d)/;

function faultInSet(set: string): string | undefined {
  if (/^\[\[:[<>]:\]\]$/.test(set)) return undefined;
  // A first `]` or `-` stands for itself, and starts no range.
  for (const [, kind, name, from, to] of set
    .slice(1, -1)
    .replace(/^\^?[\]-]?/, '')
    .matchAll(MEMBER)) {
    if (kind === ':' && !CLASSES.test(name)) return `there is no class '[:${name}:]'`;
    if (from > to && from <= '~') return `the range '${from}-${to}' runs backwards`;
  }
  return undefined;
}

function faultInRepetition(piece: string, previous: string): string | undefined {
  if (REPETITION.test(previous))
    return piece === '?' ? 'FileCheck has no lazy repetition' : `'${piece}' follows another repetition`;
  if (['(', '|', '^'].includes(previous)) return `'${piece}' has nothing to repeat`;
  if (!piece.startsWith('{')) return undefined;
  const [isCount, least, most] = /^\{(\d+)(?:,(\d*))?\}$/.exec(piece) ?? [];
  if (!isCount) return piece.endsWith('}') ? `'${piece}' is no count` : "a '{' is not closed";
  if (Number(most || least) < Number(least)) return `the count '${piece}' runs backwards`;
  return Number(most || least) > MOST_REPEATS ? `a count is at most ${MOST_REPEATS}` : undefined;
}

/** Why FileCheck cannot compile an expression. Nothing if it can, or might. */
export function faultInRegex(regex: string): string | undefined {
  if (!regex) return 'it is empty';
  const emptyAlternative = "an alternative is empty, which '(…)?' can say";
  let [depth, previous] = [0, '('];
  for (const { 0: piece, groups } of regex.matchAll(PIECE)) {
    if (piece === '(') depth++;
    if (piece === ')' && --depth < 0) return "a ')' has no '('";
    if (piece === '\\') return 'it ends in a backslash';
    if (piece === '|' ? previous === '(' || previous === '|' : piece === ')' && previous === '|')
      return emptyAlternative;
    const fault = piece.startsWith('[')
      ? groups!.end
        ? faultInSet(piece)
        : "a '[' is not closed"
      : REPETITION.test(piece) && faultInRepetition(piece, previous);
    if (fault) return fault;
    previous = piece;
  }
  return depth ? "a '(' is not closed" : previous === '|' ? emptyAlternative : undefined;
}
