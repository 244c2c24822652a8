// Written by scripts/llvm-tables/processors.ts: see docs/intrinsics.md.
import type { TableText } from './table';

export const X86: TableText = {
family: 'x86',
features: `64bit-mode
adx
aes sse2
amx-avx512 amx-tile
amx-bf16 amx-tile
amx-complex amx-tile
amx-fp16 amx-tile
amx-fp8 amx-tile
amx-int8 amx-tile
amx-movrs amx-tile
amx-tf32 amx-tile
amx-tile
avx sse4.2
avx10.1 avx512bf16 avx512bitalg avx512cd avx512dq avx512fp16 avx512ifma avx512vbmi avx512vbmi2 avx512vl avx512vnni avx512vpopcntdq
avx10.1-512 avx10.1
avx10.2 avx10.1
avx10.2-512 avx10.2
avx2 avx
avx512bf16 avx512bw
avx512bitalg avx512bw
avx512bw avx512f
avx512cd avx512f
avx512dq avx512f
avx512f avx2 f16c fma
avx512fp16 avx512bw
avx512ifma avx512f
avx512vbmi avx512bw
avx512vbmi2 avx512bw
avx512vl avx512f
avx512vnni avx512f
avx512vp2intersect avx512f
avx512vpopcntdq avx512f
avxifma avx2
avxneconvert avx2
avxvnni avx2
avxvnniint16 avx2
avxvnniint8 avx2
bmi
bmi2
ccmp
cf
cldemote
clflushopt
clwb
clzero
cmov
cmpccxadd
crc32
cx16 cx8
cx8
egpr
enqcmd
ermsb
f16c avx
fma avx
fma4 avx sse4a
fsgsbase
fsrm
fxsr
gfni sse2
hreset
invpcid
kl sse2
lwp
lzcnt
mmx
movbe
movdir64b
movdiri
movrs
mwaitx
ndd
nf
nopl
pclmul sse2
pconfig
pku
popcnt
ppx
prefetchi
prfchw
ptwrite
push2pop2
raoint
rdpid
rdpru
rdrnd
rdseed
rtm
sahf
serialize
sgx
sha sse2
sha512 avx2
shstk
sm3 avx
sm4 avx2
sse
sse2 sse
sse3 sse2
sse4.1 ssse3
sse4.2 sse4.1
sse4a sse3
ssse3 sse3
tbm
tsxldtrk
uintr
usermsr
vaes aes avx2
vpclmulqdq avx pclmul
waitpkg
wbnoinvd
widekl kl
x87
xop fma4
xsave
xsavec xsave
xsaveopt xsave
xsaves xsave
zu`,
cpus: `adx avxvnni bmi bmi2 clflushopt clwb cmov crc32 cx16 f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt mmx movbe movdir64b movdiri nopl pconfig pku popcnt prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha shstk vaes vpclmulqdq waitpkg widekl x87 xsavec xsaveopt xsaves|alderlake gracemont meteorlake raptorlake
cmov cx16 fxsr lzcnt nopl popcnt prfchw sahf sse4a x87|amdfam10 barcelona
adx avxifma avxneconvert avxvnni avxvnniint8 bmi bmi2 clflushopt clwb cmov cmpccxadd crc32 cx16 enqcmd f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt mmx movbe movdir64b movdiri nopl pconfig pku popcnt prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha shstk uintr vaes vpclmulqdq waitpkg widekl x87 xsavec xsaveopt xsaves|arrowlake
adx avxifma avxneconvert avxvnni avxvnniint16 avxvnniint8 bmi bmi2 clflushopt clwb cmov cmpccxadd crc32 cx16 enqcmd f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt mmx movbe movdir64b movdiri nopl pconfig pku popcnt prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha sha512 shstk sm3 sm4 uintr vaes vpclmulqdq waitpkg widekl x87 xsavec xsaveopt xsaves|arrowlake-s arrowlake_s lunarlake
cmov cx8 mmx nopl prfchw x87|athlon athlon-tbird
cmov cx8 fxsr mmx nopl prfchw sse x87|athlon-4 athlon-mp athlon-xp
cmov cx8 fxsr mmx nopl prfchw sse2 x87|athlon-fx athlon64 k8 opteron
cmov cx16 fxsr mmx nopl prfchw sse3 x87|athlon64-sse3 k8-sse3 opteron-sse3
cmov cx16 fxsr mmx movbe nopl sahf ssse3 x87|atom bonnell
cmov crc32 cx16 fxsr mmx movbe nopl pclmul popcnt prfchw rdrnd sahf sse4.2 x87|atom_sse4_2 silvermont slm
aes clflushopt cmov crc32 cx16 fsgsbase fxsr mmx movbe nopl pclmul popcnt prfchw rdrnd rdseed sahf sha sse4.2 x87 xsavec xsaveopt xsaves|atom_sse4_2_movbe goldmont
aes cmov crc32 cx16 fxsr lwp lzcnt mmx nopl pclmul popcnt prfchw sahf x87 xop xsave|bdver1
aes bmi cmov crc32 cx16 f16c fma fxsr lwp lzcnt mmx nopl pclmul popcnt prfchw sahf tbm x87 xop xsave|bdver2
aes bmi cmov crc32 cx16 f16c fma fsgsbase fxsr lwp lzcnt mmx nopl pclmul popcnt prfchw sahf tbm x87 xop xsaveopt|bdver3
aes avx2 bmi bmi2 cmov crc32 cx16 f16c fma fsgsbase fxsr lwp lzcnt mmx movbe mwaitx nopl pclmul popcnt prfchw rdrnd sahf tbm x87 xop xsaveopt|bdver4
adx avx2 bmi bmi2 cmov crc32 cx16 ermsb f16c fma fsgsbase fxsr invpcid lzcnt mmx movbe nopl pclmul popcnt prfchw rdrnd rdseed sahf x87 xsaveopt|broadwell core_5th_gen_avx core_5th_gen_avx_tsx
cmov cx16 fxsr lzcnt mmx nopl popcnt prfchw sahf sse4a ssse3 x87|btver1
aes bmi cmov crc32 cx16 f16c fxsr lzcnt mmx movbe nopl pclmul popcnt prfchw sahf sse4a x87 xsaveopt|btver2
mmx prfchw x87|c3 winchip2
cmov cx8 fxsr mmx sse x87|c3-2
adx aes avx512cd avx512dq avx512ifma avx512vbmi avx512vl bmi bmi2 clflushopt cmov crc32 cx16 ermsb fsgsbase fxsr invpcid lzcnt mmx movbe nopl pclmul pku popcnt prfchw rdrnd rdseed sahf sha x87 xsavec xsaveopt xsaves|cannonlake
adx aes avx512bw avx512cd avx512dq avx512vl avx512vnni bmi bmi2 clflushopt clwb cmov crc32 cx16 ermsb fsgsbase fxsr invpcid lzcnt mmx movbe nopl pclmul pku popcnt prfchw rdrnd rdseed sahf x87 xsavec xsaveopt xsaves|cascadelake
adx avxifma avxneconvert avxvnni avxvnniint16 avxvnniint8 bmi bmi2 cldemote clflushopt clwb cmov cmpccxadd crc32 cx16 enqcmd f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt mmx movbe movdir64b movdiri nopl pconfig pku popcnt prefetchi prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha sha512 shstk sm3 sm4 uintr usermsr vaes vpclmulqdq waitpkg x87 xsavec xsaveopt xsaves|clearwaterforest
adx aes avx512bf16 avx512cd avx512dq avx512vl avx512vnni bmi bmi2 clflushopt clwb cmov crc32 cx16 ermsb fsgsbase fxsr invpcid lzcnt mmx movbe nopl pclmul pku popcnt prfchw rdrnd rdseed sahf x87 xsavec xsaveopt xsaves|cooperlake
cmov crc32 cx16 f16c fsgsbase fxsr mmx nopl pclmul popcnt rdrnd sahf x87 xsaveopt|core-avx-i core_3rd_gen_avx ivybridge
avx2 bmi bmi2 cmov crc32 cx16 ermsb f16c fma fsgsbase fxsr invpcid lzcnt mmx movbe nopl pclmul popcnt rdrnd sahf x87 xsaveopt|core-avx2 core_4th_gen_avx core_4th_gen_avx_tsx haswell
cmov cx16 fxsr mmx nopl sahf ssse3 x87|core2 core_2_duo_ssse3
cmov cx16 fxsr mmx nopl sahf sse4.1 x87|core_2_duo_sse4_1 penryn
avx cmov crc32 cx16 fxsr mmx nopl pclmul popcnt sahf x87 xsaveopt|core_2nd_gen_avx corei7-avx sandybridge
cmov crc32 cx16 fxsr mmx nopl pclmul popcnt sahf sse4.2 x87|core_aes_pclmulqdq westmere
cmov crc32 cx16 fxsr mmx nopl popcnt sahf sse4.2 x87|core_i7_sse4_2 corei7 nehalem x86-64-v2
adx amx-avx512 amx-bf16 amx-complex amx-fp16 amx-fp8 amx-int8 amx-movrs amx-tf32 avx10.2 avxifma avxneconvert avxvnni avxvnniint16 avxvnniint8 bmi bmi2 ccmp cldemote clflushopt clwb cmov cmpccxadd crc32 cx16 egpr enqcmd ermsb fsgsbase fsrm fxsr gfni invpcid lzcnt mmx movbe movdir64b movdiri movrs ndd nf nopl pconfig pku popcnt ppx prefetchi prfchw ptwrite push2pop2 rdpid rdrnd rdseed sahf serialize sha sha512 shstk sm3 sm4 tsxldtrk uintr vaes vpclmulqdq waitpkg wbnoinvd x87 xsavec xsaveopt xsaves zu|diamondrapids
adx amx-bf16 amx-int8 avx512bf16 avx512bitalg avx512cd avx512dq avx512fp16 avx512ifma avx512vbmi avx512vbmi2 avx512vl avx512vnni avx512vpopcntdq avxvnni bmi bmi2 cldemote clflushopt clwb cmov crc32 cx16 enqcmd ermsb fsgsbase fsrm fxsr gfni invpcid lzcnt mmx movbe movdir64b movdiri nopl pconfig pku popcnt prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha shstk tsxldtrk uintr vaes vpclmulqdq waitpkg wbnoinvd x87 xsavec xsaveopt xsaves|emeraldrapids sapphirerapids
cx8 x87|generic i586 pentium
cx8 mmx prfchw x87|geode k6-2 k6-3
aes clflushopt cmov crc32 cx16 fsgsbase fxsr mmx movbe nopl pclmul popcnt prfchw ptwrite rdpid rdrnd rdseed sahf sha sse4.2 x87 xsavec xsaveopt xsaves|goldmont-plus goldmont_plus
adx avxifma avxneconvert avxvnni avxvnniint8 bmi bmi2 cldemote clflushopt clwb cmov cmpccxadd crc32 cx16 enqcmd f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt mmx movbe movdir64b movdiri nopl pconfig pku popcnt prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha shstk uintr vaes vpclmulqdq waitpkg widekl x87 xsavec xsaveopt xsaves|grandridge sierraforest
adx amx-bf16 amx-fp16 amx-int8 avx512bf16 avx512bitalg avx512cd avx512dq avx512fp16 avx512ifma avx512vbmi avx512vbmi2 avx512vl avx512vnni avx512vpopcntdq avxvnni bmi bmi2 cldemote clflushopt clwb cmov crc32 cx16 enqcmd ermsb fsgsbase fsrm fxsr gfni invpcid lzcnt mmx movbe movdir64b movdiri nopl pconfig pku popcnt prefetchi prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha shstk tsxldtrk uintr vaes vpclmulqdq waitpkg wbnoinvd x87 xsavec xsaveopt xsaves|graniterapids
adx amx-bf16 amx-complex amx-fp16 amx-int8 avx512bf16 avx512bitalg avx512cd avx512dq avx512fp16 avx512ifma avx512vbmi avx512vbmi2 avx512vl avx512vnni avx512vpopcntdq avxvnni bmi bmi2 cldemote clflushopt clwb cmov crc32 cx16 enqcmd ermsb fsgsbase fsrm fxsr gfni invpcid lzcnt mmx movbe movdir64b movdiri nopl pconfig pku popcnt prefetchi prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha shstk tsxldtrk uintr vaes vpclmulqdq waitpkg wbnoinvd x87 xsavec xsaveopt xsaves|graniterapids-d graniterapids_d
x87|i386 i486
cmov cx8 x87|i686
adx avx512bitalg avx512cd avx512dq avx512ifma avx512vbmi avx512vbmi2 avx512vl avx512vnni avx512vpopcntdq bmi bmi2 clflushopt cmov crc32 cx16 ermsb fsgsbase fsrm fxsr gfni invpcid lzcnt mmx movbe nopl pku popcnt prfchw rdpid rdrnd rdseed sahf sha vaes vpclmulqdq x87 xsavec xsaveopt xsaves|icelake-client icelake_client rocketlake
adx avx512bitalg avx512cd avx512dq avx512ifma avx512vbmi avx512vbmi2 avx512vl avx512vnni avx512vpopcntdq bmi bmi2 clflushopt clwb cmov crc32 cx16 ermsb fsgsbase fsrm fxsr gfni invpcid lzcnt mmx movbe nopl pconfig pku popcnt prfchw rdpid rdrnd rdseed sahf sha vaes vpclmulqdq wbnoinvd x87 xsavec xsaveopt xsaves|icelake-server icelake_server
cx8 mmx x87|k6 pentium-mmx pentium_mmx
adx aes avx512cd bmi bmi2 cmov crc32 cx16 fsgsbase fxsr lzcnt mmx movbe nopl pclmul popcnt prfchw rdrnd rdseed sahf x87 xsaveopt|knl mic_avx512
adx aes avx512cd avx512vpopcntdq bmi bmi2 cmov crc32 cx16 fsgsbase fxsr lzcnt mmx movbe nopl pclmul popcnt prfchw rdrnd rdseed sahf x87 xsaveopt|knm
cx8|lakemont
cmov cx16 fxsr mmx nopl sse3 x87|nocona
adx avx10.2 avxifma avxneconvert avxvnni avxvnniint16 avxvnniint8 bmi bmi2 ccmp clflushopt clwb cmov cmpccxadd crc32 cx16 egpr enqcmd fsgsbase fxsr gfni hreset invpcid lzcnt mmx movbe movdir64b movdiri movrs ndd nf nopl pconfig pku popcnt ppx prefetchi prfchw ptwrite push2pop2 rdpid rdrnd rdseed sahf serialize sha sha512 shstk sm3 sm4 uintr vaes vpclmulqdq waitpkg x87 xsavec xsaveopt xsaves zu|novalake
adx avxifma avxneconvert avxvnni avxvnniint16 avxvnniint8 bmi bmi2 clflushopt clwb cmov cmpccxadd crc32 cx16 enqcmd f16c fma fsgsbase fxsr gfni hreset invpcid lzcnt mmx movbe movdir64b movdiri nopl pconfig pku popcnt prfchw ptwrite rdpid rdrnd rdseed sahf serialize sha sha512 shstk sm3 sm4 uintr vaes vpclmulqdq waitpkg x87 xsavec xsaveopt xsaves|pantherlake wildcatlake
cmov cx8 fxsr mmx nopl sse2 x87|pentium-m pentium4 pentium4m pentium_4 pentium_m x86-64
cmov cx8 fxsr mmx nopl x87|pentium2 pentium_ii
cmov cx8 fxsr mmx nopl sse x87|pentium3 pentium3m pentium_iii pentium_iii_no_xmm_regs
cmov cx8 fxsr mmx nopl sse3 x87|pentium_4_sse3 prescott yonah
cmov cx8 nopl x87|pentium_pro pentiumpro
adx aes avx512bw avx512cd avx512dq avx512vl bmi bmi2 clflushopt clwb cmov crc32 cx16 ermsb fsgsbase fxsr invpcid lzcnt mmx movbe nopl pclmul pku popcnt prfchw rdrnd rdseed sahf x87 xsavec xsaveopt xsaves|skx skylake-avx512 skylake_avx512
adx aes avx2 bmi bmi2 clflushopt cmov crc32 cx16 ermsb f16c fma fsgsbase fxsr invpcid lzcnt mmx movbe nopl pclmul popcnt prfchw rdrnd rdseed sahf x87 xsavec xsaveopt xsaves|skylake
adx avx512bitalg avx512cd avx512dq avx512ifma avx512vbmi avx512vbmi2 avx512vl avx512vnni avx512vp2intersect avx512vpopcntdq bmi bmi2 clflushopt clwb cmov crc32 cx16 ermsb fsgsbase fsrm fxsr gfni invpcid lzcnt mmx movbe movdir64b movdiri nopl pku popcnt prfchw rdpid rdrnd rdseed sahf sha shstk vaes vpclmulqdq x87 xsavec xsaveopt xsaves|tigerlake
aes clflushopt clwb cmov crc32 cx16 fsgsbase fxsr gfni mmx movbe nopl pclmul popcnt prfchw ptwrite rdpid rdrnd rdseed sahf sha sse4.2 x87 xsavec xsaveopt xsaves|tremont
mmx x87|winchip-c6
avx2 bmi bmi2 cmov crc32 cx16 f16c fma fxsr lzcnt mmx movbe nopl popcnt sahf x87 xsave|x86-64-v3
avx512bw avx512cd avx512dq avx512vl bmi bmi2 cmov crc32 cx16 fxsr lzcnt mmx movbe nopl popcnt sahf x87 xsave|x86-64-v4
adx aes avx2 bmi bmi2 clflushopt clzero cmov crc32 cx16 f16c fma fsgsbase fxsr lzcnt mmx movbe mwaitx nopl pclmul popcnt prfchw rdrnd rdseed sahf sha sse4a x87 xsavec xsaveopt xsaves|znver1
adx aes avx2 bmi bmi2 clflushopt clwb clzero cmov crc32 cx16 f16c fma fsgsbase fxsr lzcnt mmx movbe mwaitx nopl pclmul popcnt prfchw rdpid rdpru rdrnd rdseed sahf sha sse4a wbnoinvd x87 xsavec xsaveopt xsaves|znver2
adx bmi bmi2 clflushopt clwb clzero cmov crc32 cx16 f16c fma fsgsbase fsrm fxsr invpcid lzcnt mmx movbe mwaitx nopl pku popcnt prfchw rdpid rdpru rdrnd rdseed sahf sha sse4a vaes vpclmulqdq wbnoinvd x87 xsavec xsaveopt xsaves|znver3
adx avx512bf16 avx512bitalg avx512cd avx512dq avx512ifma avx512vbmi avx512vbmi2 avx512vl avx512vnni avx512vpopcntdq bmi bmi2 clflushopt clwb clzero cmov crc32 cx16 fsgsbase fsrm fxsr gfni invpcid lzcnt mmx movbe mwaitx nopl pku popcnt prfchw rdpid rdpru rdrnd rdseed sahf sha shstk sse4a vaes vpclmulqdq wbnoinvd x87 xsavec xsaveopt xsaves|znver4
adx avx512bf16 avx512bitalg avx512cd avx512dq avx512ifma avx512vbmi avx512vbmi2 avx512vl avx512vnni avx512vp2intersect avx512vpopcntdq avxvnni bmi bmi2 clflushopt clwb clzero cmov crc32 cx16 fsgsbase fsrm fxsr gfni invpcid lzcnt mmx movbe movdir64b movdiri mwaitx nopl pku popcnt prefetchi prfchw rdpid rdpru rdrnd rdseed sahf sha shstk sse4a vaes vpclmulqdq wbnoinvd x87 xsavec xsaveopt xsaves|znver5`,
intrinsics: `raoint|aadd32 aand32 aor32 axor32
64bit-mode+raoint|aadd64 aand64 aor64 axor64
*|addcarry.32 atomic.add.cc atomic.and.cc atomic.btc atomic.btc.rm atomic.btr atomic.btr.rm atomic.bts atomic.bts.rm atomic.or.cc atomic.sub.cc atomic.xor.cc avx512.broadcastmb.128 avx512.broadcastmb.256 avx512.broadcastmb.512 avx512.broadcastmw.128 avx512.broadcastmw.256 avx512.broadcastmw.512 clrssbsy cmpccxadd64 incsspd int movrsdi rdpkru rdpmc rdpru rdsspd rdtsc rdtscp rstorssp saveprevssp setssbsy sse.ldmxcsr sse.stmxcsr sse2.pause subborrow.32 tbm.bextri.u32 wbinvd wrpkru wrssd wrussd xgetbv xsetbv
64bit-mode|addcarry.64 atomic.add.cc.i64 atomic.and.cc.i64 atomic.btc.rm.i64 atomic.btr.rm.i64 atomic.bts.rm.i64 atomic.or.cc.i64 atomic.sub.cc.i64 atomic.xor.cc.i64 flags.read.u64 flags.write.u64 incsspq rdsspq subborrow.64 tbm.bextri.u64 wrssq wrussq
kl|aesdec128kl aesdec256kl aesenc128kl aesenc256kl encodekey128 encodekey256 loadiwkey
widekl|aesdecwide128kl aesdecwide256kl aesencwide128kl aesencwide256kl
aes|aesni.aesdec aesni.aesdeclast aesni.aesenc aesni.aesenclast aesni.aesimc aesni.aeskeygenassist
vaes|aesni.aesdec.256 aesni.aesdeclast.256 aesni.aesenc.256 aesni.aesenclast.256
avx512f+vaes|aesni.aesdec.512 aesni.aesdeclast.512 aesni.aesenc.512 aesni.aesenclast.512
avx|avx.addsub.pd.256 avx.addsub.ps.256 avx.blendv.pd.256 avx.blendv.ps.256 avx.cmp.pd.256 avx.cmp.ps.256 avx.cvt.pd2.ps.256 avx.cvt.pd2dq.256 avx.cvt.ps2dq.256 avx.cvtt.pd2dq.256 avx.cvtt.ps2dq.256 avx.dp.ps.256 avx.hadd.pd.256 avx.hadd.ps.256 avx.hsub.pd.256 avx.hsub.ps.256 avx.ldu.dq.256 avx.maskload.pd avx.maskload.pd.256 avx.maskload.ps avx.maskload.ps.256 avx.maskstore.pd avx.maskstore.pd.256 avx.maskstore.ps avx.maskstore.ps.256 avx.max.pd.256 avx.max.ps.256 avx.min.pd.256 avx.min.ps.256 avx.movmsk.pd.256 avx.movmsk.ps.256 avx.ptestc.256 avx.ptestnzc.256 avx.ptestz.256 avx.rcp.ps.256 avx.round.pd.256 avx.round.ps.256 avx.rsqrt.ps.256 avx.vpermilvar.pd avx.vpermilvar.pd.256 avx.vpermilvar.ps avx.vpermilvar.ps.256 avx.vtestc.pd avx.vtestc.pd.256 avx.vtestc.ps avx.vtestc.ps.256 avx.vtestnzc.pd avx.vtestnzc.pd.256 avx.vtestnzc.ps avx.vtestnzc.ps.256 avx.vtestz.pd avx.vtestz.pd.256 avx.vtestz.ps avx.vtestz.ps.256 avx.vzeroall avx.vzeroupper avx2.gather.d.d.256 avx2.gather.d.pd.256 avx2.gather.d.ps.256 avx2.gather.d.q.256 avx2.gather.q.d.256 avx2.gather.q.pd.256 avx2.gather.q.ps.256 avx2.gather.q.q.256 avx2.pavg.b avx2.pavg.w avx2.pmulh.w avx2.pmulhu.w avx512.gather3siv8.sf avx512.gather3siv8.si avx512.pternlog.d.256 avx512.pternlog.q.256 avx512.scattersiv8.sf avx512.scattersiv8.si
avx10.2|avx10.fpclass.bf16.128 avx10.fpclass.bf16.256 avx10.fpclass.bf16.512 avx10.mask.getexp.bf16.128 avx10.mask.getexp.bf16.256 avx10.mask.getexp.bf16.512 avx10.mask.getmant.bf16.128 avx10.mask.getmant.bf16.256 avx10.mask.getmant.bf16.512 avx10.mask.rcp.bf16.128 avx10.mask.rcp.bf16.256 avx10.mask.rcp.bf16.512 avx10.mask.reduce.bf16.128 avx10.mask.reduce.bf16.256 avx10.mask.reduce.bf16.512 avx10.mask.rndscale.bf16.128 avx10.mask.rndscale.bf16.256 avx10.mask.rndscale.bf16.512 avx10.mask.rsqrt.bf16.128 avx10.mask.rsqrt.bf16.256 avx10.mask.rsqrt.bf16.512 avx10.mask.scalef.bf16.128 avx10.mask.scalef.bf16.256 avx10.mask.scalef.bf16.512 avx10.mask.vcvt2ps2phx.128 avx10.mask.vcvt2ps2phx.256 avx10.mask.vcvt2ps2phx.512 avx10.mask.vcvtbiasph2bf8128 avx10.mask.vcvtbiasph2bf8256 avx10.mask.vcvtbiasph2bf8512 avx10.mask.vcvtbiasph2bf8s128 avx10.mask.vcvtbiasph2bf8s256 avx10.mask.vcvtbiasph2bf8s512 avx10.mask.vcvtbiasph2hf8128 avx10.mask.vcvtbiasph2hf8256 avx10.mask.vcvtbiasph2hf8512 avx10.mask.vcvtbiasph2hf8s128 avx10.mask.vcvtbiasph2hf8s256 avx10.mask.vcvtbiasph2hf8s512 avx10.mask.vcvthf82ph128 avx10.mask.vcvthf82ph256 avx10.mask.vcvthf82ph512 avx10.mask.vcvtph2bf8128 avx10.mask.vcvtph2bf8256 avx10.mask.vcvtph2bf8512 avx10.mask.vcvtph2bf8s128 avx10.mask.vcvtph2bf8s256 avx10.mask.vcvtph2bf8s512 avx10.mask.vcvtph2hf8128 avx10.mask.vcvtph2hf8256 avx10.mask.vcvtph2hf8512 avx10.mask.vcvtph2hf8s128 avx10.mask.vcvtph2hf8s256 avx10.mask.vcvtph2hf8s512 avx10.mask.vcvtph2ibs128 avx10.mask.vcvtph2ibs256 avx10.mask.vcvtph2ibs512 avx10.mask.vcvtph2iubs128 avx10.mask.vcvtph2iubs256 avx10.mask.vcvtph2iubs512 avx10.mask.vcvtps2ibs128 avx10.mask.vcvtps2ibs256 avx10.mask.vcvtps2ibs512 avx10.mask.vcvtps2iubs128 avx10.mask.vcvtps2iubs256 avx10.mask.vcvtps2iubs512 avx10.mask.vcvttpd2dqs.128 avx10.mask.vcvttpd2dqs.256 avx10.mask.vcvttpd2dqs.round.512 avx10.mask.vcvttpd2qqs.128 avx10.mask.vcvttpd2qqs.256 avx10.mask.vcvttpd2qqs.round.512 avx10.mask.vcvttpd2udqs.128 avx10.mask.vcvttpd2udqs.256 avx10.mask.vcvttpd2udqs.round.512 avx10.mask.vcvttpd2uqqs.128 avx10.mask.vcvttpd2uqqs.256 avx10.mask.vcvttpd2uqqs.round.512 avx10.mask.vcvttph2ibs128 avx10.mask.vcvttph2ibs256 avx10.mask.vcvttph2ibs512 avx10.mask.vcvttph2iubs128 avx10.mask.vcvttph2iubs256 avx10.mask.vcvttph2iubs512 avx10.mask.vcvttps2dqs.128 avx10.mask.vcvttps2dqs.256 avx10.mask.vcvttps2dqs.round.512 avx10.mask.vcvttps2ibs128 avx10.mask.vcvttps2ibs256 avx10.mask.vcvttps2ibs512 avx10.mask.vcvttps2iubs128 avx10.mask.vcvttps2iubs256 avx10.mask.vcvttps2iubs512 avx10.mask.vcvttps2qqs.128 avx10.mask.vcvttps2qqs.256 avx10.mask.vcvttps2qqs.round.512 avx10.mask.vcvttps2udqs.128 avx10.mask.vcvttps2udqs.256 avx10.mask.vcvttps2udqs.round.512 avx10.mask.vcvttps2uqqs.128 avx10.mask.vcvttps2uqqs.256 avx10.mask.vcvttps2uqqs.round.512 avx10.mask.vminmaxpd.round avx10.mask.vminmaxpd128 avx10.mask.vminmaxpd256 avx10.mask.vminmaxph.round avx10.mask.vminmaxph128 avx10.mask.vminmaxph256 avx10.mask.vminmaxps.round avx10.mask.vminmaxps128 avx10.mask.vminmaxps256 avx10.mask.vminmaxsd.round avx10.mask.vminmaxsh.round avx10.mask.vminmaxss.round avx10.vcomisbf16eq avx10.vcomisbf16ge avx10.vcomisbf16gt avx10.vcomisbf16le avx10.vcomisbf16lt avx10.vcomisbf16neq avx10.vcvt2ph2bf8128 avx10.vcvt2ph2bf8256 avx10.vcvt2ph2bf8512 avx10.vcvt2ph2bf8s128 avx10.vcvt2ph2bf8s256 avx10.vcvt2ph2bf8s512 avx10.vcvt2ph2hf8128 avx10.vcvt2ph2hf8256 avx10.vcvt2ph2hf8512 avx10.vcvt2ph2hf8s128 avx10.vcvt2ph2hf8s256 avx10.vcvt2ph2hf8s512 avx10.vcvtbf162ibs128 avx10.vcvtbf162ibs256 avx10.vcvtbf162ibs512 avx10.vcvtbf162iubs128 avx10.vcvtbf162iubs256 avx10.vcvtbf162iubs512 avx10.vcvttbf162ibs128 avx10.vcvttbf162ibs256 avx10.vcvttbf162ibs512 avx10.vcvttbf162iubs128 avx10.vcvttbf162iubs256 avx10.vcvttbf162iubs512 avx10.vcvttsd2sis avx10.vcvttsd2usis avx10.vcvttss2sis avx10.vcvttss2usis avx10.vdpphps.128 avx10.vdpphps.256 avx10.vdpphps.512 avx10.vmaxbf16128 avx10.vmaxbf16256 avx10.vmaxbf16512 avx10.vminbf16128 avx10.vminbf16256 avx10.vminbf16512 avx10.vminmaxbf16128 avx10.vminmaxbf16256 avx10.vminmaxbf16512 avx10.vmpsadbw.512 avx10.vpdpbssd.512 avx10.vpdpbssds.512 avx10.vpdpbsud.512 avx10.vpdpbsuds.512 avx10.vpdpbuud.512 avx10.vpdpbuuds.512 avx10.vpdpwsud.512 avx10.vpdpwsuds.512 avx10.vpdpwusd.512 avx10.vpdpwusds.512 avx10.vpdpwuud.512 avx10.vpdpwuuds.512
64bit-mode+avx10.2|avx10.vcvttsd2sis64 avx10.vcvttsd2usis64 avx10.vcvttss2sis64 avx10.vcvttss2usis64
64bit-mode+avx10.2+movrs|avx10.vmovrsb128 avx10.vmovrsb256 avx10.vmovrsb512 avx10.vmovrsd128 avx10.vmovrsd256 avx10.vmovrsd512 avx10.vmovrsq128 avx10.vmovrsq256 avx10.vmovrsq512 avx10.vmovrsw128 avx10.vmovrsw256 avx10.vmovrsw512
sse2|avx2.gather.d.d avx2.gather.d.pd avx2.gather.d.ps avx2.gather.d.q avx2.gather.q.d avx2.gather.q.pd avx2.gather.q.ps avx2.gather.q.q avx512.cvttsd2si avx512.pternlog.d.128 avx512.pternlog.q.128 avx512.vcvtsd2si32 sse2.cmp.pd sse2.cmp.sd sse2.comieq.sd sse2.comige.sd sse2.comigt.sd sse2.comile.sd sse2.comilt.sd sse2.comineq.sd sse2.cvtpd2dq sse2.cvtpd2ps sse2.cvtps2dq sse2.cvtsd2si sse2.cvtsd2ss sse2.cvttpd2dq sse2.cvttps2dq sse2.cvttsd2si sse2.lfence sse2.maskmov.dqu sse2.max.pd sse2.max.sd sse2.min.pd sse2.min.sd sse2.movmsk.pd sse2.packssdw.128 sse2.packsswb.128 sse2.packuswb.128 sse2.pavg.b sse2.pavg.w sse2.pmadd.wd sse2.pmovmskb.128 sse2.pmulh.w sse2.pmulhu.w sse2.psad.bw sse2.psll.d sse2.psll.q sse2.psll.w sse2.pslli.d sse2.pslli.q sse2.pslli.w sse2.psra.d sse2.psra.w sse2.psrai.d sse2.psrai.w sse2.psrl.d sse2.psrl.q sse2.psrl.w sse2.psrli.d sse2.psrli.q sse2.psrli.w sse2.ucomieq.sd sse2.ucomige.sd sse2.ucomigt.sd sse2.ucomile.sd sse2.ucomilt.sd sse2.ucomineq.sd sse4a.extrqi sse4a.insertqi
avx2|avx2.maskload.d avx2.maskload.d.256 avx2.maskload.q avx2.maskload.q.256 avx2.maskstore.d avx2.maskstore.d.256 avx2.maskstore.q avx2.maskstore.q.256 avx2.mpsadbw avx2.packssdw avx2.packsswb avx2.packusdw avx2.packuswb avx2.pblendvb avx2.permd avx2.permps avx2.phadd.d avx2.phadd.sw avx2.phadd.w avx2.phsub.d avx2.phsub.sw avx2.phsub.w avx2.pmadd.ub.sw avx2.pmadd.wd avx2.pmovmskb avx2.pmul.hr.sw avx2.psad.bw avx2.pshuf.b avx2.psign.b avx2.psign.d avx2.psign.w avx2.psll.d avx2.psll.q avx2.psll.w avx2.pslli.d avx2.pslli.q avx2.pslli.w avx2.psllv.d avx2.psllv.d.256 avx2.psllv.q avx2.psllv.q.256 avx2.psra.d avx2.psra.w avx2.psrai.d avx2.psrai.w avx2.psrav.d avx2.psrav.d.256 avx2.psrl.d avx2.psrl.q avx2.psrl.w avx2.psrli.d avx2.psrli.q avx2.psrli.w avx2.psrlv.d avx2.psrlv.d.256 avx2.psrlv.q avx2.psrlv.q.256
avx10.2 avxvnniint8|avx2.vpdpbssd.128 avx2.vpdpbssd.256 avx2.vpdpbssds.128 avx2.vpdpbssds.256 avx2.vpdpbsud.128 avx2.vpdpbsud.256 avx2.vpdpbsuds.128 avx2.vpdpbsuds.256 avx2.vpdpbuud.128 avx2.vpdpbuud.256 avx2.vpdpbuuds.128 avx2.vpdpbuuds.256
avx10.2 avxvnniint16|avx2.vpdpwsud.128 avx2.vpdpwsud.256 avx2.vpdpwsuds.128 avx2.vpdpwsuds.256 avx2.vpdpwusd.128 avx2.vpdpwusd.256 avx2.vpdpwusds.128 avx2.vpdpwusds.256 avx2.vpdpwuud.128 avx2.vpdpwuud.256 avx2.vpdpwuuds.128 avx2.vpdpwuuds.256
avx512f|avx512.add.pd.512 avx512.add.ps.512 avx512.cvtsi2ss32 avx512.cvttsd2usi avx512.cvttss2usi avx512.cvtusi2ss avx512.div.pd.512 avx512.div.ps.512 avx512.gather.dpd.512 avx512.gather.dpi.512 avx512.gather.dpq.512 avx512.gather.dps.512 avx512.gather.qpd.512 avx512.gather.qpi.512 avx512.gather.qpq.512 avx512.gather.qps.512 avx512.gather3div2.df avx512.gather3div2.di avx512.gather3div4.df avx512.gather3div4.di avx512.gather3div4.sf avx512.gather3div4.si avx512.gather3div8.sf avx512.gather3div8.si avx512.gather3siv2.df avx512.gather3siv2.di avx512.gather3siv4.df avx512.gather3siv4.di avx512.gather3siv4.sf avx512.gather3siv4.si avx512.mask.add.sd.round avx512.mask.add.ss.round avx512.mask.cmp.pd.512 avx512.mask.cmp.ps.512 avx512.mask.cmp.sd avx512.mask.cmp.ss avx512.mask.compress avx512.mask.cvtpd2dq.512 avx512.mask.cvtpd2ps.512 avx512.mask.cvtpd2udq.512 avx512.mask.cvtps2dq.128 avx512.mask.cvtps2dq.256 avx512.mask.cvtps2dq.512 avx512.mask.cvtps2pd.512 avx512.mask.cvtps2udq.512 avx512.mask.cvtsd2ss.round avx512.mask.cvtss2sd.round avx512.mask.cvttpd2dq.512 avx512.mask.cvttpd2udq.512 avx512.mask.cvttps2dq.512 avx512.mask.cvttps2udq.512 avx512.mask.div.sd.round avx512.mask.div.ss.round avx512.mask.expand avx512.mask.fixupimm.pd.512 avx512.mask.fixupimm.ps.512 avx512.mask.fixupimm.sd avx512.mask.fixupimm.ss avx512.mask.gather.dpd.512 avx512.mask.gather.dpi.512 avx512.mask.gather.dpq.512 avx512.mask.gather.dps.512 avx512.mask.gather.qpd.512 avx512.mask.gather.qpi.512 avx512.mask.gather.qpq.512 avx512.mask.gather.qps.512 avx512.mask.gather3div2.df avx512.mask.gather3div2.di avx512.mask.gather3div4.df avx512.mask.gather3div4.di avx512.mask.gather3div4.sf avx512.mask.gather3div4.si avx512.mask.gather3div8.sf avx512.mask.gather3div8.si avx512.mask.gather3siv2.df avx512.mask.gather3siv2.di avx512.mask.gather3siv4.df avx512.mask.gather3siv4.di avx512.mask.gather3siv4.sf avx512.mask.gather3siv4.si avx512.mask.gather3siv8.sf avx512.mask.gather3siv8.si avx512.mask.getexp.pd.512 avx512.mask.getexp.ps.512 avx512.mask.getexp.sd avx512.mask.getexp.ss avx512.mask.getmant.pd.512 avx512.mask.getmant.ps.512 avx512.mask.getmant.sd avx512.mask.getmant.ss avx512.mask.max.sd.round avx512.mask.max.ss.round avx512.mask.min.sd.round avx512.mask.min.ss.round avx512.mask.mul.sd.round avx512.mask.mul.ss.round avx512.mask.pmov.db.512 avx512.mask.pmov.db.mem.128 avx512.mask.pmov.db.mem.256 avx512.mask.pmov.db.mem.512 avx512.mask.pmov.dw.512 avx512.mask.pmov.dw.mem.128 avx512.mask.pmov.dw.mem.256 avx512.mask.pmov.dw.mem.512 avx512.mask.pmov.qb.512 avx512.mask.pmov.qb.mem.128 avx512.mask.pmov.qb.mem.256 avx512.mask.pmov.qb.mem.512 avx512.mask.pmov.qd.mem.128 avx512.mask.pmov.qd.mem.256 avx512.mask.pmov.qd.mem.512 avx512.mask.pmov.qw.512 avx512.mask.pmov.qw.mem.128 avx512.mask.pmov.qw.mem.256 avx512.mask.pmov.qw.mem.512 avx512.mask.pmovs.db.512 avx512.mask.pmovs.db.mem.512 avx512.mask.pmovs.dw.512 avx512.mask.pmovs.dw.mem.512 avx512.mask.pmovs.qb.512 avx512.mask.pmovs.qb.mem.512 avx512.mask.pmovs.qd.512 avx512.mask.pmovs.qd.mem.512 avx512.mask.pmovs.qw.512 avx512.mask.pmovs.qw.mem.512 avx512.mask.pmovus.db.512 avx512.mask.pmovus.db.mem.512 avx512.mask.pmovus.dw.512 avx512.mask.pmovus.dw.mem.512 avx512.mask.pmovus.qb.512 avx512.mask.pmovus.qb.mem.512 avx512.mask.pmovus.qd.512 avx512.mask.pmovus.qd.mem.512 avx512.mask.pmovus.qw.512 avx512.mask.pmovus.qw.mem.512 avx512.mask.rndscale.pd.128 avx512.mask.rndscale.pd.256 avx512.mask.rndscale.pd.512 avx512.mask.rndscale.ps.128 avx512.mask.rndscale.ps.256 avx512.mask.rndscale.ps.512 avx512.mask.rndscale.sd avx512.mask.rndscale.ss avx512.mask.scalef.pd.512 avx512.mask.scalef.ps.512 avx512.mask.scalef.sd avx512.mask.scalef.ss avx512.mask.scatter.dpd.512 avx512.mask.scatter.dpi.512 avx512.mask.scatter.dpq.512 avx512.mask.scatter.dps.512 avx512.mask.scatter.qpd.512 avx512.mask.scatter.qpi.512 avx512.mask.scatter.qpq.512 avx512.mask.scatter.qps.512 avx512.mask.scatterdiv2.df avx512.mask.scatterdiv2.di avx512.mask.scatterdiv4.df avx512.mask.scatterdiv4.di avx512.mask.scatterdiv4.sf avx512.mask.scatterdiv4.si avx512.mask.scatterdiv8.sf avx512.mask.scatterdiv8.si avx512.mask.scattersiv2.df avx512.mask.scattersiv2.di avx512.mask.scattersiv4.df avx512.mask.scattersiv4.di avx512.mask.scattersiv4.sf avx512.mask.scattersiv4.si avx512.mask.scattersiv8.sf avx512.mask.scattersiv8.si avx512.mask.sqrt.sd avx512.mask.sqrt.ss avx512.mask.sub.sd.round avx512.mask.sub.ss.round avx512.mask.vcvtph2ps.512 avx512.mask.vcvtps2ph.512 avx512.maskz.fixupimm.pd.512 avx512.maskz.fixupimm.ps.512 avx512.maskz.fixupimm.sd avx512.maskz.fixupimm.ss avx512.max.pd.512 avx512.max.ps.512 avx512.min.pd.512 avx512.min.ps.512 avx512.mul.pd.512 avx512.mul.ps.512 avx512.pavg.b.512 avx512.pavg.w.512 avx512.permvar.df.512 avx512.permvar.di.512 avx512.permvar.sf.512 avx512.permvar.si.512 avx512.pmulh.w.512 avx512.pmulhu.w.512 avx512.psll.d.512 avx512.psll.q.512 avx512.pslli.d.512 avx512.pslli.q.512 avx512.psllv.d.512 avx512.psllv.q.512 avx512.psra.d.512 avx512.psra.q.128 avx512.psra.q.256 avx512.psra.q.512 avx512.psrai.d.512 avx512.psrai.q.128 avx512.psrai.q.256 avx512.psrai.q.512 avx512.psrav.d.512 avx512.psrav.q.128 avx512.psrav.q.256 avx512.psrav.q.512 avx512.psrl.d.512 avx512.psrl.q.512 avx512.psrli.d.512 avx512.psrli.q.512 avx512.psrlv.d.512 avx512.psrlv.q.512 avx512.pternlog.d.512 avx512.pternlog.q.512 avx512.rcp14.pd.512 avx512.rcp14.ps.512 avx512.rcp14.sd avx512.rcp14.ss avx512.rsqrt14.pd.512 avx512.rsqrt14.ps.512 avx512.rsqrt14.sd avx512.rsqrt14.ss avx512.scatter.dpd.512 avx512.scatter.dpi.512 avx512.scatter.dpq.512 avx512.scatter.dps.512 avx512.scatter.qpd.512 avx512.scatter.qpi.512 avx512.scatter.qpq.512 avx512.scatter.qps.512 avx512.scatterdiv2.df avx512.scatterdiv2.di avx512.scatterdiv4.df avx512.scatterdiv4.di avx512.scatterdiv4.sf avx512.scatterdiv4.si avx512.scatterdiv8.sf avx512.scatterdiv8.si avx512.scattersiv2.df avx512.scattersiv2.di avx512.scattersiv4.df avx512.scattersiv4.di avx512.scattersiv4.sf avx512.scattersiv4.si avx512.sqrt.pd.512 avx512.sqrt.ps.512 avx512.sub.pd.512 avx512.sub.ps.512 avx512.vcomi.sd avx512.vcomi.ss avx512.vcvtsd2usi32 avx512.vcvtss2usi32 avx512.vfmadd.pd.512 avx512.vfmadd.ps.512 avx512.vfmaddsub.pd.512 avx512.vfmaddsub.ps.512 avx512.vpermi2var.d.512 avx512.vpermi2var.pd.512 avx512.vpermi2var.ps.512 avx512.vpermi2var.q.512 avx512.vpermilvar.pd.512 avx512.vpermilvar.ps.512 avx512fp16.mask.vcvtph2pd.512 avx512fp16.mask.vcvtph2psx.256 avx512fp16.mask.vcvtph2psx.512
avx512cd+avx512vl|avx512.conflict.d.128 avx512.conflict.d.256 avx512.conflict.q.128 avx512.conflict.q.256
avx512cd|avx512.conflict.d.512 avx512.conflict.q.512
64bit-mode+avx512f|avx512.cvtsi2sd64 avx512.cvtsi2ss64 avx512.cvttsd2usi64 avx512.cvttss2usi64 avx512.cvtusi642sd avx512.cvtusi642ss avx512.vcvtsd2usi64 avx512.vcvtss2usi64
64bit-mode+sse2|avx512.cvttsd2si64 avx512.vcvtsd2si64 sse2.cvtsd2si64 sse2.cvttsd2si64
sse|avx512.cvttss2si avx512.vcvtss2si32 sse.cmp.ps sse.cmp.ss sse.comieq.ss sse.comige.ss sse.comigt.ss sse.comile.ss sse.comilt.ss sse.comineq.ss sse.cvtss2si sse.cvttss2si sse.max.ps sse.max.ss sse.min.ps sse.min.ss sse.movmsk.ps sse.rcp.ps sse.rcp.ss sse.rsqrt.ps sse.rsqrt.ss sse.sfence sse.ucomieq.ss sse.ucomige.ss sse.ucomigt.ss sse.ucomile.ss sse.ucomilt.ss sse.ucomineq.ss sse41.insertps
64bit-mode+sse|avx512.cvttss2si64 avx512.vcvtss2si64 sse.cvtss2si64 sse.cvttss2si64
avx512bw+avx512vl|avx512.dbpsadbw.128 avx512.dbpsadbw.256 avx512.mask.pmov.wb.128 avx512.mask.pmovs.wb.128 avx512.mask.pmovs.wb.256 avx512.mask.pmovs.wb.mem.128 avx512.mask.pmovs.wb.mem.256 avx512.mask.pmovus.wb.128 avx512.mask.pmovus.wb.256 avx512.mask.pmovus.wb.mem.128 avx512.mask.pmovus.wb.mem.256 avx512.permvar.hi.128 avx512.permvar.hi.256 avx512.vpermi2var.hi.128 avx512.vpermi2var.hi.256
avx512bw|avx512.dbpsadbw.512 avx512.kadd.d avx512.kadd.q avx512.ktestc.d avx512.ktestc.q avx512.ktestz.d avx512.ktestz.q avx512.mask.pmov.wb.mem.128 avx512.mask.pmov.wb.mem.256 avx512.mask.pmov.wb.mem.512 avx512.mask.pmovs.wb.512 avx512.mask.pmovs.wb.mem.512 avx512.mask.pmovus.wb.512 avx512.mask.pmovus.wb.mem.512 avx512.packssdw.512 avx512.packsswb.512 avx512.packusdw.512 avx512.packuswb.512 avx512.permvar.hi.512 avx512.pmaddubs.w.512 avx512.pmaddw.d.512 avx512.pmul.hr.sw.512 avx512.psad.bw.512 avx512.pshuf.b.512 avx512.psll.w.512 avx512.pslli.w.512 avx512.psllv.w.128 avx512.psllv.w.256 avx512.psllv.w.512 avx512.psra.w.512 avx512.psrai.w.512 avx512.psrav.w.128 avx512.psrav.w.256 avx512.psrav.w.512 avx512.psrl.w.512 avx512.psrli.w.512 avx512.psrlv.w.128 avx512.psrlv.w.256 avx512.psrlv.w.512 avx512.vpermi2var.hi.512
avx512dq+avx512vl|avx512.fpclass.pd.128 avx512.fpclass.pd.256 avx512.fpclass.ps.128 avx512.fpclass.ps.256 avx512.mask.cvtpd2qq.128 avx512.mask.cvtpd2qq.256 avx512.mask.cvtpd2uqq.128 avx512.mask.cvtpd2uqq.256 avx512.mask.cvtps2qq.128 avx512.mask.cvtps2qq.256 avx512.mask.cvtps2uqq.128 avx512.mask.cvtps2uqq.256 avx512.mask.cvtqq2ps.128 avx512.mask.cvttpd2qq.128 avx512.mask.cvttpd2qq.256 avx512.mask.cvttpd2uqq.128 avx512.mask.cvttpd2uqq.256 avx512.mask.cvttps2qq.128 avx512.mask.cvttps2qq.256 avx512.mask.cvttps2uqq.128 avx512.mask.cvttps2uqq.256 avx512.mask.cvtuqq2ps.128 avx512.mask.range.pd.128 avx512.mask.range.pd.256 avx512.mask.range.ps.128 avx512.mask.range.ps.256 avx512.mask.reduce.pd.128 avx512.mask.reduce.pd.256 avx512.mask.reduce.ps.128 avx512.mask.reduce.ps.256
avx512dq|avx512.fpclass.pd.512 avx512.fpclass.ps.512 avx512.kadd.b avx512.kadd.w avx512.ktestc.b avx512.ktestc.w avx512.ktestz.b avx512.ktestz.w avx512.mask.cvtpd2qq.512 avx512.mask.cvtpd2uqq.512 avx512.mask.cvtps2qq.512 avx512.mask.cvtps2uqq.512 avx512.mask.cvttpd2qq.512 avx512.mask.cvttpd2uqq.512 avx512.mask.cvttps2qq.512 avx512.mask.cvttps2uqq.512 avx512.mask.fpclass.sd avx512.mask.fpclass.ss avx512.mask.range.pd.512 avx512.mask.range.ps.512 avx512.mask.range.sd avx512.mask.range.ss avx512.mask.reduce.pd.512 avx512.mask.reduce.ps.512 avx512.mask.reduce.sd avx512.mask.reduce.ss
avx512vl|avx512.mask.cmp.pd.128 avx512.mask.cmp.pd.256 avx512.mask.cmp.ps.128 avx512.mask.cmp.ps.256 avx512.mask.compress.v4i32 avx512.mask.compress.v8i32 avx512.mask.cvtpd2dq.128 avx512.mask.cvtpd2ps avx512.mask.cvtpd2udq.128 avx512.mask.cvtpd2udq.256 avx512.mask.cvtps2udq.128 avx512.mask.cvtps2udq.256 avx512.mask.cvttpd2dq.128 avx512.mask.cvttpd2udq.128 avx512.mask.cvttpd2udq.256 avx512.mask.cvttps2udq.128 avx512.mask.cvttps2udq.256 avx512.mask.expand.v4i32 avx512.mask.expand.v8i32 avx512.mask.fixupimm.pd.128 avx512.mask.fixupimm.pd.256 avx512.mask.fixupimm.ps.128 avx512.mask.fixupimm.ps.256 avx512.mask.getexp.pd.128 avx512.mask.getexp.pd.256 avx512.mask.getexp.ps.128 avx512.mask.getexp.ps.256 avx512.mask.getmant.pd.128 avx512.mask.getmant.pd.256 avx512.mask.getmant.ps.128 avx512.mask.getmant.ps.256 avx512.mask.pmov.db.128 avx512.mask.pmov.db.256 avx512.mask.pmov.dw.128 avx512.mask.pmov.dw.256 avx512.mask.pmov.qb.128 avx512.mask.pmov.qb.256 avx512.mask.pmov.qd.128 avx512.mask.pmov.qw.128 avx512.mask.pmov.qw.256 avx512.mask.pmovs.db.128 avx512.mask.pmovs.db.256 avx512.mask.pmovs.db.mem.128 avx512.mask.pmovs.db.mem.256 avx512.mask.pmovs.dw.128 avx512.mask.pmovs.dw.256 avx512.mask.pmovs.dw.mem.128 avx512.mask.pmovs.dw.mem.256 avx512.mask.pmovs.qb.128 avx512.mask.pmovs.qb.256 avx512.mask.pmovs.qb.mem.128 avx512.mask.pmovs.qb.mem.256 avx512.mask.pmovs.qd.128 avx512.mask.pmovs.qd.256 avx512.mask.pmovs.qd.mem.128 avx512.mask.pmovs.qd.mem.256 avx512.mask.pmovs.qw.128 avx512.mask.pmovs.qw.256 avx512.mask.pmovs.qw.mem.128 avx512.mask.pmovs.qw.mem.256 avx512.mask.pmovus.db.128 avx512.mask.pmovus.db.256 avx512.mask.pmovus.db.mem.128 avx512.mask.pmovus.db.mem.256 avx512.mask.pmovus.dw.128 avx512.mask.pmovus.dw.256 avx512.mask.pmovus.dw.mem.128 avx512.mask.pmovus.dw.mem.256 avx512.mask.pmovus.qb.128 avx512.mask.pmovus.qb.256 avx512.mask.pmovus.qb.mem.128 avx512.mask.pmovus.qb.mem.256 avx512.mask.pmovus.qd.128 avx512.mask.pmovus.qd.256 avx512.mask.pmovus.qd.mem.128 avx512.mask.pmovus.qd.mem.256 avx512.mask.pmovus.qw.128 avx512.mask.pmovus.qw.256 avx512.mask.pmovus.qw.mem.128 avx512.mask.pmovus.qw.mem.256 avx512.mask.scalef.pd.128 avx512.mask.scalef.pd.256 avx512.mask.scalef.ps.128 avx512.mask.scalef.ps.256 avx512.mask.vcvtps2ph.128 avx512.mask.vcvtps2ph.256 avx512.maskz.fixupimm.pd.128 avx512.maskz.fixupimm.pd.256 avx512.maskz.fixupimm.ps.128 avx512.maskz.fixupimm.ps.256 avx512.permvar.df.256 avx512.permvar.di.256 avx512.rcp14.pd.128 avx512.rcp14.pd.256 avx512.rcp14.ps.128 avx512.rcp14.ps.256 avx512.rsqrt14.pd.128 avx512.rsqrt14.pd.256 avx512.rsqrt14.ps.128 avx512.rsqrt14.ps.256 avx512.vpermi2var.d.128 avx512.vpermi2var.d.256 avx512.vpermi2var.pd.128 avx512.vpermi2var.pd.256 avx512.vpermi2var.ps.128 avx512.vpermi2var.ps.256 avx512.vpermi2var.q.128 avx512.vpermi2var.q.256
avx512vbmi2+avx512vl|avx512.mask.compress.v16i8 avx512.mask.expand.v16i8
avx512vbmi2|avx512.mask.compress.v32i16 avx512.mask.compress.v64i8 avx512.mask.expand.v32i16 avx512.mask.expand.v64i8
avx512vbmi+avx512vl|avx512.permvar.qi.128 avx512.permvar.qi.256 avx512.pmultishift.qb.128 avx512.pmultishift.qb.256 avx512.vpermi2var.qi.128 avx512.vpermi2var.qi.256
avx512vbmi|avx512.permvar.qi.512 avx512.pmultishift.qb.512 avx512.vpermi2var.qi.512
64bit-mode+sse sse2 x87|avx512.vfmadd.f32
64bit-mode+sse2 fma fma4 x87|avx512.vfmadd.f64
avx512vl+avx512vp2intersect|avx512.vp2intersect.d.128 avx512.vp2intersect.d.256 avx512.vp2intersect.q.128 avx512.vp2intersect.q.256
avx512vp2intersect|avx512.vp2intersect.d.512 avx512.vp2intersect.q.512
avx512vl+avx512vnni avxvnni|avx512.vpdpbusd.128 avx512.vpdpbusd.256 avx512.vpdpbusds.128 avx512.vpdpbusds.256 avx512.vpdpwssd.128 avx512.vpdpwssd.256 avx512.vpdpwssds.128 avx512.vpdpwssds.256
avx512vnni|avx512.vpdpbusd.512 avx512.vpdpbusds.512 avx512.vpdpwssd.512 avx512.vpdpwssds.512
avx512ifma+avx512vl avxifma|avx512.vpmadd52h.uq.128 avx512.vpmadd52h.uq.256 avx512.vpmadd52l.uq.128 avx512.vpmadd52l.uq.256
avx512ifma|avx512.vpmadd52h.uq.512 avx512.vpmadd52l.uq.512
avx512bitalg+avx512vl|avx512.vpshufbitqmb.128 avx512.vpshufbitqmb.256
avx512bitalg|avx512.vpshufbitqmb.512
avx512bf16+avx512vl|avx512bf16.cvtne2ps2bf16.128 avx512bf16.cvtne2ps2bf16.256 avx512bf16.cvtneps2bf16.256 avx512bf16.dpbf16ps.128 avx512bf16.dpbf16ps.256 avx512bf16.mask.cvtneps2bf16.128
avx512bf16|avx512bf16.cvtne2ps2bf16.512 avx512bf16.cvtneps2bf16.512 avx512bf16.dpbf16ps.512
avx512fp16|avx512fp16.add.ph.512 avx512fp16.div.ph.512 avx512fp16.fpclass.ph.512 avx512fp16.mask.add.sh.round avx512fp16.mask.cmp.ph.512 avx512fp16.mask.cmp.sh avx512fp16.mask.div.sh.round avx512fp16.mask.fpclass.sh avx512fp16.mask.getexp.ph.512 avx512fp16.mask.getexp.sh avx512fp16.mask.getmant.ph.512 avx512fp16.mask.getmant.sh avx512fp16.mask.max.sh.round avx512fp16.mask.min.sh.round avx512fp16.mask.mul.sh.round avx512fp16.mask.rcp.ph.512 avx512fp16.mask.rcp.sh avx512fp16.mask.reduce.ph.512 avx512fp16.mask.reduce.sh avx512fp16.mask.rndscale.ph.512 avx512fp16.mask.rndscale.sh avx512fp16.mask.rsqrt.ph.512 avx512fp16.mask.rsqrt.sh avx512fp16.mask.scalef.ph.512 avx512fp16.mask.scalef.sh avx512fp16.mask.sqrt.sh avx512fp16.mask.sub.sh.round avx512fp16.mask.vcvtpd2ph.512 avx512fp16.mask.vcvtph2dq.512 avx512fp16.mask.vcvtph2qq.512 avx512fp16.mask.vcvtph2udq.512 avx512fp16.mask.vcvtph2uqq.512 avx512fp16.mask.vcvtph2uw.512 avx512fp16.mask.vcvtph2w.512 avx512fp16.mask.vcvtps2phx.512 avx512fp16.mask.vcvtsd2sh.round avx512fp16.mask.vcvtsh2sd.round avx512fp16.mask.vcvtsh2ss.round avx512fp16.mask.vcvtss2sh.round avx512fp16.mask.vcvttph2dq.512 avx512fp16.mask.vcvttph2qq.512 avx512fp16.mask.vcvttph2udq.512 avx512fp16.mask.vcvttph2uqq.512 avx512fp16.mask.vcvttph2uw.512 avx512fp16.mask.vcvttph2w.512 avx512fp16.mask.vfcmadd.cph.512 avx512fp16.mask.vfcmadd.csh avx512fp16.mask.vfcmul.cph.512 avx512fp16.mask.vfcmul.csh avx512fp16.mask.vfmadd.cph.512 avx512fp16.mask.vfmadd.csh avx512fp16.mask.vfmul.cph.512 avx512fp16.mask.vfmul.csh avx512fp16.maskz.vfcmadd.cph.512 avx512fp16.maskz.vfcmadd.csh avx512fp16.maskz.vfmadd.cph.512 avx512fp16.maskz.vfmadd.csh avx512fp16.max.ph.512 avx512fp16.min.ph.512 avx512fp16.mul.ph.512 avx512fp16.sqrt.ph.512 avx512fp16.sub.ph.512 avx512fp16.vcomi.sh avx512fp16.vcvtsh2si32 avx512fp16.vcvtsh2usi32 avx512fp16.vcvtsi2sh avx512fp16.vcvttsh2si32 avx512fp16.vcvttsh2usi32 avx512fp16.vcvtusi2sh avx512fp16.vfmadd.ph.512 avx512fp16.vfmaddsub.ph.512
avx512fp16+avx512vl|avx512fp16.fpclass.ph.128 avx512fp16.fpclass.ph.256 avx512fp16.mask.cmp.ph.128 avx512fp16.mask.cmp.ph.256 avx512fp16.mask.getexp.ph.128 avx512fp16.mask.getexp.ph.256 avx512fp16.mask.getmant.ph.128 avx512fp16.mask.getmant.ph.256 avx512fp16.mask.rcp.ph.128 avx512fp16.mask.rcp.ph.256 avx512fp16.mask.reduce.ph.128 avx512fp16.mask.reduce.ph.256 avx512fp16.mask.rndscale.ph.128 avx512fp16.mask.rndscale.ph.256 avx512fp16.mask.rsqrt.ph.128 avx512fp16.mask.rsqrt.ph.256 avx512fp16.mask.scalef.ph.128 avx512fp16.mask.scalef.ph.256 avx512fp16.mask.vcvtdq2ph.128 avx512fp16.mask.vcvtpd2ph.128 avx512fp16.mask.vcvtpd2ph.256 avx512fp16.mask.vcvtph2dq.128 avx512fp16.mask.vcvtph2dq.256 avx512fp16.mask.vcvtph2pd.128 avx512fp16.mask.vcvtph2pd.256 avx512fp16.mask.vcvtph2psx.128 avx512fp16.mask.vcvtph2qq.128 avx512fp16.mask.vcvtph2qq.256 avx512fp16.mask.vcvtph2udq.128 avx512fp16.mask.vcvtph2udq.256 avx512fp16.mask.vcvtph2uqq.128 avx512fp16.mask.vcvtph2uqq.256 avx512fp16.mask.vcvtph2uw.128 avx512fp16.mask.vcvtph2uw.256 avx512fp16.mask.vcvtph2w.128 avx512fp16.mask.vcvtph2w.256 avx512fp16.mask.vcvtps2phx.128 avx512fp16.mask.vcvtps2phx.256 avx512fp16.mask.vcvtqq2ph.128 avx512fp16.mask.vcvtqq2ph.256 avx512fp16.mask.vcvttph2dq.128 avx512fp16.mask.vcvttph2dq.256 avx512fp16.mask.vcvttph2qq.128 avx512fp16.mask.vcvttph2qq.256 avx512fp16.mask.vcvttph2udq.128 avx512fp16.mask.vcvttph2udq.256 avx512fp16.mask.vcvttph2uqq.128 avx512fp16.mask.vcvttph2uqq.256 avx512fp16.mask.vcvttph2uw.128 avx512fp16.mask.vcvttph2uw.256 avx512fp16.mask.vcvttph2w.128 avx512fp16.mask.vcvttph2w.256 avx512fp16.mask.vcvtudq2ph.128 avx512fp16.mask.vcvtuqq2ph.128 avx512fp16.mask.vcvtuqq2ph.256 avx512fp16.mask.vfcmadd.cph.128 avx512fp16.mask.vfcmadd.cph.256 avx512fp16.mask.vfcmul.cph.128 avx512fp16.mask.vfcmul.cph.256 avx512fp16.mask.vfmadd.cph.128 avx512fp16.mask.vfmadd.cph.256 avx512fp16.mask.vfmul.cph.128 avx512fp16.mask.vfmul.cph.256 avx512fp16.maskz.vfcmadd.cph.128 avx512fp16.maskz.vfcmadd.cph.256 avx512fp16.maskz.vfmadd.cph.128 avx512fp16.maskz.vfmadd.cph.256 avx512fp16.max.ph.128 avx512fp16.max.ph.256 avx512fp16.min.ph.128 avx512fp16.min.ph.256 avx512fp16.vfmaddsub.ph.128 avx512fp16.vfmaddsub.ph.256
64bit-mode+avx512fp16|avx512fp16.vcvtsh2si64 avx512fp16.vcvtsh2usi64 avx512fp16.vcvtsi642sh avx512fp16.vcvttsh2si64 avx512fp16.vcvttsh2usi64 avx512fp16.vcvtusi642sh
64bit-mode+sse2 fma fma4 sse2+x87|avx512fp16.vfmadd.f16
bmi|bmi.bextr.32
64bit-mode+bmi|bmi.bextr.64
bmi2|bmi.bzhi.32 bmi.pdep.32 bmi.pext.32
64bit-mode+bmi2|bmi.bzhi.64 bmi.pdep.64 bmi.pext.64
cldemote|cldemote
clflushopt|clflushopt
64bit-mode+uintr|clui senduipi stui testui
clwb|clwb
clzero|clzero
64bit-mode+cmpccxadd|cmpccxadd32
movdiri|directstore32
64bit-mode+movdiri|directstore64
enqcmd|enqcmd enqcmds
fma fma4|fma.vfmaddsub.pd fma.vfmaddsub.pd.256 fma.vfmaddsub.ps fma.vfmaddsub.ps.256
fxsr|fxrstor fxsave
64bit-mode+fxsr|fxrstor64 fxsave64
invpcid|invpcid
64bit-mode+amx-tile|ldtilecfg sttilecfg tileloadd64 tileloaddt164 tilerelease tilestored64 tilezero
lwp|llwpcb lwpins32 lwpval32 slwpcb
64bit-mode+lwp|lwpins64 lwpval64
mmx|mmx.emms mmx.packssdw mmx.packsswb mmx.packuswb mmx.padd.b mmx.padd.d mmx.padd.w mmx.padds.b mmx.padds.w mmx.paddus.b mmx.paddus.w mmx.pand mmx.pandn mmx.pcmpeq.b mmx.pcmpeq.d mmx.pcmpeq.w mmx.pcmpgt.b mmx.pcmpgt.d mmx.pcmpgt.w mmx.pmadd.wd mmx.pmulh.w mmx.pmull.w mmx.por mmx.psll.d mmx.psll.q mmx.psll.w mmx.pslli.d mmx.pslli.q mmx.pslli.w mmx.psra.d mmx.psra.w mmx.psrai.d mmx.psrai.w mmx.psrl.d mmx.psrl.q mmx.psrl.w mmx.psrli.d mmx.psrli.q mmx.psrli.w mmx.psub.b mmx.psub.d mmx.psub.w mmx.psubs.b mmx.psubs.w mmx.psubus.b mmx.psubus.w mmx.punpckhbw mmx.punpckhdq mmx.punpckhwd mmx.punpcklbw mmx.punpckldq mmx.punpcklwd mmx.pxor
mmx+sse|mmx.maskmovq mmx.movnt.dq mmx.pavg.b mmx.pavg.w mmx.pextr.w mmx.pinsr.w mmx.pmaxs.w mmx.pmaxu.b mmx.pmins.w mmx.pminu.b mmx.pmovmskb mmx.pmulhu.w mmx.psad.bw sse.cvtpi2ps sse.cvtps2pi sse.cvttps2pi sse.pshuf.w
mmx+sse2|mmx.padd.q mmx.pmulu.dq mmx.psub.q sse.cvtpd2pi sse.cvtpi2pd sse.cvttpd2pi
mmx+ssse3|mmx.palignr.b ssse3.pabs.b ssse3.pabs.d ssse3.pabs.w ssse3.phadd.d ssse3.phadd.sw ssse3.phadd.w ssse3.phsub.d ssse3.phsub.sw ssse3.phsub.w ssse3.pmadd.ub.sw ssse3.pmul.hr.sw ssse3.pshuf.b ssse3.psign.b ssse3.psign.d ssse3.psign.w
mwaitx|monitorx mwaitx
movdir64b|movdir64b
64bit-mode+movrs|movrshi movrsqi movrssi
pclmul|pclmulqdq
vpclmulqdq|pclmulqdq.256
avx512f+vpclmulqdq|pclmulqdq.512
movrs|prefetchrs
ptwrite|ptwrite32
64bit-mode+ptwrite|ptwrite64
64bit-mode+fsgsbase|rdfsbase.32 rdfsbase.64 rdgsbase.32 rdgsbase.64 wrfsbase.32 wrfsbase.64 wrgsbase.32 wrgsbase.64
rdpid|rdpid
rdrnd|rdrand.16 rdrand.32
64bit-mode+rdrnd|rdrand.64
rdseed|rdseed.16 rdseed.32
64bit-mode+rdseed|rdseed.64
serialize|serialize
sha|sha1msg1 sha1msg2 sha1nexte sha1rnds4 sha256msg1 sha256msg2 sha256rnds2
64bit-mode sse2|sse2.clflush sse2.mfence
sse3|sse3.addsub.pd sse3.addsub.ps sse3.hadd.pd sse3.hadd.ps sse3.hsub.pd sse3.hsub.ps sse3.ldu.dq sse3.monitor sse3.mwait
sse4.1|sse41.blendvpd sse41.blendvps sse41.dppd sse41.dpps sse41.mpsadbw sse41.packusdw sse41.pblendvb sse41.phminposuw sse41.ptestc sse41.ptestnzc sse41.ptestz sse41.round.pd sse41.round.ps sse41.round.sd sse41.round.ss
crc32|sse42.crc32.32.16 sse42.crc32.32.32 sse42.crc32.32.8
64bit-mode+crc32|sse42.crc32.64.64
sse4.2|sse42.pcmpestri128 sse42.pcmpestria128 sse42.pcmpestric128 sse42.pcmpestrio128 sse42.pcmpestris128 sse42.pcmpestriz128 sse42.pcmpestrm128 sse42.pcmpistri128 sse42.pcmpistria128 sse42.pcmpistric128 sse42.pcmpistrio128 sse42.pcmpistris128 sse42.pcmpistriz128 sse42.pcmpistrm128
sse4a|sse4a.extrq sse4a.insertq
ssse3|ssse3.phadd.d.128 ssse3.phadd.sw.128 ssse3.phadd.w.128 ssse3.phsub.d.128 ssse3.phsub.sw.128 ssse3.phsub.w.128 ssse3.pmadd.ub.sw.128 ssse3.pmul.hr.sw.128 ssse3.pshuf.b.128 ssse3.psign.b.128 ssse3.psign.d.128 ssse3.psign.w.128
64bit-mode+amx-complex|tcmmimfp16ps tcmmrlfp16ps
64bit-mode+amx-avx512+avx10.2|tcvtrowd2ps tcvtrowd2psi tcvtrowps2bf16h tcvtrowps2bf16hi tcvtrowps2bf16l tcvtrowps2bf16li tcvtrowps2phh tcvtrowps2phhi tcvtrowps2phl tcvtrowps2phli tilemovrow tilemovrowi
64bit-mode+amx-bf16|tdpbf16ps
64bit-mode+amx-fp8|tdpbf8ps tdpbhf8ps tdphbf8ps tdphf8ps
64bit-mode+amx-int8|tdpbssd tdpbsud tdpbusd tdpbuud
64bit-mode+amx-fp16|tdpfp16ps
64bit-mode+amx-movrs|tileloaddrs64 tileloaddrst164
64bit-mode+amx-tf32|tmmultf32ps
waitpkg|tpause umonitor umwait
64bit-mode+usermsr|urdmsr uwrmsr
avxneconvert|vbcstnebf162ps128 vbcstnebf162ps256 vbcstnesh2ps128 vbcstnesh2ps256 vcvtneebf162ps128 vcvtneebf162ps256 vcvtneeph2ps128 vcvtneeph2ps256 vcvtneobf162ps128 vcvtneobf162ps256 vcvtneoph2ps128 vcvtneoph2ps256
avx512bf16+avx512vl avxneconvert|vcvtneps2bf16128 vcvtneps2bf16256
f16c|vcvtps2ph.128 vcvtps2ph.256
gfni|vgf2p8affineinvqb.128 vgf2p8affineqb.128 vgf2p8mulb.128
avx+gfni|vgf2p8affineinvqb.256 vgf2p8affineqb.256 vgf2p8mulb.256
avx512f+gfni|vgf2p8affineinvqb.512 vgf2p8affineqb.512 vgf2p8mulb.512
sha512|vsha512msg1 vsha512msg2 vsha512rnds2
sm3|vsm3msg1 vsm3msg2 vsm3rnds2
sm4|vsm4key4128 vsm4key4256 vsm4rnds4128 vsm4rnds4256
avx10.2+sm4|vsm4key4512 vsm4rnds4512
wbnoinvd|wbnoinvd
rtm|xabort xbegin xend xtest
xop|xop.vfrcz.pd xop.vfrcz.pd.256 xop.vfrcz.ps xop.vfrcz.ps.256 xop.vfrcz.sd xop.vfrcz.ss xop.vpermil2pd xop.vpermil2pd.256 xop.vpermil2ps xop.vpermil2ps.256 xop.vphaddbd xop.vphaddbq xop.vphaddbw xop.vphadddq xop.vphaddubd xop.vphaddubq xop.vphaddubw xop.vphaddudq xop.vphadduwd xop.vphadduwq xop.vphaddwd xop.vphaddwq xop.vphsubbw xop.vphsubdq xop.vphsubwd xop.vpmacsdd xop.vpmacsdqh xop.vpmacsdql xop.vpmacssdd xop.vpmacssdqh xop.vpmacssdql xop.vpmacsswd xop.vpmacssww xop.vpmacswd xop.vpmacsww xop.vpmadcsswd xop.vpmadcswd xop.vpperm xop.vpshab xop.vpshad xop.vpshaq xop.vpshaw xop.vpshlb xop.vpshld xop.vpshlq xop.vpshlw
tsxldtrk|xresldtrk xsusldtrk
xsave|xrstor xsave
64bit-mode+xsave|xrstor64 xsave64 xsaves64
xsaves|xrstors xsaves
64bit-mode+xsaves|xrstors64
xsavec|xsavec
64bit-mode+xsavec|xsavec64
xsaveopt|xsaveopt
64bit-mode+xsaveopt|xsaveopt64`,
maths: ``,
};
