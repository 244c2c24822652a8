import type { Span } from '../../../../text/span';
import { moduleFact } from '../../module/facts';
import { NAMELESS_GLOBAL, numberOf } from '../../syntax/names';
import { until } from '../../vocabulary/releases';
import type { Report } from '../report';
import { mangledDefinitions } from './module';

export const outOfSequence = (name: string, due: number): string =>
  `Expected '${name[0]}${due}', the next number, but found '${name}'`;

/** For each numbered global that is out of sequence, the number that was due. */
const dueNumbers = moduleFact(({ units }) => {
  const due = new Map<string, number>();
  const seen = new Set<string>();
  let next = 0;
  for (const { outline } of units)
    for (const key of outline.keys) {
      if (key === NAMELESS_GLOBAL) next++;
      if (typeof key === 'number' || key[0] !== '@' || seen.has(key)) continue;
      const number = numberOf(key);
      if (number === undefined) continue;
      if (number !== next) due.set(key, next);
      seen.add(key);
      next = number + 1;
    }
  return due;
});

function checkGlobalNumber(name: string, at: Span, report: Report): void {
  const { scope } = report;
  const number = numberOf(name);
  const due = number === undefined ? undefined : scope.watch((module) => dueNumbers(module).get(name));
  if (due === undefined || scope.isPartial) return;
  report.nextStatement();
  if (number! < due) report.add({ at, message: `Expected '@${due}' or a higher number, but found '${name}'` });
  else if (!scope.watch((module) => mangledDefinitions(module).has(`@${number! - 1}`)))
    report.add({ at, message: outOfSequence(name, due), rejectedBy: until(18) });
}

export function checkGlobalNumbers(report: Report): void {
  const { chunk, outline } = report.scope.unit;
  const { keys, tokens } = outline;
  keys.forEach((key, index) => {
    if (typeof key === 'string' && key[0] === '@') checkGlobalNumber(key, chunk.tokens.spanOf(tokens[index]), report);
  });
}
