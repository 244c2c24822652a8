/** Globals, types, comdats, attribute groups and metadata that are defined never or twice. */
import type { Statement } from '../../../../syntax/statement';
import type { Span } from '../../../../text/span';
import { didYouMean } from '../../../../text/spelling';
import { isIntrinsic } from '../../intrinsics/table';
import { moduleFact } from '../../module/facts';
import type { LlvmUnit, Module, Scope } from '../../module/module';
import { keyAt, type Key } from '../../module/outline';
import { Kind, kindSet } from '../../syntax/grammar';
import { NAMELESS_GLOBAL, numberOf } from '../../syntax/names';
import { quoted, type Report } from '../report';
import { Speller } from './speller';

const NOUNS: Readonly<Record<string, string>> = { '@': 'global', '%': 'type', $: 'comdat', '!': 'metadata' };
const IS_REFERENCE = kindSet(['globalName', 'comdatName', 'metadataId', 'attributeGroupId']);
/** The others add up when they are repeated. */
const IS_DEFINED_ONCE = kindSet(['globalName', 'comdatName', 'metadataId', 'localName']);

const spell = (key: Key): string => (typeof key === 'number' ? `!${key}` : key);

/** What the broken statements outside function bodies may have been meant to define. */
export const mangledDefinitions = moduleFact(({ units }) => {
  const keys = new Set<Key>();
  const collect = ({ tokens, firstToken, endToken }: Statement): void => {
    for (let token = firstToken, hasGlobal = false; token < endToken; token++) {
      const startsLine = token === firstToken || tokens.startsLine(token);
      const isGlobal = tokens.kinds[token] === Kind.globalName;
      if (startsLine) hasGlobal = false;
      if (startsLine ? IS_DEFINED_ONCE[tokens.kinds[token]] : isGlobal && !hasGlobal) keys.add(keyAt(tokens, token));
      hasGlobal ||= isGlobal;
    }
  };
  for (const { chunk } of units)
    for (const statement of chunk.statementList.broken)
      if (!chunk.info.isFunction || statement.rule === 'FunctionHead') collect(statement);
  return keys;
});

const spellers = moduleFact(() => new Map<string, Speller>());

function suggestionFor(name: string, module: Module): string | undefined {
  const [known, sigil] = [spellers(module), name[0]];
  if (!known.has(sigil)) known.set(sigil, new Speller(module.symbols.namesWith(sigil)));
  return known.get(sigil)!.suggest(name);
}

/** For a key that the module does not define. */
export function reportUndefined(key: Key, at: Span, report: Report): void {
  const { scope } = report;
  const name = spell(key);
  if (scope.isPartial || !report.isFirstReport(name) || scope.watch((module) => mangledDefinitions(module).has(key)))
    return;
  if (name[0] === '#')
    return report.add({
      at,
      code: 'undefined-name',
      message: `Undefined attribute group '${name}': LLVM ignores it`,
      severity: 'hint',
      standsAlone: true,
    });
  const suggestion = typeof key === 'string' ? scope.watch((module) => suggestionFor(key, module)) : undefined;
  const message = `Undefined ${NOUNS[name[0]]} ${quoted(name)}${didYouMean(suggestion)}`;
  report.add({ at, code: 'undefined-name', message, standsAlone: true, suggestion });
}

const definesComdat = (kinds: Uint16Array, token: number): boolean =>
  kinds[token] === Kind.comdatName && kinds[token + 1] === Kind.equals;

function undefinedTokens({ chunk: { tokens }, module }: LlvmUnit): number[] {
  const { kinds } = tokens;
  const found: number[] = [];
  for (let token = 0, { length } = kinds; token < length; token++)
    if (IS_REFERENCE[kinds[token]] && !definesComdat(kinds, token) && !module.symbols.has(keyAt(tokens, token)))
      found.push(token);
  return found;
}

const statementAt = ({ chunk }: LlvmUnit, token: number): Statement => chunk.statementWith(token)!;

/** For each undefined name, the first sound statement outside functions that uses it. One lost node may have thousands. */
const firstUsers = moduleFact(({ units }) => {
  const users = new Map<Key, Statement>();
  for (const unit of units)
    for (const token of unit.chunk.info.isFunction ? [] : undefinedTokens(unit)) {
      const key = keyAt(unit.chunk.tokens, token);
      if (!users.has(key) && !statementAt(unit, token).isBroken) users.set(key, statementAt(unit, token));
    }
  return users;
});

function repeatedDefinitions(unit: LlvmUnit): number[] {
  // A pass that prints a function does so without a banner, right after the dump of the pass before.
  if (unit.module.section === 'snapshot' && unit.chunk.info.isFunction) return [];
  const { keys, tokens } = unit.outline;
  return tokens.filter((token, index) => {
    if (!unit.module.symbols.isRepeated(keys[index])) return false;
    const first = unit.module.symbols.siteOf(keys[index]);
    return (first?.unit !== unit || first.token !== token) && IS_DEFINED_ONCE[unit.chunk.tokens.kinds[token]];
  });
}

/** One dependency for all of a unit's names, since a module has hundreds of thousands. */
function watched(find: (unit: LlvmUnit) => number[]): (scope: Scope) => number[] {
  const read = (unit: LlvmUnit): string => find(unit).join();
  return (scope) => {
    const found = scope.watchUnit(read);
    return found ? found.split(',').map(Number) : [];
  };
}

const [undefinedIn, repeatedIn] = [undefinedTokens, repeatedDefinitions].map(watched);

export function checkModuleNames(report: Report): void {
  const { scope } = report;
  const { chunk } = scope.unit;
  const { tokens } = chunk;
  let previous: Statement | undefined;
  for (const token of undefinedIn(scope)) {
    const [key, statement] = [keyAt(tokens, token), statementAt(scope.unit, token)];
    if (statement !== previous) report.nextStatement();
    previous = statement;
    if (statement.isBroken || isIntrinsic(spell(key))) continue;
    if (
      tokens.kinds[token] === Kind.globalName &&
      numberOf(spell(key)) !== undefined &&
      scope.isDefined(NAMELESS_GLOBAL)
    )
      continue;
    if (chunk.info.isFunction || scope.watch((module) => firstUsers(module).get(key) === statement))
      reportUndefined(key, tokens.spanOf(token), report);
  }
  for (const token of repeatedIn(scope)) {
    const key = keyAt(tokens, token);
    if (key === NAMELESS_GLOBAL) continue;
    const related = [scope.relatedTo(key, 'The first definition')];
    report.add({
      at: tokens.spanOf(token),
      code: 'duplicate-name',
      message: `${quoted(spell(key))} is already defined`,
      standsAlone: true,
      related,
    });
  }
}
