/** What the intrinsics of single back ends ask of their calls. */
import { alternatives } from '../../../../text/wording';
import { BROKEN } from '../../model/code';
import { instructionOf } from '../../model/function';
import { findNamed } from '../../model/values';
import { since } from '../../vocabulary/releases';
import { conventionOf } from '../attributes/conventions';
import { typeSpan } from '../report';
import { allOf, constant, forEach, isCallOf, isKnown, onlyIn, within, type Check, type Checks } from './check';

const elementType =
  (index: number): Check =>
  (call) => {
    const argument = call.arguments.at(index);
    if (!argument || findNamed(argument.attributes, 'elementtype')) return false;
    return { at: typeSpan(argument.value), message: "Expected 'elementtype' on this argument" };
  };

const calledFrom =
  (...conventions: string[]): Check =>
  ({ callee }, _, { header }) => {
    const convention = header && conventionOf(header.returnAttributes);
    if (!convention || conventions.includes(convention)) return false;
    return { at: callee, message: `This needs a function with ${alternatives(conventions)}` };
  };

const inRegister =
  (index: number, isWanted: boolean): Check =>
  (call) => {
    const argument = call.arguments.at(index);
    if (!argument || Boolean(findNamed(argument.attributes, 'inreg')) === isWanted) return false;
    return { at: typeSpan(argument.value), message: `This argument ${isWanted ? 'must' : 'cannot'} be 'inreg'` };
  };

const parameterAt =
  (index: number, isInRegister: boolean): Check =>
  (call, _, { header }) => {
    const at = call.arguments.at(index)?.value;
    if (!at || !header || !isKnown(at)) return false;
    const source = at.kind === 'local' && at.definition?.kind === 'parameter' && at.definition.declaration;
    if (source && Boolean(findNamed(source.attributes, 'inreg')) === isInRegister) return false;
    return { at, message: `Expected a parameter ${isInRegister ? 'with' : 'without'} 'inreg'` };
  };

const endsFunction: Check = ({ callee }, { index }, { instructions }) => {
  const next = instructions.at(index + 1);
  if (!next || next.opcode === 'unreachable' || next.opcode === BROKEN || isCallOf(next, 'llvm.amdgcn.unreachable'))
    return false;
  return { at: callee, message: "This must be followed by 'unreachable'" };
};

const LOCAL_SPACES = [2, 3, 5];

const globalMemory: Check = ({ arguments: [{ value }] }) =>
  value.type.kind === 'pointer' &&
  LOCAL_SPACES.includes(value.type.addressSpace) && {
    at: typeSpan(value),
    message: 'Expected a pointer to global or constant memory',
  };

const landsFromBranch: Check = ({ arguments: [{ value }], callee }, instruction) => {
  if (isKnown(value) && instructionOf(value)?.opcode !== 'callbr')
    return { at: value, message: "Expected the result of a 'callbr'" };
  const [first] = instruction.block.instructions;
  return (
    first !== instruction && first.opcode !== BROKEN && { at: callee, message: 'This must come first in its block' }
  );
};

const CHAINS = ['amdgpu_cs_chain', 'amdgpu_cs_chain_preserve'];

export const TARGET_CHECKS: Checks = [
  ...forEach('llvm.preserve.', 'array.access.index struct.access.index', elementType(0)),
  ...forEach('llvm.', 'aarch64.ldxr aarch64.ldaxr arm.ldrex arm.ldaex', onlyIn(since(15), elementType(0))),
  ...forEach('llvm.', 'aarch64.stxr aarch64.stlxr arm.strex arm.stlex', onlyIn(since(15), elementType(1))),
  ['llvm.aarch64.prefetch', allOf(within(1, 0n, 1n), within(2, 0n, 3n), within(3, 0n, 1n), within(4, 0n, 1n))],
  ['llvm.aarch64.range.prefetch', allOf(within(1, 0n, 1n), within(2, 0n, 1n))],
  ['llvm.callbr.landingpad', landsFromBranch],
  [
    'llvm.amdgcn.cs.chain',
    allOf(onlyIn(since(18), allOf(inRegister(2, true), inRegister(3, false))), onlyIn(since(21), endsFunction)),
  ],
  ['llvm.amdgcn.set.inactive.chain.arg', allOf(calledFrom(...CHAINS), inRegister(1, false), parameterAt(1, false))],
  ['llvm.amdgcn.init.exec.from.input', onlyIn(since(21), parameterAt(0, true))],
  ['llvm.amdgcn.s.prefetch.data', globalMemory],
  ...forEach(
    'llvm.amdgcn.mfma.scale.f32.',
    '16x16x128.f8f6f4 32x32x64.f8f6f4',
    allOf(within(3, 0n, 4n), within(4, 0n, 4n)),
  ),
  ...forEach(
    'llvm.nvvm.setmaxnreg.',
    'inc.sync.aligned.u32 dec.sync.aligned.u32',
    allOf(
      constant(0, (count) => count % 8n === 0n, 'is a multiple of 8'),
      within(0, 24n, 256n),
    ),
  ),
  ...forEach(
    'llvm.nvvm.fence.proxy.tensormap_generic.acquire.',
    'cta cluster gpu sys',
    constant(1, (size) => size === 128n, 'must be 128'),
  ),
];
