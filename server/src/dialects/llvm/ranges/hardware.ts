// Values that the machine supplies. The GPU limits are those that LLVM's own definitions of these intrinsics declare.
import { min } from '../../../range/bits';
import { unsigned, type Range } from '../../../range/range';
import { calleeOf, type Instruction, type LlvmFunction } from '../model/function';
import { findNamed, type Metadata } from '../model/values';
import { moduleFact } from '../module/module-fact';
import type { Key } from '../module/outline';
import { attributesOf, integersOf } from './annotations';

export interface HardwareValue {
  readonly range: Range;
  readonly description: string;
}

/** The least and the most that there can be. */
type Extent = readonly [least: bigint, most: bigint];

const AXES = ['x', 'y', 'z'];
const NVPTX_BLOCK = [1024n, 1024n, 64n];
const NVPTX_GRID = [0x7fffffffn, 0xffffn, 0xffffn];
const AMDGPU_WORK_GROUP = 1024n;
const NVVM_REGISTER = '@llvm.nvvm.read.ptx.sreg.';

export function hardwareValueOf(instruction: Instruction, fn: LlvmFunction): HardwareValue | undefined {
  const { type } = instruction;
  const callee = calleeOf(instruction);
  if (!callee || type.kind !== 'integer') return undefined;
  const size = (description: string, [least, most]: Extent): HardwareValue => ({
    description,
    range: unsigned(type.bits, least, most),
  });
  const id = (description: string, [, most]: Extent): HardwareValue => size(description, [0n, most - 1n]);

  if (callee.startsWith('@llvm.vscale.')) return { description: 'vscale', range: vscaleOf(fn, type.bits) };
  if (callee === '@llvm.amdgcn.wavefrontsize') return size('wavefront size', [32n, 64n]);
  if (callee === '@_Z12get_local_idj' || callee === '@_Z14get_local_sizej') {
    const extent = openClExtent(instruction, callee, fn);
    return extent && (callee.endsWith('idj') ? id('work-item id', extent) : size('work-group size', extent));
  }
  if (callee.startsWith('@llvm.amdgcn.workitem.id.')) {
    const axis = AXES.indexOf(callee.slice('@llvm.amdgcn.workitem.id.'.length));
    return axis < 0 ? undefined : id('work-item id', amdgpuExtent(fn, axis));
  }
  if (!callee.startsWith(NVVM_REGISTER)) return undefined;
  const [register, axisName] = callee.slice(NVVM_REGISTER.length).split('.');
  const axis = AXES.indexOf(axisName);
  if (register === 'warpsize') return size('warp size', [32n, 32n]);
  if (register === 'laneid') return id('lane id', [32n, 32n]);
  if (axis < 0) return undefined;
  if (register === 'tid') return id('thread id', nvptxExtent(fn, axis));
  if (register === 'ntid') return size('block size', nvptxExtent(fn, axis));
  if (register === 'ctaid') return id('block id', [1n, NVPTX_GRID[axis]]);
  return register === 'nctaid' ? size('grid size', [1n, NVPTX_GRID[axis]]) : undefined;
}

export function vscaleOf(fn: LlvmFunction, bits: number): Range {
  const [least = 1n, ...rest] = findNamed(attributesOf(fn), 'vscale_range')?.integers ?? [1n, 0n];
  const most = rest.at(0) ?? least;
  return unsigned(bits, least, most || 1n << BigInt(bits));
}

const exactly = (size: bigint | undefined): Extent | undefined => (size && size > 0n ? [size, size] : undefined);

function requiredExtent(fn: LlvmFunction, axis: number): Extent | undefined {
  const attachment = findNamed(fn.header?.attachments ?? [], '!reqd_work_group_size');
  return exactly(attachment && integersOf(attachment.node, fn.scope)?.[axis]);
}

/** The numbers in an attribute such as `"nvvm.maxntid"="8,4"`. */
function numbersIn(fn: LlvmFunction, attribute: string): bigint[] {
  const text = findNamed(attributesOf(fn), `"${attribute}"`)?.text ?? '';
  return /^\s*\d+\s*(,\s*\d+\s*)*$/.test(text) ? text.split(',').map((number) => BigInt(number.trim())) : [];
}

function openClExtent({ call }: Instruction, callee: string, fn: LlvmFunction): Extent | undefined {
  const [axis, declaration] = [call?.arguments.at(0)?.value, fn.scope.global(callee)];
  if (axis?.kind !== 'integer' || declaration?.kind !== 'function' || declaration.hasBody) return undefined;
  const required = requiredExtent(fn, Number(axis.value));
  // The last work-group may be smaller than the others.
  return required && [1n, required[1]];
}

function amdgpuExtent(fn: LlvmFunction, axis: number): Extent {
  const most = numbersIn(fn, 'amdgpu-flat-work-group-size').at(1);
  return requiredExtent(fn, axis) ?? [1n, min(most || AMDGPU_WORK_GROUP, AMDGPU_WORK_GROUP)];
}

function nvptxExtent(fn: LlvmFunction, axis: number): Extent {
  const required = requiredExtent(fn, axis) ?? exactly(nvptxSizes(fn, 'reqntid')[axis]);
  if (required) return required;
  // `maxntid` limits only the product of the three sizes.
  const limits = nvptxSizes(fn, 'maxntid').filter((limit) => limit !== undefined);
  const threads = limits.length ? limits.reduce((product, limit) => product * limit) : 0n;
  return [1n, threads > 0n ? min(threads, NVPTX_BLOCK[axis]) : NVPTX_BLOCK[axis]];
}

/** For each axis, from the attribute, or from `!nvvm.annotations` as older releases write it. */
function nvptxSizes(fn: LlvmFunction, name: string): (bigint | undefined)[] {
  const { scope, header } = fn;
  const sizes = numbersIn(fn, `nvvm.${name}`);
  if (sizes.length) return sizes;
  const annotated = AXES.map((axis) =>
    scope.watch(() => annotationsOf(scope.module).get(`${header?.name} ${name}${axis}`)),
  );
  return annotated.map((size) => (size === undefined ? undefined : BigInt(size)));
}

/** The integers in `!nvvm.annotations`, by keys such as `@kernel maxntidx`. Read once for all the module's kernels. */
const annotationsOf = moduleFact((module): ReadonlyMap<string, string> => {
  const tupleAt = (key: Key): readonly Metadata[] => {
    const entity = module.entityOf(key);
    return entity?.kind === 'metadata' && entity.node.kind === 'tuple' ? entity.node.elements : [];
  };
  const values = new Map<string, string>();
  for (const annotation of tupleAt('!nvvm.annotations')) {
    const [subject, ...pairs] = annotation.kind === 'reference' ? tupleAt(annotation.id) : [];
    if (subject?.kind !== 'value' || subject.value.kind !== 'global') continue;
    for (let at = 0; at + 1 < pairs.length; at += 2) {
      const [key, size] = [pairs[at], pairs[at + 1]];
      if (key.kind !== 'string' || size.kind !== 'value' || size.value.kind !== 'integer') continue;
      values.set(`${subject.value.name} ${key.text}`, String(size.value.value));
    }
  }
  return values;
});
