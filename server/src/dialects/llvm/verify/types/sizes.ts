import type { Span } from '../../../../text/span';
import type { NamedType, Type } from '../../model/types';
import { moduleFact } from '../../module/facts';
import type { LlvmUnit, Module } from '../../module/module';
import type { Releases } from '../../vocabulary/releases';
import { quoted, type Report } from '../report';

// Reports the types that lack a size where one is needed.

/** `action` completes "Cannot …". */
export function reportUnsized(releases: Releases, type: Type, at: Span, action: string, report: Report): void {
  const related = type.kind === 'named' ? [report.scope.relatedTo(type.key, 'The type is defined here')] : undefined;
  report.add({
    at,
    code: 'type',
    message: `Cannot ${action} ${report.show(type)}, which has no size`,
    rejectedBy: releases,
    related,
  });
}

const firstFunctionIndex = moduleFact(({ units }) => units.findIndex(({ chunk }) => chunk.info.isFunction));

/** As compilers write them. Then the answer is the same for every function. */
const precedesFunctions = (key: string, module: Module): boolean =>
  (module.symbols.siteOf(key)?.unit.start ?? -1) < (module.units[firstFunctionIndex(module)]?.start ?? Infinity);

/** LLVM reads a file once, so where its parser needs a struct's size, the definition must have gone before. */
export function checkDefinedAbove({ key }: NamedType, at: Span, report: Report): void {
  const { scope } = report;
  if (scope.unit.chunk.info.isFunction && scope.watch((module) => precedesFunctions(key, module))) return;
  const { start } = at;
  const isBelow = (unit: LlvmUnit): boolean => {
    const site = unit.module.symbols.siteOf(key);
    return site !== undefined && site.unit.start + site.unit.chunk.tokens.starts[site.token] > unit.start + start;
  };
  if (!report.isFirstReport(`order of ${key}`) || !scope.watchUnit(isBelow)) return;
  const related = [scope.relatedTo(key, 'The type is defined here')];
  report.add({
    at,
    code: 'type',
    message: `${quoted(key)} must be defined before this, which needs its size`,
    related,
  });
}
