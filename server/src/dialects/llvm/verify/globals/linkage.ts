/** Linkage, visibility, DLL storage and comdats, for every kind of global. */
import type { SyntaxNode } from '../../../../syntax/node';
import type { Global } from '../../model/entities';
import { canonicalName, numberOf } from '../../syntax/names';
import { since } from '../../vocabulary/releases';
import { reportUndefined } from '../names/module';
import type { Report } from '../report';

const COFF = /-windows(-(msvc|gnu)[\d.]*)?$/;

const isExternal = (linkage: string | undefined): boolean => linkage === 'external' || linkage === 'extern_weak';

export const isDeclaration = (global: Global): boolean =>
  global.kind === 'function' ? !global.hasBody : global.kind === 'variable' && isExternal(global.linkage);

function linkageFault(global: Global): string | undefined {
  const { kind, linkage } = global;
  if (!linkage) return undefined;
  if (kind === 'variable')
    return linkage === 'appending' && global.valueType.kind !== 'array' ? 'A variable that is not an array' : undefined;
  if (kind === 'function' && !global.hasBody) return isExternal(linkage) ? undefined : 'A declaration';
  const isRefused = ['appending', 'common', 'extern_weak'].includes(linkage);
  return isRefused ? { function: 'A function with a body', alias: 'An alias', ifunc: 'An ifunc' }[kind] : undefined;
}

export function checkLinkage(global: Global, report: Report): void {
  const { linkage, syntax } = global;
  const modifiers = syntax.get('Modifiers');
  const subject = linkageFault(global);
  if (subject)
    report.add({
      at: modifiers.first,
      message: `${subject} cannot be '${linkage}'`,
      rejectedBy: since(global.kind === 'ifunc' ? 15 : 14),
    });
  const [visibility, storage] = [modifiers.find('Visibility'), modifiers.find('DllStorage')];
  const isLocal = linkage === 'private' || linkage === 'internal';
  const conflict = (at: SyntaxNode, other: string | undefined, from: number = 14): void =>
    report.add({ at, message: `'${at.text}' does not go with '${other}'`, rejectedBy: since(from) });
  if (visibility && visibility.text !== 'default') {
    if (isLocal) conflict(visibility, linkage);
    if (storage?.text === 'dllimport') conflict(storage, visibility.text, linkage === 'extern_weak' ? 16 : 14);
    if (storage?.text === 'dllexport' && visibility.text === 'hidden') conflict(storage, visibility.text, 16);
  }
  if (storage?.text === 'dllimport') {
    if (modifiers.find('Preemption')?.text === 'dso_local') conflict(storage, 'dso_local');
    if (!isDeclaration(global) && linkage !== 'available_externally')
      report.add({ at: storage, message: "A definition cannot be 'dllimport'" });
  }
  if (storage && isLocal) conflict(storage, linkage, 16);
}

export function checkComdat(global: Global, comdat: SyntaxNode, report: Report, mayBeUndefined = false): void {
  if (isDeclaration(global)) report.add({ at: comdat, message: 'A declaration cannot be in a comdat' });
  if (global.linkage === 'common' || global.linkage === 'available_externally')
    report.add({ at: comdat, message: `A global that is '${global.linkage}' cannot be in a comdat` });
  const { scope } = report;
  const name = `$${global.name.slice(1)}`;
  const written = comdat.find('comdatName');
  const isKey = !written || canonicalName(written.text) === name;
  if (global.linkage === 'private' && isKey && scope.watch((module) => COFF.test(module.setting('triple') ?? '')))
    report.add({ at: comdat, message: "On Windows, the global that a comdat is named after cannot be 'private'" });
  if (written) return;
  if (numberOf(global.name) !== undefined)
    report.add({ at: comdat, message: 'Expected the name of a comdat, as the global has none' });
  else if (!mayBeUndefined && !scope.isDefined(name)) reportUndefined(name, comdat, report);
}
