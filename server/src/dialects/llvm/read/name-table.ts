import type { Tokens } from '../../../syntax/tokens';
import { Kind } from '../syntax/grammar';
import { localNameAt, numberOf } from '../syntax/names';
import type { StoredLocal } from './locals';

const [QUOTE, ZERO, NINE] = [0x22, 0x30, 0x39];

/** More digits than this may not fit an array's index. */
const MOST_DIGITS = 7;

const NO_SLOTS = new Int32Array(0);

/** The locals of one function by name. Plain names are looked up where they stand in the text, so no string is made. */
export class NameTable<Local extends StoredLocal> {
  private readonly numbered: (Local | undefined)[] = [];
  /** Open-addressed. A slot holds an index into `named`, plus one. */
  private slots = NO_SLOTS;
  private readonly size: number;
  private readonly named: Local[] = [];
  /** Set once a name needs more than its bytes: quotes, escapes or leading zeros. Then all names go by their text. */
  private spelt: Map<string, Local> | undefined;

  constructor(
    private readonly tokens: Tokens,
    mostNames: number,
  ) {
    this.size = 2 ** Math.ceil(Math.log2(2 * mostNames + 1));
  }

  /** The local that has the name of a token so far. */
  find(token: number): Local | undefined {
    const number = this.numberAt(token);
    if (this.spelt) return this.spelt.get(localNameAt(this.tokens, token));
    if (number >= 0) return this.numbered[number];
    const slot = this.slotOf(token);
    return this.namedIn(slot);
  }

  /** Gives back the local that had the name before, which keeps it unless the new one `wins`. */
  add(local: Local, wins: (local: Local, earlier: Local) => boolean): Local | undefined {
    const { nameToken, number } = local;
    const slot = this.spelt || number >= 0 ? -1 : this.slotOf(nameToken);
    const earlier = this.spelt ? this.spelt.get(local.name) : slot < 0 ? this.numbered[number] : this.namedIn(slot);
    if (earlier && !wins(local, earlier)) return earlier;
    if (this.spelt) this.spelt.set(local.name, local);
    else if (slot < 0) this.numbered[number] = local;
    else this.slots[slot] = this.named.push(local);
    return earlier;
  }

  /** The number that a name or a label is, or else -1. */
  numberAt(token: number): number {
    const { codes } = this.tokens;
    const start = this.startOf(token);
    const end = this.endOf(token);
    const first = codes[start];
    if (first !== QUOTE && (first < ZERO || first > NINE)) return -1;
    let at = start;
    let number = 0;
    for (; at < end && codes[at] >= ZERO && codes[at] <= NINE; at++) number = number * 10 + codes[at] - ZERO;
    if (at === end && end - start <= MOST_DIGITS && (first !== ZERO || end - start === 1)) return number;
    this.spelt ??= new Map([...Object.values(this.numbered), ...this.named].map((local) => [local!.name, local!]));
    return numberOf(localNameAt(this.tokens, token)) ?? -1;
  }

  private namedIn(slot: number): Local | undefined {
    return this.slots[slot] ? this.named[this.slots[slot] - 1] : undefined;
  }

  /** Without the `%` of a name. */
  private startOf(token: number): number {
    return this.tokens.starts[token] + (this.tokens.kinds[token] === Kind.labelName ? 0 : 1);
  }

  /** Without the colon of a label. */
  private endOf(token: number): number {
    return this.tokens.ends[token] - (this.tokens.kinds[token] === Kind.labelName ? 1 : 0);
  }

  /** The slot that has the name, or else the free one where it belongs. */
  private slotOf(token: number): number {
    // Compilers mostly number their values, and then no table is needed.
    if (this.slots === NO_SLOTS) this.slots = new Int32Array(this.size);
    const { slots, named } = this;
    const { codes } = this.tokens;
    const start = this.startOf(token);
    const length = this.endOf(token) - start;
    let hash = 0;
    for (let at = start; at < start + length; at++) hash = Math.imul(hash ^ codes[at], 0x01000193);
    const mask = slots.length - 1;
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      if (!slots[slot]) return slot;
      const { nameToken } = named[slots[slot] - 1];
      const other = this.startOf(nameToken);
      if (this.endOf(nameToken) - other !== length) continue;
      let at = 0;
      while (at < length && codes[start + at] === codes[other + at]) at++;
      if (at === length) return slot;
    }
  }
}
