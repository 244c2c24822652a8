import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { dialectFor } from '../../../server/src/dialects';
import { bounds, diagnostics, dump, problems, shader } from './shaders';

const INDEX = '32 %0 = @load_local_invocation_index';

const VALID = {
  'hints that hide a brace': `
1 %0 = undefined
div loop  // don't unroll {
  con block b1:
  if %0  // divergent always taken {
    block b2:
    break
  } else {
    block b3:
    continue
  }
  block b4:
} continue {
  block b5:
  1 %1 = phi b3: %0, b4: %0
}
block b6:
halt`,
  'unstructured jumps': `
1 %0 = load_const (true)
goto b2 if %0 (true) else b1
block b1:
goto b2
block b2:
1 %1 = phi b0: %0 (true), b1: %0 (true)
goto b99`,
  'code after a jump': `
1 %0 = undefined
abort
if %0 {
  block b1:
} else {
  block b2:
}
block b3:`,
  'names from debug information': `
// 0x1a4 blur.comp:12:3
32x2 %0.x = undefined
32 %1.row[2].count = load_const (0x00000001)
32 %2 = iadd %0.x.y, %1.row[2].count (0x1)
32x2 %3. = mov %0.x
32 %6 = mov %3..y
@store_shared (%0.x, %1.row[2].count (0x1)) (base=0)
loop {
  block b1:
  32 %4 = phi b0: %1.row[2].count (0x1), b1: %5.next
  32 %5.next = iadd %4, %4
}`,
  'constants of every form': `
32 %0 = load_const (0x90000000 = -0.000000 = -1879048192 = 2415919104)
32x2 %1 = load_const (0xffc00000, 0x7f800000) = (-nan, inf) = (-4194304, +2139095040) = (4290772992, 2139095040)
32 %2 = fadd! %1 (-nan, inf).y, %0 (1.000000e+07) // exact, preserve:inf,nan
32x5 %3 = vec5 %2, %2, %2, %2, %2 (pass_flags: 0x4)
32 %4 = iadd.nsw.nuw %3.e, %3.a`,
  'indices that are free text': `
1 %0 = @elect
@barrier (execution_scope=WORKGROUP, mem_semantics=ACQ|REL, mem_modes=shared|ssbo)
1 %1 = @masked_swizzle_amd (%0) (swizzle_mask=((id & 31) | 0) ^ 1, fetch_inactive=1)
32 %2 = @decl_reg (num_components=1, num_array_elems=0, bit_size=32, divergent=1)
32 %3 = @ddx (%2) (fp-fast-math)
@store_output (%3, %2) (base=0, io location=VARYING_SLOT_VAR0 slots=1, xfb(0..1: buffer=0), xfb2())  // color (%77)
@discard_if (%0)`,
  'textures, derefs and calls': `
decl_var  INTERP_MODE_NONE none uint[2] compiler temp = { 0x1, 0x2 }
preamble @preamble
32 %0 = load_const (0x40000000 = 2.000000)
32x4 %1 = (float32)tg4 %0 (2.000000) (coord), implicit lod, 0 (gather_component), { (0, 0), (-1, 0) } (offsets), 2D-MSAA
32x4 %2 = (float32)tex (pre-dispatchable) %1 (coord), 0 (texture), backend_flags=0xA, 2D
32 %3 = deref_var &packed:a,b%9(#3 (shader_in highp vec4)
32 %4 = deref_cast (struct S[2] *)%0 (0x40000000) (global|shared S[2])  (ptr_stride=0, align_mul=0, align_offset=0)
32 %5 = deref_array &(*%4)[*] (global S)  // &(*(S[2] *)%70)[*]
32 %6 = deref_ptr_as_array &(*%4)[-1] (global S)  (in bounds)
32 %7 = deref_struct &%6->a.b (global uint)  // &%88->a.b
call fold(u1;u1; (indirect %0 (0x40000000)) %7, v2.x %3, cap %0 (2.000000)
cmat_call_reduce_finish  %7, %3
32 %8 = fddx_fine %0 (2.000000)`,
};

const OLD = `shader: MESA_SHADER_FRAGMENT
decl_var uniform INTERP_MODE_NONE Params  (0, 0, 0)
decl_function main returning void

impl main {
\tdecl_reg vec2 32 r0[2]
\tblock block_0:
\t/* preds: */
\tvec1 32 ssa_0 = load_const (0x3f800000 /* 1.000000 */)
\tvec1 64 ssa_1 = load_const (0x               1 /* 0.000000 */)
\tvec4 32 ssa_2 = intrinsic load_uniform (ssa_0) () (0, 4) /* base=0 */ /* range=4 */\t/* tint */
\tvec1 32 ssa_3 = fmul.sat -ssa_2.y, -abs(ssa_2)
\tr0[1 + ssa_0].x = imov ssa_3
\tdiv r1 = fadd r0[0].x, ssa_0
\tvec4 32 ssa_4 = tex r1 (coord), 0 (texture), 0 (sampler),
\tvec1 32 ssa_6 = intrinsic load_var () (table[ssa_0]) ()
\tvec1 32 ssa_5 = ult ssa_0, r1
\tif ssa_5 /* flatten */ {
\t\tblock block_1:
\t\tintrinsic discard () () ()
\t} else {
\t\tblock block_2:
\t}
\tblock block_3:
\tintrinsic store_output (r1, ssa_0) (wrmask=x /*1*/, io location=4 slots=1 /*132*/)
\tblock block_0:
}
`;

const IF =
  '1 %0 = undefined\nif %0 {\nblock b1:\n32 %1 = undefined\n} else {\nblock b2:\n32 %2 = undefined\n}\nblock b3:';

const MISTAKES = [
  [`${INDEX}\n32 %1 = iadd %0, %9`, "error undefined-value '%9'"],
  [`${INDEX}\n${INDEX}`, "error redefinition '%0'"],
  ['32 %1 = ineg %1', "error dominance '%1'"],
  [`${IF}\n32 %3 = ineg %1`, "error dominance '%1'"],
  [`${IF}\n32 %3 = phi b1: %1, b2: %1`, "error dominance '%1'"],
  [`${IF}\n32 %3 = phi b1: %1`, "error phi 'phi'"],
  [`${IF}\n32 %3 = phi b1: %1, b0: %2`, "error phi 'b0'"],
  [`${IF}\n32 %3 = phi b1: %1, b7: %2`, "error undefined-block 'b7'"],
  [`${IF}\n32 %3 = phi b1: %1, b2: %0`, "error width '%0'"],
  [`${IF}\n32 %4 = undefined\n32 %3 = phi b1: %1, b2: %2`, "error phi 'phi'"],
  [`${INDEX}\n32 %1 = iadd %0`, "error operand-count 'iadd'"],
  [`${INDEX}\n@store_ssbo (%0, %0) (wrmask=x)`, "error operand-count 'store_ssbo'"],
  [`${INDEX}\n@store_global_amd (%0)`, "warning operand-count 'store_global_amd'"],
  ['@load_subgroup_size', "error result 'load_subgroup_size'"],
  [`${INDEX}\niadd %0, %0`, "error result 'iadd'"],
  [`${INDEX}\n16 %1 = iadd %0, %0`, "error width '%0'"],
  [`${INDEX}\n32 %1 = ult %0, %0`, "error width '%1'"],
  ['64 %0 = undefined\n64 %1 = ishl %0, %0', "error width '%0'"],
  [`${INDEX}\n32x3 %1 = vec2 %0, %0`, "error width '%1'"],
  ['24 %0 = undefined', "error width '24'"],
  ['8 %0 = load_const (0x100)', "error width '0x100'"],
  ['32x2 %0 = load_const (0x1)', "error width '(0x1)'"],
  [`${INDEX}\n32 %1 = ineg %0.y`, "error swizzle '.y'"],
  [`${INDEX}\n32 %1 = ineg %0.xx`, "error swizzle '.xx'"],
  [`${INDEX}\n32x2 %1 = ineg %0`, "error swizzle '%0'"],
  [`${INDEX}\n@store_shared (%0.x, %0)`, "error swizzle '.x'"],
  ['break', "error control-flow 'break'"],
  [`return\n${INDEX}`, `error control-flow '${INDEX}'`],
  ['1 %0 = undefined\nif %0 {\nblock b1:', "error control-flow 'main'"],
  ['}\nblock b1:', "error control-flow '}'"],
  [`${INDEX}\n32 %1 = iadd %0 %0\n32 %2 = ineg %1`, "error syntax '%0'"],
  [`${INDEX}\n32 %1 = op_of_a_later_release.x %0.x, mode=(2)`, "warning unknown-operation 'op_of_a_later_release'"],
  ['32 %0 = @load_something_new', "warning unknown-operation 'load_something_new'"],
  ['32 %0 = load_const (0x2)\n32 %1 = ineg %0 (0x3)', "warning stale-constant '(0x3)'"],
];

describe('reading NIR', () => {
  for (const name of readdirSync('test/dialects/nir/fixtures').filter((file) => file.endsWith('.nir')))
    it(`finds nothing wrong with Mesa's ${name}`, () => {
      assert.deepEqual(problems(dump(name)), []);
      assert.equal(dialectFor(dump(name), {}).id, 'nir');
    });

  for (const [what, body] of Object.entries(VALID))
    it(`takes ${what}`, () => assert.deepEqual(problems(shader(body)), []));

  it('takes the oldest format, with registers and modifiers', () => {
    assert.deepEqual(problems(OLD), []);
    assert.equal(bounds(OLD).ssa_1, '1..1');
  });

  for (const [body, expected] of MISTAKES)
    it(`reports ${expected} in ${body.split('\n').at(-1)}`, () => assert.deepEqual(problems(shader(body)), [expected]));

  it('suggests the operation that was meant', () => {
    assert.equal(diagnostics(shader(`${INDEX}\n32 %1 = bit_cuont %0`))[0].suggestion, 'bit_count');
  });

  it('skips a log that looks like NIR, and gives each shader its own header', () => {
    const other = shader(
      INDEX.replace('%0', '%1'),
      'shader: MESA_SHADER_COMPUTE\nray queries: 0\nname: \nworkgroup-size: 4, 1, 1',
    );
    const text = `pass 1\n${shader(INDEX)}block0 {\n  3 = iadd 1, %2\n}\n${other}`;
    assert.deepEqual(problems(text), []);
    assert.deepEqual(bounds(text), { '%0': '0..63', '%1': '0..3' });
  });

  it('shares a header between functions, but not across a log', () => {
    const second = `decl_function f(u1; (32 v)\n\nimpl f(u1; {\n  block b0:\n  ${INDEX.replace('%0', '%1')}\n}\n`;
    assert.equal(bounds(shader(INDEX) + second)['%1'], '0..63');
    assert.equal(bounds(`${shader(INDEX)}another pass\n${second}`)['%1'], '0..65534');
  });

  it("reads through Mesa's logger, a trace, a byte order mark and the validator's notes", () => {
    const text = shader(`${INDEX}\nerror: src->ssa != NULL (nir_validate.c:211)`);
    for (const each of [text.replace(/^/gm, 'MESA: info: '), `<string><![CDATA[${text}]]>`, `\uFEFF${text}`]) {
      assert.deepEqual(problems(each), []);
      assert.equal(bounds(each)['%0'], '0..63');
    }
  });

  it('reports a dump that is cut short, and reads on', () => {
    const cut = shader(INDEX).slice(0, -2);
    assert.deepEqual(problems(cut + shader('32 %1 = ineg %0')), [
      "error control-flow 'main'",
      "error undefined-value '%0'",
    ]);
  });

  it('says so when a file holds no NIR', () => {
    assert.deepEqual(problems('\nhello\n'), ["warning no-shader 'h'"]);
    assert.deepEqual(problems(''), []);
  });
});
