import type { Target } from '../../../rewrite/options';
import { backEndFor } from '../intrinsics/families';
import { AARCH64 } from './aarch64.generated';
import { AMDGPU } from './amdgpu.generated';
import { NVPTX } from './nvptx.generated';
import { Table } from './table';
import { X86 } from './x86.generated';

export const TABLES: readonly Table[] = [
  new Table('NVPTX', NVPTX),
  new Table('AMDGPU', AMDGPU),
  new Table('x86', X86),
  new Table('AArch64', AARCH64),
];

export function tableFor(target: Target, architecture: string | undefined): Table | undefined {
  // R600 shares a back end with the later GPUs, but no processor.
  const name = architecture === 'r600' ? undefined : backEndFor(target, architecture)?.name;
  return TABLES.find((table) => table.name === name);
}
