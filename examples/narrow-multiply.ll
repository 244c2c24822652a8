; Hover over a value for its range. Choose amdgpu or xe in the status bar, and %offset narrows too.

define i64 @volume(i16 %width, i16 %height, i32 %depth) {
  %w = zext i16 %width to i64
  %h = zext i16 %height to i64
  %area = mul i64 %w, %h ; fits 32 bits
  %d = zext i32 %depth to i64
  %volume = mul i64 %area, %d ; may not, so it stays
  ret i64 %volume
}

define i32 @texel(i32 %packed, i16 %stride) {
  %row = lshr i32 %packed, 20
  %pitch = zext i16 %stride to i32
  %offset = mul i32 %row, %pitch
  ret i32 %offset
}
