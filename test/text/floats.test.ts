import assert from 'node:assert/strict';
import fc from 'fast-check';
import { floatOf, HALF, isExactIn, patternOfFloat, SINGLE } from '../../server/src/text/floats';

describe('floating-point patterns', () => {
  const anyDouble = fc.oneof(fc.double(), fc.float());

  it('decode to the value that they were made from', () => {
    fc.assert(
      fc.property(anyDouble, (value) => {
        assert.equal(floatOf(64, patternOfFloat(64, value)), value);
        assert.equal(floatOf(32, patternOfFloat(32, value)), Math.fround(value));
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('are exact as a float just when rounding changes nothing', () => {
    fc.assert(
      fc.property(
        anyDouble,
        (value) => isExactIn(patternOfFloat(64, value), SINGLE) === Object.is(Math.fround(value), value),
      ),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('know the edges of a half', () => {
    assert.deepEqual(
      [0x0001n, 0x7bffn, 0xfc00n].map((pattern) => floatOf(16, pattern)),
      [2 ** -24, 65504, -Infinity],
    );
    const fits = (value) => isExactIn(patternOfFloat(64, value), HALF);
    assert.deepEqual([2 ** -24, 2 ** -25, 65504, 65505, 65536].map(fits), [true, false, true, false, false]);
  });
});
