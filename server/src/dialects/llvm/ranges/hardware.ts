// Values that the machine supplies. The GPU limits are those that LLVM's own definitions of these intrinsics declare.
import { POISON, WELL_DEFINED, type Taint } from '../../../analysis/node';
import { lowMask, min } from '../../../range/bits';
import { unsigned, type Range } from '../../../range/range';
import type { Attribute, Instruction } from '../model/code';
import { findNamed } from '../model/values';
import type { LlvmFunction } from '../module/module';
import { nvvmAnnotation } from '../semantics/kernels';
import type { Invocation, Meaning } from '../semantics/meaning';
import { integersOf } from '../semantics/metadata';
import type { Lanes } from './lanes';
import type { Lowering } from './lowering';

interface HardwareValue {
  readonly range: Range;
  readonly taint: Taint;
  readonly description: string;
}

/** A kernel that nothing calls. A function that is called runs with its caller's launch size, whatever it asks for. */
type Launched = LlvmFunction | undefined;

const attributesOf = (fn: LlvmFunction): readonly Attribute[] => fn.scope.expand(fn.header?.attributes ?? []);

/** The least and the most that there can be. */
type Extent = readonly [least: bigint, most: bigint];

const AXES = ['x', 'y', 'z'];
const NVPTX_BLOCK = [1024n, 1024n, 64n];
const NVPTX_GRID = [0x7fffffffn, 0xffffn, 0xffffn];
const AMDGPU_WORK_GROUP = 1024n;
const NVVM_REGISTER = '@llvm.nvvm.read.ptx.sreg.';

export function lowerHardwareValue(
  call: Meaning<'intrinsic' | 'call'>,
  origin: Instruction,
  lowering: Lowering,
): Lanes | undefined {
  const value = hardwareValueOf(call, lowering);
  return value && [lowering.view.source({ ...value, origin })];
}

function hardwareValueOf(
  call: Meaning<'intrinsic' | 'call'>,
  { fn, isOnlyLaunched }: Lowering,
): HardwareValue | undefined {
  const kernel = isOnlyLaunched ? fn : undefined;
  const { type } = call;
  const callee = call.callee.kind === 'global' ? call.callee.name : undefined;
  if (!callee || type.kind !== 'integer') return undefined;
  const size = (description: string, [least, most]: Extent): HardwareValue => ({
    description,
    range: unsigned(type.bits, least, most),
    taint: most > lowMask(type.bits) ? POISON : WELL_DEFINED,
  });
  const id = (description: string, [, most]: Extent): HardwareValue => size(description, [0n, most - 1n]);

  if (callee.startsWith('@llvm.vscale.')) return size('vscale', vscaleOf(fn));
  if (callee === '@llvm.amdgcn.wavefrontsize') return size('wavefront size', [32n, 64n]);
  if (callee === '@_Z12get_local_idj' || callee === '@_Z14get_local_sizej') {
    const extent = kernel && openClExtent(call, callee, kernel);
    return extent && (callee.endsWith('idj') ? id('work-item id', extent) : size('work-group size', extent));
  }
  if (callee.startsWith('@llvm.amdgcn.workitem.id.')) {
    const axis = AXES.indexOf(callee.slice('@llvm.amdgcn.workitem.id.'.length));
    return axis < 0 ? undefined : id('work-item id', amdgpuExtent(kernel, axis));
  }
  if (!callee.startsWith(NVVM_REGISTER)) return undefined;
  const [register, axisName] = callee.slice(NVVM_REGISTER.length).split('.');
  const axis = AXES.indexOf(axisName);
  if (register === 'warpsize') return size('warp size', [32n, 32n]);
  if (register === 'laneid') return id('lane id', [32n, 32n]);
  if (axis < 0) return undefined;
  if (register === 'tid') return id('thread id', nvptxExtent(kernel, axis));
  if (register === 'ntid') return size('block size', nvptxExtent(kernel, axis));
  if (register === 'ctaid') return id('block id', [1n, NVPTX_GRID[axis]]);
  return register === 'nctaid' ? size('grid size', [1n, NVPTX_GRID[axis]]) : undefined;
}

export function vscaleOf(fn: LlvmFunction): Extent {
  const [least = 1n, ...rest] = findNamed(attributesOf(fn), 'vscale_range')?.integers ?? [1n, 0n];
  const most = rest.at(0) ?? least;
  return [least, most || lowMask(64)];
}

const exactly = (size: bigint | undefined): Extent | undefined => (size && size > 0n ? [size, size] : undefined);

/** OpenCL's last work-group may be smaller than the others. */
function requiredExtent(fn: LlvmFunction, axis: number): Extent | undefined {
  const attachment = findNamed(fn.header?.attachments ?? [], '!reqd_work_group_size');
  const size = attachment && integersOf(attachment.node, fn.scope)?.[axis];
  return size && size > 0n ? [1n, size] : undefined;
}

/** The numbers in an attribute such as `"nvvm.maxntid"="8,4"`. */
function numbersIn(fn: LlvmFunction, attribute: string): bigint[] {
  const text = findNamed(attributesOf(fn), `"${attribute}"`)?.text ?? '';
  return /^\s*\d+\s*(,\s*\d+\s*)*$/.test(text) ? text.split(',').map((number) => BigInt(number.trim())) : [];
}

function openClExtent(call: Invocation, callee: string, fn: LlvmFunction): Extent | undefined {
  const [axis, declaration] = [call.arguments.at(0)?.value, fn.scope.global(callee)];
  if (axis?.kind !== 'integer' || declaration?.kind !== 'function' || declaration.hasBody) return undefined;
  return requiredExtent(fn, Number(axis.value));
}

function amdgpuExtent(fn: Launched, axis: number): Extent {
  if (!fn) return [1n, AMDGPU_WORK_GROUP];
  const most = numbersIn(fn, 'amdgpu-flat-work-group-size').at(1);
  return requiredExtent(fn, axis) ?? [1n, min(most || AMDGPU_WORK_GROUP, AMDGPU_WORK_GROUP)];
}

function nvptxExtent(fn: Launched, axis: number): Extent {
  if (!fn) return [1n, NVPTX_BLOCK[axis]];
  const required = exactly(nvptxSizes(fn, 'reqntid')[axis]) ?? requiredExtent(fn, axis);
  if (required) return required;
  // `maxntid` limits only the product of the three sizes.
  const limits = nvptxSizes(fn, 'maxntid').filter((limit) => limit !== undefined);
  const threads = limits.length ? limits.reduce((product, limit) => product * limit) : 0n;
  return [1n, threads > 0n ? min(threads, NVPTX_BLOCK[axis]) : NVPTX_BLOCK[axis]];
}

/** For each axis, from the attribute, or from `!nvvm.annotations` as older releases write it. */
function nvptxSizes(fn: LlvmFunction, name: string): (bigint | undefined)[] {
  const sizes = numbersIn(fn, `nvvm.${name}`);
  return sizes.length ? sizes : AXES.map((axis) => nvvmAnnotation(fn.header!.name, name + axis, fn.scope));
}
