import type { SyntaxNode } from '../../../syntax/node';
import { readLayoutParts, type LayoutPart } from '../read/data-layout';
import { textOfString } from '../syntax/names';
import { EVERY_RELEASE, since, type Releases } from '../vocabulary/releases';
import { quoted, type Report } from './report';

interface Specification {
  readonly form: string;
  /** Captures the alignments: the least, then the preferred. */
  readonly pattern: RegExp;
  /** Older releases skip what they do not expect after some letters. */
  readonly enforcedBy?: Releases;
}

const primitive = (letter: string): Specification => ({
  form: `${letter}<size>:<abi>[:<preferred>]`,
  pattern: /^.\d*:(\d+)(?::(\d+))?(?::|$)/,
});
const addressSpace = (letter: string): Specification => ({ form: `${letter}<address space>`, pattern: /^.\d+(?::|$)/ });

const SPECIFICATIONS: Readonly<Record<string, Specification | undefined>> = {
  e: { form: 'e', pattern: /^e$/, enforcedBy: since(20) },
  E: { form: 'E', pattern: /^E$/, enforcedBy: since(20) },
  s: { form: 's', pattern: /^s/ },
  m: { form: 'm:<mangling>', pattern: /^m:[aelmoxw]$/ },
  n: { form: 'n<size>[:<size>]…', pattern: /^n(?:i:)?0*[1-9]\d*(?::0*[1-9]\d*)*$/ },
  p: {
    form: 'p[<address space>]:<size>:<abi>[:<preferred>[:<index>]]',
    pattern: /^p[a-z]*\d*(?:\([^():]+\))?:0*[1-9]\d*:(\d+)(?::(\d+))?(?::|$)/,
  },
  S: { form: 'S<alignment>', pattern: /^S(\d+)(?::|$)/ },
  F: { form: 'F<i or n><alignment>', pattern: /^F[in](\d+)(?::|$)/ },
  ...Object.fromEntries([...'ifva'].map((letter) => [letter, primitive(letter)])),
  ...Object.fromEntries([...'APG'].map((letter) => [letter, addressSpace(letter)])),
};

function alignmentFault(part: string, [least, preferred]: readonly number[]): string | undefined {
  const mayBeZero = 'aSF'.includes(part[0]);
  const odd = [least, preferred].find((bits) => bits > 0 && (bits < 8 || !Number.isInteger(Math.log2(bits))));
  if (odd || (least === 0 && !mayBeZero))
    return `Expected an alignment of 8, 16, 32 or a higher power of two bits, but found ${odd ?? 0}`;
  return preferred < least ? `The preferred alignment, ${preferred}, is below the least, ${least}` : undefined;
}

/** The limits of the numbers in a specification that has the right form. Release 20 tightened most of them. */
function limitFault(
  { text, letter, subject: first, numbers }: LayoutPart,
  alignments: readonly number[],
): readonly [Releases, string] | undefined {
  const isPrimitive = 'ifva'.includes(letter);
  if (letter === 's') return undefined;
  if (text.endsWith(':')) return [EVERY_RELEASE, "Expected a number after the last ':'"];
  if (letter === 'a' && first) return [EVERY_RELEASE, "'a' takes no size"];
  if (letter === 'p' && numbers.length > 3 && !numbers[3]) return [EVERY_RELEASE, 'An index cannot have 0 bits'];
  if ((isPrimitive || 'pAPG'.includes(letter)) && first >= 2 ** 24)
    return [EVERY_RELEASE, `Expected a number below ${2 ** 24}`];
  const large = alignments.findLast((bits) => bits >= 2 ** 16);
  if (large)
    return [isPrimitive && large >= 2 ** 19 ? EVERY_RELEASE : since(20), `An alignment of ${large} bits is too large`];
  if ('ifvSF'.includes(letter) && !first) return [since(20), `Expected a positive number after '${letter}'`];
  const isTooLong = numbers.length > (letter === 'p' ? 4 : isPrimitive ? 2 : Infinity);
  return isTooLong ? [since(20), `${quoted(text)} has too many numbers`] : undefined;
}

export function checkDataLayout(literal: SyntaxNode, report: Report): void {
  const layout = textOfString(literal.text);
  if (!layout) return;
  for (const parsed of readLayoutParts(layout)) {
    const { text: part, offset, numbers } = parsed;
    const start = literal.start + 1 + offset;
    const at = part && !literal.text.includes('\\') ? { start, end: start + part.length } : literal;
    if (!part) return report.add({ at, message: "Expected a specification on both sides of each '-'" });
    const specification = SPECIFICATIONS[part[0]];
    if (!specification) return report.unknownWord(at, part, 'data layout specification', []);
    const match = specification.pattern.exec(part);
    const fault = match
      ? alignmentFault(part, match.slice(1).map(Number))
      : `Expected '${specification.form}', but found ${quoted(part)}`;
    if (fault) report.add({ at, message: fault, rejectedBy: specification.enforcedBy ?? EVERY_RELEASE });
    else if (/^i8:(?!8\b)/.test(part))
      report.add({ at, message: "'i8' must be aligned to 8 bits", rejectedBy: since(16) });
    const limit = match && limitFault(parsed, match.slice(1).map(Number));
    if (limit) report.add({ at, message: limit[1], rejectedBy: limit[0] });
    if (match && /^p[^:]*\(/.test(part)) report.added(22, at, 'names for address spaces');
    const [size, , , index] = numbers;
    if (part[0] === 'p' && index > size)
      report.add({ at, message: `An index of ${index} bits is wider than its pointer`, rejectedBy: since(18) });
  }
}
