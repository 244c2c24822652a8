/** What one instruction does, unless it is a phi or ends its block. */
import { any, constant, TRUE } from '../../../smt/build';
import type { Term } from '../../../smt/term';
import type { Instruction, Value } from '../model/code';
import { hasFlag } from '../model/values';
import { inputsOf } from '../semantics/interpret';
import type { Meaning } from '../semantics/meaning';
import { load, store } from './accesses';
import {
  ACCESS_LIMITS,
  allowsAny,
  attributesOfCall,
  CALL_PROMISES,
  calleeOf,
  CAPTURE_LIMITS,
  GUARANTEES,
  has,
  HINTS,
  othersAmong,
} from './attributes';
import { callUnknown } from './calls';
import { CallSite, type Passed } from './calls/site';
import { claimMetadata, guaranteed, guaranteesAmong, guaranteesAttachedTo } from './guarantees';
import { IDLE_INTRINSIC, intrinsicResult } from './intrinsics';
import { Unmodelled, type Lanes } from './lanes';
import { operate, withFlagsOnResult } from './operations';
import { isOnStack, unpacked } from './pointers';
import type { Run } from './run';
import { allocate } from './stack';
import { EFFECTFUL_INTRINSIC, isOfBackEnd } from './world';

type Reader = (value: Value) => Lanes;

/** An intrinsic without a definition here counts as an unknown function only if it cannot be doing anything special. */
function admitAsUnknown(run: Run, instruction: Instruction): void {
  const name = instruction.callee!;
  if (EFFECTFUL_INTRINSIC.test(name)) return;
  const attributes = attributesOfCall(instruction, run.fn.scope);
  const isPlain = has(attributes, 'speculatable') && !allowsAny(attributes, 'read') && run.world.pureCallees.has(name);
  const isAdmitted = isOfBackEnd(name) ? !!calleeOf(instruction, run.fn.scope) : isPlain;
  if (!isAdmitted || /^@llvm\.(?:objectsize|is\.constant)\./.test(name)) throw new Unmodelled(`\`${name}\``);
  run.note('doubt', TRUE, `what \`${name}\` does`);
}

const TRUE_OF_INTRINSICS = new Set(['nounwind', 'willreturn', 'nofree', 'speculatable', 'nocreateundeforpoison']);

/** An intrinsic with a definition here does what that says, whatever else its call promises. */
function weighOwnAttributes(run: Run, { call, callee }: Instruction, usesMemory: boolean): void {
  const { attributes, returnAttributes, arguments: given } = call!;
  const harmless = [
    HINTS,
    GUARANTEES,
    CALL_PROMISES,
    CAPTURE_LIMITS,
    TRUE_OF_INTRINSICS,
    ...(usesMemory ? [] : [ACCESS_LIMITS]),
  ];
  [run.fn.scope.expand(attributes), returnAttributes, ...given.map((each) => each.attributes)].forEach((group, at) => {
    for (const text of othersAmong(group, ...harmless))
      if (text[0] !== '"') run.licence(`\`${text}\` on a call of \`${callee}\``, [constant(16, at)]);
  });
}

const bitsOf = (inputs: readonly Lanes[]): Term[] => inputs.flat().map(({ bits }) => bits);

/** Nothing for an intrinsic that has no definition here. */
function modelledResult(
  run: Run,
  instruction: Instruction,
  meaning: Meaning<'intrinsic'>,
  passed: readonly Passed[],
  read: Reader,
): Lanes | undefined {
  const inputs = passed.map(({ lanes }) => lanes);
  const result = intrinsicResult(run, instruction, meaning, inputs, read);
  if (!result) return undefined;
  const usesMemory = meaning.name.startsWith('mem');
  weighOwnAttributes(run, instruction, usesMemory);
  if (usesMemory && hasFlag(instruction, 'tail')) {
    const pointers = passed.filter(({ type }) => type.kind === 'pointer').map(({ lanes }) => lanes[0].bits);
    const seesSlot = any(pointers.map((bits) => isOnStack(unpacked(bits).block)));
    run.unsettled('a `tail` call that can see a stack slot', [], seesSlot);
  } else if (result.length) claimMetadata(run, instruction, bitsOf(inputs));
  return result;
}

function call(run: Run, instruction: Instruction, meaning: Meaning<'call' | 'intrinsic'>, read: Reader): Lanes {
  if (meaning.kind === 'intrinsic' && IDLE_INTRINSIC.test(meaning.name)) {
    weighOwnAttributes(run, instruction, false);
    return [];
  }
  if (meaning.kind === 'call' && (meaning.isTerminator || meaning.hasBundles))
    throw new Unmodelled(meaning.hasBundles ? 'an operand bundle' : `\`${instruction.opcode}\``);
  const header = calleeOf(instruction, run.fn.scope);
  const target = instruction.callee ? undefined : read(meaning.callee);
  const passed = meaning.arguments.map(({ value, attributes: own }, at): Passed => {
    const attributes = [...own, ...(header?.parameters.at(at)?.attributes ?? [])];
    const { type } = value;
    const lanes = guaranteed(run, read(value), type, guaranteesAmong(attributes, run), `argument ${at + 1}`);
    return { type, attributes, lanes };
  });
  const returnAttributes = [...instruction.call!.returnAttributes, ...(header?.returnAttributes ?? [])];

  let result = meaning.kind === 'intrinsic' ? modelledResult(run, instruction, meaning, passed, read) : undefined;
  if (!result) {
    if (meaning.kind === 'intrinsic') admitAsUnknown(run, instruction);
    const unknown = callUnknown(new CallSite(run, instruction, meaning, passed), target, returnAttributes);
    result = withFlagsOnResult(run, instruction, meaning, unknown);
  }
  const guarantees = [...guaranteesAmong(returnAttributes, run), ...guaranteesAttachedTo(instruction, run)];
  return guaranteed(run, result, instruction.type, guarantees, 'the result');
}

export function resultOf(run: Run, instruction: Instruction, meaning: Meaning, read: Reader): Lanes {
  if (meaning.kind === 'call' || meaning.kind === 'intrinsic') return call(run, instruction, meaning, read);
  const inputs = inputsOf(meaning).map(read);
  if (meaning.kind === 'load') return load(run, instruction, meaning, inputs);
  if (meaning.kind === 'store') return store(run, instruction, meaning, inputs);
  if (instruction.attachments.length) claimMetadata(run, instruction, bitsOf(inputs));
  return meaning.kind === 'alloca'
    ? allocate(run, instruction, meaning, inputs)
    : operate(run, instruction, meaning, inputs);
}
