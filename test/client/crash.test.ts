import assert from 'node:assert/strict';
import { causeOfCrash } from '../../client/src/crash';

describe('the cause of a crash', () => {
  const failed = { code: 1, signal: null };

  it('is the last error printed, without its stack', () => {
    const stderr = 'Error: old\nirlens.cjs:3\n\nTypeError: x is not a function\n    at f (irlens.cjs:3)\n\nNode.js v20';
    assert.equal(causeOfCrash(stderr, failed), 'TypeError: x is not a function');
  });

  it('is memory when the heap is full', () => {
    const stderr = 'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory';
    assert.equal(causeOfCrash(stderr, { code: null, signal: 'SIGABRT' }), 'it ran out of memory');
  });

  it('is otherwise the signal or the status', () => {
    assert.equal(causeOfCrash('Error: old', { code: null, signal: 'SIGKILL' }), 'it was ended by SIGKILL');
    assert.equal(causeOfCrash('', failed), 'it exited with status 1');
  });
});
