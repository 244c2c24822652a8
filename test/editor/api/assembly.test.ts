import assert from 'node:assert/strict';
import { Selection, window, workspace } from 'vscode';
import { itWith, runTool } from '../../support/llvm';
import { closeAll, create, diagnosticsOf, eventually, rangeOf, replace, run, showServed, tabsBecome } from './editor';

const FUNCTIONS = Array.from({ length: 30 }, (_, n) => `define i32 @f${n}() {\n  ret i32 ${1000 + n}\n}\n`).join('');
const MODULE = `target triple = "x86_64-unknown-linux-gnu"\n${FUNCTIONS}`;
const FREEZE = 'define i8 @f(i8 noundef %a) {\n  %b = freeze i8 %a\n  ret i8 %b\n}\n';

const assembly = () => window.visibleTextEditors.find(({ document }) => document.uri.scheme === 'irlens-assembly');
const inSight = () => assembly().document.getText(assembly().visibleRanges[0]);

describe('assembly and bitcode', () => {
  afterEach(closeAll);

  itWith(['llc-22'], 'follow the cursor and the edits, and pause at a failure', async () => {
    const document = await showServed(await create('many.ll', MODULE));
    await run('irlens.showAssembly');
    await tabsBecome('many.ll', 'many.s');
    assert.equal(window.activeTextEditor.document, document);
    assert.doesNotMatch(inSight(), /f20:/);
    const { start } = rangeOf(document, '1020');
    window.activeTextEditor.selection = new Selection(start, start);
    await eventually(() => assert.match(inSight(), /f20:[^]*\$1020/));

    await replace(document, '1020', '4242');
    await eventually(() => assert.match(inSight(), /f20:[^]*\$4242/));

    await replace(document, 'ret i32 4242', '%t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()\n  ret i32 %t');
    const failures = () => diagnosticsOf(document, 'llc-failure').map(({ range }) => document.getText(range));
    await eventually(() => assert.deepEqual(failures(), ['@f20']));
    assert.match(inSight(), /\$4242/);
  });

  itWith(['llvm-as-22', 'llvm-dis-22'], 'open a .bc file as checked text that cannot be changed', async () => {
    const uri = await create('binary.bc', '');
    runTool('llvm-as-22', ['-o', uri.fsPath], FREEZE);
    await run('vscode.open', uri);
    await tabsBecome('binary.bc.ll');
    const document = await eventually(() => {
      assert.equal(diagnosticsOf(window.activeTextEditor.document, 'drop-freeze').length, 1);
      return window.activeTextEditor.document;
    });
    await run('type', { text: 'typed' });
    assert.doesNotMatch(document.getText(), /typed/);
    assert.equal(workspace.fs.isWritableFileSystem(document.uri.scheme), false);

    runTool('llvm-as-22', ['-o', uri.fsPath], FREEZE.replace('@f', '@rebuilt'));
    await eventually(() => assert.match(document.getText(), /@rebuilt/));
  });

  it('leave a program for the calculator to the text editor', async () => {
    await run('vscode.open', await create('sum.bc', '1 + 1\n'));
    await eventually(() => assert.equal(window.activeTextEditor?.document.getText(), '1 + 1\n'));
    await tabsBecome('sum.bc');
  });
});
