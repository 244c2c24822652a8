/** One of most things that compilers write, so that reading it loads the tables and takes the common paths. */
export const SAMPLE = String.raw`; ModuleID = 'sample.cpp'
source_filename = "sample.cpp"
target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%"struct.sample::Queue" = type { ptr, i64, [4 x i32] }

$_ZN5Queue3sumEi = comdat any

@.str = private unnamed_addr constant [3 x i8] c"%d\00", align 1
@table = dso_local global { ptr, double } { ptr @.str, double 1.000000e+00 }, align 8

; Function Attrs: mustprogress uwtable
define linkonce_odr noundef i32 @_ZN5Queue3sumEi(ptr noundef nonnull align 8 dereferenceable(32) %0, i32 noundef %1) #0 comdat align 2 personality ptr @unwind {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca %"struct.sample::Queue", align 8
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4, !tbaa !1
  %6 = load ptr, ptr %3, align 8, !nonnull !4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %5, ptr align 8 %6, i64 32, i1 false)
  %7 = getelementptr inbounds nuw %"struct.sample::Queue", ptr %5, i32 0, i32 1
  %8 = load i64, ptr %7, align 8
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %10, label %12

10:                                               ; preds = %2
  %11 = invoke noundef i32 @report(ptr noundef @.str, i32 noundef -1)
          to label %12 unwind label %17

12:                                               ; preds = %10, %2
  %13 = phi i32 [ %11, %10 ], [ 0, %2 ]
  %14 = trunc i64 %8 to i32
  %15 = add nsw i32 %13, %14
  %16 = call noundef i32 @report(ptr noundef @.str, i32 noundef %15) #1
  ret i32 %16

17:                                               ; preds = %10
  %18 = landingpad { ptr, i32 }
          cleanup
  resume { ptr, i32 } %18
}

define internal void @count(ptr %total, i32 %limit) #1 !dbg !7 {
entry:
    #dbg_value(i32 %limit, !8, !DIExpression(), !9)
  br label %loop, !dbg !9

loop:                                             ; preds = %loop, %entry
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add nuw i32 %index, 1
  %more = icmp ult i32 %next, %limit
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  store i32 %next, ptr %total, align 4
  ret void
}

declare noundef i32 @report(ptr noundef, i32 noundef) #1

declare i32 @unwind(...)

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

attributes #0 = { mustprogress uwtable "frame-pointer"="all" "target-cpu"="x86-64" }
attributes #1 = { nounwind }

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!5}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{!2, !2, i64 0}
!2 = !{!"int", !3, i64 0}
!3 = !{!"Simple C++ TBAA"}
!4 = !{}
!5 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !6, isOptimized: true, emissionKind: FullDebug)
!6 = !DIFile(filename: "sample.cpp", directory: "")
!7 = distinct !DISubprogram(name: "count", scope: !6, file: !6, line: 1, type: !10, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5)
!8 = !DILocalVariable(name: "limit", arg: 2, scope: !7, file: !6, line: 1)
!9 = !DILocation(line: 2, column: 3, scope: !7)
!10 = !DISubroutineType(types: !4)
`;
