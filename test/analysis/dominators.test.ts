import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Dominators } from '../../server/src/analysis/dominators';
import { FlowGraph } from '../../server/src/analysis/flow-graph';

const graphs = fc
  .integer({ min: 1, max: 12 })
  .chain((size) => fc.array(fc.array(fc.nat(size - 1), { maxLength: 3 }), { minLength: size, maxLength: size }));

function reachedWithout(successors, removed) {
  const reached = new Set(removed === 0 ? [] : [0]);
  for (const block of reached) for (const next of successors[block]) if (next !== removed) reached.add(next);
  return reached;
}

describe('dominators', () => {
  it('agree with the definition on random graphs', () => {
    const property = fc.property(graphs, (successors) => {
      const graph = new FlowGraph(successors);
      const dominators = new Dominators(graph);
      assert.deepEqual(new Set(graph.reversePostorder), reachedWithout(successors, -1));
      for (const a of successors.keys()) {
        const reached = reachedWithout(successors, a);
        for (const b of successors.keys()) assert.equal(dominators.dominates(a, b), !reached.has(b));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it('know which edges dominate', () => {
    const dominators = new Dominators(new FlowGraph([[1, 2], [1, 2], [3, 3], []]));
    assert.equal(dominators.edgeDominates(0, 1, 1), true);
    assert.equal(dominators.edgeDominates(0, 2, 2), false);
    assert.equal(dominators.edgeDominates(2, 3, 3), false);
  });

  it('take 100,000 loops in a row', () => {
    const successors = Array.from({ length: 100_000 }, (_, block) => [block, block + 1]);
    const dominators = new Dominators(new FlowGraph([...successors, []]));
    assert.equal(dominators.immediate[100_000], 99_999);
    assert.equal(dominators.dominates(1, 100_000), true);
  });
});
