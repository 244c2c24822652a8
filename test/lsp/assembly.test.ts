import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startEditor } from '../support/editor';
import { itWith, runTool } from '../support/llvm';

const X86 = 'target triple = "x86_64-unknown-linux-gnu"\n';
const ADD = 'define <8 x float> @add(<8 x float> %a) {\n  %b = fadd <8 x float> %a, %a\n  ret <8 x float> %b\n}\n';
const withLlc = (title, body) => itWith(['llc-22'], title, body);

describe('assembly and bitcode', () => {
  let editor, folder;
  const configure = (settings) => editor.connection.sendNotification('workspace/didChangeConfiguration', { settings });
  const assemble = (text) => editor.open(text).command('irlens.assembly');
  const disassemble = (name) =>
    editor.connection.sendRequest('workspace/executeCommand', {
      command: 'irlens.disassemble',
      arguments: [{ uri: pathToFileURL(join(folder, name)).href }],
    });

  async function failuresIn(text) {
    const document = editor.open(text);
    const isFailure = ({ code }) => code === 'llc-failure';
    const { refusal } = await document.command('irlens.assembly');
    const all = (await document.diagnostics((found) => found.some(isFailure))).filter(isFailure);
    assert.equal(all[0].message, refusal);
    return all.map(
      ({ range: { start, end }, message }) =>
        `${text.split('\n')[start.line].slice(start.character, end.character)} ${message}`,
    );
  }

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), 'irlens-test-'));
    editor = await startEditor();
  });
  beforeEach(() => configure({ llvmPath: '', trusted: true }));
  after(() => {
    editor.stop();
    rmSync(folder, { recursive: true });
  });

  withLlc("is for the file's processor", async () => {
    assert.doesNotMatch((await assemble(X86 + ADD)).text, /ymm/);
    assert.match((await assemble(`; irlens: cpu=haswell\n${X86}${ADD}`)).text, /vaddps.*ymm/);
    const { text, command } = await assemble(`; RUN: llc -mtriple=riscv64 -mattr=+v < %s\n${ADD}`);
    assert.match(text, /vfadd/);
    assert.match(command, /^llc\S* -mtriple=riscv64 -mattr=\+v$/);
    assert.match((await assemble(`; irlens: target=nvptx\n${ADD}`)).text, /\.visible \.func/);
  });

  for (const triple of ['x86_64-pc-windows-msvc', 'arm64-apple-macos', 'nvptx64', 'amdgcn-amd-amdhsa', 'wasm32'])
    withLlc(`tells where each function is, on ${triple}`, async () => {
      const body = (number) => `() {\n  ret i32 ${number}\n}\n`;
      const { text, functions } = await assemble(
        `target triple = "${triple}"\ndefine i32 @f${body(77)}define i32 @"\\01g$"${body(99)}`,
      );
      const numbersIn = ({ firstLine, lastLine }) =>
        text
          .split('\n')
          .slice(firstLine, lastLine)
          .join()
          .match(/\b(77|99|0x4d|0x63)\b/)[0];
      assert.deepEqual(
        functions.map((each) => [each.range.start.line, Number(numbersIn(each))]),
        [
          [1, 77],
          [4, 99],
        ],
      );
    });

  withLlc('puts a failure on the function that it names', async () => {
    const foreign = 'define i32 @"a b"() {\n  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()\n  ret i32 %t\n}\n';
    const [failure, ...others] = await failuresIn(X86 + ADD + foreign);
    assert.match(failure, /^@"a b" llc\S* failed: LLVM ERROR: Cannot select: intrinsic %llvm.nvvm/);
    assert.deepEqual(others, []);
  });

  withLlc('marks each function that a back end does not support', async () => {
    const large = (name) =>
      `define void @${name}(i64 %n) {\n  %p = alloca i8, i64 %n\n  store volatile i8 0, ptr %p\n  ret void\n}\n`;
    const failures = await failuresIn(`target triple = "bpf"\n${large('one')}${large('two')}`);
    assert.deepEqual([...new Set(failures.map((each) => each.split(' ')[0]))], ['@one', '@two']);
  });

  withLlc('puts what llc cannot read on its line', async () =>
    assert.match(
      (await failuresIn('define void @f() {\n  %a = add novel i8 0, 0\n  ret void\n}\n'))[0],
      /^ {2}%a = add .*line 2: expected/,
    ),
  );

  itWith(['llvm-as-22', 'llvm-dis-22'], 'gives the text of bitcode, and of nothing else', async () => {
    runTool('llvm-as-22', ['-o', join(folder, 'a.bc')], ADD);
    writeFileSync(join(folder, 'sum.bc'), '1 + 1\n');
    writeFileSync(join(folder, 'cut.bc'), 'BC\xC0\xDE', 'latin1');
    assert.match((await disassemble('a.bc')).text, /%b = fadd/);
    assert.deepEqual([await disassemble('sum.bc'), await disassemble('absent.bc')], [null, null]);
    assert.match((await disassemble('cut.bc')).refusal, /holds no module/);
  });

  it('starts nothing in an untrusted workspace', async () => {
    writeFileSync(join(folder, 'b.bc'), 'BC\xC0\xDE', 'latin1');
    await configure({ trusted: false });
    assert.match((await assemble(ADD)).refusal, /trusted workspace/);
    assert.match((await disassemble('b.bc')).refusal, /trusted workspace/);
    assert.match((await editor.open(ADD).command('irlens.remarks', { pipeline: 'dce' })).refusal, /trusted workspace/);
  });
});
