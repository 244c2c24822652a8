import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { startEditor, WITH_ACTIONS } from '../support/editor';
import { fixture } from '../support/fixtures';
import { rewritten } from '../support/irlens';

const ROTATE = readFileSync('examples/cuda-rotate.ll', 'utf8');
const MASKED = 'define i32 @f(i32 %a) {\n  %low = and i32 %a, 63\n  ret i32 %low\n}\n';
const numbered = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('');
const MANY = numbered(8000, (at) => `define i8 @f${at}(i8 noundef %a) {\n  %b = freeze i8 %a\n  ret i8 %b\n}\n`);

const hasHints = (all) => all.length > 1000;
const actionsAt = (document, needle, context) =>
  document.ask('codeAction', { range: document.rangeOf(needle), context: { diagnostics: [], ...context } });

describe('the language server', () => {
  let editor;
  before(async () => (editor = await startEditor({ capabilities: WITH_ACTIONS })));
  after(() => editor.stop());

  it('publishes a deprecated call with its tag and a link to the manual', async () => {
    const document = editor.open(ROTATE);
    const isRotate = ({ code }) => code === 'upgrade-nvvm-rotate';
    const found = (await document.diagnostics((all) => all.some(isRotate))).find(isRotate);
    assert.deepEqual([found.range, found.tags], [document.rangeOf('@llvm.nvvm.rotate.b32'), [2]]);
    assert.match(found.codeDescription.href, /^file:.*\/docs\/rules\.md#upgrade-nvvm-rotate$/);
  });

  it("lists a finding's own fix first, with its edit", async () => {
    const document = editor.open(ROTATE);
    const [fix] = await actionsAt(document, 'llvm.nvvm.rotate.b32');
    assert.deepEqual([fix.title, fix.kind, fix.isPreferred], ['Replace with llvm.fshl.i32', 'quickfix', true]);
    assert.deepEqual(document.after(fix.edit).match(/call .*@llvm\.(fsh|nvvm\.rot)/g).length, 3);
    assert.doesNotMatch(document.after(fix.edit), /rotate\.b32/);
  });

  it('offers unproved fixes, and those for other targets only when none is known', async () => {
    const titles = async (text, needle) =>
      (await actionsAt(editor.open(text), needle)).map(({ title, kind }) => `${kind} ${title}`);
    const kernel = fixture('spir64-sad.ll');
    assert.ok((await titles(kernel, 'freeze')).includes('refactor.rewrite Drop freeze (%15 may be poison)'));
    assert.ok((await titles(kernel, 'llvm.abs')).includes('refactor.rewrite Replace with llvm.genx.absi for Xe'));
    assert.doesNotMatch((await titles(kernel.replace('spir64', 'x86_64'), 'llvm.abs')).join(), /Xe/);
  });

  it('gives one text for fix-all, the preview and its steps', async () => {
    const document = editor.open(ROTATE);
    const { text, applied } = await document.command('irlens.preview');
    const [fixAll] = await actionsAt(document, 'define', { only: ['source.fixAll'] });
    const { steps } = await document.command('irlens.previewSteps');
    assert.deepEqual([text, document.after(fixAll.edit)], [rewritten(ROTATE), rewritten(ROTATE)]);
    assert.equal(steps.at(-1).text, text);
    const line = document.at('@llvm.nvvm.rotate.b32').line + 1;
    assert.deepEqual(
      applied.find(({ rule }) => rule === 'upgrade-nvvm-rotate'),
      { rule: 'upgrade-nvvm-rotate', line },
    );
    assert.equal(steps.find(({ name }) => name === 'upgrade-nvvm-rotate').changes, 3);
  });

  it('says why it previews nothing, and refuses an unknown pass', async () => {
    const document = editor.open(`${ROTATE}@g = 1`);
    assert.match((await document.command('irlens.preview')).refusal, /1 error/);
    await assert.rejects(document.command('irlens.preview', { passes: ['drop'] }), /no rule 'drop'/);
  });

  it('follows several changes in one message, in any order, and a whole new text', async () => {
    const document = editor.open(MASKED);
    const bound = async () => (await document.ask('hover', { position: document.at('%low\n') })).contents.value;
    const [mask, type] = [document.rangeOf('63'), document.rangeOf('@f')];
    document.change([
      { range: mask, text: '511' },
      { range: type, text: '\n@g' },
    ]);
    assert.match(await bound(), /≤ 511\b/);
    document.change([{ text: MASKED }, { range: type, text: '@h' }, { range: mask, text: '7' }]);
    assert.match(await bound(), /≤ 7\b/);
  });

  it('answers a hover while a large file is checked, and publishes nothing stale', async () => {
    const document = editor.open(MANY + MASKED);
    await document.diagnostics(hasHints);
    const earlier = document.published.length;
    let hover;
    await editor.together(() => {
      // A new data layout has every function checked again.
      document.replace('define', 'target datalayout = "e"\ndefine');
      hover = document.ask('hover', { position: document.at('%low =') });
      document.replace('and i32', 'and');
    });
    assert.match((await hover).contents.value, /≤ 63\b/);
    const found = await document.diagnostics(hasHints);
    assert.deepEqual([found.length, found[0].severity], [1001, 1]);
    assert.deepEqual([...new Set(document.published.slice(earlier).map(({ version }) => version))], [3]);
    document.close();
  });

  it('stops a preview that is cancelled or overtaken by an edit', async () => {
    const document = editor.open(MANY);
    await document.command('irlens.status');
    const cancellation = new CancellationTokenSource();
    let preview;
    await editor.together(() => {
      preview = document.command('irlens.preview', {}, cancellation.token);
      cancellation.cancel();
    });
    await assert.rejects(preview, { code: -32800 });
    await editor.together(() => {
      preview = document.command('irlens.preview');
      document.replace('@f0', '@first');
    });
    await assert.rejects(preview, { code: -32801 });
    document.close();
  });
});

describe('the language server with settings and a client that resolves', () => {
  let editor;
  const capabilities = {
    textDocument: { codeAction: { dataSupport: true, resolveSupport: { properties: ['edit'] } } },
  };
  before(async () => (editor = await startEditor({ settings: { target: 'xe' }, capabilities })));
  after(() => editor.stop());

  it('makes an edit only when it is resolved, and only for the version that it was listed for', async () => {
    const document = editor.open(fixture('spir64-sad.ll'));
    const [one, all] = await actionsAt(document, 'llvm.abs');
    assert.equal(one.edit, undefined);
    const callsAfter = async (action) =>
      document.after((await editor.connection.sendRequest('codeAction/resolve', action)).edit).match(/call .*absi/g)
        .length;
    assert.deepEqual([await callsAfter(one), await callsAfter(all)], [1, 2]);
    document.replace('define', '\ndefine');
    await assert.rejects(callsAfter(one), { code: -32801 });
  });
});
