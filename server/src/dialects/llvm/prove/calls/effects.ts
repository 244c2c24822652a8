/** What a callee may do to memory, and whether it comes back. */
import { and, any, apply, constant, eq, FALSE, not, or, plus, usually } from '../../../../smt/build';
import type { Term } from '../../../../smt/term';
import type { Side } from '../../../proof';
import type { Attribute } from '../../model/code';
import { escape } from '../addresses';
import { allows, allowsAny, has, isNeverCaptured, type Access } from '../attributes';
import { overlaid, type Location } from '../memory';
import { knowsSlot, reachWith, unknownMemory, type Reach } from '../outside';
import { isOnStack, isPrivate } from '../pointers';
import { wording } from '../record';
import type { CallSite } from './site';

export type BlockTest = (block: Term) => Term;

/** The callee does what its caller's attributes forbid. If the source has those too, both sides break them alike. */
function breakContract({ run, name }: CallSite, deed: string, isBrokenOn: (side: Side) => Term): void {
  if (run.side === 'source')
    return run.note('doubt', isBrokenOn('source'), `a callee that ${deed} against the function's attributes`);
  const because = wording`\`${name}\` ${deed}, which the function's attributes rule out`;
  run.undefinedIf(and(isBrokenOn('target'), not(isBrokenOn('source'))), because);
}

/** A stack slot that has not escaped is reached only through an argument. */
export function accessedBy(site: CallSite, access: Access): BlockTest {
  const { run } = site;
  const { contracts } = run.world;
  const [, inRest] = (['inaccessiblemem', 'other'] as const).map((region) => {
    const deed = `${access}s ${region === 'other' ? 'memory' : 'memory of its own'}`;
    const does = site.does(deed, (attributes) => !allows(attributes, access, region));
    breakContract(site, deed, (side) => (allows(contracts[side].attributes, access, region) ? FALSE : does));
    return does;
  });
  const through = site.pointers.map(({ pointer, isValid, index, title }) => {
    const deed = `${access}s through ${title}`;
    const does = and(
      isValid,
      site.does(deed, (attributes, own) => !allows([...attributes, ...own], access), index),
    );
    breakContract(site, deed, (side) =>
      and(does, contracts[side].forbids(pointer, access, run.blocks.isReadOnly(pointer.block))),
    );
    return { block: pointer.block, does };
  });
  const escaped = reachWith(run, []);
  return (block) =>
    or(
      and(inRest, or(not(isOnStack(block)), knowsSlot(escaped, block))),
      ...through.map((each) => and(each.does, eq(each.block, block))),
    );
}

export function capture(site: CallSite): void {
  if (site.isPure && site.instruction.type.kind === 'void') return;
  for (const { pointer, isValid, index, title } of site.pointers)
    escape(
      site.run,
      pointer,
      and(
        isValid,
        site.does(`captures ${title}`, (_, own) => isNeverCaptured(own), index),
      ),
    );
}

const neverFrees = (attributes: readonly Attribute[]): boolean =>
  has(attributes, 'nofree') || !allowsAny(attributes, 'write');

function free(site: CallSite, writes: BlockTest): void {
  const { run, key, name } = site;
  const { reached, blocks } = run;
  const frees = site.does('frees memory', neverFrees);
  if (frees === FALSE) return;
  breakContract(site, 'frees memory', (side) => (neverFrees(run.world.contracts[side].attributes) ? frees : FALSE));
  const parameters = [...run.contract.parameters, ...site.passed.map(({ attributes }) => attributes)];
  if (run.side === 'source' && has(parameters.flat(), 'nofree')) run.note('doubt', frees, '`nofree` on a pointer');
  const releases: BlockTest = (block) =>
    and(reached, frees, writes(block), usually(FALSE, 'call frees', ...key, block));
  run.releases.push(releases);
  const losesKept = run.keptBlocks.map((block) => and(blocks.isOnHeap(block), releases(block)));
  run.undefinedIf(any(losesKept), wording`\`${name}\` frees what a parameter promises to be dereferenceable`);
}

export function takeEffect(site: CallSite, writes: BlockTest, reach: Reach): void {
  const { run, key } = site;
  const { state, blocks, world } = run;
  free(site, writes);
  const changes = ({ block }: Location): Term =>
    isPrivate(block) ? FALSE : and(writes(block), not(blocks.isReadOnly(block)));
  run.state = {
    ...state,
    memory: overlaid(state.memory, changes, unknownMemory('call leaves', key, reach)),
    version: world.readers.size ? apply('after a call', state.version.bits, state.version, state.calls) : state.version,
    calls: plus(state.calls, 1),
  };
}

export function maybeLeave(site: CallSite): void {
  if (site.isSpeculatable) return;
  const { run, name, attributes } = site;
  const own = run.contract.attributes;
  const unwinds = site.does('throws', (each) => has(each, 'nounwind'));
  const stops = site.isMarker
    ? constant(0, Number(name.endsWith('trap')))
    : site.does('never comes back', (each) => has(each, 'willreturn'));
  const leaves = or(unwinds, stops);
  const breaks = (promise: string, deed: string, condition: Term): void =>
    run.undefinedIf(condition, wording`\`${name}\` ${deed}, which \`${promise}\` rules out`);
  if (has(attributes, 'noreturn')) breaks('noreturn', 'returns', not(leaves));
  if (has(own, 'nounwind')) breaks('nounwind', 'throws', unwinds);
  if (has(own, 'willreturn')) breaks('willreturn', 'never comes back', and(stops, not(unwinds)));
  if (site.isPure && has([...own, ...attributes], 'mustprogress')) run.note('doubt', stops, '`mustprogress`');
  run.note('doubt', unwinds, 'an exception');
  if (leaves !== FALSE) run.exits.push({ step: run.step, when: and(run.reached, leaves), state: run.state, unwinds });
  run.reached = and(run.reached, not(leaves));
}
