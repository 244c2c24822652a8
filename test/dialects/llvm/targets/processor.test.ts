import assert from 'node:assert/strict';
import { open, replaceIn } from '../../../support/irlens';

const fn = (name, attributes = '') => `define void @${name}() ${attributes} {\n  ret void\n}\n`;
const RUN = '; RUN: llc -mtriple=x86_64 \\\n; RUN:   -mcpu=btver2 -mattr=+aes -mattr=-avx < %s\n';

function processorOf(text, options) {
  const { cpu, features, namedBy } = open(text, options).document.processor();
  return [cpu, features, namedBy];
}

describe("a file's processor", () => {
  it('is unknown if nothing names it', () => assert.deepEqual(processorOf(fn('f')), ['', '', undefined]));

  it('comes from a RUN line, continued or not', () =>
    assert.deepEqual(processorOf(RUN + fn('f')), ['btver2', '+aes,-avx', 'a RUN line']));

  it('comes from the options before a RUN line', () => {
    assert.deepEqual(processorOf(RUN + fn('f'), { cpu: 'haswell' }), ['haswell', '+aes,-avx', 'the option']);
    const comment = '; irlens: cpu=x86-64-v2 features=+avx2,-sse4.2\n';
    assert.deepEqual(processorOf(comment + RUN + fn('f')), ['x86-64-v2', '+avx2,-sse4.2', 'the option']);
  });

  it('comes from the functions before the options', () => {
    const text = `${fn('f', '#0')}attributes #0 = { "target-cpu"="znver4" "target-features"="+sha" }`;
    assert.deepEqual(processorOf(text, { cpu: 'haswell', features: '+aes' }), ['znver4', '+sha', 'the functions']);
  });

  it("does not give one function's processor to another", () => {
    const text = fn('f', '"target-cpu"="znver4" "target-features"="+sha"') + fn('g', '"target-cpu"="k8"');
    const { cpu, features, cpus } = open(text).document.processor();
    assert.deepEqual([cpu, features, cpus], ['', '', ['znver4', 'k8']]);
  });

  it('follows an edit of a RUN line inside a function', () => {
    const source = open(`define void @f() {\n${RUN}  ret void\n}\n`);
    assert.equal(source.document.processor().cpu, 'btver2');
    replaceIn(source, 'btver2', 'k8');
    assert.equal(source.document.processor().cpu, 'k8');
  });
});
