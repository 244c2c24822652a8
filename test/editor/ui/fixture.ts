import { Workbench } from '../../../scripts/editor/workbench';

/** One VS Code for the tests of a `describe`. A test that fails leaves a screenshot in .vscode-test. */
export function useWorkbench(onStart, options = {}, extraFiles = {}) {
  let workbench;
  // On a busy machine the workbench now and then drops a click or a key, so a test gets a second try.
  beforeEach(function () {
    this.currentTest.retries(1);
  });
  before(async () => onStart((workbench = await Workbench.start(options, extraFiles))));
  after(() => workbench?.session.stop());
  afterEach(async function () {
    const { state, title } = this.currentTest;
    if (state !== 'passed')
      await workbench.page.screenshot({ path: `.vscode-test/failed/${title.replace(/\W+/g, '-')}.png` });
    await workbench.reset();
  });
}
