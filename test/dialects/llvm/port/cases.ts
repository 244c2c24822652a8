/** Each case is a title, a release, and a text in which `«old¦new»` marks what the port changes. */

const DEBUG_INFO = `
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", type: !7, unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocalVariable(name: "x", scope: !3)
!5 = !DILocation(line: 1, scope: !3)
!6 = !DILabel(scope: !3, name: "l", file: !1, line: 1)
!7 = !DISubroutineType(types: !{null})
`;

export const UP = [
  [
    'typed pointers, with their address spaces and comments',
    22,
    `; CHECK: i8* stays
%pair = type { «%pair*¦ptr», «i32 (i8*, ...)*¦ptr», <2 x «i8 addrspace(1)*¦ptr addrspace(1)»> }
@s = constant [2 x i8] c"*\\00"
@t = global «{ i32, ; first
  i8 }*¦ptr ; first
  » null
define «i8 addrspace(1)**¦ptr» @f(«i8*¦ptr»%p) {
  %x = call i32 («i8*¦ptr», ...) @g(«i8*¦ptr »null)
  ret «i8 addrspace(1)**¦ptr» null
}
declare i32 @g(«i8*¦ptr», ...)`,
  ],
  [
    'constant casts between pointers, but no other cast',
    17,
    `@g = global i32 0
@p = global «i8* bitcast (i16* bitcast (i32* @g to i16*) to i8*)¦ptr @g»
@q = global «i8 addrspace(1)*¦ptr addrspace(1)» addrspacecast («i8* bitcast (i32* @g to i8*)¦ptr @g» to «i8 addrspace(1)*¦ptr addrspace(1)»)
@a = alias i8, bitcast («i32*¦ptr» @g to «i8*¦ptr»)`,
  ],
  [
    'mangled names, with one declaration for those that become the same',
    19,
    `define void @f(«i8*¦ptr» %a, «i32*¦ptr» %b) {
  call void @llvm.memset.p0«i8¦».i64(«i8*¦ptr» %a, i8 0, i64 4, i1 false)
  call void @llvm.memset.p0«i32¦».i64(«i32*¦ptr» %b, i8 0, i64 4, i1 false)
  call void @llvm.va_end«¦.p0»(«i8*¦ptr» %a)
  ret void
}
declare void @llvm.memset.p0«i8¦».i64(«i8*¦ptr» nocapture, i8, i64, i1)
«declare void @llvm.memset.p0i32.i64(i32*, i8, i64, i1)
declare void @llvm.memset.p0i16.i64(i16*, i8, i64, i1)
¦»declare void @llvm.va_end«¦.p0»(«i8*¦ptr»)`,
  ],
  [
    'the width of an exclusive load',
    15,
    `define i64 @f(«i16*¦ptr» %p) {
  %x = call i64 @llvm.aarch64.ldxr.p0«i16¦»(«i16*¦ptr elementtype(i16)» %p)
  ret i64 %x
}
declare i64 @llvm.aarch64.ldxr.p0«i16¦»(«i16*¦ptr»)`,
  ],
  [
    'deprecated intrinsics',
    22,
    `define i32 @f(i32 %x) {
  %s = alloca i8
  call void @llvm.lifetime.start.p0(«i64 1, ¦»ptr %s)
  %n = call i32 @llvm.«nvvm.popc.i¦ctpop.i32»(i32 %x)
  ret i32 %n
}
declare void @llvm.lifetime.start.p0(«i64, ¦»ptr)
declare i32 @llvm.«nvvm.popc.i¦ctpop.i32»(i32)
`,
  ],
  [
    'old attributes',
    22,
    `declare void @f(ptr «nocapture¦captures(none)» readonly) «argmemonly¦memory(argmem: read)» nounwind« readonly¦»
declare void @g() #0
attributes #0 = { «inaccessiblemem_or_argmemonly¦memory(argmem: readwrite, inaccessiblemem: readwrite)» }`,
  ],
  [
    'constant expressions, in a vector and for a phi too',
    22,
    `@g = global i32 0
define <2 x i64> @f(i1 %c) {
entry:
  «¦%and = and i64 ptrtoint (ptr @g to i64), 7
  »br i1 %c, label %next, label %next
next:
  %p = phi i64 [ «and (i64 ptrtoint (ptr @g to i64), i64 7)¦%and», %entry ], [ «and (i64 ptrtoint (ptr @g to i64), i64 7)¦%and», %entry ]
  «¦%mul = mul nuw i64 ptrtoint (ptr @g to i64), 3
  %add = add i64 %mul, 1
  %part = insertelement <2 x i64> <i64 5, i64 poison>, i64 %add, i64 1
  »ret <2 x i64> «<i64 5, i64 add (i64 mul nuw (i64 ptrtoint (ptr @g to i64), i64 3), i64 1)>¦%part»
}`,
  ],
  [
    'no constant expression that the release still has',
    19,
    `@g = global i32 0
define i64 @f() {
  ret i64 mul (i64 ptrtoint (ptr @g to i64), i64 3)
}`,
  ],
  [
    'no intrinsic that lives on as an overload',
    22,
    `define i64 @f() {
  %r = call i64 (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint.i64(i64 0, i32 16, ptr null, i32 0)
  ret i64 %r
}`,
  ],
  [
    'debug intrinsics',
    19,
    `define void @f(i32 %x) !dbg !3 {
  «tail call void @llvm.dbg.value(metadata i32 %x, metadata !4, metadata !DIExpression()), !dbg !5¦  #dbg_value(i32 %x, !4, !DIExpression(), !5)» ; x
  «call void @llvm.dbg.label(metadata !6), !dbg !5¦  #dbg_label(!6, !5)»
  ret void
}
«declare void @llvm.dbg.value(metadata, metadata, metadata)
declare void @llvm.dbg.label(metadata)
declare void @llvm.dbg.declare(metadata, metadata, metadata)
¦»${DEBUG_INFO}`,
  ],
  [
    "'x86_mmx' and old 'inrange'",
    22,
    `@t = global { [2 x ptr] } zeroinitializer
@v = global ptr getelementptr ({ [2 x ptr] }, ptr @t, i32 0,« inrange¦» i32 0, i32 1)
define void @f(ptr %p) {
  %m = load «x86_mmx¦<1 x i64>», ptr %p
  store «x86_mmx¦<1 x i64>» %m, ptr %p
  ret void
}`,
  ],
];

export const DOWN = [
  [
    'flags that the release lacks, and no others',
    15,
    `define { float, float } @f(i32 %x, ptr %p, double %d, { float, float } %s) {
  %a = zext« nneg¦» i32 %x to i64
  %b = or« disjoint¦» i32 %x, 1
  %c = trunc« nuw nsw¦» i32 %x to i8
  %e = add nuw nsw i32 %x, 1
  %q = getelementptr inbounds« nuw¦» i8, ptr %p, i64 1
  %i = icmp« samesign¦» ult i32 %x, 3
  %t = fptrunc« fast¦» double %d to float
  %r = select« nnan¦» i1 %i, { float, float } %s, { float, float } %s
  %n = «ptrtoaddr¦ptrtoint» ptr %p to i64
  ret { float, float } %r
}`,
  ],
  [
    'only what came later',
    19,
    `define i64 @f(i32 range(i32 0, 9) %x, ptr «captures(none)¦nocapture» %p) memory(read) {
  %5 = zext nneg <2 x i32> splat (i32 1) to <2 x i64>
  %i = icmp« samesign¦» ult i32 %x, 3
  ret i64 0
}`,
  ],
  [
    "'splat'",
    15,
    `@t = global { [2 x ptr] } zeroinitializer
@v = global <2 x ptr> «splat (ptr getelementptr nuw inrange(0, 8) (i8, ptr @t, i64 8))¦<ptr getelementptr (i8, ptr @t, i64 8), ptr getelementptr (i8, ptr @t, i64 8)>»
define <vscale x 2 x i8> @f(<2 x i8> %x) {
  %y = add <2 x i8> %x, «splat (i8 1)¦<i8 1, i8 1>»
  ret <vscale x 2 x i8> «splat (i8 3)¦shufflevector (<vscale x 2 x i8> insertelement (<vscale x 2 x i8> poison, i8 3, i64 0), <vscale x 2 x i8> poison, <vscale x 2 x i32> zeroinitializer)»
}`,
  ],
  [
    'attributes, with claims on memory that are never stronger',
    15,
    `declare« range(i32 0, 2)¦» i32 @a(ptr« dead_on_unwind¦» noundef« captures(address)¦») «memory(none)¦readnone»
declare void @b() «memory(argmem: read)¦argmemonly readonly»
declare void @c() «memory(argmem: read, inaccessiblemem: write)¦inaccessiblemem_or_argmemonly»
declare void @d() «memory(errnomem: write)¦writeonly»
declare void @e()« memory(read, argmem: readwrite)¦» nounwind
declare void @f() «memory(target_mem0: read)¦inaccessiblememonly readonly»
declare void @g()« #0¦»
declare void @h() #1
«attributes #0 = { memory(readwrite, argmem: none) nocreateundeforpoison }
¦»attributes #1 = { "frame-pointer"="non-leaf«-no-reserve¦»" }`,
  ],
  [
    'the newer kinds of memory',
    19,
    `declare void @a() memory(«errnomem: write¦write, argmem: none, inaccessiblemem: none»)
declare void @b() memory(read, inaccessiblemem: «none, target_mem0: none, target_mem1: none¦none»)
declare void @c() memory(«read, inaccessiblemem: none, target_mem0: none¦read»)`,
  ],
  [
    'debug records and assignment tracking',
    15,
    `define void @f(i32 %x) !dbg !3 {
  %p = alloca i32«, !DIAssignID !8¦»
  «  #dbg_assign(i32 %x, !4, !DIExpression(), !8, ptr %p, !DIExpression(), !5)¦call void @llvm.dbg.value(metadata i32 %x, metadata !4, metadata !DIExpression()), !dbg !5» ; x
  «  #dbg_label(!6, !5)¦call void @llvm.dbg.label(metadata !6), !dbg !5»
  ret void
}«¦

declare void @llvm.dbg.value(metadata, metadata, metadata)

declare void @llvm.dbg.label(metadata)»
${DEBUG_INFO}«!8 = distinct !DIAssignID()
¦»`,
  ],
  [
    'newer debug info',
    15,
    `!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!kept = !{!3, !5, !6, !7}
!0 = distinct !DICompileUnit(«sourceLanguageName: DW_LNAME_C, sourceLanguageVersion: 201112¦language: DW_LANG_C», file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(«keyInstructions: true, ¦»name: "f", unit: !0, flags: DIFlagPrototyped« | DIFlagNameIsSimplified¦», spFlags: DISPFlagDefinition, retainedNodes: !{})
!5 = !DILocation(line: 1, scope: !3«, atomGroup: 1, atomRank: 1¦»)
!6 = !DIDerivedType(tag: DW_TAG_«variable¦member», name: "n", baseType: null, flags: DIFlagStaticMember)
!7 = !DISubrange(«¦count: -1»)`,
  ],
  [
    'debug values whose operations are too new',
    15,
    `define void @f(i32 %x) !dbg !3 {
  call void @llvm.dbg.value(metadata i32 «%x¦poison», metadata !4, metadata !DIExpression(«DW_OP_neg, DW_OP_stack_value, ¦»DW_OP_LLVM_fragment, 8, 16)), !dbg !5
  call void @llvm.dbg.value(metadata «!DIArgList(i32 %x, i32 1)¦i1 poison», metadata !4, metadata !DIExpression(«DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_eq, DW_OP_stack_value¦»)), !dbg !5
  call void @llvm.dbg.value(metadata i32 %x, metadata !4, metadata !DIExpression(DW_OP_not, DW_OP_stack_value)), !dbg !5
  ret void
}
declare void @llvm.dbg.value(metadata, metadata, metadata)${DEBUG_INFO}`,
  ],
  [
    'no debug operation that the release has',
    19,
    `define void @f(i32 %x) !dbg !3 {
    #dbg_value(i32 %x, !4, !DIExpression(DW_OP_constu, 1, DW_OP_eq, DW_OP_stack_value), !5)
    #dbg_value(i32 «%x¦poison», !4, !DIExpression(«DW_OP_abs, DW_OP_stack_value¦»), !5)
  ret void
}${DEBUG_INFO}`,
  ],
  [
    "the stray declarations of LLVM 22's reader, and no other unused one",
    15,
    `declare i32 @llvm.aarch64.dsb(i32)
«declare void @llvm.lifetime.start.i64(i64)
¦»`,
  ],
  [
    'intrinsics that replaced older ones',
    15,
    `define <4 x i8> @f(i32 %n, i1 %c, float %x, <4 x i8> %v) {
  tail call void @llvm.nvvm.«barrier.cta.sync.aligned.all(i32 0)¦barrier0()»
  call void @llvm.nvvm.«barrier.cta.sync.aligned.all¦bar.sync»(i32 %n)
  «%all = call i1 @llvm.nvvm.barrier.cta.red.and.aligned.all(i32 0, i1 %c)¦%all.zext = zext i1 %c to i32
  %all.and = call i32 @llvm.nvvm.barrier0.and(i32 %all.zext)
  %all = icmp ne i32 %all.and, 0»
  %a = call nnan float @llvm.nvvm.fabs.ftz.f«32¦»(float %x)
  %s = call <4 x i8> @llvm.«vector.splice.right¦experimental.vector.splice».v4i8(<4 x i8> %v, <4 x i8> %v, i32 «¦-»1)
  ret <4 x i8> %s
}
declare void @llvm.donothing()«¦
declare void @llvm.nvvm.barrier0()
declare void @llvm.nvvm.bar.sync(i32)
declare i32 @llvm.nvvm.barrier0.and(i32)
declare float @llvm.nvvm.fabs.ftz.f(float)
declare <4 x i8> @llvm.experimental.vector.splice.v4i8(<4 x i8>, <4 x i8>, i32)»`,
  ],
  [
    'launch bounds',
    19,
    `target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @"a b"() #0 { ret void }
define ptx_kernel void @plain() { ret void }
attributes #0 = { "nvvm.maxntid"="32,8" "nvvm.minctasm"="2" }
«¦!nvvm.annotations = !{!0}
!0 = !{ptr @"a b", !"maxntidx", i32 32, !"maxntidy", i32 8, !"minctasm", i32 2}
»`,
  ],
  [
    'launch bounds beside other annotations',
    15,
    `target triple = "nvptx64-nvidia-cuda"
!nvvm.annotations = !{!4«¦, !5»}
!4 = !{ptr @k, !"maxnreg", i32 40}
define ptx_kernel void @k() "nvvm.maxnreg"="40" "nvvm.reqntid"="64" { ret void }«¦
!5 = !{ptr @k, !"reqntidx", i32 64}
»`,
  ],
  [
    "AMDGPU's code object version and ldexp",
    15,
    `target triple = "amdgcn-amd-amdhsa"
define float @f(float %x) {
  %y = call float @llvm.«ldexp.f32.i32¦amdgcn.ldexp.f32»(float %x, i32 3)
  ret float %y
}
declare float @llvm.«ldexp.f32.i32¦amdgcn.ldexp.f32»(float, i32)
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"«amdhsa¦amdgpu»_code_object_version", i32 «600¦500»}`,
  ],
  [
    'changed signatures and missing declarations',
    15,
    `define <2 x i32> @f(<2 x i1> %m) {
  %p = alloca <2 x i32>
  call void @llvm.lifetime.start.p0(«¦i64 -1, »ptr %p)
  %s = call ptr @llvm.stacksave«.p0¦»()
  %v = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr« align 4¦» %p, «¦i32 4, »<2 x i1> %m, <2 x i32> poison)
  call void @llvm.masked.store«¦.v2i32.p0»(<2 x i32> %v, ptr %p, «¦i32 1, »<2 x i1> %m)
  %r = call <2 x i32> @llvm.«¦experimental.»vector.reverse.v2i32(<2 x i32> %v)
  ret <2 x i32> %r
}
declare void @llvm.lifetime.start.p0(«¦i64 immarg, »ptr)
declare ptr @llvm.stacksave«.p0¦»()
declare <2 x i32> @llvm.masked.load.v2i32.p0(ptr, «¦i32 immarg, »<2 x i1>, <2 x i32>)«¦
declare void @llvm.masked.store.v2i32.p0(<2 x i32>, ptr, i32, <2 x i1>)
declare <2 x i32> @llvm.experimental.vector.reverse.v2i32(<2 x i32>)»`,
  ],
  [
    'newer intrinsics',
    15,
    `@t = thread_local global i32 0
define i8 @f(double %d) {
«  %1 = call ptr @llvm.threadlocal.address.p0(ptr @t)
¦»  «%2 = load i32, ptr %1¦%1 = load i32, ptr @t»
  %t = «tail call fast double @llvm.tan.f64(double %d)¦call fast double @tan(double %d) nounwind»
  «%c = call i8 @llvm.scmp.i8.i32(i32 %2, i32 7)¦%c.frozen = freeze i32 %1
  %c.lt = icmp slt i32 %c.frozen, 7
  %c.gt = icmp sgt i32 %c.frozen, 7
  %c.rest = zext i1 %c.gt to i8
  %c = select i1 %c.lt, i8 -1, i8 %c.rest»
  ret i8 %c
}
declare «ptr @llvm.threadlocal.address.p0(ptr)¦double @tan(double)»`,
  ],
  [
    'gaps in the numbers',
    15,
    `@«3¦0» = global i32 0
declare void @g(i32« %4¦»)
define i32 @f(i32«¦ %0», i32 %«5¦1») {
  %«9¦3» = load i32, ptr @«3¦0»
  br label %«20¦4»
«20¦4»:
  ret i32 %«9¦3»
}`,
  ],
  [
    'comments in the style of C, and attached hints',
    15,
    `«/* one
 two */¦; one
; two»
define void @f(ptr %p, i1 %c) { ; /* stays */
  %v = load <2 x i8>, «/* here */¦; here
» ptr addrspace(«"A"¦0») %p«, !range !0¦»
  %s = load i8, ptr %p, !range !0
  %t = select i1 %c, i8 1, i8 2, !prof !1
  ret void
}
!0 = !{i8 0, i8 2}
!1 = !{!"branch_weights"«, !"expected"¦», i32 9, i32 1}`,
  ],
];
