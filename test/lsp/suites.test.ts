import assert from 'node:assert/strict';
import { chmodSync, existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { CancellationTokenSource } from 'vscode-languageserver';
import { judgeTests } from '../../server/src/lsp/programs/judge-tests';
import { programsFor } from '../../server/src/lsp/programs/suite-programs';
import { runInSuite } from '../../server/src/lsp/programs/suite-run';
import { findToolchain } from '../../server/src/lsp/programs/toolchain';
import { scratchFolder } from '../cli/scratch';
import { generatedTest, LIT_CONFIG, standInFor, suiteTest } from '../support/checkout';
import { startEditor } from '../support/editor';
import { itWith } from '../support/llvm';

const LIT = ['lit-22', 'opt-22', 'FileCheck-22'];

describe('a test in a checkout', () => {
  const scratch = scratchFolder();
  let editor, messages, applied;
  const uriOf = (name) => pathToFileURL(join(scratch.path, name)).href;
  const openSaved = (name, text) => (scratch.save(name, text), editor.open(text, { uri: uriOf(name) }));
  const testsIn = (folder) => readdirSync(join(scratch.path, folder)).filter((name) => name.endsWith('.ll'));
  const configure = (settings) => editor.connection.sendNotification('workspace/didChangeConfiguration', { settings });
  const saveProgram = (name, text) => chmodSync(scratch.save(name, text), 0o755);
  const toolchainOnPath = () => findToolchain({ llvmPath: '', release: 22, searchPath: process.env.PATH });
  function runAll(tests) {
    for (const [name, text] of Object.entries(tests)) scratch.save(name, text);
    const argument = { uris: Object.keys(tests).map(uriOf) };
    return editor.connection.sendRequest('workspace/executeCommand', {
      command: 'irlens.runLitTests',
      arguments: [argument],
    });
  }

  before(async () => {
    editor = await startEditor({ capabilities: { workspace: { applyEdit: true } } });
    editor.connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
    editor.connection.onRequest('workspace/applyEdit', ({ edit }) => ((applied = edit), { applied: true }));
  });
  beforeEach(() => {
    messages = [];
    scratch.save('llvm/test/lit.cfg.py', LIT_CONFIG);
    return configure({ llvmPath: '', trusted: true });
  });
  after(() => editor.stop());

  itWith(LIT, "gets lit's status, and its failure on the line at fault", async () => {
    scratch.save('llvm/test/bash/lit.local.cfg', 'import lit.formats\nconfig.test_format = lit.formats.ShTest(True)\n');
    const results = await runAll({
      'llvm/test/same.ll': suiteTest('CHECK: shl'),
      'llvm/test/deep/same.ll': suiteTest('CHECK: define', 'CHECK: udiv'),
      'llvm/test/bash/a.ll': suiteTest('CHECK: udiv'),
      'llvm/test/second.ll': suiteTest('RUN: opt -passes=nonsense %s', 'RUN: true', 'CHECK: shl'),
      'llvm/test/bash/second.ll': suiteTest('RUN: opt -passes=nonsense %s', 'RUN: true', 'CHECK: shl'),
      'llvm/test/xfail.ll': suiteTest('XFAIL: *', 'CHECK: udiv'),
      'llvm/test/xpass.ll': suiteTest('XFAIL: *', 'CHECK: shl'),
      'llvm/test/requires.ll': suiteTest('REQUIRES: asserts'),
      'llvm/test/open.ll': suiteTest('RUN: true \\'),
      'llvm/test/other.txt': suiteTest('CHECK: shl'),
      'lone.ll': '; RUN: true\n',
    });
    assert.deepEqual(
      results.map(({ status, outcome, runner, failures }) =>
        [
          status,
          outcome,
          basename(runner).replace('-22', ''),
          ...failures.map(({ range }) => range.start.line + 1),
        ].join(' '),
      ),
      [
        'PASS passed lit',
        'FAIL failed lit 3',
        'FAIL failed lit 2',
        'FAIL failed lit 2',
        'FAIL failed lit 2',
        'XFAIL skipped lit',
        'XPASS failed lit 2',
        'UNSUPPORTED skipped lit',
        'UNRESOLVED errored lit 2',
        'EXCLUDED skipped lit',
        'PASS passed built-in',
      ],
    );
    for (const { failures } of results.slice(1, 3))
      assert.match(failures[0].message, /^CHECK: expected string not found/);
    for (const { failures } of results.slice(3, 5))
      assert.match(failures[0].message, /status 1\n.*unknown pass name 'nonsense'$/);
    assert.deepEqual(messages, []);
  });

  itWith(LIT, 'runs as the editor holds it, and the saved file stays as it is', async () => {
    const document = openSaved('llvm/test/a.ll', suiteTest('CHECK: shl'));
    document.replace('shl', 'udiv');
    assert.equal((await document.command('irlens.runLit')).status, 'FAIL');
    assert.match(messages[0], /^The test failed: CHECK: expected .* \(FAIL, by lit(-22)?\)$/);
    await document.diagnostics((all) =>
      all.some(({ code, range }) => code === 'lit-failure' && range.start.line === 1),
    );
    assert.equal(readFileSync(join(scratch.path, 'llvm/test/a.ll'), 'utf8'), suiteTest('CHECK: shl'));
    assert.deepEqual(testsIn('llvm/test'), ['a.ll']);
  });

  itWith(LIT, 'leaves no file behind when it is cancelled', async () => {
    const document = openSaved('llvm/test/a.ll', '; RUN: true\n');
    document.replace('true', 'printenv > %S/env && touch %S/started && sleep 100');
    const cancellation = new CancellationTokenSource();
    const running = document.command('irlens.runLit', {}, cancellation.token);
    while (!existsSync(join(scratch.path, 'llvm/test/started'))) await pause(20);
    cancellation.cancel();
    await assert.rejects(running, /cancelled/);
    const [, temporary] = /^TMPDIR=(.+)/m.exec(readFileSync(join(scratch.path, 'llvm/test/env'), 'utf8'));
    assert.equal(existsSync(temporary), false);
    assert.deepEqual(testsIn('llvm/test'), ['a.ll']);
  });

  itWith(LIT, 'is stopped at the limit of time', async () => {
    const [suite, toolchain] = [join(scratch.path, 'llvm/test/lit.cfg.py'), await toolchainOnPath()];
    const run = {
      suite,
      toolchain,
      programs: await programsFor(suite, toolchain),
      limits: { seconds: 0.2, characters: 1e6 },
    };
    assert.deepEqual(await runInSuite(run, [{ path: scratch.save('llvm/test/a.ll', '; RUN: sleep 100\n') }]), [
      { status: 'TIMEOUT', output: 'lit was stopped at the limit of 0.2 s', seconds: undefined, copy: undefined },
    ]);
  });

  itWith(LIT, "goes to the llvm-lit of the build that is configured for its suite, and not another's", async () => {
    scratch.save('llvm/test/lit.cfg.py', `config.built_at\n${LIT_CONFIG}`);
    scratch.save('llvm/test/lit.site.cfg.py.in', '');
    const [unbuilt] = await runAll({ 'llvm/test/a.ll': '; RUN: true\n' });
    assert.match(unbuilt.summary, /PASS, by the built-in runner, as lit needs a build/);

    const suite = JSON.stringify(join(scratch.path, 'llvm/test'));
    scratch.save(
      'build/debug/test/lit.site.cfg.py',
      `config.built_at = 1\nconfig.test_source_root = ${suite}\nlit_config.load_config(config, ${suite} + "/lit.cfg.py")\n`,
    );
    const litOfBuild = (source) => `#!/usr/bin/env python3
import os, sys
sys.path.insert(0, "/usr/lib/llvm-22/utils/lit")
suites = {}
def path(name): return os.path.realpath(os.path.join(os.path.dirname(__file__), name))
def map_config(source, site): suites[source] = site
map_config(path(r'${source}'), path(r'../test/lit.site.cfg.py'))
if __name__ == "__main__":
    from lit.main import main
    main({"config_map": suites})
`;
    saveProgram('build/debug/bin/llvm-lit', litOfBuild('../../../llvm/test/lit.cfg.py'));
    saveProgram('build/clang/bin/llvm-lit', litOfBuild('../../../clang/test/lit.cfg.py'));
    const [{ status, runner }] = await runAll({ 'llvm/test/a.ll': '; RUN: true\n' });
    assert.deepEqual([status, runner], ['PASS', join(scratch.path, 'build/debug/bin/llvm-lit')]);
  });

  itWith(LIT, 'has no verdict when its suite is broken, and says why', async () => {
    scratch.save('llvm/test/lit.cfg.py', 'misspelt\n');
    const [{ status, summary }] = await runAll({ 'llvm/test/a.ll': '; RUN: true\n' });
    assert.equal(status, 'UNRESOLVED');
    assert.match(summary, /cannot load .*lit\.cfg\.py: NameError: name 'misspelt'/);
  });

  it('goes to the built-in runner where there is no lit, and says so', async () => {
    const toolchain = await toolchainOnPath();
    const withoutLit = {
      ...toolchain,
      find: async (name) => (name.endsWith('lit') ? undefined : toolchain.find(name)),
    };
    const [{ summary }] = await judgeTests([{ path: scratch.save('llvm/test/a.ll', '; RUN: true\n') }], withoutLit);
    assert.match(summary, /PASS, by the built-in runner, which does not read lit\.cfg\.py.*install lit/);
  });

  it('starts nothing in an untrusted workspace', async () => {
    scratch.save('llvm/utils/update_test_checks.py', standInFor('opt'));
    await configure({ trusted: false });
    assert.match((await runAll({ 'llvm/test/a.ll': '; RUN: true\n' }))[0].summary, /trusted workspace/);
    const { refusal } = await openSaved('llvm/test/a.ll', generatedTest()).command('irlens.generateChecks');
    assert.match(refusal, /trusted workspace/);
  });

  describe('gets fresh CHECK lines', () => {
    const refusalOf = async (text) =>
      (await openSaved('llvm/test/a.ll', text).command('irlens.generateChecks')).refusal;

    itWith(['opt-22'], 'from a copy of the unsaved text, with its own line ends', async () => {
      scratch.save('llvm/utils/update_test_checks.py', standInFor('opt'));
      const saved = generatedTest().replaceAll('\n', '\r\n');
      const document = openSaved('llvm/test/a[1].ll', saved);
      document.replace('%x, 2', '%x, 4');
      const { text, program } = await document.command('irlens.generateChecks');
      assert.equal(text, document.text().replace('stale', '%y = shl i8 %x, 2\r\n; CHECK: ret i8 %y'));
      assert.equal(program, realpathSync((await toolchainOnPath()).opt()));
      assert.equal(readFileSync(join(scratch.path, 'llvm/test/a[1].ll'), 'utf8'), saved);
      assert.deepEqual(testsIn('llvm/test'), ['a[1].ll']);
    });

    itWith(['llc-22'], 'from the script that its header names, through its lens', async () => {
      scratch.save('llvm/utils/update_llc_test_checks.py', standInFor('llc'));
      const document = openSaved('llvm/test/a.ll', generatedTest('update_llc_test_checks.py', 'llc -mtriple=x86_64'));
      const [, { command }] = await document.ask('codeLens');
      await document.command(command.command, command.arguments[0]);
      assert.match(document.after(applied), /; CHECK: retq\ndefine/);
    });

    itWith(['opt-22'], 'or else the reason', async () => {
      assert.match(await refusalOf(generatedTest()), /no utils\/update_test_checks\.py above this file/);
      assert.match(
        await refusalOf(generatedTest('update_mir_test_checks.py')),
        /generated by update_mir_test_checks\.py/,
      );
      assert.match(await refusalOf('; RUN: true\n'), /No RUN line calls opt or llc/);
      scratch.save('llvm/utils/update_test_checks.py', standInFor('opt'));
      assert.match(
        await refusalOf(generatedTest().replace('ret i8', 'ret i9')),
        /failed: .*error: '%y' defined with type/,
      );
      assert.deepEqual(testsIn('llvm/test'), ['a.ll']);
    });
  });
});
