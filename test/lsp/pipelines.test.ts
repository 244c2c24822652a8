import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { startEditor } from '../support/editor';
import { itWith, runTool } from '../support/llvm';

const LOOP = readFileSync('examples/lit-test.ll', 'utf8');
const UNOPTIMISED = `; optnone is a word here
@optnone = global [7 x i8] c"optnone"
define i32 @next(i32 %0) noinline #0 {
  %2 = alloca i32
  store i32 %0, ptr %2
  br label %optnone
optnone:
  %3 = load i32, ptr %2
  %4 = mul i32 %3, 4
  ret i32 %4
}
attributes #0 = { optnone }
`;
const TWO = `define internal i32 @"a b"(i32 %x) {
  %y = mul i32 %x, 8
  ret i32 %y
}
define i32 @main(i32 %0, ptr %1, i64 %2) {
  store i32 1, ptr %1
  store i32 2, ptr %1
  %4 = call i32 @"a b"(i32 %0)
  br label %5
5:
  %6 = phi i64 [ 0, %3 ], [ %9, %5 ]
  %7 = xor i32 %0, 77
  call void @use(i32 %7)
  %8 = add i64 %6, 0
  %9 = add i64 %8, 1
  %10 = icmp ult i64 %9, %2
  br i1 %10, label %5, label %11
11:
  ret i32 %4
}
declare void @use(i32)
`;
const withOpt = (title, body) => itWith(['opt-22'], title, body);

describe('a pipeline', () => {
  let editor, messages;
  const steps = (text, pipeline, more) => editor.open(text).command('irlens.optSteps', { pipeline, ...more });

  before(async () => {
    editor = await startEditor();
    editor.connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
  });
  beforeEach(() => (messages = []));
  after(() => editor.stop());

  withOpt('sets optnone aside, and says so, unless told to keep it', async () => {
    const { steps: all, notice } = await steps(`\uFEFF${UNOPTIMISED.replaceAll('\n', '\r\n')}`, 'mem2reg');
    assert.doesNotMatch(all.at(-1).text, /alloca/);
    assert.match(all.at(-1).text, /@optnone = .*c"optnone"[^]*\noptnone:[^]*#0 = \{ noinline \}/);
    assert.match(notice, /^optnone was set aside/);
    assert.deepEqual(messages, [notice]);
    const kept = await steps(UNOPTIMISED, 'mem2reg', { keepOptnone: true });
    assert.deepEqual([kept.steps, kept.notice], [[], undefined]);
    assert.equal((await steps(`; optnone\n${LOOP}`, 'dce')).notice, undefined);
  });

  describe('that is limited to one function', () => {
    withOpt('shows it alone, as the whole module makes it', async () => {
      const { before, steps: all } = await steps(TWO, 'default<O2>', { function: 'main' });
      for (const text of [before, ...all.map((step) => step.text)])
        assert.match(text, /^(;.*\n)?define.*@main[^}]*\}\n$/);
      const whole = runTool('opt-22', ['-S', '-passes=default<O2>'], TWO).stdout;
      assert.ok(whole.replace(/[!#]\d+/g, '').includes(all.at(-1).text.replace(/[!#]\d+/g, '')));
      assert.ok(all.some(({ name }) => name.startsWith('LICMPass')));
    });

    withOpt('shows that it was deleted', async () => {
      const { steps: all } = await steps(TWO, 'cgscc(inline),globaldce', { function: 'a b' });
      assert.equal(all.at(-1).text, '; The function is gone.\n');
    });

    it('needs a function of that name', async () =>
      assert.match((await steps(TWO, 'dce', { function: 'use' })).refusal, /defines no @use/));

    it('can be had from a position', async () => {
      const document = editor.open(TWO);
      const at = (needle) => document.command('irlens.functionAt', { position: document.at(needle) });
      assert.deepEqual([await at('%y = mul'), await at('define i32'), await at('declare')], ['a b', 'main', null]);
    });
  });

  describe('that follows an instruction', () => {
    const PIPELINE = 'function(instsimplify,dse,loop-mssa(licm)),cgscc(inline),function(instcombine)';
    const told = ({ before, steps: all, history }) =>
      history.changes.map(({ step, kind, line }) => {
        const text = kind === 'removed' ? (all[step - 1]?.text ?? before) : all[step].text;
        return `${all[step].name.split(' ')[0]} ${kind}: ${text.split('\n')[line].trim().replace(/%\d+/g, '%')}`;
      });
    const follow = (needle, more) => {
      const document = editor.open(TWO);
      return document.command('irlens.optSteps', {
        pipeline: PIPELINE,
        follow: { position: document.at(needle) },
        ...more,
      });
    };

    for (const [needle, expected] of [
      ['store i32 1', ['DSEPass removed: store i32 1, ptr %, align 4']],
      ['store i32 2', []],
      ['%8 = add', ['InstSimplifyPass removed: % = add i64 %, 0']],
      ['%7 = xor', ['LICMPass moved: % = xor i32 %, 77']],
      ['%4 = call', ['InlinerPass removed: % = call i32 @"a b"(i32 %)']],
      ['%9 = add', ['InstSimplifyPass changed: % = add i64 %, 1']],
    ])
      withOpt(`tells what became of ${needle}, whatever the numbers do`, async () => {
        for (const more of [{}, { function: 'main' }]) {
          const preview = await follow(needle, more);
          assert.deepEqual([told(preview), preview.history.isWhole], [expected, true]);
        }
      });

    withOpt('looks back from a step', async () => {
      const { steps: all } = await steps(TWO, PIPELINE);
      const line = all
        .at(-1)
        .text.split('\n')
        .findIndex((text) => text.includes(' shl '));
      const preview = await steps(TWO, PIPELINE, {
        follow: { position: { line, character: 0 }, afterSteps: all.length },
      });
      assert.deepEqual(told(preview), [
        'InlinerPass added: %y.i = mul i32 %, 8',
        'InstCombinePass changed: %y.i = shl i32 %, 3',
      ]);
    });

    it('needs a position', () => assert.rejects(steps(TWO, 'dce', { follow: {} }), /takes a line and a character/));

    it('needs an instruction', async () => assert.match((await follow('declare')).refusal, /cursor on an instruction/));
  });

  describe("'s remarks", () => {
    const isRemark = ({ code }) => code.startsWith('remark-');
    async function remarksOn(document, pipeline) {
      const { count } = await document.command('irlens.remarks', { pipeline });
      const all = (await document.diagnostics((found) => found.some(isRemark))).filter(isRemark);
      assert.equal(all.length, count);
      return all.map(({ range, code, message }) => [
        document.text().split('\n')[range.start.line].trim(),
        code,
        message,
      ]);
    }

    withOpt('stand on their instructions until they are cleared', async () => {
      const document = editor.open(TWO);
      const remarks = await remarksOn(document, 'cgscc(inline),function(loop-mssa(licm),loop-vectorize)');
      const on = (line) =>
        remarks
          .filter(([text]) => text === line)
          .map(([, ...rest]) => rest.join(' '))
          .join('\n');
      assert.match(on('%7 = xor i32 %0, 77'), /^remark-passed hoisting xor \(licm\)$/);
      assert.match(
        on('%4 = call i32 @"a b"(i32 %0)'),
        /^remark-passed 'a b' inlined into 'main' with \(.*?\) \(inline\)$/,
      );
      assert.match(on('call void @use(i32 %7)'), /remark-analysis loop not vectorized: call instruction/);
      await document.command('irlens.clearRemarks');
      await document.diagnostics((found) => !found.some(isRemark));
    });

    withOpt("do not take a file's own debug info for lines of the IR", async () => {
      const text = `${TWO.replace('i64 %2) {', 'i64 %2) !dbg !3 {').replace(', 77', ', 77, !dbg !4').replace('@"a b"(i32 %0)', '$&, !dbg !4')}
!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2)
!2 = !DIFile(filename: "a.c", directory: "")
!3 = distinct !DISubprogram(name: "main", unit: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 2, scope: !3)`;
      assert.deepEqual(await remarksOn(editor.open(text), 'loop-mssa(licm)'), [
        ['%7 = xor i32 %0, 77, !dbg !4', 'remark-passed', 'hoisting xor (licm)'],
      ]);
    });
  });

  describe('that crashes', () => {
    const crashes = ({ command, reproducer }) =>
      runTool('sh', ['-c', `LLVM_DISABLE_SYMBOLIZATION=1 ${command}`], reproducer).stderr.includes('Stack dump');

    for (const more of [{}, { function: 'sum_of_evens' }])
      withOpt(`names the pass, and gives the IR before it (${JSON.stringify(more)})`, async () => {
        const { crash, warning } = await steps(LOOP, 'instcombine,trigger-crash-function,dce', more);
        assert.equal(crash.pass, 'TriggerCrashFunctionPass on sum_of_evens');
        assert.match(warning, /crashed \(SIG\w+\) in TriggerCrashFunctionPass on sum_of_evens$/);
        assert.match(crash.reproducer, /^; RUN: opt -passes='trigger-crash-function' -disable-output %s$[^]* = shl /m);
        assert.ok(crashes(crash));
      });

    withOpt('in the verifier names the pass that broke the module', async () => {
      const { crash } = await steps(LOOP, 'function(instcombine,trigger-verifier-error)');
      assert.equal(crash.pass, 'TriggerVerifierErrorPass on sum_of_evens');
      assert.ok(crashes(crash));
    });

    withOpt('in its first pass has a reproducer too', async () => {
      const { crash, refusal } = await steps(LOOP, 'trigger-crash-module');
      assert.match(refusal, /crashed .* in TriggerCrashModulePass$/);
      assert.ok(crashes(crash));
    });
  });
});
