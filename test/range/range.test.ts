import assert from 'node:assert/strict';
import fc from 'fast-check';
import { full, hull, within, wrapped } from '../../server/src/range/range';
import { membersOf, valuesOf } from './small-ranges';

describe('Range', () => {
  it('keeps exactly the values within the limits, and its bounds are members', () => {
    const bound = fc.bigInt(-20n, 35n);
    const mask = fc.tuple(fc.bigInt(0n, 31n), fc.bigInt(0n, 31n)).map(([a, b]) => a & b);
    const limits = fc.record(
      { umin: bound, umax: bound, smin: bound, smax: bound, zeros: mask, ones: mask },
      { requiredKeys: [] },
    );
    const property = fc.property(limits, (given) => {
      const { umin = 0n, umax = 31n, smin = -16n, smax = 15n, zeros = 0n, ones = 0n } = given;
      const expected = valuesOf(5).filter((value) => {
        const signed = BigInt.asIntN(5, value);
        return (
          umin <= value && value <= umax && smin <= signed && signed <= smax && !(value & zeros) && !(~value & ones)
        );
      });
      const range = within(5, given);
      assert.deepEqual(range ? membersOf(range) : [], expected);
      assert.deepEqual(range, hull(5, expected));
    });
    fc.assert(property, { seed: 1, numRuns: 5000 });
  });

  it('wraps an interval to the width', () => {
    assert.deepEqual(membersOf(wrapped(4, 14n, 17n)), [0n, 1n, 14n, 15n]);
    assert.deepEqual(membersOf(wrapped(4, 23n, 24n)), [7n, 8n]);
    assert.equal(wrapped(4, 3n, 18n), full(4));
  });
});
