import assert from 'node:assert/strict';
import { MARKDOWN } from '../../server/src/ide/markup';
import { describeValue } from '../../server/src/ide/range-hover';
import { constant, full, signed, unsigned, within } from '../../server/src/range/range';

describe('the hover of a range', () => {
  const lines = (range, more) =>
    describeValue(
      { name: '%x', type: `i${range?.bits}`, range, reasons: [], notes: [], ...more },
      MARKDOWN,
      (at) => `line ${at}`,
    ).split(/ *\n+/);

  it('gives the type, the upper bound, then the intervals', () => {
    assert.deepEqual(lines(unsigned(32, 0n, 1023n)), [
      '`i32 %x` **≤ 1023** (0x3ff, 10 bits)',
      'unsigned and signed 0 to 1023',
    ]);
    assert.deepEqual(lines(signed(8, -4n, 3n)), [
      '`i8 %x` **≤ 255** (0xff, 8 bits)',
      'unsigned 0 to 255',
      'signed -4 to 3',
    ]);
    assert.deepEqual(lines(constant(8, 254n)), ['`i8 %x` **= 254** (0xfe, 8 bits)', 'signed -2']);
    assert.deepEqual(lines(full(1)), ['`i1 %x` **≤ 1** (true or false)']);
  });

  it('gives known bits only where they add something', () => {
    assert.equal(lines(within(32, { umax: 61n, zeros: 2n, ones: 1n })).at(-1), 'known bits `?? ??01`');
  });

  it("keeps a document's text as text", () => {
    const shown = lines(full(1), { name: '%"`x`"', reasons: [{ text: '[a](command:b) <i>', at: { start: 3 } }] });
    assert.deepEqual([shown[0].slice(0, 15), shown[1]], ['`` i1 %"`x`" ``', '- \\[a\\](command:b) \\<i\\>, line 3']);
  });

  it('names the limit on width', () => assert.match(lines(undefined)[0], /limit is 1,024 bits/));
});
