/** Where the values of each target type may be. */
import type { Span } from '../../../../text/span';
import type { Type } from '../../model/types';
import { allBut, EVERY_RELEASE, NO_RELEASE, since, until, type Releases } from '../../vocabulary/releases';
import { NEXT_RELEASE, type Report } from '../report';

export type TargetTypeUse = 'zero' | 'global' | 'stack';

/** The releases that allow each use. The first pattern that matches a name counts. */
const USES: readonly (readonly [name: RegExp, uses: Partial<Record<TargetTypeUse, Releases>>])[] = [
  [/^spirv\.Image$/, { zero: until(17), global: EVERY_RELEASE, stack: EVERY_RELEASE }],
  [/^spirv\.SignedImage$/, { zero: until(20), global: EVERY_RELEASE, stack: EVERY_RELEASE }],
  [/^spirv\./, { zero: EVERY_RELEASE, global: EVERY_RELEASE, stack: EVERY_RELEASE }],
  [/^aarch64\.svcount$/, { zero: since(18), stack: since(17) }],
  [/^riscv\.vector\.tuple$/, { zero: since(20), stack: since(20) }],
  [/^dx\./, { global: since(20), stack: since(20) }],
  [/^amdgcn\.named\.barrier$/, { global: since(20) }],
  [/^llvm\.test\.vectorelement$/, { stack: since(21) }],
];

const REFUSALS: Readonly<Record<TargetTypeUse, string>> = {
  zero: "has no 'zeroinitializer'",
  global: 'cannot be in a global',
  stack: 'cannot be on the stack',
};

export function checkTargetTypeUse(type: Type, use: TargetTypeUse, at: Span, report: Report): void {
  if (type.kind !== 'target') return;
  const uses = USES.find(([name]) => name.test(type.name))?.[1];
  // A later release may know a name that has the prefix of a back end.
  if (!uses && type.name.includes('.') && !report.lacks(NEXT_RELEASE)) return;
  const rejectedBy = allBut(uses?.[use] ?? NO_RELEASE) | until(15);
  report.add({ at, code: 'type', message: `${report.show(type)} ${REFUSALS[use]}`, rejectedBy });
}
