; Too wide to try every input, and no identity that is known without the solver.
define i64 @src(i64 noundef %a, i64 noundef %b) {
  %either = or i64 %a, %b
  %both = and i64 %a, %b
  %one = sub i64 %either, %both
  ret i64 %one
}

define i64 @tgt(i64 noundef %a, i64 noundef %b) {
  %one = xor i64 %a, %b
  ret i64 %one
}
