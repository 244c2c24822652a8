/** Calls of functions that are known only by their attributes. What one does is unknown, and the same on both sides. */
import {
  and,
  any,
  apply,
  bitOf,
  constant,
  eq,
  FALSE,
  is,
  ite,
  ne,
  not,
  or,
  plus,
  TRUE,
  usually,
} from '../../../smt/build';
import type { Term } from '../../../smt/term';
import type { Attribute, Instruction } from '../model/code';
import type { Type } from '../model/types';
import { hasFlag } from '../model/values';
import type { Meaning } from '../semantics/meaning';
import { bareName } from '../syntax/names';
import { escape } from './addresses';
import * as kinds from './attributes';
import {
  ACCESSES,
  allows,
  allowsAny,
  attributesOfCall,
  calleeOf,
  has,
  othersAmong,
  spelt,
  type Access,
} from './attributes';
import { constantValue } from './constants';
import { claimMetadata } from './guarantees';
import { Unmodelled, type Lanes } from './lanes';
import { isLibraryFunction } from './library-functions';
import { overlaid } from './memory';
import { knowsSlot, reachWith, unknownMemory, unknownValue, type Reach } from './outside';
import { isOnStack, isPrivate, NULL_BLOCK, packed, pointerInto, unpacked, type Pointer } from './pointers';
import { wording } from './record';
import { FIRST_VERSION, type Run } from './run';

export interface Passed {
  readonly type: Type;
  readonly lanes: Lanes;
  /** Those of the call and those of the callee. */
  readonly attributes: readonly Attribute[];
}

const WRITING: readonly Access[] = ['write'];

type Invocation = Meaning<'call' | 'intrinsic'>;

/** A target may drop them. Those that the source keeps may rule out a counter-example. */
const DOUBTED = new Set([
  'noalias',
  'dead_on_return',
  'allockind',
  'allocsize',
  'allocptr',
  'allocalign',
  '"alloc-family"',
]);
const CLAIMED = new Set([...DOUBTED, ...kinds.CALL_PROMISES, ...kinds.POINTER_PROMISES, 'captures', 'speculatable']);
const MODELLED = new Set([
  ...kinds.GUARANTEES,
  ...kinds.ACCESS_LIMITS,
  ...kinds.COURSE_PROMISES,
  'nocapture',
  'returned',
]);

export class UnknownCall {
  private readonly name: string;
  private readonly attributes: readonly Attribute[];
  private readonly isPure: boolean;
  /** All that the callee's behaviour depends on. */
  private readonly key: readonly Term[];
  private readonly pointers: readonly {
    pointer: Pointer;
    isValid: Term;
    at: string;
    attributes: readonly Attribute[];
  }[];
  private readonly reach: Reach;

  constructor(
    private readonly run: Run,
    private readonly instruction: Instruction,
    private readonly meaning: Invocation,
    private readonly passed: readonly Passed[],
  ) {
    const { world, fn, shapes, state } = run;
    this.name = instruction.callee ?? fn.textOf(meaning.callee);
    this.attributes = attributesOfCall(instruction, fn.scope);
    this.isPure = world.pureCallees.has(this.name);
    this.key = this.isPure ? this.keyOfPureCall() : [state.calls];
    this.pointers = passed.flatMap(({ type, lanes, attributes }, index) =>
      lanes.flatMap(({ bits, poison }, lane) =>
        shapes.lanesOf(type)[lane].kind === 'pointer'
          ? [
              {
                pointer: unpacked(bits),
                isValid: not(poison),
                at: `argument ${index + 1}${lane ? `.${lane}` : ''}`,
                attributes,
              },
            ]
          : [],
      ),
    );
    this.reach = reachWith(
      run,
      this.pointers.map(({ pointer }) => packed(pointer)),
    );
  }

  /** `target` is the callee as a value, for a call through a pointer. */
  make(target: Lanes | undefined, returnAttributes: readonly Attribute[]): Lanes {
    const { run, instruction, meaning, passed } = this;
    const callee = this.calleeFrom(target);
    const signature = this.weigh(returnAttributes);
    const [reads, writes] = ACCESSES.map((access) => this.accessed(access));
    const touches = (block: Term, access: Access): Term => (access === 'read' ? reads : writes)(block);
    if (!this.isPure) {
      const isOpaque = (meaning.kind === 'intrinsic' ? WRITING : ACCESSES).every((access) =>
        allows(this.attributes, access, 'inaccessiblemem'),
      );
      const { step, reached: when, state } = run;
      run.calls.push({
        step,
        when,
        state,
        name: this.name,
        callee,
        signature,
        arguments: passed,
        isOpaque,
        touches,
        writes: run.writes.length,
      });
      this.takeEffect(writes);
    } else if (!has(this.attributes, 'speculatable')) {
      run.claim(
        `a call of \`${this.name}\` that the source does not make`,
        this.key,
        TRUE,
        `${this.name} ${signature}`,
      );
    }
    this.maybeLeave();
    const kept = passed.find(({ attributes }) => has(attributes, 'returned'));
    const result = unknownValue(
      run,
      instruction.type,
      `${this.subject} result ${instruction.type.key}`,
      this.key,
      this.reach,
    );
    if (kept) run.claim('`returned`', this.key, TRUE, `returned ${passed.indexOf(kept)}`);
    return kept?.lanes ?? result;
  }

  private get subject(): string {
    return this.isPure ? this.name : 'call';
  }

  /** Whether the callee does something. It is undefined behaviour if `promise`, an attribute, says that it does not. */
  private does(deed: string, promise?: string | false): Term {
    const does = apply(`${this.subject} ${deed}`, 0, ...this.key);
    if (!promise) return does;
    this.run.undefinedIf(does, wording`\`${this.name}\` ${deed}, which ${promise} rules out`);
    return FALSE;
  }

  private promise(name: string): string | false {
    return has(this.attributes, name) && `\`${name}\``;
  }

  private keyOfPureCall(): Term[] {
    const { run, passed, name } = this;
    const key = passed.flatMap(({ lanes }) =>
      lanes.flatMap(({ bits, poison }) => {
        const varies = ne(bits, run.choices.settled(bits));
        run.note('doubt', or(poison, varies), `what \`${name}\` makes of poison or undef`);
        return [ite(poison, constant(bits.bits, 0), bits), bitOf(poison), bitOf(varies)];
      }),
    );
    if (!run.world.readers.has(name)) return key;
    run.note('doubt', ne(run.state.version, FIRST_VERSION), `which memory \`${name}\` reads`);
    return [...key, run.state.version];
  }

  private calleeFrom(target: Lanes | undefined): Pointer {
    const { run, instruction, meaning, name } = this;
    const header = calleeOf(instruction, run.fn.scope);
    if (target) {
      run.note('doubt', TRUE, 'the function behind a pointer');
      const pointer = unpacked(run.wellDefined(target[0], 'the callee'));
      run.undefinedIf(and(is(pointer.block, NULL_BLOCK), is(pointer.offset, 0)), wording`the callee is null`);
      return pointer;
    }
    if (meaning.kind === 'intrinsic') return pointerInto(NULL_BLOCK, constant(1, 0));
    if (!header) throw new Unmodelled(`a call of \`${name}\` that is not to a function of its own type`);
    const isKnown = header.hasBody || (isLibraryFunction(bareName(name)) && !has(this.attributes, 'nobuiltin'));
    if (isKnown) run.note('doubt', TRUE, `what \`${name}\` does`);
    const conventions = [header.returnAttributes, instruction.call!.returnAttributes].map((attributes) =>
      attributes
        .filter((each) => /cc$|^(?:amdgpu|ptx|spir)_/.test(each.name) && each.name !== 'ccc')
        .map(spelt)
        .join(),
    );
    if (conventions[0] !== conventions[1]) throw new Unmodelled("a call with another convention than its callee's");
    return unpacked(constantValue(run, meaning.callee)[0].bits);
  }

  /** Claims the promises that are not modelled, and gives the attributes that both sides must agree on. */
  private weigh(returnAttributes: readonly Attribute[]): string {
    const { run, instruction, key } = this;
    const groups = [this.attributes, returnAttributes, ...this.passed.map(({ attributes }) => attributes)];
    groups.forEach((attributes, at) => {
      for (const attribute of attributes) {
        const { name } = attribute;
        const what = `\`${spelt(attribute)}\` on a call`;
        if (kinds.UNMODELLED.has(name) || name === 'convergent') throw new Unmodelled(what);
        const isClaimed = CLAIMED.has(name) ? !kinds.isNeverCaptured([attribute]) : kinds.namesOtherRegions(attribute);
        if (isClaimed && name !== 'speculatable' && !has(this.attributes, 'speculatable'))
          run.claim(what, key, TRUE, `${this.subject} ${at} ${what}`);
        if (DOUBTED.has(name) && run.side === 'source') run.note('doubt', TRUE, what);
      }
    });
    claimMetadata(run, instruction, key);
    if (hasFlag(instruction, 'tail') || this.meaning.isMustTail)
      run.unsettled('a `tail` call that can see a stack slot', key, any([...this.reach.slots.values()]));
    const { source } = run.world.contracts;
    const added = run.contract.attributes.find(
      ({ name }) => kinds.CALL_PROMISES.has(name) && !has(source.attributes, name),
    );
    if (added && !this.promise(added.name) && !has(this.attributes, 'speculatable'))
      run.note('unproved', TRUE, `a new \`${added.name}\``);
    for (const text of this.isPure ? [] : kinds.narrowedIn(run.contract.attributes, source.attributes))
      run.note('unproved', TRUE, `a new \`${text}\``);
    const agreed = groups.map((attributes) =>
      othersAmong(attributes, kinds.HINTS, MODELLED, CLAIMED).filter((text) => text[0] !== '"'),
    );
    return `${instruction.call!.type.key} ${agreed.join(';')}`;
  }

  /** The callee does what the function's own attributes forbid. If the source has them too, both sides break them alike. */
  private breakContract(isBroken: (side: 'source' | 'target') => Term, deed: string): void {
    const { run } = this;
    if (run.side === 'source')
      return run.note('doubt', isBroken('source'), `a callee that ${deed} against the function's attributes`);
    const because = wording`\`${this.name}\` ${deed}, which the function's attributes rule out`;
    run.undefinedIf(and(isBroken('target'), not(isBroken('source'))), because);
  }

  private accessed(access: Access): (block: Term) => Term {
    const { run, attributes } = this;
    const { contracts } = run.world;
    const isIntrinsic = this.meaning.kind === 'intrinsic' && !this.isPure;
    const [, inRest] = (['inaccessiblemem', 'other'] as const).map((region) => {
      const deed = `${access}s ${region === 'other' ? 'memory' : 'memory of its own'}`;
      const does = isIntrinsic ? FALSE : this.does(deed, !allows(attributes, access, region) && 'an attribute');
      this.breakContract((side) => (allows(contracts[side].attributes, access, region) ? FALSE : does), deed);
      return does;
    });
    const through = this.pointers.map(({ pointer, isValid, at, attributes: own }) => {
      const deed = `${access}s through ${at}`;
      const does = and(isValid, this.does(deed, !allows([...attributes, ...own], access) && 'an attribute'));
      this.breakContract(
        (side) => and(does, contracts[side].forbids(pointer, access, run.blocks.isReadOnly(pointer.block))),
        deed,
      );
      return { block: pointer.block, does };
    });
    const { reach } = this;
    return (block) =>
      or(
        and(inRest, or(not(isOnStack(block)), knowsSlot(reach, block))),
        ...through.map((each) => and(each.does, eq(each.block, block))),
      );
  }

  private takeEffect(writes: (block: Term) => Term): void {
    const { run, key, attributes } = this;
    const { state, reached, blocks } = run;
    for (const { pointer, isValid, at, attributes: own } of this.pointers)
      escape(run, pointer, and(isValid, this.does(`captures ${at}`, kinds.isNeverCaptured(own) && 'an attribute')));
    const cannotFree = this.promise('nofree') || (!allowsAny(attributes, 'write') && 'an attribute');
    const frees = this.meaning.kind === 'intrinsic' ? FALSE : this.does('frees memory', cannotFree);
    this.breakContract((side) => (has(run.world.contracts[side].attributes, 'nofree') ? frees : FALSE), 'frees memory');
    const releases = (block: Term): Term =>
      and(reached, frees, writes(block), usually(FALSE, 'call frees', ...key, block));
    if (frees !== FALSE) {
      run.releases.push(releases);
      const losesKept = run.keptBlocks.map((block) => and(blocks.isOnHeap(block), releases(block)));
      run.undefinedIf(any(losesKept), wording`\`${this.name}\` frees what a parameter promises to be dereferenceable`);
    }
    const changes = ({ block }: { block: Term }): Term =>
      isPrivate(block) ? FALSE : and(writes(block), not(blocks.isReadOnly(block)));
    run.state = {
      ...state,
      memory: overlaid(state.memory, changes, unknownMemory('call leaves', key, this.reach)),
      version: run.world.readers.size
        ? apply('after a call', state.version.bits, state.version, state.calls)
        : state.version,
      calls: plus(state.calls, 1),
    };
  }

  private maybeLeave(): void {
    const { run, name } = this;
    const own = run.contract.attributes;
    const known = this.meaning.kind === 'intrinsic' && !this.isPure;
    const unwinds = known ? FALSE : this.does('throws', this.promise('nounwind'));
    const stops = known
      ? constant(0, Number(name.endsWith('trap')))
      : this.does('never comes back', this.promise('willreturn'));
    const leaves = or(unwinds, stops);
    if (has(this.attributes, 'noreturn'))
      run.undefinedIf(not(leaves), wording`\`${name}\` returns, which \`noreturn\` rules out`);
    if (has(own, 'nounwind'))
      run.undefinedIf(unwinds, wording`\`${name}\` throws, which the function's \`nounwind\` rules out`);
    if (has(own, 'willreturn'))
      run.undefinedIf(
        and(stops, not(unwinds)),
        wording`\`${name}\` never comes back, which the function's \`willreturn\` rules out`,
      );
    if (this.isPure && has([...own, ...this.attributes], 'mustprogress')) run.note('doubt', stops, '`mustprogress`');
    run.note('doubt', unwinds, 'an exception');
    if (leaves !== FALSE) run.exits.push({ step: run.step, when: and(run.reached, leaves), state: run.state, unwinds });
    run.reached = and(run.reached, not(leaves));
  }
}
