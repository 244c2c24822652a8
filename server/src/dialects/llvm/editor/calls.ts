import { shifted, type Span } from '../../../text/span';
import type { Callable, Calls, OutlineEntry } from '../../editor-support';
import { calleeOf } from '../model/function';
import type { Module } from '../module/module';
import type { LlvmUnit } from '../module/unit';
import { Kind } from '../syntax/grammar';
import { canonicalName } from '../syntax/names';
import type { Cursor } from './cursor';
import { entryOf } from './outline';

function functionEntry(module: Module, name: string | undefined): OutlineEntry | undefined {
  const site = name === undefined ? undefined : module.symbols.siteOf(name);
  const entry = site && entryOf(site);
  return entry?.kind === 'function' ? entry : undefined;
}

/** Where a function calls others directly, by callee. */
function callsIn(unit: LlvmUnit): Map<string, Span[]> {
  const calls = new Map<string, Span[]>();
  for (const instruction of unit.function?.instructions ?? []) {
    const callee = calleeOf(instruction);
    if (!callee) continue;
    if (!calls.has(callee)) calls.set(callee, []);
    calls.get(callee)!.push(shifted(instruction.call!.callee, unit.start));
  }
  return calls;
}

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
      [...module.symbols.unitsMentioning(entry.name)]
        .sort((a, b) => a.start - b.start)
        .flatMap((caller) =>
          calls(functionEntry(module, caller.function?.header?.name), callsIn(caller).get(entry.name)),
        ),
    callees: () =>
      [...callsIn(module.symbols.siteOf(entry.name)!.unit)].flatMap(([callee, sites]) =>
        calls(functionEntry(module, callee), sites),
      ),
  };
}
