/** What happens as a function starts and as it returns. */
import { and, constant, FALSE, ite, ne, not, TRUE, variable } from '../../../smt/build';
import type { Term } from '../../../smt/term';
import type { Attribute, Parameter } from '../model/code';
import type { Type } from '../model/types';
import { escapeAll } from './addresses';
import * as kinds from './attributes';
import { has, othersAmong } from './attributes';
import { guaranteed, guaranteesAmong } from './guarantees';
import { Unmodelled, type Lane, type Lanes } from './lanes';
import { AT_ENTRY, unknownValue, USUAL_BLOCK } from './outside';
import { isOnStack, packed, TAG_BITS, unpacked } from './pointers';
import { wording } from './record';
import type { Run } from './run';
import { SIDES } from './world';

export interface Input extends Lane {
  readonly type: Type;
  readonly isUndef: Term;
}

export const mayBeUndef = (attributes: readonly Attribute[]): boolean =>
  !attributes.some(({ name }) => name === 'noundef' || name.startsWith('dereferenceable'));

/** The caller's argument. It is well defined if the source says so, as the source is otherwise undefined at once. */
export function inputFor(run: Run, { index, type }: Parameter, withUndef: boolean): Input[] {
  const isOpen = mayBeUndef(run.world.contracts.source.parameters[index]);
  if (run.world.lendsTags && index + 1 >= 2 ** TAG_BITS) throw new Unmodelled('so many parameters');
  const laneTypes = run.shapes.lanesOf(type);
  return unknownValue(run, type, `argument ${index}`, [], AT_ENTRY, USUAL_BLOCK + 1 + index).map(
    ({ bits, poison }, lane) => {
      const isTagged = run.world.lendsTags && laneTypes[lane].kind === 'pointer';
      return {
        type: laneTypes[lane],
        bits: isTagged ? packed({ ...unpacked(bits), tag: constant(TAG_BITS, index + 1) }) : bits,
        poison: isOpen ? poison : FALSE,
        isUndef: isOpen && withUndef ? variable(`argument ${index} undef ${lane}`, 0) : FALSE,
      };
    },
  );
}

/** The lanes of all the arguments that a run took. */
export const inputsReceivedBy = (run: Run, withUndef: boolean): Input[] =>
  run.steps.flatMap(({ subject, result }) =>
    subject?.kind === 'parameter' && result.length ? inputFor(run, subject, withUndef) : [],
  );

export function receive(run: Run, parameter: Parameter, withUndef: boolean): Lanes {
  const { index, type, name } = parameter;
  const attributes = run.contract.parameters[index];
  const given = inputFor(run, parameter, withUndef).map(({ bits, poison, isUndef }, lane) => ({
    bits: isUndef === FALSE ? bits : ite(isUndef, run.choices.undef(`argument ${index} ${lane}`, bits.bits), bits),
    poison,
  }));
  const guarantees = guaranteesAmong(attributes, run);
  const lanes = guaranteed(run, given, type, guarantees, `\`${name}\``);
  if (type.kind !== 'pointer') return lanes;
  const { block } = unpacked(lanes[0].bits);
  if (guarantees.some((each) => each.name.startsWith('dereferenceable'))) run.keptBlocks.push(block);

  if (has(attributes, 'dead_on_return')) run.note('doubt', TRUE, '`dead_on_return`');
  return lanes;
}

const WEIGHED = [
  kinds.HINTS,
  kinds.GUARANTEES,
  kinds.ACCESS_LIMITS,
  kinds.CAPTURE_LIMITS,
  kinds.COURSE_PROMISES,
  kinds.CALL_PROMISES,
];
const CHECKED_ON_USE = new Set(['noalias', 'nofree', 'writable', 'returned']);
const DROPPABLE = new Set([...kinds.POINTER_PROMISES, 'speculatable', 'nocreateundeforpoison']);

/** Notes the attributes of a header that are not modelled, or that have changed in a way that is not. */
export function weighHeader(run: Run): void {
  const [before, after] = SIDES.map((side) => {
    const { attributes, parameters } = run.world.contracts[side];
    return [attributes, run.world.functions[side].header!.returnAttributes, ...parameters];
  });
  const unmodelled = [...before, ...after].flat().find(({ name }) => kinds.UNMODELLED.has(name));
  if (unmodelled) throw new Unmodelled(`\`${unmodelled.name}\``);
  if (run.fn.header!.prologue) throw new Unmodelled('`prologue`');
  if (run.world.lendsTags) run.note('doubt', run.world.lendsTags, "a callee that hands back a parameter's pointer");
  if (run.side === 'source') return;
  after.forEach((attributes, at) => {
    const [old, current] = [before[at], attributes].map((each) =>
      othersAmong(each, ...WEIGHED, ...(at > 1 ? [CHECKED_ON_USE] : [])),
    );
    const kept = othersAmong(before[at], ...WEIGHED, CHECKED_ON_USE, DROPPABLE);
    const narrowed = kinds.narrowedIn(attributes, before[at]).filter((text) => text.includes('errnomem'));
    const changed = [
      ...current.filter((text) => !old.includes(text)),
      ...kept.filter((text) => !current.includes(text)),
      ...narrowed,
    ];
    if (changed.length) run.note('unproved', TRUE, `the change of \`${changed[0]}\``);
  });
}

export function leave(run: Run, value: Lanes, received: readonly Lanes[]): Lanes {
  const { returnAttributes, valueType } = run.fn.header!;
  if (has(run.contract.attributes, 'noreturn'))
    run.undefinedIf(TRUE, wording`it returns, which \`noreturn\` rules out`);
  const result = guaranteed(run, value, valueType.returns, guaranteesAmong(returnAttributes, run), 'the result');

  if (valueType.returns.kind === 'pointer' && returnAttributes.some(({ name }) => name.startsWith('dereferenceable')))
    run.undefinedIf(isOnStack(unpacked(result[0].bits).block), wording`it promises that a stack slot outlives it`);
  escapeAll(run, result, valueType.returns);
  const promised = received[run.contract.parameters.findIndex((attributes) => has(attributes, 'returned'))];
  for (const [at, lane] of promised?.entries() ?? []) {
    const isOther = and(
      not(lane.poison),
      not(result[at].poison),
      ne(run.choices.settled(lane.bits), run.choices.settled(result[at].bits)),
    );
    run.note(run.side === 'source' ? 'doubt' : 'unproved', isOther, 'a result that is not the `returned` argument');
  }
  run.exits.push({ step: run.step, when: run.reached, state: run.state, result, unwinds: FALSE });
  return result;
}
