import assert from 'node:assert/strict';
import { COMPUTE, diagnostics, dump, rewrite, shader } from './shaders';

/** `%0` is at most 7, 3 and 1; `%1` is anything; `%2` is at most 63. */
const START = '32x3 %0 = @load_local_invocation_id\n32 %1 = @load_preamble\n32 %2 = @load_local_invocation_index\n';
const constant = (value) => `32 %3 = load_const (${value})\n`;
const store = (operand) => `\n@store_shared (${operand}, %1)`;

const becomes = (before, after, options) =>
  assert.equal(rewrite(shader(START + before), options), shader(START + after));
const stays = (body, options) => becomes(body, body, options);

describe('NIR rewrites', () => {
  it('makes a mov of one component, and a load_const of one that is constant', () => {
    becomes(`${constant('0x8')}32 %4 = umin %0.y, %3 (0x8)`, `${constant('0x8')}32 %4 = mov %0.y`);
    const pair = '32x2 %3 = load_const (0x1, 0x80000000)\n';
    becomes(
      `${pair}32 %4 = umax %2, %3 (0x1, 0x80000000).y\n32 %5 = ineg %4`,
      `${pair}32 %4 = load_const (0x80000000 = -2147483648 = 2147483648)\n32 %5 = ineg %4 (0x80000000)`,
    );
  });

  it('gives imax of a small value and a larger constant the constant', () => {
    becomes(
      `${constant('0x64')}32 %4 = imax %2, %3 (0x64)${store('%4')}`,
      `${constant('0x64').trim()}${store('%3 (0x64)')}`,
    );
  });

  it('keeps what may matter', () => {
    stays(`${constant('0x1f')}32 %4 = iand %2, %3\n32 %5 = umin %2, %3\n1 %6 = ult %2, %3\n32 %7 = imul %1, %3`);
    stays(`${constant('0x20')}32 %4 = ushr %2, %3`);
    stays(`${constant('0xffffffff')}32 %4 = iand r0, %3\n32 %5 = iand -%2, %3\nr1 = iand %2, %3`);
    stays(`${constant('0x0')}32 %4 = u2f32 %2\n32 %5 = fmul %4, %3`);
  });

  it('folds only the shuffles that give back a whole value', () => {
    becomes(`32x3 %3 = vec3 %0.x, %0.y, %0.z\n32x3 %4 = mov %3.xyz\n32x2 %5 = mov %4.yx`, '32x2 %5 = mov %0.yx');
    stays(
      '32x2 %3 = mov %0.xy\n32x3 %4 = mov %0.xxz\n32x3 %5 = vec3 %0.x, %4.y, %0.z\n32 %6 = mov.sat %1\n32 %7 = mov r0',
    );
  });

  it('picks the first multiply that the driver has and the operands fit', () => {
    const product = (value, opcode) => `${constant(value)}32 %4 = ${opcode} %2, %3`;
    const all = ['imul24', 'umul24', 'umul_16x16'];
    for (const [value, nirMultiplies, opcode] of [
      ['0xffff', all, 'umul_16x16'],
      ['0x10000', all, 'umul24'],
      ['0xffffff', all, 'umul24'],
      ['0xff800000', all, 'imul24'],
      ['0x7fffff', ['imul24'], 'imul24'],
      ['0x10000', [...all, 'mul24_relaxed'], 'umul24_relaxed'],
      ['0xffffffff', ['mul24_relaxed'], 'imul24_relaxed'],
    ])
      becomes(product(value, 'imul.nsw.nuw'), product(value, opcode), { nirMultiplies });
    stays(product('0x1000000', 'imul'), { nirMultiplies: all });
    stays(product('0x800000', 'imul'), { nirMultiplies: ['imul24'] });
    stays(product('0xff7fffff', 'imul'), { nirMultiplies: all });
    stays('16 %3 = u2u16 %2\n16 %4 = imul %3, %3');
  });

  it('shows a new constant as each use reads it', () => {
    const derefs = '32 %6 = deref_var &a (shared uint[4])\n32 %7 = deref_array &(*%6)';
    becomes(
      `${constant('0x6')}div 32 %4 = ushr %2, %3 (0x6) // exact\n32 %5 = fneg %4\n${derefs}[%4] (shared uint)  // &a[%4]`,
      `${constant('0x6')}con 32 %4 = load_const (0x00000000 = 0.000000)\n32 %5 = fneg %4 (0.000000)\n${derefs}[0] (shared uint)  // &a[0]`,
    );
  });

  it('writes no inline constants into a dump that has none', () => {
    becomes(
      `${constant('0x6')}32 %4 = ushr %2, %3\n32 %5 = iadd %4, %1`,
      `${constant('0x6')}32 %4 = load_const (0x00000000)\n32 %5 = iadd %4, %1`,
    );
  });

  it('carries debug names along, and keeps a comment', () => {
    becomes(
      '32 %3.n = ineg %1\n32 %4.m = mov %3.n // why\n32 %5 = ineg %4.m',
      '32 %3.n = ineg %1\n// why\n32 %5 = ineg %3.n',
    );
  });

  it('writes the older format in its own way', () => {
    assert.match(rewrite(dump('radv-22.nir')), /\n\tvec1 32 ssa_\d+ = load_const \(0x00000000 = 0\.000000\)\n/);
    const body =
      'vec1 32 ssa_0 = intrinsic load_local_invocation_index () ()\nvec1 32 ssa_1 = load_const (0x00000006 = 0.000000)\n';
    assert.equal(
      rewrite(shader(`${body}vec1 32 ssa_2 = ushr ssa_0, ssa_1\nvec1 32 ssa_3 = ineg ssa_2`)),
      shader(
        `${body}vec1 32 ssa_2 = load_const (0x00000000 = 0.000000)\nvec1 32 ssa_3 = load_const (0x00000000 = 0.000000)`,
      ),
    );
  });

  it('lays out a block that loses its last definition as Mesa does', () => {
    const around = (then, otherwise, phi) => `${COMPUTE}
impl main {
    block b0:  // preds:
    1     %0 = @elect
               // succs: b1 b2
    if %0 {
${then}
    } else {
${otherwise}
    }
    block b3:  // preds: b1 b2
    1     %3 = phi ${phi}
               // succs: b4
    block b4:
}
`;
    const before = around(
      `        block b1:  // preds: b0
        1     %1 = mov %0
                   // succs: b3`,
      `        block b2:  // preds: b0
        1     %2 = mov %0
                   @terminate_if (%2)
                   // succs: b3`,
      'b1: %1, b2: %2',
    );
    const after = around(
      '        block b1:  // preds: b0, succs: b3',
      `        block b2:// preds: b0
        @terminate_if (%0)
        // succs: b3`,
      'b1: %0, b2: %0',
    );
    assert.equal(rewrite(before), after);
    assert.equal(rewrite(before.replaceAll('\n', '\r\n')), after.replaceAll('\n', '\r\n'));
  });

  it('offers nothing in a function whose uses are not all known', () => {
    const codes = diagnostics(shader(`${START}32 %3 = mov %1\n32 %4 = iadd %3 %3`)).map(({ code }) => code);
    assert.deepEqual(codes, ['syntax']);
  });

  it('takes a long chain at once', () => {
    const chain = Array.from({ length: 3000 }, (_, at) => `32 %${at + 3} = mov %${at + 2}`).join('\n');
    becomes(chain + store('%3002'), store('%2').trim());
  });
});
