; %x is a byte, and that decides each of the four instructions after it.

declare i32 @llvm.umin.i32(i32, i32)
declare void @use(i32, i32, i1, i32)

define void @byte(i8 %b) {
  %x = zext i8 %b to i32
  %high = lshr i32 %x, 8
  %low = and i32 %x, 65535
  %small = icmp ult i32 %x, 256
  %clamped = call i32 @llvm.umin.i32(i32 %x, i32 1000)
  call void @use(i32 %high, i32 %low, i1 %small, i32 %clamped)
  ret void
}
