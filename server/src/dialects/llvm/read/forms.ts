import { memoised } from '../../../collections/memoised';
import type { Template } from '../../../syntax/template';
import type { Tokens } from '../../../syntax/tokens';
import { WIDE } from '../../../text/codes';
import { words } from '../../../text/word-lists';

/** What tells the forms of one shape apart. Tokens count from the start of the statement. */
interface Family {
  /** Only to spread the families over a table. */
  readonly seed: number;
  readonly telling: number[];
  /** Each `n` of `word(n)`. It tells forms apart unless it is a sound number of dereferenceable bytes. */
  readonly amounts: number[];
  /** The name of a direct callee or of a header's function, or -1. It tells forms apart only if it may be special. */
  callee: number;
  /** The integers that a call passes. They tell forms apart only if its callee does. */
  readonly passed: number[];
}

interface Entry<Stored> {
  readonly family: Family;
  /** Where its spelling starts and ends among the table's. */
  readonly start: number;
  readonly end: number;
  form: Stored | undefined;
  readonly next: Entry<Stored> | undefined;
}

const HAVE_OWN_TEXT = new Set([
  ...words('localName globalName comdatName metadataName metadataId attributeGroupId debugRecordName'),
  ...words('summaryId labelName integerType byteType integer floatLiteral string word'),
]);

/** No check of a form looks at the value of an integer that is an operand of one of these. */
const TAKE_ANY_INTEGER = new Set(['Binary', 'Compare', 'Store', 'Return', 'Select', 'Phi']);
const WRAP_AN_OPERAND = new Set(['TypedValue', 'Incoming']);
const NAME_A_LOCAL = new Set(['Instruction', 'Destination', 'Incoming']);

/** Forms held before the table starts afresh. A 10 MB module has about a thousand. */
const CAPACITY = 50_000;
const LONGEST_SPELLING = 4096;
const [ONE, NINE, FIRST_LETTER] = [0x31, 0x39, 0x41];

/** Whether a part may differ between statements of one form. `takesAnyInteger` speaks of the part. */
function isFree({ rule: parent }: Template, { rule, variant, width }: Template, takesAnyInteger: boolean): boolean {
  switch (rule) {
    case 'Value':
      return variant === 'local' || (variant === 'integer' && takesAnyInteger);
    case 'localName':
      return NAME_A_LOCAL.has(parent);
    // Its value is checked by its token, wherever it stands.
    case 'Alignment':
      return true;
    default:
      return (
        width === 1 &&
        (rule === 'MetadataNode' ? parent === 'Attachment' : rule === 'Metadata' && parent === 'DebugRecord')
      );
  }
}

function collect(node: Template, first: number, takesAnyInteger: boolean, family: Family): void {
  const { rule, children } = node;
  const passesAnyInteger = TAKE_ANY_INTEGER.has(rule) || (takesAnyInteger && WRAP_AN_OPERAND.has(rule));
  for (let at = 0, token = first; at < children.length; token += children[at++].width) {
    const child = children[at];
    if (isFree(node, child, passesAnyInteger)) continue;
    if (rule === 'CallSite' ? child.variant === 'global' : rule === 'Signature' && child.rule === 'globalName')
      family.callee = token;
    else if (rule === 'Argument' && child.rule === 'Value' && child.variant === 'integer') family.passed.push(token);
    else if (child.children.length) collect(child, token, passesAnyInteger, family);
    else if (child.rule === 'integer' && rule === 'AttributeArgument') family.amounts.push(token);
    else if (HAVE_OWN_TEXT.has(child.rule)) family.telling.push(token);
  }
}

let familyCount = 0;

const familyOf = memoised((template: Template): Family => {
  const family: Family = {
    seed: Math.imul(++familyCount, 0x9e3779b1) >>> 2,
    telling: [],
    amounts: [],
    callee: -1,
    passed: [],
  };
  collect(template, 0, false, family);
  return family;
});

/** Intrinsics have rules of their own, and so have names that are numbers or need quotes. */
const mayBeSpecial = ({ text, starts, codes }: Tokens, name: number): boolean =>
  codes[starts[name] + 1] < FIRST_LETTER || text.startsWith('llvm.', starts[name] + 1);

function isSoundAmount({ text, starts, codes }: Tokens, amount: number): boolean {
  const first = codes[starts[amount]];
  return first >= ONE && first <= NINE && text.startsWith('dereferenceable', starts[amount - 2]);
}

/** Finds the form of a statement from its bytes. Forms hold types, so a table lasts only while types read the same. */
export class FormTable<Stored> {
  private readonly entries = new Map<number, Entry<Stored>>();
  /** Those of all entries, up to `kept`, and then the one that is being looked up. */
  private spellings = new Uint8Array(2 * LONGEST_SPELLING);
  private kept = 0;
  private end = 0;
  private hash = 0;

  /** Where the form of a statement that matched the grammar is kept. It is empty the first time. */
  placeOf(template: Template, tokens: Tokens, firstToken: number): { form: Stored | undefined } {
    const family = familyOf(template);
    if (!this.spellStatement(family, tokens, firstToken)) return { form: undefined };
    for (let entry = this.entries.get(this.hash); entry; entry = entry.next)
      if (entry.family === family && this.isSpelt(entry)) return entry;
    return this.keep(family);
  }

  private keep(family: Family): Entry<Stored> {
    const { entries, spellings, kept: start, end, hash } = this;
    const entry: Entry<Stored> = { family, start, end, form: undefined, next: entries.get(hash) };
    entries.set(hash, entry);
    this.kept = end;
    if (entries.size > CAPACITY) {
      entries.clear();
      this.kept = 0;
    }
    if (this.kept + LONGEST_SPELLING > spellings.length)
      (this.spellings = new Uint8Array(2 * spellings.length)).set(spellings);
    return entry;
  }

  private spellStatement({ seed, telling, amounts, callee, passed }: Family, tokens: Tokens, first: number): boolean {
    this.end = this.kept;
    this.hash = seed;
    for (let at = 0; at < telling.length; at++) if (!this.spell(tokens, first + telling[at], true)) return false;
    for (let at = 0; at < amounts.length; at++)
      if (!this.spell(tokens, first + amounts[at], !isSoundAmount(tokens, first + amounts[at]))) return false;
    if (callee < 0 || !mayBeSpecial(tokens, first + callee)) return true;
    for (let at = 0; at < passed.length; at++) if (!this.spell(tokens, first + passed[at], true)) return false;
    return this.spell(tokens, first + callee, true);
  }

  /** False for text that is too long, or whose codes do not tell its characters apart. */
  private spell({ codes, starts, ends }: Tokens, token: number, isTelling: boolean): boolean {
    const { spellings } = this;
    const from = starts[token];
    const to = isTelling ? ends[token] : from;
    let { end, hash } = this;
    if (end - this.kept + to - from >= LONGEST_SPELLING) return false;
    for (let at = from; at < to; at++) {
      const code = codes[at];
      if (code === WIDE || code === 0) return false;
      spellings[end++] = code;
      hash = Math.imul(hash ^ code, 0x01000193);
    }
    spellings[end] = 0;
    this.end = end + 1;
    // Small enough for V8 to keep unboxed.
    this.hash = hash & 0x3fffffff;
    return true;
  }

  private isSpelt({ start, end }: Entry<Stored>): boolean {
    const { spellings, kept } = this;
    if (end - start !== this.end - kept) return false;
    for (let at = 0; at < end - start; at++) if (spellings[start + at] !== spellings[kept + at]) return false;
    return true;
  }
}
