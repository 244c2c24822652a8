; Each @tgt must do only what its @src may do. Click the lens above a @tgt to have that proved.

; Right: an unsigned remainder by 8 is a mask. Change the 7 and prove it again.
define i32 @src_mask(i32 %x) {
  %low = urem i32 %x, 8
  ret i32 %low
}

define i32 @tgt_mask(i32 %x) {
  %low = and i32 %x, 7
  ret i32 %low
}

; Wrong: `and` lets through the poison that the branch avoids. A `select` would not.
define i1 @src_guard(i8 noundef %x) {
entry:
  %fits = icmp slt i8 %x, 127
  br i1 %fits, label %step, label %full

step:
  %next = add nsw i8 %x, 1
  %positive = icmp sgt i8 %next, 0
  ret i1 %positive

full:
  ret i1 false
}

define i1 @tgt_guard(i8 noundef %x) {
  %fits = icmp slt i8 %x, 127
  %next = add nsw i8 %x, 1
  %positive = icmp sgt i8 %next, 0
  %both = and i1 %fits, %positive
  ret i1 %both
}
