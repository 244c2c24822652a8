import { lastAtOrBefore } from '../../../../text/span';
import { nearestWord } from '../../../../text/spelling';
import { numberOf } from '../../syntax/names';

const NEIGHBOURS = 16;

const reversed = (name: string): string => [...name].reverse().join('');

function around(sorted: readonly string[], word: string): string[] {
  const at = lastAtOrBefore(sorted.length, (index) => (sorted[index] <= word ? 0 : 1), 0);
  return sorted.slice(Math.max(0, at - NEIGHBOURS), at + 1 + NEIGHBOURS);
}

/**
 * Finds the name that was meant, among any number of names with one sigil. A slip leaves the start or the end of a name
 * as it was, so only the neighbours in those two orders are compared.
 */
export class Speller {
  private readonly forwards: readonly string[];
  private readonly backwards: readonly string[];

  constructor(names: readonly string[]) {
    this.forwards = names.filter((name) => numberOf(name) === undefined).sort();
    this.backwards = this.forwards.map(reversed).sort();
  }

  suggest(name: string): string | undefined {
    // Every number is one slip from others, and so is every single letter.
    if (numberOf(name) !== undefined || name.length < 3) return undefined;
    return nearestWord(name, [...around(this.forwards, name), ...around(this.backwards, reversed(name)).map(reversed)]);
  }
}
