import assert from 'node:assert/strict';
import { check, rewritten } from '../../../support/irlens';
import { itWith, runTool } from '../../../support/llvm';
import { callOf, UPGRADED_CALLS } from './upgraded-calls';

const PASSES = ['deprecated-intrinsic', 'upgrade-nvvm-rotate'];
const deprecations = (text, options) => check(text, options).filter(({ tag }) => tag === 'deprecated');

/** Each function as LLVM 22 reads it, with its metadata in place. */
function bodiesOf(text) {
  const passes = '-passes=function(instcombine<no-verify-fixpoint>),strip';
  const { status, stdout, stderr } = runTool('opt-22', ['-S', passes], text);
  assert.equal(status, 0, stderr);
  const nodes = new Map([...stdout.matchAll(/^(!\d+) = (.*)/gm)].map(([, id, node]) => [id, node]));
  return stdout.match(/^define[^]*?^}/gm).map((body) => body.replace(/!\d+/g, (id) => nodes.get(id)));
}

describe('deprecated-intrinsic', () => {
  const everyCall = UPGRADED_CALLS.map((line, at) => callOf(line, `f${at}`)).join('');

  it('strikes through every call, and finds nothing else wrong', () => {
    assert.deepEqual(
      check(everyCall, { llvmVersion: 22 }).map(({ text, tag }) => `${text} ${tag}`),
      UPGRADED_CALLS.map((line) => `@llvm.${line.split(' ')[1]} deprecated`),
    );
  });

  itWith(['opt-22'], "writes what LLVM 22's reader makes of each call", () => {
    const after = rewritten(everyCall, { llvmVersion: 22, passes: PASSES });
    assert.deepEqual(
      check(after, { llvmVersion: 22 }).map(({ message }) => message),
      [],
    );
    assert.deepEqual(bodiesOf(after), bodiesOf(everyCall));
  });
});
