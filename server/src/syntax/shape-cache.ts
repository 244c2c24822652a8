interface Entry<T> {
  readonly rule: string;
  readonly kinds: Uint16Array;
  readonly value: T;
  readonly next: Entry<T> | undefined;
}

/** Tokens held before the cache starts afresh. A 10 MB module needs about a twentieth of this. */
const CAPACITY = 1_000_000;

function hashOf(kinds: Uint16Array, from: number, to: number): number {
  let hash = 0;
  for (let at = from; at < to; at++) hash = (Math.imul(hash, 0x01000193) + kinds[at]) | 0;
  // Small enough for V8 to keep unboxed.
  return hash & 0x3fffffff;
}

/** A bounded map from a rule and a run of token kinds to a value. A look-up allocates nothing. */
export class ShapeCache<T> {
  private readonly buckets = new Map<number, Entry<T>>();
  private held = 0;

  get(rule: string, kinds: Uint16Array, from: number, to: number): T | undefined {
    for (let entry = this.buckets.get(hashOf(kinds, from, to)); entry; entry = entry.next) {
      if (entry.rule !== rule || entry.kinds.length !== to - from) continue;
      let at = from;
      while (at < to && entry.kinds[at - from] === kinds[at]) at++;
      if (at === to) return entry.value;
    }
    return undefined;
  }

  set(rule: string, kinds: Uint16Array, from: number, to: number, value: T): T {
    if (this.held > CAPACITY) {
      this.buckets.clear();
      this.held = 0;
    }
    this.held += to - from;
    const hash = hashOf(kinds, from, to);
    this.buckets.set(hash, { rule, kinds: kinds.slice(from, to), value, next: this.buckets.get(hash) });
    return value;
  }
}
