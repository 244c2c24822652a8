import { SyntaxNode } from '../../../syntax/node';
import type { Template } from '../../../syntax/template';
import type { Tokens } from '../../../syntax/tokens';
import { WIDE } from '../../../text/codes';
import { Kind, kindSet } from '../syntax/grammar';

interface Entry<Stored> {
  readonly spelling: Uint8Array;
  form: Stored | undefined;
  readonly next: Entry<Stored> | undefined;
}

/** The forms of one shape. */
interface Family<Stored> {
  /** The tokens whose text tells its forms apart, counted from the start of the statement. */
  readonly telling: readonly number[];
  /** The token that names a direct callee or a header's function, or -1. It tells forms apart only if it may be special. */
  readonly callee: number;
  readonly entries: Map<number, Entry<Stored>>;
}

const HAS_OWN_TEXT = kindSet([
  ...'localName globalName comdatName metadataName metadataId attributeGroupId debugRecordName'.split(' '),
  ...'summaryId labelName integerType byteType integer floatLiteral string word'.split(' '),
]);

/** No check looks at the value of an integer that is an operand of one of these. */
const TAKE_ANY_INTEGER = new Set(['Binary', 'Compare', 'Store', 'Return', 'Select', 'Phi']);
const WRAP_AN_OPERAND = new Set(['TypedValue', 'Incoming']);
const NAME_A_LOCAL = new Set(['Instruction', 'Destination', 'Incoming']);

/** Forms held before the table starts afresh. A 10 MB module has about a thousand. */
const CAPACITY = 50_000;
const LONGEST_SPELLING = 4096;

function familyOf<Stored>(statement: SyntaxNode): Family<Stored> {
  const free = new Set<number>();
  let callee = -1;
  const waiting: [node: SyntaxNode, takesAnyInteger: boolean][] = [[statement, false]];
  for (const [node, takesAnyInteger] of waiting) {
    const { rule, variant } = node;
    if (rule === 'Value' && (variant === 'local' || (variant === 'integer' && takesAnyInteger)))
      free.add(node.firstToken);
    for (const child of node.children()) {
      const isNode = (rule === 'Attachment' || rule === 'DebugRecord') && child.endToken === child.firstToken + 1;
      const kind = child.tokens.kinds[child.firstToken];
      if (isNode ? kind === Kind.metadataId : child.rule === 'localName' && NAME_A_LOCAL.has(rule))
        free.add(child.firstToken);
      if (rule === 'CallSite' ? child.variant === 'global' : rule === 'Signature' && child.rule === 'globalName')
        free.add((callee = child.firstToken));
      if (child.childCount)
        waiting.push([child, TAKE_ANY_INTEGER.has(rule) || (takesAnyInteger && WRAP_AN_OPERAND.has(rule))]);
    }
  }
  const { tokens, firstToken, endToken } = statement;
  const telling: number[] = [];
  for (let token = firstToken; token < endToken; token++)
    if (HAS_OWN_TEXT[tokens.kinds[token]] && !free.has(token)) telling.push(token - firstToken);
  return { telling, callee: callee < 0 ? -1 : callee - firstToken, entries: new Map() };
}

/** Intrinsics have rules of their own, and so have names that are numbers or need quotes. */
const mayBeSpecial = ({ text, starts, codes }: Tokens, name: number): boolean =>
  codes[starts[name] + 1] < FIRST_LETTER || text.startsWith('llvm.', starts[name] + 1);

const FIRST_LETTER = 0x41;

/** Finds the form of a statement from its bytes. Forms hold types, so a table lasts only while types read the same. */
export class FormTable<Stored> {
  private families = new Map<Template, Family<Stored>>();
  private count = 0;
  private readonly spelling = new Uint8Array(LONGEST_SPELLING);
  private length = 0;
  private hash = 0;

  /** Where the form of a statement that matched the grammar is kept. It is empty the first time. */
  placeOf(template: Template, tokens: Tokens, firstToken: number): { form: Stored | undefined } {
    let family = this.families.get(template);
    if (!family) this.families.set(template, (family = familyOf(new SyntaxNode(template, tokens, firstToken))));
    const { telling, callee, entries } = family;
    this.length = this.hash = 0;
    for (let at = 0; at < telling.length; at++)
      if (!this.spell(tokens, firstToken + telling[at])) return { form: undefined };
    if (callee >= 0 && mayBeSpecial(tokens, firstToken + callee) && !this.spell(tokens, firstToken + callee))
      return { form: undefined };

    // Small enough for V8 to keep unboxed.
    const hash = this.hash & 0x3fffffff;
    for (let entry = entries.get(hash); entry; entry = entry.next) if (this.isSpelt(entry)) return entry;
    if (++this.count % CAPACITY === 0) this.families = new Map();
    const entry: Entry<Stored> = {
      spelling: this.spelling.slice(0, this.length),
      form: undefined,
      next: entries.get(hash),
    };
    entries.set(hash, entry);
    return entry;
  }

  /** False for text that is too long, or whose codes do not tell its characters apart. */
  private spell({ codes, starts, ends }: Tokens, token: number): boolean {
    const { spelling } = this;
    const end = ends[token];
    let { length, hash } = this;
    if (length + end - starts[token] >= LONGEST_SPELLING) return false;
    for (let at = starts[token]; at < end; at++) {
      const code = codes[at];
      if (code === WIDE || code === 0) return false;
      spelling[length++] = code;
      hash = (Math.imul(hash, 31) + code) | 0;
    }
    spelling[length] = 0;
    this.length = length + 1;
    this.hash = hash;
    return true;
  }

  private isSpelt({ spelling }: Entry<Stored>): boolean {
    const { length, spelling: own } = this;
    if (spelling.length !== length) return false;
    for (let at = 0; at < length; at++) if (spelling[at] !== own[at]) return false;
    return true;
  }
}
