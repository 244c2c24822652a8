import assert from 'node:assert/strict';
import { FREEZE, irlensIn, scratchFolder } from './scratch';

const TWICE = FREEZE.replace('  ret', '  store i8 %x, ptr null\n  store i8 %x, ptr null\n  ret');

describe('SARIF', () => {
  const scratch = scratchFolder();
  const runOn = (...paths) => JSON.parse(irlensIn(scratch, ['check', '--format', 'sarif', ...paths]).stdout).runs[0];
  function fingerprints(text, name = 'a.ll') {
    scratch.save(name, text);
    return runOn(name).results.map(({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash);
  }

  it('has help for every code that it uses', () => {
    scratch.save('a.ll', FREEZE);
    scratch.save('b.ll', `; irlens: target=none\n${TWICE}@g = 1\n`);
    const { tool, results } = runOn('.', 'absent.ll');
    const help = new Map(tool.driver.rules.map(({ id, help }) => [id, help.text]));
    const used = [...new Set(results.map(({ ruleId }) => ruleId))].sort();
    assert.deepEqual(used, ['always-undefined', 'directive', 'drop-freeze', 'syntax', 'undefined-name', 'unreadable']);
    assert.equal(help.size, tool.driver.rules.length);
    for (const code of used) assert.ok(help.get(code).length > 40, code);
    assert.match(help.get('undefined-name'), /^A name that nothing defines/);
  });

  it('keeps fingerprints when lines are added above, even lines with the same finding', () => {
    const [alone] = fingerprints(FREEZE);
    const [added, moved] = fingerprints(`; note\n\n${FREEZE.replace('@f', '@g')}${FREEZE.replaceAll('  ', '\t')}`);
    assert.equal(moved, alone);
    assert.notEqual(added, alone);
  });

  it('tells repeated findings apart, in one file and in two', () => {
    const repeated = '@g = global i8 0\n'.repeat(3);
    const all = [...fingerprints(repeated), ...fingerprints(repeated, 'b.ll')];
    assert.deepEqual([all.length, new Set(all).size], [4, 4]);
  });
});
