/** What stands in the brackets of an attribute. */
import { isPowerOfTwo } from '../../../../range/bits';
import type { Attribute } from '../../model/code';
import { Kind, nameOfKind } from '../../syntax/grammar';
import { EVERY_RELEASE, since, until } from '../../vocabulary/releases';
import { joined, wordsOf, type Words } from '../../vocabulary/words';
import { faultAt, type Complaint } from '../faults';
import { quoted, type Report } from '../report';
import { checkWord } from '../words';

interface Form {
  /** Over the tokens after the name: `n` is an integer, `s` a string, `w` a word, and punctuation is itself. */
  readonly shape: RegExp;
  readonly example: string;
  /** The words that may stand among the arguments, if releases keep adding them. */
  readonly words?: Words;
  readonly check?: (attribute: Attribute) => Complaint;
}

const BYTES: Form = {
  shape: /^\(n\)$/,
  example: '(8)',
  check: ({ integers: [bytes] }) => bytes <= 0n && 'The number of bytes must be positive',
};

function capturesComplaint({ syntax: { text } }: Attribute): Complaint {
  const lists = text
    .slice(text.indexOf('('))
    .split(/\bret:/)
    .map((list): string[] => list.match(/\w+/g) ?? []);
  if (lists.length > 2) return "'ret' is given twice";
  return lists.some((list) => list.length > 1 && list.includes('none')) && "Nothing can go with 'none'";
}

const FORMS: ReadonlyMap<string, Form> = new Map(
  Object.entries<Form>({
    align: { shape: /^(n|\(n\))$/, example: ' 8' },
    alignstack: {
      shape: /^\(n\)$/,
      example: '(16)',
      check: ({ integers: [bytes] }) => !isPowerOfTwo(bytes) && 'A stack alignment must be a power of two',
    },
    allockind: { shape: /^\(s\)$/, example: '("alloc,zeroed")' },
    allocsize: {
      shape: /^\(n(,n)?\)$/,
      example: '(0, 1)',
      check: ({ integers: [size, count] }) => size === count && 'The size and the count must be different parameters',
    },
    captures: {
      shape: /^\((w:)?w(,(w:)?w)*\)$/,
      example: '(address, ret: provenance)',
      words: wordsOf('none address address_is_null provenance read_provenance ret'),
      check: capturesComplaint,
    },
    dereferenceable: BYTES,
    dereferenceable_or_null: BYTES,
    initializes: {
      shape: /^\(\(n,n\)(,\(n,n\))*\)$/,
      example: '((0, 8), (16, 24))',
      check: ({ integers }) =>
        integers.some((offset, at) => at > 0 && offset <= integers[at - 1]) &&
        'The ranges must ascend, and may neither be empty nor touch',
    },
    memory: {
      shape: /^\((w(,w)*|w:w)(,w:w)*\)$/,
      example: '(read, argmem: readwrite)',
      words: joined(
        wordsOf('none read write readwrite argmem inaccessiblemem'),
        wordsOf('errnomem', since(21)),
        wordsOf('target_mem0 target_mem1', since(22)),
      ),
    },
    nofpclass: {
      shape: /^\((w+|n)\)$/,
      example: '(nan inf)',
      words: wordsOf('all nan snan qnan inf ninf pinf norm nnorm pnorm sub nsub psub zero nzero pzero'),
      check: ({ integers: [mask = 1n] }) => (mask < 1n || mask > 1023n) && 'A mask of classes lies between 1 and 1023',
    },
    riscv_vls_cc: { shape: /^(\(n\))?$/, example: '(128)' },
    uwtable: {
      shape: /^(\(w\))?$/,
      example: '(sync)',
      check: ({ syntax }) => {
        if (syntax.childCount === 1) return false;
        const kind = syntax.tokens.textOf(syntax.firstToken + 2);
        if (kind !== 'sync' && kind !== 'async') return "Expected 'sync' or 'async' as the kind of unwind table";
        return { message: "Expected 'uwtable' without a kind", rejectedBy: until(14) };
      },
    },
    vscale_range: { shape: /^\(n(,n)?\)$/, example: '(1, 16)' },
  }),
);

/** In an attribute group the alignments are written with `=`. */
const IN_GROUP: Form = { shape: /^=n$/, example: '=16' };

function shapeOf({ syntax: { tokens, firstToken, endToken } }: Attribute): string {
  let shape = '';
  for (let token = firstToken + 1; token < endToken; token++) {
    const kind = tokens.kinds[token];
    if (kind === Kind.integer) shape += 'n';
    else if (kind === Kind.string) shape += 's';
    else if (kind === Kind.labelName) shape += 'w:';
    else shape += kind >= Kind.word ? 'w' : nameOfKind(kind);
  }
  return shape;
}

function checkWords({ name, syntax }: Attribute, known: Words, report: Report): void {
  const { tokens, firstToken, endToken } = syntax;
  for (let token = firstToken + 1; token < endToken; token++) {
    const [word] = /^[a-z_]\w*/i.exec(tokens.textOf(token)) ?? [];
    if (!word || tokens.kinds[token] === Kind.integer) continue;
    const at = { start: tokens.starts[token], end: tokens.starts[token] + word.length };
    checkWord(report, at, word, `argument of ${name}`, known);
  }
}

function rangeComplaint({ type, integers }: Attribute): Complaint {
  if (type?.kind !== 'integer') return type?.kind !== 'unknown' && 'A range has an integer type';
  const [low, high] = integers.map((bound) => BigInt.asUintN(type.bits, bound));
  if (integers.some((bound, at) => bound !== [low, high][at] && bound !== BigInt.asIntN(type.bits, bound)))
    return `The bounds do not fit ${quoted(type.text)}`;
  if (low !== high) return undefined;
  return { message: 'The bounds of a range must differ', rejectedBy: low === 0n ? until(19) : EVERY_RELEASE };
}

/** For an attribute that is known. */
export function checkArguments(attribute: Attribute, isInGroup: boolean, report: Report): void {
  const { name, syntax } = attribute;
  if (syntax.variant === 'range') report.add(faultAt(attribute, rangeComplaint(attribute)));
  if (attribute.type) return;

  const form = isInGroup && name.startsWith('align') ? IN_GROUP : FORMS.get(name);
  if (!form) {
    // Releases give arguments to attributes that had none.
    if (syntax.childCount > 1) report.unknownWord(attribute, syntax.text, 'form of attribute', []);
    return;
  }
  if (!form.shape.test(shapeOf(attribute)))
    return report.add({ at: attribute, message: `Expected '${name}' to be written like ${name}${form.example}` });
  if (form.words) checkWords(attribute, form.words, report);
  report.add(faultAt(attribute, form.check?.(attribute)));
}
