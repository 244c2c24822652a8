import type { Tokens } from '../../../syntax/tokens';
import { Kind } from '../syntax/grammar';
import { localNameAt, numberOf } from '../syntax/names';
import type { StoredLocal } from './locals';

const [QUOTE, ZERO, NINE] = [0x22, 0x30, 0x39];

/** More digits than this may not fit an array's index. */
const MOST_DIGITS = 7;

/** A slot holds an index into the named locals plus one, and then these, so that a probe reads no object. */
const HASH = 1;
const START = 2;
const LENGTH = 3;
const SLOT_SIZE = 4;

const NO_SLOTS = new Int32Array(0);

/** The locals of one function by name. Plain names are looked up where they stand in the text, so no string is made. */
export class NameTable<Local extends StoredLocal> {
  private readonly numbered: (Local | undefined)[] = [];
  /** Open-addressed. */
  private slots = NO_SLOTS;
  private readonly size: number;
  private readonly named: Local[] = [];
  /** Set once a name needs more than its bytes: quotes, escapes or leading zeros. Then all names go by their text. */
  private spelt: Map<string, Local> | undefined;

  constructor(
    private readonly tokens: Tokens,
    mostNames: number,
  ) {
    this.size = 2 ** Math.ceil(Math.log2(1.25 * mostNames + 1));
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

  /** The slot that has the name, or else the free one where it belongs, which is then marked with its hash. */
  private slotOf(token: number): number {
    // Compilers mostly number their values, and then no table is needed.
    if (this.slots === NO_SLOTS) this.slots = new Int32Array(SLOT_SIZE * this.size);
    const { slots } = this;
    const { codes } = this.tokens;
    const start = this.startOf(token);
    const length = this.endOf(token) - start;
    let hash = 0;
    for (let at = start; at < start + length; at++) hash = Math.imul(hash ^ codes[at], 0x01000193);
    for (let index = hash ^ (hash >>> 15); ; index++) {
      const slot = (index & (this.size - 1)) * SLOT_SIZE;
      if (!slots[slot]) {
        slots[slot + HASH] = hash;
        slots[slot + START] = start;
        slots[slot + LENGTH] = length;
        return slot;
      }
      if (slots[slot + HASH] !== hash || slots[slot + LENGTH] !== length) continue;
      const other = slots[slot + START];
      let at = 0;
      while (at < length && codes[start + at] === codes[other + at]) at++;
      if (at === length) return slot;
    }
  }
}
