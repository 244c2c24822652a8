/** Gives one function the processor or the features that a call needs. */
import type { Refactoring } from '../../../editor-support';
import { withStringAttributes } from '../../edits/function-attributes';
import type { LlvmFunction } from '../../module/module';
import { CPU, FEATURES, optionRequestOf, ownRequestOf, requestsWith } from '../../module/processor';
import { processorsOf, type Shortfall } from '../../semantics/availability';
import { switchesIn } from '../../targets/features';
import { hasCpuFor, meets, missingFeatures, type Processor } from '../../targets/processor';
import type { Request } from '../../targets/request';
import { isGeneric, type Table, type Way } from '../../targets/table';
import { featureNames, isMode, ptxName } from '../../targets/wording';

const MOST_OFFERS = 3;

interface Offer {
  readonly title: string;
  readonly request: Request;
}

const edited = (list: string, isDropped: (name: string) => boolean, added: readonly string[]): string =>
  [
    ...list.split(',').filter((each) => each && !isDropped(switchesIn(each)[0].name)),
    ...added.map((name) => `+${name}`),
  ].join();

function withFeatures(now: Request, processor: Processor, way: Way): Offer | undefined {
  const missing = missingFeatures(processor, way);
  if (!missing.length || missing.some(isMode)) return undefined;
  const features = edited(now.features, (name) => missing.includes(name), missing);
  return { title: `Enable ${featureNames(missing)} for this function`, request: { ...now, features } };
}

/** `llc` takes these from its command line, so they are changed only where the function is what names them. */
function withSm(now: Request, processor: Processor, way: Way): Offer | undefined {
  if (!now.cpu || !way.ptx || way.ptx.to !== Infinity) return undefined;
  const numberOf = (cpu: string): number => parseInt(cpu.slice('sm_'.length));
  const newer = way.cpus!.find(({ name }) => numberOf(name) >= numberOf(now.cpu));
  const cpu = hasCpuFor(processor, way) ? way.cpus!.find(({ name }) => name === now.cpu) : newer;
  if (!cpu) return undefined;
  const ptx = Math.max(way.ptx.from, processor.ptx ?? 0, Number(cpu.features[0].slice('ptx'.length)));
  const added = [`ptx${ptx}`, ...(now.features.includes('sm_') ? [cpu.name] : [])];
  const features = edited(now.features, (name) => /^(ptx|sm_)/.test(name), added);
  return { title: `Mark this function as for ${cpu.name} and ${ptxName(ptx)}`, request: { cpu: cpu.name, features } };
}

/** An AMD GPU cannot gain an instruction, so it gives way to the next that has it. Features which that one lacks go. */
function withGfx(now: Request, way: Way, table: Table): Offer | undefined {
  const all = [...table.cpus.values()];
  const age = all.indexOf(table.cpus.get(now.cpu)!);
  const cpu = way.cpus!.find((each) => all.indexOf(each) > age && !isGeneric(each));
  if (age < 0 || !cpu) return undefined;
  const has = table.features.closureOf(cpu.features);
  const features = edited(now.features, (name) => table.features.has(name) && !has.has(name), []);
  return { title: `Mark this function as for ${cpu.name}`, request: { cpu: cpu.name, features } };
}

export function enablers(text: string, fn: LlvmFunction, { table, requirement, processors }: Shortfall): Refactoring[] {
  const { module } = fn.scope;
  const own = ownRequestOf(fn.scope);
  // Once the function names features, those of the option no longer count for it.
  const now = { ...own, features: own.features || optionRequestOf(module).features };
  const helps = ({ request }: Offer): boolean =>
    processorsOf(fn, table, requestsWith(request, module)).some((processor) => meets(processor, requirement));
  const offerFor = (way: Way): Offer | undefined =>
    way.ptx
      ? withSm(now, processors[0], way)
      : way.cpus
        ? withGfx(now, way, table)
        : withFeatures(now, processors[0], way);
  return requirement
    .flatMap((way) => offerFor(way) ?? [])
    .filter(helps)
    .slice(0, MOST_OFFERS)
    .map(({ title, request }) => {
      const values = new Map<string, string>();
      if (request.cpu !== own.cpu) values.set(CPU, request.cpu);
      if (request.features !== own.features) values.set(FEATURES, request.features);
      return { title, edits: () => withStringAttributes(text, fn, values) };
    });
}
