import type { Statement } from '../../../syntax/statement';
import type { Problem } from '../../../text/problem';
import type { LlvmFunction } from '../model/function';
import type { LlvmUnit } from '../module/unit';
import { Kind } from '../syntax/grammar';
import { checkAttributes } from './attributes';
import { checkAlignments } from './attributes/alignment';
import { checkNakedParameters } from './attributes/functions';
import { checkConvergence } from './calls/convergence';
import { checkSwiftErrorUses } from './calls/swift-error';
import { checkBlocks } from './flow/blocks';
import { checkDominance } from './flow/dominance';
import { checkExceptionHandling } from './flow/exceptions';
import { checkPhis } from './flow/phis';
import { checkGlobal } from './globals';
import { InstructionChecker } from './instructions';
import { checkDebugRecords } from './instructions/records';
import { checkUseListOrders } from './instructions/use-lists';
import { checkIntrinsics } from './intrinsics/calls';
import { checkAttachments } from './metadata/attachments';
import { checkDebugInfo } from './metadata/debug-info';
import { checkNamedMetadata } from './metadata/named';
import { checkBlockAddresses, checkOrderedLabels } from './names/block-addresses';
import { LocalNames } from './names/locals';
import { checkModuleNames } from './names/module';
import { checkGlobalNumbers } from './names/numbering';
import { checkTypeAliasOrder } from './names/type-aliases';
import { Report } from './report';
import { checkSpellings } from './spellings';
import { checkTopLevel } from './top-level';
import { finalProblems } from './verdicts';

/** What LLVM rejects in a unit beyond its syntax. */
export function verify(unit: LlvmUnit): Problem[] {
  const { llvmVersion } = unit.scope.options;
  const report = reportOn(unit, llvmVersion === 'auto' ? undefined : llvmVersion);
  return finalProblems(report, (release) => reportOn(unit, release).problems);
}

function reportOn(unit: LlvmUnit, release: number | undefined): Report {
  const report = new Report(unit.scope, release);
  checkModuleNames(report);
  checkGlobalNumbers(report);
  checkTypeAliasOrder(report);
  checkSpellings(report);
  const fn = unit.function;
  if (fn) checkFunction(fn, report);
  else checkTopLevel(unit, report);
  checkVocabulary(unit, report);
  return report;
}

/** Holds the open words of the grammar, and intrinsics, against their tables. */
function checkVocabulary(unit: LlvmUnit, report: Report): void {
  report.nextStatement();
  checkAttributes(unit, report);
  checkAlignments(unit.chunk, report);
  checkDebugInfo(unit.chunk, report);
  const fn = unit.function;
  if (!fn) return checkNamedMetadata(unit, report);
  checkIntrinsics(fn, report);
  checkConvergence(fn, report);
  checkAttachments(fn, report);
}

const startsWith = ({ tokens, firstToken }: Statement, kind: number): boolean => tokens.kinds[firstToken] === kind;

function checkFunction(fn: LlvmFunction, report: Report): void {
  checkEnds(fn, report);
  // What follows a stray brace may be another function, whose `define` is lost.
  if (fn.chunk.statements.some((statement) => statement.isBroken && startsWith(statement, Kind.closeBrace))) return;
  report.nextStatement();
  if (fn.header) checkGlobal(fn.header, report);
  const isHeaderSound = !report.isSettled;
  const names = new LocalNames(fn, report);
  names.check();
  new InstructionChecker(fn, names, report).check(isHeaderSound);
  checkDebugRecords(fn, report);
  checkBlocks(fn, names, report);
  checkBlockAddresses(fn, report);
  checkOrderedLabels(fn, report);
  checkPhis(fn, names, report);
  checkDominance(fn, names, report);
  checkExceptionHandling(fn, names, report);
  checkSwiftErrorUses(fn, report);
  checkNakedParameters(fn, report);
  checkUseListOrders(fn, report);
}

function checkEnds({ chunk }: LlvmFunction, report: Report): void {
  const [first, last] = [chunk.statements[0], chunk.statements.at(-1)!];
  if (first.rule !== 'FunctionHead')
    report.always(first, 'syntax', "Expected 'define' before this: it is outside any function");
  else if (last.rule !== 'FunctionEnd' && !last.isBroken)
    report.always(chunk.tokens.spanOf(last.endToken - 1), 'syntax', "Expected '}' after this, to end the function");
}
