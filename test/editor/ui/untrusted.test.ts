import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { useWorkbench } from './fixture';

describe('a user of VS Code in an untrusted workspace', () => {
  let code;
  useWorkbench((workbench) => (code = workbench), { untrusted: true }, { 'touch.ll': '; RUN: touch %S/ran\n' });

  it('gets diagnostics and the preview', async () => {
    await code.status('Restricted Mode').waitFor();
    await code.open('cuda-rotate.ll');
    await code.find('.squiggly-inline-deprecated').waitFor();
    await code.press('Preview After Passes');
    await code.find('.monaco-diff-editor .line-insert').waitFor();
  });

  it('can run a test only after trusting it', async () => {
    const ran = () => existsSync(join(code.session.home, 'examples', 'ran'));
    await code.open('touch.ll');
    await code.find('.codelens-decoration a').click();
    await code.find('.notification-toast', /trust/i).waitFor();
    assert.equal(ran(), false);

    await code.status('Restricted Mode').click();
    await code.find('.monaco-button', /^Trust$/).click();
    await code.status('Restricted Mode').waitFor({ state: 'detached' });
    await code.open('touch.ll');
    await code.find('.codelens-decoration a').click();
    await code.find('.notification-toast', /passed/i).waitFor();
    assert.equal(ran(), true);
  });
});
