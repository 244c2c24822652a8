/** Which processor code is for: its function's attributes decide, then the options, then the RUN lines. */
import type { FileProcessor } from '../../dialect';
import type { Attribute } from '../model/code';
import type { Request } from '../targets/request';
import { TABLE_RELEASE } from '../targets/table';
import { tableFor, TABLES } from '../targets/tables';
import { moduleFact } from './facts';
import type { Module, Scope } from './module';

export const CPU = '"target-cpu"';
export const FEATURES = '"target-features"';

const UNSAID: Request = { cpu: '', features: '' };

/** The attribute that counts: LLVM lets one in a group win over one that stands on the `define` line. */
export function attributeInForce(
  name: string,
  written: readonly Attribute[],
  expand: Scope['expand'],
): Attribute | undefined {
  const groups = written.filter((attribute) => attribute.name[0] === '#');
  return [...written, ...expand(groups)].findLast((attribute) => attribute.name === name);
}

const requestOf = (written: readonly Attribute[], expand: Scope['expand']): Request => ({
  cpu: attributeInForce(CPU, written, expand)?.text ?? '',
  features: attributeInForce(FEATURES, written, expand)?.text ?? '',
});

/** One setting serves a project's host and device files alike, so it yields where it names another back end's processor. */
export function optionRequestOf({ options: { cpu, features }, target }: Module): Request {
  const isForeign =
    cpu !== '' &&
    target.isKnown &&
    !tableFor(target.value, target.architecture)?.cpus.has(cpu) &&
    TABLES.some(({ cpus }) => cpus.has(cpu));
  return isForeign ? UNSAID : { cpu, features };
}

/** For a function that names `own`. There is one for each RUN line, and always one, if only with nothing named. */
export function requestsWith(own: Request, module: Module): readonly Request[] {
  const { options, target } = module;
  const chosen = optionRequestOf(module);
  if (options.cpuIsTried && chosen.cpu) return [chosen];
  return (target.requests.length ? target.requests : [UNSAID]).map((run) => ({
    ...run,
    cpu: own.cpu || chosen.cpu || run.cpu,
    // `llc` adds its `-mattr` to what a function has.
    features: (own.features ? [own.features, run.features] : [chosen.features || run.features]).filter(Boolean).join(),
  }));
}

/** What the attributes of a scope's function name. */
export const ownRequestOf = (scope: Scope): Request =>
  requestOf(scope.unit.header?.attributes ?? [], (attributes) => scope.expand(attributes));

export const requestsFor = (scope: Scope): readonly Request[] => requestsWith(ownRequestOf(scope), scope.module);

/** What the functions themselves name, each different request once. */
function ownRequestsIn(module: Module): Request[] {
  const membersOf = (attribute: Attribute): readonly Attribute[] => {
    const group = attribute.name[0] === '#' ? module.entityOf(attribute.name) : undefined;
    return group?.kind === 'attributes' ? group.attributes : [attribute];
  };
  const requests = new Map<string, Request>();
  for (const { header } of module.units) {
    const request = header && requestOf(header.attributes, (groups) => groups.flatMap(membersOf));
    if (request) requests.set(`${request.cpu} ${request.features}`, request);
  }
  return [...requests.values()];
}

export const processorOf = moduleFact((module): FileProcessor => {
  const { options, target } = module;
  const own = ownRequestsIn(module);
  const shared = (part: 'cpu' | 'features'): string =>
    own.every((request) => request[part] === own[0][part]) ? (own[0]?.[part] ?? '') : '';
  const [{ cpu, features }] = requestsWith({ cpu: shared('cpu'), features: shared('features') }, module);
  const all = (own.length ? own : [UNSAID]).flatMap((request) => requestsWith(request, module));
  const cpus = [...new Set(all.map((request) => request.cpu))].filter(Boolean);
  const isChosen = optionRequestOf(module).cpu !== '';
  const isOwn = !(options.cpuIsTried && isChosen) && own.some((request) => request.cpu);
  const table = tableFor(target.value, target.architecture);
  return {
    cpu,
    features,
    cpus,
    namedBy: isOwn ? 'the functions' : isChosen ? 'the option' : cpus.length ? 'a RUN line' : undefined,
    backEnd: table && { name: table.name, release: TABLE_RELEASE, cpus: [...table.cpus.keys()] },
  };
});
