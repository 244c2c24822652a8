/** What a call's attributes say beyond what is modelled. */
import { any, TRUE } from '../../../../smt/build';
import type { Attribute } from '../../model/code';
import { hasFlag } from '../../model/values';
import * as kinds from '../attributes';
import { has, othersAmong, spelt } from '../attributes';
import { claimMetadata } from '../guarantees';
import { Unmodelled } from '../lanes';
import type { Reach } from '../outside';
import { spelledOut } from '../shapes';
import type { CallSite } from './site';

/** Those that may rule out a counter-example. */
const DOUBTED = new Set(
  'noalias initializes dead_on_return nocreateundeforpoison allockind allocsize allocptr allocalign "alloc-family"'.split(
    ' ',
  ),
);
/** The target may drop them, and not add them. */
const CLAIMED = new Set([...DOUBTED, ...kinds.CALL_PROMISES, ...kinds.POINTER_PROMISES, 'captures', 'returned']);
const MODELLED = new Set([
  ...kinds.GUARANTEES,
  ...kinds.ACCESS_LIMITS,
  ...kinds.COURSE_PROMISES,
  'nocapture',
  'speculatable',
  'convergent',
]);

function weigh({ run, key, subject, isSpeculatable }: CallSite, attribute: Attribute, place: number): void {
  const { name } = attribute;
  const what = `\`${spelt(attribute)}\` on a call`;
  if (kinds.UNMODELLED.has(name)) throw new Unmodelled(what);
  const isClaimed = CLAIMED.has(name) ? !kinds.isNeverCaptured([attribute]) : kinds.namesOtherRegions(attribute);
  if (isClaimed && (place > 0 || !isSpeculatable)) run.claim(what, key, TRUE, `${subject} ${place} ${what}`);
  if (DOUBTED.has(name) && run.side === 'source') run.note('doubt', TRUE, what);
}

/** What the function itself newly promises, any callee might break. */
function weighCaller({ run, attributes, isSpeculatable, isPure }: CallSite): void {
  const [own, before] = [run.contract.attributes, run.world.contracts.source.attributes];
  const added = own
    .filter(({ name }) => kinds.CALL_PROMISES.has(name) && !has([...before, ...attributes], name))
    .map(spelt);
  for (const text of [...(isSpeculatable ? [] : added), ...(isPure ? [] : kinds.narrowedIn(own, before))])
    run.note('unproved', TRUE, `a new \`${text}\``);
}

/** Notes the promises, and gives the call's type with the attributes that both sides must agree on. */
export function signatureOf(site: CallSite, returnAttributes: readonly Attribute[], reach: Reach): string {
  const { run, instruction, meaning, key, passed } = site;
  const groups = [site.attributes, returnAttributes, ...passed.map(({ attributes }) => attributes)];
  groups.forEach((attributes, place) => attributes.forEach((attribute) => weigh(site, attribute, place)));
  weighCaller(site);
  // What these say of the result is modelled, and what they say of the arguments is not.
  for (const flag of ['nnan', 'ninf', 'nsz'])
    if (hasFlag(instruction, flag) || hasFlag(instruction, 'fast'))
      run.licence(`\`${flag}\` on a call of \`${site.name}\``, key);
  if (run.world.mayBeConvergent(instruction, run.fn.scope)) run.keepsPlace(instruction, key);
  claimMetadata(run, instruction, key);
  if (hasFlag(instruction, 'tail') || meaning.isMustTail)
    run.unsettled('a `tail` call that can see a stack slot', key, any([...reach.slots.values()]));
  const agreed = groups.map((each) =>
    othersAmong(each, kinds.HINTS, MODELLED, CLAIMED).filter((text) => text[0] !== '"'),
  );
  const types = [instruction.call!.type, ...passed.map(({ type }) => type)].map((type) =>
    spelledOut(type, run.fn.scope),
  );
  return `${types.join()} ${agreed.join(';')}`;
}
