; RUN: opt -S -passes=instcombine %s | FileCheck %s

; CHECK-LABEL: @sum_of_evens(
; CHECK: [[I:%.*]] = phi i32
; CHECK: shl {{.*}}[[I]], 1
define i32 @sum_of_evens(i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %sum = phi i32 [ 0, %entry ], [ %added, %body ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %done

body:
  %even = mul i32 %i, 2
  %added = add i32 %sum, %even
  %next = add i32 %i, 1
  br label %loop

done:
  ret i32 %sum
}
