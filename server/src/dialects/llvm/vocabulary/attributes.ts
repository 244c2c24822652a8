import { parseReleases, type Releases } from './releases';
import { lazyTable } from './words';
import { ATTRIBUTE_TABLE } from './words.generated';

export type Place = 'function' | 'parameter' | 'result';

/** The plurals are vectors. */
export type TypeClass = 'integer' | 'integers' | 'float' | 'floats' | 'pointer' | 'pointers' | 'aggregate' | 'void';

export interface AttributeFacts {
  /** The releases that take it anywhere. */
  readonly releases: Releases;
  readonly places: Readonly<Record<Place, Releases>>;
  /** The releases that refuse it on a value of each class. */
  readonly misfits: Readonly<Partial<Record<TypeClass, Releases>>>;
}

/** The attributes that are keywords, as opposed to strings. */
export const attributes: () => ReadonlyMap<string, AttributeFacts> = lazyTable(ATTRIBUTE_TABLE, (columns) => {
  const [onFunction, parameter, result] = columns.slice(0, 3).map(parseReleases);
  const misfits = [...columns[3].matchAll(/(\w+):(\S+)/g)].map(([, kind, releases]) => [kind, parseReleases(releases)]);
  return {
    releases: onFunction | parameter | result,
    places: { function: onFunction, parameter, result },
    misfits: Object.fromEntries(misfits),
  };
});
