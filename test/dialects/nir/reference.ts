// NIR by plain arithmetic, to hold ranges and rewrites against.
import { componentsRead } from '../../../server/src/dialects/nir/model/swizzle';

const mask = (count) => (1n << BigInt(count)) - 1n;
const low = (count, value) => BigInt.asUintN(Number(count), value);
const signedLow = (count, value) => BigInt.asIntN(Number(count), value);
const digits = (value) => (value ? value.toString(2) : '');
const least = (a, b) => (a < b ? a : b);
const most = (a, b) => (a > b ? a : b);
const lowestBit = (value) => BigInt(digits(value & -value).length - 1);

const float = (bits) => new Float32Array(Uint32Array.of(Number(bits)).buffer)[0];
const floatBits = (value) => BigInt(new Uint32Array(Float32Array.of(value).buffer)[0]);
const toInteger = (value, limit) => (value > -1 && value < limit ? BigInt(Math.trunc(value)) : undefined);

/** Each gets its operands as unsigned and as signed numbers, and the width of the first. `undefined` is any result. */
const OPERATIONS = {
  mov: ([a]) => a,
  iadd: ([a, b]) => a + b,
  isub: ([a, b]) => a - b,
  ineg: ([a]) => -a,
  iabs: (_, [a]) => most(a, -a),
  isign: (_, [a]) => most(-1n, least(a, 1n)),
  inot: ([a]) => ~a,
  imul: ([a, b]) => a * b,
  imad: ([a, b, c]) => a * b + c,
  iadd3: ([a, b, c]) => a + b + c,
  umul_high: ([a, b], _, n) => (a * b) >> n,
  imul_high: (_, [a, b], n) => (a * b) >> n,
  iand: ([a, b]) => a & b,
  ior: ([a, b]) => a | b,
  ixor: ([a, b]) => a ^ b,
  ishl: ([a, b], _, n) => a << (b % n),
  ushr: ([a, b], _, n) => a >> (b % n),
  ishr: ([, b], [a], n) => a >> (b % n),
  urol: ([a, b], _, n) => (a << (b % n)) | (a >> (n - (b % n))),
  uror: ([a, b], _, n) => (a >> (b % n)) | (a << (n - (b % n))),
  udiv: ([a, b]) => (b ? a / b : 0n),
  umod: ([a, b]) => (b ? a % b : 0n),
  idiv: (_, [a, b], n) => (!b || a / b > mask(n - 1n) ? 0n : a / b),
  irem: (_, [a, b]) => (b ? a % b : 0n),
  imod: (_, [a, b]) => (b ? ((a % b) + b) % b : 0n),
  umin: ([a, b]) => least(a, b),
  umax: ([a, b]) => most(a, b),
  imin: (_, [a, b]) => least(a, b),
  imax: (_, [a, b]) => most(a, b),
  uadd_sat: ([a, b], _, n) => least(a + b, mask(n)),
  usub_sat: ([a, b]) => most(a - b, 0n),
  iadd_sat: (_, [a, b], n) => most(~mask(n - 1n), least(a + b, mask(n - 1n))),
  isub_sat: (_, [a, b], n) => most(~mask(n - 1n), least(a - b, mask(n - 1n))),
  uadd_carry: ([a, b], _, n) => (a + b) >> n,
  usub_borrow: ([a, b]) => BigInt(a < b),
  ult: ([a, b]) => -BigInt(a < b),
  uge: ([a, b]) => -BigInt(a >= b),
  ilt: (_, [a, b]) => -BigInt(a < b),
  ige: (_, [a, b]) => -BigInt(a >= b),
  ieq: ([a, b]) => -BigInt(a === b),
  ine: ([a, b]) => -BigInt(a !== b),
  bcsel: ([c, a, b]) => (c ? a : b),
  b32csel: ([c, a, b]) => (c ? a : b),
  b2i: ([a]) => BigInt(!!a),
  b2b: ([a]) => -BigInt(!!a),
  u2u: ([a]) => a,
  i2i: (_, [a]) => a,
  umul24: ([a, b]) => low(24, a) * low(24, b),
  umad24: ([a, b, c]) => low(24, a) * low(24, b) + c,
  imul24: ([a, b]) => signedLow(24, a) * signedLow(24, b),
  umul24_relaxed: ([a, b]) => ((a | b) >> 24n ? undefined : a * b),
  imul24_relaxed: (_, [a, b]) => (signedLow(24, a) === a && signedLow(24, b) === b ? a * b : undefined),
  umul_16x16: ([a, b]) => low(16, a) * low(16, b),
  umul_32x16: ([a, b]) => a * low(16, b),
  imul_32x16: ([a, b]) => a * signedLow(16, b),
  umul_2x32_64: ([a, b]) => a * b,
  imul_2x32_64: (_, [a, b]) => a * b,
  ubfe: ([a, offset, count]) => low(count % 32n, a >> (offset % 32n)),
  ibfe: ([, offset, count], [a]) => signedLow(count % 32n, a >> (offset % 32n)),
  ubitfield_extract: ([a, offset, count], _, n) =>
    !count ? 0n : offset + count > n ? undefined : low(count, a >> offset),
  ibitfield_extract: ([a, offset, count], _, n) =>
    !count ? 0n : offset + count > n ? undefined : signedLow(count, a >> offset),
  bfm: ([count, offset]) => mask(count % 32n) << (offset % 32n),
  bfi: ([m, insert, base]) => (m ? ((insert << lowestBit(m)) & m) | (base & ~m) : base),
  bitfield_select: ([m, a, b]) => (m & a) | (~m & b),
  bitfield_insert: ([base, insert, offset, count], _, n) =>
    offset + count > n ? undefined : (base & ~(mask(count) << offset)) | (low(count, insert) << offset),
  extract_u8: ([a, i], _, n) => (i * 8n >= n ? undefined : low(8, a >> (i * 8n))),
  extract_i8: ([a, i], _, n) => (i * 8n >= n ? undefined : signedLow(8, a >> (i * 8n))),
  extract_u16: ([a, i], _, n) => ((i + 1n) * 16n > n ? undefined : low(16, a >> (i * 16n))),
  extract_i16: ([a, i], _, n) => ((i + 1n) * 16n > n ? undefined : signedLow(16, a >> (i * 16n))),
  bit_count: ([a]) => BigInt(digits(a).replaceAll('0', '').length),
  ufind_msb: ([a]) => BigInt(digits(a).length - 1),
  ifind_msb: (_, [a]) => BigInt(digits(most(a, ~a)).length - 1),
  find_lsb: ([a]) => lowestBit(a),
  uclz: ([a]) => BigInt(32 - digits(a).length),
  bitfield_reverse: ([a], _, n) => BigInt(`0b${[...digits(a).padStart(Number(n), '0')].reverse().join('')}`),
  pack_64_2x32_split: ([a, b]) => a | (b << 32n),
  pack_32_2x16_split: ([a, b]) => a | (b << 16n),
  unpack_64_2x32_split_x: ([a]) => a,
  unpack_64_2x32_split_y: ([a]) => a >> 32n,
  u2f32: ([a]) => floatBits(Number(a)),
  i2f32: (_, [a]) => floatBits(Number(a)),
  f2u32: ([a], _, n) => (n === 32n ? toInteger(float(a), 2 ** 32) : undefined),
  fmul: ([a, b], _, n) => (n === 32n ? floatBits(float(a) * float(b)) : undefined),
  fadd: ([a, b], _, n) => (n === 32n ? floatBits(float(a) + float(b)) : undefined),
  fceil: ([a], _, n) => (n === 32n ? floatBits(Math.ceil(float(a))) : undefined),
};

export const OPCODES = Object.keys(OPERATIONS);

export function compute(opcode, operands, widths, bits) {
  const operation = OPERATIONS[opcode] ?? OPERATIONS[opcode.replace(/\d+$/, '')];
  const signed = operands.map((operand, index) => signedLow(widths[index], operand));
  const result = operation(operands, signed, BigInt(widths[0]));
  return result === undefined ? undefined : low(bits, result);
}

const MOST_BLOCKS = 300;

/** Runs one invocation. Gives what it stores; `input` answers the other intrinsics, and `seen` gets every result. */
export function run(fn, input, seen = () => {}) {
  const values = new Map();
  const stored = [];
  const whole = (use) => values.get(use.value);
  const evaluate = ({ kind, opcode, operands, result, detail }) => {
    const { bits, components } = result.shape;
    if (kind === 'constant') return result.constant;
    if (kind === 'intrinsic') return input(opcode.text, detail?.text, components).map((each) => low(bits, each));
    if (opcode.text.startsWith('vec')) return operands.map((use) => whole(use)[componentsRead(use, 1)[0]]);
    return Array.from({ length: components }, (_, lane) => {
      const inputs = operands.map((use) => whole(use)[componentsRead(use, components)[lane]]);
      const widths = operands.map((use) => use.value.shape.bits);
      return compute(opcode.text, inputs, widths, bits) ?? low(bits, inputs[0] * 0x9e3779b97f4a7c15n + 0xdeadbeefn);
    });
  };
  const define = (value, lanes) => {
    values.set(value, lanes);
    seen(value, lanes);
  };
  for (let block = fn.blocks[0], from, count = 0; block && count < MOST_BLOCKS; count++) {
    const phis = block.instructions.filter(({ kind }) => kind === 'phi');
    const incoming = phis.map(({ operands, labels }) =>
      whole(operands[labels.findIndex((label) => label.block === from)]),
    );
    phis.forEach(({ result }, index) => define(result, incoming[index]));
    let truth;
    for (const instruction of block.instructions.slice(phis.length)) {
      if (instruction.result) define(instruction.result, evaluate(instruction));
      else if (instruction.kind === 'if') truth = !!whole(instruction.operands[0])[0];
      else if (instruction.kind === 'intrinsic') stored.push(whole(instruction.operands[0]));
    }
    [from, block] = [block, block.exits.find(({ when }) => when === truth)?.to];
  }
  return stored;
}
