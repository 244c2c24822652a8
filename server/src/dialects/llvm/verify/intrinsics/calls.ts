/** Direct calls of `llvm.*`, held against the declaration and against each release's table. */
import type { Related } from '../../../../text/problem';
import { abridged, plural } from '../../../../text/wording';
import { acceptanceOf, type Acceptance } from '../../intrinsics/acceptance';
import { mangledName } from '../../intrinsics/declaration';
import { isIntrinsic } from '../../intrinsics/table';
import { hasOnlyTypeSuffixes } from '../../intrinsics/type-pattern';
import { isRebuiltWhenRenamed } from '../../intrinsics/upgrades';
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
import type { Fault } from '../faults';
import { quoted, type Report } from '../report';
import { operandFault } from './operands';
import { checkReferences, checkWayOfCalling } from './references';

const NOT_IMMEDIATE = new Set(['local', 'global', 'undef', 'poison', 'null']);

const acceptances = new WeakMap<FunctionType, Acceptance>();

/** Every function that calls an intrinsic asks the same of its declaration. A named result rests on more than that. */
function acceptanceOfDeclared(name: string, type: FunctionType, { structOf }: Scope): Acceptance {
  const acceptance = acceptances.get(type) ?? acceptanceOf(name, type, structOf);
  if (type.returns.kind !== 'named') acceptances.set(type, acceptance);
  return acceptance;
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
  { intrinsic, upgradedBy }: Acceptance,
): Releases {
  if (name.startsWith('llvm.dbg.')) return since(21);
  if (call.arguments.length < declared.parameters.length) return NO_RELEASE;
  const isRebuilt = intrinsic && isRebuiltWhenRenamed(name) && mangledName(intrinsic, declared) !== name;
  return upgradedBy | (isRebuilt ? since(15) : NO_RELEASE);
}

/** Release 18 declares any `llvm.*` name on first use, and later ones only the intrinsics that they know. */
const declaredImplicitlyBy = ({ fits, upgradedBy }: Acceptance): Releases =>
  only(18) | (since(19) & fits & ~upgradedBy) | (since(22) & fits);

/** What is a mistake even where LLVM lets it pass is a warning there. */
function objectTo(report: Report, fault: Fault): void {
  report.add(report.judgesBy(fault.rejectedBy ?? EVERY_RELEASE) ? fault : { ...fault, severity: 'warning' });
}

class CallChecker {
  private readonly implicit = new Map<string, Acceptance>();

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
    const acceptance = declared ? acceptanceOfDeclared(name, declared, scope) : this.acceptanceOfCall(use);

    if (declared && declared.key !== call.type.key) {
      const rejectedBy = allBut(toleratedBy(use, declared, acceptance));
      return objectTo(report, { ...differenceOf(call, declared, abridged(name)), rejectedBy, related });
    }
    const undeclaredIn = declared || scope.isPartial ? NO_RELEASE : allBut(declaredImplicitlyBy(acceptance));
    const refusedBy = (acceptance.knownTo & ~acceptance.fits) | undeclaredIn;
    if (!report.judgesBy(refusedBy)) return this.checkArguments(use, acceptance, refusedBy);
    if (report.isFirstReport(name)) this.reportRefusal(use, acceptance, refusedBy, related);
  }

  private acceptanceOfCall({ name, call: { type } }: IntrinsicUse): Acceptance {
    const key = `${name} ${type.key}`;
    if (!this.implicit.has(key)) this.implicit.set(key, acceptanceOf(name, type, this.report.scope.structOf));
    return this.implicit.get(key)!;
  }

  private reportRefusal(
    { name, call }: IntrinsicUse,
    acceptance: Acceptance,
    rejectedBy: Releases,
    related?: Related,
  ): void {
    const { report } = this;
    const isWrongEverywhere = report.release === undefined && !acceptance.fits;
    const nearest = isWrongEverywhere ? [...acceptance.mismatches.values()].findLast((it) => !it.isRemote) : undefined;
    const mismatch = nearest ?? acceptance.mismatches.get(lastOf(only(report.release ?? NEWEST_RELEASE)));
    if (mismatch) {
      const message = `${acceptance.intrinsic?.name} ${mismatch.complaint()}`;
      // A later release may have an intrinsic whose name only starts like this one's.
      const isSure = report.release !== undefined || hasOnlyTypeSuffixes(name, acceptance.intrinsic?.name ?? name);
      objectTo(report, { at: call.callee, message, rejectedBy: isSure ? rejectedBy : NO_RELEASE, related });
    } else if (report.release !== undefined) {
      // With no release chosen, `unknown-intrinsic` has said all that there is to say.
      const reason = report.judgesBy(until(17)) ? ', which LLVM needs before release 18' : '';
      report.add({ at: call.callee, message: `@${abridged(name)} has no declaration${reason}`, rejectedBy });
    }
  }

  /** `refusedBy` holds the releases that never get as far as the arguments. */
  private checkArguments(use: IntrinsicUse, { intrinsic, immediates, fits }: Acceptance, refusedBy: Releases): void {
    const { report } = this;
    for (const [index, releases] of immediates) {
      const at = use.call.arguments[index]?.value;
      if (!at || !NOT_IMMEDIATE.has(at.kind)) continue;
      const message = `Argument ${index + 1} of ${abridged(use.name)} must be a literal constant`;
      report.add({ at, message, rejectedBy: releases | refusedBy });
    }
    if (intrinsic) checkWayOfCalling(use, report);
    // Before an intrinsic came, its name was an old spelling or a suffix of another's.
    const judges = intrinsic ? fits & since(firstOf(intrinsic.releases)) : NO_RELEASE;
    const fault = intrinsic && report.judgesBy(judges) && operandFault(intrinsic.name, use, this.fn);
    if (fault) report.add({ ...fault, rejectedBy: ((fault.rejectedBy ?? EVERY_RELEASE) & judges) | refusedBy });
  }
}

export function checkIntrinsics(fn: LlvmFunction, report: Report): void {
  const { header } = fn;
  report.nextStatement();
  if (header && isIntrinsic(header.name))
    report.add({
      at: header.nameAt,
      message: "Names that start with 'llvm.' are for intrinsics, which have no body",
    });
  checkReferences(fn, report);
  if (!fn.intrinsicCalls.length) return;
  const checker = new CallChecker(fn, report);
  for (const use of intrinsicUsesIn(fn)) checker.check(use);
}
