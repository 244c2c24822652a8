import type { Target } from '../../../rewrite/options';
import { GENERIC } from './table';

interface BackEnd {
  readonly name: string;
  /** Matches the triples that it compiles for. */
  readonly triple: RegExp;
  readonly families: readonly string[];
  readonly target?: Target;
}

/** The first back end that lists a family owns it, and the first that matches a triple compiles for it. */
const BACK_ENDS: readonly BackEnd[] = [
  { name: 'AArch64', triple: /^(aarch64|arm64)/, families: ['aarch64'], target: 'sve' },
  { name: 'AMDGPU', triple: /^(amdgcn|amdgpu|r600)/, families: ['amdgcn', 'r600'], target: 'amdgpu' },
  { name: 'Arm', triple: /^(arm|thumb|xscale)/, families: ['arm'] },
  { name: 'BPF', triple: /^bpf/, families: ['bpf'] },
  { name: 'DirectX', triple: /^dxil/, families: ['dx'] },
  { name: 'Hexagon', triple: /^hexagon/, families: ['hexagon'] },
  { name: 'LoongArch', triple: /^loongarch/, families: ['loongarch'] },
  { name: 'MIPS', triple: /^mips/, families: ['mips'] },
  { name: 'NVPTX', triple: /^nvptx/, families: ['nvvm'], target: 'nvptx' },
  { name: 'PowerPC', triple: /^(powerpc|ppc)/, families: ['ppc'] },
  { name: 'RISC-V', triple: /^riscv/, families: ['riscv'] },
  { name: 'SystemZ', triple: /^(s390|systemz)/, families: ['s390'] },
  { name: 'VE', triple: /^ve(-|$)/, families: ['ve'] },
  { name: 'WebAssembly', triple: /^wasm/, families: ['wasm'] },
  { name: 'x86', triple: /^(x86|i[3-9]86|amd64)/, families: ['x86'] },
  { name: 'XCore', triple: /^xcore/, families: ['xcore'] },
  { name: 'Xe', triple: /^genx/, families: ['genx'], target: 'xe' },
  { name: 'SPIR-V', triple: /^spir(?!.*-amd-)/, families: ['spv', 'genx'] },
  { name: 'SPIR-V for AMDGPU', triple: /^spir/, families: ['spv', 'amdgcn'] },
  { name: 'AVR', triple: /^avr/, families: [] },
  { name: 'MSP430', triple: /^msp430/, families: [] },
  { name: 'SPARC', triple: /^sparc/, families: [] },
];

/** The chosen target decides. A generic one leaves it to the triple, and nothing is known without either. */
export const backEndFor = (target: Target, triple: string | undefined): BackEnd | undefined =>
  BACK_ENDS.find((backEnd) => (target === 'generic' ? backEnd.triple.test(triple ?? '') : backEnd.target === target));

/** The back end whose intrinsics a family holds; none for the generic family. */
export const ownerOf = (family: string): BackEnd | undefined =>
  BACK_ENDS.find(({ families }) => families.includes(family));

export const compiles = (backEnd: BackEnd, family: string): boolean =>
  family === GENERIC || backEnd.families.includes(family);
