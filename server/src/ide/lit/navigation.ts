/** Definitions, references and colours in the CHECK lines of a test. Spans count from the start of the document. */
import type { ColouredName, Name } from '../../dialects/editor-support';
import { unitsIn } from '../../rewrite/rewritable';
import { meets, shifted, touches, type Span } from '../../text/span';
import type { Source } from '../source';
import { checkReader, type Check } from './checks';
import { functionLabelled, functionsOf } from './labels';
import { prefixesOf, type Prefixes } from './prefixes';
import { scriptOf, type Script } from './script';
import { variablesOf, type Variable } from './variables';

const GIVEN_VARIABLE = /(?<=\s["']?-D ?["']?(?:#(?:%[^,\s]*,)?)?)\$?\w+(?==)/g;

const lineOf = ({ at, pattern }: Check): Span => ({ start: at.start, end: at.end + pattern.length });

function checksIn({ document }: Source, prefixes: Prefixes, span: Span): Check[] {
  if (!prefixes.checks.size) return [];
  const read = checkReader(prefixes);
  return unitsIn(document.units, span)
    .flatMap((unit) => read(unit).checks.map((check) => ({ ...check, at: shifted(check.at, unit.start) })))
    .filter((check) => meets(lineOf(check), span));
}

/** The definitions by `-DNAME=`. */
const givenOnRunLines = (text: string, { lines }: Script, name: string): Span[] =>
  lines.flatMap(({ at }) =>
    [...text.slice(at.start, at.end).matchAll(GIVEN_VARIABLE)]
      .filter(([given]) => given === name)
      .map(({ index }) => shifted({ start: index, end: index + name.length }, at.start)),
  );

/** A use means the latest definition in each run of FileCheck that sees it. */
function nameOfVariable(source: Source, script: Script, prefixes: Prefixes, { at, name }: Variable): Name {
  const given = givenOnRunLines(source.text, script, name);
  const latest = new Map(prefixes.runs.map((run) => [run, given]));
  const uses: { at: Span; definitions: Span[] }[] = [];
  for (const check of checksIn(source, prefixes, { start: 0, end: source.text.length })) {
    if (!check.pattern.includes(name)) continue;
    const runs = prefixes.runs.filter((run) => run.includes(check.prefix));
    for (const variable of variablesOf(check).filter((each) => each.name === name)) {
      if (variable.isDefinition) for (const run of runs) latest.set(run, [variable.at]);
      else uses.push({ at: variable.at, definitions: [...new Set(runs.flatMap((run) => latest.get(run)!))] });
    }
  }
  const definitions = uses.find((use) => use.at.start === at.start)?.definitions ?? [at];
  const isMeant = ({ start }: Span): boolean => definitions.some((definition) => definition.start === start);
  return { at, definitions, uses: () => uses.filter((use) => use.definitions.some(isMeant)).map((use) => use.at) };
}

function nameOfLabel(source: Source, check: Check): Name | undefined {
  const found = functionLabelled(check, functionsOf(source));
  return found && { at: found.at, definitions: found.entries.map(({ nameAt }) => nameAt), uses: () => [] };
}

/** The FileCheck variable under a cursor, or the function of the CHECK-LABEL that it is in. */
export function litNameAt(source: Source, offset: number): Name | undefined {
  const script = scriptOf(source.document);
  const prefixes = prefixesOf(script);
  const [check] = checksIn(source, prefixes, { start: offset, end: offset });
  if (!check) return undefined;
  const variable = variablesOf(check).find(({ at }) => touches(at, offset));
  if (variable) return nameOfVariable(source, script, prefixes, variable);
  return check.suffix === '-LABEL' ? nameOfLabel(source, check) : undefined;
}

/** The directives that run and their variables, in the order of the text. */
export function litColouredIn(source: Source, span: Span): ColouredName[] {
  return checksIn(source, prefixesOf(scriptOf(source.document)), span).flatMap((check): ColouredName[] => [
    { ...check.at, colour: 'keyword', shades: [] },
    ...variablesOf(check)
      .sort((a, b) => a.at.start - b.at.start)
      .map(({ at, isDefinition }): ColouredName => ({
        ...at,
        colour: 'variable',
        shades: isDefinition ? ['declaration'] : [],
      })),
  ]);
}
