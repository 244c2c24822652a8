; SVE gathers index with 32 or 64 bits, and %index has 8.
target triple = "aarch64-unknown-linux-gnu"

declare <vscale x 4 x i32> @llvm.masked.gather.nxv4i32.nxv4p0(<vscale x 4 x ptr>, i32, <vscale x 4 x i1>, <vscale x 4 x i32>)

define <vscale x 4 x i32> @look_up(ptr %table, <vscale x 4 x i8> %index, <vscale x 4 x i1> %active) "target-features"="+sve" {
  %slots = getelementptr i32, ptr %table, <vscale x 4 x i8> %index
  %found = call <vscale x 4 x i32> @llvm.masked.gather.nxv4i32.nxv4p0(<vscale x 4 x ptr> %slots, i32 4, <vscale x 4 x i1> %active, <vscale x 4 x i32> poison)
  ret <vscale x 4 x i32> %found
}
