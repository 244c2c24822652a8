/** The ways in which releases spell what a function does to memory. A release with fewer words gets a weaker claim. */

const ACCESSES = ['none', 'read', 'write', 'readwrite'];
const [NONE, READ, WRITE, ANY] = [0, 1, 2, 3];

/** Indices into `ACCESSES`, which combine as bits. `other` is all memory without a word of its own. */
type Effects = Readonly<Record<'other' | 'argmem' | 'inaccessiblemem' | 'errnomem', number>>;

const effects = (other: number, argmem = other, inaccessiblemem = other): Effects => ({
  other,
  argmem,
  inaccessiblemem,
  errnomem: other,
});

/** The attributes that `memory` replaced in LLVM 16. */
export const OLD_EFFECTS: ReadonlyMap<string, Effects> = new Map([
  ['readnone', effects(NONE)],
  ['readonly', effects(READ)],
  ['writeonly', effects(WRITE)],
  ['argmemonly', effects(NONE, ANY, NONE)],
  ['inaccessiblememonly', effects(NONE, NONE, ANY)],
  ['inaccessiblemem_or_argmemonly', effects(NONE, ANY, ANY)],
]);

function spell(all: Effects): string {
  const exceptions = Object.entries(all).filter(([, access]) => access !== all.other);
  const parts = exceptions.map(([place, access]) => `${place}: ${ACCESSES[access]}`);
  return `memory(${(all.other === NONE && parts.length ? parts : [ACCESSES[all.other], ...parts]).join(', ')})`;
}

/** The one attribute that says all that several old ones did. */
export function memoryFor(oldNames: readonly string[]): string {
  const common = (place: keyof Effects): number =>
    oldNames.reduce((access, name) => access & OLD_EFFECTS.get(name)![place], ANY);
  return spell(effects(common('other'), common('argmem'), common('inaccessiblemem')));
}

function oldWordsFor({ other, argmem, inaccessiblemem }: Effects): string {
  const access = other | argmem | inaccessiblemem;
  const places = ['', 'argmemonly', 'inaccessiblememonly', 'inaccessiblemem_or_argmemonly'];
  const place = other ? '' : places[(argmem ? 1 : 0) + (inaccessiblemem ? 2 : 0)];
  return `${place} ${['readnone', 'readonly', 'writeonly', ''][access]}`.trim();
}

/** What a release takes for `memory(…)`, given by the words in its brackets. Nothing if it takes that as it is. */
export function memoryIn(release: number, words: string): string | undefined {
  const isTaken = release >= (words.includes('target_mem') ? 22 : words.includes('errnomem') ? 21 : 16);
  if (isTaken) return undefined;
  const given = new Map<string, number>();
  for (const [, place = 'other', access] of words.matchAll(/(?:(\w+)\s*:\s*)?(\w+)/g))
    given.set(place, ACCESSES.indexOf(access));
  const known = ['other', 'argmem', 'inaccessiblemem', 'errnomem', 'target_mem0', 'target_mem1'];
  if ([...given].some(([place, access]) => access < 0 || !known.includes(place))) return undefined;

  const of = (place: string): number => given.get(place) ?? given.get('other') ?? NONE;
  // Before they had words, the target's state counted as inaccessible memory, and `errno` as any other.
  const hasTargetState = words.includes('target_mem');
  const inaccessible = of('inaccessiblemem') | (hasTargetState ? of('target_mem0') | of('target_mem1') : NONE);
  if (release >= 21) return spell({ ...effects(of('other'), of('argmem'), inaccessible), errnomem: of('errnomem') });
  const coarse = effects(of('other') | of('errnomem'), of('argmem'), inaccessible);
  return release >= 16 ? spell(coarse) : oldWordsFor(coarse);
}
