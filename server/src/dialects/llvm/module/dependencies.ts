/** What a cached result has read, so that it can be kept for as long as all of that reads the same. */
export class Dependencies {
  private readonly reads: { readonly read: () => unknown; readonly value: unknown }[] = [];
  private isStale = false;

  constructor(private checkedAt: number) {}

  /** Calls `read` now and again after each change. Results are compared with `===`. */
  watch<T>(read: () => T): T {
    const value = read();
    this.reads.push({ read, value });
    return value;
  }

  /** Free while the revision stays the same. */
  holdAt(revision: number): boolean {
    if (revision !== this.checkedAt) {
      this.checkedAt = revision;
      this.isStale ||= this.reads.some(({ read, value }) => read() !== value);
    }
    return !this.isStale;
  }
}
