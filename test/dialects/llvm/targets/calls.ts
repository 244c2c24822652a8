export const X86 = 'x86_64-unknown-linux-gnu';
export const AARCH64 = 'aarch64-unknown-linux-gnu';
export const NVPTX = 'nvptx64-nvidia-cuda';
export const AMDGPU = 'amdgcn-amd-amdhsa';

export const on = (cpu: string, features?: string): string =>
  `"target-cpu"="${cpu}"${features === undefined ? '' : ` "target-features"="${features}"`}`;

/** A module whose function returns one call, which is written without its `call`. Its locals become parameters. */
export function calling(triple: string, call: string, attributes: string = ''): string {
  const [, result, name, list] = /^(?:(?:afn|fast) )?(.+) (@[^(]+)\((.*)\)$/.exec(call)!;
  const operands = list ? list.split(', ') : [];
  return `target triple = "${triple}"

define ${result} @f(${operands.filter((operand) => operand.includes('%')).join(', ')}) ${attributes} {
  %r = call ${call}
  ret ${result} %r
}

declare ${result} ${name}(${operands.map((operand) => operand.replace(/ \S+$/, '')).join(', ')})
`;
}

export const PDEP = 'i32 @llvm.x86.bmi.pdep.32(i32 %a, i32 %b)';
export const PSHUFB = '<32 x i8> @llvm.x86.avx2.pshuf.b(<32 x i8> %a, <32 x i8> %b)';
export const CRC = 'i32 @llvm.aarch64.crc32w(i32 %a, i32 %b)';
export const REDUX = 'i32 @llvm.nvvm.redux.sync.add(i32 %a, i32 %b)';
export const LEGACY_FMA = 'float @llvm.amdgcn.fma.legacy(float %a, float %b, float %c)';
export const EXP = 'float @llvm.exp.f32(float %a)';
export const SIN = 'float @llvm.sin.f32(float %a)';
