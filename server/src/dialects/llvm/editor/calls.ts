import { inTextOrder, shifted, type Span } from '../../../text/span';
import type { Callable, Calls, OutlineEntry } from '../../editor-support';
import { callsByCallee } from '../model/function';
import type { LlvmUnit, Module } from '../module/module';
import { Kind } from '../syntax/grammar';
import { canonicalName } from '../syntax/names';
import type { Cursor } from './cursor';
import { entryOf } from './outline';

function functionEntry(module: Module, name: string | undefined): OutlineEntry | undefined {
  const site = name === undefined ? undefined : module.symbols.siteOf(name);
  const entry = site && entryOf(site);
  return entry?.kind === 'function' ? entry : undefined;
}

/** Where a unit calls a function directly. */
const sitesIn = ({ function: fn, start }: LlvmUnit, callee: string): Span[] | undefined =>
  fn &&
  callsByCallee(fn)
    .get(callee)
    ?.map(({ call }) => shifted(call!.callee, start));

export function callableAt({ unit, token }: Cursor): Callable | undefined {
  const { module, chunk } = unit;
  const named = chunk.tokens.kinds[token] === Kind.globalName ? canonicalName(chunk.tokens.textOf(token)) : undefined;
  const entry = functionEntry(module, named) ?? functionEntry(module, unit.function?.header?.name);
  if (!entry) return undefined;
  const calls = (other: OutlineEntry | undefined, sites: readonly Span[] | undefined): Calls[] =>
    other && sites ? [{ other, sites }] : [];
  return {
    entry,
    callers: () =>
      inTextOrder(module.symbols.unitsMentioning(entry.name)).flatMap((caller) =>
        calls(functionEntry(module, caller.function?.header?.name), sitesIn(caller, entry.name)),
      ),
    callees() {
      const { unit: caller } = module.symbols.siteOf(entry.name)!;
      const callees = caller.function ? [...callsByCallee(caller.function).keys()] : [];
      return callees.flatMap((callee) => calls(functionEntry(module, callee), sitesIn(caller, callee)));
    },
  };
}
