import assert from 'node:assert/strict';
import { Selection, window } from 'vscode';
import { itWith } from '../../support/llvm';
import { closeAll, create, diagnosticsOf, diffTitled, eventually, rangeOf, replace, run, showServed } from './editor';

const UNOPTIMISED = `define i32 @other(i32 %0) #0 {
  %2 = mul i32 %0, 16
  ret i32 %2
}
define i32 @next(i32 %0) #0 {
  %2 = alloca i32
  store i32 %0, ptr %2
  %3 = load i32, ptr %2
  %4 = mul i32 %3, 4
  %5 = call i32 @other(i32 %4)
  ret i32 %5
}
attributes #0 = { noinline optnone }
`;

async function openAt(text) {
  const document = await showServed(await create('plain.ll', UNOPTIMISED));
  const { start } = rangeOf(document, text);
  window.activeTextEditor.selection = new Selection(start, start);
  return document;
}

const selectedOn = (side) => {
  const editor = window.visibleTextEditors.find(({ document }) => document.uri.query.includes(`side=${side}`));
  return editor.document.getText(editor.selection).trim();
};

describe("opt's passes", () => {
  afterEach(closeAll);

  itWith(['opt-22'], 'step through optnone, in one function if asked', async () => {
    await openAt('alloca');
    await run('irlens.showFunctionOptSteps', 'mem2reg,instcombine');
    const { before, after } = await diffTitled(/^plain\.ll, one function: 1\/2 PromotePass on next/);
    assert.match(before, /^;.*\ndefine i32 @next[^]*alloca/);
    assert.doesNotMatch(after, /alloca|define i32 @other/);
  });

  itWith(['opt-22'], 'are asked which one removed an instruction', async () => {
    await openAt('%3 = load');
    await run('irlens.whichPass', 'dce,mem2reg,instcombine');
    await diffTitled(/1\/2 PromotePass/);
    await eventually(() => assert.equal(selectedOn('before'), '%3 = load i32, ptr %2, align 4'));
  });

  itWith(['opt-22'], 'are asked in a preview which one made an instruction', async () => {
    await openAt('%3 = load');
    await run('irlens.showOptSteps', 'instcombine,mem2reg');
    await diffTitled(/1\/2 InstCombinePass on other/);
    await run('irlens.nextStep');
    const { right } = await diffTitled(/2\/2/);
    await eventually(() => assert.equal(window.activeTextEditor.document, right));
    const { start } = rangeOf(right, 'shl i32 %0, 4');
    window.activeTextEditor.selection = new Selection(start, start);
    await run('irlens.whichPass');
    await diffTitled(/1\/2 InstCombinePass on other/);
    await eventually(() => assert.equal(selectedOn('after'), '%2 = shl i32 %0, 4'));
  });

  itWith(['opt-22'], 'put their remarks on the lines, until these are hidden or the text changes', async () => {
    const document = await openAt('alloca');
    const lines = () => diagnosticsOf(document, 'remark-missed').map(({ range }) => range.start.line);
    for (const end of [() => run('irlens.hideRemarks'), () => replace(document, ', 16', ', 32')]) {
      await run('irlens.showRemarks', 'cgscc(inline)');
      await eventually(() => assert.deepEqual(lines(), [rangeOf(document, '%5 = call').start.line]));
      await end();
      await eventually(() => assert.deepEqual(lines(), []));
    }
  });
});
