import assert from 'node:assert/strict';
import { runPort } from '../../server/src/ide/port';
import { finish } from '../../server/src/rewrite/work';
import { applyEdits } from '../../server/src/text/edit';
import { LineIndex } from '../../server/src/text/line-index';
import { open } from './irlens';

/** The text for a release. Porting it again must change nothing. */
export function ported(text, release) {
  const outcome = finish(runPort(open(text), release));
  assert.equal(outcome.refusal, undefined, outcome.obstacles[0]?.message);
  assert.equal(applyEdits(text, outcome.edits), outcome.text);
  assert.deepEqual(finish(runPort(open(outcome.text), release)).edits, []);
  return outcome.text;
}

/** "line: message" for each place that stops a port. */
export function obstacles(text, release) {
  const outcome = finish(runPort(open(text), release));
  assert.deepEqual([outcome.text, outcome.edits], [text, []]);
  const lines = new LineIndex(text);
  return outcome.obstacles.map(({ at, message }) => `${lines.positionAt(at.start).line + 1}: ${message}`);
}

/** Both sides of a text in which `«old¦new»` marks each change. */
export const sidesOf = (marked) => [marked.replace(/«([^]*?)¦[^]*?»/g, '$1'), marked.replace(/«[^]*?¦([^]*?)»/g, '$1')];
