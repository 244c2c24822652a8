/** The labels that `blockaddress` names. They are checked with their function, since nothing else may depend on its body. */
import { groupBy } from '../../../../collections/groups';
import { moduleFact } from '../../module/facts';
import type { LlvmFunction, Scope } from '../../module/module';
import { blockAddressesIn, blockOrdersIn } from '../../syntax/block-addresses';
import { Kind } from '../../syntax/grammar';
import { numberOf } from '../../syntax/names';
import { quoted, type Report } from '../report';

/** For each function, the labels that globals name, a line for each. */
const labelsInGlobals = moduleFact(({ units }) => {
  const labels = new Map<string, string>();
  for (const { chunk } of units)
    if (!chunk.info.isFunction)
      for (const { owner, label } of blockAddressesIn(chunk.tokens))
        labels.set(owner, `${labels.get(owner) ?? ''}\n${label}`);
  return labels;
});

/** For each function, the labels that `uselistorder_bb` names. */
const orderedLabels = moduleFact(({ units }) => {
  const orders = units.flatMap(({ chunk }) => (chunk.info.isFunction ? [] : blockOrdersIn(chunk.tokens)));
  return groupBy(
    orders.filter(({ label }) => numberOf(label) === undefined),
    ({ owner }) => owner,
  );
});

const namesAnyLabel = moduleFact((module) => labelsInGlobals(module).size + orderedLabels(module).size > 0);

/** Few modules name any label outside its function. */
const isNamedOutside = (scope: Scope): boolean => scope.watch(namesAnyLabel);

export function checkOrderedLabels(fn: LlvmFunction, report: Report): void {
  const { header, scope, chunk } = fn;
  if (!header || !fn.isWhole || !isNamedOutside(scope)) return;
  const labels = scope.watch((module) =>
    orderedLabels(module)
      .get(header.name)
      ?.map(({ label }) => label)
      .join('\n'),
  );
  if (!labels || chunk.statementList.broken.length) return;
  for (const label of labels.split('\n'))
    if (fn.locals.get(label)?.kind !== 'block' && report.isFirstReport(`local ${label}`))
      report.add({
        at: header.nameAt,
        message: `'uselistorder_bb' names ${quoted(label)}, but ${quoted(header.name)} has no such label`,
        standsAlone: true,
      });
}

export function checkBlockAddresses(fn: LlvmFunction, report: Report): void {
  const { header, scope, chunk } = fn;
  if (!header || !fn.isWhole || (!isNamedOutside(scope) && !chunk.tokens.has(Kind.blockaddress))) return;
  const outside =
    scope
      .watch((module) => labelsInGlobals(module).get(header.name))
      ?.split('\n')
      .slice(1) ?? [];
  const own = blockAddressesIn(chunk.tokens).filter(({ owner }) => owner === header.name);
  const addresses = [
    ...own.map(({ label, token }) => ({ label, at: chunk.tokens.spanOf(token), subject: 'This is' })),
    ...outside.map((label) => ({ label, at: header.nameAt, subject: 'A global takes' })),
  ];
  if (!addresses.length || chunk.statementList.broken.length) return;
  for (const { label, at, subject } of addresses) {
    const block = fn.locals.get(label);
    // A label that jumps name too has been reported with them.
    if (!report.isFirstReport(`local ${label}`) || (block?.kind === 'block' && block.index > 0)) continue;
    const why = block?.kind === 'block' ? 'the entry block has none' : `${quoted(header.name)} has no such label`;
    report.add({
      at,
      message: `${subject} the address of ${quoted(label)}, but ${why}`,
      standsAlone: true,
    });
  }
}
