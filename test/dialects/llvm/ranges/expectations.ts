import assert from 'node:assert/strict';
import { open } from '../../../support/irlens';

/**
 * Checks each comment such as `; %x in 0..99`, `; %x in -8..7` or `; %x is any` against hover on the last `%x` before it.
 * A lower bound below zero asks for the signed range.
 */
function assertRanges(text) {
  const { document } = open(text);
  const comments = [...text.matchAll(/; (%[\w.]+) (?:in (-?\d+)\.\.(-?\d+)|is any)/g)];
  assert.ok(comments.length, 'nothing is expected');
  for (const { 0: comment, 1: name, 2: low, 3: high, index } of comments) {
    const { range } = document.valueAt(text.lastIndexOf(name, index) + 1);
    const expected = low ? [BigInt(low), BigInt(high)] : [0n, 2n ** BigInt(range.bits) - 1n];
    assert.deepEqual(expected[0] < 0n ? [range.smin, range.smax] : [range.umin, range.umax], expected, comment);
  }
}

/** A test for each text, named by its key. */
export function itHasRanges(texts) {
  for (const [title, text] of Object.entries(texts)) it(title, () => assertRanges(text));
}
