import assert from 'node:assert/strict';
import { languages, Position, window } from 'vscode';
import { closeAll, eventually, exampleText, run } from './editor';

const FUNCTION = 'define i32 @f() {\n  ret i32 %nothing\n}\n';
const TREE = `[000002] -----------                         *  ADD       int
[000000] -----------                         +--*  LCL_VAR   int    V00 arg0
[000001] -----------                         \\--*  CNS_INT   int    1
`;

async function pasteIntoNewTab(text) {
  const before = window.activeTextEditor;
  await run('workbench.action.files.newUntitledFile');
  const editor = await eventually(() => {
    assert.ok(window.activeTextEditor && window.activeTextEditor.document !== before?.document);
    return window.activeTextEditor;
  });
  await paste(editor, text);
  return editor;
}

const paste = (editor, text) => editor.edit((edit) => edit.insert(new Position(0, 0), text));
const becomes = ({ document }, language) => eventually(() => assert.equal(document.languageId, language));

describe('text that is pasted into a new tab', () => {
  afterEach(closeAll);

  it('is checked as LLVM IR', async () => {
    const editor = await pasteIntoNewTab(FUNCTION);
    await becomes(editor, 'llvm');
    await eventually(() => assert.match(languages.getDiagnostics(editor.document.uri)[0].message, /%nothing/));
  });

  it('is known as a RyuJIT tree, or as NIR after a line of log', async () => {
    await becomes(await pasteIntoNewTab(TREE), 'ryujit');
    await becomes(await pasteIntoNewTab(`compiling\n${await exampleText('shader.nir')}`), 'nir');
  });

  it('stays text when it is prose, or when the user has said so', async () => {
    const refused = await pasteIntoNewTab(FUNCTION);
    await becomes(refused, 'llvm');
    await languages.setTextDocumentLanguage(refused.document, 'plaintext');
    await paste(refused, FUNCTION);
    const prose = await pasteIntoNewTab('Notes\nWe define a plan.\n');
    // The server answers in turn, so the other two have had theirs.
    await becomes(await pasteIntoNewTab(FUNCTION), 'llvm');
    assert.deepEqual([refused.document.languageId, prose.document.languageId], ['plaintext', 'plaintext']);
  });
});
