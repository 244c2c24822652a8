/** The features and processors of a back end, without the features that only tune the code. */
import { Features } from '../../../server/src/dialects/llvm/targets/features';
import { groupedLines } from '../installs';
import { listed } from './compiler';

export interface Hardware {
  readonly features: Features;
  /** All that each processor has. */
  readonly cpus: ReadonlyMap<string, ReadonlySet<string>>;
  readonly text: { readonly features: string; readonly cpus: string };
}

interface Additions {
  /** Not LLVM's features, but treated as such, with what they imply. */
  readonly modes?: Readonly<Record<string, string[]>>;
  readonly aliases?: readonly (readonly [alias: string, cpu: string])[];
}

export function hardwareOf(triple: string, ignored: RegExp, { modes = {}, aliases = [] }: Additions = {}): Hardware {
  const implications = new Map([...listed(triple, 'feature'), ...Object.entries(modes)]);
  const all = new Features(implications);
  const [tuning, built] = (['tuning', 'cpu'] as const).map((kind) =>
    all.closureOf([...listed(triple, kind).values()].flat()),
  );
  // The tuning for some processors implies their instructions too.
  const isKept = (name: string): boolean => (built.has(name) || !tuning.has(name)) && !ignored.test(name);
  const kept = (names: readonly string[]): string[] => [...all.closureOf(names)].filter(isKept);
  const features = new Features(
    new Map([...implications].filter(([name]) => isKept(name)).map(([name, implied]) => [name, kept(implied)])),
  );
  const cpus = new Map([...listed(triple, 'cpu')].map(([cpu, implied]) => [cpu, new Set(kept(implied).sort())]));
  for (const [alias, cpu] of aliases) cpus.set(alias, cpus.get(cpu)!);
  const text = {
    features: features.names
      .map((name) => [name, ...features.generatorsOf(kept(implications.get(name)!))].join(' '))
      .join('\n'),
    cpus: groupedLines([...cpus].map(([cpu, has]) => [features.generatorsOf([...has]).join(' '), cpu])),
  };
  return { features, cpus, text };
}
