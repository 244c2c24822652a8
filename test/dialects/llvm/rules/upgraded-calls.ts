import { typeOf } from '../../../../server/src/dialects/llvm/intrinsics/type-pattern';

/** Result, name and arguments, with types as LLVM mangles them. `i32=4` is a constant; `a|b` gives a line for each. */
const CALLS = `
i32 experimental.vector.reduce.add|mul|and|or|xor|smax|smin|umax|umin.v4i32 v4i32
f32 experimental.vector.reduce.fmax|fmin.f32.v4f32 v4f32
f32 experimental.vector.reduce.v2.fadd|fmul.f32.v4f32 f32 v4f32
v4i32 experimental.vector.extract.v4i32.v8i32 v8i32 i64=4
v8i32 experimental.vector.insert.v8i32.v4i32 v8i32 v4i32 i64=4
nxv4i32 experimental.vector.reverse.nxv4i32 nxv4i32
v8i32 experimental.vector.interleave2.v8i32 v4i32 v4i32
v4i32+v4i32 experimental.vector.deinterleave2.v8i32 v8i32
nxv4i32 experimental.stepvector.nxv4i32
v4i32 experimental.vector.partial.reduce.add.v4i32.v16i32 v4i32 v16i32
v4i32 experimental.vector.splice.v4i32 v4i32 v4i32 i32=-1
v8i16 vector.splice.v8i16 v8i16 v8i16 i32=3
i32 flt.rounds
p0 invariant.group.barrier p0
void stackprotectorcheck p0
p0 thread.pointer
i32 ctlz|cttz.i32 i32
i64 objectsize.i64.p0 p0 i1=true
i32 objectsize.i32.p0 p0 i1=false i1=true
void coro.end p0 i1=false
p0 ptr.annotation.p0 p0 p0 p0 i32
void var.annotation p0 p0 p0 i32
void memcpy|memmove.p0.p0.i64 p0 p0 i64 i32=8 i1=true
void memset.p0.i64 p0 i8 i64 i32=0 i1=false
void lifetime.start|end.p0 i64=4 p0
v4i32 masked.load.v4i32.p0 p0 i32=4 v4i1 v4i32
v4i32 masked.gather.v4i32.v4p0 v4p0 i32=2 v4i1 v4i32
v4i16 masked.gather.v4i16.v4p0 v4p0 i32=0 v4i1 v4i16
void masked.scatter.v4f32.v4p0 v4f32 v4p0 i32=0 v4i1
void masked.store.v4i32.p0 v4i32 p0 i32=16 v4i1
void masked.scatter.v4i32.v4p0 v4i32 v4p0 i32=4 v4i1

i32 nvvm.brev32 i32
i64 nvvm.brev64 i64
i32 nvvm.clz|popc|abs.i i32
i32 nvvm.clz|popc.ll i64
i64 nvvm.abs.ll i64
i16 nvvm.max|min.s|us i16 i16
i32 nvvm.max|min.i|ui i32 i32
i64 nvvm.max|min.ll|ull i64 i64
i32 nvvm.rotate.b32 i32 i32
i64 nvvm.rotate.b64 i64 i32
i64 nvvm.rotate.right.b64 i64 i32=-1
i64 nvvm.swap.lo.hi.b64 i64
i32 nvvm.bitcast.f2i f32
f64 nvvm.bitcast.ll2d i64
f32 nvvm.h2f i16
f32 nvvm.fabs.f f32
f32 nvvm.fabs.ftz.f f32
f64 nvvm.fabs.d f64
i16 nvvm.abs.bf16 i16
v2bf16 nvvm.abs.bf16x2 v2bf16
f64 nvvm.ex2.approx.d f64
v2f16 nvvm.ex2.approx.f16x2 v2f16
f32 nvvm.ex2.approx.ftz.f f32
f32 nvvm.tanh.approx.f32 f32
i16 nvvm.neg.bf16 i16
i32 nvvm.fma.rn.relu|sat.bf16x2 i32 i32 i32
i16 nvvm.fmax|fmin.ftz.nan.xorsign.abs.bf16 i16 i16
f64 nvvm.atomic.load.add.f64.p1 p1 f64
i32 nvvm.atomic.load.inc|dec.32.p3 p3 i32
p1 nvvm.ptr.gen.to.global.p1.p0 p0
p0 nvvm.ptr.gen.to.local.p0.p0 p0
p0 nvvm.ptr.param.to.gen.p0.p101 p101
v2f32 nvvm.ldg.global.f.v2f32.p0 p0 i32=8
p0 nvvm.ldg.global.p.p0.p1 p1 i32=8
p3 nvvm.mapa.shared.cluster p3 i32
void nvvm.cp.async.bulk.global.to.shared.cluster p3 p3 p1 i32 i16 i64 i1=true i1=false
void nvvm.cp.async.bulk.shared.cta.to.cluster p3 p3 p3 i32
void nvvm.cp.async.bulk.tensor.g2s.tile.1d p3 p3 p0 i32 i16 i64 i1=true i1=false
void nvvm.cp.async.bulk.tensor.g2s.im2col.3d p7 p3 p0 i32 i32 i32 i16 i16 i64 i1=true i1=false
void nvvm.barrier0
void nvvm.bar|barrier.sync i32
void nvvm.barrier.n i32
void nvvm.barrier i32 i32
void nvvm.barrier.sync.cnt i32 i32
i32 nvvm.barrier0.popc|and|or i32

i32 amdgcn.alignbit i32 i32 i32
f16 amdgcn.ldexp.f16 f16 i32
i32 amdgcn.atomic.inc.i32.p0 p0 i32 i32=4 i32=0 i1=false
i64 amdgcn.atomic.dec.i64.p3 p3 i64 i32=2 i32=0 i1=true
i32 amdgcn.atomic.dec.i32.p1 p1 i32 i32 i32 i1
i32 amdgcn.atomic.cond.sub.u32.p1 p1 i32
i32 amdgcn.atomic.csub.p1 p1 i32
f32 amdgcn.ds.fadd|fmin|fmax.f32 p3 f32 i32=6 i32=0 i1=false
v2i16 amdgcn.ds.fadd.v2bf16 p3 v2i16
f32 amdgcn.global.atomic.fadd|fmin|fmax.f32.p1.f32 p1 f32
f32 amdgcn.flat.atomic.fadd|fmin|fmax.f32.p0.f32 p0 f32
v2f16 amdgcn.flat.atomic.fadd.v2f16.p0.v2f16 p0 v2f16
v8i32 amdgcn.wmma.i32.16x16x64.iu8.v8i32.v8i32 i1=false v8i32 i1=true v8i32 v8i32 i1=false i1=true
v8i32 amdgcn.swmmac.i32.16x16x128.iu8.v8i32.v8i32.v16i32.i32 i1=false v8i32 i1=true v16i32 v8i32 i32 i1=false i1=true

i32 arm|aarch64.rbit.i32 i32
p0 arm|aarch64.thread.pointer
v2f32 arm|aarch64.neon.bfdot.v2f32.v8i8 v2f32 v8i8 v8i8
v4f32 arm|aarch64.neon.bfmmla|bfmlalb|bfmlalt.v4f32.v16i8 v4f32 v16i8 v16i8
v8i8 arm.neon.vclz|vcnt.v8i8 v8i8
v4i32 arm.neon.vqadds|vqaddu|vqsubs|vqsubu.v4i32 v4i32 v4i32
v4f32 arm.neon.vrinta|vrintn|vrintm|vrintp|vrintx|vrintz.v4f32 v4f32
v4f32 arm.mve.vrintn.v4f32 v4f32
void arm.neon.vst2lane.v8i8 p0 v8i8 v8i8 i32=1 i32=1
v4i1 arm.mve.vctp64 i32
v2i64 arm.mve.mull.int.predicated.v2i64.v4i32.v4i1 v4i32 v4i32 i32=0 i32=1 v4i1 v2i64
v2i64+v2i64 arm.mve.vldr.gather.base.wb.predicated.v2i64.v2i64.v4i1 v2i64 i32=8 v4i1
void arm.mve.vstr.scatter.offset.predicated.p0.v2i64.v2i64.v4i1 p0 v2i64 v2i64 i32=64 i32=0 v4i1
v2i64 arm.cde.vcx2qa.predicated.v2i64.v4i1 i32=0 v2i64 v16i8 i32=1 v4i1
v4f32 aarch64.neon.frintn.v4f32 v4f32
v8i8 aarch64.neon.rbit.v8i8 v8i8
v4f32 aarch64.neon.addp.v4f32 v4f32 v4f32
bf16 aarch64.neon.bfcvt f32
v8bf16 aarch64.neon.bfcvtn v4f32
v8bf16 aarch64.neon.bfcvtn2 v8bf16 v4f32
v4f32 aarch64.sve.addqv.v4f32.nxv4f32 nxv4i1 nxv4f32
nxv4i32 aarch64.sve.rev.nxv4i32 nxv4i32
nxv4f32 aarch64.sve.bfdot|bfmlalb|bfmlalt.lane nxv4f32 nxv8bf16 nxv8bf16 i64=2
nxv8bf16 aarch64.sve.fcvt|fcvtnt.bf16f32 nxv8bf16 nxv8i1 nxv4f32
nxv8i32 aarch64.sve.ld2.nxv8i32.nxv4i1 nxv4i1 p0
nxv6f64 aarch64.sve.ld3.nxv6f64.nxv2i1 nxv2i1 p0
nxv64i8 aarch64.sve.ld4.nxv64i8.nxv16i1 nxv16i1 p0
nxv12i32 aarch64.sve.tuple.create3.nxv12i32.nxv4i32 nxv4i32 nxv4i32 nxv4i32
nxv4i32 aarch64.sve.tuple.get.nxv4i32.nxv8i32 nxv8i32 i32=1

i32 riscv.aes32dsi|aes32esmi i32 i32 i8=3
i32 riscv.sm4ks.i32 i32 i32 i8=1
i64 riscv.sm4ed.i64 i64 i64 i8=1
i64 riscv.sha256sig0|sha256sig1|sha256sum0|sha256sum1|sm3p0|sm3p1.i64 i64
v4f32 wasm.fma|fms.v4f32 v4f32 v4f32 v4f32
v4i32 wasm.laneselect.v4i32 v4i32 v4i32 v4i32
v8i16 wasm.dot.i8x16.i7x16.signed v16i8 v16i8
v4i32 wasm.dot.i8x16.i7x16.add.signed v16i8 v16i8 v4i32

v16i8 x86.ssse3.pabs.b.128 v16i8
v8i32 x86.avx2.pabs.d v8i32
v8i16 x86.sse2.pmaxs|pmins|padds|psubs|paddus|psubus|pcmpeq|pcmpgt.w v8i16 v8i16
v16i8 x86.sse2.pmaxu|pminu.b v16i8 v16i8
v4i32 x86.sse41.pmaxsd|pmaxud|pminsd|pminud v4i32 v4i32
v32i8 x86.avx2.pmaxs|pmaxu|pmins|pminu|padds|psubs|paddus|psubus|pcmpeq|pcmpgt.b v32i8 v32i8
v2i64 x86.sse41.pmuldq v4i32 v4i32
v4i64 x86.avx2.pmul|pmulu.dq v8i32 v8i32
v4f32 x86.sse.add|sub|mul|div.ss v4f32 v4f32
v2f64 x86.sse2.sqrt.pd|sd v2f64
v8f32 x86.avx.sqrt.ps.256 v8f32
v4f32 x86.fma.vfmadd|vfmsub|vfnmadd|vfnmsub.ps|ss v4f32 v4f32 v4f32
v4f64 x86.fma.vfmsubadd|vfnmsub.pd.256 v4f64 v4f64 v4f64
v2f64 x86.fma4.vfmadd.sd v2f64 v2f64 v2f64
v4i32 x86.sse41.pmovsxbd|pmovzxbd v16i8
v8i32 x86.avx2.pmovsxwd|pmovzxwd v8i16
v2f64 x86.sse2.cvtdq2pd v4i32
v8f32 x86.avx.cvtdq2.ps.256 v8i32
v2f64 x86.sse2.cvtps2pd v4f32
v4f32 x86.sse.cvtsi642ss v4f32 i64
v2f64 x86.sse2.cvtss2sd v2f64 v4f32
v4f32 x86.vcvtph2ps.128 v8i16
v8f32 x86.vcvtph2ps.256 v8i16
i64 x86.sse42.crc32.64.8 i64 i8
i8 x86.addcarry|addcarryx|subborrow.u32 i8 i32 i32 p0
i8 x86.addcarry|subborrow.u64 i8 i64 i64 p0
v4i32 x86.sse2.pshuf.d v4i32 i8=-101
v8i16 x86.sse2.pshufl|pshufh.w v8i16 i8=39
v8f32 x86.avx.vpermil.ps.256 v8f32 i8=99
v4f64 x86.avx.vpermil.pd.256 v4f64 i8=6
v2i64 x86.sse2.psll|psrl.dq v2i64 i32=24
v2i64 x86.sse2.psll.dq.bs v2i64 i32=16
v4i64 x86.avx2.psll|psrl.dq.bs v4i64 i32=5
v4f32 x86.sse41.blendps v4f32 v4f32 i8=5
v4f64 x86.avx.blend.pd.256 v4f64 v4f64 i32=7
v16i16 x86.avx2.pblendw v16i16 v16i16 i8=-125
v8f32 x86.avx.vinsertf128.ps.256 v8f32 v4f32 i8=3
v4i64 x86.avx2.vinserti128 v4i64 v2i64 i8=0
v2i64 x86.avx2.vextracti128 v4i64 i8=1
v8f32 x86.avx.vperm2f128.ps.256 v8f32 v8f32 i8=19
v4i64 x86.avx2.vperm2i128 v4i64 v4i64 i8=40
v4i64 x86.avx2.vbroadcasti128 p0
v8f32 x86.avx.vbroadcastf128.ps.256 p0
v4f32 x86.avx.vbroadcast.ss p0
v8f32 x86.avx2.vbroadcast.ss.ps.256 v4f32
v16i8 x86.avx2.pbroadcastb.128 v16i8
void x86.sse.storeu.ps p0 v4f32
void x86.sse2.storel.dq p0 v4i32
void x86.avx.movnt.dq.256 p0 v4i64
void x86.sse4a.movnt.sd p0 v2f64
v2i64 x86.sse41.movntdqa p0
p0 x86.seh.recoverfp p0 p0
i32 x86.sse41.ptestnzc v4f32 v4f32
v2f64 x86.xop.vpermil2pd v2f64 v2f64 v2f64 i8=1
v4f32 x86.sse41.insertps v4f32 v4f32 i32=145
v4f32 x86.xop.vfrcz.ss v4f32 v4f32
i64 x86.rdtscp p0
v8i16 x86.avx512bf16.mask.cvtneps2bf16.128 v4f32 v8i16 v4i1
v4f32 x86.avx512bf16.dpbf16ps.128 v4f32 v4i32 v4i32
v4i32 x86.avx512.vpdpbusd|vpdpwssds.128 v4i32 v4i32 v4i32`;

const spelt = (mangled) =>
  mangled.includes('+') ? `{ ${mangled.split('+').map(spelt).join(', ')} }` : typeOf(mangled, []).text;

/** A function that only makes the call, with its declaration. */
export function callOf(line, functionName = 'f') {
  const [result, name, ...list] = line.split(' ');
  const args = list.map((each, at) => [spelt(each.split('=')[0]), each.split('=')[1] ?? `%a${at}`]);
  const listed = (some) => some.map((arg) => arg.join(' ')).join(', ');
  const type = spelt(result);
  const call = `call ${type} @llvm.${name}(${listed(args)})`;
  return `define ${type} @${functionName}(${listed(args.filter(([, value]) => value.startsWith('%')))}) {
  ${result === 'void' ? `${call}\n  ret void` : `%r = ${call}\n  ret ${type} %r`}
}
declare ${type} @llvm.${name}(${args.map(([each]) => each).join(', ')})
`;
}

function variantsOf(line) {
  const [choices] = /\w+(\|\w+)+/.exec(line) ?? [];
  return choices ? choices.split('|').flatMap((choice) => variantsOf(line.replace(choices, choice))) : [line];
}

export const UPGRADED_CALLS = CALLS.split('\n').filter(Boolean).flatMap(variantsOf);
