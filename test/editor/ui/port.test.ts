import { readFileSync } from 'node:fs';
import { GONE, useWorkbench } from './fixture';

const NEW = readFileSync('test/fixtures/clang22-O2-debug.ll', 'utf8');
const FILES = { 'new.ll': NEW, 'stuck.ll': NEW.replace('%struct', 'declare void @wait(target("spirv.Event"))\n$&') };

describe('a user who ports a file', () => {
  let code;
  useWorkbench((workbench) => (code = workbench), {}, FILES);

  async function portTo15(file) {
    await code.openServed(file);
    await code.run('IR Lens: Port to LLVM');
    await code.find('.quick-input-title', 'Port to LLVM').waitFor();
    await code.pick('15', 'LLVM 15');
  }

  it('sees the changes, tries another release and applies that', async () => {
    await portTo15('new.ll');
    await code.find('.monaco-diff-editor .monaco-editor.focused').waitFor();
    await code.until(code.find('.quick-input-title', 'Port to LLVM'), () => code.status('changes for LLVM 15').click());
    await code.pick('19', 'LLVM 19');
    await code.find('.tab.active', 'new.ll ↔ for LLVM 19').waitFor();
    await code.find('.tab', 'for LLVM 15').waitFor(GONE);
    await code.press('Apply the Previewed Port');
    await code.find('.monaco-diff-editor').waitFor(GONE);
    await code.line('nocapture').waitFor();
    await code.line('captures(none)').waitFor(GONE);
    await code.line('#dbg_value').waitFor();
  });

  it('is led to a line that the release cannot express', async () => {
    await portTo15('stuck.ll');
    await code.find('.quick-input-title', '1 construct that LLVM 15 cannot express').waitFor();
    await code.find('.quick-input-list .monaco-list-row', 'target types').click();
    await code.status(/Ln 6, .*selected/).waitFor();
  });
});
