import type { FunctionHeader } from '../../model/entities';
import { findNamed } from '../../model/values';
import type { LlvmUnit, Scope } from '../../module/module';
import { checkAttributesOfHeader } from '../attributes';
import { hasGlobalCheck } from '../metadata/globals';
import type { Report } from '../report';
import type { SoundForms } from '../sound-forms';
import { checkGlobal } from '.';

/** Runs the checks that all headers of a form pass or fail alike. False if they need others too. */
function checkForm(header: FunctionHeader, report: Report): boolean {
  checkGlobal(header, report, { withoutOwnComdat: true });
  checkAttributesOfHeader(header, report);
  // Whether a private function may be in its comdat rests on both their names.
  if (header.linkage === 'private') return false;
  return !header.form.attached.some(hasGlobalCheck) && !findNamed(report.scope.expand(header.attributes), 'naked');
}

const hasOwnComdat = ({ module, header }: LlvmUnit): boolean => module.symbols.has(`$${header!.name.slice(1)}`);

/** Whether its form vouches for a header, so that no check of it would find anything. */
export function isUsualHeader(header: FunctionHeader, soundForms: SoundForms, scope: Scope): boolean {
  if (!soundForms.has(header, checkForm)) return false;
  // The unit's other names are known to be defined, but a bare `comdat` names one without spelling it.
  return !header.form.hasBareComdat || scope.watchUnit(hasOwnComdat);
}
