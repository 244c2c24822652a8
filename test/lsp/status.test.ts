import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { startEditor } from '../support/editor';

const TRAP = 'define void @t() {\n  call void @llvm.trap()\n  ret void\n}\ndeclare void @llvm.trap()\n';
const HOST = `target triple = "x86_64-unknown-linux-gnu"\n${TRAP}`;
const NIR = readFileSync('examples/shader.nir', 'utf8');

const choiceOf = async (document) => (await document.command('irlens.status')).choice;
const choose = (document, values, setting = 'target') => document.command('irlens.choose', { setting, values });

describe('the status of a document', () => {
  let editor;
  before(async () => (editor = await startEditor({ settings: { target: 'xe' } })));
  after(() => editor.stop());

  it('recognises a text that is not open', async () => {
    const recognise = (text) =>
      editor.connection.sendRequest('workspace/executeCommand', { command: 'irlens.recognise', arguments: [{ text }] });
    assert.deepEqual(await Promise.all([`A log\n${TRAP}`, NIR, 'Dear all,', ''].map(recognise)), [
      'llvm',
      'nir',
      null,
      null,
    ]);
    await assert.rejects(recognise(7), /'text' takes a string/);
  });

  it('names the setting only where the text does not override it', async () => {
    assert.deepEqual(await choiceOf(editor.open(TRAP)), { setting: 'target', values: ['xe'], source: 'setting' });
    const detected = { setting: 'target', source: 'detected' };
    assert.deepEqual(await choiceOf(editor.open(HOST)), {
      ...detected,
      values: ['generic'],
      detectedFrom: 'the target triple',
    });
    assert.deepEqual(await choiceOf(editor.open(`; RUN: llc -mtriple=nvptx64 < %s\n${TRAP}`)), {
      ...detected,
      values: ['nvptx'],
      detectedFrom: 'a RUN line',
    });
  });

  it('holds a choice for one document, over its comment and its triple, until it is taken back', async () => {
    const [chosen, other] = [editor.open(`; irlens: target=generic\n${HOST}`), editor.open(HOST)];
    await chosen.diagnostics();
    assert.deepEqual((await choose(chosen, ['xe'])).choice, { setting: 'target', values: ['xe'], source: 'file' });
    await chosen.diagnostics((all) => all.some(({ code }) => code === 'xe-replace-trap'));
    chosen.replace('@t', '@u');
    assert.match((await chosen.command('irlens.preview')).text, /genx/);
    assert.equal((await other.command('irlens.preview')).text, HOST);
    await choose(chosen, null);
    assert.deepEqual(await choiceOf(chosen), { setting: 'target', values: ['generic'], source: 'comment' });
  });

  it('takes any number of multiplies', async () => {
    const document = editor.open(NIR, { languageId: 'nir' });
    for (const values of [['umul_16x16', 'imul24'], []]) {
      await choose(document, values, 'nirMultiplies');
      assert.deepEqual(await choiceOf(document), { setting: 'nirMultiplies', values, source: 'file' });
    }
  });

  it('refuses a choice that makes no sense, and keeps the last', async () => {
    const document = editor.open(TRAP);
    await choose(document, ['sve']);
    await assert.rejects(choose(document, ['xe', 'sve']), /'target' takes auto, generic/);
    await assert.rejects(choose(document, 'xe'), /takes a list/);
    await assert.rejects(choose(document, [], 'nirMultiplies'), /LLVM IR has no 'nirMultiplies'/);
    assert.deepEqual((await choiceOf(document)).values, ['sve']);
  });

  it('follows the settings', async () => {
    const document = editor.open(TRAP);
    editor.connection.sendNotification('workspace/didChangeConfiguration', {
      settings: { irlens: { target: 'auto' } },
    });
    assert.deepEqual(await choiceOf(document), { setting: 'target', values: ['generic'], source: 'default' });
  });
});
