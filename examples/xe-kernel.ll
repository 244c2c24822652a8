; irlens: target=xe simd=8
; Xe's back end takes none of these three intrinsics.
target triple = "spir64-unknown-unknown"

declare i32 @llvm.abs.i32(i32, i1)
declare void @llvm.experimental.noalias.scope.decl(metadata)
declare void @llvm.trap()

define i32 @distance(i32 %a, i32 %b, i1 %valid) {
entry:
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  br i1 %valid, label %measure, label %fail

measure:
  %difference = sub i32 %a, %b
  %distance = call i32 @llvm.abs.i32(i32 %difference, i1 false)
  ret i32 %distance

fail:
  call void @llvm.trap()
  unreachable
}

!0 = !{!1}
!1 = distinct !{!1, !2, !"scope"}
!2 = distinct !{!2, !"domain"}
