// How old a release can be and still read a file, as far as its attributes, flags and debug records show.
import type { Tokens } from '../../../syntax/tokens';
import type { Operation } from '../model/code';
import { moduleFact } from '../module/facts';
import type { Scope } from '../module/module';
import { Kind, kindOf, kindSet } from '../syntax/grammar';
import { attributes } from '../vocabulary/attributes';
import { firstOf, OLDEST_RELEASE } from '../vocabulary/releases';
import { FLAGS } from './values/flags';

const FIRST_WITH_DEBUG_RECORDS = 19;
const RANGE = kindOf('range');
const HAS_ATTRIBUTES = kindSet(['define', 'declare', 'attributes']);

function neededBetween(tokens: Tokens, first: number, end: number): number {
  let needed = OLDEST_RELEASE;
  for (let token = first, opcode = first; token < end; token++) {
    const kind = tokens.kinds[token];
    if (kind === Kind.debugRecordName) needed = Math.max(needed, FIRST_WITH_DEBUG_RECORDS);
    if (kind === Kind.word || kind === RANGE) {
      const word = tokens.textOf(token);
      const attribute = attributes().get(word);
      const since = attribute ? firstOf(attribute.releases) : FLAGS.get(word)?.[tokens.textOf(opcode)];
      needed = Math.max(needed, since ?? OLDEST_RELEASE);
    } else opcode = token;
  }
  return needed;
}

const neededOutsideBodies = moduleFact(({ units }) => {
  let needed = OLDEST_RELEASE;
  for (const { tokens, cuts } of units.map(({ chunk }) => chunk))
    cuts.forEach((first, index) => {
      if (HAS_ATTRIBUTES[tokens.kinds[first]])
        needed = Math.max(needed, neededBetween(tokens, first, cuts[index + 1] ?? tokens.length));
    });
  return needed;
});

/** The chosen release, or else one before which none reads the file. Other functions' bodies do not count. */
export function oldestReleaseOf(scope: Scope): number {
  const { llvmVersion } = scope.options;
  if (llvmVersion !== 'auto') return llvmVersion;
  const { tokens } = scope.unit.chunk;
  return Math.max(scope.watch(neededOutsideBodies), neededBetween(tokens, 0, tokens.length));
}

/** The first release in which an operation can have a flag. */
export const firstReleaseWith = (flag: string, { opcode }: Operation): number => FLAGS.get(flag)?.[opcode] ?? Infinity;
