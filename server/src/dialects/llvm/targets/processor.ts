/** Turns what a file asks for into what the processor has. Whatever is not known, it is taken to have. */
import { switchesIn } from './features';
import type { Request } from './request';
import { LONG_MODE, STREAMING_MODE, type Cpu, type Requirement, type Table, type Way } from './table';

export interface Processor {
  /** As it was named, if the table knows it. */
  readonly name: string | undefined;
  /** Any of these. Absent when it may be any processor. */
  readonly cpus: readonly Cpu[] | undefined;
  readonly features: ReadonlySet<string>;
  readonly ptx: number | undefined;
}

/** What the triple and the function add to a request. */
export interface Modes {
  readonly architecture: string | undefined;
  readonly mayBeStreaming: boolean;
}

export function processorFor(table: Table, request: Request, modes: Modes): Processor {
  const architecture = request.architecture ?? modes.architecture ?? '';
  const name = request.cpu || (request.takesDefault && architecture !== 'arm64e' ? 'generic' : '');
  const cpu = table.cpus.get(name);
  const start = new Set(cpu?.features ?? table.features.names);
  start.delete(LONG_MODE);
  start.delete(STREAMING_MODE);
  if (table.family === 'x86' && !/^i\d86/.test(architecture)) start.add(LONG_MODE).add('sse2');
  const features = table.features.applied(request.features, start);
  if (features.has('sme') && (modes.mayBeStreaming || request.forcesStreaming)) features.add(STREAMING_MODE);
  const known = { name: cpu && name, cpus: cpu && [cpu], features, ptx: undefined };

  if (table.family === 'nvvm') {
    const named = switchesIn(request.features).flatMap(({ name, isOn }) => (isOn ? [name] : []));
    const versions = named.filter((each) => /^ptx\d+$/.test(each)).map((each) => Number(each.slice('ptx'.length)));
    const cpus = [name, ...named.filter((each) => each.startsWith('sm_'))].map((each) => table.cpus.get(each));
    return {
      ...known,
      cpus: cpus.every((each) => each !== undefined) ? cpus : undefined,
      ptx: versions.length ? Math.max(...versions) : undefined,
    };
  }
  // The table says nothing of a GPU that is given another's instructions.
  if (table.family === 'amdgcn' && !isWithin(features, table.features.closureOf(start)))
    return { ...known, cpus: undefined };
  return known;
}

const isWithin = (some: ReadonlySet<string>, all: ReadonlySet<string>): boolean =>
  [...some].every((each) => all.has(each));

export const hasCpuFor = ({ cpus }: Processor, way: Way): boolean =>
  !way.cpus || !cpus || cpus.some((cpu) => way.cpus!.includes(cpu));

export const missingFeatures = ({ features }: Processor, way: Way): string[] =>
  way.features.filter((name) => !features.has(name));

const hasPtxFor = ({ ptx }: Processor, way: Way): boolean =>
  !way.ptx || ptx === undefined || (way.ptx.from <= ptx && ptx <= way.ptx.to);

export const meets = (processor: Processor, requirement: Requirement): boolean =>
  requirement.some(
    (way) => hasCpuFor(processor, way) && hasPtxFor(processor, way) && !missingFeatures(processor, way).length,
  );
