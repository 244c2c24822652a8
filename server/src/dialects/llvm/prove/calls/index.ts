import { and, constant, is, TRUE } from '../../../../smt/build';
import type { Term } from '../../../../smt/term';
import type { Attribute } from '../../model/code';
import { bareName } from '../../syntax/names';
import { ACCESSES, allows, calleeOf, has, spelt, type Access } from '../attributes';
import { constantValue } from '../constants';
import { Unmodelled, type Lanes } from '../lanes';
import { reachWith, unknownValue } from '../outside';
import { NULL_BLOCK, packed, pointerInto, unpacked, type Pointer } from '../pointers';
import { wording } from '../record';
import { accessedBy, capture, maybeLeave, takeEffect } from './effects';
import { isLibraryFunction } from './library-functions';
import { signatureOf } from './promises';
import type { CallSite } from './site';

const conventionIn = (attributes: readonly Attribute[]): string =>
  attributes
    .filter(({ name }) => /cc$|^(?:amdgpu|ptx|spir)_/.test(name) && name !== 'ccc')
    .map(spelt)
    .join();

function calleeAt({ run, instruction, meaning, name, attributes }: CallSite, target: Lanes | undefined): Pointer {
  if (target) {
    run.note('callee', TRUE, 'the function behind a pointer');
    const pointer = unpacked(run.wellDefined(target[0], 'the callee'));
    run.undefinedIf(and(is(pointer.block, NULL_BLOCK), is(pointer.offset, 0)), wording`the callee is null`);
    return pointer;
  }
  if (meaning.kind === 'intrinsic') return pointerInto(NULL_BLOCK, constant(1, 0));
  const header = calleeOf(instruction, run.fn.scope);
  if (!header) throw new Unmodelled(`a call of \`${name}\` as a function of another type`);
  if (conventionIn(header.returnAttributes) !== conventionIn(instruction.call!.returnAttributes))
    throw new Unmodelled("a call with another convention than its callee's");
  if (header.hasBody || (isLibraryFunction(bareName(name)) && !has(attributes, 'nobuiltin')))
    run.note('callee', TRUE, `what \`${name}\` does`);
  return unpacked(constantValue(run, meaning.callee)[0].bits);
}

/** `target` is the callee as a value, for a call through a pointer. */
export function callUnknown(site: CallSite, target: Lanes | undefined, returnAttributes: readonly Attribute[]): Lanes {
  const { run, instruction, name, key, passed, attributes } = site;
  const callee = calleeAt(site, target);
  const reach = reachWith(
    run,
    site.pointers.map(({ pointer }) => packed(pointer)),
  );
  const signature = signatureOf(site, returnAttributes, reach);
  if (site.isPure && !site.isSpeculatable) {
    run.undefinedIf(
      site.does('is undefined'),
      wording`\`${name}\` is not \`speculatable\`, and may be undefined on these arguments`,
    );
    run.claim(`another way to call \`${name}\``, key, TRUE, `${name} ${signature}`);
  }
  const accessed = { read: accessedBy(site, 'read'), write: accessedBy(site, 'write') };
  if (!site.isPure) {
    const isOpaque = ACCESSES.every(
      (access) => (site.isMarker && access === 'read') || allows(attributes, access, 'inaccessiblemem'),
    );
    const touches = (block: Term, access: Access): Term => accessed[access](block);
    const { step, reached: when, state, writes } = run;
    run.calls.push({
      step,
      when,
      state,
      name,
      callee,
      signature,
      arguments: passed,
      isOpaque,
      touches,
      writes: writes.length,
    });
    takeEffect(site, accessed.write, reach);
  }
  capture(site);
  maybeLeave(site);
  const returned = passed.find((argument) => has(argument.attributes, 'returned'));
  return (
    returned?.lanes ?? unknownValue(run, instruction.type, `${site.subject} result ${instruction.type.key}`, key, reach)
  );
}
