import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIT_CONFIG, suiteTest } from '../../support/checkout';
import { itWith } from '../../support/llvm';
import { GONE, useWorkbench } from './fixture';

const FILES = {
  'suite/lit.cfg': LIT_CONFIG,
  'suite/passes.ll': suiteTest('CHECK: shl'),
  'suite/fails.ll': suiteTest('CHECK: define', 'CHECK: udiv'),
  'suite/known-bug.ll': suiteTest('XFAIL: *', 'CHECK: udiv'),
  'suite/needs-asserts.ll': suiteTest('REQUIRES: asserts'),
};

describe('a user of the Test Explorer', () => {
  let code;
  useWorkbench((workbench) => (code = workbench), {}, FILES);
  const row = (name) => code.find('.test-explorer .monaco-list-row', name);
  const hasIcon = (name, state) => row(name).locator(`.computed-state.codicon-testing-${state}-icon`).waitFor();
  const inSuite = (name) => join(code.session.home, 'examples', 'suite', name);
  const unfold = (folder, child) =>
    code.until(row(child), async () => {
      if ((await row(folder).getAttribute('aria-expanded')) !== 'true')
        await row(folder).locator('.monaco-tl-twistie').click();
    });
  async function runRow(name) {
    await row(name).hover();
    await row(name).locator('[aria-label^="Run Test"]').click();
  }

  itWith(['lit-22', 'opt-22', 'FileCheck-22'], 'runs a folder, what failed, and a new file', async () => {
    await code.find('.activitybar .codicon-test-view-icon').click();
    await unfold('examples', 'suite');
    assert.equal(await row('passes.ll').count(), 0);
    await runRow('suite');
    await hasIcon('suite', 'failed');
    await unfold('suite', 'passes.ll');
    await hasIcon('passes.ll', 'passed');
    await hasIcon(/known-bug\.ll.*XFAIL/, 'skipped');
    await hasIcon(/needs-asserts\.ll.*UNSUPPORTED/, 'skipped');
    await hasIcon('lit-test.ll', 'unset');

    await row('fails.ll').dblclick();
    await code.status('Ln 3,').waitFor();
    await code.find('.test-output-peek', 'expected string not found').waitFor();

    // Only what failed runs again, or this one would fail now.
    writeFileSync(inSuite('passes.ll'), suiteTest('CHECK: udiv'));
    writeFileSync(inSuite('fails.ll'), suiteTest('CHECK: shl'));
    await code.line('CHECK: shl').waitFor();
    await code.run('Test: Rerun Failed Tests');
    await hasIcon('fails.ll', 'passed');
    await hasIcon('passes.ll', 'passed');

    rmSync(inSuite('passes.ll'));
    writeFileSync(inSuite('new.ll'), suiteTest('CHECK: shl'));
    await row('passes.ll').waitFor(GONE);
    await runRow('new.ll');
    await hasIcon('new.ll', 'passed');
  });
});
