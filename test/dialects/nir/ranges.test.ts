import assert from 'node:assert/strict';
import { COMPUTE, bounds, dump, shader } from './shaders';

const ANY = '0..4294967295';
const SUBGROUP = `${COMPUTE}\nmax_subgroup_size: 32\nmin_subgroup_size: 8`;
const TESSELLATION = 'shader: MESA_SHADER_TESS_CTRL';

const SYSTEM_VALUES = [
  ['load_local_invocation_index', COMPUTE, '0..63'],
  ['load_local_invocation_index', `${COMPUTE} (variable)`, '0..65534'],
  ['load_local_invocation_index', `${COMPUTE} (variable)`, '0..1023', { nirMaxWorkgroupInvocations: 1024 }],
  ['load_local_invocation_index', 'shader: MESA_SHADER_KERNEL\nworkgroup_size: 0, 0, 0', '0..65534'],
  ['load_local_invocation_index', 'shader: MESA_SHADER_GEOMETRY\nworkgroup_size: 1, 1, 1', '0..65534'],
  ['load_global_invocation_id', COMPUTE, ANY],
  ['load_global_invocation_id', COMPUTE, '0..799', { nirMaxWorkgroupCount: 100 }],
  ['load_global_invocation_id', COMPUTE.replace('COMPUTE', 'KERNEL'), ANY, { nirMaxWorkgroupCount: 100 }],
  ['load_workgroup_id', COMPUTE, '0..99', { nirMaxWorkgroupCount: 100 }],
  ['load_subgroup_invocation', SUBGROUP, '0..31'],
  ['load_subgroup_invocation', SUBGROUP, '0..15', { nirMaxSubgroupSize: 16 }],
  ['load_subgroup_invocation', SUBGROUP, '0..7', { nirMaxSubgroupSize: 4 }],
  ['load_subgroup_invocation', `${COMPUTE}\nsubgroup_size: 1`, '0..127'],
  ['load_subgroup_size', `${SUBGROUP}\napi_subgroup_size: 64`, '1..64'],
  ['load_num_subgroups', SUBGROUP, '0..8'],
  ['load_subgroup_id', COMPUTE, '0..63'],
  ['load_invocation_id', `${TESSELLATION}\ntcs_vertices_out: 3`, '0..2'],
  ['load_invocation_id', TESSELLATION, '0..511'],
  ['load_invocation_id', 'shader: MESA_SHADER_GEOMETRY', ANY],
  ['load_scalar_arg_amd (base=1, arg_upper_bound_u32_amd=255)', COMPUTE, '0..255'],
  ['load_scalar_arg_amd (base=1, arg_upper_bound_u32_amd=0)', COMPUTE, ANY],
];

/** `%2` is between 4 and 67. */
const OPERAND = '32 %0 = @load_local_invocation_index\n32 %1 = load_const (0x4)\n32 %2 = iadd %0, %1';

const OPERATIONS = [
  ['@reduce (%2) (reduction_op=iadd, cluster_size=0)', '0..2144'],
  ['@reduce (%2) (reduction_op=iadd, cluster_size=4)', '0..268'],
  ['@reduce (%2) (reduction_op=umax, cluster_size=0)', '4..67'],
  ['@reduce (%2) (reduction_op=iand, cluster_size=0)', '0..67'],
  ['@reduce (%2) (reduction_op=imul, cluster_size=0)', ANY],
  ['@inclusive_scan (%2) (reduction_op=ior)', '4..127'],
  ['@exclusive_scan (%2) (reduction_op=iadd)', '0..2077'],
  ['@exclusive_scan (%2) (reduction_op=umin)', '4..4294967295'],
  ['@exclusive_scan (%2) (reduction_op=imax)', '4..2147483648'],
  ['@read_first_invocation (%2)', '4..67'],
  ['@shuffle_xor (%2, %1)', '0..67'],
  ['@mbcnt_amd (%0, %2)', '4..98'],
  ['@load_typed_buffer_amd (%0, %0, %0, %0) (format=r10g10b10a2_uint)', '0..1023'],
  ['msad_4x8 %0, %0, %2', '4..1087'],
  ['isub.nuw %0, %1', ANY],
  ['iadd.sat %0, %1', ANY],
  ['fsat %0', '0..1065353216'],
];

const guarded = (test, body) =>
  shader(
    `32 %0 = ${test}\n32 %1 = load_const (0xa)\n1 %2 = ult %0, %1\nif %2 {\nblock b1:\n${body}\n} else {\nblock b2:\n}\nblock b3:`,
  );

describe('ranges in NIR', () => {
  for (const [intrinsic, header, expected, options] of SYSTEM_VALUES)
    it(`bounds ${intrinsic} by ${expected} under '${header.split('\n').at(-1)}'`, () =>
      assert.equal(bounds(shader(`32 %0 = @${intrinsic}`, header), options)['%0'], expected));

  for (const [operation, expected] of OPERATIONS)
    it(`bounds ${operation} by ${expected}`, () =>
      assert.equal(bounds(shader(`${OPERAND}\n32 %3 = ${operation}`, SUBGROUP))['%3'], expected));

  it('keeps components apart', () => {
    const found = bounds(
      shader('32x3 %0 = @load_local_invocation_id\n32x2 %1 = mov %0.zy\n32 %2 = mov %1.x\n32 %3 = mov %1.y'),
    );
    assert.deepEqual(found, { '%0': '0..7', '%1': '0..3', '%2': '0..1', '%3': '0..3' });
  });

  it('follows parts through packing', () => {
    const body = `${OPERAND}\n32x2 %3 = vec2 %2, %1\n64 %4 = pack_64_2x32 %3\n32x2 %5 = unpack_64_2x32 %4\n32 %6 = mov %5.y`;
    assert.equal(bounds(shader(body))['%6'], '4..4');
  });

  it('carries a bound through floats', () => {
    const body = `${OPERAND}\n32 %3 = u2f32 %2\n32 %4 = load_const (0x3f000000)\n32 %5 = fmul %3, %4\n32 %6 = f2u32 %5`;
    assert.equal(bounds(shader(body))['%6'], '0..33');
  });

  it('bounds no 64-bit workgroup id by default, and lets a narrow one wrap', () => {
    assert.equal(bounds(shader('64 %0 = @load_workgroup_id'))['%0'], `0..${2n ** 64n - 1n}`);
    assert.equal(bounds(shader('8 %0 = @load_workgroup_size', COMPUTE.replace('8', '256')))['%0'], '0..255');
  });

  it('uses a condition here, but not for another invocation or another use of undefined', () => {
    assert.equal(bounds(guarded('@load_preamble', '32 %3 = iadd %0, %1'))['%3'], '10..19');
    assert.equal(bounds(guarded('@load_preamble', '32 %3 = @shuffle (%0, %1)'))['%3'], ANY);
    assert.equal(bounds(guarded('undefined', '32 %3 = iadd %0, %1'))['%3'], ANY);
  });

  it('uses conditions on 32-bit booleans', () => {
    const text = guarded('@load_preamble', '32 %3 = iadd %0, %1').replace(
      '1 %2 = ult %0, %1',
      '32 %4 = uge32 %0, %1\n32 %2 = inot %4',
    );
    assert.equal(bounds(text)['%3'], '10..19');
  });

  it('trusts no condition while a line may be a misspelt jump', () => {
    assert.equal(bounds(guarded('@load_preamble', '32 %3 = iadd %0, %1\nretrun'))['%3'], ANY);
  });

  it('bounds a loop counter by its exit test', () => {
    assert.equal(bounds(dump('loop-counter.nir'))['%1'], '0..200');
  });

  it("is tighter than Mesa where Mesa's rules are loose", () => {
    const found = bounds(dump('loose-bounds.nir'));
    assert.deepEqual(
      ['%9', '%24', '%31', '%43', '%49', '%62'].map((value) => found[value].split('..')[1]),
      ['63', '0', '4', '15', '10', '27'],
    );
  });

  it("does not copy Mesa's bounds for ishr and a wrapping imul", () => {
    const body = `32 %0 = @load_preamble
32x3 %1 = load_const (0x80000000, 0x4, 0x7)
32 %2 = iand %0, %1.x
32 %3 = ishr %2, %1.y
32 %4 = imul %0, %1.z`;
    const found = bounds(shader(body));
    assert.deepEqual([found['%3'], found['%4']], [`0..${0xf8000000}`, ANY]);
  });
});
