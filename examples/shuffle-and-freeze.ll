; Two shuffles that move no lane, and a freeze of a value that is never poison.

define <4 x i32> @scale(<4 x i32> %v, <4 x i32> %other, i32 noundef %factor) {
  %same = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %again = shufflevector <4 x i32> %other, <4 x i32> %same, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %frozen = freeze i32 %factor
  %first = insertelement <4 x i32> poison, i32 %frozen, i32 0
  %splat = shufflevector <4 x i32> %first, <4 x i32> poison, <4 x i32> zeroinitializer
  %scaled = mul <4 x i32> %again, %splat
  ret <4 x i32> %scaled
}
