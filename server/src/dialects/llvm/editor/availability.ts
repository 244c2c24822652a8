import type { Paragraph } from '../../editor-support';
import { familyOf, GENERIC } from '../intrinsics/table';
import type { Module } from '../module/module';
import { holdsAnywhere, TABLE_RELEASE, type Requirement, type Table } from '../targets/table';
import { tableFor, TABLES } from '../targets/tables';
import { waysInWords } from '../targets/wording';

function describe(lead: string, requirement: Requirement, table: Table): Paragraph[] {
  if (holdsAnywhere(requirement)) return [{ line: [`${lead} for every ${table.name} processor.`] }];
  if (!requirement.length) return [{ line: [`${lead} for no ${table.name} processor.`] }];
  const start = `${lead} for ${table.name} ${requirement[0].cpus ? 'on' : 'with'}`;
  const ways = waysInWords(requirement, table);
  return ways.length === 1
    ? [{ line: [`${start} ${ways[0]}.`] }]
    : [{ line: [`${start} any of:`] }, { list: ways.map((way) => [way]) }];
}

/** Where an intrinsic compiles. Generic maths is judged for the module's back end, the others for their own. */
export function describeAvailability({ target }: Module, name: string): Paragraph[] {
  if (!name.startsWith('llvm.')) return [];
  const family = familyOf(name);
  const table =
    family === GENERIC ? tableFor(target.value, target.architecture) : TABLES.find((each) => each.family === family);
  const exact = table?.requirementOf(name);
  if (!table || !exact) return [];
  const approximate = table.requirementOf(name, true)!;
  return [
    ...describe(`LLVM ${TABLE_RELEASE} compiles it`, exact, table),
    ...(approximate === exact ? [] : describe('With the afn flag, it compiles', approximate, table)),
  ];
}
