import type { Statement } from '../../../syntax/statement';
import type { Problem } from '../../../text/problem';
import { unitFact } from '../module/facts';
import type { LlvmFunction, LlvmUnit } from '../module/module';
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
import { isUsualHeader } from './globals/headers';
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
import { SoundForms, type Unusual } from './sound-forms';
import { checkSpellings } from './spellings';
import { checkTopLevel } from './top-level';
import { finalProblems } from './verdicts';

/** What LLVM rejects in a unit. A problem that points elsewhere finds its place through this unit, so a fork looks again. */
export const problemsIn = unitFact(
  (unit): readonly Problem[] => [...unit.chunk.syntaxErrors(), ...verify(unit)],
  (problems) => (problems.some(({ related }) => related) ? undefined : problems),
);

function verify(unit: LlvmUnit): Problem[] {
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
  const fn = unit.borrowFunction();
  if (!fn) checkTopLevel(unit, report);
  checkVocabulary(unit, fn, fn ? checkFunction(fn, report) : { instructions: [] }, report);
  return report;
}

/** Holds the open words of the grammar, and intrinsics, against their tables. */
function checkVocabulary(unit: LlvmUnit, fn: LlvmFunction | undefined, unusual: Unusual, report: Report): void {
  report.nextStatement();
  checkAttributes(unit, unusual, report);
  checkAlignments(unit.chunk, report);
  checkDebugInfo(unit.chunk, report);
  if (!fn) return checkNamedMetadata(unit, report);
  checkIntrinsics(fn, report);
  checkConvergence(fn, report);
  checkAttachments(fn, report);
}

const startsWith = ({ tokens, firstToken }: Statement, kind: number): boolean => tokens.kinds[firstToken] === kind;

function checkFunction(fn: LlvmFunction, report: Report): Unusual {
  checkEnds(fn, report);
  // What follows a stray brace may be another function, whose `define` is lost.
  if (fn.chunk.statementList.broken.some((statement) => startsWith(statement, Kind.closeBrace))) return fn;
  report.nextStatement();
  const soundForms = new SoundForms(report);
  const header = fn.header && isUsualHeader(fn.header, soundForms, fn.scope) ? undefined : fn.header;
  if (header) checkGlobal(header, report);
  const isHeaderSound = !report.isSettled;
  const names = new LocalNames(fn, report);
  names.check();
  const instructions = new InstructionChecker(fn, names, report).check(isHeaderSound, soundForms);
  checkDebugRecords(fn, soundForms, report);
  checkBlocks(fn, names, report);
  checkBlockAddresses(fn, report);
  checkOrderedLabels(fn, report);
  checkPhis(fn, names, report);
  checkDominance(fn, names, report);
  checkExceptionHandling(fn, names, report);
  checkSwiftErrorUses(fn, report);
  if (header) checkNakedParameters(fn, report);
  checkUseListOrders(fn, report);
  return { header, instructions };
}

function checkEnds({ chunk, isWhole }: LlvmFunction, report: Report): void {
  if (isWhole) return;
  const [first, last] = [chunk.statementList.at(0)!, chunk.statementList.at(-1)!];
  if (first.rule !== 'FunctionHead')
    report.add({
      at: first,
      code: 'syntax',
      message: "Expected 'define' before this: it is outside any function",
      standsAlone: true,
    });
  else if (last.rule !== 'FunctionEnd' && !last.isBroken)
    report.add({
      at: chunk.tokens.spanOf(last.endToken - 1),
      code: 'syntax',
      message: "Expected '}' after this, to end the function",
      standsAlone: true,
    });
}
