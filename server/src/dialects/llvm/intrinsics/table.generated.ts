// Written by scripts/llvm-tables/intrinsics.ts: see docs/intrinsics.md.
/** For each family, lines of `releases|results|parameters|names`. */
export const INTRINSIC_TABLE: Readonly<Record<string, string>> = {
aarch64: `14-16|p0i8|p0i8 i64|addg irg
17-22|p0|p0 i64|addg irg
15-22||i32!|break
19-22|i64|i64|chkfeat gcspopm
14-22|||clrex sve.setffr
14-22|i32|i32|cls crypto.sha1h
14-22|i32|i64|cls64
14-22|i32|i32 i32|crc32b crc32cb crc32ch crc32cw crc32h crc32w
14-22|i32|i32 i64|crc32cx crc32x
14-22|v16i8|v16i8 v16i8|crypto.aesd crypto.aese
14-22|v16i8|v16i8|crypto.aesimc crypto.aesmc
14-22|anyvector|same:0 same:0 same:0|crypto.bcaxs crypto.bcaxu crypto.eor3s crypto.eor3u neon.vcmla.rot0 neon.vcmla.rot180 neon.vcmla.rot270 neon.vcmla.rot90 sve.adclb sve.adclt sve.bcax sve.bsl sve.bsl1n sve.bsl2n sve.eor3 sve.eorbt sve.eortb sve.nbsl sve.saba sve.sbclb sve.sbclt sve.sqrdmlah sve.sqrdmlsh sve.uaba
14-22|v2i64|v2i64 v2i64|crypto.rax1 crypto.sha512su0
14-22|v4i32|v4i32 i32 v4i32|crypto.sha1c crypto.sha1m crypto.sha1p
14-22|v4i32|v4i32 v4i32 v4i32|crypto.sha1su0 crypto.sha256h crypto.sha256h2 crypto.sha256su1 crypto.sm3partw1 crypto.sm3partw2 crypto.sm3ss1
14-22|v4i32|v4i32 v4i32|crypto.sha1su1 crypto.sha256su0 crypto.sm4e crypto.sm4ekey
14-22|v2i64|v2i64 v2i64 v2i64|crypto.sha512h crypto.sha512h2 crypto.sha512su1
14-22|v4i32|v4i32 v4i32 v4i32 i64!|crypto.sm3tt1a crypto.sm3tt1b crypto.sm3tt2a crypto.sm3tt2b
14-22|v2i64|v2i64 v2i64 i64!|crypto.xar
14-22||i32|dmb dsb hint isb
14-22|i32|f64|fjcvtzs
14-22|anyfloat|same:0|frint32x frint32z frint64x frint64z neon.frecpe neon.frecpx neon.frint32x neon.frint32z neon.frint64x neon.frint64z neon.frsqrte
19-22|p0|p0|gcsss
14-22|i64||get.fpcr
19-22|i64||get.fpsr
14-16|i64|p0i8 i64|gmi
17-22|i64|p0 i64|gmi
19-22||i32!|hlt
14-16|p0i8|i64|irg.sp
17-22|p0|i64|irg.sp
14-16|i64 i64 i64 i64 i64 i64 i64 i64|p0i8|ld64b
17-22|i64 i64 i64 i64 i64 i64 i64 i64|p0|ld64b
14-16|i64 i64|p0i8|ldaxp ldxp
17-22|i64 i64|p0|ldaxp ldxp
14-22|i64|anyptr|ldaxr ldxr
14-16|p0i8|p0i8 p0i8|ldg
17-22|p0|p0 p0|ldg
14-16|p0i8|p0i8 i8 i64|mops.memset.tag
17-22|p0|p0 i8 i64|mops.memset.tag
14-22|any|same:0|neon.abs
14-22|anyvector|wider:0 wider:0|neon.addhn neon.raddhn neon.rsubhn neon.subhn
14-22|anyvector|same:0 same:0|neon.addp neon.fabd neon.faddp neon.fmaxnmp neon.fmaxp neon.fminnmp neon.fminp neon.pmul neon.sabd neon.shadd neon.shsub neon.smax neon.smaxp neon.smin neon.sminp neon.srhadd neon.uabd neon.uhadd neon.uhsub neon.umax neon.umaxp neon.umin neon.uminp neon.urhadd neon.vcadd.rot270 neon.vcadd.rot90 sve.adrb sve.adrd sve.adrh sve.adrw sve.bdep.x sve.bext.x sve.bgrp.x sve.frecps.x sve.frsqrts.x sve.histseg sve.pmul sve.pmullb.pair sve.pmullt.pair sve.sqadd.x sve.sqdmulh sve.sqrdmulh sve.sqsub.x sve.trn1 sve.trn1q sve.trn2 sve.trn2q sve.uqadd.x sve.uqsub.x sve.uzp1 sve.uzp1q sve.uzp2 sve.uzp2q sve.zip1 sve.zip1q sve.zip2 sve.zip2q
14-19|bf16|f32|neon.bfcvt
14-19|v8bf16|v4f32|neon.bfcvtn
14-19|v8bf16|v8bf16 v4f32|neon.bfcvtn2
14-22|anyvector|same:0 anyvector same:1|neon.bfdot neon.fmlal neon.fmlal2 neon.fmlsl neon.fmlsl2 neon.sdot neon.smmla neon.udot neon.ummla neon.usdot neon.usmmla
14-22|v4f32|v4f32 v8bf16 v8bf16|neon.bfmlalb neon.bfmlalt neon.bfmmla
14-22|anyvector|same:0|neon.cls neon.urecpe neon.ursqrte sve.frecpe.x sve.frsqrte.x
14-22|anyint|anyfloat same:1|neon.facge neon.facgt
14-22|anyfloat|anyvector|neon.faddv neon.fmaxnmv neon.fmaxv neon.fminnmv neon.fminv
20-22|anyvector|same:0 same:0|neon.famax neon.famin
14-22|anyint|anyfloat|neon.fcvtas neon.fcvtau neon.fcvtms neon.fcvtmu neon.fcvtns neon.fcvtnu neon.fcvtps neon.fcvtpu neon.fcvtzs neon.fcvtzu
14-22|anyvector|anyvector|neon.fcvtxn neon.saddlp neon.uaddlp
14-22|anyfloat|same:0 same:0|neon.fmax neon.fmaxnm neon.fmin neon.fminnm neon.fmulx neon.frecps neon.frsqrts sisd.fabd
22-22|anyvector|same:0 anyvector same:1|neon.fmmla sve.fmmla
20-22|anyvector|anyvector|neon.fp8.cvtl1 neon.fp8.cvtl2
20-22|anyvector|anyvector same:1|neon.fp8.fcvtn
20-22|anyvector|same:0 anyvector same:1|neon.fp8.fcvtn2 neon.fp8.fdot2 neon.fp8.fdot4
20-22|anyvector|same:0 anyvector v16i8 i32!|neon.fp8.fdot2.lane neon.fp8.fdot4.lane
20-22|anyvector|same:0 v16i8 v16i8|neon.fp8.fmlalb neon.fp8.fmlallbb neon.fp8.fmlallbt neon.fp8.fmlalltb neon.fp8.fmlalltt neon.fp8.fmlalt
20-22|anyvector|same:0 v16i8 v16i8 i32!|neon.fp8.fmlalb.lane neon.fp8.fmlallbb.lane neon.fp8.fmlallbt.lane neon.fp8.fmlalltb.lane neon.fp8.fmlalltt.lane neon.fp8.fmlalt.lane
20-22|anyvector|same:0 bits:0|neon.fp8.fscale
14-22|same:0 anyvector|anyptr|neon.ld1x2 neon.ld2 neon.ld2r
14-22|same:0 same:0 anyvector|anyptr|neon.ld1x3 neon.ld3 neon.ld3r
14-22|same:0 same:0 same:0 anyvector|anyptr|neon.ld1x4 neon.ld4 neon.ld4r
14-22|same:0 same:0|same:0 anyvector i64 anyptr|neon.ld2lane
14-22|same:0 same:0 same:0|same:0 same:0 anyvector i64 anyptr|neon.ld3lane
14-22|same:0 same:0 same:0 same:0|same:0 same:0 same:0 anyvector i64 anyptr|neon.ld4lane
14-22|anyvector|narrower:0 narrower:0|neon.pmull neon.smull neon.sqdmull neon.umull
14-22|v16i8|i64 i64|neon.pmull64
14-21|anyint|wider:0 i32|neon.rshrn neon.sqrshrn neon.sqrshrun neon.sqshrn neon.sqshrun neon.uqrshrn neon.uqshrn
22-22|anyint|wider:0 i32!|neon.rshrn neon.sqrshrn neon.sqrshrun neon.sqshrn neon.sqshrun neon.uqrshrn neon.uqshrn
14-22|anyint|anyvector|neon.saddlv neon.saddv neon.smaxv neon.sminv neon.uaddlv neon.uaddv neon.umaxv neon.uminv
14-15|anyint|anyint|neon.scalar.sqxtn neon.scalar.sqxtun neon.scalar.uqxtn
16-22|any|any|neon.scalar.sqxtn neon.scalar.sqxtun neon.scalar.uqxtn
14-22|anyvector|narrower:0|neon.shll
14-22|anyint|same:0|neon.sqabs neon.sqneg
14-22|anyint|same:0 same:0|neon.sqadd neon.sqdmulh neon.sqrdmulh neon.sqrshl neon.sqshl neon.sqshlu neon.sqsub neon.srshl neon.sshl neon.suqadd neon.uqadd neon.uqrshl neon.uqshl neon.uqsub neon.urshl neon.ushl neon.usqadd sdiv udiv
14-22|anyint|same:0 anyint i32|neon.sqdmulh.lane neon.sqdmulh.laneq neon.sqrdmulh.lane neon.sqrdmulh.laneq
14-22|i64|i32 i32|neon.sqdmulls.scalar
14-22|anyint|same:0 same:0 same:0|neon.sqrdmlah neon.sqrdmlsh
14-22|anyint|wider:0|neon.sqxtn neon.sqxtun neon.uqxtn
14-22|anyvector|narrower:0 i32|neon.sshll neon.ushll
14-22||anyvector same:0 anyptr|neon.st1x2 neon.st2
14-22||anyvector same:0 same:0 anyptr|neon.st1x3 neon.st3
14-22||anyvector same:0 same:0 same:0 anyptr|neon.st1x4 neon.st4
14-22||anyvector same:0 i64 anyptr|neon.st2lane
14-22||anyvector same:0 same:0 i64 anyptr|neon.st3lane
14-22||anyvector same:0 same:0 same:0 i64 anyptr|neon.st4lane
14-22|anyvector|v16i8 same:0|neon.tbl1
14-22|anyvector|v16i8 v16i8 same:0|neon.tbl2
14-22|anyvector|v16i8 v16i8 v16i8 same:0|neon.tbl3
14-22|anyvector|v16i8 v16i8 v16i8 v16i8 same:0|neon.tbl4
14-22|anyvector|same:0 v16i8 same:0|neon.tbx1
14-22|anyvector|same:0 v16i8 v16i8 same:0|neon.tbx2
14-22|anyvector|same:0 v16i8 v16i8 v16i8 same:0|neon.tbx3
14-22|anyvector|same:0 v16i8 v16i8 v16i8 v16i8 same:0|neon.tbx4
14-22|anyvector|anyvector i64 same:0 i64|neon.vcopy.lane
14-21|anyint|anyfloat i32|neon.vcvtfp2fxs neon.vcvtfp2fxu
22-22|anyint|anyfloat i32!|neon.vcvtfp2fxs neon.vcvtfp2fxu
14-22|v4i16|v4f32|neon.vcvtfp2hf
14-21|anyfloat|anyint i32|neon.vcvtfxs2fp neon.vcvtfxu2fp
22-22|anyfloat|anyint i32!|neon.vcvtfxs2fp neon.vcvtfxu2fp
14-22|v4f32|v4i16|neon.vcvthf2fp
20-22|anyvector|anyvector v8i8 i32!|neon.vluti2.lane
20-22|anyvector|anyvector v16i8 i32!|neon.vluti2.laneq
20-22|anyvector|same:0 v8i8 i32!|neon.vluti4q.lane
20-22|anyvector|same:0 same:0 v8i8 i32!|neon.vluti4q.lane.x2
20-22|anyvector|same:0 v16i8 i32!|neon.vluti4q.laneq
20-22|anyvector|same:0 same:0 v16i8 i32!|neon.vluti4q.laneq.x2
14-21|anyvector|same:0 same:0 i32|neon.vsli neon.vsri
22-22|anyvector|same:0 same:0 i32!|neon.vsli neon.vsri
16-16||p0i8 i32! i32! i32! i32!|prefetch
17-22||p0 i32! i32! i32! i32!|prefetch
22-22||p0 i32! i32! i64|range.prefetch
14-22|i64 i1||rndr rndrrs
14-22||i64|set.fpcr
20-22||i64|set.fpmr
19-22||i64|set.fpsr
14-16||p0i8 i64|settag settag.zero
17-22||p0 i64|settag settag.zero
14-22|f32|f64|sisd.fcvtxn
16-22||i32 anyvector same:0 same:0|sme.add.write.single.za.vg1x2 sme.fmla.single.vg1x2 sme.fmlal.single.vg2x2 sme.fmls.single.vg1x2 sme.fmlsl.single.vg2x2 sme.smlal.single.vg2x2 sme.smlsl.single.vg2x2 sme.sub.write.single.za.vg1x2 sme.umlal.single.vg2x2 sme.umlsl.single.vg2x2
16-22||i32 anyvector same:0 same:0 same:0 same:0|sme.add.write.single.za.vg1x4 sme.fmla.single.vg1x4 sme.fmlal.single.vg2x4 sme.fmls.single.vg1x4 sme.fmlsl.single.vg2x4 sme.smlal.single.vg2x4 sme.smlsl.single.vg2x4 sme.sub.write.single.za.vg1x4 sme.umlal.single.vg2x4 sme.umlsl.single.vg2x4
16-22||i32 anyvector same:0 same:0 same:0|sme.add.write.za.vg1x2 sme.fmla.vg1x2 sme.fmlal.vg2x2 sme.fmls.vg1x2 sme.fmlsl.vg2x2 sme.smlal.vg2x2 sme.smlsl.vg2x2 sme.sub.write.za.vg1x2 sme.umlal.vg2x2 sme.umlsl.vg2x2
16-22||i32 anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|sme.add.write.za.vg1x4 sme.fmla.vg1x4 sme.fmlal.vg2x4 sme.fmls.vg1x4 sme.fmlsl.vg2x4 sme.smlal.vg2x4 sme.smlsl.vg2x4 sme.sub.write.za.vg1x4 sme.umlal.vg2x4 sme.umlsl.vg2x4
19-22||i32 anyvector same:0|sme.add.za16.vg1x2 sme.sub.za16.vg1x2
19-22||i32 anyvector same:0 same:0 same:0|sme.add.za16.vg1x4 sme.sub.za16.vg1x4
17-22||i32 anyvector same:0|sme.add.za32.vg1x2 sme.add.za64.vg1x2 sme.smla.za32.single.vg4x1 sme.smla.za64.single.vg4x1 sme.smls.za32.single.vg4x1 sme.smls.za64.single.vg4x1 sme.sub.za32.vg1x2 sme.sub.za64.vg1x2 sme.umla.za32.single.vg4x1 sme.umla.za64.single.vg4x1 sme.umls.za32.single.vg4x1 sme.umls.za64.single.vg4x1 sme.usmla.za32.single.vg4x1 sme.write.vg1x2
17-22||i32 anyvector same:0 same:0 same:0|sme.add.za32.vg1x4 sme.add.za64.vg1x4 sme.fdot.za32.vg1x2 sme.sdot.za32.vg1x2 sme.sdot.za64.vg1x2 sme.smla.za32.vg4x2 sme.smla.za64.vg4x2 sme.smls.za32.vg4x2 sme.smls.za64.vg4x2 sme.sub.za32.vg1x4 sme.sub.za64.vg1x4 sme.udot.za32.vg1x2 sme.udot.za64.vg1x2 sme.umla.za32.vg4x2 sme.umla.za64.vg4x2 sme.umls.za32.vg4x2 sme.umls.za64.vg4x2 sme.usdot.za32.vg1x2 sme.usmla.za32.vg4x2 sme.write.vg1x4
15-15||i64 lanes:0:i1 lanes:0:i1 anyvector|sme.addha sme.addva
16-22||i32! lanes:0:i1 lanes:0:i1 anyvector|sme.addha sme.addva
17-22||i32! lanes:0:i1 lanes:0:i1 same:0 anyvector|sme.bmopa.za32 sme.bmops.za32 sme.smopa.za32 sme.smops.za32 sme.umopa.za32 sme.umops.za32
15-21|i64||sme.cntsb sme.cntsh sme.cntsw
15-22|i64||sme.cntsd sme.get.tpidr2
20-22|anyvector same:0|same:0 same:0 same:0 same:0|sme.famax.x2 sme.famin.x2
20-22|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0|sme.famax.x4 sme.famin.x4
17-22||i32 anyvector same:0 same:0 i32!|sme.fdot.lane.za32.vg1x2 sme.sdot.lane.za32.vg1x2 sme.sdot.lane.za64.vg1x2 sme.smla.za32.lane.vg4x2 sme.smla.za64.lane.vg4x2 sme.smls.za32.lane.vg4x2 sme.smls.za64.lane.vg4x2 sme.sudot.lane.za32.vg1x2 sme.sumla.za32.lane.vg4x2 sme.udot.lane.za32.vg1x2 sme.udot.lane.za64.vg1x2 sme.umla.za32.lane.vg4x2 sme.umla.za64.lane.vg4x2 sme.umls.za32.lane.vg4x2 sme.umls.za64.lane.vg4x2 sme.usdot.lane.za32.vg1x2 sme.usmla.za32.lane.vg4x2
17-22||i32 anyvector same:0 same:0 same:0 same:0 i32!|sme.fdot.lane.za32.vg1x4 sme.sdot.lane.za32.vg1x4 sme.sdot.lane.za64.vg1x4 sme.smla.za32.lane.vg4x4 sme.smla.za64.lane.vg4x4 sme.smls.za32.lane.vg4x4 sme.smls.za64.lane.vg4x4 sme.sudot.lane.za32.vg1x4 sme.sumla.za32.lane.vg4x4 sme.udot.lane.za32.vg1x4 sme.udot.lane.za64.vg1x4 sme.umla.za32.lane.vg4x4 sme.umla.za64.lane.vg4x4 sme.umls.za32.lane.vg4x4 sme.umls.za64.lane.vg4x4 sme.usdot.lane.za32.vg1x4 sme.usmla.za32.lane.vg4x4
17-22||i32 anyvector same:0 same:0|sme.fdot.single.za32.vg1x2 sme.sdot.single.za32.vg1x2 sme.sdot.single.za64.vg1x2 sme.smla.za32.single.vg4x2 sme.smla.za64.single.vg4x2 sme.smls.za32.single.vg4x2 sme.smls.za64.single.vg4x2 sme.sudot.single.za32.vg1x2 sme.sumla.za32.single.vg4x2 sme.udot.single.za32.vg1x2 sme.udot.single.za64.vg1x2 sme.umla.za32.single.vg4x2 sme.umla.za64.single.vg4x2 sme.umls.za32.single.vg4x2 sme.umls.za64.single.vg4x2 sme.usdot.single.za32.vg1x2 sme.usmla.za32.single.vg4x2
17-22||i32 anyvector same:0 same:0 same:0 same:0|sme.fdot.single.za32.vg1x4 sme.sdot.single.za32.vg1x4 sme.sdot.single.za64.vg1x4 sme.smla.za32.single.vg4x4 sme.smla.za64.single.vg4x4 sme.smls.za32.single.vg4x4 sme.smls.za64.single.vg4x4 sme.sudot.single.za32.vg1x4 sme.sumla.za32.single.vg4x4 sme.udot.single.za32.vg1x4 sme.udot.single.za64.vg1x4 sme.umla.za32.single.vg4x4 sme.umla.za64.single.vg4x4 sme.umls.za32.single.vg4x4 sme.umls.za64.single.vg4x4 sme.usdot.single.za32.vg1x4 sme.usmla.za32.single.vg4x4
17-22||i32 anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|sme.fdot.za32.vg1x4 sme.sdot.za32.vg1x4 sme.sdot.za64.vg1x4 sme.smla.za32.vg4x4 sme.smla.za64.vg4x4 sme.smls.za32.vg4x4 sme.smls.za64.vg4x4 sme.udot.za32.vg1x4 sme.udot.za64.vg1x4 sme.umla.za32.vg4x4 sme.umla.za64.vg4x4 sme.umls.za32.vg4x4 sme.umls.za64.vg4x4 sme.usdot.za32.vg1x4 sme.usmla.za32.vg4x4
16-22||i32 anyvector same:0 same:0 i32!|sme.fmla.lane.vg1x2 sme.fmlal.lane.vg2x2 sme.fmls.lane.vg1x2 sme.fmlsl.lane.vg2x2 sme.fvdot.lane.za32.vg1x2 sme.smlal.lane.vg2x2 sme.smlsl.lane.vg2x2 sme.svdot.lane.za32.vg1x2 sme.umlal.lane.vg2x2 sme.umlsl.lane.vg2x2 sme.uvdot.lane.za32.vg1x2
16-22||i32 anyvector same:0 same:0 same:0 same:0 i32!|sme.fmla.lane.vg1x4 sme.fmlal.lane.vg2x4 sme.fmls.lane.vg1x4 sme.fmlsl.lane.vg2x4 sme.smlal.lane.vg2x4 sme.smlsl.lane.vg2x4 sme.suvdot.lane.za32.vg1x4 sme.svdot.lane.za32.vg1x4 sme.svdot.lane.za64.vg1x4 sme.umlal.lane.vg2x4 sme.umlsl.lane.vg2x4 sme.usvdot.lane.za32.vg1x4 sme.uvdot.lane.za32.vg1x4 sme.uvdot.lane.za64.vg1x4
16-22||i32 anyvector same:0 i32!|sme.fmlal.lane.vg2x1 sme.fmlsl.lane.vg2x1 sme.smlal.lane.vg2x1 sme.smlsl.lane.vg2x1 sme.umlal.lane.vg2x1 sme.umlsl.lane.vg2x1
16-22||i32 anyvector same:0|sme.fmlal.single.vg2x1 sme.fmlsl.single.vg2x1 sme.smlal.single.vg2x1 sme.smlsl.single.vg2x1 sme.umlal.single.vg2x1 sme.umlsl.single.vg2x1
20-22||i32 nxv16i8 nxv16i8 nxv16i8 i32!|sme.fp8.fdot.lane.za16.vg1x2 sme.fp8.fdot.lane.za32.vg1x2 sme.fp8.fmlal.lane.za16.vg2x2 sme.fp8.fmlall.lane.za32.vg4x2 sme.fp8.fvdot.lane.za16.vg1x2 sme.fp8.fvdotb.lane.za32.vg1x4 sme.fp8.fvdott.lane.za32.vg1x4
20-22||i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32!|sme.fp8.fdot.lane.za16.vg1x4 sme.fp8.fdot.lane.za32.vg1x4 sme.fp8.fmlal.lane.za16.vg2x4 sme.fp8.fmlall.lane.za32.vg4x4
20-22||i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8|sme.fp8.fdot.multi.za16.vg1x2 sme.fp8.fdot.multi.za32.vg1x2 sme.fp8.fmlal.multi.za16.vg2x2 sme.fp8.fmlall.multi.za32.vg4x2
20-22||i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8|sme.fp8.fdot.multi.za16.vg1x4 sme.fp8.fdot.multi.za32.vg1x4 sme.fp8.fmlal.multi.za16.vg2x4 sme.fp8.fmlall.multi.za32.vg4x4
20-22||i32 nxv16i8 nxv16i8 nxv16i8|sme.fp8.fdot.single.za16.vg1x2 sme.fp8.fdot.single.za32.vg1x2 sme.fp8.fmlal.single.za16.vg2x2 sme.fp8.fmlall.single.za32.vg4x2
20-22||i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8|sme.fp8.fdot.single.za16.vg1x4 sme.fp8.fdot.single.za32.vg1x4 sme.fp8.fmlal.single.za16.vg2x4 sme.fp8.fmlall.single.za32.vg4x4
20-22||i32 nxv16i8 nxv16i8 i32!|sme.fp8.fmlal.lane.za16.vg2x1 sme.fp8.fmlall.lane.za32.vg4x1
20-21||i32 nxv16i8 nxv16i8|sme.fp8.fmlal.single.za16.vg2x1 sme.fp8.fmlall.single.za32.vg4x1
22-22||i32 nxv16i8 nxv16i8|sme.fp8.fmlal.za16.vg2x1 sme.fp8.fmlall.za32.vg4x1
21-22||i32! anyvector same:0|sme.fp8.fmop4a.za16.1x1 sme.fp8.fmop4a.za32.1x1 sme.mop4a.1x1 sme.mop4a.wide.1x1 sme.mop4s.1x1 sme.mop4s.wide.1x1 sme.smop4a.wide.1x1 sme.smop4a.za64.wide.1x1 sme.smop4s.wide.1x1 sme.smop4s.za64.wide.1x1 sme.sumop4a.wide.1x1 sme.sumop4a.za64.wide.1x1 sme.sumop4s.wide.1x1 sme.sumop4s.za64.wide.1x1 sme.umop4a.wide.1x1 sme.umop4a.za64.wide.1x1 sme.umop4s.wide.1x1 sme.umop4s.za64.wide.1x1 sme.usmop4a.wide.1x1 sme.usmop4a.za64.wide.1x1 sme.usmop4s.wide.1x1 sme.usmop4s.za64.wide.1x1
21-22||i32! anyvector same:0 same:0|sme.fp8.fmop4a.za16.1x2 sme.fp8.fmop4a.za16.2x1 sme.fp8.fmop4a.za32.1x2 sme.fp8.fmop4a.za32.2x1 sme.mop4a.1x2 sme.mop4a.2x1 sme.mop4a.wide.1x2 sme.mop4a.wide.2x1 sme.mop4s.1x2 sme.mop4s.2x1 sme.mop4s.wide.1x2 sme.mop4s.wide.2x1 sme.smop4a.wide.1x2 sme.smop4a.wide.2x1 sme.smop4a.za64.wide.1x2 sme.smop4a.za64.wide.2x1 sme.smop4s.wide.1x2 sme.smop4s.wide.2x1 sme.smop4s.za64.wide.1x2 sme.smop4s.za64.wide.2x1 sme.sumop4a.wide.1x2 sme.sumop4a.wide.2x1 sme.sumop4a.za64.wide.1x2 sme.sumop4a.za64.wide.2x1 sme.sumop4s.wide.1x2 sme.sumop4s.wide.2x1 sme.sumop4s.za64.wide.1x2 sme.sumop4s.za64.wide.2x1 sme.umop4a.wide.1x2 sme.umop4a.wide.2x1 sme.umop4a.za64.wide.1x2 sme.umop4a.za64.wide.2x1 sme.umop4s.wide.1x2 sme.umop4s.wide.2x1 sme.umop4s.za64.wide.1x2 sme.umop4s.za64.wide.2x1 sme.usmop4a.wide.1x2 sme.usmop4a.wide.2x1 sme.usmop4a.za64.wide.1x2 sme.usmop4a.za64.wide.2x1 sme.usmop4s.wide.1x2 sme.usmop4s.wide.2x1 sme.usmop4s.za64.wide.1x2 sme.usmop4s.za64.wide.2x1
21-22||i32! anyvector same:0 same:0 same:0|sme.fp8.fmop4a.za16.2x2 sme.fp8.fmop4a.za32.2x2 sme.mop4a.2x2 sme.mop4a.wide.2x2 sme.mop4s.2x2 sme.mop4s.wide.2x2 sme.smop4a.wide.2x2 sme.smop4a.za64.wide.2x2 sme.smop4s.wide.2x2 sme.smop4s.za64.wide.2x2 sme.sumop4a.wide.2x2 sme.sumop4a.za64.wide.2x2 sme.sumop4s.wide.2x2 sme.sumop4s.za64.wide.2x2 sme.umop4a.wide.2x2 sme.umop4a.za64.wide.2x2 sme.umop4s.wide.2x2 sme.umop4s.za64.wide.2x2 sme.usmop4a.wide.2x2 sme.usmop4a.za64.wide.2x2 sme.usmop4s.wide.2x2 sme.usmop4s.za64.wide.2x2
20-22||i32! nxv16i1 nxv16i1 nxv16i8 nxv16i8|sme.fp8.fmopa.za16 sme.fp8.fmopa.za32
20-22|anyvector same:0|same:0 same:0 bits:0|sme.fp8.scale.single.x2
20-22|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 bits:0|sme.fp8.scale.single.x4
20-22|anyvector same:0|same:0 same:0 bits:0 bits:0|sme.fp8.scale.x2
20-22|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 bits:0 bits:0 bits:0 bits:0|sme.fp8.scale.x4
21-22||i32! anyvector same:0 same:0 nxv16i8 i32!|sme.ftmopa.za16 sme.ftmopa.za32 sme.stmopa.za32 sme.sutmopa.za32 sme.ustmopa.za32 sme.utmopa.za32
15-15|i64||sme.get.pstatesm
20-22|i1||sme.in.streaming.mode
15-15||nxv16i1 p0i8 i64 i32|sme.ld1b.horiz sme.ld1b.vert sme.st1b.horiz sme.st1b.vert
16-16||nxv16i1 p0i8 i32! i32|sme.ld1b.horiz sme.ld1b.vert sme.st1b.horiz sme.st1b.vert
17-22||nxv16i1 p0 i32! i32|sme.ld1b.horiz sme.ld1b.vert sme.st1b.horiz sme.st1b.vert
15-15||nxv2i1 p0i8 i64 i32|sme.ld1d.horiz sme.ld1d.vert sme.st1d.horiz sme.st1d.vert
16-16||nxv2i1 p0i8 i32! i32|sme.ld1d.horiz sme.ld1d.vert sme.st1d.horiz sme.st1d.vert
17-22||nxv2i1 p0 i32! i32|sme.ld1d.horiz sme.ld1d.vert sme.st1d.horiz sme.st1d.vert
15-15||nxv8i1 p0i8 i64 i32|sme.ld1h.horiz sme.ld1h.vert sme.st1h.horiz sme.st1h.vert
16-16||nxv8i1 p0i8 i32! i32|sme.ld1h.horiz sme.ld1h.vert sme.st1h.horiz sme.st1h.vert
17-22||nxv8i1 p0 i32! i32|sme.ld1h.horiz sme.ld1h.vert sme.st1h.horiz sme.st1h.vert
15-15||nxv1i1 p0i8 i64 i32|sme.ld1q.horiz sme.ld1q.vert sme.st1q.horiz sme.st1q.vert
16-16||nxv1i1 p0i8 i32! i32|sme.ld1q.horiz sme.ld1q.vert sme.st1q.horiz sme.st1q.vert
17-22||nxv1i1 p0 i32! i32|sme.ld1q.horiz sme.ld1q.vert sme.st1q.horiz sme.st1q.vert
15-15||nxv4i1 p0i8 i64 i32|sme.ld1w.horiz sme.ld1w.vert sme.st1w.horiz sme.st1w.vert
16-16||nxv4i1 p0i8 i32! i32|sme.ld1w.horiz sme.ld1w.vert sme.st1w.horiz sme.st1w.vert
17-22||nxv4i1 p0 i32! i32|sme.ld1w.horiz sme.ld1w.vert sme.st1w.horiz sme.st1w.vert
15-16||i32 p0i8|sme.ldr sme.str
17-17||i32 p0|sme.ldr sme.str
18-22||i32 p0 i32|sme.ldr sme.str
18-22||i32 p0|sme.ldr.zt sme.str.zt
18-22|anyvector|i32! nxv16i8 i32!|sme.luti2.lane.zt sme.luti4.lane.zt
18-22|anyvector same:0|i32! nxv16i8 i32!|sme.luti2.lane.zt.x2 sme.luti4.lane.zt.x2
18-22|anyvector same:0 same:0 same:0|i32! nxv16i8 i32!|sme.luti2.lane.zt.x4 sme.luti4.lane.zt.x4
20-22|anyvector same:0 same:0 same:0|i32! nxv16i8 nxv16i8|sme.luti4.zt.x4
15-15||i64 lanes:0:i1 lanes:0:i1 same:0 anyvector|sme.mopa sme.mopa.wide sme.mops sme.mops.wide sme.smopa.wide sme.smops.wide sme.sumopa.wide sme.sumops.wide sme.umopa.wide sme.umops.wide sme.usmopa.wide sme.usmops.wide
16-22||i32! lanes:0:i1 lanes:0:i1 same:0 anyvector|sme.mopa sme.mopa.wide sme.mops sme.mops.wide sme.smopa.wide sme.smops.wide sme.sumopa.wide sme.sumops.wide sme.umopa.wide sme.umops.wide sme.usmopa.wide sme.usmops.wide
19-22||i32! lanes:0:i1 lanes:0:i1 same:0 anyvector|sme.mopa.nonwide sme.mops.nonwide
17-22|anyvector same:0|i32 i32|sme.read.hor.vg2 sme.read.ver.vg2
17-22|anyvector same:0 same:0 same:0|i32 i32|sme.read.hor.vg4 sme.read.ver.vg4
15-15|anyvector|same:0 lanes:0:i1 i64 i32|sme.read.horiz sme.read.vert sme.readq.horiz sme.readq.vert
16-22|anyvector|same:0 lanes:0:i1 i32! i32|sme.read.horiz sme.read.vert sme.readq.horiz sme.readq.vert
17-22|anyvector same:0|i32|sme.read.vg1x2
17-22|anyvector same:0 same:0 same:0|i32|sme.read.vg1x4
19-22|anyvector|i32! i32|sme.readz.horiz sme.readz.q.horiz sme.readz.q.vert sme.readz.vert
19-22|anyvector same:0|i32! i32|sme.readz.horiz.x2 sme.readz.vert.x2
19-22|anyvector same:0 same:0 same:0|i32! i32|sme.readz.horiz.x4 sme.readz.vert.x4
19-22|anyvector same:0|i32|sme.readz.x2
19-22|anyvector same:0 same:0 same:0|i32|sme.readz.x4
15-22||i64|sme.set.tpidr2
17-22||i32 anyvector same:0 i32!|sme.smla.za32.lane.vg4x1 sme.smla.za64.lane.vg4x1 sme.smls.za32.lane.vg4x1 sme.smls.za64.lane.vg4x1 sme.sumla.za32.lane.vg4x1 sme.umla.za32.lane.vg4x1 sme.umla.za64.lane.vg4x1 sme.umls.za32.lane.vg4x1 sme.umls.za64.lane.vg4x1 sme.usmla.za32.lane.vg4x1
17-22||i32! i32 anyvector same:0|sme.write.hor.vg2 sme.write.ver.vg2
17-22||i32! i32 anyvector same:0 same:0 same:0|sme.write.hor.vg4 sme.write.ver.vg4
15-15||i64 i32 lanes:0:i1 anyvector|sme.write.horiz sme.write.vert sme.writeq.horiz sme.writeq.vert
16-22||i32! i32 lanes:0:i1 anyvector|sme.write.horiz sme.write.vert sme.writeq.horiz sme.writeq.vert
20-22||i32! anyvector i32!|sme.write.lane.zt
20-22||i32! anyvector|sme.write.zt
16-22|||sme.za.disable sme.za.enable
15-15||i64|sme.zero
16-22||i32!|sme.zero
19-22||i32|sme.zero.za64.vg1x2 sme.zero.za64.vg1x4 sme.zero.za64.vg2x1 sme.zero.za64.vg2x2 sme.zero.za64.vg2x4 sme.zero.za64.vg4x1 sme.zero.za64.vg4x2 sme.zero.za64.vg4x4
18-22||i32!|sme.zero.zt
14-22|i64|i32 i64|space
14-16||p0i8 i64 i64 i64 i64 i64 i64 i64 i64|st64b
17-22||p0 i64 i64 i64 i64 i64 i64 i64 i64|st64b
14-16|i64|p0i8 i64 i64 i64 i64 i64 i64 i64 i64|st64bv st64bv0
17-22|i64|p0 i64 i64 i64 i64 i64 i64 i64 i64|st64bv st64bv0
14-16||p0i8 p0i8|stg
17-22||p0 p0|stg
14-16||p0i8 i64 i64|stgp
17-22||p0 i64 i64|stgp
14-16|i32|i64 i64 p0i8|stlxp stxp
17-22|i32|i64 i64 p0|stlxp stxp
14-22|i32|i64 anyptr|stlxr stxr
14-16|i64|p0i8 p0i8|subp
17-22|i64|p0 p0|subp
14-22|anyvector|same:0 lanes:0:i1 same:0|sve.abs sve.brka sve.brkb sve.cls sve.clz sve.cnot sve.fabs sve.fneg sve.frecpx sve.frinta sve.frinti sve.frintm sve.frintn sve.frintp sve.frintx sve.frintz sve.fsqrt sve.neg sve.not sve.rbit sve.revb sve.revh sve.revw sve.sqabs sve.sqneg sve.sxtb sve.sxth sve.sxtw sve.urecpe sve.ursqrte sve.uxtb sve.uxth sve.uxtw
14-22|anyvector|lanes:0:i1 same:0 same:0|sve.add sve.addp sve.and sve.and.z sve.asr sve.bic sve.bic.z sve.brkn.z sve.brkpa.z sve.brkpb.z sve.clasta sve.clastb sve.eor sve.eor.z sve.fabd sve.fadd sve.faddp sve.fdiv sve.fdivr sve.fmax sve.fmaxnm sve.fmaxnmp sve.fmaxp sve.fmin sve.fminnm sve.fminnmp sve.fminp sve.fmul sve.fmulx sve.fsub sve.fsubr sve.histcnt sve.lsl sve.lsr sve.mul sve.nand.z sve.nor.z sve.orn.z sve.orr sve.orr.z sve.sabd sve.sdiv sve.sdivr sve.sel sve.shadd sve.shsub sve.shsubr sve.smax sve.smaxp sve.smin sve.sminp sve.smulh sve.splice sve.sqadd sve.sqrshl sve.sqshl sve.sqsub sve.sqsubr sve.srhadd sve.srshl sve.sub sve.subr sve.suqadd sve.uabd sve.udiv sve.udivr sve.uhadd sve.uhsub sve.uhsubr sve.umax sve.umaxp sve.umin sve.uminp sve.umulh sve.uqadd sve.uqrshl sve.uqshl sve.uqsub sve.uqsubr sve.urhadd sve.urshl sve.usqadd
17-22|anyvector same:0|same:0 same:0 same:0|sve.add.single.x2 sve.fmax.single.x2 sve.fmaxnm.single.x2 sve.fmin.single.x2 sve.fminnm.single.x2 sve.smax.single.x2 sve.smin.single.x2 sve.sqdmulh.single.vgx2 sve.srshl.single.x2 sve.umax.single.x2 sve.umin.single.x2 sve.urshl.single.x2
17-22|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0|sve.add.single.x4 sve.fmax.single.x4 sve.fmaxnm.single.x4 sve.fmin.single.x4 sve.fminnm.single.x4 sve.smax.single.x4 sve.smin.single.x4 sve.sqdmulh.single.vgx4 sve.srshl.single.x4 sve.umax.single.x4 sve.umin.single.x4 sve.urshl.single.x4
16-22|anyvector|lanes:0:i1 same:0 same:0|sve.add.u sve.asr.u sve.lsl.u sve.lsr.u sve.mul.u sve.sabd.u sve.sdiv.u sve.smax.u sve.smin.u sve.smulh.u sve.sub.u sve.uabd.u sve.udiv.u sve.umax.u sve.umin.u sve.umulh.u
14-22|split:0:2|anyvector same:0|sve.addhnb sve.raddhnb sve.rsubhnb sve.subhnb
14-22|split:0:2|split:0:2 anyvector same:0|sve.addhnt sve.raddhnt sve.rsubhnt sve.subhnt
18-22|anyvector|lanes:1:i1 anyvector|sve.addqv sve.andqv sve.eorqv sve.fmaxnmqv sve.fmaxqv sve.fminnmqv sve.fminqv sve.orqv sve.smaxqv sve.sminqv sve.umaxqv sve.uminqv
14-22|nxv16i8|nxv16i8 nxv16i8|sve.aesd sve.aese
22-22|nxv16i8 nxv16i8|nxv16i8 nxv16i8 nxv16i8 i32!|sve.aesd.lane.x2 sve.aesdimc.lane.x2 sve.aese.lane.x2 sve.aesemc.lane.x2
22-22|nxv16i8 nxv16i8 nxv16i8 nxv16i8|nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32!|sve.aesd.lane.x4 sve.aesdimc.lane.x4 sve.aese.lane.x4 sve.aesemc.lane.x4
14-22|nxv16i8|nxv16i8|sve.aesimc sve.aesmc
17-22|anyvector|lanes:0:i1 same:0 same:0|sve.and.u sve.bic.u sve.eor.u sve.fabd.u sve.fadd.u sve.fdiv.u sve.fmax.u sve.fmaxnm.u sve.fmin.u sve.fminnm.u sve.fmul.u sve.fmulx.u sve.fsub.u sve.orr.u sve.sqsub.u sve.uqsub.u
14-22|element:0|lanes:0:i1 anyvector|sve.andv sve.eorv sve.faddv sve.fmaxnmv sve.fmaxv sve.fminnmv sve.fminv sve.lasta sve.lastb sve.orv sve.smaxv sve.sminv sve.umaxv sve.uminv
14-22|anyvector|lanes:0:i1 same:0 nxv2i64|sve.asr.wide sve.lsl.wide sve.lsr.wide
14-22|anyvector|lanes:0:i1 same:0 i32!|sve.asrd sve.sqshlu sve.srshr sve.urshr
19-22|anyvector same:0|same:0 same:0 same:0 same:0|sve.bfclamp.single.x2
19-22|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0|sve.bfclamp.single.x4
16-22|nxv8bf16|nxv4f32 nxv4f32|sve.bfcvt.x2 sve.bfcvtn.x2
14-22|nxv4f32|nxv4f32 nxv8bf16 nxv8bf16|sve.bfdot sve.bfmlalb sve.bfmlalt sve.bfmmla
14-15|nxv4f32|nxv4f32 nxv8bf16 nxv8bf16 i64!|sve.bfdot.lane sve.bfmlalb.lane sve.bfmlalt.lane
16-22|nxv4f32|nxv4f32 nxv8bf16 nxv8bf16 i32!|sve.bfdot.lane.v2 sve.bfmlalb.lane.v2 sve.bfmlalt.lane.v2
18-22|nxv4f32|nxv4f32 nxv8bf16 nxv8bf16|sve.bfmlslb sve.bfmlslt
18-22|nxv4f32|nxv4f32 nxv8bf16 nxv8bf16 i32!|sve.bfmlslb.lane sve.bfmlslt.lane
14-22|anyvector|lanes:0:i1 same:0|sve.brka.z sve.brkb.z sve.compact sve.pfirst sve.pnext
14-22|anyvector|same:0 same:0 i32!|sve.cadd.x sve.ext sve.fmul.lane sve.ftmad.x sve.mul.lane sve.sli sve.sqcadd.x sve.sqdmulh.lane sve.sqrdmulh.lane sve.sri sve.srsra sve.ssra sve.ursra sve.usra sve.xar
14-22|anyvector|same:0 split:0:4 split:0:4 i32!|sve.cdot sve.sdot.lane sve.sudot.lane sve.udot.lane sve.usdot.lane
14-22|anyvector|same:0 split:0:4 split:0:4 i32! i32!|sve.cdot.lane
14-22|element:0|lanes:0:i1 element:0 anyvector|sve.clasta.n sve.clastb.n sve.fadda
14-22|anyvector|same:0 same:0 same:0 i32! i32!|sve.cmla.lane.x sve.fcmla.lane sve.sqrdcmlah.lane.x
14-22|anyvector|same:0 same:0 same:0 i32!|sve.cmla.x sve.fmla.lane sve.fmls.lane sve.mla.lane sve.mls.lane sve.sqrdcmlah.x sve.sqrdmlah.lane sve.sqrdmlsh.lane
14-22|lanes:0:i1|lanes:0:i1 anyvector same:0|sve.cmpeq sve.cmpge sve.cmpgt sve.cmphi sve.cmphs sve.cmpne sve.facge sve.facgt sve.fcmpeq sve.fcmpge sve.fcmpgt sve.fcmpne sve.fcmpuo sve.match sve.nmatch
14-22|lanes:0:i1|lanes:0:i1 anyvector nxv2i64|sve.cmpeq.wide sve.cmpge.wide sve.cmpgt.wide sve.cmphi.wide sve.cmphs.wide sve.cmple.wide sve.cmplo.wide sve.cmpls.wide sve.cmplt.wide sve.cmpne.wide
14-22|bits:0|bits:0 lanes:0:i1 anyvector|sve.cnt sve.flogb
14-22|i64|i32!|sve.cntb sve.cntd sve.cnth sve.cntw
14-22|i64|anyvector same:0|sve.cntp
17-22|i64|aarch64svcount i32!|sve.cntp.c16 sve.cntp.c32 sve.cntp.c64 sve.cntp.c8
14-16|anyvector|nxv16i1|sve.convert.from.svbool
17-22|any|nxv16i1|sve.convert.from.svbool
14-16|nxv16i1|anyvector|sve.convert.to.svbool
17-22|nxv16i1|any|sve.convert.to.svbool
14-22|anyvector|same:0 lanes:0:i1 element:0|sve.dup
19-22|anyvector|same:0 i32!|sve.dup.laneq
14-22|anyvector|element:0|sve.dup.x
14-22|anyvector|same:0 i64|sve.dupq.lane
22-22|anyvector|lanes:0:i1 same:0|sve.expand
18-22|anyvector|same:0 same:0 i32!|sve.extq
19-22|anyvector|lanes:1:i1 anyvector|sve.faddqv
20-22|anyvector|lanes:0:i1 same:0 same:0|sve.famax sve.famax.u sve.famin sve.famin.u
14-22|anyvector|lanes:0:i1 same:0 same:0 i32!|sve.fcadd
16-22|anyvector|same:0 same:0 same:0|sve.fclamp
17-22|anyvector same:0|same:0 same:0 same:0 same:0|sve.fclamp.single.x2 sve.fmax.x2 sve.fmaxnm.x2 sve.fmin.x2 sve.fminnm.x2 sve.sclamp.single.x2 sve.smax.x2 sve.smin.x2 sve.sqdmulh.vgx2 sve.srshl.x2 sve.uclamp.single.x2 sve.umax.x2 sve.umin.x2 sve.urshl.x2
17-22|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0|sve.fclamp.single.x4 sve.sclamp.single.x4 sve.uclamp.single.x4
14-22|anyvector|lanes:0:i1 same:0 same:0 same:0 i32!|sve.fcmla
14-22|anyvector|same:0 lanes:0:i1 anyvector|sve.fcvt sve.scvtf sve.ucvtf
14-19|nxv8bf16|nxv8bf16 nxv8i1 nxv4f32|sve.fcvt.bf16f32 sve.fcvtnt.bf16f32
20-22|nxv8bf16|nxv8bf16 nxv4i1 nxv4f32|sve.fcvt.bf16f32.v2 sve.fcvtnt.bf16f32.v2
14-22|nxv8f16|nxv8f16 nxv4i1 nxv4f32|sve.fcvt.f16f32 sve.fcvtnt.f16f32
14-22|nxv8f16|nxv8f16 nxv2i1 nxv2f64|sve.fcvt.f16f64
14-22|nxv4f32|nxv4f32 nxv4i1 nxv8f16|sve.fcvt.f32f16 sve.fcvtlt.f32f16
14-22|nxv4f32|nxv4f32 nxv2i1 nxv2f64|sve.fcvt.f32f64 sve.fcvtnt.f32f64 sve.fcvtx.f32f64 sve.fcvtxnt.f32f64
14-22|nxv2f64|nxv2f64 nxv2i1 nxv8f16|sve.fcvt.f64f16
14-22|nxv2f64|nxv2f64 nxv2i1 nxv4f32|sve.fcvt.f64f32 sve.fcvtlt.f64f32
19-22|anyvector same:0|split:0:2|sve.fcvt.widen.x2 sve.fcvtl.widen.x2
16-22|split:0:2|anyvector same:0|sve.fcvt.x2 sve.fcvtn.x2 sve.sqcvt.x2 sve.sqcvtn.x2 sve.sqcvtu.x2 sve.sqcvtun.x2 sve.uqcvt.x2 sve.uqcvtn.x2
22-22|nxv8bf16|nxv8bf16 nxv4i1 nxv4f32|sve.fcvtnt.z.bf16f32
22-22|nxv8f16|nxv8f16 nxv4i1 nxv4f32|sve.fcvtnt.z.f16f32
22-22|nxv4f32|nxv4f32 nxv2i1 nxv2f64|sve.fcvtnt.z.f32f64 sve.fcvtxnt.z.f32f64
16-17|anyvector same:0|bits:0 bits:0|sve.fcvts.x2 sve.fcvtu.x2
16-17|anyvector same:0 same:0 same:0|bits:0 bits:0 bits:0 bits:0|sve.fcvts.x4 sve.fcvtu.x4
14-22|anyvector|bits:0 lanes:0:i1 anyvector|sve.fcvtzs sve.fcvtzu
14-22|nxv4i32|nxv4i32 nxv4i1 nxv8f16|sve.fcvtzs.i32f16 sve.fcvtzu.i32f16
14-22|nxv4i32|nxv4i32 nxv2i1 nxv2f64|sve.fcvtzs.i32f64 sve.fcvtzu.i32f64
14-22|nxv2i64|nxv2i64 nxv2i1 nxv8f16|sve.fcvtzs.i64f16 sve.fcvtzu.i64f16
14-22|nxv2i64|nxv2i64 nxv2i1 nxv4f32|sve.fcvtzs.i64f32 sve.fcvtzu.i64f32
18-22|anyvector same:0|anyvector same:1|sve.fcvtzs.x2 sve.fcvtzu.x2 sve.scvtf.x2 sve.ucvtf.x2
18-22|anyvector same:0 same:0 same:0|anyvector same:1 same:1 same:1|sve.fcvtzs.x4 sve.fcvtzu.x4 sve.scvtf.x4 sve.ucvtf.x4
17-22|anyvector|same:0 split:0:2 split:0:2 i32!|sve.fdot.lane.x2 sve.sdot.lane.x2 sve.udot.lane.x2
17-22|anyvector|same:0 split:0:2 split:0:2|sve.fdot.x2 sve.sdot.x2 sve.udot.x2
14-22|anyvector|bits:0|sve.fexpa.x
22-22|i64|anyvector same:0|sve.firstp sve.lastp
14-22|anyvector|lanes:0:i1 same:0 same:0 same:0|sve.fmad sve.fmla sve.fmls sve.fmsb sve.fnmad sve.fnmla sve.fnmls sve.fnmsb sve.mad sve.mla sve.mls sve.msb
17-22|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0|sve.fmax.x4 sve.fmaxnm.x4 sve.fmin.x4 sve.fminnm.x4 sve.smax.x4 sve.smin.x4 sve.sqdmulh.vgx4 sve.srshl.x4 sve.umax.x4 sve.umin.x4 sve.urshl.x4
17-22|anyvector|lanes:0:i1 same:0 same:0 same:0|sve.fmla.u sve.fmls.u sve.fnmla.u sve.fnmls.u sve.mla.u sve.mls.u
14-22|anyvector|same:0 split:0:2 split:0:2|sve.fmlalb sve.fmlalt sve.fmlslb sve.fmlslt sve.sabalb sve.sabalt sve.smlalb sve.smlalt sve.smlslb sve.smlslt sve.sqdmlalb sve.sqdmlalbt sve.sqdmlalt sve.sqdmlslb sve.sqdmlslbt sve.sqdmlslt sve.uabalb sve.uabalt sve.umlalb sve.umlalt sve.umlslb sve.umlslt
14-22|anyvector|same:0 split:0:2 split:0:2 i32!|sve.fmlalb.lane sve.fmlalt.lane sve.fmlslb.lane sve.fmlslt.lane sve.smlalb.lane sve.smlalt.lane sve.smlslb.lane sve.smlslt.lane sve.sqdmlalb.lane sve.sqdmlalt.lane sve.sqdmlslb.lane sve.sqdmlslt.lane sve.umlalb.lane sve.umlalt.lane sve.umlslb.lane sve.umlslt.lane
14-21|anyvector|same:0 same:0 same:0|sve.fmmla
22-22|anyvector same:0|same:0 same:0 same:0|sve.fmul.single.x2
22-22|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0|sve.fmul.single.x4
22-22|anyvector same:0|same:0 same:0 same:0 same:0|sve.fmul.x2
22-22|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0|sve.fmul.x4
20-22|nxv16i8|anyvector same:0|sve.fp8.cvt.x2 sve.fp8.cvtn sve.fp8.cvtnb
20-22|nxv16i8|nxv4f32 nxv4f32 nxv4f32 nxv4f32|sve.fp8.cvt.x4 sve.fp8.cvtn.x4
20-22|anyvector|nxv16i8|sve.fp8.cvt1 sve.fp8.cvt2 sve.fp8.cvtlt1 sve.fp8.cvtlt2
20-22|anyvector same:0|nxv16i8|sve.fp8.cvt1.x2 sve.fp8.cvt2.x2 sve.fp8.cvtl1.x2 sve.fp8.cvtl2.x2
20-22|nxv16i8|nxv16i8 anyvector same:0|sve.fp8.cvtnt
20-22|anyvector|same:0 nxv16i8 nxv16i8|sve.fp8.fdot sve.fp8.fmlalb sve.fp8.fmlallbb sve.fp8.fmlallbt sve.fp8.fmlalltb sve.fp8.fmlalltt sve.fp8.fmlalt
20-22|anyvector|same:0 nxv16i8 nxv16i8 i32!|sve.fp8.fdot.lane sve.fp8.fmlalb.lane sve.fp8.fmlallbb.lane sve.fp8.fmlallbt.lane sve.fp8.fmlalltb.lane sve.fp8.fmlalltt.lane sve.fp8.fmlalt.lane
22-22|anyvector|same:0 nxv16i8 nxv16i8|sve.fp8.fmmla
22-22|anyvector|same:0 lanes:0:i1 same:0|sve.frint32x sve.frint32z sve.frint64x sve.frint64z
17-22|anyvector same:0|same:0 same:0|sve.frinta.x2 sve.frintm.x2 sve.frintn.x2 sve.frintp.x2 sve.uzp.x2 sve.uzpq.x2 sve.zip.x2 sve.zipq.x2
17-22|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0|sve.frinta.x4 sve.frintm.x4 sve.frintn.x4 sve.frintp.x4 sve.uzp.x4 sve.uzpq.x4 sve.zip.x4 sve.zipq.x4
14-22|anyvector|lanes:0:i1 same:0 bits:0|sve.fscale
22-22|anyvector same:0|same:0 same:0 bits:0|sve.fscale.single.x2
22-22|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 bits:0|sve.fscale.single.x4
22-22|anyvector same:0|same:0 same:0 bits:0 bits:0|sve.fscale.x2
22-22|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 bits:0 bits:0 bits:0 bits:0|sve.fscale.x4
14-22|anyvector|same:0 bits:0|sve.ftsmul.x sve.ftssel.x sve.tbl
14-22|anyvector|element:0 element:0|sve.index
14-22|anyvector|same:0 element:0|sve.insr
14-16|anyvector|lanes:0:i1 elementpointer:0|sve.ld1 sve.ld1ro sve.ld1rq sve.ldff1 sve.ldnf1 sve.ldnt1
17-22|anyvector|lanes:0:i1 p0|sve.ld1 sve.ld1ro sve.ld1rq sve.ldff1 sve.ldnf1 sve.ldnt1
14-16|anyvector|lanes:0:i1 elementpointer:0 lanes:0:i64|sve.ld1.gather sve.ld1.gather.index sve.ldff1.gather sve.ldff1.gather.index sve.ldnt1.gather sve.ldnt1.gather.index
17-22|anyvector|lanes:0:i1 p0 lanes:0:i64|sve.ld1.gather sve.ld1.gather.index sve.ldff1.gather sve.ldff1.gather.index sve.ldnt1.gather sve.ldnt1.gather.index
14-22|anyvector|lanes:0:i1 anyvector i64|sve.ld1.gather.scalar.offset sve.ldff1.gather.scalar.offset sve.ldnt1.gather.scalar.offset
14-16|anyvector|lanes:0:i1 elementpointer:0 lanes:0:i32|sve.ld1.gather.sxtw sve.ld1.gather.sxtw.index sve.ld1.gather.uxtw sve.ld1.gather.uxtw.index sve.ldff1.gather.sxtw sve.ldff1.gather.sxtw.index sve.ldff1.gather.uxtw sve.ldff1.gather.uxtw.index sve.ldnt1.gather.uxtw
17-22|anyvector|lanes:0:i1 p0 lanes:0:i32|sve.ld1.gather.sxtw sve.ld1.gather.sxtw.index sve.ld1.gather.uxtw sve.ld1.gather.uxtw.index sve.ldff1.gather.sxtw sve.ldff1.gather.sxtw.index sve.ldff1.gather.uxtw sve.ldff1.gather.uxtw.index sve.ldnt1.gather.uxtw
17-22|anyvector same:0|aarch64svcount p0|sve.ld1.pn.x2 sve.ldnt1.pn.x2
17-22|anyvector same:0 same:0 same:0|aarch64svcount p0|sve.ld1.pn.x4 sve.ldnt1.pn.x4
18-22|anyvector|nxv1i1 p0 nxv2i64|sve.ld1q.gather.index sve.ld1q.gather.vector.offset
18-22|anyvector|nxv1i1 anyvector i64|sve.ld1q.gather.scalar.offset
18-22|anyvector|nxv1i1 p0|sve.ld1udq sve.ld1uwq
14-15|anyvector|anyvector elementpointer:0|sve.ld2 sve.ld3 sve.ld4
14-16|anyvector same:0|lanes:0:i1 elementpointer:0|sve.ld2.sret
17-22|anyvector same:0|lanes:0:i1 p0|sve.ld2.sret
18-22|anyvector same:0|lanes:0:i1 p0|sve.ld2q.sret
14-16|anyvector same:0 same:0|lanes:0:i1 elementpointer:0|sve.ld3.sret
17-22|anyvector same:0 same:0|lanes:0:i1 p0|sve.ld3.sret
18-22|anyvector same:0 same:0|lanes:0:i1 p0|sve.ld3q.sret
14-16|anyvector same:0 same:0 same:0|lanes:0:i1 elementpointer:0|sve.ld4.sret
17-22|anyvector same:0 same:0 same:0|lanes:0:i1 p0|sve.ld4.sret
18-22|anyvector same:0 same:0 same:0|lanes:0:i1 p0|sve.ld4q.sret
20-22|anyvector|same:0 nxv16i8 i32!|sve.luti2.lane sve.luti4.lane
20-22|anyvector|same:0 same:0 nxv16i8 i32!|sve.luti4.lane.x2
17-22|anyvector|aarch64svcount i32!|sve.pext
17-22|anyvector same:0|aarch64svcount i32!|sve.pext.x2
22-22|nxv2i64 nxv2i64|nxv2i64 nxv2i64 nxv2i64 nxv2i64|sve.pmlal.pair.x2
18-22|lanes:0:i1|anyvector i32!|sve.pmov.to.pred.lane
18-22|lanes:0:i1|anyvector|sve.pmov.to.pred.lane.zero
18-22|anyvector|same:0 lanes:0:i1 i32!|sve.pmov.to.vector.lane.merging
18-22|anyvector|lanes:0:i1|sve.pmov.to.vector.lane.zeroing
22-22|nxv2i64 nxv2i64|nxv2i64 nxv2i64|sve.pmull.pair.x2
14-16||anyvector p0i8 i32!|sve.prf
17-22||anyvector p0 i32!|sve.prf
14-16||lanes:0:i1 p0i8 anyvector i32!|sve.prfb.gather.index sve.prfb.gather.sxtw.index sve.prfb.gather.uxtw.index sve.prfd.gather.index sve.prfd.gather.sxtw.index sve.prfd.gather.uxtw.index sve.prfh.gather.index sve.prfh.gather.sxtw.index sve.prfh.gather.uxtw.index sve.prfw.gather.index sve.prfw.gather.sxtw.index sve.prfw.gather.uxtw.index
17-22||lanes:0:i1 p0 anyvector i32!|sve.prfb.gather.index sve.prfb.gather.sxtw.index sve.prfb.gather.uxtw.index sve.prfd.gather.index sve.prfd.gather.sxtw.index sve.prfd.gather.uxtw.index sve.prfh.gather.index sve.prfh.gather.sxtw.index sve.prfh.gather.uxtw.index sve.prfw.gather.index sve.prfw.gather.sxtw.index sve.prfw.gather.uxtw.index
14-22||lanes:0:i1 anyvector i64 i32!|sve.prfb.gather.scalar.offset sve.prfd.gather.scalar.offset sve.prfh.gather.scalar.offset sve.prfw.gather.scalar.offset
15-16|anyvector|lanes:0:i1 same:0 i32|sve.psel
17-22|nxv16i1|nxv16i1 anyvector i32|sve.psel
14-22|i1|anyvector same:0|sve.ptest.any sve.ptest.first sve.ptest.last
14-22|anyvector|i32!|sve.ptrue
17-22|aarch64svcount||sve.ptrue.c16 sve.ptrue.c32 sve.ptrue.c64 sve.ptrue.c8
14-22|part:0:2|anyvector|sve.punpkhi sve.punpklo
14-22|nxv2i64|nxv2i64 nxv2i64|sve.rax1
14-22|nxv16i1||sve.rdffr
14-22|nxv16i1|nxv16i1|sve.rdffr.z
14-21|anyvector|same:0|sve.rev
16-22|nxv16i1|nxv16i1|sve.rev.b16 sve.rev.b32 sve.rev.b64
15-22|anyvector|same:0 lanes:0:i1 same:0|sve.revd
14-22|split:0:2|anyvector i32!|sve.rshrnb sve.shrnb sve.sqrshrnb sve.sqrshrunb sve.sqshrnb sve.sqshrunb sve.uqrshrnb sve.uqshrnb
14-22|split:0:2|split:0:2 anyvector i32!|sve.rshrnt sve.shrnt sve.sqrshrnt sve.sqrshrunt sve.sqshrnt sve.sqshrunt sve.uqrshrnt sve.uqshrnt
14-22|anyvector|split:0:2 split:0:2|sve.sabdlb sve.sabdlt sve.saddlb sve.saddlbt sve.saddlt sve.smullb sve.smullt sve.sqdmullb sve.sqdmullt sve.ssublb sve.ssublbt sve.ssublt sve.ssubltb sve.uabdlb sve.uabdlt sve.uaddlb sve.uaddlt sve.umullb sve.umullt sve.usublb sve.usublt
14-22|anyvector|lanes:0:i1 same:0 split:0:2|sve.sadalp sve.uadalp
14-22|i64|lanes:0:i1 anyvector|sve.saddv sve.uaddv
14-22|anyvector|same:0 split:0:2|sve.saddwb sve.saddwt sve.ssubwb sve.ssubwt sve.uaddwb sve.uaddwt sve.usubwb sve.usubwt
15-22|anyvector|same:0 same:0 same:0|sve.sclamp sve.uclamp
14-22|nxv8f16|nxv8f16 nxv4i1 nxv4i32|sve.scvtf.f16i32 sve.ucvtf.f16i32
14-22|nxv8f16|nxv8f16 nxv2i1 nxv2i64|sve.scvtf.f16i64 sve.ucvtf.f16i64
14-22|nxv4f32|nxv4f32 nxv2i1 nxv2i64|sve.scvtf.f32i64 sve.ucvtf.f32i64
14-22|nxv2f64|nxv2f64 nxv2i1 nxv4i32|sve.scvtf.f64i32 sve.ucvtf.f64i32
16-17|bits:0 bits:0|anyvector same:0|sve.scvtf.x2 sve.ucvtf.x2
16-17|bits:0 bits:0 bits:0 bits:0|anyvector same:0 same:0 same:0|sve.scvtf.x4 sve.ucvtf.x4
14-22|anyvector|same:0 split:0:4 split:0:4|sve.sdot sve.smmla sve.udot sve.ummla sve.usdot sve.usmmla
17-22|anyvector same:0|aarch64svcount same:0 same:0 same:0 same:0|sve.sel.x2
17-22|anyvector same:0 same:0 same:0|aarch64svcount same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0|sve.sel.x4
22-22|anyvector|lanes:0:i1 same:0 same:0|sve.shsub.u sve.sqrshl.u sve.sqshl.u sve.srshl.u sve.uhsub.u sve.uqrshl.u sve.uqshl.u sve.urshl.u
14-22|nxv4i32|nxv4i32 nxv4i32|sve.sm4e sve.sm4ekey
14-22|anyvector|split:0:2 split:0:2 i32!|sve.smullb.lane sve.smullt.lane sve.sqdmullb.lane sve.sqdmullt.lane sve.umullb.lane sve.umullt.lane
16-22|split:0:4|anyvector same:0 same:0 same:0|sve.sqcvt.x4 sve.sqcvtn.x4 sve.sqcvtu.x4 sve.sqcvtun.x4 sve.uqcvt.x4 sve.uqcvtn.x4
14-22|i32|i32 i32! i32!|sve.sqdecb.n32 sve.sqdecd.n32 sve.sqdech.n32 sve.sqdecw.n32 sve.sqincb.n32 sve.sqincd.n32 sve.sqinch.n32 sve.sqincw.n32 sve.uqdecb.n32 sve.uqdecd.n32 sve.uqdech.n32 sve.uqdecw.n32 sve.uqincb.n32 sve.uqincd.n32 sve.uqinch.n32 sve.uqincw.n32
14-22|i64|i64 i32! i32!|sve.sqdecb.n64 sve.sqdecd.n64 sve.sqdech.n64 sve.sqdecw.n64 sve.sqincb.n64 sve.sqincd.n64 sve.sqinch.n64 sve.sqincw.n64 sve.uqdecb.n64 sve.uqdecd.n64 sve.uqdech.n64 sve.uqdecw.n64 sve.uqincb.n64 sve.uqincd.n64 sve.uqinch.n64 sve.uqincw.n64
14-22|anyvector|same:0 i32! i32!|sve.sqdecd sve.sqdech sve.sqdecw sve.sqincd sve.sqinch sve.sqincw sve.uqdecd sve.uqdech sve.uqdecw sve.uqincd sve.uqinch sve.uqincw
14-22|anyvector|same:0 lanes:0:i1|sve.sqdecp sve.sqincp sve.uqdecp sve.uqincp
14-22|i32|i32 anyvector|sve.sqdecp.n32 sve.sqincp.n32 sve.uqdecp.n32 sve.uqincp.n32
14-22|i64|i64 anyvector|sve.sqdecp.n64 sve.sqincp.n64 sve.uqdecp.n64 sve.uqincp.n64
17-22|split:0:2|anyvector same:0 i32!|sve.sqrshr.x2 sve.sqrshrn.x2 sve.sqrshru.x2 sve.sqrshrun.x2 sve.uqrshr.x2 sve.uqrshrn.x2
17-22|split:0:4|anyvector same:0 same:0 same:0 i32!|sve.sqrshr.x4 sve.sqrshrn.x4 sve.sqrshru.x4 sve.sqrshrun.x4 sve.uqrshr.x4 sve.uqrshrn.x4
14-22|split:0:2|anyvector|sve.sqxtnb sve.sqxtunb sve.uqxtnb
14-22|split:0:2|split:0:2 anyvector|sve.sqxtnt sve.sqxtunt sve.uqxtnt
14-22|anyvector|split:0:2 i32!|sve.sshllb sve.sshllt sve.ushllb sve.ushllt
14-16||anyvector lanes:0:i1 elementpointer:0|sve.st1 sve.stnt1
17-22||anyvector lanes:0:i1 p0|sve.st1 sve.stnt1
17-22||anyvector same:0 aarch64svcount p0|sve.st1.pn.x2 sve.stnt1.pn.x2
17-22||anyvector same:0 same:0 same:0 aarch64svcount p0|sve.st1.pn.x4 sve.stnt1.pn.x4
14-16||anyvector lanes:0:i1 elementpointer:0 lanes:0:i64|sve.st1.scatter sve.st1.scatter.index sve.stnt1.scatter sve.stnt1.scatter.index
17-22||anyvector lanes:0:i1 p0 lanes:0:i64|sve.st1.scatter sve.st1.scatter.index sve.stnt1.scatter sve.stnt1.scatter.index
14-22||anyvector lanes:0:i1 anyvector i64|sve.st1.scatter.scalar.offset sve.stnt1.scatter.scalar.offset
14-16||anyvector lanes:0:i1 elementpointer:0 lanes:0:i32|sve.st1.scatter.sxtw sve.st1.scatter.sxtw.index sve.st1.scatter.uxtw sve.st1.scatter.uxtw.index sve.stnt1.scatter.uxtw
17-22||anyvector lanes:0:i1 p0 lanes:0:i32|sve.st1.scatter.sxtw sve.st1.scatter.sxtw.index sve.st1.scatter.uxtw sve.st1.scatter.uxtw.index sve.stnt1.scatter.uxtw
18-22||anyvector nxv1i1 p0|sve.st1dq sve.st1wq
18-22||anyvector nxv1i1 p0 nxv2i64|sve.st1q.scatter.index sve.st1q.scatter.vector.offset
18-22||anyvector nxv1i1 anyvector i64|sve.st1q.scatter.scalar.offset
14-16||anyvector same:0 lanes:0:i1 elementpointer:0|sve.st2
17-22||anyvector same:0 lanes:0:i1 p0|sve.st2
18-22||anyvector same:0 lanes:0:i1 p0|sve.st2q
14-16||anyvector same:0 same:0 lanes:0:i1 elementpointer:0|sve.st3
17-22||anyvector same:0 same:0 lanes:0:i1 p0|sve.st3
18-22||anyvector same:0 same:0 lanes:0:i1 p0|sve.st3q
14-16||anyvector same:0 same:0 same:0 lanes:0:i1 elementpointer:0|sve.st4
17-22||anyvector same:0 same:0 same:0 lanes:0:i1 p0|sve.st4
18-22||anyvector same:0 same:0 same:0 lanes:0:i1 p0|sve.st4q
17-22|anyvector same:0|split:0:2|sve.sunpk.x2 sve.uunpk.x2
17-22|anyvector same:0 same:0 same:0|split:0:2 split:0:2|sve.sunpk.x4 sve.uunpk.x4
14-22|anyvector|split:0:2|sve.sunpkhi sve.sunpklo sve.uunpkhi sve.uunpklo
14-22|anyvector|same:0 same:0 bits:0|sve.tbl2 sve.tbx
18-22|anyvector|same:0 bits:0|sve.tblq
18-22|anyvector|same:0 same:0 bits:0|sve.tbxq
16-22|nxv16i1|nxv16i1 nxv16i1|sve.trn1.b16 sve.trn1.b32 sve.trn1.b64 sve.trn2.b16 sve.trn2.b32 sve.trn2.b64 sve.uzp1.b16 sve.uzp1.b32 sve.uzp1.b64 sve.uzp2.b16 sve.uzp2.b32 sve.uzp2.b64 sve.zip1.b16 sve.zip1.b32 sve.zip1.b64 sve.zip2.b16 sve.zip2.b32 sve.zip2.b64
14-15|anyvector|anyvector same:1|sve.tuple.create2
14-15|anyvector|anyvector same:1 same:1|sve.tuple.create3
14-15|anyvector|anyvector same:1 same:1 same:1|sve.tuple.create4
14-15|anyvector|anyvector i32!|sve.tuple.get
14-15|anyvector|same:0 i32! anyvector|sve.tuple.set
18-22|anyvector|same:0 same:0|sve.uzpq1 sve.uzpq2 sve.zipq1 sve.zipq2
14-22|anyvector|anyint same:1|sve.whilege sve.whilegt sve.whilehi sve.whilehs sve.whilele sve.whilelo sve.whilels sve.whilelt
17-22|aarch64svcount|i64 i64 i32!|sve.whilege.c16 sve.whilege.c32 sve.whilege.c64 sve.whilege.c8 sve.whilegt.c16 sve.whilegt.c32 sve.whilegt.c64 sve.whilegt.c8 sve.whilehi.c16 sve.whilehi.c32 sve.whilehi.c64 sve.whilehi.c8 sve.whilehs.c16 sve.whilehs.c32 sve.whilehs.c64 sve.whilehs.c8 sve.whilele.c16 sve.whilele.c32 sve.whilele.c64 sve.whilele.c8 sve.whilelo.c16 sve.whilelo.c32 sve.whilelo.c64 sve.whilelo.c8 sve.whilels.c16 sve.whilels.c32 sve.whilels.c64 sve.whilels.c8 sve.whilelt.c16 sve.whilelt.c32 sve.whilelt.c64 sve.whilelt.c8
16-22|anyvector same:0|i64 i64|sve.whilege.x2 sve.whilegt.x2 sve.whilehi.x2 sve.whilehs.x2 sve.whilele.x2 sve.whilelo.x2 sve.whilels.x2 sve.whilelt.x2
14-22|anyvector|anyptr same:1|sve.whilerw.b sve.whilerw.d sve.whilerw.h sve.whilerw.s sve.whilewr.b sve.whilewr.d sve.whilewr.h sve.whilewr.s
14-22||nxv16i1|sve.wrffr
14-16|anyptr|same:0 p0i8 i64!|tagp
17-22|anyptr|same:0 p0 i64!|tagp
14-21||i64!|tcancel
14-21|||tcommit
14-21|i64||tstart ttest`,
amdgcn: `22-22|i32|i32 i32 i32 i1!|add.max.i32 add.max.u32 add.min.i32 add.min.u32
19-22|anyptr|anyptr|addrspacecast.nonnull
14-22|i32|i32 i32 i32|alignbyte lerp msad.u8 perm sad.hi.u8 sad.u16 sad.u8
20-22|i16|i32 i32 i32|ashr.pk.i8.i32 ashr.pk.u8.i32
18-21|i32|anyptr i32|atomic.cond.sub.u32
14-16|anyint|anyptr same:0 i32! i32! i1!|atomic.dec atomic.inc
14-22|anyint|i1|ballot
20-22|anyint|same:0 same:0 same:0 i32!|bitop3
14-18|anyint|same:0 v4i32 i32 i32 i1!|buffer.atomic.add buffer.atomic.and buffer.atomic.csub buffer.atomic.or buffer.atomic.smax buffer.atomic.smin buffer.atomic.sub buffer.atomic.swap buffer.atomic.umax buffer.atomic.umin buffer.atomic.xor
14-18|i32|i32 i32 v4i32 i32 i32 i1!|buffer.atomic.cmpswap
14-18|anyfloat|same:0 v4i32 i32 i32 i1!|buffer.atomic.fadd
14-18|any|v4i32 i32 i32 i1! i1!|buffer.load
14-18|anyfloat|v4i32 i32 i32 i1! i1!|buffer.load.format
14-18||any v4i32 i32 i32 i1! i1!|buffer.store
14-18||anyfloat v4i32 i32 i32 i1! i1!|buffer.store.format
14-22|||buffer.wbinvl1 buffer.wbinvl1.sc buffer.wbinvl1.vol endpgm s.barrier s.dcache.inv s.dcache.inv.vol s.dcache.wb s.dcache.wb.vol unreachable wave.barrier
22-22|any|anyptr ...|call.whole.wave
14-22|i1|anyfloat i32|class
22-22|i32||cluster.id.x cluster.id.y cluster.id.z cluster.workgroup.flat.id cluster.workgroup.id.x cluster.workgroup.id.y cluster.workgroup.id.z cluster.workgroup.max.flat.id cluster.workgroup.max.id.x cluster.workgroup.max.id.y cluster.workgroup.max.id.z
22-22||p1 p3 i32! i32! i32|cluster.load.async.to.lds.b128 cluster.load.async.to.lds.b32 cluster.load.async.to.lds.b64 cluster.load.async.to.lds.b8
22-22|any|p1 i32! i32|cluster.load.b128 cluster.load.b32 cluster.load.b64
22-22|v2i32|anyptr i32! metadata|cooperative.atomic.load.16x8B
22-22|i32|anyptr i32! metadata|cooperative.atomic.load.32x4B
22-22|v4i32|anyptr i32! metadata|cooperative.atomic.load.8x16B
22-22||anyptr v2i32 i32! metadata|cooperative.atomic.store.16x8B
22-22||anyptr i32 i32! metadata|cooperative.atomic.store.32x4B
22-22||anyptr v4i32 i32! metadata|cooperative.atomic.store.8x16B
14-22|anyfloat|same:0|cos fract frexp.mant log.clamp rcp rsq rsq.clamp sin sqrt
17-22||anyptr anyint any any i32! ...|cs.chain
14-22|f32|f32 f32 f32|cubeid cubema cubesc cubetc fma.legacy
21-22|f16|i32 i32!|cvt.f16.bf8 cvt.f16.fp8
15-22|f32|i32 i32!|cvt.f32.bf8 cvt.f32.fp8
21-22|f32|i32 i32!|cvt.f32.fp8.e5m3
21-22|f32|i32|cvt.off.f32.i4
22-22|i16|v2f16|cvt.pk.bf8.f16 cvt.pk.fp8.f16
15-22|i32|f32 f32 i32 i1!|cvt.pk.bf8.f32 cvt.pk.fp8.f32
21-22|v2f16|i16|cvt.pk.f16.bf8 cvt.pk.f16.fp8
15-22|v2f32|i32 i1!|cvt.pk.f32.bf8 cvt.pk.f32.fp8
22-22|i32|f32 f32 i32 i1!|cvt.pk.fp8.f32.e5m3
14-22|v2i16|i32 i32|cvt.pk.i16 cvt.pk.u16
14-22|i32|f32 i32 i32|cvt.pk.u8.f32
14-22|v2i16|f32 f32|cvt.pknorm.i16 cvt.pknorm.u16
14-22|v2f16|f32 f32|cvt.pkrtz
22-22|v16bf16|v3i32 i32 i32!|cvt.scale.pk16.bf16.bf6 cvt.scale.pk16.bf16.fp6
22-22|v16f16|v3i32 i32 i32!|cvt.scale.pk16.f16.bf6 cvt.scale.pk16.f16.fp6
22-22|v16f32|v3i32 i32 i32!|cvt.scale.pk16.f32.bf6 cvt.scale.pk16.f32.fp6
22-22|v8bf16|v2i32 i32 i32!|cvt.scale.pk8.bf16.bf8 cvt.scale.pk8.bf16.fp8
22-22|v8bf16|i32 i32 i32!|cvt.scale.pk8.bf16.fp4
22-22|v8f16|v2i32 i32 i32!|cvt.scale.pk8.f16.bf8 cvt.scale.pk8.f16.fp8
22-22|v8f16|i32 i32 i32!|cvt.scale.pk8.f16.fp4
22-22|v8f32|v2i32 i32 i32!|cvt.scale.pk8.f32.bf8 cvt.scale.pk8.f32.fp8
22-22|v8f32|i32 i32 i32!|cvt.scale.pk8.f32.fp4
20-22|v6i32|v16f32 v16f32 f32|cvt.scalef32.2xpk16.bf6.f32 cvt.scalef32.2xpk16.fp6.f32
20-22|v2f16|v2f16 i32 f32 i32! i1!|cvt.scalef32.f16.bf8 cvt.scalef32.f16.fp8
20-22|f32|i32 f32 i32!|cvt.scalef32.f32.bf8 cvt.scalef32.f32.fp8
20-22|v2bf16|i32 f32 i1!|cvt.scalef32.pk.bf16.bf8 cvt.scalef32.pk.bf16.fp8
20-22|v2bf16|i32 f32 i32!|cvt.scalef32.pk.bf16.fp4
20-22|v2i16|v2i16 v2bf16 f32 i1!|cvt.scalef32.pk.bf8.bf16 cvt.scalef32.pk.fp8.bf16
20-22|v2i16|v2i16 v2f16 f32 i1!|cvt.scalef32.pk.bf8.f16 cvt.scalef32.pk.fp8.f16
20-22|v2i16|v2i16 f32 f32 f32 i1!|cvt.scalef32.pk.bf8.f32 cvt.scalef32.pk.fp8.f32
20-22|v2f16|i32 f32 i1!|cvt.scalef32.pk.f16.bf8 cvt.scalef32.pk.f16.fp8
20-22|v2f16|i32 f32 i32!|cvt.scalef32.pk.f16.fp4
20-22|v2f32|i32 f32 i1!|cvt.scalef32.pk.f32.bf8 cvt.scalef32.pk.f32.fp8
20-22|v2f32|i32 f32 i32!|cvt.scalef32.pk.f32.fp4
20-22|i32|i32 v2bf16 f32 i32!|cvt.scalef32.pk.fp4.bf16
20-22|i32|i32 v2f16 f32 i32!|cvt.scalef32.pk.fp4.f16
20-22|i32|i32 f32 f32 f32 i32!|cvt.scalef32.pk.fp4.f32
22-22|v3i32|v16bf16 f32|cvt.scalef32.pk16.bf6.bf16 cvt.scalef32.pk16.fp6.bf16
22-22|v3i32|v16f16 f32|cvt.scalef32.pk16.bf6.f16 cvt.scalef32.pk16.fp6.f16
22-22|v3i32|v16f32 f32|cvt.scalef32.pk16.bf6.f32 cvt.scalef32.pk16.fp6.f32
20-22|v32bf16|v6i32 f32|cvt.scalef32.pk32.bf16.bf6 cvt.scalef32.pk32.bf16.fp6
20-22|v6i32|v32bf16 f32|cvt.scalef32.pk32.bf6.bf16 cvt.scalef32.pk32.fp6.bf16
20-22|v6i32|v32f16 f32|cvt.scalef32.pk32.bf6.f16 cvt.scalef32.pk32.fp6.f16
20-22|v32f16|v6i32 f32|cvt.scalef32.pk32.f16.bf6 cvt.scalef32.pk32.f16.fp6
20-22|v32f32|v6i32 f32|cvt.scalef32.pk32.f32.bf6 cvt.scalef32.pk32.f32.fp6
22-22|v2i32|v8bf16 f32|cvt.scalef32.pk8.bf8.bf16 cvt.scalef32.pk8.fp8.bf16
22-22|v2i32|v8f16 f32|cvt.scalef32.pk8.bf8.f16 cvt.scalef32.pk8.fp8.f16
22-22|v2i32|v8f32 f32|cvt.scalef32.pk8.bf8.f32 cvt.scalef32.pk8.fp8.f32
22-22|i32|v8bf16 f32|cvt.scalef32.pk8.fp4.bf16
22-22|i32|v8f16 f32|cvt.scalef32.pk8.fp4.f16
22-22|i32|v8f32 f32|cvt.scalef32.pk8.fp4.f32
20-22|i32|i32 bf16 i32 f32 i32!|cvt.scalef32.sr.bf8.bf16 cvt.scalef32.sr.fp8.bf16
20-22|i32|i32 f16 i32 f32 i32!|cvt.scalef32.sr.bf8.f16 cvt.scalef32.sr.fp8.f16
20-22|i32|i32 f32 i32 f32 i32!|cvt.scalef32.sr.bf8.f32 cvt.scalef32.sr.fp8.f32
20-22|i32|i32 v2bf16 i32 f32 i32!|cvt.scalef32.sr.pk.fp4.bf16
20-22|i32|i32 v2f16 i32 f32 i32!|cvt.scalef32.sr.pk.fp4.f16
20-22|i32|i32 v2f32 i32 f32 i32!|cvt.scalef32.sr.pk.fp4.f32
22-22|v3i32|v16bf16 i32 f32|cvt.scalef32.sr.pk16.bf6.bf16 cvt.scalef32.sr.pk16.fp6.bf16
22-22|v3i32|v16f16 i32 f32|cvt.scalef32.sr.pk16.bf6.f16 cvt.scalef32.sr.pk16.fp6.f16
22-22|v3i32|v16f32 i32 f32|cvt.scalef32.sr.pk16.bf6.f32 cvt.scalef32.sr.pk16.fp6.f32
20-22|v6i32|v32bf16 i32 f32|cvt.scalef32.sr.pk32.bf6.bf16 cvt.scalef32.sr.pk32.fp6.bf16
20-22|v6i32|v32f16 i32 f32|cvt.scalef32.sr.pk32.bf6.f16 cvt.scalef32.sr.pk32.fp6.f16
20-22|v6i32|v32f32 i32 f32|cvt.scalef32.sr.pk32.bf6.f32 cvt.scalef32.sr.pk32.fp6.f32
22-22|v2i32|v8bf16 i32 f32|cvt.scalef32.sr.pk8.bf8.bf16 cvt.scalef32.sr.pk8.fp8.bf16
22-22|v2i32|v8f16 i32 f32|cvt.scalef32.sr.pk8.bf8.f16 cvt.scalef32.sr.pk8.fp8.f16
22-22|v2i32|v8f32 i32 f32|cvt.scalef32.sr.pk8.bf8.f32 cvt.scalef32.sr.pk8.fp8.f32
22-22|i32|v8bf16 i32 f32|cvt.scalef32.sr.pk8.fp4.bf16
22-22|i32|v8f16 i32 f32|cvt.scalef32.sr.pk8.fp4.f16
22-22|i32|v8f32 i32 f32|cvt.scalef32.sr.pk8.fp4.f32
20-22|v2bf16|v2bf16 f32 i32 i1!|cvt.sr.bf16.f32
22-22|i32|f16 i32 i32 i32!|cvt.sr.bf8.f16 cvt.sr.fp8.f16
15-22|i32|f32 i32 i32 i32!|cvt.sr.bf8.f32 cvt.sr.fp8.f32
20-22|v2f16|v2f16 f32 i32 i1!|cvt.sr.f16.f32
22-22|i32|f32 i32 i32 i32!|cvt.sr.fp8.f32.e5m3
22-22|v2bf16|f32 f32 i32|cvt.sr.pk.bf16.f32
22-22|v2f16|f32 f32 i32|cvt.sr.pk.f16.f32
21-22|any||dead
14-22|i64||dispatch.id s.getpc s.memrealtime s.memtime
14-16|p4i8||dispatch.ptr implicit.buffer.ptr implicitarg.ptr kernarg.segment.ptr queue.ptr
17-22|p4||dispatch.ptr implicit.buffer.ptr implicitarg.ptr kernarg.segment.ptr queue.ptr
14-22|anyfloat|same:0 same:0 same:0|div.fixup fmad.ftz fmed3
14-22|anyfloat|same:0 same:0 same:0 i1|div.fmas
14-22|anyfloat i1|same:0 same:0 i1!|div.scale
18-22|f32|i32 i32 f32|dot4.f32.bf8.bf8 dot4.f32.bf8.fp8 dot4.f32.fp8.bf8 dot4.f32.fp8.fp8
15-22|anyint|i32 i32!|ds.add.gs.reg.rtn ds.sub.gs.reg.rtn
14-22|i32|anyptr i1!|ds.append ds.consume
21-22||p3|ds.atomic.async.barrier.arrive.b64
21-22|i64|p3 i64|ds.atomic.barrier.arrive.rtn.b64
14-22|i32|i32 i32|ds.bpermute ds.permute mbcnt.hi mbcnt.lo mulhi.i24 mulhi.u24
21-22|i32|i32 i32|ds.bpermute.fi.b32
21-22|i32 i32|i32 i32 v4i32 i32!|ds.bvh.stack.push4.pop1.rtn
21-22|i32 i32|i32 i32 v8i32 i32!|ds.bvh.stack.push8.pop1.rtn
21-22|i64 i32|i32 i32 v8i32 i32!|ds.bvh.stack.push8.pop2.rtn
16-22|i32 i32|i32 i32 v4i32 i32!|ds.bvh.stack.rtn
14-16|any|p3same:0 same:0 i32! i32! i1!|ds.fadd ds.fmax ds.fmin
17-18|any|p3 same:0 i32! i32! i1!|ds.fadd ds.fmax ds.fmin
15-16|v2i16|p3v2i16 v2i16|ds.fadd.v2bf16
17-18|v2i16|p3 v2i16|ds.fadd.v2bf16
14-22||i32 i32|ds.gws.barrier ds.gws.init ds.gws.sema.br
14-22||i32|ds.gws.sema.p ds.gws.sema.release.all ds.gws.sema.v
21-22|any|p3|ds.load.tr16.b128 ds.load.tr4.b64 ds.load.tr6.b96 ds.load.tr8.b64
14-16|i32|p2i32 i32 i32! i32! i1! i32! i1! i1!|ds.ordered.add ds.ordered.swap
17-22|i32|p2 i32 i32! i32! i1! i32! i1! i1!|ds.ordered.add ds.ordered.swap
20-22|any|p3|ds.read.tr16.b64 ds.read.tr4.b64 ds.read.tr6.b96 ds.read.tr8.b64
14-22|i32|i32 i32!|ds.swizzle
14-22|i1 anyint|anyint|else
14-22||anyint|end.cf
14-22||i32! i32! any same:0 same:0 same:0 i1! i1!|exp
14-22||i32! i32! anyvector same:0 i1! i1!|exp.compr
15-22||i32! i32! any same:0 same:0 same:0 i1! i32|exp.row
17-22|anyfloat|same:0|exp2 log
14-22|anyint|anyfloat same:1 i32!|fcmp
14-22|f32|f32 f32|fdiv.fast fmul.legacy
14-22|f32|v2f16 v2f16 f32 i1!|fdot2
15-18|i16|v2i16 v2i16 i16|fdot2.bf16.bf16
19-22|bf16|v2bf16 v2bf16 bf16|fdot2.bf16.bf16
15-22|f16|v2f16 v2f16 f16|fdot2.f16.f16
15-18|f32|v2i16 v2i16 f32 i1!|fdot2.f32.bf16
19-22|f32|v2bf16 v2bf16 f32 i1!|fdot2.f32.bf16
20-22|f32|v2bf16 v2bf16 f32 i1!|fdot2c.f32.bf16
14-19|anyfloat|anyptr anyfloat|flat.atomic.fadd flat.atomic.fmax flat.atomic.fmin global.atomic.fadd global.atomic.fmax global.atomic.fmin
15-19|v2i16|anyptr v2i16|flat.atomic.fadd.v2bf16 global.atomic.fadd.v2bf16
18-22|anyfloat|anyptr anyfloat|flat.atomic.fmax.num flat.atomic.fmin.num global.atomic.fmax.num global.atomic.fmin.num
22-22|any|p0 i32!|flat.load.monitor.b128 flat.load.monitor.b32 flat.load.monitor.b64
22-22||p0 i32!|flat.prefetch
14-22|anyint|anyfloat|frexp.exp
14-21|i32|anyptr i32|global.atomic.csub
18-22|i64|p1 i64|global.atomic.ordered.add.b64
22-22||p1 p3 i32! i32!|global.load.async.to.lds.b128 global.load.async.to.lds.b32 global.load.async.to.lds.b64 global.load.async.to.lds.b8 global.store.async.from.lds.b128 global.store.async.from.lds.b32 global.store.async.from.lds.b64 global.store.async.from.lds.b8
15-16||p1i8 p3i8 i32! i32! i32!|global.load.lds
17-22||p1 p3 i32! i32! i32!|global.load.lds
22-22|any|p1 i32!|global.load.monitor.b128 global.load.monitor.b32 global.load.monitor.b64
18-18|any|p1|global.load.tr
19-22|any|p1|global.load.tr.b128 global.load.tr.b64
21-22|any|p1|global.load.tr4.b64 global.load.tr6.b96
22-22||p1 i32!|global.prefetch
14-22|i32||groupstaticsize s.get.waveid.in.workgroup wavefrontsize workgroup.id.x workgroup.id.y workgroup.id.z workitem.id.x workitem.id.y workitem.id.z
14-22|anyint|anyint same:1 i32!|icmp
14-22|i1 anyint|i1|if
14-22|anyint|i1 same:0|if.break
16-22||i32!|iglp.opt
14-19|anyint|same:0 anyint v8i32 i32! i32!|image.atomic.add.1d image.atomic.and.1d image.atomic.dec.1d image.atomic.inc.1d image.atomic.or.1d image.atomic.smax.1d image.atomic.smin.1d image.atomic.sub.1d image.atomic.swap.1d image.atomic.umax.1d image.atomic.umin.1d image.atomic.xor.1d
20-22|anyint|same:0 anyint any i32! i32!|image.atomic.add.1d image.atomic.and.1d image.atomic.dec.1d image.atomic.inc.1d image.atomic.or.1d image.atomic.smax.1d image.atomic.smin.1d image.atomic.sub.1d image.atomic.umax.1d image.atomic.umin.1d image.atomic.xor.1d
14-19|anyint|same:0 anyint same:1 v8i32 i32! i32!|image.atomic.add.1darray image.atomic.add.2d image.atomic.and.1darray image.atomic.and.2d image.atomic.dec.1darray image.atomic.dec.2d image.atomic.inc.1darray image.atomic.inc.2d image.atomic.or.1darray image.atomic.or.2d image.atomic.smax.1darray image.atomic.smax.2d image.atomic.smin.1darray image.atomic.smin.2d image.atomic.sub.1darray image.atomic.sub.2d image.atomic.swap.1darray image.atomic.swap.2d image.atomic.umax.1darray image.atomic.umax.2d image.atomic.umin.1darray image.atomic.umin.2d image.atomic.xor.1darray image.atomic.xor.2d
20-22|anyint|same:0 anyint same:1 any i32! i32!|image.atomic.add.1darray image.atomic.add.2d image.atomic.and.1darray image.atomic.and.2d image.atomic.dec.1darray image.atomic.dec.2d image.atomic.inc.1darray image.atomic.inc.2d image.atomic.or.1darray image.atomic.or.2d image.atomic.smax.1darray image.atomic.smax.2d image.atomic.smin.1darray image.atomic.smin.2d image.atomic.sub.1darray image.atomic.sub.2d image.atomic.umax.1darray image.atomic.umax.2d image.atomic.umin.1darray image.atomic.umin.2d image.atomic.xor.1darray image.atomic.xor.2d
14-19|anyint|same:0 anyint same:1 same:1 v8i32 i32! i32!|image.atomic.add.2darray image.atomic.add.2dmsaa image.atomic.add.3d image.atomic.add.cube image.atomic.and.2darray image.atomic.and.2dmsaa image.atomic.and.3d image.atomic.and.cube image.atomic.dec.2darray image.atomic.dec.2dmsaa image.atomic.dec.3d image.atomic.dec.cube image.atomic.inc.2darray image.atomic.inc.2dmsaa image.atomic.inc.3d image.atomic.inc.cube image.atomic.or.2darray image.atomic.or.2dmsaa image.atomic.or.3d image.atomic.or.cube image.atomic.smax.2darray image.atomic.smax.2dmsaa image.atomic.smax.3d image.atomic.smax.cube image.atomic.smin.2darray image.atomic.smin.2dmsaa image.atomic.smin.3d image.atomic.smin.cube image.atomic.sub.2darray image.atomic.sub.2dmsaa image.atomic.sub.3d image.atomic.sub.cube image.atomic.swap.2darray image.atomic.swap.2dmsaa image.atomic.swap.3d image.atomic.swap.cube image.atomic.umax.2darray image.atomic.umax.2dmsaa image.atomic.umax.3d image.atomic.umax.cube image.atomic.umin.2darray image.atomic.umin.2dmsaa image.atomic.umin.3d image.atomic.umin.cube image.atomic.xor.2darray image.atomic.xor.2dmsaa image.atomic.xor.3d image.atomic.xor.cube
20-22|anyint|same:0 anyint same:1 same:1 any i32! i32!|image.atomic.add.2darray image.atomic.add.2dmsaa image.atomic.add.3d image.atomic.add.cube image.atomic.and.2darray image.atomic.and.2dmsaa image.atomic.and.3d image.atomic.and.cube image.atomic.dec.2darray image.atomic.dec.2dmsaa image.atomic.dec.3d image.atomic.dec.cube image.atomic.inc.2darray image.atomic.inc.2dmsaa image.atomic.inc.3d image.atomic.inc.cube image.atomic.or.2darray image.atomic.or.2dmsaa image.atomic.or.3d image.atomic.or.cube image.atomic.smax.2darray image.atomic.smax.2dmsaa image.atomic.smax.3d image.atomic.smax.cube image.atomic.smin.2darray image.atomic.smin.2dmsaa image.atomic.smin.3d image.atomic.smin.cube image.atomic.sub.2darray image.atomic.sub.2dmsaa image.atomic.sub.3d image.atomic.sub.cube image.atomic.umax.2darray image.atomic.umax.2dmsaa image.atomic.umax.3d image.atomic.umax.cube image.atomic.umin.2darray image.atomic.umin.2dmsaa image.atomic.umin.3d image.atomic.umin.cube image.atomic.xor.2darray image.atomic.xor.2dmsaa image.atomic.xor.3d image.atomic.xor.cube
14-19|anyint|same:0 anyint same:1 same:1 same:1 v8i32 i32! i32!|image.atomic.add.2darraymsaa image.atomic.and.2darraymsaa image.atomic.dec.2darraymsaa image.atomic.inc.2darraymsaa image.atomic.or.2darraymsaa image.atomic.smax.2darraymsaa image.atomic.smin.2darraymsaa image.atomic.sub.2darraymsaa image.atomic.swap.2darraymsaa image.atomic.umax.2darraymsaa image.atomic.umin.2darraymsaa image.atomic.xor.2darraymsaa
20-22|anyint|same:0 anyint same:1 same:1 same:1 any i32! i32!|image.atomic.add.2darraymsaa image.atomic.and.2darraymsaa image.atomic.dec.2darraymsaa image.atomic.inc.2darraymsaa image.atomic.or.2darraymsaa image.atomic.smax.2darraymsaa image.atomic.smin.2darraymsaa image.atomic.sub.2darraymsaa image.atomic.umax.2darraymsaa image.atomic.umin.2darraymsaa image.atomic.xor.2darraymsaa
18-19|anyfloat|same:0 anyint v8i32 i32! i32!|image.atomic.add.flt.1d image.atomic.max.flt.1d image.atomic.min.flt.1d image.atomic.pk.add.bf16.1d image.atomic.pk.add.f16.1d
20-22|anyfloat|same:0 anyint any i32! i32!|image.atomic.add.flt.1d image.atomic.fmax.1d image.atomic.fmin.1d image.atomic.max.flt.1d image.atomic.min.flt.1d image.atomic.pk.add.bf16.1d image.atomic.pk.add.f16.1d
18-19|anyfloat|same:0 anyint same:1 v8i32 i32! i32!|image.atomic.add.flt.1darray image.atomic.add.flt.2d image.atomic.max.flt.1darray image.atomic.max.flt.2d image.atomic.min.flt.1darray image.atomic.min.flt.2d image.atomic.pk.add.bf16.1darray image.atomic.pk.add.bf16.2d image.atomic.pk.add.f16.1darray image.atomic.pk.add.f16.2d
20-22|anyfloat|same:0 anyint same:1 any i32! i32!|image.atomic.add.flt.1darray image.atomic.add.flt.2d image.atomic.fmax.1darray image.atomic.fmax.2d image.atomic.fmin.1darray image.atomic.fmin.2d image.atomic.max.flt.1darray image.atomic.max.flt.2d image.atomic.min.flt.1darray image.atomic.min.flt.2d image.atomic.pk.add.bf16.1darray image.atomic.pk.add.bf16.2d image.atomic.pk.add.f16.1darray image.atomic.pk.add.f16.2d
18-19|anyfloat|same:0 anyint same:1 same:1 v8i32 i32! i32!|image.atomic.add.flt.2darray image.atomic.add.flt.2dmsaa image.atomic.add.flt.3d image.atomic.add.flt.cube image.atomic.max.flt.2darray image.atomic.max.flt.2dmsaa image.atomic.max.flt.3d image.atomic.max.flt.cube image.atomic.min.flt.2darray image.atomic.min.flt.2dmsaa image.atomic.min.flt.3d image.atomic.min.flt.cube image.atomic.pk.add.bf16.2darray image.atomic.pk.add.bf16.2dmsaa image.atomic.pk.add.bf16.3d image.atomic.pk.add.bf16.cube image.atomic.pk.add.f16.2darray image.atomic.pk.add.f16.2dmsaa image.atomic.pk.add.f16.3d image.atomic.pk.add.f16.cube
20-22|anyfloat|same:0 anyint same:1 same:1 any i32! i32!|image.atomic.add.flt.2darray image.atomic.add.flt.2dmsaa image.atomic.add.flt.3d image.atomic.add.flt.cube image.atomic.fmax.2darray image.atomic.fmax.2dmsaa image.atomic.fmax.3d image.atomic.fmax.cube image.atomic.fmin.2darray image.atomic.fmin.2dmsaa image.atomic.fmin.3d image.atomic.fmin.cube image.atomic.max.flt.2darray image.atomic.max.flt.2dmsaa image.atomic.max.flt.3d image.atomic.max.flt.cube image.atomic.min.flt.2darray image.atomic.min.flt.2dmsaa image.atomic.min.flt.3d image.atomic.min.flt.cube image.atomic.pk.add.bf16.2darray image.atomic.pk.add.bf16.2dmsaa image.atomic.pk.add.bf16.3d image.atomic.pk.add.bf16.cube image.atomic.pk.add.f16.2darray image.atomic.pk.add.f16.2dmsaa image.atomic.pk.add.f16.3d image.atomic.pk.add.f16.cube
18-19|anyfloat|same:0 anyint same:1 same:1 same:1 v8i32 i32! i32!|image.atomic.add.flt.2darraymsaa image.atomic.max.flt.2darraymsaa image.atomic.min.flt.2darraymsaa image.atomic.pk.add.bf16.2darraymsaa image.atomic.pk.add.f16.2darraymsaa
20-22|anyfloat|same:0 anyint same:1 same:1 same:1 any i32! i32!|image.atomic.add.flt.2darraymsaa image.atomic.fmax.2darraymsaa image.atomic.fmin.2darraymsaa image.atomic.max.flt.2darraymsaa image.atomic.min.flt.2darraymsaa image.atomic.pk.add.bf16.2darraymsaa image.atomic.pk.add.f16.2darraymsaa
14-19|anyint|same:0 same:0 anyint v8i32 i32! i32!|image.atomic.cmpswap.1d
20-22|anyint|same:0 same:0 anyint any i32! i32!|image.atomic.cmpswap.1d
14-19|anyint|same:0 same:0 anyint same:1 v8i32 i32! i32!|image.atomic.cmpswap.1darray image.atomic.cmpswap.2d
20-22|anyint|same:0 same:0 anyint same:1 any i32! i32!|image.atomic.cmpswap.1darray image.atomic.cmpswap.2d
14-19|anyint|same:0 same:0 anyint same:1 same:1 v8i32 i32! i32!|image.atomic.cmpswap.2darray image.atomic.cmpswap.2dmsaa image.atomic.cmpswap.3d image.atomic.cmpswap.cube
20-22|anyint|same:0 same:0 anyint same:1 same:1 any i32! i32!|image.atomic.cmpswap.2darray image.atomic.cmpswap.2dmsaa image.atomic.cmpswap.3d image.atomic.cmpswap.cube
14-19|anyint|same:0 same:0 anyint same:1 same:1 same:1 v8i32 i32! i32!|image.atomic.cmpswap.2darraymsaa
20-22|anyint|same:0 same:0 anyint same:1 same:1 same:1 any i32! i32!|image.atomic.cmpswap.2darraymsaa
14-19|anyfloat|same:0 anyint v8i32 i32! i32!|image.atomic.fmax.1d image.atomic.fmin.1d
14-19|anyfloat|same:0 anyint same:1 v8i32 i32! i32!|image.atomic.fmax.1darray image.atomic.fmax.2d image.atomic.fmin.1darray image.atomic.fmin.2d
14-19|anyfloat|same:0 anyint same:1 same:1 v8i32 i32! i32!|image.atomic.fmax.2darray image.atomic.fmax.2dmsaa image.atomic.fmax.3d image.atomic.fmax.cube image.atomic.fmin.2darray image.atomic.fmin.2dmsaa image.atomic.fmin.3d image.atomic.fmin.cube
14-19|anyfloat|same:0 anyint same:1 same:1 same:1 v8i32 i32! i32!|image.atomic.fmax.2darraymsaa image.atomic.fmin.2darraymsaa
20-22|any|same:0 anyint any i32! i32!|image.atomic.swap.1d
20-22|any|same:0 anyint same:1 any i32! i32!|image.atomic.swap.1darray image.atomic.swap.2d
20-22|any|same:0 anyint same:1 same:1 any i32! i32!|image.atomic.swap.2darray image.atomic.swap.2dmsaa image.atomic.swap.3d image.atomic.swap.cube
20-22|any|same:0 anyint same:1 same:1 same:1 any i32! i32!|image.atomic.swap.2darraymsaa
21-22|v10i32 v3f32 v3f32|i64 f32 i8 v3f32 v3f32 v2i32 v4i32|image.bvh.dual.intersect.ray
14-22|v4i32|anyint f32 v3f32 anyvector same:1 v4i32|image.bvh.intersect.ray
21-22|v10i32 v3f32 v3f32|i64 f32 i8 v3f32 v3f32 i32 v4i32|image.bvh8.intersect.ray
14-19|any|i32! anyfloat same:1 v8i32 v4i32 i1! i32! i32!|image.gather4.2d image.gather4.lz.2d image.getlod.1darray image.getlod.2d image.sample.1darray image.sample.2d image.sample.cl.1d image.sample.l.1d image.sample.lz.1darray image.sample.lz.2d
20-22|any|i32! anyfloat same:1 any any i1! i32! i32!|image.gather4.2d image.gather4.lz.2d image.getlod.1darray image.getlod.2d image.sample.1darray image.sample.2d image.sample.cl.1d image.sample.l.1d image.sample.lz.1darray image.sample.lz.2d
14-19|any|i32! anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.gather4.2darray image.gather4.cl.2d image.gather4.cube image.gather4.l.2d image.gather4.lz.2darray image.gather4.lz.cube image.getlod.2darray image.getlod.3d image.getlod.cube image.sample.2darray image.sample.3d image.sample.cl.1darray image.sample.cl.2d image.sample.cube image.sample.l.1darray image.sample.l.2d image.sample.lz.2darray image.sample.lz.3d image.sample.lz.cube
20-22|any|i32! anyfloat same:1 same:1 any any i1! i32! i32!|image.gather4.2darray image.gather4.cl.2d image.gather4.cube image.gather4.l.2d image.gather4.lz.2darray image.gather4.lz.cube image.getlod.2darray image.getlod.3d image.getlod.cube image.sample.2darray image.sample.3d image.sample.cl.1darray image.sample.cl.2d image.sample.cube image.sample.l.1darray image.sample.l.2d image.sample.lz.2darray image.sample.lz.3d image.sample.lz.cube
14-19|any|i32! anyfloat anyfloat same:2 v8i32 v4i32 i1! i32! i32!|image.gather4.b.2d image.sample.b.1darray image.sample.b.2d image.sample.b.cl.1d
20-22|any|i32! anyfloat anyfloat same:2 any any i1! i32! i32!|image.gather4.b.2d image.sample.b.1darray image.sample.b.2d image.sample.b.cl.1d
14-19|any|i32! anyfloat anyfloat same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.gather4.b.2darray image.gather4.b.cl.2d image.gather4.b.cube image.sample.b.2darray image.sample.b.3d image.sample.b.cl.1darray image.sample.b.cl.2d image.sample.b.cube
20-22|any|i32! anyfloat anyfloat same:2 same:2 any any i1! i32! i32!|image.gather4.b.2darray image.gather4.b.cl.2d image.gather4.b.cube image.sample.b.2darray image.sample.b.3d image.sample.b.cl.1darray image.sample.b.cl.2d image.sample.b.cube
14-19|any|i32! anyfloat anyfloat same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.gather4.b.cl.2darray image.gather4.b.cl.cube image.sample.b.cl.2darray image.sample.b.cl.3d image.sample.b.cl.cube
20-22|any|i32! anyfloat anyfloat same:2 same:2 same:2 any any i1! i32! i32!|image.gather4.b.cl.2darray image.gather4.b.cl.cube image.sample.b.cl.2darray image.sample.b.cl.3d image.sample.b.cl.cube
14-19|any|i32! i32 anyfloat anyfloat same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.gather4.b.cl.o.2d image.gather4.b.o.2darray image.gather4.b.o.cube image.sample.b.cl.o.1darray image.sample.b.cl.o.2d image.sample.b.o.2darray image.sample.b.o.3d image.sample.b.o.cube
20-22|any|i32! i32 anyfloat anyfloat same:2 same:2 any any i1! i32! i32!|image.gather4.b.cl.o.2d image.gather4.b.o.2darray image.gather4.b.o.cube image.sample.b.cl.o.1darray image.sample.b.cl.o.2d image.sample.b.o.2darray image.sample.b.o.3d image.sample.b.o.cube
14-19|any|i32! i32 anyfloat anyfloat same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.gather4.b.cl.o.2darray image.gather4.b.cl.o.cube image.sample.b.cl.o.2darray image.sample.b.cl.o.3d image.sample.b.cl.o.cube
20-22|any|i32! i32 anyfloat anyfloat same:2 same:2 same:2 any any i1! i32! i32!|image.gather4.b.cl.o.2darray image.gather4.b.cl.o.cube image.sample.b.cl.o.2darray image.sample.b.cl.o.3d image.sample.b.cl.o.cube
14-19|any|i32! i32 anyfloat anyfloat same:2 v8i32 v4i32 i1! i32! i32!|image.gather4.b.o.2d image.sample.b.cl.o.1d image.sample.b.o.1darray image.sample.b.o.2d
20-22|any|i32! i32 anyfloat anyfloat same:2 any any i1! i32! i32!|image.gather4.b.o.2d image.sample.b.cl.o.1d image.sample.b.o.1darray image.sample.b.o.2d
14-19|any|i32! f32 anyfloat same:1 v8i32 v4i32 i1! i32! i32!|image.gather4.c.2d image.gather4.c.lz.2d image.sample.c.1darray image.sample.c.2d image.sample.c.cl.1d image.sample.c.l.1d image.sample.c.lz.1darray image.sample.c.lz.2d
20-22|any|i32! f32 anyfloat same:1 any any i1! i32! i32!|image.gather4.c.2d image.gather4.c.lz.2d image.sample.c.1darray image.sample.c.2d image.sample.c.cl.1d image.sample.c.l.1d image.sample.c.lz.1darray image.sample.c.lz.2d
14-19|any|i32! f32 anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.gather4.c.2darray image.gather4.c.cl.2d image.gather4.c.cube image.gather4.c.l.2d image.gather4.c.lz.2darray image.gather4.c.lz.cube image.sample.c.2darray image.sample.c.3d image.sample.c.cl.1darray image.sample.c.cl.2d image.sample.c.cube image.sample.c.l.1darray image.sample.c.l.2d image.sample.c.lz.2darray image.sample.c.lz.3d image.sample.c.lz.cube
20-22|any|i32! f32 anyfloat same:1 same:1 any any i1! i32! i32!|image.gather4.c.2darray image.gather4.c.cl.2d image.gather4.c.cube image.gather4.c.l.2d image.gather4.c.lz.2darray image.gather4.c.lz.cube image.sample.c.2darray image.sample.c.3d image.sample.c.cl.1darray image.sample.c.cl.2d image.sample.c.cube image.sample.c.l.1darray image.sample.c.l.2d image.sample.c.lz.2darray image.sample.c.lz.3d image.sample.c.lz.cube
14-19|any|i32! anyfloat f32 anyfloat same:2 v8i32 v4i32 i1! i32! i32!|image.gather4.c.b.2d image.sample.c.b.1darray image.sample.c.b.2d image.sample.c.b.cl.1d
20-22|any|i32! anyfloat f32 anyfloat same:2 any any i1! i32! i32!|image.gather4.c.b.2d image.sample.c.b.1darray image.sample.c.b.2d image.sample.c.b.cl.1d
14-19|any|i32! anyfloat f32 anyfloat same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.gather4.c.b.2darray image.gather4.c.b.cl.2d image.gather4.c.b.cube image.sample.c.b.2darray image.sample.c.b.3d image.sample.c.b.cl.1darray image.sample.c.b.cl.2d image.sample.c.b.cube
20-22|any|i32! anyfloat f32 anyfloat same:2 same:2 any any i1! i32! i32!|image.gather4.c.b.2darray image.gather4.c.b.cl.2d image.gather4.c.b.cube image.sample.c.b.2darray image.sample.c.b.3d image.sample.c.b.cl.1darray image.sample.c.b.cl.2d image.sample.c.b.cube
14-19|any|i32! anyfloat f32 anyfloat same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.gather4.c.b.cl.2darray image.gather4.c.b.cl.cube image.sample.c.b.cl.2darray image.sample.c.b.cl.3d image.sample.c.b.cl.cube
20-22|any|i32! anyfloat f32 anyfloat same:2 same:2 same:2 any any i1! i32! i32!|image.gather4.c.b.cl.2darray image.gather4.c.b.cl.cube image.sample.c.b.cl.2darray image.sample.c.b.cl.3d image.sample.c.b.cl.cube
14-19|any|i32! i32 anyfloat f32 anyfloat same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.gather4.c.b.cl.o.2d image.gather4.c.b.o.2darray image.gather4.c.b.o.cube image.sample.c.b.cl.o.1darray image.sample.c.b.cl.o.2d image.sample.c.b.o.2darray image.sample.c.b.o.3d image.sample.c.b.o.cube
20-22|any|i32! i32 anyfloat f32 anyfloat same:2 same:2 any any i1! i32! i32!|image.gather4.c.b.cl.o.2d image.gather4.c.b.o.2darray image.gather4.c.b.o.cube image.sample.c.b.cl.o.1darray image.sample.c.b.cl.o.2d image.sample.c.b.o.2darray image.sample.c.b.o.3d image.sample.c.b.o.cube
14-19|any|i32! i32 anyfloat f32 anyfloat same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.gather4.c.b.cl.o.2darray image.gather4.c.b.cl.o.cube image.sample.c.b.cl.o.2darray image.sample.c.b.cl.o.3d image.sample.c.b.cl.o.cube
20-22|any|i32! i32 anyfloat f32 anyfloat same:2 same:2 same:2 any any i1! i32! i32!|image.gather4.c.b.cl.o.2darray image.gather4.c.b.cl.o.cube image.sample.c.b.cl.o.2darray image.sample.c.b.cl.o.3d image.sample.c.b.cl.o.cube
14-19|any|i32! i32 anyfloat f32 anyfloat same:2 v8i32 v4i32 i1! i32! i32!|image.gather4.c.b.o.2d image.sample.c.b.cl.o.1d image.sample.c.b.o.1darray image.sample.c.b.o.2d
20-22|any|i32! i32 anyfloat f32 anyfloat same:2 any any i1! i32! i32!|image.gather4.c.b.o.2d image.sample.c.b.cl.o.1d image.sample.c.b.o.1darray image.sample.c.b.o.2d
14-19|any|i32! f32 anyfloat same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.gather4.c.cl.2darray image.gather4.c.cl.cube image.gather4.c.l.2darray image.gather4.c.l.cube image.sample.c.cl.2darray image.sample.c.cl.3d image.sample.c.cl.cube image.sample.c.l.2darray image.sample.c.l.3d image.sample.c.l.cube
20-22|any|i32! f32 anyfloat same:1 same:1 same:1 any any i1! i32! i32!|image.gather4.c.cl.2darray image.gather4.c.cl.cube image.gather4.c.l.2darray image.gather4.c.l.cube image.sample.c.cl.2darray image.sample.c.cl.3d image.sample.c.cl.cube image.sample.c.l.2darray image.sample.c.l.3d image.sample.c.l.cube
14-19|any|i32! i32 f32 anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.gather4.c.cl.o.2d image.gather4.c.l.o.2d image.gather4.c.lz.o.2darray image.gather4.c.lz.o.cube image.gather4.c.o.2darray image.gather4.c.o.cube image.sample.c.cl.o.1darray image.sample.c.cl.o.2d image.sample.c.l.o.1darray image.sample.c.l.o.2d image.sample.c.lz.o.2darray image.sample.c.lz.o.3d image.sample.c.lz.o.cube image.sample.c.o.2darray image.sample.c.o.3d image.sample.c.o.cube
20-22|any|i32! i32 f32 anyfloat same:1 same:1 any any i1! i32! i32!|image.gather4.c.cl.o.2d image.gather4.c.l.o.2d image.gather4.c.lz.o.2darray image.gather4.c.lz.o.cube image.gather4.c.o.2darray image.gather4.c.o.cube image.sample.c.cl.o.1darray image.sample.c.cl.o.2d image.sample.c.l.o.1darray image.sample.c.l.o.2d image.sample.c.lz.o.2darray image.sample.c.lz.o.3d image.sample.c.lz.o.cube image.sample.c.o.2darray image.sample.c.o.3d image.sample.c.o.cube
14-19|any|i32! i32 f32 anyfloat same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.gather4.c.cl.o.2darray image.gather4.c.cl.o.cube image.gather4.c.l.o.2darray image.gather4.c.l.o.cube image.sample.c.cl.o.2darray image.sample.c.cl.o.3d image.sample.c.cl.o.cube image.sample.c.l.o.2darray image.sample.c.l.o.3d image.sample.c.l.o.cube
20-22|any|i32! i32 f32 anyfloat same:1 same:1 same:1 any any i1! i32! i32!|image.gather4.c.cl.o.2darray image.gather4.c.cl.o.cube image.gather4.c.l.o.2darray image.gather4.c.l.o.cube image.sample.c.cl.o.2darray image.sample.c.cl.o.3d image.sample.c.cl.o.cube image.sample.c.l.o.2darray image.sample.c.l.o.3d image.sample.c.l.o.cube
14-19|any|i32! i32 f32 anyfloat same:1 v8i32 v4i32 i1! i32! i32!|image.gather4.c.lz.o.2d image.gather4.c.o.2d image.sample.c.cl.o.1d image.sample.c.l.o.1d image.sample.c.lz.o.1darray image.sample.c.lz.o.2d image.sample.c.o.1darray image.sample.c.o.2d
20-22|any|i32! i32 f32 anyfloat same:1 any any i1! i32! i32!|image.gather4.c.lz.o.2d image.gather4.c.o.2d image.sample.c.cl.o.1d image.sample.c.l.o.1d image.sample.c.lz.o.1darray image.sample.c.lz.o.2d image.sample.c.o.1darray image.sample.c.o.2d
14-19|any|i32! anyfloat same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.gather4.cl.2darray image.gather4.cl.cube image.gather4.l.2darray image.gather4.l.cube image.sample.cl.2darray image.sample.cl.3d image.sample.cl.cube image.sample.l.2darray image.sample.l.3d image.sample.l.cube
20-22|any|i32! anyfloat same:1 same:1 same:1 any any i1! i32! i32!|image.gather4.cl.2darray image.gather4.cl.cube image.gather4.l.2darray image.gather4.l.cube image.sample.cl.2darray image.sample.cl.3d image.sample.cl.cube image.sample.l.2darray image.sample.l.3d image.sample.l.cube
14-19|any|i32! i32 anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.gather4.cl.o.2d image.gather4.l.o.2d image.gather4.lz.o.2darray image.gather4.lz.o.cube image.gather4.o.2darray image.gather4.o.cube image.sample.cl.o.1darray image.sample.cl.o.2d image.sample.l.o.1darray image.sample.l.o.2d image.sample.lz.o.2darray image.sample.lz.o.3d image.sample.lz.o.cube image.sample.o.2darray image.sample.o.3d image.sample.o.cube
20-22|any|i32! i32 anyfloat same:1 same:1 any any i1! i32! i32!|image.gather4.cl.o.2d image.gather4.l.o.2d image.gather4.lz.o.2darray image.gather4.lz.o.cube image.gather4.o.2darray image.gather4.o.cube image.sample.cl.o.1darray image.sample.cl.o.2d image.sample.l.o.1darray image.sample.l.o.2d image.sample.lz.o.2darray image.sample.lz.o.3d image.sample.lz.o.cube image.sample.o.2darray image.sample.o.3d image.sample.o.cube
14-19|any|i32! i32 anyfloat same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.gather4.cl.o.2darray image.gather4.cl.o.cube image.gather4.l.o.2darray image.gather4.l.o.cube image.sample.cl.o.2darray image.sample.cl.o.3d image.sample.cl.o.cube image.sample.l.o.2darray image.sample.l.o.3d image.sample.l.o.cube
20-22|any|i32! i32 anyfloat same:1 same:1 same:1 any any i1! i32! i32!|image.gather4.cl.o.2darray image.gather4.cl.o.cube image.gather4.l.o.2darray image.gather4.l.o.cube image.sample.cl.o.2darray image.sample.cl.o.3d image.sample.cl.o.cube image.sample.l.o.2darray image.sample.l.o.3d image.sample.l.o.cube
14-19|any|i32! i32 anyfloat same:1 v8i32 v4i32 i1! i32! i32!|image.gather4.lz.o.2d image.gather4.o.2d image.sample.cl.o.1d image.sample.l.o.1d image.sample.lz.o.1darray image.sample.lz.o.2d image.sample.o.1darray image.sample.o.2d
20-22|any|i32! i32 anyfloat same:1 any any i1! i32! i32!|image.gather4.lz.o.2d image.gather4.o.2d image.sample.cl.o.1d image.sample.l.o.1d image.sample.lz.o.1darray image.sample.lz.o.2d image.sample.o.1darray image.sample.o.2d
14-19|any|i32! anyfloat v8i32 v4i32 i1! i32! i32!|image.getlod.1d image.sample.1d image.sample.lz.1d
20-22|any|i32! anyfloat any any i1! i32! i32!|image.getlod.1d image.sample.1d image.sample.lz.1d
14-19|anyfloat|i32! anyint v8i32 i32! i32!|image.getresinfo.1d image.getresinfo.1darray image.getresinfo.2d image.getresinfo.2darray image.getresinfo.2darraymsaa image.getresinfo.2dmsaa image.getresinfo.3d image.getresinfo.cube
20-22|anyfloat|i32! anyint any i32! i32!|image.getresinfo.1d image.getresinfo.1darray image.getresinfo.2d image.getresinfo.2darray image.getresinfo.2darraymsaa image.getresinfo.2dmsaa image.getresinfo.3d image.getresinfo.cube
14-19|any|i32! anyint v8i32 i32! i32!|image.load.1d
20-22|any|i32! anyint any i32! i32!|image.load.1d
14-19|any|i32! anyint same:1 v8i32 i32! i32!|image.load.1darray image.load.2d image.load.mip.1d
20-22|any|i32! anyint same:1 any i32! i32!|image.load.1darray image.load.2d image.load.mip.1d
14-19|any|i32! anyint same:1 same:1 v8i32 i32! i32!|image.load.2darray image.load.2dmsaa image.load.3d image.load.cube image.load.mip.1darray image.load.mip.2d image.msaa.load.x.2dmsaa
20-22|any|i32! anyint same:1 same:1 any i32! i32!|image.load.2darray image.load.2dmsaa image.load.3d image.load.cube image.load.mip.1darray image.load.mip.2d image.msaa.load.2dmsaa image.msaa.load.x.2dmsaa
14-19|any|i32! anyint same:1 same:1 same:1 v8i32 i32! i32!|image.load.2darraymsaa image.load.mip.2darray image.load.mip.3d image.load.mip.cube image.msaa.load.x.2darraymsaa
20-22|any|i32! anyint same:1 same:1 same:1 any i32! i32!|image.load.2darraymsaa image.load.mip.2darray image.load.mip.3d image.load.mip.cube image.msaa.load.2darraymsaa image.msaa.load.x.2darraymsaa
15-19|any|i32! anyint same:1 same:1 same:1 v8i32 i32! i32!|image.msaa.load.2darraymsaa
15-19|any|i32! anyint same:1 same:1 v8i32 i32! i32!|image.msaa.load.2dmsaa
19-19||i32! anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.1d.nortn image.sample.lz.1d.nortn
20-22||i32! anyfloat any any i1! i32! i32!|image.sample.1d.nortn image.sample.lz.1d.nortn
19-19||i32! anyfloat same:0 v8i32 v4i32 i1! i32! i32!|image.sample.1darray.nortn image.sample.2d.nortn image.sample.cl.1d.nortn image.sample.l.1d.nortn image.sample.lz.1darray.nortn image.sample.lz.2d.nortn
20-22||i32! anyfloat same:0 any any i1! i32! i32!|image.sample.1darray.nortn image.sample.2d.nortn image.sample.cl.1d.nortn image.sample.l.1d.nortn image.sample.lz.1darray.nortn image.sample.lz.2d.nortn
19-19||i32! anyfloat same:0 same:0 v8i32 v4i32 i1! i32! i32!|image.sample.2darray.nortn image.sample.3d.nortn image.sample.cl.1darray.nortn image.sample.cl.2d.nortn image.sample.cube.nortn image.sample.l.1darray.nortn image.sample.l.2d.nortn image.sample.lz.2darray.nortn image.sample.lz.3d.nortn image.sample.lz.cube.nortn
20-22||i32! anyfloat same:0 same:0 any any i1! i32! i32!|image.sample.2darray.nortn image.sample.3d.nortn image.sample.cl.1darray.nortn image.sample.cl.2d.nortn image.sample.cube.nortn image.sample.l.1darray.nortn image.sample.l.2d.nortn image.sample.lz.2darray.nortn image.sample.lz.3d.nortn image.sample.lz.cube.nortn
14-19|any|i32! anyfloat anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.b.1d
20-22|any|i32! anyfloat anyfloat any any i1! i32! i32!|image.sample.b.1d
19-19||i32! anyfloat anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.b.1d.nortn
20-22||i32! anyfloat anyfloat any any i1! i32! i32!|image.sample.b.1d.nortn
19-19||i32! anyfloat anyfloat same:1 v8i32 v4i32 i1! i32! i32!|image.sample.b.1darray.nortn image.sample.b.2d.nortn image.sample.b.cl.1d.nortn
20-22||i32! anyfloat anyfloat same:1 any any i1! i32! i32!|image.sample.b.1darray.nortn image.sample.b.2d.nortn image.sample.b.cl.1d.nortn
19-19||i32! anyfloat anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.b.2darray.nortn image.sample.b.3d.nortn image.sample.b.cl.1darray.nortn image.sample.b.cl.2d.nortn image.sample.b.cube.nortn
20-22||i32! anyfloat anyfloat same:1 same:1 any any i1! i32! i32!|image.sample.b.2darray.nortn image.sample.b.3d.nortn image.sample.b.cl.1darray.nortn image.sample.b.cl.2d.nortn image.sample.b.cube.nortn
19-19||i32! anyfloat anyfloat same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.b.cl.2darray.nortn image.sample.b.cl.3d.nortn image.sample.b.cl.cube.nortn
20-22||i32! anyfloat anyfloat same:1 same:1 same:1 any any i1! i32! i32!|image.sample.b.cl.2darray.nortn image.sample.b.cl.3d.nortn image.sample.b.cl.cube.nortn
19-19||i32! i32 anyfloat anyfloat same:1 v8i32 v4i32 i1! i32! i32!|image.sample.b.cl.o.1d.nortn image.sample.b.o.1darray.nortn image.sample.b.o.2d.nortn
20-22||i32! i32 anyfloat anyfloat same:1 any any i1! i32! i32!|image.sample.b.cl.o.1d.nortn image.sample.b.o.1darray.nortn image.sample.b.o.2d.nortn
19-19||i32! i32 anyfloat anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.b.cl.o.1darray.nortn image.sample.b.cl.o.2d.nortn image.sample.b.o.2darray.nortn image.sample.b.o.3d.nortn image.sample.b.o.cube.nortn
20-22||i32! i32 anyfloat anyfloat same:1 same:1 any any i1! i32! i32!|image.sample.b.cl.o.1darray.nortn image.sample.b.cl.o.2d.nortn image.sample.b.o.2darray.nortn image.sample.b.o.3d.nortn image.sample.b.o.cube.nortn
19-19||i32! i32 anyfloat anyfloat same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.b.cl.o.2darray.nortn image.sample.b.cl.o.3d.nortn image.sample.b.cl.o.cube.nortn
20-22||i32! i32 anyfloat anyfloat same:1 same:1 same:1 any any i1! i32! i32!|image.sample.b.cl.o.2darray.nortn image.sample.b.cl.o.3d.nortn image.sample.b.cl.o.cube.nortn
14-19|any|i32! i32 anyfloat anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.b.o.1d
20-22|any|i32! i32 anyfloat anyfloat any any i1! i32! i32!|image.sample.b.o.1d
19-19||i32! i32 anyfloat anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.b.o.1d.nortn
20-22||i32! i32 anyfloat anyfloat any any i1! i32! i32!|image.sample.b.o.1d.nortn
14-19|any|i32! f32 anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.c.1d image.sample.c.lz.1d
20-22|any|i32! f32 anyfloat any any i1! i32! i32!|image.sample.c.1d image.sample.c.lz.1d
19-19||i32! f32 anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.c.1d.nortn image.sample.c.lz.1d.nortn
20-22||i32! f32 anyfloat any any i1! i32! i32!|image.sample.c.1d.nortn image.sample.c.lz.1d.nortn
19-19||i32! f32 anyfloat same:0 v8i32 v4i32 i1! i32! i32!|image.sample.c.1darray.nortn image.sample.c.2d.nortn image.sample.c.cl.1d.nortn image.sample.c.l.1d.nortn image.sample.c.lz.1darray.nortn image.sample.c.lz.2d.nortn
20-22||i32! f32 anyfloat same:0 any any i1! i32! i32!|image.sample.c.1darray.nortn image.sample.c.2d.nortn image.sample.c.cl.1d.nortn image.sample.c.l.1d.nortn image.sample.c.lz.1darray.nortn image.sample.c.lz.2d.nortn
19-19||i32! f32 anyfloat same:0 same:0 v8i32 v4i32 i1! i32! i32!|image.sample.c.2darray.nortn image.sample.c.3d.nortn image.sample.c.cl.1darray.nortn image.sample.c.cl.2d.nortn image.sample.c.cube.nortn image.sample.c.l.1darray.nortn image.sample.c.l.2d.nortn image.sample.c.lz.2darray.nortn image.sample.c.lz.3d.nortn image.sample.c.lz.cube.nortn
20-22||i32! f32 anyfloat same:0 same:0 any any i1! i32! i32!|image.sample.c.2darray.nortn image.sample.c.3d.nortn image.sample.c.cl.1darray.nortn image.sample.c.cl.2d.nortn image.sample.c.cube.nortn image.sample.c.l.1darray.nortn image.sample.c.l.2d.nortn image.sample.c.lz.2darray.nortn image.sample.c.lz.3d.nortn image.sample.c.lz.cube.nortn
14-19|any|i32! anyfloat f32 anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.c.b.1d
20-22|any|i32! anyfloat f32 anyfloat any any i1! i32! i32!|image.sample.c.b.1d
19-19||i32! anyfloat f32 anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.c.b.1d.nortn
20-22||i32! anyfloat f32 anyfloat any any i1! i32! i32!|image.sample.c.b.1d.nortn
19-19||i32! anyfloat f32 anyfloat same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.b.1darray.nortn image.sample.c.b.2d.nortn image.sample.c.b.cl.1d.nortn
20-22||i32! anyfloat f32 anyfloat same:1 any any i1! i32! i32!|image.sample.c.b.1darray.nortn image.sample.c.b.2d.nortn image.sample.c.b.cl.1d.nortn
19-19||i32! anyfloat f32 anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.b.2darray.nortn image.sample.c.b.3d.nortn image.sample.c.b.cl.1darray.nortn image.sample.c.b.cl.2d.nortn image.sample.c.b.cube.nortn
20-22||i32! anyfloat f32 anyfloat same:1 same:1 any any i1! i32! i32!|image.sample.c.b.2darray.nortn image.sample.c.b.3d.nortn image.sample.c.b.cl.1darray.nortn image.sample.c.b.cl.2d.nortn image.sample.c.b.cube.nortn
19-19||i32! anyfloat f32 anyfloat same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.b.cl.2darray.nortn image.sample.c.b.cl.3d.nortn image.sample.c.b.cl.cube.nortn
20-22||i32! anyfloat f32 anyfloat same:1 same:1 same:1 any any i1! i32! i32!|image.sample.c.b.cl.2darray.nortn image.sample.c.b.cl.3d.nortn image.sample.c.b.cl.cube.nortn
19-19||i32! i32 anyfloat f32 anyfloat same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.b.cl.o.1d.nortn image.sample.c.b.o.1darray.nortn image.sample.c.b.o.2d.nortn
20-22||i32! i32 anyfloat f32 anyfloat same:1 any any i1! i32! i32!|image.sample.c.b.cl.o.1d.nortn image.sample.c.b.o.1darray.nortn image.sample.c.b.o.2d.nortn
19-19||i32! i32 anyfloat f32 anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.b.cl.o.1darray.nortn image.sample.c.b.cl.o.2d.nortn image.sample.c.b.o.2darray.nortn image.sample.c.b.o.3d.nortn image.sample.c.b.o.cube.nortn
20-22||i32! i32 anyfloat f32 anyfloat same:1 same:1 any any i1! i32! i32!|image.sample.c.b.cl.o.1darray.nortn image.sample.c.b.cl.o.2d.nortn image.sample.c.b.o.2darray.nortn image.sample.c.b.o.3d.nortn image.sample.c.b.o.cube.nortn
19-19||i32! i32 anyfloat f32 anyfloat same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.b.cl.o.2darray.nortn image.sample.c.b.cl.o.3d.nortn image.sample.c.b.cl.o.cube.nortn
20-22||i32! i32 anyfloat f32 anyfloat same:1 same:1 same:1 any any i1! i32! i32!|image.sample.c.b.cl.o.2darray.nortn image.sample.c.b.cl.o.3d.nortn image.sample.c.b.cl.o.cube.nortn
14-19|any|i32! i32 anyfloat f32 anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.c.b.o.1d
20-22|any|i32! i32 anyfloat f32 anyfloat any any i1! i32! i32!|image.sample.c.b.o.1d
19-19||i32! i32 anyfloat f32 anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.c.b.o.1d.nortn
20-22||i32! i32 anyfloat f32 anyfloat any any i1! i32! i32!|image.sample.c.b.o.1d.nortn
14-19|any|i32! f32 anyfloat same:1 anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.1d image.sample.c.d.1d
20-22|any|i32! f32 anyfloat same:1 anyfloat any any i1! i32! i32!|image.sample.c.cd.1d image.sample.c.d.1d
19-19||i32! f32 anyfloat same:0 anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.1d.nortn image.sample.c.d.1d.nortn
20-22||i32! f32 anyfloat same:0 anyfloat any any i1! i32! i32!|image.sample.c.cd.1d.nortn image.sample.c.d.1d.nortn
14-19|any|i32! f32 anyfloat same:1 anyfloat same:2 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.1darray image.sample.c.cd.cl.1d image.sample.c.d.1darray image.sample.c.d.cl.1d
20-22|any|i32! f32 anyfloat same:1 anyfloat same:2 any any i1! i32! i32!|image.sample.c.cd.1darray image.sample.c.cd.cl.1d image.sample.c.d.1darray image.sample.c.d.cl.1d
19-19||i32! f32 anyfloat same:0 anyfloat same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.1darray.nortn image.sample.c.cd.cl.1d.nortn image.sample.c.d.1darray.nortn image.sample.c.d.cl.1d.nortn
20-22||i32! f32 anyfloat same:0 anyfloat same:1 any any i1! i32! i32!|image.sample.c.cd.1darray.nortn image.sample.c.cd.cl.1d.nortn image.sample.c.d.1darray.nortn image.sample.c.d.cl.1d.nortn
14-19|any|i32! f32 anyfloat same:1 same:1 same:1 anyfloat same:2 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.2d image.sample.c.d.2d
20-22|any|i32! f32 anyfloat same:1 same:1 same:1 anyfloat same:2 any any i1! i32! i32!|image.sample.c.cd.2d image.sample.c.d.2d
19-19||i32! f32 anyfloat same:0 same:0 same:0 anyfloat same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.2d.nortn image.sample.c.d.2d.nortn
20-22||i32! f32 anyfloat same:0 same:0 same:0 anyfloat same:1 any any i1! i32! i32!|image.sample.c.cd.2d.nortn image.sample.c.d.2d.nortn
14-19|any|i32! f32 anyfloat same:1 same:1 same:1 anyfloat same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.2darray image.sample.c.cd.cl.2d image.sample.c.cd.cube image.sample.c.d.2darray image.sample.c.d.cl.2d image.sample.c.d.cube
20-22|any|i32! f32 anyfloat same:1 same:1 same:1 anyfloat same:2 same:2 any any i1! i32! i32!|image.sample.c.cd.2darray image.sample.c.cd.cl.2d image.sample.c.cd.cube image.sample.c.d.2darray image.sample.c.d.cl.2d image.sample.c.d.cube
19-19||i32! f32 anyfloat same:0 same:0 same:0 anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.2darray.nortn image.sample.c.cd.cl.2d.nortn image.sample.c.cd.cube.nortn image.sample.c.d.2darray.nortn image.sample.c.d.cl.2d.nortn image.sample.c.d.cube.nortn
20-22||i32! f32 anyfloat same:0 same:0 same:0 anyfloat same:1 same:1 any any i1! i32! i32!|image.sample.c.cd.2darray.nortn image.sample.c.cd.cl.2d.nortn image.sample.c.cd.cube.nortn image.sample.c.d.2darray.nortn image.sample.c.d.cl.2d.nortn image.sample.c.d.cube.nortn
14-19|any|i32! f32 anyfloat same:1 same:1 same:1 same:1 same:1 anyfloat same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.3d image.sample.c.d.3d
20-22|any|i32! f32 anyfloat same:1 same:1 same:1 same:1 same:1 anyfloat same:2 same:2 any any i1! i32! i32!|image.sample.c.cd.3d image.sample.c.d.3d
19-19||i32! f32 anyfloat same:0 same:0 same:0 same:0 same:0 anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.3d.nortn image.sample.c.d.3d.nortn
20-22||i32! f32 anyfloat same:0 same:0 same:0 same:0 same:0 anyfloat same:1 same:1 any any i1! i32! i32!|image.sample.c.cd.3d.nortn image.sample.c.d.3d.nortn
14-19|any|i32! f32 anyfloat same:1 anyfloat same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.cl.1darray image.sample.c.d.cl.1darray
20-22|any|i32! f32 anyfloat same:1 anyfloat same:2 same:2 any any i1! i32! i32!|image.sample.c.cd.cl.1darray image.sample.c.d.cl.1darray
19-19||i32! f32 anyfloat same:0 anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.cl.1darray.nortn image.sample.c.d.cl.1darray.nortn
20-22||i32! f32 anyfloat same:0 anyfloat same:1 same:1 any any i1! i32! i32!|image.sample.c.cd.cl.1darray.nortn image.sample.c.d.cl.1darray.nortn
14-19|any|i32! f32 anyfloat same:1 same:1 same:1 anyfloat same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.cl.2darray image.sample.c.cd.cl.cube image.sample.c.d.cl.2darray image.sample.c.d.cl.cube
20-22|any|i32! f32 anyfloat same:1 same:1 same:1 anyfloat same:2 same:2 same:2 any any i1! i32! i32!|image.sample.c.cd.cl.2darray image.sample.c.cd.cl.cube image.sample.c.d.cl.2darray image.sample.c.d.cl.cube
19-19||i32! f32 anyfloat same:0 same:0 same:0 anyfloat same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.cl.2darray.nortn image.sample.c.cd.cl.cube.nortn image.sample.c.d.cl.2darray.nortn image.sample.c.d.cl.cube.nortn
20-22||i32! f32 anyfloat same:0 same:0 same:0 anyfloat same:1 same:1 same:1 any any i1! i32! i32!|image.sample.c.cd.cl.2darray.nortn image.sample.c.cd.cl.cube.nortn image.sample.c.d.cl.2darray.nortn image.sample.c.d.cl.cube.nortn
14-19|any|i32! f32 anyfloat same:1 same:1 same:1 same:1 same:1 anyfloat same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.cl.3d image.sample.c.d.cl.3d
20-22|any|i32! f32 anyfloat same:1 same:1 same:1 same:1 same:1 anyfloat same:2 same:2 same:2 any any i1! i32! i32!|image.sample.c.cd.cl.3d image.sample.c.d.cl.3d
19-19||i32! f32 anyfloat same:0 same:0 same:0 same:0 same:0 anyfloat same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.cl.3d.nortn image.sample.c.d.cl.3d.nortn
20-22||i32! f32 anyfloat same:0 same:0 same:0 same:0 same:0 anyfloat same:1 same:1 same:1 any any i1! i32! i32!|image.sample.c.cd.cl.3d.nortn image.sample.c.d.cl.3d.nortn
14-19|any|i32! i32 f32 anyfloat same:1 anyfloat same:2 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.cl.o.1d image.sample.c.cd.o.1darray image.sample.c.d.cl.o.1d image.sample.c.d.o.1darray
20-22|any|i32! i32 f32 anyfloat same:1 anyfloat same:2 any any i1! i32! i32!|image.sample.c.cd.cl.o.1d image.sample.c.cd.o.1darray image.sample.c.d.cl.o.1d image.sample.c.d.o.1darray
19-19||i32! i32 f32 anyfloat same:0 anyfloat same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.cl.o.1d.nortn image.sample.c.cd.o.1darray.nortn image.sample.c.d.cl.o.1d.nortn image.sample.c.d.o.1darray.nortn
20-22||i32! i32 f32 anyfloat same:0 anyfloat same:1 any any i1! i32! i32!|image.sample.c.cd.cl.o.1d.nortn image.sample.c.cd.o.1darray.nortn image.sample.c.d.cl.o.1d.nortn image.sample.c.d.o.1darray.nortn
14-19|any|i32! i32 f32 anyfloat same:1 anyfloat same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.cl.o.1darray image.sample.c.d.cl.o.1darray
20-22|any|i32! i32 f32 anyfloat same:1 anyfloat same:2 same:2 any any i1! i32! i32!|image.sample.c.cd.cl.o.1darray image.sample.c.d.cl.o.1darray
19-19||i32! i32 f32 anyfloat same:0 anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.cl.o.1darray.nortn image.sample.c.d.cl.o.1darray.nortn
20-22||i32! i32 f32 anyfloat same:0 anyfloat same:1 same:1 any any i1! i32! i32!|image.sample.c.cd.cl.o.1darray.nortn image.sample.c.d.cl.o.1darray.nortn
14-19|any|i32! i32 f32 anyfloat same:1 same:1 same:1 anyfloat same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.cl.o.2d image.sample.c.cd.o.2darray image.sample.c.cd.o.cube image.sample.c.d.cl.o.2d image.sample.c.d.o.2darray image.sample.c.d.o.cube
20-22|any|i32! i32 f32 anyfloat same:1 same:1 same:1 anyfloat same:2 same:2 any any i1! i32! i32!|image.sample.c.cd.cl.o.2d image.sample.c.cd.o.2darray image.sample.c.cd.o.cube image.sample.c.d.cl.o.2d image.sample.c.d.o.2darray image.sample.c.d.o.cube
19-19||i32! i32 f32 anyfloat same:0 same:0 same:0 anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.cl.o.2d.nortn image.sample.c.cd.o.2darray.nortn image.sample.c.cd.o.cube.nortn image.sample.c.d.cl.o.2d.nortn image.sample.c.d.o.2darray.nortn image.sample.c.d.o.cube.nortn
20-22||i32! i32 f32 anyfloat same:0 same:0 same:0 anyfloat same:1 same:1 any any i1! i32! i32!|image.sample.c.cd.cl.o.2d.nortn image.sample.c.cd.o.2darray.nortn image.sample.c.cd.o.cube.nortn image.sample.c.d.cl.o.2d.nortn image.sample.c.d.o.2darray.nortn image.sample.c.d.o.cube.nortn
14-19|any|i32! i32 f32 anyfloat same:1 same:1 same:1 anyfloat same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.cl.o.2darray image.sample.c.cd.cl.o.cube image.sample.c.d.cl.o.2darray image.sample.c.d.cl.o.cube
20-22|any|i32! i32 f32 anyfloat same:1 same:1 same:1 anyfloat same:2 same:2 same:2 any any i1! i32! i32!|image.sample.c.cd.cl.o.2darray image.sample.c.cd.cl.o.cube image.sample.c.d.cl.o.2darray image.sample.c.d.cl.o.cube
19-19||i32! i32 f32 anyfloat same:0 same:0 same:0 anyfloat same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.cl.o.2darray.nortn image.sample.c.cd.cl.o.cube.nortn image.sample.c.d.cl.o.2darray.nortn image.sample.c.d.cl.o.cube.nortn
20-22||i32! i32 f32 anyfloat same:0 same:0 same:0 anyfloat same:1 same:1 same:1 any any i1! i32! i32!|image.sample.c.cd.cl.o.2darray.nortn image.sample.c.cd.cl.o.cube.nortn image.sample.c.d.cl.o.2darray.nortn image.sample.c.d.cl.o.cube.nortn
14-19|any|i32! i32 f32 anyfloat same:1 same:1 same:1 same:1 same:1 anyfloat same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.cl.o.3d image.sample.c.d.cl.o.3d
20-22|any|i32! i32 f32 anyfloat same:1 same:1 same:1 same:1 same:1 anyfloat same:2 same:2 same:2 any any i1! i32! i32!|image.sample.c.cd.cl.o.3d image.sample.c.d.cl.o.3d
19-19||i32! i32 f32 anyfloat same:0 same:0 same:0 same:0 same:0 anyfloat same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.cl.o.3d.nortn image.sample.c.d.cl.o.3d.nortn
20-22||i32! i32 f32 anyfloat same:0 same:0 same:0 same:0 same:0 anyfloat same:1 same:1 same:1 any any i1! i32! i32!|image.sample.c.cd.cl.o.3d.nortn image.sample.c.d.cl.o.3d.nortn
14-19|any|i32! i32 f32 anyfloat same:1 anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.o.1d image.sample.c.d.o.1d
20-22|any|i32! i32 f32 anyfloat same:1 anyfloat any any i1! i32! i32!|image.sample.c.cd.o.1d image.sample.c.d.o.1d
19-19||i32! i32 f32 anyfloat same:0 anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.o.1d.nortn image.sample.c.d.o.1d.nortn
20-22||i32! i32 f32 anyfloat same:0 anyfloat any any i1! i32! i32!|image.sample.c.cd.o.1d.nortn image.sample.c.d.o.1d.nortn
14-19|any|i32! i32 f32 anyfloat same:1 same:1 same:1 anyfloat same:2 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.o.2d image.sample.c.d.o.2d
20-22|any|i32! i32 f32 anyfloat same:1 same:1 same:1 anyfloat same:2 any any i1! i32! i32!|image.sample.c.cd.o.2d image.sample.c.d.o.2d
19-19||i32! i32 f32 anyfloat same:0 same:0 same:0 anyfloat same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.o.2d.nortn image.sample.c.d.o.2d.nortn
20-22||i32! i32 f32 anyfloat same:0 same:0 same:0 anyfloat same:1 any any i1! i32! i32!|image.sample.c.cd.o.2d.nortn image.sample.c.d.o.2d.nortn
14-19|any|i32! i32 f32 anyfloat same:1 same:1 same:1 same:1 same:1 anyfloat same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.o.3d image.sample.c.d.o.3d
20-22|any|i32! i32 f32 anyfloat same:1 same:1 same:1 same:1 same:1 anyfloat same:2 same:2 any any i1! i32! i32!|image.sample.c.cd.o.3d image.sample.c.d.o.3d
19-19||i32! i32 f32 anyfloat same:0 same:0 same:0 same:0 same:0 anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.c.cd.o.3d.nortn image.sample.c.d.o.3d.nortn
20-22||i32! i32 f32 anyfloat same:0 same:0 same:0 same:0 same:0 anyfloat same:1 same:1 any any i1! i32! i32!|image.sample.c.cd.o.3d.nortn image.sample.c.d.o.3d.nortn
19-19||i32! f32 anyfloat same:0 same:0 same:0 v8i32 v4i32 i1! i32! i32!|image.sample.c.cl.2darray.nortn image.sample.c.cl.3d.nortn image.sample.c.cl.cube.nortn image.sample.c.l.2darray.nortn image.sample.c.l.3d.nortn image.sample.c.l.cube.nortn
20-22||i32! f32 anyfloat same:0 same:0 same:0 any any i1! i32! i32!|image.sample.c.cl.2darray.nortn image.sample.c.cl.3d.nortn image.sample.c.cl.cube.nortn image.sample.c.l.2darray.nortn image.sample.c.l.3d.nortn image.sample.c.l.cube.nortn
19-19||i32! i32 f32 anyfloat same:0 v8i32 v4i32 i1! i32! i32!|image.sample.c.cl.o.1d.nortn image.sample.c.l.o.1d.nortn image.sample.c.lz.o.1darray.nortn image.sample.c.lz.o.2d.nortn image.sample.c.o.1darray.nortn image.sample.c.o.2d.nortn
20-22||i32! i32 f32 anyfloat same:0 any any i1! i32! i32!|image.sample.c.cl.o.1d.nortn image.sample.c.l.o.1d.nortn image.sample.c.lz.o.1darray.nortn image.sample.c.lz.o.2d.nortn image.sample.c.o.1darray.nortn image.sample.c.o.2d.nortn
19-19||i32! i32 f32 anyfloat same:0 same:0 v8i32 v4i32 i1! i32! i32!|image.sample.c.cl.o.1darray.nortn image.sample.c.cl.o.2d.nortn image.sample.c.l.o.1darray.nortn image.sample.c.l.o.2d.nortn image.sample.c.lz.o.2darray.nortn image.sample.c.lz.o.3d.nortn image.sample.c.lz.o.cube.nortn image.sample.c.o.2darray.nortn image.sample.c.o.3d.nortn image.sample.c.o.cube.nortn
20-22||i32! i32 f32 anyfloat same:0 same:0 any any i1! i32! i32!|image.sample.c.cl.o.1darray.nortn image.sample.c.cl.o.2d.nortn image.sample.c.l.o.1darray.nortn image.sample.c.l.o.2d.nortn image.sample.c.lz.o.2darray.nortn image.sample.c.lz.o.3d.nortn image.sample.c.lz.o.cube.nortn image.sample.c.o.2darray.nortn image.sample.c.o.3d.nortn image.sample.c.o.cube.nortn
19-19||i32! i32 f32 anyfloat same:0 same:0 same:0 v8i32 v4i32 i1! i32! i32!|image.sample.c.cl.o.2darray.nortn image.sample.c.cl.o.3d.nortn image.sample.c.cl.o.cube.nortn image.sample.c.l.o.2darray.nortn image.sample.c.l.o.3d.nortn image.sample.c.l.o.cube.nortn
20-22||i32! i32 f32 anyfloat same:0 same:0 same:0 any any i1! i32! i32!|image.sample.c.cl.o.2darray.nortn image.sample.c.cl.o.3d.nortn image.sample.c.cl.o.cube.nortn image.sample.c.l.o.2darray.nortn image.sample.c.l.o.3d.nortn image.sample.c.l.o.cube.nortn
14-19|any|i32! i32 f32 anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.c.lz.o.1d image.sample.c.o.1d
20-22|any|i32! i32 f32 anyfloat any any i1! i32! i32!|image.sample.c.lz.o.1d image.sample.c.o.1d
19-19||i32! i32 f32 anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.c.lz.o.1d.nortn image.sample.c.o.1d.nortn
20-22||i32! i32 f32 anyfloat any any i1! i32! i32!|image.sample.c.lz.o.1d.nortn image.sample.c.o.1d.nortn
14-19|any|i32! anyfloat same:1 anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.cd.1d image.sample.d.1d
20-22|any|i32! anyfloat same:1 anyfloat any any i1! i32! i32!|image.sample.cd.1d image.sample.d.1d
19-19||i32! anyfloat same:0 anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.cd.1d.nortn image.sample.d.1d.nortn
20-22||i32! anyfloat same:0 anyfloat any any i1! i32! i32!|image.sample.cd.1d.nortn image.sample.d.1d.nortn
14-19|any|i32! anyfloat same:1 anyfloat same:2 v8i32 v4i32 i1! i32! i32!|image.sample.cd.1darray image.sample.cd.cl.1d image.sample.d.1darray image.sample.d.cl.1d
20-22|any|i32! anyfloat same:1 anyfloat same:2 any any i1! i32! i32!|image.sample.cd.1darray image.sample.cd.cl.1d image.sample.d.1darray image.sample.d.cl.1d
19-19||i32! anyfloat same:0 anyfloat same:1 v8i32 v4i32 i1! i32! i32!|image.sample.cd.1darray.nortn image.sample.cd.cl.1d.nortn image.sample.d.1darray.nortn image.sample.d.cl.1d.nortn
20-22||i32! anyfloat same:0 anyfloat same:1 any any i1! i32! i32!|image.sample.cd.1darray.nortn image.sample.cd.cl.1d.nortn image.sample.d.1darray.nortn image.sample.d.cl.1d.nortn
14-19|any|i32! anyfloat same:1 same:1 same:1 anyfloat same:2 v8i32 v4i32 i1! i32! i32!|image.sample.cd.2d image.sample.d.2d
20-22|any|i32! anyfloat same:1 same:1 same:1 anyfloat same:2 any any i1! i32! i32!|image.sample.cd.2d image.sample.d.2d
19-19||i32! anyfloat same:0 same:0 same:0 anyfloat same:1 v8i32 v4i32 i1! i32! i32!|image.sample.cd.2d.nortn image.sample.d.2d.nortn
20-22||i32! anyfloat same:0 same:0 same:0 anyfloat same:1 any any i1! i32! i32!|image.sample.cd.2d.nortn image.sample.d.2d.nortn
14-19|any|i32! anyfloat same:1 same:1 same:1 anyfloat same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.cd.2darray image.sample.cd.cl.2d image.sample.cd.cube image.sample.d.2darray image.sample.d.cl.2d image.sample.d.cube
20-22|any|i32! anyfloat same:1 same:1 same:1 anyfloat same:2 same:2 any any i1! i32! i32!|image.sample.cd.2darray image.sample.cd.cl.2d image.sample.cd.cube image.sample.d.2darray image.sample.d.cl.2d image.sample.d.cube
19-19||i32! anyfloat same:0 same:0 same:0 anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.cd.2darray.nortn image.sample.cd.cl.2d.nortn image.sample.cd.cube.nortn image.sample.d.2darray.nortn image.sample.d.cl.2d.nortn image.sample.d.cube.nortn
20-22||i32! anyfloat same:0 same:0 same:0 anyfloat same:1 same:1 any any i1! i32! i32!|image.sample.cd.2darray.nortn image.sample.cd.cl.2d.nortn image.sample.cd.cube.nortn image.sample.d.2darray.nortn image.sample.d.cl.2d.nortn image.sample.d.cube.nortn
14-19|any|i32! anyfloat same:1 same:1 same:1 same:1 same:1 anyfloat same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.cd.3d image.sample.d.3d
20-22|any|i32! anyfloat same:1 same:1 same:1 same:1 same:1 anyfloat same:2 same:2 any any i1! i32! i32!|image.sample.cd.3d image.sample.d.3d
19-19||i32! anyfloat same:0 same:0 same:0 same:0 same:0 anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.cd.3d.nortn image.sample.d.3d.nortn
20-22||i32! anyfloat same:0 same:0 same:0 same:0 same:0 anyfloat same:1 same:1 any any i1! i32! i32!|image.sample.cd.3d.nortn image.sample.d.3d.nortn
14-19|any|i32! anyfloat same:1 anyfloat same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.cd.cl.1darray image.sample.d.cl.1darray
20-22|any|i32! anyfloat same:1 anyfloat same:2 same:2 any any i1! i32! i32!|image.sample.cd.cl.1darray image.sample.d.cl.1darray
19-19||i32! anyfloat same:0 anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.cd.cl.1darray.nortn image.sample.d.cl.1darray.nortn
20-22||i32! anyfloat same:0 anyfloat same:1 same:1 any any i1! i32! i32!|image.sample.cd.cl.1darray.nortn image.sample.d.cl.1darray.nortn
14-19|any|i32! anyfloat same:1 same:1 same:1 anyfloat same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.cd.cl.2darray image.sample.cd.cl.cube image.sample.d.cl.2darray image.sample.d.cl.cube
20-22|any|i32! anyfloat same:1 same:1 same:1 anyfloat same:2 same:2 same:2 any any i1! i32! i32!|image.sample.cd.cl.2darray image.sample.cd.cl.cube image.sample.d.cl.2darray image.sample.d.cl.cube
19-19||i32! anyfloat same:0 same:0 same:0 anyfloat same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.cd.cl.2darray.nortn image.sample.cd.cl.cube.nortn image.sample.d.cl.2darray.nortn image.sample.d.cl.cube.nortn
20-22||i32! anyfloat same:0 same:0 same:0 anyfloat same:1 same:1 same:1 any any i1! i32! i32!|image.sample.cd.cl.2darray.nortn image.sample.cd.cl.cube.nortn image.sample.d.cl.2darray.nortn image.sample.d.cl.cube.nortn
14-19|any|i32! anyfloat same:1 same:1 same:1 same:1 same:1 anyfloat same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.cd.cl.3d image.sample.d.cl.3d
20-22|any|i32! anyfloat same:1 same:1 same:1 same:1 same:1 anyfloat same:2 same:2 same:2 any any i1! i32! i32!|image.sample.cd.cl.3d image.sample.d.cl.3d
19-19||i32! anyfloat same:0 same:0 same:0 same:0 same:0 anyfloat same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.cd.cl.3d.nortn image.sample.d.cl.3d.nortn
20-22||i32! anyfloat same:0 same:0 same:0 same:0 same:0 anyfloat same:1 same:1 same:1 any any i1! i32! i32!|image.sample.cd.cl.3d.nortn image.sample.d.cl.3d.nortn
14-19|any|i32! i32 anyfloat same:1 anyfloat same:2 v8i32 v4i32 i1! i32! i32!|image.sample.cd.cl.o.1d image.sample.cd.o.1darray image.sample.d.cl.o.1d image.sample.d.o.1darray
20-22|any|i32! i32 anyfloat same:1 anyfloat same:2 any any i1! i32! i32!|image.sample.cd.cl.o.1d image.sample.cd.o.1darray image.sample.d.cl.o.1d image.sample.d.o.1darray
19-19||i32! i32 anyfloat same:0 anyfloat same:1 v8i32 v4i32 i1! i32! i32!|image.sample.cd.cl.o.1d.nortn image.sample.cd.o.1darray.nortn image.sample.d.cl.o.1d.nortn image.sample.d.o.1darray.nortn
20-22||i32! i32 anyfloat same:0 anyfloat same:1 any any i1! i32! i32!|image.sample.cd.cl.o.1d.nortn image.sample.cd.o.1darray.nortn image.sample.d.cl.o.1d.nortn image.sample.d.o.1darray.nortn
14-19|any|i32! i32 anyfloat same:1 anyfloat same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.cd.cl.o.1darray image.sample.d.cl.o.1darray
20-22|any|i32! i32 anyfloat same:1 anyfloat same:2 same:2 any any i1! i32! i32!|image.sample.cd.cl.o.1darray image.sample.d.cl.o.1darray
19-19||i32! i32 anyfloat same:0 anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.cd.cl.o.1darray.nortn image.sample.d.cl.o.1darray.nortn
20-22||i32! i32 anyfloat same:0 anyfloat same:1 same:1 any any i1! i32! i32!|image.sample.cd.cl.o.1darray.nortn image.sample.d.cl.o.1darray.nortn
14-19|any|i32! i32 anyfloat same:1 same:1 same:1 anyfloat same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.cd.cl.o.2d image.sample.cd.o.2darray image.sample.cd.o.cube image.sample.d.cl.o.2d image.sample.d.o.2darray image.sample.d.o.cube
20-22|any|i32! i32 anyfloat same:1 same:1 same:1 anyfloat same:2 same:2 any any i1! i32! i32!|image.sample.cd.cl.o.2d image.sample.cd.o.2darray image.sample.cd.o.cube image.sample.d.cl.o.2d image.sample.d.o.2darray image.sample.d.o.cube
19-19||i32! i32 anyfloat same:0 same:0 same:0 anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.cd.cl.o.2d.nortn image.sample.cd.o.2darray.nortn image.sample.cd.o.cube.nortn image.sample.d.cl.o.2d.nortn image.sample.d.o.2darray.nortn image.sample.d.o.cube.nortn
20-22||i32! i32 anyfloat same:0 same:0 same:0 anyfloat same:1 same:1 any any i1! i32! i32!|image.sample.cd.cl.o.2d.nortn image.sample.cd.o.2darray.nortn image.sample.cd.o.cube.nortn image.sample.d.cl.o.2d.nortn image.sample.d.o.2darray.nortn image.sample.d.o.cube.nortn
14-19|any|i32! i32 anyfloat same:1 same:1 same:1 anyfloat same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.cd.cl.o.2darray image.sample.cd.cl.o.cube image.sample.d.cl.o.2darray image.sample.d.cl.o.cube
20-22|any|i32! i32 anyfloat same:1 same:1 same:1 anyfloat same:2 same:2 same:2 any any i1! i32! i32!|image.sample.cd.cl.o.2darray image.sample.cd.cl.o.cube image.sample.d.cl.o.2darray image.sample.d.cl.o.cube
19-19||i32! i32 anyfloat same:0 same:0 same:0 anyfloat same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.cd.cl.o.2darray.nortn image.sample.cd.cl.o.cube.nortn image.sample.d.cl.o.2darray.nortn image.sample.d.cl.o.cube.nortn
20-22||i32! i32 anyfloat same:0 same:0 same:0 anyfloat same:1 same:1 same:1 any any i1! i32! i32!|image.sample.cd.cl.o.2darray.nortn image.sample.cd.cl.o.cube.nortn image.sample.d.cl.o.2darray.nortn image.sample.d.cl.o.cube.nortn
14-19|any|i32! i32 anyfloat same:1 same:1 same:1 same:1 same:1 anyfloat same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.cd.cl.o.3d image.sample.d.cl.o.3d
20-22|any|i32! i32 anyfloat same:1 same:1 same:1 same:1 same:1 anyfloat same:2 same:2 same:2 any any i1! i32! i32!|image.sample.cd.cl.o.3d image.sample.d.cl.o.3d
19-19||i32! i32 anyfloat same:0 same:0 same:0 same:0 same:0 anyfloat same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.cd.cl.o.3d.nortn image.sample.d.cl.o.3d.nortn
20-22||i32! i32 anyfloat same:0 same:0 same:0 same:0 same:0 anyfloat same:1 same:1 same:1 any any i1! i32! i32!|image.sample.cd.cl.o.3d.nortn image.sample.d.cl.o.3d.nortn
14-19|any|i32! i32 anyfloat same:1 anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.cd.o.1d image.sample.d.o.1d
20-22|any|i32! i32 anyfloat same:1 anyfloat any any i1! i32! i32!|image.sample.cd.o.1d image.sample.d.o.1d
19-19||i32! i32 anyfloat same:0 anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.cd.o.1d.nortn image.sample.d.o.1d.nortn
20-22||i32! i32 anyfloat same:0 anyfloat any any i1! i32! i32!|image.sample.cd.o.1d.nortn image.sample.d.o.1d.nortn
14-19|any|i32! i32 anyfloat same:1 same:1 same:1 anyfloat same:2 v8i32 v4i32 i1! i32! i32!|image.sample.cd.o.2d image.sample.d.o.2d
20-22|any|i32! i32 anyfloat same:1 same:1 same:1 anyfloat same:2 any any i1! i32! i32!|image.sample.cd.o.2d image.sample.d.o.2d
19-19||i32! i32 anyfloat same:0 same:0 same:0 anyfloat same:1 v8i32 v4i32 i1! i32! i32!|image.sample.cd.o.2d.nortn image.sample.d.o.2d.nortn
20-22||i32! i32 anyfloat same:0 same:0 same:0 anyfloat same:1 any any i1! i32! i32!|image.sample.cd.o.2d.nortn image.sample.d.o.2d.nortn
14-19|any|i32! i32 anyfloat same:1 same:1 same:1 same:1 same:1 anyfloat same:2 same:2 v8i32 v4i32 i1! i32! i32!|image.sample.cd.o.3d image.sample.d.o.3d
20-22|any|i32! i32 anyfloat same:1 same:1 same:1 same:1 same:1 anyfloat same:2 same:2 any any i1! i32! i32!|image.sample.cd.o.3d image.sample.d.o.3d
19-19||i32! i32 anyfloat same:0 same:0 same:0 same:0 same:0 anyfloat same:1 same:1 v8i32 v4i32 i1! i32! i32!|image.sample.cd.o.3d.nortn image.sample.d.o.3d.nortn
20-22||i32! i32 anyfloat same:0 same:0 same:0 same:0 same:0 anyfloat same:1 same:1 any any i1! i32! i32!|image.sample.cd.o.3d.nortn image.sample.d.o.3d.nortn
19-19||i32! anyfloat same:0 same:0 same:0 v8i32 v4i32 i1! i32! i32!|image.sample.cl.2darray.nortn image.sample.cl.3d.nortn image.sample.cl.cube.nortn image.sample.l.2darray.nortn image.sample.l.3d.nortn image.sample.l.cube.nortn
20-22||i32! anyfloat same:0 same:0 same:0 any any i1! i32! i32!|image.sample.cl.2darray.nortn image.sample.cl.3d.nortn image.sample.cl.cube.nortn image.sample.l.2darray.nortn image.sample.l.3d.nortn image.sample.l.cube.nortn
19-19||i32! i32 anyfloat same:0 v8i32 v4i32 i1! i32! i32!|image.sample.cl.o.1d.nortn image.sample.l.o.1d.nortn image.sample.lz.o.1darray.nortn image.sample.lz.o.2d.nortn image.sample.o.1darray.nortn image.sample.o.2d.nortn
20-22||i32! i32 anyfloat same:0 any any i1! i32! i32!|image.sample.cl.o.1d.nortn image.sample.l.o.1d.nortn image.sample.lz.o.1darray.nortn image.sample.lz.o.2d.nortn image.sample.o.1darray.nortn image.sample.o.2d.nortn
19-19||i32! i32 anyfloat same:0 same:0 v8i32 v4i32 i1! i32! i32!|image.sample.cl.o.1darray.nortn image.sample.cl.o.2d.nortn image.sample.l.o.1darray.nortn image.sample.l.o.2d.nortn image.sample.lz.o.2darray.nortn image.sample.lz.o.3d.nortn image.sample.lz.o.cube.nortn image.sample.o.2darray.nortn image.sample.o.3d.nortn image.sample.o.cube.nortn
20-22||i32! i32 anyfloat same:0 same:0 any any i1! i32! i32!|image.sample.cl.o.1darray.nortn image.sample.cl.o.2d.nortn image.sample.l.o.1darray.nortn image.sample.l.o.2d.nortn image.sample.lz.o.2darray.nortn image.sample.lz.o.3d.nortn image.sample.lz.o.cube.nortn image.sample.o.2darray.nortn image.sample.o.3d.nortn image.sample.o.cube.nortn
19-19||i32! i32 anyfloat same:0 same:0 same:0 v8i32 v4i32 i1! i32! i32!|image.sample.cl.o.2darray.nortn image.sample.cl.o.3d.nortn image.sample.cl.o.cube.nortn image.sample.l.o.2darray.nortn image.sample.l.o.3d.nortn image.sample.l.o.cube.nortn
20-22||i32! i32 anyfloat same:0 same:0 same:0 any any i1! i32! i32!|image.sample.cl.o.2darray.nortn image.sample.cl.o.3d.nortn image.sample.cl.o.cube.nortn image.sample.l.o.2darray.nortn image.sample.l.o.3d.nortn image.sample.l.o.cube.nortn
14-19|any|i32! i32 anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.lz.o.1d image.sample.o.1d
20-22|any|i32! i32 anyfloat any any i1! i32! i32!|image.sample.lz.o.1d image.sample.o.1d
19-19||i32! i32 anyfloat v8i32 v4i32 i1! i32! i32!|image.sample.lz.o.1d.nortn image.sample.o.1d.nortn
20-22||i32! i32 anyfloat any any i1! i32! i32!|image.sample.lz.o.1d.nortn image.sample.o.1d.nortn
14-19||anyfloat i32! anyint v8i32 i32! i32!|image.store.1d
20-22||anyfloat i32! anyint any i32! i32!|image.store.1d
14-19||anyfloat i32! anyint same:1 v8i32 i32! i32!|image.store.1darray image.store.2d image.store.mip.1d
20-22||anyfloat i32! anyint same:1 any i32! i32!|image.store.1darray image.store.2d image.store.mip.1d
14-19||anyfloat i32! anyint same:1 same:1 v8i32 i32! i32!|image.store.2darray image.store.2dmsaa image.store.3d image.store.cube image.store.mip.1darray image.store.mip.2d
20-22||anyfloat i32! anyint same:1 same:1 any i32! i32!|image.store.2darray image.store.2dmsaa image.store.3d image.store.cube image.store.mip.1darray image.store.mip.2d
14-19||anyfloat i32! anyint same:1 same:1 same:1 v8i32 i32! i32!|image.store.2darraymsaa image.store.mip.2darray image.store.mip.3d image.store.mip.cube
20-22||anyfloat i32! anyint same:1 same:1 same:1 any i32! i32!|image.store.2darraymsaa image.store.mip.2darray image.store.mip.3d image.store.mip.cube
14-22||i64!|init.exec
14-22||i32 i32!|init.exec.from.input
20-22|i1||init.whole.wave
15-22|f32|f32 f32 f32|interp.inreg.p10 interp.inreg.p2
15-22|f32|f32 f32 f32 i1!|interp.inreg.p10.f16
15-22|f16|f32 f32 f32 i1!|interp.inreg.p2.f16
14-22|f32|i32! i32! i32! i32|interp.mov
14-22|f32|f32 i32! i32! i32|interp.p1
14-22|f32|f32 i32! i32! i1! i32|interp.p1.f16
19-22|f32|f32 f32 f32 i1!|interp.p10.rtz.f16
14-22|f32|f32 f32 i32! i32! i32|interp.p2
14-22|f16|f32 f32 i32! i32! i1! i32|interp.p2.f16
19-22|f16|f32 f32 f32 i1!|interp.p2.rtz.f16
17-22|i1|anyint|inverse.ballot
14-16|i1|p0i8|is.private is.shared
17-22|i1|p0|is.private is.shared
14-22||i1|kill wqm.demote
14-17|anyfloat|same:0 i32|ldexp
15-22|any|i32|lds.direct.load
15-22|i32||lds.kernel.id
15-22|f32|i32! i32! i32|lds.param.load
14-22|i1||live.mask ps.live
21-22||anyptr p3 i32! i32! i32!|load.to.lds
14-22|i1|anyint|loop
17-20|p8|anyptr i16 i32 i32|make.buffer.rsrc
21-21|anyptr|anyptr i16 i32 i32|make.buffer.rsrc
22-22|anyptr|anyptr i16 i64 i32|make.buffer.rsrc
14-22|v4f32|v4i16 v4i16 v4f32 i32! i32! i32!|mfma.f32.16x16x16bf16.1k mfma.f32.4x4x4bf16.1k
14-22|v4f32|v4f16 v4f16 v4f32 i32! i32! i32!|mfma.f32.16x16x16f16 mfma.f32.4x4x4f16
14-22|v16f32|f32 f32 v16f32 i32! i32! i32!|mfma.f32.16x16x1f32 mfma.f32.32x32x2f32
14-22|v16f32|v2i16 v2i16 v16f32 i32! i32! i32!|mfma.f32.16x16x2bf16 mfma.f32.32x32x4bf16
20-22|v4f32|v8bf16 v8bf16 v4f32 i32! i32! i32!|mfma.f32.16x16x32.bf16
15-22|v4f32|i64 i64 v4f32 i32! i32! i32!|mfma.f32.16x16x32.bf8.bf8 mfma.f32.16x16x32.bf8.fp8 mfma.f32.16x16x32.fp8.bf8 mfma.f32.16x16x32.fp8.fp8
20-22|v4f32|v8f16 v8f16 v4f32 i32! i32! i32!|mfma.f32.16x16x32.f16
14-22|v16f32|v4i16 v4i16 v16f32 i32! i32! i32!|mfma.f32.16x16x4bf16.1k mfma.f32.32x32x8bf16.1k
14-22|v16f32|v4f16 v4f16 v16f32 i32! i32! i32!|mfma.f32.16x16x4f16 mfma.f32.32x32x8f16
14-22|v4f32|f32 f32 v4f32 i32! i32! i32!|mfma.f32.16x16x4f32 mfma.f32.4x4x1f32
15-22|v4f32|v2f32 v2f32 v4f32 i32! i32! i32!|mfma.f32.16x16x8.xf32
14-22|v4f32|v2i16 v2i16 v4f32 i32! i32! i32!|mfma.f32.16x16x8bf16 mfma.f32.4x4x2bf16
20-22|v16f32|v8bf16 v8bf16 v16f32 i32! i32! i32!|mfma.f32.32x32x16.bf16
15-22|v16f32|i64 i64 v16f32 i32! i32! i32!|mfma.f32.32x32x16.bf8.bf8 mfma.f32.32x32x16.bf8.fp8 mfma.f32.32x32x16.fp8.bf8 mfma.f32.32x32x16.fp8.fp8
20-22|v16f32|v8f16 v8f16 v16f32 i32! i32! i32!|mfma.f32.32x32x16.f16
14-22|v32f32|f32 f32 v32f32 i32! i32! i32!|mfma.f32.32x32x1f32
14-22|v32f32|v2i16 v2i16 v32f32 i32! i32! i32!|mfma.f32.32x32x2bf16
15-22|v16f32|v2f32 v2f32 v16f32 i32! i32! i32!|mfma.f32.32x32x4.xf32
14-22|v32f32|v4i16 v4i16 v32f32 i32! i32! i32!|mfma.f32.32x32x4bf16.1k
14-22|v32f32|v4f16 v4f16 v32f32 i32! i32! i32!|mfma.f32.32x32x4f16
14-22|v4f64|f64 f64 v4f64 i32! i32! i32!|mfma.f64.16x16x4f64
14-22|f64|f64 f64 f64 i32! i32! i32!|mfma.f64.4x4x4f64
14-22|v4i32|i32 i32 v4i32 i32! i32! i32!|mfma.i32.16x16x16i8 mfma.i32.4x4x4i8
15-22|v4i32|i64 i64 v4i32 i32! i32! i32!|mfma.i32.16x16x32.i8
14-22|v16i32|i32 i32 v16i32 i32! i32! i32!|mfma.i32.16x16x4i8 mfma.i32.32x32x8i8
20-22|v4i32|v4i32 v4i32 v4i32 i32! i32! i32!|mfma.i32.16x16x64.i8
15-22|v16i32|i64 i64 v16i32 i32! i32! i32!|mfma.i32.32x32x16.i8
20-22|v16i32|v4i32 v4i32 v16i32 i32! i32! i32!|mfma.i32.32x32x32.i8
14-22|v32i32|i32 i32 v32i32 i32! i32! i32!|mfma.i32.32x32x4i8
20-22|v4f32|anyvector anyvector v4f32 i32! i32! i32! i32 i32! i32|mfma.scale.f32.16x16x128.f8f6f4
20-22|v16f32|anyvector anyvector v16f32 i32! i32! i32! i32 i32! i32|mfma.scale.f32.32x32x64.f8f6f4
14-22|anyint|same:0 i32! i32! i32! i1!|mov.dpp
14-19|anyint|same:0 i32!|mov.dpp8
20-22|any|same:0 i32!|mov.dpp8
14-22|i64|i64 i32 i64|mqsad.pk.u16.u8 qsad.pk.u16.u8
14-22|v4i32|i64 i32 v4i32|mqsad.u32.u8
14-17|i32|i32 i32|mul.i24 mul.u24
18-22|anyint|i32 i32|mul.i24 mul.u24
22-22|v2i32|i32 i32 v2i32|perm.pk16.b4.u4
22-22|v3i32|i32 i64 v2i32|perm.pk16.b6.u4
22-22|v4i32|i64 i64 v2i32|perm.pk16.b8.u4
22-22|i32|i32 i32 i32|permlane.bcast permlane.down permlane.up permlane.xor
22-22|i32|i32 i32|permlane.idx.gen
14-18|i32|i32 i32 i32 i32 i1! i1!|permlane16 permlanex16
19-22|any|same:0 same:0 i32 i32 i1! i1!|permlane16 permlanex16
20-22|i32 i32|i32 i32 i1! i1!|permlane16.swap permlane32.swap
18-22|i32|i32 i32 i32 i1! i1!|permlane16.var permlanex16.var
15-18|i32|i32|permlane64
19-22|any|same:0|permlane64 readfirstlane
22-22|v2i16|v2i16 v2i16 v2i16 i1!|pk.add.max.i16 pk.add.max.u16 pk.add.min.i16 pk.add.min.u16
19-22|i32||pops.exiting.wave.id
20-22|i32|i32|prng.b32
19-22|any|v4i32 i32 i32 i32!|raw.atomic.buffer.load
14-22|any|same:0 v4i32 i32 i32 i32!|raw.buffer.atomic.add raw.buffer.atomic.and raw.buffer.atomic.dec raw.buffer.atomic.inc raw.buffer.atomic.or raw.buffer.atomic.smax raw.buffer.atomic.smin raw.buffer.atomic.sub raw.buffer.atomic.swap raw.buffer.atomic.umax raw.buffer.atomic.umin raw.buffer.atomic.xor
14-22|anyint|same:0 same:0 v4i32 i32 i32 i32!|raw.buffer.atomic.cmpswap
18-22|any|same:0 v4i32 i32 i32 i32!|raw.buffer.atomic.cond.sub.u32
14-22|anyfloat|same:0 v4i32 i32 i32 i32!|raw.buffer.atomic.fadd raw.buffer.atomic.fmax raw.buffer.atomic.fmin
18-18|v2bf16|v2bf16 v4i32 i32 i32 i32!|raw.buffer.atomic.fadd.v2bf16
22-22|any|same:0 v4i32 i32 i32 i32!|raw.buffer.atomic.sub.clamp.u32
14-22|any|v4i32 i32 i32 i32!|raw.buffer.load
14-19|anyfloat|v4i32 i32 i32 i32!|raw.buffer.load.format
20-22|any|v4i32 i32 i32 i32!|raw.buffer.load.format
15-16||v4i32 p3i8 i32! i32 i32 i32! i32!|raw.buffer.load.lds
17-22||v4i32 p3 i32! i32 i32 i32! i32!|raw.buffer.load.lds
14-22||any v4i32 i32 i32 i32!|raw.buffer.store
14-22||anyfloat v4i32 i32 i32 i32!|raw.buffer.store.format
19-22|any|p8 i32 i32 i32!|raw.ptr.atomic.buffer.load
17-22|any|same:0 p8 i32 i32 i32!|raw.ptr.buffer.atomic.add raw.ptr.buffer.atomic.and raw.ptr.buffer.atomic.dec raw.ptr.buffer.atomic.inc raw.ptr.buffer.atomic.or raw.ptr.buffer.atomic.smax raw.ptr.buffer.atomic.smin raw.ptr.buffer.atomic.sub raw.ptr.buffer.atomic.swap raw.ptr.buffer.atomic.umax raw.ptr.buffer.atomic.umin raw.ptr.buffer.atomic.xor
17-22|anyint|same:0 same:0 p8 i32 i32 i32!|raw.ptr.buffer.atomic.cmpswap
18-22|any|same:0 p8 i32 i32 i32!|raw.ptr.buffer.atomic.cond.sub.u32
17-22|anyfloat|same:0 p8 i32 i32 i32!|raw.ptr.buffer.atomic.fadd raw.ptr.buffer.atomic.fmax raw.ptr.buffer.atomic.fmin
18-18|v2bf16|v2bf16 p8 i32 i32 i32!|raw.ptr.buffer.atomic.fadd.v2bf16
22-22|any|same:0 p8 i32 i32 i32!|raw.ptr.buffer.atomic.sub.clamp.u32
17-22|any|p8 i32 i32 i32!|raw.ptr.buffer.load
17-22|anyfloat|p8 i32 i32 i32!|raw.ptr.buffer.load.format
17-22||p8 p3 i32! i32 i32 i32! i32!|raw.ptr.buffer.load.lds
17-22||any p8 i32 i32 i32!|raw.ptr.buffer.store
17-22||anyfloat p8 i32 i32 i32!|raw.ptr.buffer.store.format
17-22|any|p8 i32 i32 i32! i32!|raw.ptr.tbuffer.load
17-22||any p8 i32 i32 i32! i32!|raw.ptr.tbuffer.store
14-22|any|v4i32 i32 i32 i32! i32!|raw.tbuffer.load
14-22||any v4i32 i32 i32 i32! i32!|raw.tbuffer.store
14-22|f32|f32|rcp.legacy rsq.legacy
14-18|i32|i32|readfirstlane
14-18|i32|i32 i32|readlane
19-22|any|same:0 i32|readlane
14-22|i32|metadata|reloc.constant
18-19||i32 i32|s.barrier.init
20-20,22-22||p3 i32|s.barrier.init
18-19||i32|s.barrier.join s.barrier.signal.var s.wakeup.barrier
20-20,22-22||p3|s.barrier.join
18-19|i1||s.barrier.leave
20-20,22-22||i16!|s.barrier.leave
18-22||i32!|s.barrier.signal
18-22|i1|i32!|s.barrier.signal.isfirst
18-19|i1|i32|s.barrier.signal.isfirst.var
20-22||p3 i32|s.barrier.signal.var
18-22||i16!|s.barrier.wait s.nop s.ttracedata.imm s.wait.bvhcnt s.wait.dscnt s.wait.expcnt s.wait.kmcnt s.wait.loadcnt s.wait.samplecnt s.wait.storecnt
18-22|i64|i32|s.bitreplicate
14-22|any|v4i32 i32 i32!|s.buffer.load
20-22||p8 i32! i32|s.buffer.prefetch.data
22-22|||s.cluster.barrier
14-22||i32!|s.decperflevel s.incperflevel s.sethalt s.sleep s.waitcnt
18-22|i32|i32|s.get.barrier.state
20-22|i32|p3|s.get.named.barrier.state
14-22|i32|i32!|s.getreg
21-22||i16!|s.monitor.sleep s.setprio.inc.wg s.wait.asynccnt s.wait.tensorcnt
20-22||anyptr i32|s.prefetch.data
18-22|anyint|anyint|s.quadmask s.wqm
14-22||i32! i32|s.sendmsg s.sendmsghalt s.setreg
15-22|anyint|i32!|s.sendmsg.rtn
15-22||i16!|s.setprio
18-22||i32|s.sleep.var s.ttracedata
16-22|||s.wait.event.export.ready
22-22||p3|s.wakeup.barrier
22-22|i16|i32|sat.pk4.i4.i8 sat.pk4.u4.u8
14-22|anyint|same:0 i32 i32|sbfe ubfe
15-22||i32!|sched.barrier
16-22||i32! i32! i32!|sched.group.barrier
14-22|i32|v2i16 v2i16 i32 i1!|sdot2 udot2
14-22|i32|i32 i32 i32 i1!|sdot4 sdot8 udot4 udot8
14-18|anyint|same:0 same:0|set.inactive
19-22|any|same:0 same:0|set.inactive
18-22|anyint|same:0 same:0|set.inactive.chain.arg
14-22|anyint|same:0|sffbh
20-22|v4f32|v4i32 v8i32 v4f32 i32 i32! i32!|smfmac.f32.16x16x128.bf8.bf8 smfmac.f32.16x16x128.bf8.fp8 smfmac.f32.16x16x128.fp8.bf8 smfmac.f32.16x16x128.fp8.fp8
15-22|v4f32|v4i16 v8i16 v4f32 i32 i32! i32!|smfmac.f32.16x16x32.bf16
15-22|v4f32|v4f16 v8f16 v4f32 i32 i32! i32!|smfmac.f32.16x16x32.f16
20-22|v4f32|v8bf16 v16bf16 v4f32 i32 i32! i32!|smfmac.f32.16x16x64.bf16
15-22|v4f32|v2i32 v4i32 v4f32 i32 i32! i32!|smfmac.f32.16x16x64.bf8.bf8 smfmac.f32.16x16x64.bf8.fp8 smfmac.f32.16x16x64.fp8.bf8 smfmac.f32.16x16x64.fp8.fp8
20-22|v4f32|v8f16 v16f16 v4f32 i32 i32! i32!|smfmac.f32.16x16x64.f16
15-22|v16f32|v4i16 v8i16 v16f32 i32 i32! i32!|smfmac.f32.32x32x16.bf16
15-22|v16f32|v4f16 v8f16 v16f32 i32 i32! i32!|smfmac.f32.32x32x16.f16
20-22|v16f32|v8bf16 v16bf16 v16f32 i32 i32! i32!|smfmac.f32.32x32x32.bf16
15-22|v16f32|v2i32 v4i32 v16f32 i32 i32! i32!|smfmac.f32.32x32x32.bf8.bf8 smfmac.f32.32x32x32.bf8.fp8 smfmac.f32.32x32x32.fp8.bf8 smfmac.f32.32x32x32.fp8.fp8
20-22|v16f32|v8f16 v16f16 v16f32 i32 i32! i32!|smfmac.f32.32x32x32.f16
20-22|v16f32|v4i32 v8i32 v16f32 i32 i32! i32!|smfmac.f32.32x32x64.bf8.bf8 smfmac.f32.32x32x64.bf8.fp8 smfmac.f32.32x32x64.fp8.bf8 smfmac.f32.32x32x64.fp8.fp8
20-22|v4i32|v4i32 v8i32 v4i32 i32 i32! i32!|smfmac.i32.16x16x128.i8
15-22|v4i32|v2i32 v4i32 v4i32 i32 i32! i32!|smfmac.i32.16x16x64.i8
15-22|v16i32|v2i32 v4i32 v16i32 i32 i32! i32!|smfmac.i32.32x32x32.i8
20-22|v16i32|v4i32 v8i32 v16i32 i32 i32! i32!|smfmac.i32.32x32x64.i8
14-22|any|same:0|softwqm strict.wqm strict.wwm wqm wwm
20-22|any|v4i32 i32 i32 i32 i32!|struct.atomic.buffer.load
14-22|any|same:0 v4i32 i32 i32 i32 i32!|struct.buffer.atomic.add struct.buffer.atomic.and struct.buffer.atomic.dec struct.buffer.atomic.inc struct.buffer.atomic.or struct.buffer.atomic.smax struct.buffer.atomic.smin struct.buffer.atomic.sub struct.buffer.atomic.swap struct.buffer.atomic.umax struct.buffer.atomic.umin struct.buffer.atomic.xor
14-22|anyint|same:0 same:0 v4i32 i32 i32 i32 i32!|struct.buffer.atomic.cmpswap
18-22|any|same:0 v4i32 i32 i32 i32 i32!|struct.buffer.atomic.cond.sub.u32
14-22|anyfloat|same:0 v4i32 i32 i32 i32 i32!|struct.buffer.atomic.fadd struct.buffer.atomic.fmax struct.buffer.atomic.fmin
18-18|v2bf16|v2bf16 v4i32 i32 i32 i32 i32!|struct.buffer.atomic.fadd.v2bf16
22-22|any|same:0 v4i32 i32 i32 i32 i32!|struct.buffer.atomic.sub.clamp.u32
14-22|any|v4i32 i32 i32 i32 i32!|struct.buffer.load struct.buffer.load.format
15-16||v4i32 p3i8 i32! i32 i32 i32 i32! i32!|struct.buffer.load.lds
17-22||v4i32 p3 i32! i32 i32 i32 i32! i32!|struct.buffer.load.lds
14-22||any v4i32 i32 i32 i32 i32!|struct.buffer.store struct.buffer.store.format
20-22|any|p8 i32 i32 i32 i32!|struct.ptr.atomic.buffer.load
17-22|any|same:0 p8 i32 i32 i32 i32!|struct.ptr.buffer.atomic.add struct.ptr.buffer.atomic.and struct.ptr.buffer.atomic.dec struct.ptr.buffer.atomic.inc struct.ptr.buffer.atomic.or struct.ptr.buffer.atomic.smax struct.ptr.buffer.atomic.smin struct.ptr.buffer.atomic.sub struct.ptr.buffer.atomic.swap struct.ptr.buffer.atomic.umax struct.ptr.buffer.atomic.umin struct.ptr.buffer.atomic.xor
17-22|anyint|same:0 same:0 p8 i32 i32 i32 i32!|struct.ptr.buffer.atomic.cmpswap
18-22|any|same:0 p8 i32 i32 i32 i32!|struct.ptr.buffer.atomic.cond.sub.u32
17-22|anyfloat|same:0 p8 i32 i32 i32 i32!|struct.ptr.buffer.atomic.fadd struct.ptr.buffer.atomic.fmax struct.ptr.buffer.atomic.fmin
18-18|v2bf16|v2bf16 p8 i32 i32 i32 i32!|struct.ptr.buffer.atomic.fadd.v2bf16
22-22|any|same:0 p8 i32 i32 i32 i32!|struct.ptr.buffer.atomic.sub.clamp.u32
17-22|any|p8 i32 i32 i32 i32!|struct.ptr.buffer.load struct.ptr.buffer.load.format
17-22||p8 p3 i32! i32 i32 i32 i32! i32!|struct.ptr.buffer.load.lds
17-22||any p8 i32 i32 i32 i32!|struct.ptr.buffer.store struct.ptr.buffer.store.format
17-22|any|p8 i32 i32 i32 i32! i32!|struct.ptr.tbuffer.load
17-22||any p8 i32 i32 i32 i32! i32!|struct.ptr.tbuffer.store
14-22|any|v4i32 i32 i32 i32 i32! i32!|struct.tbuffer.load
14-22||any v4i32 i32 i32 i32 i32! i32!|struct.tbuffer.store
15-22|i32|i1! i32 i1! i32 i32 i1!|sudot4 sudot8
18-22|anyint|anyint anyint same:0 anyint|swmmac.bf16.16x16x32.bf16
22-22|anyfloat|i1! anyfloat i1! anyfloat same:0 anyint i1! i1!|swmmac.bf16.16x16x64.bf16 swmmac.bf16f32.16x16x64.bf16 swmmac.f16.16x16x64.f16 swmmac.f32.16x16x64.bf16 swmmac.f32.16x16x64.f16
22-22|anyfloat|anyint anyint same:0 anyint i1! i1!|swmmac.f16.16x16x128.bf8.bf8 swmmac.f16.16x16x128.bf8.fp8 swmmac.f16.16x16x128.fp8.bf8 swmmac.f16.16x16x128.fp8.fp8 swmmac.f32.16x16x128.bf8.bf8 swmmac.f32.16x16x128.bf8.fp8 swmmac.f32.16x16x128.fp8.bf8 swmmac.f32.16x16x128.fp8.fp8
18-22|anyfloat|anyfloat anyfloat same:0 anyint|swmmac.f16.16x16x32.f16 swmmac.f32.16x16x32.f16
18-22|anyfloat|anyint anyint same:0 anyint|swmmac.f32.16x16x32.bf16 swmmac.f32.16x16x32.bf8.bf8 swmmac.f32.16x16x32.bf8.fp8 swmmac.f32.16x16x32.fp8.bf8 swmmac.f32.16x16x32.fp8.fp8
22-22|anyint|i1! anyint i1! anyint same:0 anyint i1! i1! i1!|swmmac.i32.16x16x128.iu8
18-22|anyint|i1! anyint i1! anyint same:0 anyint i1!|swmmac.i32.16x16x32.iu4 swmmac.i32.16x16x32.iu8 swmmac.i32.16x16x64.iu4
21-22|anyfloat|same:0|tanh
14-18|any|v4i32 i32 i32 i32 i32! i32! i32! i1! i1!|tbuffer.load
14-18||any v4i32 i32 i32 i32 i32! i32! i32! i1! i1!|tbuffer.store
21-22||v4i32 v8i32 v4i32 v4i32 i32!|tensor.load.to.lds tensor.store.from.lds
21-22||v4i32 v8i32 i32!|tensor.load.to.lds.d2 tensor.store.from.lds.d2
14-22|anyfloat|same:0 i32|trig.preop
14-17|anyint|same:0 same:0 i32! i32! i32! i1!|update.dpp
18-22|any|same:0 same:0 i32! i32! i32! i1!|update.dpp
18-22|i32||wave.id
21-21|anyint|same:0 i32!|wave.reduce.add wave.reduce.and wave.reduce.max wave.reduce.min wave.reduce.or wave.reduce.sub wave.reduce.xor
22-22|any|same:0 i32!|wave.reduce.add wave.reduce.and wave.reduce.fadd wave.reduce.fmax wave.reduce.fmin wave.reduce.fsub wave.reduce.max wave.reduce.min wave.reduce.or wave.reduce.sub wave.reduce.umax wave.reduce.umin wave.reduce.xor
17-21|anyint|same:0 i32!|wave.reduce.umax wave.reduce.umin
22-22|any|same:0 i32|wave.shuffle
15-17|anyint|v16i16 v16i16 same:0 i1!|wmma.bf16.16x16x16.bf16
18-22|anyint|anyint same:1 same:0 i1!|wmma.bf16.16x16x16.bf16 wmma.bf16.16x16x16.bf16.tied
22-22|anyfloat|i1! anyfloat i1! same:1 i16! same:0 i1! i1!|wmma.bf16.16x16x32.bf16 wmma.f16.16x16x32.f16 wmma.f32.16x16x32.bf16 wmma.f32.16x16x32.f16 wmma.f32.16x16x4.f32
22-22|anyfloat|i1! anyfloat i1! same:1 i16! anyfloat i1! i1!|wmma.bf16f32.16x16x32.bf16
22-22|anyfloat|anyint same:1 i16! same:0 i1! i1!|wmma.f16.16x16x128.bf8.bf8 wmma.f16.16x16x128.bf8.fp8 wmma.f16.16x16x128.fp8.bf8 wmma.f16.16x16x128.fp8.fp8 wmma.f16.16x16x64.bf8.bf8 wmma.f16.16x16x64.bf8.fp8 wmma.f16.16x16x64.fp8.bf8 wmma.f16.16x16x64.fp8.fp8 wmma.f32.16x16x128.bf8.bf8 wmma.f32.16x16x128.bf8.fp8 wmma.f32.16x16x128.fp8.bf8 wmma.f32.16x16x128.fp8.fp8 wmma.f32.16x16x64.bf8.bf8 wmma.f32.16x16x64.bf8.fp8 wmma.f32.16x16x64.fp8.bf8 wmma.f32.16x16x64.fp8.fp8
15-17|anyfloat|v16f16 v16f16 same:0 i1!|wmma.f16.16x16x16.f16
18-22|anyfloat|anyfloat same:1 same:0 i1!|wmma.f16.16x16x16.f16 wmma.f16.16x16x16.f16.tied
22-22|anyfloat|i32! anyint i32! anyint i16! same:0|wmma.f32.16x16x128.f8f6f4
15-17|anyfloat|v16i16 v16i16 same:0|wmma.f32.16x16x16.bf16
18-22|anyfloat|anyint same:1 same:0|wmma.f32.16x16x16.bf16 wmma.f32.16x16x16.bf8.bf8 wmma.f32.16x16x16.bf8.fp8 wmma.f32.16x16x16.fp8.bf8 wmma.f32.16x16x16.fp8.fp8
15-17|anyfloat|v16f16 v16f16 same:0|wmma.f32.16x16x16.f16
18-22|anyfloat|anyfloat same:1 same:0|wmma.f32.16x16x16.f16
22-22|anyfloat|anyint anyint i16! same:0|wmma.f32.32x16x128.f4
15-17|anyint|i1! v2i32 i1! v2i32 same:0 i1!|wmma.i32.16x16x16.iu4
18-22|anyint|i1! anyint i1! same:1 same:0 i1!|wmma.i32.16x16x16.iu4 wmma.i32.16x16x16.iu8 wmma.i32.16x16x32.iu4
15-17|anyint|i1! v4i32 i1! v4i32 same:0 i1!|wmma.i32.16x16x16.iu8
22-22|anyint|i1! anyint i1! same:1 same:0 i1! i1! i1!|wmma.i32.16x16x64.iu8
22-22|anyfloat|i32! anyint i32! anyint i16! same:0 i32! i32! i32 i32! i32! i32 i1! i1!|wmma.scale.f32.16x16x128.f8f6f4
22-22|anyfloat|anyint anyint i16! same:0 i32! i32! i32 i32! i32! i32 i1! i1!|wmma.scale.f32.32x16x128.f4
22-22|anyfloat|i32! anyint i32! anyint i16! same:0 i32! i32! i64 i32! i32! i64 i1! i1!|wmma.scale16.f32.16x16x128.f8f6f4
22-22|anyfloat|anyint anyint i16! same:0 i32! i32! i64 i32! i32! i64 i1! i1!|wmma.scale16.f32.32x16x128.f4
14-22|i1|i1|wqm.vote
14-18|i32|i32 i32 i32|writelane
19-22|any|same:0 i32 same:0|writelane`,
arm: `14-22|i32|i32! i32!|cde.cx1
14-22|i32|i32! i32 i32!|cde.cx1a cde.cx2
14-22|i32 i32|i32! i32!|cde.cx1d
14-22|i32 i32|i32! i32 i32 i32!|cde.cx1da cde.cx3d
14-22|i32|i32! i32 i32 i32!|cde.cx2a cde.cx3
14-22|i32 i32|i32! i32 i32!|cde.cx2d
14-22|i32 i32|i32! i32 i32 i32 i32!|cde.cx2da
14-22|i32|i32! i32 i32 i32 i32!|cde.cx3a
14-22|i32 i32|i32! i32 i32 i32 i32 i32!|cde.cx3da
14-22|anyfloat|i32! i32!|cde.vcx1
14-22|anyfloat|i32! same:0 i32!|cde.vcx1a cde.vcx2
14-22|v16i8|i32! i32!|cde.vcx1q
14-22|anyvector|i32! same:0 i32! anyvector|cde.vcx1q.predicated cde.vcx1qa.predicated
14-22|v16i8|i32! v16i8 i32!|cde.vcx1qa cde.vcx2q
14-22|anyfloat|i32! same:0 same:0 i32!|cde.vcx2a cde.vcx3
14-22|anyvector|i32! same:0 v16i8 i32! anyvector|cde.vcx2q.predicated cde.vcx2qa.predicated
14-22|v16i8|i32! v16i8 v16i8 i32!|cde.vcx2qa cde.vcx3q
14-22|anyfloat|i32! same:0 same:0 same:0 i32!|cde.vcx3a
14-22|anyvector|i32! same:0 v16i8 v16i8 i32! anyvector|cde.vcx3q.predicated cde.vcx3qa.predicated
14-22|v16i8|i32! v16i8 v16i8 v16i8 i32!|cde.vcx3qa
14-22||i32! i32! i32! i32! i32! i32!|cdp cdp2
14-22|||clrex gnu.eabi.mcount
14-22|i32|i32|cls neon.sha1h sxtb16 uxtb16
14-22|i32|i64|cls64
14-16|i32|p0i8|cmse.tt cmse.tta cmse.ttat cmse.ttt
17-22|i32|p0|cmse.tt cmse.tta cmse.ttat cmse.ttt
14-22|i32|i32 i32|crc32b crc32cb crc32ch crc32cw crc32h crc32w mve.sqrshr mve.sqshl mve.srshr mve.uqrshl mve.uqshl mve.urshr qadd qadd16 qadd8 qasx qsax qsub qsub16 qsub8 sadd16 sadd8 sasx sel shadd16 shadd8 shasx shsax shsub16 shsub8 smuad smuadx smulbb smulbt smultb smultt smulwb smulwt smusd smusdx ssat ssat16 ssax ssub16 ssub8 sxtab16 uadd16 uadd8 uasx uhadd16 uhadd8 uhasx uhsax uhsub16 uhsub8 uqadd16 uqadd8 uqasx uqsax uqsub16 uqsub8 usad8 usat usat16 usax usub16 usub8 uxtab16
14-22||i32|dbg dmb dsb hint isb set.fpscr undefined
14-22|i32||get.fpscr
14-22|i32|anyptr|ldaex ldrex
14-16|i32 i32|p0i8|ldaexd ldrexd
17-22|i32 i32|p0|ldaexd ldrexd
14-16||i32! i32! p0i8|ldc ldc2 ldc2l ldcl stc stc2 stc2l stcl
17-22||i32! i32! p0|ldc ldc2 ldc2l ldcl stc stc2 stc2l stcl
14-22||i32! i32! i32 i32! i32! i32!|mcr mcr2
14-22||i32! i32! i32 i32 i32!|mcrr mcrr2
14-22|i32|i32! i32! i32! i32! i32!|mrc mrc2
14-22|i32 i32|i32! i32! i32!|mrrc mrrc2
14-22|anyvector|same:0 same:0 i32 anyvector same:0|mve.abd.predicated mve.hadd.predicated mve.hsub.predicated mve.max.predicated mve.min.predicated mve.mulh.predicated mve.qadd.predicated mve.qsub.predicated mve.rhadd.predicated mve.rmulh.predicated
14-22|anyvector|same:0 anyvector same:0|mve.abs.predicated mve.cls.predicated mve.clz.predicated mve.mvn.predicated mve.neg.predicated mve.qabs.predicated mve.qneg.predicated mve.vrinta.predicated mve.vrintm.predicated mve.vrintn.predicated mve.vrintp.predicated mve.vrintx.predicated mve.vrintz.predicated
14-22|anyvector|same:0 same:0 anyvector same:0|mve.add.predicated mve.and.predicated mve.bic.predicated mve.eor.predicated mve.mul.predicated mve.orn.predicated mve.orr.predicated mve.qdmulh.predicated mve.qrdmulh.predicated mve.sub.predicated
14-22|i64|anyvector i32|mve.addlv
14-22|i64|anyvector i32 anyvector|mve.addlv.predicated
14-22|i32|anyvector i32|mve.addv
14-22|i32|anyvector i32 anyvector|mve.addv.predicated
14-22|i32 i32|i32 i32 i32|mve.asrl mve.lsll mve.sqshll mve.srshrl mve.uqshll mve.urshrl
22-22|anyvector|anyvector same:1|mve.cmp.eq mve.cmp.ge mve.cmp.gt mve.cmp.le mve.cmp.lt mve.cmp.ne
22-22|anyvector|same:0 same:0 same:0|mve.fma
14-22|anyvector|same:0 same:0 same:0 anyvector|mve.fma.predicated
14-22|i32|i32 anyvector|mve.maxav mve.minav
14-22|i32|i32 anyvector anyvector|mve.maxav.predicated mve.minav.predicated
14-22|anyfloat|same:0 anyvector|mve.maxnmav mve.maxnmv mve.minnmav mve.minnmv
14-22|anyfloat|same:0 anyvector anyvector|mve.maxnmav.predicated mve.maxnmv.predicated mve.minnmav.predicated mve.minnmv.predicated
14-22|i32|i32 anyvector i32|mve.maxv mve.minv
14-22|i32|i32 anyvector i32 anyvector|mve.maxv.predicated mve.minv.predicated
14-22|anyvector|anyvector same:1 i32 i32 anyvector same:0|mve.mull.int.predicated
14-22|anyvector|anyvector same:1 i32 anyvector same:0|mve.mull.poly.predicated mve.vqdmull.predicated
14-22|anyvector|i32|mve.pred.i2v
14-22|i32|anyvector|mve.pred.v2i
14-22|anyvector|same:0 i32 anyvector same:0|mve.shl.imm.predicated mve.vqshlu.imm.predicated mve.vrev.predicated
14-22|anyvector|same:0 i32 i32 anyvector same:0|mve.shr.imm.predicated mve.vqshl.imm.predicated mve.vrshr.imm.predicated
14-22|i32 i32|i32 i32 i32 i32|mve.sqrshrl mve.uqrshll
14-22|i32|i32 i32 anyvector same:0|mve.vabav
14-22|i32|i32 i32 anyvector same:0 anyvector|mve.vabav.predicated
14-22|anyvector|same:0 same:0 i32|mve.vabd mve.vhadd mve.vhsub mve.vmulh mve.vqdmlah mve.vqdmlash mve.vqrdmlah mve.vqrdmlash mve.vrhadd mve.vrmulh mve.vsli mve.vsri
14-22|anyvector i32|same:0 same:0 i32|mve.vadc mve.vsbc
14-22|anyvector i32|same:0 same:0 same:0 i32 anyvector|mve.vadc.predicated mve.vsbc.predicated
22-22|anyvector|same:0 same:0|mve.vadd mve.vmaxnm mve.vminnm mve.vmul mve.vsub
14-22|anyvector|same:0 i32|mve.vbrsr mve.vqshlu.imm
14-22|anyvector|same:0 same:0 i32 anyvector|mve.vbrsr.predicated mve.vmla.n.predicated mve.vmlas.n.predicated mve.vqdmlah.predicated mve.vqdmlash.predicated mve.vqrdmlah.predicated mve.vqrdmlash.predicated mve.vsli.predicated mve.vsri.predicated
14-22|anyvector|i32 i32 same:0 same:0|mve.vcaddq
14-22|anyvector|i32 i32 same:0 same:0 same:0 anyvector|mve.vcaddq.predicated
14-22|anyvector|same:0|mve.vcls neon.vabs neon.vcls neon.vqabs neon.vqneg neon.vrecpe neon.vrsqrte
14-22|anyvector|i32 same:0 same:0 same:0|mve.vcmlaq
14-22|anyvector|i32 same:0 same:0 same:0 anyvector|mve.vcmlaq.predicated mve.vcmulq.predicated
14-22|anyvector|i32 same:0 same:0|mve.vcmulq
14-22|v8i1|i32|mve.vctp16
14-22|v4i1|i32|mve.vctp32
14-22|v2i1|i32|mve.vctp64
14-22|v16i1|i32|mve.vctp8
14-22|anyvector|i32 anyvector i32|mve.vcvt.fix
14-22|anyvector|i32 same:0 anyvector i32 anyvector|mve.vcvt.fix.predicated
22-22|anyvector|anyvector i32|mve.vcvt.fp.int mve.vcvt.int.fp
14-22|anyvector|anyvector i32 anyvector same:0|mve.vcvt.fp.int.predicated
14-22|v8f16|v8f16 v4f32 i32|mve.vcvt.narrow
14-22|v8f16|v8f16 v4f32 i32 v4i1|mve.vcvt.narrow.predicated
14-22|v4f32|v8f16 i32|mve.vcvt.widen
14-22|v4f32|v4f32 v8f16 i32 v4i1|mve.vcvt.widen.predicated
14-22|anyvector|i32 anyvector|mve.vcvta mve.vcvtm mve.vcvtn mve.vcvtp
14-22|anyvector|i32 same:0 anyvector anyvector|mve.vcvta.predicated mve.vcvtm.predicated mve.vcvtn.predicated mve.vcvtp.predicated
14-22|anyvector i32|i32 i32|mve.vddup mve.vidup
14-22|anyvector i32|same:0 i32 i32 anyvector|mve.vddup.predicated mve.vidup.predicated
14-22|anyvector i32|i32 i32 i32|mve.vdwdup mve.viwdup
14-22|anyvector i32|same:0 i32 i32 i32 anyvector|mve.vdwdup.predicated mve.viwdup.predicated
14-22|anyvector same:0|anyptr|mve.vld2q neon.vld1x2
14-22|anyvector same:0 same:0 same:0|anyptr|mve.vld4q neon.vld1x4
14-22|anyvector|anyvector i32|mve.vldr.gather.base
14-22|anyvector|anyvector i32 anyvector|mve.vldr.gather.base.predicated
14-22|anyvector anyvector|same:1 i32|mve.vldr.gather.base.wb
14-22|anyvector anyvector|same:1 i32 anyvector|mve.vldr.gather.base.wb.predicated
14-22|anyvector|anyptr anyvector i32 i32 i32|mve.vldr.gather.offset
14-22|anyvector|anyptr anyvector i32 i32 i32 anyvector|mve.vldr.gather.offset.predicated
14-22|anyvector|same:0 same:0 anyvector|mve.vmaxa.predicated mve.vmaxnma.predicated mve.vmina.predicated mve.vminnma.predicated
14-22|i32|i32 i32 i32 i32 anyvector same:0|mve.vmldava
14-22|i32|i32 i32 i32 i32 anyvector same:0 anyvector|mve.vmldava.predicated
14-22|i32 i32|i32 i32 i32 i32 i32 anyvector same:0|mve.vmlldava mve.vrmlldavha
14-22|i32 i32|i32 i32 i32 i32 i32 anyvector same:0 anyvector|mve.vmlldava.predicated mve.vrmlldavha.predicated
14-22|anyvector|anyvector i32 i32 anyvector same:0|mve.vmovl.predicated
14-22|anyvector|same:0 anyvector i32 anyvector|mve.vmovn.predicated
14-22|anyvector|anyvector same:1 i32 i32|mve.vmull
14-22|anyvector|anyvector same:1 i32|mve.vmull.poly mve.vqdmull
14-22|anyvector|same:0 same:0 same:0 i32 i32 i32|mve.vqdmlad
14-22|anyvector|same:0 same:0 same:0 i32 i32 i32 anyvector|mve.vqdmlad.predicated
14-22|anyvector|same:0 same:0|mve.vqdmulh mve.vqrdmulh neon.vabds neon.vabdu neon.vcadd.rot270 neon.vcadd.rot90 neon.vhadds neon.vhaddu neon.vhsubs neon.vhsubu neon.vmaxnm neon.vmaxs neon.vmaxu neon.vminnm neon.vmins neon.vminu neon.vmulp neon.vpadd neon.vpmaxs neon.vpmaxu neon.vpmins neon.vpminu neon.vqdmulh neon.vqrdmulh neon.vqrshifts neon.vqrshiftu neon.vqshifts neon.vqshiftsu neon.vqshiftu neon.vrecps neon.vrhadds neon.vrhaddu neon.vrshifts neon.vrshiftu neon.vrsqrts neon.vshifts neon.vshiftu
14-22|anyvector|same:0 anyvector i32 i32 i32|mve.vqmovn mve.vshl.vector
14-22|anyvector|same:0 anyvector i32 i32 i32 anyvector|mve.vqmovn.predicated
14-22|anyvector|same:0 i32 i32|mve.vqshl.imm mve.vrshr.imm
14-22|anyvector|anyvector|mve.vreinterpretq neon.vcvtas neon.vcvtau neon.vcvtms neon.vcvtmu neon.vcvtns neon.vcvtnu neon.vcvtps neon.vcvtpu neon.vpaddls neon.vpaddlu
22-22|anyvector|same:0|mve.vrinta mve.vrintm mve.vrintp mve.vrintx mve.vrintz
14-20,22-22|anyvector|same:0|mve.vrintn
14-22|anyvector|same:0 i32 i32 i32 i32|mve.vshl.scalar
14-22|anyvector|same:0 i32 i32 i32 i32 anyvector|mve.vshl.scalar.predicated
14-22|anyvector|same:0 anyvector i32 i32 i32 anyvector same:0|mve.vshl.vector.predicated
14-22|i32 anyvector|same:0 i32 i32|mve.vshlc
14-22|i32 anyvector|same:0 i32 i32 anyvector|mve.vshlc.predicated
14-22|anyvector|anyvector i32 i32 i32|mve.vshll.imm
14-22|anyvector|anyvector i32 i32 i32 anyvector same:0|mve.vshll.imm.predicated
14-22|anyvector|same:0 anyvector i32 i32 i32 i32 i32 i32|mve.vshrn
14-22|anyvector|same:0 anyvector i32 i32 i32 i32 i32 i32 anyvector|mve.vshrn.predicated
14-22||anyptr anyvector same:1 i32|mve.vst2q neon.vst2
14-22||anyptr anyvector same:1 same:1 same:1 i32|mve.vst4q neon.vst4
14-22||anyvector i32 anyvector|mve.vstr.scatter.base
14-22||anyvector i32 anyvector anyvector|mve.vstr.scatter.base.predicated
14-22|anyvector|same:0 i32 anyvector|mve.vstr.scatter.base.wb
14-22|anyvector|same:0 i32 anyvector anyvector|mve.vstr.scatter.base.wb.predicated
14-22||anyptr anyvector anyvector i32 i32|mve.vstr.scatter.offset
14-22||anyptr anyvector anyvector i32 i32 anyvector|mve.vstr.scatter.offset.predicated
14-22|v16i8|v16i8 v16i8|neon.aesd neon.aese
14-22|v16i8|v16i8|neon.aesimc neon.aesmc
14-22|anyvector|same:0 anyvector same:1|neon.bfdot neon.sdot neon.smmla neon.udot neon.ummla neon.usdot neon.usmmla
14-22|v4f32|v4f32 v8bf16 v8bf16|neon.bfmlalb neon.bfmlalt neon.bfmmla
14-22|v4i32|v4i32 i32 v4i32|neon.sha1c neon.sha1m neon.sha1p
14-22|v4i32|v4i32 v4i32 v4i32|neon.sha1su0 neon.sha256h neon.sha256h2 neon.sha256su1
14-22|v4i32|v4i32 v4i32|neon.sha1su1 neon.sha256su0
14-22|anyvector|anyvector same:1|neon.vacge neon.vacgt
14-22|anyvector|same:0 same:0 same:0|neon.vbsl neon.vqrdmlah neon.vqrdmlsh neon.vshiftins
14-22|bf16|f32|neon.vcvtbfp2bf
14-22|anyvector|v4f32|neon.vcvtfp2bf
14-22|anyint|anyfloat i32|neon.vcvtfp2fxs neon.vcvtfp2fxu
14-22|v4i16|v4f32|neon.vcvtfp2hf
14-22|anyfloat|anyint i32|neon.vcvtfxs2fp neon.vcvtfxu2fp
14-22|v4f32|v4i16|neon.vcvthf2fp
14-22|anyvector|anyptr i32|neon.vld1
14-22|anyvector same:0 same:0|anyptr|neon.vld1x3
14-22|anyvector same:0|anyptr i32|neon.vld2 neon.vld2dup
14-22|anyvector same:0|anyptr same:0 same:0 i32 i32|neon.vld2lane
14-22|anyvector same:0 same:0|anyptr i32|neon.vld3 neon.vld3dup
14-22|anyvector same:0 same:0|anyptr same:0 same:0 same:0 i32 i32|neon.vld3lane
14-22|anyvector same:0 same:0 same:0|anyptr i32|neon.vld4 neon.vld4dup
14-22|anyvector same:0 same:0 same:0|anyptr same:0 same:0 same:0 same:0 i32 i32|neon.vld4lane
14-22|anyvector|narrower:0 narrower:0|neon.vmullp neon.vmulls neon.vmullu neon.vqdmull
14-22|anyvector|same:0 anyvector|neon.vpadals neon.vpadalu
14-22|anyvector|wider:0|neon.vqmovns neon.vqmovnsu neon.vqmovnu
14-22|anyvector|wider:0 wider:0|neon.vqrshiftns neon.vqrshiftnsu neon.vqrshiftnu neon.vqshiftns neon.vqshiftnsu neon.vqshiftnu neon.vraddhn neon.vrshiftn neon.vrsubhn
14-20|anyvector|same:0|neon.vrinta neon.vrintm neon.vrintp neon.vrintx neon.vrintz
14-20|anyfloat|same:0|neon.vrintn
14-22||anyptr anyvector i32|neon.vst1
14-22||anyptr anyvector same:1|neon.vst1x2
14-22||anyptr anyvector same:1 same:1|neon.vst1x3
14-22||anyptr anyvector same:1 same:1 same:1|neon.vst1x4
14-22||anyptr anyvector same:1 i32 i32|neon.vst2lane
14-22||anyptr anyvector same:1 same:1 i32|neon.vst3
14-22||anyptr anyvector same:1 same:1 i32 i32|neon.vst3lane
14-22||anyptr anyvector same:1 same:1 same:1 i32 i32|neon.vst4lane
14-22|v8i8|v8i8 v8i8|neon.vtbl1
14-22|v8i8|v8i8 v8i8 v8i8|neon.vtbl2 neon.vtbx1
14-22|v8i8|v8i8 v8i8 v8i8 v8i8|neon.vtbl3 neon.vtbx2
14-22|v8i8|v8i8 v8i8 v8i8 v8i8 v8i8|neon.vtbl4 neon.vtbx3
14-22|v8i8|v8i8 v8i8 v8i8 v8i8 v8i8 v8i8|neon.vtbx4
14-22|i32|i32 i32 i32|smlabb smlabt smlad smladx smlatb smlatt smlawb smlawt smlsd smlsdx usada8
14-22|i64|i32 i32 i64|smlald smlaldx smlsld smlsldx
14-22|i32|i32! i32|space
14-22|i32|i32 anyptr|stlex strex
14-16|i32|i32 i32 p0i8|stlexd strexd
17-22|i32|i32 i32 p0|stlexd strexd
14-22|f32|anyfloat|vcvtr vcvtru`,
bpf: `14-22|i64|i32 i64|btf.type.id
14-22|i1|i32 anyint anyint|compare
18-22|any|p0 i1! i8! i8! i8! i1! ...|getelementptr.and.load
18-22||any p0 i1! i8! i8! i8! i1! ...|getelementptr.and.store
14-16|i64|p0i8 i64|load.byte load.half load.word
17-22|i64|p0 i64|load.byte load.half load.word
14-22|any|i32 any|passthrough
14-16|i64|i32 p0i8 i64|preserve.enum.value
17-22|i64|i32 p0 i64|preserve.enum.value
14-22|i32|anyptr i64!|preserve.field.info
14-22|i32|i32 i64|preserve.type.info
14-22|i64|i64 i64|pseudo`,
dx: `19-22|i1|any|all any
20-22|lanes:0:f64|anyint same:0|asdouble
19-19|any|same:0 same:0 same:0|clamp
16-16|p0i8|i8|create.handle
17-19|p0|i8|create.handle
20-22|anyfloat|same:0 same:0|cross
22-22|anyfloat|same:0|ddx.coarse ddx.fine ddy.coarse ddy.fine
20-22|same:0|anyfloat|degrees normalize
20-22||i1|discard
19-20|element:0|anyfloat lanes:0:unchecked|dot2 dot3 dot4
21-22|same:0|anyfloat same:0 same:0 same:0|dot2
21-22|f32|f32 f16 f16 f16 f16|dot2add
21-22|same:0|anyfloat same:0 same:0 same:0 same:0 same:0|dot3
21-22|same:0|anyfloat same:0 same:0 same:0 same:0 same:0 same:0 same:0|dot4
20-22|i32|i32 i32 i32|dot4add.i8packed dot4add.u8packed
20-22|element:0|anyfloat lanes:0:unchecked|fdot
20-22|lanes:0:i32|anyint|firstbitlow firstbitshigh firstbituhigh
15-22|i32||flattened.thread.id.in.group
19-22|anyfloat|same:0|frac rsqrt
15-22|i32|i32|group.id thread.id thread.id.in.group
20-22|||group.memory.barrier.with.group.sync
19-22|anyint|same:0 same:0 same:0|imad uclamp umad
19-22|lanes:0:i1|anyfloat|isinf
22-22|lanes:0:i1|anyfloat|isnan
22-22|lanes:0:f32|anyint|legacyf16tof32
19-22|same:0|anyfloat same:0 same:0|lerp
22-22|any|i32 i32 i32 i8 i32|load.input
20-22|anyfloat|same:0 same:0 same:0|nclamp
20-22|anyfloat|same:0|radians saturate
19-19|anyfloat|same:0|rcp
20-22|any|any|resource.casthandle
22-22|i32|any|resource.getdimensions.x
20-22|anyptr|any i32|resource.getpointer
20-20|any|i32 i32 i32 i32 i1|resource.handlefrombinding
21-21|any|i32 i32 i32 i32 i1 p0|resource.handlefrombinding resource.handlefromimplicitbinding
22-22|any|i32 i32 i32 i32 p0|resource.handlefrombinding resource.handlefromimplicitbinding
21-22|any any|any i32|resource.load.cbufferrow.2
21-22|any any any any|any i32|resource.load.cbufferrow.4
21-22|any any any any any any any any|any i32|resource.load.cbufferrow.8
20-22|any i1|any i32 i32|resource.load.rawbuffer
20-22|any i1|any i32|resource.load.typedbuffer
22-22|i32|i32|resource.nonuniformindex
20-22||any i32 i32 any|resource.store.rawbuffer
20-20||any i32 anyvector|resource.store.typedbuffer
21-22||any i32 any|resource.store.typedbuffer
20-22|i32|any i8|resource.updatecounter
20-22|anyint|same:0 same:0 same:0|sclamp
19-22|element:0|anyint lanes:0:unchecked|sdot udot
20-22|lanes:0:i32|any|sign
20-22|anyint same:0|lanes:0:f64|splitdouble
20-22|same:0|anyfloat same:0|step
22-22||i32 i32 i32 i8 i32 any|store.output
20-22|i32|i1|wave.active.countbits
20-22|i1|i1|wave.all wave.any
22-22|v4i32|i1|wave.ballot
21-22|i32||wave.get.lane.count
20-22|i32||wave.getlaneindex
20-22|i1||wave.is.first.lane
20-22|any|same:0 i32|wave.readlane
20-22|any|same:0|wave.reduce.max wave.reduce.sum
22-22|any|same:0|wave.reduce.min
20-22|anyint|same:0|wave.reduce.umax wave.reduce.usum
22-22|anyint|same:0|wave.reduce.umin`,
generic: `14-22|anyint|same:0 i1!|abs ctlz cttz
19-22|anyfloat|same:0|acos asin atan cosh sinh tan tanh
14-22|anyptr||addressofreturnaddress sponentry
14-16|p0i8|p0i8|adjust.trampoline coro.prepare.async coro.prepare.retcon objc.autorelease objc.autoreleaseReturnValue objc.retain objc.retain.autorelease objc.retainAutorelease objc.retainAutoreleaseReturnValue objc.retainAutoreleasedReturnValue objc.retainBlock objc.retainedObject objc.unretainedObject objc.unretainedPointer objc.unsafeClaimAutoreleasedReturnValue
17-22|p0|p0|adjust.trampoline coro.prepare.async coro.prepare.retcon objc.autorelease objc.autoreleaseReturnValue objc.loadWeak objc.loadWeakRetained objc.retain objc.retain.autorelease objc.retainAutorelease objc.retainAutoreleaseReturnValue objc.retainAutoreleasedReturnValue objc.retainBlock objc.retainedObject objc.unretainedObject objc.unretainedPointer objc.unsafeClaimAutoreleasedReturnValue
22-22|anyint|metadata|alloc.token.id
19-22|i1|metadata|allow.runtime.check
22-22|i1||allow.sanitize.address allow.sanitize.hwaddress allow.sanitize.memory allow.sanitize.thread coro.is_in_ramp
19-22|i1|i8!|allow.ubsan.check
14-15|anyint|same:0 p0i8 p0i8 i32|annotation
16-22|anyint|same:0 anyptr same:1 i32|annotation
14-22|anyfloat|same:0|arithmetic.fence canonicalize ceil cos exp exp2 fabs floor log log10 log2 nearbyint rint round roundeven sin sqrt trunc
14-16||p0i8 i32!|asan.check.memaccess
17-22||p0 i32!|asan.check.memaccess
14-22||i1|assume
20-22|anyfloat|same:0 same:0|atan2 maximumnum minimumnum
14-22|anyint|same:0|bitreverse bswap ctpop start.loop.iterations
14-16|p0i8|token i32|call.preallocated.arg
17-21|p0|token i32|call.preallocated.arg
22-22|p0|token i32!|call.preallocated.arg
14-21|token|i32|call.preallocated.setup
22-22|token|i32!|call.preallocated.setup
14-22||token|call.preallocated.teardown coro.alloca.free
17-22|any|same:0|callbr.landingpad
14-16||p0i8 p0i8|clear_cache coro.async.size.replace va_copy
17-22||p0 p0|clear_cache coro.async.size.replace gcroot objc.arc.annotation.bottomup.bbend objc.arc.annotation.bottomup.bbstart objc.arc.annotation.topdown.bbend objc.arc.annotation.topdown.bbstart objc.copyWeak objc.moveWeak objc.storeStrong stackprotector
22-22|anyint|same:0 same:0|clmul
14-22||metadata|codeview.annotation dbg.label experimental.noalias.scope.decl
14-22|anyfloat|i16|convert.from.fp16
14-22|i16|anyfloat|convert.to.fp16
14-22|anyfloat|same:0 same:0|copysign maximum maxnum minimum minnum pow
14-22|anyint||coro.align coro.size get.dynamic.area.offset vscale
14-22|i1|token|coro.alloc
14-22|token|anyint i32|coro.alloca.alloc
14-16|p0i8|token|coro.alloca.get
17-22|p0|token|coro.alloca.get
14-16|p0i8|p0i8 p0i8|coro.async.context.alloc eh.recoverfp
17-22|p0|p0 p0|coro.async.context.alloc eh.recoverfp gcread objc.initWeak objc.storeWeak
14-16||p0i8|coro.async.context.dealloc coro.destroy coro.resume eh.sjlj.functioncontext eh.sjlj.longjmp objc.autoreleasePoolPop objc.release stackrestore va_end va_start
17-22||p0|coro.async.context.dealloc coro.destroy coro.resume eh.sjlj.functioncontext eh.sjlj.longjmp objc.autoreleasePoolPop objc.destroyWeak objc.release
14-16|p0i8||coro.async.resume coro.frame coro.noop eh.sjlj.lsda localaddress objc.autoreleasePoolPush stackguard stacksave thread.pointer
17-22|p0||coro.async.resume coro.frame coro.noop eh.sjlj.lsda localaddress objc.autoreleasePoolPush stackguard swift.async.context.addr
19-22|i1|p0 p0 p0|coro.await.suspend.bool
19-22||p0 p0 p0|coro.await.suspend.handle coro.await.suspend.void
14-16|p0i8|token p0i8|coro.begin coro.free
17-22|p0|token p0|coro.begin coro.free
20-22|p0|token p0 i32|coro.begin.custom.abi
14-16|i1|p0i8|coro.done
17-22|i1|p0|coro.done
14-16|i1|p0i8 i1|coro.end
17-17|i1|p0 i1|coro.end
18-21|i1|p0 i1 token|coro.end
22-22||p0 i1 token|coro.end
14-16|i1|p0i8 i1 ...|coro.end.async
17-21|i1|p0 i1 ...|coro.end.async
22-22||p0 i1 ...|coro.end.async
18-22|token|...|coro.end.results
14-16|token|i32 p0i8 p0i8 p0i8|coro.id
17-22|token|i32 p0 p0 p0|coro.id
14-16|token|i32 i32 i32 p0i8|coro.id.async
17-22|token|i32 i32 i32 p0|coro.id.async
14-16|token|i32 i32 p0i8 p0i8 p0i8 p0i8|coro.id.retcon coro.id.retcon.once
17-22|token|i32 i32 p0 p0 p0 p0|coro.id.retcon coro.id.retcon.once
14-16|p0i8|p0i8 i32 i1|coro.promise
17-22|p0|p0 i32 i1|coro.promise
14-16|token|p0i8|coro.save
17-22|token|p0|coro.save
14-16|p0i8|p0i8 i8|coro.subfn.addr
17-22|p0|p0 i8|coro.subfn.addr
14-22|i8|token i1|coro.suspend
14-16|any|i32 p0i8 p0i8 ...|coro.suspend.async
17-22|any|i32 p0 p0 ...|coro.suspend.async
14-22|any|...|coro.suspend.retcon experimental.deoptimize
14-16||metadata metadata metadata|dbg.addr
16-22||metadata metadata metadata metadata metadata metadata|dbg.assign
14-22||metadata metadata metadata|dbg.declare dbg.value
14-22|||debugtrap donothing eh.sjlj.setup.dispatch eh.unwind.init seh.scope.begin seh.scope.end seh.try.begin seh.try.end sideeffect trap
14-16|p0i8|i32|eh.dwarf.cfa
17-22|p0|i32|eh.dwarf.cfa
14-22|i32|token|eh.exceptioncode
14-22|anyptr|token|eh.exceptionpointer
14-16||i32 p0i8|eh.return.i32
17-22||i32 p0|eh.return.i32
14-16||i64 p0i8|eh.return.i64
17-22||i64 p0|eh.return.i64
14-14||i32|eh.sjlj.callsite
15-22||i32!|eh.sjlj.callsite
14-16|i32|p0i8|eh.sjlj.setjmp eh.typeid.for objc.sync.enter objc.sync.exit
17-22|i32|p0|eh.sjlj.setjmp objc.sync.enter objc.sync.exit
17-18|i32|p0|eh.typeid.for
19-22|i32|anyptr|eh.typeid.for
18-22|anyfloat|same:0|exp10
14-22|anyint|same:0 same:0|expect loop.decrement.reg sadd.sat smax smin sshl.sat ssub.sat uadd.sat umax umin ushl.sat usub.sat
14-15|anyint|same:0 same:0 f64|expect.with.probability
16-22|anyint|same:0 same:0 f64!|expect.with.probability
19-22|anyfloat|same:0 metadata metadata|experimental.constrained.acos experimental.constrained.asin experimental.constrained.atan experimental.constrained.cosh experimental.constrained.sinh experimental.constrained.tan experimental.constrained.tanh
20-22|anyfloat|same:0 same:0 metadata metadata|experimental.constrained.atan2
14-22|anyfloat|same:0 metadata|experimental.constrained.ceil experimental.constrained.floor experimental.constrained.round experimental.constrained.roundeven experimental.constrained.trunc
14-22|anyfloat|same:0 metadata metadata|experimental.constrained.cos experimental.constrained.exp experimental.constrained.exp2 experimental.constrained.log experimental.constrained.log10 experimental.constrained.log2 experimental.constrained.nearbyint experimental.constrained.rint experimental.constrained.sin experimental.constrained.sqrt
14-22|anyfloat|same:0 same:0 metadata metadata|experimental.constrained.fadd experimental.constrained.fdiv experimental.constrained.fmul experimental.constrained.frem experimental.constrained.fsub experimental.constrained.pow
14-22|lanes:0:i1|anyfloat same:0 metadata metadata|experimental.constrained.fcmp experimental.constrained.fcmps
14-22|anyfloat|same:0 same:0 same:0 metadata metadata|experimental.constrained.fma experimental.constrained.fmuladd
14-22|anyfloat|anyfloat metadata|experimental.constrained.fpext
14-22|anyint|anyfloat metadata|experimental.constrained.fptosi experimental.constrained.fptoui experimental.constrained.llround experimental.constrained.lround
14-22|anyfloat|anyfloat metadata metadata|experimental.constrained.fptrunc
17-22|anyfloat|same:0 anyint metadata metadata|experimental.constrained.ldexp
14-22|anyint|anyfloat metadata metadata|experimental.constrained.llrint experimental.constrained.lrint
14-22|anyfloat|same:0 same:0 metadata|experimental.constrained.maximum experimental.constrained.maxnum experimental.constrained.minimum experimental.constrained.minnum
14-22|anyfloat|same:0 i32 metadata metadata|experimental.constrained.powi
14-22|anyfloat|anyint metadata metadata|experimental.constrained.sitofp experimental.constrained.uitofp
17-22|token||experimental.convergence.anchor experimental.convergence.entry experimental.convergence.loop
18-22|anyint|anyvector i1!|experimental.cttz.elts
14-22|anyptr|anyptr|experimental.gc.get.pointer.base
14-22|i64|anyptr|experimental.gc.get.pointer.offset
14-22|any|token i32! i32!|experimental.gc.relocate
14-22|any|token|experimental.gc.result
14-22|token|i64! i32! anyptr i32! i32! ...|experimental.gc.statepoint
17-22|i32|anyint i32! i1!|experimental.get.vector.length
14-22||i1 ...|experimental.guard
20-20||anyptr anyint anyint i1!|experimental.memset.pattern
21-22||anyptr any anyint i1!|experimental.memset.pattern
19-19|any|i64 i32 p0 i32 ...|experimental.patchpoint
20-22|any|i64! i32! p0 i32! ...|experimental.patchpoint
14-16|i64|i64 i32 p0i8 i32 ...|experimental.patchpoint.i64
17-18|i64|i64 i32 p0 i32 ...|experimental.patchpoint.i64
14-16||i64 i32 p0i8 i32 ...|experimental.patchpoint.void
17-19||i64 i32 p0 i32 ...|experimental.patchpoint.void
20-22||i64! i32! p0 i32! ...|experimental.patchpoint.void
14-19||i64 i32 ...|experimental.stackmap
20-22||i64! i32! ...|experimental.stackmap
14-19|anyvector||experimental.stepvector
19-22|anyvector|same:0 lanes:0:i1 same:0|experimental.vector.compress
17-18|part:0:2 part:0:2|anyvector|experimental.vector.deinterleave2
14-14|anyvector|anyvector i64!|experimental.vector.extract
20-22|element:0|anyvector lanes:0:i1 element:0|experimental.vector.extract.last.active
19-22||anyvector anyint lanes:0:i1|experimental.vector.histogram.add
21-22||anyvector anyint lanes:0:i1|experimental.vector.histogram.uadd.sat experimental.vector.histogram.umax experimental.vector.histogram.umin
14-14|anyvector|same:0 anyvector i64!|experimental.vector.insert
17-18|anyvector|part:0:2 part:0:2|experimental.vector.interleave2
20-22|lanes:0:i1|anyvector anyvector lanes:0:i1|experimental.vector.match
19-21|same:0|anyvector anyvector|experimental.vector.partial.reduce.add
14-18|anyvector|same:0|experimental.vector.reverse
14-18|anyvector|same:0 same:0 i32!|experimental.vector.splice
18-22|anyvector|same:0 lanes:0:i1 i32|experimental.vp.reverse
19-21|anyvector|element:0 lanes:0:i1 i32|experimental.vp.splat
14-22|anyvector|same:0 same:0 i32! lanes:0:i1 i32 i32|experimental.vp.splice
15-16|anyvector|anyelementpointer:0 anyint lanes:0:i1 i32|experimental.vp.strided.load
17-22|anyvector|anyptr anyint lanes:0:i1 i32|experimental.vp.strided.load
15-16||anyvector anyelementpointer:0 anyint lanes:0:i1 i32|experimental.vp.strided.store
17-22||anyvector anyptr anyint lanes:0:i1 i32|experimental.vp.strided.store
14-22|i1||experimental.widenable.condition
20-22||...|fake.use
14-15|i32||flt.rounds
14-22|anyfloat|same:0 same:0 same:0|fma fmuladd
14-22|anyint|anyfloat|fptosi.sat fptoui.sat llrint llround lrint lround
15-22|anyfloat|anyfloat metadata|fptrunc.round
14-22|anyptr|i32!|frameaddress
17-22|anyfloat anyint|same:0|frexp
14-22|anyint|same:0 same:0 same:0|fshl fshr
14-16|p0i8|p0i8 p0p0i8|gcread
14-16||p0p0i8 p0i8|gcroot objc.storeStrong
14-16||p0i8 p0i8 p0p0i8|gcwrite
17-22||p0 p0 p0|gcwrite init.trampoline
14-22|anyvector|anyint same:1|get.active.lane.mask
17-22|anyint||get.fpenv
18-22|anyint||get.fpmode
16-22|i32||get.rounding
14-16||p0i8 p0i8 i32!|hwasan.check.memaccess hwasan.check.memaccess.shortgranules
17-22||p0 p0 i32!|hwasan.check.memaccess hwasan.check.memaccess.shortgranules
19-22||p0 i32! i64!|hwasan.check.memaccess.fixedshadow hwasan.check.memaccess.shortgranules.fixedshadow
14-22||...|icall.branch.funnel localescape objc.clang.arc.noop.use objc.clang.arc.use
14-16||p0i8 p0i8 p0i8|init.trampoline
19-22||p0 i64 i32 i32 p0|instrprof.callsite
14-16||p0i8 i64 i32 i32|instrprof.cover instrprof.increment
17-22||p0 i64 i32 i32|instrprof.cover instrprof.increment instrprof.timestamp
14-16||p0i8 i64 i32 i32 i64|instrprof.increment.step
17-22||p0 i64 i32 i32 i64|instrprof.increment.step
18-18||p0 i64 i32 p0 i1|instrprof.mcdc.condbitmap.update
18-22||p0 i64 i32|instrprof.mcdc.parameters
18-18||p0 i64 i32 i32 p0|instrprof.mcdc.tvbitmap.update
19-22||p0 i64 i32 p0|instrprof.mcdc.tvbitmap.update
14-16||p0i8 i64 i64 i32 i32|instrprof.value.profile
17-22||p0 i64 i64 i32 i32|instrprof.value.profile
14-16||p0{} i64! anyptr|invariant.end
17-22||p0 i64! anyptr|invariant.end
14-16|p0{}|i64! anyptr|invariant.start
17-22|p0|i64! anyptr|invariant.start
14-22|i1|any|is.constant
15-22|lanes:0:i1|anyfloat i32!|is.fpclass
14-22|anyptr|same:0|launder.invariant.group strip.invariant.group
17-22|anyfloat|same:0 anyint|ldexp
14-21||i64! anyptr|lifetime.end lifetime.start
22-22||anyptr|lifetime.end lifetime.start
14-16|p0i8|p0i8 anyint|load.relative
17-22|p0|p0 anyint|load.relative
14-16|p0i8|p0i8 p0i8 i32!|localrecover
17-22|p0|p0 p0 i32!|localrecover
14-22|i1|anyint|loop.decrement test.set.loop.iterations
22-22|anyvector|p0 p0 i64!|loop.dependence.raw.mask loop.dependence.war.mask
14-16||anyvector elementpointer:0 lanes:0:i1|masked.compressstore
17-22||anyvector p0 lanes:0:i1|masked.compressstore
14-16|anyvector|elementpointer:0 lanes:0:i1 same:0|masked.expandload
17-22|anyvector|p0 lanes:0:i1 same:0|masked.expandload
14-21|anyvector|anypointers:0 i32! lanes:0:i1 same:0|masked.gather
22-22|anyvector|anypointers:0 lanes:0:i1 same:0|masked.gather
14-21|anyvector|anyptr i32! lanes:0:i1 same:0|masked.load
22-22|anyvector|anyptr lanes:0:i1 same:0|masked.load
14-21||anyvector anypointers:0 i32! lanes:0:i1|masked.scatter
22-22||anyvector anypointers:0 lanes:0:i1|masked.scatter
14-21||anyvector anyptr i32! lanes:0:i1|masked.store
22-22||anyvector anyptr lanes:0:i1|masked.store
14-16|anyvector|elementpointer:0 anyint i1! i32! i32!|matrix.column.major.load
17-22|anyvector|p0 anyint i1! i32! i32!|matrix.column.major.load
14-16||anyvector elementpointer:0 anyint i1! i32! i32!|matrix.column.major.store
17-22||anyvector p0 anyint i1! i32! i32!|matrix.column.major.store
14-22|anyvector|anyvector anyvector i32! i32! i32!|matrix.multiply
14-22|anyvector|same:0 i32! i32!|matrix.transpose
14-22||anyptr anyptr anyint i1!|memcpy memmove
14-22||anyptr anyptr anyint i32!|memcpy.element.unordered.atomic memmove.element.unordered.atomic
14-18||anyptr anyptr anyint! i1!|memcpy.inline
19-22||anyptr anyptr anyint i1!|memcpy.inline
14-22||anyptr i8 anyint i1!|memset
14-22||anyptr i8 anyint i32!|memset.element.unordered.atomic
15-18||anyptr i8 anyint! i1!|memset.inline
19-22||anyptr i8 anyint i1!|memset.inline
21-22|same:0 same:0|anyfloat|modf sincospi
14-16||p0p0i8 p0p0i8|objc.arc.annotation.bottomup.bbend objc.arc.annotation.bottomup.bbstart objc.arc.annotation.topdown.bbend objc.arc.annotation.topdown.bbstart objc.copyWeak objc.moveWeak
21-22|p0|p0|objc.claimAutoreleasedReturnValue
14-16||p0p0i8|objc.destroyWeak
14-16|p0i8|p0p0i8 p0i8|objc.initWeak objc.storeWeak
14-16|p0i8|p0p0i8|objc.loadWeak objc.loadWeakRetained
14-22|anyint|anyptr i1! i1! i1!|objectsize
14-22||i32|pcmarker set.rounding
14-22|anyfloat|same:0 anyint|powi
14-15||anyptr i32! i32! i32|prefetch
16-22||anyptr i32! i32! i32!|prefetch
14-22|anyptr|anyptr i32! i32!|preserve.array.access.index preserve.struct.access.index
18-22|p0|p0|preserve.static.offset
14-22|anyptr|anyptr i32!|preserve.union.access.index
22-22|anyptr|same:0 i64 i1!|protected.field.ptr
14-22||i64 i64 i32 i64|pseudoprobe
14-15|anyptr|same:0 p0i8 p0i8 i32 p0i8|ptr.annotation
16-22|anyptr|same:0 anyptr same:1 i32 same:1|ptr.annotation
14-22|i64|i64 i32! i64|ptrauth.auth ptrauth.sign
14-22|i64|i64 i64|ptrauth.blend ptrauth.sign.generic
14-22|i64|i64 i32! i64 i32! i64|ptrauth.resign
14-22|i64|i64 i32!|ptrauth.strip
14-17|anyptr|same:0 anyint|ptrmask
18-22|any|same:0 anyint|ptrmask
15-16|i1|p0i8 metadata|public.type.test
17-22|i1|p0 metadata|public.type.test type.test
14-22|anyint|metadata|read_register read_volatile_register
14-22|i64||readcyclecounter
19-22|i64||readsteadycounter
22-22||metadata|reloc.none
17-22|||reset.fpenv
18-22|||reset.fpmode
14-16|p0i8|i32!|returnaddress
17-22|p0|i32!|returnaddress
14-22|anyint lanes:0:i1|same:0 same:0|sadd.with.overflow smul.with.overflow ssub.with.overflow uadd.with.overflow umul.with.overflow usub.with.overflow
19-22|anyint|anyint same:1|scmp ucmp
14-22|anyint|same:0 same:0 i32!|sdiv.fix sdiv.fix.sat smul.fix smul.fix.sat udiv.fix udiv.fix.sat umul.fix umul.fix.sat
17-22||anyint|set.fpenv
18-22||anyint|set.fpmode
14-22||anyint|set.loop.iterations
20-22|same:0 same:0|anyfloat|sincos
14-22|any|same:0|ssa.copy
22-22|anyptr||stackaddress
14-16||p0i8 p0p0i8|stackprotector
17-17||p0|stackrestore
18-22||anyptr|stackrestore
17-17|p0||stacksave
18-22|anyptr||stacksave
20-22|anyvector||stepvector
14-16|p0p0i8||swift.async.context.addr
14-22|anyint i1|same:0|test.start.loop.iterations
17-20|p0||thread.pointer
21-22|anyptr||thread.pointer
16-22|anyptr|same:0|threadlocal.address
14-16|p0i8 i1|p0i8 i32 metadata|type.checked.load
17-22|p0 i1|p0 i32 metadata|type.checked.load type.checked.load.relative
14-16|i1|p0i8 metadata|type.test
14-22||i8!|ubsantrap
17-18||p0 p0|va_copy
19-22||anyptr same:0|va_copy
17-18||p0|va_end va_start
19-22||anyptr|va_end va_start
14-15||p0i8 p0i8 p0i8 i32 p0i8|var.annotation
16-22||anyptr anyptr same:1 i32 same:1|var.annotation
19-22|part:0:2 part:0:2|anyvector|vector.deinterleave2
21-22|part:0:3 part:0:3 part:0:3|anyvector|vector.deinterleave3
21-22|part:0:4 part:0:4 part:0:4 part:0:4|anyvector|vector.deinterleave4
21-22|part:0:5 part:0:5 part:0:5 part:0:5 part:0:5|anyvector|vector.deinterleave5
21-22|part:0:6 part:0:6 part:0:6 part:0:6 part:0:6 part:0:6|anyvector|vector.deinterleave6
21-22|part:0:7 part:0:7 part:0:7 part:0:7 part:0:7 part:0:7 part:0:7|anyvector|vector.deinterleave7
21-22|part:0:8 part:0:8 part:0:8 part:0:8 part:0:8 part:0:8 part:0:8 part:0:8|anyvector|vector.deinterleave8
15-22|anyvector|anyvector i64!|vector.extract
15-22|anyvector|same:0 anyvector i64!|vector.insert
19-22|anyvector|part:0:2 part:0:2|vector.interleave2
21-22|anyvector|part:0:3 part:0:3 part:0:3|vector.interleave3
21-22|anyvector|part:0:4 part:0:4 part:0:4 part:0:4|vector.interleave4
21-22|anyvector|part:0:5 part:0:5 part:0:5 part:0:5 part:0:5|vector.interleave5
21-22|anyvector|part:0:6 part:0:6 part:0:6 part:0:6 part:0:6 part:0:6|vector.interleave6
21-22|anyvector|part:0:7 part:0:7 part:0:7 part:0:7 part:0:7 part:0:7 part:0:7|vector.interleave7
21-22|anyvector|part:0:8 part:0:8 part:0:8 part:0:8 part:0:8 part:0:8 part:0:8 part:0:8|vector.interleave8
22-22|same:0|anyvector anyvector|vector.partial.reduce.add
22-22|same:0|anyfloat anyfloat|vector.partial.reduce.fadd
14-22|element:0|anyvector|vector.reduce.add vector.reduce.and vector.reduce.fmax vector.reduce.fmin vector.reduce.mul vector.reduce.or vector.reduce.smax vector.reduce.smin vector.reduce.umax vector.reduce.umin vector.reduce.xor
14-22|element:0|element:0 anyvector|vector.reduce.fadd vector.reduce.fmul
17-22|element:0|anyvector|vector.reduce.fmaximum vector.reduce.fminimum
19-22|anyvector|same:0|vector.reverse
19-21|anyvector|same:0 same:0 i32!|vector.splice
22-22|anyvector|same:0 same:0 i32!|vector.splice.left vector.splice.right
16-16|anyvector|same:0 lanes:0:i1 i32 i1|vp.abs
17-22|anyvector|same:0 i1 lanes:0:i1 i32|vp.abs
14-22|anyvector|same:0 same:0 lanes:0:i1 i32|vp.add vp.and vp.ashr vp.fadd vp.fdiv vp.fmul vp.frem vp.fsub vp.lshr vp.mul vp.or vp.sdiv vp.shl vp.srem vp.sub vp.udiv vp.urem vp.xor
16-22|anyvector|same:0 lanes:0:i1 i32|vp.bitreverse vp.bswap vp.ceil vp.ctpop vp.fabs vp.floor vp.nearbyint vp.rint vp.round vp.roundeven vp.roundtozero vp.sqrt
16-22|anyvector|same:0 same:0 lanes:0:i1 i32|vp.copysign vp.maxnum vp.minnum vp.smax vp.smin vp.umax vp.umin
16-16|anyvector|same:0 lanes:0:i1 i32 i1!|vp.ctlz vp.cttz
17-22|anyvector|same:0 i1! lanes:0:i1 i32|vp.ctlz vp.cttz
19-22|anyint|anyvector i1! lanes:1:i1 i32|vp.cttz.elts
15-22|lanes:0:i1|anyvector same:0 metadata lanes:0:i1 i32|vp.fcmp vp.icmp
15-22|anyvector|same:0 same:0 same:0 lanes:0:i1 i32|vp.fma
16-22|anyvector|same:0 same:0 same:0 lanes:0:i1 i32|vp.fmuladd vp.fshl vp.fshr
15-22|anyvector|same:0 lanes:0:i1 i32|vp.fneg
15-22|anyvector|anyvector lanes:0:i1 i32|vp.fpext vp.fptosi vp.fptoui vp.fptrunc vp.inttoptr vp.ptrtoint vp.sext vp.sitofp vp.trunc vp.uitofp vp.zext
14-22|anyvector|anypointers:0 lanes:0:i1 i32|vp.gather
18-22|lanes:0:i1|anyvector i32! lanes:0:i1 i32|vp.is.fpclass
19-22|anyvector|anyvector lanes:0:i1 i32|vp.llrint vp.lrint
14-22|anyvector|anyptr lanes:0:i1 i32|vp.load
22-22|anyvector i32|anyptr lanes:0:i1 i32|vp.load.ff
18-22|anyvector|same:0 same:0 lanes:0:i1 i32|vp.maximum vp.minimum
14-22|anyvector|lanes:0:i1 same:0 same:0 i32|vp.merge vp.select
14-22|element:0|element:0 anyvector lanes:0:i1 i32|vp.reduce.add vp.reduce.and vp.reduce.fadd vp.reduce.fmax vp.reduce.fmin vp.reduce.fmul vp.reduce.mul vp.reduce.or vp.reduce.smax vp.reduce.smin vp.reduce.umax vp.reduce.umin vp.reduce.xor
19-22|element:0|element:0 anyvector lanes:0:i1 i32|vp.reduce.fmaximum vp.reduce.fminimum
19-22|anyvector|same:0 same:0 lanes:0:i1 i32|vp.sadd.sat vp.ssub.sat vp.uadd.sat vp.usub.sat
14-22||anyvector anypointers:0 lanes:0:i1 i32|vp.scatter
14-22||anyvector anyptr lanes:0:i1 i32|vp.store
14-22||metadata anyint|write_register
14-16||p0i8 i32|xray.customevent
17-22||p0 i64|xray.customevent
14-16||i16 p0i8 i32|xray.typedevent
17-22||i64 p0 i64|xray.typedevent`,
hexagon: `14-22|i32|i32|A2.abs A2.abssat A2.aslh A2.asrh A2.neg A2.negsat A2.not A2.satb A2.sath A2.satub A2.satuh A2.swiz A2.sxtb A2.sxth A2.tfr A2.zxtb A2.zxth C2.all8 C2.any8 C2.not C2.pxfer.map C2.tfrpr C2.tfrrp S2.brev S2.cl0 S2.cl1 S2.clb S2.clbnorm S2.ct0 S2.ct1 S2.svsathb S2.svsathub S2.vsplatrb
14-22|i64|i64|A2.absp A2.negp A2.notp A2.tfrp A2.vabsh A2.vabshsat A2.vabsw A2.vabswsat A2.vconj S2.brevp S2.deinterleave S2.interleave S2.vsathb.nopack S2.vsathub.nopack S2.vsatwh.nopack S2.vsatwuh.nopack
14-22|i32|i32 i32|A2.add A2.addh.h16.hh A2.addh.h16.hl A2.addh.h16.lh A2.addh.h16.ll A2.addh.h16.sat.hh A2.addh.h16.sat.hl A2.addh.h16.sat.lh A2.addh.h16.sat.ll A2.addh.l16.hl A2.addh.l16.ll A2.addh.l16.sat.hl A2.addh.l16.sat.ll A2.addsat A2.and A2.combine.hh A2.combine.hl A2.combine.lh A2.combine.ll A2.max A2.maxu A2.min A2.minu A2.or A2.sub A2.subh.h16.hh A2.subh.h16.hl A2.subh.h16.lh A2.subh.h16.ll A2.subh.h16.sat.hh A2.subh.h16.sat.hl A2.subh.h16.sat.lh A2.subh.h16.sat.ll A2.subh.l16.hl A2.subh.l16.ll A2.subh.l16.sat.hl A2.subh.l16.sat.ll A2.subsat A2.svaddh A2.svaddhs A2.svadduhs A2.svavgh A2.svavghs A2.svnavgh A2.svsubh A2.svsubhs A2.svsubuhs A2.xor A4.andn A4.cmpbeq A4.cmpbgt A4.cmpbgtu A4.cmpheq A4.cmphgt A4.cmphgtu A4.cround.rr A4.modwrapu A4.orn A4.rcmpeq A4.rcmpneq A4.round.rr A4.round.rr.sat C2.and C2.andn C2.bitsclr C2.bitsset C2.cmpeq C2.cmpgt C2.cmpgtu C2.cmplt C2.cmpltu C2.or C2.orn C2.vitpack C2.xor C4.cmplte C4.cmplteu C4.cmpneq C4.fastcorner9 C4.fastcorner9.not C4.nbitsclr C4.nbitsset M2.cmpyrs.s0 M2.cmpyrs.s1 M2.cmpyrsc.s0 M2.cmpyrsc.s1 M2.dpmpyss.rnd.s0 M2.hmmpyh.rs1 M2.hmmpyh.s1 M2.hmmpyl.rs1 M2.hmmpyl.s1 M2.mpy.hh.s0 M2.mpy.hh.s1 M2.mpy.hl.s0 M2.mpy.hl.s1 M2.mpy.lh.s0 M2.mpy.lh.s1 M2.mpy.ll.s0 M2.mpy.ll.s1 M2.mpy.rnd.hh.s0 M2.mpy.rnd.hh.s1 M2.mpy.rnd.hl.s0 M2.mpy.rnd.hl.s1 M2.mpy.rnd.lh.s0 M2.mpy.rnd.lh.s1 M2.mpy.rnd.ll.s0 M2.mpy.rnd.ll.s1 M2.mpy.sat.hh.s0 M2.mpy.sat.hh.s1 M2.mpy.sat.hl.s0 M2.mpy.sat.hl.s1 M2.mpy.sat.lh.s0 M2.mpy.sat.lh.s1 M2.mpy.sat.ll.s0 M2.mpy.sat.ll.s1 M2.mpy.sat.rnd.hh.s0 M2.mpy.sat.rnd.hh.s1 M2.mpy.sat.rnd.hl.s0 M2.mpy.sat.rnd.hl.s1 M2.mpy.sat.rnd.lh.s0 M2.mpy.sat.rnd.lh.s1 M2.mpy.sat.rnd.ll.s0 M2.mpy.sat.rnd.ll.s1 M2.mpy.up M2.mpy.up.s1 M2.mpy.up.s1.sat M2.mpyi M2.mpysu.up M2.mpyu.hh.s0 M2.mpyu.hh.s1 M2.mpyu.hl.s0 M2.mpyu.hl.s1 M2.mpyu.lh.s0 M2.mpyu.lh.s1 M2.mpyu.ll.s0 M2.mpyu.ll.s1 M2.mpyu.up M2.mpyui M2.vmpy2s.s0pack M2.vmpy2s.s1pack S2.asl.r.r S2.asl.r.r.sat S2.asr.r.r S2.asr.r.r.sat S2.clrbit.r S2.lsl.r.r S2.lsr.r.r S2.setbit.r S2.togglebit.r S2.tstbit.r S4.ntstbit.r S4.parity
14-22|i32|i32 i32!|A2.addi A2.andir A2.orir A2.tfrih A2.tfril A4.cmpbeqi A4.cmpbgti A4.cmpbgtui A4.cmpheqi A4.cmphgti A4.cmphgtui A4.cround.ri A4.rcmpeqi A4.rcmpneqi A4.round.ri A4.round.ri.sat A7.clip C2.bitsclri C2.cmpeqi C2.cmpgei C2.cmpgeui C2.cmpgti C2.cmpgtui C4.cmpltei C4.cmplteui C4.cmpneqi C4.nbitsclri M2.mpysmi S2.asl.i.r S2.asl.i.r.sat S2.asr.i.r S2.asr.i.r.rnd S2.asr.i.r.rnd.goodsyntax S2.clrbit.i S2.lsr.i.r S2.setbit.i S2.togglebit.i S2.tstbit.i S4.clbaddi S4.ntstbit.i S6.rol.i.r
14-22|i64|i64 i64|A2.addp A2.addpsat A2.andp A2.maxp A2.maxup A2.minp A2.minup A2.orp A2.subp A2.vaddb.map A2.vaddh A2.vaddhs A2.vaddub A2.vaddubs A2.vadduhs A2.vaddw A2.vaddws A2.vavgh A2.vavghcr A2.vavghr A2.vavgub A2.vavgubr A2.vavguh A2.vavguhr A2.vavguw A2.vavguwr A2.vavgw A2.vavgwcr A2.vavgwr A2.vmaxb A2.vmaxh A2.vmaxub A2.vmaxuh A2.vmaxuw A2.vmaxw A2.vminb A2.vminh A2.vminub A2.vminuh A2.vminuw A2.vminw A2.vnavgh A2.vnavghcr A2.vnavghr A2.vnavgw A2.vnavgwcr A2.vnavgwr A2.vraddub A2.vrsadub A2.vsubb.map A2.vsubh A2.vsubhs A2.vsubub A2.vsububs A2.vsubuhs A2.vsubw A2.vsubws A2.xorp A4.andnp A4.ornp M2.mmpyh.rs0 M2.mmpyh.rs1 M2.mmpyh.s0 M2.mmpyh.s1 M2.mmpyl.rs0 M2.mmpyl.rs1 M2.mmpyl.s0 M2.mmpyl.s1 M2.mmpyuh.rs0 M2.mmpyuh.rs1 M2.mmpyuh.s0 M2.mmpyuh.s1 M2.mmpyul.rs0 M2.mmpyul.rs1 M2.mmpyul.s0 M2.mmpyul.s1 M2.vabsdiffh M2.vabsdiffw M2.vcmpy.s0.sat.i M2.vcmpy.s0.sat.r M2.vcmpy.s1.sat.i M2.vcmpy.s1.sat.r M2.vdmpys.s0 M2.vdmpys.s1 M2.vmpy2es.s0 M2.vmpy2es.s1 M2.vrcmpyi.s0 M2.vrcmpyi.s0c M2.vrcmpyr.s0 M2.vrcmpyr.s0c M2.vrmpy.s0 M4.vrmpyeh.s0 M4.vrmpyeh.s1 M4.vrmpyoh.s0 M4.vrmpyoh.s1 M5.vdmpybsu M5.vrmpybsu M5.vrmpybuu M6.vabsdiffb M6.vabsdiffub M7.dcmpyiw M7.dcmpyiwc M7.dcmpyrw M7.dcmpyrwc M7.vdmpy S2.extractup.rp S2.lfsp S2.shuffeb S2.shuffeh S2.shuffob S2.shuffoh S2.vtrunewh S2.vtrunowh S4.extractp.rp S4.vxaddsubh S4.vxaddsubhr S4.vxaddsubw S4.vxsubaddh S4.vxsubaddhr S4.vxsubaddw S6.vtrunehb.ppp S6.vtrunohb.ppp
14-22|i64|i32 i64|A2.addsp
14-22|i64|i32! i32!|A2.combineii
14-22|i64|i32 i32|A2.combinew A4.bitsplit M2.cmpyi.s0 M2.cmpyr.s0 M2.cmpys.s0 M2.cmpys.s1 M2.cmpysc.s0 M2.cmpysc.s1 M2.dpmpyss.s0 M2.dpmpyuu.s0 M2.mpyd.hh.s0 M2.mpyd.hh.s1 M2.mpyd.hl.s0 M2.mpyd.hl.s1 M2.mpyd.lh.s0 M2.mpyd.lh.s1 M2.mpyd.ll.s0 M2.mpyd.ll.s1 M2.mpyd.rnd.hh.s0 M2.mpyd.rnd.hh.s1 M2.mpyd.rnd.hl.s0 M2.mpyd.rnd.hl.s1 M2.mpyd.rnd.lh.s0 M2.mpyd.rnd.lh.s1 M2.mpyd.rnd.ll.s0 M2.mpyd.rnd.ll.s1 M2.mpyud.hh.s0 M2.mpyud.hh.s1 M2.mpyud.hl.s0 M2.mpyud.hl.s1 M2.mpyud.lh.s0 M2.mpyud.lh.s1 M2.mpyud.ll.s0 M2.mpyud.ll.s1 M2.vmpy2s.s0 M2.vmpy2s.s1 M2.vmpy2su.s0 M2.vmpy2su.s1 M4.pmpyw M4.vpmpyh M5.vmpybsu M5.vmpybuu S2.packhl
14-22|i32|i64|A2.roundsat A2.sat S2.cl0p S2.cl1p S2.clbp S2.ct0p S2.ct1p S2.vrndpackwh S2.vrndpackwhs S2.vsathb S2.vsathub S2.vsatwh S2.vsatwuh S2.vtrunehb S2.vtrunohb S4.clbpnorm S5.popcountp
14-22|i32|i32! i32|A2.subri S4.lsli
14-22|i64|i32|A2.sxtw C2.mask S2.vsplatrh S2.vsxtbh S2.vsxthw S2.vzxtbh S2.vzxthw S6.vsplatrbp
14-22|i64|i32!|A2.tfrpi
14-22|i32|i32!|A2.tfrsi
14-22|i32|i64 i64|A2.vcmpbeq A2.vcmpbgtu A2.vcmpheq A2.vcmphgt A2.vcmphgtu A2.vcmpweq A2.vcmpwgt A2.vcmpwgtu A4.vcmpbeq.any A4.vcmpbgt A5.vaddhubs A6.vcmpbeq.notany C2.cmpeqp C2.cmpgtp C2.cmpgtup M2.vdmpyrs.s0 M2.vdmpyrs.s1 M2.vraddh M2.vradduh M7.wcmpyiw M7.wcmpyiw.rnd M7.wcmpyiwc M7.wcmpyiwc.rnd M7.wcmpyrw M7.wcmpyrw.rnd M7.wcmpyrwc M7.wcmpyrwc.rnd S2.parityp
14-22|i64|i64 i64 i64|A2.vraddub.acc A2.vrsadub.acc M2.mmachs.rs0 M2.mmachs.rs1 M2.mmachs.s0 M2.mmachs.s1 M2.mmacls.rs0 M2.mmacls.rs1 M2.mmacls.s0 M2.mmacls.s1 M2.mmacuhs.rs0 M2.mmacuhs.rs1 M2.mmacuhs.s0 M2.mmacuhs.s1 M2.mmaculs.rs0 M2.mmaculs.rs1 M2.mmaculs.s0 M2.mmaculs.s1 M2.vcmac.s0.sat.i M2.vcmac.s0.sat.r M2.vdmacs.s0 M2.vdmacs.s1 M2.vmac2es M2.vmac2es.s0 M2.vmac2es.s1 M2.vrcmaci.s0 M2.vrcmaci.s0c M2.vrcmacr.s0 M2.vrcmacr.s0c M2.vrmac.s0 M4.vrmpyeh.acc.s0 M4.vrmpyeh.acc.s1 M4.vrmpyoh.acc.s0 M4.vrmpyoh.acc.s1 M4.xor.xacc M5.vdmacbsu M5.vrmacbsu M5.vrmacbuu M7.dcmpyiw.acc M7.dcmpyiwc.acc M7.dcmpyrw.acc M7.dcmpyrwc.acc M7.vdmpy.acc S2.insertp.rp
14-22|i64|i32 i32!|A4.bitspliti A4.combineri
14-22|i32|i32 i64|A4.boundscheck S2.extractu.rp S4.extract.rp
14-22|i64|i32! i32|A4.combineir
14-22|i32|i64 i32|A4.tlbmatch M2.vrcmpys.s1rp M4.cmpyi.wh M4.cmpyi.whc M4.cmpyr.wh M4.cmpyr.whc S2.asr.r.svw.trun
14-22|i32|i64 i32!|A4.vcmpbeqi A4.vcmpbgti A4.vcmpbgtui A4.vcmpheqi A4.vcmphgti A4.vcmphgtui A4.vcmpweqi A4.vcmpwgti A4.vcmpwgtui S2.asr.i.svw.trun S4.clbpaddi S5.asrhub.rnd.sat.goodsyntax S5.asrhub.sat
14-22|i64|i64 i64 i32|A4.vrmaxh A4.vrmaxuh A4.vrmaxuw A4.vrmaxw A4.vrminh A4.vrminuh A4.vrminuw A4.vrminw M2.vrcmpys.acc.s1 S2.asl.r.p.acc S2.asl.r.p.and S2.asl.r.p.nac S2.asl.r.p.or S2.asl.r.p.xor S2.asr.r.p.acc S2.asr.r.p.and S2.asr.r.p.nac S2.asr.r.p.or S2.asr.r.p.xor S2.lsl.r.p.acc S2.lsl.r.p.and S2.lsl.r.p.nac S2.lsl.r.p.or S2.lsl.r.p.xor S2.lsr.r.p.acc S2.lsr.r.p.and S2.lsr.r.p.nac S2.lsr.r.p.or S2.lsr.r.p.xor S2.valignrb S2.vrcnegh S2.vsplicerb
14-22|i64|i64 i32!|A7.croundd.ri A7.vclip S2.asl.i.p S2.asl.i.vh S2.asl.i.vw S2.asr.i.p S2.asr.i.p.rnd S2.asr.i.p.rnd.goodsyntax S2.asr.i.vh S2.asr.i.vw S2.lsr.i.p S2.lsr.i.vh S2.lsr.i.vw S5.vasrhrnd.goodsyntax S6.rol.i.p
14-22|i64|i64 i32|A7.croundd.rr M2.vrcmpys.s1 S2.asl.r.p S2.asl.r.vh S2.asl.r.vw S2.asr.r.p S2.asr.r.vh S2.asr.r.vw S2.lsl.r.p S2.lsl.r.vh S2.lsl.r.vw S2.lsr.r.p S2.lsr.r.vh S2.lsr.r.vw S2.vcnegh S2.vcrotate
14-22|i32|i32 i32 i32|C2.mux C4.and.and C4.and.andn C4.and.or C4.and.orn C4.or.and C4.or.andn C4.or.or C4.or.orn M2.acci M2.maci M2.mnaci M2.mpy.acc.hh.s0 M2.mpy.acc.hh.s1 M2.mpy.acc.hl.s0 M2.mpy.acc.hl.s1 M2.mpy.acc.lh.s0 M2.mpy.acc.lh.s1 M2.mpy.acc.ll.s0 M2.mpy.acc.ll.s1 M2.mpy.acc.sat.hh.s0 M2.mpy.acc.sat.hh.s1 M2.mpy.acc.sat.hl.s0 M2.mpy.acc.sat.hl.s1 M2.mpy.acc.sat.lh.s0 M2.mpy.acc.sat.lh.s1 M2.mpy.acc.sat.ll.s0 M2.mpy.acc.sat.ll.s1 M2.mpy.nac.hh.s0 M2.mpy.nac.hh.s1 M2.mpy.nac.hl.s0 M2.mpy.nac.hl.s1 M2.mpy.nac.lh.s0 M2.mpy.nac.lh.s1 M2.mpy.nac.ll.s0 M2.mpy.nac.ll.s1 M2.mpy.nac.sat.hh.s0 M2.mpy.nac.sat.hh.s1 M2.mpy.nac.sat.hl.s0 M2.mpy.nac.sat.hl.s1 M2.mpy.nac.sat.lh.s0 M2.mpy.nac.sat.lh.s1 M2.mpy.nac.sat.ll.s0 M2.mpy.nac.sat.ll.s1 M2.mpyu.acc.hh.s0 M2.mpyu.acc.hh.s1 M2.mpyu.acc.hl.s0 M2.mpyu.acc.hl.s1 M2.mpyu.acc.lh.s0 M2.mpyu.acc.lh.s1 M2.mpyu.acc.ll.s0 M2.mpyu.acc.ll.s1 M2.mpyu.nac.hh.s0 M2.mpyu.nac.hh.s1 M2.mpyu.nac.hl.s0 M2.mpyu.nac.hl.s1 M2.mpyu.nac.lh.s0 M2.mpyu.nac.lh.s1 M2.mpyu.nac.ll.s0 M2.mpyu.nac.ll.s1 M2.nacci M2.subacc M2.xor.xacc M4.and.and M4.and.andn M4.and.or M4.and.xor M4.mac.up.s1.sat M4.mpyrr.addr M4.nac.up.s1.sat M4.or.and M4.or.andn M4.or.or M4.or.xor M4.xor.and M4.xor.andn M4.xor.or S2.asl.r.r.acc S2.asl.r.r.and S2.asl.r.r.nac S2.asl.r.r.or S2.asr.r.r.acc S2.asr.r.r.and S2.asr.r.r.nac S2.asr.r.r.or S2.lsl.r.r.acc S2.lsl.r.r.and S2.lsl.r.r.nac S2.lsl.r.r.or S2.lsr.r.r.acc S2.lsr.r.r.and S2.lsr.r.r.nac S2.lsr.r.r.or
14-22|i32|i32 i32! i32!|C2.muxii S2.extractu S4.extract
14-22|i32|i32 i32 i32!|C2.muxir M2.accii M2.macsin M2.macsip M2.naccii M4.mpyri.addr S2.addasl.rrri S2.asl.i.r.acc S2.asl.i.r.and S2.asl.i.r.nac S2.asl.i.r.or S2.asl.i.r.xacc S2.asr.i.r.acc S2.asr.i.r.and S2.asr.i.r.nac S2.asr.i.r.or S2.lsr.i.r.acc S2.lsr.i.r.and S2.lsr.i.r.nac S2.lsr.i.r.or S2.lsr.i.r.xacc S4.addaddi S4.or.andi S4.or.andix S4.or.ori S6.rol.i.r.acc S6.rol.i.r.and S6.rol.i.r.nac S6.rol.i.r.or S6.rol.i.r.xacc
14-22|i32|i32 i32! i32|C2.muxri M4.mpyri.addr.u2 S4.subaddi
14-22|i64|i32 i64 i64|C2.vmux
14-22|f64|i64|F2.conv.d2df F2.conv.ud2df
14-22|f32|i64|F2.conv.d2sf F2.conv.ud2sf
14-22|i64|f64|F2.conv.df2d F2.conv.df2d.chop F2.conv.df2ud F2.conv.df2ud.chop
14-22|f32|f64|F2.conv.df2sf
14-22|i32|f64|F2.conv.df2uw F2.conv.df2uw.chop F2.conv.df2w F2.conv.df2w.chop
14-22|i64|f32|F2.conv.sf2d F2.conv.sf2d.chop F2.conv.sf2ud F2.conv.sf2ud.chop
14-22|f64|f32|F2.conv.sf2df
14-22|i32|f32|F2.conv.sf2uw F2.conv.sf2uw.chop F2.conv.sf2w F2.conv.sf2w.chop
14-22|f64|i32|F2.conv.uw2df F2.conv.w2df
14-22|f32|i32|F2.conv.uw2sf F2.conv.w2sf
14-22|f64|f64 f64|F2.dfadd F2.dfmax F2.dfmin F2.dfmpyfix F2.dfmpyll F2.dfsub
14-22|i32|f64 i32!|F2.dfclass
14-22|i32|f64 f64|F2.dfcmpeq F2.dfcmpge F2.dfcmpgt F2.dfcmpuo
14-22|f64|i32!|F2.dfimm.n F2.dfimm.p
14-22|f64|f64 f64 f64|F2.dfmpyhh F2.dfmpylh
14-22|f32|f32 f32|F2.sfadd F2.sffixupd F2.sffixupn F2.sfmax F2.sfmin F2.sfmpy F2.sfsub
14-22|i32|f32 i32!|F2.sfclass
14-22|i32|f32 f32|F2.sfcmpeq F2.sfcmpge F2.sfcmpgt F2.sfcmpuo
14-22|f32|f32|F2.sffixupr
14-22|f32|f32 f32 f32|F2.sffma F2.sffma.lib F2.sffms F2.sffms.lib
14-22|f32|f32 f32 f32 i32|F2.sffma.sc
14-22|f32|i32!|F2.sfimm.n F2.sfimm.p
14-16|i32 p0i8|p0i8 i32|L2.loadrb.pbr L2.loadrh.pbr L2.loadri.pbr L2.loadrub.pbr L2.loadruh.pbr
17-22|i32 p0|p0 i32|L2.loadrb.pbr L2.loadrh.pbr L2.loadri.pbr L2.loadrub.pbr L2.loadruh.pbr
14-16|i32 p0i8|p0i8 i32 i32 p0i8|L2.loadrb.pci L2.loadrh.pci L2.loadri.pci L2.loadrub.pci L2.loadruh.pci
17-22|i32 p0|p0 i32 i32 p0|L2.loadrb.pci L2.loadrh.pci L2.loadri.pci L2.loadrub.pci L2.loadruh.pci
14-16|i32 p0i8|p0i8 i32 p0i8|L2.loadrb.pcr L2.loadrh.pcr L2.loadri.pcr L2.loadrub.pcr L2.loadruh.pcr
17-22|i32 p0|p0 i32 p0|L2.loadrb.pcr L2.loadrh.pcr L2.loadri.pcr L2.loadrub.pcr L2.loadruh.pcr
14-16|i64 p0i8|p0i8 i32|L2.loadrd.pbr
17-22|i64 p0|p0 i32|L2.loadrd.pbr
14-16|i64 p0i8|p0i8 i32 i32 p0i8|L2.loadrd.pci
17-22|i64 p0|p0 i32 i32 p0|L2.loadrd.pci
14-16|i64 p0i8|p0i8 i32 p0i8|L2.loadrd.pcr
17-22|i64 p0|p0 i32 p0|L2.loadrd.pcr
14-16|i32|p0i32|L2.loadw.locked
17-22|i32|p0|L2.loadw.locked
14-16|i64|p0i64|L4.loadd.locked
17-22|i64|p0|L4.loadd.locked
14-22|i64|i64 i32 i32|M2.cmaci.s0 M2.cmacr.s0 M2.cmacs.s0 M2.cmacs.s1 M2.cmacsc.s0 M2.cmacsc.s1 M2.cnacs.s0 M2.cnacs.s1 M2.cnacsc.s0 M2.cnacsc.s1 M2.dpmpyss.acc.s0 M2.dpmpyss.nac.s0 M2.dpmpyuu.acc.s0 M2.dpmpyuu.nac.s0 M2.mpyd.acc.hh.s0 M2.mpyd.acc.hh.s1 M2.mpyd.acc.hl.s0 M2.mpyd.acc.hl.s1 M2.mpyd.acc.lh.s0 M2.mpyd.acc.lh.s1 M2.mpyd.acc.ll.s0 M2.mpyd.acc.ll.s1 M2.mpyd.nac.hh.s0 M2.mpyd.nac.hh.s1 M2.mpyd.nac.hl.s0 M2.mpyd.nac.hl.s1 M2.mpyd.nac.lh.s0 M2.mpyd.nac.lh.s1 M2.mpyd.nac.ll.s0 M2.mpyd.nac.ll.s1 M2.mpyud.acc.hh.s0 M2.mpyud.acc.hh.s1 M2.mpyud.acc.hl.s0 M2.mpyud.acc.hl.s1 M2.mpyud.acc.lh.s0 M2.mpyud.acc.lh.s1 M2.mpyud.acc.ll.s0 M2.mpyud.acc.ll.s1 M2.mpyud.nac.hh.s0 M2.mpyud.nac.hh.s1 M2.mpyud.nac.hl.s0 M2.mpyud.nac.hl.s1 M2.mpyud.nac.lh.s0 M2.mpyud.nac.lh.s1 M2.mpyud.nac.ll.s0 M2.mpyud.nac.ll.s1 M2.vmac2 M2.vmac2s.s0 M2.vmac2s.s1 M2.vmac2su.s0 M2.vmac2su.s1 M4.pmpyw.acc M4.vpmpyh.acc M5.vmacbsu M5.vmacbuu
14-22|i32|i32! i32 i32!|M4.mpyri.addi S4.addi.asl.ri S4.addi.lsr.ri S4.andi.asl.ri S4.andi.lsr.ri S4.ori.asl.ri S4.ori.lsr.ri S4.subi.asl.ri S4.subi.lsr.ri
14-22|i32|i32! i32 i32|M4.mpyrr.addi
14-22|i64|i64 i64 i32!|S2.asl.i.p.acc S2.asl.i.p.and S2.asl.i.p.nac S2.asl.i.p.or S2.asl.i.p.xacc S2.asr.i.p.acc S2.asr.i.p.and S2.asr.i.p.nac S2.asr.i.p.or S2.lsr.i.p.acc S2.lsr.i.p.and S2.lsr.i.p.nac S2.lsr.i.p.or S2.lsr.i.p.xacc S2.valignib S2.vspliceib S6.rol.i.p.acc S6.rol.i.p.and S6.rol.i.p.nac S6.rol.i.p.or S6.rol.i.p.xacc
14-22|i64|i64 i32! i32!|S2.extractup S4.extractp
14-22|i32|i32 i32 i32! i32!|S2.insert S2.tableidxb.goodsyntax S2.tableidxd.goodsyntax S2.tableidxh.goodsyntax S2.tableidxw.goodsyntax
14-22|i32|i32 i32 i64|S2.insert.rp
14-22|i64|i64 i64 i32! i32!|S2.insertp
14-22|i32|i32! i32!|S2.mask
14-16|p0i8|p0i8 i32 i32|S2.storerb.pbr S2.storerf.pbr S2.storerh.pbr S2.storeri.pbr
17-22|p0|p0 i32 i32|S2.storerb.pbr S2.storerf.pbr S2.storerh.pbr S2.storeri.pbr
14-16|p0i8|p0i8 i32 i32 i32 p0i8|S2.storerb.pci S2.storerf.pci S2.storerh.pci S2.storeri.pci
17-22|p0|p0 i32 i32 i32 p0|S2.storerb.pci S2.storerf.pci S2.storerh.pci S2.storeri.pci
14-16|p0i8|p0i8 i32 i32 p0i8|S2.storerb.pcr S2.storerf.pcr S2.storerh.pcr S2.storeri.pcr
17-22|p0|p0 i32 i32 p0|S2.storerb.pcr S2.storerf.pcr S2.storerh.pcr S2.storeri.pcr
14-16|p0i8|p0i8 i64 i32|S2.storerd.pbr
17-22|p0|p0 i64 i32|S2.storerd.pbr
14-16|p0i8|p0i8 i32 i32 i64 p0i8|S2.storerd.pci
17-22|p0|p0 i32 i32 i64 p0|S2.storerd.pci
14-16|p0i8|p0i8 i32 i64 p0i8|S2.storerd.pcr
17-22|p0|p0 i32 i64 p0|S2.storerd.pcr
14-16|i32|p0i32 i32|S2.storew.locked
17-22|i32|p0 i32|S2.storew.locked
14-16|i32|p0i64 i64|S4.stored.locked
17-22|i32|p0 i64|S4.stored.locked
14-22|i64|i64 i32 i32!|S4.vrcrotate
14-22|i64|i64 i64 i32 i32!|S4.vrcrotate.acc
14-22|i32|v16i32 i32|V6.extractw
14-22|i32|v32i32 i32|V6.extractw.128B
20-22|v16i32|v16i32 i32|V6.get.qfext V6.set.qfext V6.vmpy.rt.hf V6.vmpy.rt.qf16 V6.vmpy.rt.sf
20-22|v32i32|v32i32 i32|V6.get.qfext.128B V6.set.qfext.128B V6.vmpy.rt.hf.128B V6.vmpy.rt.qf16.128B V6.vmpy.rt.sf.128B
20-22|v16i32|v16i32 v16i32 i32|V6.get.qfext.oracc
20-22|v32i32|v32i32 v32i32 i32|V6.get.qfext.oracc.128B
14-22|v16i32|v32i32|V6.hi V6.lo V6.vconv.hf.qf32
14-22|v32i32|v64i32|V6.hi.128B V6.lo.128B V6.vconv.hf.qf32.128B
14-22|v16i32|i32|V6.lvsplatb V6.lvsplath V6.lvsplatw
14-22|v32i32|i32|V6.lvsplatb.128B V6.lvsplath.128B V6.lvsplatw.128B
14-22|v64i1|v64i1 v64i1|V6.pred.and V6.pred.and.n V6.pred.or V6.pred.or.n V6.pred.xor V6.shuffeqh V6.shuffeqw
14-22|v128i1|v128i1 v128i1|V6.pred.and.128B V6.pred.and.n.128B V6.pred.or.128B V6.pred.or.n.128B V6.pred.xor.128B V6.shuffeqh.128B V6.shuffeqw.128B
14-22|v64i1|v64i1|V6.pred.not
14-22|v128i1|v128i1|V6.pred.not.128B
14-22|v64i1|i32|V6.pred.scalar2 V6.pred.scalar2v2
14-22|v128i1|i32|V6.pred.scalar2.128B V6.pred.scalar2v2.128B
14-22|anyvector|anyvector|V6.pred.typecast V6.pred.typecast.128B
14-22|v32i32|v32i32 v32i32 i32!|V6.v6mpyhubs10 V6.v6mpyvubs10 V6.valignbi.128B V6.vlalignbi.128B V6.vlutvvbi.128B
14-22|v64i32|v64i32 v64i32 i32!|V6.v6mpyhubs10.128B V6.v6mpyvubs10.128B
14-22|v32i32|v32i32 v32i32 v32i32 i32!|V6.v6mpyhubs10.vxx V6.v6mpyvubs10.vxx V6.vlutvvb.oracci.128B
14-22|v64i32|v64i32 v64i32 v64i32 i32!|V6.v6mpyhubs10.vxx.128B V6.v6mpyvubs10.vxx.128B
14-16|v16i32|i1 p0v16i32 i32!|V6.vL32b.npred.ai V6.vL32b.nt.npred.ai V6.vL32b.nt.pred.ai V6.vL32b.pred.ai
17-22|v16i32|i1 p0 i32!|V6.vL32b.npred.ai V6.vL32b.nt.npred.ai V6.vL32b.nt.pred.ai V6.vL32b.pred.ai
14-16|v32i32|i1 p0v32i32 i32!|V6.vL32b.npred.ai.128B V6.vL32b.nt.npred.ai.128B V6.vL32b.nt.pred.ai.128B V6.vL32b.pred.ai.128B
17-22|v32i32|i1 p0 i32!|V6.vL32b.npred.ai.128B V6.vL32b.nt.npred.ai.128B V6.vL32b.nt.pred.ai.128B V6.vL32b.pred.ai.128B
14-16|v16i32 p0v16i32|i1 p0v16i32 i32!|V6.vL32b.npred.pi V6.vL32b.nt.npred.pi V6.vL32b.nt.pred.pi V6.vL32b.pred.pi
17-22|v16i32 p0|i1 p0 i32!|V6.vL32b.npred.pi V6.vL32b.nt.npred.pi V6.vL32b.nt.pred.pi V6.vL32b.pred.pi
14-16|v32i32 p0v32i32|i1 p0v32i32 i32!|V6.vL32b.npred.pi.128B V6.vL32b.nt.npred.pi.128B V6.vL32b.nt.pred.pi.128B V6.vL32b.pred.pi.128B
17-22|v32i32 p0|i1 p0 i32!|V6.vL32b.npred.pi.128B V6.vL32b.nt.npred.pi.128B V6.vL32b.nt.pred.pi.128B V6.vL32b.pred.pi.128B
14-16|v16i32 p0v16i32|i1 p0v16i32 i32|V6.vL32b.npred.ppu V6.vL32b.nt.npred.ppu V6.vL32b.nt.pred.ppu V6.vL32b.pred.ppu
17-22|v16i32 p0|i1 p0 i32|V6.vL32b.npred.ppu V6.vL32b.nt.npred.ppu V6.vL32b.nt.pred.ppu V6.vL32b.pred.ppu
14-16|v32i32 p0v32i32|i1 p0v32i32 i32|V6.vL32b.npred.ppu.128B V6.vL32b.nt.npred.ppu.128B V6.vL32b.nt.pred.ppu.128B V6.vL32b.pred.ppu.128B
17-22|v32i32 p0|i1 p0 i32|V6.vL32b.npred.ppu.128B V6.vL32b.nt.npred.ppu.128B V6.vL32b.nt.pred.ppu.128B V6.vL32b.pred.ppu.128B
14-16||i1 p0v16i32 i32! v16i32|V6.vS32Ub.npred.ai V6.vS32Ub.pred.ai V6.vS32b.npred.ai V6.vS32b.nt.npred.ai V6.vS32b.nt.pred.ai V6.vS32b.pred.ai
17-22||i1 p0 i32! v16i32|V6.vS32Ub.npred.ai V6.vS32Ub.pred.ai V6.vS32b.npred.ai V6.vS32b.nt.npred.ai V6.vS32b.nt.pred.ai V6.vS32b.pred.ai
14-16||i1 p0v32i32 i32! v32i32|V6.vS32Ub.npred.ai.128B V6.vS32Ub.pred.ai.128B V6.vS32b.npred.ai.128B V6.vS32b.nt.npred.ai.128B V6.vS32b.nt.pred.ai.128B V6.vS32b.pred.ai.128B
17-22||i1 p0 i32! v32i32|V6.vS32Ub.npred.ai.128B V6.vS32Ub.pred.ai.128B V6.vS32b.npred.ai.128B V6.vS32b.nt.npred.ai.128B V6.vS32b.nt.pred.ai.128B V6.vS32b.pred.ai.128B
14-16|p0v16i32|i1 p0v16i32 i32! v16i32|V6.vS32Ub.npred.pi V6.vS32Ub.pred.pi V6.vS32b.npred.pi V6.vS32b.nt.npred.pi V6.vS32b.nt.pred.pi V6.vS32b.pred.pi
17-22|p0|i1 p0 i32! v16i32|V6.vS32Ub.npred.pi V6.vS32Ub.pred.pi V6.vS32b.npred.pi V6.vS32b.nt.npred.pi V6.vS32b.nt.pred.pi V6.vS32b.pred.pi
14-16|p0v32i32|i1 p0v32i32 i32! v32i32|V6.vS32Ub.npred.pi.128B V6.vS32Ub.pred.pi.128B V6.vS32b.npred.pi.128B V6.vS32b.nt.npred.pi.128B V6.vS32b.nt.pred.pi.128B V6.vS32b.pred.pi.128B
17-22|p0|i1 p0 i32! v32i32|V6.vS32Ub.npred.pi.128B V6.vS32Ub.pred.pi.128B V6.vS32b.npred.pi.128B V6.vS32b.nt.npred.pi.128B V6.vS32b.nt.pred.pi.128B V6.vS32b.pred.pi.128B
14-16|p0v16i32|i1 p0v16i32 i32 v16i32|V6.vS32Ub.npred.ppu V6.vS32Ub.pred.ppu V6.vS32b.npred.ppu V6.vS32b.nt.npred.ppu V6.vS32b.nt.pred.ppu V6.vS32b.pred.ppu
17-22|p0|i1 p0 i32 v16i32|V6.vS32Ub.npred.ppu V6.vS32Ub.pred.ppu V6.vS32b.npred.ppu V6.vS32b.nt.npred.ppu V6.vS32b.nt.pred.ppu V6.vS32b.pred.ppu
14-16|p0v32i32|i1 p0v32i32 i32 v32i32|V6.vS32Ub.npred.ppu.128B V6.vS32Ub.pred.ppu.128B V6.vS32b.npred.ppu.128B V6.vS32b.nt.npred.ppu.128B V6.vS32b.nt.pred.ppu.128B V6.vS32b.pred.ppu.128B
17-22|p0|i1 p0 i32 v32i32|V6.vS32Ub.npred.ppu.128B V6.vS32Ub.pred.ppu.128B V6.vS32b.npred.ppu.128B V6.vS32b.nt.npred.ppu.128B V6.vS32b.nt.pred.ppu.128B V6.vS32b.pred.ppu.128B
14-16||v64i1 p0i8 v16i32|V6.vS32b.nqpred.ai V6.vS32b.nt.nqpred.ai V6.vS32b.nt.qpred.ai V6.vS32b.qpred.ai V6.vmaskedstorenq V6.vmaskedstorentnq V6.vmaskedstorentq V6.vmaskedstoreq
17-22||v64i1 p0 v16i32|V6.vS32b.nqpred.ai V6.vS32b.nt.nqpred.ai V6.vS32b.nt.qpred.ai V6.vS32b.qpred.ai V6.vmaskedstorenq V6.vmaskedstorentnq V6.vmaskedstorentq V6.vmaskedstoreq
14-16||v128i1 p0i8 v32i32|V6.vS32b.nqpred.ai.128B V6.vS32b.nt.nqpred.ai.128B V6.vS32b.nt.qpred.ai.128B V6.vS32b.qpred.ai.128B V6.vmaskedstorenq.128B V6.vmaskedstorentnq.128B V6.vmaskedstorentq.128B V6.vmaskedstoreq.128B
17-22||v128i1 p0 v32i32|V6.vS32b.nqpred.ai.128B V6.vS32b.nt.nqpred.ai.128B V6.vS32b.nt.qpred.ai.128B V6.vS32b.qpred.ai.128B V6.vmaskedstorenq.128B V6.vmaskedstorentnq.128B V6.vmaskedstorentq.128B V6.vmaskedstoreq.128B
20-22|v16i32|v16i32|V6.vabs.f8 V6.vfneg.f8
20-22|v32i32|v32i32|V6.vabs.f8.128B V6.vfneg.f8.128B
14-22|v16i32|v16i32|V6.vabs.hf V6.vabs.sf V6.vabsb V6.vabsb.sat V6.vabsh V6.vabsh.sat V6.vabsw V6.vabsw.sat V6.vassign V6.vassign.fp V6.vcl0h V6.vcl0w V6.vconv.hf.qf16 V6.vconv.sf.qf32 V6.vcvt.h.hf V6.vcvt.hf.h V6.vcvt.hf.uh V6.vcvt.uh.hf V6.vdealb V6.vdealh V6.vfneg.hf V6.vfneg.sf V6.vnormamth V6.vnormamtw V6.vnot V6.vpopcounth V6.vshuffb V6.vshuffh
14-22|v32i32|v32i32|V6.vabs.hf.128B V6.vabs.sf.128B V6.vabsb.128B V6.vabsb.sat.128B V6.vabsh.128B V6.vabsh.sat.128B V6.vabsw.128B V6.vabsw.sat.128B V6.vassign.128B V6.vassign.fp.128B V6.vassignp V6.vcl0h.128B V6.vcl0w.128B V6.vconv.hf.qf16.128B V6.vconv.sf.qf32.128B V6.vcvt.h.hf.128B V6.vcvt.hf.h.128B V6.vcvt.hf.uh.128B V6.vcvt.uh.hf.128B V6.vdealb.128B V6.vdealh.128B V6.vfneg.hf.128B V6.vfneg.sf.128B V6.vnormamth.128B V6.vnormamtw.128B V6.vnot.128B V6.vpopcounth.128B V6.vshuffb.128B V6.vshuffh.128B
22-22|v16i32|v16i32|V6.vabs.qf16.hf V6.vabs.qf16.qf16 V6.vabs.qf32.qf32 V6.vabs.qf32.sf V6.vconv.f8.qf16 V6.vconv.h.hf.rnd V6.vconv.qf16.hf V6.vconv.qf16.qf16 V6.vconv.qf32.qf32 V6.vconv.qf32.sf V6.vilog2.hf V6.vilog2.qf16 V6.vilog2.qf32 V6.vilog2.sf V6.vneg.qf16.hf V6.vneg.qf16.qf16 V6.vneg.qf32.qf32 V6.vneg.qf32.sf
22-22|v32i32|v32i32|V6.vabs.qf16.hf.128B V6.vabs.qf16.qf16.128B V6.vabs.qf32.qf32.128B V6.vabs.qf32.sf.128B V6.vconv.f8.qf16.128B V6.vconv.h.hf.rnd.128B V6.vconv.qf16.hf.128B V6.vconv.qf16.qf16.128B V6.vconv.qf32.qf32.128B V6.vconv.qf32.sf.128B V6.vilog2.hf.128B V6.vilog2.qf16.128B V6.vilog2.qf32.128B V6.vilog2.sf.128B V6.vneg.qf16.hf.128B V6.vneg.qf16.qf16.128B V6.vneg.qf32.qf32.128B V6.vneg.qf32.sf.128B
14-22|v16i32|v16i32 v16i32|V6.vabsdiffh V6.vabsdiffub V6.vabsdiffuh V6.vabsdiffw V6.vadd.hf V6.vadd.hf.hf V6.vadd.qf16 V6.vadd.qf16.mix V6.vadd.qf32 V6.vadd.qf32.mix V6.vadd.sf V6.vadd.sf.sf V6.vaddb V6.vaddbsat V6.vaddclbh V6.vaddclbw V6.vaddh V6.vaddhsat V6.vaddubsat V6.vaddububb.sat V6.vadduhsat V6.vadduwsat V6.vaddw V6.vaddwsat V6.vand V6.vaslhv V6.vaslwv V6.vasrhv V6.vasrwv V6.vavgb V6.vavgbrnd V6.vavgh V6.vavghrnd V6.vavgub V6.vavgubrnd V6.vavguh V6.vavguhrnd V6.vavguw V6.vavguwrnd V6.vavgw V6.vavgwrnd V6.vcvt.b.hf V6.vcvt.hf.sf V6.vcvt.ub.hf V6.vdealb4w V6.vdelta V6.vdmpy.sf.hf V6.vdmpyhvsat V6.vfmax.hf V6.vfmax.sf V6.vfmin.hf V6.vfmin.sf V6.vlsrhv V6.vlsrwv V6.vmax.hf V6.vmax.sf V6.vmaxb V6.vmaxh V6.vmaxub V6.vmaxuh V6.vmaxw V6.vmin.hf V6.vmin.sf V6.vminb V6.vminh V6.vminub V6.vminuh V6.vminw V6.vmpy.hf.hf V6.vmpy.qf16 V6.vmpy.qf16.hf V6.vmpy.qf16.mix.hf V6.vmpy.qf32 V6.vmpy.qf32.sf V6.vmpy.sf.sf V6.vmpyewuh V6.vmpyhvsrs V6.vmpyieoh V6.vmpyiewuh V6.vmpyih V6.vmpyiowh V6.vmpyowh V6.vmpyowh.rnd V6.vmpyuhvs V6.vnavgb V6.vnavgh V6.vnavgub V6.vnavgw V6.vor V6.vpackeb V6.vpackeh V6.vpackhb.sat V6.vpackhub.sat V6.vpackob V6.vpackoh V6.vpackwh.sat V6.vpackwuh.sat V6.vrdelta V6.vrmpybusv V6.vrmpybv V6.vrmpyubv V6.vrotr V6.vroundhb V6.vroundhub V6.vrounduhub V6.vrounduwuh V6.vroundwh V6.vroundwuh V6.vsatdw V6.vsathub V6.vsatuwuh V6.vsatwh V6.vshufeh V6.vshuffeb V6.vshuffob V6.vshufoh V6.vsub.hf V6.vsub.hf.hf V6.vsub.qf16 V6.vsub.qf16.mix V6.vsub.qf32 V6.vsub.qf32.mix V6.vsub.sf V6.vsub.sf.sf V6.vsubb V6.vsubbsat V6.vsubh V6.vsubhsat V6.vsububsat V6.vsubububb.sat V6.vsubuhsat V6.vsubuwsat V6.vsubw V6.vsubwsat V6.vxor
14-22|v32i32|v32i32 v32i32|V6.vabsdiffh.128B V6.vabsdiffub.128B V6.vabsdiffuh.128B V6.vabsdiffw.128B V6.vadd.hf.128B V6.vadd.hf.hf.128B V6.vadd.qf16.128B V6.vadd.qf16.mix.128B V6.vadd.qf32.128B V6.vadd.qf32.mix.128B V6.vadd.sf.128B V6.vadd.sf.sf.128B V6.vaddb.128B V6.vaddb.dv V6.vaddbsat.128B V6.vaddbsat.dv V6.vaddclbh.128B V6.vaddclbw.128B V6.vaddh.128B V6.vaddh.dv V6.vaddhsat.128B V6.vaddhsat.dv V6.vaddubsat.128B V6.vaddubsat.dv V6.vaddububb.sat.128B V6.vadduhsat.128B V6.vadduhsat.dv V6.vadduwsat.128B V6.vadduwsat.dv V6.vaddw.128B V6.vaddw.dv V6.vaddwsat.128B V6.vaddwsat.dv V6.vand.128B V6.vaslhv.128B V6.vaslwv.128B V6.vasrhv.128B V6.vasrwv.128B V6.vavgb.128B V6.vavgbrnd.128B V6.vavgh.128B V6.vavghrnd.128B V6.vavgub.128B V6.vavgubrnd.128B V6.vavguh.128B V6.vavguhrnd.128B V6.vavguw.128B V6.vavguwrnd.128B V6.vavgw.128B V6.vavgwrnd.128B V6.vcvt.b.hf.128B V6.vcvt.hf.sf.128B V6.vcvt.ub.hf.128B V6.vdealb4w.128B V6.vdelta.128B V6.vdmpy.sf.hf.128B V6.vdmpyhvsat.128B V6.vfmax.hf.128B V6.vfmax.sf.128B V6.vfmin.hf.128B V6.vfmin.sf.128B V6.vlsrhv.128B V6.vlsrwv.128B V6.vmax.hf.128B V6.vmax.sf.128B V6.vmaxb.128B V6.vmaxh.128B V6.vmaxub.128B V6.vmaxuh.128B V6.vmaxw.128B V6.vmin.hf.128B V6.vmin.sf.128B V6.vminb.128B V6.vminh.128B V6.vminub.128B V6.vminuh.128B V6.vminw.128B V6.vmpabusv V6.vmpabuuv V6.vmpy.hf.hf.128B V6.vmpy.qf16.128B V6.vmpy.qf16.hf.128B V6.vmpy.qf16.mix.hf.128B V6.vmpy.qf32.128B V6.vmpy.qf32.sf.128B V6.vmpy.sf.sf.128B V6.vmpyewuh.128B V6.vmpyhvsrs.128B V6.vmpyieoh.128B V6.vmpyiewuh.128B V6.vmpyih.128B V6.vmpyiowh.128B V6.vmpyowh.128B V6.vmpyowh.rnd.128B V6.vmpyuhvs.128B V6.vnavgb.128B V6.vnavgh.128B V6.vnavgub.128B V6.vnavgw.128B V6.vor.128B V6.vpackeb.128B V6.vpackeh.128B V6.vpackhb.sat.128B V6.vpackhub.sat.128B V6.vpackob.128B V6.vpackoh.128B V6.vpackwh.sat.128B V6.vpackwuh.sat.128B V6.vrdelta.128B V6.vrmpybusv.128B V6.vrmpybv.128B V6.vrmpyubv.128B V6.vrotr.128B V6.vroundhb.128B V6.vroundhub.128B V6.vrounduhub.128B V6.vrounduwuh.128B V6.vroundwh.128B V6.vroundwuh.128B V6.vsatdw.128B V6.vsathub.128B V6.vsatuwuh.128B V6.vsatwh.128B V6.vshufeh.128B V6.vshuffeb.128B V6.vshuffob.128B V6.vshufoh.128B V6.vsub.hf.128B V6.vsub.hf.hf.128B V6.vsub.qf16.128B V6.vsub.qf16.mix.128B V6.vsub.qf32.128B V6.vsub.qf32.mix.128B V6.vsub.sf.128B V6.vsub.sf.sf.128B V6.vsubb.128B V6.vsubb.dv V6.vsubbsat.128B V6.vsubbsat.dv V6.vsubh.128B V6.vsubh.dv V6.vsubhsat.128B V6.vsubhsat.dv V6.vsububsat.128B V6.vsububsat.dv V6.vsubububb.sat.128B V6.vsubuhsat.128B V6.vsubuhsat.dv V6.vsubuwsat.128B V6.vsubuwsat.dv V6.vsubw.128B V6.vsubw.dv V6.vsubwsat.128B V6.vsubwsat.dv V6.vxor.128B
20-22|v32i32|v16i32 v16i32|V6.vadd.hf.f8 V6.vmpy.hf.f8 V6.vsub.hf.f8
20-22|v64i32|v32i32 v32i32|V6.vadd.hf.f8.128B V6.vmpy.hf.f8.128B V6.vsub.hf.f8.128B
16-22|v32i32|v16i32 v16i32|V6.vadd.sf.bf V6.vmpy.sf.bf V6.vsub.sf.bf
16-22|v64i32|v32i32 v32i32|V6.vadd.sf.bf.128B V6.vmpy.sf.bf.128B V6.vsub.sf.bf.128B
14-22|v32i32|v16i32 v16i32|V6.vadd.sf.hf V6.vaddhw V6.vaddubh V6.vadduhw V6.vcombine V6.vmpy.qf32.hf V6.vmpy.qf32.mix.hf V6.vmpy.qf32.qf16 V6.vmpy.sf.hf V6.vmpybusv V6.vmpybv V6.vmpyewuh.64 V6.vmpyhus V6.vmpyhv V6.vmpyubv V6.vmpyuhv V6.vshufoeb V6.vshufoeh V6.vsub.sf.hf V6.vsubhw V6.vsububh V6.vsubuhw
14-22|v64i32|v32i32 v32i32|V6.vadd.sf.hf.128B V6.vaddhw.128B V6.vaddubh.128B V6.vadduhw.128B V6.vcombine.128B V6.vmpy.qf32.hf.128B V6.vmpy.qf32.mix.hf.128B V6.vmpy.qf32.qf16.128B V6.vmpy.sf.hf.128B V6.vmpybusv.128B V6.vmpybv.128B V6.vmpyewuh.64.128B V6.vmpyhus.128B V6.vmpyhv.128B V6.vmpyubv.128B V6.vmpyuhv.128B V6.vshufoeb.128B V6.vshufoeh.128B V6.vsub.sf.hf.128B V6.vsubhw.128B V6.vsububh.128B V6.vsubuhw.128B
14-22|v64i32|v64i32 v64i32|V6.vaddb.dv.128B V6.vaddbsat.dv.128B V6.vaddh.dv.128B V6.vaddhsat.dv.128B V6.vaddubsat.dv.128B V6.vadduhsat.dv.128B V6.vadduwsat.dv.128B V6.vaddw.dv.128B V6.vaddwsat.dv.128B V6.vmpabusv.128B V6.vmpabuuv.128B V6.vsubb.dv.128B V6.vsubbsat.dv.128B V6.vsubh.dv.128B V6.vsubhsat.dv.128B V6.vsububsat.dv.128B V6.vsubuhsat.dv.128B V6.vsubuwsat.dv.128B V6.vsubw.dv.128B V6.vsubwsat.dv.128B
14-22|v16i32|v64i1 v16i32 v16i32|V6.vaddbnq V6.vaddbq V6.vaddhnq V6.vaddhq V6.vaddwnq V6.vaddwq V6.vmux V6.vsubbnq V6.vsubbq V6.vsubhnq V6.vsubhq V6.vsubwnq V6.vsubwq
14-22|v32i32|v128i1 v32i32 v32i32|V6.vaddbnq.128B V6.vaddbq.128B V6.vaddhnq.128B V6.vaddhq.128B V6.vaddwnq.128B V6.vaddwq.128B V6.vmux.128B V6.vsubbnq.128B V6.vsubbq.128B V6.vsubhnq.128B V6.vsubhq.128B V6.vsubwnq.128B V6.vsubwq.128B
14-22|v16i32 v64i1|v16i32 v16i32 v64i1|V6.vaddcarry V6.vsubcarry
14-22|v32i32 v128i1|v32i32 v32i32 v128i1|V6.vaddcarry.128B V6.vsubcarry.128B
16-22|v16i32 v64i1|v16i32 v16i32|V6.vaddcarryo V6.vsubcarryo
16-22|v32i32 v128i1|v32i32 v32i32|V6.vaddcarryo.128B V6.vsubcarryo.128B
14-22|v16i32|v16i32 v16i32 v64i1|V6.vaddcarrysat
14-22|v32i32|v32i32 v32i32 v128i1|V6.vaddcarrysat.128B
14-22|v32i32|v32i32 v16i32 v16i32|V6.vaddhw.acc V6.vaddubh.acc V6.vadduhw.acc V6.vasr.into V6.vmpy.sf.hf.acc V6.vmpybusv.acc V6.vmpybv.acc V6.vmpyhus.acc V6.vmpyhv.acc V6.vmpyowh.64.acc V6.vmpyubv.acc V6.vmpyuhv.acc
14-22|v64i32|v64i32 v32i32 v32i32|V6.vaddhw.acc.128B V6.vaddubh.acc.128B V6.vadduhw.acc.128B V6.vasr.into.128B V6.vmpy.sf.hf.acc.128B V6.vmpybusv.acc.128B V6.vmpybv.acc.128B V6.vmpyhus.acc.128B V6.vmpyhv.acc.128B V6.vmpyowh.64.acc.128B V6.vmpyubv.acc.128B V6.vmpyuhv.acc.128B
22-22|v16i32|v16i32 v16i32 i32|V6.valign4
22-22|v32i32|v32i32 v32i32 i32|V6.valign4.128B
14-22|v16i32|v16i32 v16i32 i32|V6.valignb V6.vaslh.acc V6.vaslw.acc V6.vasrh.acc V6.vasrhbrndsat V6.vasrhbsat V6.vasrhubrndsat V6.vasrhubsat V6.vasruhubrndsat V6.vasruhubsat V6.vasruwuhrndsat V6.vasruwuhsat V6.vasrw.acc V6.vasrwh V6.vasrwhrndsat V6.vasrwhsat V6.vasrwuhrndsat V6.vasrwuhsat V6.vdmpybus.acc V6.vdmpyhb.acc V6.vdmpyhsat.acc V6.vdmpyhsusat.acc V6.vlalignb V6.vlutvvb V6.vlutvvb.nm V6.vmpyihb.acc V6.vmpyiwb.acc V6.vmpyiwh.acc V6.vmpyiwub.acc V6.vmpyuhe.acc V6.vrmpybus.acc V6.vrmpyub.acc
14-22|v32i32|v32i32 v32i32 i32|V6.valignb.128B V6.vaslh.acc.128B V6.vaslw.acc.128B V6.vasrh.acc.128B V6.vasrhbrndsat.128B V6.vasrhbsat.128B V6.vasrhubrndsat.128B V6.vasrhubsat.128B V6.vasruhubrndsat.128B V6.vasruhubsat.128B V6.vasruwuhrndsat.128B V6.vasruwuhsat.128B V6.vasrw.acc.128B V6.vasrwh.128B V6.vasrwhrndsat.128B V6.vasrwhsat.128B V6.vasrwuhrndsat.128B V6.vasrwuhsat.128B V6.vdmpybus.acc.128B V6.vdmpybus.dv.acc V6.vdmpyhb.acc.128B V6.vdmpyhb.dv.acc V6.vdmpyhsat.acc.128B V6.vdmpyhsusat.acc.128B V6.vdsaduh.acc V6.vlalignb.128B V6.vlutvvb.128B V6.vlutvvb.nm.128B V6.vmpabus.acc V6.vmpabuu.acc V6.vmpahb.acc V6.vmpauhb.acc V6.vmpyihb.acc.128B V6.vmpyiwb.acc.128B V6.vmpyiwh.acc.128B V6.vmpyiwub.acc.128B V6.vmpyuhe.acc.128B V6.vrmpybus.acc.128B V6.vrmpyub.acc.128B V6.vtmpyb.acc V6.vtmpybus.acc V6.vtmpyhb.acc
14-22|v16i32|v16i32 v16i32 i32!|V6.valignbi V6.vlalignbi V6.vlutvvbi
14-22|v16i32|v64i1 i32|V6.vandnqrt V6.vandqrt
14-22|v32i32|v128i1 i32|V6.vandnqrt.128B V6.vandqrt.128B
14-22|v16i32|v16i32 v64i1 i32|V6.vandnqrt.acc V6.vandqrt.acc
14-22|v32i32|v32i32 v128i1 i32|V6.vandnqrt.acc.128B V6.vandqrt.acc.128B
14-22|v16i32|v64i1 v16i32|V6.vandvnqv V6.vandvqv
14-22|v32i32|v128i1 v32i32|V6.vandvnqv.128B V6.vandvqv.128B
14-22|v64i1|v16i32 i32|V6.vandvrt
14-22|v128i1|v32i32 i32|V6.vandvrt.128B
14-22|v64i1|v64i1 v16i32 i32|V6.vandvrt.acc
14-22|v128i1|v128i1 v32i32 i32|V6.vandvrt.acc.128B
14-22|v16i32|v16i32 i32|V6.vaslh V6.vaslw V6.vasrh V6.vasrw V6.vdmpybus V6.vdmpyhb V6.vdmpyhsat V6.vdmpyhsusat V6.vinsertwr V6.vlsrb V6.vlsrh V6.vlsrw V6.vmpyhsrs V6.vmpyhss V6.vmpyihb V6.vmpyiwb V6.vmpyiwh V6.vmpyiwub V6.vmpyuhe V6.vrmpybus V6.vrmpyub V6.vror
14-22|v32i32|v32i32 i32|V6.vaslh.128B V6.vaslw.128B V6.vasrh.128B V6.vasrw.128B V6.vdmpybus.128B V6.vdmpybus.dv V6.vdmpyhb.128B V6.vdmpyhb.dv V6.vdmpyhsat.128B V6.vdmpyhsusat.128B V6.vdsaduh V6.vinsertwr.128B V6.vlsrb.128B V6.vlsrh.128B V6.vlsrw.128B V6.vmpabus V6.vmpabuu V6.vmpahb V6.vmpauhb V6.vmpyhsrs.128B V6.vmpyhss.128B V6.vmpyihb.128B V6.vmpyiwb.128B V6.vmpyiwh.128B V6.vmpyiwub.128B V6.vmpyuhe.128B V6.vrmpybus.128B V6.vrmpyub.128B V6.vror.128B V6.vtmpyb V6.vtmpybus V6.vtmpyhb
14-22|v16i32|v32i32 v16i32|V6.vasrvuhubrndsat V6.vasrvuhubsat V6.vasrvwuhrndsat V6.vasrvwuhsat
14-22|v32i32|v64i32 v32i32|V6.vasrvuhubrndsat.128B V6.vasrvuhubsat.128B V6.vasrvwuhrndsat.128B V6.vasrvwuhsat.128B
14-22|v64i32|v64i32|V6.vassignp.128B
22-22|v16i32|v32i32|V6.vconv.bf.qf32
22-22|v32i32|v64i32|V6.vconv.bf.qf32.128B
16-22|v16i32|v16i32|V6.vconv.h.hf V6.vconv.hf.h V6.vconv.sf.w V6.vconv.w.sf
16-22|v32i32|v32i32|V6.vconv.h.hf.128B V6.vconv.hf.h.128B V6.vconv.sf.w.128B V6.vconv.w.sf.128B
22-22|v32i32|v16i32|V6.vconv.qf16.f8
22-22|v64i32|v32i32|V6.vconv.qf16.f8.128B
16-22|v16i32|v16i32 v16i32|V6.vcvt.bf.sf V6.vmax.bf V6.vmin.bf
16-22|v32i32|v32i32 v32i32|V6.vcvt.bf.sf.128B V6.vmax.bf.128B V6.vmin.bf.128B
20-22|v16i32|v16i32 v16i32|V6.vcvt.f8.hf V6.vcvt2.b.hf V6.vcvt2.ub.hf V6.vfmax.f8 V6.vfmin.f8 V6.vmerge.qf
20-22|v32i32|v32i32 v32i32|V6.vcvt.f8.hf.128B V6.vcvt2.b.hf.128B V6.vcvt2.ub.hf.128B V6.vfmax.f8.128B V6.vfmin.f8.128B V6.vmerge.qf.128B
14-22|v32i32|v16i32|V6.vcvt.hf.b V6.vcvt.hf.ub V6.vcvt.sf.hf V6.vsb V6.vsh V6.vunpackb V6.vunpackh V6.vunpackub V6.vunpackuh V6.vzb V6.vzh
14-22|v64i32|v32i32|V6.vcvt.hf.b.128B V6.vcvt.hf.ub.128B V6.vcvt.sf.hf.128B V6.vsb.128B V6.vsh.128B V6.vunpackb.128B V6.vunpackh.128B V6.vunpackub.128B V6.vunpackuh.128B V6.vzb.128B V6.vzh.128B
20-22|v32i32|v16i32|V6.vcvt.hf.f8 V6.vcvt2.hf.b V6.vcvt2.hf.ub
20-22|v64i32|v32i32|V6.vcvt.hf.f8.128B V6.vcvt2.hf.b.128B V6.vcvt2.hf.ub.128B
14-22|v16i32||V6.vd0
14-22|v32i32||V6.vd0.128B V6.vdd0
14-22|v64i32||V6.vdd0.128B
14-22|v32i32|v16i32 v16i32 i32|V6.vdealvdd V6.vlutvwh V6.vlutvwh.nm V6.vshuffvdd
14-22|v64i32|v32i32 v32i32 i32|V6.vdealvdd.128B V6.vlutvwh.128B V6.vlutvwh.nm.128B V6.vshuffvdd.128B
14-22|v16i32|v16i32 v16i32 v16i32|V6.vdmpy.sf.hf.acc V6.vdmpyhvsat.acc V6.vmpy.hf.hf.acc V6.vmpyiewh.acc V6.vmpyiewuh.acc V6.vmpyih.acc V6.vmpyowh.rnd.sacc V6.vmpyowh.sacc V6.vrmpybusv.acc V6.vrmpybv.acc V6.vrmpyubv.acc
14-22|v32i32|v32i32 v32i32 v32i32|V6.vdmpy.sf.hf.acc.128B V6.vdmpyhvsat.acc.128B V6.vmpy.hf.hf.acc.128B V6.vmpyiewh.acc.128B V6.vmpyiewuh.acc.128B V6.vmpyih.acc.128B V6.vmpyowh.rnd.sacc.128B V6.vmpyowh.sacc.128B V6.vrmpybusv.acc.128B V6.vrmpybv.acc.128B V6.vrmpyubv.acc.128B
14-22|v64i32|v64i32 i32|V6.vdmpybus.dv.128B V6.vdmpyhb.dv.128B V6.vdsaduh.128B V6.vmpabus.128B V6.vmpabuu.128B V6.vmpahb.128B V6.vmpauhb.128B V6.vtmpyb.128B V6.vtmpybus.128B V6.vtmpyhb.128B
14-22|v64i32|v64i32 v64i32 i32|V6.vdmpybus.dv.acc.128B V6.vdmpyhb.dv.acc.128B V6.vdsaduh.acc.128B V6.vmpabus.acc.128B V6.vmpabuu.acc.128B V6.vmpahb.acc.128B V6.vmpauhb.acc.128B V6.vtmpyb.acc.128B V6.vtmpybus.acc.128B V6.vtmpyhb.acc.128B
14-22|v16i32|v32i32 i32|V6.vdmpyhisat V6.vdmpyhsuisat
14-22|v32i32|v64i32 i32|V6.vdmpyhisat.128B V6.vdmpyhsuisat.128B
14-22|v16i32|v16i32 v32i32 i32|V6.vdmpyhisat.acc V6.vdmpyhsuisat.acc
14-22|v32i32|v32i32 v64i32 i32|V6.vdmpyhisat.acc.128B V6.vdmpyhsuisat.acc.128B
14-22|v64i1|v16i32 v16i32|V6.veqb V6.veqh V6.veqw V6.vgtb V6.vgth V6.vgthf V6.vgtsf V6.vgtub V6.vgtuh V6.vgtuw V6.vgtw
14-22|v128i1|v32i32 v32i32|V6.veqb.128B V6.veqh.128B V6.veqw.128B V6.vgtb.128B V6.vgth.128B V6.vgthf.128B V6.vgtsf.128B V6.vgtub.128B V6.vgtuh.128B V6.vgtuw.128B V6.vgtw.128B
14-22|v64i1|v64i1 v16i32 v16i32|V6.veqb.and V6.veqb.or V6.veqb.xor V6.veqh.and V6.veqh.or V6.veqh.xor V6.veqw.and V6.veqw.or V6.veqw.xor V6.vgtb.and V6.vgtb.or V6.vgtb.xor V6.vgth.and V6.vgth.or V6.vgth.xor V6.vgthf.and V6.vgthf.or V6.vgthf.xor V6.vgtsf.and V6.vgtsf.or V6.vgtsf.xor V6.vgtub.and V6.vgtub.or V6.vgtub.xor V6.vgtuh.and V6.vgtuh.or V6.vgtuh.xor V6.vgtuw.and V6.vgtuw.or V6.vgtuw.xor V6.vgtw.and V6.vgtw.or V6.vgtw.xor
14-22|v128i1|v128i1 v32i32 v32i32|V6.veqb.and.128B V6.veqb.or.128B V6.veqb.xor.128B V6.veqh.and.128B V6.veqh.or.128B V6.veqh.xor.128B V6.veqw.and.128B V6.veqw.or.128B V6.veqw.xor.128B V6.vgtb.and.128B V6.vgtb.or.128B V6.vgtb.xor.128B V6.vgth.and.128B V6.vgth.or.128B V6.vgth.xor.128B V6.vgthf.and.128B V6.vgthf.or.128B V6.vgthf.xor.128B V6.vgtsf.and.128B V6.vgtsf.or.128B V6.vgtsf.xor.128B V6.vgtub.and.128B V6.vgtub.or.128B V6.vgtub.xor.128B V6.vgtuh.and.128B V6.vgtuh.or.128B V6.vgtuh.xor.128B V6.vgtuw.and.128B V6.vgtuw.or.128B V6.vgtuw.xor.128B V6.vgtw.and.128B V6.vgtw.or.128B V6.vgtw.xor.128B
22-22|v64i1|v16i32 v16i32|V6.veqhf V6.veqsf
22-22|v128i1|v32i32 v32i32|V6.veqhf.128B V6.veqsf.128B
22-22|v64i1|v64i1 v16i32 v16i32|V6.veqhf.and V6.veqhf.or V6.veqhf.xor V6.veqsf.and V6.veqsf.or V6.veqsf.xor
22-22|v128i1|v128i1 v32i32 v32i32|V6.veqhf.and.128B V6.veqhf.or.128B V6.veqhf.xor.128B V6.veqsf.and.128B V6.veqsf.or.128B V6.veqsf.xor.128B
22-22||p0 i32 i32 v64i16|V6.vgather.vscattermh
22-22||p0 i32 i32 v32i32|V6.vgather.vscattermh.128B
14-16||p0i8 i32 i32 v16i32|V6.vgathermh V6.vgathermw
17-22||p0 i32 i32 v16i32|V6.vgathermh V6.vgathermw
14-16||p0i8 i32 i32 v32i32|V6.vgathermh.128B V6.vgathermhw V6.vgathermw.128B
17-22||p0 i32 i32 v32i32|V6.vgathermh.128B V6.vgathermhw V6.vgathermw.128B
14-16||p0i8 v64i1 i32 i32 v16i32|V6.vgathermhq V6.vgathermwq
17-22||p0 v64i1 i32 i32 v16i32|V6.vgathermhq V6.vgathermwq
14-16||p0i8 v128i1 i32 i32 v32i32|V6.vgathermhq.128B V6.vgathermwq.128B
17-22||p0 v128i1 i32 i32 v32i32|V6.vgathermhq.128B V6.vgathermwq.128B
14-16||p0i8 i32 i32 v64i32|V6.vgathermhw.128B
17-22||p0 i32 i32 v64i32|V6.vgathermhw.128B
14-16||p0i8 v64i1 i32 i32 v32i32|V6.vgathermhwq
17-22||p0 v64i1 i32 i32 v32i32|V6.vgathermhwq
14-16||p0i8 v128i1 i32 i32 v64i32|V6.vgathermhwq.128B
17-22||p0 v128i1 i32 i32 v64i32|V6.vgathermhwq.128B
16-22|v64i1|v16i32 v16i32|V6.vgtbf
16-22|v128i1|v32i32 v32i32|V6.vgtbf.128B
16-22|v64i1|v64i1 v16i32 v16i32|V6.vgtbf.and V6.vgtbf.or V6.vgtbf.xor
16-22|v128i1|v128i1 v32i32 v32i32|V6.vgtbf.and.128B V6.vgtbf.or.128B V6.vgtbf.xor.128B
14-22|v16i32|v16i32 i64|V6.vlut4
14-22|v32i32|v32i32 i64|V6.vlut4.128B
14-22|v16i32|v16i32 v16i32 v16i32 i32|V6.vlutvvb.oracc
14-22|v32i32|v32i32 v32i32 v32i32 i32|V6.vlutvvb.oracc.128B
14-22|v16i32|v16i32 v16i32 v16i32 i32!|V6.vlutvvb.oracci
14-22|v32i32|v32i32 v16i32 v16i32 i32|V6.vlutvwh.oracc
14-22|v64i32|v64i32 v32i32 v32i32 i32|V6.vlutvwh.oracc.128B
14-22|v32i32|v32i32 v16i32 v16i32 i32!|V6.vlutvwh.oracci
14-22|v64i32|v64i32 v32i32 v32i32 i32!|V6.vlutvwh.oracci.128B
14-22|v32i32|v16i32 v16i32 i32!|V6.vlutvwhi
14-22|v64i32|v32i32 v32i32 i32!|V6.vlutvwhi.128B
14-22|v16i32|v16i32 v16i32 i64|V6.vmpahhsat V6.vmpauhuhsat V6.vmpsuhuhsat
14-22|v32i32|v32i32 v32i32 i64|V6.vmpahhsat.128B V6.vmpauhuhsat.128B V6.vmpsuhuhsat.128B
20-22|v32i32|v32i32 v16i32 v16i32|V6.vmpy.hf.f8.acc
20-22|v64i32|v64i32 v32i32 v32i32|V6.vmpy.hf.f8.acc.128B
16-22|v32i32|v32i32 v16i32 v16i32|V6.vmpy.sf.bf.acc
16-22|v64i32|v64i32 v32i32 v32i32|V6.vmpy.sf.bf.acc.128B
14-22|v32i32|v16i32 i32|V6.vmpybus V6.vmpyh V6.vmpyub V6.vmpyuh
14-22|v64i32|v32i32 i32|V6.vmpybus.128B V6.vmpyh.128B V6.vmpyub.128B V6.vmpyuh.128B
14-22|v32i32|v32i32 v16i32 i32|V6.vmpybus.acc V6.vmpyh.acc V6.vmpyhsat.acc V6.vmpyub.acc V6.vmpyuh.acc
14-22|v64i32|v64i32 v32i32 i32|V6.vmpybus.acc.128B V6.vmpyh.acc.128B V6.vmpyhsat.acc.128B V6.vmpyub.acc.128B V6.vmpyuh.acc.128B
16-22|anyvector same:0|same:0 same:0|V6.vmpyss.parts V6.vmpyss.parts.128B V6.vmpyus.parts V6.vmpyus.parts.128B V6.vmpyuu.parts V6.vmpyuu.parts.128B
14-22|v16i32|v64i1|V6.vprefixqb V6.vprefixqh V6.vprefixqw
14-22|v32i32|v128i1|V6.vprefixqb.128B V6.vprefixqh.128B V6.vprefixqw.128B
14-22|v32i32|v16i32 i64|V6.vrmpybub.rtt V6.vrmpyub.rtt
14-22|v64i32|v32i32 i64|V6.vrmpybub.rtt.128B V6.vrmpyub.rtt.128B
14-22|v32i32|v32i32 v16i32 i64|V6.vrmpybub.rtt.acc V6.vrmpyub.rtt.acc
14-22|v64i32|v64i32 v32i32 i64|V6.vrmpybub.rtt.acc.128B V6.vrmpyub.rtt.acc.128B
14-22|v32i32|v32i32 i32 i32!|V6.vrmpybusi V6.vrmpyubi V6.vrsadubi
14-22|v64i32|v64i32 i32 i32!|V6.vrmpybusi.128B V6.vrmpyubi.128B V6.vrsadubi.128B
14-22|v32i32|v32i32 v32i32 i32 i32!|V6.vrmpybusi.acc V6.vrmpyubi.acc V6.vrsadubi.acc
14-22|v64i32|v64i32 v64i32 i32 i32!|V6.vrmpybusi.acc.128B V6.vrmpyubi.acc.128B V6.vrsadubi.acc.128B
14-22||i32 i32 v16i32 v16i32|V6.vscattermh V6.vscattermh.add V6.vscattermw V6.vscattermw.add
14-22||i32 i32 v32i32 v32i32|V6.vscattermh.128B V6.vscattermh.add.128B V6.vscattermw.128B V6.vscattermw.add.128B
14-22||v64i1 i32 i32 v16i32 v16i32|V6.vscattermhq V6.vscattermwq
14-22||v128i1 i32 i32 v32i32 v32i32|V6.vscattermhq.128B V6.vscattermwq.128B
14-22||i32 i32 v32i32 v16i32|V6.vscattermhw V6.vscattermhw.add
14-22||i32 i32 v64i32 v32i32|V6.vscattermhw.128B V6.vscattermhw.add.128B
14-22||v64i1 i32 i32 v32i32 v16i32|V6.vscattermhwq
14-22||v128i1 i32 i32 v64i32 v32i32|V6.vscattermhwq.128B
22-22|v16i32|v16i32 v16i32|V6.vsub.hf.mix V6.vsub.sf.mix
22-22|v32i32|v32i32 v32i32|V6.vsub.hf.mix.128B V6.vsub.sf.mix.128B
14-22|v32i32|v64i1 v16i32 v16i32|V6.vswap
14-22|v64i32|v128i1 v32i32 v32i32|V6.vswap.128B
14-22|v32i32|v32i32 v16i32|V6.vunpackob V6.vunpackoh
14-22|v64i32|v64i32 v32i32|V6.vunpackob.128B V6.vunpackoh.128B
14-16||p0i8|Y2.dccleana Y2.dccleaninva Y2.dcfetch Y2.dcinva Y2.dczeroa Y6.dmresume Y6.dmstart prefetch
17-22||p0|Y2.dccleana Y2.dccleaninva Y2.dcfetch Y2.dcinva Y2.dczeroa Y6.dmresume Y6.dmstart prefetch
14-16||p0i8 i32|Y4.l2fetch
17-22||p0 i32|Y4.l2fetch instrprof.custom
14-16||p0i8 i64|Y5.l2fetch
17-22||p0 i64|Y5.l2fetch
14-16||p0i8 p0i8|Y6.dmlink
17-22||p0 p0|Y6.dmlink
14-22|i32||Y6.dmpause Y6.dmpoll Y6.dmwait
14-16|p0i8|p0i8 p0i8 i32 i32!|circ.ldb circ.ldd circ.ldh circ.ldub circ.lduh circ.ldw
17-22|p0|p0 p0 i32 i32!|circ.ldb circ.ldd circ.ldh circ.ldub circ.lduh circ.ldw
14-16|p0i8|p0i8 i32 i32 i32!|circ.stb circ.sth circ.sthhi circ.stw
17-22|p0|p0 i32 i32 i32!|circ.stb circ.sth circ.sthhi circ.stw
14-16|p0i8|p0i8 i64 i32 i32!|circ.std
17-22|p0|p0 i64 i32 i32!|circ.std
15-16||p0i8 i32|instrprof.custom
14-16||p0i8 p0i8 i32|vmemcpy
17-22||p0 p0 i32|vmemcpy
14-16||p0i8 i32 i32|vmemset
17-22||p0 i32 i32|vmemset`,
loongarch: `16-22||i64 i64|asrtgt.d asrtle.d
16-22||i32!|break dbar ibar syscall
16-22||i64! i64 i64!|cacop.d
16-22||i32! i32 i32!|cacop.w
16-22|i32|i32|cpucfg iocsrrd.b iocsrrd.h iocsrrd.w
16-22|i32|i32 i32|crc.w.b.w crc.w.h.w crc.w.w.w crcc.w.b.w crcc.w.h.w crcc.w.w.w
16-22|i32|i64 i32|crc.w.d.w crcc.w.d.w
16-22|i64|i32!|csrrd.d
16-22|i32|i32!|csrrd.w movfcsr2gr
16-22|i64|i64 i32!|csrwr.d
16-22|i32|i32 i32!|csrwr.w
16-22|i64|i64 i64 i32!|csrxchg.d
16-22|i32|i32 i32 i32!|csrxchg.w
18-22|f64|f64|frecipe.d frsqrte.d
18-22|f32|f32|frecipe.s frsqrte.s
16-22|i64|i32|iocsrrd.d
16-22||i32 i32|iocsrwr.b iocsrwr.h iocsrwr.w
16-22||i64 i32|iocsrwr.d
22-22|v4i64|v2i64|lasx.cast.128
22-22|v4f64|v2f64|lasx.cast.128.d
22-22|v8f32|v4f32|lasx.cast.128.s
22-22|v4i64|v2i64 v2i64|lasx.concat.128
22-22|v4f64|v2f64 v2f64|lasx.concat.128.d
22-22|v8f32|v4f32 v4f32|lasx.concat.128.s
22-22|v2i64|v4i64|lasx.extract.128.hi lasx.extract.128.lo
22-22|v2f64|v4f64|lasx.extract.128.hi.d lasx.extract.128.lo.d
22-22|v4f32|v8f32|lasx.extract.128.hi.s lasx.extract.128.lo.s
22-22|v4i64|v4i64 v2i64|lasx.insert.128.hi lasx.insert.128.lo
22-22|v4f64|v4f64 v2f64|lasx.insert.128.hi.d lasx.insert.128.lo.d
22-22|v8f32|v8f32 v4f32|lasx.insert.128.hi.s lasx.insert.128.lo.s
18-22|v4i64|v32i8|lasx.vext2xv.d.b lasx.vext2xv.du.bu
18-22|v4i64|v16i16|lasx.vext2xv.d.h lasx.vext2xv.du.hu
18-22|v4i64|v8i32|lasx.vext2xv.d.w lasx.vext2xv.du.wu lasx.xvexth.d.w lasx.xvexth.du.wu
18-22|v16i16|v32i8|lasx.vext2xv.h.b lasx.vext2xv.hu.bu lasx.xvexth.h.b lasx.xvexth.hu.bu
18-22|v8i32|v32i8|lasx.vext2xv.w.b lasx.vext2xv.wu.bu
18-22|v8i32|v16i16|lasx.vext2xv.w.h lasx.vext2xv.wu.hu lasx.xvexth.w.h lasx.xvexth.wu.hu
18-22|i32|v32i8|lasx.xbnz.b lasx.xbnz.v lasx.xbz.b lasx.xbz.v
18-22|i32|v4i64|lasx.xbnz.d lasx.xbz.d
18-22|i32|v16i16|lasx.xbnz.h lasx.xbz.h
18-22|i32|v8i32|lasx.xbnz.w lasx.xbz.w
18-22|v32i8|v32i8 v32i8|lasx.xvabsd.b lasx.xvabsd.bu lasx.xvadd.b lasx.xvadda.b lasx.xvand.v lasx.xvandn.v lasx.xvavg.b lasx.xvavg.bu lasx.xvavgr.b lasx.xvavgr.bu lasx.xvbitclr.b lasx.xvbitrev.b lasx.xvbitset.b lasx.xvdiv.b lasx.xvdiv.bu lasx.xvilvh.b lasx.xvilvl.b lasx.xvmax.b lasx.xvmax.bu lasx.xvmin.b lasx.xvmin.bu lasx.xvmod.b lasx.xvmod.bu lasx.xvmuh.b lasx.xvmuh.bu lasx.xvmul.b lasx.xvnor.v lasx.xvor.v lasx.xvorn.v lasx.xvpackev.b lasx.xvpackod.b lasx.xvpickev.b lasx.xvpickod.b lasx.xvrotr.b lasx.xvsadd.b lasx.xvsadd.bu lasx.xvseq.b lasx.xvsigncov.b lasx.xvsle.b lasx.xvsle.bu lasx.xvsll.b lasx.xvslt.b lasx.xvslt.bu lasx.xvsra.b lasx.xvsrar.b lasx.xvsrl.b lasx.xvsrlr.b lasx.xvssub.b lasx.xvssub.bu lasx.xvsub.b lasx.xvxor.v
18-22|v4i64|v4i64 v4i64|lasx.xvabsd.d lasx.xvabsd.du lasx.xvadd.d lasx.xvadd.q lasx.xvadda.d lasx.xvaddwev.q.d lasx.xvaddwev.q.du lasx.xvaddwev.q.du.d lasx.xvaddwod.q.d lasx.xvaddwod.q.du lasx.xvaddwod.q.du.d lasx.xvavg.d lasx.xvavg.du lasx.xvavgr.d lasx.xvavgr.du lasx.xvbitclr.d lasx.xvbitrev.d lasx.xvbitset.d lasx.xvdiv.d lasx.xvdiv.du lasx.xvhaddw.q.d lasx.xvhaddw.qu.du lasx.xvhsubw.q.d lasx.xvhsubw.qu.du lasx.xvilvh.d lasx.xvilvl.d lasx.xvmax.d lasx.xvmax.du lasx.xvmin.d lasx.xvmin.du lasx.xvmod.d lasx.xvmod.du lasx.xvmuh.d lasx.xvmuh.du lasx.xvmul.d lasx.xvmulwev.q.d lasx.xvmulwev.q.du lasx.xvmulwev.q.du.d lasx.xvmulwod.q.d lasx.xvmulwod.q.du lasx.xvmulwod.q.du.d lasx.xvpackev.d lasx.xvpackod.d lasx.xvpickev.d lasx.xvpickod.d lasx.xvrotr.d lasx.xvsadd.d lasx.xvsadd.du lasx.xvseq.d lasx.xvsigncov.d lasx.xvsle.d lasx.xvsle.du lasx.xvsll.d lasx.xvslt.d lasx.xvslt.du lasx.xvsra.d lasx.xvsrar.d lasx.xvsrl.d lasx.xvsrlr.d lasx.xvssub.d lasx.xvssub.du lasx.xvsub.d lasx.xvsub.q lasx.xvsubwev.q.d lasx.xvsubwev.q.du lasx.xvsubwod.q.d lasx.xvsubwod.q.du
18-22|v16i16|v16i16 v16i16|lasx.xvabsd.h lasx.xvabsd.hu lasx.xvadd.h lasx.xvadda.h lasx.xvavg.h lasx.xvavg.hu lasx.xvavgr.h lasx.xvavgr.hu lasx.xvbitclr.h lasx.xvbitrev.h lasx.xvbitset.h lasx.xvdiv.h lasx.xvdiv.hu lasx.xvilvh.h lasx.xvilvl.h lasx.xvmax.h lasx.xvmax.hu lasx.xvmin.h lasx.xvmin.hu lasx.xvmod.h lasx.xvmod.hu lasx.xvmuh.h lasx.xvmuh.hu lasx.xvmul.h lasx.xvpackev.h lasx.xvpackod.h lasx.xvpickev.h lasx.xvpickod.h lasx.xvrotr.h lasx.xvsadd.h lasx.xvsadd.hu lasx.xvseq.h lasx.xvsigncov.h lasx.xvsle.h lasx.xvsle.hu lasx.xvsll.h lasx.xvslt.h lasx.xvslt.hu lasx.xvsra.h lasx.xvsrar.h lasx.xvsrl.h lasx.xvsrlr.h lasx.xvssub.h lasx.xvssub.hu lasx.xvsub.h
18-22|v8i32|v8i32 v8i32|lasx.xvabsd.w lasx.xvabsd.wu lasx.xvadd.w lasx.xvadda.w lasx.xvavg.w lasx.xvavg.wu lasx.xvavgr.w lasx.xvavgr.wu lasx.xvbitclr.w lasx.xvbitrev.w lasx.xvbitset.w lasx.xvdiv.w lasx.xvdiv.wu lasx.xvilvh.w lasx.xvilvl.w lasx.xvmax.w lasx.xvmax.wu lasx.xvmin.w lasx.xvmin.wu lasx.xvmod.w lasx.xvmod.wu lasx.xvmuh.w lasx.xvmuh.wu lasx.xvmul.w lasx.xvpackev.w lasx.xvpackod.w lasx.xvperm.w lasx.xvpickev.w lasx.xvpickod.w lasx.xvrotr.w lasx.xvsadd.w lasx.xvsadd.wu lasx.xvseq.w lasx.xvsigncov.w lasx.xvsle.w lasx.xvsle.wu lasx.xvsll.w lasx.xvslt.w lasx.xvslt.wu lasx.xvsra.w lasx.xvsrar.w lasx.xvsrl.w lasx.xvsrlr.w lasx.xvssub.w lasx.xvssub.wu lasx.xvsub.w
18-22|v32i8|v32i8 i32!|lasx.xvaddi.bu lasx.xvandi.b lasx.xvbitclri.b lasx.xvbitrevi.b lasx.xvbitseti.b lasx.xvbsll.v lasx.xvbsrl.v lasx.xvmaxi.b lasx.xvmaxi.bu lasx.xvmini.b lasx.xvmini.bu lasx.xvnori.b lasx.xvori.b lasx.xvrepl128vei.b lasx.xvrotri.b lasx.xvsat.b lasx.xvsat.bu lasx.xvseqi.b lasx.xvshuf4i.b lasx.xvslei.b lasx.xvslei.bu lasx.xvslli.b lasx.xvslti.b lasx.xvslti.bu lasx.xvsrai.b lasx.xvsrari.b lasx.xvsrli.b lasx.xvsrlri.b lasx.xvsubi.bu lasx.xvxori.b
18-22|v4i64|v4i64 i32!|lasx.xvaddi.du lasx.xvbitclri.d lasx.xvbitrevi.d lasx.xvbitseti.d lasx.xvmaxi.d lasx.xvmaxi.du lasx.xvmini.d lasx.xvmini.du lasx.xvpermi.d lasx.xvpickve.d lasx.xvrepl128vei.d lasx.xvrotri.d lasx.xvsat.d lasx.xvsat.du lasx.xvseqi.d lasx.xvslei.d lasx.xvslei.du lasx.xvslli.d lasx.xvslti.d lasx.xvslti.du lasx.xvsrai.d lasx.xvsrari.d lasx.xvsrli.d lasx.xvsrlri.d lasx.xvsubi.du
18-22|v16i16|v16i16 i32!|lasx.xvaddi.hu lasx.xvbitclri.h lasx.xvbitrevi.h lasx.xvbitseti.h lasx.xvmaxi.h lasx.xvmaxi.hu lasx.xvmini.h lasx.xvmini.hu lasx.xvrepl128vei.h lasx.xvrotri.h lasx.xvsat.h lasx.xvsat.hu lasx.xvseqi.h lasx.xvshuf4i.h lasx.xvslei.h lasx.xvslei.hu lasx.xvslli.h lasx.xvslti.h lasx.xvslti.hu lasx.xvsrai.h lasx.xvsrari.h lasx.xvsrli.h lasx.xvsrlri.h lasx.xvsubi.hu
18-22|v8i32|v8i32 i32!|lasx.xvaddi.wu lasx.xvbitclri.w lasx.xvbitrevi.w lasx.xvbitseti.w lasx.xvmaxi.w lasx.xvmaxi.wu lasx.xvmini.w lasx.xvmini.wu lasx.xvpickve.w lasx.xvrepl128vei.w lasx.xvrotri.w lasx.xvsat.w lasx.xvsat.wu lasx.xvseqi.w lasx.xvshuf4i.w lasx.xvslei.w lasx.xvslei.wu lasx.xvslli.w lasx.xvslti.w lasx.xvslti.wu lasx.xvsrai.w lasx.xvsrari.w lasx.xvsrli.w lasx.xvsrlri.w lasx.xvsubi.wu
18-22|v4i64|v8i32 v8i32|lasx.xvaddwev.d.w lasx.xvaddwev.d.wu lasx.xvaddwev.d.wu.w lasx.xvaddwod.d.w lasx.xvaddwod.d.wu lasx.xvaddwod.d.wu.w lasx.xvhaddw.d.w lasx.xvhaddw.du.wu lasx.xvhsubw.d.w lasx.xvhsubw.du.wu lasx.xvmulwev.d.w lasx.xvmulwev.d.wu lasx.xvmulwev.d.wu.w lasx.xvmulwod.d.w lasx.xvmulwod.d.wu lasx.xvmulwod.d.wu.w lasx.xvsubwev.d.w lasx.xvsubwev.d.wu lasx.xvsubwod.d.w lasx.xvsubwod.d.wu
18-22|v16i16|v32i8 v32i8|lasx.xvaddwev.h.b lasx.xvaddwev.h.bu lasx.xvaddwev.h.bu.b lasx.xvaddwod.h.b lasx.xvaddwod.h.bu lasx.xvaddwod.h.bu.b lasx.xvhaddw.h.b lasx.xvhaddw.hu.bu lasx.xvhsubw.h.b lasx.xvhsubw.hu.bu lasx.xvmulwev.h.b lasx.xvmulwev.h.bu lasx.xvmulwev.h.bu.b lasx.xvmulwod.h.b lasx.xvmulwod.h.bu lasx.xvmulwod.h.bu.b lasx.xvsubwev.h.b lasx.xvsubwev.h.bu lasx.xvsubwod.h.b lasx.xvsubwod.h.bu
18-22|v8i32|v16i16 v16i16|lasx.xvaddwev.w.h lasx.xvaddwev.w.hu lasx.xvaddwev.w.hu.h lasx.xvaddwod.w.h lasx.xvaddwod.w.hu lasx.xvaddwod.w.hu.h lasx.xvhaddw.w.h lasx.xvhaddw.wu.hu lasx.xvhsubw.w.h lasx.xvhsubw.wu.hu lasx.xvmulwev.w.h lasx.xvmulwev.w.hu lasx.xvmulwev.w.hu.h lasx.xvmulwod.w.h lasx.xvmulwod.w.hu lasx.xvmulwod.w.hu.h lasx.xvsubwev.w.h lasx.xvsubwev.w.hu lasx.xvsubwod.w.h lasx.xvsubwod.w.hu
18-22|v32i8|v32i8 v32i8 v32i8|lasx.xvbitsel.v lasx.xvfrstp.b lasx.xvmadd.b lasx.xvmsub.b lasx.xvshuf.b
18-22|v32i8|v32i8 v32i8 i32!|lasx.xvbitseli.b lasx.xvextrins.b lasx.xvfrstpi.b lasx.xvpermi.q lasx.xvsrani.b.h lasx.xvsrarni.b.h lasx.xvsrlni.b.h lasx.xvsrlrni.b.h lasx.xvssrani.b.h lasx.xvssrani.bu.h lasx.xvssrarni.b.h lasx.xvssrarni.bu.h lasx.xvssrlni.b.h lasx.xvssrlni.bu.h lasx.xvssrlrni.b.h lasx.xvssrlrni.bu.h
18-22|v32i8|v32i8|lasx.xvclo.b lasx.xvclz.b lasx.xvmskgez.b lasx.xvmskltz.b lasx.xvmsknz.b lasx.xvneg.b lasx.xvpcnt.b lasx.xvreplve0.b lasx.xvreplve0.q
18-22|v4i64|v4i64|lasx.xvclo.d lasx.xvclz.d lasx.xvexth.q.d lasx.xvexth.qu.du lasx.xvextl.q.d lasx.xvextl.qu.du lasx.xvmskltz.d lasx.xvneg.d lasx.xvpcnt.d lasx.xvreplve0.d
18-22|v16i16|v16i16|lasx.xvclo.h lasx.xvclz.h lasx.xvmskltz.h lasx.xvneg.h lasx.xvpcnt.h lasx.xvreplve0.h
18-22|v8i32|v8i32|lasx.xvclo.w lasx.xvclz.w lasx.xvmskltz.w lasx.xvneg.w lasx.xvpcnt.w lasx.xvreplve0.w
18-22|v4i64|v4i64 v4i64 i32!|lasx.xvextrins.d lasx.xvinsve0.d lasx.xvshuf4i.d lasx.xvsrani.d.q lasx.xvsrarni.d.q lasx.xvsrlni.d.q lasx.xvsrlrni.d.q lasx.xvssrani.d.q lasx.xvssrani.du.q lasx.xvssrarni.d.q lasx.xvssrarni.du.q lasx.xvssrlni.d.q lasx.xvssrlni.du.q lasx.xvssrlrni.d.q lasx.xvssrlrni.du.q
18-22|v16i16|v16i16 v16i16 i32!|lasx.xvextrins.h lasx.xvfrstpi.h lasx.xvsrani.h.w lasx.xvsrarni.h.w lasx.xvsrlni.h.w lasx.xvsrlrni.h.w lasx.xvssrani.h.w lasx.xvssrani.hu.w lasx.xvssrarni.h.w lasx.xvssrarni.hu.w lasx.xvssrlni.h.w lasx.xvssrlni.hu.w lasx.xvssrlrni.h.w lasx.xvssrlrni.hu.w
18-22|v8i32|v8i32 v8i32 i32!|lasx.xvextrins.w lasx.xvinsve0.w lasx.xvpermi.w lasx.xvsrani.w.d lasx.xvsrarni.w.d lasx.xvsrlni.w.d lasx.xvsrlrni.w.d lasx.xvssrani.w.d lasx.xvssrani.wu.d lasx.xvssrarni.w.d lasx.xvssrarni.wu.d lasx.xvssrlni.w.d lasx.xvssrlni.wu.d lasx.xvssrlrni.w.d lasx.xvssrlrni.wu.d
18-22|v4f64|v4f64 v4f64|lasx.xvfadd.d lasx.xvfdiv.d lasx.xvfmax.d lasx.xvfmaxa.d lasx.xvfmin.d lasx.xvfmina.d lasx.xvfmul.d lasx.xvfsub.d
18-22|v8f32|v8f32 v8f32|lasx.xvfadd.s lasx.xvfdiv.s lasx.xvfmax.s lasx.xvfmaxa.s lasx.xvfmin.s lasx.xvfmina.s lasx.xvfmul.s lasx.xvfsub.s
18-22|v4i64|v4f64|lasx.xvfclass.d lasx.xvftint.l.d lasx.xvftint.lu.d lasx.xvftintrm.l.d lasx.xvftintrne.l.d lasx.xvftintrp.l.d lasx.xvftintrz.l.d lasx.xvftintrz.lu.d
18-22|v8i32|v8f32|lasx.xvfclass.s lasx.xvftint.w.s lasx.xvftint.wu.s lasx.xvftintrm.w.s lasx.xvftintrne.w.s lasx.xvftintrp.w.s lasx.xvftintrz.w.s lasx.xvftintrz.wu.s
18-22|v4i64|v4f64 v4f64|lasx.xvfcmp.caf.d lasx.xvfcmp.ceq.d lasx.xvfcmp.cle.d lasx.xvfcmp.clt.d lasx.xvfcmp.cne.d lasx.xvfcmp.cor.d lasx.xvfcmp.cueq.d lasx.xvfcmp.cule.d lasx.xvfcmp.cult.d lasx.xvfcmp.cun.d lasx.xvfcmp.cune.d lasx.xvfcmp.saf.d lasx.xvfcmp.seq.d lasx.xvfcmp.sle.d lasx.xvfcmp.slt.d lasx.xvfcmp.sne.d lasx.xvfcmp.sor.d lasx.xvfcmp.sueq.d lasx.xvfcmp.sule.d lasx.xvfcmp.sult.d lasx.xvfcmp.sun.d lasx.xvfcmp.sune.d
18-22|v8i32|v8f32 v8f32|lasx.xvfcmp.caf.s lasx.xvfcmp.ceq.s lasx.xvfcmp.cle.s lasx.xvfcmp.clt.s lasx.xvfcmp.cne.s lasx.xvfcmp.cor.s lasx.xvfcmp.cueq.s lasx.xvfcmp.cule.s lasx.xvfcmp.cult.s lasx.xvfcmp.cun.s lasx.xvfcmp.cune.s lasx.xvfcmp.saf.s lasx.xvfcmp.seq.s lasx.xvfcmp.sle.s lasx.xvfcmp.slt.s lasx.xvfcmp.sne.s lasx.xvfcmp.sor.s lasx.xvfcmp.sueq.s lasx.xvfcmp.sule.s lasx.xvfcmp.sult.s lasx.xvfcmp.sun.s lasx.xvfcmp.sune.s
18-22|v16i16|v8f32 v8f32|lasx.xvfcvt.h.s
18-22|v8f32|v4f64 v4f64|lasx.xvfcvt.s.d
18-22|v4f64|v8f32|lasx.xvfcvth.d.s lasx.xvfcvtl.d.s
18-22|v8f32|v16i16|lasx.xvfcvth.s.h lasx.xvfcvtl.s.h
18-22|v4f64|v4i64|lasx.xvffint.d.l lasx.xvffint.d.lu
18-22|v8f32|v4i64 v4i64|lasx.xvffint.s.l
18-22|v8f32|v8i32|lasx.xvffint.s.w lasx.xvffint.s.wu
18-22|v4f64|v8i32|lasx.xvffinth.d.w lasx.xvffintl.d.w
18-22|v4f64|v4f64|lasx.xvflogb.d lasx.xvfrecip.d lasx.xvfrecipe.d lasx.xvfrint.d lasx.xvfrintrm.d lasx.xvfrintrne.d lasx.xvfrintrp.d lasx.xvfrintrz.d lasx.xvfrsqrt.d lasx.xvfrsqrte.d lasx.xvfsqrt.d
18-22|v8f32|v8f32|lasx.xvflogb.s lasx.xvfrecip.s lasx.xvfrecipe.s lasx.xvfrint.s lasx.xvfrintrm.s lasx.xvfrintrne.s lasx.xvfrintrp.s lasx.xvfrintrz.s lasx.xvfrsqrt.s lasx.xvfrsqrte.s lasx.xvfsqrt.s
18-22|v4f64|v4f64 v4f64 v4f64|lasx.xvfmadd.d lasx.xvfmsub.d lasx.xvfnmadd.d lasx.xvfnmsub.d
18-22|v8f32|v8f32 v8f32 v8f32|lasx.xvfmadd.s lasx.xvfmsub.s lasx.xvfnmadd.s lasx.xvfnmsub.s
18-22|v16i16|v16i16 v16i16 v16i16|lasx.xvfrstp.h lasx.xvmadd.h lasx.xvmsub.h lasx.xvshuf.h
18-22|v8i32|v4f64 v4f64|lasx.xvftint.w.d lasx.xvftintrm.w.d lasx.xvftintrne.w.d lasx.xvftintrp.w.d lasx.xvftintrz.w.d
18-22|v4i64|v8f32|lasx.xvftinth.l.s lasx.xvftintl.l.s lasx.xvftintrmh.l.s lasx.xvftintrml.l.s lasx.xvftintrneh.l.s lasx.xvftintrnel.l.s lasx.xvftintrph.l.s lasx.xvftintrpl.l.s lasx.xvftintrzh.l.s lasx.xvftintrzl.l.s
18-22|v4i64|v4i64 i64 i32!|lasx.xvinsgr2vr.d
18-22|v8i32|v8i32 i32 i32!|lasx.xvinsgr2vr.w
18-22|v32i8|p0 i32!|lasx.xvld lasx.xvldrepl.b
18-22|v4i64|i32!|lasx.xvldi lasx.xvrepli.d
18-22|v4i64|p0 i32!|lasx.xvldrepl.d
18-22|v16i16|p0 i32!|lasx.xvldrepl.h
18-22|v8i32|p0 i32!|lasx.xvldrepl.w
18-22|v32i8|p0 i64|lasx.xvldx
18-22|v4i64|v4i64 v4i64 v4i64|lasx.xvmadd.d lasx.xvmaddwev.q.d lasx.xvmaddwev.q.du lasx.xvmaddwev.q.du.d lasx.xvmaddwod.q.d lasx.xvmaddwod.q.du lasx.xvmaddwod.q.du.d lasx.xvmsub.d lasx.xvshuf.d
18-22|v8i32|v8i32 v8i32 v8i32|lasx.xvmadd.w lasx.xvmsub.w lasx.xvshuf.w
18-22|v4i64|v4i64 v8i32 v8i32|lasx.xvmaddwev.d.w lasx.xvmaddwev.d.wu lasx.xvmaddwev.d.wu.w lasx.xvmaddwod.d.w lasx.xvmaddwod.d.wu lasx.xvmaddwod.d.wu.w
18-22|v16i16|v16i16 v32i8 v32i8|lasx.xvmaddwev.h.b lasx.xvmaddwev.h.bu lasx.xvmaddwev.h.bu.b lasx.xvmaddwod.h.b lasx.xvmaddwod.h.bu lasx.xvmaddwod.h.bu.b
18-22|v8i32|v8i32 v16i16 v16i16|lasx.xvmaddwev.w.h lasx.xvmaddwev.w.hu lasx.xvmaddwev.w.hu.h lasx.xvmaddwod.w.h lasx.xvmaddwod.w.hu lasx.xvmaddwod.w.hu.h
18-22|v4f64|v4f64 i32!|lasx.xvpickve.d.f
18-22|v8f32|v8f32 i32!|lasx.xvpickve.w.f
18-22|i64|v4i64 i32!|lasx.xvpickve2gr.d lasx.xvpickve2gr.du
18-22|i32|v8i32 i32!|lasx.xvpickve2gr.w lasx.xvpickve2gr.wu
18-22|v32i8|i32|lasx.xvreplgr2vr.b
18-22|v4i64|i64|lasx.xvreplgr2vr.d
18-22|v16i16|i32|lasx.xvreplgr2vr.h
18-22|v8i32|i32|lasx.xvreplgr2vr.w
18-22|v32i8|i32!|lasx.xvrepli.b
18-22|v16i16|i32!|lasx.xvrepli.h
18-22|v8i32|i32!|lasx.xvrepli.w
18-22|v32i8|v32i8 i32|lasx.xvreplve.b
18-22|v4i64|v4i64 i32|lasx.xvreplve.d
18-22|v16i16|v16i16 i32|lasx.xvreplve.h
18-22|v8i32|v8i32 i32|lasx.xvreplve.w
18-22|v4i64|v8i32 i32!|lasx.xvsllwil.d.w lasx.xvsllwil.du.wu
18-22|v16i16|v32i8 i32!|lasx.xvsllwil.h.b lasx.xvsllwil.hu.bu
18-22|v8i32|v16i16 i32!|lasx.xvsllwil.w.h lasx.xvsllwil.wu.hu
18-22|v32i8|v16i16 v16i16|lasx.xvsran.b.h lasx.xvsrarn.b.h lasx.xvsrln.b.h lasx.xvsrlrn.b.h lasx.xvssran.b.h lasx.xvssran.bu.h lasx.xvssrarn.b.h lasx.xvssrarn.bu.h lasx.xvssrln.b.h lasx.xvssrln.bu.h lasx.xvssrlrn.b.h lasx.xvssrlrn.bu.h
18-22|v16i16|v8i32 v8i32|lasx.xvsran.h.w lasx.xvsrarn.h.w lasx.xvsrln.h.w lasx.xvsrlrn.h.w lasx.xvssran.h.w lasx.xvssran.hu.w lasx.xvssrarn.h.w lasx.xvssrarn.hu.w lasx.xvssrln.h.w lasx.xvssrln.hu.w lasx.xvssrlrn.h.w lasx.xvssrlrn.hu.w
18-22|v8i32|v4i64 v4i64|lasx.xvsran.w.d lasx.xvsrarn.w.d lasx.xvsrln.w.d lasx.xvsrlrn.w.d lasx.xvssran.w.d lasx.xvssran.wu.d lasx.xvssrarn.w.d lasx.xvssrarn.wu.d lasx.xvssrln.w.d lasx.xvssrln.wu.d lasx.xvssrlrn.w.d lasx.xvssrlrn.wu.d
18-22||v32i8 p0 i32!|lasx.xvst
18-22||v32i8 p0 i32! i32!|lasx.xvstelm.b
18-22||v4i64 p0 i32! i32!|lasx.xvstelm.d
18-22||v16i16 p0 i32! i32!|lasx.xvstelm.h
18-22||v8i32 p0 i32! i32!|lasx.xvstelm.w
18-22||v32i8 p0 i64|lasx.xvstx
16-22|i64|i64 i64!|lddir.d
16-22||i64 i64!|ldpte.d
18-22|i32|v16i8|lsx.bnz.b lsx.bnz.v lsx.bz.b lsx.bz.v
18-22|i32|v2i64|lsx.bnz.d lsx.bz.d
18-22|i32|v8i16|lsx.bnz.h lsx.bz.h
18-22|i32|v4i32|lsx.bnz.w lsx.bz.w
18-22|v16i8|v16i8 v16i8|lsx.vabsd.b lsx.vabsd.bu lsx.vadd.b lsx.vadda.b lsx.vand.v lsx.vandn.v lsx.vavg.b lsx.vavg.bu lsx.vavgr.b lsx.vavgr.bu lsx.vbitclr.b lsx.vbitrev.b lsx.vbitset.b lsx.vdiv.b lsx.vdiv.bu lsx.vilvh.b lsx.vilvl.b lsx.vmax.b lsx.vmax.bu lsx.vmin.b lsx.vmin.bu lsx.vmod.b lsx.vmod.bu lsx.vmuh.b lsx.vmuh.bu lsx.vmul.b lsx.vnor.v lsx.vor.v lsx.vorn.v lsx.vpackev.b lsx.vpackod.b lsx.vpickev.b lsx.vpickod.b lsx.vrotr.b lsx.vsadd.b lsx.vsadd.bu lsx.vseq.b lsx.vsigncov.b lsx.vsle.b lsx.vsle.bu lsx.vsll.b lsx.vslt.b lsx.vslt.bu lsx.vsra.b lsx.vsrar.b lsx.vsrl.b lsx.vsrlr.b lsx.vssub.b lsx.vssub.bu lsx.vsub.b lsx.vxor.v
18-22|v2i64|v2i64 v2i64|lsx.vabsd.d lsx.vabsd.du lsx.vadd.d lsx.vadd.q lsx.vadda.d lsx.vaddwev.q.d lsx.vaddwev.q.du lsx.vaddwev.q.du.d lsx.vaddwod.q.d lsx.vaddwod.q.du lsx.vaddwod.q.du.d lsx.vavg.d lsx.vavg.du lsx.vavgr.d lsx.vavgr.du lsx.vbitclr.d lsx.vbitrev.d lsx.vbitset.d lsx.vdiv.d lsx.vdiv.du lsx.vhaddw.q.d lsx.vhaddw.qu.du lsx.vhsubw.q.d lsx.vhsubw.qu.du lsx.vilvh.d lsx.vilvl.d lsx.vmax.d lsx.vmax.du lsx.vmin.d lsx.vmin.du lsx.vmod.d lsx.vmod.du lsx.vmuh.d lsx.vmuh.du lsx.vmul.d lsx.vmulwev.q.d lsx.vmulwev.q.du lsx.vmulwev.q.du.d lsx.vmulwod.q.d lsx.vmulwod.q.du lsx.vmulwod.q.du.d lsx.vpackev.d lsx.vpackod.d lsx.vpickev.d lsx.vpickod.d lsx.vrotr.d lsx.vsadd.d lsx.vsadd.du lsx.vseq.d lsx.vsigncov.d lsx.vsle.d lsx.vsle.du lsx.vsll.d lsx.vslt.d lsx.vslt.du lsx.vsra.d lsx.vsrar.d lsx.vsrl.d lsx.vsrlr.d lsx.vssub.d lsx.vssub.du lsx.vsub.d lsx.vsub.q lsx.vsubwev.q.d lsx.vsubwev.q.du lsx.vsubwod.q.d lsx.vsubwod.q.du
18-22|v8i16|v8i16 v8i16|lsx.vabsd.h lsx.vabsd.hu lsx.vadd.h lsx.vadda.h lsx.vavg.h lsx.vavg.hu lsx.vavgr.h lsx.vavgr.hu lsx.vbitclr.h lsx.vbitrev.h lsx.vbitset.h lsx.vdiv.h lsx.vdiv.hu lsx.vilvh.h lsx.vilvl.h lsx.vmax.h lsx.vmax.hu lsx.vmin.h lsx.vmin.hu lsx.vmod.h lsx.vmod.hu lsx.vmuh.h lsx.vmuh.hu lsx.vmul.h lsx.vpackev.h lsx.vpackod.h lsx.vpickev.h lsx.vpickod.h lsx.vrotr.h lsx.vsadd.h lsx.vsadd.hu lsx.vseq.h lsx.vsigncov.h lsx.vsle.h lsx.vsle.hu lsx.vsll.h lsx.vslt.h lsx.vslt.hu lsx.vsra.h lsx.vsrar.h lsx.vsrl.h lsx.vsrlr.h lsx.vssub.h lsx.vssub.hu lsx.vsub.h
18-22|v4i32|v4i32 v4i32|lsx.vabsd.w lsx.vabsd.wu lsx.vadd.w lsx.vadda.w lsx.vavg.w lsx.vavg.wu lsx.vavgr.w lsx.vavgr.wu lsx.vbitclr.w lsx.vbitrev.w lsx.vbitset.w lsx.vdiv.w lsx.vdiv.wu lsx.vilvh.w lsx.vilvl.w lsx.vmax.w lsx.vmax.wu lsx.vmin.w lsx.vmin.wu lsx.vmod.w lsx.vmod.wu lsx.vmuh.w lsx.vmuh.wu lsx.vmul.w lsx.vpackev.w lsx.vpackod.w lsx.vpickev.w lsx.vpickod.w lsx.vrotr.w lsx.vsadd.w lsx.vsadd.wu lsx.vseq.w lsx.vsigncov.w lsx.vsle.w lsx.vsle.wu lsx.vsll.w lsx.vslt.w lsx.vslt.wu lsx.vsra.w lsx.vsrar.w lsx.vsrl.w lsx.vsrlr.w lsx.vssub.w lsx.vssub.wu lsx.vsub.w
18-22|v16i8|v16i8 i32!|lsx.vaddi.bu lsx.vandi.b lsx.vbitclri.b lsx.vbitrevi.b lsx.vbitseti.b lsx.vbsll.v lsx.vbsrl.v lsx.vmaxi.b lsx.vmaxi.bu lsx.vmini.b lsx.vmini.bu lsx.vnori.b lsx.vori.b lsx.vreplvei.b lsx.vrotri.b lsx.vsat.b lsx.vsat.bu lsx.vseqi.b lsx.vshuf4i.b lsx.vslei.b lsx.vslei.bu lsx.vslli.b lsx.vslti.b lsx.vslti.bu lsx.vsrai.b lsx.vsrari.b lsx.vsrli.b lsx.vsrlri.b lsx.vsubi.bu lsx.vxori.b
18-22|v2i64|v2i64 i32!|lsx.vaddi.du lsx.vbitclri.d lsx.vbitrevi.d lsx.vbitseti.d lsx.vmaxi.d lsx.vmaxi.du lsx.vmini.d lsx.vmini.du lsx.vreplvei.d lsx.vrotri.d lsx.vsat.d lsx.vsat.du lsx.vseqi.d lsx.vslei.d lsx.vslei.du lsx.vslli.d lsx.vslti.d lsx.vslti.du lsx.vsrai.d lsx.vsrari.d lsx.vsrli.d lsx.vsrlri.d lsx.vsubi.du
18-22|v8i16|v8i16 i32!|lsx.vaddi.hu lsx.vbitclri.h lsx.vbitrevi.h lsx.vbitseti.h lsx.vmaxi.h lsx.vmaxi.hu lsx.vmini.h lsx.vmini.hu lsx.vreplvei.h lsx.vrotri.h lsx.vsat.h lsx.vsat.hu lsx.vseqi.h lsx.vshuf4i.h lsx.vslei.h lsx.vslei.hu lsx.vslli.h lsx.vslti.h lsx.vslti.hu lsx.vsrai.h lsx.vsrari.h lsx.vsrli.h lsx.vsrlri.h lsx.vsubi.hu
18-22|v4i32|v4i32 i32!|lsx.vaddi.wu lsx.vbitclri.w lsx.vbitrevi.w lsx.vbitseti.w lsx.vmaxi.w lsx.vmaxi.wu lsx.vmini.w lsx.vmini.wu lsx.vreplvei.w lsx.vrotri.w lsx.vsat.w lsx.vsat.wu lsx.vseqi.w lsx.vshuf4i.w lsx.vslei.w lsx.vslei.wu lsx.vslli.w lsx.vslti.w lsx.vslti.wu lsx.vsrai.w lsx.vsrari.w lsx.vsrli.w lsx.vsrlri.w lsx.vsubi.wu
18-22|v2i64|v4i32 v4i32|lsx.vaddwev.d.w lsx.vaddwev.d.wu lsx.vaddwev.d.wu.w lsx.vaddwod.d.w lsx.vaddwod.d.wu lsx.vaddwod.d.wu.w lsx.vhaddw.d.w lsx.vhaddw.du.wu lsx.vhsubw.d.w lsx.vhsubw.du.wu lsx.vmulwev.d.w lsx.vmulwev.d.wu lsx.vmulwev.d.wu.w lsx.vmulwod.d.w lsx.vmulwod.d.wu lsx.vmulwod.d.wu.w lsx.vsubwev.d.w lsx.vsubwev.d.wu lsx.vsubwod.d.w lsx.vsubwod.d.wu
18-22|v8i16|v16i8 v16i8|lsx.vaddwev.h.b lsx.vaddwev.h.bu lsx.vaddwev.h.bu.b lsx.vaddwod.h.b lsx.vaddwod.h.bu lsx.vaddwod.h.bu.b lsx.vhaddw.h.b lsx.vhaddw.hu.bu lsx.vhsubw.h.b lsx.vhsubw.hu.bu lsx.vmulwev.h.b lsx.vmulwev.h.bu lsx.vmulwev.h.bu.b lsx.vmulwod.h.b lsx.vmulwod.h.bu lsx.vmulwod.h.bu.b lsx.vsubwev.h.b lsx.vsubwev.h.bu lsx.vsubwod.h.b lsx.vsubwod.h.bu
18-22|v4i32|v8i16 v8i16|lsx.vaddwev.w.h lsx.vaddwev.w.hu lsx.vaddwev.w.hu.h lsx.vaddwod.w.h lsx.vaddwod.w.hu lsx.vaddwod.w.hu.h lsx.vhaddw.w.h lsx.vhaddw.wu.hu lsx.vhsubw.w.h lsx.vhsubw.wu.hu lsx.vmulwev.w.h lsx.vmulwev.w.hu lsx.vmulwev.w.hu.h lsx.vmulwod.w.h lsx.vmulwod.w.hu lsx.vmulwod.w.hu.h lsx.vsubwev.w.h lsx.vsubwev.w.hu lsx.vsubwod.w.h lsx.vsubwod.w.hu
18-22|v16i8|v16i8 v16i8 v16i8|lsx.vbitsel.v lsx.vfrstp.b lsx.vmadd.b lsx.vmsub.b lsx.vshuf.b
18-22|v16i8|v16i8 v16i8 i32!|lsx.vbitseli.b lsx.vextrins.b lsx.vfrstpi.b lsx.vsrani.b.h lsx.vsrarni.b.h lsx.vsrlni.b.h lsx.vsrlrni.b.h lsx.vssrani.b.h lsx.vssrani.bu.h lsx.vssrarni.b.h lsx.vssrarni.bu.h lsx.vssrlni.b.h lsx.vssrlni.bu.h lsx.vssrlrni.b.h lsx.vssrlrni.bu.h
18-22|v16i8|v16i8|lsx.vclo.b lsx.vclz.b lsx.vmskgez.b lsx.vmskltz.b lsx.vmsknz.b lsx.vneg.b lsx.vpcnt.b
18-22|v2i64|v2i64|lsx.vclo.d lsx.vclz.d lsx.vexth.q.d lsx.vexth.qu.du lsx.vextl.q.d lsx.vextl.qu.du lsx.vmskltz.d lsx.vneg.d lsx.vpcnt.d
18-22|v8i16|v8i16|lsx.vclo.h lsx.vclz.h lsx.vmskltz.h lsx.vneg.h lsx.vpcnt.h
18-22|v4i32|v4i32|lsx.vclo.w lsx.vclz.w lsx.vmskltz.w lsx.vneg.w lsx.vpcnt.w
18-22|v2i64|v4i32|lsx.vexth.d.w lsx.vexth.du.wu
18-22|v8i16|v16i8|lsx.vexth.h.b lsx.vexth.hu.bu
18-22|v4i32|v8i16|lsx.vexth.w.h lsx.vexth.wu.hu
18-22|v2i64|v2i64 v2i64 i32!|lsx.vextrins.d lsx.vshuf4i.d lsx.vsrani.d.q lsx.vsrarni.d.q lsx.vsrlni.d.q lsx.vsrlrni.d.q lsx.vssrani.d.q lsx.vssrani.du.q lsx.vssrarni.d.q lsx.vssrarni.du.q lsx.vssrlni.d.q lsx.vssrlni.du.q lsx.vssrlrni.d.q lsx.vssrlrni.du.q
18-22|v8i16|v8i16 v8i16 i32!|lsx.vextrins.h lsx.vfrstpi.h lsx.vsrani.h.w lsx.vsrarni.h.w lsx.vsrlni.h.w lsx.vsrlrni.h.w lsx.vssrani.h.w lsx.vssrani.hu.w lsx.vssrarni.h.w lsx.vssrarni.hu.w lsx.vssrlni.h.w lsx.vssrlni.hu.w lsx.vssrlrni.h.w lsx.vssrlrni.hu.w
18-22|v4i32|v4i32 v4i32 i32!|lsx.vextrins.w lsx.vpermi.w lsx.vsrani.w.d lsx.vsrarni.w.d lsx.vsrlni.w.d lsx.vsrlrni.w.d lsx.vssrani.w.d lsx.vssrani.wu.d lsx.vssrarni.w.d lsx.vssrarni.wu.d lsx.vssrlni.w.d lsx.vssrlni.wu.d lsx.vssrlrni.w.d lsx.vssrlrni.wu.d
18-22|v2f64|v2f64 v2f64|lsx.vfadd.d lsx.vfdiv.d lsx.vfmax.d lsx.vfmaxa.d lsx.vfmin.d lsx.vfmina.d lsx.vfmul.d lsx.vfsub.d
18-22|v4f32|v4f32 v4f32|lsx.vfadd.s lsx.vfdiv.s lsx.vfmax.s lsx.vfmaxa.s lsx.vfmin.s lsx.vfmina.s lsx.vfmul.s lsx.vfsub.s
18-22|v2i64|v2f64|lsx.vfclass.d lsx.vftint.l.d lsx.vftint.lu.d lsx.vftintrm.l.d lsx.vftintrne.l.d lsx.vftintrp.l.d lsx.vftintrz.l.d lsx.vftintrz.lu.d
18-22|v4i32|v4f32|lsx.vfclass.s lsx.vftint.w.s lsx.vftint.wu.s lsx.vftintrm.w.s lsx.vftintrne.w.s lsx.vftintrp.w.s lsx.vftintrz.w.s lsx.vftintrz.wu.s
18-22|v2i64|v2f64 v2f64|lsx.vfcmp.caf.d lsx.vfcmp.ceq.d lsx.vfcmp.cle.d lsx.vfcmp.clt.d lsx.vfcmp.cne.d lsx.vfcmp.cor.d lsx.vfcmp.cueq.d lsx.vfcmp.cule.d lsx.vfcmp.cult.d lsx.vfcmp.cun.d lsx.vfcmp.cune.d lsx.vfcmp.saf.d lsx.vfcmp.seq.d lsx.vfcmp.sle.d lsx.vfcmp.slt.d lsx.vfcmp.sne.d lsx.vfcmp.sor.d lsx.vfcmp.sueq.d lsx.vfcmp.sule.d lsx.vfcmp.sult.d lsx.vfcmp.sun.d lsx.vfcmp.sune.d
18-22|v4i32|v4f32 v4f32|lsx.vfcmp.caf.s lsx.vfcmp.ceq.s lsx.vfcmp.cle.s lsx.vfcmp.clt.s lsx.vfcmp.cne.s lsx.vfcmp.cor.s lsx.vfcmp.cueq.s lsx.vfcmp.cule.s lsx.vfcmp.cult.s lsx.vfcmp.cun.s lsx.vfcmp.cune.s lsx.vfcmp.saf.s lsx.vfcmp.seq.s lsx.vfcmp.sle.s lsx.vfcmp.slt.s lsx.vfcmp.sne.s lsx.vfcmp.sor.s lsx.vfcmp.sueq.s lsx.vfcmp.sule.s lsx.vfcmp.sult.s lsx.vfcmp.sun.s lsx.vfcmp.sune.s
18-22|v8i16|v4f32 v4f32|lsx.vfcvt.h.s
18-22|v4f32|v2f64 v2f64|lsx.vfcvt.s.d
18-22|v2f64|v4f32|lsx.vfcvth.d.s lsx.vfcvtl.d.s
18-22|v4f32|v8i16|lsx.vfcvth.s.h lsx.vfcvtl.s.h
18-22|v2f64|v2i64|lsx.vffint.d.l lsx.vffint.d.lu
18-22|v4f32|v2i64 v2i64|lsx.vffint.s.l
18-22|v4f32|v4i32|lsx.vffint.s.w lsx.vffint.s.wu
18-22|v2f64|v4i32|lsx.vffinth.d.w lsx.vffintl.d.w
18-22|v2f64|v2f64|lsx.vflogb.d lsx.vfrecip.d lsx.vfrecipe.d lsx.vfrint.d lsx.vfrintrm.d lsx.vfrintrne.d lsx.vfrintrp.d lsx.vfrintrz.d lsx.vfrsqrt.d lsx.vfrsqrte.d lsx.vfsqrt.d
18-22|v4f32|v4f32|lsx.vflogb.s lsx.vfrecip.s lsx.vfrecipe.s lsx.vfrint.s lsx.vfrintrm.s lsx.vfrintrne.s lsx.vfrintrp.s lsx.vfrintrz.s lsx.vfrsqrt.s lsx.vfrsqrte.s lsx.vfsqrt.s
18-22|v2f64|v2f64 v2f64 v2f64|lsx.vfmadd.d lsx.vfmsub.d lsx.vfnmadd.d lsx.vfnmsub.d
18-22|v4f32|v4f32 v4f32 v4f32|lsx.vfmadd.s lsx.vfmsub.s lsx.vfnmadd.s lsx.vfnmsub.s
18-22|v8i16|v8i16 v8i16 v8i16|lsx.vfrstp.h lsx.vmadd.h lsx.vmsub.h lsx.vshuf.h
18-22|v4i32|v2f64 v2f64|lsx.vftint.w.d lsx.vftintrm.w.d lsx.vftintrne.w.d lsx.vftintrp.w.d lsx.vftintrz.w.d
18-22|v2i64|v4f32|lsx.vftinth.l.s lsx.vftintl.l.s lsx.vftintrmh.l.s lsx.vftintrml.l.s lsx.vftintrneh.l.s lsx.vftintrnel.l.s lsx.vftintrph.l.s lsx.vftintrpl.l.s lsx.vftintrzh.l.s lsx.vftintrzl.l.s
18-22|v16i8|v16i8 i32 i32!|lsx.vinsgr2vr.b
18-22|v2i64|v2i64 i64 i32!|lsx.vinsgr2vr.d
18-22|v8i16|v8i16 i32 i32!|lsx.vinsgr2vr.h
18-22|v4i32|v4i32 i32 i32!|lsx.vinsgr2vr.w
18-22|v16i8|p0 i32!|lsx.vld lsx.vldrepl.b
18-22|v2i64|i32!|lsx.vldi lsx.vrepli.d
18-22|v2i64|p0 i32!|lsx.vldrepl.d
18-22|v8i16|p0 i32!|lsx.vldrepl.h
18-22|v4i32|p0 i32!|lsx.vldrepl.w
18-22|v16i8|p0 i64|lsx.vldx
18-22|v2i64|v2i64 v2i64 v2i64|lsx.vmadd.d lsx.vmaddwev.q.d lsx.vmaddwev.q.du lsx.vmaddwev.q.du.d lsx.vmaddwod.q.d lsx.vmaddwod.q.du lsx.vmaddwod.q.du.d lsx.vmsub.d lsx.vshuf.d
18-22|v4i32|v4i32 v4i32 v4i32|lsx.vmadd.w lsx.vmsub.w lsx.vshuf.w
18-22|v2i64|v2i64 v4i32 v4i32|lsx.vmaddwev.d.w lsx.vmaddwev.d.wu lsx.vmaddwev.d.wu.w lsx.vmaddwod.d.w lsx.vmaddwod.d.wu lsx.vmaddwod.d.wu.w
18-22|v8i16|v8i16 v16i8 v16i8|lsx.vmaddwev.h.b lsx.vmaddwev.h.bu lsx.vmaddwev.h.bu.b lsx.vmaddwod.h.b lsx.vmaddwod.h.bu lsx.vmaddwod.h.bu.b
18-22|v4i32|v4i32 v8i16 v8i16|lsx.vmaddwev.w.h lsx.vmaddwev.w.hu lsx.vmaddwev.w.hu.h lsx.vmaddwod.w.h lsx.vmaddwod.w.hu lsx.vmaddwod.w.hu.h
18-22|i32|v16i8 i32!|lsx.vpickve2gr.b lsx.vpickve2gr.bu
18-22|i64|v2i64 i32!|lsx.vpickve2gr.d lsx.vpickve2gr.du
18-22|i32|v8i16 i32!|lsx.vpickve2gr.h lsx.vpickve2gr.hu
18-22|i32|v4i32 i32!|lsx.vpickve2gr.w lsx.vpickve2gr.wu
18-22|v16i8|i32|lsx.vreplgr2vr.b
18-22|v2i64|i64|lsx.vreplgr2vr.d
18-22|v8i16|i32|lsx.vreplgr2vr.h
18-22|v4i32|i32|lsx.vreplgr2vr.w
18-22|v16i8|i32!|lsx.vrepli.b
18-22|v8i16|i32!|lsx.vrepli.h
18-22|v4i32|i32!|lsx.vrepli.w
18-22|v16i8|v16i8 i32|lsx.vreplve.b
18-22|v2i64|v2i64 i32|lsx.vreplve.d
18-22|v8i16|v8i16 i32|lsx.vreplve.h
18-22|v4i32|v4i32 i32|lsx.vreplve.w
18-22|v2i64|v4i32 i32!|lsx.vsllwil.d.w lsx.vsllwil.du.wu
18-22|v8i16|v16i8 i32!|lsx.vsllwil.h.b lsx.vsllwil.hu.bu
18-22|v4i32|v8i16 i32!|lsx.vsllwil.w.h lsx.vsllwil.wu.hu
18-22|v16i8|v8i16 v8i16|lsx.vsran.b.h lsx.vsrarn.b.h lsx.vsrln.b.h lsx.vsrlrn.b.h lsx.vssran.b.h lsx.vssran.bu.h lsx.vssrarn.b.h lsx.vssrarn.bu.h lsx.vssrln.b.h lsx.vssrln.bu.h lsx.vssrlrn.b.h lsx.vssrlrn.bu.h
18-22|v8i16|v4i32 v4i32|lsx.vsran.h.w lsx.vsrarn.h.w lsx.vsrln.h.w lsx.vsrlrn.h.w lsx.vssran.h.w lsx.vssran.hu.w lsx.vssrarn.h.w lsx.vssrarn.hu.w lsx.vssrln.h.w lsx.vssrln.hu.w lsx.vssrlrn.h.w lsx.vssrlrn.hu.w
18-22|v4i32|v2i64 v2i64|lsx.vsran.w.d lsx.vsrarn.w.d lsx.vsrln.w.d lsx.vsrlrn.w.d lsx.vssran.w.d lsx.vssran.wu.d lsx.vssrarn.w.d lsx.vssrarn.wu.d lsx.vssrln.w.d lsx.vssrln.wu.d lsx.vssrlrn.w.d lsx.vssrlrn.wu.d
18-22||v16i8 p0 i32!|lsx.vst
18-22||v16i8 p0 i32! i32!|lsx.vstelm.b
18-22||v2i64 p0 i32! i32!|lsx.vstelm.d
18-22||v8i16 p0 i32! i32!|lsx.vstelm.h
18-22||v4i32 p0 i32! i32!|lsx.vstelm.w
18-22||v16i8 p0 i64|lsx.vstx
16-22|i32|anyptr i32 i32 i32!|masked.atomicrmw.add.i32 masked.atomicrmw.nand.i32 masked.atomicrmw.sub.i32 masked.atomicrmw.umax.i32 masked.atomicrmw.umin.i32 masked.atomicrmw.xchg.i32
16-22|i64|anyptr i64 i64 i64!|masked.atomicrmw.add.i64 masked.atomicrmw.nand.i64 masked.atomicrmw.sub.i64 masked.atomicrmw.umax.i64 masked.atomicrmw.umin.i64 masked.atomicrmw.xchg.i64
21-22|i32|anyptr i32 i32 i32 i32!|masked.atomicrmw.max.i32 masked.atomicrmw.min.i32 masked.cmpxchg.i32
16-22|i64|anyptr i64 i64 i64 i64!|masked.atomicrmw.max.i64 masked.atomicrmw.min.i64 masked.cmpxchg.i64
16-22||i32! i32|movgr2fcsr`,
mips: `14-22|v2i16|v2i16|absq.s.ph
14-22|v4i8|v4i8|absq.s.qb
14-22|i32|i32|absq.s.w bitrev
14-22|v16i8|v16i8 v16i8|add.a.b adds.a.b adds.s.b adds.u.b addv.b and.v asub.s.b asub.u.b ave.s.b ave.u.b aver.s.b aver.u.b bclr.b bneg.b bset.b ceq.b cle.s.b cle.u.b clt.s.b clt.u.b div.s.b div.u.b ilvev.b ilvl.b ilvod.b ilvr.b max.a.b max.s.b max.u.b min.a.b min.s.b min.u.b mod.s.b mod.u.b mulv.b nor.v or.v pckev.b pckod.b sll.b sra.b srar.b srl.b srlr.b subs.s.b subs.u.b subsus.u.b subsuu.s.b subv.b xor.v
14-22|v2i64|v2i64 v2i64|add.a.d adds.a.d adds.s.d adds.u.d addv.d asub.s.d asub.u.d ave.s.d ave.u.d aver.s.d aver.u.d bclr.d bneg.d bset.d ceq.d cle.s.d cle.u.d clt.s.d clt.u.d div.s.d div.u.d ilvev.d ilvl.d ilvod.d ilvr.d max.a.d max.s.d max.u.d min.a.d min.s.d min.u.d mod.s.d mod.u.d mulv.d pckev.d pckod.d sll.d sra.d srar.d srl.d srlr.d subs.s.d subs.u.d subsus.u.d subsuu.s.d subv.d
14-22|v8i16|v8i16 v8i16|add.a.h adds.a.h adds.s.h adds.u.h addv.h asub.s.h asub.u.h ave.s.h ave.u.h aver.s.h aver.u.h bclr.h bneg.h bset.h ceq.h cle.s.h cle.u.h clt.s.h clt.u.h div.s.h div.u.h ilvev.h ilvl.h ilvod.h ilvr.h max.a.h max.s.h max.u.h min.a.h min.s.h min.u.h mod.s.h mod.u.h mul.q.h mulr.q.h mulv.h pckev.h pckod.h sll.h sra.h srar.h srl.h srlr.h subs.s.h subs.u.h subsus.u.h subsuu.s.h subv.h
14-22|v4i32|v4i32 v4i32|add.a.w adds.a.w adds.s.w adds.u.w addv.w asub.s.w asub.u.w ave.s.w ave.u.w aver.s.w aver.u.w bclr.w bneg.w bset.w ceq.w cle.s.w cle.u.w clt.s.w clt.u.w div.s.w div.u.w ilvev.w ilvl.w ilvod.w ilvr.w max.a.w max.s.w max.u.w min.a.w min.s.w min.u.w mod.s.w mod.u.w mul.q.w mulr.q.w mulv.w pckev.w pckod.w sll.w sra.w srar.w srl.w srlr.w subs.s.w subs.u.w subsus.u.w subsuu.s.w subv.w
14-22|v2i16|v2i16 v2i16|addq.ph addq.s.ph addqh.ph addqh.r.ph addu.ph addu.s.ph mul.ph mul.s.ph mulq.rs.ph mulq.s.ph packrl.ph pick.ph subq.ph subq.s.ph subqh.ph subqh.r.ph subu.ph subu.s.ph
14-22|i32|i32 i32|addq.s.w addqh.r.w addqh.w addsc addwc insv modsub mulq.rs.w mulq.s.w shll.s.w shra.r.w subq.s.w subqh.r.w subqh.w
14-22|v4i8|v4i8 v4i8|addu.qb addu.s.qb adduh.qb adduh.r.qb pick.qb subu.qb subu.s.qb subuh.qb subuh.r.qb
14-22|v16i8|v16i8 i32!|addvi.b andi.b bclri.b bnegi.b bseti.b ceqi.b clei.s.b clei.u.b clti.s.b clti.u.b maxi.s.b maxi.u.b mini.s.b mini.u.b nori.b ori.b sat.s.b sat.u.b shf.b slli.b splati.b srai.b srari.b srli.b srlri.b subvi.b xori.b
14-22|v2i64|v2i64 i32!|addvi.d bclri.d bnegi.d bseti.d ceqi.d clei.s.d clei.u.d clti.s.d clti.u.d maxi.s.d maxi.u.d mini.s.d mini.u.d sat.s.d sat.u.d slli.d splati.d srai.d srari.d srli.d srlri.d subvi.d
14-22|v8i16|v8i16 i32!|addvi.h bclri.h bnegi.h bseti.h ceqi.h clei.s.h clei.u.h clti.s.h clti.u.h maxi.s.h maxi.u.h mini.s.h mini.u.h sat.s.h sat.u.h shf.h slli.h splati.h srai.h srari.h srli.h srlri.h subvi.h
14-22|v4i32|v4i32 i32!|addvi.w bclri.w bnegi.w bseti.w ceqi.w clei.s.w clei.u.w clti.s.w clti.u.w maxi.s.w maxi.u.w mini.s.w mini.u.w sat.s.w sat.u.w shf.w slli.w splati.w srai.w srari.w srli.w srlri.w subvi.w
14-22|i32|i32 i32 i32!|append balign prepend
14-22|v16i8|v16i8 v16i8 v16i8|binsl.b binsr.b bmnz.v bmz.v bsel.v maddv.b msubv.b vshf.b
14-22|v2i64|v2i64 v2i64 v2i64|binsl.d binsr.d maddv.d msubv.d vshf.d
14-22|v8i16|v8i16 v8i16 v8i16|binsl.h binsr.h madd.q.h maddr.q.h maddv.h msub.q.h msubr.q.h msubv.h vshf.h
14-22|v4i32|v4i32 v4i32 v4i32|binsl.w binsr.w madd.q.w maddr.q.w maddv.w msub.q.w msubr.q.w msubv.w vshf.w
14-22|v16i8|v16i8 v16i8 i32!|binsli.b binsri.b bmnzi.b bmzi.b bseli.b sldi.b
14-22|v2i64|v2i64 v2i64 i32!|binsli.d binsri.d sldi.d
14-22|v8i16|v8i16 v8i16 i32!|binsli.h binsri.h sldi.h
14-22|v4i32|v4i32 v4i32 i32!|binsli.w binsri.w sldi.w
14-22|i32|v16i8|bnz.b bnz.v bz.b bz.v
14-22|i32|v2i64|bnz.d bz.d
14-22|i32|v8i16|bnz.h bz.h
14-22|i32|v4i32|bnz.w bz.w
14-22|i32||bposge32
14-22|i32|i32!|cfcmsa rddsp
14-22||v2i16 v2i16|cmp.eq.ph cmp.le.ph cmp.lt.ph
14-22|i32|v4i8 v4i8|cmpgdu.eq.qb cmpgdu.le.qb cmpgdu.lt.qb cmpgu.eq.qb cmpgu.le.qb cmpgu.lt.qb
14-22||v4i8 v4i8|cmpu.eq.qb cmpu.le.qb cmpu.lt.qb
14-22|i32|v16i8 i32|copy.s.b copy.u.b
14-22|i64|v2i64 i32|copy.s.d copy.u.d
14-22|i32|v8i16 i32|copy.s.h copy.u.h
14-22|i32|v4i32 i32|copy.s.w copy.u.w
14-22||i32! i32|ctcmsa
14-22|i64|i64 i64 i32|dlsa
14-22|v2i64|v4i32 v4i32|dotp.s.d dotp.u.d hadd.s.d hadd.u.d hsub.s.d hsub.u.d
14-22|v8i16|v16i8 v16i8|dotp.s.h dotp.u.h hadd.s.h hadd.u.h hsub.s.h hsub.u.h
14-22|v4i32|v8i16 v8i16|dotp.s.w dotp.u.w hadd.s.w hadd.u.w hsub.s.w hsub.u.w
14-22|i64|i64 v2i16 v2i16|dpa.w.ph dpaq.s.w.ph dpaqx.s.w.ph dpaqx.sa.w.ph dpax.w.ph dps.w.ph dpsq.s.w.ph dpsqx.s.w.ph dpsqx.sa.w.ph dpsx.w.ph maq.s.w.phl maq.s.w.phr maq.sa.w.phl maq.sa.w.phr mulsa.w.ph mulsaq.s.w.ph
14-22|v2i64|v2i64 v4i32 v4i32|dpadd.s.d dpadd.u.d dpsub.s.d dpsub.u.d
14-22|v8i16|v8i16 v16i8 v16i8|dpadd.s.h dpadd.u.h dpsub.s.h dpsub.u.h
14-22|v4i32|v4i32 v8i16 v8i16|dpadd.s.w dpadd.u.w dpsub.s.w dpsub.u.w
14-22|i64|i64 i32 i32|dpaq.sa.l.w dpsq.sa.l.w madd maddu msub msubu
14-22|i64|i64 v4i8 v4i8|dpau.h.qbl dpau.h.qbr dpsu.h.qbl dpsu.h.qbr
14-22|i32|i64 i32|extp extpdp extr.r.w extr.rs.w extr.s.h extr.w
14-22|v2f64|v2f64 v2f64|fadd.d fdiv.d fmax.a.d fmax.d fmin.a.d fmin.d fmul.d fsub.d
14-22|v4f32|v4f32 v4f32|fadd.w fdiv.w fmax.a.w fmax.w fmin.a.w fmin.w fmul.w fsub.w
14-22|v2i64|v2f64 v2f64|fcaf.d fceq.d fcle.d fclt.d fcne.d fcor.d fcueq.d fcule.d fcult.d fcun.d fcune.d fsaf.d fseq.d fsle.d fslt.d fsne.d fsor.d fsueq.d fsule.d fsult.d fsun.d fsune.d
14-22|v4i32|v4f32 v4f32|fcaf.w fceq.w fcle.w fclt.w fcne.w fcor.w fcueq.w fcule.w fcult.w fcun.w fcune.w fsaf.w fseq.w fsle.w fslt.w fsne.w fsor.w fsueq.w fsule.w fsult.w fsun.w fsune.w
14-22|v2i64|v2f64|fclass.d ftint.s.d ftint.u.d ftrunc.s.d ftrunc.u.d
14-22|v4i32|v4f32|fclass.w ftint.s.w ftint.u.w ftrunc.s.w ftrunc.u.w
14-22|v8f16|v4f32 v4f32|fexdo.h
14-22|v4f32|v2f64 v2f64|fexdo.w
14-22|v2f64|v2f64 v2i64|fexp2.d
14-22|v4f32|v4f32 v4i32|fexp2.w
14-22|v2f64|v4f32|fexupl.d fexupr.d
14-22|v4f32|v8f16|fexupl.w fexupr.w
14-22|v2f64|v2i64|ffint.s.d ffint.u.d
14-22|v4f32|v4i32|ffint.s.w ffint.u.w
14-22|v2f64|v4i32|ffql.d ffqr.d
14-22|v4f32|v8i16|ffql.w ffqr.w
14-22|v16i8|i32|fill.b
14-22|v2i64|i64|fill.d
14-22|v8i16|i32|fill.h
14-22|v4i32|i32|fill.w
14-22|v2f64|v2f64|flog2.d frcp.d frint.d frsqrt.d fsqrt.d
14-22|v4f32|v4f32|flog2.w frcp.w frint.w frsqrt.w fsqrt.w
14-22|v2f64|v2f64 v2f64 v2f64|fmadd.d fmsub.d
14-22|v4f32|v4f32 v4f32 v4f32|fmadd.w fmsub.w
14-22|v8i16|v4f32 v4f32|ftq.h
14-22|v4i32|v2f64 v2f64|ftq.w
14-22|v16i8|v16i8 i32 i32|insert.b
14-22|v2i64|v2i64 i32 i64|insert.d
14-22|v8i16|v8i16 i32 i32|insert.h
14-22|v4i32|v4i32 i32 i32|insert.w
14-22|v16i8|v16i8 i32! v16i8|insve.b
14-22|v2i64|v2i64 i32! v2i64|insve.d
14-22|v8i16|v8i16 i32! v8i16|insve.h
14-22|v4i32|v4i32 i32! v4i32|insve.w
14-16|i32|p0i8 i32|lbux lhx lwx
17-22|i32|p0 i32|lbux lhx lwx
14-16|v16i8|p0i8 i32|ld.b
17-22|v16i8|p0 i32|ld.b
14-16|v2i64|p0i8 i32|ld.d ldr.d
17-22|v2i64|p0 i32|ld.d ldr.d
14-16|v8i16|p0i8 i32|ld.h
17-22|v8i16|p0 i32|ld.h
14-16|v4i32|p0i8 i32|ld.w ldr.w
17-22|v4i32|p0 i32|ld.w ldr.w
14-22|v16i8|i32!|ldi.b
14-22|v2i64|i32!|ldi.d
14-22|v8i16|i32!|ldi.h
14-22|v4i32|i32!|ldi.w
14-22|i32|i32 i32 i32|lsa
14-22|v16i8|v16i8|move.v nloc.b nlzc.b pcnt.b
14-22|i64|i64 i32|mthlip shilo
14-22|i32|v2i16 v2i16|muleq.s.w.phl muleq.s.w.phr
14-22|v2i16|v4i8 v2i16|muleu.s.ph.qbl muleu.s.ph.qbr
14-22|i64|i32 i32|mult multu
14-22|v2i64|v2i64|nloc.d nlzc.d pcnt.d
14-22|v8i16|v8i16|nloc.h nlzc.h pcnt.h
14-22|v4i32|v4i32|nloc.w nlzc.w pcnt.w
14-22|i32|v2i16|preceq.w.phl preceq.w.phr
14-22|v2i16|v4i8|precequ.ph.qbl precequ.ph.qbla precequ.ph.qbr precequ.ph.qbra preceu.ph.qbl preceu.ph.qbla preceu.ph.qbr preceu.ph.qbra
14-22|v4i8|v2i16 v2i16|precr.qb.ph precrq.qb.ph precrqu.s.qb.ph
14-22|v2i16|i32 i32 i32!|precr.sra.ph.w precr.sra.r.ph.w
14-22|v2i16|i32 i32|precrq.ph.w precrq.rs.ph.w
14-22|i32|v4i8|raddu.w.qb
14-22|v2i16|i32|repl.ph
14-22|v4i8|i32|repl.qb
14-22|v2i16|v2i16 i32|shll.ph shll.s.ph shra.ph shra.r.ph shrl.ph
14-22|v4i8|v4i8 i32|shll.qb shra.qb shra.r.qb shrl.qb
14-22|v16i8|v16i8 v16i8 i32|sld.b
14-22|v2i64|v2i64 v2i64 i32|sld.d
14-22|v8i16|v8i16 v8i16 i32|sld.h
14-22|v4i32|v4i32 v4i32 i32|sld.w
14-22|v16i8|v16i8 i32|splat.b
14-22|v2i64|v2i64 i32|splat.d
14-22|v8i16|v8i16 i32|splat.h
14-22|v4i32|v4i32 i32|splat.w
14-16||v16i8 p0i8 i32|st.b
17-22||v16i8 p0 i32|st.b
14-16||v2i64 p0i8 i32|st.d str.d
17-22||v2i64 p0 i32|st.d str.d
14-16||v8i16 p0i8 i32|st.h
17-22||v8i16 p0 i32|st.h
14-16||v4i32 p0i8 i32|st.w str.w
17-22||v4i32 p0 i32|st.w str.w
14-22||i32 i32!|wrdsp`,
nvvm: `15-16|i16|i16|abs.bf16 neg.bf16
17-20|bf16|bf16|abs.bf16
15-16|i32|i32|abs.bf16x2 neg.bf16x2
17-20|v2bf16|v2bf16|abs.bf16x2
19-22|i32||activemask
14-22|f64|f64 f64|add.rm.d add.rn.d add.rp.d add.rz.d div.rm.d div.rn.d div.rp.d div.rz.d fmax.d fmin.d mul.rm.d mul.rn.d mul.rp.d mul.rz.d
14-22|f32|f32 f32|add.rm.f add.rm.ftz.f add.rn.f add.rn.ftz.f add.rp.f add.rp.ftz.f add.rz.f add.rz.ftz.f div.approx.f div.approx.ftz.f div.rm.f div.rm.ftz.f div.rn.f div.rn.ftz.f div.rp.f div.rp.ftz.f div.rz.f div.rz.ftz.f fmax.f fmax.ftz.f fmin.f fmin.ftz.f mul.rm.f mul.rm.ftz.f mul.rn.f mul.rn.ftz.f mul.rp.f mul.rp.ftz.f mul.rz.f mul.rz.ftz.f
22-22|f32|f32 f32|add.rm.ftz.sat.f add.rm.sat.f add.rn.ftz.sat.f add.rn.sat.f add.rp.ftz.sat.f add.rp.sat.f add.rz.ftz.sat.f add.rz.sat.f
21-22||p0 i64!|applypriority.L2.evict.normal discard.L2
21-22||p1 i64!|applypriority.global.L2.evict.normal discard.global.L2
14-22|anyfloat|anyptr same:0|atomic.add.gen.f.cta atomic.add.gen.f.sys
14-22|anyint|anyptr same:0|atomic.add.gen.i.cta atomic.add.gen.i.sys atomic.and.gen.i.cta atomic.and.gen.i.sys atomic.dec.gen.i.cta atomic.dec.gen.i.sys atomic.exch.gen.i.cta atomic.exch.gen.i.sys atomic.inc.gen.i.cta atomic.inc.gen.i.sys atomic.max.gen.i.cta atomic.max.gen.i.sys atomic.min.gen.i.cta atomic.min.gen.i.sys atomic.or.gen.i.cta atomic.or.gen.i.sys atomic.xor.gen.i.cta atomic.xor.gen.i.sys
14-22|anyint|anyptr same:0 same:0|atomic.cas.gen.i.cta atomic.cas.gen.i.sys
14-20|i32|anyptr i32|atomic.load.dec.32 atomic.load.inc.32
14-20||i32|bar.sync barrier.n barrier.sync
14-22||i32|bar.warp.sync
14-20||i32 i32|barrier barrier.sync.cnt
17-22|||barrier.cluster.arrive barrier.cluster.arrive.relaxed barrier.cluster.wait fence.sc.cluster
18-22|||barrier.cluster.arrive.aligned barrier.cluster.arrive.relaxed.aligned barrier.cluster.wait.aligned cp.async.bulk.commit.group
21-22||i32 i32|barrier.cta.arrive.aligned.count barrier.cta.arrive.count barrier.cta.sync.aligned.count barrier.cta.sync.count
22-22|i1|i32 i1|barrier.cta.red.and.aligned.all barrier.cta.red.and.all barrier.cta.red.or.aligned.all barrier.cta.red.or.all
22-22|i1|i32 i32 i1|barrier.cta.red.and.aligned.count barrier.cta.red.and.count barrier.cta.red.or.aligned.count barrier.cta.red.or.count
22-22|i32|i32 i1|barrier.cta.red.popc.aligned.all barrier.cta.red.popc.all
22-22|i32|i32 i32 i1|barrier.cta.red.popc.aligned.count barrier.cta.red.popc.count
21-22||i32|barrier.cta.sync.aligned.all barrier.cta.sync.all
14-20|||barrier0
14-21|i32|i32|barrier0.and barrier0.or barrier0.popc
21-22|i16|v2bf16|bf16x2.to.ue8m0x2.rp bf16x2.to.ue8m0x2.rp.satfinite bf16x2.to.ue8m0x2.rz bf16x2.to.ue8m0x2.rz.satfinite
17-22|i16|bf16|bf2h.rn bf2h.rn.ftz
14-19|i64|f64|bitcast.d2ll
14-19|i32|f32|bitcast.f2i
14-19|f32|i32|bitcast.i2f
14-19|f64|i64|bitcast.ll2d
21-22|i32|i32 i32|bmsk.clamp bmsk.wrap prmt.ecl prmt.ecr prmt.rc16 prmt.rc8 sext.clamp sext.wrap zext.clamp zext.wrap
14-22|f64|f64|ceil.d floor.d lg2.approx.d move.double rcp.approx.ftz.d rcp.rm.d rcp.rn.d rcp.rp.d rcp.rz.d round.d rsqrt.approx.d saturate.d sqrt.rm.d sqrt.rn.d sqrt.rp.d sqrt.rz.d trunc.d
14-22|f32|f32|ceil.f ceil.ftz.f cos.approx.f cos.approx.ftz.f floor.f floor.ftz.f lg2.approx.f lg2.approx.ftz.f move.float rcp.rm.f rcp.rm.ftz.f rcp.rn.f rcp.rn.ftz.f rcp.rp.f rcp.rp.ftz.f rcp.rz.f rcp.rz.ftz.f round.f round.ftz.f rsqrt.approx.f rsqrt.approx.ftz.f saturate.f saturate.ftz.f sin.approx.f sin.approx.ftz.f sqrt.approx.f sqrt.approx.ftz.f sqrt.f sqrt.rm.f sqrt.rm.ftz.f sqrt.rn.f sqrt.rn.ftz.f sqrt.rp.f sqrt.rp.ftz.f sqrt.rz.f sqrt.rz.ftz.f trunc.f trunc.ftz.f
21-22|i32|i128|clusterlaunchcontrol.query_cancel.get_first_ctaid.x clusterlaunchcontrol.query_cancel.get_first_ctaid.y clusterlaunchcontrol.query_cancel.get_first_ctaid.z
21-22|i1|i128|clusterlaunchcontrol.query_cancel.is_canceled
21-22||p3 p3|clusterlaunchcontrol.try_cancel.async.multicast.shared clusterlaunchcontrol.try_cancel.async.shared
14-22||anyptr|compiler.error compiler.warn
20-20||p3 p3 p1 i32 i16 i64 i1! i1!|cp.async.bulk.global.to.shared.cluster
21-22||p7 p3 p1 i32 i16 i64 i1! i1!|cp.async.bulk.global.to.shared.cluster
22-22||p3 p3 p1 i32 i64 i1!|cp.async.bulk.global.to.shared.cta
20-22||p1 i32 i64 i1!|cp.async.bulk.prefetch.L2
20-20||p3 p3 p3 i32|cp.async.bulk.shared.cta.to.cluster
21-22||p7 p3 p3 i32|cp.async.bulk.shared.cta.to.cluster
20-22||p1 p3 i32 i64 i1!|cp.async.bulk.shared.cta.to.global
21-22||p1 p3 i32 i64 i1! i16|cp.async.bulk.shared.cta.to.global.bytemask
22-22||p3 p3 p0 i32 i32 i32 i16 i64 i1!|cp.async.bulk.tensor.g2s.cta.im2col.3d
22-22||p3 p3 p0 i32 i32 i32 i32 i16 i16 i64 i1!|cp.async.bulk.tensor.g2s.cta.im2col.4d cp.async.bulk.tensor.g2s.cta.im2col.w.128.4d cp.async.bulk.tensor.g2s.cta.im2col.w.4d
22-22||p3 p3 p0 i32 i32 i32 i32 i32 i16 i16 i16 i64 i1!|cp.async.bulk.tensor.g2s.cta.im2col.5d
22-22||p3 p3 p0 i32 i32 i32 i16 i16 i64 i1!|cp.async.bulk.tensor.g2s.cta.im2col.w.128.3d cp.async.bulk.tensor.g2s.cta.im2col.w.3d
22-22||p3 p3 p0 i32 i32 i32 i32 i32 i16 i16 i64 i1!|cp.async.bulk.tensor.g2s.cta.im2col.w.128.5d cp.async.bulk.tensor.g2s.cta.im2col.w.5d
22-22||p3 p3 p0 i32 i64 i1!|cp.async.bulk.tensor.g2s.cta.tile.1d
22-22||p3 p3 p0 i32 i32 i64 i1!|cp.async.bulk.tensor.g2s.cta.tile.2d
22-22||p3 p3 p0 i32 i32 i32 i64 i1!|cp.async.bulk.tensor.g2s.cta.tile.3d
22-22||p3 p3 p0 i32 i32 i32 i32 i64 i1!|cp.async.bulk.tensor.g2s.cta.tile.4d
22-22||p3 p3 p0 i32 i32 i32 i32 i32 i64 i1!|cp.async.bulk.tensor.g2s.cta.tile.5d cp.async.bulk.tensor.g2s.cta.tile.gather4.2d
20-20||p3 p3 p0 i32 i32 i32 i16 i16 i64 i1! i1!|cp.async.bulk.tensor.g2s.im2col.3d
21-22||p7 p3 p0 i32 i32 i32 i16 i16 i64 i1! i1! i32!|cp.async.bulk.tensor.g2s.im2col.3d
20-20||p3 p3 p0 i32 i32 i32 i32 i16 i16 i16 i64 i1! i1!|cp.async.bulk.tensor.g2s.im2col.4d
21-22||p7 p3 p0 i32 i32 i32 i32 i16 i16 i16 i64 i1! i1! i32!|cp.async.bulk.tensor.g2s.im2col.4d
20-20||p3 p3 p0 i32 i32 i32 i32 i32 i16 i16 i16 i16 i64 i1! i1!|cp.async.bulk.tensor.g2s.im2col.5d
21-22||p7 p3 p0 i32 i32 i32 i32 i32 i16 i16 i16 i16 i64 i1! i1! i32!|cp.async.bulk.tensor.g2s.im2col.5d
22-22||p7 p3 p0 i32 i32 i32 i16 i16 i16 i64 i1! i1! i32!|cp.async.bulk.tensor.g2s.im2col.w.128.3d cp.async.bulk.tensor.g2s.im2col.w.3d
22-22||p7 p3 p0 i32 i32 i32 i32 i16 i16 i16 i64 i1! i1! i32!|cp.async.bulk.tensor.g2s.im2col.w.128.4d cp.async.bulk.tensor.g2s.im2col.w.4d
22-22||p7 p3 p0 i32 i32 i32 i32 i32 i16 i16 i16 i64 i1! i1! i32!|cp.async.bulk.tensor.g2s.im2col.w.128.5d cp.async.bulk.tensor.g2s.im2col.w.5d
20-20||p3 p3 p0 i32 i16 i64 i1! i1!|cp.async.bulk.tensor.g2s.tile.1d
21-22||p7 p3 p0 i32 i16 i64 i1! i1! i32!|cp.async.bulk.tensor.g2s.tile.1d
20-20||p3 p3 p0 i32 i32 i16 i64 i1! i1!|cp.async.bulk.tensor.g2s.tile.2d
21-22||p7 p3 p0 i32 i32 i16 i64 i1! i1! i32!|cp.async.bulk.tensor.g2s.tile.2d
20-20||p3 p3 p0 i32 i32 i32 i16 i64 i1! i1!|cp.async.bulk.tensor.g2s.tile.3d
21-22||p7 p3 p0 i32 i32 i32 i16 i64 i1! i1! i32!|cp.async.bulk.tensor.g2s.tile.3d
20-20||p3 p3 p0 i32 i32 i32 i32 i16 i64 i1! i1!|cp.async.bulk.tensor.g2s.tile.4d
21-22||p7 p3 p0 i32 i32 i32 i32 i16 i64 i1! i1! i32!|cp.async.bulk.tensor.g2s.tile.4d
20-20||p3 p3 p0 i32 i32 i32 i32 i32 i16 i64 i1! i1!|cp.async.bulk.tensor.g2s.tile.5d
21-22||p7 p3 p0 i32 i32 i32 i32 i32 i16 i64 i1! i1! i32!|cp.async.bulk.tensor.g2s.tile.5d
22-22||p7 p3 p0 i32 i32 i32 i32 i32 i16 i64 i1! i1! i32!|cp.async.bulk.tensor.g2s.tile.gather4.2d
20-22||p0 i32 i32 i32 i16 i64 i1!|cp.async.bulk.tensor.prefetch.im2col.3d
20-22||p0 i32 i32 i32 i32 i16 i16 i64 i1!|cp.async.bulk.tensor.prefetch.im2col.4d
20-22||p0 i32 i32 i32 i32 i32 i16 i16 i16 i64 i1!|cp.async.bulk.tensor.prefetch.im2col.5d
22-22||p0 i32 i32 i32 i16 i16 i64 i1!|cp.async.bulk.tensor.prefetch.im2col.w.128.3d cp.async.bulk.tensor.prefetch.im2col.w.3d
22-22||p0 i32 i32 i32 i32 i16 i16 i64 i1!|cp.async.bulk.tensor.prefetch.im2col.w.128.4d cp.async.bulk.tensor.prefetch.im2col.w.4d
22-22||p0 i32 i32 i32 i32 i32 i16 i16 i64 i1!|cp.async.bulk.tensor.prefetch.im2col.w.128.5d cp.async.bulk.tensor.prefetch.im2col.w.5d
20-22||p0 i32 i64 i1!|cp.async.bulk.tensor.prefetch.tile.1d
20-22||p0 i32 i32 i64 i1!|cp.async.bulk.tensor.prefetch.tile.2d
20-22||p0 i32 i32 i32 i64 i1!|cp.async.bulk.tensor.prefetch.tile.3d
20-22||p0 i32 i32 i32 i32 i64 i1!|cp.async.bulk.tensor.prefetch.tile.4d
20-22||p0 i32 i32 i32 i32 i32 i64 i1!|cp.async.bulk.tensor.prefetch.tile.5d
22-22||p0 i32 i32 i32 i32 i32 i64 i1!|cp.async.bulk.tensor.prefetch.tile.gather4.2d
20-22||p3 p0 i32 i32 i32 i64 i1!|cp.async.bulk.tensor.reduce.add.im2col.3d cp.async.bulk.tensor.reduce.add.tile.3d cp.async.bulk.tensor.reduce.and.im2col.3d cp.async.bulk.tensor.reduce.and.tile.3d cp.async.bulk.tensor.reduce.dec.im2col.3d cp.async.bulk.tensor.reduce.dec.tile.3d cp.async.bulk.tensor.reduce.inc.im2col.3d cp.async.bulk.tensor.reduce.inc.tile.3d cp.async.bulk.tensor.reduce.max.im2col.3d cp.async.bulk.tensor.reduce.max.tile.3d cp.async.bulk.tensor.reduce.min.im2col.3d cp.async.bulk.tensor.reduce.min.tile.3d cp.async.bulk.tensor.reduce.or.im2col.3d cp.async.bulk.tensor.reduce.or.tile.3d cp.async.bulk.tensor.reduce.xor.im2col.3d cp.async.bulk.tensor.reduce.xor.tile.3d cp.async.bulk.tensor.s2g.im2col.3d cp.async.bulk.tensor.s2g.tile.3d
20-22||p3 p0 i32 i32 i32 i32 i64 i1!|cp.async.bulk.tensor.reduce.add.im2col.4d cp.async.bulk.tensor.reduce.add.tile.4d cp.async.bulk.tensor.reduce.and.im2col.4d cp.async.bulk.tensor.reduce.and.tile.4d cp.async.bulk.tensor.reduce.dec.im2col.4d cp.async.bulk.tensor.reduce.dec.tile.4d cp.async.bulk.tensor.reduce.inc.im2col.4d cp.async.bulk.tensor.reduce.inc.tile.4d cp.async.bulk.tensor.reduce.max.im2col.4d cp.async.bulk.tensor.reduce.max.tile.4d cp.async.bulk.tensor.reduce.min.im2col.4d cp.async.bulk.tensor.reduce.min.tile.4d cp.async.bulk.tensor.reduce.or.im2col.4d cp.async.bulk.tensor.reduce.or.tile.4d cp.async.bulk.tensor.reduce.xor.im2col.4d cp.async.bulk.tensor.reduce.xor.tile.4d cp.async.bulk.tensor.s2g.im2col.4d cp.async.bulk.tensor.s2g.tile.4d
20-22||p3 p0 i32 i32 i32 i32 i32 i64 i1!|cp.async.bulk.tensor.reduce.add.im2col.5d cp.async.bulk.tensor.reduce.add.tile.5d cp.async.bulk.tensor.reduce.and.im2col.5d cp.async.bulk.tensor.reduce.and.tile.5d cp.async.bulk.tensor.reduce.dec.im2col.5d cp.async.bulk.tensor.reduce.dec.tile.5d cp.async.bulk.tensor.reduce.inc.im2col.5d cp.async.bulk.tensor.reduce.inc.tile.5d cp.async.bulk.tensor.reduce.max.im2col.5d cp.async.bulk.tensor.reduce.max.tile.5d cp.async.bulk.tensor.reduce.min.im2col.5d cp.async.bulk.tensor.reduce.min.tile.5d cp.async.bulk.tensor.reduce.or.im2col.5d cp.async.bulk.tensor.reduce.or.tile.5d cp.async.bulk.tensor.reduce.xor.im2col.5d cp.async.bulk.tensor.reduce.xor.tile.5d cp.async.bulk.tensor.s2g.im2col.5d cp.async.bulk.tensor.s2g.tile.5d
20-22||p3 p0 i32 i64 i1!|cp.async.bulk.tensor.reduce.add.tile.1d cp.async.bulk.tensor.reduce.and.tile.1d cp.async.bulk.tensor.reduce.dec.tile.1d cp.async.bulk.tensor.reduce.inc.tile.1d cp.async.bulk.tensor.reduce.max.tile.1d cp.async.bulk.tensor.reduce.min.tile.1d cp.async.bulk.tensor.reduce.or.tile.1d cp.async.bulk.tensor.reduce.xor.tile.1d cp.async.bulk.tensor.s2g.tile.1d
20-22||p3 p0 i32 i32 i64 i1!|cp.async.bulk.tensor.reduce.add.tile.2d cp.async.bulk.tensor.reduce.and.tile.2d cp.async.bulk.tensor.reduce.dec.tile.2d cp.async.bulk.tensor.reduce.inc.tile.2d cp.async.bulk.tensor.reduce.max.tile.2d cp.async.bulk.tensor.reduce.min.tile.2d cp.async.bulk.tensor.reduce.or.tile.2d cp.async.bulk.tensor.reduce.xor.tile.2d cp.async.bulk.tensor.s2g.tile.2d
22-22||p3 p0 i32 i32 i32 i32 i32 i64 i1!|cp.async.bulk.tensor.s2g.tile.scatter4.2d
18-22||i32!|cp.async.bulk.wait.group cp.async.bulk.wait.group.read setmaxnreg.dec.sync.aligned.u32 setmaxnreg.inc.sync.aligned.u32
14-16||p3i8 p1i8|cp.async.ca.shared.global.16 cp.async.ca.shared.global.4 cp.async.ca.shared.global.8 cp.async.cg.shared.global.16
17-22||p3 p1|cp.async.ca.shared.global.16 cp.async.ca.shared.global.4 cp.async.ca.shared.global.8 cp.async.cg.shared.global.16
17-22||p3 p1 i32|cp.async.ca.shared.global.16.s cp.async.ca.shared.global.4.s cp.async.ca.shared.global.8.s cp.async.cg.shared.global.16.s
14-22|||cp.async.commit.group cp.async.wait.all membar.cta membar.gl membar.sys
14-16||p0i64|cp.async.mbarrier.arrive cp.async.mbarrier.arrive.noinc mbarrier.inval
17-22||p0|cp.async.mbarrier.arrive cp.async.mbarrier.arrive.noinc mbarrier.inval
14-16||p3i64|cp.async.mbarrier.arrive.noinc.shared cp.async.mbarrier.arrive.shared mbarrier.inval.shared
17-22||p3|cp.async.mbarrier.arrive.noinc.shared cp.async.mbarrier.arrive.shared mbarrier.inval.shared
14-22||i32!|cp.async.wait.group
14-22|f32|f64|d2f.rm d2f.rm.ftz d2f.rn d2f.rn.ftz d2f.rp d2f.rp.ftz d2f.rz d2f.rz.ftz
14-22|i32|f64|d2i.hi d2i.lo d2i.rm d2i.rn d2i.rp d2i.rz d2ui.rm d2ui.rn d2ui.rp d2ui.rz
14-22|i64|f64|d2ll.rm d2ll.rn d2ll.rp d2ll.rz d2ull.rm d2ull.rn d2ull.rp d2ull.rz
20-22|f32|f32 f32|div.full div.full.ftz
21-22|v2f16|i16|e2m1x2.to.f16x2.rn e2m1x2.to.f16x2.rn.relu e2m3x2.to.f16x2.rn e2m3x2.to.f16x2.rn.relu e3m2x2.to.f16x2.rn e3m2x2.to.f16x2.rn.relu
20-22|v2f16|i16|e4m3x2.to.f16x2.rn e4m3x2.to.f16x2.rn.relu e5m2x2.to.f16x2.rn e5m2x2.to.f16x2.rn.relu
20-22|i32 i1|i32|elect.sync
22-22|anyfloat|same:0|ex2.approx ex2.approx.ftz
14-21|f64|f64|ex2.approx.d
14-21|f32|f32|ex2.approx.f ex2.approx.ftz.f
15-21|f16|f16|ex2.approx.f16
15-21|v2f16|v2f16|ex2.approx.f16x2
19-22|||exit
20-22|i16|v2f16|f16x2.to.e4m3x2.rn f16x2.to.e4m3x2.rn.relu f16x2.to.e5m2x2.rn f16x2.to.e5m2x2.rn.relu
14-16|i16|f32|f2bf16.rn f2bf16.rn.relu f2bf16.rz f2bf16.rz.relu
17-22|bf16|f32|f2bf16.rn f2bf16.rn.relu f2bf16.rz f2bf16.rz.relu
22-22|bf16|f32|f2bf16.rn.relu.satfinite f2bf16.rn.satfinite f2bf16.rz.relu.satfinite f2bf16.rz.satfinite
22-22|f16|f32|f2f16.rn f2f16.rn.relu f2f16.rn.relu.satfinite f2f16.rn.satfinite f2f16.rz f2f16.rz.relu f2f16.rz.relu.satfinite f2f16.rz.satfinite
14-22|i16|f32|f2h.rn f2h.rn.ftz
14-22|i32|f32|f2i.rm f2i.rm.ftz f2i.rn f2i.rn.ftz f2i.rp f2i.rp.ftz f2i.rz f2i.rz.ftz f2tf32.rna f2ui.rm f2ui.rm.ftz f2ui.rn f2ui.rn.ftz f2ui.rp f2ui.rp.ftz f2ui.rz f2ui.rz.ftz
14-22|i64|f32|f2ll.rm f2ll.rm.ftz f2ll.rn f2ll.rn.ftz f2ll.rp f2ll.rp.ftz f2ll.rz f2ll.rz.ftz f2ull.rm f2ull.rm.ftz f2ull.rn f2ull.rn.ftz f2ull.rp f2ull.rp.ftz f2ull.rz f2ull.rz.ftz
20-22|i32|f32|f2tf32.rn f2tf32.rn.relu f2tf32.rn.relu.satfinite f2tf32.rn.satfinite f2tf32.rna.satfinite f2tf32.rz f2tf32.rz.relu f2tf32.rz.relu.satfinite f2tf32.rz.satfinite
22-22|i16|v4f32 i32|f32x4.to.e2m1x4.rs.relu.satfinite f32x4.to.e2m1x4.rs.satfinite
22-22|v4i8|v4f32 i32|f32x4.to.e2m3x4.rs.relu.satfinite f32x4.to.e2m3x4.rs.satfinite f32x4.to.e3m2x4.rs.relu.satfinite f32x4.to.e3m2x4.rs.satfinite f32x4.to.e4m3x4.rs.relu.satfinite f32x4.to.e4m3x4.rs.satfinite f32x4.to.e5m2x4.rs.relu.satfinite f32x4.to.e5m2x4.rs.satfinite
21-22|anyfloat|same:0|fabs fabs.ftz
14-20|f64|f64|fabs.d
14-20|f32|f32|fabs.f fabs.ftz.f
22-22|||fence.acquire.sync_restrict.space.cluster.scope.cluster fence.mbarrier_init.release.cluster fence.proxy.alias fence.proxy.async fence.proxy.async.global fence.proxy.async.shared_cluster fence.proxy.async.shared_cta fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster fence.release.sync_restrict.space.cta.scope.cluster
20-22||p0 i32!|fence.proxy.tensormap_generic.acquire.cluster fence.proxy.tensormap_generic.acquire.cta fence.proxy.tensormap_generic.acquire.gpu fence.proxy.tensormap_generic.acquire.sys
20-22|||fence.proxy.tensormap_generic.release.cluster fence.proxy.tensormap_generic.release.cta fence.proxy.tensormap_generic.release.gpu fence.proxy.tensormap_generic.release.sys griddepcontrol.launch.dependents griddepcontrol.wait wgmma.commit_group.sync.aligned wgmma.fence.sync.aligned
21-22|i16|f32 f32|ff.to.e2m1x2.rn.relu.satfinite ff.to.e2m1x2.rn.satfinite ff.to.e2m3x2.rn.relu.satfinite ff.to.e2m3x2.rn.satfinite ff.to.e3m2x2.rn.relu.satfinite ff.to.e3m2x2.rn.satfinite ff.to.ue8m0x2.rp ff.to.ue8m0x2.rp.satfinite ff.to.ue8m0x2.rz ff.to.ue8m0x2.rz.satfinite
20-22|i16|f32 f32|ff.to.e4m3x2.rn ff.to.e4m3x2.rn.relu ff.to.e5m2x2.rn ff.to.e5m2x2.rn.relu
14-16|i32|f32 f32|ff2bf16x2.rn ff2bf16x2.rn.relu ff2bf16x2.rz ff2bf16x2.rz.relu
17-22|v2bf16|f32 f32|ff2bf16x2.rn ff2bf16x2.rn.relu ff2bf16x2.rz ff2bf16x2.rz.relu
22-22|v2bf16|f32 f32|ff2bf16x2.rn.relu.satfinite ff2bf16x2.rn.satfinite ff2bf16x2.rz.relu.satfinite ff2bf16x2.rz.satfinite
22-22|v2bf16|f32 f32 i32|ff2bf16x2.rs ff2bf16x2.rs.relu ff2bf16x2.rs.relu.satfinite ff2bf16x2.rs.satfinite
14-22|v2f16|f32 f32|ff2f16x2.rn ff2f16x2.rn.relu ff2f16x2.rz ff2f16x2.rz.relu
22-22|v2f16|f32 f32|ff2f16x2.rn.relu.satfinite ff2f16x2.rn.satfinite ff2f16x2.rz.relu.satfinite ff2f16x2.rz.satfinite
22-22|v2f16|f32 f32 i32|ff2f16x2.rs ff2f16x2.rs.relu ff2f16x2.rs.relu.satfinite ff2f16x2.rs.satfinite
20-22|i32|anyint i1!|flo.s flo.u
14-22|f64|f64 f64 f64|fma.rm.d fma.rn.d fma.rp.d fma.rz.d
14-22|f32|f32 f32 f32|fma.rm.f fma.rm.ftz.f fma.rn.f fma.rn.ftz.f fma.rp.f fma.rp.ftz.f fma.rz.f fma.rz.ftz.f
22-22|f32|f32 f32 f32|fma.rm.ftz.sat.f fma.rm.sat.f fma.rn.ftz.sat.f fma.rn.sat.f fma.rp.ftz.sat.f fma.rp.sat.f fma.rz.ftz.sat.f fma.rz.sat.f
15-16|i16|i16 i16 i16|fma.rn.bf16 fma.rn.relu.bf16
17-22|bf16|bf16 bf16 bf16|fma.rn.bf16 fma.rn.ftz.bf16 fma.rn.ftz.relu.bf16 fma.rn.ftz.sat.bf16 fma.rn.relu.bf16 fma.rn.sat.bf16
15-16|i32|i32 i32 i32|fma.rn.bf16x2 fma.rn.relu.bf16x2
17-22|v2bf16|v2bf16 v2bf16 v2bf16|fma.rn.bf16x2 fma.rn.ftz.bf16x2 fma.rn.ftz.relu.bf16x2 fma.rn.ftz.sat.bf16x2 fma.rn.relu.bf16x2 fma.rn.sat.bf16x2
15-22|f16|f16 f16 f16|fma.rn.f16 fma.rn.ftz.f16 fma.rn.ftz.relu.f16 fma.rn.ftz.sat.f16 fma.rn.relu.f16 fma.rn.sat.f16
15-22|v2f16|v2f16 v2f16 v2f16|fma.rn.f16x2 fma.rn.ftz.f16x2 fma.rn.ftz.relu.f16x2 fma.rn.ftz.sat.f16x2 fma.rn.relu.f16x2 fma.rn.sat.f16x2
15-16|i16|i16 i16|fmax.bf16 fmax.nan.bf16 fmax.nan.xorsign.abs.bf16 fmax.xorsign.abs.bf16 fmin.bf16 fmin.nan.bf16 fmin.nan.xorsign.abs.bf16 fmin.xorsign.abs.bf16
17-22|bf16|bf16 bf16|fmax.bf16 fmax.ftz.bf16 fmax.ftz.nan.bf16 fmax.ftz.nan.xorsign.abs.bf16 fmax.ftz.xorsign.abs.bf16 fmax.nan.bf16 fmax.nan.xorsign.abs.bf16 fmax.xorsign.abs.bf16 fmin.bf16 fmin.ftz.bf16 fmin.ftz.nan.bf16 fmin.ftz.nan.xorsign.abs.bf16 fmin.ftz.xorsign.abs.bf16 fmin.nan.bf16 fmin.nan.xorsign.abs.bf16 fmin.xorsign.abs.bf16
15-16|i32|i32 i32|fmax.bf16x2 fmax.nan.bf16x2 fmax.nan.xorsign.abs.bf16x2 fmax.xorsign.abs.bf16x2 fmin.bf16x2 fmin.nan.bf16x2 fmin.nan.xorsign.abs.bf16x2 fmin.xorsign.abs.bf16x2
17-22|v2bf16|v2bf16 v2bf16|fmax.bf16x2 fmax.ftz.bf16x2 fmax.ftz.nan.bf16x2 fmax.ftz.nan.xorsign.abs.bf16x2 fmax.ftz.xorsign.abs.bf16x2 fmax.nan.bf16x2 fmax.nan.xorsign.abs.bf16x2 fmax.xorsign.abs.bf16x2 fmin.bf16x2 fmin.ftz.bf16x2 fmin.ftz.nan.bf16x2 fmin.ftz.nan.xorsign.abs.bf16x2 fmin.ftz.xorsign.abs.bf16x2 fmin.nan.bf16x2 fmin.nan.xorsign.abs.bf16x2 fmin.xorsign.abs.bf16x2
15-22|f16|f16 f16|fmax.f16 fmax.ftz.f16 fmax.ftz.nan.f16 fmax.ftz.nan.xorsign.abs.f16 fmax.ftz.xorsign.abs.f16 fmax.nan.f16 fmax.nan.xorsign.abs.f16 fmax.xorsign.abs.f16 fmin.f16 fmin.ftz.f16 fmin.ftz.nan.f16 fmin.ftz.nan.xorsign.abs.f16 fmin.ftz.xorsign.abs.f16 fmin.nan.f16 fmin.nan.xorsign.abs.f16 fmin.xorsign.abs.f16
15-22|v2f16|v2f16 v2f16|fmax.f16x2 fmax.ftz.f16x2 fmax.ftz.nan.f16x2 fmax.ftz.nan.xorsign.abs.f16x2 fmax.ftz.xorsign.abs.f16x2 fmax.nan.f16x2 fmax.nan.xorsign.abs.f16x2 fmax.xorsign.abs.f16x2 fmin.f16x2 fmin.ftz.f16x2 fmin.ftz.nan.f16x2 fmin.ftz.nan.xorsign.abs.f16x2 fmin.ftz.xorsign.abs.f16x2 fmin.nan.f16x2 fmin.nan.xorsign.abs.f16x2 fmin.xorsign.abs.f16x2
15-22|f32|f32 f32|fmax.ftz.nan.f fmax.ftz.nan.xorsign.abs.f fmax.ftz.xorsign.abs.f fmax.nan.f fmax.nan.xorsign.abs.f fmax.xorsign.abs.f fmin.ftz.nan.f fmin.ftz.nan.xorsign.abs.f fmin.ftz.xorsign.abs.f fmin.nan.f fmin.nan.xorsign.abs.f fmin.xorsign.abs.f
14-22|i32|i32 i32 i32|fns prmt sad.i sad.ui shfl.bfly.i32 shfl.down.i32 shfl.idx.i32 shfl.up.i32
20-22|anyint|same:0 same:0 same:0|fshl.clamp fshr.clamp
17-22|i32|p0|getctarank
17-22|i32|p3|getctarank.shared.cluster
14-22|f64|i32|i2d.rm i2d.rn i2d.rp i2d.rz ui2d.rm ui2d.rn ui2d.rp ui2d.rz
14-22|f32|i32|i2f.rm i2f.rn i2f.rp i2f.rz ui2f.rm ui2f.rn ui2f.rp ui2f.rz
20-22|i32|i32 i32 i1! i32|idp2a.s.s idp2a.s.u idp2a.u.s idp2a.u.u
20-22|i32|i32 i32 i32|idp4a.s.s idp4a.s.u idp4a.u.s idp4a.u.u
21-22|anyptr|anyptr|internal.addrspace.wrap
17-22|i1||is_explicit_cluster
14-16|i1|p0i8|isspacep.const isspacep.global isspacep.local isspacep.shared
17-22|i1|p0|isspacep.const isspacep.global isspacep.local isspacep.shared isspacep.shared.cluster
14-22|i1|i64|istypep.sampler istypep.surface istypep.texture
14-19|anyfloat|anyptr i32|ldg.global.f
14-19|anyint|anyptr i32|ldg.global.i
14-19|anyptr|anyptr i32|ldg.global.p
21-22|i32 i32|anyptr|ldmatrix.sync.aligned.m16n16.x1.trans.b8 ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64 ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32 ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64 ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32
21-22|i32 i32 i32 i32|anyptr|ldmatrix.sync.aligned.m16n16.x2.trans.b8 ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64 ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32 ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64 ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32
21-22|i32|anyptr|ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64 ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32
14-22|i32|anyptr|ldmatrix.sync.aligned.m8n8.x1.b16 ldmatrix.sync.aligned.m8n8.x1.trans.b16 wmma.m32n8k16.load.b.col.s8 wmma.m32n8k16.load.b.col.u8 wmma.m32n8k16.load.b.row.s8 wmma.m32n8k16.load.b.row.u8 wmma.m8n32k16.load.a.col.s8 wmma.m8n32k16.load.a.col.u8 wmma.m8n32k16.load.a.row.s8 wmma.m8n32k16.load.a.row.u8 wmma.m8n8k128.load.a.row.b1 wmma.m8n8k128.load.b.col.b1 wmma.m8n8k32.load.a.row.s4 wmma.m8n8k32.load.a.row.u4 wmma.m8n8k32.load.b.col.s4 wmma.m8n8k32.load.b.col.u4
14-22|i32 i32|anyptr|ldmatrix.sync.aligned.m8n8.x2.b16 ldmatrix.sync.aligned.m8n8.x2.trans.b16 wmma.m16n16k16.load.a.col.s8 wmma.m16n16k16.load.a.col.u8 wmma.m16n16k16.load.a.row.s8 wmma.m16n16k16.load.a.row.u8 wmma.m16n16k16.load.b.col.s8 wmma.m16n16k16.load.b.col.u8 wmma.m16n16k16.load.b.row.s8 wmma.m16n16k16.load.b.row.u8 wmma.m32n8k16.load.b.col.bf16 wmma.m32n8k16.load.b.row.bf16 wmma.m8n32k16.load.a.col.bf16 wmma.m8n32k16.load.a.row.bf16 wmma.m8n8k128.load.c.col.s32 wmma.m8n8k128.load.c.row.s32 wmma.m8n8k32.load.c.col.s32 wmma.m8n8k32.load.c.row.s32
14-22|i32 i32 i32 i32|anyptr|ldmatrix.sync.aligned.m8n8.x4.b16 ldmatrix.sync.aligned.m8n8.x4.trans.b16 wmma.m16n16k16.load.a.col.bf16 wmma.m16n16k16.load.a.row.bf16 wmma.m16n16k16.load.b.col.bf16 wmma.m16n16k16.load.b.row.bf16 wmma.m16n16k8.load.a.col.tf32 wmma.m16n16k8.load.a.row.tf32 wmma.m16n16k8.load.b.col.tf32 wmma.m16n16k8.load.b.row.tf32 wmma.m32n8k16.load.a.col.s8 wmma.m32n8k16.load.a.col.u8 wmma.m32n8k16.load.a.row.s8 wmma.m32n8k16.load.a.row.u8 wmma.m8n32k16.load.b.col.s8 wmma.m8n32k16.load.b.col.u8 wmma.m8n32k16.load.b.row.s8 wmma.m8n32k16.load.b.row.u8
14-22|anyfloat|anyptr i32|ldu.global.f
14-22|anyint|anyptr i32|ldu.global.i
14-22|anyptr|anyptr i32|ldu.global.p
14-22|f64|i64|ll2d.rm ll2d.rn ll2d.rp ll2d.rz ull2d.rm ull2d.rn ull2d.rp ull2d.rz
14-22|f32|i64|ll2f.rm ll2f.rn ll2f.rp ll2f.rz ull2f.rm ull2f.rn ull2f.rp ull2f.rz
14-22|f64|i32 i32|lohi.i2d
17-22|p0|p0 i32|mapa
17-20|p3|p3 i32|mapa.shared.cluster
21-22|p7|p3 i32|mapa.shared.cluster
14-22|i32 i1|i32 i32|match.all.sync.i32p
14-14|i64 i1|i32 i64|match.all.sync.i64p
15-22|i32 i1|i32 i64|match.all.sync.i64p
14-22|i32|i32 i32|match.any.sync.i32 mul24.i mul24.ui mulhi.i mulhi.ui redux.sync.add redux.sync.and redux.sync.max redux.sync.min redux.sync.or redux.sync.umax redux.sync.umin redux.sync.xor
14-14|i64|i32 i64|match.any.sync.i64
15-22|i32|i32 i64|match.any.sync.i64
14-16|i64|p0i64|mbarrier.arrive mbarrier.arrive.drop
17-22|i64|p0|mbarrier.arrive mbarrier.arrive.drop
22-22||p7 i32|mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cluster mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cluster mbarrier.arrive.drop.expect.tx.scope.cluster.space.cluster mbarrier.arrive.drop.expect.tx.scope.cta.space.cluster mbarrier.arrive.drop.relaxed.scope.cluster.space.cluster mbarrier.arrive.drop.relaxed.scope.cta.space.cluster mbarrier.arrive.drop.scope.cluster.space.cluster mbarrier.arrive.drop.scope.cta.space.cluster mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cluster mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cluster mbarrier.arrive.expect.tx.scope.cluster.space.cluster mbarrier.arrive.expect.tx.scope.cta.space.cluster mbarrier.arrive.relaxed.scope.cluster.space.cluster mbarrier.arrive.relaxed.scope.cta.space.cluster mbarrier.arrive.scope.cluster.space.cluster mbarrier.arrive.scope.cta.space.cluster mbarrier.complete.tx.scope.cluster.space.cluster mbarrier.complete.tx.scope.cta.space.cluster mbarrier.expect.tx.scope.cluster.space.cluster mbarrier.expect.tx.scope.cta.space.cluster
22-22|i64|p3 i32|mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cta mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cta mbarrier.arrive.drop.expect.tx.scope.cluster.space.cta mbarrier.arrive.drop.expect.tx.scope.cta.space.cta mbarrier.arrive.drop.relaxed.scope.cluster.space.cta mbarrier.arrive.drop.relaxed.scope.cta.space.cta mbarrier.arrive.drop.scope.cluster.space.cta mbarrier.arrive.drop.scope.cta.space.cta mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cta mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cta mbarrier.arrive.expect.tx.scope.cluster.space.cta mbarrier.arrive.expect.tx.scope.cta.space.cta mbarrier.arrive.relaxed.scope.cluster.space.cta mbarrier.arrive.relaxed.scope.cta.space.cta mbarrier.arrive.scope.cluster.space.cta mbarrier.arrive.scope.cta.space.cta
14-16|i64|p0i64 i32|mbarrier.arrive.drop.noComplete mbarrier.arrive.noComplete
17-22|i64|p0 i32|mbarrier.arrive.drop.noComplete mbarrier.arrive.noComplete
14-16|i64|p3i64 i32|mbarrier.arrive.drop.noComplete.shared mbarrier.arrive.noComplete.shared
17-22|i64|p3 i32|mbarrier.arrive.drop.noComplete.shared mbarrier.arrive.noComplete.shared
14-16|i64|p3i64|mbarrier.arrive.drop.shared mbarrier.arrive.shared
17-22|i64|p3|mbarrier.arrive.drop.shared mbarrier.arrive.shared
22-22||p3 i32|mbarrier.complete.tx.scope.cluster.space.cta mbarrier.complete.tx.scope.cta.space.cta mbarrier.expect.tx.scope.cluster.space.cta mbarrier.expect.tx.scope.cta.space.cta
14-16||p0i64 i32|mbarrier.init
17-22||p0 i32|mbarrier.init
14-16||p3i64 i32|mbarrier.init.shared
17-22||p3 i32|mbarrier.init.shared
14-22|i32|i64|mbarrier.pending.count suq.array.size suq.channel.data.type suq.channel.order suq.depth suq.height suq.width txq.array.size txq.channel.data.type txq.channel.order txq.depth txq.height txq.num.mipmap.levels txq.num.samples txq.width
14-16|i1|p0i64 i64|mbarrier.test.wait
17-22|i1|p0 i64|mbarrier.test.wait
22-22|i1|p3 i32|mbarrier.test.wait.parity.relaxed.scope.cluster.space.cta mbarrier.test.wait.parity.relaxed.scope.cta.space.cta mbarrier.test.wait.parity.scope.cluster.space.cta mbarrier.test.wait.parity.scope.cta.space.cta mbarrier.try.wait.parity.relaxed.scope.cluster.space.cta mbarrier.try.wait.parity.relaxed.scope.cta.space.cta mbarrier.try.wait.parity.scope.cluster.space.cta mbarrier.try.wait.parity.scope.cta.space.cta
22-22|i1|p3 i64|mbarrier.test.wait.relaxed.scope.cluster.space.cta mbarrier.test.wait.relaxed.scope.cta.space.cta mbarrier.test.wait.scope.cluster.space.cta mbarrier.test.wait.scope.cta.space.cta mbarrier.try.wait.relaxed.scope.cluster.space.cta mbarrier.try.wait.relaxed.scope.cta.space.cta mbarrier.try.wait.scope.cluster.space.cta mbarrier.try.wait.scope.cta.space.cta
14-16|i1|p3i64 i64|mbarrier.test.wait.shared
17-22|i1|p3 i64|mbarrier.test.wait.shared
22-22|i1|p3 i32 i32|mbarrier.try.wait.parity.tl.relaxed.scope.cluster.space.cta mbarrier.try.wait.parity.tl.relaxed.scope.cta.space.cta mbarrier.try.wait.parity.tl.scope.cluster.space.cta mbarrier.try.wait.parity.tl.scope.cta.space.cta
22-22|i1|p3 i64 i32|mbarrier.try.wait.tl.relaxed.scope.cluster.space.cta mbarrier.try.wait.tl.relaxed.scope.cta.space.cta mbarrier.try.wait.tl.scope.cluster.space.cta mbarrier.try.wait.tl.scope.cta.space.cta
14-22|i32 i32 i32 i32|i32 i32 i32 i32 i32 i32 i32|mma.and.popc.m16n8k128.row.col.b1 mma.m16n8k16.row.col.s8 mma.m16n8k16.row.col.s8.u8 mma.m16n8k16.row.col.satfinite.s8 mma.m16n8k16.row.col.satfinite.s8.u8 mma.m16n8k16.row.col.satfinite.u8 mma.m16n8k16.row.col.satfinite.u8.s8 mma.m16n8k16.row.col.u8 mma.m16n8k16.row.col.u8.s8 mma.m16n8k32.row.col.s4 mma.m16n8k32.row.col.s4.u4 mma.m16n8k32.row.col.satfinite.s4 mma.m16n8k32.row.col.satfinite.s4.u4 mma.m16n8k32.row.col.satfinite.u4 mma.m16n8k32.row.col.satfinite.u4.s4 mma.m16n8k32.row.col.u4 mma.m16n8k32.row.col.u4.s4 mma.xor.popc.m16n8k128.row.col.b1
14-22|i32 i32 i32 i32|i32 i32 i32 i32 i32 i32 i32 i32 i32 i32|mma.and.popc.m16n8k256.row.col.b1 mma.m16n8k32.row.col.s8 mma.m16n8k32.row.col.s8.u8 mma.m16n8k32.row.col.satfinite.s8 mma.m16n8k32.row.col.satfinite.s8.u8 mma.m16n8k32.row.col.satfinite.u8 mma.m16n8k32.row.col.satfinite.u8.s8 mma.m16n8k32.row.col.u8 mma.m16n8k32.row.col.u8.s8 mma.m16n8k64.row.col.s4 mma.m16n8k64.row.col.s4.u4 mma.m16n8k64.row.col.satfinite.s4 mma.m16n8k64.row.col.satfinite.s4.u4 mma.m16n8k64.row.col.satfinite.u4 mma.m16n8k64.row.col.satfinite.u4.s4 mma.m16n8k64.row.col.u4 mma.m16n8k64.row.col.u4.s4 mma.xor.popc.m16n8k256.row.col.b1
14-22|i32 i32|i32 i32 i32 i32|mma.and.popc.m8n8k128.row.col.b1 mma.m8n8k16.row.col.s8 mma.m8n8k16.row.col.s8.u8 mma.m8n8k16.row.col.satfinite.s8 mma.m8n8k16.row.col.satfinite.s8.u8 mma.m8n8k16.row.col.satfinite.u8 mma.m8n8k16.row.col.satfinite.u8.s8 mma.m8n8k16.row.col.u8 mma.m8n8k16.row.col.u8.s8 mma.m8n8k32.row.col.s4 mma.m8n8k32.row.col.s4.u4 mma.m8n8k32.row.col.satfinite.s4 mma.m8n8k32.row.col.satfinite.s4.u4 mma.m8n8k32.row.col.satfinite.u4 mma.m8n8k32.row.col.satfinite.u4.s4 mma.m8n8k32.row.col.u4 mma.m8n8k32.row.col.u4.s4 mma.xor.popc.m8n8k128.row.col.b1 wmma.m8n8k128.mma.and.popc.row.col.b1 wmma.m8n8k128.mma.xor.popc.row.col.b1 wmma.m8n8k32.mma.row.col.s4 wmma.m8n8k32.mma.row.col.s4.satfinite wmma.m8n8k32.mma.row.col.u4 wmma.m8n8k32.mma.row.col.u4.satfinite
22-22|f32 f32 f32 f32|i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 i32 i16 i16 i32 i16 i16|mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0 mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0 mma.block.scale.m16n8k64.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0 mma.block.scale.m16n8k64.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3
14-22|f32 f32 f32 f32|i32 i32 i32 i32 i32 i32 f32 f32 f32 f32|mma.m16n8k16.row.col.bf16 mma.m16n8k8.row.col.tf32
22-22|v2f16 v2f16|i32 i32 i32 v2f16 v2f16|mma.m16n8k16.row.col.f16.e4m3.e4m3.f16 mma.m16n8k16.row.col.f16.e4m3.e5m2.f16 mma.m16n8k16.row.col.f16.e5m2.e4m3.f16 mma.m16n8k16.row.col.f16.e5m2.e5m2.f16
14-22|v2f16 v2f16|v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16|mma.m16n8k16.row.col.f16.f16
14-21|v2f16 v2f16|v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32|mma.m16n8k16.row.col.f16.f32
22-22|f32 f32 f32 f32|i32 i32 i32 f32 f32 f32 f32|mma.m16n8k16.row.col.f32.e4m3.e4m3.f32 mma.m16n8k16.row.col.f32.e4m3.e5m2.f32 mma.m16n8k16.row.col.f32.e5m2.e4m3.f32 mma.m16n8k16.row.col.f32.e5m2.e5m2.f32
14-21|f32 f32 f32 f32|v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16|mma.m16n8k16.row.col.f32.f16
14-22|f32 f32 f32 f32|v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32|mma.m16n8k16.row.col.f32.f32
22-22|f64 f64 f64 f64|f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64|mma.m16n8k16.row.col.f64
22-22|v2f16 v2f16|i32 i32 i32 i32 i32 i32 v2f16 v2f16|mma.m16n8k32.row.col.f16.e4m3.e4m3.f16 mma.m16n8k32.row.col.f16.e4m3.e5m2.f16 mma.m16n8k32.row.col.f16.e5m2.e4m3.f16 mma.m16n8k32.row.col.f16.e5m2.e5m2.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16 mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16
22-22|f32 f32 f32 f32|i32 i32 i32 i32 i32 i32 f32 f32 f32 f32|mma.m16n8k32.row.col.f32.e4m3.e4m3.f32 mma.m16n8k32.row.col.f32.e4m3.e5m2.f32 mma.m16n8k32.row.col.f32.e5m2.e4m3.f32 mma.m16n8k32.row.col.f32.e5m2.e5m2.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32 mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32
22-22|f64 f64 f64 f64|f64 f64 f64 f64 f64 f64 f64|mma.m16n8k4.row.col.f64
14-22|f32 f32 f32 f32|i32 i32 i32 f32 f32 f32 f32|mma.m16n8k4.row.col.tf32 mma.m16n8k8.row.col.bf16
14-22|v2f16 v2f16|v2f16 v2f16 v2f16 v2f16 v2f16|mma.m16n8k8.row.col.f16.f16
14-22|f32 f32 f32 f32|v2f16 v2f16 v2f16 f32 f32 f32 f32|mma.m16n8k8.row.col.f32.f32
22-22|f64 f64 f64 f64|f64 f64 f64 f64 f64 f64 f64 f64 f64 f64|mma.m16n8k8.row.col.f64
14-22|v2f16 v2f16 v2f16 v2f16|v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16|mma.m8n8k4.col.col.f16.f16 mma.m8n8k4.col.row.f16.f16 mma.m8n8k4.row.col.f16.f16 mma.m8n8k4.row.row.f16.f16
14-22|f32 f32 f32 f32 f32 f32 f32 f32|v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16|mma.m8n8k4.col.col.f32.f16 mma.m8n8k4.col.row.f32.f16 mma.m8n8k4.row.col.f32.f16 mma.m8n8k4.row.row.f32.f16
14-22|f32 f32 f32 f32 f32 f32 f32 f32|v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32 f32 f32 f32 f32|mma.m8n8k4.col.col.f32.f32 mma.m8n8k4.col.row.f32.f32 mma.m8n8k4.row.col.f32.f32 mma.m8n8k4.row.row.f32.f32
14-22|f64 f64|f64 f64 f64 f64|mma.m8n8k4.row.col.f64 wmma.m8n8k4.mma.col.col.f64 wmma.m8n8k4.mma.col.col.rm.f64 wmma.m8n8k4.mma.col.col.rn.f64 wmma.m8n8k4.mma.col.col.rp.f64 wmma.m8n8k4.mma.col.col.rz.f64 wmma.m8n8k4.mma.col.row.f64 wmma.m8n8k4.mma.col.row.rm.f64 wmma.m8n8k4.mma.col.row.rn.f64 wmma.m8n8k4.mma.col.row.rp.f64 wmma.m8n8k4.mma.col.row.rz.f64 wmma.m8n8k4.mma.row.col.f64 wmma.m8n8k4.mma.row.col.rm.f64 wmma.m8n8k4.mma.row.col.rn.f64 wmma.m8n8k4.mma.row.col.rp.f64 wmma.m8n8k4.mma.row.col.rz.f64 wmma.m8n8k4.mma.row.row.f64 wmma.m8n8k4.mma.row.row.rm.f64 wmma.m8n8k4.mma.row.row.rn.f64 wmma.m8n8k4.mma.row.row.rp.f64 wmma.m8n8k4.mma.row.row.rz.f64
22-22|i32 i32 i32 i32|i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32!|mma.sp.m16n8k128.row.col.s4 mma.sp.m16n8k128.row.col.s4.u4 mma.sp.m16n8k128.row.col.satfinite.s4 mma.sp.m16n8k128.row.col.satfinite.s4.u4 mma.sp.m16n8k128.row.col.satfinite.u4 mma.sp.m16n8k128.row.col.satfinite.u4.s4 mma.sp.m16n8k128.row.col.u4 mma.sp.m16n8k128.row.col.u4.s4 mma.sp.m16n8k64.row.col.s8 mma.sp.m16n8k64.row.col.s8.u8 mma.sp.m16n8k64.row.col.satfinite.s8 mma.sp.m16n8k64.row.col.satfinite.s8.u8 mma.sp.m16n8k64.row.col.satfinite.u8 mma.sp.m16n8k64.row.col.satfinite.u8.s8 mma.sp.m16n8k64.row.col.u8 mma.sp.m16n8k64.row.col.u8.s8 mma.sp.ordered.metadata.m16n8k128.row.col.s4 mma.sp.ordered.metadata.m16n8k128.row.col.s4.u4 mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4 mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4.u4 mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4 mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4.s4 mma.sp.ordered.metadata.m16n8k128.row.col.u4 mma.sp.ordered.metadata.m16n8k128.row.col.u4.s4 mma.sp.ordered.metadata.m16n8k64.row.col.s8 mma.sp.ordered.metadata.m16n8k64.row.col.s8.u8 mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8 mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8.u8 mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8 mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8.s8 mma.sp.ordered.metadata.m16n8k64.row.col.u8 mma.sp.ordered.metadata.m16n8k64.row.col.u8.s8
22-22|f32 f32 f32 f32|i32 i32 i32 i32 f32 f32 f32 f32 i32 i32!|mma.sp.m16n8k16.row.col.bf16 mma.sp.m16n8k8.row.col.tf32 mma.sp.ordered.metadata.m16n8k16.row.col.bf16 mma.sp.ordered.metadata.m16n8k8.row.col.tf32
22-22|v2f16 v2f16|v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 i32 i32!|mma.sp.m16n8k16.row.col.f16.f16 mma.sp.ordered.metadata.m16n8k16.row.col.f16.f16
22-22|f32 f32 f32 f32|v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32 i32 i32!|mma.sp.m16n8k16.row.col.f32.f32 mma.sp.ordered.metadata.m16n8k16.row.col.f32.f32
22-22|f32 f32 f32 f32|i32 i32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 i32 i32!|mma.sp.m16n8k16.row.col.tf32 mma.sp.m16n8k32.row.col.bf16 mma.sp.m16n8k64.row.col.f32.e4m3.e4m3.f32 mma.sp.m16n8k64.row.col.f32.e4m3.e5m2.f32 mma.sp.m16n8k64.row.col.f32.e5m2.e4m3.f32 mma.sp.m16n8k64.row.col.f32.e5m2.e5m2.f32 mma.sp.ordered.metadata.m16n8k16.row.col.tf32 mma.sp.ordered.metadata.m16n8k32.row.col.bf16 mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e4m3.f32 mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e5m2.f32 mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e4m3.f32 mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e5m2.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32
22-22|v2f16 v2f16|v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 i32 i32!|mma.sp.m16n8k32.row.col.f16.f16 mma.sp.ordered.metadata.m16n8k32.row.col.f16.f16
22-22|f32 f32 f32 f32|v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32 i32 i32!|mma.sp.m16n8k32.row.col.f32.f32 mma.sp.ordered.metadata.m16n8k32.row.col.f32.f32
22-22|i32 i32 i32 i32|i32 i32 i32 i32 i32 i32 i32 i32 i32 i32!|mma.sp.m16n8k32.row.col.s8 mma.sp.m16n8k32.row.col.s8.u8 mma.sp.m16n8k32.row.col.satfinite.s8 mma.sp.m16n8k32.row.col.satfinite.s8.u8 mma.sp.m16n8k32.row.col.satfinite.u8 mma.sp.m16n8k32.row.col.satfinite.u8.s8 mma.sp.m16n8k32.row.col.u8 mma.sp.m16n8k32.row.col.u8.s8 mma.sp.m16n8k64.row.col.s4 mma.sp.m16n8k64.row.col.s4.u4 mma.sp.m16n8k64.row.col.satfinite.s4 mma.sp.m16n8k64.row.col.satfinite.s4.u4 mma.sp.m16n8k64.row.col.satfinite.u4 mma.sp.m16n8k64.row.col.satfinite.u4.s4 mma.sp.m16n8k64.row.col.u4 mma.sp.m16n8k64.row.col.u4.s4 mma.sp.ordered.metadata.m16n8k32.row.col.s8 mma.sp.ordered.metadata.m16n8k32.row.col.s8.u8 mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8 mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8.u8 mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8 mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8.s8 mma.sp.ordered.metadata.m16n8k32.row.col.u8 mma.sp.ordered.metadata.m16n8k32.row.col.u8.s8 mma.sp.ordered.metadata.m16n8k64.row.col.s4 mma.sp.ordered.metadata.m16n8k64.row.col.s4.u4 mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4 mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4.u4 mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4 mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4.s4 mma.sp.ordered.metadata.m16n8k64.row.col.u4 mma.sp.ordered.metadata.m16n8k64.row.col.u4.s4
22-22|f32 f32 f32 f32|i32 i32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 i32 i32! i32 i16 i16 i32 i16 i16|mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0 mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0
22-22|v2f16 v2f16|i32 i32 i32 i32 i32 i32 i32 i32 v2f16 v2f16 i32 i32!|mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16 mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16
14-22|i16|i16|move.i16
14-22|i32|i32|move.i32
14-22|i64|i64|move.i64
14-22|anyptr|anyptr|move.ptr
14-22|i64|i64 i64|mulhi.ll mulhi.ull
18-22|i16|i16 i16|mulhi.s mulhi.us
19-22||i32|nanosleep
17-22|bf16|bf16|neg.bf16
17-22|v2bf16|v2bf16|neg.bf16x2
21-22||i16!|pm.event.mask
21-22||p0|prefetch.L1 prefetch.L2 prefetchu.L1 tcgen05.commit.cg1 tcgen05.commit.cg2
21-22||p1|prefetch.global.L1 prefetch.global.L2 prefetch.global.L2.evict.last prefetch.global.L2.evict.normal
21-22||p5|prefetch.local.L1 prefetch.local.L2
22-22||anyptr|prefetch.tensormap
21-22|i32|i32 i32 i32|prmt.b4e prmt.f4e
14-19|anyptr|anyptr|ptr.constant.to.gen ptr.gen.to.constant ptr.gen.to.global ptr.gen.to.local ptr.gen.to.shared ptr.global.to.gen ptr.local.to.gen ptr.shared.to.gen
14-20|anyptr|anyptr|ptr.gen.to.param
19-20|anyptr|anyptr|ptr.param.to.gen
15-22|f32|f32|rcp.approx.ftz.f
22-22|i32||read.ptx.sreg.aggr_smem_size read.ptx.sreg.dynamic_smem_size read.ptx.sreg.globaltimer.lo read.ptx.sreg.total_smem_size
14-22|i32||read.ptx.sreg.clock read.ptx.sreg.ctaid.w read.ptx.sreg.ctaid.x read.ptx.sreg.ctaid.y read.ptx.sreg.ctaid.z read.ptx.sreg.envreg0 read.ptx.sreg.envreg1 read.ptx.sreg.envreg10 read.ptx.sreg.envreg11 read.ptx.sreg.envreg12 read.ptx.sreg.envreg13 read.ptx.sreg.envreg14 read.ptx.sreg.envreg15 read.ptx.sreg.envreg16 read.ptx.sreg.envreg17 read.ptx.sreg.envreg18 read.ptx.sreg.envreg19 read.ptx.sreg.envreg2 read.ptx.sreg.envreg20 read.ptx.sreg.envreg21 read.ptx.sreg.envreg22 read.ptx.sreg.envreg23 read.ptx.sreg.envreg24 read.ptx.sreg.envreg25 read.ptx.sreg.envreg26 read.ptx.sreg.envreg27 read.ptx.sreg.envreg28 read.ptx.sreg.envreg29 read.ptx.sreg.envreg3 read.ptx.sreg.envreg30 read.ptx.sreg.envreg31 read.ptx.sreg.envreg4 read.ptx.sreg.envreg5 read.ptx.sreg.envreg6 read.ptx.sreg.envreg7 read.ptx.sreg.envreg8 read.ptx.sreg.envreg9 read.ptx.sreg.gridid read.ptx.sreg.laneid read.ptx.sreg.lanemask.eq read.ptx.sreg.lanemask.ge read.ptx.sreg.lanemask.gt read.ptx.sreg.lanemask.le read.ptx.sreg.lanemask.lt read.ptx.sreg.nctaid.w read.ptx.sreg.nctaid.x read.ptx.sreg.nctaid.y read.ptx.sreg.nctaid.z read.ptx.sreg.nsmid read.ptx.sreg.ntid.w read.ptx.sreg.ntid.x read.ptx.sreg.ntid.y read.ptx.sreg.ntid.z read.ptx.sreg.nwarpid read.ptx.sreg.pm0 read.ptx.sreg.pm1 read.ptx.sreg.pm2 read.ptx.sreg.pm3 read.ptx.sreg.smid read.ptx.sreg.tid.w read.ptx.sreg.tid.x read.ptx.sreg.tid.y read.ptx.sreg.tid.z read.ptx.sreg.warpid read.ptx.sreg.warpsize
14-22|i64||read.ptx.sreg.clock64
17-22|i32||read.ptx.sreg.cluster.ctaid.w read.ptx.sreg.cluster.ctaid.x read.ptx.sreg.cluster.ctaid.y read.ptx.sreg.cluster.ctaid.z read.ptx.sreg.cluster.ctarank read.ptx.sreg.cluster.nctaid.w read.ptx.sreg.cluster.nctaid.x read.ptx.sreg.cluster.nctaid.y read.ptx.sreg.cluster.nctaid.z read.ptx.sreg.cluster.nctarank read.ptx.sreg.clusterid.w read.ptx.sreg.clusterid.x read.ptx.sreg.clusterid.y read.ptx.sreg.clusterid.z read.ptx.sreg.nclusterid.w read.ptx.sreg.nclusterid.x read.ptx.sreg.nclusterid.y read.ptx.sreg.nclusterid.z
19-22|i64||read.ptx.sreg.globaltimer
21-22|f32|f32 i32|redux.sync.fmax redux.sync.fmax.NaN redux.sync.fmax.abs redux.sync.fmax.abs.NaN redux.sync.fmin redux.sync.fmin.NaN redux.sync.fmin.abs redux.sync.fmin.abs.NaN
14-18|i32|anyptr|reflect
19-22|i32|p0|reflect
14-19|i32|i32 i32|rotate.b32
14-19|i64|i64 i32|rotate.b64 rotate.right.b64
19-22|f64|f64|rsqrt.approx.ftz.d
18-22|i64|i64 i64 i64|sad.ll sad.ull
18-22|i16|i16 i16 i16|sad.s sad.us
14-22|f32|f32 i32 i32|shfl.bfly.f32 shfl.down.f32 shfl.idx.f32 shfl.up.f32
14-22|f32 i1|f32 i32 i32|shfl.bfly.f32p shfl.down.f32p shfl.idx.f32p shfl.up.f32p
14-22|i32 i1|i32 i32 i32|shfl.bfly.i32p shfl.down.i32p shfl.idx.i32p shfl.up.i32p
14-22|f32|i32 f32 i32 i32|shfl.sync.bfly.f32 shfl.sync.down.f32 shfl.sync.idx.f32 shfl.sync.up.f32
14-22|f32 i1|i32 f32 i32 i32|shfl.sync.bfly.f32p shfl.sync.down.f32p shfl.sync.idx.f32p shfl.sync.up.f32p
14-22|i32|i32 i32 i32 i32|shfl.sync.bfly.i32 shfl.sync.down.i32 shfl.sync.idx.i32 shfl.sync.up.i32
14-22|i32 i1|i32 i32 i32 i32|shfl.sync.bfly.i32p shfl.sync.down.i32p shfl.sync.idx.i32p shfl.sync.up.i32p
21-22||p0 i64 i64!|st.bulk
21-22||p3 i64 i64!|st.bulk.shared.cta
22-22||anyptr i32|stmatrix.sync.aligned.m16n8.x1.trans.b8 stmatrix.sync.aligned.m8n8.x1.b16 stmatrix.sync.aligned.m8n8.x1.trans.b16 tensormap.replace.rank
22-22||anyptr i32 i32|stmatrix.sync.aligned.m16n8.x2.trans.b8 stmatrix.sync.aligned.m8n8.x2.b16 stmatrix.sync.aligned.m8n8.x2.trans.b16
22-22||anyptr i32 i32 i32 i32|stmatrix.sync.aligned.m16n8.x4.trans.b8 stmatrix.sync.aligned.m8n8.x4.b16 stmatrix.sync.aligned.m8n8.x4.trans.b16
14-22|i16|i64 i32 i32|suld.1d.array.i16.clamp suld.1d.array.i16.trap suld.1d.array.i16.zero suld.1d.array.i8.clamp suld.1d.array.i8.trap suld.1d.array.i8.zero suld.2d.i16.clamp suld.2d.i16.trap suld.2d.i16.zero suld.2d.i8.clamp suld.2d.i8.trap suld.2d.i8.zero
14-22|i32|i64 i32 i32|suld.1d.array.i32.clamp suld.1d.array.i32.trap suld.1d.array.i32.zero suld.2d.i32.clamp suld.2d.i32.trap suld.2d.i32.zero
14-22|i64|i64 i32 i32|suld.1d.array.i64.clamp suld.1d.array.i64.trap suld.1d.array.i64.zero suld.2d.i64.clamp suld.2d.i64.trap suld.2d.i64.zero
14-22|i16 i16|i64 i32 i32|suld.1d.array.v2i16.clamp suld.1d.array.v2i16.trap suld.1d.array.v2i16.zero suld.1d.array.v2i8.clamp suld.1d.array.v2i8.trap suld.1d.array.v2i8.zero suld.2d.v2i16.clamp suld.2d.v2i16.trap suld.2d.v2i16.zero suld.2d.v2i8.clamp suld.2d.v2i8.trap suld.2d.v2i8.zero
14-22|i32 i32|i64 i32 i32|suld.1d.array.v2i32.clamp suld.1d.array.v2i32.trap suld.1d.array.v2i32.zero suld.2d.v2i32.clamp suld.2d.v2i32.trap suld.2d.v2i32.zero
14-22|i64 i64|i64 i32 i32|suld.1d.array.v2i64.clamp suld.1d.array.v2i64.trap suld.1d.array.v2i64.zero suld.2d.v2i64.clamp suld.2d.v2i64.trap suld.2d.v2i64.zero
14-22|i16 i16 i16 i16|i64 i32 i32|suld.1d.array.v4i16.clamp suld.1d.array.v4i16.trap suld.1d.array.v4i16.zero suld.1d.array.v4i8.clamp suld.1d.array.v4i8.trap suld.1d.array.v4i8.zero suld.2d.v4i16.clamp suld.2d.v4i16.trap suld.2d.v4i16.zero suld.2d.v4i8.clamp suld.2d.v4i8.trap suld.2d.v4i8.zero
14-22|i32 i32 i32 i32|i64 i32 i32|suld.1d.array.v4i32.clamp suld.1d.array.v4i32.trap suld.1d.array.v4i32.zero suld.2d.v4i32.clamp suld.2d.v4i32.trap suld.2d.v4i32.zero tex.unified.1d.array.v4s32.s32 tex.unified.1d.array.v4u32.s32 tex.unified.2d.v4s32.s32 tex.unified.2d.v4u32.s32
14-22|i16|i64 i32|suld.1d.i16.clamp suld.1d.i16.trap suld.1d.i16.zero suld.1d.i8.clamp suld.1d.i8.trap suld.1d.i8.zero
14-22|i32|i64 i32|suld.1d.i32.clamp suld.1d.i32.trap suld.1d.i32.zero
14-22|i64|i64 i32|suld.1d.i64.clamp suld.1d.i64.trap suld.1d.i64.zero
14-22|i16 i16|i64 i32|suld.1d.v2i16.clamp suld.1d.v2i16.trap suld.1d.v2i16.zero suld.1d.v2i8.clamp suld.1d.v2i8.trap suld.1d.v2i8.zero
14-22|i32 i32|i64 i32|suld.1d.v2i32.clamp suld.1d.v2i32.trap suld.1d.v2i32.zero
14-22|i64 i64|i64 i32|suld.1d.v2i64.clamp suld.1d.v2i64.trap suld.1d.v2i64.zero
14-22|i16 i16 i16 i16|i64 i32|suld.1d.v4i16.clamp suld.1d.v4i16.trap suld.1d.v4i16.zero suld.1d.v4i8.clamp suld.1d.v4i8.trap suld.1d.v4i8.zero
14-22|i32 i32 i32 i32|i64 i32|suld.1d.v4i32.clamp suld.1d.v4i32.trap suld.1d.v4i32.zero tex.unified.1d.v4s32.s32 tex.unified.1d.v4u32.s32
14-22|i16|i64 i32 i32 i32|suld.2d.array.i16.clamp suld.2d.array.i16.trap suld.2d.array.i16.zero suld.2d.array.i8.clamp suld.2d.array.i8.trap suld.2d.array.i8.zero suld.3d.i16.clamp suld.3d.i16.trap suld.3d.i16.zero suld.3d.i8.clamp suld.3d.i8.trap suld.3d.i8.zero
14-22|i32|i64 i32 i32 i32|suld.2d.array.i32.clamp suld.2d.array.i32.trap suld.2d.array.i32.zero suld.3d.i32.clamp suld.3d.i32.trap suld.3d.i32.zero
14-22|i64|i64 i32 i32 i32|suld.2d.array.i64.clamp suld.2d.array.i64.trap suld.2d.array.i64.zero suld.3d.i64.clamp suld.3d.i64.trap suld.3d.i64.zero
14-22|i16 i16|i64 i32 i32 i32|suld.2d.array.v2i16.clamp suld.2d.array.v2i16.trap suld.2d.array.v2i16.zero suld.2d.array.v2i8.clamp suld.2d.array.v2i8.trap suld.2d.array.v2i8.zero suld.3d.v2i16.clamp suld.3d.v2i16.trap suld.3d.v2i16.zero suld.3d.v2i8.clamp suld.3d.v2i8.trap suld.3d.v2i8.zero
14-22|i32 i32|i64 i32 i32 i32|suld.2d.array.v2i32.clamp suld.2d.array.v2i32.trap suld.2d.array.v2i32.zero suld.3d.v2i32.clamp suld.3d.v2i32.trap suld.3d.v2i32.zero
14-22|i64 i64|i64 i32 i32 i32|suld.2d.array.v2i64.clamp suld.2d.array.v2i64.trap suld.2d.array.v2i64.zero suld.3d.v2i64.clamp suld.3d.v2i64.trap suld.3d.v2i64.zero
14-22|i16 i16 i16 i16|i64 i32 i32 i32|suld.2d.array.v4i16.clamp suld.2d.array.v4i16.trap suld.2d.array.v4i16.zero suld.2d.array.v4i8.clamp suld.2d.array.v4i8.trap suld.2d.array.v4i8.zero suld.3d.v4i16.clamp suld.3d.v4i16.trap suld.3d.v4i16.zero suld.3d.v4i8.clamp suld.3d.v4i8.trap suld.3d.v4i8.zero
14-22|i32 i32 i32 i32|i64 i32 i32 i32|suld.2d.array.v4i32.clamp suld.2d.array.v4i32.trap suld.2d.array.v4i32.zero suld.3d.v4i32.clamp suld.3d.v4i32.trap suld.3d.v4i32.zero tex.unified.2d.array.v4s32.s32 tex.unified.2d.array.v4u32.s32 tex.unified.3d.v4s32.s32 tex.unified.3d.v4u32.s32
14-22||i64 i32 i32 i16|sust.b.1d.array.i16.clamp sust.b.1d.array.i16.trap sust.b.1d.array.i16.zero sust.b.1d.array.i8.clamp sust.b.1d.array.i8.trap sust.b.1d.array.i8.zero sust.b.2d.i16.clamp sust.b.2d.i16.trap sust.b.2d.i16.zero sust.b.2d.i8.clamp sust.b.2d.i8.trap sust.b.2d.i8.zero sust.p.1d.array.i16.trap sust.p.1d.array.i8.trap sust.p.2d.i16.trap sust.p.2d.i8.trap
14-22||i64 i32 i32 i32|sust.b.1d.array.i32.clamp sust.b.1d.array.i32.trap sust.b.1d.array.i32.zero sust.b.1d.v2i32.clamp sust.b.1d.v2i32.trap sust.b.1d.v2i32.zero sust.b.2d.i32.clamp sust.b.2d.i32.trap sust.b.2d.i32.zero sust.p.1d.array.i32.trap sust.p.1d.v2i32.trap sust.p.2d.i32.trap
14-22||i64 i32 i32 i64|sust.b.1d.array.i64.clamp sust.b.1d.array.i64.trap sust.b.1d.array.i64.zero sust.b.2d.i64.clamp sust.b.2d.i64.trap sust.b.2d.i64.zero
14-22||i64 i32 i32 i16 i16|sust.b.1d.array.v2i16.clamp sust.b.1d.array.v2i16.trap sust.b.1d.array.v2i16.zero sust.b.1d.array.v2i8.clamp sust.b.1d.array.v2i8.trap sust.b.1d.array.v2i8.zero sust.b.2d.v2i16.clamp sust.b.2d.v2i16.trap sust.b.2d.v2i16.zero sust.b.2d.v2i8.clamp sust.b.2d.v2i8.trap sust.b.2d.v2i8.zero sust.p.1d.array.v2i16.trap sust.p.1d.array.v2i8.trap sust.p.2d.v2i16.trap sust.p.2d.v2i8.trap
14-22||i64 i32 i32 i32 i32|sust.b.1d.array.v2i32.clamp sust.b.1d.array.v2i32.trap sust.b.1d.array.v2i32.zero sust.b.2d.array.i32.clamp sust.b.2d.array.i32.trap sust.b.2d.array.i32.zero sust.b.2d.v2i32.clamp sust.b.2d.v2i32.trap sust.b.2d.v2i32.zero sust.b.3d.i32.clamp sust.b.3d.i32.trap sust.b.3d.i32.zero sust.p.1d.array.v2i32.trap sust.p.2d.array.i32.trap sust.p.2d.v2i32.trap sust.p.3d.i32.trap
14-22||i64 i32 i32 i64 i64|sust.b.1d.array.v2i64.clamp sust.b.1d.array.v2i64.trap sust.b.1d.array.v2i64.zero sust.b.2d.v2i64.clamp sust.b.2d.v2i64.trap sust.b.2d.v2i64.zero
14-22||i64 i32 i32 i16 i16 i16 i16|sust.b.1d.array.v4i16.clamp sust.b.1d.array.v4i16.trap sust.b.1d.array.v4i16.zero sust.b.1d.array.v4i8.clamp sust.b.1d.array.v4i8.trap sust.b.1d.array.v4i8.zero sust.b.2d.v4i16.clamp sust.b.2d.v4i16.trap sust.b.2d.v4i16.zero sust.b.2d.v4i8.clamp sust.b.2d.v4i8.trap sust.b.2d.v4i8.zero sust.p.1d.array.v4i16.trap sust.p.1d.array.v4i8.trap sust.p.2d.v4i16.trap sust.p.2d.v4i8.trap
14-22||i64 i32 i32 i32 i32 i32 i32|sust.b.1d.array.v4i32.clamp sust.b.1d.array.v4i32.trap sust.b.1d.array.v4i32.zero sust.b.2d.v4i32.clamp sust.b.2d.v4i32.trap sust.b.2d.v4i32.zero sust.p.1d.array.v4i32.trap sust.p.2d.v4i32.trap
14-22||i64 i32 i16|sust.b.1d.i16.clamp sust.b.1d.i16.trap sust.b.1d.i16.zero sust.b.1d.i8.clamp sust.b.1d.i8.trap sust.b.1d.i8.zero sust.p.1d.i16.trap sust.p.1d.i8.trap
14-22||i64 i32 i32|sust.b.1d.i32.clamp sust.b.1d.i32.trap sust.b.1d.i32.zero sust.p.1d.i32.trap
14-22||i64 i32 i64|sust.b.1d.i64.clamp sust.b.1d.i64.trap sust.b.1d.i64.zero
14-22||i64 i32 i16 i16|sust.b.1d.v2i16.clamp sust.b.1d.v2i16.trap sust.b.1d.v2i16.zero sust.b.1d.v2i8.clamp sust.b.1d.v2i8.trap sust.b.1d.v2i8.zero sust.p.1d.v2i16.trap sust.p.1d.v2i8.trap
14-22||i64 i32 i64 i64|sust.b.1d.v2i64.clamp sust.b.1d.v2i64.trap sust.b.1d.v2i64.zero
14-22||i64 i32 i16 i16 i16 i16|sust.b.1d.v4i16.clamp sust.b.1d.v4i16.trap sust.b.1d.v4i16.zero sust.b.1d.v4i8.clamp sust.b.1d.v4i8.trap sust.b.1d.v4i8.zero sust.p.1d.v4i16.trap sust.p.1d.v4i8.trap
14-22||i64 i32 i32 i32 i32 i32|sust.b.1d.v4i32.clamp sust.b.1d.v4i32.trap sust.b.1d.v4i32.zero sust.b.2d.array.v2i32.clamp sust.b.2d.array.v2i32.trap sust.b.2d.array.v2i32.zero sust.b.3d.v2i32.clamp sust.b.3d.v2i32.trap sust.b.3d.v2i32.zero sust.p.1d.v4i32.trap sust.p.2d.array.v2i32.trap sust.p.3d.v2i32.trap
14-22||i64 i32 i32 i32 i16|sust.b.2d.array.i16.clamp sust.b.2d.array.i16.trap sust.b.2d.array.i16.zero sust.b.2d.array.i8.clamp sust.b.2d.array.i8.trap sust.b.2d.array.i8.zero sust.b.3d.i16.clamp sust.b.3d.i16.trap sust.b.3d.i16.zero sust.b.3d.i8.clamp sust.b.3d.i8.trap sust.b.3d.i8.zero sust.p.2d.array.i16.trap sust.p.2d.array.i8.trap sust.p.3d.i16.trap sust.p.3d.i8.trap
14-22||i64 i32 i32 i32 i64|sust.b.2d.array.i64.clamp sust.b.2d.array.i64.trap sust.b.2d.array.i64.zero sust.b.3d.i64.clamp sust.b.3d.i64.trap sust.b.3d.i64.zero
14-22||i64 i32 i32 i32 i16 i16|sust.b.2d.array.v2i16.clamp sust.b.2d.array.v2i16.trap sust.b.2d.array.v2i16.zero sust.b.2d.array.v2i8.clamp sust.b.2d.array.v2i8.trap sust.b.2d.array.v2i8.zero sust.b.3d.v2i16.clamp sust.b.3d.v2i16.trap sust.b.3d.v2i16.zero sust.b.3d.v2i8.clamp sust.b.3d.v2i8.trap sust.b.3d.v2i8.zero sust.p.2d.array.v2i16.trap sust.p.2d.array.v2i8.trap sust.p.3d.v2i16.trap sust.p.3d.v2i8.trap
14-22||i64 i32 i32 i32 i64 i64|sust.b.2d.array.v2i64.clamp sust.b.2d.array.v2i64.trap sust.b.2d.array.v2i64.zero sust.b.3d.v2i64.clamp sust.b.3d.v2i64.trap sust.b.3d.v2i64.zero
14-22||i64 i32 i32 i32 i16 i16 i16 i16|sust.b.2d.array.v4i16.clamp sust.b.2d.array.v4i16.trap sust.b.2d.array.v4i16.zero sust.b.2d.array.v4i8.clamp sust.b.2d.array.v4i8.trap sust.b.2d.array.v4i8.zero sust.b.3d.v4i16.clamp sust.b.3d.v4i16.trap sust.b.3d.v4i16.zero sust.b.3d.v4i8.clamp sust.b.3d.v4i8.trap sust.b.3d.v4i8.zero sust.p.2d.array.v4i16.trap sust.p.2d.array.v4i8.trap sust.p.3d.v4i16.trap sust.p.3d.v4i8.trap
14-22||i64 i32 i32 i32 i32 i32 i32 i32|sust.b.2d.array.v4i32.clamp sust.b.2d.array.v4i32.trap sust.b.2d.array.v4i32.zero sust.b.3d.v4i32.clamp sust.b.3d.v4i32.trap sust.b.3d.v4i32.zero sust.p.2d.array.v4i32.trap sust.p.3d.v4i32.trap
14-20|i64|i64|swap.lo.hi.b64
21-22||p0 i32|tcgen05.alloc.cg1 tcgen05.alloc.cg2
21-22||p3 i32|tcgen05.alloc.shared.cg1 tcgen05.alloc.shared.cg2
21-22||p0 i16|tcgen05.commit.mc.cg1 tcgen05.commit.mc.cg2
21-22||p3 i16|tcgen05.commit.mc.shared.cg1 tcgen05.commit.mc.shared.cg2
21-22||p3|tcgen05.commit.shared.cg1 tcgen05.commit.shared.cg2
21-22||p6 i64|tcgen05.cp.128x128b.b4x16_p64.cg1 tcgen05.cp.128x128b.b4x16_p64.cg2 tcgen05.cp.128x128b.b6x16_p32.cg1 tcgen05.cp.128x128b.b6x16_p32.cg2 tcgen05.cp.128x128b.cg1 tcgen05.cp.128x128b.cg2 tcgen05.cp.128x256b.b4x16_p64.cg1 tcgen05.cp.128x256b.b4x16_p64.cg2 tcgen05.cp.128x256b.b6x16_p32.cg1 tcgen05.cp.128x256b.b6x16_p32.cg2 tcgen05.cp.128x256b.cg1 tcgen05.cp.128x256b.cg2 tcgen05.cp.32x128b_warpx4.b4x16_p64.cg1 tcgen05.cp.32x128b_warpx4.b4x16_p64.cg2 tcgen05.cp.32x128b_warpx4.b6x16_p32.cg1 tcgen05.cp.32x128b_warpx4.b6x16_p32.cg2 tcgen05.cp.32x128b_warpx4.cg1 tcgen05.cp.32x128b_warpx4.cg2 tcgen05.cp.4x256b.b4x16_p64.cg1 tcgen05.cp.4x256b.b4x16_p64.cg2 tcgen05.cp.4x256b.b6x16_p32.cg1 tcgen05.cp.4x256b.b6x16_p32.cg2 tcgen05.cp.4x256b.cg1 tcgen05.cp.4x256b.cg2 tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg1 tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg2 tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg1 tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg2 tcgen05.cp.64x128b_warpx2_01_23.cg1 tcgen05.cp.64x128b_warpx2_01_23.cg2 tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg1 tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg2 tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg1 tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg2 tcgen05.cp.64x128b_warpx2_02_13.cg1 tcgen05.cp.64x128b_warpx2_02_13.cg2
21-22||p6 i32|tcgen05.dealloc.cg1 tcgen05.dealloc.cg2
21-22|||tcgen05.fence.after.thread.sync tcgen05.fence.before.thread.sync tcgen05.relinq.alloc.permit.cg1 tcgen05.relinq.alloc.permit.cg2 tcgen05.wait.ld tcgen05.wait.st
21-22|v2i32|p6 i1!|tcgen05.ld.16x128b.x1 tcgen05.ld.16x64b.x2 tcgen05.ld.32x32b.x2
21-22|v32i32|p6 i1!|tcgen05.ld.16x128b.x16 tcgen05.ld.16x256b.x8 tcgen05.ld.16x64b.x32 tcgen05.ld.32x32b.x32
21-22|v4i32|p6 i1!|tcgen05.ld.16x128b.x2 tcgen05.ld.16x256b.x1 tcgen05.ld.16x64b.x4 tcgen05.ld.32x32b.x4
21-22|v64i32|p6 i1!|tcgen05.ld.16x128b.x32 tcgen05.ld.16x256b.x16 tcgen05.ld.16x64b.x64 tcgen05.ld.32x32b.x64
21-22|v8i32|p6 i1!|tcgen05.ld.16x128b.x4 tcgen05.ld.16x256b.x2 tcgen05.ld.16x64b.x8 tcgen05.ld.32x32b.x8
21-22|v128i32|p6 i1!|tcgen05.ld.16x128b.x64 tcgen05.ld.16x256b.x32 tcgen05.ld.16x64b.x128 tcgen05.ld.32x32b.x128
21-22|v16i32|p6 i1!|tcgen05.ld.16x128b.x8 tcgen05.ld.16x256b.x4 tcgen05.ld.16x64b.x16 tcgen05.ld.32x32b.x16
21-22|i32|p6 i64! i1!|tcgen05.ld.16x32bx2.x1
21-22|v128i32|p6 i64! i1!|tcgen05.ld.16x32bx2.x128
21-22|v16i32|p6 i64! i1!|tcgen05.ld.16x32bx2.x16
21-22|v2i32|p6 i64! i1!|tcgen05.ld.16x32bx2.x2
21-22|v32i32|p6 i64! i1!|tcgen05.ld.16x32bx2.x32
21-22|v4i32|p6 i64! i1!|tcgen05.ld.16x32bx2.x4
21-22|v64i32|p6 i64! i1!|tcgen05.ld.16x32bx2.x64
21-22|v8i32|p6 i64! i1!|tcgen05.ld.16x32bx2.x8
21-22|i32|p6 i1!|tcgen05.ld.16x64b.x1 tcgen05.ld.32x32b.x1
22-22||p6 i64 i64 i32 i1 i32! i32! i32!|tcgen05.mma.shared tcgen05.mma.ws.shared
22-22||p6 i64 i64 i32 i1 v4i32 i32! i32!|tcgen05.mma.shared.disable_output_lane.cg1
22-22||p6 i64 i64 i32 i1 v8i32 i32! i32!|tcgen05.mma.shared.disable_output_lane.cg2
22-22||p6 i64 i64 i32 i1 p6 p6 i32! i32!|tcgen05.mma.shared.mxf4.block_scale tcgen05.mma.shared.mxf4.block_scale.block32 tcgen05.mma.shared.mxf4nvf4.block_scale.block16 tcgen05.mma.shared.mxf4nvf4.block_scale.block32 tcgen05.mma.shared.mxf8f6f4.block_scale tcgen05.mma.shared.mxf8f6f4.block_scale.block32
22-22||p6 i64 i64 i32 i1 i64! i32! i32! i32!|tcgen05.mma.shared.scale_d
22-22||p6 i64 i64 i32 i1 i64! v4i32 i32! i32!|tcgen05.mma.shared.scale_d.disable_output_lane.cg1
22-22||p6 i64 i64 i32 i1 i64! v8i32 i32! i32!|tcgen05.mma.shared.scale_d.disable_output_lane.cg2
22-22||p6 i64 i64 i32 i1 p6 i32! i32! i32!|tcgen05.mma.sp.shared tcgen05.mma.ws.sp.shared
22-22||p6 i64 i64 i32 i1 p6 v4i32 i32! i32!|tcgen05.mma.sp.shared.disable_output_lane.cg1
22-22||p6 i64 i64 i32 i1 p6 v8i32 i32! i32!|tcgen05.mma.sp.shared.disable_output_lane.cg2
22-22||p6 i64 i64 i32 i1 p6 p6 p6 i32! i32!|tcgen05.mma.sp.shared.mxf4.block_scale tcgen05.mma.sp.shared.mxf4.block_scale.block32 tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block16 tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block32 tcgen05.mma.sp.shared.mxf8f6f4.block_scale tcgen05.mma.sp.shared.mxf8f6f4.block_scale.block32
22-22||p6 i64 i64 i32 i1 p6 i64! i32! i32! i32!|tcgen05.mma.sp.shared.scale_d
22-22||p6 i64 i64 i32 i1 p6 i64! v4i32 i32! i32!|tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg1
22-22||p6 i64 i64 i32 i1 p6 i64! v8i32 i32! i32!|tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg2
22-22||p6 p6 i64 i32 i1 p6 i32! i32! i32!|tcgen05.mma.sp.tensor tcgen05.mma.sp.tensor.ashift tcgen05.mma.ws.sp.tensor
22-22||p6 p6 i64 i32 i1 p6 v4i32 i32! i32!|tcgen05.mma.sp.tensor.disable_output_lane.cg1 tcgen05.mma.sp.tensor.disable_output_lane.cg1.ashift
22-22||p6 p6 i64 i32 i1 p6 v8i32 i32! i32!|tcgen05.mma.sp.tensor.disable_output_lane.cg2 tcgen05.mma.sp.tensor.disable_output_lane.cg2.ashift
22-22||p6 p6 i64 i32 i1 p6 p6 p6 i32! i32!|tcgen05.mma.sp.tensor.mxf4.block_scale tcgen05.mma.sp.tensor.mxf4.block_scale.block32 tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block16 tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block32 tcgen05.mma.sp.tensor.mxf8f6f4.block_scale tcgen05.mma.sp.tensor.mxf8f6f4.block_scale.block32
22-22||p6 p6 i64 i32 i1 p6 i64! i32! i32! i32!|tcgen05.mma.sp.tensor.scale_d tcgen05.mma.sp.tensor.scale_d.ashift
22-22||p6 p6 i64 i32 i1 p6 i64! v4i32 i32! i32!|tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1 tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1.ashift
22-22||p6 p6 i64 i32 i1 p6 i64! v8i32 i32! i32!|tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2 tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2.ashift
22-22||p6 p6 i64 i32 i1 i32! i32! i32!|tcgen05.mma.tensor tcgen05.mma.tensor.ashift tcgen05.mma.ws.tensor
22-22||p6 p6 i64 i32 i1 v4i32 i32! i32!|tcgen05.mma.tensor.disable_output_lane.cg1 tcgen05.mma.tensor.disable_output_lane.cg1.ashift
22-22||p6 p6 i64 i32 i1 v8i32 i32! i32!|tcgen05.mma.tensor.disable_output_lane.cg2 tcgen05.mma.tensor.disable_output_lane.cg2.ashift
22-22||p6 p6 i64 i32 i1 p6 p6 i32! i32!|tcgen05.mma.tensor.mxf4.block_scale tcgen05.mma.tensor.mxf4.block_scale.block32 tcgen05.mma.tensor.mxf4nvf4.block_scale.block16 tcgen05.mma.tensor.mxf4nvf4.block_scale.block32 tcgen05.mma.tensor.mxf8f6f4.block_scale tcgen05.mma.tensor.mxf8f6f4.block_scale.block32
22-22||p6 p6 i64 i32 i1 i64! i32! i32! i32!|tcgen05.mma.tensor.scale_d tcgen05.mma.tensor.scale_d.ashift
22-22||p6 p6 i64 i32 i1 i64! v4i32 i32! i32!|tcgen05.mma.tensor.scale_d.disable_output_lane.cg1 tcgen05.mma.tensor.scale_d.disable_output_lane.cg1.ashift
22-22||p6 p6 i64 i32 i1 i64! v8i32 i32! i32!|tcgen05.mma.tensor.scale_d.disable_output_lane.cg2 tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift
22-22||p6 i64 i64 i32 i1 i64 i32! i32! i32!|tcgen05.mma.ws.shared.zero_col_mask
22-22||p6 i64 i64 i32 i1 p6 i64 i32! i32! i32!|tcgen05.mma.ws.sp.shared.zero_col_mask
22-22||p6 p6 i64 i32 i1 p6 i64 i32! i32! i32!|tcgen05.mma.ws.sp.tensor.zero_col_mask
22-22||p6 p6 i64 i32 i1 i64 i32! i32! i32!|tcgen05.mma.ws.tensor.zero_col_mask
21-22||p6|tcgen05.shift.down.cg1 tcgen05.shift.down.cg2
21-22||p6 v2i32 i1!|tcgen05.st.16x128b.x1 tcgen05.st.16x64b.x2 tcgen05.st.32x32b.x2
21-22||p6 v32i32 i1!|tcgen05.st.16x128b.x16 tcgen05.st.16x256b.x8 tcgen05.st.16x64b.x32 tcgen05.st.32x32b.x32
21-22||p6 v4i32 i1!|tcgen05.st.16x128b.x2 tcgen05.st.16x256b.x1 tcgen05.st.16x64b.x4 tcgen05.st.32x32b.x4
21-22||p6 v64i32 i1!|tcgen05.st.16x128b.x32 tcgen05.st.16x256b.x16 tcgen05.st.16x64b.x64 tcgen05.st.32x32b.x64
21-22||p6 v8i32 i1!|tcgen05.st.16x128b.x4 tcgen05.st.16x256b.x2 tcgen05.st.16x64b.x8 tcgen05.st.32x32b.x8
21-22||p6 v128i32 i1!|tcgen05.st.16x128b.x64 tcgen05.st.16x256b.x32 tcgen05.st.16x64b.x128 tcgen05.st.32x32b.x128
21-22||p6 v16i32 i1!|tcgen05.st.16x128b.x8 tcgen05.st.16x256b.x4 tcgen05.st.16x64b.x16 tcgen05.st.32x32b.x16
21-22||p6 i64! i32 i1!|tcgen05.st.16x32bx2.x1
21-22||p6 i64! v128i32 i1!|tcgen05.st.16x32bx2.x128
21-22||p6 i64! v16i32 i1!|tcgen05.st.16x32bx2.x16
21-22||p6 i64! v2i32 i1!|tcgen05.st.16x32bx2.x2
21-22||p6 i64! v32i32 i1!|tcgen05.st.16x32bx2.x32
21-22||p6 i64! v4i32 i1!|tcgen05.st.16x32bx2.x4
21-22||p6 i64! v64i32 i1!|tcgen05.st.16x32bx2.x64
21-22||p6 i64! v8i32 i1!|tcgen05.st.16x32bx2.x8
21-22||p6 i32 i1!|tcgen05.st.16x64b.x1 tcgen05.st.32x32b.x1
22-22||anyptr i32! i32|tensormap.replace.box.dim tensormap.replace.element.stride tensormap.replace.global.dim
22-22||anyptr i32!|tensormap.replace.elemtype tensormap.replace.fill.mode tensormap.replace.interleave.layout tensormap.replace.swizzle.atomicity tensormap.replace.swizzle.mode
22-22||anyptr i64|tensormap.replace.global.address
22-22||anyptr i32! i64|tensormap.replace.global.stride
14-22|f32 f32 f32 f32|i64 i64 i32 f32 f32 f32|tex.1d.array.grad.v4f32.f32 tex.2d.array.level.v4f32.f32 tex.cube.array.v4f32.f32
14-22|i32 i32 i32 i32|i64 i64 i32 f32 f32 f32|tex.1d.array.grad.v4s32.f32 tex.1d.array.grad.v4u32.f32 tex.2d.array.level.v4s32.f32 tex.2d.array.level.v4u32.f32 tex.cube.array.v4s32.f32 tex.cube.array.v4u32.f32
14-22|f32 f32 f32 f32|i64 i64 i32 f32 f32|tex.1d.array.level.v4f32.f32 tex.2d.array.v4f32.f32
14-22|i32 i32 i32 i32|i64 i64 i32 f32 f32|tex.1d.array.level.v4s32.f32 tex.1d.array.level.v4u32.f32 tex.2d.array.v4s32.f32 tex.2d.array.v4u32.f32
14-22|f32 f32 f32 f32|i64 i64 i32 f32|tex.1d.array.v4f32.f32
14-22|f32 f32 f32 f32|i64 i64 i32 i32|tex.1d.array.v4f32.s32 tex.2d.v4f32.s32
14-22|i32 i32 i32 i32|i64 i64 i32 f32|tex.1d.array.v4s32.f32 tex.1d.array.v4u32.f32
14-22|i32 i32 i32 i32|i64 i64 i32 i32|tex.1d.array.v4s32.s32 tex.1d.array.v4u32.s32 tex.2d.v4s32.s32 tex.2d.v4u32.s32
14-22|f32 f32 f32 f32|i64 i64 f32 f32 f32|tex.1d.grad.v4f32.f32 tex.2d.level.v4f32.f32 tex.3d.v4f32.f32 tex.cube.v4f32.f32
14-22|i32 i32 i32 i32|i64 i64 f32 f32 f32|tex.1d.grad.v4s32.f32 tex.1d.grad.v4u32.f32 tex.2d.level.v4s32.f32 tex.2d.level.v4u32.f32 tex.3d.v4s32.f32 tex.3d.v4u32.f32 tex.cube.v4s32.f32 tex.cube.v4u32.f32
14-22|f32 f32 f32 f32|i64 i64 f32 f32|tex.1d.level.v4f32.f32 tex.2d.v4f32.f32 tld4.a.2d.v4f32.f32 tld4.b.2d.v4f32.f32 tld4.g.2d.v4f32.f32 tld4.r.2d.v4f32.f32
14-22|i32 i32 i32 i32|i64 i64 f32 f32|tex.1d.level.v4s32.f32 tex.1d.level.v4u32.f32 tex.2d.v4s32.f32 tex.2d.v4u32.f32 tld4.a.2d.v4s32.f32 tld4.a.2d.v4u32.f32 tld4.b.2d.v4s32.f32 tld4.b.2d.v4u32.f32 tld4.g.2d.v4s32.f32 tld4.g.2d.v4u32.f32 tld4.r.2d.v4s32.f32 tld4.r.2d.v4u32.f32
14-22|f32 f32 f32 f32|i64 i64 f32|tex.1d.v4f32.f32
14-22|f32 f32 f32 f32|i64 i64 i32|tex.1d.v4f32.s32
14-22|i32 i32 i32 i32|i64 i64 f32|tex.1d.v4s32.f32 tex.1d.v4u32.f32
14-22|i32 i32 i32 i32|i64 i64 i32|tex.1d.v4s32.s32 tex.1d.v4u32.s32
14-22|f32 f32 f32 f32|i64 i64 i32 f32 f32 f32 f32 f32 f32|tex.2d.array.grad.v4f32.f32
14-22|i32 i32 i32 i32|i64 i64 i32 f32 f32 f32 f32 f32 f32|tex.2d.array.grad.v4s32.f32 tex.2d.array.grad.v4u32.f32
14-22|f32 f32 f32 f32|i64 i64 i32 i32 i32|tex.2d.array.v4f32.s32 tex.3d.v4f32.s32
14-22|i32 i32 i32 i32|i64 i64 i32 i32 i32|tex.2d.array.v4s32.s32 tex.2d.array.v4u32.s32 tex.3d.v4s32.s32 tex.3d.v4u32.s32
14-22|f32 f32 f32 f32|i64 i64 f32 f32 f32 f32 f32 f32|tex.2d.grad.v4f32.f32
14-22|i32 i32 i32 i32|i64 i64 f32 f32 f32 f32 f32 f32|tex.2d.grad.v4s32.f32 tex.2d.grad.v4u32.f32
14-22|f32 f32 f32 f32|i64 i64 f32 f32 f32 f32 f32 f32 f32 f32 f32|tex.3d.grad.v4f32.f32
14-22|i32 i32 i32 i32|i64 i64 f32 f32 f32 f32 f32 f32 f32 f32 f32|tex.3d.grad.v4s32.f32 tex.3d.grad.v4u32.f32
14-22|f32 f32 f32 f32|i64 i64 f32 f32 f32 f32|tex.3d.level.v4f32.f32 tex.cube.level.v4f32.f32
14-22|i32 i32 i32 i32|i64 i64 f32 f32 f32 f32|tex.3d.level.v4s32.f32 tex.3d.level.v4u32.f32 tex.cube.level.v4s32.f32 tex.cube.level.v4u32.f32
14-22|f32 f32 f32 f32|i64 i64 i32 f32 f32 f32 f32|tex.cube.array.level.v4f32.f32
14-22|i32 i32 i32 i32|i64 i64 i32 f32 f32 f32 f32|tex.cube.array.level.v4s32.f32 tex.cube.array.level.v4u32.f32
14-22|f32 f32 f32 f32|i64 i32 f32 f32 f32|tex.unified.1d.array.grad.v4f32.f32 tex.unified.2d.array.level.v4f32.f32 tex.unified.cube.array.v4f32.f32
14-22|i32 i32 i32 i32|i64 i32 f32 f32 f32|tex.unified.1d.array.grad.v4s32.f32 tex.unified.1d.array.grad.v4u32.f32 tex.unified.2d.array.level.v4s32.f32 tex.unified.2d.array.level.v4u32.f32 tex.unified.cube.array.v4s32.f32 tex.unified.cube.array.v4u32.f32
14-22|f32 f32 f32 f32|i64 i32 f32 f32|tex.unified.1d.array.level.v4f32.f32 tex.unified.2d.array.v4f32.f32
14-22|i32 i32 i32 i32|i64 i32 f32 f32|tex.unified.1d.array.level.v4s32.f32 tex.unified.1d.array.level.v4u32.f32 tex.unified.2d.array.v4s32.f32 tex.unified.2d.array.v4u32.f32
14-22|f32 f32 f32 f32|i64 i32 f32|tex.unified.1d.array.v4f32.f32
14-22|f32 f32 f32 f32|i64 i32 i32|tex.unified.1d.array.v4f32.s32 tex.unified.2d.v4f32.s32
14-22|i32 i32 i32 i32|i64 i32 f32|tex.unified.1d.array.v4s32.f32 tex.unified.1d.array.v4u32.f32
14-22|f32 f32 f32 f32|i64 f32 f32 f32|tex.unified.1d.grad.v4f32.f32 tex.unified.2d.level.v4f32.f32 tex.unified.3d.v4f32.f32 tex.unified.cube.v4f32.f32
14-22|i32 i32 i32 i32|i64 f32 f32 f32|tex.unified.1d.grad.v4s32.f32 tex.unified.1d.grad.v4u32.f32 tex.unified.2d.level.v4s32.f32 tex.unified.2d.level.v4u32.f32 tex.unified.3d.v4s32.f32 tex.unified.3d.v4u32.f32 tex.unified.cube.v4s32.f32 tex.unified.cube.v4u32.f32
14-22|f32 f32 f32 f32|i64 f32 f32|tex.unified.1d.level.v4f32.f32 tex.unified.2d.v4f32.f32 tld4.unified.a.2d.v4f32.f32 tld4.unified.b.2d.v4f32.f32 tld4.unified.g.2d.v4f32.f32 tld4.unified.r.2d.v4f32.f32
14-22|i32 i32 i32 i32|i64 f32 f32|tex.unified.1d.level.v4s32.f32 tex.unified.1d.level.v4u32.f32 tex.unified.2d.v4s32.f32 tex.unified.2d.v4u32.f32 tld4.unified.a.2d.v4s32.f32 tld4.unified.a.2d.v4u32.f32 tld4.unified.b.2d.v4s32.f32 tld4.unified.b.2d.v4u32.f32 tld4.unified.g.2d.v4s32.f32 tld4.unified.g.2d.v4u32.f32 tld4.unified.r.2d.v4s32.f32 tld4.unified.r.2d.v4u32.f32
14-22|f32 f32 f32 f32|i64 f32|tex.unified.1d.v4f32.f32
14-22|f32 f32 f32 f32|i64 i32|tex.unified.1d.v4f32.s32
14-22|i32 i32 i32 i32|i64 f32|tex.unified.1d.v4s32.f32 tex.unified.1d.v4u32.f32
14-22|f32 f32 f32 f32|i64 i32 f32 f32 f32 f32 f32 f32|tex.unified.2d.array.grad.v4f32.f32
14-22|i32 i32 i32 i32|i64 i32 f32 f32 f32 f32 f32 f32|tex.unified.2d.array.grad.v4s32.f32 tex.unified.2d.array.grad.v4u32.f32
14-22|f32 f32 f32 f32|i64 i32 i32 i32|tex.unified.2d.array.v4f32.s32 tex.unified.3d.v4f32.s32
14-22|f32 f32 f32 f32|i64 f32 f32 f32 f32 f32 f32|tex.unified.2d.grad.v4f32.f32
14-22|i32 i32 i32 i32|i64 f32 f32 f32 f32 f32 f32|tex.unified.2d.grad.v4s32.f32 tex.unified.2d.grad.v4u32.f32
14-22|f32 f32 f32 f32|i64 f32 f32 f32 f32 f32 f32 f32 f32 f32|tex.unified.3d.grad.v4f32.f32
14-22|i32 i32 i32 i32|i64 f32 f32 f32 f32 f32 f32 f32 f32 f32|tex.unified.3d.grad.v4s32.f32 tex.unified.3d.grad.v4u32.f32
14-22|f32 f32 f32 f32|i64 f32 f32 f32 f32|tex.unified.3d.level.v4f32.f32 tex.unified.cube.level.v4f32.f32
14-22|i32 i32 i32 i32|i64 f32 f32 f32 f32|tex.unified.3d.level.v4s32.f32 tex.unified.3d.level.v4u32.f32 tex.unified.cube.level.v4s32.f32 tex.unified.cube.level.v4u32.f32
18-22|f32 f32 f32 f32|i64 i32 f32 f32 f32 f32 f32 f32 f32 f32 f32|tex.unified.cube.array.grad.v4f32.f32
18-22|i32 i32 i32 i32|i64 i32 f32 f32 f32 f32 f32 f32 f32 f32 f32|tex.unified.cube.array.grad.v4s32.f32 tex.unified.cube.array.grad.v4u32.f32
14-22|f32 f32 f32 f32|i64 i32 f32 f32 f32 f32|tex.unified.cube.array.level.v4f32.f32
14-22|i32 i32 i32 i32|i64 i32 f32 f32 f32 f32|tex.unified.cube.array.level.v4s32.f32 tex.unified.cube.array.level.v4u32.f32
18-22|f32 f32 f32 f32|i64 f32 f32 f32 f32 f32 f32 f32 f32 f32|tex.unified.cube.grad.v4f32.f32
18-22|i32 i32 i32 i32|i64 f32 f32 f32 f32 f32 f32 f32 f32 f32|tex.unified.cube.grad.v4s32.f32 tex.unified.cube.grad.v4u32.f32
14-22|i64|metadata anyptr|texsurf.handle
14-22|i64|anyptr|texsurf.handle.internal
21-22|v2bf16|i16|ue8m0x2.to.bf16x2
14-22|i1|i1|vote.all vote.any vote.uni
14-22|i1|i32 i1|vote.all.sync vote.any.sync vote.uni.sync
14-22|i32|i1|vote.ballot
14-22|i32|i32 i1|vote.ballot.sync
20-22||i64!|wgmma.wait_group.sync.aligned
14-22|v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16|anyptr|wmma.m16n16k16.load.a.col.f16 wmma.m16n16k16.load.a.row.f16 wmma.m16n16k16.load.b.col.f16 wmma.m16n16k16.load.b.row.f16 wmma.m32n8k16.load.a.col.f16 wmma.m32n8k16.load.a.row.f16 wmma.m32n8k16.load.b.col.f16 wmma.m32n8k16.load.b.row.f16 wmma.m8n32k16.load.a.col.f16 wmma.m8n32k16.load.a.row.f16 wmma.m8n32k16.load.b.col.f16 wmma.m8n32k16.load.b.row.f16
14-22|i32 i32 i32 i32|anyptr i32|wmma.m16n16k16.load.a.col.stride.bf16 wmma.m16n16k16.load.a.row.stride.bf16 wmma.m16n16k16.load.b.col.stride.bf16 wmma.m16n16k16.load.b.row.stride.bf16 wmma.m16n16k8.load.a.col.stride.tf32 wmma.m16n16k8.load.a.row.stride.tf32 wmma.m16n16k8.load.b.col.stride.tf32 wmma.m16n16k8.load.b.row.stride.tf32 wmma.m32n8k16.load.a.col.stride.s8 wmma.m32n8k16.load.a.col.stride.u8 wmma.m32n8k16.load.a.row.stride.s8 wmma.m32n8k16.load.a.row.stride.u8 wmma.m8n32k16.load.b.col.stride.s8 wmma.m8n32k16.load.b.col.stride.u8 wmma.m8n32k16.load.b.row.stride.s8 wmma.m8n32k16.load.b.row.stride.u8
14-22|v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16|anyptr i32|wmma.m16n16k16.load.a.col.stride.f16 wmma.m16n16k16.load.a.row.stride.f16 wmma.m16n16k16.load.b.col.stride.f16 wmma.m16n16k16.load.b.row.stride.f16 wmma.m32n8k16.load.a.col.stride.f16 wmma.m32n8k16.load.a.row.stride.f16 wmma.m32n8k16.load.b.col.stride.f16 wmma.m32n8k16.load.b.row.stride.f16 wmma.m8n32k16.load.a.col.stride.f16 wmma.m8n32k16.load.a.row.stride.f16 wmma.m8n32k16.load.b.col.stride.f16 wmma.m8n32k16.load.b.row.stride.f16
14-22|i32 i32|anyptr i32|wmma.m16n16k16.load.a.col.stride.s8 wmma.m16n16k16.load.a.col.stride.u8 wmma.m16n16k16.load.a.row.stride.s8 wmma.m16n16k16.load.a.row.stride.u8 wmma.m16n16k16.load.b.col.stride.s8 wmma.m16n16k16.load.b.col.stride.u8 wmma.m16n16k16.load.b.row.stride.s8 wmma.m16n16k16.load.b.row.stride.u8 wmma.m32n8k16.load.b.col.stride.bf16 wmma.m32n8k16.load.b.row.stride.bf16 wmma.m8n32k16.load.a.col.stride.bf16 wmma.m8n32k16.load.a.row.stride.bf16 wmma.m8n8k128.load.c.col.stride.s32 wmma.m8n8k128.load.c.row.stride.s32 wmma.m8n8k32.load.c.col.stride.s32 wmma.m8n8k32.load.c.row.stride.s32
14-22|v2f16 v2f16 v2f16 v2f16|anyptr|wmma.m16n16k16.load.c.col.f16 wmma.m16n16k16.load.c.row.f16 wmma.m32n8k16.load.c.col.f16 wmma.m32n8k16.load.c.row.f16 wmma.m8n32k16.load.c.col.f16 wmma.m8n32k16.load.c.row.f16
14-22|f32 f32 f32 f32 f32 f32 f32 f32|anyptr|wmma.m16n16k16.load.c.col.f32 wmma.m16n16k16.load.c.row.f32 wmma.m16n16k8.load.c.col.f32 wmma.m16n16k8.load.c.row.f32 wmma.m32n8k16.load.c.col.f32 wmma.m32n8k16.load.c.row.f32 wmma.m8n32k16.load.c.col.f32 wmma.m8n32k16.load.c.row.f32
14-22|i32 i32 i32 i32 i32 i32 i32 i32|anyptr|wmma.m16n16k16.load.c.col.s32 wmma.m16n16k16.load.c.row.s32 wmma.m32n8k16.load.a.col.bf16 wmma.m32n8k16.load.a.row.bf16 wmma.m32n8k16.load.c.col.s32 wmma.m32n8k16.load.c.row.s32 wmma.m8n32k16.load.b.col.bf16 wmma.m8n32k16.load.b.row.bf16 wmma.m8n32k16.load.c.col.s32 wmma.m8n32k16.load.c.row.s32
14-22|v2f16 v2f16 v2f16 v2f16|anyptr i32|wmma.m16n16k16.load.c.col.stride.f16 wmma.m16n16k16.load.c.row.stride.f16 wmma.m32n8k16.load.c.col.stride.f16 wmma.m32n8k16.load.c.row.stride.f16 wmma.m8n32k16.load.c.col.stride.f16 wmma.m8n32k16.load.c.row.stride.f16
14-22|f32 f32 f32 f32 f32 f32 f32 f32|anyptr i32|wmma.m16n16k16.load.c.col.stride.f32 wmma.m16n16k16.load.c.row.stride.f32 wmma.m16n16k8.load.c.col.stride.f32 wmma.m16n16k8.load.c.row.stride.f32 wmma.m32n8k16.load.c.col.stride.f32 wmma.m32n8k16.load.c.row.stride.f32 wmma.m8n32k16.load.c.col.stride.f32 wmma.m8n32k16.load.c.row.stride.f32
14-22|i32 i32 i32 i32 i32 i32 i32 i32|anyptr i32|wmma.m16n16k16.load.c.col.stride.s32 wmma.m16n16k16.load.c.row.stride.s32 wmma.m32n8k16.load.a.col.stride.bf16 wmma.m32n8k16.load.a.row.stride.bf16 wmma.m32n8k16.load.c.col.stride.s32 wmma.m32n8k16.load.c.row.stride.s32 wmma.m8n32k16.load.b.col.stride.bf16 wmma.m8n32k16.load.b.row.stride.bf16 wmma.m8n32k16.load.c.col.stride.s32 wmma.m8n32k16.load.c.row.stride.s32
14-22|f32 f32 f32 f32 f32 f32 f32 f32|i32 i32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 f32 f32 f32 f32|wmma.m16n16k16.mma.col.col.bf16 wmma.m16n16k16.mma.col.row.bf16 wmma.m16n16k16.mma.row.col.bf16 wmma.m16n16k16.mma.row.row.bf16 wmma.m16n16k8.mma.col.col.tf32 wmma.m16n16k8.mma.col.row.tf32 wmma.m16n16k8.mma.row.col.tf32 wmma.m16n16k8.mma.row.row.tf32
14-22|v2f16 v2f16 v2f16 v2f16|v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16|wmma.m16n16k16.mma.col.col.f16.f16 wmma.m16n16k16.mma.col.col.f16.f16.satfinite wmma.m16n16k16.mma.col.row.f16.f16 wmma.m16n16k16.mma.col.row.f16.f16.satfinite wmma.m16n16k16.mma.row.col.f16.f16 wmma.m16n16k16.mma.row.col.f16.f16.satfinite wmma.m16n16k16.mma.row.row.f16.f16 wmma.m16n16k16.mma.row.row.f16.f16.satfinite wmma.m32n8k16.mma.col.col.f16.f16 wmma.m32n8k16.mma.col.col.f16.f16.satfinite wmma.m32n8k16.mma.col.row.f16.f16 wmma.m32n8k16.mma.col.row.f16.f16.satfinite wmma.m32n8k16.mma.row.col.f16.f16 wmma.m32n8k16.mma.row.col.f16.f16.satfinite wmma.m32n8k16.mma.row.row.f16.f16 wmma.m32n8k16.mma.row.row.f16.f16.satfinite wmma.m8n32k16.mma.col.col.f16.f16 wmma.m8n32k16.mma.col.col.f16.f16.satfinite wmma.m8n32k16.mma.col.row.f16.f16 wmma.m8n32k16.mma.col.row.f16.f16.satfinite wmma.m8n32k16.mma.row.col.f16.f16 wmma.m8n32k16.mma.row.col.f16.f16.satfinite wmma.m8n32k16.mma.row.row.f16.f16 wmma.m8n32k16.mma.row.row.f16.f16.satfinite
14-22|v2f16 v2f16 v2f16 v2f16|v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32 f32 f32 f32 f32|wmma.m16n16k16.mma.col.col.f16.f32 wmma.m16n16k16.mma.col.col.f16.f32.satfinite wmma.m16n16k16.mma.col.row.f16.f32 wmma.m16n16k16.mma.col.row.f16.f32.satfinite wmma.m16n16k16.mma.row.col.f16.f32 wmma.m16n16k16.mma.row.col.f16.f32.satfinite wmma.m16n16k16.mma.row.row.f16.f32 wmma.m16n16k16.mma.row.row.f16.f32.satfinite wmma.m32n8k16.mma.col.col.f16.f32 wmma.m32n8k16.mma.col.col.f16.f32.satfinite wmma.m32n8k16.mma.col.row.f16.f32 wmma.m32n8k16.mma.col.row.f16.f32.satfinite wmma.m32n8k16.mma.row.col.f16.f32 wmma.m32n8k16.mma.row.col.f16.f32.satfinite wmma.m32n8k16.mma.row.row.f16.f32 wmma.m32n8k16.mma.row.row.f16.f32.satfinite wmma.m8n32k16.mma.col.col.f16.f32 wmma.m8n32k16.mma.col.col.f16.f32.satfinite wmma.m8n32k16.mma.col.row.f16.f32 wmma.m8n32k16.mma.col.row.f16.f32.satfinite wmma.m8n32k16.mma.row.col.f16.f32 wmma.m8n32k16.mma.row.col.f16.f32.satfinite wmma.m8n32k16.mma.row.row.f16.f32 wmma.m8n32k16.mma.row.row.f16.f32.satfinite
14-22|f32 f32 f32 f32 f32 f32 f32 f32|v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16|wmma.m16n16k16.mma.col.col.f32.f16 wmma.m16n16k16.mma.col.col.f32.f16.satfinite wmma.m16n16k16.mma.col.row.f32.f16 wmma.m16n16k16.mma.col.row.f32.f16.satfinite wmma.m16n16k16.mma.row.col.f32.f16 wmma.m16n16k16.mma.row.col.f32.f16.satfinite wmma.m16n16k16.mma.row.row.f32.f16 wmma.m16n16k16.mma.row.row.f32.f16.satfinite wmma.m32n8k16.mma.col.col.f32.f16 wmma.m32n8k16.mma.col.col.f32.f16.satfinite wmma.m32n8k16.mma.col.row.f32.f16 wmma.m32n8k16.mma.col.row.f32.f16.satfinite wmma.m32n8k16.mma.row.col.f32.f16 wmma.m32n8k16.mma.row.col.f32.f16.satfinite wmma.m32n8k16.mma.row.row.f32.f16 wmma.m32n8k16.mma.row.row.f32.f16.satfinite wmma.m8n32k16.mma.col.col.f32.f16 wmma.m8n32k16.mma.col.col.f32.f16.satfinite wmma.m8n32k16.mma.col.row.f32.f16 wmma.m8n32k16.mma.col.row.f32.f16.satfinite wmma.m8n32k16.mma.row.col.f32.f16 wmma.m8n32k16.mma.row.col.f32.f16.satfinite wmma.m8n32k16.mma.row.row.f32.f16 wmma.m8n32k16.mma.row.row.f32.f16.satfinite
14-22|f32 f32 f32 f32 f32 f32 f32 f32|v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32 f32 f32 f32 f32|wmma.m16n16k16.mma.col.col.f32.f32 wmma.m16n16k16.mma.col.col.f32.f32.satfinite wmma.m16n16k16.mma.col.row.f32.f32 wmma.m16n16k16.mma.col.row.f32.f32.satfinite wmma.m16n16k16.mma.row.col.f32.f32 wmma.m16n16k16.mma.row.col.f32.f32.satfinite wmma.m16n16k16.mma.row.row.f32.f32 wmma.m16n16k16.mma.row.row.f32.f32.satfinite wmma.m32n8k16.mma.col.col.f32.f32 wmma.m32n8k16.mma.col.col.f32.f32.satfinite wmma.m32n8k16.mma.col.row.f32.f32 wmma.m32n8k16.mma.col.row.f32.f32.satfinite wmma.m32n8k16.mma.row.col.f32.f32 wmma.m32n8k16.mma.row.col.f32.f32.satfinite wmma.m32n8k16.mma.row.row.f32.f32 wmma.m32n8k16.mma.row.row.f32.f32.satfinite wmma.m8n32k16.mma.col.col.f32.f32 wmma.m8n32k16.mma.col.col.f32.f32.satfinite wmma.m8n32k16.mma.col.row.f32.f32 wmma.m8n32k16.mma.col.row.f32.f32.satfinite wmma.m8n32k16.mma.row.col.f32.f32 wmma.m8n32k16.mma.row.col.f32.f32.satfinite wmma.m8n32k16.mma.row.row.f32.f32 wmma.m8n32k16.mma.row.row.f32.f32.satfinite
14-22|i32 i32 i32 i32 i32 i32 i32 i32|i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32|wmma.m16n16k16.mma.col.col.s8 wmma.m16n16k16.mma.col.col.s8.satfinite wmma.m16n16k16.mma.col.col.u8 wmma.m16n16k16.mma.col.col.u8.satfinite wmma.m16n16k16.mma.col.row.s8 wmma.m16n16k16.mma.col.row.s8.satfinite wmma.m16n16k16.mma.col.row.u8 wmma.m16n16k16.mma.col.row.u8.satfinite wmma.m16n16k16.mma.row.col.s8 wmma.m16n16k16.mma.row.col.s8.satfinite wmma.m16n16k16.mma.row.col.u8 wmma.m16n16k16.mma.row.col.u8.satfinite wmma.m16n16k16.mma.row.row.s8 wmma.m16n16k16.mma.row.row.s8.satfinite wmma.m16n16k16.mma.row.row.u8 wmma.m16n16k16.mma.row.row.u8.satfinite
14-22||anyptr v2f16 v2f16 v2f16 v2f16|wmma.m16n16k16.store.d.col.f16 wmma.m16n16k16.store.d.row.f16 wmma.m32n8k16.store.d.col.f16 wmma.m32n8k16.store.d.row.f16 wmma.m8n32k16.store.d.col.f16 wmma.m8n32k16.store.d.row.f16
14-22||anyptr f32 f32 f32 f32 f32 f32 f32 f32|wmma.m16n16k16.store.d.col.f32 wmma.m16n16k16.store.d.row.f32 wmma.m16n16k8.store.d.col.f32 wmma.m16n16k8.store.d.row.f32 wmma.m32n8k16.store.d.col.f32 wmma.m32n8k16.store.d.row.f32 wmma.m8n32k16.store.d.col.f32 wmma.m8n32k16.store.d.row.f32
14-22||anyptr i32 i32 i32 i32 i32 i32 i32 i32|wmma.m16n16k16.store.d.col.s32 wmma.m16n16k16.store.d.row.s32 wmma.m32n8k16.store.d.col.s32 wmma.m32n8k16.store.d.row.s32 wmma.m8n32k16.store.d.col.s32 wmma.m8n32k16.store.d.row.s32
14-22||anyptr v2f16 v2f16 v2f16 v2f16 i32|wmma.m16n16k16.store.d.col.stride.f16 wmma.m16n16k16.store.d.row.stride.f16 wmma.m32n8k16.store.d.col.stride.f16 wmma.m32n8k16.store.d.row.stride.f16 wmma.m8n32k16.store.d.col.stride.f16 wmma.m8n32k16.store.d.row.stride.f16
14-22||anyptr f32 f32 f32 f32 f32 f32 f32 f32 i32|wmma.m16n16k16.store.d.col.stride.f32 wmma.m16n16k16.store.d.row.stride.f32 wmma.m16n16k8.store.d.col.stride.f32 wmma.m16n16k8.store.d.row.stride.f32 wmma.m32n8k16.store.d.col.stride.f32 wmma.m32n8k16.store.d.row.stride.f32 wmma.m8n32k16.store.d.col.stride.f32 wmma.m8n32k16.store.d.row.stride.f32
14-22||anyptr i32 i32 i32 i32 i32 i32 i32 i32 i32|wmma.m16n16k16.store.d.col.stride.s32 wmma.m16n16k16.store.d.row.stride.s32 wmma.m32n8k16.store.d.col.stride.s32 wmma.m32n8k16.store.d.row.stride.s32 wmma.m8n32k16.store.d.col.stride.s32 wmma.m8n32k16.store.d.row.stride.s32
14-22|i32|anyptr i32|wmma.m32n8k16.load.b.col.stride.s8 wmma.m32n8k16.load.b.col.stride.u8 wmma.m32n8k16.load.b.row.stride.s8 wmma.m32n8k16.load.b.row.stride.u8 wmma.m8n32k16.load.a.col.stride.s8 wmma.m8n32k16.load.a.col.stride.u8 wmma.m8n32k16.load.a.row.stride.s8 wmma.m8n32k16.load.a.row.stride.u8 wmma.m8n8k128.load.a.row.stride.b1 wmma.m8n8k128.load.b.col.stride.b1 wmma.m8n8k32.load.a.row.stride.s4 wmma.m8n8k32.load.a.row.stride.u4 wmma.m8n8k32.load.b.col.stride.s4 wmma.m8n8k32.load.b.col.stride.u4
14-22|f32 f32 f32 f32 f32 f32 f32 f32|i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 f32 f32 f32 f32|wmma.m32n8k16.mma.col.col.bf16 wmma.m32n8k16.mma.col.row.bf16 wmma.m32n8k16.mma.row.col.bf16 wmma.m32n8k16.mma.row.row.bf16 wmma.m8n32k16.mma.col.col.bf16 wmma.m8n32k16.mma.col.row.bf16 wmma.m8n32k16.mma.row.col.bf16 wmma.m8n32k16.mma.row.row.bf16
14-22|i32 i32 i32 i32 i32 i32 i32 i32|i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32|wmma.m32n8k16.mma.col.col.s8 wmma.m32n8k16.mma.col.col.s8.satfinite wmma.m32n8k16.mma.col.col.u8 wmma.m32n8k16.mma.col.col.u8.satfinite wmma.m32n8k16.mma.col.row.s8 wmma.m32n8k16.mma.col.row.s8.satfinite wmma.m32n8k16.mma.col.row.u8 wmma.m32n8k16.mma.col.row.u8.satfinite wmma.m32n8k16.mma.row.col.s8 wmma.m32n8k16.mma.row.col.s8.satfinite wmma.m32n8k16.mma.row.col.u8 wmma.m32n8k16.mma.row.col.u8.satfinite wmma.m32n8k16.mma.row.row.s8 wmma.m32n8k16.mma.row.row.s8.satfinite wmma.m32n8k16.mma.row.row.u8 wmma.m32n8k16.mma.row.row.u8.satfinite wmma.m8n32k16.mma.col.col.s8 wmma.m8n32k16.mma.col.col.s8.satfinite wmma.m8n32k16.mma.col.col.u8 wmma.m8n32k16.mma.col.col.u8.satfinite wmma.m8n32k16.mma.col.row.s8 wmma.m8n32k16.mma.col.row.s8.satfinite wmma.m8n32k16.mma.col.row.u8 wmma.m8n32k16.mma.col.row.u8.satfinite wmma.m8n32k16.mma.row.col.s8 wmma.m8n32k16.mma.row.col.s8.satfinite wmma.m8n32k16.mma.row.col.u8 wmma.m8n32k16.mma.row.col.u8.satfinite wmma.m8n32k16.mma.row.row.s8 wmma.m8n32k16.mma.row.row.s8.satfinite wmma.m8n32k16.mma.row.row.u8 wmma.m8n32k16.mma.row.row.u8.satfinite
14-22||anyptr i32 i32|wmma.m8n8k128.store.d.col.s32 wmma.m8n8k128.store.d.row.s32 wmma.m8n8k32.store.d.col.s32 wmma.m8n8k32.store.d.row.s32
14-22||anyptr i32 i32 i32|wmma.m8n8k128.store.d.col.stride.s32 wmma.m8n8k128.store.d.row.stride.s32 wmma.m8n8k32.store.d.col.stride.s32 wmma.m8n8k32.store.d.row.stride.s32
14-22|f64|anyptr|wmma.m8n8k4.load.a.col.f64 wmma.m8n8k4.load.a.row.f64 wmma.m8n8k4.load.b.col.f64 wmma.m8n8k4.load.b.row.f64
14-22|f64|anyptr i32|wmma.m8n8k4.load.a.col.stride.f64 wmma.m8n8k4.load.a.row.stride.f64 wmma.m8n8k4.load.b.col.stride.f64 wmma.m8n8k4.load.b.row.stride.f64
14-22|f64 f64|anyptr|wmma.m8n8k4.load.c.col.f64 wmma.m8n8k4.load.c.row.f64
14-22|f64 f64|anyptr i32|wmma.m8n8k4.load.c.col.stride.f64 wmma.m8n8k4.load.c.row.stride.f64
14-22||anyptr f64 f64|wmma.m8n8k4.store.d.col.f64 wmma.m8n8k4.store.d.row.f64
14-22||anyptr f64 f64 i32|wmma.m8n8k4.store.d.col.stride.f64 wmma.m8n8k4.store.d.row.stride.f64`,
ppc: `14-22|i64|i64 i64 i32!|addex
14-22|f128|f128 f128|addf128.round.to.odd divf128.round.to.odd mulf128.round.to.odd subf128.round.to.odd
20-22|i32|i32 i32|addg6s
20-22|i64|i64 i64|addg6sd
14-22|v2i64|v2i64 v2i64|altivec.crypto.vcipher altivec.crypto.vcipherlast altivec.crypto.vncipher altivec.crypto.vncipherlast altivec.crypto.vpmsumd altivec.vcfuged altivec.vclzdm altivec.vcmpequd altivec.vcmpgtsd altivec.vcmpgtud altivec.vctzdm altivec.vdivesd altivec.vdiveud altivec.vmaxsd altivec.vmaxud altivec.vminsd altivec.vminud altivec.vmulhsd altivec.vmulhud altivec.vpdepd altivec.vpextd altivec.vrld altivec.vrldnm
14-22|v16i8|v16i8 v16i8 v16i8|altivec.crypto.vpermxor altivec.crypto.vpermxor.be vsx.xxblendvb
14-22|v16i8|v16i8 v16i8|altivec.crypto.vpmsumb altivec.vabsdub altivec.vaddsbs altivec.vaddubs altivec.vavgsb altivec.vavgub altivec.vcmpequb altivec.vcmpgtsb altivec.vcmpgtub altivec.vcmpneb altivec.vcmpnezb altivec.vmaxsb altivec.vmaxub altivec.vminsb altivec.vminub altivec.vrlb altivec.vslb altivec.vslv altivec.vsrab altivec.vsrb altivec.vsrv altivec.vsubsbs altivec.vsububs
14-22|v8i16|v8i16 v8i16|altivec.crypto.vpmsumh altivec.vabsduh altivec.vaddshs altivec.vadduhs altivec.vavgsh altivec.vavguh altivec.vcmpequh altivec.vcmpgtsh altivec.vcmpgtuh altivec.vcmpneh altivec.vcmpnezh altivec.vmaxsh altivec.vmaxuh altivec.vminsh altivec.vminuh altivec.vrlh altivec.vslh altivec.vsrah altivec.vsrh altivec.vsubshs altivec.vsubuhs
14-22|v4i32|v4i32 v4i32|altivec.crypto.vpmsumw altivec.vabsduw altivec.vaddcuw altivec.vaddsws altivec.vadduws altivec.vavgsw altivec.vavguw altivec.vcmpequw altivec.vcmpgtsw altivec.vcmpgtuw altivec.vcmpnew altivec.vcmpnezw altivec.vdivesw altivec.vdiveuw altivec.vmaxsw altivec.vmaxuw altivec.vminsw altivec.vminuw altivec.vmulhsw altivec.vmulhuw altivec.vrlw altivec.vrlwnm altivec.vsl altivec.vslo altivec.vslw altivec.vsr altivec.vsraw altivec.vsro altivec.vsrw altivec.vsubcuw altivec.vsubsws altivec.vsubuws altivec.vsum2sws altivec.vsumsws vsx.xxleqv
14-22|v2i64|v2i64|altivec.crypto.vsbox altivec.vexpanddm altivec.vprtybd
14-22|v2i64|v2i64 i32! i32!|altivec.crypto.vshasigmad
14-22|v4i32|v4i32 i32! i32!|altivec.crypto.vshasigmaw
14-22||i32|altivec.dss mtmsr trap
14-22|||altivec.dssall eieio iospace.eieio iospace.lwsync iospace.sync isync lwsync sync
14-16||p0i8 i32 i32|altivec.dst altivec.dstst altivec.dststt altivec.dstt
17-22||p0 i32 i32|altivec.dst altivec.dstst altivec.dststt altivec.dstt
14-16|v16i8|p0i8|altivec.lvebx altivec.lvsl altivec.lvsr
17-22|v16i8|p0|altivec.lvebx altivec.lvsl altivec.lvsr
14-16|v8i16|p0i8|altivec.lvehx
17-22|v8i16|p0|altivec.lvehx
14-16|v4i32|p0i8|altivec.lvewx altivec.lvx altivec.lvxl vsx.lxvw4x vsx.lxvw4x.be
17-22|v4i32|p0|altivec.lvewx altivec.lvx altivec.lvxl vsx.lxvw4x vsx.lxvw4x.be
14-22|v8i16||altivec.mfvscr
14-22||v4i32|altivec.mtvscr
14-22|v16i8|i64|altivec.mtvsrbm
14-22|v2i64|i64|altivec.mtvsrdm
14-22|v8i16|i64|altivec.mtvsrhm
14-22|v1i128|i64|altivec.mtvsrqm
14-22|v4i32|i64|altivec.mtvsrwm
14-16||v16i8 p0i8|altivec.stvebx
17-22||v16i8 p0|altivec.stvebx
14-16||v8i16 p0i8|altivec.stvehx
17-22||v8i16 p0|altivec.stvehx
14-16||v4i32 p0i8|altivec.stvewx altivec.stvx altivec.stvxl vsx.stxvw4x vsx.stxvw4x.be
17-22||v4i32 p0|altivec.stvewx altivec.stvx altivec.stvxl vsx.stxvw4x vsx.stxvw4x.be
14-22|v1i128|v1i128 v1i128|altivec.vaddcuq altivec.vcmpequq altivec.vcmpgtsq altivec.vcmpgtuq altivec.vdivesq altivec.vdiveuq altivec.vrlqnm altivec.vsubcuq
14-22|v1i128|v1i128 v1i128 v1i128|altivec.vaddecuq altivec.vaddeuqm altivec.vrlqmi altivec.vsubecuq altivec.vsubeuqm
14-22|v2i64|v2i64 v16i8|altivec.vbpermd
14-22|v2i64|v16i8 v16i8|altivec.vbpermq
14-22|v4f32|v4i32 i32!|altivec.vcfsx altivec.vcfux
14-22|v16i8|v16i8 i32|altivec.vclrlb altivec.vclrrb vsx.xxgenpcvbm
14-22|i32|v16i8|altivec.vclzlsbb altivec.vctzlsbb altivec.vextractbm
14-22|v4i32|v4f32 v4f32|altivec.vcmpbfp altivec.vcmpeqfp altivec.vcmpgefp altivec.vcmpgtfp vsx.xvcmpeqsp vsx.xvcmpgesp vsx.xvcmpgtsp
14-22|i32|i32 v4f32 v4f32|altivec.vcmpbfp.p altivec.vcmpeqfp.p altivec.vcmpgefp.p altivec.vcmpgtfp.p vsx.xvcmpeqsp.p vsx.xvcmpgesp.p vsx.xvcmpgtsp.p
14-22|i32|i32 v16i8 v16i8|altivec.vcmpequb.p altivec.vcmpgtsb.p altivec.vcmpgtub.p altivec.vcmpneb.p altivec.vcmpnezb.p
14-22|i32|i32 v2i64 v2i64|altivec.vcmpequd.p altivec.vcmpgtsd.p altivec.vcmpgtud.p
14-22|i32|i32 v8i16 v8i16|altivec.vcmpequh.p altivec.vcmpgtsh.p altivec.vcmpgtuh.p altivec.vcmpneh.p altivec.vcmpnezh.p
14-22|i32|i32 v1i128 v1i128|altivec.vcmpequq.p altivec.vcmpgtsq.p altivec.vcmpgtuq.p
14-22|i32|i32 v4i32 v4i32|altivec.vcmpequw.p altivec.vcmpgtsw.p altivec.vcmpgtuw.p altivec.vcmpnew.p altivec.vcmpnezw.p
14-22|i64|v16i8 i32!|altivec.vcntmbb
14-22|i64|v2i64 i32!|altivec.vcntmbd
14-22|i64|v8i16 i32!|altivec.vcntmbh
14-22|i64|v4i32 i32!|altivec.vcntmbw
14-22|v4i32|v4f32 i32!|altivec.vctsxs altivec.vctuxs vsx.xvtstdcsp
14-22|v16i8|v16i8|altivec.vexpandbm altivec.vgbbd altivec.vstribl altivec.vstribr vsx.xvcvbf16spn vsx.xvcvspbf16
14-22|v8i16|v8i16|altivec.vexpandhm altivec.vstrihl altivec.vstrihr
14-22|v1i128|v1i128|altivec.vexpandqm altivec.vprtybq
14-22|v4i32|v4i32|altivec.vexpandwm altivec.vprtybw
14-22|v4f32|v4f32|altivec.vexptefp altivec.vlogefp altivec.vrefp altivec.vrfim altivec.vrfin altivec.vrfip altivec.vrfiz altivec.vrsqrtefp vsx.xvcvsphp vsx.xvresp vsx.xvrspip vsx.xvrsqrtesp
14-22|v2i64|v2i64 v2i64 i32|altivec.vextddvlx altivec.vextddvrx
14-22|v2i64|v16i8 v16i8 i32|altivec.vextdubvlx altivec.vextdubvrx
14-22|v2i64|v8i16 v8i16 i32|altivec.vextduhvlx altivec.vextduhvrx
14-22|v2i64|v4i32 v4i32 i32|altivec.vextduwvlx altivec.vextduwvrx
14-22|i32|v2i64|altivec.vextractdm
14-22|i32|v8i16|altivec.vextracthm
14-22|i32|v1i128|altivec.vextractqm
14-22|i32|v4i32|altivec.vextractwm
14-22|v2i64|v16i8|altivec.vextsb2d
14-22|v4i32|v16i8|altivec.vextsb2w
14-22|v1i128|v2i64|altivec.vextsd2q
14-22|v2i64|v8i16|altivec.vextsh2d
14-22|v4i32|v8i16|altivec.vextsh2w altivec.vupkhpx altivec.vupkhsh altivec.vupklpx altivec.vupklsh
14-22|v2i64|v4i32|altivec.vextsw2d altivec.vupkhsw altivec.vupklsw
14-22|i64|v1i128 i32!|altivec.vgnb
14-22|v16i8|v16i8 i32 i32|altivec.vinsblx altivec.vinsbrx
14-22|v16i8|v16i8 i32 v16i8|altivec.vinsbvlx altivec.vinsbvrx
14-22|v2i64|v2i64 i64 i32!|altivec.vinsd
14-22|v2i64|v2i64 i64 i64|altivec.vinsdlx altivec.vinsdrx
14-22|v8i16|v8i16 i32 i32|altivec.vinshlx altivec.vinshrx
14-22|v8i16|v8i16 i32 v8i16|altivec.vinshvlx altivec.vinshvrx
14-22|v4i32|v4i32 i32 i32!|altivec.vinsw
14-22|v4i32|v4i32 i32 i32|altivec.vinswlx altivec.vinswrx
14-22|v4i32|v4i32 i32 v4i32|altivec.vinswvlx altivec.vinswvrx
14-22|v4f32|v4f32 v4f32 v4f32|altivec.vmaddfp altivec.vnmsubfp
14-22|v4f32|v4f32 v4f32|altivec.vmaxfp altivec.vminfp vsx.xvdivsp vsx.xvmaxsp vsx.xvminsp
14-22|v8i16|v8i16 v8i16 v8i16|altivec.vmhaddshs altivec.vmhraddshs altivec.vmladduhm vsx.xxblendvh
14-22|v1i128|v2i64 v2i64 v1i128|altivec.vmsumcud altivec.vmsumudm
14-22|v4i32|v16i8 v16i8 v4i32|altivec.vmsummbm altivec.vmsumubm
14-22|v4i32|v8i16 v8i16 v4i32|altivec.vmsumshm altivec.vmsumshs altivec.vmsumuhm altivec.vmsumuhs
14-22|v8i16|v16i8 v16i8|altivec.vmulesb altivec.vmuleub altivec.vmulosb altivec.vmuloub
14-22|v1i128|v2i64 v2i64|altivec.vmulesd altivec.vmuleud altivec.vmulosd altivec.vmuloud
14-22|v4i32|v8i16 v8i16|altivec.vmulesh altivec.vmuleuh altivec.vmulosh altivec.vmulouh
14-22|v2i64|v4i32 v4i32|altivec.vmulesw altivec.vmuleuw altivec.vmulosw altivec.vmulouw
14-22|v4i32|v4i32 v4i32 v16i8|altivec.vperm
14-22|v8i16|v4i32 v4i32|altivec.vpkpx altivec.vpkswss altivec.vpkswus altivec.vpkuwus
14-22|v4i32|v2i64 v2i64|altivec.vpksdss altivec.vpksdus altivec.vpkudus
14-22|v16i8|v8i16 v8i16|altivec.vpkshss altivec.vpkshus altivec.vpkuhus
14-22|v2i64|v2i64 v2i64 v2i64|altivec.vrldmi vsx.xxblendvd
14-22|v4i32|v4i32 v4i32 v4i32|altivec.vrlwmi altivec.vsel vsx.xxblendvw
14-22|v16i8|v16i8 v16i8 i32!|altivec.vsldbi altivec.vsrdbi bcdadd bcdsub
14-22|i32|i32 v16i8|altivec.vstribl.p altivec.vstribr.p
14-22|i32|i32 v8i16|altivec.vstrihl.p altivec.vstrihr.p
14-22|v4i32|v16i8 v4i32|altivec.vsum4sbs altivec.vsum4ubs
14-22|v4i32|v8i16 v4i32|altivec.vsum4shs
14-22|v8i16|v16i8|altivec.vupkhsb altivec.vupklsb
22-22|i64|p0 i64 i32!|amo.ldat
22-22|i32|p0 i32 i32!|amo.lwat
14-16|i64 i64|p0i8|atomic.load.i128
17-22|i64 i64|p0|atomic.load.i128
14-16||i64 i64 p0i8|atomic.store.i128
17-22||i64 i64 p0|atomic.store.i128
14-16|i64 i64|p0i8 i64 i64|atomicrmw.add.i128 atomicrmw.and.i128 atomicrmw.nand.i128 atomicrmw.or.i128 atomicrmw.sub.i128 atomicrmw.xchg.i128 atomicrmw.xor.i128
17-22|i64 i64|p0 i64 i64|atomicrmw.add.i128 atomicrmw.and.i128 atomicrmw.nand.i128 atomicrmw.or.i128 atomicrmw.sub.i128 atomicrmw.xchg.i128 atomicrmw.xor.i128
14-22|i32|i32! v16i8 v16i8|bcdadd.p bcdsub.p
22-22|v16i8|v16i8 v16i8|bcdcopysign
22-22|v16i8|v16i8 i32!|bcdsetsign
14-22|i64|i64 i64|bpermd cfuged cmpeqb cntlzdm cnttzdm divde divdeu mulhd mulhdu pdepd pextd setb
20-22|i32|i32|cbcdtd cdtbcd
20-22|i64|i64|cbcdtdd cdtbcdd
14-14||anyint|cfence
15-22||any|cfence
14-22|anyint|anyint anyint|cmpb
14-22|i32|i32! i32 i32|cmprb
14-16|i64 i64|p0i8 i64 i64 i64 i64|cmpxchg.i128
17-22|i64 i64|p0 i64 i64 i64 i64|cmpxchg.i128
14-22|i32|f64 f64|compare.exp.eq compare.exp.gt compare.exp.lt compare.exp.uo
14-22|ppcf128|f128|convert.f128.to.ppcf128
14-22|f128|ppcf128|convert.ppcf128.to.f128
14-22|i64||darn darnraw get.texasr get.texasru get.tfhar get.tfiar ttest
14-22|i32||darn32 mfmsr mftbu tcheck tendall trechkpt tresume tsuspend
14-16||p0i8|dcba dcbf dcbfl dcbflp dcbfps dcbi dcbst dcbstps dcbt dcbtst dcbtstt dcbtt dcbz dcbzl icbt
17-22||p0|dcba dcbf dcbfl dcbflp dcbfps dcbi dcbst dcbstps dcbt dcbtst dcbtstt dcbtt dcbz dcbzl icbt
14-16||p0i8 i32!|dcbt.with.hint dcbtst.with.hint
17-22||p0 i32!|dcbt.with.hint dcbtst.with.hint
14-22|i32|i32 i32|divwe divweu mulhw mulhwu
14-22|i32|f64|extract.exp
14-22|i64|f64|extract.sig
14-22|f64|f64|fcfid fcfud fctid fctidz fctiw fctiwz fctudz fctuwz fre frsqrte setflm
18-22|||fence
19-22|i32|i32!|fixed.addr.ld
14-22|f128|f128 f128 f128|fmaf128.round.to.odd
14-22|f64|f64 f64 f64|fmsub fnmadd fsel
14-22|f32|f32 f32 f32|fmsubs fnmadds fsels
15-22|f64|f64|fnabs
15-22|f32|f32|fnabss
14-14|f64|f64 f64 f64|fnmsub
15-22|anyfloat|same:0 same:0 same:0|fnmsub
14-14|f32|f32 f32 f32|fnmsubs
14-22|f32|f32|fres frsqrtes
14-22|f64|f64 i64|insert.exp
21-22|i32|p0|lbarx lharx lwarx
21-22|i64|p0|ldarx
14-16|i32|p0i8|load2r load4r
17-22|i32|p0|load2r load4r
14-16|i64|p0i8|load8r
17-22|i64|p0|load8r
14-22|i64|i64 i64 i64|maddhd maddhdu maddld
15-22|ppcf128|ppcf128 ppcf128 ppcf128 ...|maxfe minfe
15-22|f64|f64 f64 f64 ...|maxfl minfl
15-22|f32|f32 f32 f32 ...|maxfs minfs
18-22|f64||mffsl
14-22|anyint|i32!|mfspr
14-22|v512i1|v16i8 v16i8 v16i8 v16i8|mma.assemble.acc
22-22|v1024i1|v16i8 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8|mma.build.dmr
14-22|v16i8 v16i8 v16i8 v16i8|v512i1|mma.disassemble.acc
22-22||p0 v1024i1|mma.disassemble.dmr
21-22|v1024i1|v1024i1|mma.dmmr
21-22|v1024i1||mma.dmsetdmrz
21-22|v1024i1|v1024i1 v1024i1 i32!|mma.dmsha2hash
21-22|v2048i1|v2048i1 i32!|mma.dmsha3hash
21-22|v1024i1|v1024i1 v1024i1|mma.dmxor
21-22|v1024i1|v256i1 v16i8|mma.dmxvbf16gerx2 mma.dmxvf16gerx2 mma.dmxvi8gerx4
21-22|v1024i1|v1024i1 v256i1 v16i8|mma.dmxvbf16gerx2nn mma.dmxvbf16gerx2np mma.dmxvbf16gerx2pn mma.dmxvbf16gerx2pp mma.dmxvf16gerx2nn mma.dmxvf16gerx2np mma.dmxvf16gerx2pn mma.dmxvf16gerx2pp mma.dmxvi8gerx4pp mma.dmxvi8gerx4spp
21-22|v256i1|v1024i1 i32|mma.dmxxextfdmr256
21-22|v256i1 v256i1|v1024i1 i32|mma.dmxxextfdmr512
21-22|v1024i1|v1024i1 v256i1 i32|mma.dmxxinstdmr256
21-22|v1024i1|v1024i1 v256i1 v256i1 i32|mma.dmxxinstdmr512
21-22|v1024i1|v1024i1 v16i8 i32! i32! i32!|mma.dmxxshapad
21-22|v1024i1|v256i1 v16i8 i32 i32 i32|mma.pmdmxvbf16gerx2 mma.pmdmxvf16gerx2 mma.pmdmxvi8gerx4
21-22|v1024i1|v1024i1 v256i1 v16i8 i32 i32 i32|mma.pmdmxvbf16gerx2nn mma.pmdmxvbf16gerx2np mma.pmdmxvbf16gerx2pn mma.pmdmxvbf16gerx2pp mma.pmdmxvf16gerx2nn mma.pmdmxvf16gerx2np mma.pmdmxvf16gerx2pn mma.pmdmxvf16gerx2pp mma.pmdmxvi8gerx4pp mma.pmdmxvi8gerx4spp
14-22|v512i1|v16i8 v16i8 i32 i32 i32|mma.pmxvbf16ger2 mma.pmxvf16ger2 mma.pmxvi16ger2 mma.pmxvi16ger2s mma.pmxvi4ger8 mma.pmxvi8ger4
14-22|v512i1|v512i1 v16i8 v16i8 i32 i32 i32|mma.pmxvbf16ger2nn mma.pmxvbf16ger2np mma.pmxvbf16ger2pn mma.pmxvbf16ger2pp mma.pmxvf16ger2nn mma.pmxvf16ger2np mma.pmxvf16ger2pn mma.pmxvf16ger2pp mma.pmxvi16ger2pp mma.pmxvi16ger2spp mma.pmxvi4ger8pp mma.pmxvi8ger4pp mma.pmxvi8ger4spp
14-22|v512i1|v16i8 v16i8 i32 i32|mma.pmxvf32ger
14-22|v512i1|v512i1 v16i8 v16i8 i32 i32|mma.pmxvf32gernn mma.pmxvf32gernp mma.pmxvf32gerpn mma.pmxvf32gerpp
14-22|v512i1|v256i1 v16i8 i32 i32|mma.pmxvf64ger
14-22|v512i1|v512i1 v256i1 v16i8 i32 i32|mma.pmxvf64gernn mma.pmxvf64gernp mma.pmxvf64gerpn mma.pmxvf64gerpp
14-22|v512i1|v16i8 v16i8|mma.xvbf16ger2 mma.xvf16ger2 mma.xvf32ger mma.xvi16ger2 mma.xvi16ger2s mma.xvi4ger8 mma.xvi8ger4
14-22|v512i1|v512i1 v16i8 v16i8|mma.xvbf16ger2nn mma.xvbf16ger2np mma.xvbf16ger2pn mma.xvbf16ger2pp mma.xvf16ger2nn mma.xvf16ger2np mma.xvf16ger2pn mma.xvf16ger2pp mma.xvf32gernn mma.xvf32gernp mma.xvf32gerpn mma.xvf32gerpp mma.xvi16ger2pp mma.xvi16ger2spp mma.xvi4ger8pp mma.xvi8ger4pp mma.xvi8ger4spp
14-22|v512i1|v256i1 v16i8|mma.xvf64ger
14-22|v512i1|v512i1 v256i1 v16i8|mma.xvf64gernn mma.xvf64gernp mma.xvf64gerpn mma.xvf64gerpp
14-22|v512i1|v512i1|mma.xxmfacc mma.xxmtacc
14-22|v512i1||mma.xxsetaccz
14-22||i32!|mtfsb0 mtfsb1
14-22||i32! f64|mtfsf
14-22||i32! i32!|mtfsfi
14-22||i32! anyint|mtspr
21-22|v16i8|v16i8 i32!|national2packed packed2zoned zoned2packed
14-22|ppcf128|f64 f64|pack.longdouble
21-22|v16i8|v16i8|packed2national
14-22|anyint|anyint|popcntb
14-22|f64||readflm
19-22|i64|i64 i64 i32! i64!|rldimi
19-22|i32|i32 i32 i32! i32!|rlwimi
19-22|i32|i32 i32 i32!|rlwnm
14-22|i64|f128|scalar.extract.expq
14-22|f128|f128 i64|scalar.insert.exp.qp
14-22||i64|set.texasr set.texasru set.tfhar set.tfiar trapd
14-22|f64|i32|setrnd
14-22|f128|f128|sqrtf128.round.to.odd
14-16|i32|p0i8 i32|stbcx sthcx stwcx
17-22|i32|p0 i32|stbcx sthcx stwcx
14-16|i32|p0i8 i64|stdcx
17-22|i32|p0 i64|stdcx
14-16||p0i8 f64|stfiw
17-22||p0 f64|stfiw
14-16||i32 p0i8|store2r store4r
17-22||i32 p0|store2r store4r
14-16||i64 p0i8|store8r
17-22||i64 p0|store8r
14-22|i32|i32|tabort treclaim tsr
14-22|i32|i32 i32 i32|tabortdc tabortdci tabortwc tabortwci
14-22|i32|i32!|tbegin tend
14-22||i64 i64 i32!|tdw
16-22|i32|anyfloat i32!|test.data.class
14-15|i32|f64 i32!|test.data.class.d
14-15|i32|f32 i32!|test.data.class.f
14-22|f64|f128|truncf128.round.to.odd
14-22||i32 i32 i32!|tw
14-22|f64|ppcf128 i32|unpack.longdouble
14-22|v256i1|v16i8 v16i8|vsx.assemble.pair
14-22|v16i8 v16i8|v256i1|vsx.disassemble.pair
14-16|v2f64|p0i8|vsx.lxvd2x vsx.lxvd2x.be
17-22|v2f64|p0|vsx.lxvd2x vsx.lxvd2x.be
14-16|v4i32|p0i8 i64|vsx.lxvl vsx.lxvll
17-22|v4i32|p0 i64|vsx.lxvl vsx.lxvll
14-16|v256i1|p0i8|vsx.lxvp
17-22|v256i1|p0|vsx.lxvp
22-22|v256i1|p0 i64|vsx.lxvprl vsx.lxvprll
22-22|v4i32|p0 i64|vsx.lxvrl vsx.lxvrll
14-16||v2f64 p0i8|vsx.stxvd2x vsx.stxvd2x.be
17-22||v2f64 p0|vsx.stxvd2x vsx.stxvd2x.be
14-16||v4i32 p0i8 i64|vsx.stxvl vsx.stxvll
17-22||v4i32 p0 i64|vsx.stxvl vsx.stxvll
14-16||v256i1 p0i8|vsx.stxvp
17-22||v256i1 p0|vsx.stxvp
22-22||v256i1 p0 i64|vsx.stxvprl vsx.stxvprll
22-22||v4i32 p0 i64|vsx.stxvrl vsx.stxvrll
14-22|f64|f64 f64|vsx.xsmaxdp vsx.xsmindp
14-22|v2i64|v2f64 v2f64|vsx.xvcmpeqdp vsx.xvcmpgedp vsx.xvcmpgtdp
14-22|i32|i32 v2f64 v2f64|vsx.xvcmpeqdp.p vsx.xvcmpgedp.p vsx.xvcmpgtdp.p
14-22|v4f32|v2f64|vsx.xvcvdpsp
14-22|v4i32|v2f64|vsx.xvcvdpsxws vsx.xvcvdpuxws
14-22|v4f32|v8i16|vsx.xvcvhpsp
14-22|v2f64|v4f32|vsx.xvcvspdp
14-22|v2i64|v4f32|vsx.xvcvspsxds vsx.xvcvspuxds
14-22|v4f32|v2i64|vsx.xvcvsxdsp vsx.xvcvuxdsp
14-22|v2f64|v4i32|vsx.xvcvsxwdp vsx.xvcvuxwdp
14-22|v2f64|v2f64 v2f64|vsx.xvdivdp vsx.xvmaxdp vsx.xvmindp
14-22|v2f64|v2i64 v2i64|vsx.xviexpdp
14-22|v4f32|v4i32 v4i32|vsx.xviexpsp
14-22|v2f64|v2f64|vsx.xvrdpip vsx.xvredp vsx.xvrsqrtedp
22-22|v4i32|v4i32 v4i32|vsx.xvrlw
14-22|i32|v2f64 v2f64|vsx.xvtdivdp
14-22|i32|v4f32 v4f32|vsx.xvtdivsp
14-22|i32|v16i8 i32|vsx.xvtlsbb
14-22|i32|v2f64|vsx.xvtsqrtdp
14-22|i32|v4f32|vsx.xvtsqrtsp
14-22|v2i64|v2f64 i32!|vsx.xvtstdcdp
14-22|v2i64|v2f64|vsx.xvxexpdp vsx.xvxsigdp
14-22|v4i32|v4f32|vsx.xvxexpsp vsx.xvxsigsp
14-22|v2i64|v2i64 v2i64 v2i64 i32!|vsx.xxeval
14-22|v2i64|v2i64 i32|vsx.xxextractuw vsx.xxgenpcvdm
14-22|v8i16|v8i16 i32|vsx.xxgenpcvhm
14-22|v4i32|v4i32 i32|vsx.xxgenpcvwm
14-22|v4i32|v4i32 v2i64 i32|vsx.xxinsertw
14-22|v16i8|v16i8 v16i8 v16i8 i32!|vsx.xxpermx`,
r600: `14-22|v4f32|v4f32|cube
14-22|v4f32|v4f32 i32 i32 i32 i32 i32 i32 i32 i32 i32|ddx ddy tex texc txb txbc txl txlc
14-22|f32|v4f32 v4f32|dot4
14-22|||group.barrier
14-16|p7i8||implicitarg.ptr
17-22|p7||implicitarg.ptr
14-22||f32|kill
14-22||v4i32 v4i32 i32|rat.store.typed
14-22|i32||read.global.size.x read.global.size.y read.global.size.z read.local.size.x read.local.size.y read.local.size.z read.ngroups.x read.ngroups.y read.ngroups.z read.tgid.x read.tgid.y read.tgid.z read.tidig.x read.tidig.y read.tidig.z
14-22|anyfloat|same:0|recipsqrt.clamped recipsqrt.ieee
14-22||v4f32 i32 i32 i32|store.stream.output
14-22||v4f32 i32 i32|store.swizzle
14-22|v4i32|v4i32 i32 i32 i32 i32 i32 i32 i32 i32 i32|txf txq`,
riscv: `14-16|i32|i32 i32 i8!|aes32dsi aes32dsmi aes32esi aes32esmi
17-22|i32|i32 i32 i32!|aes32dsi aes32dsmi aes32esi aes32esmi sm4ed sm4ks
14-22|i64|i64 i64|aes64ds aes64dsm aes64es aes64esm aes64ks2
14-22|i64|i64|aes64im sha512sig0 sha512sig1 sha512sum0 sha512sum1
14-22|i64|i64 i32!|aes64ks1i
14-15|any|same:0 same:0|bcompress bdecompress bfp gorc grev shfl unshfl xperm.b xperm.h xperm.n xperm.w
14-21|any|same:0|brev8 orc.b unzip zip
22-22|anyint|same:0|brev8 orc.b unzip zip
14-21|any|same:0 same:0|clmul clmulh clmulr xperm4 xperm8
22-22|anyint|same:0 same:0|clmul clmulh clmulr nds.ffb nds.ffmism nds.ffzmism nds.flmism xperm4 xperm8
14-15|any|same:0|crc32.b crc32.d crc32.h crc32.w crc32c.b crc32c.d crc32c.h crc32c.w
20-22|i32|i32 i32 i32|cv.alu.addN cv.alu.addRN cv.alu.adduN cv.alu.adduRN cv.alu.subN cv.alu.subRN cv.alu.subuN cv.alu.subuRN
19-19|i32|i32 i32 i32|cv.alu.addn cv.alu.addrn cv.alu.addun cv.alu.addurn cv.alu.subn cv.alu.subrn cv.alu.subun cv.alu.suburn
19-22|i32|i32 i32|cv.alu.clip cv.alu.clipu
18-22|i32|i32 i32|cv.bitmanip.bclr cv.bitmanip.bset cv.bitmanip.extract cv.bitmanip.extractu
18-22|i32|i32 i32! i32!|cv.bitmanip.bitrev
18-22|i32|i32|cv.bitmanip.clb
18-22|i32|i32 i32 i32|cv.bitmanip.insert
22-22|i32|p0|cv.elw.elw
19-22|i32|i32 i32 i32|cv.mac.mac cv.mac.msu
19-22|i32|i32 i32 i32 i32!|cv.mac.machhsN cv.mac.machhsRN cv.mac.machhuN cv.mac.machhuRN cv.mac.macsN cv.mac.macsRN cv.mac.macuN cv.mac.macuRN
19-22|i32|i32 i32 i32!|cv.mac.mulhhsN cv.mac.mulhhsRN cv.mac.mulhhuN cv.mac.mulhhuRN cv.mac.mulsN cv.mac.mulsRN cv.mac.muluN cv.mac.muluRN
14-15|any|same:0 same:0 same:0|fsl fsr
22-22|anyint|anyptr same:0 same:0 same:0!|masked.atomicrmw.add masked.atomicrmw.nand masked.atomicrmw.sub masked.atomicrmw.umax masked.atomicrmw.umin masked.atomicrmw.xchg
14-21|i32|anyptr i32 i32 i32!|masked.atomicrmw.add.i32 masked.atomicrmw.nand.i32 masked.atomicrmw.sub.i32 masked.atomicrmw.umax.i32 masked.atomicrmw.umin.i32 masked.atomicrmw.xchg.i32
14-21|i64|anyptr i64 i64 i64!|masked.atomicrmw.add.i64 masked.atomicrmw.nand.i64 masked.atomicrmw.sub.i64 masked.atomicrmw.umax.i64 masked.atomicrmw.umin.i64 masked.atomicrmw.xchg.i64
22-22|anyint|anyptr same:0 same:0 same:0 same:0!|masked.atomicrmw.max masked.atomicrmw.min masked.cmpxchg
14-21|i32|anyptr i32 i32 i32 i32!|masked.atomicrmw.max.i32 masked.atomicrmw.min.i32 masked.cmpxchg.i32
14-21|i64|anyptr i64 i64 i64 i64!|masked.atomicrmw.max.i64 masked.atomicrmw.min.i64 masked.cmpxchg.i64
14-19|anyvector|same:0 anyptr anyint lanes:0:i1|masked.strided.load
14-19||anyvector anyptr anyint lanes:0:i1|masked.strided.store
22-22|||mips.ehb mips.ihb mips.pause sf.vtdiscard
19-21|any|same:0 same:0!|mopr
22-22|anyint|same:0 same:0!|mopr
19-21|any|same:0 same:0 same:0!|moprr
22-22|anyint|same:0 same:0 same:0!|moprr
21-22|anyvector|same:0 any anyvector anyint same:3!|nds.vd4dots nds.vd4dotsu nds.vd4dotu
21-22|anyvector|same:0 any anyvector lanes:0:i1 anyint same:3!|nds.vd4dots.mask nds.vd4dotsu.mask nds.vd4dotu.mask
21-22|anyvector|same:0 anyvector anyint! same:2|nds.vfncvt.bf16.s
21-22|anyvector|same:0 same:0 any anyint! same:2|nds.vfpmadb nds.vfpmadt
21-22|anyvector|same:0 same:0 any lanes:0:i1 anyint! same:2 same:2!|nds.vfpmadb.mask nds.vfpmadt.mask
21-22|anyvector|same:0 anyvector anyint|nds.vfwcvt.s.bf16
21-22|anyvector|same:0 anyptr anyint|nds.vln nds.vlnu vle
21-22|anyvector|same:0 anyptr lanes:0:i1 anyint same:2!|nds.vln.mask nds.vlnu.mask vle.mask
21-22|||pause
15-20|anyvector same:0|anyptr anyint|seg2.load
21-22|anyvector same:0|anyptr lanes:0:i1 anyint|seg2.load.mask
17-20||anyvector same:0 anyptr anyint|seg2.store
21-22||anyvector same:0 anyptr lanes:0:i1 anyint|seg2.store.mask
15-20|anyvector same:0 same:0|anyptr anyint|seg3.load
21-22|anyvector same:0 same:0|anyptr lanes:0:i1 anyint|seg3.load.mask
17-20||anyvector same:0 same:0 anyptr anyint|seg3.store
21-22||anyvector same:0 same:0 anyptr lanes:0:i1 anyint|seg3.store.mask
15-20|anyvector same:0 same:0 same:0|anyptr anyint|seg4.load
21-22|anyvector same:0 same:0 same:0|anyptr lanes:0:i1 anyint|seg4.load.mask
17-20||anyvector same:0 same:0 same:0 anyptr anyint|seg4.store
21-22||anyvector same:0 same:0 same:0 anyptr lanes:0:i1 anyint|seg4.store.mask
15-20|anyvector same:0 same:0 same:0 same:0|anyptr anyint|seg5.load
21-22|anyvector same:0 same:0 same:0 same:0|anyptr lanes:0:i1 anyint|seg5.load.mask
17-20||anyvector same:0 same:0 same:0 same:0 anyptr anyint|seg5.store
21-22||anyvector same:0 same:0 same:0 same:0 anyptr lanes:0:i1 anyint|seg5.store.mask
15-20|anyvector same:0 same:0 same:0 same:0 same:0|anyptr anyint|seg6.load
21-22|anyvector same:0 same:0 same:0 same:0 same:0|anyptr lanes:0:i1 anyint|seg6.load.mask
17-20||anyvector same:0 same:0 same:0 same:0 same:0 anyptr anyint|seg6.store
21-22||anyvector same:0 same:0 same:0 same:0 same:0 anyptr lanes:0:i1 anyint|seg6.store.mask
15-20|anyvector same:0 same:0 same:0 same:0 same:0 same:0|anyptr anyint|seg7.load
21-22|anyvector same:0 same:0 same:0 same:0 same:0 same:0|anyptr lanes:0:i1 anyint|seg7.load.mask
17-20||anyvector same:0 same:0 same:0 same:0 same:0 same:0 anyptr anyint|seg7.store
21-22||anyvector same:0 same:0 same:0 same:0 same:0 same:0 anyptr lanes:0:i1 anyint|seg7.store.mask
15-20|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|anyptr anyint|seg8.load
21-22|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|anyptr lanes:0:i1 anyint|seg8.load.mask
17-20||anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 anyptr anyint|seg8.store
21-22||anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 anyptr lanes:0:i1 anyint|seg8.store.mask
22-22||anyint! anyvector same:1 same:0 same:0 same:0 same:0!|sf.mm.e4m3.e4m3 sf.mm.e4m3.e5m2 sf.mm.e5m2.e4m3 sf.mm.e5m2.e5m2 sf.mm.f.f
22-22||anyint! anyvector anyvector same:0 same:0 same:0 same:0!|sf.mm.s.s sf.mm.s.u sf.mm.u.s sf.mm.u.u
17-22||anyint! same:0! anyvector any anyint|sf.vc.fv.se sf.vc.vv.se sf.vc.xv.se
17-17||anyint! anyvector same:1 any anyint|sf.vc.fvv.se sf.vc.vvv.se sf.vc.xvv.se
18-22||anyint! anyvector anyvector any anyint|sf.vc.fvv.se sf.vc.vvv.se sf.vc.xvv.se
17-22||anyint! anyvector anyvector any anyint|sf.vc.fvw.se sf.vc.vvw.se sf.vc.xvw.se
19-22||anyint! same:0! same:0! any! same:0! same:0! anyint|sf.vc.i.se
17-18||anyint! same:0! same:0! any! anyint|sf.vc.i.se.e16m1 sf.vc.i.se.e16m2 sf.vc.i.se.e16m4 sf.vc.i.se.e16m8 sf.vc.i.se.e16mf2 sf.vc.i.se.e16mf4 sf.vc.i.se.e32m1 sf.vc.i.se.e32m2 sf.vc.i.se.e32m4 sf.vc.i.se.e32m8 sf.vc.i.se.e32mf2 sf.vc.i.se.e64m1 sf.vc.i.se.e64m2 sf.vc.i.se.e64m4 sf.vc.i.se.e64m8 sf.vc.i.se.e8m1 sf.vc.i.se.e8m2 sf.vc.i.se.e8m4 sf.vc.i.se.e8m8 sf.vc.i.se.e8mf2 sf.vc.i.se.e8mf4 sf.vc.i.se.e8mf8
17-22||anyint! same:0! anyvector any! anyint|sf.vc.iv.se
17-17||anyint! anyvector same:1 any! anyint|sf.vc.ivv.se
18-22||anyint! anyvector anyvector any! anyint|sf.vc.ivv.se
17-22||anyint! anyvector anyvector any! anyint|sf.vc.ivw.se
17-17|anyvector|anyint! same:0 any anyint|sf.vc.v.fv sf.vc.v.fv.se sf.vc.v.vv sf.vc.v.vv.se sf.vc.v.xv sf.vc.v.xv.se
18-22|anyvector|anyint! anyvector any anyint|sf.vc.v.fv sf.vc.v.fv.se sf.vc.v.vv sf.vc.v.vv.se sf.vc.v.xv sf.vc.v.xv.se
17-17|anyvector|anyint! same:0 same:0 any anyint|sf.vc.v.fvv sf.vc.v.fvv.se sf.vc.v.vvv sf.vc.v.vvv.se sf.vc.v.xvv sf.vc.v.xvv.se
18-22|anyvector|anyint! anyvector anyvector any anyint|sf.vc.v.fvv sf.vc.v.fvv.se sf.vc.v.fvw sf.vc.v.fvw.se sf.vc.v.vvv sf.vc.v.vvv.se sf.vc.v.vvw sf.vc.v.vvw.se sf.vc.v.xvv sf.vc.v.xvv.se sf.vc.v.xvw sf.vc.v.xvw.se
17-17|anyvector|anyint! same:0 anyvector any anyint|sf.vc.v.fvw sf.vc.v.fvw.se sf.vc.v.vvw sf.vc.v.vvw.se sf.vc.v.xvw sf.vc.v.xvw.se
17-22|anyvector|anyint! same:1! any! anyint|sf.vc.v.i sf.vc.v.i.se
17-17|anyvector|anyint! same:0 any! anyint|sf.vc.v.iv sf.vc.v.iv.se
18-22|anyvector|anyint! anyvector any! anyint|sf.vc.v.iv sf.vc.v.iv.se
17-17|anyvector|anyint! same:0 same:0 any! anyint|sf.vc.v.ivv sf.vc.v.ivv.se
18-22|anyvector|anyint! anyvector anyvector any! anyint|sf.vc.v.ivv sf.vc.v.ivv.se sf.vc.v.ivw sf.vc.v.ivw.se
17-17|anyvector|anyint! same:0 anyvector any! anyint|sf.vc.v.ivw sf.vc.v.ivw.se
17-22|anyvector|anyint! same:1! any anyint|sf.vc.v.x sf.vc.v.x.se
19-22||anyint! same:0! same:0! any same:0! same:0! anyint|sf.vc.x.se
17-18||anyint! same:0! same:0! any anyint|sf.vc.x.se.e16m1 sf.vc.x.se.e16m2 sf.vc.x.se.e16m4 sf.vc.x.se.e16m8 sf.vc.x.se.e16mf2 sf.vc.x.se.e16mf4 sf.vc.x.se.e32m1 sf.vc.x.se.e32m2 sf.vc.x.se.e32m4 sf.vc.x.se.e32m8 sf.vc.x.se.e32mf2 sf.vc.x.se.e64m1 sf.vc.x.se.e64m2 sf.vc.x.se.e64m4 sf.vc.x.se.e64m8 sf.vc.x.se.e8m1 sf.vc.x.se.e8m2 sf.vc.x.se.e8m4 sf.vc.x.se.e8m8 sf.vc.x.se.e8mf2 sf.vc.x.se.e8mf4 sf.vc.x.se.e8mf8
22-22|anyvector|same:0 same:0 anyint|sf.vfexp sf.vfexpa
22-22|anyvector|same:0 same:0 lanes:0:i1 anyint same:1!|sf.vfexp.mask sf.vfexpa.mask
18-22|anyvector|same:0 anyfloat element:1 anyint! same:2|sf.vfnrclip.x.f.qf sf.vfnrclip.xu.f.qf
18-22|anyvector|same:0 anyfloat element:1 lanes:0:i1 anyint! same:2 same:2!|sf.vfnrclip.x.f.qf.mask sf.vfnrclip.xu.f.qf.mask
18-22|anyvector|same:0 anyvector anyvector anyint same:3!|sf.vfwmacc.4x4x4 sf.vqmacc.2x8x2 sf.vqmacc.4x8x4 sf.vqmaccsu.2x8x2 sf.vqmaccsu.4x8x4 sf.vqmaccu.2x8x2 sf.vqmaccu.4x8x4 sf.vqmaccus.2x8x2 sf.vqmaccus.4x8x4
22-22||anyint p0 same:0|sf.vlte16 sf.vlte32 sf.vlte64 sf.vlte8 sf.vste16 sf.vste32 sf.vste64 sf.vste8
22-22|anyint|same:0 same:0! same:0!|sf.vsettk sf.vsettm sf.vsettnt
22-22||same:1 anyvector anyint|sf.vtmv.t.v
22-22|anyvector|anyint same:1|sf.vtmv.v.t
22-22||anyint! same:0 same:0 same:0! same:0!|sf.vtzero.t
14-16|anyint|same:0|sha256sig0 sha256sig1 sha256sum0 sha256sum1 sm3p0 sm3p1
17-22|i32|i32|sha256sig0 sha256sig1 sha256sum0 sha256sum1 sm3p0 sm3p1
14-22|i32|i32 i32|sha512sig0h sha512sig0l sha512sig1h sha512sig1l sha512sum0r sha512sum1r
14-16|anyint|same:0 same:0 i8!|sm4ed sm4ks
22-22|anyvector same:0|anyptr anyint lanes:0:i1 anyint|sseg2.load.mask
22-22||anyvector same:0 anyptr anyint lanes:0:i1 anyint|sseg2.store.mask
22-22|anyvector same:0 same:0|anyptr anyint lanes:0:i1 anyint|sseg3.load.mask
22-22||anyvector same:0 same:0 anyptr anyint lanes:0:i1 anyint|sseg3.store.mask
22-22|anyvector same:0 same:0 same:0|anyptr anyint lanes:0:i1 anyint|sseg4.load.mask
22-22||anyvector same:0 same:0 same:0 anyptr anyint lanes:0:i1 anyint|sseg4.store.mask
22-22|anyvector same:0 same:0 same:0 same:0|anyptr anyint lanes:0:i1 anyint|sseg5.load.mask
22-22||anyvector same:0 same:0 same:0 same:0 anyptr anyint lanes:0:i1 anyint|sseg5.store.mask
22-22|anyvector same:0 same:0 same:0 same:0 same:0|anyptr anyint lanes:0:i1 anyint|sseg6.load.mask
22-22||anyvector same:0 same:0 same:0 same:0 same:0 anyptr anyint lanes:0:i1 anyint|sseg6.store.mask
22-22|anyvector same:0 same:0 same:0 same:0 same:0 same:0|anyptr anyint lanes:0:i1 anyint|sseg7.load.mask
22-22||anyvector same:0 same:0 same:0 same:0 same:0 same:0 anyptr anyint lanes:0:i1 anyint|sseg7.store.mask
22-22|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|anyptr anyint lanes:0:i1 anyint|sseg8.load.mask
22-22||anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 anyptr anyint lanes:0:i1 anyint|sseg8.store.mask
16-22|anyvector|same:0 any anyvector anyint same:3!|th.vmaqa th.vmaqasu th.vmaqau th.vmaqaus
16-22|anyvector|same:0 any anyvector lanes:2:i1 anyint same:3!|th.vmaqa.mask th.vmaqasu.mask th.vmaqau.mask th.vmaqaus.mask
20-22|anyvector|any i32!|tuple.extract
20-22|any|same:0 anyvector i32!|tuple.insert
14-14|anyvector|same:0 any anyint|vaadd vaaddu vadd vand vasub vasubu vdiv vdivu vfadd vfdiv vfmax vfmin vfmul vfrdiv vfrsub vfsgnj vfsgnjn vfsgnjx vfslide1down vfslide1up vfsub vfwadd.w vfwsub.w vmax vmaxu vmin vminu vmul vmulh vmulhsu vmulhu vor vrem vremu vrsub vsadd vsaddu vslide1down vslide1up vsll vsmul vsra vsrl vssra vssrl vssub vssubu vsub vwadd.w vwaddu.w vwsub.w vwsubu.w vxor
15-16|anyvector|same:0 same:0 any anyint|vaadd vaaddu vasub vasubu vfadd vfdiv vfmul vfrdiv vfrsub vfsub vfwadd.w vfwsub.w vsmul vssra vssrl
17-22|anyvector|same:0 same:0 any anyint! same:2|vaadd vaaddu vasub vasubu vfadd vfdiv vfmul vfrdiv vfrsub vfsub vfwadd.w vfwsub.w vsmul vssra vssrl
14-16|anyvector|same:0 same:0 any lanes:0:i1 anyint same:2!|vaadd.mask vaaddu.mask vasub.mask vasubu.mask vfadd.mask vfdiv.mask vfmul.mask vfrdiv.mask vfrsub.mask vfsub.mask vfwadd.w.mask vfwsub.w.mask vsmul.mask vssra.mask vssrl.mask
17-22|anyvector|same:0 same:0 any lanes:0:i1 anyint! same:2 same:2!|vaadd.mask vaaddu.mask vasub.mask vasubu.mask vfadd.mask vfdiv.mask vfmul.mask vfrdiv.mask vfrsub.mask vfsub.mask vfwadd.w.mask vfwsub.w.mask vsmul.mask vssra.mask vssrl.mask
14-14|anyvector|same:0 any lanes:0:i1 anyint|vadc vfmerge vmerge vsbc
15-22|anyvector|same:0 same:0 any lanes:0:i1 anyint|vadc vfmerge vmerge vsbc
15-22|anyvector|same:0 same:0 any anyint|vadd vand vdiv vdivu vfmax vfmin vfsgnj vfsgnjn vfsgnjx vfslide1down vfslide1up vmax vmaxu vmin vminu vmul vmulh vmulhsu vmulhu vor vrem vremu vrsub vsadd vsaddu vslide1down vslide1up vsll vsra vsrl vssub vssubu vsub vwadd.w vwaddu.w vwsub.w vwsubu.w vxor
14-22|anyvector|same:0 same:0 any lanes:0:i1 anyint same:2!|vadd.mask vand.mask vdiv.mask vdivu.mask vfmax.mask vfmin.mask vfsgnj.mask vfsgnjn.mask vfsgnjx.mask vfslide1down.mask vfslide1up.mask vmax.mask vmaxu.mask vmin.mask vminu.mask vmul.mask vmulh.mask vmulhsu.mask vmulhu.mask vor.mask vrem.mask vremu.mask vrsub.mask vsadd.mask vsaddu.mask vslide1down.mask vslide1up.mask vsll.mask vsra.mask vsrl.mask vssub.mask vssubu.mask vsub.mask vwadd.w.mask vwaddu.w.mask vwsub.w.mask vwsubu.w.mask vxor.mask
18-22|anyvector|same:0 anyvector anyint same:2!|vaesdf.vs vaesdm.vs vaesef.vs vaesem.vs vaesz.vs vsm4r.vs
18-22|anyvector|same:0 same:0 anyint same:1!|vaesdf.vv vaesdm.vv vaesef.vv vaesem.vv vgmul.vv vsm4r.vv
18-22|anyvector|same:0 same:0 any! anyint|vaeskf1 vsm4k
18-22|anyvector|same:0 same:0 any! anyint same:2!|vaeskf2 vsm3c
18-22|anyvector|same:0 same:0 any anyint|vandn vclmul vclmulh vrol vror vsm3me
18-22|anyvector|same:0 same:0 any lanes:0:i1 anyint same:2!|vandn.mask vclmul.mask vclmulh.mask vrol.mask vror.mask
18-22|anyvector|same:0 same:0 anyint|vbrev vbrev8 vclz vcpopv vctz vrev8
18-22|anyvector|same:0 same:0 lanes:0:i1 anyint same:1!|vbrev.mask vbrev8.mask vclz.mask vcpopv.mask vctz.mask vrev8.mask
14-22|anyvector|same:0 same:0 lanes:0:i1 anyint|vcompress
14-22|same:1|anyvector anyint|vcpop vfirst
14-22|same:1|anyvector same:0 anyint|vcpop.mask vfirst.mask
14-14|bits:0|anyvector anyint|vfclass
15-22|bits:0|bits:0 anyvector anyint|vfclass
14-14|bits:0|bits:0 anyvector lanes:0:i1 anyint|vfclass.mask
15-22|bits:0|bits:0 anyvector lanes:0:i1 anyint same:1!|vfclass.mask
14-14|anyvector|anyvector anyint|vfcvt.f.x.v vfcvt.f.xu.v vfcvt.rtz.x.f.v vfcvt.rtz.xu.f.v vfcvt.x.f.v vfcvt.xu.f.v vfncvt.f.f.w vfncvt.f.x.w vfncvt.f.xu.w vfncvt.rod.f.f.w vfncvt.rtz.x.f.w vfncvt.rtz.xu.f.w vfncvt.x.f.w vfncvt.xu.f.w vfwcvt.f.f.v vfwcvt.f.x.v vfwcvt.f.xu.v vfwcvt.rtz.x.f.v vfwcvt.rtz.xu.f.v vfwcvt.x.f.v vfwcvt.xu.f.v vsext vzext
15-16|anyvector|same:0 anyvector anyint|vfcvt.f.x.v vfcvt.f.xu.v vfcvt.x.f.v vfcvt.xu.f.v vfncvt.f.f.w vfncvt.f.x.w vfncvt.f.xu.w vfncvt.x.f.w vfncvt.xu.f.w vfwcvt.x.f.v vfwcvt.xu.f.v
17-22|anyvector|same:0 anyvector anyint! same:2|vfcvt.f.x.v vfcvt.f.xu.v vfcvt.x.f.v vfcvt.xu.f.v vfncvt.f.f.w vfncvt.f.x.w vfncvt.f.xu.w vfncvt.x.f.w vfncvt.xu.f.w vfwcvt.x.f.v vfwcvt.xu.f.v
14-16|anyvector|same:0 anyvector lanes:0:i1 anyint same:2!|vfcvt.f.x.v.mask vfcvt.f.xu.v.mask vfcvt.x.f.v.mask vfcvt.xu.f.v.mask vfncvt.f.f.w.mask vfncvt.f.x.w.mask vfncvt.f.xu.w.mask vfncvt.x.f.w.mask vfncvt.xu.f.w.mask vfwcvt.x.f.v.mask vfwcvt.xu.f.v.mask
17-22|anyvector|same:0 anyvector lanes:0:i1 anyint! same:2 same:2!|vfcvt.f.x.v.mask vfcvt.f.xu.v.mask vfcvt.x.f.v.mask vfcvt.xu.f.v.mask vfncvt.f.f.w.mask vfncvt.f.x.w.mask vfncvt.f.xu.w.mask vfncvt.x.f.w.mask vfncvt.xu.f.w.mask vfwcvt.x.f.v.mask vfwcvt.xu.f.v.mask
15-22|anyvector|same:0 anyvector anyint|vfcvt.rtz.x.f.v vfcvt.rtz.xu.f.v vfncvt.rod.f.f.w vfncvt.rtz.x.f.w vfncvt.rtz.xu.f.w vfwcvt.f.f.v vfwcvt.f.x.v vfwcvt.f.xu.v vfwcvt.rtz.x.f.v vfwcvt.rtz.xu.f.v vsext vzext
14-22|anyvector|same:0 anyvector lanes:0:i1 anyint same:2!|vfcvt.rtz.x.f.v.mask vfcvt.rtz.xu.f.v.mask vfncvt.rod.f.f.w.mask vfncvt.rtz.x.f.w.mask vfncvt.rtz.xu.f.w.mask vfwcvt.f.f.v.mask vfwcvt.f.x.v.mask vfwcvt.f.xu.v.mask vfwcvt.rtz.x.f.v.mask vfwcvt.rtz.xu.f.v.mask
14-14|anyvector|same:0 any same:0 anyint|vfmacc vfmadd vfmsac vfmsub vfnmacc vfnmadd vfnmsac vfnmsub vmacc vmadd vnmsac vnmsub
15-16|anyvector|same:0 any same:0 anyint same:2!|vfmacc vfmadd vfmsac vfmsub vfnmacc vfnmadd vfnmsac vfnmsub
17-22|anyvector|same:0 any same:0 anyint! same:2 same:2!|vfmacc vfmadd vfmsac vfmsub vfnmacc vfnmadd vfnmsac vfnmsub
14-14|anyvector|same:0 any same:0 lanes:0:i1 anyint|vfmacc.mask vfmadd.mask vfmsac.mask vfmsub.mask vfnmacc.mask vfnmadd.mask vfnmsac.mask vfnmsub.mask vmacc.mask vmadd.mask vnmsac.mask vnmsub.mask
15-16|anyvector|same:0 any same:0 lanes:0:i1 anyint same:2!|vfmacc.mask vfmadd.mask vfmsac.mask vfmsub.mask vfnmacc.mask vfnmadd.mask vfnmsac.mask vfnmsub.mask
17-22|anyvector|same:0 any same:0 lanes:0:i1 anyint! same:2 same:2!|vfmacc.mask vfmadd.mask vfmsac.mask vfmsub.mask vfnmacc.mask vfnmadd.mask vfnmsac.mask vfnmsub.mask
14-22|element:0|anyfloat|vfmv.f.s
14-22|anyfloat|same:0 element:0 anyint|vfmv.s.f
14-14|anyfloat|element:0 anyint|vfmv.v.f
15-22|anyfloat|same:0 element:0 anyint|vfmv.v.f
22-22|anyvector|same:0 anyvector anyint! same:2|vfncvt.f.f.q vfncvt.f.f.q.alt vfncvt.f.f.w.alt vfncvt.sat.f.f.q vfncvt.sat.f.f.q.alt vfncvt.sat.f.f.w vfncvt.sat.f.f.w.alt
22-22|anyvector|same:0 anyvector lanes:0:i1 anyint! same:2 same:2!|vfncvt.f.f.q.alt.mask vfncvt.f.f.q.mask vfncvt.f.f.w.alt.mask vfncvt.sat.f.f.q.alt.mask vfncvt.sat.f.f.q.mask vfncvt.sat.f.f.w.alt.mask vfncvt.sat.f.f.w.mask
18-22|anyvector|same:0 anyvector anyint! same:2|vfncvtbf16.f.f.w
18-22|anyvector|same:0 anyvector lanes:0:i1 anyint! same:2 same:2!|vfncvtbf16.f.f.w.mask
14-14|anyvector|same:0 anyint|vfrec7 vfrsqrt7 vfsqrt vmv.v.v
15-16|anyvector|same:0 same:0 anyint|vfrec7 vfsqrt
17-22|anyvector|same:0 same:0 anyint! same:1|vfrec7 vfsqrt
14-16|anyvector|same:0 same:0 lanes:0:i1 anyint same:1!|vfrec7.mask vfsqrt.mask
17-22|anyvector|same:0 same:0 lanes:0:i1 anyint! same:1 same:1!|vfrec7.mask vfsqrt.mask
14-22|anyvector|same:0 anyvector same:0 anyint|vfredmax vfredmin vredand vredmax vredmaxu vredmin vredminu vredor vredsum vredxor vwredsum vwredsumu
14-22|anyvector|same:0 anyvector same:0 lanes:1:i1 anyint|vfredmax.mask vfredmin.mask vredand.mask vredmax.mask vredmaxu.mask vredmin.mask vredminu.mask vredor.mask vredsum.mask vredxor.mask vwredsum.mask vwredsumu.mask
14-16|anyvector|same:0 anyvector same:0 anyint|vfredosum vfredusum vfwredosum vfwredusum
17-22|anyvector|same:0 anyvector same:0 anyint! same:2|vfredosum vfredusum vfwredosum vfwredusum
14-16|anyvector|same:0 anyvector same:0 lanes:1:i1 anyint|vfredosum.mask vfredusum.mask vfwredosum.mask vfwredusum.mask
17-22|anyvector|same:0 anyvector same:0 lanes:1:i1 anyint! same:2|vfredosum.mask vfredusum.mask vfwredosum.mask vfwredusum.mask
15-22|anyvector|same:0 same:0 anyint|vfrsqrt7 vmv.v.v
14-22|anyvector|same:0 same:0 lanes:0:i1 anyint same:1!|vfrsqrt7.mask
14-14|anyvector|anyvector any anyint|vfwadd vfwmul vfwsub vnclip vnclipu vnsra vnsrl vwadd vwaddu vwmul vwmulsu vwmulu vwsub vwsubu
15-16|anyvector|same:0 anyvector any anyint|vfwadd vfwmul vfwsub vnclip vnclipu
17-22|anyvector|same:0 anyvector any anyint! same:3|vfwadd vfwmul vfwsub vnclip vnclipu
14-16|anyvector|same:0 anyvector any lanes:0:i1 anyint same:3!|vfwadd.mask vfwmul.mask vfwsub.mask vnclip.mask vnclipu.mask
17-22|anyvector|same:0 anyvector any lanes:0:i1 anyint! same:3 same:3!|vfwadd.mask vfwmul.mask vfwsub.mask vnclip.mask vnclipu.mask
22-22|anyvector|same:0 anyvector anyint|vfwcvt.f.f.v.alt
22-22|anyvector|same:0 anyvector lanes:0:i1 anyint same:2!|vfwcvt.f.f.v.alt.mask
18-22|anyvector|same:0 anyvector anyint|vfwcvtbf16.f.f.v
18-22|anyvector|same:0 anyvector lanes:0:i1 anyint same:2!|vfwcvtbf16.f.f.v.mask
14-14|anyvector|same:0 any anyvector anyint|vfwmacc vfwmsac vfwnmacc vfwnmsac vwmacc vwmaccsu vwmaccu vwmaccus
15-16|anyvector|same:0 any anyvector anyint same:3!|vfwmacc vfwmsac vfwnmacc vfwnmsac
17-22|anyvector|same:0 any anyvector anyint! same:3 same:3!|vfwmacc vfwmsac vfwnmacc vfwnmsac
14-14|anyvector|same:0 any anyvector lanes:0:i1 anyint|vfwmacc.mask vfwmsac.mask vfwnmacc.mask vfwnmsac.mask vwmacc.mask vwmaccsu.mask vwmaccu.mask vwmaccus.mask
15-16|anyvector|same:0 any anyvector lanes:0:i1 anyint same:3!|vfwmacc.mask vfwmsac.mask vfwnmacc.mask vfwnmsac.mask
17-22|anyvector|same:0 any anyvector lanes:0:i1 anyint! same:3 same:3!|vfwmacc.mask vfwmsac.mask vfwnmacc.mask vfwnmsac.mask
18-22|anyvector|same:0 any anyvector anyint! same:3 same:3!|vfwmaccbf16
18-22|anyvector|same:0 any anyvector lanes:0:i1 anyint! same:3 same:3!|vfwmaccbf16.mask
18-22|anyvector|same:0 same:0 any anyint same:2!|vghsh vsha2ch vsha2cl vsha2ms
14-14|anyvector|anyint|vid
15-22|anyvector|same:0 anyint|vid
14-14|anyvector|same:0 lanes:0:i1 anyint|vid.mask
15-22|anyvector|same:0 lanes:0:i1 anyint same:1!|vid.mask
14-14|anyvector|lanes:0:i1 anyint|viota
15-22|anyvector|same:0 lanes:0:i1 anyint|viota
14-14|anyvector|same:0 lanes:0:i1 lanes:0:i1 anyint|viota.mask
15-22|anyvector|same:0 lanes:0:i1 lanes:0:i1 anyint same:1!|viota.mask
14-16|anyvector|same:0 p0same:0 anyint|vle
17-20|anyvector|same:0 p0 anyint|vle
14-16|anyvector|same:0 p0same:0 lanes:0:i1 anyint same:1!|vle.mask
17-20|anyvector|same:0 p0 lanes:0:i1 anyint same:1!|vle.mask
14-16|anyvector anyint|same:0 p0same:0 same:1|vleff
17-20|anyvector anyint|same:0 p0 same:1|vleff
21-22|anyvector anyint|same:0 anyptr same:1|vleff
14-16|anyvector anyint|same:0 p0same:0 lanes:0:i1 same:1 same:1!|vleff.mask
17-20|anyvector anyint|same:0 p0 lanes:0:i1 same:1 same:1!|vleff.mask
21-22|anyvector anyint|same:0 anyptr lanes:0:i1 same:1 same:1!|vleff.mask
14-16|anyvector|p0same:0 anyint|vlm
17-20|anyvector|p0 anyint|vlm
21-22|anyvector|anyptr anyint|vlm
14-16|anyvector|same:0 p0same:0 anyvector anyint|vloxei vluxei
17-20|anyvector|same:0 p0 anyvector anyint|vloxei vluxei
21-22|anyvector|same:0 anyptr anyvector anyint|vloxei vluxei
14-16|anyvector|same:0 p0same:0 anyvector lanes:0:i1 anyint same:2!|vloxei.mask vluxei.mask
17-20|anyvector|same:0 p0 anyvector lanes:0:i1 anyint same:2!|vloxei.mask vluxei.mask
21-22|anyvector|same:0 anyptr anyvector lanes:0:i1 anyint same:3!|vloxei.mask vluxei.mask
14-14|anyvector same:0|elementpointer:0 anyvector anyint|vloxseg2 vluxseg2
15-16|anyvector same:0|same:0 same:0 elementpointer:0 anyvector anyint|vloxseg2 vluxseg2
17-19|anyvector same:0|same:0 same:0 p0 anyvector anyint|vloxseg2 vluxseg2
20-20|any|same:0 p0 anyvector anyint same:2!|vloxseg2 vloxseg3 vloxseg4 vloxseg5 vloxseg6 vloxseg7 vloxseg8 vluxseg2 vluxseg3 vluxseg4 vluxseg5 vluxseg6 vluxseg7 vluxseg8
21-22|any|same:0 anyptr anyvector anyint same:3!|vloxseg2 vloxseg3 vloxseg4 vloxseg5 vloxseg6 vloxseg7 vloxseg8 vluxseg2 vluxseg3 vluxseg4 vluxseg5 vluxseg6 vluxseg7 vluxseg8
14-16|anyvector same:0|same:0 same:0 elementpointer:0 anyvector lanes:0:i1 anyint same:2!|vloxseg2.mask vluxseg2.mask
17-19|anyvector same:0|same:0 same:0 p0 anyvector lanes:0:i1 anyint same:2!|vloxseg2.mask vluxseg2.mask
20-20|any|same:0 p0 anyvector anyvector anyint same:3! same:3!|vloxseg2.mask vloxseg3.mask vloxseg4.mask vloxseg5.mask vloxseg6.mask vloxseg7.mask vloxseg8.mask vluxseg2.mask vluxseg3.mask vluxseg4.mask vluxseg5.mask vluxseg6.mask vluxseg7.mask vluxseg8.mask
21-22|any|same:0 anyptr anyvector anyvector anyint same:4! same:4!|vloxseg2.mask vloxseg3.mask vloxseg4.mask vloxseg5.mask vloxseg6.mask vloxseg7.mask vloxseg8.mask vluxseg2.mask vluxseg3.mask vluxseg4.mask vluxseg5.mask vluxseg6.mask vluxseg7.mask vluxseg8.mask
14-14|anyvector same:0 same:0|elementpointer:0 anyvector anyint|vloxseg3 vluxseg3
15-16|anyvector same:0 same:0|same:0 same:0 same:0 elementpointer:0 anyvector anyint|vloxseg3 vluxseg3
17-19|anyvector same:0 same:0|same:0 same:0 same:0 p0 anyvector anyint|vloxseg3 vluxseg3
14-16|anyvector same:0 same:0|same:0 same:0 same:0 elementpointer:0 anyvector lanes:0:i1 anyint same:2!|vloxseg3.mask vluxseg3.mask
17-19|anyvector same:0 same:0|same:0 same:0 same:0 p0 anyvector lanes:0:i1 anyint same:2!|vloxseg3.mask vluxseg3.mask
14-14|anyvector same:0 same:0 same:0|elementpointer:0 anyvector anyint|vloxseg4 vluxseg4
15-16|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 elementpointer:0 anyvector anyint|vloxseg4 vluxseg4
17-19|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 p0 anyvector anyint|vloxseg4 vluxseg4
14-16|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 elementpointer:0 anyvector lanes:0:i1 anyint same:2!|vloxseg4.mask vluxseg4.mask
17-19|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 p0 anyvector lanes:0:i1 anyint same:2!|vloxseg4.mask vluxseg4.mask
14-14|anyvector same:0 same:0 same:0 same:0|elementpointer:0 anyvector anyint|vloxseg5 vluxseg5
15-16|anyvector same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyvector anyint|vloxseg5 vluxseg5
17-19|anyvector same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 p0 anyvector anyint|vloxseg5 vluxseg5
14-16|anyvector same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyvector lanes:0:i1 anyint same:2!|vloxseg5.mask vluxseg5.mask
17-19|anyvector same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 p0 anyvector lanes:0:i1 anyint same:2!|vloxseg5.mask vluxseg5.mask
14-14|anyvector same:0 same:0 same:0 same:0 same:0|elementpointer:0 anyvector anyint|vloxseg6 vluxseg6
15-16|anyvector same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyvector anyint|vloxseg6 vluxseg6
17-19|anyvector same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 p0 anyvector anyint|vloxseg6 vluxseg6
14-16|anyvector same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyvector lanes:0:i1 anyint same:2!|vloxseg6.mask vluxseg6.mask
17-19|anyvector same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 p0 anyvector lanes:0:i1 anyint same:2!|vloxseg6.mask vluxseg6.mask
14-14|anyvector same:0 same:0 same:0 same:0 same:0 same:0|elementpointer:0 anyvector anyint|vloxseg7 vluxseg7
15-16|anyvector same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyvector anyint|vloxseg7 vluxseg7
17-19|anyvector same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 anyvector anyint|vloxseg7 vluxseg7
14-16|anyvector same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyvector lanes:0:i1 anyint same:2!|vloxseg7.mask vluxseg7.mask
17-19|anyvector same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 anyvector lanes:0:i1 anyint same:2!|vloxseg7.mask vluxseg7.mask
14-14|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|elementpointer:0 anyvector anyint|vloxseg8 vluxseg8
15-16|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyvector anyint|vloxseg8 vluxseg8
17-19|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 anyvector anyint|vloxseg8 vluxseg8
14-16|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyvector lanes:0:i1 anyint same:2!|vloxseg8.mask vluxseg8.mask
17-19|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 anyvector lanes:0:i1 anyint same:2!|vloxseg8.mask vluxseg8.mask
14-16|anyvector|same:0 p0same:0 anyint same:1|vlse
17-20|anyvector|same:0 p0 anyint same:1|vlse
21-22|anyvector|same:0 anyptr anyint same:2|vlse
14-16|anyvector|same:0 p0same:0 anyint lanes:0:i1 same:1 same:1!|vlse.mask
17-20|anyvector|same:0 p0 anyint lanes:0:i1 same:1 same:1!|vlse.mask
21-22|anyvector|same:0 anyptr anyint lanes:0:i1 same:2 same:2!|vlse.mask
14-14|anyvector same:0|elementpointer:0 anyint|vlseg2
15-16|anyvector same:0|same:0 same:0 elementpointer:0 anyint|vlseg2
17-19|anyvector same:0|same:0 same:0 p0 anyint|vlseg2
20-20|any|same:0 p0 anyint same:1!|vlseg2 vlseg3 vlseg4 vlseg5 vlseg6 vlseg7 vlseg8
21-22|any|same:0 anyptr anyint same:2!|vlseg2 vlseg3 vlseg4 vlseg5 vlseg6 vlseg7 vlseg8
14-16|anyvector same:0|same:0 same:0 elementpointer:0 lanes:0:i1 anyint same:1!|vlseg2.mask
17-19|anyvector same:0|same:0 same:0 p0 lanes:0:i1 anyint same:1!|vlseg2.mask
20-20|any|same:0 p0 anyvector anyint same:2! same:2!|vlseg2.mask vlseg3.mask vlseg4.mask vlseg5.mask vlseg6.mask vlseg7.mask vlseg8.mask
21-22|any|same:0 anyptr anyvector anyint same:3! same:3!|vlseg2.mask vlseg3.mask vlseg4.mask vlseg5.mask vlseg6.mask vlseg7.mask vlseg8.mask
14-14|anyvector same:0 anyint|elementpointer:0 same:1|vlseg2ff
15-16|anyvector same:0 anyint|same:0 same:0 elementpointer:0 same:1|vlseg2ff
17-19|anyvector same:0 anyint|same:0 same:0 p0 same:1|vlseg2ff
20-20|any anyint|same:0 p0 same:1 same:1!|vlseg2ff vlseg3ff vlseg4ff vlseg5ff vlseg6ff vlseg7ff vlseg8ff
21-22|any anyint|same:0 anyptr same:1 same:1!|vlseg2ff vlseg3ff vlseg4ff vlseg5ff vlseg6ff vlseg7ff vlseg8ff
14-16|anyvector same:0 anyint|same:0 same:0 elementpointer:0 lanes:0:i1 same:1 same:1!|vlseg2ff.mask
17-19|anyvector same:0 anyint|same:0 same:0 p0 lanes:0:i1 same:1 same:1!|vlseg2ff.mask
20-20|any anyint|same:0 p0 anyvector same:1 same:1! same:1!|vlseg2ff.mask vlseg3ff.mask vlseg4ff.mask vlseg5ff.mask vlseg6ff.mask vlseg7ff.mask vlseg8ff.mask
21-22|any anyint|same:0 anyptr anyvector same:1 same:1! same:1!|vlseg2ff.mask vlseg3ff.mask vlseg4ff.mask vlseg5ff.mask vlseg6ff.mask vlseg7ff.mask vlseg8ff.mask
14-14|anyvector same:0 same:0|elementpointer:0 anyint|vlseg3
15-16|anyvector same:0 same:0|same:0 same:0 same:0 elementpointer:0 anyint|vlseg3
17-19|anyvector same:0 same:0|same:0 same:0 same:0 p0 anyint|vlseg3
14-16|anyvector same:0 same:0|same:0 same:0 same:0 elementpointer:0 lanes:0:i1 anyint same:1!|vlseg3.mask
17-19|anyvector same:0 same:0|same:0 same:0 same:0 p0 lanes:0:i1 anyint same:1!|vlseg3.mask
14-14|anyvector same:0 same:0 anyint|elementpointer:0 same:1|vlseg3ff
15-16|anyvector same:0 same:0 anyint|same:0 same:0 same:0 elementpointer:0 same:1|vlseg3ff
17-19|anyvector same:0 same:0 anyint|same:0 same:0 same:0 p0 same:1|vlseg3ff
14-16|anyvector same:0 same:0 anyint|same:0 same:0 same:0 elementpointer:0 lanes:0:i1 same:1 same:1!|vlseg3ff.mask
17-19|anyvector same:0 same:0 anyint|same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!|vlseg3ff.mask
14-14|anyvector same:0 same:0 same:0|elementpointer:0 anyint|vlseg4
15-16|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 elementpointer:0 anyint|vlseg4
17-19|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 p0 anyint|vlseg4
14-16|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 elementpointer:0 lanes:0:i1 anyint same:1!|vlseg4.mask
17-19|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 p0 lanes:0:i1 anyint same:1!|vlseg4.mask
14-14|anyvector same:0 same:0 same:0 anyint|elementpointer:0 same:1|vlseg4ff
15-16|anyvector same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 elementpointer:0 same:1|vlseg4ff
17-19|anyvector same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 p0 same:1|vlseg4ff
14-16|anyvector same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 elementpointer:0 lanes:0:i1 same:1 same:1!|vlseg4ff.mask
17-19|anyvector same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!|vlseg4ff.mask
14-14|anyvector same:0 same:0 same:0 same:0|elementpointer:0 anyint|vlseg5
15-16|anyvector same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint|vlseg5
17-19|anyvector same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 p0 anyint|vlseg5
14-16|anyvector same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 elementpointer:0 lanes:0:i1 anyint same:1!|vlseg5.mask
17-19|anyvector same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 anyint same:1!|vlseg5.mask
14-14|anyvector same:0 same:0 same:0 same:0 anyint|elementpointer:0 same:1|vlseg5ff
15-16|anyvector same:0 same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 same:0 elementpointer:0 same:1|vlseg5ff
17-19|anyvector same:0 same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 same:0 p0 same:1|vlseg5ff
14-16|anyvector same:0 same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 same:0 elementpointer:0 lanes:0:i1 same:1 same:1!|vlseg5ff.mask
17-19|anyvector same:0 same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!|vlseg5ff.mask
14-14|anyvector same:0 same:0 same:0 same:0 same:0|elementpointer:0 anyint|vlseg6
15-16|anyvector same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint|vlseg6
17-19|anyvector same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 p0 anyint|vlseg6
14-16|anyvector same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 lanes:0:i1 anyint same:1!|vlseg6.mask
17-19|anyvector same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 anyint same:1!|vlseg6.mask
14-14|anyvector same:0 same:0 same:0 same:0 same:0 anyint|elementpointer:0 same:1|vlseg6ff
15-16|anyvector same:0 same:0 same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 same:1|vlseg6ff
17-19|anyvector same:0 same:0 same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 same:0 same:0 p0 same:1|vlseg6ff
14-16|anyvector same:0 same:0 same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 lanes:0:i1 same:1 same:1!|vlseg6ff.mask
17-19|anyvector same:0 same:0 same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!|vlseg6ff.mask
14-14|anyvector same:0 same:0 same:0 same:0 same:0 same:0|elementpointer:0 anyint|vlseg7
15-16|anyvector same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint|vlseg7
17-19|anyvector same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 anyint|vlseg7
14-16|anyvector same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 lanes:0:i1 anyint same:1!|vlseg7.mask
17-19|anyvector same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 anyint same:1!|vlseg7.mask
14-14|anyvector same:0 same:0 same:0 same:0 same:0 same:0 anyint|elementpointer:0 same:1|vlseg7ff
15-16|anyvector same:0 same:0 same:0 same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 same:1|vlseg7ff
17-19|anyvector same:0 same:0 same:0 same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 same:1|vlseg7ff
14-16|anyvector same:0 same:0 same:0 same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 lanes:0:i1 same:1 same:1!|vlseg7ff.mask
17-19|anyvector same:0 same:0 same:0 same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!|vlseg7ff.mask
14-14|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|elementpointer:0 anyint|vlseg8
15-16|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint|vlseg8
17-19|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 anyint|vlseg8
14-16|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 lanes:0:i1 anyint same:1!|vlseg8.mask
17-19|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 anyint same:1!|vlseg8.mask
14-14|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 anyint|elementpointer:0 same:1|vlseg8ff
15-16|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 same:1|vlseg8ff
17-19|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 same:1|vlseg8ff
14-16|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 lanes:0:i1 same:1 same:1!|vlseg8ff.mask
17-19|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 anyint|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!|vlseg8ff.mask
14-14|anyvector same:0|elementpointer:0 anyint same:1|vlsseg2
15-16|anyvector same:0|same:0 same:0 elementpointer:0 anyint same:1|vlsseg2
17-19|anyvector same:0|same:0 same:0 p0 anyint same:1|vlsseg2
20-20|any|same:0 p0 anyint same:1 same:1!|vlsseg2 vlsseg3 vlsseg4 vlsseg5 vlsseg6 vlsseg7 vlsseg8
21-22|any|same:0 anyptr anyint same:2 same:2!|vlsseg2 vlsseg3 vlsseg4 vlsseg5 vlsseg6 vlsseg7 vlsseg8
14-16|anyvector same:0|same:0 same:0 elementpointer:0 anyint lanes:0:i1 same:1 same:1!|vlsseg2.mask
17-19|anyvector same:0|same:0 same:0 p0 anyint lanes:0:i1 same:1 same:1!|vlsseg2.mask
20-20|any|same:0 p0 anyint anyvector same:1 same:1! same:1!|vlsseg2.mask vlsseg3.mask vlsseg4.mask vlsseg5.mask vlsseg6.mask vlsseg7.mask vlsseg8.mask
21-22|any|same:0 anyptr anyint anyvector same:2 same:2! same:2!|vlsseg2.mask vlsseg3.mask vlsseg4.mask vlsseg5.mask vlsseg6.mask vlsseg7.mask vlsseg8.mask
14-14|anyvector same:0 same:0|elementpointer:0 anyint same:1|vlsseg3
15-16|anyvector same:0 same:0|same:0 same:0 same:0 elementpointer:0 anyint same:1|vlsseg3
17-19|anyvector same:0 same:0|same:0 same:0 same:0 p0 anyint same:1|vlsseg3
14-16|anyvector same:0 same:0|same:0 same:0 same:0 elementpointer:0 anyint lanes:0:i1 same:1 same:1!|vlsseg3.mask
17-19|anyvector same:0 same:0|same:0 same:0 same:0 p0 anyint lanes:0:i1 same:1 same:1!|vlsseg3.mask
14-14|anyvector same:0 same:0 same:0|elementpointer:0 anyint same:1|vlsseg4
15-16|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 elementpointer:0 anyint same:1|vlsseg4
17-19|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 p0 anyint same:1|vlsseg4
14-16|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 elementpointer:0 anyint lanes:0:i1 same:1 same:1!|vlsseg4.mask
17-19|anyvector same:0 same:0 same:0|same:0 same:0 same:0 same:0 p0 anyint lanes:0:i1 same:1 same:1!|vlsseg4.mask
14-14|anyvector same:0 same:0 same:0 same:0|elementpointer:0 anyint same:1|vlsseg5
15-16|anyvector same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint same:1|vlsseg5
17-19|anyvector same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 p0 anyint same:1|vlsseg5
14-16|anyvector same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint lanes:0:i1 same:1 same:1!|vlsseg5.mask
17-19|anyvector same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 p0 anyint lanes:0:i1 same:1 same:1!|vlsseg5.mask
14-14|anyvector same:0 same:0 same:0 same:0 same:0|elementpointer:0 anyint same:1|vlsseg6
15-16|anyvector same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint same:1|vlsseg6
17-19|anyvector same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 p0 anyint same:1|vlsseg6
14-16|anyvector same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint lanes:0:i1 same:1 same:1!|vlsseg6.mask
17-19|anyvector same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 p0 anyint lanes:0:i1 same:1 same:1!|vlsseg6.mask
14-14|anyvector same:0 same:0 same:0 same:0 same:0 same:0|elementpointer:0 anyint same:1|vlsseg7
15-16|anyvector same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint same:1|vlsseg7
17-19|anyvector same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 anyint same:1|vlsseg7
14-16|anyvector same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint lanes:0:i1 same:1 same:1!|vlsseg7.mask
17-19|anyvector same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 anyint lanes:0:i1 same:1 same:1!|vlsseg7.mask
14-14|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|elementpointer:0 anyint same:1|vlsseg8
15-16|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint same:1|vlsseg8
17-19|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 anyint same:1|vlsseg8
14-16|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint lanes:0:i1 same:1 same:1!|vlsseg8.mask
17-19|anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0|same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 anyint lanes:0:i1 same:1 same:1!|vlsseg8.mask
15-22|anyvector|same:0 any same:0 anyint same:2!|vmacc vmadd vnmsac vnmsub
15-22|anyvector|same:0 any same:0 lanes:0:i1 anyint same:2!|vmacc.mask vmadd.mask vnmsac.mask vnmsub.mask
14-22|lanes:0:i1|anyvector any anyint|vmadc vmfeq vmfge vmfgt vmfle vmflt vmfne vmsbc vmseq vmsge vmsgeu vmsgt vmsgtu vmsle vmsleu vmslt vmsltu vmsne
14-22|lanes:0:i1|anyvector any lanes:0:i1 anyint|vmadc.carry.in vmsbc.borrow.in
14-22|anyvector|same:0 same:0 anyint|vmand vmandn vmnand vmnor vmor vmorn vmxnor vmxor
14-22|anyvector|anyint|vmclr vmset
14-22|lanes:0:i1|lanes:0:i1 anyvector any lanes:0:i1 anyint|vmfeq.mask vmfge.mask vmfgt.mask vmfle.mask vmflt.mask vmfne.mask vmseq.mask vmsge.mask vmsgeu.mask vmsgt.mask vmsgtu.mask vmsle.mask vmsleu.mask vmslt.mask vmsltu.mask vmsne.mask
14-22|anyvector|same:0 anyint|vmsbf vmsif vmsof
14-22|anyint|same:0 same:0 same:0 anyint|vmsbf.mask vmsif.mask vmsof.mask
14-22|anyint|same:0 element:0 anyint|vmv.s.x
14-14|anyint|element:0 anyint|vmv.v.x
15-22|anyint|same:0 element:0 anyint|vmv.v.x
14-22|element:0|anyint|vmv.x.s
15-22|anyvector|same:0 anyvector any anyint|vnsra vnsrl vwadd vwaddu vwmul vwmulsu vwmulu vwsub vwsubu
14-22|anyvector|same:0 anyvector any lanes:0:i1 anyint same:3!|vnsra.mask vnsrl.mask vwadd.mask vwaddu.mask vwmul.mask vwmulsu.mask vwmulu.mask vwsub.mask vwsubu.mask
22-22|anyvector|same:0 anyvector any anyint same:3!|vqdot vqdotsu vqdotu
22-22|anyvector|same:0 anyvector any lanes:0:i1 anyint same:3!|vqdot.mask vqdotsu.mask vqdotu.mask
22-22|anyvector|same:0 anyvector anyint anyint same:3!|vqdotus
22-22|anyvector|same:0 anyvector anyint lanes:0:i1 anyint same:3!|vqdotus.mask
14-14|anyvector|same:0 bits:0 anyint|vrgather.vv
15-22|anyvector|same:0 same:0 bits:0 anyint|vrgather.vv
14-22|anyvector|same:0 same:0 bits:0 lanes:0:i1 anyint same:1!|vrgather.vv.mask
14-14|anyvector|same:0 anyint same:1|vrgather.vx
15-22|anyvector|same:0 same:0 anyint same:1|vrgather.vx
14-22|anyvector|same:0 same:0 anyint lanes:0:i1 same:1 same:1!|vrgather.vx.mask
14-14|anyvector|same:0 lanes:0:i16 anyint|vrgatherei16.vv
15-22|anyvector|same:0 same:0 lanes:0:i16 anyint|vrgatherei16.vv
14-22|anyvector|same:0 same:0 lanes:0:i16 lanes:0:i1 anyint same:1!|vrgatherei16.vv.mask
14-16||anyvector p0same:0 anyint|vse vsm
17-20||anyvector p0 anyint|vse vsm
21-22||anyvector anyptr anyint|vse vsm
14-16||anyvector p0same:0 lanes:0:i1 anyint|vse.mask
17-20||anyvector p0 lanes:0:i1 anyint|vse.mask
21-22||anyvector anyptr lanes:0:i1 anyint|vse.mask
14-22|anyint|same:0 same:0! same:0!|vsetvli
14-16|anyint|same:0 same:0! same:0!|vsetvli.opt
14-22|anyint|same:0! same:0!|vsetvlimax
14-16|anyint|same:0! same:0!|vsetvlimax.opt
14-22|anyvector|same:0 anyvector lanes:1:i1 anyint same:2!|vsext.mask vzext.mask
14-14|anyvector|same:0 same:0 anyint same:1|vslidedown vslideup
15-22|anyvector|same:0 same:0 anyint same:1 same:1!|vslidedown vslideup
14-14|anyvector|same:0 same:0 anyint lanes:0:i1 same:1|vslidedown.mask vslideup.mask
15-22|anyvector|same:0 same:0 anyint lanes:0:i1 same:1 same:1!|vslidedown.mask vslideup.mask
14-16||anyvector p0same:0 anyint anyint|vsoxei vsuxei
17-20||anyvector p0 anyint anyint|vsoxei vsuxei
21-22||anyvector anyptr anyint anyint|vsoxei vsuxei
14-16||anyvector p0same:0 anyvector lanes:0:i1 anyint|vsoxei.mask vsuxei.mask
17-20||anyvector p0 anyvector lanes:0:i1 anyint|vsoxei.mask vsuxei.mask
21-22||anyvector anyptr anyvector lanes:0:i1 anyint|vsoxei.mask vsuxei.mask
14-16||anyvector same:0 elementpointer:0 anyvector anyint|vsoxseg2 vsuxseg2
17-19||anyvector same:0 p0 anyvector anyint|vsoxseg2 vsuxseg2
20-20||any p0 anyvector anyint same:2!|vsoxseg2 vsoxseg3 vsoxseg4 vsoxseg5 vsoxseg6 vsoxseg7 vsoxseg8 vsseg2.mask vsseg3.mask vsseg4.mask vsseg5.mask vsseg6.mask vsseg7.mask vsseg8.mask vsuxseg2 vsuxseg3 vsuxseg4 vsuxseg5 vsuxseg6 vsuxseg7 vsuxseg8
21-22||any anyptr anyvector anyint same:3!|vsoxseg2 vsoxseg3 vsoxseg4 vsoxseg5 vsoxseg6 vsoxseg7 vsoxseg8 vsseg2.mask vsseg3.mask vsseg4.mask vsseg5.mask vsseg6.mask vsseg7.mask vsseg8.mask vsuxseg2 vsuxseg3 vsuxseg4 vsuxseg5 vsuxseg6 vsuxseg7 vsuxseg8
14-16||anyvector same:0 elementpointer:0 anyvector lanes:0:i1 anyint|vsoxseg2.mask vsuxseg2.mask
17-19||anyvector same:0 p0 anyvector lanes:0:i1 anyint|vsoxseg2.mask vsuxseg2.mask
20-20||any p0 anyvector anyvector anyint same:3!|vsoxseg2.mask vsoxseg3.mask vsoxseg4.mask vsoxseg5.mask vsoxseg6.mask vsoxseg7.mask vsoxseg8.mask vsuxseg2.mask vsuxseg3.mask vsuxseg4.mask vsuxseg5.mask vsuxseg6.mask vsuxseg7.mask vsuxseg8.mask
21-22||any anyptr anyvector anyvector anyint same:4!|vsoxseg2.mask vsoxseg3.mask vsoxseg4.mask vsoxseg5.mask vsoxseg6.mask vsoxseg7.mask vsoxseg8.mask vsuxseg2.mask vsuxseg3.mask vsuxseg4.mask vsuxseg5.mask vsuxseg6.mask vsuxseg7.mask vsuxseg8.mask
14-16||anyvector same:0 same:0 elementpointer:0 anyvector anyint|vsoxseg3 vsuxseg3
17-19||anyvector same:0 same:0 p0 anyvector anyint|vsoxseg3 vsuxseg3
14-16||anyvector same:0 same:0 elementpointer:0 anyvector lanes:0:i1 anyint|vsoxseg3.mask vsuxseg3.mask
17-19||anyvector same:0 same:0 p0 anyvector lanes:0:i1 anyint|vsoxseg3.mask vsuxseg3.mask
14-16||anyvector same:0 same:0 same:0 elementpointer:0 anyvector anyint|vsoxseg4 vsuxseg4
17-19||anyvector same:0 same:0 same:0 p0 anyvector anyint|vsoxseg4 vsuxseg4
14-16||anyvector same:0 same:0 same:0 elementpointer:0 anyvector lanes:0:i1 anyint|vsoxseg4.mask vsuxseg4.mask
17-19||anyvector same:0 same:0 same:0 p0 anyvector lanes:0:i1 anyint|vsoxseg4.mask vsuxseg4.mask
14-16||anyvector same:0 same:0 same:0 same:0 elementpointer:0 anyvector anyint|vsoxseg5 vsuxseg5
17-19||anyvector same:0 same:0 same:0 same:0 p0 anyvector anyint|vsoxseg5 vsuxseg5
14-16||anyvector same:0 same:0 same:0 same:0 elementpointer:0 anyvector lanes:0:i1 anyint|vsoxseg5.mask vsuxseg5.mask
17-19||anyvector same:0 same:0 same:0 same:0 p0 anyvector lanes:0:i1 anyint|vsoxseg5.mask vsuxseg5.mask
14-16||anyvector same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyvector anyint|vsoxseg6 vsuxseg6
17-19||anyvector same:0 same:0 same:0 same:0 same:0 p0 anyvector anyint|vsoxseg6 vsuxseg6
14-16||anyvector same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyvector lanes:0:i1 anyint|vsoxseg6.mask vsuxseg6.mask
17-19||anyvector same:0 same:0 same:0 same:0 same:0 p0 anyvector lanes:0:i1 anyint|vsoxseg6.mask vsuxseg6.mask
14-16||anyvector same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyvector anyint|vsoxseg7 vsuxseg7
17-19||anyvector same:0 same:0 same:0 same:0 same:0 same:0 p0 anyvector anyint|vsoxseg7 vsuxseg7
14-16||anyvector same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyvector lanes:0:i1 anyint|vsoxseg7.mask vsuxseg7.mask
17-19||anyvector same:0 same:0 same:0 same:0 same:0 same:0 p0 anyvector lanes:0:i1 anyint|vsoxseg7.mask vsuxseg7.mask
14-16||anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyvector anyint|vsoxseg8 vsuxseg8
17-19||anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 anyvector anyint|vsoxseg8 vsuxseg8
14-16||anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyvector lanes:0:i1 anyint|vsoxseg8.mask vsuxseg8.mask
17-19||anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 anyvector lanes:0:i1 anyint|vsoxseg8.mask vsuxseg8.mask
14-16||anyvector p0same:0 anyint same:1|vsse
17-20||anyvector p0 anyint same:1|vsse
21-22||anyvector anyptr anyint same:2|vsse
14-16||anyvector p0same:0 anyint lanes:0:i1 same:1|vsse.mask
17-20||anyvector p0 anyint lanes:0:i1 same:1|vsse.mask
21-22||anyvector anyptr anyint lanes:0:i1 same:2|vsse.mask
14-16||anyvector same:0 elementpointer:0 anyint|vsseg2
17-19||anyvector same:0 p0 anyint|vsseg2
20-20||any p0 anyint same:1!|vsseg2 vsseg3 vsseg4 vsseg5 vsseg6 vsseg7 vsseg8
21-22||any anyptr anyint same:2!|vsseg2 vsseg3 vsseg4 vsseg5 vsseg6 vsseg7 vsseg8
14-16||anyvector same:0 elementpointer:0 lanes:0:i1 anyint|vsseg2.mask
17-19||anyvector same:0 p0 lanes:0:i1 anyint|vsseg2.mask
14-16||anyvector same:0 same:0 elementpointer:0 anyint|vsseg3
17-19||anyvector same:0 same:0 p0 anyint|vsseg3
14-16||anyvector same:0 same:0 elementpointer:0 lanes:0:i1 anyint|vsseg3.mask
17-19||anyvector same:0 same:0 p0 lanes:0:i1 anyint|vsseg3.mask
14-16||anyvector same:0 same:0 same:0 elementpointer:0 anyint|vsseg4
17-19||anyvector same:0 same:0 same:0 p0 anyint|vsseg4
14-16||anyvector same:0 same:0 same:0 elementpointer:0 lanes:0:i1 anyint|vsseg4.mask
17-19||anyvector same:0 same:0 same:0 p0 lanes:0:i1 anyint|vsseg4.mask
14-16||anyvector same:0 same:0 same:0 same:0 elementpointer:0 anyint|vsseg5
17-19||anyvector same:0 same:0 same:0 same:0 p0 anyint|vsseg5
14-16||anyvector same:0 same:0 same:0 same:0 elementpointer:0 lanes:0:i1 anyint|vsseg5.mask
17-19||anyvector same:0 same:0 same:0 same:0 p0 lanes:0:i1 anyint|vsseg5.mask
14-16||anyvector same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint|vsseg6
17-19||anyvector same:0 same:0 same:0 same:0 same:0 p0 anyint|vsseg6
14-16||anyvector same:0 same:0 same:0 same:0 same:0 elementpointer:0 lanes:0:i1 anyint|vsseg6.mask
17-19||anyvector same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 anyint|vsseg6.mask
14-16||anyvector same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint|vsseg7
17-19||anyvector same:0 same:0 same:0 same:0 same:0 same:0 p0 anyint|vsseg7
14-16||anyvector same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 lanes:0:i1 anyint|vsseg7.mask
17-19||anyvector same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 anyint|vsseg7.mask
14-16||anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint|vsseg8
17-19||anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 anyint|vsseg8
14-16||anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 lanes:0:i1 anyint|vsseg8.mask
17-19||anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 anyint|vsseg8.mask
14-16||anyvector same:0 elementpointer:0 anyint same:1|vssseg2
17-19||anyvector same:0 p0 anyint same:1|vssseg2
20-20||any p0 anyint same:1 same:1!|vssseg2 vssseg3 vssseg4 vssseg5 vssseg6 vssseg7 vssseg8
21-22||any anyptr anyint same:2 same:2!|vssseg2 vssseg3 vssseg4 vssseg5 vssseg6 vssseg7 vssseg8
14-16||anyvector same:0 elementpointer:0 anyint lanes:0:i1 same:1|vssseg2.mask
17-19||anyvector same:0 p0 anyint lanes:0:i1 same:1|vssseg2.mask
20-20||any p0 anyint anyvector same:1 same:1!|vssseg2.mask vssseg3.mask vssseg4.mask vssseg5.mask vssseg6.mask vssseg7.mask vssseg8.mask
21-22||any anyptr anyint anyvector same:2 same:2!|vssseg2.mask vssseg3.mask vssseg4.mask vssseg5.mask vssseg6.mask vssseg7.mask vssseg8.mask
14-16||anyvector same:0 same:0 elementpointer:0 anyint same:1|vssseg3
17-19||anyvector same:0 same:0 p0 anyint same:1|vssseg3
14-16||anyvector same:0 same:0 elementpointer:0 anyint lanes:0:i1 same:1|vssseg3.mask
17-19||anyvector same:0 same:0 p0 anyint lanes:0:i1 same:1|vssseg3.mask
14-16||anyvector same:0 same:0 same:0 elementpointer:0 anyint same:1|vssseg4
17-19||anyvector same:0 same:0 same:0 p0 anyint same:1|vssseg4
14-16||anyvector same:0 same:0 same:0 elementpointer:0 anyint lanes:0:i1 same:1|vssseg4.mask
17-19||anyvector same:0 same:0 same:0 p0 anyint lanes:0:i1 same:1|vssseg4.mask
14-16||anyvector same:0 same:0 same:0 same:0 elementpointer:0 anyint same:1|vssseg5
17-19||anyvector same:0 same:0 same:0 same:0 p0 anyint same:1|vssseg5
14-16||anyvector same:0 same:0 same:0 same:0 elementpointer:0 anyint lanes:0:i1 same:1|vssseg5.mask
17-19||anyvector same:0 same:0 same:0 same:0 p0 anyint lanes:0:i1 same:1|vssseg5.mask
14-16||anyvector same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint same:1|vssseg6
17-19||anyvector same:0 same:0 same:0 same:0 same:0 p0 anyint same:1|vssseg6
14-16||anyvector same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint lanes:0:i1 same:1|vssseg6.mask
17-19||anyvector same:0 same:0 same:0 same:0 same:0 p0 anyint lanes:0:i1 same:1|vssseg6.mask
14-16||anyvector same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint same:1|vssseg7
17-19||anyvector same:0 same:0 same:0 same:0 same:0 same:0 p0 anyint same:1|vssseg7
14-16||anyvector same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint lanes:0:i1 same:1|vssseg7.mask
17-19||anyvector same:0 same:0 same:0 same:0 same:0 same:0 p0 anyint lanes:0:i1 same:1|vssseg7.mask
14-16||anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint same:1|vssseg8
17-19||anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 anyint same:1|vssseg8
14-16||anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 elementpointer:0 anyint lanes:0:i1 same:1|vssseg8.mask
17-19||anyvector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 anyint lanes:0:i1 same:1|vssseg8.mask
15-22|anyvector|same:0 any anyvector anyint same:3!|vwmacc vwmaccsu vwmaccu vwmaccus
15-22|anyvector|same:0 any anyvector lanes:0:i1 anyint same:3!|vwmacc.mask vwmaccsu.mask vwmaccu.mask vwmaccus.mask
18-22|anyvector|same:0 anyvector any anyint|vwsll
18-22|anyvector|same:0 anyvector any lanes:0:i1 anyint same:3!|vwsll.mask`,
s390: `20-22|i64|i64 i64|bdepg bextg
14-22|i32||efpc etnd tend
14-16|i32|p0i8 i32!|lcbb
17-22|i32|p0 i32!|lcbb
14-16||i64 p0i64|ntstg
17-22||i64 p0|ntstg
14-22||i32|ppa.txassist sfpc
14-22||i64|tabort
14-16|i32|p0i8 i32|tbegin tbegin.nofloat
17-22|i32|p0 i32|tbegin tbegin.nofloat
14-16||p0i8 i32|tbeginc
17-22||p0 i32|tbeginc
14-22|i32|anyfloat i64|tdc
14-22|v16i8|v16i8 v16i8|vaccb vavgb vavglb vfeeb vfeezb vfeneb vfenezb vmhb vmlhb vscbib vsl vslb vsra vsrab vsrl vsrlb
14-17|v16i8|v16i8 v16i8 v16i8|vacccq vacq vsbcbiq vsbiq
18-22|i128|i128 i128 i128|vacccq vacq vsbcbiq vsbiq
14-22|v4i32|v4i32 v4i32|vaccf vavgf vavglf vcksm vfeef vfeezf vfenef vfenezf vmhf vmlhf vscbif
14-22|v2i64|v2i64 v2i64|vaccg vavgg vavglg vscbig
14-22|v8i16|v8i16 v8i16|vacch vavgh vavglh vfeeh vfeezh vfeneh vfenezh vmhh vmlhh vscbih
14-17|v16i8|v16i8 v16i8|vaccq vaq verllvb vscbiq vsq
18-22|i128|i128 i128|vaccq vaq vscbiq vsq
20-22|i128|i128 i128|vavglq vavgq vmhq vmlhq
14-22|v2i64|v16i8 v16i8|vbperm
14-22|v16i8 i32|v16i8 v16i8|vceqbs vchbs vchlbs vfeebs vfeezbs vfenebs vfenezbs
14-22|v4i32 i32|v4i32 v4i32|vceqfs vchfs vchlfs vfeefs vfeezfs vfenefs vfenezfs
14-22|v2i64 i32|v2i64 v2i64|vceqgs vchgs vchlgs
14-22|v8i16 i32|v8i16 v8i16|vceqhs vchhs vchlhs vfeehs vfeezhs vfenehs vfenezhs
20-22|i128 i32|i128 i128|vceqqs vchlqs vchqs
14-22|v8i16|v8i16 i32!|vcfn vcnf
14-22|v4f32|v8i16 i32!|vclfnhs vclfnls
14-22|v8i16|v4f32 v4f32 i32!|vcrnfs
14-22|v16i8|v16i8 v16i8 v16i8 i32!|verimb vstrcb vstrczb
14-22|v4i32|v4i32 v4i32 v4i32 i32!|verimf vstrcf vstrczf
14-22|v2i64|v2i64 v2i64 v2i64 i32!|verimg
14-22|v8i16|v8i16 v8i16 v8i16 i32!|verimh vstrch vstrczh
14-17|v16i8|v16i8 i32|verllb
14-17|v4i32|v4i32 i32|verllf
14-17|v2i64|v2i64 i32|verllg
14-17|v8i16|v8i16 i32|verllh
14-17|v4i32|v4i32 v4i32|verllvf
14-17|v2i64|v2i64 v2i64|verllvg
14-17|v8i16|v8i16 v8i16|verllvh
20-22|v16i8|v16i8 v16i8 v16i8 i32!|veval
14-22|v16i8|v16i8 v16i8 i32!|vfaeb vfaezb vsld vsldb vsrd
14-22|v16i8 i32|v16i8 v16i8 i32!|vfaebs vfaezbs
14-22|v4i32|v4i32 v4i32 i32!|vfaef vfaezf
14-22|v4i32 i32|v4i32 v4i32 i32!|vfaefs vfaezfs
14-22|v8i16|v8i16 v8i16 i32!|vfaeh vfaezh
14-22|v8i16 i32|v8i16 v8i16 i32!|vfaehs vfaezhs
14-22|v2i64 i32|v2f64 v2f64|vfcedbs vfchdbs vfchedbs
14-22|v4i32 i32|v4f32 v4f32|vfcesbs vfchesbs vfchsbs
14-22|v2f64|v2f64 i32! i32!|vfidb
14-22|v4f32|v4f32 i32! i32!|vfisb
14-22|v2f64|v2f64 v2f64 i32!|vfmaxdb vfmindb
14-22|v4f32|v4f32 v4f32 i32!|vfmaxsb vfminsb
14-22|v2i64 i32|v2f64 i32!|vftcidb
14-22|v4i32 i32|v4f32 i32!|vftcisb
20-22|v16i8|v8i16|vgemb
20-22|v4i32|v16i8|vgemf
20-22|v2i64|v16i8|vgemg
20-22|v8i16|v16i8|vgemh
20-22|i128|v16i8|vgemq
14-22|v8i16|v16i8 v16i8 v8i16|vgfmab vmaeb vmaleb vmalob vmaob
14-22|v2i64|v4i32 v4i32 v2i64|vgfmaf vmaef vmalef vmalof vmaof
14-17|v16i8|v2i64 v2i64 v16i8|vgfmag
18-22|i128|v2i64 v2i64 i128|vgfmag
14-22|v4i32|v8i16 v8i16 v4i32|vgfmah vmaeh vmaleh vmaloh vmaoh
14-22|v8i16|v16i8 v16i8|vgfmb vmeb vmleb vmlob vmob
14-22|v2i64|v4i32 v4i32|vgfmf vmef vmlef vmlof vmof vsumgf
14-17|v16i8|v2i64 v2i64|vgfmg vsumqg
18-22|i128|v2i64 v2i64|vgfmg vsumqg
14-22|v4i32|v8i16 v8i16|vgfmh vmeh vmleh vmloh vmoh vsumh
14-22|v16i8|v16i8|vistrb
14-22|v16i8 i32|v16i8|vistrbs
14-22|v4i32|v4i32|vistrf
14-22|v4i32 i32|v4i32|vistrfs
14-22|v8i16|v8i16|vistrh
14-22|v8i16 i32|v8i16|vistrhs
14-16|v16i8|p0i8 i32!|vlbb
17-22|v16i8|p0 i32!|vlbb
14-16|v16i8|i32 p0i8|vll vlrl
17-22|v16i8|i32 p0|vll vlrl
20-22|i128|v2i64 v2i64 i128|vmaeg vmaleg vmalog vmaog
14-22|v16i8|v16i8 v16i8 v16i8|vmahb vmalhb vperm
14-22|v4i32|v4i32 v4i32 v4i32|vmahf vmalhf
20-22|v2i64|v2i64 v2i64 v2i64|vmahg vmalhg
14-22|v8i16|v8i16 v8i16 v8i16|vmahh vmalhh
20-22|i128|i128 i128 i128|vmahq vmalhq
20-22|i128|v2i64 v2i64|vmeg vmleg vmlog vmog
20-22|v2i64|v2i64 v2i64|vmhg vmlhg
14-17|v16i8|v2i64 v2i64 v16i8 i32!|vmslg
18-22|i128|v2i64 v2i64 i128 i32!|vmslg
14-22|v2i64|v2i64 v2i64 i32!|vpdi
14-22|v8i16|v4i32 v4i32|vpklsf vpksf
14-22|v8i16 i32|v4i32 v4i32|vpklsfs vpksfs
14-22|v4i32|v2i64 v2i64|vpklsg vpksg
14-22|v4i32 i32|v2i64 v2i64|vpklsgs vpksgs
14-22|v16i8|v8i16 v8i16|vpklsh vpksh
14-22|v16i8 i32|v8i16 v8i16|vpklshs vpkshs
14-16||v16i8 i32 p0i8|vstl vstrl
17-22||v16i8 i32 p0|vstl vstrl
14-22|v16i8 i32|v16i8 v16i8 v16i8 i32!|vstrcbs vstrczbs
14-22|v4i32 i32|v4i32 v4i32 v4i32 i32!|vstrcfs vstrczfs
14-22|v8i16 i32|v8i16 v8i16 v8i16 i32!|vstrchs vstrczhs
14-22|v16i8 i32|v16i8 v16i8 v16i8|vstrsb vstrszb
14-22|v16i8 i32|v4i32 v4i32 v16i8|vstrsf vstrszf
14-22|v16i8 i32|v8i16 v8i16 v16i8|vstrsh vstrszh
14-22|v4i32|v16i8 v16i8|vsumb
14-22|v2i64|v8i16 v8i16|vsumgh
14-17|v16i8|v4i32 v4i32|vsumqf
18-22|i128|v4i32 v4i32|vsumqf
14-22|i32|v16i8 v16i8|vtm
14-22|v8i16|v16i8|vuphb vuplb vuplhb vupllb
14-22|v2i64|v4i32|vuphf vuplf vuplhf vupllf
20-22|i128|v2i64|vuphg vuplg vuplhg vupllg
14-22|v4i32|v8i16|vuphh vuplhh vuplhw vupllh`,
spv: `19-22|i1|any|all any
16-19|any||alloca
20-22|any|i8!|alloca
19-19|any|anyint|alloca.array
20-22|any|anyint i8!|alloca.array
21-22||any i32! metadata|assign.aliasing.decoration
19-22||any metadata|assign.decoration
21-22||any metadata|assign.fpmaxerror.decoration assign.name
15-20||any ...|assign.name
18-22||any metadata i32!|assign.ptr.type
15-22||any metadata|assign.type
18-22||i1|assume
15-22|any|any|bitcast
15-22|i32|any ...|cmpxchg
15-18|i32|...|const.composite
19-22|any|...|const.composite
19-19|p0|i8|create.handle
20-22|anyfloat|same:0 same:0|cross
22-22|anyfloat|same:0|ddx ddx.coarse ddx.fine ddy ddy.coarse ddy.fine fwidth
20-22|same:0|anyfloat|degrees frac normalize radians
20-22|||discard group.memory.barrier.with.group.sync
20-22|element:0|anyfloat same:0|distance
20-22|i32|i32 i32 i32|dot4add.i8packed dot4add.u8packed
18-22|anyint|same:0 same:0|expect
15-22|any|any anyint|extractelt
15-22|any|i32 ...|extractv
21-22|same:0|anyfloat same:0 same:0|faceforward smoothstep
20-22|element:0|anyfloat lanes:0:unchecked|fdot
20-22|lanes:0:i32|anyint|firstbitlow firstbitshigh firstbituhigh
21-22|i32||flattened.thread.id.in.group num.subgroups subgroup.id subgroup.local.invocation.id subgroup.max.size subgroup.size wave.get.lane.count
21-22|anyptr|p4|generic.cast.to.ptr.explicit
15-22|anyptr|i1! any ...|gep
21-22|anyint|i32|global.offset global.size group.id num.workgroups thread.id thread.id.in.group workgroup.size
20-20|i32|i32|group.id thread.id.in.group
15-22||any any|init.global
19-22||metadata metadata ...|inline.asm
15-22|any|any any anyint|insertelt
15-22|i32|i32 any ...|insertv
22-22|lanes:0:i1|anyfloat|isinf isnan
20-22|element:0|anyfloat|length
19-22|same:0|anyfloat same:0 same:0|lerp
19-22||i64! anyptr|lifetime.end lifetime.start
15-22|i32|anyptr i16! i8!|load
20-22||...|loop.merge
20-22|anyfloat|same:0 same:0 same:0|nclamp
18-22|any|any metadata i32!|ptrcast
22-22|anyptr|any|pushconstant.getpointer
21-22|same:0|anyfloat same:0|reflect
22-22|same:0|anyfloat same:0 anyfloat|refract
22-22|any|any i32 i32|resource.counterhandlefrombinding resource.counterhandlefromimplicitbinding
22-22|i32|any|resource.getdimensions.x
20-22|anyptr|any i32|resource.getpointer
20-20|any|i32 i32 i32 i32 i1|resource.handlefrombinding
21-21|any|i32 i32 i32 i32 i1 p0|resource.handlefrombinding resource.handlefromimplicitbinding
22-22|any|i32 i32 i32 i32 p0|resource.handlefrombinding resource.handlefromimplicitbinding
20-22|any|any i32|resource.load.typedbuffer
22-22|i32|i32|resource.nonuniformindex
20-22||any i32 anyvector|resource.store.typedbuffer
20-22|i32|any i8|resource.updatecounter
19-22|same:0|anyfloat|rsqrt
20-22|anyfloat|same:0|saturate
20-22|anyint|same:0 same:0 same:0|sclamp uclamp
20-22|element:0|anyint lanes:0:unchecked|sdot udot
20-22||any i32!|selection.merge
20-22|lanes:0:i32|any|sign
20-22|same:0|same:0 anyfloat|step
15-22||any anyptr i16! i8!|store
15-22||any ...|switch
19-20|i32|i32|thread.id
15-22|any|any metadata|track.constant
17-22|i32||undef
22-22|anyfloat|i32|unpackhalf2x16
16-22|||unreachable
15-22||any|unref.global
20-22||metadata|value.md
20-22|i32|i1|wave.active.countbits
20-22|i1|i1|wave.all wave.any
22-22|v4i32|i1|wave.ballot
20-22|i1||wave.is.first.lane
20-22|any|same:0 i32|wave.readlane
20-22|any|same:0|wave.reduce.max wave.reduce.sum wave.reduce.umax
22-22|any|same:0|wave.reduce.min wave.reduce.umin`,
ve: `14-22|v512i1|v512i1 v512i1|vl.andm.MMM vl.eqvm.MMM vl.nndm.MMM vl.orm.MMM vl.xorm.MMM
14-22|v256i1|v256i1 v256i1|vl.andm.mmm vl.eqvm.mmm vl.nndm.mmm vl.orm.mmm vl.xorm.mmm
14-22|v256i1|v512i1|vl.extract.vm512l vl.extract.vm512u
15-22||i32|vl.fencec.s vl.fencem.s
15-22|||vl.fencei
15-22|i64|i64 i32|vl.fidcr.sss
14-22|v512i1|v512i1 v256i1|vl.insert.vm512l vl.insert.vm512u
15-22|i64|i64 i64|vl.lcr.sss
14-22|v256f64|v256f64 i32 i64|vl.lsv.vvss
14-22|v512i1|v512i1 i64 i64|vl.lvm.MMss
14-22|v256i1|v256i1 i64 i64|vl.lvm.mmss
14-22|f64|v256f64 i32|vl.lvsd.svs
14-22|i64|v256f64 i32|vl.lvsl.svs
14-22|f32|v256f64 i32|vl.lvss.svs
14-22|i64|v256i1 i32|vl.lzvm.sml vl.pcvm.sml vl.tovm.sml
14-22|v512i1|v512i1|vl.negm.MM
14-22|v256i1|v256i1|vl.negm.mm
14-16|i64|p0i8|vl.pack.f32a
17-22|i64|p0|vl.pack.f32a
14-16|i64|p0i8 p0i8|vl.pack.f32p
17-22|i64|p0 p0|vl.pack.f32p
14-16||i64 p0i8 i32|vl.pfchv.ssl vl.pfchvnc.ssl
17-22||i64 p0 i32|vl.pfchv.ssl vl.pfchvnc.ssl
14-22|v256f64|i64 v256f64 v512i1 v256f64 i32|vl.pvadds.vsvMvl vl.pvaddu.vsvMvl vl.pvand.vsvMvl vl.pvcmps.vsvMvl vl.pvcmpu.vsvMvl vl.pveqv.vsvMvl vl.pvfadd.vsvMvl vl.pvfcmp.vsvMvl vl.pvfmax.vsvMvl vl.pvfmin.vsvMvl vl.pvfmul.vsvMvl vl.pvfsub.vsvMvl vl.pvmaxs.vsvMvl vl.pvmins.vsvMvl vl.pvor.vsvMvl vl.pvsubs.vsvMvl vl.pvsubu.vsvMvl vl.pvxor.vsvMvl
14-22|v256f64|i64 v256f64 i32|vl.pvadds.vsvl vl.pvaddu.vsvl vl.pvand.vsvl vl.pvbrd.vsvl vl.pvcmps.vsvl vl.pvcmpu.vsvl vl.pveqv.vsvl vl.pvfadd.vsvl vl.pvfcmp.vsvl vl.pvfmax.vsvl vl.pvfmin.vsvl vl.pvfmul.vsvl vl.pvfsub.vsvl vl.pvmaxs.vsvl vl.pvmins.vsvl vl.pvor.vsvl vl.pvsubs.vsvl vl.pvsubu.vsvl vl.pvxor.vsvl vl.vaddsl.vsvl vl.vaddul.vsvl vl.vand.vsvl vl.vbrdl.vsvl vl.vcmpsl.vsvl vl.vcmpul.vsvl vl.vdivsl.vsvl vl.vdivul.vsvl vl.veqv.vsvl vl.vmaxsl.vsvl vl.vminsl.vsvl vl.vmulsl.vsvl vl.vmulul.vsvl vl.vor.vsvl vl.vsubsl.vsvl vl.vsubul.vsvl vl.vxor.vsvl
14-22|v256f64|i64 v256f64 v256f64 i32|vl.pvadds.vsvvl vl.pvaddu.vsvvl vl.pvand.vsvvl vl.pvcmps.vsvvl vl.pvcmpu.vsvvl vl.pveqv.vsvvl vl.pvfadd.vsvvl vl.pvfcmp.vsvvl vl.pvfmad.vsvvl vl.pvfmax.vsvvl vl.pvfmin.vsvvl vl.pvfmsb.vsvvl vl.pvfmul.vsvvl vl.pvfnmad.vsvvl vl.pvfnmsb.vsvvl vl.pvfsub.vsvvl vl.pvmaxs.vsvvl vl.pvmins.vsvvl vl.pvor.vsvvl vl.pvsubs.vsvvl vl.pvsubu.vsvvl vl.pvxor.vsvvl vl.vaddsl.vsvvl vl.vaddul.vsvvl vl.vand.vsvvl vl.vcmpsl.vsvvl vl.vcmpul.vsvvl vl.vdivsl.vsvvl vl.vdivul.vsvvl vl.veqv.vsvvl vl.vmaxsl.vsvvl vl.vminsl.vsvvl vl.vmulsl.vsvvl vl.vmulul.vsvvl vl.vor.vsvvl vl.vsubsl.vsvvl vl.vsubul.vsvvl vl.vxor.vsvvl
14-22|v256f64|v256f64 v256f64 v512i1 v256f64 i32|vl.pvadds.vvvMvl vl.pvaddu.vvvMvl vl.pvand.vvvMvl vl.pvcmps.vvvMvl vl.pvcmpu.vvvMvl vl.pveqv.vvvMvl vl.pvfadd.vvvMvl vl.pvfcmp.vvvMvl vl.pvfmax.vvvMvl vl.pvfmin.vvvMvl vl.pvfmul.vvvMvl vl.pvfsub.vvvMvl vl.pvmaxs.vvvMvl vl.pvmins.vvvMvl vl.pvor.vvvMvl vl.pvsla.vvvMvl vl.pvsll.vvvMvl vl.pvsra.vvvMvl vl.pvsrl.vvvMvl vl.pvsubs.vvvMvl vl.pvsubu.vvvMvl vl.pvxor.vvvMvl vl.vmrgw.vvvMvl
14-22|v256f64|v256f64 v256f64 i32|vl.pvadds.vvvl vl.pvaddu.vvvl vl.pvand.vvvl vl.pvcmps.vvvl vl.pvcmpu.vvvl vl.pvcvtsw.vvvl vl.pvcvtws.vvvl vl.pvcvtwsrz.vvvl vl.pveqv.vvvl vl.pvfadd.vvvl vl.pvfcmp.vvvl vl.pvfmax.vvvl vl.pvfmin.vvvl vl.pvfmul.vvvl vl.pvfsub.vvvl vl.pvmaxs.vvvl vl.pvmins.vvvl vl.pvor.vvvl vl.pvrcp.vvvl vl.pvrsqrt.vvvl vl.pvrsqrtnex.vvvl vl.pvsla.vvvl vl.pvsll.vvvl vl.pvsra.vvvl vl.pvsrl.vvvl vl.pvsubs.vvvl vl.pvsubu.vvvl vl.pvxor.vvvl vl.vaddsl.vvvl vl.vaddswsx.vvvl vl.vaddswzx.vvvl vl.vaddul.vvvl vl.vadduw.vvvl vl.vand.vvvl vl.vcmpsl.vvvl vl.vcmpswsx.vvvl vl.vcmpswzx.vvvl vl.vcmpul.vvvl vl.vcmpuw.vvvl vl.vcvtdl.vvvl vl.vcvtds.vvvl vl.vcvtdw.vvvl vl.vcvtld.vvvl vl.vcvtldrz.vvvl vl.vcvtsd.vvvl vl.vcvtsw.vvvl vl.vcvtwdsx.vvvl vl.vcvtwdsxrz.vvvl vl.vcvtwdzx.vvvl vl.vcvtwdzxrz.vvvl vl.vcvtwssx.vvvl vl.vcvtwssxrz.vvvl vl.vcvtwszx.vvvl vl.vcvtwszxrz.vvvl vl.vdivsl.vvvl vl.vdivswsx.vvvl vl.vdivswzx.vvvl vl.vdivul.vvvl vl.vdivuw.vvvl vl.veqv.vvvl vl.vfaddd.vvvl vl.vfadds.vvvl vl.vfcmpd.vvvl vl.vfcmps.vvvl vl.vfdivd.vvvl vl.vfdivs.vvvl vl.vfmaxd.vvvl vl.vfmaxs.vvvl vl.vfmind.vvvl vl.vfmins.vvvl vl.vfmuld.vvvl vl.vfmuls.vvvl vl.vfrmaxdfst.vvvl vl.vfrmaxdlst.vvvl vl.vfrmaxsfst.vvvl vl.vfrmaxslst.vvvl vl.vfrmindfst.vvvl vl.vfrmindlst.vvvl vl.vfrminsfst.vvvl vl.vfrminslst.vvvl vl.vfsqrtd.vvvl vl.vfsqrts.vvvl vl.vfsubd.vvvl vl.vfsubs.vvvl vl.vmaxsl.vvvl vl.vmaxswsx.vvvl vl.vmaxswzx.vvvl vl.vminsl.vvvl vl.vminswsx.vvvl vl.vminswzx.vvvl vl.vmulsl.vvvl vl.vmulslw.vvvl vl.vmulswsx.vvvl vl.vmulswzx.vvvl vl.vmulul.vvvl vl.vmuluw.vvvl vl.vor.vvvl vl.vrcpd.vvvl vl.vrcps.vvvl vl.vrmaxslfst.vvvl vl.vrmaxsllst.vvvl vl.vrmaxswfstsx.vvvl vl.vrmaxswfstzx.vvvl vl.vrmaxswlstsx.vvvl vl.vrmaxswlstzx.vvvl vl.vrminslfst.vvvl vl.vrminsllst.vvvl vl.vrminswfstsx.vvvl vl.vrminswfstzx.vvvl vl.vrminswlstsx.vvvl vl.vrminswlstzx.vvvl vl.vrsqrtd.vvvl vl.vrsqrtdnex.vvvl vl.vrsqrts.vvvl vl.vrsqrtsnex.vvvl vl.vslal.vvvl vl.vslawsx.vvvl vl.vslawzx.vvvl vl.vsll.vvvl vl.vsral.vvvl vl.vsrawsx.vvvl vl.vsrawzx.vvvl vl.vsrl.vvvl vl.vsubsl.vvvl vl.vsubswsx.vvvl vl.vsubswzx.vvvl vl.vsubul.vvvl vl.vsubuw.vvvl vl.vxor.vvvl
14-22|v256f64|v256f64 v256f64 v256f64 i32|vl.pvadds.vvvvl vl.pvaddu.vvvvl vl.pvand.vvvvl vl.pvcmps.vvvvl vl.pvcmpu.vvvvl vl.pveqv.vvvvl vl.pvfadd.vvvvl vl.pvfcmp.vvvvl vl.pvfmad.vvvvl vl.pvfmax.vvvvl vl.pvfmin.vvvvl vl.pvfmsb.vvvvl vl.pvfmul.vvvvl vl.pvfnmad.vvvvl vl.pvfnmsb.vvvvl vl.pvfsub.vvvvl vl.pvmaxs.vvvvl vl.pvmins.vvvvl vl.pvor.vvvvl vl.pvsla.vvvvl vl.pvsll.vvvvl vl.pvsra.vvvvl vl.pvsrl.vvvvl vl.pvsubs.vvvvl vl.pvsubu.vvvvl vl.pvxor.vvvvl vl.vaddsl.vvvvl vl.vaddswsx.vvvvl vl.vaddswzx.vvvvl vl.vaddul.vvvvl vl.vadduw.vvvvl vl.vand.vvvvl vl.vcmpsl.vvvvl vl.vcmpswsx.vvvvl vl.vcmpswzx.vvvvl vl.vcmpul.vvvvl vl.vcmpuw.vvvvl vl.vdivsl.vvvvl vl.vdivswsx.vvvvl vl.vdivswzx.vvvvl vl.vdivul.vvvvl vl.vdivuw.vvvvl vl.veqv.vvvvl vl.vfaddd.vvvvl vl.vfadds.vvvvl vl.vfcmpd.vvvvl vl.vfcmps.vvvvl vl.vfdivd.vvvvl vl.vfdivs.vvvvl vl.vfmadd.vvvvl vl.vfmads.vvvvl vl.vfmaxd.vvvvl vl.vfmaxs.vvvvl vl.vfmind.vvvvl vl.vfmins.vvvvl vl.vfmsbd.vvvvl vl.vfmsbs.vvvvl vl.vfmuld.vvvvl vl.vfmuls.vvvvl vl.vfnmadd.vvvvl vl.vfnmads.vvvvl vl.vfnmsbd.vvvvl vl.vfnmsbs.vvvvl vl.vfsubd.vvvvl vl.vfsubs.vvvvl vl.vmaxsl.vvvvl vl.vmaxswsx.vvvvl vl.vmaxswzx.vvvvl vl.vminsl.vvvvl vl.vminswsx.vvvvl vl.vminswzx.vvvvl vl.vmulsl.vvvvl vl.vmulslw.vvvvl vl.vmulswsx.vvvvl vl.vmulswzx.vvvvl vl.vmulul.vvvvl vl.vmuluw.vvvvl vl.vor.vvvvl vl.vslal.vvvvl vl.vslawsx.vvvvl vl.vslawzx.vvvvl vl.vsll.vvvvl vl.vsral.vvvvl vl.vsrawsx.vvvvl vl.vsrawzx.vvvvl vl.vsrl.vvvvl vl.vsubsl.vvvvl vl.vsubswsx.vvvvl vl.vsubswzx.vvvvl vl.vsubul.vvvvl vl.vsubuw.vvvvl vl.vxor.vvvvl
14-22|v256f64|i64 v512i1 v256f64 i32|vl.pvbrd.vsMvl
14-22|v256f64|i64 i32|vl.pvbrd.vsl vl.vbrdl.vsl
15-22|v256f64|v256f64 v512i1 v256f64 i32|vl.pvbrv.vvMvl vl.pvldz.vvMvl vl.pvpcnt.vvMvl
15-22|v256f64|v256f64 i32|vl.pvbrv.vvl vl.pvbrvlo.vvl vl.pvbrvup.vvl vl.pvldz.vvl vl.pvldzlo.vvl vl.pvldzup.vvl vl.pvpcnt.vvl vl.pvpcntlo.vvl vl.pvpcntup.vvl vl.vbrv.vvl vl.vldz.vvl vl.vpcnt.vvl
15-22|v256f64|v256f64 v256f64 i32|vl.pvbrv.vvvl vl.pvbrvlo.vvvl vl.pvbrvup.vvvl vl.pvldz.vvvl vl.pvldzlo.vvvl vl.pvldzup.vvvl vl.pvpcnt.vvvl vl.pvpcntlo.vvvl vl.pvpcntup.vvvl vl.vbrv.vvvl vl.vldz.vvvl vl.vpcnt.vvvl
15-22|v256f64|v256f64 v256i1 v256f64 i32|vl.pvbrvlo.vvmvl vl.pvbrvup.vvmvl vl.pvldzlo.vvmvl vl.pvldzup.vvmvl vl.pvpcntlo.vvmvl vl.pvpcntup.vvmvl vl.vbrv.vvmvl vl.vldz.vvmvl vl.vpcnt.vvmvl
14-22|v256f64|v256f64 i32|vl.pvcvtsw.vvl vl.pvcvtws.vvl vl.pvcvtwsrz.vvl vl.pvrcp.vvl vl.pvrsqrt.vvl vl.pvrsqrtnex.vvl vl.pvseq.vvl vl.pvseqlo.vvl vl.pvsequp.vvl vl.vcvtdl.vvl vl.vcvtds.vvl vl.vcvtdw.vvl vl.vcvtld.vvl vl.vcvtldrz.vvl vl.vcvtsd.vvl vl.vcvtsw.vvl vl.vcvtwdsx.vvl vl.vcvtwdsxrz.vvl vl.vcvtwdzx.vvl vl.vcvtwdzxrz.vvl vl.vcvtwssx.vvl vl.vcvtwssxrz.vvl vl.vcvtwszx.vvl vl.vcvtwszxrz.vvl vl.vfrmaxdfst.vvl vl.vfrmaxdlst.vvl vl.vfrmaxsfst.vvl vl.vfrmaxslst.vvl vl.vfrmindfst.vvl vl.vfrmindlst.vvl vl.vfrminsfst.vvl vl.vfrminslst.vvl vl.vfsqrtd.vvl vl.vfsqrts.vvl vl.vfsumd.vvl vl.vfsums.vvl vl.vrand.vvl vl.vrcpd.vvl vl.vrcps.vvl vl.vrmaxslfst.vvl vl.vrmaxsllst.vvl vl.vrmaxswfstsx.vvl vl.vrmaxswfstzx.vvl vl.vrmaxswlstsx.vvl vl.vrmaxswlstzx.vvl vl.vrminslfst.vvl vl.vrminsllst.vvl vl.vrminswfstsx.vvl vl.vrminswfstzx.vvl vl.vrminswlstsx.vvl vl.vrminswlstzx.vvl vl.vror.vvl vl.vrsqrtd.vvl vl.vrsqrtdnex.vvl vl.vrsqrts.vvl vl.vrsqrtsnex.vvl vl.vrxor.vvl vl.vseq.vvl vl.vsuml.vvl vl.vsumwsx.vvl vl.vsumwzx.vvl
14-22|v256f64|v256f64 v512i1 v256f64 i32|vl.pvcvtws.vvMvl vl.pvcvtwsrz.vvMvl
14-22|v256f64|i64 v256f64 v256f64 v512i1 v256f64 i32|vl.pvfmad.vsvvMvl vl.pvfmsb.vsvvMvl vl.pvfnmad.vsvvMvl vl.pvfnmsb.vsvvMvl
14-22|v256f64|i64 v256f64 v256f64 v256f64 i32|vl.pvfmad.vsvvvl vl.pvfmsb.vsvvvl vl.pvfnmad.vsvvvl vl.pvfnmsb.vsvvvl
14-22|v256f64|v256f64 i64 v256f64 v512i1 v256f64 i32|vl.pvfmad.vvsvMvl vl.pvfmsb.vvsvMvl vl.pvfnmad.vvsvMvl vl.pvfnmsb.vvsvMvl
14-22|v256f64|v256f64 i64 v256f64 i32|vl.pvfmad.vvsvl vl.pvfmsb.vvsvl vl.pvfnmad.vvsvl vl.pvfnmsb.vvsvl vl.pvsla.vvsvl vl.pvsll.vvsvl vl.pvsra.vvsvl vl.pvsrl.vvsvl vl.vdivsl.vvsvl vl.vdivul.vvsvl vl.vslal.vvsvl vl.vsll.vvsvl vl.vsral.vvsvl vl.vsrl.vvsvl
14-22|v256f64|v256f64 i64 v256f64 v256f64 i32|vl.pvfmad.vvsvvl vl.pvfmsb.vvsvvl vl.pvfnmad.vvsvvl vl.pvfnmsb.vvsvvl
14-22|v256f64|v256f64 v256f64 v256f64 v512i1 v256f64 i32|vl.pvfmad.vvvvMvl vl.pvfmsb.vvvvMvl vl.pvfnmad.vvvvMvl vl.pvfnmsb.vvvvMvl
14-22|v256f64|v256f64 v256f64 v256f64 v256f64 i32|vl.pvfmad.vvvvvl vl.pvfmsb.vvvvvl vl.pvfnmad.vvvvvl vl.pvfnmsb.vvvvvl vl.vfmadd.vvvvvl vl.vfmads.vvvvvl vl.vfmsbd.vvvvvl vl.vfmsbs.vvvvvl vl.vfnmadd.vvvvvl vl.vfnmads.vvvvvl vl.vfnmsbd.vvvvvl vl.vfnmsbs.vvvvvl
14-22|v512i1|i32|vl.pvfmkaf.Ml vl.pvfmkat.Ml
14-22|v512i1|v256f64 v512i1 i32|vl.pvfmkseq.MvMl vl.pvfmkseqnan.MvMl vl.pvfmksge.MvMl vl.pvfmksgenan.MvMl vl.pvfmksgt.MvMl vl.pvfmksgtnan.MvMl vl.pvfmksle.MvMl vl.pvfmkslenan.MvMl vl.pvfmkslt.MvMl vl.pvfmksltnan.MvMl vl.pvfmksnan.MvMl vl.pvfmksne.MvMl vl.pvfmksnenan.MvMl vl.pvfmksnum.MvMl vl.pvfmkweq.MvMl vl.pvfmkweqnan.MvMl vl.pvfmkwge.MvMl vl.pvfmkwgenan.MvMl vl.pvfmkwgt.MvMl vl.pvfmkwgtnan.MvMl vl.pvfmkwle.MvMl vl.pvfmkwlenan.MvMl vl.pvfmkwlt.MvMl vl.pvfmkwltnan.MvMl vl.pvfmkwnan.MvMl vl.pvfmkwne.MvMl vl.pvfmkwnenan.MvMl vl.pvfmkwnum.MvMl
14-22|v512i1|v256f64 i32|vl.pvfmkseq.Mvl vl.pvfmkseqnan.Mvl vl.pvfmksge.Mvl vl.pvfmksgenan.Mvl vl.pvfmksgt.Mvl vl.pvfmksgtnan.Mvl vl.pvfmksle.Mvl vl.pvfmkslenan.Mvl vl.pvfmkslt.Mvl vl.pvfmksltnan.Mvl vl.pvfmksnan.Mvl vl.pvfmksne.Mvl vl.pvfmksnenan.Mvl vl.pvfmksnum.Mvl vl.pvfmkweq.Mvl vl.pvfmkweqnan.Mvl vl.pvfmkwge.Mvl vl.pvfmkwgenan.Mvl vl.pvfmkwgt.Mvl vl.pvfmkwgtnan.Mvl vl.pvfmkwle.Mvl vl.pvfmkwlenan.Mvl vl.pvfmkwlt.Mvl vl.pvfmkwltnan.Mvl vl.pvfmkwnan.Mvl vl.pvfmkwne.Mvl vl.pvfmkwnenan.Mvl vl.pvfmkwnum.Mvl
14-22|v256i1|v256f64 i32|vl.pvfmksloeq.mvl vl.pvfmksloeqnan.mvl vl.pvfmksloge.mvl vl.pvfmkslogenan.mvl vl.pvfmkslogt.mvl vl.pvfmkslogtnan.mvl vl.pvfmkslole.mvl vl.pvfmkslolenan.mvl vl.pvfmkslolt.mvl vl.pvfmksloltnan.mvl vl.pvfmkslonan.mvl vl.pvfmkslone.mvl vl.pvfmkslonenan.mvl vl.pvfmkslonum.mvl vl.pvfmksupeq.mvl vl.pvfmksupeqnan.mvl vl.pvfmksupge.mvl vl.pvfmksupgenan.mvl vl.pvfmksupgt.mvl vl.pvfmksupgtnan.mvl vl.pvfmksuple.mvl vl.pvfmksuplenan.mvl vl.pvfmksuplt.mvl vl.pvfmksupltnan.mvl vl.pvfmksupnan.mvl vl.pvfmksupne.mvl vl.pvfmksupnenan.mvl vl.pvfmksupnum.mvl vl.pvfmkwloeq.mvl vl.pvfmkwloeqnan.mvl vl.pvfmkwloge.mvl vl.pvfmkwlogenan.mvl vl.pvfmkwlogt.mvl vl.pvfmkwlogtnan.mvl vl.pvfmkwlole.mvl vl.pvfmkwlolenan.mvl vl.pvfmkwlolt.mvl vl.pvfmkwloltnan.mvl vl.pvfmkwlonan.mvl vl.pvfmkwlone.mvl vl.pvfmkwlonenan.mvl vl.pvfmkwlonum.mvl vl.pvfmkwupeq.mvl vl.pvfmkwupeqnan.mvl vl.pvfmkwupge.mvl vl.pvfmkwupgenan.mvl vl.pvfmkwupgt.mvl vl.pvfmkwupgtnan.mvl vl.pvfmkwuple.mvl vl.pvfmkwuplenan.mvl vl.pvfmkwuplt.mvl vl.pvfmkwupltnan.mvl vl.pvfmkwupnan.mvl vl.pvfmkwupne.mvl vl.pvfmkwupnenan.mvl vl.pvfmkwupnum.mvl vl.vfmkdeq.mvl vl.vfmkdeqnan.mvl vl.vfmkdge.mvl vl.vfmkdgenan.mvl vl.vfmkdgt.mvl vl.vfmkdgtnan.mvl vl.vfmkdle.mvl vl.vfmkdlenan.mvl vl.vfmkdlt.mvl vl.vfmkdltnan.mvl vl.vfmkdnan.mvl vl.vfmkdne.mvl vl.vfmkdnenan.mvl vl.vfmkdnum.mvl vl.vfmkleq.mvl vl.vfmkleqnan.mvl vl.vfmklge.mvl vl.vfmklgenan.mvl vl.vfmklgt.mvl vl.vfmklgtnan.mvl vl.vfmklle.mvl vl.vfmkllenan.mvl vl.vfmkllt.mvl vl.vfmklltnan.mvl vl.vfmklnan.mvl vl.vfmklne.mvl vl.vfmklnenan.mvl vl.vfmklnum.mvl vl.vfmkseq.mvl vl.vfmkseqnan.mvl vl.vfmksge.mvl vl.vfmksgenan.mvl vl.vfmksgt.mvl vl.vfmksgtnan.mvl vl.vfmksle.mvl vl.vfmkslenan.mvl vl.vfmkslt.mvl vl.vfmksltnan.mvl vl.vfmksnan.mvl vl.vfmksne.mvl vl.vfmksnenan.mvl vl.vfmksnum.mvl vl.vfmkweq.mvl vl.vfmkweqnan.mvl vl.vfmkwge.mvl vl.vfmkwgenan.mvl vl.vfmkwgt.mvl vl.vfmkwgtnan.mvl vl.vfmkwle.mvl vl.vfmkwlenan.mvl vl.vfmkwlt.mvl vl.vfmkwltnan.mvl vl.vfmkwnan.mvl vl.vfmkwne.mvl vl.vfmkwnenan.mvl vl.vfmkwnum.mvl
14-22|v256i1|v256f64 v256i1 i32|vl.pvfmksloeq.mvml vl.pvfmksloeqnan.mvml vl.pvfmksloge.mvml vl.pvfmkslogenan.mvml vl.pvfmkslogt.mvml vl.pvfmkslogtnan.mvml vl.pvfmkslole.mvml vl.pvfmkslolenan.mvml vl.pvfmkslolt.mvml vl.pvfmksloltnan.mvml vl.pvfmkslonan.mvml vl.pvfmkslone.mvml vl.pvfmkslonenan.mvml vl.pvfmkslonum.mvml vl.pvfmksupeq.mvml vl.pvfmksupeqnan.mvml vl.pvfmksupge.mvml vl.pvfmksupgenan.mvml vl.pvfmksupgt.mvml vl.pvfmksupgtnan.mvml vl.pvfmksuple.mvml vl.pvfmksuplenan.mvml vl.pvfmksuplt.mvml vl.pvfmksupltnan.mvml vl.pvfmksupnan.mvml vl.pvfmksupne.mvml vl.pvfmksupnenan.mvml vl.pvfmksupnum.mvml vl.pvfmkwloeq.mvml vl.pvfmkwloeqnan.mvml vl.pvfmkwloge.mvml vl.pvfmkwlogenan.mvml vl.pvfmkwlogt.mvml vl.pvfmkwlogtnan.mvml vl.pvfmkwlole.mvml vl.pvfmkwlolenan.mvml vl.pvfmkwlolt.mvml vl.pvfmkwloltnan.mvml vl.pvfmkwlonan.mvml vl.pvfmkwlone.mvml vl.pvfmkwlonenan.mvml vl.pvfmkwlonum.mvml vl.pvfmkwupeq.mvml vl.pvfmkwupeqnan.mvml vl.pvfmkwupge.mvml vl.pvfmkwupgenan.mvml vl.pvfmkwupgt.mvml vl.pvfmkwupgtnan.mvml vl.pvfmkwuple.mvml vl.pvfmkwuplenan.mvml vl.pvfmkwuplt.mvml vl.pvfmkwupltnan.mvml vl.pvfmkwupnan.mvml vl.pvfmkwupne.mvml vl.pvfmkwupnenan.mvml vl.pvfmkwupnum.mvml vl.vfmkdeq.mvml vl.vfmkdeqnan.mvml vl.vfmkdge.mvml vl.vfmkdgenan.mvml vl.vfmkdgt.mvml vl.vfmkdgtnan.mvml vl.vfmkdle.mvml vl.vfmkdlenan.mvml vl.vfmkdlt.mvml vl.vfmkdltnan.mvml vl.vfmkdnan.mvml vl.vfmkdne.mvml vl.vfmkdnenan.mvml vl.vfmkdnum.mvml vl.vfmkleq.mvml vl.vfmkleqnan.mvml vl.vfmklge.mvml vl.vfmklgenan.mvml vl.vfmklgt.mvml vl.vfmklgtnan.mvml vl.vfmklle.mvml vl.vfmkllenan.mvml vl.vfmkllt.mvml vl.vfmklltnan.mvml vl.vfmklnan.mvml vl.vfmklne.mvml vl.vfmklnenan.mvml vl.vfmklnum.mvml vl.vfmkseq.mvml vl.vfmkseqnan.mvml vl.vfmksge.mvml vl.vfmksgenan.mvml vl.vfmksgt.mvml vl.vfmksgtnan.mvml vl.vfmksle.mvml vl.vfmkslenan.mvml vl.vfmkslt.mvml vl.vfmksltnan.mvml vl.vfmksnan.mvml vl.vfmksne.mvml vl.vfmksnenan.mvml vl.vfmksnum.mvml vl.vfmkweq.mvml vl.vfmkweqnan.mvml vl.vfmkwge.mvml vl.vfmkwgenan.mvml vl.vfmkwgt.mvml vl.vfmkwgtnan.mvml vl.vfmkwle.mvml vl.vfmkwlenan.mvml vl.vfmkwlt.mvml vl.vfmkwltnan.mvml vl.vfmkwnan.mvml vl.vfmkwne.mvml vl.vfmkwnenan.mvml vl.vfmkwnum.mvml
14-22|v256f64|i32|vl.pvseq.vl vl.pvseqlo.vl vl.pvsequp.vl vl.vseq.vl
14-22|v256f64|v256f64 i64 v512i1 v256f64 i32|vl.pvsla.vvsMvl vl.pvsll.vvsMvl vl.pvsra.vvsMvl vl.pvsrl.vvsMvl
14-22|v256f64|v256f64 i64 i32|vl.pvsla.vvsl vl.pvsll.vvsl vl.pvsra.vvsl vl.pvsrl.vvsl vl.vdivsl.vvsl vl.vdivul.vvsl vl.vslal.vvsl vl.vsll.vvsl vl.vsral.vvsl vl.vsrl.vvsl
15-22||i64 i64 i64|vl.scr.sss
14-22|i64|v512i1 i64|vl.svm.sMs
14-22|i64|v256i1 i64|vl.svm.sms
14-22|||vl.svob
15-22|i64|i64 i64 i64|vl.tscr.ssss
14-22|v256f64|i64 v256f64 v256i1 v256f64 i32|vl.vaddsl.vsvmvl vl.vaddul.vsvmvl vl.vand.vsvmvl vl.vcmpsl.vsvmvl vl.vcmpul.vsvmvl vl.vdivsl.vsvmvl vl.vdivul.vsvmvl vl.veqv.vsvmvl vl.vmaxsl.vsvmvl vl.vminsl.vsvmvl vl.vmrg.vsvmvl vl.vmulsl.vsvmvl vl.vmulul.vsvmvl vl.vor.vsvmvl vl.vsubsl.vsvmvl vl.vsubul.vsvmvl vl.vxor.vsvmvl
14-22|v256f64|v256f64 v256f64 v256i1 v256f64 i32|vl.vaddsl.vvvmvl vl.vaddswsx.vvvmvl vl.vaddswzx.vvvmvl vl.vaddul.vvvmvl vl.vadduw.vvvmvl vl.vand.vvvmvl vl.vcmpsl.vvvmvl vl.vcmpswsx.vvvmvl vl.vcmpswzx.vvvmvl vl.vcmpul.vvvmvl vl.vcmpuw.vvvmvl vl.vdivsl.vvvmvl vl.vdivswsx.vvvmvl vl.vdivswzx.vvvmvl vl.vdivul.vvvmvl vl.vdivuw.vvvmvl vl.veqv.vvvmvl vl.vfaddd.vvvmvl vl.vfadds.vvvmvl vl.vfcmpd.vvvmvl vl.vfcmps.vvvmvl vl.vfdivd.vvvmvl vl.vfdivs.vvvmvl vl.vfmaxd.vvvmvl vl.vfmaxs.vvvmvl vl.vfmind.vvvmvl vl.vfmins.vvvmvl vl.vfmuld.vvvmvl vl.vfmuls.vvvmvl vl.vfsubd.vvvmvl vl.vfsubs.vvvmvl vl.vmaxsl.vvvmvl vl.vmaxswsx.vvvmvl vl.vmaxswzx.vvvmvl vl.vminsl.vvvmvl vl.vminswsx.vvvmvl vl.vminswzx.vvvmvl vl.vmrg.vvvmvl vl.vmulsl.vvvmvl vl.vmulswsx.vvvmvl vl.vmulswzx.vvvmvl vl.vmulul.vvvmvl vl.vmuluw.vvvmvl vl.vor.vvvmvl vl.vslal.vvvmvl vl.vslawsx.vvvmvl vl.vslawzx.vvvmvl vl.vsll.vvvmvl vl.vsral.vvvmvl vl.vsrawsx.vvvmvl vl.vsrawzx.vvvmvl vl.vsrl.vvvmvl vl.vsubsl.vvvmvl vl.vsubswsx.vvvmvl vl.vsubswzx.vvvmvl vl.vsubul.vvvmvl vl.vsubuw.vvvmvl vl.vxor.vvvmvl
14-22|v256f64|i32 v256f64 i32|vl.vaddswsx.vsvl vl.vaddswzx.vsvl vl.vadduw.vsvl vl.vbrdw.vsvl vl.vcmpswsx.vsvl vl.vcmpswzx.vsvl vl.vcmpuw.vsvl vl.vdivswsx.vsvl vl.vdivswzx.vsvl vl.vdivuw.vsvl vl.vmaxswsx.vsvl vl.vmaxswzx.vsvl vl.vminswsx.vsvl vl.vminswzx.vsvl vl.vmulslw.vsvl vl.vmulswsx.vsvl vl.vmulswzx.vsvl vl.vmuluw.vsvl vl.vmv.vsvl vl.vsubswsx.vsvl vl.vsubswzx.vsvl vl.vsubuw.vsvl
14-22|v256f64|i32 v256f64 v256i1 v256f64 i32|vl.vaddswsx.vsvmvl vl.vaddswzx.vsvmvl vl.vadduw.vsvmvl vl.vcmpswsx.vsvmvl vl.vcmpswzx.vsvmvl vl.vcmpuw.vsvmvl vl.vdivswsx.vsvmvl vl.vdivswzx.vsvmvl vl.vdivuw.vsvmvl vl.vmaxswsx.vsvmvl vl.vmaxswzx.vsvmvl vl.vminswsx.vsvmvl vl.vminswzx.vsvmvl vl.vmulswsx.vsvmvl vl.vmulswzx.vsvmvl vl.vmuluw.vsvmvl vl.vmv.vsvmvl vl.vsubswsx.vsvmvl vl.vsubswzx.vsvmvl vl.vsubuw.vsvmvl
14-22|v256f64|i32 v256f64 v256f64 i32|vl.vaddswsx.vsvvl vl.vaddswzx.vsvvl vl.vadduw.vsvvl vl.vcmpswsx.vsvvl vl.vcmpswzx.vsvvl vl.vcmpuw.vsvvl vl.vdivswsx.vsvvl vl.vdivswzx.vsvvl vl.vdivuw.vsvvl vl.vmaxswsx.vsvvl vl.vmaxswzx.vsvvl vl.vminswsx.vsvvl vl.vminswzx.vsvvl vl.vmulslw.vsvvl vl.vmulswsx.vsvvl vl.vmulswzx.vsvvl vl.vmuluw.vsvvl vl.vmv.vsvvl vl.vsubswsx.vsvvl vl.vsubswzx.vsvvl vl.vsubuw.vsvvl
14-22|v256f64|f64 i32|vl.vbrdd.vsl
14-22|v256f64|f64 v256i1 v256f64 i32|vl.vbrdd.vsmvl
14-22|v256f64|f64 v256f64 i32|vl.vbrdd.vsvl vl.vfaddd.vsvl vl.vfcmpd.vsvl vl.vfdivd.vsvl vl.vfmaxd.vsvl vl.vfmind.vsvl vl.vfmuld.vsvl vl.vfsubd.vsvl
14-22|v256f64|i64 v256i1 v256f64 i32|vl.vbrdl.vsmvl
14-22|v256f64|f32 i32|vl.vbrds.vsl
14-22|v256f64|f32 v256i1 v256f64 i32|vl.vbrds.vsmvl
14-22|v256f64|f32 v256f64 i32|vl.vbrds.vsvl vl.vfadds.vsvl vl.vfcmps.vsvl vl.vfdivs.vsvl vl.vfmaxs.vsvl vl.vfmins.vsvl vl.vfmuls.vsvl vl.vfsubs.vsvl
14-22|v256f64|i32 i32|vl.vbrdw.vsl
14-22|v256f64|i32 v256i1 v256f64 i32|vl.vbrdw.vsmvl
14-22|v256f64|v256f64 v256i1 v256f64 i32|vl.vcp.vvmvl vl.vcvtld.vvmvl vl.vcvtldrz.vvmvl vl.vcvtwdsx.vvmvl vl.vcvtwdsxrz.vvmvl vl.vcvtwdzx.vvmvl vl.vcvtwdzxrz.vvmvl vl.vcvtwssx.vvmvl vl.vcvtwssxrz.vvmvl vl.vcvtwszx.vvmvl vl.vcvtwszxrz.vvmvl vl.vex.vvmvl
14-22|v256f64|v256f64 i64 v256i1 v256f64 i32|vl.vdivsl.vvsmvl vl.vdivul.vvsmvl vl.vslal.vvsmvl vl.vsll.vvsmvl vl.vsral.vvsmvl vl.vsrl.vvsmvl
14-22|v256f64|v256f64 i32 i32|vl.vdivswsx.vvsl vl.vdivswzx.vvsl vl.vdivuw.vvsl vl.vslawsx.vvsl vl.vslawzx.vvsl vl.vsrawsx.vvsl vl.vsrawzx.vvsl
14-22|v256f64|v256f64 i32 v256i1 v256f64 i32|vl.vdivswsx.vvsmvl vl.vdivswzx.vvsmvl vl.vdivuw.vvsmvl vl.vslawsx.vvsmvl vl.vslawzx.vvsmvl vl.vsrawsx.vvsmvl vl.vsrawzx.vvsmvl
14-22|v256f64|v256f64 i32 v256f64 i32|vl.vdivswsx.vvsvl vl.vdivswzx.vvsvl vl.vdivuw.vvsvl vl.vslawsx.vvsvl vl.vslawzx.vvsvl vl.vsrawsx.vvsvl vl.vsrawzx.vvsvl
14-22|v256f64|f64 v256f64 v256i1 v256f64 i32|vl.vfaddd.vsvmvl vl.vfcmpd.vsvmvl vl.vfdivd.vsvmvl vl.vfmaxd.vsvmvl vl.vfmind.vsvmvl vl.vfmuld.vsvmvl vl.vfsubd.vsvmvl
14-22|v256f64|f64 v256f64 v256f64 i32|vl.vfaddd.vsvvl vl.vfcmpd.vsvvl vl.vfdivd.vsvvl vl.vfmadd.vsvvl vl.vfmaxd.vsvvl vl.vfmind.vsvvl vl.vfmsbd.vsvvl vl.vfmuld.vsvvl vl.vfnmadd.vsvvl vl.vfnmsbd.vsvvl vl.vfsubd.vsvvl
14-22|v256f64|f32 v256f64 v256i1 v256f64 i32|vl.vfadds.vsvmvl vl.vfcmps.vsvmvl vl.vfdivs.vsvmvl vl.vfmaxs.vsvmvl vl.vfmins.vsvmvl vl.vfmuls.vsvmvl vl.vfsubs.vsvmvl
14-22|v256f64|f32 v256f64 v256f64 i32|vl.vfadds.vsvvl vl.vfcmps.vsvvl vl.vfdivs.vsvvl vl.vfmads.vsvvl vl.vfmaxs.vsvvl vl.vfmins.vsvvl vl.vfmsbs.vsvvl vl.vfmuls.vsvvl vl.vfnmads.vsvvl vl.vfnmsbs.vsvvl vl.vfsubs.vsvvl
14-22|v256f64|f64 v256f64 v256f64 v256i1 v256f64 i32|vl.vfmadd.vsvvmvl vl.vfmsbd.vsvvmvl vl.vfnmadd.vsvvmvl vl.vfnmsbd.vsvvmvl
14-22|v256f64|f64 v256f64 v256f64 v256f64 i32|vl.vfmadd.vsvvvl vl.vfmsbd.vsvvvl vl.vfnmadd.vsvvvl vl.vfnmsbd.vsvvvl
14-22|v256f64|v256f64 f64 v256f64 i32|vl.vfmadd.vvsvl vl.vfmsbd.vvsvl vl.vfnmadd.vvsvl vl.vfnmsbd.vvsvl
14-22|v256f64|v256f64 f64 v256f64 v256i1 v256f64 i32|vl.vfmadd.vvsvmvl vl.vfmsbd.vvsvmvl vl.vfnmadd.vvsvmvl vl.vfnmsbd.vvsvmvl
14-22|v256f64|v256f64 f64 v256f64 v256f64 i32|vl.vfmadd.vvsvvl vl.vfmsbd.vvsvvl vl.vfnmadd.vvsvvl vl.vfnmsbd.vvsvvl
14-22|v256f64|v256f64 v256f64 v256f64 v256i1 v256f64 i32|vl.vfmadd.vvvvmvl vl.vfmads.vvvvmvl vl.vfmsbd.vvvvmvl vl.vfmsbs.vvvvmvl vl.vfnmadd.vvvvmvl vl.vfnmads.vvvvmvl vl.vfnmsbd.vvvvmvl vl.vfnmsbs.vvvvmvl
14-22|v256f64|f32 v256f64 v256f64 v256i1 v256f64 i32|vl.vfmads.vsvvmvl vl.vfmsbs.vsvvmvl vl.vfnmads.vsvvmvl vl.vfnmsbs.vsvvmvl
14-22|v256f64|f32 v256f64 v256f64 v256f64 i32|vl.vfmads.vsvvvl vl.vfmsbs.vsvvvl vl.vfnmads.vsvvvl vl.vfnmsbs.vsvvvl
14-22|v256f64|v256f64 f32 v256f64 i32|vl.vfmads.vvsvl vl.vfmsbs.vvsvl vl.vfnmads.vvsvl vl.vfnmsbs.vvsvl
14-22|v256f64|v256f64 f32 v256f64 v256i1 v256f64 i32|vl.vfmads.vvsvmvl vl.vfmsbs.vvsvmvl vl.vfnmads.vvsvmvl vl.vfnmsbs.vvsvmvl
14-22|v256f64|v256f64 f32 v256f64 v256f64 i32|vl.vfmads.vvsvvl vl.vfmsbs.vvsvvl vl.vfnmads.vvsvvl vl.vfnmsbs.vvsvvl
14-22|v256i1|i32|vl.vfmklaf.ml vl.vfmklat.ml
14-22|v256f64|v256f64 v256i1 i32|vl.vfsumd.vvml vl.vfsums.vvml vl.vrand.vvml vl.vror.vvml vl.vrxor.vvml vl.vsuml.vvml vl.vsumwsx.vvml vl.vsumwzx.vvml
14-22|v256f64|v256f64 i64 i64 i32|vl.vgt.vvssl vl.vgtlsx.vvssl vl.vgtlsxnc.vvssl vl.vgtlzx.vvssl vl.vgtlzxnc.vvssl vl.vgtnc.vvssl vl.vgtu.vvssl vl.vgtunc.vvssl vl.vsfa.vvssl
14-22|v256f64|v256f64 i64 i64 v256i1 i32|vl.vgt.vvssml vl.vgtlsx.vvssml vl.vgtlsxnc.vvssml vl.vgtlzx.vvssml vl.vgtlzxnc.vvssml vl.vgtnc.vvssml vl.vgtu.vvssml vl.vgtunc.vvssml
14-22|v256f64|v256f64 i64 i64 v256i1 v256f64 i32|vl.vgt.vvssmvl vl.vgtlsx.vvssmvl vl.vgtlsxnc.vvssmvl vl.vgtlzx.vvssmvl vl.vgtlzxnc.vvssmvl vl.vgtnc.vvssmvl vl.vgtu.vvssmvl vl.vgtunc.vvssmvl vl.vsfa.vvssmvl
14-22|v256f64|v256f64 i64 i64 v256f64 i32|vl.vgt.vvssvl vl.vgtlsx.vvssvl vl.vgtlsxnc.vvssvl vl.vgtlzx.vvssvl vl.vgtlzxnc.vvssvl vl.vgtnc.vvssvl vl.vgtu.vvssvl vl.vgtunc.vvssvl vl.vsfa.vvssvl
14-16|v256f64|i64 p0i8 i32|vl.vld.vssl vl.vld2d.vssl vl.vld2dnc.vssl vl.vldl2dsx.vssl vl.vldl2dsxnc.vssl vl.vldl2dzx.vssl vl.vldl2dzxnc.vssl vl.vldlsx.vssl vl.vldlsxnc.vssl vl.vldlzx.vssl vl.vldlzxnc.vssl vl.vldnc.vssl vl.vldu.vssl vl.vldu2d.vssl vl.vldu2dnc.vssl vl.vldunc.vssl
17-22|v256f64|i64 p0 i32|vl.vld.vssl vl.vld2d.vssl vl.vld2dnc.vssl vl.vldl2dsx.vssl vl.vldl2dsxnc.vssl vl.vldl2dzx.vssl vl.vldl2dzxnc.vssl vl.vldlsx.vssl vl.vldlsxnc.vssl vl.vldlzx.vssl vl.vldlzxnc.vssl vl.vldnc.vssl vl.vldu.vssl vl.vldu2d.vssl vl.vldu2dnc.vssl vl.vldunc.vssl
14-16|v256f64|i64 p0i8 v256f64 i32|vl.vld.vssvl vl.vld2d.vssvl vl.vld2dnc.vssvl vl.vldl2dsx.vssvl vl.vldl2dsxnc.vssvl vl.vldl2dzx.vssvl vl.vldl2dzxnc.vssvl vl.vldlsx.vssvl vl.vldlsxnc.vssvl vl.vldlzx.vssvl vl.vldlzxnc.vssvl vl.vldnc.vssvl vl.vldu.vssvl vl.vldu2d.vssvl vl.vldu2dnc.vssvl vl.vldunc.vssvl
17-22|v256f64|i64 p0 v256f64 i32|vl.vld.vssvl vl.vld2d.vssvl vl.vld2dnc.vssvl vl.vldl2dsx.vssvl vl.vldl2dsxnc.vssvl vl.vldl2dzx.vssvl vl.vldl2dzxnc.vssvl vl.vldlsx.vssvl vl.vldlsxnc.vssvl vl.vldlzx.vssvl vl.vldlzxnc.vssvl vl.vldnc.vssvl vl.vldu.vssvl vl.vldu2d.vssvl vl.vldu2dnc.vssvl vl.vldunc.vssvl
14-22|v256f64|i64 v256f64 v256i1 i32|vl.vmrg.vsvml
14-22|v256f64|v256f64 v256f64 v256i1 i32|vl.vmrg.vvvml
14-22|v256f64|i32 v256f64 v512i1 i32|vl.vmrgw.vsvMl
14-22|v256f64|i32 v256f64 v512i1 v256f64 i32|vl.vmrgw.vsvMvl
14-22|v256f64|v256f64 v256f64 v512i1 i32|vl.vmrgw.vvvMl
14-22||v256f64 v256f64 i64 i64 i32|vl.vsc.vvssl vl.vscl.vvssl vl.vsclnc.vvssl vl.vsclncot.vvssl vl.vsclot.vvssl vl.vscnc.vvssl vl.vscncot.vvssl vl.vscot.vvssl vl.vscu.vvssl vl.vscunc.vvssl vl.vscuncot.vvssl vl.vscuot.vvssl
14-22||v256f64 v256f64 i64 i64 v256i1 i32|vl.vsc.vvssml vl.vscl.vvssml vl.vsclnc.vvssml vl.vsclncot.vvssml vl.vsclot.vvssml vl.vscnc.vvssml vl.vscncot.vvssml vl.vscot.vvssml vl.vscu.vvssml vl.vscunc.vvssml vl.vscuncot.vvssml vl.vscuot.vvssml
14-22|v256f64|v256f64 v256f64 i64 i32|vl.vshf.vvvsl
14-22|v256f64|v256f64 v256f64 i64 v256f64 i32|vl.vshf.vvvsvl
14-16||v256f64 i64 p0i8 i32|vl.vst.vssl vl.vst2d.vssl vl.vst2dnc.vssl vl.vst2dncot.vssl vl.vst2dot.vssl vl.vstl.vssl vl.vstl2d.vssl vl.vstl2dnc.vssl vl.vstl2dncot.vssl vl.vstl2dot.vssl vl.vstlnc.vssl vl.vstlncot.vssl vl.vstlot.vssl vl.vstnc.vssl vl.vstncot.vssl vl.vstot.vssl vl.vstu.vssl vl.vstu2d.vssl vl.vstu2dnc.vssl vl.vstu2dncot.vssl vl.vstu2dot.vssl vl.vstunc.vssl vl.vstuncot.vssl vl.vstuot.vssl
17-22||v256f64 i64 p0 i32|vl.vst.vssl vl.vst2d.vssl vl.vst2dnc.vssl vl.vst2dncot.vssl vl.vst2dot.vssl vl.vstl.vssl vl.vstl2d.vssl vl.vstl2dnc.vssl vl.vstl2dncot.vssl vl.vstl2dot.vssl vl.vstlnc.vssl vl.vstlncot.vssl vl.vstlot.vssl vl.vstnc.vssl vl.vstncot.vssl vl.vstot.vssl vl.vstu.vssl vl.vstu2d.vssl vl.vstu2dnc.vssl vl.vstu2dncot.vssl vl.vstu2dot.vssl vl.vstunc.vssl vl.vstuncot.vssl vl.vstuot.vssl
14-16||v256f64 i64 p0i8 v256i1 i32|vl.vst.vssml vl.vst2d.vssml vl.vst2dnc.vssml vl.vst2dncot.vssml vl.vst2dot.vssml vl.vstl.vssml vl.vstl2d.vssml vl.vstl2dnc.vssml vl.vstl2dncot.vssml vl.vstl2dot.vssml vl.vstlnc.vssml vl.vstlncot.vssml vl.vstlot.vssml vl.vstnc.vssml vl.vstncot.vssml vl.vstot.vssml vl.vstu.vssml vl.vstu2d.vssml vl.vstu2dnc.vssml vl.vstu2dncot.vssml vl.vstu2dot.vssml vl.vstunc.vssml vl.vstuncot.vssml vl.vstuot.vssml
17-22||v256f64 i64 p0 v256i1 i32|vl.vst.vssml vl.vst2d.vssml vl.vst2dnc.vssml vl.vst2dncot.vssml vl.vst2dot.vssml vl.vstl.vssml vl.vstl2d.vssml vl.vstl2dnc.vssml vl.vstl2dncot.vssml vl.vstl2dot.vssml vl.vstlnc.vssml vl.vstlncot.vssml vl.vstlot.vssml vl.vstnc.vssml vl.vstncot.vssml vl.vstot.vssml vl.vstu.vssml vl.vstu2d.vssml vl.vstu2dnc.vssml vl.vstu2dncot.vssml vl.vstu2dot.vssml vl.vstunc.vssml vl.vstuncot.vssml vl.vstuot.vssml`,
wasm: `14-22|i32|anyvector|alltrue anytrue bitmask
14-22|anyvector|same:0 same:0|avgr.unsigned pmax pmin relaxed.max relaxed.min
14-22|anyvector|same:0 same:0 same:0|bitselect
14-16|p0i8|i32!|catch
17-22|p0|i32!|catch
14-22|v4i32|v8i16 v8i16|dot
15-15|v4i32|v16i8 v16i8 v4i32|dot.i8x16.i7x16.add.signed
15-15|v8i16|v16i8 v16i8|dot.i8x16.i7x16.signed
14-22|anyvector|split:0:2|extadd.pairwise.signed extadd.pairwise.unsigned
19-22|f32|v8f16 i32|extract.lane.f16x8
14-15|anyvector|same:0 same:0 same:0|fma fms laneselect
14-22|i32|token|get.ehselector
14-16|p0i8|token|get.exception
17-22|p0|token|get.exception
14-22||token i32!|landingpad.index
19-22|f32|p0|loadf16.f32
14-16|p0i8||lsda tls.base
17-22|p0||lsda tls.base
14-16|i32|p0i32 i32|memory.atomic.notify
17-22|i32|p0 i32|memory.atomic.notify
14-16|i32|p0i32 i32 i64|memory.atomic.wait32
17-22|i32|p0 i32 i64|memory.atomic.wait32
14-16|i32|p0i64 i64 i64|memory.atomic.wait64
17-22|i32|p0 i64 i64|memory.atomic.wait64
14-22|anyint|i32 same:0|memory.grow
14-22|anyint|i32|memory.size
14-22|anyvector|anyvector same:1|narrow.signed narrow.unsigned
14-22|v8i16|v8i16 v8i16|q15mulr.sat.signed
19-22|i32|unchecked|ref.is_null.exn
15-22|i32|p10|ref.is_null.extern
15-22|i32|p20|ref.is_null.func
19-22|unchecked||ref.null.exn
14-22|p10||ref.null.extern
14-22|p20||ref.null.func
22-22|i32|p0 ...|ref.test.func
16-22|v4f32|v8i16 v8i16 v4f32|relaxed.dot.bf16x8.add.f32
16-22|v4i32|v16i8 v16i8 v4i32|relaxed.dot.i8x16.i7x16.add.signed
16-22|v8i16|v16i8 v16i8|relaxed.dot.i8x16.i7x16.signed
16-22|anyvector|same:0 same:0 same:0|relaxed.laneselect relaxed.madd relaxed.nmadd
15-22|v8i16|v8i16 v8i16|relaxed.q15mulr.signed
14-22|v16i8|v16i8 v16i8|relaxed.swizzle swizzle
14-22|v4i32|v4f32|relaxed.trunc.signed relaxed.trunc.unsigned
15-22|v4i32|v2f64|relaxed.trunc.signed.zero relaxed.trunc.unsigned.zero
14-14|v4i32|v2f64|relaxed.trunc.zero.signed relaxed.trunc.zero.unsigned
20-22|v8f16|v8f16 i32 f32|replace.lane.f16x8
14-22|||rethrow
14-16|v16i8|v16i8 v16i8 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32|shuffle
17-22|v16i8|v16i8 v16i8 i32! i32! i32! i32! i32! i32! i32! i32! i32! i32! i32! i32! i32! i32! i32! i32!|shuffle
19-22|v8f16|f32|splat.f16x8
19-22||f32 p0|storef16.f32
14-19|anyvector|same:0 same:0|sub.sat.signed sub.sat.unsigned
14-16||p1i8 p1i8 i32 i32 i32|table.copy
17-22||p1 p1 i32 i32 i32|table.copy
19-22||p1 i32 unchecked i32|table.fill.exnref
14-16||p1i8 i32 p10 i32|table.fill.externref
17-22||p1 i32 p10 i32|table.fill.externref
14-16||p1i8 i32 p20 i32|table.fill.funcref
17-22||p1 i32 p20 i32|table.fill.funcref
19-22|unchecked|p1 i32|table.get.exnref
16-16|p10|p1i8 i32|table.get.externref
17-22|p10|p1 i32|table.get.externref
16-16|p20|p1i8 i32|table.get.funcref
17-22|p20|p1 i32|table.get.funcref
19-22|i32|p1 unchecked i32|table.grow.exnref
14-16|i32|p1i8 p10 i32|table.grow.externref
17-22|i32|p1 p10 i32|table.grow.externref
14-16|i32|p1i8 p20 i32|table.grow.funcref
17-22|i32|p1 p20 i32|table.grow.funcref
19-22||p1 i32 unchecked|table.set.exnref
16-16||p1i8 i32 p10|table.set.externref
17-22||p1 i32 p10|table.set.externref
16-16||p1i8 i32 p20|table.set.funcref
17-22||p1 i32 p20|table.set.funcref
14-16|i32|p1i8|table.size
17-22|i32|p1|table.size
14-16||i32! p0i8|throw
17-22||i32! p0|throw
14-22|anyint||tls.align tls.size
14-22|anyint|anyfloat|trunc.saturate.signed trunc.saturate.unsigned trunc.signed trunc.unsigned`,
x86: `14-18|x86mmx|x86mmx x86mmx|3dnow.pavgusb 3dnow.pfacc 3dnow.pfadd 3dnow.pfcmpeq 3dnow.pfcmpge 3dnow.pfcmpgt 3dnow.pfmax 3dnow.pfmin 3dnow.pfmul 3dnow.pfrcpit1 3dnow.pfrcpit2 3dnow.pfrsqit1 3dnow.pfsub 3dnow.pfsubr 3dnow.pmulhrw 3dnowa.pfnacc 3dnowa.pfpnacc
14-18|x86mmx|x86mmx|3dnow.pf2id 3dnow.pfrcp 3dnow.pfrsqrt 3dnow.pi2fd 3dnowa.pf2iw 3dnowa.pi2fw 3dnowa.pswapd
16-16||p0i8 i32|aadd32 aand32 aor32 axor32
17-22||p0 i32|aadd32 aand32 aor32 axor32 directstore32
16-16||p0i8 i64|aadd64 aand64 aor64 axor64
17-22||p0 i64|aadd64 aand64 aor64 axor64 directstore64
14-22|i8 i32|i8 i32 i32|addcarry.32 subborrow.32
14-22|i8 i64|i8 i64 i64|addcarry.64 subborrow.64
14-16|i8 v2i64|v2i64 p0i8|aesdec128kl aesdec256kl aesenc128kl aesenc256kl
17-22|i8 v2i64|v2i64 p0|aesdec128kl aesdec256kl aesenc128kl aesenc256kl
14-16|i8 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64|p0i8 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64|aesdecwide128kl aesdecwide256kl aesencwide128kl aesencwide256kl
17-22|i8 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64|p0 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64|aesdecwide128kl aesdecwide256kl aesencwide128kl aesencwide256kl
14-22|v2i64|v2i64 v2i64|aesni.aesdec aesni.aesdeclast aesni.aesenc aesni.aesenclast avx2.psllv.q avx2.psrlv.q avx512.psra.q.128 avx512.psrav.q.128 sse2.psll.q sse2.psrl.q sse4a.insertq xop.vpshaq xop.vpshlq
14-22|v4i64|v4i64 v4i64|aesni.aesdec.256 aesni.aesdeclast.256 aesni.aesenc.256 aesni.aesenclast.256 avx2.psllv.q.256 avx2.psrlv.q.256 avx512.permvar.di.256 avx512.psrav.q.256
14-22|v8i64|v8i64 v8i64|aesni.aesdec.512 aesni.aesdeclast.512 aesni.aesenc.512 aesni.aesenclast.512 avx512.permvar.di.512 avx512.psllv.q.512 avx512.psrav.q.512 avx512.psrlv.q.512
14-22|v2i64|v2i64|aesni.aesimc avx512.conflict.q.128
14-22|v2i64|v2i64 i8!|aesni.aeskeygenassist
16-16|i8|p0i8 anyint i32!|atomic.add.cc atomic.and.cc atomic.or.cc atomic.sub.cc atomic.xor.cc
17-22|i8|p0 anyint i32!|atomic.add.cc atomic.and.cc atomic.or.cc atomic.sub.cc atomic.xor.cc
15-16|anyint|p0i8 i8!|atomic.btc atomic.btr atomic.bts
17-22|anyint|p0 i8!|atomic.btc atomic.btr atomic.bts
16-16|i8|p0i8 anyint|atomic.btc.rm atomic.btr.rm atomic.bts.rm
17-22|i8|p0 anyint|atomic.btc.rm atomic.btr.rm atomic.bts.rm
14-22|v4f64|v4f64 v4f64|avx.addsub.pd.256 avx.hadd.pd.256 avx.hsub.pd.256 avx.max.pd.256 avx.min.pd.256
14-22|v8f32|v8f32 v8f32|avx.addsub.ps.256 avx.hadd.ps.256 avx.hsub.ps.256 avx.max.ps.256 avx.min.ps.256
14-22|v4f64|v4f64 v4f64 v4f64|avx.blendv.pd.256 fma.vfmaddsub.pd.256
14-22|v8f32|v8f32 v8f32 v8f32|avx.blendv.ps.256 fma.vfmaddsub.ps.256
14-22|v4f64|v4f64 v4f64 i8!|avx.cmp.pd.256
14-22|v8f32|v8f32 v8f32 i8!|avx.cmp.ps.256 avx.dp.ps.256
14-22|v4f32|v4f64|avx.cvt.pd2.ps.256
14-22|v4i32|v4f64|avx.cvt.pd2dq.256 avx.cvtt.pd2dq.256
14-22|v8i32|v8f32|avx.cvt.ps2dq.256 avx.cvtt.ps2dq.256
14-16|v32i8|p0i8|avx.ldu.dq.256
17-22|v32i8|p0|avx.ldu.dq.256
14-16|v2f64|p0i8 v2i64|avx.maskload.pd
17-22|v2f64|p0 v2i64|avx.maskload.pd
14-16|v4f64|p0i8 v4i64|avx.maskload.pd.256
17-22|v4f64|p0 v4i64|avx.maskload.pd.256
14-16|v4f32|p0i8 v4i32|avx.maskload.ps
17-22|v4f32|p0 v4i32|avx.maskload.ps
14-16|v8f32|p0i8 v8i32|avx.maskload.ps.256
17-22|v8f32|p0 v8i32|avx.maskload.ps.256
14-16||p0i8 v2i64 v2f64|avx.maskstore.pd
17-22||p0 v2i64 v2f64|avx.maskstore.pd
14-16||p0i8 v4i64 v4f64|avx.maskstore.pd.256
17-22||p0 v4i64 v4f64|avx.maskstore.pd.256
14-16||p0i8 v4i32 v4f32|avx.maskstore.ps
17-22||p0 v4i32 v4f32|avx.maskstore.ps
14-16||p0i8 v8i32 v8f32|avx.maskstore.ps.256
17-22||p0 v8i32 v8f32|avx.maskstore.ps.256
14-22|i32|v4f64|avx.movmsk.pd.256
14-22|i32|v8f32|avx.movmsk.ps.256
14-22|i32|v4i64 v4i64|avx.ptestc.256 avx.ptestnzc.256 avx.ptestz.256
14-22|v8f32|v8f32|avx.rcp.ps.256 avx.rsqrt.ps.256 xop.vfrcz.ps.256
14-22|v4f64|v4f64 i32!|avx.round.pd.256
14-22|v8f32|v8f32 i32!|avx.round.ps.256
14-22|v2f64|v2f64 v2i64|avx.vpermilvar.pd
14-22|v4f64|v4f64 v4i64|avx.vpermilvar.pd.256 avx512.permvar.df.256
14-22|v4f32|v4f32 v4i32|avx.vpermilvar.ps
14-22|v8f32|v8f32 v8i32|avx.vpermilvar.ps.256 avx2.permps
14-22|i32|v2f64 v2f64|avx.vtestc.pd avx.vtestnzc.pd avx.vtestz.pd sse2.comieq.sd sse2.comige.sd sse2.comigt.sd sse2.comile.sd sse2.comilt.sd sse2.comineq.sd sse2.ucomieq.sd sse2.ucomige.sd sse2.ucomigt.sd sse2.ucomile.sd sse2.ucomilt.sd sse2.ucomineq.sd
14-22|i32|v4f64 v4f64|avx.vtestc.pd.256 avx.vtestnzc.pd.256 avx.vtestz.pd.256
14-22|i32|v4f32 v4f32|avx.vtestc.ps avx.vtestnzc.ps avx.vtestz.ps sse.comieq.ss sse.comige.ss sse.comigt.ss sse.comile.ss sse.comilt.ss sse.comineq.ss sse.ucomieq.ss sse.ucomige.ss sse.ucomigt.ss sse.ucomile.ss sse.ucomilt.ss sse.ucomineq.ss
14-22|i32|v8f32 v8f32|avx.vtestc.ps.256 avx.vtestnzc.ps.256 avx.vtestz.ps.256
14-22|||avx.vzeroall avx.vzeroupper clui mmx.emms saveprevssp serialize setssbsy sse.sfence sse2.lfence sse2.mfence sse2.pause stui tilerelease wbinvd wbnoinvd xend xresldtrk xsusldtrk
20-22|v8i1|v8bf16 i32!|avx10.fpclass.bf16.128
20-22|v16i1|v16bf16 i32!|avx10.fpclass.bf16.256
20-22|v32i1|v32bf16 i32!|avx10.fpclass.bf16.512
20-22|v8bf16|v8bf16 v8bf16 i8|avx10.mask.getexp.bf16.128 avx10.mask.rcp.bf16.128 avx10.mask.rsqrt.bf16.128
20-22|v16bf16|v16bf16 v16bf16 i16|avx10.mask.getexp.bf16.256 avx10.mask.rcp.bf16.256 avx10.mask.rsqrt.bf16.256
20-22|v32bf16|v32bf16 v32bf16 i32|avx10.mask.getexp.bf16.512 avx10.mask.rcp.bf16.512 avx10.mask.rsqrt.bf16.512
20-22|v8bf16|v8bf16 i32! v8bf16 i8|avx10.mask.getmant.bf16.128 avx10.mask.reduce.bf16.128 avx10.mask.rndscale.bf16.128
20-22|v16bf16|v16bf16 i32! v16bf16 i16|avx10.mask.getmant.bf16.256 avx10.mask.reduce.bf16.256 avx10.mask.rndscale.bf16.256
20-22|v32bf16|v32bf16 i32! v32bf16 i32|avx10.mask.getmant.bf16.512 avx10.mask.reduce.bf16.512 avx10.mask.rndscale.bf16.512
20-22|v8bf16|v8bf16 v8bf16 v8bf16 i8|avx10.mask.scalef.bf16.128
20-22|v16bf16|v16bf16 v16bf16 v16bf16 i16|avx10.mask.scalef.bf16.256
20-22|v32bf16|v32bf16 v32bf16 v32bf16 i32|avx10.mask.scalef.bf16.512
20-20|v4i1|v4f64 v4f64 i32! v4i1 i32!|avx10.mask.vcmppd256
20-20|v16i1|v16f16 v16f16 i32! v16i1 i32!|avx10.mask.vcmpph256
20-20|v8i1|v8f32 v8f32 i32! v8i1 i32!|avx10.mask.vcmpps256
20-22|v8f16|v4f32 v4f32 v8f16 i8|avx10.mask.vcvt2ps2phx.128
20-20|v16f16|v8f32 v8f32 v16f16 i16 i32!|avx10.mask.vcvt2ps2phx.256
21-22|v16f16|v8f32 v8f32 v16f16 i16|avx10.mask.vcvt2ps2phx.256
20-22|v32f16|v16f32 v16f32 v32f16 i32 i32!|avx10.mask.vcvt2ps2phx.512
20-22|v16i8|v16i8 v8f16 v16i8 i8|avx10.mask.vcvtbiasph2bf8128 avx10.mask.vcvtbiasph2bf8s128 avx10.mask.vcvtbiasph2hf8128 avx10.mask.vcvtbiasph2hf8s128
20-22|v16i8|v32i8 v16f16 v16i8 i16|avx10.mask.vcvtbiasph2bf8256 avx10.mask.vcvtbiasph2bf8s256 avx10.mask.vcvtbiasph2hf8256 avx10.mask.vcvtbiasph2hf8s256
20-22|v32i8|v64i8 v32f16 v32i8 i32|avx10.mask.vcvtbiasph2bf8512 avx10.mask.vcvtbiasph2bf8s512 avx10.mask.vcvtbiasph2hf8512 avx10.mask.vcvtbiasph2hf8s512
20-22|v8f16|v16i8 v8f16 i8|avx10.mask.vcvthf82ph128
20-22|v16f16|v16i8 v16f16 i16|avx10.mask.vcvthf82ph256
20-22|v32f16|v32i8 v32f16 i32|avx10.mask.vcvthf82ph512
20-20|v4i32|v4f64 v4i32 i8 i32!|avx10.mask.vcvtpd2dq256 avx10.mask.vcvtpd2udq256 avx10.mask.vcvttpd2dq256 avx10.mask.vcvttpd2dqs.round.256 avx10.mask.vcvttpd2udq256 avx10.mask.vcvttpd2udqs.round.256
20-20|v8f16|v4f64 v8f16 i8 i32!|avx10.mask.vcvtpd2ph256
20-20|v4f32|v4f64 v4f32 i8 i32!|avx10.mask.vcvtpd2ps256
20-20|v4i64|v4f64 v4i64 i8 i32!|avx10.mask.vcvtpd2qq256 avx10.mask.vcvtpd2uqq256 avx10.mask.vcvttpd2qq256 avx10.mask.vcvttpd2qqs.round.256 avx10.mask.vcvttpd2uqq256 avx10.mask.vcvttpd2uqqs.round.256
20-22|v16i8|v8f16 v16i8 i8|avx10.mask.vcvtph2bf8128 avx10.mask.vcvtph2bf8s128 avx10.mask.vcvtph2hf8128 avx10.mask.vcvtph2hf8s128
20-22|v16i8|v16f16 v16i8 i16|avx10.mask.vcvtph2bf8256 avx10.mask.vcvtph2bf8s256 avx10.mask.vcvtph2hf8256 avx10.mask.vcvtph2hf8s256
20-22|v32i8|v32f16 v32i8 i32|avx10.mask.vcvtph2bf8512 avx10.mask.vcvtph2bf8s512 avx10.mask.vcvtph2hf8512 avx10.mask.vcvtph2hf8s512
20-20|v8i32|v8f16 v8i32 i8 i32!|avx10.mask.vcvtph2dq256 avx10.mask.vcvtph2udq256 avx10.mask.vcvttph2dq256 avx10.mask.vcvttph2udq256
20-22|v8i16|v8f16 v8i16 i8|avx10.mask.vcvtph2ibs128 avx10.mask.vcvtph2iubs128 avx10.mask.vcvttph2ibs128 avx10.mask.vcvttph2iubs128
20-20|v16i16|v16f16 v16i16 i16 i32!|avx10.mask.vcvtph2ibs256 avx10.mask.vcvtph2iubs256 avx10.mask.vcvtph2uw256 avx10.mask.vcvtph2w256 avx10.mask.vcvttph2ibs256 avx10.mask.vcvttph2iubs256 avx10.mask.vcvttph2uw256 avx10.mask.vcvttph2w256
21-22|v16i16|v16f16 v16i16 i16|avx10.mask.vcvtph2ibs256 avx10.mask.vcvtph2iubs256 avx10.mask.vcvttph2ibs256 avx10.mask.vcvttph2iubs256
20-22|v32i16|v32f16 v32i16 i32 i32!|avx10.mask.vcvtph2ibs512 avx10.mask.vcvtph2iubs512 avx10.mask.vcvttph2ibs512 avx10.mask.vcvttph2iubs512
20-20|v4f64|v8f16 v4f64 i8 i32!|avx10.mask.vcvtph2pd256
20-20|v8f32|v8f16 v8f32 i8 i32!|avx10.mask.vcvtph2psx256
20-20|v4i64|v8f16 v4i64 i8 i32!|avx10.mask.vcvtph2qq256 avx10.mask.vcvtph2uqq256 avx10.mask.vcvttph2qq256 avx10.mask.vcvttph2uqq256
20-20|v8i32|v8f32 v8i32 i8 i32!|avx10.mask.vcvtps2dq256 avx10.mask.vcvtps2ibs256 avx10.mask.vcvtps2iubs256 avx10.mask.vcvtps2udq256 avx10.mask.vcvttps2dq256 avx10.mask.vcvttps2dqs.round.256 avx10.mask.vcvttps2ibs256 avx10.mask.vcvttps2iubs256 avx10.mask.vcvttps2udq256 avx10.mask.vcvttps2udqs.round.256
20-22|v4i32|v4f32 v4i32 i8|avx10.mask.vcvtps2ibs128 avx10.mask.vcvtps2iubs128 avx10.mask.vcvttps2dqs.128 avx10.mask.vcvttps2ibs128 avx10.mask.vcvttps2iubs128 avx10.mask.vcvttps2udqs.128
21-22|v8i32|v8f32 v8i32 i8|avx10.mask.vcvtps2ibs256 avx10.mask.vcvtps2iubs256 avx10.mask.vcvttps2dqs.256 avx10.mask.vcvttps2ibs256 avx10.mask.vcvttps2iubs256 avx10.mask.vcvttps2udqs.256
20-22|v16i32|v16f32 v16i32 i16 i32!|avx10.mask.vcvtps2ibs512 avx10.mask.vcvtps2iubs512 avx10.mask.vcvttps2dqs.round.512 avx10.mask.vcvttps2ibs512 avx10.mask.vcvttps2iubs512 avx10.mask.vcvttps2udqs.round.512
20-20|v4f64|v4f32 v4f64 i8 i32!|avx10.mask.vcvtps2pd256
20-20|v8i16|v8f32 i32! v8i16 i8|avx10.mask.vcvtps2ph256
20-20|v8f16|v8f32 v8f16 i8 i32!|avx10.mask.vcvtps2phx256
20-20|v4i64|v4f32 v4i64 i8 i32!|avx10.mask.vcvtps2qq256 avx10.mask.vcvtps2uqq256 avx10.mask.vcvttps2qq256 avx10.mask.vcvttps2qqs.round.256 avx10.mask.vcvttps2uqq256 avx10.mask.vcvttps2uqqs.round.256
20-22|v4i32|v2f64 v4i32 i8|avx10.mask.vcvttpd2dqs.128 avx10.mask.vcvttpd2udqs.128
21-22|v4i32|v4f64 v4i32 i8|avx10.mask.vcvttpd2dqs.256 avx10.mask.vcvttpd2udqs.256
20-22|v8i32|v8f64 v8i32 i8 i32!|avx10.mask.vcvttpd2dqs.round.512 avx10.mask.vcvttpd2udqs.round.512
20-22|v2i64|v2f64 v2i64 i8|avx10.mask.vcvttpd2qqs.128 avx10.mask.vcvttpd2uqqs.128
21-22|v4i64|v4f64 v4i64 i8|avx10.mask.vcvttpd2qqs.256 avx10.mask.vcvttpd2uqqs.256
20-22|v8i64|v8f64 v8i64 i8 i32!|avx10.mask.vcvttpd2qqs.round.512 avx10.mask.vcvttpd2uqqs.round.512
20-22|v2i64|v4f32 v2i64 i8|avx10.mask.vcvttps2qqs.128 avx10.mask.vcvttps2uqqs.128
21-22|v4i64|v4f32 v4i64 i8|avx10.mask.vcvttps2qqs.256 avx10.mask.vcvttps2uqqs.256
20-22|v8i64|v8f32 v8i64 i8 i32!|avx10.mask.vcvttps2qqs.round.512 avx10.mask.vcvttps2uqqs.round.512
20-20|v8f32|v8f32 v8f32 v8f32 i8 i32!|avx10.mask.vfcmaddcph256 avx10.mask.vfcmulcph256 avx10.mask.vfmaddcph256 avx10.mask.vfmulcph256 avx10.mask.vscalefps256 avx10.maskz.vfcmaddcph256 avx10.maskz.vfmaddcph256
20-20|v4f64|v4f64 v4f64 v4i64 i32! i8 i32!|avx10.mask.vfixupimmpd256 avx10.maskz.vfixupimmpd256
20-20|v8f32|v8f32 v8f32 v8i32 i32! i8 i32!|avx10.mask.vfixupimmps256 avx10.maskz.vfixupimmps256
20-20|v4f64|v4f64 v4f64 i8 i32!|avx10.mask.vgetexppd256
20-20|v16f16|v16f16 v16f16 i16 i32!|avx10.mask.vgetexpph256
20-20|v8f32|v8f32 v8f32 i8 i32!|avx10.mask.vgetexpps256
20-20|v4f64|v4f64 i32! v4f64 i8 i32!|avx10.mask.vgetmantpd256 avx10.mask.vreducepd256 avx10.mask.vrndscalepd256
20-20|v16f16|v16f16 i32! v16f16 i16 i32!|avx10.mask.vgetmantph256 avx10.mask.vreduceph256 avx10.mask.vrndscaleph256
20-20|v8f32|v8f32 i32! v8f32 i8 i32!|avx10.mask.vgetmantps256 avx10.mask.vreduceps256 avx10.mask.vrndscaleps256
20-22|v8f64|v8f64 v8f64 i32! v8f64 i8 i32!|avx10.mask.vminmaxpd.round
20-22|v2f64|v2f64 v2f64 i32! v2f64 i8|avx10.mask.vminmaxpd128
21-22|v4f64|v4f64 v4f64 i32! v4f64 i8|avx10.mask.vminmaxpd256
20-20|v4f64|v4f64 v4f64 i32! v4f64 i8 i32!|avx10.mask.vminmaxpd256.round avx10.mask.vrangepd256
20-22|v32f16|v32f16 v32f16 i32! v32f16 i32 i32!|avx10.mask.vminmaxph.round
20-22|v8f16|v8f16 v8f16 i32! v8f16 i8|avx10.mask.vminmaxph128
21-22|v16f16|v16f16 v16f16 i32! v16f16 i16|avx10.mask.vminmaxph256
20-20|v16f16|v16f16 v16f16 i32! v16f16 i16 i32|avx10.mask.vminmaxph256.round
20-22|v16f32|v16f32 v16f32 i32! v16f32 i16 i32!|avx10.mask.vminmaxps.round
20-22|v4f32|v4f32 v4f32 i32! v4f32 i8|avx10.mask.vminmaxps128
21-22|v8f32|v8f32 v8f32 i32! v8f32 i8|avx10.mask.vminmaxps256
20-20|v8f32|v8f32 v8f32 i32! v8f32 i8 i32!|avx10.mask.vminmaxps256.round avx10.mask.vrangeps256
20-22|v2f64|v2f64 v2f64 i32! v2f64 i8 i32!|avx10.mask.vminmaxsd.round
20-22|v8f16|v8f16 v8f16 i32! v8f16 i8 i32!|avx10.mask.vminmaxsh.round
20-22|v4f32|v4f32 v4f32 i32! v4f32 i8 i32!|avx10.mask.vminmaxss.round
20-20|v4f64|v4f64 v4f64 v4f64 i8 i32!|avx10.mask.vscalefpd256
20-20|v16f16|v16f16 v16f16 v16f16 i16 i32!|avx10.mask.vscalefph256
20-22|v8bf16|v8bf16 v8bf16|avx10.vaddbf16128 avx10.vdivbf16128 avx10.vmaxbf16128 avx10.vminbf16128 avx10.vmulbf16128 avx10.vsubbf16128
20-22|v16bf16|v16bf16 v16bf16|avx10.vaddbf16256 avx10.vdivbf16256 avx10.vmaxbf16256 avx10.vminbf16256 avx10.vmulbf16256 avx10.vsubbf16256
20-22|v32bf16|v32bf16 v32bf16|avx10.vaddbf16512 avx10.vdivbf16512 avx10.vmaxbf16512 avx10.vminbf16512 avx10.vmulbf16512 avx10.vsubbf16512
20-22|v4f64|v4f64 v4f64 i32!|avx10.vaddpd256 avx10.vminmaxpd256
20-22|v16f16|v16f16 v16f16 i32!|avx10.vaddph256 avx10.vminmaxph256
20-22|v8f32|v8f32 v8f32 i32!|avx10.vaddps256 avx10.vminmaxps256
20-22|i32|v8bf16 v8bf16|avx10.vcomisbf16eq avx10.vcomisbf16ge avx10.vcomisbf16gt avx10.vcomisbf16le avx10.vcomisbf16lt avx10.vcomisbf16neq
20-22|v16i8|v8f16 v8f16|avx10.vcvt2ph2bf8128 avx10.vcvt2ph2bf8s128 avx10.vcvt2ph2hf8128 avx10.vcvt2ph2hf8s128
20-22|v32i8|v16f16 v16f16|avx10.vcvt2ph2bf8256 avx10.vcvt2ph2bf8s256 avx10.vcvt2ph2hf8256 avx10.vcvt2ph2hf8s256
20-22|v64i8|v32f16 v32f16|avx10.vcvt2ph2bf8512 avx10.vcvt2ph2bf8s512 avx10.vcvt2ph2hf8512 avx10.vcvt2ph2hf8s512
20-22|v8i16|v8bf16|avx10.vcvtbf162ibs128 avx10.vcvtbf162iubs128 avx10.vcvttbf162ibs128 avx10.vcvttbf162iubs128
20-22|v16i16|v16bf16|avx10.vcvtbf162ibs256 avx10.vcvtbf162iubs256 avx10.vcvttbf162ibs256 avx10.vcvttbf162iubs256
20-22|v32i16|v32bf16|avx10.vcvtbf162ibs512 avx10.vcvtbf162iubs512 avx10.vcvttbf162ibs512 avx10.vcvttbf162iubs512
20-22|i32|v2f64 i32!|avx10.vcvttsd2sis avx10.vcvttsd2usis
20-22|i64|v2f64 i32!|avx10.vcvttsd2sis64 avx10.vcvttsd2usis64
20-22|i32|v4f32 i32!|avx10.vcvttss2sis avx10.vcvttss2usis
20-22|i64|v4f32 i32!|avx10.vcvttss2sis64 avx10.vcvttss2usis64
20-20|v4f64|v4f64 v4f64 i32!|avx10.vdivpd256 avx10.vmaxpd256 avx10.vminpd256 avx10.vmulpd256 avx10.vsubpd256
20-20|v16f16|v16f16 v16f16 i32!|avx10.vdivph256 avx10.vmaxph256 avx10.vminph256 avx10.vmulph256 avx10.vsubph256
20-20|v8f32|v8f32 v8f32 i32!|avx10.vdivps256 avx10.vmaxps256 avx10.vminps256 avx10.vmulps256 avx10.vsubps256
20-22|v4f32|v4f32 v8f16 v8f16|avx10.vdpphps.128
20-22|v8f32|v8f32 v16f16 v16f16|avx10.vdpphps.256
20-22|v16f32|v16f32 v32f16 v32f16|avx10.vdpphps.512
20-22|v8bf16|v8bf16 v8bf16 v8bf16|avx10.vfmadd132bf16128 avx10.vfmadd213bf16128 avx10.vfmadd231bf16128 avx10.vfmsub132bf16128 avx10.vfmsub213bf16128 avx10.vfmsub231bf16128 avx10.vfnmadd132bf16128 avx10.vfnmadd213bf16128 avx10.vfnmadd231bf16128 avx10.vfnmsub132bf16128 avx10.vfnmsub213bf16128 avx10.vfnmsub231bf16128
20-22|v16bf16|v16bf16 v16bf16 v16bf16|avx10.vfmadd132bf16256 avx10.vfmadd213bf16256 avx10.vfmadd231bf16256 avx10.vfmsub132bf16256 avx10.vfmsub213bf16256 avx10.vfmsub231bf16256 avx10.vfnmadd132bf16256 avx10.vfnmadd213bf16256 avx10.vfnmadd231bf16256 avx10.vfnmsub132bf16256 avx10.vfnmsub213bf16256 avx10.vfnmsub231bf16256
20-22|v32bf16|v32bf16 v32bf16 v32bf16|avx10.vfmadd132bf16512 avx10.vfmadd231bf16512 avx10.vfmsub132bf16512 avx10.vfmsub213bf16512 avx10.vfmsub231bf16512 avx10.vfnmadd132bf16512 avx10.vfnmadd213bf16512 avx10.vfnmadd231bf16512 avx10.vfnmsub132bf16512 avx10.vfnmsub213bf16512 avx10.vfnmsub231bf16512
20-20|v4f64|v4f64 v4f64 v4f64 i32!|avx10.vfmaddpd256 avx10.vfmaddsubpd256
20-20|v16f16|v16f16 v16f16 v16f16 i32!|avx10.vfmaddph256 avx10.vfmaddsubph256
20-20|v8f32|v8f32 v8f32 v8f32 i32!|avx10.vfmaddps256 avx10.vfmaddsubps256
20-22|v8bf16|v8bf16 v8bf16 i32!|avx10.vminmaxbf16128
20-22|v16bf16|v16bf16 v16bf16 i32!|avx10.vminmaxbf16256
20-22|v32bf16|v32bf16 v32bf16 i32!|avx10.vminmaxbf16512
20-22|v2f64|v2f64 v2f64 i32!|avx10.vminmaxpd128
20-22|v8f16|v8f16 v8f16 i32!|avx10.vminmaxph128
20-22|v4f32|v4f32 v4f32 i32!|avx10.vminmaxps128
20-22|v16i8|p0|avx10.vmovrsb128
20-22|v32i8|p0|avx10.vmovrsb256
20-22|v64i8|p0|avx10.vmovrsb512
20-22|v4i32|p0|avx10.vmovrsd128
20-22|v8i32|p0|avx10.vmovrsd256
20-22|v16i32|p0|avx10.vmovrsd512
20-22|v2i64|p0|avx10.vmovrsq128
20-22|v4i64|p0|avx10.vmovrsq256
20-22|v8i64|p0|avx10.vmovrsq512
20-22|v8i16|p0|avx10.vmovrsw128
20-22|v16i16|p0|avx10.vmovrsw256
20-22|v32i16|p0|avx10.vmovrsw512
20-22|v32i16|v64i8 v64i8 i8!|avx10.vmpsadbw.512
20-21|v16i32|v16i32 v16i32 v16i32|avx10.vpdpbssd.512 avx10.vpdpbssds.512 avx10.vpdpbsud.512 avx10.vpdpbsuds.512 avx10.vpdpbuud.512 avx10.vpdpbuuds.512 avx10.vpdpwsud.512 avx10.vpdpwsuds.512 avx10.vpdpwusd.512 avx10.vpdpwusds.512 avx10.vpdpwuud.512 avx10.vpdpwuuds.512
22-22|v16i32|v16i32 v64i8 v64i8|avx10.vpdpbssd.512 avx10.vpdpbssds.512 avx10.vpdpbsud.512 avx10.vpdpbsuds.512 avx10.vpdpbuud.512 avx10.vpdpbuuds.512 avx512.vpdpbusd.512 avx512.vpdpbusds.512
22-22|v16i32|v16i32 v32i16 v32i16|avx10.vpdpwsud.512 avx10.vpdpwsuds.512 avx10.vpdpwusd.512 avx10.vpdpwusds.512 avx10.vpdpwuud.512 avx10.vpdpwuuds.512 avx512.vpdpwssd.512 avx512.vpdpwssds.512
20-20|v4f64|v4f64 i32!|avx10.vsqrtpd256
20-20|v16f16|v16f16 i32!|avx10.vsqrtph256
20-20|v8f32|v8f32 i32!|avx10.vsqrtps256
14-16|v4i32|v4i32 p0i8 v4i32 v4i32 i8!|avx2.gather.d.d
17-22|v4i32|v4i32 p0 v4i32 v4i32 i8!|avx2.gather.d.d
14-16|v8i32|v8i32 p0i8 v8i32 v8i32 i8!|avx2.gather.d.d.256
17-22|v8i32|v8i32 p0 v8i32 v8i32 i8!|avx2.gather.d.d.256
14-16|v2f64|v2f64 p0i8 v4i32 v2f64 i8!|avx2.gather.d.pd
17-22|v2f64|v2f64 p0 v4i32 v2f64 i8!|avx2.gather.d.pd
14-16|v4f64|v4f64 p0i8 v4i32 v4f64 i8!|avx2.gather.d.pd.256
17-22|v4f64|v4f64 p0 v4i32 v4f64 i8!|avx2.gather.d.pd.256
14-16|v4f32|v4f32 p0i8 v4i32 v4f32 i8!|avx2.gather.d.ps
17-22|v4f32|v4f32 p0 v4i32 v4f32 i8!|avx2.gather.d.ps
14-16|v8f32|v8f32 p0i8 v8i32 v8f32 i8!|avx2.gather.d.ps.256
17-22|v8f32|v8f32 p0 v8i32 v8f32 i8!|avx2.gather.d.ps.256
14-16|v2i64|v2i64 p0i8 v4i32 v2i64 i8!|avx2.gather.d.q
17-22|v2i64|v2i64 p0 v4i32 v2i64 i8!|avx2.gather.d.q
14-16|v4i64|v4i64 p0i8 v4i32 v4i64 i8!|avx2.gather.d.q.256
17-22|v4i64|v4i64 p0 v4i32 v4i64 i8!|avx2.gather.d.q.256
14-16|v4i32|v4i32 p0i8 v2i64 v4i32 i8!|avx2.gather.q.d
17-22|v4i32|v4i32 p0 v2i64 v4i32 i8!|avx2.gather.q.d
14-16|v4i32|v4i32 p0i8 v4i64 v4i32 i8!|avx2.gather.q.d.256
17-22|v4i32|v4i32 p0 v4i64 v4i32 i8!|avx2.gather.q.d.256
14-16|v2f64|v2f64 p0i8 v2i64 v2f64 i8!|avx2.gather.q.pd
17-22|v2f64|v2f64 p0 v2i64 v2f64 i8!|avx2.gather.q.pd
14-16|v4f64|v4f64 p0i8 v4i64 v4f64 i8!|avx2.gather.q.pd.256
17-22|v4f64|v4f64 p0 v4i64 v4f64 i8!|avx2.gather.q.pd.256
14-16|v4f32|v4f32 p0i8 v2i64 v4f32 i8!|avx2.gather.q.ps
17-22|v4f32|v4f32 p0 v2i64 v4f32 i8!|avx2.gather.q.ps
14-16|v4f32|v4f32 p0i8 v4i64 v4f32 i8!|avx2.gather.q.ps.256
17-22|v4f32|v4f32 p0 v4i64 v4f32 i8!|avx2.gather.q.ps.256
14-16|v2i64|v2i64 p0i8 v2i64 v2i64 i8!|avx2.gather.q.q
17-22|v2i64|v2i64 p0 v2i64 v2i64 i8!|avx2.gather.q.q
14-16|v4i64|v4i64 p0i8 v4i64 v4i64 i8!|avx2.gather.q.q.256
17-22|v4i64|v4i64 p0 v4i64 v4i64 i8!|avx2.gather.q.q.256
14-16|v4i32|p0i8 v4i32|avx2.maskload.d
17-22|v4i32|p0 v4i32|avx2.maskload.d
14-16|v8i32|p0i8 v8i32|avx2.maskload.d.256
17-22|v8i32|p0 v8i32|avx2.maskload.d.256
14-16|v2i64|p0i8 v2i64|avx2.maskload.q
17-22|v2i64|p0 v2i64|avx2.maskload.q
14-16|v4i64|p0i8 v4i64|avx2.maskload.q.256
17-22|v4i64|p0 v4i64|avx2.maskload.q.256
14-16||p0i8 v4i32 v4i32|avx2.maskstore.d
17-22||p0 v4i32 v4i32|avx2.maskstore.d
14-16||p0i8 v8i32 v8i32|avx2.maskstore.d.256
17-22||p0 v8i32 v8i32|avx2.maskstore.d.256
14-16||p0i8 v2i64 v2i64|avx2.maskstore.q
17-22||p0 v2i64 v2i64|avx2.maskstore.q
14-16||p0i8 v4i64 v4i64|avx2.maskstore.q.256
17-22||p0 v4i64 v4i64|avx2.maskstore.q.256
14-22|v16i16|v32i8 v32i8 i8!|avx2.mpsadbw
14-22|v16i16|v8i32 v8i32|avx2.packssdw avx2.packusdw
14-22|v32i8|v16i16 v16i16|avx2.packsswb avx2.packuswb
14-22|v32i8|v32i8 v32i8|avx2.pavg.b avx2.pshuf.b avx2.psign.b avx512.permvar.qi.256 avx512.pmultishift.qb.256 vgf2p8mulb.256
14-22|v16i16|v16i16 v16i16|avx2.pavg.w avx2.phadd.sw avx2.phadd.w avx2.phsub.sw avx2.phsub.w avx2.pmul.hr.sw avx2.pmulh.w avx2.pmulhu.w avx2.psign.w avx512.permvar.hi.256 avx512.psllv.w.256 avx512.psrav.w.256 avx512.psrlv.w.256
14-22|v32i8|v32i8 v32i8 v32i8|avx2.pblendvb avx512.vpermi2var.qi.256
14-22|v8i32|v8i32 v8i32|avx2.permd avx2.phadd.d avx2.phsub.d avx2.psign.d avx2.psllv.d.256 avx2.psrav.d.256 avx2.psrlv.d.256
14-22|v16i16|v32i8 v32i8|avx2.pmadd.ub.sw
14-22|v8i32|v16i16 v16i16|avx2.pmadd.wd
14-22|i32|v32i8|avx2.pmovmskb
14-22|v4i64|v32i8 v32i8|avx2.psad.bw
14-22|v8i32|v8i32 v4i32|avx2.psll.d avx2.psra.d avx2.psrl.d
14-22|v4i64|v4i64 v2i64|avx2.psll.q avx2.psrl.q avx512.psra.q.256
14-22|v16i16|v16i16 v8i16|avx2.psll.w avx2.psra.w avx2.psrl.w
14-22|v8i32|v8i32 i32|avx2.pslli.d avx2.psrai.d avx2.psrli.d
14-22|v4i64|v4i64 i32|avx2.pslli.q avx2.psrli.q avx512.psrai.q.256
14-22|v16i16|v16i16 i32|avx2.pslli.w avx2.psrai.w avx2.psrli.w
14-22|v4i32|v4i32 v4i32|avx2.psllv.d avx2.psrav.d avx2.psrlv.d sha1msg1 sha1msg2 sha1nexte sha256msg1 sha256msg2 sse2.psll.d sse2.psra.d sse2.psrl.d ssse3.phadd.d.128 ssse3.phsub.d.128 ssse3.psign.d.128 xop.vpshad xop.vpshld
16-21|v4i32|v4i32 v4i32 v4i32|avx2.vpdpbssd.128 avx2.vpdpbssds.128 avx2.vpdpbsud.128 avx2.vpdpbsuds.128 avx2.vpdpbuud.128 avx2.vpdpbuuds.128
22-22|v4i32|v4i32 v16i8 v16i8|avx2.vpdpbssd.128 avx2.vpdpbssds.128 avx2.vpdpbsud.128 avx2.vpdpbsuds.128 avx2.vpdpbuud.128 avx2.vpdpbuuds.128 avx512.vpdpbusd.128 avx512.vpdpbusds.128
16-21|v8i32|v8i32 v8i32 v8i32|avx2.vpdpbssd.256 avx2.vpdpbssds.256 avx2.vpdpbsud.256 avx2.vpdpbsuds.256 avx2.vpdpbuud.256 avx2.vpdpbuuds.256
22-22|v8i32|v8i32 v32i8 v32i8|avx2.vpdpbssd.256 avx2.vpdpbssds.256 avx2.vpdpbsud.256 avx2.vpdpbsuds.256 avx2.vpdpbuud.256 avx2.vpdpbuuds.256 avx512.vpdpbusd.256 avx512.vpdpbusds.256
17-21|v4i32|v4i32 v4i32 v4i32|avx2.vpdpwsud.128 avx2.vpdpwsuds.128 avx2.vpdpwusd.128 avx2.vpdpwusds.128 avx2.vpdpwuud.128 avx2.vpdpwuuds.128
22-22|v4i32|v4i32 v8i16 v8i16|avx2.vpdpwsud.128 avx2.vpdpwsuds.128 avx2.vpdpwusd.128 avx2.vpdpwusds.128 avx2.vpdpwuud.128 avx2.vpdpwuuds.128 avx512.vpdpwssd.128 avx512.vpdpwssds.128
17-21|v8i32|v8i32 v8i32 v8i32|avx2.vpdpwsud.256 avx2.vpdpwsuds.256 avx2.vpdpwusd.256 avx2.vpdpwusds.256 avx2.vpdpwuud.256 avx2.vpdpwuuds.256
22-22|v8i32|v8i32 v16i16 v16i16|avx2.vpdpwsud.256 avx2.vpdpwsuds.256 avx2.vpdpwusd.256 avx2.vpdpwusds.256 avx2.vpdpwuud.256 avx2.vpdpwuuds.256 avx512.vpdpwssd.256 avx512.vpdpwssds.256
14-22|v8f64|v8f64 v8f64 i32!|avx512.add.pd.512 avx512.div.pd.512 avx512.max.pd.512 avx512.min.pd.512 avx512.mul.pd.512 avx512.sub.pd.512
14-22|v16f32|v16f32 v16f32 i32!|avx512.add.ps.512 avx512.div.ps.512 avx512.max.ps.512 avx512.min.ps.512 avx512.mul.ps.512 avx512.sub.ps.512
14-22|v2i64|i8|avx512.broadcastmb.128
14-22|v4i64|i8|avx512.broadcastmb.256
14-22|v8i64|i8|avx512.broadcastmb.512
14-22|v4i32|i16|avx512.broadcastmw.128
14-22|v8i32|i16|avx512.broadcastmw.256
14-22|v16i32|i16|avx512.broadcastmw.512
14-22|v4i32|v4i32|avx512.conflict.d.128
14-22|v8i32|v8i32|avx512.conflict.d.256
14-22|v16i32|v16i32|avx512.conflict.d.512
14-22|v4i64|v4i64|avx512.conflict.q.256
14-22|v8i64|v8i64|avx512.conflict.q.512
14-22|v2f64|v2f64 i64 i32!|avx512.cvtsi2sd64 avx512.cvtusi642sd
14-22|v4f32|v4f32 i32 i32!|avx512.cvtsi2ss32 avx512.cvtusi2ss
14-22|v4f32|v4f32 i64 i32!|avx512.cvtsi2ss64 avx512.cvtusi642ss
14-22|i32|v2f64 i32!|avx512.cvttsd2si avx512.cvttsd2usi avx512.vcvtsd2si32 avx512.vcvtsd2usi32
14-22|i64|v2f64 i32!|avx512.cvttsd2si64 avx512.cvttsd2usi64 avx512.vcvtsd2si64 avx512.vcvtsd2usi64
14-22|i32|v4f32 i32!|avx512.cvttss2si avx512.cvttss2usi avx512.vcvtss2si32 avx512.vcvtss2usi32
14-22|i64|v4f32 i32!|avx512.cvttss2si64 avx512.cvttss2usi64 avx512.vcvtss2si64 avx512.vcvtss2usi64
14-22|v8i16|v16i8 v16i8 i32!|avx512.dbpsadbw.128
14-22|v16i16|v32i8 v32i8 i32!|avx512.dbpsadbw.256
14-22|v32i16|v64i8 v64i8 i32!|avx512.dbpsadbw.512
14-18|v8f64|v8f64 v8f64 i8 i32!|avx512.exp2.pd avx512.rcp28.pd avx512.rsqrt28.pd
14-18|v16f32|v16f32 v16f32 i16 i32!|avx512.exp2.ps avx512.rcp28.ps avx512.rsqrt28.ps
14-22|v2i1|v2f64 i32!|avx512.fpclass.pd.128
14-22|v4i1|v4f64 i32!|avx512.fpclass.pd.256
14-22|v8i1|v8f64 i32!|avx512.fpclass.pd.512
14-22|v4i1|v4f32 i32!|avx512.fpclass.ps.128
14-22|v8i1|v8f32 i32!|avx512.fpclass.ps.256
14-22|v16i1|v16f32 i32!|avx512.fpclass.ps.512
14-16|v8f64|v8f64 p0i8 v8i32 i8 i32!|avx512.gather.dpd.512
17-22|v8f64|v8f64 p0 v8i32 i8 i32!|avx512.gather.dpd.512
14-16|v16i32|v16i32 p0i8 v16i32 i16 i32!|avx512.gather.dpi.512
17-22|v16i32|v16i32 p0 v16i32 i16 i32!|avx512.gather.dpi.512
14-16|v8i64|v8i64 p0i8 v8i32 i8 i32!|avx512.gather.dpq.512
17-22|v8i64|v8i64 p0 v8i32 i8 i32!|avx512.gather.dpq.512
14-16|v16f32|v16f32 p0i8 v16i32 i16 i32!|avx512.gather.dps.512
17-22|v16f32|v16f32 p0 v16i32 i16 i32!|avx512.gather.dps.512
14-16|v8f64|v8f64 p0i8 v8i64 i8 i32!|avx512.gather.qpd.512
17-22|v8f64|v8f64 p0 v8i64 i8 i32!|avx512.gather.qpd.512
14-16|v8i32|v8i32 p0i8 v8i64 i8 i32!|avx512.gather.qpi.512
17-22|v8i32|v8i32 p0 v8i64 i8 i32!|avx512.gather.qpi.512
14-16|v8i64|v8i64 p0i8 v8i64 i8 i32!|avx512.gather.qpq.512
17-22|v8i64|v8i64 p0 v8i64 i8 i32!|avx512.gather.qpq.512
14-16|v8f32|v8f32 p0i8 v8i64 i8 i32!|avx512.gather.qps.512
17-22|v8f32|v8f32 p0 v8i64 i8 i32!|avx512.gather.qps.512
14-16|v2f64|v2f64 p0i8 v2i64 i8 i32!|avx512.gather3div2.df
17-22|v2f64|v2f64 p0 v2i64 i8 i32!|avx512.gather3div2.df
14-16|v2i64|v2i64 p0i8 v2i64 i8 i32!|avx512.gather3div2.di
17-22|v2i64|v2i64 p0 v2i64 i8 i32!|avx512.gather3div2.di
14-16|v4f64|v4f64 p0i8 v4i64 i8 i32!|avx512.gather3div4.df
17-22|v4f64|v4f64 p0 v4i64 i8 i32!|avx512.gather3div4.df
14-16|v4i64|v4i64 p0i8 v4i64 i8 i32!|avx512.gather3div4.di
17-22|v4i64|v4i64 p0 v4i64 i8 i32!|avx512.gather3div4.di
14-16|v4f32|v4f32 p0i8 v2i64 i8 i32!|avx512.gather3div4.sf
17-22|v4f32|v4f32 p0 v2i64 i8 i32!|avx512.gather3div4.sf
14-16|v4i32|v4i32 p0i8 v2i64 i8 i32!|avx512.gather3div4.si
17-22|v4i32|v4i32 p0 v2i64 i8 i32!|avx512.gather3div4.si
14-16|v4f32|v4f32 p0i8 v4i64 i8 i32!|avx512.gather3div8.sf
17-22|v4f32|v4f32 p0 v4i64 i8 i32!|avx512.gather3div8.sf
14-16|v4i32|v4i32 p0i8 v4i64 i8 i32!|avx512.gather3div8.si
17-22|v4i32|v4i32 p0 v4i64 i8 i32!|avx512.gather3div8.si
14-16|v2f64|v2f64 p0i8 v4i32 i8 i32!|avx512.gather3siv2.df
17-22|v2f64|v2f64 p0 v4i32 i8 i32!|avx512.gather3siv2.df
14-16|v2i64|v2i64 p0i8 v4i32 i8 i32!|avx512.gather3siv2.di
17-22|v2i64|v2i64 p0 v4i32 i8 i32!|avx512.gather3siv2.di
14-16|v4f64|v4f64 p0i8 v4i32 i8 i32!|avx512.gather3siv4.df
17-22|v4f64|v4f64 p0 v4i32 i8 i32!|avx512.gather3siv4.df
14-16|v4i64|v4i64 p0i8 v4i32 i8 i32!|avx512.gather3siv4.di
17-22|v4i64|v4i64 p0 v4i32 i8 i32!|avx512.gather3siv4.di
14-16|v4f32|v4f32 p0i8 v4i32 i8 i32!|avx512.gather3siv4.sf
17-22|v4f32|v4f32 p0 v4i32 i8 i32!|avx512.gather3siv4.sf
14-16|v4i32|v4i32 p0i8 v4i32 i8 i32!|avx512.gather3siv4.si
17-22|v4i32|v4i32 p0 v4i32 i8 i32!|avx512.gather3siv4.si
14-16|v8f32|v8f32 p0i8 v8i32 i8 i32!|avx512.gather3siv8.sf
17-22|v8f32|v8f32 p0 v8i32 i8 i32!|avx512.gather3siv8.sf
14-16|v8i32|v8i32 p0i8 v8i32 i8 i32!|avx512.gather3siv8.si
17-22|v8i32|v8i32 p0 v8i32 i8 i32!|avx512.gather3siv8.si
14-16||i8 v8i32 p0i8 i32! i32!|avx512.gatherpf.dpd.512 avx512.scatterpf.dpd.512
17-18||i8 v8i32 p0 i32! i32!|avx512.gatherpf.dpd.512 avx512.scatterpf.dpd.512
14-16||i16 v16i32 p0i8 i32! i32!|avx512.gatherpf.dps.512 avx512.scatterpf.dps.512
17-18||i16 v16i32 p0 i32! i32!|avx512.gatherpf.dps.512 avx512.scatterpf.dps.512
14-16||i8 v8i64 p0i8 i32! i32!|avx512.gatherpf.qpd.512 avx512.gatherpf.qps.512 avx512.scatterpf.qpd.512 avx512.scatterpf.qps.512
17-18||i8 v8i64 p0 i32! i32!|avx512.gatherpf.qpd.512 avx512.gatherpf.qps.512 avx512.scatterpf.qpd.512 avx512.scatterpf.qps.512
14-22|v8i1|v8i1 v8i1|avx512.kadd.b
14-22|v32i1|v32i1 v32i1|avx512.kadd.d
14-22|v64i1|v64i1 v64i1|avx512.kadd.q
14-22|v16i1|v16i1 v16i1|avx512.kadd.w
14-22|i32|v8i1 v8i1|avx512.ktestc.b avx512.ktestz.b
14-22|i32|v32i1 v32i1|avx512.ktestc.d avx512.ktestz.d
14-22|i32|v64i1 v64i1|avx512.ktestc.q avx512.ktestz.q
14-22|i32|v16i1 v16i1|avx512.ktestc.w avx512.ktestz.w
14-22|v2f64|v2f64 v2f64 v2f64 i8 i32!|avx512.mask.add.sd.round avx512.mask.div.sd.round avx512.mask.getexp.sd avx512.mask.max.sd.round avx512.mask.min.sd.round avx512.mask.mul.sd.round avx512.mask.scalef.sd avx512.mask.sqrt.sd avx512.mask.sub.sd.round
14-22|v4f32|v4f32 v4f32 v4f32 i8 i32!|avx512.mask.add.ss.round avx512.mask.div.ss.round avx512.mask.getexp.ss avx512.mask.max.ss.round avx512.mask.min.ss.round avx512.mask.mul.ss.round avx512.mask.scalef.ss avx512.mask.sqrt.ss avx512.mask.sub.ss.round avx512fp16.mask.vfcmadd.csh avx512fp16.mask.vfcmul.csh avx512fp16.mask.vfmadd.csh avx512fp16.mask.vfmul.csh avx512fp16.maskz.vfcmadd.csh avx512fp16.maskz.vfmadd.csh
14-22|v2i1|v2f64 v2f64 i32! v2i1|avx512.mask.cmp.pd.128
14-22|v4i1|v4f64 v4f64 i32! v4i1|avx512.mask.cmp.pd.256
14-22|v8i1|v8f64 v8f64 i32! v8i1 i32!|avx512.mask.cmp.pd.512
14-22|v4i1|v4f32 v4f32 i32! v4i1|avx512.mask.cmp.ps.128
14-22|v8i1|v8f32 v8f32 i32! v8i1|avx512.mask.cmp.ps.256
14-22|v16i1|v16f32 v16f32 i32! v16i1 i32!|avx512.mask.cmp.ps.512
14-22|i8|v2f64 v2f64 i32! i8 i32!|avx512.mask.cmp.sd
14-22|i8|v4f32 v4f32 i32! i8 i32!|avx512.mask.cmp.ss
14-22|anyvector|same:0 same:0 lanes:0:i1|avx512.mask.compress avx512.mask.expand
14-22|v4i32|v2f64 v4i32 i8|avx512.mask.cvtpd2dq.128 avx512.mask.cvtpd2udq.128 avx512.mask.cvttpd2dq.128 avx512.mask.cvttpd2udq.128
14-22|v8i32|v8f64 v8i32 i8 i32!|avx512.mask.cvtpd2dq.512 avx512.mask.cvtpd2udq.512 avx512.mask.cvttpd2dq.512 avx512.mask.cvttpd2udq.512
14-22|v4f32|v2f64 v4f32 i8|avx512.mask.cvtpd2ps
14-22|v8f32|v8f64 v8f32 i8 i32!|avx512.mask.cvtpd2ps.512
14-22|v2i64|v2f64 v2i64 i8|avx512.mask.cvtpd2qq.128 avx512.mask.cvtpd2uqq.128 avx512.mask.cvttpd2qq.128 avx512.mask.cvttpd2uqq.128
14-22|v4i64|v4f64 v4i64 i8|avx512.mask.cvtpd2qq.256 avx512.mask.cvtpd2uqq.256 avx512.mask.cvttpd2qq.256 avx512.mask.cvttpd2uqq.256
14-22|v8i64|v8f64 v8i64 i8 i32!|avx512.mask.cvtpd2qq.512 avx512.mask.cvtpd2uqq.512 avx512.mask.cvttpd2qq.512 avx512.mask.cvttpd2uqq.512
14-22|v4i32|v4f64 v4i32 i8|avx512.mask.cvtpd2udq.256 avx512.mask.cvttpd2udq.256
14-22|v4i32|v4f32 v4i32 i8|avx512.mask.cvtps2dq.128 avx512.mask.cvtps2udq.128 avx512.mask.cvttps2udq.128
14-22|v8i32|v8f32 v8i32 i8|avx512.mask.cvtps2dq.256 avx512.mask.cvtps2udq.256 avx512.mask.cvttps2udq.256
14-22|v16i32|v16f32 v16i32 i16 i32!|avx512.mask.cvtps2dq.512 avx512.mask.cvtps2udq.512 avx512.mask.cvttps2dq.512 avx512.mask.cvttps2udq.512
14-22|v8f64|v8f32 v8f64 i8 i32!|avx512.mask.cvtps2pd.512
14-22|v2i64|v4f32 v2i64 i8|avx512.mask.cvtps2qq.128 avx512.mask.cvtps2uqq.128 avx512.mask.cvttps2qq.128 avx512.mask.cvttps2uqq.128
14-22|v4i64|v4f32 v4i64 i8|avx512.mask.cvtps2qq.256 avx512.mask.cvtps2uqq.256 avx512.mask.cvttps2qq.256 avx512.mask.cvttps2uqq.256
14-22|v8i64|v8f32 v8i64 i8 i32!|avx512.mask.cvtps2qq.512 avx512.mask.cvtps2uqq.512 avx512.mask.cvttps2qq.512 avx512.mask.cvttps2uqq.512
14-22|v4f32|v2i64 v4f32 i8|avx512.mask.cvtqq2ps.128 avx512.mask.cvtuqq2ps.128
14-22|v4f32|v4f32 v2f64 v4f32 i8 i32!|avx512.mask.cvtsd2ss.round
14-22|v2f64|v2f64 v4f32 v2f64 i8 i32!|avx512.mask.cvtss2sd.round
14-22|v2f64|v2f64 v2f64 v2i64 i32! i8|avx512.mask.fixupimm.pd.128 avx512.maskz.fixupimm.pd.128
14-22|v4f64|v4f64 v4f64 v4i64 i32! i8|avx512.mask.fixupimm.pd.256 avx512.maskz.fixupimm.pd.256
14-22|v8f64|v8f64 v8f64 v8i64 i32! i8 i32!|avx512.mask.fixupimm.pd.512 avx512.maskz.fixupimm.pd.512
14-22|v4f32|v4f32 v4f32 v4i32 i32! i8|avx512.mask.fixupimm.ps.128 avx512.maskz.fixupimm.ps.128
14-22|v8f32|v8f32 v8f32 v8i32 i32! i8|avx512.mask.fixupimm.ps.256 avx512.maskz.fixupimm.ps.256
14-22|v16f32|v16f32 v16f32 v16i32 i32! i16 i32!|avx512.mask.fixupimm.ps.512 avx512.maskz.fixupimm.ps.512
14-22|v2f64|v2f64 v2f64 v2i64 i32! i8 i32!|avx512.mask.fixupimm.sd avx512.maskz.fixupimm.sd
14-22|v4f32|v4f32 v4f32 v4i32 i32! i8 i32!|avx512.mask.fixupimm.ss avx512.maskz.fixupimm.ss
14-22|i8|v2f64 i32! i8|avx512.mask.fpclass.sd
14-22|i8|v4f32 i32! i8|avx512.mask.fpclass.ss
14-16|v8f64|v8f64 p0i8 v8i32 v8i1 i32!|avx512.mask.gather.dpd.512
17-22|v8f64|v8f64 p0 v8i32 v8i1 i32!|avx512.mask.gather.dpd.512
14-16|v16i32|v16i32 p0i8 v16i32 v16i1 i32!|avx512.mask.gather.dpi.512
17-22|v16i32|v16i32 p0 v16i32 v16i1 i32!|avx512.mask.gather.dpi.512
14-16|v8i64|v8i64 p0i8 v8i32 v8i1 i32!|avx512.mask.gather.dpq.512
17-22|v8i64|v8i64 p0 v8i32 v8i1 i32!|avx512.mask.gather.dpq.512
14-16|v16f32|v16f32 p0i8 v16i32 v16i1 i32!|avx512.mask.gather.dps.512
17-22|v16f32|v16f32 p0 v16i32 v16i1 i32!|avx512.mask.gather.dps.512
14-16|v8f64|v8f64 p0i8 v8i64 v8i1 i32!|avx512.mask.gather.qpd.512
17-22|v8f64|v8f64 p0 v8i64 v8i1 i32!|avx512.mask.gather.qpd.512
14-16|v8i32|v8i32 p0i8 v8i64 v8i1 i32!|avx512.mask.gather.qpi.512
17-22|v8i32|v8i32 p0 v8i64 v8i1 i32!|avx512.mask.gather.qpi.512
14-16|v8i64|v8i64 p0i8 v8i64 v8i1 i32!|avx512.mask.gather.qpq.512
17-22|v8i64|v8i64 p0 v8i64 v8i1 i32!|avx512.mask.gather.qpq.512
14-16|v8f32|v8f32 p0i8 v8i64 v8i1 i32!|avx512.mask.gather.qps.512
17-22|v8f32|v8f32 p0 v8i64 v8i1 i32!|avx512.mask.gather.qps.512
14-16|v2f64|v2f64 p0i8 v2i64 v2i1 i32!|avx512.mask.gather3div2.df
17-22|v2f64|v2f64 p0 v2i64 v2i1 i32!|avx512.mask.gather3div2.df
14-16|v2i64|v2i64 p0i8 v2i64 v2i1 i32!|avx512.mask.gather3div2.di
17-22|v2i64|v2i64 p0 v2i64 v2i1 i32!|avx512.mask.gather3div2.di
14-16|v4f64|v4f64 p0i8 v4i64 v4i1 i32!|avx512.mask.gather3div4.df
17-22|v4f64|v4f64 p0 v4i64 v4i1 i32!|avx512.mask.gather3div4.df
14-16|v4i64|v4i64 p0i8 v4i64 v4i1 i32!|avx512.mask.gather3div4.di
17-22|v4i64|v4i64 p0 v4i64 v4i1 i32!|avx512.mask.gather3div4.di
14-16|v4f32|v4f32 p0i8 v2i64 v2i1 i32!|avx512.mask.gather3div4.sf
17-22|v4f32|v4f32 p0 v2i64 v2i1 i32!|avx512.mask.gather3div4.sf
14-16|v4i32|v4i32 p0i8 v2i64 v2i1 i32!|avx512.mask.gather3div4.si
17-22|v4i32|v4i32 p0 v2i64 v2i1 i32!|avx512.mask.gather3div4.si
14-16|v4f32|v4f32 p0i8 v4i64 v4i1 i32!|avx512.mask.gather3div8.sf
17-22|v4f32|v4f32 p0 v4i64 v4i1 i32!|avx512.mask.gather3div8.sf
14-16|v4i32|v4i32 p0i8 v4i64 v4i1 i32!|avx512.mask.gather3div8.si
17-22|v4i32|v4i32 p0 v4i64 v4i1 i32!|avx512.mask.gather3div8.si
14-16|v2f64|v2f64 p0i8 v4i32 v2i1 i32!|avx512.mask.gather3siv2.df
17-22|v2f64|v2f64 p0 v4i32 v2i1 i32!|avx512.mask.gather3siv2.df
14-16|v2i64|v2i64 p0i8 v4i32 v2i1 i32!|avx512.mask.gather3siv2.di
17-22|v2i64|v2i64 p0 v4i32 v2i1 i32!|avx512.mask.gather3siv2.di
14-16|v4f64|v4f64 p0i8 v4i32 v4i1 i32!|avx512.mask.gather3siv4.df
17-22|v4f64|v4f64 p0 v4i32 v4i1 i32!|avx512.mask.gather3siv4.df
14-16|v4i64|v4i64 p0i8 v4i32 v4i1 i32!|avx512.mask.gather3siv4.di
17-22|v4i64|v4i64 p0 v4i32 v4i1 i32!|avx512.mask.gather3siv4.di
14-16|v4f32|v4f32 p0i8 v4i32 v4i1 i32!|avx512.mask.gather3siv4.sf
17-22|v4f32|v4f32 p0 v4i32 v4i1 i32!|avx512.mask.gather3siv4.sf
14-16|v4i32|v4i32 p0i8 v4i32 v4i1 i32!|avx512.mask.gather3siv4.si
17-22|v4i32|v4i32 p0 v4i32 v4i1 i32!|avx512.mask.gather3siv4.si
14-16|v8f32|v8f32 p0i8 v8i32 v8i1 i32!|avx512.mask.gather3siv8.sf
17-22|v8f32|v8f32 p0 v8i32 v8i1 i32!|avx512.mask.gather3siv8.sf
14-16|v8i32|v8i32 p0i8 v8i32 v8i1 i32!|avx512.mask.gather3siv8.si
17-22|v8i32|v8i32 p0 v8i32 v8i1 i32!|avx512.mask.gather3siv8.si
14-22|v2f64|v2f64 v2f64 i8|avx512.mask.getexp.pd.128 avx512.rcp14.pd.128 avx512.rsqrt14.pd.128
14-22|v4f64|v4f64 v4f64 i8|avx512.mask.getexp.pd.256 avx512.rcp14.pd.256 avx512.rsqrt14.pd.256
14-22|v8f64|v8f64 v8f64 i8 i32!|avx512.mask.getexp.pd.512
14-22|v4f32|v4f32 v4f32 i8|avx512.mask.getexp.ps.128 avx512.rcp14.ps.128 avx512.rsqrt14.ps.128
14-22|v8f32|v8f32 v8f32 i8|avx512.mask.getexp.ps.256 avx512.rcp14.ps.256 avx512.rsqrt14.ps.256
14-22|v16f32|v16f32 v16f32 i16 i32!|avx512.mask.getexp.ps.512
14-22|v2f64|v2f64 i32! v2f64 i8|avx512.mask.getmant.pd.128 avx512.mask.reduce.pd.128 avx512.mask.rndscale.pd.128
14-22|v4f64|v4f64 i32! v4f64 i8|avx512.mask.getmant.pd.256 avx512.mask.reduce.pd.256 avx512.mask.rndscale.pd.256
14-22|v8f64|v8f64 i32! v8f64 i8 i32!|avx512.mask.getmant.pd.512 avx512.mask.reduce.pd.512 avx512.mask.rndscale.pd.512
14-22|v4f32|v4f32 i32! v4f32 i8|avx512.mask.getmant.ps.128 avx512.mask.reduce.ps.128 avx512.mask.rndscale.ps.128
14-22|v8f32|v8f32 i32! v8f32 i8|avx512.mask.getmant.ps.256 avx512.mask.reduce.ps.256 avx512.mask.rndscale.ps.256
14-22|v16f32|v16f32 i32! v16f32 i16 i32!|avx512.mask.getmant.ps.512 avx512.mask.reduce.ps.512 avx512.mask.rndscale.ps.512
14-22|v2f64|v2f64 v2f64 i32! v2f64 i8 i32!|avx512.mask.getmant.sd
14-22|v4f32|v4f32 v4f32 i32! v4f32 i8 i32!|avx512.mask.getmant.ss
14-22|v16i8|v4i32 v16i8 i8|avx512.mask.pmov.db.128 avx512.mask.pmovs.db.128 avx512.mask.pmovus.db.128
14-22|v16i8|v8i32 v16i8 i8|avx512.mask.pmov.db.256 avx512.mask.pmovs.db.256 avx512.mask.pmovus.db.256
14-22|v16i8|v16i32 v16i8 i16|avx512.mask.pmov.db.512 avx512.mask.pmovs.db.512 avx512.mask.pmovus.db.512
14-16||p0i8 v4i32 i8|avx512.mask.pmov.db.mem.128 avx512.mask.pmov.dw.mem.128 avx512.mask.pmovs.db.mem.128 avx512.mask.pmovs.dw.mem.128 avx512.mask.pmovus.db.mem.128 avx512.mask.pmovus.dw.mem.128
17-22||p0 v4i32 i8|avx512.mask.pmov.db.mem.128 avx512.mask.pmov.dw.mem.128 avx512.mask.pmovs.db.mem.128 avx512.mask.pmovs.dw.mem.128 avx512.mask.pmovus.db.mem.128 avx512.mask.pmovus.dw.mem.128
14-16||p0i8 v8i32 i8|avx512.mask.pmov.db.mem.256 avx512.mask.pmov.dw.mem.256 avx512.mask.pmovs.db.mem.256 avx512.mask.pmovs.dw.mem.256 avx512.mask.pmovus.db.mem.256 avx512.mask.pmovus.dw.mem.256
17-22||p0 v8i32 i8|avx512.mask.pmov.db.mem.256 avx512.mask.pmov.dw.mem.256 avx512.mask.pmovs.db.mem.256 avx512.mask.pmovs.dw.mem.256 avx512.mask.pmovus.db.mem.256 avx512.mask.pmovus.dw.mem.256
14-16||p0i8 v16i32 i16|avx512.mask.pmov.db.mem.512 avx512.mask.pmov.dw.mem.512 avx512.mask.pmovs.db.mem.512 avx512.mask.pmovs.dw.mem.512 avx512.mask.pmovus.db.mem.512 avx512.mask.pmovus.dw.mem.512
17-22||p0 v16i32 i16|avx512.mask.pmov.db.mem.512 avx512.mask.pmov.dw.mem.512 avx512.mask.pmovs.db.mem.512 avx512.mask.pmovs.dw.mem.512 avx512.mask.pmovus.db.mem.512 avx512.mask.pmovus.dw.mem.512
14-22|v8i16|v4i32 v8i16 i8|avx512.mask.pmov.dw.128 avx512.mask.pmovs.dw.128 avx512.mask.pmovus.dw.128
14-22|v8i16|v8i32 v8i16 i8|avx512.mask.pmov.dw.256 avx512.mask.pmovs.dw.256 avx512.mask.pmovus.dw.256
14-22|v16i16|v16i32 v16i16 i16|avx512.mask.pmov.dw.512 avx512.mask.pmovs.dw.512 avx512.mask.pmovus.dw.512
14-22|v16i8|v2i64 v16i8 i8|avx512.mask.pmov.qb.128 avx512.mask.pmovs.qb.128 avx512.mask.pmovus.qb.128
14-22|v16i8|v4i64 v16i8 i8|avx512.mask.pmov.qb.256 avx512.mask.pmovs.qb.256 avx512.mask.pmovus.qb.256
14-22|v16i8|v8i64 v16i8 i8|avx512.mask.pmov.qb.512 avx512.mask.pmovs.qb.512 avx512.mask.pmovus.qb.512
14-16||p0i8 v2i64 i8|avx512.mask.pmov.qb.mem.128 avx512.mask.pmov.qd.mem.128 avx512.mask.pmov.qw.mem.128 avx512.mask.pmovs.qb.mem.128 avx512.mask.pmovs.qd.mem.128 avx512.mask.pmovs.qw.mem.128 avx512.mask.pmovus.qb.mem.128 avx512.mask.pmovus.qd.mem.128 avx512.mask.pmovus.qw.mem.128
17-22||p0 v2i64 i8|avx512.mask.pmov.qb.mem.128 avx512.mask.pmov.qd.mem.128 avx512.mask.pmov.qw.mem.128 avx512.mask.pmovs.qb.mem.128 avx512.mask.pmovs.qd.mem.128 avx512.mask.pmovs.qw.mem.128 avx512.mask.pmovus.qb.mem.128 avx512.mask.pmovus.qd.mem.128 avx512.mask.pmovus.qw.mem.128
14-16||p0i8 v4i64 i8|avx512.mask.pmov.qb.mem.256 avx512.mask.pmov.qd.mem.256 avx512.mask.pmov.qw.mem.256 avx512.mask.pmovs.qb.mem.256 avx512.mask.pmovs.qd.mem.256 avx512.mask.pmovs.qw.mem.256 avx512.mask.pmovus.qb.mem.256 avx512.mask.pmovus.qd.mem.256 avx512.mask.pmovus.qw.mem.256
17-22||p0 v4i64 i8|avx512.mask.pmov.qb.mem.256 avx512.mask.pmov.qd.mem.256 avx512.mask.pmov.qw.mem.256 avx512.mask.pmovs.qb.mem.256 avx512.mask.pmovs.qd.mem.256 avx512.mask.pmovs.qw.mem.256 avx512.mask.pmovus.qb.mem.256 avx512.mask.pmovus.qd.mem.256 avx512.mask.pmovus.qw.mem.256
14-16||p0i8 v8i64 i8|avx512.mask.pmov.qb.mem.512 avx512.mask.pmov.qd.mem.512 avx512.mask.pmov.qw.mem.512 avx512.mask.pmovs.qb.mem.512 avx512.mask.pmovs.qd.mem.512 avx512.mask.pmovs.qw.mem.512 avx512.mask.pmovus.qb.mem.512 avx512.mask.pmovus.qd.mem.512 avx512.mask.pmovus.qw.mem.512
17-22||p0 v8i64 i8|avx512.mask.pmov.qb.mem.512 avx512.mask.pmov.qd.mem.512 avx512.mask.pmov.qw.mem.512 avx512.mask.pmovs.qb.mem.512 avx512.mask.pmovs.qd.mem.512 avx512.mask.pmovs.qw.mem.512 avx512.mask.pmovus.qb.mem.512 avx512.mask.pmovus.qd.mem.512 avx512.mask.pmovus.qw.mem.512
14-22|v4i32|v2i64 v4i32 i8|avx512.mask.pmov.qd.128 avx512.mask.pmovs.qd.128 avx512.mask.pmovus.qd.128
14-22|v8i16|v2i64 v8i16 i8|avx512.mask.pmov.qw.128 avx512.mask.pmovs.qw.128 avx512.mask.pmovus.qw.128
14-22|v8i16|v4i64 v8i16 i8|avx512.mask.pmov.qw.256 avx512.mask.pmovs.qw.256 avx512.mask.pmovus.qw.256
14-22|v8i16|v8i64 v8i16 i8|avx512.mask.pmov.qw.512 avx512.mask.pmovs.qw.512 avx512.mask.pmovus.qw.512
14-22|v16i8|v8i16 v16i8 i8|avx512.mask.pmov.wb.128 avx512.mask.pmovs.wb.128 avx512.mask.pmovus.wb.128
14-16||p0i8 v8i16 i8|avx512.mask.pmov.wb.mem.128 avx512.mask.pmovs.wb.mem.128 avx512.mask.pmovus.wb.mem.128
17-22||p0 v8i16 i8|avx512.mask.pmov.wb.mem.128 avx512.mask.pmovs.wb.mem.128 avx512.mask.pmovus.wb.mem.128
14-16||p0i8 v16i16 i16|avx512.mask.pmov.wb.mem.256 avx512.mask.pmovs.wb.mem.256 avx512.mask.pmovus.wb.mem.256
17-22||p0 v16i16 i16|avx512.mask.pmov.wb.mem.256 avx512.mask.pmovs.wb.mem.256 avx512.mask.pmovus.wb.mem.256
14-16||p0i8 v32i16 i32|avx512.mask.pmov.wb.mem.512 avx512.mask.pmovs.wb.mem.512 avx512.mask.pmovus.wb.mem.512
17-22||p0 v32i16 i32|avx512.mask.pmov.wb.mem.512 avx512.mask.pmovs.wb.mem.512 avx512.mask.pmovus.wb.mem.512
14-22|v4i32|v4i64 v4i32 i8|avx512.mask.pmovs.qd.256 avx512.mask.pmovus.qd.256
14-22|v8i32|v8i64 v8i32 i8|avx512.mask.pmovs.qd.512 avx512.mask.pmovus.qd.512
14-22|v16i8|v16i16 v16i8 i16|avx512.mask.pmovs.wb.256 avx512.mask.pmovus.wb.256
14-22|v32i8|v32i16 v32i8 i32|avx512.mask.pmovs.wb.512 avx512.mask.pmovus.wb.512
14-22|v2f64|v2f64 v2f64 i32! v2f64 i8|avx512.mask.range.pd.128
14-22|v4f64|v4f64 v4f64 i32! v4f64 i8|avx512.mask.range.pd.256
14-22|v8f64|v8f64 v8f64 i32! v8f64 i8 i32!|avx512.mask.range.pd.512
14-22|v4f32|v4f32 v4f32 i32! v4f32 i8|avx512.mask.range.ps.128
14-22|v8f32|v8f32 v8f32 i32! v8f32 i8|avx512.mask.range.ps.256
14-22|v16f32|v16f32 v16f32 i32! v16f32 i16 i32!|avx512.mask.range.ps.512
14-22|v2f64|v2f64 v2f64 v2f64 i8 i32! i32!|avx512.mask.range.sd avx512.mask.reduce.sd avx512.mask.rndscale.sd
14-22|v4f32|v4f32 v4f32 v4f32 i8 i32! i32!|avx512.mask.range.ss avx512.mask.reduce.ss avx512.mask.rndscale.ss
14-22|v2f64|v2f64 v2f64 v2f64 i8|avx512.mask.scalef.pd.128 avx512.rcp14.sd avx512.rsqrt14.sd
14-22|v4f64|v4f64 v4f64 v4f64 i8|avx512.mask.scalef.pd.256
14-22|v8f64|v8f64 v8f64 v8f64 i8 i32!|avx512.mask.scalef.pd.512
14-22|v4f32|v4f32 v4f32 v4f32 i8|avx512.mask.scalef.ps.128 avx512.rcp14.ss avx512.rsqrt14.ss avx512fp16.mask.vfcmadd.cph.128 avx512fp16.mask.vfcmul.cph.128 avx512fp16.mask.vfmadd.cph.128 avx512fp16.mask.vfmul.cph.128 avx512fp16.maskz.vfcmadd.cph.128 avx512fp16.maskz.vfmadd.cph.128
14-22|v8f32|v8f32 v8f32 v8f32 i8|avx512.mask.scalef.ps.256 avx512fp16.mask.vfcmadd.cph.256 avx512fp16.mask.vfcmul.cph.256 avx512fp16.mask.vfmadd.cph.256 avx512fp16.mask.vfmul.cph.256 avx512fp16.maskz.vfcmadd.cph.256 avx512fp16.maskz.vfmadd.cph.256
14-22|v16f32|v16f32 v16f32 v16f32 i16 i32!|avx512.mask.scalef.ps.512 avx512fp16.mask.vfcmadd.cph.512 avx512fp16.mask.vfcmul.cph.512 avx512fp16.mask.vfmadd.cph.512 avx512fp16.mask.vfmul.cph.512 avx512fp16.maskz.vfcmadd.cph.512 avx512fp16.maskz.vfmadd.cph.512
14-16||p0i8 v8i1 v8i32 v8f64 i32!|avx512.mask.scatter.dpd.512
17-22||p0 v8i1 v8i32 v8f64 i32!|avx512.mask.scatter.dpd.512
14-16||p0i8 v16i1 v16i32 v16i32 i32!|avx512.mask.scatter.dpi.512
17-22||p0 v16i1 v16i32 v16i32 i32!|avx512.mask.scatter.dpi.512
14-16||p0i8 v8i1 v8i32 v8i64 i32!|avx512.mask.scatter.dpq.512
17-22||p0 v8i1 v8i32 v8i64 i32!|avx512.mask.scatter.dpq.512
14-16||p0i8 v16i1 v16i32 v16f32 i32!|avx512.mask.scatter.dps.512
17-22||p0 v16i1 v16i32 v16f32 i32!|avx512.mask.scatter.dps.512
14-16||p0i8 v8i1 v8i64 v8f64 i32!|avx512.mask.scatter.qpd.512
17-22||p0 v8i1 v8i64 v8f64 i32!|avx512.mask.scatter.qpd.512
14-16||p0i8 v8i1 v8i64 v8i32 i32!|avx512.mask.scatter.qpi.512
17-22||p0 v8i1 v8i64 v8i32 i32!|avx512.mask.scatter.qpi.512
14-16||p0i8 v8i1 v8i64 v8i64 i32!|avx512.mask.scatter.qpq.512
17-22||p0 v8i1 v8i64 v8i64 i32!|avx512.mask.scatter.qpq.512
14-16||p0i8 v8i1 v8i64 v8f32 i32!|avx512.mask.scatter.qps.512
17-22||p0 v8i1 v8i64 v8f32 i32!|avx512.mask.scatter.qps.512
14-16||p0i8 v2i1 v2i64 v2f64 i32!|avx512.mask.scatterdiv2.df
17-22||p0 v2i1 v2i64 v2f64 i32!|avx512.mask.scatterdiv2.df
14-16||p0i8 v2i1 v2i64 v2i64 i32!|avx512.mask.scatterdiv2.di
17-22||p0 v2i1 v2i64 v2i64 i32!|avx512.mask.scatterdiv2.di
14-16||p0i8 v4i1 v4i64 v4f64 i32!|avx512.mask.scatterdiv4.df
17-22||p0 v4i1 v4i64 v4f64 i32!|avx512.mask.scatterdiv4.df
14-16||p0i8 v4i1 v4i64 v4i64 i32!|avx512.mask.scatterdiv4.di
17-22||p0 v4i1 v4i64 v4i64 i32!|avx512.mask.scatterdiv4.di
14-16||p0i8 v2i1 v2i64 v4f32 i32!|avx512.mask.scatterdiv4.sf
17-22||p0 v2i1 v2i64 v4f32 i32!|avx512.mask.scatterdiv4.sf
14-16||p0i8 v2i1 v2i64 v4i32 i32!|avx512.mask.scatterdiv4.si
17-22||p0 v2i1 v2i64 v4i32 i32!|avx512.mask.scatterdiv4.si
14-16||p0i8 v4i1 v4i64 v4f32 i32!|avx512.mask.scatterdiv8.sf
17-22||p0 v4i1 v4i64 v4f32 i32!|avx512.mask.scatterdiv8.sf
14-16||p0i8 v4i1 v4i64 v4i32 i32!|avx512.mask.scatterdiv8.si
17-22||p0 v4i1 v4i64 v4i32 i32!|avx512.mask.scatterdiv8.si
14-16||p0i8 v2i1 v4i32 v2f64 i32!|avx512.mask.scattersiv2.df
17-22||p0 v2i1 v4i32 v2f64 i32!|avx512.mask.scattersiv2.df
14-16||p0i8 v2i1 v4i32 v2i64 i32!|avx512.mask.scattersiv2.di
17-22||p0 v2i1 v4i32 v2i64 i32!|avx512.mask.scattersiv2.di
14-16||p0i8 v4i1 v4i32 v4f64 i32!|avx512.mask.scattersiv4.df
17-22||p0 v4i1 v4i32 v4f64 i32!|avx512.mask.scattersiv4.df
14-16||p0i8 v4i1 v4i32 v4i64 i32!|avx512.mask.scattersiv4.di
17-22||p0 v4i1 v4i32 v4i64 i32!|avx512.mask.scattersiv4.di
14-16||p0i8 v4i1 v4i32 v4f32 i32!|avx512.mask.scattersiv4.sf
17-22||p0 v4i1 v4i32 v4f32 i32!|avx512.mask.scattersiv4.sf
14-16||p0i8 v4i1 v4i32 v4i32 i32!|avx512.mask.scattersiv4.si
17-22||p0 v4i1 v4i32 v4i32 i32!|avx512.mask.scattersiv4.si
14-16||p0i8 v8i1 v8i32 v8f32 i32!|avx512.mask.scattersiv8.sf
17-22||p0 v8i1 v8i32 v8f32 i32!|avx512.mask.scattersiv8.sf
14-16||p0i8 v8i1 v8i32 v8i32 i32!|avx512.mask.scattersiv8.si
17-22||p0 v8i1 v8i32 v8i32 i32!|avx512.mask.scattersiv8.si
14-22|v16f32|v16i16 v16f32 i16 i32!|avx512.mask.vcvtph2ps.512
14-22|v8i16|v4f32 i32! v8i16 i8|avx512.mask.vcvtps2ph.128
14-22|v8i16|v8f32 i32! v8i16 i8|avx512.mask.vcvtps2ph.256
14-22|v16i16|v16f32 i32! v16i16 i16|avx512.mask.vcvtps2ph.512
14-22|v32i16|v16i32 v16i32|avx512.packssdw.512 avx512.packusdw.512
14-22|v64i8|v32i16 v32i16|avx512.packsswb.512 avx512.packuswb.512
14-22|v64i8|v64i8 v64i8|avx512.pavg.b.512 avx512.permvar.qi.512 avx512.pmultishift.qb.512 avx512.pshuf.b.512 vgf2p8mulb.512
14-22|v32i16|v32i16 v32i16|avx512.pavg.w.512 avx512.permvar.hi.512 avx512.pmul.hr.sw.512 avx512.pmulh.w.512 avx512.pmulhu.w.512 avx512.psllv.w.512 avx512.psrav.w.512 avx512.psrlv.w.512
14-22|v8f64|v8f64 v8i64|avx512.permvar.df.512 avx512.vpermilvar.pd.512
14-22|v8i16|v8i16 v8i16|avx512.permvar.hi.128 avx512.psllv.w.128 avx512.psrav.w.128 avx512.psrlv.w.128 sse2.pavg.w sse2.pmulh.w sse2.pmulhu.w sse2.psll.w sse2.psra.w sse2.psrl.w ssse3.phadd.sw.128 ssse3.phadd.w.128 ssse3.phsub.sw.128 ssse3.phsub.w.128 ssse3.pmul.hr.sw.128 ssse3.psign.w.128 xop.vpshaw xop.vpshlw
14-22|v16i8|v16i8 v16i8|avx512.permvar.qi.128 avx512.pmultishift.qb.128 sse2.pavg.b ssse3.pshuf.b.128 ssse3.psign.b.128 vgf2p8mulb.128 xop.vpshab xop.vpshlb
14-22|v16f32|v16f32 v16i32|avx512.permvar.sf.512 avx512.vpermilvar.ps.512
14-22|v16i32|v16i32 v16i32|avx512.permvar.si.512 avx512.psllv.d.512 avx512.psrav.d.512 avx512.psrlv.d.512
14-22|v32i16|v64i8 v64i8|avx512.pmaddubs.w.512
14-22|v16i32|v32i16 v32i16|avx512.pmaddw.d.512
14-22|v8i64|v64i8 v64i8|avx512.psad.bw.512
14-22|v16i32|v16i32 v4i32|avx512.psll.d.512 avx512.psra.d.512 avx512.psrl.d.512
14-22|v8i64|v8i64 v2i64|avx512.psll.q.512 avx512.psra.q.512 avx512.psrl.q.512
14-22|v32i16|v32i16 v8i16|avx512.psll.w.512 avx512.psra.w.512 avx512.psrl.w.512
14-22|v16i32|v16i32 i32|avx512.pslli.d.512 avx512.psrai.d.512 avx512.psrli.d.512
14-22|v8i64|v8i64 i32|avx512.pslli.q.512 avx512.psrai.q.512 avx512.psrli.q.512
14-22|v32i16|v32i16 i32|avx512.pslli.w.512 avx512.psrai.w.512 avx512.psrli.w.512
14-22|v2i64|v2i64 i32|avx512.psrai.q.128 sse2.pslli.q sse2.psrli.q
14-22|v4i32|v4i32 v4i32 v4i32 i32!|avx512.pternlog.d.128
14-22|v8i32|v8i32 v8i32 v8i32 i32!|avx512.pternlog.d.256
14-22|v16i32|v16i32 v16i32 v16i32 i32!|avx512.pternlog.d.512
14-22|v2i64|v2i64 v2i64 v2i64 i32!|avx512.pternlog.q.128
14-22|v4i64|v4i64 v4i64 v4i64 i32!|avx512.pternlog.q.256
14-22|v8i64|v8i64 v8i64 v8i64 i32!|avx512.pternlog.q.512
14-22|v8f64|v8f64 v8f64 i8|avx512.rcp14.pd.512 avx512.rsqrt14.pd.512
14-22|v16f32|v16f32 v16f32 i16|avx512.rcp14.ps.512 avx512.rsqrt14.ps.512
14-18|v2f64|v2f64 v2f64 v2f64 i8 i32!|avx512.rcp28.sd avx512.rsqrt28.sd
14-18|v4f32|v4f32 v4f32 v4f32 i8 i32!|avx512.rcp28.ss avx512.rsqrt28.ss
14-16||p0i8 i8 v8i32 v8f64 i32!|avx512.scatter.dpd.512
17-22||p0 i8 v8i32 v8f64 i32!|avx512.scatter.dpd.512
14-16||p0i8 i16 v16i32 v16i32 i32!|avx512.scatter.dpi.512
17-22||p0 i16 v16i32 v16i32 i32!|avx512.scatter.dpi.512
14-16||p0i8 i8 v8i32 v8i64 i32!|avx512.scatter.dpq.512
17-22||p0 i8 v8i32 v8i64 i32!|avx512.scatter.dpq.512
14-16||p0i8 i16 v16i32 v16f32 i32!|avx512.scatter.dps.512
17-22||p0 i16 v16i32 v16f32 i32!|avx512.scatter.dps.512
14-16||p0i8 i8 v8i64 v8f64 i32!|avx512.scatter.qpd.512
17-22||p0 i8 v8i64 v8f64 i32!|avx512.scatter.qpd.512
14-16||p0i8 i8 v8i64 v8i32 i32!|avx512.scatter.qpi.512
17-22||p0 i8 v8i64 v8i32 i32!|avx512.scatter.qpi.512
14-16||p0i8 i8 v8i64 v8i64 i32!|avx512.scatter.qpq.512
17-22||p0 i8 v8i64 v8i64 i32!|avx512.scatter.qpq.512
14-16||p0i8 i8 v8i64 v8f32 i32!|avx512.scatter.qps.512
17-22||p0 i8 v8i64 v8f32 i32!|avx512.scatter.qps.512
14-16||p0i8 i8 v2i64 v2f64 i32!|avx512.scatterdiv2.df
17-22||p0 i8 v2i64 v2f64 i32!|avx512.scatterdiv2.df
14-16||p0i8 i8 v2i64 v2i64 i32!|avx512.scatterdiv2.di
17-22||p0 i8 v2i64 v2i64 i32!|avx512.scatterdiv2.di
14-16||p0i8 i8 v4i64 v4f64 i32!|avx512.scatterdiv4.df
17-22||p0 i8 v4i64 v4f64 i32!|avx512.scatterdiv4.df
14-16||p0i8 i8 v4i64 v4i64 i32!|avx512.scatterdiv4.di
17-22||p0 i8 v4i64 v4i64 i32!|avx512.scatterdiv4.di
14-16||p0i8 i8 v2i64 v4f32 i32!|avx512.scatterdiv4.sf
17-22||p0 i8 v2i64 v4f32 i32!|avx512.scatterdiv4.sf
14-16||p0i8 i8 v2i64 v4i32 i32!|avx512.scatterdiv4.si
17-22||p0 i8 v2i64 v4i32 i32!|avx512.scatterdiv4.si
14-16||p0i8 i8 v4i64 v4f32 i32!|avx512.scatterdiv8.sf
17-22||p0 i8 v4i64 v4f32 i32!|avx512.scatterdiv8.sf
14-16||p0i8 i8 v4i64 v4i32 i32!|avx512.scatterdiv8.si
17-22||p0 i8 v4i64 v4i32 i32!|avx512.scatterdiv8.si
14-16||p0i8 i8 v4i32 v2f64 i32!|avx512.scattersiv2.df
17-22||p0 i8 v4i32 v2f64 i32!|avx512.scattersiv2.df
14-16||p0i8 i8 v4i32 v2i64 i32!|avx512.scattersiv2.di
17-22||p0 i8 v4i32 v2i64 i32!|avx512.scattersiv2.di
14-16||p0i8 i8 v4i32 v4f64 i32!|avx512.scattersiv4.df
17-22||p0 i8 v4i32 v4f64 i32!|avx512.scattersiv4.df
14-16||p0i8 i8 v4i32 v4i64 i32!|avx512.scattersiv4.di
17-22||p0 i8 v4i32 v4i64 i32!|avx512.scattersiv4.di
14-16||p0i8 i8 v4i32 v4f32 i32!|avx512.scattersiv4.sf
17-22||p0 i8 v4i32 v4f32 i32!|avx512.scattersiv4.sf
14-16||p0i8 i8 v4i32 v4i32 i32!|avx512.scattersiv4.si
17-22||p0 i8 v4i32 v4i32 i32!|avx512.scattersiv4.si
14-16||p0i8 i8 v8i32 v8f32 i32!|avx512.scattersiv8.sf
17-22||p0 i8 v8i32 v8f32 i32!|avx512.scattersiv8.sf
14-16||p0i8 i8 v8i32 v8i32 i32!|avx512.scattersiv8.si
17-22||p0 i8 v8i32 v8i32 i32!|avx512.scattersiv8.si
14-22|anyfloat|anyint i32!|avx512.sitofp.round avx512.uitofp.round
14-22|v8f64|v8f64 i32!|avx512.sqrt.pd.512
14-22|v16f32|v16f32 i32!|avx512.sqrt.ps.512
14-22|i32|v2f64 v2f64 i32! i32!|avx512.vcomi.sd
14-22|i32|v4f32 v4f32 i32! i32!|avx512.vcomi.ss
14-22|f32|f32 f32 f32 i32!|avx512.vfmadd.f32
14-22|f64|f64 f64 f64 i32!|avx512.vfmadd.f64
14-22|v8f64|v8f64 v8f64 v8f64 i32!|avx512.vfmadd.pd.512 avx512.vfmaddsub.pd.512
14-22|v16f32|v16f32 v16f32 v16f32 i32!|avx512.vfmadd.ps.512 avx512.vfmaddsub.ps.512
14-22|v4i1 v4i1|v4i32 v4i32|avx512.vp2intersect.d.128
14-22|v8i1 v8i1|v8i32 v8i32|avx512.vp2intersect.d.256
14-22|v16i1 v16i1|v16i32 v16i32|avx512.vp2intersect.d.512
14-22|v2i1 v2i1|v2i64 v2i64|avx512.vp2intersect.q.128
14-22|v4i1 v4i1|v4i64 v4i64|avx512.vp2intersect.q.256
14-22|v8i1 v8i1|v8i64 v8i64|avx512.vp2intersect.q.512
14-21|v4i32|v4i32 v4i32 v4i32|avx512.vpdpbusd.128 avx512.vpdpbusds.128 avx512.vpdpwssd.128 avx512.vpdpwssds.128
14-21|v8i32|v8i32 v8i32 v8i32|avx512.vpdpbusd.256 avx512.vpdpbusds.256 avx512.vpdpwssd.256 avx512.vpdpwssds.256
14-21|v16i32|v16i32 v16i32 v16i32|avx512.vpdpbusd.512 avx512.vpdpbusds.512 avx512.vpdpwssd.512 avx512.vpdpwssds.512
14-22|v4i32|v4i32 v4i32 v4i32|avx512.vpermi2var.d.128 sha256rnds2 xop.vpmacsdd xop.vpmacssdd
14-22|v8i32|v8i32 v8i32 v8i32|avx512.vpermi2var.d.256
14-22|v16i32|v16i32 v16i32 v16i32|avx512.vpermi2var.d.512
14-22|v8i16|v8i16 v8i16 v8i16|avx512.vpermi2var.hi.128 xop.vpmacssww xop.vpmacsww
14-22|v16i16|v16i16 v16i16 v16i16|avx512.vpermi2var.hi.256
14-22|v32i16|v32i16 v32i16 v32i16|avx512.vpermi2var.hi.512
14-22|v2f64|v2f64 v2i64 v2f64|avx512.vpermi2var.pd.128
14-22|v4f64|v4f64 v4i64 v4f64|avx512.vpermi2var.pd.256
14-22|v8f64|v8f64 v8i64 v8f64|avx512.vpermi2var.pd.512
14-22|v4f32|v4f32 v4i32 v4f32|avx512.vpermi2var.ps.128
14-22|v8f32|v8f32 v8i32 v8f32|avx512.vpermi2var.ps.256
14-22|v16f32|v16f32 v16i32 v16f32|avx512.vpermi2var.ps.512
14-22|v2i64|v2i64 v2i64 v2i64|avx512.vpermi2var.q.128 avx512.vpmadd52h.uq.128 avx512.vpmadd52l.uq.128
14-22|v4i64|v4i64 v4i64 v4i64|avx512.vpermi2var.q.256 avx512.vpmadd52h.uq.256 avx512.vpmadd52l.uq.256
14-22|v8i64|v8i64 v8i64 v8i64|avx512.vpermi2var.q.512 avx512.vpmadd52h.uq.512 avx512.vpmadd52l.uq.512
14-22|v16i8|v16i8 v16i8 v16i8|avx512.vpermi2var.qi.128 sse41.pblendvb xop.vpperm
14-22|v64i8|v64i8 v64i8 v64i8|avx512.vpermi2var.qi.512
14-22|v16i1|v16i8 v16i8|avx512.vpshufbitqmb.128
14-22|v32i1|v32i8 v32i8|avx512.vpshufbitqmb.256
14-22|v64i1|v64i8 v64i8|avx512.vpshufbitqmb.512
14-15|v8i16|v4f32 v4f32|avx512bf16.cvtne2ps2bf16.128
16-22|v8bf16|v4f32 v4f32|avx512bf16.cvtne2ps2bf16.128
14-15|v16i16|v8f32 v8f32|avx512bf16.cvtne2ps2bf16.256
16-22|v16bf16|v8f32 v8f32|avx512bf16.cvtne2ps2bf16.256
14-15|v32i16|v16f32 v16f32|avx512bf16.cvtne2ps2bf16.512
16-22|v32bf16|v16f32 v16f32|avx512bf16.cvtne2ps2bf16.512
14-15|v8i16|v8f32|avx512bf16.cvtneps2bf16.256
16-22|v8bf16|v8f32|avx512bf16.cvtneps2bf16.256 vcvtneps2bf16256
14-15|v16i16|v16f32|avx512bf16.cvtneps2bf16.512
16-22|v16bf16|v16f32|avx512bf16.cvtneps2bf16.512
14-15|v4f32|v4f32 v4i32 v4i32|avx512bf16.dpbf16ps.128
16-22|v4f32|v4f32 v8bf16 v8bf16|avx512bf16.dpbf16ps.128
14-15|v8f32|v8f32 v8i32 v8i32|avx512bf16.dpbf16ps.256
16-22|v8f32|v8f32 v16bf16 v16bf16|avx512bf16.dpbf16ps.256
14-15|v16f32|v16f32 v16i32 v16i32|avx512bf16.dpbf16ps.512
16-22|v16f32|v16f32 v32bf16 v32bf16|avx512bf16.dpbf16ps.512
14-15|v8i16|v4f32 v8i16 v4i1|avx512bf16.mask.cvtneps2bf16.128
16-22|v8bf16|v4f32 v8bf16 v4i1|avx512bf16.mask.cvtneps2bf16.128
14-22|v32f16|v32f16 v32f16 i32!|avx512fp16.add.ph.512 avx512fp16.div.ph.512 avx512fp16.max.ph.512 avx512fp16.min.ph.512 avx512fp16.mul.ph.512 avx512fp16.sub.ph.512
14-22|v8i1|v8f16 i32!|avx512fp16.fpclass.ph.128
14-22|v16i1|v16f16 i32!|avx512fp16.fpclass.ph.256
14-22|v32i1|v32f16 i32!|avx512fp16.fpclass.ph.512
14-22|v8f16|v8f16 v8f16 v8f16 i8 i32!|avx512fp16.mask.add.sh.round avx512fp16.mask.div.sh.round avx512fp16.mask.getexp.sh avx512fp16.mask.max.sh.round avx512fp16.mask.min.sh.round avx512fp16.mask.mul.sh.round avx512fp16.mask.scalef.sh avx512fp16.mask.sqrt.sh avx512fp16.mask.sub.sh.round
14-22|v8i1|v8f16 v8f16 i32! v8i1|avx512fp16.mask.cmp.ph.128
14-22|v16i1|v16f16 v16f16 i32! v16i1|avx512fp16.mask.cmp.ph.256
14-22|v32i1|v32f16 v32f16 i32! v32i1 i32!|avx512fp16.mask.cmp.ph.512
14-22|i8|v8f16 v8f16 i32! i8 i32!|avx512fp16.mask.cmp.sh
14-22|i8|v8f16 i32! i8|avx512fp16.mask.fpclass.sh
14-22|v8f16|v8f16 v8f16 i8|avx512fp16.mask.getexp.ph.128 avx512fp16.mask.rcp.ph.128 avx512fp16.mask.rsqrt.ph.128
14-22|v16f16|v16f16 v16f16 i16|avx512fp16.mask.getexp.ph.256 avx512fp16.mask.rcp.ph.256 avx512fp16.mask.rsqrt.ph.256
14-22|v32f16|v32f16 v32f16 i32 i32!|avx512fp16.mask.getexp.ph.512
14-22|v8f16|v8f16 i32! v8f16 i8|avx512fp16.mask.getmant.ph.128 avx512fp16.mask.reduce.ph.128 avx512fp16.mask.rndscale.ph.128
14-22|v16f16|v16f16 i32! v16f16 i16|avx512fp16.mask.getmant.ph.256 avx512fp16.mask.reduce.ph.256 avx512fp16.mask.rndscale.ph.256
14-22|v32f16|v32f16 i32! v32f16 i32 i32!|avx512fp16.mask.getmant.ph.512 avx512fp16.mask.reduce.ph.512 avx512fp16.mask.rndscale.ph.512
14-22|v8f16|v8f16 v8f16 i32! v8f16 i8 i32!|avx512fp16.mask.getmant.sh
14-22|v32f16|v32f16 v32f16 i32|avx512fp16.mask.rcp.ph.512 avx512fp16.mask.rsqrt.ph.512
14-22|v8f16|v8f16 v8f16 v8f16 i8|avx512fp16.mask.rcp.sh avx512fp16.mask.rsqrt.sh avx512fp16.mask.scalef.ph.128
14-22|v8f16|v8f16 v8f16 v8f16 i8 i32! i32!|avx512fp16.mask.reduce.sh avx512fp16.mask.rndscale.sh
14-22|v16f16|v16f16 v16f16 v16f16 i16|avx512fp16.mask.scalef.ph.256
14-22|v32f16|v32f16 v32f16 v32f16 i32 i32!|avx512fp16.mask.scalef.ph.512
14-22|v8f16|v4i32 v8f16 i8|avx512fp16.mask.vcvtdq2ph.128 avx512fp16.mask.vcvtudq2ph.128
14-22|v8f16|v2f64 v8f16 i8|avx512fp16.mask.vcvtpd2ph.128
14-22|v8f16|v4f64 v8f16 i8|avx512fp16.mask.vcvtpd2ph.256
14-22|v8f16|v8f64 v8f16 i8 i32!|avx512fp16.mask.vcvtpd2ph.512
14-22|v4i32|v8f16 v4i32 i8|avx512fp16.mask.vcvtph2dq.128 avx512fp16.mask.vcvtph2udq.128 avx512fp16.mask.vcvttph2dq.128 avx512fp16.mask.vcvttph2udq.128
14-22|v8i32|v8f16 v8i32 i8|avx512fp16.mask.vcvtph2dq.256 avx512fp16.mask.vcvtph2udq.256 avx512fp16.mask.vcvttph2dq.256 avx512fp16.mask.vcvttph2udq.256
14-22|v16i32|v16f16 v16i32 i16 i32!|avx512fp16.mask.vcvtph2dq.512 avx512fp16.mask.vcvtph2udq.512 avx512fp16.mask.vcvttph2dq.512 avx512fp16.mask.vcvttph2udq.512
14-22|v2f64|v8f16 v2f64 i8|avx512fp16.mask.vcvtph2pd.128
14-22|v4f64|v8f16 v4f64 i8|avx512fp16.mask.vcvtph2pd.256
14-22|v8f64|v8f16 v8f64 i8 i32!|avx512fp16.mask.vcvtph2pd.512
14-22|v4f32|v8f16 v4f32 i8|avx512fp16.mask.vcvtph2psx.128
14-22|v8f32|v8f16 v8f32 i8|avx512fp16.mask.vcvtph2psx.256
14-22|v16f32|v16f16 v16f32 i16 i32!|avx512fp16.mask.vcvtph2psx.512
14-22|v2i64|v8f16 v2i64 i8|avx512fp16.mask.vcvtph2qq.128 avx512fp16.mask.vcvtph2uqq.128 avx512fp16.mask.vcvttph2qq.128 avx512fp16.mask.vcvttph2uqq.128
14-22|v4i64|v8f16 v4i64 i8|avx512fp16.mask.vcvtph2qq.256 avx512fp16.mask.vcvtph2uqq.256 avx512fp16.mask.vcvttph2qq.256 avx512fp16.mask.vcvttph2uqq.256
14-22|v8i64|v8f16 v8i64 i8 i32!|avx512fp16.mask.vcvtph2qq.512 avx512fp16.mask.vcvtph2uqq.512 avx512fp16.mask.vcvttph2qq.512 avx512fp16.mask.vcvttph2uqq.512
14-22|v8i16|v8f16 v8i16 i8|avx512fp16.mask.vcvtph2uw.128 avx512fp16.mask.vcvtph2w.128 avx512fp16.mask.vcvttph2uw.128 avx512fp16.mask.vcvttph2w.128
14-22|v16i16|v16f16 v16i16 i16|avx512fp16.mask.vcvtph2uw.256 avx512fp16.mask.vcvtph2w.256 avx512fp16.mask.vcvttph2uw.256 avx512fp16.mask.vcvttph2w.256
14-22|v32i16|v32f16 v32i16 i32 i32!|avx512fp16.mask.vcvtph2uw.512 avx512fp16.mask.vcvtph2w.512 avx512fp16.mask.vcvttph2uw.512 avx512fp16.mask.vcvttph2w.512
14-22|v8f16|v4f32 v8f16 i8|avx512fp16.mask.vcvtps2phx.128
14-22|v8f16|v8f32 v8f16 i8|avx512fp16.mask.vcvtps2phx.256
14-22|v16f16|v16f32 v16f16 i16 i32!|avx512fp16.mask.vcvtps2phx.512
14-22|v8f16|v2i64 v8f16 i8|avx512fp16.mask.vcvtqq2ph.128 avx512fp16.mask.vcvtuqq2ph.128
14-22|v8f16|v4i64 v8f16 i8|avx512fp16.mask.vcvtqq2ph.256 avx512fp16.mask.vcvtuqq2ph.256
14-22|v8f16|v8f16 v2f64 v8f16 i8 i32!|avx512fp16.mask.vcvtsd2sh.round
14-22|v2f64|v2f64 v8f16 v2f64 i8 i32!|avx512fp16.mask.vcvtsh2sd.round
14-22|v4f32|v4f32 v8f16 v4f32 i8 i32!|avx512fp16.mask.vcvtsh2ss.round
14-22|v8f16|v8f16 v4f32 v8f16 i8 i32!|avx512fp16.mask.vcvtss2sh.round
14-22|v8f16|v8f16 v8f16|avx512fp16.max.ph.128 avx512fp16.min.ph.128
14-22|v16f16|v16f16 v16f16|avx512fp16.max.ph.256 avx512fp16.min.ph.256
14-22|v32f16|v32f16 i32!|avx512fp16.sqrt.ph.512
14-22|i32|v8f16 v8f16 i32! i32!|avx512fp16.vcomi.sh
14-22|i32|v8f16 i32!|avx512fp16.vcvtsh2si32 avx512fp16.vcvtsh2usi32 avx512fp16.vcvttsh2si32 avx512fp16.vcvttsh2usi32
14-22|i64|v8f16 i32!|avx512fp16.vcvtsh2si64 avx512fp16.vcvtsh2usi64 avx512fp16.vcvttsh2si64 avx512fp16.vcvttsh2usi64
14-22|v8f16|v8f16 i32 i32!|avx512fp16.vcvtsi2sh avx512fp16.vcvtusi2sh
14-22|v8f16|v8f16 i64 i32!|avx512fp16.vcvtsi642sh avx512fp16.vcvtusi642sh
14-22|f16|f16 f16 f16 i32!|avx512fp16.vfmadd.f16
14-22|v32f16|v32f16 v32f16 v32f16 i32!|avx512fp16.vfmadd.ph.512 avx512fp16.vfmaddsub.ph.512
14-22|v8f16|v8f16 v8f16 v8f16|avx512fp16.vfmaddsub.ph.128
14-22|v16f16|v16f16 v16f16 v16f16|avx512fp16.vfmaddsub.ph.256
14-22|i32|i32 i32|bmi.bextr.32 bmi.bzhi.32 bmi.pdep.32 bmi.pext.32 sse42.crc32.32.32
14-22|i64|i64 i64|bmi.bextr.64 bmi.bzhi.64 bmi.pdep.64 bmi.pext.64 sse42.crc32.64.64
14-22|anyvector|x86amx|cast.tile.to.vector
14-22|x86amx|anyvector|cast.vector.to.tile
14-16||p0i8|cldemote clflushopt clrssbsy clwb clzero fxrstor fxrstor64 fxsave fxsave64 ldtilecfg ldtilecfg.internal llwpcb rstorssp seh.ehguard seh.ehregnode sse.ldmxcsr sse.stmxcsr sse2.clflush sttilecfg umonitor
17-22||p0|cldemote clflushopt clrssbsy clwb clzero fxrstor fxrstor64 fxsave fxsave64 ldtilecfg ldtilecfg.internal llwpcb rstorssp seh.ehguard seh.ehregnode sse.ldmxcsr sse.stmxcsr sse2.clflush sttilecfg umonitor
16-16|i32|p0i8 i32 i32 i32!|cmpccxadd32
17-22|i32|p0 i32 i32 i32!|cmpccxadd32
16-16|i64|p0i8 i64 i64 i32!|cmpccxadd64
17-22|i64|p0 i64 i64 i32!|cmpccxadd64
14-16||p0i8 i32|directstore32
14-16||p0i8 i64|directstore64
14-22|i32 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64|i32 v2i64|encodekey128
14-22|i32 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64|i32 v2i64 v2i64|encodekey256
14-16|i8|p0i8 p0i8|enqcmd enqcmds
17-22|i8|p0 p0|enqcmd enqcmds
14-22|i32||flags.read.u32 rdfsbase.32 rdgsbase.32 rdpid rdpkru xbegin xtest
14-22|i64||flags.read.u64 rdfsbase.64 rdgsbase.64 rdtsc
14-22||i32|flags.write.u32 incsspd ptwrite32 wrfsbase.32 wrgsbase.32 wrpkru
14-22||i64|flags.write.u64 incsspq ptwrite64 senduipi wrfsbase.64 wrgsbase.64
14-22|v2f64|v2f64 v2f64 v2f64|fma.vfmaddsub.pd sse41.blendvpd
14-22|v4f32|v4f32 v4f32 v4f32|fma.vfmaddsub.ps sse41.blendvps
14-22||i8!|int tilezero xabort
14-16||i32 p0i8|invpcid wrssd wrussd
17-22||i32 p0|invpcid wrssd wrussd
14-22||v2i64 v2i64 v2i64 i32|loadiwkey
14-22|i8|i32 i32 i32!|lwpins32
14-22|i8|i64 i32 i32!|lwpins64
14-22||i32 i32 i32!|lwpval32
14-22||i64 i32 i32!|lwpval64
14-18|||mmx.femms
14-16||x86mmx x86mmx p0i8|mmx.maskmovq
17-22||x86mmx x86mmx p0|mmx.maskmovq
14-16||p0x86mmx x86mmx|mmx.movnt.dq
17-22||p0 x86mmx|mmx.movnt.dq
14-22|x86mmx|x86mmx x86mmx|mmx.packssdw mmx.packsswb mmx.packuswb mmx.padd.b mmx.padd.d mmx.padd.q mmx.padd.w mmx.padds.b mmx.padds.w mmx.paddus.b mmx.paddus.w mmx.pand mmx.pandn mmx.pavg.b mmx.pavg.w mmx.pcmpeq.b mmx.pcmpeq.d mmx.pcmpeq.w mmx.pcmpgt.b mmx.pcmpgt.d mmx.pcmpgt.w mmx.pmadd.wd mmx.pmaxs.w mmx.pmaxu.b mmx.pmins.w mmx.pminu.b mmx.pmulh.w mmx.pmulhu.w mmx.pmull.w mmx.pmulu.dq mmx.por mmx.psad.bw mmx.psll.d mmx.psll.q mmx.psll.w mmx.psra.d mmx.psra.w mmx.psrl.d mmx.psrl.q mmx.psrl.w mmx.psub.b mmx.psub.d mmx.psub.q mmx.psub.w mmx.psubs.b mmx.psubs.w mmx.psubus.b mmx.psubus.w mmx.punpckhbw mmx.punpckhdq mmx.punpckhwd mmx.punpcklbw mmx.punpckldq mmx.punpcklwd mmx.pxor ssse3.phadd.d ssse3.phadd.sw ssse3.phadd.w ssse3.phsub.d ssse3.phsub.sw ssse3.phsub.w ssse3.pmadd.ub.sw ssse3.pmul.hr.sw ssse3.pshuf.b ssse3.psign.b ssse3.psign.d ssse3.psign.w
14-22|x86mmx|x86mmx x86mmx i8!|mmx.palignr.b
14-22|i32|x86mmx i32!|mmx.pextr.w
14-22|x86mmx|x86mmx i32 i32!|mmx.pinsr.w
14-22|i32|x86mmx|mmx.pmovmskb
14-22|x86mmx|x86mmx i32|mmx.pslli.d mmx.pslli.q mmx.pslli.w mmx.psrai.d mmx.psrai.w mmx.psrli.d mmx.psrli.q mmx.psrli.w
14-16||p0i8 i32 i32|monitorx sse3.monitor xrstor xrstor64 xrstors xrstors64 xsave xsave64 xsavec xsavec64 xsaveopt xsaveopt64 xsaves xsaves64
17-22||p0 i32 i32|monitorx sse3.monitor xrstor xrstor64 xrstors xrstors64 xsave xsave64 xsavec xsavec64 xsaveopt xsaveopt64 xsaves xsaves64
14-16||p0i8 p0i8|movdir64b
17-22||p0 p0|movdir64b
20-22|i64|p0|movrsdi
20-22|i16|p0|movrshi
20-22|i8|p0|movrsqi
20-22|i32|p0|movrssi
14-22||i32 i32 i32|mwaitx xsetbv
14-22|v2i64|v2i64 v2i64 i8!|pclmulqdq
14-22|v4i64|v4i64 v4i64 i8!|pclmulqdq.256
14-22|v8i64|v8i64 v8i64 i8!|pclmulqdq.512
20-22||p0|prefetchrs
14-22|i64|i32|rdpmc xgetbv
15-22|i64|i32|rdpru
14-22|i16 i32||rdrand.16 rdseed.16
14-22|i32 i32||rdrand.32 rdseed.32
14-22|i64 i32||rdrand.64 rdseed.64 rdtscp
14-22|i32|i32|rdsspd
14-22|i64|i64|rdsspq
14-16|p0i8|p0i8|seh.lsda
17-22|p0|p0|seh.lsda
14-22|v4i32|v4i32 v4i32 i8!|sha1rnds4
14-16|p0i8||slwpcb
17-22|p0||slwpcb
14-22|v4f32|v4f32 v4f32 i8!|sse.cmp.ps sse.cmp.ss sse41.dpps sse41.insertps
14-22|x86mmx|v2f64|sse.cvtpd2pi sse.cvttpd2pi
14-22|v2f64|x86mmx|sse.cvtpi2pd
14-22|v4f32|v4f32 x86mmx|sse.cvtpi2ps
14-22|x86mmx|v4f32|sse.cvtps2pi sse.cvttps2pi
14-22|i32|v4f32|sse.cvtss2si sse.cvttss2si sse.movmsk.ps
14-22|i64|v4f32|sse.cvtss2si64 sse.cvttss2si64
14-22|v4f32|v4f32 v4f32|sse.max.ps sse.max.ss sse.min.ps sse.min.ss sse3.addsub.ps sse3.hadd.ps sse3.hsub.ps
14-22|x86mmx|x86mmx i8!|sse.pshuf.w
14-22|v4f32|v4f32|sse.rcp.ps sse.rcp.ss sse.rsqrt.ps sse.rsqrt.ss xop.vfrcz.ps xop.vfrcz.ss
14-22|v2f64|v2f64 v2f64 i8!|sse2.cmp.pd sse2.cmp.sd sse41.dppd
14-22|v4i32|v2f64|sse2.cvtpd2dq sse2.cvttpd2dq
14-22|v4f32|v2f64|sse2.cvtpd2ps
14-22|v4i32|v4f32|sse2.cvtps2dq sse2.cvttps2dq
14-22|i32|v2f64|sse2.cvtsd2si sse2.cvttsd2si sse2.movmsk.pd
14-22|i64|v2f64|sse2.cvtsd2si64 sse2.cvttsd2si64
14-22|v4f32|v4f32 v2f64|sse2.cvtsd2ss
14-16||v16i8 v16i8 p0i8|sse2.maskmov.dqu
17-22||v16i8 v16i8 p0|sse2.maskmov.dqu
14-22|v2f64|v2f64 v2f64|sse2.max.pd sse2.max.sd sse2.min.pd sse2.min.sd sse3.addsub.pd sse3.hadd.pd sse3.hsub.pd
14-22|v8i16|v4i32 v4i32|sse2.packssdw.128 sse41.packusdw
14-22|v16i8|v8i16 v8i16|sse2.packsswb.128 sse2.packuswb.128
14-22|v4i32|v8i16 v8i16|sse2.pmadd.wd
14-22|i32|v16i8|sse2.pmovmskb.128
14-22|v2i64|v16i8 v16i8|sse2.psad.bw
14-22|v4i32|v4i32 i32|sse2.pslli.d sse2.psrai.d sse2.psrli.d
14-22|v8i16|v8i16 i32|sse2.pslli.w sse2.psrai.w sse2.psrli.w
14-16|v16i8|p0i8|sse3.ldu.dq
17-22|v16i8|p0|sse3.ldu.dq
14-22||i32 i32|sse3.mwait
14-22|v8i16|v16i8 v16i8 i8!|sse41.mpsadbw
14-22|v8i16|v8i16|sse41.phminposuw
14-22|i32|v2i64 v2i64|sse41.ptestc sse41.ptestnzc sse41.ptestz
14-22|v2f64|v2f64 i32!|sse41.round.pd
14-22|v4f32|v4f32 i32!|sse41.round.ps
14-22|v2f64|v2f64 v2f64 i32!|sse41.round.sd
14-22|v4f32|v4f32 v4f32 i32!|sse41.round.ss
14-22|i32|i32 i16|sse42.crc32.32.16
14-22|i32|i32 i8|sse42.crc32.32.8
14-22|i32|v16i8 i32 v16i8 i32 i8!|sse42.pcmpestri128 sse42.pcmpestria128 sse42.pcmpestric128 sse42.pcmpestrio128 sse42.pcmpestris128 sse42.pcmpestriz128
14-22|v16i8|v16i8 i32 v16i8 i32 i8!|sse42.pcmpestrm128
14-22|i32|v16i8 v16i8 i8!|sse42.pcmpistri128 sse42.pcmpistria128 sse42.pcmpistric128 sse42.pcmpistrio128 sse42.pcmpistris128 sse42.pcmpistriz128
14-22|v16i8|v16i8 v16i8 i8!|sse42.pcmpistrm128 vgf2p8affineinvqb.128 vgf2p8affineqb.128
14-22|v2i64|v2i64 v16i8|sse4a.extrq
14-22|v2i64|v2i64 i8! i8!|sse4a.extrqi
14-22|v2i64|v2i64 v2i64 i8! i8!|sse4a.insertqi
14-22|x86mmx|x86mmx|ssse3.pabs.b ssse3.pabs.d ssse3.pabs.w
14-22|v8i16|v16i8 v16i8|ssse3.pmadd.ub.sw.128
20-21||i8! p0 i64|t2rpntlvwz0 t2rpntlvwz0rs t2rpntlvwz0rst1 t2rpntlvwz0t1 t2rpntlvwz1 t2rpntlvwz1rs t2rpntlvwz1rst1 t2rpntlvwz1t1
20-21|x86amx x86amx|i16 i16 i16 p0 i64|t2rpntlvwz0.internal t2rpntlvwz0rs.internal t2rpntlvwz0rst1.internal t2rpntlvwz0t1.internal t2rpntlvwz1.internal t2rpntlvwz1rs.internal t2rpntlvwz1rst1.internal t2rpntlvwz1t1.internal
14-22|i32|i32 i32!|tbm.bextri.u32
14-22|i64|i64 i64!|tbm.bextri.u64
17-22||i8! i8! i8!|tcmmimfp16ps tcmmrlfp16ps
17-22|x86amx|i16 i16 i16 x86amx x86amx x86amx|tcmmimfp16ps.internal tcmmrlfp16ps.internal
20-21||i8! i8! i8!|tconjtcmmimfp16ps ttcmmimfp16ps ttcmmrlfp16ps ttdpbf16ps ttdpfp16ps ttmmultf32ps
20-21|x86amx|i16 i16 i16 x86amx x86amx x86amx|tconjtcmmimfp16ps.internal ttcmmimfp16ps.internal ttcmmrlfp16ps.internal ttdpbf16ps.internal ttdpfp16ps.internal ttmmultf32ps.internal
20-21||i8! i8!|tconjtfp16 ttransposed
20-21|x86amx|i16 i16 x86amx|tconjtfp16.internal ttransposed.internal
20-22|v16f32|i8! i32|tcvtrowd2ps
20-22|v16f32|i16 i16 x86amx i32|tcvtrowd2ps.internal
22-22|v16f32|i8! i32!|tcvtrowd2psi
20-22|v32bf16|i8! i32|tcvtrowps2bf16h tcvtrowps2bf16l
20-22|v32bf16|i16 i16 x86amx i32|tcvtrowps2bf16h.internal tcvtrowps2bf16l.internal
22-22|v32bf16|i8! i32!|tcvtrowps2bf16hi tcvtrowps2bf16li
20-22|v32f16|i8! i32|tcvtrowps2phh tcvtrowps2phl
20-22|v32f16|i16 i16 x86amx i32|tcvtrowps2phh.internal tcvtrowps2phl.internal
22-22|v32f16|i8! i32!|tcvtrowps2phhi tcvtrowps2phli
14-22||i8! i8! i8!|tdpbf16ps tdpbssd tdpbsud tdpbusd tdpbuud
14-22|x86amx|i16 i16 i16 x86amx x86amx x86amx|tdpbf16ps.internal tdpbssd.internal tdpbsud.internal tdpbusd.internal tdpbuud.internal
20-22||i8! i8! i8!|tdpbf8ps tdpbhf8ps tdphbf8ps tdphf8ps tmmultf32ps
20-22|x86amx|i16 i16 i16 x86amx x86amx x86amx|tdpbf8ps.internal tdpbhf8ps.internal tdphbf8ps.internal tdphf8ps.internal tmmultf32ps.internal
16-22||i8! i8! i8!|tdpfp16ps
16-22|x86amx|i16 i16 i16 x86amx x86amx x86amx|tdpfp16ps.internal
14-22|i8||testui
14-16||i8! p0i8 i64|tileloadd64 tileloaddt164 tilestored64
17-22||i8! p0 i64|tileloadd64 tileloaddt164 tilestored64
14-16|x86amx|i16 i16 p0i8 i64|tileloadd64.internal tileloaddt164.internal
17-22|x86amx|i16 i16 p0 i64|tileloadd64.internal tileloaddt164.internal
20-22||i8! p0 i64|tileloaddrs64 tileloaddrst164
20-22|x86amx|i16 i16 p0 i64|tileloaddrs64.internal tileloaddrst164.internal
20-22|v16i32|i8! i32|tilemovrow
20-22|v16i32|i16 i16 x86amx i32|tilemovrow.internal
22-22|v16i32|i8! i32!|tilemovrowi
14-16||i16 i16 p0i8 i64 x86amx|tilestored64.internal
17-22||i16 i16 p0 i64 x86amx|tilestored64.internal
14-22|x86amx|i16 i16|tilezero.internal
14-22|i8|i32 i32 i32|tpause umwait
18-22|i64|i64|urdmsr
18-22||i64 i64|uwrmsr
16-16|v4f32|p0i8|vbcstnebf162ps128 vbcstnesh2ps128 vcvtneebf162ps128 vcvtneeph2ps128 vcvtneobf162ps128 vcvtneoph2ps128
17-22|v4f32|p0|vbcstnebf162ps128 vbcstnesh2ps128 vcvtneebf162ps128 vcvtneeph2ps128 vcvtneobf162ps128 vcvtneoph2ps128
16-16|v8f32|p0i8|vbcstnebf162ps256 vbcstnesh2ps256 vcvtneebf162ps256 vcvtneeph2ps256 vcvtneobf162ps256 vcvtneoph2ps256
17-22|v8f32|p0|vbcstnebf162ps256 vbcstnesh2ps256 vcvtneebf162ps256 vcvtneeph2ps256 vcvtneobf162ps256 vcvtneoph2ps256
16-22|v8bf16|v4f32|vcvtneps2bf16128
14-22|v8i16|v4f32 i32!|vcvtps2ph.128
14-22|v8i16|v8f32 i32!|vcvtps2ph.256
14-22|v32i8|v32i8 v32i8 i8!|vgf2p8affineinvqb.256 vgf2p8affineqb.256
14-22|v64i8|v64i8 v64i8 i8!|vgf2p8affineinvqb.512 vgf2p8affineqb.512
17-22|v4i64|v4i64 v2i64|vsha512msg1
17-22|v4i64|v4i64 v4i64|vsha512msg2
17-22|v4i64|v4i64 v4i64 v2i64|vsha512rnds2
17-22|v4i32|v4i32 v4i32 v4i32|vsm3msg1 vsm3msg2
17-22|v4i32|v4i32 v4i32 v4i32 i32!|vsm3rnds2
17-22|v4i32|v4i32 v4i32|vsm4key4128 vsm4rnds4128
17-22|v8i32|v8i32 v8i32|vsm4key4256 vsm4rnds4256
20-22|v16i32|v16i32 v16i32|vsm4key4512 vsm4rnds4512
14-16||i64 p0i8|wrssq wrussq
17-22||i64 p0|wrssq wrussq
14-22|v2f64|v2f64|xop.vfrcz.pd xop.vfrcz.sd
14-22|v4f64|v4f64|xop.vfrcz.pd.256
14-22|v2f64|v2f64 v2f64 v2i64 i8!|xop.vpermil2pd
14-22|v4f64|v4f64 v4f64 v4i64 i8!|xop.vpermil2pd.256
14-22|v4f32|v4f32 v4f32 v4i32 i8!|xop.vpermil2ps
14-22|v8f32|v8f32 v8f32 v8i32 i8!|xop.vpermil2ps.256
14-22|v4i32|v16i8|xop.vphaddbd xop.vphaddubd
14-22|v2i64|v16i8|xop.vphaddbq xop.vphaddubq
14-22|v8i16|v16i8|xop.vphaddbw xop.vphaddubw xop.vphsubbw
14-22|v2i64|v4i32|xop.vphadddq xop.vphaddudq xop.vphsubdq
14-22|v4i32|v8i16|xop.vphadduwd xop.vphaddwd xop.vphsubwd
14-22|v2i64|v8i16|xop.vphadduwq xop.vphaddwq
14-22|v2i64|v4i32 v4i32 v2i64|xop.vpmacsdqh xop.vpmacsdql xop.vpmacssdqh xop.vpmacssdql
14-22|v4i32|v8i16 v8i16 v4i32|xop.vpmacsswd xop.vpmacswd xop.vpmadcsswd xop.vpmadcswd`,
xcore: `14-22|i32|i32|bitrev getps
14-16|p0i8|p0i8|checkevent
17-22|p0|p0|checkevent
14-22||anyptr i32|chkct out outct outt setc setd setpsc setpt settw
14-22|||clre ssync
14-22||anyptr|clrpt edu eeu freer mjoin msync syncr
14-22||i32|clrsr setsr
14-22|i32|i32 i32 i32|crc32
14-22|i32 i32|i32 i32 i32|crc8
14-22|i32|anyptr|endin getts in inct int peek testct testwct
14-22|i32||geted getet getid
14-22|anyptr|i32|getr
14-22|anyptr|anyptr|getst
14-16||anyptr p0i8|initcp initdp initlr initpc initsp setev setv
17-22||anyptr p0|initcp initdp initlr initpc initsp setev setv
14-22|i32|anyptr i32|inshr outshr
14-22||anyptr anyptr|setclk setrdy
14-22||i32 i32|setps
14-22|i32|i32 i32|sext zext
14-16|p0i8||waitevent
17-22|p0||waitevent`,
genx: `14-22|?|?|3d.load 3d.sample absf absi add.addr add3 add3c addc address.convert all alloca any avs barrier bf.cvt bfi bfn bfrev cache.flush cbit ce0 constantf constanti constantpred convert convert.addr cos dp2 dp3 dp4 dpas dpas.nosrc0 dpas2 dpasw dpasw.nosrc0 dph dummy.mov dword.atomic.add dword.atomic.and dword.atomic.cmpxchg dword.atomic.dec dword.atomic.fadd dword.atomic.fcmpwr dword.atomic.fmax dword.atomic.fmin dword.atomic.fsub dword.atomic.imax dword.atomic.imin dword.atomic.inc dword.atomic.max dword.atomic.min dword.atomic.or dword.atomic.sub dword.atomic.xchg dword.atomic.xor dword.atomic2.add dword.atomic2.add.predef.surface dword.atomic2.and dword.atomic2.and.predef.surface dword.atomic2.cmpxchg dword.atomic2.cmpxchg.predef.surface dword.atomic2.dec dword.atomic2.dec.predef.surface dword.atomic2.fadd dword.atomic2.fadd.predef.surface dword.atomic2.fcmpwr dword.atomic2.fcmpwr.predef.surface dword.atomic2.fmax dword.atomic2.fmax.predef.surface dword.atomic2.fmin dword.atomic2.fmin.predef.surface dword.atomic2.fsub dword.atomic2.fsub.predef.surface dword.atomic2.imax dword.atomic2.imax.predef.surface dword.atomic2.imin dword.atomic2.imin.predef.surface dword.atomic2.inc dword.atomic2.inc.predef.surface dword.atomic2.max dword.atomic2.max.predef.surface dword.atomic2.min dword.atomic2.min.predef.surface dword.atomic2.or dword.atomic2.or.predef.surface dword.atomic2.sub dword.atomic2.sub.predef.surface dword.atomic2.xchg dword.atomic2.xchg.predef.surface dword.atomic2.xor dword.atomic2.xor.predef.surface exp faddr fbl fence fmax fmin fptosi.sat fptoui.sat frc gaddr gather.masked.scaled2 gather.masked.scaled2.predef.surface gather.private gather.scaled gather.scaled2 gather4.masked.scaled2 gather4.masked.scaled2.predef.surface gather4.scaled gather4.scaled2 gather4.typed get.color get.hwid get.scoreboard.bti get.scoreboard.deltas get.scoreboard.depcnt group.count group.id.x group.id.y group.id.z ieee.div ieee.sqrt inv jump.table lane.id line load local.id local.id16 local.size log lrp lsc.atomic.bindless lsc.atomic.bti lsc.atomic.slm lsc.atomic.stateless lsc.fence lsc.load.bindless lsc.load.bti lsc.load.merge.bindless lsc.load.merge.bti lsc.load.merge.quad.bindless lsc.load.merge.quad.bti lsc.load.merge.quad.slm lsc.load.merge.quad.stateless lsc.load.merge.slm lsc.load.merge.stateless lsc.load.quad.bindless lsc.load.quad.bti lsc.load.quad.slm lsc.load.quad.stateless lsc.load.slm lsc.load.stateless lsc.load2d.stateless lsc.prefetch.bindless lsc.prefetch.bti lsc.prefetch.slm lsc.prefetch.stateless lsc.prefetch2d.stateless lsc.store.bindless lsc.store.bti lsc.store.quad.bindless lsc.store.quad.bti lsc.store.quad.slm lsc.store.quad.stateless lsc.store.slm lsc.store.stateless lsc.store2d.stateless lsc.xatomic.bindless lsc.xatomic.bti lsc.xatomic.slm lsc.xatomic.stateless lzd media.ld media.st nbarrier output output.1 oword.ld oword.ld.predef.surface oword.ld.unaligned oword.ld.unaligned.predef.surface oword.st oword.st.predef.surface pln pow predefined.surface print.buffer print.format.index qf.cvt r0 raw.send raw.send.noresult raw.send2 raw.send2.noresult raw.sends raw.sends.noresult raw.sends2 raw.sends2.noresult rdpredregion rdregionf rdregioni read.predef.reg rndd rnde rndu rndz rol ror rsqrt sample sample.unorm sat sbarrier sbfe scatter.private scatter.scaled scatter.scaled.predef.surface scatter4.scaled scatter4.scaled.predef.surface scatter4.typed set.pause set.sr0.2 sfbh simad simdcf.any simdcf.get.em simdcf.goto simdcf.join simdcf.predicate simdcf.remask simdcf.savemask simdcf.unmask sin slm.init smadw smax smin smulh sqrt sr0 srnd ssad2 ssadd.sat ssadd3.sat ssavg ssavg.sat ssdp4a ssdp4a.sat ssmad ssmad.sat ssmul ssmul.sat sssad2add sssad2add.sat ssshl ssshl.sat sstrunc.sat suadd.sat suadd3.sat suavg suavg.sat subb sudp4a sudp4a.sat sumad sumad.sat sumul sumul.sat susad2add susad2add.sat sushl sushl.sat sutrunc.sat svm.atomic.add svm.atomic.and svm.atomic.cmpxchg svm.atomic.dec svm.atomic.fcmpwr svm.atomic.fmax svm.atomic.fmin svm.atomic.imax svm.atomic.imin svm.atomic.inc svm.atomic.max svm.atomic.min svm.atomic.or svm.atomic.sub svm.atomic.xchg svm.atomic.xor svm.block.ld svm.block.ld.unaligned svm.block.st svm.gather svm.gather4.scaled svm.scatter svm.scatter4.scaled tf32.cvt thread.x thread.y timestamp transpose.ld typed.atomic.add typed.atomic.and typed.atomic.cmpxchg typed.atomic.dec typed.atomic.fadd typed.atomic.fcmpwr typed.atomic.fmax typed.atomic.fmin typed.atomic.fsub typed.atomic.imax typed.atomic.imin typed.atomic.inc typed.atomic.max typed.atomic.min typed.atomic.or typed.atomic.sub typed.atomic.xchg typed.atomic.xor ubfe ufbh uimad umadw umax umin umulh unmask.begin unmask.end untyped.atomic.add untyped.atomic.and untyped.atomic.cmpxchg untyped.atomic.dec untyped.atomic.imax untyped.atomic.imin untyped.atomic.inc untyped.atomic.max untyped.atomic.min untyped.atomic.or untyped.atomic.sub untyped.atomic.xchg untyped.atomic.xor usad2 usadd.sat usadd3.sat usavg usavg.sat usdp4a usdp4a.sat usmad usmad.sat usmul usmul.sat ussad2add ussad2add.sat usshl usshl.sat ustrunc.sat uuadd.sat uuadd3.sat uuavg uuavg.sat uudp4a uudp4a.sat uumad uumad.sat uumul uumul.sat uusad2add uusad2add.sat uushl uushl.sat uutrunc.sat va.1d.convolve.horizontal va.1d.convolve.vertical va.1pixel.convolve va.1pixel.convolve.1x1mode va.bool.centroid va.centroid va.convolve2d va.correlation.search va.dilate va.erode va.flood.fill va.hdc.1d.convolve.horizontal va.hdc.1d.convolve.vertical va.hdc.1pixel.convolve va.hdc.convolve2d va.hdc.dilate va.hdc.erode va.hdc.lbp.correlation va.hdc.lbp.creation va.hdc.minmax.filter va.lbp.correlation va.lbp.creation va.minmax va.minmax.filter vload vstore wait wrconstregion write.predef.reg write.predef.surface wrpredpredregion wrpredregion wrregionf wrregioni yield`,
};
