import type { Target } from '../../../rewrite/options';
import { GENERIC } from './table';

interface BackEnd {
  readonly name: string;
  /** Matches the first part of the triples that it compiles for. */
  readonly architecture: RegExp;
  readonly families: readonly string[];
  readonly target?: Target;
}

/** The first back end that lists a family owns it, and the first that matches an architecture compiles for it. */
const BACK_ENDS: readonly BackEnd[] = [
  { name: 'AArch64', architecture: /^(aarch64|arm64)/, families: ['aarch64'], target: 'sve' },
  { name: 'AMDGPU', architecture: /^(amdgcn|amdgpu|r600)/, families: ['amdgcn', 'r600'], target: 'amdgpu' },
  { name: 'Arm', architecture: /^(arm|thumb|xscale)/, families: ['arm'] },
  { name: 'BPF', architecture: /^bpf/, families: ['bpf'] },
  { name: 'DirectX', architecture: /^dxil/, families: ['dx'] },
  { name: 'Hexagon', architecture: /^hexagon/, families: ['hexagon'] },
  { name: 'LoongArch', architecture: /^loongarch/, families: ['loongarch'] },
  { name: 'MIPS', architecture: /^mips/, families: ['mips'] },
  { name: 'NVPTX', architecture: /^nvptx/, families: ['nvvm'], target: 'nvptx' },
  { name: 'PowerPC', architecture: /^(powerpc|ppc)/, families: ['ppc'] },
  { name: 'RISC-V', architecture: /^riscv/, families: ['riscv'] },
  { name: 'SystemZ', architecture: /^(s390|systemz)/, families: ['s390'] },
  { name: 'VE', architecture: /^ve$/, families: ['ve'] },
  { name: 'WebAssembly', architecture: /^wasm/, families: ['wasm'] },
  { name: 'x86', architecture: /^(x86|i[3-9]86|amd64)/, families: ['x86'] },
  { name: 'XCore', architecture: /^xcore/, families: ['xcore'] },
  { name: 'Xe', architecture: /^genx/, families: ['genx'], target: 'xe' },
  // Intel's and AMD's compilers carry their own intrinsics through SPIR-V.
  { name: 'SPIR-V', architecture: /^spir/, families: ['spv', 'genx', 'amdgcn'] },
  { name: 'AVR', architecture: /^avr/, families: [] },
  { name: 'MSP430', architecture: /^msp430/, families: [] },
  { name: 'SPARC', architecture: /^sparc/, families: [] },
];

/** The chosen target decides. A generic one leaves it to the architecture, and nothing is known without either. */
export const backEndFor = (target: Target, architecture: string | undefined): BackEnd | undefined =>
  BACK_ENDS.find((backEnd) =>
    target === 'generic' ? backEnd.architecture.test(architecture ?? '') : backEnd.target === target,
  );

/** The back end whose intrinsics a family holds; none for the generic family. */
export const ownerOf = (family: string): BackEnd | undefined =>
  BACK_ENDS.find(({ families }) => families.includes(family));

export const compiles = (backEnd: BackEnd, family: string): boolean =>
  family === GENERIC || backEnd.families.includes(family);
