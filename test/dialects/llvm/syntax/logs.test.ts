import assert from 'node:assert/strict';
import { check, errorsIn, rewritten } from '../../../support/irlens';
import { itWith, runTool } from '../../../support/llvm';

const BANNER = '; *** IR Dump After Pass on f ***\n';
const FUNCTION = 'define i8 @f(i8 noundef %a) {\n  %b = freeze i8 %a\n  ret i8 %b\n}\n';
const DECLARATIONS = 'declare void @g() #0\nattributes #0 = { nounwind }\n';
const verdicts = (text) => check(text).map(({ line, severity, code }) => `${line} ${severity} ${code}`);

const MESSAGES = {
  remark: 'a.c:3:5: remark: "odd /* loop [-Rpass=x]\n    3 |     for (;;) {\n      |     ^\n',
  colours: '\x1b[1ma.c:3:27: \x1b[0;1;35mwarning: \x1b[0munused\n\x1b[0m',
  feature: "'+odd' is not a recognized feature for this target (ignoring feature)\n",
  passes: 'Running pass: SROAPass on f (3 instructions)\nRunning analysis: AAManager on f\n',
  timers: `===${'-'.repeat(73)}===\n   0.0001 ( 50.0%)  SROAPass\n`,
  count: '1 warning generated.\n',
};
const FRAGMENTS = {
  numbers: ' Running pass 2 InstCombinePass on f\n',
  region: 'entry:\n  %b = freeze i8 1\n  br label %elsewhere\n',
  unnamedRegion: '  %b = freeze i8 1\n  ret i8 %b\n',
  loop: '\n; Preheader:\nentry:\n  br label %loop\n',
  diff: ' \n-  %a = add i32 %x, 0\n+  %b = freeze i8 1\n   ret i32 %b\n',
  machine: '# Machine code for function f: IsSSA\nbb.0:\n  $eax = COPY %0:gr32\n',
  assembly: '\t.file\t"a.ll"\nf:   # @f\n\tret\n',
};

describe('logs of LLVM tools', () => {
  for (const [name, text] of Object.entries({ ...MESSAGES, ...FRAGMENTS }))
    it(`skips ${name} around snapshots, and rewrites only whole functions`, () => {
      const log = (fn) =>
        `${text}${BANNER}${fn}${text}${BANNER}${text}${BANNER}${DECLARATIONS}${text}; Function Attrs: none\n${fn}${text}`;
      assert.deepEqual(
        check(log(FUNCTION)).map(({ code }) => code),
        ['drop-freeze', 'drop-freeze'],
      );
      assert.equal(rewritten(log(FUNCTION)), log(rewritten(FUNCTION)));
    });

  for (const [name, text] of Object.entries(MESSAGES))
    it(`warns once of ${name} around a module, and still checks all of it`, () => {
      const module = `; ModuleID = 'a'\n@p = global ptr @absent\n${DECLARATIONS}`;
      for (const file of [text + module, module + text, text + module + text + module])
        assert.deepEqual(
          new Set(check(file).map(({ code, text }) => (code === 'unreadable' ? code : text))),
          new Set(['unreadable', '@absent']),
        );
      assert.equal(check(text + FUNCTION + text).filter(({ code }) => code === 'unreadable').length, 1);
      assert.deepEqual(errorsIn(FUNCTION + text + DECLARATIONS), []);
    });

  it('reports a slip in a whole function of a log', () => {
    for (const [from, to, line] of [
      ['define', 'defin', 3],
      ['freeze', 'freez', 4],
      ['ret i8 %b', 'ret i8 %c', 5],
      ['}\n', '', 5],
    ])
      assert.deepEqual(
        errorsIn(BANNER + FRAGMENTS.numbers + FUNCTION.replace(from, to) + BANNER).map((error) => error.line),
        [line],
        to,
      );
  });

  it('takes other text in an ordinary file for a slip', () => {
    assert.deepEqual(verdicts(`oops\n${DECLARATIONS}`), ['1 error syntax']);
    assert.equal(errorsIn(`${FUNCTION}oops\n`)[0].line, 5);
    assert.equal(errorsIn(FRAGMENTS.region)[0].line, 1);
    assert.equal(errorsIn('defin void @f() {\nerror: ret void\n}\n')[0].line, 1);
  });

  it('reads definitions laid out by hand below a banner', () => {
    const text = `@t = global [2 x i8]\n  [i8 1,\ni8 2],\nalign 1\n  define void @f()\n{\nerror: ret void }\n`;
    assert.deepEqual(verdicts(BANNER + text), []);
    assert.deepEqual(verdicts(text), []);
  });

  const LOOP = `define void @f(i32 %n) {
entry:
  %m = add i32 %n, 0
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  call void @g(i32 %i)
  %j = add i32 %i, 1
  %c = icmp slt i32 %j, %m
  br i1 %c, label %loop, label %done
done:
  ret void
}
declare void @g(i32)
`;
  for (const [tool, flags] of [
    ['opt-22', '-O1 -S -print-before-all -print-pass-numbers -time-passes'],
    ['opt-22', '-O1 -S -print-changed=cdiff -debug-pass-manager'],
    ['opt-22', '-passes=function(instcombine,print) -disable-output -print-after-all'],
    ['opt-15', '-O1 -S -print-after=licm -print-module-scope -pass-remarks-missed=.*'],
    ['llc-22', '-mtriple=amdgcn -print-after=structurizecfg,amdgpu-isel -print-isel-input -debug-pass=Structure'],
  ])
    itWith([tool], `finds no error in the output of ${tool} ${flags}`, () => {
      const { status, stdout, stderr } = runTool(tool, flags.split(' '), LOOP);
      assert.equal(status, 0, stderr);
      assert.deepEqual(errorsIn(stderr + stdout), []);
    });
});
