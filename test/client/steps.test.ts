import assert from 'node:assert/strict';
import { Steps } from '../../client/src/preview/steps';

const resultOf = (...names) => ({
  before: 'text 0',
  steps: names.map((name, index) => ({ name, changes: index + 1, text: `text ${index + 1}` })),
});
const viewOf = ({ before, after, caption }) => [before, after, caption];

describe('the steps of a preview', () => {
  const steps = new Steps(resultOf('a', 'b', 'a'));

  it('compare each pass with the one before', () => {
    assert.deepEqual(viewOf(steps), ['text 0', 'text 1', '1/3 a, 1 change']);
    assert.deepEqual(viewOf(steps.at(1)), ['text 1', 'text 2', '2/3 b, 2 changes']);
  });

  it('end in the same text wherever the user is', () =>
    assert.deepEqual([steps.result, new Steps(resultOf()).result], ['text 3', 'text 0']));

  it('stop at both ends', () => {
    assert.deepEqual([steps.at(-1).index, steps.at(3).index], [0, 2]);
  });

  it('show the same text twice when no pass changes it', () => {
    assert.deepEqual(viewOf(new Steps(resultOf()).at(1)), ['text 0', 'text 0', 'no pass changes anything']);
  });

  it('stay on the same run of a pass when others come and go', () => {
    assert.equal(steps.at(1).replacedBy(resultOf('b', 'a')).index, 0);
    assert.equal(steps.at(2).replacedBy(resultOf('new', 'a', 'b', 'a')).index, 3);
  });

  it('stay near a pass that is gone', () => {
    assert.equal(steps.at(2).replacedBy(resultOf('b', 'c')).index, 1);
  });
});
