import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { CancellationTokenSource } from 'vscode-languageserver';
import { startEditor } from '../support/editor';
import { assertAssembles, itWith } from '../support/llvm';

const EXAMPLE = readFileSync('examples/lit-test.ll', 'utf8');
const LLVM = ['opt-22', 'FileCheck-22'];

describe('the commands that start programs', () => {
  let editor, folder, messages;
  const configure = (settings) => editor.connection.sendNotification('workspace/didChangeConfiguration', { settings });
  const openAt = (name, text) => editor.open(text, { uri: pathToFileURL(join(folder, name)).href });
  const lit = (text) => editor.open(text).command('irlens.runLit');
  const failuresOf = async (document) => {
    const isFailure = ({ code }) => code === 'lit-failure';
    assert.equal((await document.command('irlens.runLit')).passed, false);
    return (await document.diagnostics((all) => all.some(isFailure))).filter(isFailure);
  };

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), 'irlens-test-'));
    editor = await startEditor();
    editor.connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
  });
  beforeEach(() => {
    messages = [];
    return configure({ llvmPath: '' });
  });
  after(() => {
    editor.stop();
    rmSync(folder, { recursive: true });
  });

  it('start nothing in an untrusted workspace', async () => {
    const document = openAt('untrusted.ll', '; RUN: touch %S/ran\n');
    await configure({ trusted: false });
    assert.match((await document.command('irlens.runLit')).output, /trusted workspace/);
    assert.match((await document.command('irlens.optSteps', { pipeline: 'dce' })).refusal, /trusted workspace/);
    assert.equal(existsSync(join(folder, 'ran')), false);
    await configure({ trusted: true });
    assert.equal((await document.command('irlens.runLit')).passed, true);
    assert.equal(existsSync(join(folder, 'ran')), true);
  });

  describe('irlens.optSteps', () => {
    const steps = (pipeline, text = EXAMPLE) => editor.open(text).command('irlens.optSteps', { pipeline });

    itWith(['opt-22', 'llvm-as-22'], 'gives a whole module for each pass that changes it', async () => {
      const result = await steps('dce,print<domtree>,instcombine,print<domtree>,loop-rotate');
      assert.match(result.before, /mul i32 %i, 2/);
      assert.deepEqual(
        result.steps.map(({ name }) => name.split(' ')[0]),
        ['InstCombinePass', 'LCSSAPass', 'LoopRotatePass'],
      );
      assert.equal(result.steps[0].changes, 1);
      for (const { text } of result.steps) assertAssembles(22, text);
    });

    itWith(['opt-22'], 'says why opt failed', async () => {
      assert.match((await steps('instcombin')).refusal, /^opt\S* failed: unknown pass name 'instcombin'$/);
      assert.match(
        (await steps('dce', '\ndefine void @f() { ret i32 0 }')).refusal,
        /failed: line 2: value doesn't match/,
      );
    });

    it('says what to do when opt or the pipeline is missing', async () => {
      assert.match((await steps(undefined)).refusal, /Name a pipeline/);
      await configure({ llvmPath: folder });
      assert.match((await steps('dce')).refusal, /no opt in .*irlens.llvmPath/);
    });
  });

  describe('irlens.runLit', () => {
    it('has a lens on the first RUN line, and none without one', async () => {
      const document = editor.open('; A test\n; RUN: true\n; RUN: true\n');
      const lenses = await document.ask('codeLens');
      assert.deepEqual(
        lenses.map(({ range, command }) => [range.start.line, command.arguments]),
        [[1, [{ uri: document.uri }]]],
      );
      assert.deepEqual(await editor.open('; nothing\n').ask('codeLens'), []);
    });

    itWith(LLVM, "runs the unsaved text, and puts FileCheck's failure on its line until an edit", async () => {
      writeFileSync(join(folder, 'saved.ll'), EXAMPLE);
      const document = openAt('saved.ll', EXAMPLE);
      assert.equal((await document.command('irlens.runLit')).passed, true);
      assert.deepEqual(messages, ['The test passed (PASS, by the built-in runner)']);
      document.replace('CHECK: shl', 'CHECK:   udiv');
      const [failure, ...others] = await failuresOf(document);
      assert.deepEqual([failure.range.start.line, others], [document.at('udiv').line, []]);
      assert.match(failure.message, /expected string not found[^]*with "I" equal to "%i"/);
      document.replace('udiv', 'sdiv');
      assert.ok((await document.diagnostics()).every(({ code }) => code !== 'lit-failure'));
    });

    itWith([...LLVM, 'not-22', 'split-file-22'], 'follows not and split-file', async () => {
      const document = editor.open(
        [
          '; RUN: split-file %s %t && cd %t',
          '; RUN: not opt -passes=nonsense a.ll',
          '; RUN: opt -S a.ll \\',
          '; RUN:   | FileCheck a.ll',
        ]
          .concat(';--- a.ll', '; CHECK: @other', 'declare void @f()', '')
          .join('\n'),
      );
      assert.deepEqual(
        (await failuresOf(document)).map(({ range }) => range.start.line),
        [5],
      );
    });

    it('fails a pipe whose first program fails, on its RUN line, and goes no further', async () => {
      const document = openAt('pipe.ll', '; RUN: true\n; RUN: no-such-program | cat\n; RUN: touch %S/further\n');
      const [{ range, message }] = await failuresOf(document);
      assert.equal(range.start.line, 1);
      assert.match(message, /no-such-program: command not found\nPut the program on the PATH/);
      assert.equal(existsSync(join(folder, 'further')), false);
    });

    itWith(LLVM, "names the cause when FileCheck's input is empty", async () => {
      const [{ message }] = await failuresOf(editor.open(EXAMPLE.replace('instcombine', 'instcombin')));
      assert.match(message, /unknown pass name 'instcombin'/);
    });

    it('turns the verdict round for XFAIL, unless a program is missing', async () => {
      assert.equal((await lit('; XFAIL: *\n; RUN: false\n')).passed, true);
      assert.equal((await lit('; XFAIL: *\n; RUN: true\n')).passed, false);
      assert.equal((await lit('; XFAIL: *\n; RUN: no-such-program\n')).passed, false);
      assert.match((await lit('; XFAIL: sparc\n; RUN: false\n')).output, /Not evaluated: XFAIL: sparc/);
    });

    it('keeps an odd path one literal word, in any quotes', async () => {
      const odd = `it's "$HOME" & %t`;
      mkdirSync(join(folder, odd));
      const document = openAt(`${odd}/a b.ll`, `; RUN: printf '%%s\\n' %S "in %S" 'in %S' > %S/out && test -f %s\n`);
      assert.equal((await document.command('irlens.runLit')).passed, true);
      const path = join(folder, odd);
      assert.equal(readFileSync(join(path, 'out'), 'utf8'), `${path}\nin ${path}\nin ${path}\n`);
    });

    it('ends all its processes and removes its files when cancelled', async () => {
      const [input, output] = ['input', 'output'].map((name) => join(folder, name));
      execFileSync('mkfifo', [input, output]);
      const script = '(pwd; read word; echo survived) <> %S/input > %S/output | cat';
      const cancellation = new CancellationTokenSource();
      const running = openAt('slow.ll', `; RUN: ${script}\n`).command('irlens.runLit', {}, cancellation.token);
      const [reader, said] = [createInterface(createReadStream(output)), []];
      // The pipe closes when the last process that holds it has ended.
      const closed = once(reader, 'close');
      const [scratch] = await once(
        reader.on('line', (line) => said.push(line)),
        'line',
      );
      cancellation.cancel();
      await assert.rejects(running, /cancelled/);
      writeFileSync(input, 'go on\n', { flag: 'r+' });
      await closed;
      assert.deepEqual(said, [scratch]);
      assert.equal(existsSync(scratch), false);
    });
  });
});
