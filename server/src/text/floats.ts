/** The digits that tell any two 32-bit floats apart. */
const FLOAT_DIGITS = 9;

/** The number with the fewest digits that rounds to this 32-bit float; nothing for zero, or for what is no such float. */
export function shortestFloat(value: number): number | undefined {
  for (let digits = 1; value && digits <= FLOAT_DIGITS; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return rounded;
  }
  return undefined;
}
