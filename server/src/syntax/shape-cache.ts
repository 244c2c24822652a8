interface Entry<T> {
  readonly rule: string;
  readonly kinds: readonly number[];
  readonly value: T;
  readonly next: Entry<T> | undefined;
}

/** Tokens held before the cache starts afresh. A 10 MB module needs about a twentieth of this. */
const CAPACITY = 1_000_000;
const BUCKET_BITS = 14;

function bucketOf(kinds: Uint16Array, from: number, to: number): number {
  let hash = 0;
  for (let at = from; at < to; at++) hash = Math.imul(hash + kinds[at], 0x9e3779b1);
  return hash >>> (32 - BUCKET_BITS);
}

/** A bounded map from a rule and a run of token kinds to a value. A look-up allocates nothing. */
export class ShapeCache<T> {
  private readonly buckets = new Array<Entry<T> | undefined>(2 ** BUCKET_BITS).fill(undefined);
  private held = 0;

  get(rule: string, kinds: Uint16Array, from: number, to: number): T | undefined {
    for (let entry = this.buckets[bucketOf(kinds, from, to)]; entry; entry = entry.next) {
      if (entry.rule !== rule || entry.kinds.length !== to - from) continue;
      let at = from;
      while (at < to && entry.kinds[at - from] === kinds[at]) at++;
      if (at === to) return entry.value;
    }
    return undefined;
  }

  set(rule: string, kinds: Uint16Array, from: number, to: number, value: T): T {
    const { buckets } = this;
    if (this.held > CAPACITY) {
      buckets.fill(undefined);
      this.held = 0;
    }
    this.held += to - from;
    const bucket = bucketOf(kinds, from, to);
    const shape = new Array<number>(to - from);
    for (let at = from; at < to; at++) shape[at - from] = kinds[at];
    buckets[bucket] = { rule, kinds: shape, value, next: buckets[bucket] };
    return value;
  }
}
