/** Direct calls of `llvm.*`, held against the declaration and against each release's table. */
import type { Related } from '../../../../text/problem';
import { abridged, plural } from '../../../../text/wording';
import { mangledName } from '../../intrinsics/declaration';
import { readingOf, type Reading } from '../../intrinsics/reading';
import { findIntrinsic, isIntrinsic } from '../../intrinsics/table';
import { hasOnlyTypeSuffixes } from '../../intrinsics/type-pattern';
import { isNvvmRotate, isRebuiltWhenRenamed, isUpgradedName } from '../../intrinsics/upgrades';
import { intrinsicUsesIn, type IntrinsicUse } from '../../intrinsics/uses';
import type { Call, GlobalUse } from '../../model/code';
import type { FunctionType } from '../../model/types';
import type { LlvmFunction, Scope } from '../../module/module';
import {
  allBut,
  EVERY_RELEASE,
  firstOf,
  lastOf,
  NEWEST_RELEASE,
  NO_RELEASE,
  only,
  since,
  until,
  type Releases,
} from '../../vocabulary/releases';
import { judgesBy, reject, type Fault } from '../faults';
import { quoted, type Report } from '../report';
import { operandFault } from './operands';
import { checkReferences, checkWayOfCalling } from './references';

const NOT_IMMEDIATE = new Set(['local', 'global', 'undef', 'poison', 'null']);

const readings = new WeakMap<FunctionType, Reading>();

/** Every function that calls an intrinsic asks the same of its declaration. A named result rests on more than that. */
function readingOfDeclared(name: string, type: FunctionType, { structOf }: Scope): Reading {
  const reading = readings.get(type) ?? readingOf(name, type, structOf);
  if (type.returns.kind !== 'named') readings.set(type, reading);
  return reading;
}

function differenceOf({ type, callee, arguments: args }: Call, declared: FunctionType, name: string): Fault {
  const count = declared.parameters.length;
  if (!declared.isVariadic && args.length !== count)
    return { at: callee, message: `${name} takes ${plural(count, 'argument')}, not ${args.length}` };
  const index = declared.parameters.findIndex(({ key }, at) => args[at] && args[at].value.type.key !== key);
  if (index >= 0) {
    const { value } = args[index];
    const message = `${name} takes ${quoted(declared.parameters[index].text)} as argument ${index + 1}, not ${quoted(value.type.text)}`;
    return { at: value.typeAt ?? value, message };
  }
  if (type.returns.key !== declared.returns.key)
    return {
      at: callee,
      message: `${name} returns ${quoted(declared.returns.text)}, not ${quoted(type.returns.text)}`,
    };
  return { at: callee, message: `${name} has the type ${quoted(declared.text)}, not ${quoted(type.text)}` };
}

/** An upgrade builds a new call from the arguments that it needs, whatever the old call's type was. */
function toleratedBy(
  { name, call }: IntrinsicUse,
  declared: FunctionType,
  { intrinsic, upgradedBy }: Reading,
): Releases {
  if (name.startsWith('llvm.dbg.')) return since(21);
  if (call.arguments.length < declared.parameters.length) return NO_RELEASE;
  const isRebuilt = intrinsic && isRebuiltWhenRenamed(name) && mangledName(intrinsic, declared) !== name;
  return upgradedBy | (isRebuilt ? since(15) : NO_RELEASE);
}

/** Release 18 declares any `llvm.*` name on first use, and later ones only the intrinsics that they know. */
const declaredImplicitlyBy = ({ fits, upgradedBy }: Reading): Releases =>
  only(18) | (since(19) & fits & ~upgradedBy) | (since(22) & fits);

/** What is a mistake even where LLVM lets it pass is a warning there. */
function objectTo(report: Report, fault: Fault): void {
  if (judgesBy(report, fault.rejectedBy ?? EVERY_RELEASE)) reject(report, fault);
  else report.warn(fault.at, 'invalid', fault.message, fault.related && { related: [fault.related] });
}

class CallChecker {
  private readonly implicit = new Map<string, Reading>();

  constructor(
    private readonly fn: LlvmFunction,
    private readonly report: Report,
  ) {}

  check(use: IntrinsicUse): void {
    const { report } = this;
    const { scope } = report;
    const { call, name } = use;
    report.nextStatement();
    const key = (call.callee as GlobalUse).name;
    const header = scope.global(key);
    if (call.type.key.includes('unknown') || (scope.isDefined(key) && header?.kind !== 'function')) return;
    const declared = header?.kind === 'function' ? header.valueType : undefined;
    const related = declared && scope.relatedTo(key, 'Declared here');
    const reading = declared ? readingOfDeclared(name, declared, scope) : this.readingOfCall(use);

    if (declared && declared.key !== call.type.key) {
      const rejectedBy = allBut(toleratedBy(use, declared, reading));
      return objectTo(report, { ...differenceOf(call, declared, abridged(name)), rejectedBy, related });
    }
    this.checkDeprecation(use);
    const undeclaredIn = declared || scope.isPartial ? NO_RELEASE : allBut(declaredImplicitlyBy(reading));
    const refusedBy = (reading.knownTo & ~reading.fits) | undeclaredIn;
    if (!judgesBy(report, refusedBy)) return this.checkArguments(use, reading, refusedBy);
    if (report.isFirstReport(name)) this.reportRefusal(use, reading, refusedBy, related);
  }

  private readingOfCall({ name, call: { type } }: IntrinsicUse): Reading {
    const key = `${name} ${type.key}`;
    if (!this.implicit.has(key)) this.implicit.set(key, readingOf(name, type, this.report.scope.structOf));
    return this.implicit.get(key)!;
  }

  private reportRefusal({ name, call }: IntrinsicUse, reading: Reading, rejectedBy: Releases, related?: Related): void {
    const { report } = this;
    const isWrongEverywhere = report.release === undefined && !reading.fits;
    const nearest = isWrongEverywhere ? [...reading.mismatches.values()].findLast((it) => !it.isRemote) : undefined;
    const mismatch = nearest ?? reading.mismatches.get(lastOf(only(report.release ?? NEWEST_RELEASE)));
    if (mismatch) {
      const message = `${reading.intrinsic?.name} ${mismatch.complaint()}`;
      // A later release may have an intrinsic whose name only starts like this one's.
      const isSure = report.release !== undefined || hasOnlyTypeSuffixes(name, reading.intrinsic?.name ?? name);
      objectTo(report, { at: call.callee, message, rejectedBy: isSure ? rejectedBy : NO_RELEASE, related });
    } else if (report.release !== undefined) {
      // With no release chosen, `unknown-intrinsic` has said all that there is to say.
      const reason = judgesBy(report, until(17)) ? ', which LLVM needs before release 18' : '';
      reject(report, { at: call.callee, message: `@${abridged(name)} has no declaration${reason}`, rejectedBy });
    }
  }

  /** `refusedBy` holds the releases that never get as far as the arguments. */
  private checkArguments(use: IntrinsicUse, { intrinsic, immediates, fits }: Reading, refusedBy: Releases): void {
    const { report } = this;
    for (const [index, releases] of immediates) {
      const at = use.call.arguments[index]?.value;
      if (!at || !NOT_IMMEDIATE.has(at.kind)) continue;
      const message = `Argument ${index + 1} of ${abridged(use.name)} must be a literal constant`;
      reject(report, { at, message, rejectedBy: releases | refusedBy });
    }
    if (intrinsic) checkWayOfCalling(use, report);
    // Before an intrinsic came, its name was an old spelling or a suffix of another's.
    const judges = intrinsic ? fits & since(firstOf(intrinsic.releases)) : NO_RELEASE;
    const fault = intrinsic && judgesBy(report, judges) && operandFault(intrinsic.name, use, this.fn);
    if (fault) reject(report, { ...fault, rejectedBy: ((fault.rejectedBy ?? EVERY_RELEASE) & judges) | refusedBy });
  }

  private checkDeprecation({ name, call: { callee } }: IntrinsicUse): void {
    if (!name.startsWith('llvm.nvvm.') || isNvvmRotate(name) || !isUpgradedName(name)) return;
    if (findIntrinsic(name, only(this.report.release ?? NEWEST_RELEASE))) return;
    const known = findIntrinsic(name);
    const when = known ? ` from release ${lastOf(known.releases) + 1} on` : '';
    this.report.problems.push({
      at: { start: callee.start, end: callee.end },
      severity: 'warning',
      code: 'deprecated-intrinsic',
      tag: 'deprecated',
      message: `${known?.name ?? abridged(name)} is deprecated: LLVM replaces it as it reads the file${when}`,
    });
  }
}

export function checkIntrinsics(fn: LlvmFunction, report: Report): void {
  const { header } = fn;
  report.nextStatement();
  if (header && isIntrinsic(header.name))
    reject(report, {
      at: header.nameAt,
      message: "Names that start with 'llvm.' are for intrinsics, which have no body",
    });
  checkReferences(fn, report);
  const checker = new CallChecker(fn, report);
  for (const use of intrinsicUsesIn(fn)) checker.check(use);
}
