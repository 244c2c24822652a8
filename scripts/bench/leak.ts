/** Shows that memory is level under editing, and comes back when a document closes. Needs `--expose-gc`. */
import { setTimeout as pause } from 'node:timers/promises';
import { diagnose } from '../../server/src/ide/diagnostics';
import { Source } from '../../server/src/ide/source';
import { finish } from '../../server/src/rewrite/work';
import { INPUTS } from './inputs';

const EDITS = 10_000;
const TYPED = '  %typed = add i32 1, 2\n';

function report(moment: string): void {
  // Typed arrays are freed by the collection after the one that finds them dead.
  for (let pass = 0; pass < 2; pass++) globalThis.gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  console.log(`${((heapUsed + arrayBuffers) / 2 ** 20).toFixed(0).padStart(5)} MB ${moment}`);
}

function edit(text: string): void {
  const source = new Source(text, { id: 'llvm' });
  const returns = [...text.matchAll(/^ {2}ret /gm)].map(({ index }) => index);
  for (let count = 0; count <= EDITS; count += 2) {
    finish(diagnose(source));
    if (count % (EDITS / 4) === 0) report(`after ${count} edits`);
    const start = returns[(count * 7919) % returns.length];
    source.edit([{ start, end: start, text: TYPED }]);
    finish(diagnose(source));
    source.edit([{ start, end: start + TYPED.length, text: '' }]);
  }
}

const text = INPUTS[0].make();
report('before opening');
edit(text);
// A job of V8's compiler may hold the last objects that it saw, until it is done and more code has run.
await pause(1000);
finish(diagnose(new Source('', { id: 'llvm' })));
report('after closing');
