/** The statements between functions. */
import type { SyntaxNode } from '../../../syntax/node';
import type { Statement } from '../../../syntax/statement';
import type { MetadataDefinition, TypeDefinition } from '../model/entities';
import { namedType } from '../model/types';
import { moduleFact } from '../module/facts';
import type { LlvmUnit } from '../module/module';
import { contentsOf, Holds } from '../semantics/sizes';
import { Kind, kindSet } from '../syntax/grammar';
import { since } from '../vocabulary/releases';
import { checkDataLayout } from './data-layout';
import { checkGlobal } from './globals';
import { checkUseListOrder } from './instructions/use-lists';
import { NEXT_RELEASE, quoted, type Report } from './report';
import { checkType } from './types/validity';
import { checkMetadata } from './values';

/** Every typed value has one of these in it. */
const SHOWS_VALUE = kindSet(
  'integerType byteType localName ptr half bfloat float double x86_fp80 fp128 ppc_fp128 metadata label token void'.split(
    ' ',
  ),
);

/** Most of a module is debug info without any value in it, which is not worth reading. Nor is a comdat. */
function isWorthReading(kinds: Uint16Array, first: number, end: number): boolean {
  if (kinds[first] !== Kind.metadataId) return kinds[first] !== Kind.comdatName;
  for (let token = first; token < end; token++) if (SHOWS_VALUE[kinds[token]]) return true;
  return false;
}

export function checkTopLevel(unit: LlvmUnit, report: Report): void {
  for (const statement of unit.chunk.statementList.where(isWorthReading)) {
    if (statement.isBroken) continue;
    report.nextStatement();
    const syntax = statement.node!.first;
    if (syntax.rule === 'Setting') checkSetting(statement, syntax, report);
    if (syntax.rule === 'ModuleAsm' && syntax.childCount > 3)
      report.added(NEXT_RELEASE, syntax, "this form of 'module asm'");
    if (syntax.has('Order')) checkUseListOrder(syntax, undefined, report);
    const entity = unit.entityOf(statement);
    if (entity?.kind === 'type') checkTypeDefinition(entity, report);
    else if (entity?.kind === 'metadata') checkNode(entity, report);
    else if (entity && entity.kind !== 'attributes') checkGlobal(entity, report);
  }
}

function checkNode({ node }: MetadataDefinition, report: Report): void {
  if (node.kind === 'specialized' && node.name === '!DIArgList')
    report.removed(18, node, "Numbered '!DIArgList' nodes");
  checkMetadata(node, false, report);
}

function checkTypeDefinition({ name, nameAt, body, syntax }: TypeDefinition, report: Report): void {
  if (!body) return;
  const typeAt = syntax.get('Type');
  if (body.kind === 'void') report.add({ at: typeAt, code: 'type', message: "Only a function's result can be 'void'" });
  if (body.kind !== 'struct' && typeAt.text.match(/%[-\w$.]+/g)?.includes(name))
    report.add({
      at: nameAt,
      code: 'type',
      message: `${quoted(name)} is defined by itself, which only a struct may be`,
    });
  checkType(body, typeAt, report);
  if (body.kind === 'struct' && contentsOf(namedType(name), report.scope) & Holds.itself)
    report.add({ at: nameAt, code: 'type', message: `${quoted(name)} contains itself`, rejectedBy: since(20) });
}

const isSetting = ({ tokens: { kinds }, firstToken }: Statement): boolean =>
  kinds[firstToken] === Kind.target || kinds[firstToken] === Kind.sourceFilename;

/** The settings that come before everything else that is not broken. */
const leadingSettings = moduleFact(({ units }) => {
  const settings = new Set<Statement>();
  for (const { chunk } of units)
    for (const statement of chunk.statements) {
      if (isSetting(statement)) settings.add(statement);
      else if (!statement.isBroken || chunk.info.isFunction) return settings;
    }
  return settings;
});

function checkSetting(statement: Statement, syntax: SyntaxNode, report: Report): void {
  const { scope } = report;
  if (syntax.has('datalayout')) checkDataLayout(syntax.last, report);
  if (!scope.watch((module) => leadingSettings(module).has(statement)))
    report.add({
      at: syntax.first,
      message: `'${syntax.first.text}' must come before all definitions and declarations`,
    });
}
