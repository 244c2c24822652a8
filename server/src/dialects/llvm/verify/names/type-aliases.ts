/** LLVM takes a type that it has not seen yet for a struct, so any other must be defined above its uses. */
import type { SyntaxNode } from '../../../../syntax/node';
import { moduleFact } from '../../module/facts';
import type { LlvmUnit } from '../../module/module';
import { definesTypeAlias } from '../../module/outline';
import { Kind } from '../../syntax/grammar';
import { canonicalName } from '../../syntax/names';
import { quoted, type Report } from '../report';

const hasAliases = moduleFact(({ units }) =>
  units.some(({ chunk, outline }) => outline.shapesTypes && outline.tokens.some((it) => definesTypeAlias(chunk, it))),
);

function isAliasBelow(name: string, token: number, unit: LlvmUnit): boolean {
  const site = unit.module.symbols.siteOf(name);
  if (!site || !definesTypeAlias(site.unit.chunk, site.token)) return false;
  return site.unit === unit ? site.token > token : site.unit.start > unit.start;
}

/** A value may have the same name as a type. */
function namesType(statement: SyntaxNode, token: number): boolean {
  let node: SyntaxNode | undefined = statement;
  while (node && !(node.rule === 'BaseType' && node.variant === 'named'))
    node = node.children().find(({ endToken }) => token < endToken);
  return node !== undefined;
}

export function checkTypeAliasOrder(report: Report): void {
  const { scope } = report;
  if (scope.isPartial || !scope.watch(hasAliases)) return;
  const { chunk } = scope.unit;
  const { tokens } = chunk;
  const nameAt = (token: number): string => canonicalName(tokens.textOf(token));
  const early = scope.watchUnit((unit) =>
    tokens
      .indicesOf(Kind.localName)
      .filter((token) => isAliasBelow(nameAt(token), token, unit))
      .join(),
  );
  for (const token of early ? early.split(',').map(Number) : []) {
    const [name, syntax] = [nameAt(token), chunk.statementBefore(tokens.starts[token])?.node];
    report.nextStatement();
    if (!syntax || !namesType(syntax, token) || !report.isFirstReport(`order of ${name}`)) continue;
    report.add({
      at: tokens.spanOf(token),
      code: 'type',
      message: `${quoted(name)} must be defined before this, as it is no struct`,
      related: [scope.relatedTo(name, 'The type is defined here')],
    });
  }
}
