/** The features of a back end, which imply one another. */
export class Features {
  readonly names: readonly string[];
  private readonly closures = new Map<string, ReadonlySet<string>>();

  constructor(private readonly implications: ReadonlyMap<string, readonly string[]>) {
    this.names = [...implications.keys()];
  }

  has(name: string): boolean {
    return this.implications.has(name);
  }

  /** A feature implies itself. */
  implies(name: string, other: string): boolean {
    let closure = this.closures.get(name);
    if (!closure) this.closures.set(name, (closure = this.closureOf([name])));
    return closure.has(other);
  }

  closureOf(names: Iterable<string>): Set<string> {
    const closure = new Set(names);
    for (const name of closure) for (const implied of this.implications.get(name) ?? []) closure.add(implied);
    return closure;
  }

  /** Those that no other of them implies. */
  generatorsOf(names: readonly string[]): string[] {
    return names.filter((name) => !names.some((other) => other !== name && this.implies(other, name)));
  }

  /** Applies a list such as `+avx2,-fma` as LLVM does: to take a feature away takes all that imply it. */
  applied(list: string, start: Iterable<string>): Set<string> {
    const enabled = this.closureOf(start);
    for (const { name, isOn } of switchesIn(list)) {
      if (!this.has(name)) continue;
      if (isOn) for (const implied of this.closureOf([name])) enabled.add(implied);
      else for (const other of enabled) if (this.implies(other, name)) enabled.delete(other);
    }
    return enabled;
  }
}

/** `llc` takes a name without a sign to be switched on, and ignores case. */
export const switchesIn = (list: string): { name: string; isOn: boolean }[] =>
  list
    .toLowerCase()
    .split(',')
    .filter(Boolean)
    .map((written) => ({ name: written.replace(/^[+-]/, ''), isOn: written[0] !== '-' }));
