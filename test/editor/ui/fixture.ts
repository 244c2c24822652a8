import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Workbench } from '../../../scripts/editor/workbench';

export const GONE = { state: 'detached' };

export const example = (name) => readFileSync(join('examples', name), 'utf8');

/**
 * One VS Code for the tests of a `describe`. On a busy machine the workbench now and then drops a click or a key, so a
 * test that fails leaves a screenshot in .vscode-test and gets a second try in a new one.
 */
export function useWorkbench(onStart, options = {}, extraFiles = {}) {
  let workbench;

  async function stop() {
    await workbench?.session.stop();
    workbench = undefined;
  }

  beforeEach(async function () {
    this.currentTest.retries(1);
    onStart((workbench ??= await Workbench.start(options, extraFiles)));
  });

  afterEach(async function () {
    const { state, title } = this.currentTest;
    if (state === 'passed') return workbench.reset().catch(stop);
    console.log(`      failed a try: ${title}`);
    await workbench?.page.screenshot({ path: `.vscode-test/failed/${title.replace(/\W+/g, '-')}.png` });
    await stop();
  });

  after(stop);
}
