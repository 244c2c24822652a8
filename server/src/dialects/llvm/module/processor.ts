/** Which processor code is for: its function's attributes decide, then the options, then the RUN lines. */
import type { FileProcessor } from '../../dialect';
import type { Attribute } from '../model/code';
import type { Request } from '../targets/request';
import { moduleFact } from './facts';
import type { Module, Scope } from './module';

const UNSAID: Request = { cpu: '', features: '' };

function requestOf(attributes: readonly Attribute[]): Request {
  const textOf = (key: string): string => attributes.findLast(({ name }) => name === key)?.text ?? '';
  return { cpu: textOf('"target-cpu"'), features: textOf('"target-features"') };
}

/** A test may be compiled for several, one for each RUN line. */
function requestsWith(own: Request, { options, target }: Module): readonly Request[] {
  if (options.cpuIsTried) return [{ cpu: options.cpu, features: options.features }];
  return (target.requests.length ? target.requests : [UNSAID]).map((run) => ({
    cpu: own.cpu || options.cpu || run.cpu,
    // `llc` adds its `-mattr` to what a function has.
    features: (own.features ? [own.features, run.features] : [options.features || run.features]).filter(Boolean).join(),
    takesDefault: run.takesDefault,
  }));
}

/** For the function that a scope reads. There is always one, if only with nothing named. */
export const requestsFor = (scope: Scope): readonly Request[] =>
  requestsWith(requestOf(scope.expand(scope.unit.header?.attributes ?? [])), scope.module);

/** What the functions themselves name, each different request once. */
function ownRequestsIn(module: Module): Request[] {
  const membersOf = (attribute: Attribute): readonly Attribute[] => {
    const group = attribute.name[0] === '#' ? module.entityOf(attribute.name) : undefined;
    return group?.kind === 'attributes' ? group.attributes : [attribute];
  };
  const requests = new Map<string, Request>();
  for (const { header } of module.units) {
    const request = header && requestOf(header.attributes.flatMap(membersOf));
    if (request) requests.set(`${request.cpu} ${request.features}`, request);
  }
  return [...requests.values()];
}

export const processorOf = moduleFact((module): FileProcessor => {
  const { options } = module;
  const own = ownRequestsIn(module);
  const shared = (part: 'cpu' | 'features'): string =>
    own.every((request) => request[part] === own[0][part]) ? (own[0]?.[part] ?? '') : '';
  const [{ cpu, features }] = requestsWith({ cpu: shared('cpu'), features: shared('features') }, module);
  const all = (own.length ? own : [UNSAID]).flatMap((request) => requestsWith(request, module));
  const isOwn = !options.cpuIsTried && own.some((request) => request.cpu);
  return {
    cpu,
    features,
    cpus: [...new Set(all.map((request) => request.cpu))].filter(Boolean),
    namedBy: isOwn ? 'the functions' : options.cpu ? 'the option' : cpu ? 'a RUN line' : undefined,
  };
});
