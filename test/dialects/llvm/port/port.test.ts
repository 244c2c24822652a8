import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { actionsAt, perform } from '../../../../server/src/ide/actions';
import { runPort } from '../../../../server/src/ide/port';
import { finish } from '../../../../server/src/rewrite/work';
import { applyEdits } from '../../../../server/src/text/edit';
import { diagnosticsOf, errorsIn, open } from '../../../support/irlens';
import { assemble, itWith, runTool } from '../../../support/llvm';
import { obstacles, ported, sidesOf } from '../../../support/port';
import { DOWN, UP } from './cases';

const CASES = [...UP, ...DOWN];
const TOOLS = ['llvm-as-15', 'llvm-as-19', 'llvm-as-22'];

describe('port', () => {
  for (const [title, release, marked] of CASES)
    it(`respells ${title} for LLVM ${release}`, () => {
      const [before, after] = sidesOf(marked);
      assert.equal(ported(before, release), after);
    });

  it('keeps CRLF line ends', () => {
    for (const [title, release, marked] of CASES) {
      const [before, after] = sidesOf(marked.replaceAll('\n', '\r\n'));
      assert.equal(ported(before, release), after, title);
    }
  });

  itWith(TOOLS, 'writes what LLVM takes without a warning', () => {
    for (const [title, release, marked] of CASES) {
      const { status, stderr } = assemble(release === 22 ? 22 : release === 15 ? 15 : 19, sidesOf(marked)[1]);
      assert.deepEqual([status, stderr], [0, ''], title);
    }
  });

  for (const name of ['clang22-O2-debug.ll', 'clang22-cxx.ll', 'clang22-cxx-windows.ll'])
    itWith(TOOLS, `takes ${name} down to LLVM 15 and up again`, () => {
      const down = ported(readFileSync(`test/fixtures/${name}`, 'utf8'), 15);
      assert.equal(assemble(15, down).stderr, '');
      assert.equal(assemble(22, ported(down, 22)).stderr, '');
    });

  itWith(['lli-15', 'lli-22'], 'computes what the newer intrinsics do', () => {
    const text = readFileSync('test/fixtures/port/newer-intrinsics.ll', 'utf8');
    const expected = runTool('lli-22', ['-O0', '-'], text).stdout;
    assert.equal(expected.split('\n').length, 7);
    assert.equal(runTool('lli-15', ['-O0', '-'], ported(text, 15)).stdout, expected);
  });

  it('keeps debug intrinsics when one of them has no location, as a module cannot mix the forms', () => {
    const [before] = sidesOf(UP.find(([title]) => title === 'debug intrinsics')[2]);
    const text = before.replace('(metadata !6), !dbg !5', '(metadata !6)');
    assert.equal(ported(text, 22), text);
  });

  it("follows the comment that names the file's release", () => {
    const [before, after] = sidesOf('; irlens: llvm=«15¦22»\ndeclare void @f() «readnone¦memory(none)»\n');
    assert.equal(ported(before, 22), after);
  });

  it('changes nothing in a file with errors', () => {
    const { refusal, edits } = finish(runPort(open('define void @f(i8* %p) {\n  br label %gone\n}\n'), 22));
    assert.deepEqual([refusal, edits], ['The file has 1 error, so nothing was ported', []]);
  });
});

describe('what a release cannot express', () => {
  const inFunction = (body, head = '') => `${head}\ndefine void @f(ptr %p, float %x) {\n  ${body}\n  ret void\n}\n`;
  const TAN = '%t = call float @llvm.tan.f32(float %x)';
  const REFUSED = [
    [15, inFunction('%a = atomicrmw uinc_wrap ptr %p, i32 1 seq_cst'), /^3: .*'atomicrmw uinc_wrap'/],
    [15, inFunction('%e = call i32 @llvm.get.fpenv.i32()'), /^3: .*llvm.get.fpenv, which came in LLVM 17$/],
    [15, inFunction(TAN, 'target triple = "nvptx64-nvidia-cuda"'), /^3: .*nvptx64 has no C library/],
    [15, inFunction(TAN, 'define float @tanf(float %x) { ret float %x }'), /^3: .*its own @tanf$/],
    [15, 'declare void @f() sanitize_type', /^1: .*'sanitize_type'/],
    [15, 'declare void @f(target("spirv.Event"))', /^1: .*target types/],
    [19, inFunction('%m = call <1 x i64> @llvm.x86.mmx.padd.b(<1 x i64> poison, <1 x i64> poison)'), /^3: .*'x86_mmx'/],
    [
      15,
      'target datalayout = "e-i64:64-i128:128"\ntarget triple = "x86_64-linux"\n%a = type { i128, i128 }\n%b = type { i64, %a }',
      /^4: .*aligns 'i128'/,
    ],
    [
      15,
      inFunction('%n = call i32 @llvm.nvvm.barrier.cta.red.popc.aligned.all(i32 1, i1 true)'),
      /^3: .*these arguments$/,
    ],
    [
      21,
      inFunction('%s = call <2 x i8> @llvm.vector.splice.right(<2 x i8> poison, <2 x i8> poison, i32 0)'),
      /^3: .*splice.right.*these arguments$/,
    ],
    [15, '!0 = !DIExpression(DW_OP_neg)', /^1: .*DW_OP_neg$/],
    [
      19,
      'target triple = "nvptx64"\ndefine void @k() "nvvm.cluster_dim"="2" { ret void }',
      /^2: .*"nvvm.cluster_dim"$/,
    ],
    [
      16,
      `target triple = "amdgcn"
declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}`,
      /^3: .*hidden arguments/,
    ],
    [22, '@g = global i8 0\n@h = global i64 mul (i64 ptrtoint (ptr @g to i64), i64 2)', /^2: .*outside a function$/],
    [22, 'declare void @f(x86_mmx)', /^1: 'x86_mmx' was removed/],
    [
      22,
      `@g = extern_weak global i8
define i64 @f(i1 %c) {
a:
  br i1 %c, label %b, label %d
b:
  %q = phi i64 [ udiv (i64 1, i64 ptrtoint (ptr @g to i64)), %a ]
  ret i64 %q
d:
  ret i64 0
}`,
      /^6: .*divide on other paths too$/,
    ],
  ];
  for (const [release, text, expected] of REFUSED)
    it(`lists ${expected.source} for LLVM ${release}`, () => {
      const found = obstacles(text, release);
      assert.equal(found.length, 1, found.join('\n'));
      assert.match(found[0], expected);
    });

  it('gives the lines of the original, whatever moved before them', () => {
    const text = inFunction(
      '%c = call i8 @llvm.ucmp.i8.i8(i8 1, i8 2)\n  %a = atomicrmw usub_sat ptr %p, i32 1 seq_cst',
    );
    assert.match(obstacles(text, 15).join(), /^4: /);
  });
});

describe('the quick fix of a difference between releases', () => {
  const fixesOf = (source, problem) =>
    actionsAt(source, problem.at).filter(
      (action) => action.kind === 'quickfix' && action.problem?.code === problem.code,
    );

  for (const [title, release, marked] of CASES)
    it(`mends each diagnostic of ${title}`, () => {
      const source = open(sidesOf(marked)[0], { llvmVersion: release });
      const next = () => diagnosticsOf(source).find(({ code }) => code === 'llvm-version');
      for (let problem, turns = 0; (problem = next()); turns++) {
        const [fix] = fixesOf(source, problem);
        assert.ok(turns < 30 && 'edits' in fix, problem.message);
        source.edit(finish(perform(source, fix)).edits);
      }
      assert.deepEqual(errorsIn(source.text), []);
    });

  it("drops an assignment's record with the node that it names", () => {
    const [text] = sidesOf(DOWN.find(([title]) => title.endsWith('assignment tracking'))[2]);
    const source = open(text, { llvmVersion: 15 });
    const [fix] = fixesOf(
      source,
      diagnosticsOf(source).findLast(({ code }) => code === 'llvm-version'),
    );
    const after = applyEdits(text, finish(perform(source, fix)).edits);
    assert.match(after, /#dbg_value\(i32 %x, !4, !DIExpression\(\), !5\)/);
    assert.deepEqual(errorsIn(after), []);
  });

  it('makes its own change alone, and offers the whole port beside it', () => {
    const text = 'define i64 @f(i32 %x) memory(none) {\n  %y = zext nneg i32 %x to i64\n  ret i64 %y\n}\n';
    const source = open(text, { llvmVersion: 15 });
    const fixes = fixesOf(source, diagnosticsOf(source)[1]);
    assert.deepEqual(
      fixes.map((fix) => [fix.title, applyEdits(text, finish(perform(source, fix)).edits)]),
      [
        ["Drop 'nneg'", text.replace(' nneg', '')],
        ['Port the whole file to LLVM 15', text.replace(' nneg', '').replace('memory(none)', 'readnone')],
      ],
    );
  });
});
