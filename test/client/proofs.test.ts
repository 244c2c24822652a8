import assert from 'node:assert/strict';
import { proofPage } from '../../client/src/proofs/page';
import { doubtsAbout, summaryOf } from '../../client/src/proofs/summary';
import { linesNotRun, valuesByLine } from '../../client/src/proofs/values';

const step = (line, result, more) => ({ line, lastLine: line, text: `line ${line}`, result, ...more });

function pageOf(text, trace, verdict = 'refuted') {
  const run = { name: text, line: 1, lastLine: 9, trace };
  const counterExample = {
    arguments: [{ name: text, type: text, value: text, remark: text }],
    parting: { side: 'target', line: 2, cause: text },
    source: run,
    target: run,
  };
  const report = { title: text, verdict, reason: text, warnings: [text], counterExample, text };
  const captions = { source: text, target: text };
  return proofPage({ report, captions, context: text, linked: ['target'], isStale: false }, 'proof.css', 'self');
}

describe('a counter-example in the editor', () => {
  it("keeps a document's text as text", () => {
    const text = '%"<img src=x>`<b>`"';
    const page = pageOf(text, [step(2, text, { text, enters: text, parts: true }), step(3, text, { enters: text })]);
    assert.doesNotMatch(page, /<img|<b>/);
    assert.match(page, /&#60;img src=x&#62;/);
  });

  it('is not called refuted when its verdict is unknown', () => {
    assert.match(pageOf('f', []), />Refuted</);
    assert.doesNotMatch(pageOf('f', [], 'unknown'), /refuted/i);
  });

  it('shows the parting of a very long run, and links only the side that is open', () => {
    const trace = Array.from({ length: 5000 }, (_, at) => step(2, `visit ${at};`, { parts: at === 2500 }));
    const page = pageOf('f', trace);
    assert.deepEqual(
      [0, 1000, 2499, 2500, 4999].map((at) => page.includes(`visit ${at};`)),
      [true, false, true, true, true],
    );
    assert.deepEqual([page.includes('%22source%22'), page.includes('%22target%22')], [false, true]);
  });

  it('gives a line in a loop its first values and its last', () => {
    const trace = [step(2, 'true'), step(3), ...[0, 1, 2, 3, 4, 5].map((value) => step(4, String(value)))];
    assert.deepEqual(Object.fromEntries(valuesByLine({ trace })), { 2: 'true', 4: '0 → 1 → … → 5' });
  });

  it('dims the blocks that did not run, with their labels', () => {
    const text = ['define', '  switch [', '  ]', 'a:', '  ret', '', 'b: ; preds', '  #dbg_value()', '  ret', '}'];
    const run = { line: 1, lastLine: 10, trace: [step(2, 'to %b', { lastLine: 3 }), step(9)] };
    assert.deepEqual(
      linesNotRun(run, (line) => text[line - 1]),
      [5, 4],
    );
  });

  it('leaves no step that was not proved unsaid', () => {
    const reports = ['proved', 'bounded', 'unknown', 'refuted'].map((verdict, step) => ({ verdict, step }));
    assert.equal(doubtsAbout(reports), 'Not proved: steps 2, 3.');
    assert.equal(doubtsAbout(reports.slice(0, 1)), '');
  });

  it("is summed up with a proof's warnings, or with the counts of several", () => {
    const proved = { title: '@f', verdict: 'proved', warnings: ['It is always undefined.'] };
    assert.equal(summaryOf([proved]), '@f: proved. It is always undefined.');
    assert.equal(summaryOf([proved, { verdict: 'unknown' }, proved]), 'Of 3 proofs: 2 proved, 1 unknown.');
  });
});
