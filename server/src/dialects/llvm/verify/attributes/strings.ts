/** The string attributes whose values LLVM's verifier knows. */
import { abridged, alternatives } from '../../../../text/wording';
import type { Attribute } from '../../model/code';
import { allBut, between, EVERY_RELEASE, NO_RELEASE, since, until, type Releases } from '../../vocabulary/releases';
import { joined, wordsOf, type Words } from '../../vocabulary/words';
import type { Complaint } from '../faults';

const FRAME_POINTERS: Words = joined(
  wordsOf('all non-leaf none'),
  wordsOf('reserved', since(19)),
  wordsOf('non-leaf-no-reserve', since(22)),
);

type Form = readonly [pattern: RegExp, expected: string, enforcedBy: Releases];

const named = (names: string, ...form: Form): [string, Form][] => names.split(' ').map((name) => [`"${name}"`, form]);
const booleans = (names: string, enforcedBy: Releases): [string, Form][] =>
  named(names, /^(true|false|)$/, '"true" or "false"', enforcedBy);

const FORMS: ReadonlyMap<string, Form> = new Map([
  ...booleans('no-infs-fp-math no-nans-fp-math no-signed-zeros-fp-math less-precise-fpmad', EVERY_RELEASE),
  ...booleans('no-jump-tables no-inline-line-tables profile-sample-accurate use-sample-profile', EVERY_RELEASE),
  ...booleans('unsafe-fp-math', until(21)),
  ...booleans('approx-func-fp-math', between(15, 21)),
  ...booleans('branch-target-enforcement', since(18)),
  ...booleans('branch-protection-pauth-lr guarded-control-stack', since(19)),
  ...named(
    'patchable-function-entry patchable-function-prefix warn-stack-size',
    /^\d+$/,
    'an unsigned integer',
    EVERY_RELEASE,
  ),
  ...named('patchable-function-entry-section', /./s, 'the name of a section', since(21)),
  ...named('alloc-variant-zeroed', /./s, 'the name of a function', since(21)),
  ...named('sign-return-address', /^(none|all|non-leaf)$/, '"none", "all" or "non-leaf"', since(18)),
  ...named('sign-return-address-key', /^[ab]_key$/, '"a_key" or "b_key"', since(18)),
  ...named(
    'denormal-fp-math denormal-fp-math-f32',
    /^(ieee|preserve-sign|positive-zero|dynamic|)(,(ieee|preserve-sign|positive-zero|dynamic|))?$/,
    'one or two of ieee, preserve-sign, positive-zero and dynamic',
    since(20),
  ),
  ...named('target-features', /^(?![^+-]|.*,(?![+-]))/s, "features that each start with '+' or '-'", since(22)),
]);

export function stringComplaint({ name, text = '' }: Attribute): Complaint {
  const expected = (what: string): string => `Expected ${what} for ${name}, not "${abridged(text)}"`;
  if (name === '"frame-pointer"') {
    const releases = FRAME_POINTERS.get(text) ?? NO_RELEASE;
    if (releases === EVERY_RELEASE) return undefined;
    const message = releases
      ? `"${text}" is no kind of frame pointer`
      : expected(alternatives([...FRAME_POINTERS.keys()]));
    return { message, rejectedBy: allBut(releases) };
  }
  const form = FORMS.get(name);
  return form && !form[0].test(text) && { message: expected(form[1]), rejectedBy: form[2] };
}
