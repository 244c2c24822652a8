/** Requirements and processors in words. */
import { groupBy } from '../../../collections/groups';
import { alternatives } from '../../../text/wording';
import { hasCpuFor, missingFeatures, type Processor } from './processor';
import { isGeneric, LONG_MODE, STREAMING_MODE, type Cpu, type Requirement, type Table, type Way } from './table';

/** A hover has room for all. */
const MOST_PHRASES = 2;

const MODES = new Map([
  [LONG_MODE, '64-bit mode'],
  [STREAMING_MODE, 'streaming mode'],
]);

export const isMode = (feature: string): boolean => MODES.has(feature);

export const ptxName = (version: number): string => `PTX ${(version / 10).toFixed(1)}`;

export function featureNames(features: readonly string[]): string {
  const modes = features.flatMap((each) => MODES.get(each) ?? []);
  const names = features.filter((each) => !isMode(each));
  return [names.join(' and '), ...modes].filter(Boolean).join(' in ');
}

function cpuNames(cpus: readonly Cpu[], table: Table, orLater: string): string[] {
  const names = cpus.filter((cpu) => !isGeneric(cpu)).map(({ name }) => name);
  if (names.length < 3) return names;
  const isOpen = cpus.at(-1) === [...table.cpus.values()].at(-1);
  // An SM with a letter is no step on the way to later ones.
  if (/^sm_.*[af]$/.test(names[0])) return names;
  return [isOpen ? names[0] + orLater : `${names[0]} to ${names.at(-1)}`];
}

const ptxNames = ({ from, to }: NonNullable<Way['ptx']>): string =>
  to === Infinity || to === from ? ptxName(from) : `${ptxName(from)} to ${ptxName(to).slice('PTX '.length)}`;

/** The simplest first. Streaming mode by itself stands for SME in that mode. */
const featureLists = (ways: Requirement): (readonly string[])[] =>
  ways
    .map(({ features }) => (features.join() === STREAMING_MODE ? ['sme', STREAMING_MODE] : features))
    .sort((a, b) => Number(a.some(isMode)) - Number(b.some(isMode)) || a.length - b.length);

/** One phrase for each way, but one for all processors that take the same PTX. */
export function waysInWords(ways: Requirement, table: Table, orLater: string = ' or later'): string[] {
  if (!ways.some(({ cpus }) => cpus)) return featureLists(ways).map(featureNames);
  return [...groupBy(ways, ({ ptx }) => (ptx ? ` and ${ptxNames(ptx)}` : ''))].map(
    ([ptx, group]) => alternatives(group.flatMap(({ cpus }) => cpuNames(cpus!, table, orLater))) + ptx,
  );
}

/** What matters to this processor: only the PTX is at fault where the SM would do, and a mode that holds goes unsaid. */
export function needsInWords(requirement: Requirement, processor: Processor, table: Table): string {
  const forThisCpu = requirement.filter((way) => way.ptx && processor.cpus && hasCpuFor(processor, way));
  const ways = (forThisCpu.length ? forThisCpu : requirement).map((way) => ({
    ...way,
    features: way.features.filter((name) => !isMode(name) || !processor.features.has(name)),
  }));
  // PTX's own manual means "or later" by a plain `sm_80`.
  const phrases = waysInWords(ways, table, table.family === 'nvvm' ? '' : ' or later');
  if (phrases.length > MOST_PHRASES && ways[0].ptx) {
    const others = ways.filter(({ ptx }) => ptxNames(ptx!) !== ptxNames(ways[0].ptx!)).flatMap(({ cpus }) => cpus!);
    return `${phrases[0]}, or one of ${others.length} other processors`;
  }
  return phrases.some((phrase) => /,| (and|in|or) /.test(phrase)) ? phrases.join(', or ') : alternatives(phrases);
}

export function processorInWords(processor: Processor, requirement: Requirement, table: Table): string {
  const { name, ptx } = processor;
  if (ptx !== undefined) return name ? `${name} with ${ptxName(ptx)}` : ptxName(ptx);
  const own = table.features.closureOf(table.cpus.get(name ?? '')?.features ?? table.features.names);
  // What the name alone would lead a reader to expect.
  const takenAway = requirement
    .map((way) => missingFeatures(processor, way))
    .find((missing) => [...table.features.closureOf(missing)].every((each) => own.has(each) || isMode(each)));
  const subject = name === 'generic' ? `generic ${table.name}` : (name ?? table.name);
  return takenAway?.length ? `${subject} without ${featureNames(takenAway)}` : subject;
}
