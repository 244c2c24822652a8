/** An old release takes an intrinsic that it lacks for an ordinary function, and only the linker would object. */
import { abridged } from '../../../../text/wording';
import { acceptanceOf } from '../../intrinsics/acceptance';
import { findIntrinsic, type Intrinsic } from '../../intrinsics/table';
import type { IntrinsicUse } from '../../intrinsics/uses';
import type { LlvmUnit } from '../../module/module';
import { bareName } from '../../syntax/names';
import { firstOf, includes, lastOf, only } from '../../vocabulary/releases';
import { callsOf } from '../search';
import type { Step } from '../step';
import { downgradeOf } from './downgrades';
import { EXPANSIONS, type Expansion } from './expansions';
import { spellingIn } from './intrinsic-spellings';
import { LIBRARY_CALLS } from './library-calls';

/** The intrinsic that a name stands for, if the release takes the name for something else. */
function lackedBy(release: number, name: string): Intrinsic | undefined {
  const known = findIntrinsic(name);
  return known?.signatures.length && findIntrinsic(name, only(release)) !== known ? known : undefined;
}

const lackedCalls = (unit: LlvmUnit, release: number): IntrinsicUse[] =>
  callsOf(unit, (name) => lackedBy(release, bareName(name))).filter(
    ({ instruction, call }) => !spellingIn(release, instruction.callee!, call.type, unit.scope.structOf),
  );

function expansionOf({ instruction, call, name }: IntrinsicUse, { scope }: LlvmUnit): Expansion | undefined {
  const { intrinsic, fits } = acceptanceOf(name, call.type, scope.structOf);
  const isPlain = instruction.opcode === 'call' && !call.bundles.length && call.arguments.length > 0;
  const stem = intrinsic!.name.replace('.experimental.', '.');
  return fits && isPlain
    ? (downgradeOf(stem, scope.architecture) ?? EXPANSIONS[stem] ?? LIBRARY_CALLS[stem])
    : undefined;
}

const MMX = /^@llvm\.x86\.(?:mmx|ss)/;

/** LLVM 20 gave these `<1 x i64>` in the place of `x86_mmx`, under the same names. */
const takesMmx = ({ name, call }: IntrinsicUse): boolean =>
  call.type.key.includes('<1 x i64>') &&
  !!findIntrinsic(name)?.signatures.some(({ results, parameters }) => [...results, ...parameters].includes('x86mmx'));

export const newerIntrinsics: Step = {
  id: 'newer-intrinsics',
  *find(unit, release) {
    for (const { name, call } of release < 20 ? callsOf(unit, (callee) => MMX.test(callee)).filter(takesMmx) : [])
      yield { at: call.callee, obstacle: `In LLVM ${release}, ${name} works on 'x86_mmx' and not on '<1 x i64>'` };
    for (const use of lackedCalls(unit, release)) {
      const { instruction, call, name } = use;
      const { releases, name: stem } = findIntrinsic(name)!;
      const isOlder = release > lastOf(releases);
      if (isOlder && includes(acceptanceOf(name, call.type, unit.scope.structOf).fits, release)) continue;
      const fn = unit.borrowFunction()!;
      const change = isOlder ? undefined : expansionOf(use, unit)?.(instruction, fn, release);
      if (typeof change === 'object') {
        unit.keep(fn);
        yield { at: call.callee, title: `Write out ${stem} for LLVM ${release}`, change };
        continue;
      }
      const when = isOlder
        ? `, which went in LLVM ${lastOf(releases) + 1}`
        : `, which came in LLVM ${firstOf(releases)}`;
      const subject = includes(releases, release) ? abridged(name) : stem + when;
      yield { at: call.callee, obstacle: `LLVM ${release} does not have ${subject}${change ? `, and ${change}` : ''}` };
    }
  },
};
