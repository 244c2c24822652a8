import assert from 'node:assert/strict';
import { DiagnosticSeverity, languages } from 'vscode';
import { itWith } from '../../support/llvm';
import {
  closeAll,
  create,
  diffTitled,
  eventually,
  exampleText,
  open,
  rangeOf,
  replace,
  run,
  show,
  showServed,
  shownDiff,
  withSetting,
} from './editor';

const WITH_DEBUG_INFO = `ret i32 %sum, !dbg !4
}
!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2)
!2 = !DIFile(filename: "sum.c", directory: "")
!3 = distinct !DISubprogram(name: "sum", unit: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 1, scope: !3)`;

describe("LLVM's own programs", () => {
  afterEach(closeAll);

  itWith(['opt-22'], 'preview a pipeline on the unsaved text', async () => {
    await replace(await open('lit-test.ll'), 'mul i32 %i, 2', 'mul i32 %i, 8');
    await run('irlens.showOptSteps', 'instcombine');
    const { before, after } = await diffTitled(/1\/1 InstCombine/i);
    assert.match(before, /mul i32 %i, 8/);
    assert.match(after, /shl .*i32 %i, 3/);
  });

  itWith(['opt-22'], 'hide debug info on request, and keep it hidden for the next pipeline', async () => {
    const document = await open('lit-test.ll');
    await replace(document, '(i32 %n) {', '(i32 %n) !dbg !3 {');
    await replace(document, 'ret i32 %sum\n}', WITH_DEBUG_INFO);
    await run('irlens.showOptSteps', 'instcombine');
    assert.match((await diffTitled(/InstCombine/i)).after, /!dbg/);
    await run('irlens.hideDebugInfo');
    await eventually(async () => assert.doesNotMatch((await shownDiff()).after, /!dbg|DILocation/));
    assert.match((await shownDiff()).after, /shl /);

    await run('workbench.action.closeActiveEditor');
    await show(document.uri);
    await run('irlens.showOptSteps', 'instcombine,dce');
    assert.doesNotMatch((await diffTitled(/InstCombine/i)).after, /!dbg/);
    await run('irlens.showDebugInfo');
    await eventually(async () => assert.match((await shownDiff()).after, /!dbg/));
  });

  itWith(['opt-22'], 'keep a preview whose single-clicked source has given way to another file', () =>
    withSetting('workbench.editor.enablePreview', true, async () => {
      const text = await exampleText('lit-test.ll');
      const document = await showServed(await create('first.ll', text), { preview: true });
      await run('irlens.showOptSteps', 'instcombine');
      const { right } = await diffTitled(/^first\.ll: 1\/1/);
      await show(await create('second.ll', text), { preview: true });
      await eventually(() => assert.ok(document.isClosed));

      await run('irlens.rerunOpt', right.uri);
      assert.match((await diffTitled(/^first\.ll: 1\/1/)).after, /shl /);
    }),
  );

  itWith(
    ['opt-22', 'FileCheck-22'],
    'run a lit test from its code lens, and mark the CHECK line that fails',
    async () => {
      const document = await open('lit-test.ll');
      const { command } = await eventually(async () => {
        const [lens] = await run('vscode.executeCodeLensProvider', document.uri, 1);
        assert.ok(lens);
        return lens;
      });
      assert.equal((await run(command.command, ...command.arguments)).passed, true);

      await replace(document, 'CHECK: shl', 'CHECK: udiv');
      assert.equal((await run('irlens.runTest')).passed, false);
      const errors = () =>
        languages.getDiagnostics(document.uri).filter(({ severity }) => severity === DiagnosticSeverity.Error);
      await eventually(() =>
        assert.deepEqual(
          errors().map(({ range }) => range.start.line),
          [rangeOf(document, 'CHECK: udiv').start.line],
        ),
      );
    },
  );
});
