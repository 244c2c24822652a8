import { example, useWorkbench } from './fixture';

const EXTRA_FILES = {
  'skipped.ll': example('lit-test.ll').replace('(i32 %n) {', '(i32 %n) noinline optnone {'),
};

describe("a user of LLVM's programs", () => {
  let code;
  useWorkbench((workbench) => (code = workbench), {}, EXTRA_FILES);

  async function preview(file, pipeline) {
    await code.openServed(file);
    await code.run('IR Lens: Preview an opt Pipeline...');
    await code.pick(pipeline);
  }

  it('is told that optnone was set aside, and can keep it', async () => {
    await preview('skipped.ll', 'instcombine');
    await code.status('(optnone set aside)').waitFor();
    await code.find('.notification-toast .monaco-button', 'Keep optnone').click();
    await code.tab('no pass changes anything').waitFor();
  });

  it('is told which pass crashed, and opens the IR before it', async () => {
    await preview('lit-test.ll', 'instcombine,trigger-crash-function');
    await code.find('.notification-toast', /crashed .* in TriggerCrashFunctionPass/).waitFor();
    await code.find('.notification-toast .monaco-button', 'Open Reproducer').click();
    await code.line("RUN: opt -passes='trigger-crash-function'").waitFor();
  });
});
