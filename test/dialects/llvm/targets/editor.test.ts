import assert from 'node:assert/strict';
import { actionsAt } from '../../../../server/src/ide/actions';
import { hoverAt } from '../../../../server/src/ide/hover';
import { MARKDOWN } from '../../../../server/src/ide/markup';
import { applyEdits } from '../../../../server/src/text/edit';
import { check, open, rewritten } from '../../../support/irlens';
import { itWith, runTool } from '../../../support/llvm';
import { AARCH64, AMDGPU, calling, CRC, EXP, LEGACY_FMA, NVPTX, on, PDEP, REDUX, SIN, X86 } from './calls';

/** The text after each quick fix for the first call, by its title. */
function fixesOf(text: string, options?: object): Map<string, string> {
  const start = text.indexOf('@llvm.') + 1;
  return new Map(
    actionsAt(open(text, options), { start, end: start }).flatMap((action) =>
      action.problem?.code === 'unsupported-intrinsic' && 'edits' in action
        ? [[action.title, applyEdits(text, action.edits())] as const]
        : [],
    ),
  );
}

function fixed(text: string, title: RegExp, options?: object): string {
  const fixes = fixesOf(text, options);
  const [, after] = [...fixes].find(([each]) => title.test(each)) ?? assert.fail(`Offered: ${[...fixes.keys()]}`);
  assert.deepEqual(
    check(after, options).filter(({ severity }) => severity === 'error'),
    [],
  );
  return after;
}

const flaggedLines = (text: string): number[] =>
  check(text).flatMap(({ code, line }) => (code === 'unsupported-intrinsic' ? [line] : []));

const isOffered = (text: string, title: RegExp): boolean => [...fixesOf(text).keys()].some((each) => title.test(each));

describe('enabling what a call needs', () => {
  it('adds the feature, in place of its refusal', () => {
    assert.equal(fixed(calling(X86, PDEP, on('k8')), /Enable bmi2/), calling(X86, PDEP, on('k8', '+bmi2')));
    assert.equal(
      fixed(calling(AARCH64, CRC, on('neoverse-n1', '-crc,+aes')), /Enable crc/),
      calling(AARCH64, CRC, on('neoverse-n1', '+aes,+crc')),
    );
  });

  it('keeps the features that the option gave', () =>
    assert.match(
      fixed(calling(X86, PDEP), /Enable/, { cpu: 'k8', features: '+aes' }),
      /"target-features"="\+aes,\+bmi2"/,
    ));

  it('writes the attribute before a section', () =>
    assert.match(fixed(calling(X86, PDEP, `${on('k8')} section "s"`), /Enable/), /"\+bmi2" section "s" \{/));

  it('edits a group of its own, and copies one that others use', () => {
    const text = `${calling(X86, PDEP, '#0')}attributes #0 = { ${on('k8', '+aes')} } ; kept\n`;
    assert.equal(fixed(text, /Enable/), text.replace('+aes', '+aes,+bmi2'));
    const other = `define i32 @g(i32 %a, i32 %b) #0 {\n  %r = call ${PDEP}\n  ret i32 %r\n}\n`;
    const after = fixed(text + other, /Enable/);
    assert.ok(after.includes(`"+aes" } ; kept\nattributes #1 = { ${on('k8', '+aes,+bmi2')} }\n`), after);
    assert.deepEqual(flaggedLines(after), [12]);
    assert.equal(fixed((text + other).replaceAll('\n', '\r\n'), /Enable/), after.replaceAll('\n', '\r\n'));
  });

  it('raises the SM and the PTX version', () =>
    assert.equal(
      fixed(calling(NVPTX, REDUX, on('sm_70', '+ptx63,+sm_70')), /sm_80 and PTX 7.0/),
      calling(NVPTX, REDUX, on('sm_80', '+ptx70,+sm_80')),
    ));

  it('moves to the next AMD GPU that has it, without the features which that one lacks', () =>
    assert.equal(
      fixed(calling(AMDGPU, LEGACY_FMA, on('gfx900', '+dpp,+mad-mix-insts,+wavefrontsize64')), /gfx1030/),
      calling(AMDGPU, LEGACY_FMA, on('gfx1030', '+dpp,+wavefrontsize64')),
    ));

  it('is not offered where it would not help', () => {
    assert.deepEqual(fixesOf(`; RUN: llc -mattr=-bmi2 < %s\n${calling(X86, PDEP)}`), new Map());
    assert.deepEqual(fixesOf(`; RUN: llc -mcpu=sm_70 < %s\n${calling(NVPTX, REDUX)}`), new Map());
    assert.deepEqual(fixesOf(calling('i686', 'i64 @llvm.x86.bmi.pdep.64(i64 %a, i64 %b)', on('k8'))), new Map());
  });

  it('is never done by a rewrite', () => {
    const text = calling(X86, PDEP, on('k8'));
    assert.equal(rewritten(text, { unsafe: true }), text);
  });
});

const round = (mode: number): string => `<4 x float> @llvm.x86.sse41.round.ps(<4 x float> %a, i32 ${mode})`;
const lanes = (name: string, type: string): string => `${type} @llvm.x86.${name}(${type} %a, ${type} %b)`;
const ternary = (name: string, type: string): string => `${type} @llvm.${name}(${type} %a, ${type} %b, ${type} %c)`;

/** Each with operands on which a near miss would give another result. */
const EQUIVALENTS: readonly [triple: string, cpu: string, call: string, operands: string[], result: string][] = [
  [X86, 'k8', round(8), ['float 2.5'], 'float 2.000000e+00'],
  [X86, 'k8', round(1), ['float -2.5'], 'float -3.000000e+00'],
  [X86, 'k8', round(2), ['float 2.25'], 'float 3.000000e+00'],
  [X86, 'k8', round(11), ['float -2.75'], 'float -2.000000e+00'],
  [
    X86,
    'k8',
    lanes('avx.max.pd.256', '<4 x double>'),
    ['double 0x7FF8000000000000', 'double 1.0'],
    'double 1.000000e+00',
  ],
  [X86, 'k8', lanes('avx.min.pd.256', '<4 x double>'), ['double 0.0', 'double -0.0'], 'double -0.000000e+00'],
  [X86, 'k8', lanes('avx2.pavg.b', '<32 x i8>'), ['i8 255', 'i8 2'], 'i8 -127'],
  [X86, 'k8', lanes('avx2.pmulh.w', '<16 x i16>'), ['i16 -1', 'i16 3'], 'i16 -1'],
  [X86, 'k8', lanes('avx2.pmulhu.w', '<16 x i16>'), ['i16 -1', 'i16 3'], 'i16 2'],
  [AARCH64, 'generic', ternary('aarch64.crypto.eor3u.v4i32', '<4 x i32>'), ['i32 15', 'i32 3', 'i32 5'], 'i32 9'],
  [AARCH64, 'generic', ternary('aarch64.crypto.bcaxu.v4i32', '<4 x i32>'), ['i32 15', 'i32 3', 'i32 5'], 'i32 13'],
];

describe('a substitute for a call', () => {
  itWith(['opt-22'], 'gives the result that the instruction gives', () => {
    for (const [triple, cpu, call, operands, result] of EQUIVALENTS) {
      const after = fixed(calling(triple, call, on(cpu)), /portable/);
      const [type] = /^<.*?>/.exec(call)!;
      const list = operands.map((each) => `${type} splat (${each})`).join(', ');
      const caller = `define ${type} @g() { %r = call ${type} @f(${list}) alwaysinline ret ${type} %r }`;
      const { stdout, stderr } = runTool('opt-22', ['-S', '-O1'], after + caller);
      assert.ok(stdout.includes(`ret ${type} splat (${result})`), call + stdout + stderr);
    }
  });

  itWith(['llc-22'], 'compiles on the GPU that lacked the call', () => {
    for (const call of [
      ternary('nvvm.fma.rn.f16', 'half'),
      'float @llvm.nvvm.fmax.nan.f(float %a, float %b)',
      'bfloat @llvm.nvvm.neg.bf16(bfloat %a)',
    ]) {
      const after = fixed(calling(NVPTX, call, on('sm_52')), /portable/);
      assert.equal(runTool('llc-22', ['-mcpu=sm_52'], after).status, 0, after);
    }
  });

  it('is not offered where the rounding or the denormals could differ', () => {
    assert.ok(isOffered(calling(X86, round(1), on('k8')), /portable/));
    assert.ok(!isOffered(calling(X86, round(4), on('k8')), /portable/));
    assert.ok(!isOffered(calling(X86, round(1), `${on('k8')} strictfp`), /portable/));
    assert.ok(!isOffered(calling(X86, round(1), `${on('k8')} "denormal-fp-math"="preserve-sign"`), /portable/));
  });

  it("calls the vendor's library, and declares the function", () => {
    assert.match(
      fixed(calling(NVPTX, EXP), /libdevice/),
      /call float @__nv_expf\(float %a\)[^]*declare float @__nv_expf/,
    );
    assert.match(fixed(calling(AMDGPU, 'double @llvm.sin.f64(double %a)'), /OCML/), /call double @__ocml_sin_f64/);
  });

  it('allows an approximation only where there is one', () => {
    assert.equal(fixed(calling(NVPTX, SIN), /afn/), calling(NVPTX, `afn ${SIN}`));
    assert.ok(!isOffered(calling(NVPTX, EXP), /afn/));
  });
});

describe('hover on an intrinsic', () => {
  function hover(text: string): string {
    const context = { markup: MARKDOWN, lineOf: () => 1, addressOf: () => undefined, demangle: () => undefined };
    return hoverAt(open(text), text.indexOf('@llvm.') + 1, context)!.text.replaceAll('\\', '');
  }

  it('says where it compiles, whatever the target', () => {
    assert.match(hover(calling(X86, PDEP)), /LLVM 22 compiles it for x86 with bmi2\./);
    assert.match(hover(calling(X86, REDUX)), /for NVPTX on sm_80 or later and PTX 7\.0\./);
    assert.match(hover(calling(AMDGPU, LEGACY_FMA)), /for AMDGPU on gfx1030 or later\./);
  });

  it('speaks of generic maths only for a GPU', () => {
    assert.match(
      hover(calling(NVPTX, SIN)),
      /for no NVPTX processor[^]*With the afn flag, it compiles for every NVPTX/,
    );
    assert.doesNotMatch(hover(calling(X86, SIN)), /compiles/);
  });
});
