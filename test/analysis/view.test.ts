import assert from 'node:assert/strict';
import { isWellDefined, rangeOf } from '../../server/src/analysis/function-ranges';
import { POISON, WELL_DEFINED } from '../../server/src/analysis/node';
import * as operations from '../../server/src/analysis/transfers';
import { reasonsFor } from '../../server/src/analysis/reasons';
import { FunctionView } from '../../server/src/analysis/view';
import { unsigned } from '../../server/src/range/range';

const bounds = (node) => [rangeOf(node).umin, rangeOf(node).umax].map(Number);

/** Describes a function with one callback for each block. */
function describeFunction(successors, ...blocks) {
  const view = new FunctionView(successors);
  const op = (operation, a, b, origin) =>
    view.operation(
      operation,
      operation.predicate ? 1 : 32,
      [a, typeof b === 'number' ? view.constant(32, BigInt(b)) : b],
      origin,
    );
  for (const block of view.blocks()) blocks[block]?.(view, op);
  return view.finish();
}

/** `for (i = 0, sum = 0; ; sum += 3) if (!((i += step) predicate limit)) break;` */
function countedLoop(predicate, step, limit) {
  const values = {};
  describeFunction([[1], [1, 2], []], undefined, (view, op) => {
    const [i, sum] = ([values.i, values.sum] = [view.phi(32), view.phi(32)]);
    const next = op(operations.add(), i, step);
    for (const phi of [i, sum]) view.incoming(phi, 0, view.constant(32, 0n));
    view.incoming(i, 1, next);
    view.incoming(sum, 1, op(operations.add(), sum, 3));
    view.branch(op(operations.compare(predicate), next, limit), 1, 2);
  });
  return values;
}

describe('the range solver', () => {
  it('narrows a value on each side of a branch, and says why', () => {
    let id, scaled, inside, after;
    const ranges = describeFunction(
      [[1, 2], [2], []],
      (view, op) => {
        id = view.source({
          range: unsigned(32, 0n, 1023n),
          taint: WELL_DEFINED,
          description: 'thread id',
          origin: 'line 1',
        });
        scaled = op(operations.multiply(), id, 4, 'line 2');
        view.branch(op(operations.compare('ult'), id, 100, 'line 3'), 1, 2);
      },
      (view) => (inside = view.here()),
      (view) => (after = view.here()),
    );
    assert.deepEqual(bounds(ranges.at(id, inside)), [0, 99]);
    assert.deepEqual(bounds(ranges.at(scaled, inside)), [0, 396]);
    assert.deepEqual(bounds(ranges.onEdge(id, 0, 2)), [100, 1023]);
    assert.deepEqual(bounds(ranges.at(id, after)), [0, 1023]);
    const chain = (node) =>
      reasonsFor(node).map(({ range, description, origin }) => `${range.umax}: ${description}, ${origin}`);
    assert.deepEqual(chain(scaled), ['4092: product, line 2', '1023: thread id, line 1']);
    assert.deepEqual(chain(ranges.at(scaled, inside)), ['396: product, line 2', '99: condition, line 3']);
  });

  it('does not apply conditions to a value from another thread', () => {
    let value, shuffled;
    describeFunction(
      [[1, 2], [], []],
      (view, op) => view.branch(op(operations.compare('ult'), (value = view.unknown(32)), 8), 1, 2),
      (view) => (shuffled = view.operation(operations.anyOf('shuffle'), 32, [value])),
    );
    assert.equal(rangeOf(shuffled).umax, 0xffffffffn);
  });

  it('narrows the arm of a select only if it cannot be undef', () => {
    describeFunction([[]], (view, op) => {
      const clamped = (value) => view.select(op(operations.compare('ult'), value, 8), value, view.constant(32, 8n));
      assert.deepEqual(bounds(clamped(view.unknown(32, POISON))), [0, 8]);
      assert.equal(rangeOf(clamped(view.unknown(32))).umax, 0xffffffffn);
    });
  });

  it('bounds counters, and sums by the trip count', () => {
    for (const predicate of ['ult', 'slt', 'ne']) {
      const { i, sum } = countedLoop(predicate, 2, 100);
      assert.deepEqual(
        [bounds(i), bounds(sum)],
        [
          [0, 98],
          [0, 147],
        ],
        predicate,
      );
      assert.ok(isWellDefined(sum));
    }
  });

  it('gives no trip count to a counter that steps over its limit', () => {
    assert.equal(rangeOf(countedLoop('ne', 2, 101).sum).umax, 0xffffffffn);
  });

  it('follows a chain of 100,000 definitions', () => {
    describeFunction([[]], (view, op) => {
      let value = view.constant(32, 0n);
      for (let count = 0; count < 100_000; count++) value = op(operations.add(), value, 1);
      assert.deepEqual(bounds(value), [100_000, 100_000]);
    });
  });
});
