import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FREEZE, scratchFolder } from '../cli/scratch';
import { startEditor } from '../support/editor';

describe('the project file in the server', () => {
  const scratch = scratchFolder();
  let editor, messages;
  const open = (name, text = FREEZE) => editor.open(text, { uri: pathToFileURL(join(scratch.path, name)).href });
  const becomes = (document, ...severities) =>
    document.diagnostics((all) => all.map(({ severity }) => severity).join() === severities.join());

  before(async () => {
    editor = await startEditor({ settings: { rules: { 'drop-freeze': 'information' } } });
    editor.connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
  });
  beforeEach(() => (messages = []));
  after(() => editor.stop());

  it('wins over the settings, and is followed as it is made, changed and removed', async () => {
    const document = open('test/a.ll');
    await becomes(document, 3);
    scratch.save('irlens.json', '{"rules": {"drop-freeze": "warning"}}');
    await becomes(document, 2);
    scratch.save('irlens.json', '{"rules": {"drop-freeze": "off"}}');
    await becomes(document);
    rmSync(join(scratch.path, 'irlens.json'));
    await becomes(document, 3);
    assert.deepEqual(messages, []);
  });

  it('has its fault told once, and its other keys obeyed', async () => {
    scratch.save('irlens.json', '{"simd": 7, "target": "xe", "inlayHints": false}');
    const masked = FREEZE.replace('freeze i8 %a', 'and i8 %a, 3');
    const [, document] = [open('a.ll'), open('b.ll', masked)];
    assert.deepEqual((await document.command('irlens.status')).choice, {
      setting: 'target',
      values: ['xe'],
      source: 'project',
    });
    assert.deepEqual(await document.ask('inlayHint', { range: document.rangeOf(masked) }), []);
    assert.deepEqual(messages, [`simd takes 8, 16 or 32, not 7 (in ${join(scratch.path, 'irlens.json')})`]);
  });
});
