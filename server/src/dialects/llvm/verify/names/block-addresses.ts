/** The labels that `blockaddress` names. They are checked with their function, since nothing else may depend on its body. */
import type { Span } from '../../../../text/span';
import type { LlvmFunction } from '../../model/function';
import { Kind } from '../../syntax/grammar';
import type { LlvmChunk } from '../../syntax/language';
import { canonicalName } from '../../syntax/names';
import { moduleFact } from '../module-fact';
import { quoted, type Report } from '../report';

function* addressesIn({
  tokens,
}: LlvmChunk): Iterable<{ readonly owner: string; readonly label: string; readonly at: Span }> {
  const { kinds } = tokens;
  for (let token = -1; (token = kinds.indexOf(Kind.blockaddress, token + 1)) >= 0;) {
    if (kinds[token + 2] !== Kind.globalName || kinds[token + 4] !== Kind.localName) continue;
    const [owner, label] = [token + 2, token + 4].map((name) => canonicalName(tokens.textOf(name)));
    yield { owner, label, at: tokens.spanOf(token + 4) };
  }
}

/** For each function, the labels that globals name, a line for each. */
const labelsInGlobals = moduleFact(({ units }) => {
  const labels = new Map<string, string>();
  for (const { chunk } of units)
    if (!chunk.info.isFunction)
      for (const { owner, label } of addressesIn(chunk)) labels.set(owner, `${labels.get(owner) ?? ''}\n${label}`);
  return labels;
});

export function checkBlockAddresses(fn: LlvmFunction, report: Report): void {
  const { header, scope, chunk } = fn;
  if (!header || !fn.isWhole) return;
  const outside =
    scope
      .watch(() => labelsInGlobals(scope.module).get(header.name))
      ?.split('\n')
      .slice(1) ?? [];
  if (!outside.length && !chunk.tokens.kinds.includes(Kind.blockaddress)) return;
  const addresses = [
    ...[...addressesIn(chunk)].filter(({ owner }) => owner === header.name),
    ...outside.map((label) => ({ label, at: header.nameAt })),
  ];
  if (chunk.statements.some(({ isBroken }) => isBroken)) return;
  for (const { label, at } of addresses) {
    const block = fn.locals.get(label);
    // A label that jumps name too has been reported with them.
    if (!report.isNews(`local ${label}`) || (block?.kind === 'block' && block.index > 0)) continue;
    const why = block?.kind === 'block' ? 'the entry block has none' : `${quoted(header.name)} has no such label`;
    report.always(
      at,
      'invalid',
      `${at === header.nameAt ? 'A global takes' : 'This is'} the address of ${quoted(label)}, but ${why}`,
    );
  }
}
