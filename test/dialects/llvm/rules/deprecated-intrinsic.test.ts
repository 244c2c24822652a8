import assert from 'node:assert/strict';
import { actionsAt, perform } from '../../../../server/src/ide/actions';
import { finish } from '../../../../server/src/rewrite/work';
import { applyEdits } from '../../../../server/src/text/edit';
import { check, open, rewritten } from '../../../support/irlens';
import { assertAssembles, itWith, runTool } from '../../../support/llvm';
import { callOf, UPGRADED_CALLS } from './upgraded-calls';

const PASSES = ['deprecated-intrinsic', 'upgrade-nvvm-rotate'];
const deprecations = (text, options) => check(text, options).filter(({ tag }) => tag === 'deprecated');

/** Each function as LLVM 22 reads it, with its metadata in place. */
function bodiesOf(text) {
  const passes = '-passes=function(instcombine<no-verify-fixpoint>),strip';
  const { status, stdout, stderr } = runTool('opt-22', ['-S', passes], text);
  assert.equal(status, 0, stderr);
  const nodes = new Map([...stdout.matchAll(/^(!\d+) = (.*)/gm)].map(([, id, node]) => [id, node]));
  return stdout.match(/^define[^]*?^}/gm).map((body) => body.replace(/!\d+/g, (id) => nodes.get(id)));
}

const messagesOn = (line, options) => deprecations(callOf(line), options).map(({ message }) => message);
const upgraded = (text, llvmVersion = 22) => rewritten(text, { llvmVersion, passes: PASSES });

/** The quick fixes of the first call. */
function fixesIn(text, options) {
  const source = open(text, options);
  const start = text.indexOf('@llvm.');
  return actionsAt(source, { start, end: start })
    .filter(({ problem }) => problem?.code === 'deprecated-intrinsic')
    .map((action) => ({ ...action, perform: () => finish(perform(source, action)) }));
}

describe('deprecated-intrinsic', () => {
  const everyCall = UPGRADED_CALLS.map((line, at) => callOf(line, `f${at}`)).join('');

  it('strikes through every call, and finds nothing else wrong', () => {
    assert.deepEqual(
      check(everyCall, { llvmVersion: 22 }).map(({ text, tag }) => `${text} ${tag}`),
      UPGRADED_CALLS.map((line) => `@llvm.${line.split(' ')[1]} deprecated`),
    );
  });

  itWith(['opt-22'], "writes what LLVM 22's reader makes of each call", () => {
    const after = rewritten(everyCall, { llvmVersion: 22, passes: PASSES });
    assert.deepEqual(
      check(after, { llvmVersion: 22 }).map(({ message }) => message),
      [],
    );
    assert.deepEqual(bodiesOf(after), bodiesOf(everyCall));
  });

  itWith(['llvm-as-15'], 'by default writes only what every reader of the file takes', () => {
    const known = UPGRADED_CALLS.filter((line) =>
      /^\S+ (nvvm|amdgcn\.(ds|align|ldexp)|experimental|flt|x86)/.test(line),
    );
    const readable = known.filter((line) => !/bf16|cluster|tensor|vpdp/.test(line));
    const before = readable.map((line, at) => callOf(line, `f${at}`)).join('');
    const after = rewritten(before);
    assertAssembles(15, after);
    assert.doesNotMatch(after, /nvvm\.brev|sse2\.pmaxs|experimental\.vector\.reduce/);
    assert.match(after, /@llvm\.nvvm\.barrier0\(/);
  });

  describe('its message', () => {
    for (const [line, llvmVersion, message] of [
      ['i32 nvvm.max.ui i32 i32', 'auto', 'llvm.nvvm.max.ui is deprecated since LLVM 14 or earlier: use llvm.umax'],
      ['i32 flt.rounds', 16, 'llvm.flt.rounds is deprecated since LLVM 16: use llvm.get.rounding'],
      ['v4f32 arm.mve.vrintn.v4f32 v4f32', 21, 'since LLVM 21: use llvm.roundeven'],
      ['v4i32 experimental.vector.splice.v4i32 v4i32 v4i32 i32=1', 21, 'since LLVM 19: use llvm.vector.splice'],
      ['v4i32 experimental.vector.splice.v4i32 v4i32 v4i32 i32=1', 22, '19: use llvm.vector.splice.left or .right'],
      ['i1 coro.end p0 i1=false', 21, "since LLVM 18: use a third argument 'token none'"],
      ['i1 coro.end p0 i1=false', 22, "since LLVM 18: use a third argument 'token none', and no result"],
      ['v16i32 x86.avx512.mask.pabs.d.512 v16i32 v16i32 i16', 'auto', 'use llvm.abs with select'],
    ])
      it(`for ${line.split(' ')[1]} in ${llvmVersion} names the release and the replacement`, () => {
        const ends = messagesOn(line, { llvmVersion }).map((whole) => whole.slice(-message.length));
        assert.deepEqual(ends, [message]);
      });
  });

  describe('says nothing', () => {
    for (const [why, line, llvmVersion] of [
      ['of a name that the chosen release has', 'void nvvm.barrier0', 20],
      ['of a signature that some known release needs', 'void lifetime.start.p0 i64=4 p0', 'auto'],
      ['of the new signature', 'i32 ctlz.i32 i32 i1=false', 22],
      ['of the new name', 'f32 nvvm.fabs.f32 f32', 22],
      ['of the integer form that stays', 'v4i32 aarch64.neon.addp.v4i32 v4i32 v4i32', 22],
      ['of a longer name that stays', 'f32 amdgcn.flat.atomic.fmin.num.f32.p0 p0 f32', 22],
      ['of a name that only starts alike', 'i32 experimental.vector.extract.last.active.v4i32 v4i32 v4i1 i32', 22],
    ])
      it(why, () => assert.deepEqual(messagesOn(line, { llvmVersion }), []));
  });

  describe('waits until the user commits to a release', () => {
    for (const [line, release] of [
      ['void nvvm.barrier0', 21],
      ['i32 flt.rounds', 16],
      // Earlier releases read these results, and then crash, call a library, loop or drop the conversion.
      ['bf16 aarch64.neon.bfcvt f32', 20],
      ['v4f32 arm.neon.vrintn.v4f32 v4f32', 21],
      ['f32 amdgcn.global.atomic.fadd.f32.p1.f32 p1 f32', 20],
      ['i32 nvvm.atomic.load.inc.32.p0 p0 i32', 21],
      ['p0 nvvm.ptr.gen.to.global.p0.p0 p0', 20],
      ['i64 riscv.sha256sig0.i64 i64', 17],
    ])
      it(`for ${line.split(' ')[1]}`, () => {
        const text = callOf(line);
        const [fix, ...others] = fixesIn(text);
        assert.equal(rewritten(text), text);
        assert.ok(fix.title.endsWith(`(needs LLVM ${release})`) && !fix.isPreferred && !others.length, fix.title);
        assert.notEqual(applyEdits(text, fix.perform().edits), text);
        assert.equal(rewritten(text, { llvmVersion: release }), upgraded(text, release));
        assert.notEqual(upgraded(text, release), text);
      });
  });

  describe('warns, and has no fix', () => {
    const gather = callOf('v4i64 masked.gather.v4i64.v4p0 v4p0 i32=0 v4i1 v4i64');
    for (const [why, text] of [
      ['for a control byte that is no constant', callOf('v4i32 x86.sse2.pshuf.d v4i32 i8')],
      ['for an alignment that is no constant', callOf('i32 nvvm.ldg.global.i.i32.p1 p1 i32')],
      ['for an alignment that the data layout would have to give', `target triple = "i686-linux"\n${gather}`],
      ['for too few arguments', callOf('v8i16 x86.sse2.pmaxs.w v8i16')],
      ['for too many', callOf('i32 nvvm.clz.ll i64 i64')],
      ['for other types', callOf('f32 nvvm.brev32 f32')],
      ['for a musttail call', callOf('i32 nvvm.abs.i i32').replace('call', 'musttail call')],
      ['where a bundle would be lost', callOf('i32 nvvm.abs.i i32').replace('%a0)\n', '%a0) [ "deopt"() ]\n')],
      ["for AVX-512's masked forms", callOf('v16i32 x86.avx512.mask.pabs.d.512 v16i32 v16i32 i16')],
    ])
      it(why, () => {
        assert.equal(deprecations(text, { llvmVersion: 22 }).length, 1);
        assert.deepEqual(fixesIn(text, { llvmVersion: 22 }), []);
      });
  });

  describe('where the name stays and its type changes', () => {
    const blend = 'v4f32 x86.sse41.insertps v4f32 v4f32 i32=1';
    const twoCalls = (second) => callOf(blend).replace(/declare.*/, '') + callOf(second, 'g');

    it('fixes every call at once', () => {
      const text = twoCalls(blend);
      const after = applyEdits(text, fixesIn(text)[0].perform().edits);
      assert.equal(after, text.replaceAll('i32', 'i8'));
    });

    it('fixes none if one cannot be fixed, and says why', () => {
      const text = twoCalls(blend.replace('=1', ''));
      assert.equal(upgraded(text), text);
      const { edits, refusal } = fixesIn(text)[0].perform();
      assert.deepEqual(edits, []);
      assert.match(refusal, /every/);
    });
  });

  it('keeps numbers, comments, locations and line ends', () => {
    const withLines = (...lines) =>
      [
        'define i32 @f(i64 %0) {',
        ...lines,
        '}',
        '!0 = !DILocation(scope: !1)',
        '!1 = distinct !DISubprogram()',
        '',
      ].join('\r\n');
    const before = withLines(
      '  call void @llvm.stackprotectorcheck(ptr null)',
      '  %2 = tail call i32 @llvm.nvvm.clz.ll(i64 %0), !range !{i32 0, i32 65}, !dbg !0 ; leading',
      '  ret i32 %2',
    );
    const after = withLines(
      '  %ctlz = call i64 @llvm.ctlz.i64(i64 %0, i1 false), !dbg !0',
      '  %2 = trunc i64 %ctlz to i32, !dbg !0 ; leading',
      '  ret i32 %2',
    );
    const declared = 'declare void @llvm.stackprotectorcheck(ptr)\r\ndeclare i32 @llvm.nvvm.clz.ll(i64)\r\n';
    assert.equal(rewritten(before + declared), `${after}declare i64 @llvm.ctlz.i64(i64, i1)\r\n`);
  });

  it('moves a lifetime marker to the alloca behind a cast', () => {
    const text = `define void @f() {
  %slot = alloca i32, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %slot to ptr
  call void @llvm.lifetime.start.p0(i64 4, ptr %flat)
  ret void
}
declare void @llvm.lifetime.start.p0(i64, ptr)`;
    assert.match(upgraded(text), /call void @llvm\.lifetime\.start\.p5\(ptr addrspace\(5\) %slot\)/);
  });
});
