import assert from 'node:assert/strict';
import { DiagnosticSeverity, languages, Position, Uri, workspace } from 'vscode';
import { generatedTest, LIT_CONFIG, standInFor, suiteTest } from '../../support/checkout';
import { itWith } from '../../support/llvm';
import {
  closeAll,
  create,
  diagnosticsOf,
  diffTitled,
  eventually,
  fixFirst,
  rangeOf,
  replace,
  run,
  show,
  showServed,
  statusOf,
  tabsBecome,
} from './editor';

const FREEZE = 'define i8 @f(i8 noundef %a) {\n  %b = freeze i8 %a\n  ret i8 %b\n}\n';
const saveBeside = (uri, path, text) => workspace.fs.writeFile(Uri.joinPath(uri, '..', path), Buffer.from(text));
const savedText = async ({ uri }) => Buffer.from(await workspace.fs.readFile(uri)).toString();

describe('a test in a checkout', () => {
  afterEach(closeAll);

  itWith(['lit-22', 'opt-22', 'FileCheck-22'], 'gets the status that lit gives its unsaved text', async () => {
    const document = await showServed(await create('a.ll', suiteTest('CHECK: shl')));
    await saveBeside(document.uri, 'lit.cfg', LIT_CONFIG);
    assert.match((await run('irlens.runTest')).summary, /PASS, by lit/);
    await replace(document, 'CHECK: shl', 'REQUIRES: asserts');
    assert.equal((await run('irlens.runTest')).status, 'UNSUPPORTED');
    assert.equal(await savedText(document), suiteTest('CHECK: shl'));
  });

  itWith(
    ['opt-22'],
    'shows fresh CHECK lines as a diff, which applies only to the text that it was made from',
    async () => {
      const document = await showServed(await create('test/a.ll', generatedTest()));
      await saveBeside(document.uri, '../utils/update_test_checks.py', standInFor('opt'));
      const { command } = await eventually(
        async () => (await run('vscode.executeCodeLensProvider', document.uri, 2))[1] ?? assert.fail(),
      );
      await run(command.command, ...command.arguments);
      assert.match((await diffTitled(/^a\.ll: after update_test_checks\.py/)).after, /CHECK: %y = shl i8 %x, 1/);
      assert.equal(document.getText(), generatedTest());

      await replace(document, '%x, 2', '%x, 4');
      assert.equal(await run('irlens.applyChecks'), false);
      await show(document.uri);
      await run('irlens.updateChecks');
      const { after } = await diffTitled(/after update_test_checks/);
      assert.match(after, /CHECK: %y = shl i8 %x, 2/);
      assert.equal(await run('irlens.applyChecks'), true);
      assert.deepEqual([document.getText(), await savedText(document)], [after, generatedTest()]);
      await tabsBecome('a.ll');
    },
  );

  it('has a slip in a CHECK line pointed out and repaired, and hears of a fix that affects one', async () => {
    const document = await showServed(
      await create('a.ll', `; RUN: opt -S %s | FileCheck %s\n; CHECK-NEXT: freeze\n${FREEZE}`),
    );
    await fixFirst(document, 'check-order');
    assert.equal(document.lineAt(1).text, '; CHECK: freeze');
    await eventually(async () => {
      const [{ title }] = await run(
        'vscode.executeCodeActionProvider',
        document.uri,
        rangeOf(document, '%b = freeze'),
        'quickfix',
      );
      assert.match(title, /affects the check on line 2/);
    });
  });

  it('follows its project file, under which its errors are expected', async () => {
    const document = await showServed(await create('a.ll', `; RUN: not opt %s\n${FREEZE}@g = global i8 @none\n`));
    await eventually(() => assert.equal(diagnosticsOf(document, 'drop-freeze').length, 1));
    await saveBeside(document.uri, 'irlens.json', '{ "target": "xe", "rules": { "drop-freeze": "off" } }');
    await eventually(() => {
      const [{ severity, message }] = languages.getDiagnostics(document.uri);
      assert.equal(severity, DiagnosticSeverity.Error);
      assert.match(message, /expected by the RUN line/);
      assert.deepEqual(diagnosticsOf(document, 'drop-freeze'), []);
    });
    assert.equal((await statusOf(document)).choice.source, 'project');
  });

  it("has completion for its project file's keys", async () => {
    const { uri } = await show(await create('irlens.json', '{  }'));
    await eventually(async () => {
      const { items } = await run('vscode.executeCompletionItemProvider', uri, new Position(0, 2));
      const keys = items.map(({ label }) => label);
      assert.ok(keys.includes('exclude') && keys.includes('llvmVersion') && !keys.includes('llvmPath'), keys.join());
    });
  });
});
