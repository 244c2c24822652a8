import assert from 'node:assert/strict';
import { fixture, FIXTURES } from '../../../support/fixtures';
import { diagnosticsOf, open, replaceIn } from '../../../support/irlens';
import { itWith, runTool } from '../../../support/llvm';
import { AARCH64, AMDGPU, calling, CRC, EXP, LEGACY_FMA, NVPTX, on, PDEP, PSHUFB, REDUX, SIN, X86 } from './calls';

const warningsOf = (source: ReturnType<typeof open>): string[] =>
  diagnosticsOf(source)
    .filter(({ code }) => code === 'unsupported-intrinsic')
    .map(({ message }) => message);

const warningsIn = (text: string, options?: object): string[] => warningsOf(open(text, options));

const SHFL = 'i32 @llvm.nvvm.shfl.down.i32(i32 %a, i32 1, i32 31)';
const SVE_ADD = 'i64 @llvm.aarch64.sve.uaddv.nxv4i32(<vscale x 4 x i1> %a, <vscale x 4 x i32> %b)';
const VNNI = '<4 x i32> @llvm.x86.avx512.vpdpwssd.128(<4 x i32> %a, <8 x i16> %b, <8 x i16> %c)';

/** With no message, the call compiles. */
const CASES: readonly [triple: string, call: string, cpu: string, features: string, message?: string][] = [
  [NVPTX, REDUX, 'sm_70', '+ptx63', 'needs sm_80 and PTX 7.0; this function is for sm_70 with PTX 6.3'],
  [NVPTX, REDUX, 'sm_80', '+ptx70'],
  [NVPTX, SHFL, 'sm_70', '+ptx63'],
  [NVPTX, SHFL, 'sm_70', '+ptx64', 'PTX 6.0 to 6.3; this function is for sm_70 with PTX 6.4'],
  [NVPTX, EXP, 'sm_80', '+ptx70', 'NVPTX cannot compile llvm.exp.f32'],
  [NVPTX, SIN, 'sm_80', '+ptx70', 'needs the afn flag'],
  [NVPTX, `afn ${SIN}`, 'sm_80', '+ptx70'],
  [AMDGPU, LEGACY_FMA, 'gfx900', '', 'needs gfx1030 or later; this function is for gfx900'],
  [AMDGPU, LEGACY_FMA, 'fiji', '', 'this function is for fiji'],
  [AMDGPU, LEGACY_FMA, 'gfx11-generic', ''],
  [AMDGPU, EXP, 'gfx600', ''],
  [AMDGPU, 'i64 @llvm.amdgcn.if.break.i64(i1 true, i64 0)', 'gfx900', ''],
  [AMDGPU, 'double @llvm.sin.f64(double %a)', 'gfx900', '', 'AMDGPU cannot compile llvm.sin.f64'],
  [X86, PDEP, 'x86-64', '', 'needs bmi2; this function is for x86-64'],
  [X86, PDEP, 'haswell', ''],
  [X86, PDEP, 'haswell', '-bmi2', 'this function is for haswell without bmi2'],
  [X86, PSHUFB, 'x86-64', '+avx512f'],
  [X86, PSHUFB, 'haswell', '-sse4.1', 'this function is for haswell without avx2'],
  [X86, PSHUFB, 'x86-64', '-avx,+avx2'],
  [X86, VNNI, 'haswell', '', 'needs avxvnni, or avx512vl and avx512vnni; this function is for haswell'],
  [X86, VNNI, 'alderlake', ''],
  [X86, EXP, 'x86-64', ''],
  ['i686-linux-gnu', 'i64 @llvm.x86.bmi.pdep.64(i64 %a, i64 %b)', 'haswell', '', 'needs bmi2 in 64-bit mode'],
  [AARCH64, CRC, 'generic', '', 'needs crc; this function is for generic AArch64'],
  [AARCH64, CRC, 'generic', '+v8.1a'],
  [AARCH64, CRC, 'generic', '+crc'],
  [AARCH64, SVE_ADD, 'apple-m1', '', 'this function is for apple-m1 (LLVM'],
  [AARCH64, SVE_ADD, 'neoverse-v2', ''],
];

describe('a call that the processor lacks', () => {
  for (const [triple, call, cpu, features, message] of CASES)
    it(`${message ? 'is' : 'is not'} ${/@([^(]+)/.exec(call)![1]} on ${cpu} ${features}`, () => {
      const warnings = warningsIn(calling(triple, call, on(cpu, features)));
      assert.equal(warnings.length, message ? 1 : 0, warnings[0]);
      if (message) assert.ok(warnings[0].includes(message) && warnings[0].endsWith(' (LLVM 22)'), warnings[0]);
    });

  itWith(['llc-22'], 'is in each of those cases what llc refuses', () => {
    for (const [triple, call, cpu, features, message] of CASES) {
      const flags = ['--disable-symbolication', `-mcpu=${cpu}`, `-mattr=${features}`];
      assert.equal(runTool('llc-22', flags, calling(triple, call)).status === 0, !message, `${call} on ${cpu}`);
    }
  });

  it('is judged by the options, and else by a RUN line', () => {
    const text = `; RUN: llc -mcpu=x86-64 < %s\n${calling(X86, PDEP)}`;
    assert.equal(warningsIn(text).length, 1);
    assert.deepEqual(warningsIn(text, { cpu: 'haswell' }), []);
    assert.deepEqual(warningsIn(text, { features: '+bmi2' }), []);
    assert.equal(warningsIn(calling(X86, PDEP, on('k8')), { cpu: 'haswell' }).length, 1);
  });

  it('is flagged under several RUN lines only if none compiles it', () => {
    const under = (...flags: string[]): string[] =>
      warningsIn(flags.map((each) => `; RUN: llc ${each} < %s\n`).join('') + calling(X86, PDEP));
    assert.match(under('-mcpu=k8', '-mcpu=core2')[0], /this function is for k8 or core2/);
    assert.deepEqual(under('-mcpu=k8', '-mcpu=k8 -mattr=+bmi2'), []);
    assert.match(under('-mattr=+avx')[0], /this function is for generic x86/);
    assert.deepEqual(under('-mattr=+avx %flags'), []);
  });

  it('is flagged for an unknown processor only if none compiles it', () => {
    for (const attributes of ['', on('from-the-future'), '"target-features"="+sse2"'])
      for (const [triple, call] of [
        [X86, PDEP],
        [AARCH64, CRC],
        [NVPTX, REDUX],
        [AMDGPU, LEGACY_FMA],
      ])
        assert.deepEqual(warningsIn(calling(triple, call, attributes)), [], `${call} ${attributes}`);
    assert.deepEqual(warningsIn(calling(NVPTX, SHFL, on('sm_70'))), []);
    assert.equal(warningsIn(calling(NVPTX, EXP)).length, 1);
  });

  it("ignores an option that names another back end's processor", () =>
    assert.deepEqual(warningsIn(calling(X86, PDEP), { cpu: 'sm_70', features: '-bmi2' }), []));

  it('is not flagged on an AMD GPU that is given features beyond its own', () =>
    assert.deepEqual(warningsIn(calling(AMDGPU, LEGACY_FMA, on('gfx900', '+gfx10-3-insts'))), []));

  it('takes streaming mode for SVE where there is only SME', () => {
    const text = calling(AARCH64, SVE_ADD, on('apple-m4'));
    assert.match(warningsIn(text)[0], /needs sve, or sme in streaming mode; this function is for apple-m4 without str/);
    assert.deepEqual(warningsIn(`; RUN: llc -force-streaming < %s\n${text}`), []);
    assert.deepEqual(warningsIn(text, { llvmVersion: 15 }), []);
    assert.deepEqual(warningsIn(calling(AARCH64, SVE_ADD, `${on('apple-m4')} "aarch64_pstate_sm_enabled"`)), []);
  });

  it('is not flagged where the code generator may never see it', () => {
    const text = calling(NVPTX, REDUX, on('sm_70'));
    const reflecting = `${text.replace('  %r', '  %sm = call i32 @__nvvm_reflect(ptr null)\n  %r')}declare i32 @__nvvm_reflect(ptr)`;
    assert.equal(warningsIn(text).length, 1);
    assert.deepEqual(warningsIn(text.replace('define', 'define available_externally')), []);
    assert.deepEqual(warningsIn(text.replace('  %r', '  ret i32 0\ndead:\n  %r')), []);
    assert.deepEqual(warningsIn(reflecting), []);
    assert.deepEqual(warningsIn(calling(NVPTX, 'float @llvm.exp.f32(float 1.0)')), []);
  });

  it('follows an edit of the attributes, or of a RUN line', () => {
    const source = open(`; RUN: llc -mattr=+aes < %s\n${calling(X86, PDEP, '#0')}attributes #0 = { ${on('haswell')} }`);
    assert.deepEqual(warningsOf(source), []);
    replaceIn(source, 'haswell', 'k8');
    assert.equal(warningsOf(source).length, 1);
    replaceIn(source, '+aes', '+bmi2');
    assert.deepEqual(warningsOf(source), []);
  });

  it("is nowhere in a compiler's own output", () => {
    for (const name of FIXTURES) assert.deepEqual(warningsIn(fixture(name)), [], name);
  });
});
