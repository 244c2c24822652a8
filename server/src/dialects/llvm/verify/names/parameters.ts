import type { FunctionHeader } from '../../model/entities';
import { canonicalName, NAMELESS_LOCAL, numberOf } from '../../syntax/names';
import { NO_RELEASE, since, until } from '../../vocabulary/releases';
import { quoted, type Report } from '../report';
import { outOfSequence } from './numbering';

/** A body's own check finds the names that it has twice. */
export function checkParameterNames({ parameters, hasBody }: FunctionHeader, report: Report): void {
  const names = new Set<string>();
  // Up to LLVM 17 a first parameter without a name is left out of the count.
  let [due, oldDue] = [0, parameters[0]?.nameAt ? 0 : -1];
  for (const { nameAt } of parameters) {
    const name = nameAt && canonicalName(nameAt.text);
    const number = name === undefined ? due : numberOf(name);
    if (name !== undefined && number === undefined) {
      if (names.has(name) && !hasBody && name !== NAMELESS_LOCAL)
        report.add({ at: nameAt!, code: 'duplicate-name', message: `${quoted(name)} is already defined` });
      names.add(name);
      continue;
    }
    const releases = (number === oldDue ? NO_RELEASE : until(17)) | (number! < due ? since(18) : NO_RELEASE);
    if (name && releases)
      report.add({
        at: nameAt!,
        code: 'numbering',
        message: outOfSequence(name, number! < due ? due : oldDue),
        rejectedBy: releases,
      });
    [due, oldDue] = [number! + 1, oldDue + 1];
  }
}
