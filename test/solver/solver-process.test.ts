import assert from 'node:assert/strict';
import { SolverProcess } from '../../server/src/solver/solver-process';
import { SOLVER_SCRIPT } from '../support/prover';

const EASY = '(declare-const x (_ BitVec 8)) (assert (= (bvadd x #x01) #x03))';
/** A division undone, in 64 bits, which Z3 does not prove in any time that a test would wait. */
const HARD = `(declare-const x (_ BitVec 64)) (declare-const y (_ BitVec 64))
(assert (not (= x (bvadd (bvmul (bvudiv x y) y) (bvurem x y)))))`;
const LONG = 150_000;

describe("the solver's process", () => {
  let z3;
  beforeEach(() => (z3 = new SolverProcess(SOLVER_SCRIPT)));
  afterEach(() => z3.stop());
  const assertAnswers = async () =>
    assert.deepEqual(await z3.until()(EASY, LONG), { kind: 'satisfiable', values: { x: '#x02' } });

  it('starts on first use, and answers again after a timeout and after bad text', async () => {
    assert.equal(z3.id, undefined);
    assert.deepEqual(await z3.until()(HARD, 100), { kind: 'undecided' });
    assert.match((await z3.until()('(assert nonsense)', LONG)).reason, /refused a query/);
    await assertAnswers();
  });

  it('ends a query that is cancelled, and one whose process dies', async () => {
    await assertAnswers();
    const cancelling = new AbortController();
    const cancelled = z3.until(cancelling.signal)(HARD, LONG);
    setImmediate(() => cancelling.abort());
    assert.deepEqual(await cancelled, { kind: 'failed', reason: 'it was cancelled' });
    assert.equal(z3.id, undefined);

    await assertAnswers();
    const crashed = z3.until()(HARD, LONG);
    setImmediate(() => process.kill(z3.id, 'SIGKILL'));
    assert.deepEqual(await crashed, { kind: 'failed', reason: 'the solver crashed' });
    await assertAnswers();
  });

  it('says so if it cannot start', async () => {
    const answer = await new SolverProcess('dist/missing.cjs').until()(EASY, LONG);
    assert.deepEqual(answer, { kind: 'failed', reason: 'the solver could not start' });
  });
});
