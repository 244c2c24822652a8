import { listed, plural } from '../../../../text/wording';
import type { LayoutPart } from '../../read/data-layout';

const MANGLINGS = new Map(
  Object.entries({
    e: 'ELF: private ones start with .L',
    o: 'Mach-O: private ones start with L, and the others with _',
    m: 'MIPS: private ones start with $',
    w: 'Windows COFF: C names get no prefix',
    x: 'Windows COFF on x86: C names start with _, and some calling conventions add @ and a size',
    a: 'XCOFF: private ones start with L..',
    l: 'GOFF',
  }),
);

const bytes = (bits: number): string => plural(Math.max(1, bits / 8), 'byte');

const aligned = ([least, preferred = least]: readonly number[]): string =>
  `aligned to ${bytes(least)}${preferred > Math.max(8, least) ? `, or to ${bytes(preferred)} where there is a choice` : ''}`;

function explainPointers({ text, subject, numbers: [size, ...rest] }: LayoutPart): string {
  const [, flags, name] = /^p([a-z]*)\d*(?:\((.*?)\))?/.exec(text)!;
  const space = subject ? ` in address space ${subject}${name ? ` (${name})` : ''}` : '';
  return [
    `Pointers${space} have ${size} bits and are ${aligned(rest)}.`,
    rest.length > 2 && `Their offsets are worked out in ${rest[2]} bits.`,
    flags.includes('u') && 'Their bits may change while the program runs.',
    flags.includes('e') && 'They have state besides their bits.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Nothing for a part that is ill-formed. */
export function explainLayoutPart(part: LayoutPart): string | undefined {
  const { text, letter, subject, numbers } = part;
  if (text === 'e') return 'Little-endian: the lowest byte of a value comes first in memory.';
  if (text === 'E') return 'Big-endian: the highest byte of a value comes first in memory.';
  const mangling = text.startsWith('m:') && MANGLINGS.get(text.slice(2));
  if (mangling) return `Symbols are named as in ${mangling}${mangling.endsWith('.') ? '' : '.'}`;
  if (![subject, ...numbers].every(Number.isInteger) || text.endsWith(':')) return undefined;
  switch (letter) {
    case 'p':
      return numbers.length > 1 ? explainPointers(part) : undefined;
    case 'i':
    case 'f':
    case 'v': {
      const kind = letter === 'i' ? 'Integers' : letter === 'f' ? 'Floats' : 'Vectors';
      return numbers.length ? `${kind} of ${plural(subject, 'bit')} are ${aligned(numbers)}.` : undefined;
    }
    case 'a':
      return numbers.length ? `Whatever their fields are, structs are at least ${aligned(numbers)}.` : undefined;
    case 'n':
      return text.startsWith('ni:')
        ? `Pointers in address ${numbers.length > 1 ? 'spaces' : 'space'} ${listed(numbers.map(String))} are not plain integers: ` +
            'their bits may change while the program runs.'
        : `The processor computes natively with integers of ${listed([subject, ...numbers].map(String))} bits.`;
    case 'S':
      return subject ? `The stack is aligned to ${bytes(subject)}.` : "The stack's alignment is not specified.";
    case 'F':
      return `Function pointers are aligned to ${bytes(subject)}, ${text[1] === 'n' ? 'and also as their function is' : 'however their function is aligned'}.`;
    case 'A':
      return `Stack slots lie in address space ${subject}.`;
    case 'G':
      return `The globals that passes create lie in address space ${subject}.`;
    case 'P':
      return `Functions lie in address space ${subject}.`;
    case 's':
      return 'An obsolete alignment for stack objects, which LLVM ignores.';
    default:
      return undefined;
  }
}
