// Written by scripts/llvm-tables/processors.ts: see docs/intrinsics.md.
import type { TableText } from './table';

export const AARCH64: TableText = {
family: 'aarch64',
features: `CONTEXTIDREL2
aes neon
altnzcv flagm
am
amvs am
bf16 neon
brbe
bti
btie
ccdp ccpp
ccidx
ccpp
chk
clrbhb
cmh
cmpbr
complxnum neon
cpa
crc
crypto aes sha2
cssc
d128 lse128
dit
dotprod neon
ecv
el2vmsa
el3
ete trbe
f16f32dot fullfp16 neon
f16f32mm fullfp16 neon
f16mm fullfp16 neon
f32mm sve
f64mm sve
f8f16mm fp8
f8f32mm fp8
faminmax neon
fgt
flagm
fp-armv8
fp16fml fullfp16 neon
fp8 neon
fp8dot2 fp8
fp8dot4 fp8
fp8fma fp8
fpac
fprcvt fp-armv8
fptoint fp-armv8
fullfp16 fp-armv8
gcie
gcs chk
hbc
hcx
i8mm neon
ite ete
jsconv fp-armv8
lor
ls64
lscp
lse
lse128 lse
lse2
lsfe fp-armv8
lsui
lut neon
mec rme
mops
mops-go mops mte
mpam
mpamv2
mte
mtetc mte
neon fp-armv8
nmi
nv
occmo
pan
pan-rwv pan
pauth
pauth-lr
pcdphint
perfmon
poe2
pops
predres
prfm-slc-target
rand
ras
rasv2 ras
rcpc
rcpc-immo rcpc
rcpc3 rcpc-immo
rdm neon
rme
sb
sel2
sha2 neon
sha3 sha2
sm4 neon
sme bf16 fullfp16
sme-b16b16 sme2 sve-b16b16
sme-f16f16 sme2
sme-f64f64 sme
sme-f8f16 fp8 sme2
sme-f8f32 fp8 sme2
sme-fa64 sme sve2
sme-i16i64 sme
sme-lutv2 sme2
sme-mop4 sme2
sme-tmop sme2
sme2 sme
sme2p1 sme2
sme2p2 sme2p1
sme2p3 sme2p2
spe
spe-eef
specres2 predres
specrestrict
ssbs
ssve-aes sme2 sve-aes
ssve-bitperm sme2 sve-bitperm
ssve-fexpa sme2
ssve-fp8dot2 fp8 sme2
ssve-fp8dot4 fp8 sme2
ssve-fp8fma fp8 sme2
sve fullfp16
sve-aes aes
sve-aes2
sve-b16b16
sve-b16mm sve
sve-bfscale
sve-bitperm
sve-f16f32mm sve
sve-sha3 sha3
sve-sm4 sm4
sve2 sve
sve2-aes sve-aes sve2
sve2-bitperm sve-bitperm sve2
sve2-sha3 sve-sha3 sve2
sve2-sm4 sve-sm4 sve2
sve2p1 sve2
sve2p2 sve2p1
sve2p3 sve2p2
tev
the
tlb-rmi
tlbid
tlbiw
tracev8.4
trbe
uaops
v8.1a crc lor lse pan rdm v8a vh
v8.2a ccpp pan-rwv ras uaops v8.1a
v8.3a complxnum jsconv pauth rcpc v8.2a
v8.4a am dit dotprod flagm lse2 mpam nv rcpc-immo sel2 tlb-rmi tracev8.4 v8.3a
v8.5a altnzcv bti ccdp fptoint predres sb specrestrict v8.4a
v8.6a amvs bf16 ecv fgt i8mm v8.5a
v8.7a hcx v8.6a wfxt xs
v8.8a hbc mops nmi v8.7a
v8.9a chk clrbhb cssc prfm-slc-target rasv2 specres2 v8.8a
v8a el2vmsa el3
v8r CONTEXTIDREL2 ccpp crc dit flagm lse pan-rwv pauth ras rcpc-immo sel2 specrestrict tlb-rmi tracev8.4 uaops
v9.1a v8.6a v9a
v9.2a v8.7a v9.1a
v9.3a v8.8a v9.2a
v9.4a v8.9a v9.3a
v9.5a cpa v9.4a
v9.6a cmpbr lsui occmo v9.5a
v9.7a f16f32dot fprcvt sve2p3 v9.6a
v9a v8.5a
vh CONTEXTIDREL2
wfxt
xs
streaming sme`,
cpus: `aes complxnum perfmon sha2 sve v8.2a|a64fx
aes ccidx fullfp16 perfmon rand sha3 ssbs v8.6a|ampere1
aes ccidx fullfp16 mte perfmon rand sha3 sm4 ssbs v8.6a|ampere1a
aes ccidx cssc fullfp16 mte perfmon rand sha3 sm4 ssbs v8.7a|ampere1b
ccidx cssc faminmax fp16fml fp8fma lut mte perfmon rand ssbs sve-aes sve-b16b16 sve-sha3 sve-sm4 sve2 v9.2a|ampere1c
aes crc lor pan perfmon rdm sha2 v8a vh|apple-a10
aes fullfp16 perfmon sha2 v8.2a|apple-a11
aes fullfp16 perfmon sha2 v8.3a|apple-a12 apple-s4 apple-s5
aes fp16fml perfmon sha3 v8.4a|apple-a13 apple-s6 apple-s7 apple-s8
aes altnzcv ccdp fp16fml fptoint perfmon predres sb sha3 specrestrict ssbs v8.4a|apple-a14 apple-m1
aes fp16fml fpac perfmon sha3 ssbs v8.6a|apple-a15 apple-m2
aes fp16fml fpac hcx perfmon sha3 ssbs v8.6a|apple-a16 apple-a17 apple-m3 apple-s10 apple-s9
aes fp16fml fpac perfmon sha3 sme-f64f64 sme-i16i64 sme2 v8.7a|apple-a18 apple-m4
aes cssc fp16fml fpac hbc mte perfmon sha3 sme-b16b16 sme-f16f16 sme-f64f64 sme-i16i64 sme2p1 specres2 v8.7a|apple-a19 apple-latest apple-m5
aes perfmon sha2 v8a|apple-a7 apple-a8 apple-a9 cyclone
ccidx chk clrbhb ete fp16fml fpac mte perfmon rcpc3 sme2 specres2 ssbs sve-bitperm sve2 v9.3a|c1-nano
ccidx chk clrbhb ete fp16fml fpac mte perfmon rcpc3 sme2 spe spe-eef specres2 ssbs sve-bitperm sve2 v9.3a|c1-premium c1-pro c1-ultra
aes fullfp16 sha2 v8.2a|carmel
bf16 ccidx ete fp16fml fpac i8mm mte perfmon ssbs sve-bitperm sve2 v9a|cobalt-100 cortex-a510 cortex-a710 cortex-x2 neoverse-n2
ccidx ete fp16fml mte perfmon ssbs sve-bitperm sve2 v9.2a|cortex-a320
aes crc perfmon sha2 v8a|cortex-a34 cortex-a35 cortex-a53 cortex-a57 cortex-a72 cortex-a73 exynos-m3 kryo thunderx thunderxt81 thunderxt83 thunderxt88
ccidx ete fp16fml fpac mte perfmon ssbs sve-bitperm sve2 v9.2a|cortex-a520 cortex-a520ae
aes dotprod fullfp16 perfmon rcpc sha2 v8.2a|cortex-a55 cortex-a75
aes dotprod fullfp16 perfmon rcpc sha2 ssbs v8.2a|cortex-a65 cortex-a65ae cortex-a76 cortex-a76ae cortex-a77 neoverse-e1
bf16 ccidx ete fp16fml fpac i8mm mte perfmon spe ssbs sve-bitperm sve2 v9a|cortex-a715 cortex-x3
ccidx ete fp16fml fpac mte perfmon spe spe-eef ssbs sve-bitperm sve2 v9.2a|cortex-a720 cortex-a720ae cortex-a725 cortex-x4 cortex-x925
aes dotprod fullfp16 perfmon rcpc sha2 spe ssbs v8.2a|cortex-a78 cortex-a78ae cortex-x1 neoverse-n1
aes dotprod flagm fullfp16 pauth perfmon rcpc sha2 spe ssbs v8.2a|cortex-a78c
ccdp complxnum dotprod fp16fml fpac jsconv perfmon predres rdm sb ssbs v8r|cortex-r82 cortex-r82ae
aes dotprod flagm fullfp16 lse2 pauth perfmon rcpc-immo sha2 spe ssbs v8.2a|cortex-x1c
aes dotprod fullfp16 perfmon sha2 v8.2a|exynos-m4 exynos-m5
aes crc perfmon rdm sha2 v8a|falkor
ccidx clrbhb ete faminmax fp16fml fp8dot2 fp8dot4 fp8fma fpac ls64 lut mec perfmon rand specres2 ssbs sve-aes sve-bitperm sve-sha3 sve-sm4 sve2 v9.3a|fujitsu-monaka
ccidx ete fp16fml fpac mte perfmon spe spe-eef ssbs sve-aes sve-bitperm sve-sha3 sve-sm4 sve2 v9.2a|gb10
ete neon|generic
bf16 ccidx ete fp16fml fpac i8mm mte perfmon spe ssbs sve-aes sve-bitperm sve-sha3 sve-sm4 sve2 v9a|grace
aes bf16 ccdp ccidx fp16fml fpac i8mm perfmon rand sha3 sm4 spe ssbs sve v8.4a|neoverse-512tvb
ccidx ete fp16fml fpac mte perfmon rand spe spe-eef ssbs sve-bitperm sve2 v9.2a|neoverse-n3
aes bf16 ccdp ccidx fp16fml i8mm perfmon rand sha3 sm4 spe ssbs sve v8.4a|neoverse-v1
bf16 ccidx ete fp16fml fpac i8mm mte perfmon rand spe ssbs sve-bitperm sve2 v9a|neoverse-v2
brbe ccidx ete fp16fml fpac ls64 mte perfmon rand rme spe spe-eef ssbs sve-bitperm sve2 v9.2a|neoverse-v3 neoverse-v3ae
brbe ccidx chk ete faminmax fp16fml fp8dot2 fp8dot4 fp8fma fpac ls64 lut mec mte perfmon rand spe spe-eef ssbs sve-aes sve-bitperm sve-sha3 sve-sm4 sve2 v9.2a|olympus
aes ccidx perfmon rand sha3 sm4 spe ssbs v8.6a|oryon-1
aes ccidx perfmon sha2 spe v8.4a|saphira
aes sha2 v8.1a|thunderx2t99
aes ccidx perfmon sha2 v8.3a|thunderx3t110
aes complxnum dotprod fp16fml jsconv perfmon sha2 spe v8.2a|tsv110`,
intrinsics: `*|break chkfeat clrex cls cls64 dmb dsb gcsss get.fpcr get.fpsr hint hlt isb ld64b ldaxp ldxp neon.fmax neon.fmaxnm neon.fmin neon.fminnm neon.srshl neon.sshl neon.urshl neon.ushl prefetch range.prefetch rndr rndrrs sdiv set.fpcr set.fpmr set.fpsr sme.za.disable sme.za.enable space stlxp stxp tagp udiv
crc|crc32b crc32cb crc32ch crc32cw crc32cx crc32h crc32w crc32x
aes|crypto.aesd crypto.aese crypto.aesimc crypto.aesmc neon.pmull64
sha3|crypto.bcaxs crypto.bcaxu crypto.eor3s crypto.eor3u crypto.rax1 crypto.sha512h crypto.sha512h2 crypto.sha512su0 crypto.sha512su1 crypto.xar
sha2|crypto.sha1c crypto.sha1h crypto.sha1m crypto.sha1p crypto.sha1su0 crypto.sha1su1 crypto.sha256h crypto.sha256h2 crypto.sha256su0 crypto.sha256su1
sm4|crypto.sm3partw1 crypto.sm3partw2 crypto.sm3ss1 crypto.sm3tt1a crypto.sm3tt1b crypto.sm3tt2a crypto.sm3tt2b crypto.sm4e crypto.sm4ekey
jsconv|fjcvtzs
fptoint|frint32x frint32z frint64x frint64z
gcs|gcspopm
mte|gmi irg irg.sp ldg stg stgp subp
mops+mte|mops.memset.tag
neon|neon.abs neon.addhn neon.addp neon.cls neon.fabd neon.facge.i32.f32 neon.facge.i64.f64 neon.facge.v4i32.v4f32 neon.facgt.i32.f32 neon.facgt.i64.f64 neon.facgt.v4i32.v4f32 neon.faddp neon.faddv.f32.v4f32 neon.faddv.f64.v2f64 neon.fcvtas.v4i32.v4f32 neon.fcvtau.v4i32.v4f32 neon.fcvtms.v4i32.v4f32 neon.fcvtmu.v4i32.v4f32 neon.fcvtns.v4i32.v4f32 neon.fcvtnu.v4i32.v4f32 neon.fcvtps.v4i32.v4f32 neon.fcvtpu.v4i32.v4f32 neon.fcvtzs.v4i32.v4f32 neon.fcvtzs.v8i16.v8f16 neon.fcvtzu.v4i32.v4f32 neon.fcvtzu.v8i16.v8f16 neon.fmaxnmp neon.fmaxnmv.f32.v4f32 neon.fmaxnmv.f64.v2f64 neon.fmaxp neon.fmaxv.f32.v4f32 neon.fmaxv.f64.v2f64 neon.fminnmp neon.fminnmv.f32.v4f32 neon.fminnmv.f64.v2f64 neon.fminp neon.fminv.f32.v4f32 neon.fminv.f64.v2f64 neon.fmulx neon.frecpe.v4f32 neon.frecps neon.frsqrte.v4f32 neon.frsqrts neon.ld1x2 neon.ld1x3 neon.ld1x4 neon.ld2 neon.ld2r neon.ld3 neon.ld3r neon.ld4 neon.ld4r neon.pmul neon.pmull neon.raddhn neon.rshrn neon.rsubhn neon.sabd neon.saddlp.v2i64.v4i32 neon.saddlp.v4i32.v8i16 neon.saddlp.v8i16.v16i8 neon.saddlv.i32.v16i8 neon.saddlv.i32.v8i16 neon.saddlv.i64.v4i32 neon.saddlv.v16i8.v4i32 neon.saddlv.v4i32.v4i32 neon.saddlv.v8i16.v4i32 neon.saddlv.v8i8.v4i32 neon.saddv.i32.v16i8 neon.saddv.i32.v2i64 neon.saddv.i32.v4i32 neon.saddv.i32.v8i16 neon.saddv.i64.v16i8 neon.saddv.i64.v2i64 neon.saddv.i64.v4i32 neon.saddv.i64.v8i16 neon.saddv.v8i8.v16i8 neon.saddv.v8i8.v2i64 neon.saddv.v8i8.v4i32 neon.saddv.v8i8.v8i16 neon.shadd neon.shsub neon.smax neon.smaxp neon.smaxv.i32.v16i8 neon.smaxv.i32.v4i32 neon.smaxv.i32.v8i16 neon.smaxv.i64.v16i8 neon.smaxv.i64.v4i32 neon.smaxv.i64.v8i16 neon.smaxv.v8i8.v16i8 neon.smaxv.v8i8.v4i32 neon.smaxv.v8i8.v8i16 neon.smin neon.sminp neon.sminv.i32.v16i8 neon.sminv.i32.v4i32 neon.sminv.i32.v8i16 neon.sminv.i64.v16i8 neon.sminv.i64.v4i32 neon.sminv.i64.v8i16 neon.sminv.v8i8.v16i8 neon.sminv.v8i8.v4i32 neon.sminv.v8i8.v8i16 neon.smull neon.sqabs neon.sqadd neon.sqdmulh neon.sqdmulh.laneq.v4i32.v4i32 neon.sqdmulh.laneq.v8i16.v8i16 neon.sqdmull neon.sqdmulls.scalar neon.sqneg neon.sqrdmulh neon.sqrdmulh.laneq.v4i32.v4i32 neon.sqrdmulh.laneq.v8i16.v8i16 neon.sqrshl neon.sqrshrn neon.sqrshrun neon.sqshl neon.sqshlu neon.sqshrn neon.sqshrun neon.sqsub neon.sqxtn neon.sqxtun neon.srhadd neon.srshl.v16i8 neon.srshl.v4i32 neon.srshl.v8i16 neon.srshl.v8i8 neon.sshl.v16i8 neon.sshl.v4i32 neon.sshl.v8i16 neon.sshl.v8i8 neon.st1x2 neon.st1x3 neon.st1x4 neon.st2 neon.st3 neon.st4 neon.subhn neon.suqadd neon.tbl1 neon.tbl2 neon.tbl3 neon.tbl4 neon.tbx1 neon.tbx2 neon.tbx3 neon.tbx4 neon.uabd neon.uaddlp.v2i64.v4i32 neon.uaddlp.v4i32.v8i16 neon.uaddlp.v8i16.v16i8 neon.uaddlv.i32.v16i8 neon.uaddlv.i32.v8i16 neon.uaddlv.i64.v4i32 neon.uaddlv.v16i8.v4i32 neon.uaddlv.v4i32.v4i32 neon.uaddlv.v8i16.v4i32 neon.uaddlv.v8i8.v4i32 neon.uaddv.i32.v16i8 neon.uaddv.i32.v2i64 neon.uaddv.i32.v4i32 neon.uaddv.i32.v8i16 neon.uaddv.i64.v16i8 neon.uaddv.i64.v2i64 neon.uaddv.i64.v4i32 neon.uaddv.i64.v8i16 neon.uaddv.v8i8.v16i8 neon.uaddv.v8i8.v2i64 neon.uaddv.v8i8.v4i32 neon.uaddv.v8i8.v8i16 neon.uhadd neon.uhsub neon.umax neon.umaxp neon.umaxv.i32.v16i8 neon.umaxv.i32.v4i32 neon.umaxv.i32.v8i16 neon.umaxv.i64.v16i8 neon.umaxv.i64.v4i32 neon.umaxv.i64.v8i16 neon.umaxv.v8i8.v16i8 neon.umaxv.v8i8.v4i32 neon.umaxv.v8i8.v8i16 neon.umin neon.uminp neon.uminv.i32.v16i8 neon.uminv.i32.v4i32 neon.uminv.i32.v8i16 neon.uminv.i64.v16i8 neon.uminv.i64.v4i32 neon.uminv.i64.v8i16 neon.uminv.v8i8.v16i8 neon.uminv.v8i8.v4i32 neon.uminv.v8i8.v8i16 neon.umull neon.uqadd neon.uqrshl neon.uqrshrn neon.uqshl neon.uqshrn neon.uqsub neon.uqxtn neon.urecpe neon.urhadd neon.urshl.v16i8 neon.urshl.v4i32 neon.urshl.v8i16 neon.urshl.v8i8 neon.ursqrte neon.ushl.v16i8 neon.ushl.v4i32 neon.ushl.v8i16 neon.ushl.v8i8 neon.usqadd neon.vcvtfp2fxs.v4i32.v4f32 neon.vcvtfp2fxu.v4i32.v4f32 neon.vcvtfp2hf neon.vcvtfxs2fp.v4f32.v4i32 neon.vcvtfxu2fp.v4f32.v4i32 neon.vcvthf2fp neon.vsli neon.vsri sisd.fabd sisd.fcvtxn
fullfp16+neon|neon.addp.v4f16 neon.addp.v8f16 neon.fabd.v4f16 neon.fabd.v8f16 neon.facge.v8i16.v8f16 neon.facgt.v8i16.v8f16 neon.faddp.v4f16 neon.faddp.v8f16 neon.fcvtas.v8i16.v8f16 neon.fcvtau.v8i16.v8f16 neon.fcvtms.v8i16.v8f16 neon.fcvtmu.v8i16.v8f16 neon.fcvtns.v8i16.v8f16 neon.fcvtnu.v8i16.v8f16 neon.fcvtps.v8i16.v8f16 neon.fcvtpu.v8i16.v8f16 neon.fmaxnmp.v4f16 neon.fmaxnmp.v8f16 neon.fmaxnmv.f16.v8f16 neon.fmaxp.v4f16 neon.fmaxp.v8f16 neon.fmaxv.f16.v8f16 neon.fminnmp.v4f16 neon.fminnmp.v8f16 neon.fminnmv.f16.v8f16 neon.fminp.v4f16 neon.fminp.v8f16 neon.fminv.f16.v8f16 neon.fmulx.f16 neon.fmulx.v8f16 neon.frecpe.v8f16 neon.frecps.f16 neon.frecps.v8f16 neon.frsqrte.v8f16 neon.frsqrts.f16 neon.frsqrts.v8f16 neon.vcvtfp2fxs.v8i16.v8f16 neon.vcvtfp2fxu.v8i16.v8f16 neon.vcvtfxs2fp.v8f16.v8i16 neon.vcvtfxu2fp.v8f16.v8i16 sisd.fabd.f16
bf16|neon.bfdot.v2f32.v4bf16 neon.bfdot.v2f32.v8i8 neon.bfdot.v4f32.v16i8 neon.bfdot.v4f32.v8bf16 neon.bfmlalb neon.bfmlalt neon.bfmmla
fp-armv8|neon.facge.i32.f16 neon.facgt.i32.f16 neon.fcvtas.i32.f32 neon.fcvtas.i32.f64 neon.fcvtas.i64.f32 neon.fcvtas.i64.f64 neon.fcvtau.i32.f32 neon.fcvtau.i32.f64 neon.fcvtau.i64.f32 neon.fcvtau.i64.f64 neon.fcvtms.i32.f32 neon.fcvtms.i32.f64 neon.fcvtms.i64.f32 neon.fcvtms.i64.f64 neon.fcvtmu.i32.f32 neon.fcvtmu.i32.f64 neon.fcvtmu.i64.f32 neon.fcvtmu.i64.f64 neon.fcvtns.i32.f32 neon.fcvtns.i32.f64 neon.fcvtns.i64.f32 neon.fcvtns.i64.f64 neon.fcvtnu.i32.f32 neon.fcvtnu.i32.f64 neon.fcvtnu.i64.f32 neon.fcvtnu.i64.f64 neon.fcvtps.i32.f32 neon.fcvtps.i32.f64 neon.fcvtps.i64.f32 neon.fcvtps.i64.f64 neon.fcvtpu.i32.f32 neon.fcvtpu.i32.f64 neon.fcvtpu.i64.f32 neon.fcvtpu.i64.f64 neon.fcvtzs.i32.f32 neon.fcvtzs.i32.f64 neon.fcvtzs.i64.f32 neon.fcvtzs.i64.f64 neon.fcvtzu.i32.f32 neon.fcvtzu.i32.f64 neon.fcvtzu.i64.f32 neon.fcvtzu.i64.f64 neon.frecpe neon.frecpx neon.frsqrte neon.vcvtfp2fxs.i32.f16 neon.vcvtfp2fxs.i32.f32 neon.vcvtfp2fxs.i64.f16 neon.vcvtfp2fxs.i64.f64 neon.vcvtfp2fxu.i32.f16 neon.vcvtfp2fxu.i32.f32 neon.vcvtfp2fxu.i64.f16 neon.vcvtfp2fxu.i64.f64 neon.vcvtfxs2fp.f16.i32 neon.vcvtfxs2fp.f16.i64 neon.vcvtfxs2fp.f32.i32 neon.vcvtfxs2fp.f64.i64 neon.vcvtfxu2fp.f16.i32 neon.vcvtfxu2fp.f16.i64 neon.vcvtfxu2fp.f32.i32 neon.vcvtfxu2fp.f64.i64
faminmax|neon.famax neon.famin
fprcvt+neon fullfp16|neon.fcvtas.i32.f16 neon.fcvtas.i64.f16 neon.fcvtau.i32.f16 neon.fcvtau.i64.f16 neon.fcvtms.i32.f16 neon.fcvtms.i64.f16 neon.fcvtmu.i32.f16 neon.fcvtmu.i64.f16 neon.fcvtns.i32.f16 neon.fcvtns.i64.f16 neon.fcvtnu.i32.f16 neon.fcvtnu.i64.f16 neon.fcvtps.i32.f16 neon.fcvtps.i64.f16 neon.fcvtpu.i32.f16 neon.fcvtpu.i64.f16
fprcvt fullfp16|neon.fcvtzs.i32.f16 neon.fcvtzs.i64.f16 neon.fcvtzu.i32.f16 neon.fcvtzu.i64.f16
fp16fml|neon.fmlal.v2f32.v4f16 neon.fmlal.v4f32.v8f16 neon.fmlal2.v2f32.v4f16 neon.fmlal2.v4f32.v8f16 neon.fmlsl.v2f32.v4f16 neon.fmlsl.v4f32.v8f16 neon.fmlsl2.v2f32.v4f16 neon.fmlsl2.v4f32.v8f16
f8f32mm|neon.fmmla.v4f32.v16i8
f8f16mm|neon.fmmla.v8f16.v16i8
fp8|neon.fp8.cvtl1.v8bf16.v16i8 neon.fp8.cvtl1.v8f16.v16i8 neon.fp8.cvtl2.v8bf16.v16i8 neon.fp8.cvtl2.v8f16.v16i8 neon.fp8.fcvtn.v16i8.v8f16 neon.fp8.fcvtn.v8i8.v4f16 neon.fp8.fcvtn2.v16i8.v4f32 neon.fp8.fscale
fp8dot2|neon.fp8.fdot2.lane.v4f16.v8i8 neon.fp8.fdot2.lane.v8f16.v16i8 neon.fp8.fdot2.v4f16.v8i8 neon.fp8.fdot2.v8f16.v16i8
fp8dot4|neon.fp8.fdot4.lane.v2f32.v8i8 neon.fp8.fdot4.lane.v4f32.v16i8 neon.fp8.fdot4.v2f32.v8i8 neon.fp8.fdot4.v4f32.v16i8
fp8fma|neon.fp8.fmlalb neon.fp8.fmlalb.lane neon.fp8.fmlallbb neon.fp8.fmlallbb.lane neon.fp8.fmlallbt neon.fp8.fmlallbt.lane neon.fp8.fmlalltb neon.fp8.fmlalltb.lane neon.fp8.fmlalltt neon.fp8.fmlalltt.lane neon.fp8.fmlalt neon.fp8.fmlalt.lane
fptoint+neon|neon.frint32x neon.frint32z neon.frint64x neon.frint64z
dotprod|neon.sdot.v2i32.v8i8 neon.sdot.v4i32.v16i8 neon.udot.v2i32.v8i8 neon.udot.v4i32.v16i8
neon+sve|neon.smax.v2i64 neon.smin.v2i64 neon.umax.v2i64 neon.umin.v2i64
i8mm|neon.smmla.v4i32.v16i8 neon.ummla.v4i32.v16i8 neon.usdot.v2i32.v8i8 neon.usdot.v4i32.v16i8 neon.usmmla.v4i32.v16i8
rdm|neon.sqrdmlah neon.sqrdmlsh
complxnum|neon.vcadd.rot270 neon.vcadd.rot90 neon.vcmla.rot0 neon.vcmla.rot180 neon.vcmla.rot270 neon.vcmla.rot90
complxnum+fullfp16|neon.vcadd.rot270.v4f16 neon.vcadd.rot270.v8f16 neon.vcadd.rot90.v4f16 neon.vcadd.rot90.v8f16 neon.vcmla.rot0.v4f16 neon.vcmla.rot0.v8f16 neon.vcmla.rot180.v4f16 neon.vcmla.rot180.v8f16 neon.vcmla.rot270.v4f16 neon.vcmla.rot270.v8f16 neon.vcmla.rot90.v4f16 neon.vcmla.rot90.v8f16
lut|neon.vluti2.lane.v16i8.v16i8 neon.vluti2.lane.v8bf16.v8bf16 neon.vluti2.lane.v8f16.v8f16 neon.vluti2.lane.v8i16.v8i16 neon.vluti2.laneq.v16i8.v16i8 neon.vluti2.laneq.v8bf16.v8bf16 neon.vluti2.laneq.v8f16.v8f16 neon.vluti2.laneq.v8i16.v8i16 neon.vluti4q.lane neon.vluti4q.lane.x2 neon.vluti4q.laneq neon.vluti4q.laneq.x2
sme2+streaming|sme.add.write.single.za.vg1x2 sme.add.write.single.za.vg1x4 sme.add.write.za.vg1x2 sme.add.write.za.vg1x4 sme.add.za32.vg1x2 sme.add.za32.vg1x4 sme.bmopa.za32 sme.bmops.za32 sme.fdot.lane.za32.vg1x2 sme.fdot.lane.za32.vg1x4 sme.fdot.single.za32.vg1x2 sme.fdot.single.za32.vg1x4 sme.fdot.za32.vg1x2 sme.fdot.za32.vg1x4 sme.fmla.lane.vg1x2 sme.fmla.lane.vg1x4 sme.fmla.single.vg1x2 sme.fmla.single.vg1x4 sme.fmla.vg1x2 sme.fmla.vg1x4 sme.fmlal.lane.vg2x1 sme.fmlal.lane.vg2x2 sme.fmlal.lane.vg2x4 sme.fmlal.single.vg2x1 sme.fmlal.single.vg2x2 sme.fmlal.single.vg2x4 sme.fmlal.vg2x2 sme.fmlal.vg2x4 sme.fmls.lane.vg1x2 sme.fmls.lane.vg1x4 sme.fmls.single.vg1x2 sme.fmls.single.vg1x4 sme.fmls.vg1x2 sme.fmls.vg1x4 sme.fmlsl.lane.vg2x1 sme.fmlsl.lane.vg2x2 sme.fmlsl.lane.vg2x4 sme.fmlsl.single.vg2x1 sme.fmlsl.single.vg2x2 sme.fmlsl.single.vg2x4 sme.fmlsl.vg2x2 sme.fmlsl.vg2x4 sme.fvdot.lane.za32.vg1x2 sme.luti2.lane.zt sme.luti4.lane.zt sme.sdot.lane.za32.vg1x2 sme.sdot.lane.za32.vg1x4 sme.sdot.single.za32.vg1x2 sme.sdot.single.za32.vg1x4 sme.sdot.za32.vg1x2 sme.sdot.za32.vg1x4 sme.smla.za32.lane.vg4x1 sme.smla.za32.lane.vg4x2 sme.smla.za32.lane.vg4x4 sme.smla.za32.single.vg4x1 sme.smla.za32.single.vg4x2 sme.smla.za32.single.vg4x4 sme.smla.za32.vg4x2 sme.smla.za32.vg4x4 sme.smlal.lane.vg2x1 sme.smlal.lane.vg2x2 sme.smlal.lane.vg2x4 sme.smlal.single.vg2x1 sme.smlal.single.vg2x2 sme.smlal.single.vg2x4 sme.smlal.vg2x2 sme.smlal.vg2x4 sme.smls.za32.lane.vg4x1 sme.smls.za32.lane.vg4x2 sme.smls.za32.lane.vg4x4 sme.smls.za32.single.vg4x1 sme.smls.za32.single.vg4x2 sme.smls.za32.single.vg4x4 sme.smls.za32.vg4x2 sme.smls.za32.vg4x4 sme.smlsl.lane.vg2x1 sme.smlsl.lane.vg2x2 sme.smlsl.lane.vg2x4 sme.smlsl.single.vg2x1 sme.smlsl.single.vg2x2 sme.smlsl.single.vg2x4 sme.smlsl.vg2x2 sme.smlsl.vg2x4 sme.smopa.za32 sme.smops.za32 sme.sub.write.single.za.vg1x2 sme.sub.write.single.za.vg1x4 sme.sub.write.za.vg1x2 sme.sub.write.za.vg1x4 sme.sub.za32.vg1x2 sme.sub.za32.vg1x4 sme.sudot.lane.za32.vg1x2 sme.sudot.lane.za32.vg1x4 sme.sudot.single.za32.vg1x2 sme.sudot.single.za32.vg1x4 sme.sumla.za32.lane.vg4x1 sme.sumla.za32.lane.vg4x2 sme.sumla.za32.lane.vg4x4 sme.sumla.za32.single.vg4x2 sme.sumla.za32.single.vg4x4 sme.suvdot.lane.za32.vg1x4 sme.svdot.lane.za32.vg1x2 sme.svdot.lane.za32.vg1x4 sme.udot.lane.za32.vg1x2 sme.udot.lane.za32.vg1x4 sme.udot.single.za32.vg1x2 sme.udot.single.za32.vg1x4 sme.udot.za32.vg1x2 sme.udot.za32.vg1x4 sme.umla.za32.lane.vg4x1 sme.umla.za32.lane.vg4x2 sme.umla.za32.lane.vg4x4 sme.umla.za32.single.vg4x1 sme.umla.za32.single.vg4x2 sme.umla.za32.single.vg4x4 sme.umla.za32.vg4x2 sme.umla.za32.vg4x4 sme.umlal.lane.vg2x1 sme.umlal.lane.vg2x2 sme.umlal.lane.vg2x4 sme.umlal.single.vg2x1 sme.umlal.single.vg2x2 sme.umlal.single.vg2x4 sme.umlal.vg2x2 sme.umlal.vg2x4 sme.umls.za32.lane.vg4x1 sme.umls.za32.lane.vg4x2 sme.umls.za32.lane.vg4x4 sme.umls.za32.single.vg4x1 sme.umls.za32.single.vg4x2 sme.umls.za32.single.vg4x4 sme.umls.za32.vg4x2 sme.umls.za32.vg4x4 sme.umlsl.lane.vg2x1 sme.umlsl.lane.vg2x2 sme.umlsl.lane.vg2x4 sme.umlsl.single.vg2x1 sme.umlsl.single.vg2x2 sme.umlsl.single.vg2x4 sme.umlsl.vg2x2 sme.umlsl.vg2x4 sme.umopa.za32 sme.umops.za32 sme.usdot.lane.za32.vg1x2 sme.usdot.lane.za32.vg1x4 sme.usdot.single.za32.vg1x2 sme.usdot.single.za32.vg1x4 sme.usdot.za32.vg1x2 sme.usdot.za32.vg1x4 sme.usmla.za32.lane.vg4x1 sme.usmla.za32.lane.vg4x2 sme.usmla.za32.lane.vg4x4 sme.usmla.za32.single.vg4x1 sme.usmla.za32.single.vg4x2 sme.usmla.za32.single.vg4x4 sme.usmla.za32.vg4x2 sme.usmla.za32.vg4x4 sme.usvdot.lane.za32.vg1x4 sme.uvdot.lane.za32.vg1x2 sme.uvdot.lane.za32.vg1x4 sme.write.hor.vg2 sme.write.hor.vg4 sme.write.ver.vg2 sme.write.ver.vg4 sme.write.vg1x2 sme.write.vg1x4 sve.bfcvt.x2 sve.bfcvtn.x2 sve.fcvt.x2 sve.fcvtn.x2 sve.sqcvt.x2 sve.sqcvt.x4 sve.sqcvtn.x4 sve.sqcvtu.x2 sve.sqcvtu.x4 sve.sqcvtun.x4 sve.sqrshr.x2 sve.sqrshr.x4 sve.sqrshrn.x4 sve.sqrshru.x2 sve.sqrshru.x4 sve.sqrshrun.x4 sve.uqcvt.x2 sve.uqcvt.x4 sve.uqcvtn.x4 sve.uqrshr.x2 sve.uqrshr.x4 sve.uqrshrn.x4
sme-i16i64+sme2+streaming|sme.add.write.single.za.vg1x2.nxv2i64 sme.add.write.single.za.vg1x4.nxv2i64 sme.add.write.za.vg1x2.nxv2i64 sme.add.write.za.vg1x4.nxv2i64 sme.add.za64.vg1x2.nxv2i64 sme.add.za64.vg1x4.nxv2i64 sme.sdot.lane.za64.vg1x2 sme.sdot.lane.za64.vg1x4 sme.sdot.single.za64.vg1x2 sme.sdot.single.za64.vg1x4 sme.sdot.za64.vg1x2 sme.sdot.za64.vg1x4 sme.smla.za64.lane.vg4x1 sme.smla.za64.lane.vg4x2 sme.smla.za64.lane.vg4x4 sme.smla.za64.single.vg4x1 sme.smla.za64.single.vg4x2 sme.smla.za64.single.vg4x4 sme.smla.za64.vg4x2 sme.smla.za64.vg4x4 sme.smls.za64.lane.vg4x1 sme.smls.za64.lane.vg4x2 sme.smls.za64.lane.vg4x4 sme.smls.za64.single.vg4x1 sme.smls.za64.single.vg4x2 sme.smls.za64.single.vg4x4 sme.smls.za64.vg4x2 sme.smls.za64.vg4x4 sme.sub.write.single.za.vg1x2.nxv2i64 sme.sub.write.single.za.vg1x4.nxv2i64 sme.sub.write.za.vg1x2.nxv2i64 sme.sub.write.za.vg1x4.nxv2i64 sme.sub.za64.vg1x2.nxv2i64 sme.sub.za64.vg1x4.nxv2i64 sme.svdot.lane.za64.vg1x4 sme.udot.lane.za64.vg1x2 sme.udot.lane.za64.vg1x4 sme.udot.single.za64.vg1x2 sme.udot.single.za64.vg1x4 sme.udot.za64.vg1x2 sme.udot.za64.vg1x4 sme.umla.za64.lane.vg4x1 sme.umla.za64.lane.vg4x2 sme.umla.za64.lane.vg4x4 sme.umla.za64.single.vg4x1 sme.umla.za64.single.vg4x2 sme.umla.za64.single.vg4x4 sme.umla.za64.vg4x2 sme.umla.za64.vg4x4 sme.umls.za64.lane.vg4x1 sme.umls.za64.lane.vg4x2 sme.umls.za64.lane.vg4x4 sme.umls.za64.single.vg4x1 sme.umls.za64.single.vg4x2 sme.umls.za64.single.vg4x4 sme.umls.za64.vg4x2 sme.umls.za64.vg4x4 sme.uvdot.lane.za64.vg1x4
sme-b16b16+streaming sme-f16f16+streaming sme-f8f16+streaming|sme.add.za16.vg1x2 sme.add.za16.vg1x4 sme.sub.za16.vg1x2 sme.sub.za16.vg1x4
sme-b16b16+streaming|sme.add.za16.vg1x2.nxv8bf16 sme.add.za16.vg1x4.nxv8bf16 sme.fmla.lane.vg1x2.nxv8bf16 sme.fmla.lane.vg1x4.nxv8bf16 sme.fmla.single.vg1x2.nxv8bf16 sme.fmla.single.vg1x4.nxv8bf16 sme.fmla.vg1x2.nxv8bf16 sme.fmla.vg1x4.nxv8bf16 sme.fmls.lane.vg1x2.nxv8bf16 sme.fmls.lane.vg1x4.nxv8bf16 sme.fmls.single.vg1x2.nxv8bf16 sme.fmls.single.vg1x4.nxv8bf16 sme.fmls.vg1x2.nxv8bf16 sme.fmls.vg1x4.nxv8bf16 sme.mopa.nxv8bf16 sme.mops.nxv8bf16 sme.sub.za16.vg1x2.nxv8bf16 sme.sub.za16.vg1x4.nxv8bf16
sme-f16f16+streaming sme-f8f16+streaming|sme.add.za16.vg1x2.nxv8f16 sme.add.za16.vg1x4.nxv8f16 sme.sub.za16.vg1x2.nxv8f16 sme.sub.za16.vg1x4.nxv8f16
sme-f64f64+sme2+streaming sme-i16i64+sme2+streaming|sme.add.za64.vg1x2 sme.add.za64.vg1x4 sme.sub.za64.vg1x2 sme.sub.za64.vg1x4
sme-f64f64+sme2+streaming|sme.add.za64.vg1x2.nxv2f64 sme.add.za64.vg1x4.nxv2f64 sme.fmla.lane.vg1x2.nxv2f64 sme.fmla.lane.vg1x4.nxv2f64 sme.fmla.single.vg1x2.nxv2f64 sme.fmla.single.vg1x4.nxv2f64 sme.fmla.vg1x2.nxv2f64 sme.fmla.vg1x4.nxv2f64 sme.fmls.lane.vg1x2.nxv2f64 sme.fmls.lane.vg1x4.nxv2f64 sme.fmls.single.vg1x2.nxv2f64 sme.fmls.single.vg1x4.nxv2f64 sme.fmls.vg1x2.nxv2f64 sme.fmls.vg1x4.nxv2f64 sme.sub.za64.vg1x2.nxv2f64 sme.sub.za64.vg1x4.nxv2f64
streaming|sme.addha sme.addva sme.ld1b.horiz sme.ld1b.vert sme.ld1d.horiz sme.ld1d.vert sme.ld1h.horiz sme.ld1h.vert sme.ld1q.horiz sme.ld1q.vert sme.ld1w.horiz sme.ld1w.vert sme.mopa sme.mopa.wide sme.mops sme.mops.wide sme.read.horiz sme.read.vert sme.readq.horiz sme.readq.vert sme.smopa.wide sme.smops.wide sme.st1b.horiz sme.st1b.vert sme.st1d.horiz sme.st1d.vert sme.st1h.horiz sme.st1h.vert sme.st1q.horiz sme.st1q.vert sme.st1w.horiz sme.st1w.vert sme.sumopa.wide sme.sumops.wide sme.umopa.wide sme.umops.wide sme.usmopa.wide sme.usmops.wide sme.write.horiz sme.write.vert sme.writeq.horiz sme.writeq.vert
sme-i16i64+streaming|sme.addha.nxv2i64 sme.addva.nxv2i64 sme.smopa.wide.nxv8i16 sme.smops.wide.nxv8i16 sme.sumopa.wide.nxv8i16 sme.sumops.wide.nxv8i16 sme.umopa.wide.nxv8i16 sme.umops.wide.nxv8i16 sme.usmopa.wide.nxv8i16 sme.usmops.wide.nxv8i16
sme|sme.cntsd sme.get.tpidr2 sme.in.streaming.mode sme.ldr sme.set.tpidr2 sme.str sme.zero
streaming sve|sme.famax.x2 sme.famax.x4 sme.famin.x2 sme.famin.x4 sme.fp8.scale.single.x2 sme.fp8.scale.single.x4 sme.fp8.scale.x2 sme.fp8.scale.x4 sme.luti2.lane.zt.x2 sme.luti2.lane.zt.x4 sme.luti4.lane.zt.x2 sme.luti4.lane.zt.x4 sme.luti4.zt.x4 sme.read.hor.vg2 sme.read.hor.vg4 sme.read.ver.vg2 sme.read.ver.vg4 sme.read.vg1x2 sme.read.vg1x4 sme.readz.horiz.x2 sme.readz.horiz.x4 sme.readz.vert.x2 sme.readz.vert.x4 sme.readz.x2 sme.readz.x4 sve.abs sve.add sve.add.single.x2 sve.add.single.x4 sve.add.u sve.aesd.lane.x2 sve.aesd.lane.x4 sve.aesdimc.lane.x2 sve.aesdimc.lane.x4 sve.aese.lane.x2 sve.aese.lane.x4 sve.aesemc.lane.x2 sve.aesemc.lane.x4 sve.and sve.and.u sve.and.z sve.andv sve.asr sve.asr.u sve.asr.wide sve.asrd sve.bfclamp.single.x2 sve.bfclamp.single.x4 sve.bic sve.bic.u sve.bic.z sve.brka sve.brka.z sve.brkb sve.brkb.z sve.brkn.z sve.brkpa.z sve.brkpb.z sve.bsl sve.bsl1n sve.bsl2n sve.clasta sve.clasta.n sve.clastb sve.clastb.n sve.cls sve.clz sve.cmpeq sve.cmpeq.wide sve.cmpge sve.cmpge.wide sve.cmpgt sve.cmpgt.wide sve.cmphi sve.cmphi.wide sve.cmphs sve.cmphs.wide sve.cmple.wide sve.cmplo.wide sve.cmpls.wide sve.cmplt.wide sve.cmpne sve.cmpne.wide sve.cnot sve.cnt sve.cntb sve.cntd sve.cnth sve.cntp sve.cntw sve.convert.from.svbool sve.convert.to.svbool sve.dup sve.dup.x sve.dupq.lane sve.eor sve.eor.u sve.eor.z sve.eorv sve.ext sve.fabd sve.fabd.u sve.fabs sve.fadd sve.fadd.u sve.faddv sve.fcadd sve.fclamp.single.x2 sve.fclamp.single.x4 sve.fcmla sve.fcmla.lane sve.fcmpeq sve.fcmpge sve.fcmpgt sve.fcmpne sve.fcvt.f16f32 sve.fcvt.f16f64 sve.fcvt.f32f16 sve.fcvt.f32f64 sve.fcvt.f64f16 sve.fcvt.f64f32 sve.fcvt.widen.x2 sve.fcvtl.widen.x2 sve.fcvtzs.i32f16 sve.fcvtzs.i32f64 sve.fcvtzs.i64f16 sve.fcvtzs.i64f32 sve.fcvtzs.nxv2i64.nxv2f64 sve.fcvtzs.nxv4i32.nxv4f32 sve.fcvtzs.nxv8i16.nxv8f16 sve.fcvtzs.x2.nxv16i8.nxv16i8 sve.fcvtzs.x2.nxv16i8.nxv2f64 sve.fcvtzs.x2.nxv16i8.nxv2i64 sve.fcvtzs.x2.nxv16i8.nxv4f32 sve.fcvtzs.x2.nxv16i8.nxv4i32 sve.fcvtzs.x2.nxv16i8.nxv8bf16 sve.fcvtzs.x2.nxv16i8.nxv8f16 sve.fcvtzs.x2.nxv16i8.nxv8i16 sve.fcvtzs.x2.nxv2f64.nxv16i8 sve.fcvtzs.x2.nxv2f64.nxv2f64 sve.fcvtzs.x2.nxv2f64.nxv2i64 sve.fcvtzs.x2.nxv2f64.nxv4f32 sve.fcvtzs.x2.nxv2f64.nxv4i32 sve.fcvtzs.x2.nxv2f64.nxv8bf16 sve.fcvtzs.x2.nxv2f64.nxv8f16 sve.fcvtzs.x2.nxv2f64.nxv8i16 sve.fcvtzs.x2.nxv2i64.nxv16i8 sve.fcvtzs.x2.nxv2i64.nxv2f64 sve.fcvtzs.x2.nxv2i64.nxv2i64 sve.fcvtzs.x2.nxv2i64.nxv4f32 sve.fcvtzs.x2.nxv2i64.nxv4i32 sve.fcvtzs.x2.nxv2i64.nxv8bf16 sve.fcvtzs.x2.nxv2i64.nxv8f16 sve.fcvtzs.x2.nxv2i64.nxv8i16 sve.fcvtzs.x2.nxv4f32.nxv16i8 sve.fcvtzs.x2.nxv4f32.nxv2f64 sve.fcvtzs.x2.nxv4f32.nxv2i64 sve.fcvtzs.x2.nxv4f32.nxv4f32 sve.fcvtzs.x2.nxv4f32.nxv4i32 sve.fcvtzs.x2.nxv4f32.nxv8bf16 sve.fcvtzs.x2.nxv4f32.nxv8f16 sve.fcvtzs.x2.nxv4f32.nxv8i16 sve.fcvtzs.x2.nxv4i32.nxv16i8 sve.fcvtzs.x2.nxv4i32.nxv2f64 sve.fcvtzs.x2.nxv4i32.nxv2i64 sve.fcvtzs.x2.nxv4i32.nxv4f32 sve.fcvtzs.x2.nxv4i32.nxv4i32 sve.fcvtzs.x2.nxv4i32.nxv8bf16 sve.fcvtzs.x2.nxv4i32.nxv8f16 sve.fcvtzs.x2.nxv4i32.nxv8i16 sve.fcvtzs.x2.nxv8bf16.nxv16i8 sve.fcvtzs.x2.nxv8bf16.nxv2f64 sve.fcvtzs.x2.nxv8bf16.nxv2i64 sve.fcvtzs.x2.nxv8bf16.nxv4f32 sve.fcvtzs.x2.nxv8bf16.nxv4i32 sve.fcvtzs.x2.nxv8bf16.nxv8bf16 sve.fcvtzs.x2.nxv8bf16.nxv8f16 sve.fcvtzs.x2.nxv8bf16.nxv8i16 sve.fcvtzs.x2.nxv8f16.nxv16i8 sve.fcvtzs.x2.nxv8f16.nxv2f64 sve.fcvtzs.x2.nxv8f16.nxv2i64 sve.fcvtzs.x2.nxv8f16.nxv4f32 sve.fcvtzs.x2.nxv8f16.nxv4i32 sve.fcvtzs.x2.nxv8f16.nxv8bf16 sve.fcvtzs.x2.nxv8f16.nxv8f16 sve.fcvtzs.x2.nxv8f16.nxv8i16 sve.fcvtzs.x2.nxv8i16.nxv16i8 sve.fcvtzs.x2.nxv8i16.nxv2f64 sve.fcvtzs.x2.nxv8i16.nxv2i64 sve.fcvtzs.x2.nxv8i16.nxv4f32 sve.fcvtzs.x2.nxv8i16.nxv4i32 sve.fcvtzs.x2.nxv8i16.nxv8bf16 sve.fcvtzs.x2.nxv8i16.nxv8f16 sve.fcvtzs.x2.nxv8i16.nxv8i16 sve.fcvtzs.x4.nxv16i8.nxv16i8 sve.fcvtzs.x4.nxv16i8.nxv2f64 sve.fcvtzs.x4.nxv16i8.nxv2i64 sve.fcvtzs.x4.nxv16i8.nxv4f32 sve.fcvtzs.x4.nxv16i8.nxv4i32 sve.fcvtzs.x4.nxv16i8.nxv8bf16 sve.fcvtzs.x4.nxv16i8.nxv8f16 sve.fcvtzs.x4.nxv16i8.nxv8i16 sve.fcvtzs.x4.nxv2f64.nxv16i8 sve.fcvtzs.x4.nxv2f64.nxv2f64 sve.fcvtzs.x4.nxv2f64.nxv2i64 sve.fcvtzs.x4.nxv2f64.nxv4f32 sve.fcvtzs.x4.nxv2f64.nxv4i32 sve.fcvtzs.x4.nxv2f64.nxv8bf16 sve.fcvtzs.x4.nxv2f64.nxv8f16 sve.fcvtzs.x4.nxv2f64.nxv8i16 sve.fcvtzs.x4.nxv2i64.nxv16i8 sve.fcvtzs.x4.nxv2i64.nxv2f64 sve.fcvtzs.x4.nxv2i64.nxv2i64 sve.fcvtzs.x4.nxv2i64.nxv4f32 sve.fcvtzs.x4.nxv2i64.nxv4i32 sve.fcvtzs.x4.nxv2i64.nxv8bf16 sve.fcvtzs.x4.nxv2i64.nxv8f16 sve.fcvtzs.x4.nxv2i64.nxv8i16 sve.fcvtzs.x4.nxv4f32.nxv16i8 sve.fcvtzs.x4.nxv4f32.nxv2f64 sve.fcvtzs.x4.nxv4f32.nxv2i64 sve.fcvtzs.x4.nxv4f32.nxv4f32 sve.fcvtzs.x4.nxv4f32.nxv4i32 sve.fcvtzs.x4.nxv4f32.nxv8bf16 sve.fcvtzs.x4.nxv4f32.nxv8f16 sve.fcvtzs.x4.nxv4f32.nxv8i16 sve.fcvtzs.x4.nxv4i32.nxv16i8 sve.fcvtzs.x4.nxv4i32.nxv2f64 sve.fcvtzs.x4.nxv4i32.nxv2i64 sve.fcvtzs.x4.nxv4i32.nxv4f32 sve.fcvtzs.x4.nxv4i32.nxv4i32 sve.fcvtzs.x4.nxv4i32.nxv8bf16 sve.fcvtzs.x4.nxv4i32.nxv8f16 sve.fcvtzs.x4.nxv4i32.nxv8i16 sve.fcvtzs.x4.nxv8bf16.nxv16i8 sve.fcvtzs.x4.nxv8bf16.nxv2f64 sve.fcvtzs.x4.nxv8bf16.nxv2i64 sve.fcvtzs.x4.nxv8bf16.nxv4f32 sve.fcvtzs.x4.nxv8bf16.nxv4i32 sve.fcvtzs.x4.nxv8bf16.nxv8bf16 sve.fcvtzs.x4.nxv8bf16.nxv8f16 sve.fcvtzs.x4.nxv8bf16.nxv8i16 sve.fcvtzs.x4.nxv8f16.nxv16i8 sve.fcvtzs.x4.nxv8f16.nxv2f64 sve.fcvtzs.x4.nxv8f16.nxv2i64 sve.fcvtzs.x4.nxv8f16.nxv4f32 sve.fcvtzs.x4.nxv8f16.nxv4i32 sve.fcvtzs.x4.nxv8f16.nxv8bf16 sve.fcvtzs.x4.nxv8f16.nxv8f16 sve.fcvtzs.x4.nxv8f16.nxv8i16 sve.fcvtzs.x4.nxv8i16.nxv16i8 sve.fcvtzs.x4.nxv8i16.nxv2f64 sve.fcvtzs.x4.nxv8i16.nxv2i64 sve.fcvtzs.x4.nxv8i16.nxv4f32 sve.fcvtzs.x4.nxv8i16.nxv4i32 sve.fcvtzs.x4.nxv8i16.nxv8bf16 sve.fcvtzs.x4.nxv8i16.nxv8f16 sve.fcvtzs.x4.nxv8i16.nxv8i16 sve.fcvtzu.i32f16 sve.fcvtzu.i32f64 sve.fcvtzu.i64f16 sve.fcvtzu.i64f32 sve.fcvtzu.nxv2i64.nxv2f64 sve.fcvtzu.nxv4i32.nxv4f32 sve.fcvtzu.nxv8i16.nxv8f16 sve.fcvtzu.x2.nxv16i8.nxv16i8 sve.fcvtzu.x2.nxv16i8.nxv2f64 sve.fcvtzu.x2.nxv16i8.nxv2i64 sve.fcvtzu.x2.nxv16i8.nxv4f32 sve.fcvtzu.x2.nxv16i8.nxv4i32 sve.fcvtzu.x2.nxv16i8.nxv8bf16 sve.fcvtzu.x2.nxv16i8.nxv8f16 sve.fcvtzu.x2.nxv16i8.nxv8i16 sve.fcvtzu.x2.nxv2f64.nxv16i8 sve.fcvtzu.x2.nxv2f64.nxv2f64 sve.fcvtzu.x2.nxv2f64.nxv2i64 sve.fcvtzu.x2.nxv2f64.nxv4f32 sve.fcvtzu.x2.nxv2f64.nxv4i32 sve.fcvtzu.x2.nxv2f64.nxv8bf16 sve.fcvtzu.x2.nxv2f64.nxv8f16 sve.fcvtzu.x2.nxv2f64.nxv8i16 sve.fcvtzu.x2.nxv2i64.nxv16i8 sve.fcvtzu.x2.nxv2i64.nxv2f64 sve.fcvtzu.x2.nxv2i64.nxv2i64 sve.fcvtzu.x2.nxv2i64.nxv4f32 sve.fcvtzu.x2.nxv2i64.nxv4i32 sve.fcvtzu.x2.nxv2i64.nxv8bf16 sve.fcvtzu.x2.nxv2i64.nxv8f16 sve.fcvtzu.x2.nxv2i64.nxv8i16 sve.fcvtzu.x2.nxv4f32.nxv16i8 sve.fcvtzu.x2.nxv4f32.nxv2f64 sve.fcvtzu.x2.nxv4f32.nxv2i64 sve.fcvtzu.x2.nxv4f32.nxv4f32 sve.fcvtzu.x2.nxv4f32.nxv4i32 sve.fcvtzu.x2.nxv4f32.nxv8bf16 sve.fcvtzu.x2.nxv4f32.nxv8f16 sve.fcvtzu.x2.nxv4f32.nxv8i16 sve.fcvtzu.x2.nxv4i32.nxv16i8 sve.fcvtzu.x2.nxv4i32.nxv2f64 sve.fcvtzu.x2.nxv4i32.nxv2i64 sve.fcvtzu.x2.nxv4i32.nxv4f32 sve.fcvtzu.x2.nxv4i32.nxv4i32 sve.fcvtzu.x2.nxv4i32.nxv8bf16 sve.fcvtzu.x2.nxv4i32.nxv8f16 sve.fcvtzu.x2.nxv4i32.nxv8i16 sve.fcvtzu.x2.nxv8bf16.nxv16i8 sve.fcvtzu.x2.nxv8bf16.nxv2f64 sve.fcvtzu.x2.nxv8bf16.nxv2i64 sve.fcvtzu.x2.nxv8bf16.nxv4f32 sve.fcvtzu.x2.nxv8bf16.nxv4i32 sve.fcvtzu.x2.nxv8bf16.nxv8bf16 sve.fcvtzu.x2.nxv8bf16.nxv8f16 sve.fcvtzu.x2.nxv8bf16.nxv8i16 sve.fcvtzu.x2.nxv8f16.nxv16i8 sve.fcvtzu.x2.nxv8f16.nxv2f64 sve.fcvtzu.x2.nxv8f16.nxv2i64 sve.fcvtzu.x2.nxv8f16.nxv4f32 sve.fcvtzu.x2.nxv8f16.nxv4i32 sve.fcvtzu.x2.nxv8f16.nxv8bf16 sve.fcvtzu.x2.nxv8f16.nxv8f16 sve.fcvtzu.x2.nxv8f16.nxv8i16 sve.fcvtzu.x2.nxv8i16.nxv16i8 sve.fcvtzu.x2.nxv8i16.nxv2f64 sve.fcvtzu.x2.nxv8i16.nxv2i64 sve.fcvtzu.x2.nxv8i16.nxv4f32 sve.fcvtzu.x2.nxv8i16.nxv4i32 sve.fcvtzu.x2.nxv8i16.nxv8bf16 sve.fcvtzu.x2.nxv8i16.nxv8f16 sve.fcvtzu.x2.nxv8i16.nxv8i16 sve.fcvtzu.x4.nxv16i8.nxv16i8 sve.fcvtzu.x4.nxv16i8.nxv2f64 sve.fcvtzu.x4.nxv16i8.nxv2i64 sve.fcvtzu.x4.nxv16i8.nxv4f32 sve.fcvtzu.x4.nxv16i8.nxv4i32 sve.fcvtzu.x4.nxv16i8.nxv8bf16 sve.fcvtzu.x4.nxv16i8.nxv8f16 sve.fcvtzu.x4.nxv16i8.nxv8i16 sve.fcvtzu.x4.nxv2f64.nxv16i8 sve.fcvtzu.x4.nxv2f64.nxv2f64 sve.fcvtzu.x4.nxv2f64.nxv2i64 sve.fcvtzu.x4.nxv2f64.nxv4f32 sve.fcvtzu.x4.nxv2f64.nxv4i32 sve.fcvtzu.x4.nxv2f64.nxv8bf16 sve.fcvtzu.x4.nxv2f64.nxv8f16 sve.fcvtzu.x4.nxv2f64.nxv8i16 sve.fcvtzu.x4.nxv2i64.nxv16i8 sve.fcvtzu.x4.nxv2i64.nxv2f64 sve.fcvtzu.x4.nxv2i64.nxv2i64 sve.fcvtzu.x4.nxv2i64.nxv4f32 sve.fcvtzu.x4.nxv2i64.nxv4i32 sve.fcvtzu.x4.nxv2i64.nxv8bf16 sve.fcvtzu.x4.nxv2i64.nxv8f16 sve.fcvtzu.x4.nxv2i64.nxv8i16 sve.fcvtzu.x4.nxv4f32.nxv16i8 sve.fcvtzu.x4.nxv4f32.nxv2f64 sve.fcvtzu.x4.nxv4f32.nxv2i64 sve.fcvtzu.x4.nxv4f32.nxv4f32 sve.fcvtzu.x4.nxv4f32.nxv4i32 sve.fcvtzu.x4.nxv4f32.nxv8bf16 sve.fcvtzu.x4.nxv4f32.nxv8f16 sve.fcvtzu.x4.nxv4f32.nxv8i16 sve.fcvtzu.x4.nxv4i32.nxv16i8 sve.fcvtzu.x4.nxv4i32.nxv2f64 sve.fcvtzu.x4.nxv4i32.nxv2i64 sve.fcvtzu.x4.nxv4i32.nxv4f32 sve.fcvtzu.x4.nxv4i32.nxv4i32 sve.fcvtzu.x4.nxv4i32.nxv8bf16 sve.fcvtzu.x4.nxv4i32.nxv8f16 sve.fcvtzu.x4.nxv4i32.nxv8i16 sve.fcvtzu.x4.nxv8bf16.nxv16i8 sve.fcvtzu.x4.nxv8bf16.nxv2f64 sve.fcvtzu.x4.nxv8bf16.nxv2i64 sve.fcvtzu.x4.nxv8bf16.nxv4f32 sve.fcvtzu.x4.nxv8bf16.nxv4i32 sve.fcvtzu.x4.nxv8bf16.nxv8bf16 sve.fcvtzu.x4.nxv8bf16.nxv8f16 sve.fcvtzu.x4.nxv8bf16.nxv8i16 sve.fcvtzu.x4.nxv8f16.nxv16i8 sve.fcvtzu.x4.nxv8f16.nxv2f64 sve.fcvtzu.x4.nxv8f16.nxv2i64 sve.fcvtzu.x4.nxv8f16.nxv4f32 sve.fcvtzu.x4.nxv8f16.nxv4i32 sve.fcvtzu.x4.nxv8f16.nxv8bf16 sve.fcvtzu.x4.nxv8f16.nxv8f16 sve.fcvtzu.x4.nxv8f16.nxv8i16 sve.fcvtzu.x4.nxv8i16.nxv16i8 sve.fcvtzu.x4.nxv8i16.nxv2f64 sve.fcvtzu.x4.nxv8i16.nxv2i64 sve.fcvtzu.x4.nxv8i16.nxv4f32 sve.fcvtzu.x4.nxv8i16.nxv4i32 sve.fcvtzu.x4.nxv8i16.nxv8bf16 sve.fcvtzu.x4.nxv8i16.nxv8f16 sve.fcvtzu.x4.nxv8i16.nxv8i16 sve.fdiv sve.fdiv.u sve.fdivr sve.fmad sve.fmax sve.fmax.single.x2 sve.fmax.single.x4 sve.fmax.u sve.fmax.x2 sve.fmax.x4 sve.fmaxnm sve.fmaxnm.single.x2 sve.fmaxnm.single.x4 sve.fmaxnm.u sve.fmaxnm.x2 sve.fmaxnm.x4 sve.fmaxnmv sve.fmaxv sve.fmin sve.fmin.single.x2 sve.fmin.single.x4 sve.fmin.u sve.fmin.x2 sve.fmin.x4 sve.fminnm sve.fminnm.single.x2 sve.fminnm.single.x4 sve.fminnm.u sve.fminnm.x2 sve.fminnm.x4 sve.fminnmv sve.fminv sve.fmla sve.fmla.lane sve.fmla.u sve.fmls sve.fmls.lane sve.fmls.u sve.fmsb sve.fmul sve.fmul.lane sve.fmul.single.x2 sve.fmul.single.x4 sve.fmul.u sve.fmul.x2 sve.fmul.x4 sve.fmulx sve.fmulx.u sve.fneg sve.fnmad sve.fnmla sve.fnmla.u sve.fnmls sve.fnmls.u sve.fnmsb sve.fp8.cvt1.x2 sve.fp8.cvt2.x2 sve.fp8.cvtl1.x2 sve.fp8.cvtl2.x2 sve.frecpe.x sve.frecps.x sve.frecpx sve.frinta sve.frinta.x2 sve.frinta.x4 sve.frinti sve.frintm sve.frintm.x2 sve.frintm.x4 sve.frintn sve.frintn.x2 sve.frintn.x4 sve.frintp sve.frintp.x2 sve.frintp.x4 sve.frintx sve.frintz sve.frsqrte.x sve.frsqrts.x sve.fscale sve.fscale.single.x2 sve.fscale.single.x4 sve.fscale.x2 sve.fscale.x4 sve.fsqrt sve.fsub sve.fsub.u sve.fsubr sve.index sve.insr sve.lasta sve.lastb sve.ld1 sve.ld1rq sve.ld1udq sve.ld1uwq sve.ld2.sret sve.ld2q.sret sve.ld3.sret sve.ld3q.sret sve.ld4.sret sve.ld4q.sret sve.ldnt1 sve.lsl sve.lsl.u sve.lsl.wide sve.lsr sve.lsr.u sve.lsr.wide sve.mad sve.mla sve.mla.u sve.mls sve.mls.u sve.msb sve.mul sve.mul.u sve.nand.z sve.nbsl sve.neg sve.nor.z sve.not sve.orn.z sve.orr sve.orr.u sve.orr.z sve.orv sve.pext.x2 sve.pfirst sve.pmlal.pair.x2 sve.pmull.pair.x2 sve.pnext sve.prf sve.ptest.any sve.ptest.first sve.ptest.last sve.ptrue sve.rbit sve.rev.b16 sve.rev.b32 sve.rev.b64 sve.revb sve.revh sve.revw sve.sabd sve.sabd.u sve.saddv sve.sclamp.single.x2 sve.sclamp.single.x4 sve.scvtf.f16i32 sve.scvtf.f16i64 sve.scvtf.f32i64 sve.scvtf.f64i32 sve.scvtf.nxv2f64.nxv2i64 sve.scvtf.nxv4f32.nxv4i32 sve.scvtf.nxv8f16.nxv8i16 sve.scvtf.x2.nxv16i8.nxv16i8 sve.scvtf.x2.nxv16i8.nxv2f64 sve.scvtf.x2.nxv16i8.nxv2i64 sve.scvtf.x2.nxv16i8.nxv4f32 sve.scvtf.x2.nxv16i8.nxv4i32 sve.scvtf.x2.nxv16i8.nxv8bf16 sve.scvtf.x2.nxv16i8.nxv8f16 sve.scvtf.x2.nxv16i8.nxv8i16 sve.scvtf.x2.nxv2f64.nxv16i8 sve.scvtf.x2.nxv2f64.nxv2f64 sve.scvtf.x2.nxv2f64.nxv2i64 sve.scvtf.x2.nxv2f64.nxv4f32 sve.scvtf.x2.nxv2f64.nxv4i32 sve.scvtf.x2.nxv2f64.nxv8bf16 sve.scvtf.x2.nxv2f64.nxv8f16 sve.scvtf.x2.nxv2f64.nxv8i16 sve.scvtf.x2.nxv2i64.nxv16i8 sve.scvtf.x2.nxv2i64.nxv2f64 sve.scvtf.x2.nxv2i64.nxv2i64 sve.scvtf.x2.nxv2i64.nxv4f32 sve.scvtf.x2.nxv2i64.nxv4i32 sve.scvtf.x2.nxv2i64.nxv8bf16 sve.scvtf.x2.nxv2i64.nxv8f16 sve.scvtf.x2.nxv2i64.nxv8i16 sve.scvtf.x2.nxv4f32.nxv16i8 sve.scvtf.x2.nxv4f32.nxv2f64 sve.scvtf.x2.nxv4f32.nxv2i64 sve.scvtf.x2.nxv4f32.nxv4f32 sve.scvtf.x2.nxv4f32.nxv4i32 sve.scvtf.x2.nxv4f32.nxv8bf16 sve.scvtf.x2.nxv4f32.nxv8f16 sve.scvtf.x2.nxv4f32.nxv8i16 sve.scvtf.x2.nxv4i32.nxv16i8 sve.scvtf.x2.nxv4i32.nxv2f64 sve.scvtf.x2.nxv4i32.nxv2i64 sve.scvtf.x2.nxv4i32.nxv4f32 sve.scvtf.x2.nxv4i32.nxv4i32 sve.scvtf.x2.nxv4i32.nxv8bf16 sve.scvtf.x2.nxv4i32.nxv8f16 sve.scvtf.x2.nxv4i32.nxv8i16 sve.scvtf.x2.nxv8bf16.nxv16i8 sve.scvtf.x2.nxv8bf16.nxv2f64 sve.scvtf.x2.nxv8bf16.nxv2i64 sve.scvtf.x2.nxv8bf16.nxv4f32 sve.scvtf.x2.nxv8bf16.nxv4i32 sve.scvtf.x2.nxv8bf16.nxv8bf16 sve.scvtf.x2.nxv8bf16.nxv8f16 sve.scvtf.x2.nxv8bf16.nxv8i16 sve.scvtf.x2.nxv8f16.nxv16i8 sve.scvtf.x2.nxv8f16.nxv2f64 sve.scvtf.x2.nxv8f16.nxv2i64 sve.scvtf.x2.nxv8f16.nxv4f32 sve.scvtf.x2.nxv8f16.nxv4i32 sve.scvtf.x2.nxv8f16.nxv8bf16 sve.scvtf.x2.nxv8f16.nxv8f16 sve.scvtf.x2.nxv8f16.nxv8i16 sve.scvtf.x2.nxv8i16.nxv16i8 sve.scvtf.x2.nxv8i16.nxv2f64 sve.scvtf.x2.nxv8i16.nxv2i64 sve.scvtf.x2.nxv8i16.nxv4f32 sve.scvtf.x2.nxv8i16.nxv4i32 sve.scvtf.x2.nxv8i16.nxv8bf16 sve.scvtf.x2.nxv8i16.nxv8f16 sve.scvtf.x2.nxv8i16.nxv8i16 sve.scvtf.x4.nxv16i8.nxv16i8 sve.scvtf.x4.nxv16i8.nxv2f64 sve.scvtf.x4.nxv16i8.nxv2i64 sve.scvtf.x4.nxv16i8.nxv4f32 sve.scvtf.x4.nxv16i8.nxv4i32 sve.scvtf.x4.nxv16i8.nxv8bf16 sve.scvtf.x4.nxv16i8.nxv8f16 sve.scvtf.x4.nxv16i8.nxv8i16 sve.scvtf.x4.nxv2f64.nxv16i8 sve.scvtf.x4.nxv2f64.nxv2f64 sve.scvtf.x4.nxv2f64.nxv2i64 sve.scvtf.x4.nxv2f64.nxv4f32 sve.scvtf.x4.nxv2f64.nxv4i32 sve.scvtf.x4.nxv2f64.nxv8bf16 sve.scvtf.x4.nxv2f64.nxv8f16 sve.scvtf.x4.nxv2f64.nxv8i16 sve.scvtf.x4.nxv2i64.nxv16i8 sve.scvtf.x4.nxv2i64.nxv2f64 sve.scvtf.x4.nxv2i64.nxv2i64 sve.scvtf.x4.nxv2i64.nxv4f32 sve.scvtf.x4.nxv2i64.nxv4i32 sve.scvtf.x4.nxv2i64.nxv8bf16 sve.scvtf.x4.nxv2i64.nxv8f16 sve.scvtf.x4.nxv2i64.nxv8i16 sve.scvtf.x4.nxv4f32.nxv16i8 sve.scvtf.x4.nxv4f32.nxv2f64 sve.scvtf.x4.nxv4f32.nxv2i64 sve.scvtf.x4.nxv4f32.nxv4f32 sve.scvtf.x4.nxv4f32.nxv4i32 sve.scvtf.x4.nxv4f32.nxv8bf16 sve.scvtf.x4.nxv4f32.nxv8f16 sve.scvtf.x4.nxv4f32.nxv8i16 sve.scvtf.x4.nxv4i32.nxv16i8 sve.scvtf.x4.nxv4i32.nxv2f64 sve.scvtf.x4.nxv4i32.nxv2i64 sve.scvtf.x4.nxv4i32.nxv4f32 sve.scvtf.x4.nxv4i32.nxv4i32 sve.scvtf.x4.nxv4i32.nxv8bf16 sve.scvtf.x4.nxv4i32.nxv8f16 sve.scvtf.x4.nxv4i32.nxv8i16 sve.scvtf.x4.nxv8bf16.nxv16i8 sve.scvtf.x4.nxv8bf16.nxv2f64 sve.scvtf.x4.nxv8bf16.nxv2i64 sve.scvtf.x4.nxv8bf16.nxv4f32 sve.scvtf.x4.nxv8bf16.nxv4i32 sve.scvtf.x4.nxv8bf16.nxv8bf16 sve.scvtf.x4.nxv8bf16.nxv8f16 sve.scvtf.x4.nxv8bf16.nxv8i16 sve.scvtf.x4.nxv8f16.nxv16i8 sve.scvtf.x4.nxv8f16.nxv2f64 sve.scvtf.x4.nxv8f16.nxv2i64 sve.scvtf.x4.nxv8f16.nxv4f32 sve.scvtf.x4.nxv8f16.nxv4i32 sve.scvtf.x4.nxv8f16.nxv8bf16 sve.scvtf.x4.nxv8f16.nxv8f16 sve.scvtf.x4.nxv8f16.nxv8i16 sve.scvtf.x4.nxv8i16.nxv16i8 sve.scvtf.x4.nxv8i16.nxv2f64 sve.scvtf.x4.nxv8i16.nxv2i64 sve.scvtf.x4.nxv8i16.nxv4f32 sve.scvtf.x4.nxv8i16.nxv4i32 sve.scvtf.x4.nxv8i16.nxv8bf16 sve.scvtf.x4.nxv8i16.nxv8f16 sve.scvtf.x4.nxv8i16.nxv8i16 sve.sdiv sve.sdiv.u sve.sdivr sve.sdot sve.sdot.lane sve.sel sve.sel.x2 sve.sel.x4 sve.smax sve.smax.single.x2 sve.smax.single.x4 sve.smax.u sve.smax.x2 sve.smax.x4 sve.smaxv sve.smin sve.smin.single.x2 sve.smin.single.x4 sve.smin.u sve.smin.x2 sve.smin.x4 sve.sminv sve.smulh sve.smulh.u sve.splice sve.sqadd.x sve.sqdecb.n32 sve.sqdecb.n64 sve.sqdecd sve.sqdecd.n32 sve.sqdecd.n64 sve.sqdech sve.sqdech.n32 sve.sqdech.n64 sve.sqdecp sve.sqdecp.n32 sve.sqdecp.n64 sve.sqdecw sve.sqdecw.n32 sve.sqdecw.n64 sve.sqdmulh.single.vgx2 sve.sqdmulh.single.vgx4 sve.sqdmulh.vgx2 sve.sqdmulh.vgx4 sve.sqincb.n32 sve.sqincb.n64 sve.sqincd sve.sqincd.n32 sve.sqincd.n64 sve.sqinch sve.sqinch.n32 sve.sqinch.n64 sve.sqincp sve.sqincp.n32 sve.sqincp.n64 sve.sqincw sve.sqincw.n32 sve.sqincw.n64 sve.sqsub.u sve.sqsub.x sve.srshl.single.x2 sve.srshl.single.x4 sve.srshl.x2 sve.srshl.x4 sve.st1 sve.st1dq sve.st1wq sve.st2 sve.st2q sve.st3 sve.st3q sve.st4 sve.st4q sve.stnt1 sve.sub sve.sub.u sve.subr sve.sunpk.x2 sve.sunpk.x4 sve.sunpkhi sve.sunpklo sve.sxtb sve.sxth sve.sxtw sve.tbl sve.trn1 sve.trn1.b16 sve.trn1.b32 sve.trn1.b64 sve.trn2 sve.trn2.b16 sve.trn2.b32 sve.trn2.b64 sve.uabd sve.uabd.u sve.uaddv sve.uclamp.single.x2 sve.uclamp.single.x4 sve.ucvtf.f16i32 sve.ucvtf.f16i64 sve.ucvtf.f32i64 sve.ucvtf.f64i32 sve.ucvtf.nxv2f64.nxv2i64 sve.ucvtf.nxv4f32.nxv4i32 sve.ucvtf.nxv8f16.nxv8i16 sve.ucvtf.x2.nxv16i8.nxv16i8 sve.ucvtf.x2.nxv16i8.nxv2f64 sve.ucvtf.x2.nxv16i8.nxv2i64 sve.ucvtf.x2.nxv16i8.nxv4f32 sve.ucvtf.x2.nxv16i8.nxv4i32 sve.ucvtf.x2.nxv16i8.nxv8bf16 sve.ucvtf.x2.nxv16i8.nxv8f16 sve.ucvtf.x2.nxv16i8.nxv8i16 sve.ucvtf.x2.nxv2f64.nxv16i8 sve.ucvtf.x2.nxv2f64.nxv2f64 sve.ucvtf.x2.nxv2f64.nxv2i64 sve.ucvtf.x2.nxv2f64.nxv4f32 sve.ucvtf.x2.nxv2f64.nxv4i32 sve.ucvtf.x2.nxv2f64.nxv8bf16 sve.ucvtf.x2.nxv2f64.nxv8f16 sve.ucvtf.x2.nxv2f64.nxv8i16 sve.ucvtf.x2.nxv2i64.nxv16i8 sve.ucvtf.x2.nxv2i64.nxv2f64 sve.ucvtf.x2.nxv2i64.nxv2i64 sve.ucvtf.x2.nxv2i64.nxv4f32 sve.ucvtf.x2.nxv2i64.nxv4i32 sve.ucvtf.x2.nxv2i64.nxv8bf16 sve.ucvtf.x2.nxv2i64.nxv8f16 sve.ucvtf.x2.nxv2i64.nxv8i16 sve.ucvtf.x2.nxv4f32.nxv16i8 sve.ucvtf.x2.nxv4f32.nxv2f64 sve.ucvtf.x2.nxv4f32.nxv2i64 sve.ucvtf.x2.nxv4f32.nxv4f32 sve.ucvtf.x2.nxv4f32.nxv4i32 sve.ucvtf.x2.nxv4f32.nxv8bf16 sve.ucvtf.x2.nxv4f32.nxv8f16 sve.ucvtf.x2.nxv4f32.nxv8i16 sve.ucvtf.x2.nxv4i32.nxv16i8 sve.ucvtf.x2.nxv4i32.nxv2f64 sve.ucvtf.x2.nxv4i32.nxv2i64 sve.ucvtf.x2.nxv4i32.nxv4f32 sve.ucvtf.x2.nxv4i32.nxv4i32 sve.ucvtf.x2.nxv4i32.nxv8bf16 sve.ucvtf.x2.nxv4i32.nxv8f16 sve.ucvtf.x2.nxv4i32.nxv8i16 sve.ucvtf.x2.nxv8bf16.nxv16i8 sve.ucvtf.x2.nxv8bf16.nxv2f64 sve.ucvtf.x2.nxv8bf16.nxv2i64 sve.ucvtf.x2.nxv8bf16.nxv4f32 sve.ucvtf.x2.nxv8bf16.nxv4i32 sve.ucvtf.x2.nxv8bf16.nxv8bf16 sve.ucvtf.x2.nxv8bf16.nxv8f16 sve.ucvtf.x2.nxv8bf16.nxv8i16 sve.ucvtf.x2.nxv8f16.nxv16i8 sve.ucvtf.x2.nxv8f16.nxv2f64 sve.ucvtf.x2.nxv8f16.nxv2i64 sve.ucvtf.x2.nxv8f16.nxv4f32 sve.ucvtf.x2.nxv8f16.nxv4i32 sve.ucvtf.x2.nxv8f16.nxv8bf16 sve.ucvtf.x2.nxv8f16.nxv8f16 sve.ucvtf.x2.nxv8f16.nxv8i16 sve.ucvtf.x2.nxv8i16.nxv16i8 sve.ucvtf.x2.nxv8i16.nxv2f64 sve.ucvtf.x2.nxv8i16.nxv2i64 sve.ucvtf.x2.nxv8i16.nxv4f32 sve.ucvtf.x2.nxv8i16.nxv4i32 sve.ucvtf.x2.nxv8i16.nxv8bf16 sve.ucvtf.x2.nxv8i16.nxv8f16 sve.ucvtf.x2.nxv8i16.nxv8i16 sve.ucvtf.x4.nxv16i8.nxv16i8 sve.ucvtf.x4.nxv16i8.nxv2f64 sve.ucvtf.x4.nxv16i8.nxv2i64 sve.ucvtf.x4.nxv16i8.nxv4f32 sve.ucvtf.x4.nxv16i8.nxv4i32 sve.ucvtf.x4.nxv16i8.nxv8bf16 sve.ucvtf.x4.nxv16i8.nxv8f16 sve.ucvtf.x4.nxv16i8.nxv8i16 sve.ucvtf.x4.nxv2f64.nxv16i8 sve.ucvtf.x4.nxv2f64.nxv2f64 sve.ucvtf.x4.nxv2f64.nxv2i64 sve.ucvtf.x4.nxv2f64.nxv4f32 sve.ucvtf.x4.nxv2f64.nxv4i32 sve.ucvtf.x4.nxv2f64.nxv8bf16 sve.ucvtf.x4.nxv2f64.nxv8f16 sve.ucvtf.x4.nxv2f64.nxv8i16 sve.ucvtf.x4.nxv2i64.nxv16i8 sve.ucvtf.x4.nxv2i64.nxv2f64 sve.ucvtf.x4.nxv2i64.nxv2i64 sve.ucvtf.x4.nxv2i64.nxv4f32 sve.ucvtf.x4.nxv2i64.nxv4i32 sve.ucvtf.x4.nxv2i64.nxv8bf16 sve.ucvtf.x4.nxv2i64.nxv8f16 sve.ucvtf.x4.nxv2i64.nxv8i16 sve.ucvtf.x4.nxv4f32.nxv16i8 sve.ucvtf.x4.nxv4f32.nxv2f64 sve.ucvtf.x4.nxv4f32.nxv2i64 sve.ucvtf.x4.nxv4f32.nxv4f32 sve.ucvtf.x4.nxv4f32.nxv4i32 sve.ucvtf.x4.nxv4f32.nxv8bf16 sve.ucvtf.x4.nxv4f32.nxv8f16 sve.ucvtf.x4.nxv4f32.nxv8i16 sve.ucvtf.x4.nxv4i32.nxv16i8 sve.ucvtf.x4.nxv4i32.nxv2f64 sve.ucvtf.x4.nxv4i32.nxv2i64 sve.ucvtf.x4.nxv4i32.nxv4f32 sve.ucvtf.x4.nxv4i32.nxv4i32 sve.ucvtf.x4.nxv4i32.nxv8bf16 sve.ucvtf.x4.nxv4i32.nxv8f16 sve.ucvtf.x4.nxv4i32.nxv8i16 sve.ucvtf.x4.nxv8bf16.nxv16i8 sve.ucvtf.x4.nxv8bf16.nxv2f64 sve.ucvtf.x4.nxv8bf16.nxv2i64 sve.ucvtf.x4.nxv8bf16.nxv4f32 sve.ucvtf.x4.nxv8bf16.nxv4i32 sve.ucvtf.x4.nxv8bf16.nxv8bf16 sve.ucvtf.x4.nxv8bf16.nxv8f16 sve.ucvtf.x4.nxv8bf16.nxv8i16 sve.ucvtf.x4.nxv8f16.nxv16i8 sve.ucvtf.x4.nxv8f16.nxv2f64 sve.ucvtf.x4.nxv8f16.nxv2i64 sve.ucvtf.x4.nxv8f16.nxv4f32 sve.ucvtf.x4.nxv8f16.nxv4i32 sve.ucvtf.x4.nxv8f16.nxv8bf16 sve.ucvtf.x4.nxv8f16.nxv8f16 sve.ucvtf.x4.nxv8f16.nxv8i16 sve.ucvtf.x4.nxv8i16.nxv16i8 sve.ucvtf.x4.nxv8i16.nxv2f64 sve.ucvtf.x4.nxv8i16.nxv2i64 sve.ucvtf.x4.nxv8i16.nxv4f32 sve.ucvtf.x4.nxv8i16.nxv4i32 sve.ucvtf.x4.nxv8i16.nxv8bf16 sve.ucvtf.x4.nxv8i16.nxv8f16 sve.ucvtf.x4.nxv8i16.nxv8i16 sve.udiv sve.udiv.u sve.udivr sve.udot sve.udot.lane sve.umax sve.umax.single.x2 sve.umax.single.x4 sve.umax.u sve.umax.x2 sve.umax.x4 sve.umaxv sve.umin sve.umin.single.x2 sve.umin.single.x4 sve.umin.u sve.umin.x2 sve.umin.x4 sve.uminv sve.umulh sve.umulh.u sve.uqadd.x sve.uqdecb.n32 sve.uqdecb.n64 sve.uqdecd sve.uqdecd.n32 sve.uqdecd.n64 sve.uqdech sve.uqdech.n32 sve.uqdech.n64 sve.uqdecp sve.uqdecp.n32 sve.uqdecp.n64 sve.uqdecw sve.uqdecw.n32 sve.uqdecw.n64 sve.uqincb.n32 sve.uqincb.n64 sve.uqincd sve.uqincd.n32 sve.uqincd.n64 sve.uqinch sve.uqinch.n32 sve.uqinch.n64 sve.uqincp sve.uqincp.n32 sve.uqincp.n64 sve.uqincw sve.uqincw.n32 sve.uqincw.n64 sve.uqsub.u sve.uqsub.x sve.urshl.single.x2 sve.urshl.single.x4 sve.urshl.x2 sve.urshl.x4 sve.uunpk.x2 sve.uunpk.x4 sve.uunpkhi sve.uunpklo sve.uxtb sve.uxth sve.uxtw sve.uzp.x2 sve.uzp.x4 sve.uzp1 sve.uzp1.b16 sve.uzp1.b32 sve.uzp1.b64 sve.uzp2 sve.uzp2.b16 sve.uzp2.b32 sve.uzp2.b64 sve.uzpq.x2 sve.uzpq.x4 sve.whilege.x2 sve.whilegt.x2 sve.whilehi.x2 sve.whilehs.x2 sve.whilele.nxv16i1.i32 sve.whilele.nxv16i1.i64 sve.whilele.x2 sve.whilelo.nxv16i1.i32 sve.whilelo.nxv16i1.i64 sve.whilelo.x2 sve.whilels.nxv16i1.i32 sve.whilels.nxv16i1.i64 sve.whilels.x2 sve.whilelt.nxv16i1.i32 sve.whilelt.nxv16i1.i64 sve.whilelt.x2 sve.zip.x2 sve.zip.x4 sve.zip1 sve.zip1.b16 sve.zip1.b32 sve.zip1.b64 sve.zip2 sve.zip2.b16 sve.zip2.b32 sve.zip2.b64 sve.zipq.x2 sve.zipq.x4
sme-f16f16+streaming|sme.fmla.lane.vg1x2.nxv8f16 sme.fmla.lane.vg1x4.nxv8f16 sme.fmla.single.vg1x2.nxv8f16 sme.fmla.single.vg1x4.nxv8f16 sme.fmla.vg1x2.nxv8f16 sme.fmla.vg1x4.nxv8f16 sme.fmls.lane.vg1x2.nxv8f16 sme.fmls.lane.vg1x4.nxv8f16 sme.fmls.single.vg1x2.nxv8f16 sme.fmls.single.vg1x4.nxv8f16 sme.fmls.vg1x2.nxv8f16 sme.fmls.vg1x4.nxv8f16 sme.mopa.nxv8f16 sme.mops.nxv8f16
sme-f8f16+streaming|sme.fp8.fdot.lane.za16.vg1x2 sme.fp8.fdot.lane.za16.vg1x4 sme.fp8.fdot.multi.za16.vg1x2 sme.fp8.fdot.multi.za16.vg1x4 sme.fp8.fdot.single.za16.vg1x2 sme.fp8.fdot.single.za16.vg1x4 sme.fp8.fmlal.lane.za16.vg2x1 sme.fp8.fmlal.lane.za16.vg2x2 sme.fp8.fmlal.lane.za16.vg2x4 sme.fp8.fmlal.multi.za16.vg2x2 sme.fp8.fmlal.multi.za16.vg2x4 sme.fp8.fmlal.single.za16.vg2x2 sme.fp8.fmlal.single.za16.vg2x4 sme.fp8.fmlal.za16.vg2x1 sme.fp8.fmopa.za16 sme.fp8.fvdot.lane.za16.vg1x2
sme-f8f32+streaming|sme.fp8.fdot.lane.za32.vg1x2 sme.fp8.fdot.lane.za32.vg1x4 sme.fp8.fdot.multi.za32.vg1x2 sme.fp8.fdot.multi.za32.vg1x4 sme.fp8.fdot.single.za32.vg1x2 sme.fp8.fdot.single.za32.vg1x4 sme.fp8.fmlall.lane.za32.vg4x1 sme.fp8.fmlall.lane.za32.vg4x2 sme.fp8.fmlall.lane.za32.vg4x4 sme.fp8.fmlall.multi.za32.vg4x2 sme.fp8.fmlall.multi.za32.vg4x4 sme.fp8.fmlall.single.za32.vg4x2 sme.fp8.fmlall.single.za32.vg4x4 sme.fp8.fmlall.za32.vg4x1 sme.fp8.fmopa.za32 sme.fp8.fvdotb.lane.za32.vg1x4 sme.fp8.fvdott.lane.za32.vg1x4
sme-f8f16+sme-mop4+streaming|sme.fp8.fmop4a.za16.1x1 sme.fp8.fmop4a.za16.1x2 sme.fp8.fmop4a.za16.2x1 sme.fp8.fmop4a.za16.2x2
sme-f8f32+sme-mop4+streaming|sme.fp8.fmop4a.za32.1x1 sme.fp8.fmop4a.za32.1x2 sme.fp8.fmop4a.za32.2x1 sme.fp8.fmop4a.za32.2x2
sme-b16b16+sme-tmop+streaming sme-f16f16+sme-tmop+streaming sme-f8f16+sme-tmop+streaming|sme.ftmopa.za16
sme-f8f16+sme-tmop+streaming|sme.ftmopa.za16.nxv16i8
sme-b16b16+sme-tmop+streaming|sme.ftmopa.za16.nxv8bf16
sme-f16f16+sme-tmop+streaming|sme.ftmopa.za16.nxv8f16
sme-tmop+streaming|sme.ftmopa.za32 sme.stmopa.za32 sme.sutmopa.za32 sme.ustmopa.za32 sme.utmopa.za32
sme-f8f32+sme-tmop+streaming|sme.ftmopa.za32.nxv16i8
sme-mop4+streaming|sme.mop4a.1x1 sme.mop4a.1x2 sme.mop4a.2x1 sme.mop4a.2x2 sme.mop4a.wide.1x1 sme.mop4a.wide.1x2 sme.mop4a.wide.2x1 sme.mop4a.wide.2x2 sme.mop4s.1x1 sme.mop4s.1x2 sme.mop4s.2x1 sme.mop4s.2x2 sme.mop4s.wide.1x1 sme.mop4s.wide.1x2 sme.mop4s.wide.2x1 sme.mop4s.wide.2x2 sme.smop4a.wide.1x1 sme.smop4a.wide.1x2 sme.smop4a.wide.2x1 sme.smop4a.wide.2x2 sme.smop4s.wide.1x1 sme.smop4s.wide.1x2 sme.smop4s.wide.2x1 sme.smop4s.wide.2x2 sme.sumop4a.wide.1x1 sme.sumop4a.wide.1x2 sme.sumop4a.wide.2x1 sme.sumop4a.wide.2x2 sme.sumop4s.wide.1x1 sme.sumop4s.wide.1x2 sme.sumop4s.wide.2x1 sme.sumop4s.wide.2x2 sme.umop4a.wide.1x1 sme.umop4a.wide.1x2 sme.umop4a.wide.2x1 sme.umop4a.wide.2x2 sme.umop4s.wide.1x1 sme.umop4s.wide.1x2 sme.umop4s.wide.2x1 sme.umop4s.wide.2x2 sme.usmop4a.wide.1x1 sme.usmop4a.wide.1x2 sme.usmop4a.wide.2x1 sme.usmop4a.wide.2x2 sme.usmop4s.wide.1x1 sme.usmop4s.wide.1x2 sme.usmop4s.wide.2x1 sme.usmop4s.wide.2x2
sme-f64f64+sme-mop4+streaming|sme.mop4a.1x1.nxv2f64 sme.mop4a.1x2.nxv2f64 sme.mop4a.2x1.nxv2f64 sme.mop4a.2x2.nxv2f64 sme.mop4s.1x1.nxv2f64 sme.mop4s.1x2.nxv2f64 sme.mop4s.2x1.nxv2f64 sme.mop4s.2x2.nxv2f64
sme-b16b16+sme-mop4+streaming|sme.mop4a.1x1.nxv8bf16 sme.mop4a.1x2.nxv8bf16 sme.mop4a.2x1.nxv8bf16 sme.mop4a.2x2.nxv8bf16 sme.mop4s.1x1.nxv8bf16 sme.mop4s.1x2.nxv8bf16 sme.mop4s.2x1.nxv8bf16 sme.mop4s.2x2.nxv8bf16
sme-f16f16+sme-mop4+streaming|sme.mop4a.1x1.nxv8f16 sme.mop4a.1x2.nxv8f16 sme.mop4a.2x1.nxv8f16 sme.mop4a.2x2.nxv8f16 sme.mop4s.1x1.nxv8f16 sme.mop4s.1x2.nxv8f16 sme.mop4s.2x1.nxv8f16 sme.mop4s.2x2.nxv8f16
sme-f64f64+streaming|sme.mopa.nxv2f64 sme.mops.nxv2f64
sme2p1+streaming|sme.readz.horiz sme.readz.q.horiz sme.readz.q.vert sme.readz.vert sme.zero.za64.vg1x2 sme.zero.za64.vg1x4 sme.zero.za64.vg2x1 sme.zero.za64.vg2x2 sme.zero.za64.vg2x4 sme.zero.za64.vg4x1 sme.zero.za64.vg4x2 sme.zero.za64.vg4x4
sme-i16i64+sme-mop4+streaming|sme.smop4a.za64.wide.1x1 sme.smop4a.za64.wide.1x2 sme.smop4a.za64.wide.2x1 sme.smop4a.za64.wide.2x2 sme.smop4s.za64.wide.1x1 sme.smop4s.za64.wide.1x2 sme.smop4s.za64.wide.2x1 sme.smop4s.za64.wide.2x2 sme.sumop4a.za64.wide.1x1 sme.sumop4a.za64.wide.1x2 sme.sumop4a.za64.wide.2x1 sme.sumop4a.za64.wide.2x2 sme.sumop4s.za64.wide.1x1 sme.sumop4s.za64.wide.1x2 sme.sumop4s.za64.wide.2x1 sme.sumop4s.za64.wide.2x2 sme.umop4a.za64.wide.1x1 sme.umop4a.za64.wide.1x2 sme.umop4a.za64.wide.2x1 sme.umop4a.za64.wide.2x2 sme.umop4s.za64.wide.1x1 sme.umop4s.za64.wide.1x2 sme.umop4s.za64.wide.2x1 sme.umop4s.za64.wide.2x2 sme.usmop4a.za64.wide.1x1 sme.usmop4a.za64.wide.1x2 sme.usmop4a.za64.wide.2x1 sme.usmop4a.za64.wide.2x2 sme.usmop4s.za64.wide.1x1 sme.usmop4s.za64.wide.1x2 sme.usmop4s.za64.wide.2x1 sme.usmop4s.za64.wide.2x2
sme-lutv2+streaming|sme.write.lane.zt sme.write.zt
sme2|sme.zero.zt
ls64|st64b st64bv st64bv0
sme+sve streaming sve2|sve.adclb sve.adclt sve.addhnb sve.addhnt sve.addp sve.bcax sve.cadd.x sve.cdot sve.cdot.lane sve.cmla.lane.x sve.cmla.x sve.eor3 sve.eorbt sve.eortb sve.faddp sve.fcvtlt.f32f16 sve.fcvtlt.f64f32 sve.fcvtnt.f16f32 sve.fcvtnt.f32f64 sve.fcvtx.f32f64 sve.fcvtxnt.f32f64 sve.flogb sve.fmaxnmp sve.fmaxp sve.fminnmp sve.fminp sve.fmlalb sve.fmlalb.lane sve.fmlalt sve.fmlalt.lane sve.fmlslb sve.fmlslb.lane sve.fmlslt sve.fmlslt.lane sve.mla.lane sve.mls.lane sve.mul.lane sve.pmul sve.pmullb.pair.nxv16i8 sve.pmullb.pair.nxv4i32 sve.pmullt.pair.nxv16i8 sve.pmullt.pair.nxv4i32 sve.raddhnb sve.raddhnt sve.rshrnb sve.rshrnt sve.rsubhnb sve.rsubhnt sve.saba sve.sabalb sve.sabalt sve.sabdlb sve.sabdlt sve.sadalp sve.saddlb sve.saddlbt sve.saddlt sve.saddwb sve.saddwt sve.sbclb sve.sbclt sve.shadd sve.shrnb sve.shrnt sve.shsub sve.shsub.u sve.shsubr sve.sli sve.smaxp sve.sminp sve.smlalb sve.smlalb.lane sve.smlalt sve.smlalt.lane sve.smlslb sve.smlslb.lane sve.smlslt sve.smlslt.lane sve.smullb sve.smullb.lane sve.smullt sve.smullt.lane sve.sqabs sve.sqadd sve.sqcadd.x sve.sqdmlalb sve.sqdmlalb.lane sve.sqdmlalbt sve.sqdmlalt sve.sqdmlalt.lane sve.sqdmlslb sve.sqdmlslb.lane sve.sqdmlslbt sve.sqdmlslt sve.sqdmlslt.lane sve.sqdmulh sve.sqdmulh.lane sve.sqdmullb sve.sqdmullb.lane sve.sqdmullt sve.sqdmullt.lane sve.sqneg sve.sqrdcmlah.lane.x sve.sqrdcmlah.x sve.sqrdmlah sve.sqrdmlah.lane sve.sqrdmlsh sve.sqrdmlsh.lane sve.sqrdmulh sve.sqrdmulh.lane sve.sqrshl sve.sqrshl.u sve.sqrshrnb sve.sqrshrnt sve.sqrshrunb sve.sqrshrunt sve.sqshl sve.sqshl.u sve.sqshlu sve.sqshrnb sve.sqshrnt sve.sqshrunb sve.sqshrunt sve.sqsub sve.sqsubr sve.sqxtnb sve.sqxtnt sve.sqxtunb sve.sqxtunt sve.srhadd sve.sri sve.srshl sve.srshl.u sve.srshr sve.srsra sve.sshllb sve.sshllt sve.ssra sve.ssublb sve.ssublbt sve.ssublt sve.ssubltb sve.ssubwb sve.ssubwt sve.subhnb sve.subhnt sve.suqadd sve.tbl2 sve.tbx sve.uaba sve.uabalb sve.uabalt sve.uabdlb sve.uabdlt sve.uadalp sve.uaddlb sve.uaddlt sve.uaddwb sve.uaddwt sve.uhadd sve.uhsub sve.uhsub.u sve.uhsubr sve.umaxp sve.uminp sve.umlalb sve.umlalb.lane sve.umlalt sve.umlalt.lane sve.umlslb sve.umlslb.lane sve.umlslt sve.umlslt.lane sve.umullb sve.umullb.lane sve.umullt sve.umullt.lane sve.uqadd sve.uqrshl sve.uqrshl.u sve.uqrshrnb sve.uqrshrnt sve.uqshl sve.uqshl.u sve.uqshrnb sve.uqshrnt sve.uqsub sve.uqsubr sve.uqxtnb sve.uqxtnt sve.urecpe sve.urhadd sve.urshl sve.urshl.u sve.urshr sve.ursqrte sve.ursra sve.ushllb sve.ushllt sve.usqadd sve.usra sve.usublb sve.usublt sve.usubwb sve.usubwt sve.whilege.nxv16i1.i32 sve.whilege.nxv16i1.i64 sve.whilegt.nxv16i1.i32 sve.whilegt.nxv16i1.i64 sve.whilehi.nxv16i1.i32 sve.whilehi.nxv16i1.i64 sve.whilehs.nxv16i1.i32 sve.whilehs.nxv16i1.i64 sve.whilerw.b sve.whilewr.b sve.xar
sve|sve.adrb sve.adrd sve.adrh sve.adrw sve.fadda sve.ftmad.x sve.ftsmul.x sve.ftssel.x sve.ld1.gather sve.ld1.gather.index sve.ld1.gather.scalar.offset.nxv2f64.nxv2i64 sve.ld1.gather.scalar.offset.nxv2i64.nxv2i64 sve.ld1.gather.scalar.offset.nxv4f32.nxv4i32 sve.ld1.gather.scalar.offset.nxv4i32.nxv4i32 sve.ld1.gather.sxtw sve.ld1.gather.sxtw.index sve.ld1.gather.uxtw sve.ld1.gather.uxtw.index sve.ldff1 sve.ldff1.gather sve.ldff1.gather.index sve.ldff1.gather.scalar.offset.nxv2f64.nxv2i64 sve.ldff1.gather.scalar.offset.nxv2i64.nxv2i64 sve.ldff1.gather.scalar.offset.nxv4f32.nxv4i32 sve.ldff1.gather.scalar.offset.nxv4i32.nxv4i32 sve.ldff1.gather.sxtw sve.ldff1.gather.sxtw.index sve.ldff1.gather.uxtw sve.ldff1.gather.uxtw.index sve.ldnf1 sve.prfb.gather.index sve.prfb.gather.scalar.offset sve.prfb.gather.sxtw.index sve.prfb.gather.uxtw.index sve.prfd.gather.index sve.prfd.gather.scalar.offset sve.prfd.gather.sxtw.index sve.prfd.gather.uxtw.index sve.prfh.gather.index sve.prfh.gather.scalar.offset sve.prfh.gather.sxtw.index sve.prfh.gather.uxtw.index sve.prfw.gather.index sve.prfw.gather.scalar.offset sve.prfw.gather.sxtw.index sve.prfw.gather.uxtw.index sve.rdffr sve.rdffr.z sve.setffr sve.st1.scatter sve.st1.scatter.index sve.st1.scatter.scalar.offset.nxv2f64.nxv2i64 sve.st1.scatter.scalar.offset.nxv2i64.nxv2i64 sve.st1.scatter.scalar.offset.nxv4f32.nxv4i32 sve.st1.scatter.scalar.offset.nxv4i32.nxv4i32 sve.st1.scatter.sxtw sve.st1.scatter.sxtw.index sve.st1.scatter.uxtw sve.st1.scatter.uxtw.index sve.wrffr
ssve-aes+streaming sve+sve-aes|sve.aesd sve.aese sve.aesimc sve.aesmc sve.pmullb.pair.nxv2i64 sve.pmullt.pair.nxv2i64
ssve-bitperm+streaming sve+sve-bitperm|sve.bdep.x sve.bext.x sve.bgrp.x
bf16+sve streaming|sve.bfdot sve.bfdot.lane.v2 sve.bfmlalb sve.bfmlalb.lane.v2 sve.bfmlalt sve.bfmlalt.lane.v2 sve.fcvt.bf16f32.v2 sve.fcvtnt.bf16f32.v2
sme2+streaming sme2+sve sve2p1|sve.bfmlslb sve.bfmlslb.lane sve.bfmlslt sve.bfmlslt.lane sve.fclamp.nxv2f64 sve.fclamp.nxv4f32 sve.fclamp.nxv8f16 sve.fdot.lane.x2 sve.fdot.x2 sve.sdot.lane.x2 sve.sdot.x2 sve.sqcvtn.x2 sve.sqcvtun.x2 sve.sqrshrn.x2 sve.sqrshrun.x2 sve.udot.lane.x2 sve.udot.x2 sve.uqcvtn.x2 sve.uqrshrn.x2
bf16+sve|sve.bfmmla
sme2+streaming sve2p1|sve.cntp.c16 sve.cntp.c32 sve.cntp.c64 sve.cntp.c8 sve.ld1.pn.x2 sve.ld1.pn.x4 sve.ldnt1.pn.x2 sve.ldnt1.pn.x4 sve.pext sve.ptrue.c16 sve.ptrue.c32 sve.ptrue.c64 sve.ptrue.c8 sve.st1.pn.x2 sve.st1.pn.x4 sve.stnt1.pn.x2 sve.stnt1.pn.x4 sve.whilege.c16 sve.whilege.c32 sve.whilege.c64 sve.whilege.c8 sve.whilegt.c16 sve.whilegt.c32 sve.whilegt.c64 sve.whilegt.c8 sve.whilehi.c16 sve.whilehi.c32 sve.whilehi.c64 sve.whilehi.c8 sve.whilehs.c16 sve.whilehs.c32 sve.whilehs.c64 sve.whilehs.c8 sve.whilele.c16 sve.whilele.c32 sve.whilele.c64 sve.whilele.c8 sve.whilelo.c16 sve.whilelo.c32 sve.whilelo.c64 sve.whilelo.c8 sve.whilels.c16 sve.whilels.c32 sve.whilels.c64 sve.whilels.c8 sve.whilelt.c16 sve.whilelt.c32 sve.whilelt.c64 sve.whilelt.c8
sme2p2+streaming sve|sve.compact
sme2p2+streaming sme2p2+sve sve2p2|sve.compact.nxv16i8 sve.compact.nxv8bf16 sve.compact.nxv8f16 sve.compact.nxv8i16 sve.expand sve.fcvtnt.z.bf16f32 sve.fcvtnt.z.f16f32 sve.fcvtnt.z.f32f64 sve.fcvtxnt.z.f32f64 sve.firstp sve.frint32x sve.frint32z sve.frint64x sve.frint64z sve.lastp
sme2p1+streaming sme2p1+sve sve2p1|sve.dup.laneq sve.extq sve.pmov.to.pred.lane sve.pmov.to.pred.lane.zero sve.pmov.to.vector.lane.merging sve.pmov.to.vector.lane.zeroing sve.tblq sve.tbxq sve.uzpq1 sve.uzpq2 sve.zipq1 sve.zipq2
sme2+sve-b16b16+streaming sve+sve-b16b16|sve.fadd.nxv8bf16 sve.fadd.u.nxv8bf16 sve.fclamp.nxv8bf16 sve.fmax.nxv8bf16 sve.fmax.u.nxv8bf16 sve.fmaxnm.nxv8bf16 sve.fmaxnm.u.nxv8bf16 sve.fmin.nxv8bf16 sve.fmin.u.nxv8bf16 sve.fminnm.nxv8bf16 sve.fminnm.u.nxv8bf16 sve.fmla.lane.nxv8bf16 sve.fmla.nxv8bf16 sve.fmla.u.nxv8bf16 sve.fmls.lane.nxv8bf16 sve.fmls.nxv8bf16 sve.fmls.u.nxv8bf16 sve.fmul.lane.nxv8bf16 sve.fmul.nxv8bf16 sve.fmul.u.nxv8bf16 sve.fsub.nxv8bf16 sve.fsub.u.nxv8bf16
faminmax+sme2+streaming faminmax+sme2+sve faminmax+sve2|sve.famax sve.famax.u sve.famin sve.famin.u
sme2+streaming sme2+sve sve+sve-b16b16 sve2p1|sve.fclamp
ssve-fexpa+streaming sve|sve.fexpa.x
f64mm|sve.fmmla.nxv2f64.nxv2f64 sve.ld1ro sve.trn1q sve.trn2q sve.uzp1q sve.uzp2q sve.zip1q sve.zip2q
f32mm|sve.fmmla.nxv4f32.nxv4f32
sve-f16f32mm|sve.fmmla.nxv4f32.nxv8f16
fp8+sme2+streaming|sve.fp8.cvt.x2 sve.fp8.cvt.x4 sve.fp8.cvtn.x4
fp8+sme2+streaming fp8+sme2+sve fp8+sve2|sve.fp8.cvt1 sve.fp8.cvt2 sve.fp8.cvtlt1 sve.fp8.cvtlt2 sve.fp8.cvtn sve.fp8.cvtnb sve.fp8.cvtnt
fp8dot2+sve2 fp8dot4+sve2 ssve-fp8dot2+streaming ssve-fp8dot2+sve ssve-fp8dot4+streaming ssve-fp8dot4+sve|sve.fp8.fdot sve.fp8.fdot.lane
fp8dot4+sve2 ssve-fp8dot4+streaming ssve-fp8dot4+sve|sve.fp8.fdot.lane.nxv4f32 sve.fp8.fdot.nxv4f32
fp8dot2+sve2 ssve-fp8dot2+streaming ssve-fp8dot2+sve|sve.fp8.fdot.lane.nxv8f16 sve.fp8.fdot.nxv8f16
fp8fma+sve2 ssve-fp8fma+streaming ssve-fp8fma+sve|sve.fp8.fmlalb sve.fp8.fmlalb.lane sve.fp8.fmlallbb sve.fp8.fmlallbb.lane sve.fp8.fmlallbt sve.fp8.fmlallbt.lane sve.fp8.fmlalltb sve.fp8.fmlalltb.lane sve.fp8.fmlalltt sve.fp8.fmlalltt.lane sve.fp8.fmlalt sve.fp8.fmlalt.lane
f8f16mm+sve2 f8f32mm+sve2|sve.fp8.fmmla
f8f32mm+sve2|sve.fp8.fmmla.nxv4f32
f8f16mm+sve2|sve.fp8.fmmla.nxv8f16
sme2+sve-bfscale+streaming sve+sve-bfscale|sve.fscale.nxv8bf16
sve2|sve.histcnt sve.histseg sve.ldnt1.gather sve.ldnt1.gather.index sve.ldnt1.gather.scalar.offset.nxv2f64.nxv2i64 sve.ldnt1.gather.scalar.offset.nxv2i64.nxv2i64 sve.ldnt1.gather.scalar.offset.nxv4f32.nxv4i32 sve.ldnt1.gather.scalar.offset.nxv4i32.nxv4i32 sve.ldnt1.gather.uxtw sve.match sve.nmatch sve.stnt1.scatter sve.stnt1.scatter.index sve.stnt1.scatter.scalar.offset.nxv2f64.nxv2i64 sve.stnt1.scatter.scalar.offset.nxv2i64.nxv2i64 sve.stnt1.scatter.scalar.offset.nxv4f32.nxv4i32 sve.stnt1.scatter.scalar.offset.nxv4i32.nxv4i32 sve.stnt1.scatter.uxtw
sve2p1|sve.ld1q.gather.index sve.ld1q.gather.scalar.offset.nxv16i8.nxv2i64 sve.ld1q.gather.scalar.offset.nxv2f64.nxv2i64 sve.ld1q.gather.scalar.offset.nxv2i64.nxv2i64 sve.ld1q.gather.scalar.offset.nxv4f32.nxv2i64 sve.ld1q.gather.scalar.offset.nxv4i32.nxv2i64 sve.ld1q.gather.scalar.offset.nxv8bf16.nxv2i64 sve.ld1q.gather.scalar.offset.nxv8f16.nxv2i64 sve.ld1q.gather.scalar.offset.nxv8i16.nxv2i64 sve.ld1q.gather.vector.offset sve.st1q.scatter.index sve.st1q.scatter.scalar.offset.nxv16i8.nxv2i64 sve.st1q.scatter.scalar.offset.nxv2f64.nxv2i64 sve.st1q.scatter.scalar.offset.nxv2i64.nxv2i64 sve.st1q.scatter.scalar.offset.nxv4f32.nxv2i64 sve.st1q.scatter.scalar.offset.nxv4i32.nxv2i64 sve.st1q.scatter.scalar.offset.nxv8bf16.nxv2i64 sve.st1q.scatter.scalar.offset.nxv8f16.nxv2i64 sve.st1q.scatter.scalar.offset.nxv8i16.nxv2i64 sve.st1q.scatter.vector.offset
lut+sme2+streaming lut+sme2+sve lut+sve2|sve.luti2.lane sve.luti4.lane sve.luti4.lane.x2
sme+sve streaming sve+sve-aes sve2|sve.pmullb.pair sve.pmullt.pair
sme+sve streaming sve2p1|sve.psel sve.revd sve.sclamp sve.uclamp
sme2p1+sve-sha3+streaming sve+sve-sha3|sve.rax1
sve+sve-sm4|sve.sm4e sve.sm4ekey
i8mm+sve|sve.smmla sve.ummla sve.usmmla
i8mm+streaming i8mm+sve|sve.sudot.lane sve.usdot sve.usdot.lane`,
maths: ``,
};
