import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startEditor } from '../support/editor';
import { fixture } from '../support/fixtures';

const TEXT = `; RUN: opt -S %s | FileCheck %s
; CHECK-LABEL: @_Z4makeif(
define i32 @_Z4makeif(i32 %n, float %"😀") {
entry:
  %low = and i32 %n, 63
  %r = call i32 @_Z4makeif(i32 %low, float %"😀")
  ret i32 %r
}
`;
const capabilities = { textDocument: { hover: { contentFormat: ['markdown'] } } };
const EVERYTHING = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };

describe('editing over the protocol', () => {
  let editor;
  before(async () => (editor = await startEditor({ capabilities })));
  after(() => editor.stop());

  const hover = async (document, needle) =>
    (await document.ask('hover', { position: document.at(needle) })).contents.value;

  it('goes to definitions, from a CHECK-LABEL too', async () => {
    const document = editor.open(TEXT);
    const target = async (needle) => (await document.ask('definition', { position: document.at(needle) }))[0].range;
    assert.deepEqual(await target('%"😀")\n'), document.rangeOf('%"😀"'));
    assert.equal((await target('@_Z4makeif(\n')).start.line, 2);
  });

  it('highlights the definition as a write', async () => {
    const document = editor.open(TEXT);
    const highlights = await document.ask('documentHighlight', { position: document.at('%low,') });
    assert.deepEqual(
      highlights.map(({ kind, range }) => [kind, range.start.line]),
      [
        [3, 4],
        [2, 5],
      ],
    );
  });

  it('demangles C++ and Rust names, also after one that is too deep', async () => {
    const names = {
      [`?${'?$'.repeat(2000)}`]: undefined,
      _Z4makeif: 'make(int, float)',
      '?f@@YAHH@Z': 'f(int)',
      _ZN4core3fmt5write17h0123456789abcdefE: 'core::fmt::write',
      _RNvCs1234_7mycrate3foo: 'mycrate::foo',
      _Zebra: undefined,
      i: undefined,
    };
    for (const [symbol, readable] of Object.entries(names))
      assert.equal(/^```cpp\n(.*)/.exec(await hover(editor.open(`declare void @"${symbol}"()`), '@'))?.[1], readable);
  });

  it('links a debug location once its file exists', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'irlens-'));
    try {
      const document = editor.open(fixture('clang22-O2-debug.ll'), {
        uri: pathToFileURL(join(folder, 'image.ll')).href,
      });
      const needle = /= mul .*(!dbg !\d+)\n/.exec(document.text())[1];
      assert.match(await hover(document, needle), /^\S*image\.c:6:\d+ in/);
      writeFileSync(join(folder, 'image.c'), '');
      assert.ok((await hover(document, needle)).includes(`(<${pathToFileURL(join(folder, 'image.c'))}#L6,`));
    } finally {
      rmSync(folder, { recursive: true });
    }
  });

  it('finds a symbol by its demangled name, and its callers', async () => {
    const document = editor.open(TEXT);
    const found = await editor.connection.sendRequest('workspace/symbol', { query: 'make(int' });
    assert.equal(found.find(({ location }) => location.uri === document.uri).name, 'make(int, float)');
    const [item] = await document.ask('prepareCallHierarchy', { position: document.at('ret') });
    const [call] = await editor.connection.sendRequest('callHierarchy/incomingCalls', { item });
    assert.deepEqual([call.from.name, call.fromRanges[0].start.line], ['@_Z4makeif', 5]);
  });

  it('folds a function with its closing brace in view', async () =>
    assert.deepEqual(await editor.open(TEXT).ask('foldingRange'), [
      { startLine: 0, endLine: 1, kind: 'comment' },
      { startLine: 2, endLine: 6 },
      { startLine: 3, endLine: 6 },
    ]));

  it('colours CHECK lines and names in order, in full or in a range', async () => {
    const document = editor.open(TEXT);
    const { tokenTypes } = editor.capabilities.semanticTokensProvider.legend;
    const types = ({ data }) => data.filter((_, index) => index % 5 === 3).map((type) => tokenTypes[type]);
    assert.deepEqual(types(await document.ask('semanticTokens/full')).slice(0, 5), [
      'keyword',
      'function',
      'parameter',
      'parameter',
      'label',
    ]);
    assert.deepEqual(
      types(await document.ask('semanticTokens/range', { range: document.rangeOf('%low = and i32 %n') })),
      ['variable', 'parameter'],
    );
  });

  it('prepares a rename, and says why it refuses', async () => {
    const document = editor.open(TEXT);
    const position = document.at('%"😀"');
    assert.equal((await document.ask('prepareRename', { position })).placeholder, '😀');
    await assert.rejects(document.ask('rename', { position, newName: 'low' }), /%low is already defined/);
    await assert.rejects(document.ask('prepareRename', { position: document.at('and') }), /nothing to rename/);
  });

  it('formats only the selected lines', async () => {
    const document = editor.open('@a=global i8 0\n@b=global i8 0\n');
    const range = { start: { line: 0, character: 5 }, end: { line: 1, character: 0 } };
    const edits = await document.ask('rangeFormatting', { range, options: { tabSize: 8, insertSpaces: false } });
    assert.equal(document.after({ changes: { [document.uri]: edits } }), '@a = global i8 0\n@b=global i8 0\n');
  });

  it('gives the flow graph, and names a missing position', async () => {
    const document = editor.open(TEXT);
    const { name, title, blocks } = await document.command('irlens.cfg', { position: document.at('ret') });
    assert.deepEqual([name, title], ['_Z4makeif', 'make(int, float)']);
    assert.deepEqual(
      blocks.map(({ name, range, lines }) => [name, range, lines.at(-1)]),
      [['entry', { start: { line: 3, character: 0 }, end: { line: 6, character: 12 } }, 'ret i32 %r']],
    );
    await assert.rejects(document.command('irlens.cfg'), /'position' takes/);
  });

  it('shows inlay hints until they are turned off', async () => {
    const document = editor.open(TEXT);
    assert.equal((await document.ask('inlayHint', { range: EVERYTHING }))[0].label, ' %low ≤ 63');
    await editor.connection.sendNotification('workspace/didChangeConfiguration', {
      settings: { irlens: { inlayHints: false } },
    });
    assert.deepEqual(await document.ask('inlayHint', { range: EVERYTHING }), []);
  });
});
