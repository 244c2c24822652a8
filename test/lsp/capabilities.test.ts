import assert from 'node:assert/strict';
import { CompletionItemKind, SymbolKind } from 'vscode-languageserver';
import { startEditor } from '../support/editor';

const TEXT = `%T = type { i32 }
declare void @g(i32, ptr)
define i32 @f(i32 %a_b) {
entry:
  %low_bits = and i32 %a_b, 60
  call void @g(i32 %low_bits, ptr null, i8 0)
  ret i32 %low_bits
}
`;
const valueSet = Array.from({ length: 25 }, (_, index) => index + 1);
const RICH = {
  workspace: { symbol: { symbolKind: { valueSet } } },
  textDocument: {
    hover: { contentFormat: ['markdown', 'plaintext'] },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true, symbolKind: { valueSet } },
    completion: { completionItemKind: { valueSet } },
    signatureHelp: {
      signatureInformation: { parameterInformation: { labelOffsetSupport: true }, noActiveParameterSupport: true },
    },
    rename: { prepareSupport: true },
  },
};
const PICKY = {
  textDocument: {
    hover: { contentFormat: ['plaintext', 'markdown'] },
    semanticTokens: { tokenTypes: ['parameter', 'function'], tokenModifiers: ['readonly'] },
  },
};

describe('a client gets only what it declared', () => {
  let plain, rich, picky;
  before(async () => {
    [plain, rich, picky] = await Promise.all([{}, RICH, PICKY].map((capabilities) => startEditor({ capabilities })));
  });
  after(() => [plain, rich, picky].forEach((editor) => editor.stop()));

  function ask(editor, method, needle) {
    const document = editor.open(TEXT);
    return document.ask(method, needle && { position: document.at(needle) });
  }

  it('in a hover', async () => {
    const { contents } = await ask(plain, 'hover', '%low_bits,');
    assert.equal(contents.kind, 'plaintext');
    assert.match(
      contents.value,
      /^i32 %low_bits ≤ 60 \(0x3c, 6 bits\)\nunsigned and signed 0 to 60\nknown bits \?\? \?\?00\n/,
    );
    assert.match(contents.value, /\n\n%low_bits = and i32 %a_b, 60$/);
    assert.doesNotMatch(contents.value, /[`*\\[]/);
    assert.match((await ask(plain, 'hover', 'and')).contents.value, /: https:\/\/llvm.org\S+#and-instruction$/);
    assert.deepEqual((await ask(picky, 'hover', '%low_bits,')).contents, contents);
    assert.match((await ask(rich, 'hover', '%low_bits,')).contents.value, /^`i32 %low_bits` \*\*≤ 60\*\*/);
  });

  it('in the outline', async () => {
    const flat = await ask(plain, 'documentSymbol');
    assert.deepEqual(
      flat.map(({ name, kind, containerName, location }) => [name, kind, containerName, location.range.end.line]),
      [
        ['%T', SymbolKind.Class, undefined, 0],
        ['@g', SymbolKind.Function, undefined, 1],
        ['@f', SymbolKind.Function, undefined, 7],
        ['entry', SymbolKind.Property, '@f', 6],
      ],
    );
    const [type, , fn] = await ask(rich, 'documentSymbol');
    assert.deepEqual([type.kind, fn.children[0].kind], [SymbolKind.Struct, SymbolKind.Key]);
  });

  it('among workspace symbols', async () => {
    async function kindFor(editor) {
      editor.open(TEXT);
      return (await editor.connection.sendRequest('workspace/symbol', { query: '%T' }))[0].kind;
    }
    assert.deepEqual([await kindFor(plain), await kindFor(rich)], [SymbolKind.Class, SymbolKind.Struct]);
  });

  it('in a completion', async () => {
    const kindFor = async (editor) =>
      (await ask(editor, 'completion', 'null')).items.find(({ label }) => label === 'null').kind;
    assert.deepEqual(
      [await kindFor(plain), await kindFor(rich)],
      [CompletionItemKind.Value, CompletionItemKind.Constant],
    );
  });

  it('in signature help', async () => {
    const labelsFor = async (editor) =>
      (await ask(editor, 'signatureHelp', 'null')).signatures[0].parameters.map(({ label }) => label);
    assert.deepEqual(await labelsFor(plain), ['i32', 'ptr']);
    assert.deepEqual((await labelsFor(rich)).flat(), [8, 11, 13, 16]);
    assert.equal((await ask(rich, 'signatureHelp', 'i8 0')).activeParameter, null);
    assert.equal((await ask(plain, 'signatureHelp', 'i8 0')).activeParameter, 2);
  });

  it('for a rename', () =>
    assert.deepEqual(
      [plain, rich].map(({ capabilities }) => capabilities.renameProvider),
      [true, { prepareProvider: true }],
    ));

  it('in semantic tokens', async () => {
    const { legend } = picky.capabilities.semanticTokensProvider;
    assert.deepEqual(legend, { tokenTypes: ['function', 'parameter'], tokenModifiers: ['readonly'] });
    const { data } = await ask(picky, 'semanticTokens/full');
    assert.deepEqual(
      data.filter((_, index) => index % 5 === 3).map((type) => legend.tokenTypes[type]),
      ['function', 'function', 'parameter', 'parameter', 'function'],
    );
    assert.ok(data.every((number, index) => index % 5 !== 4 || number <= 1));
  });
});
