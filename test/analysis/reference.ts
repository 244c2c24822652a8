// The operations on single values, in plain arithmetic. Each takes the width, the operands and the result's width.
export const POISON = Symbol('poison');
const UNDEFINED = Symbol('undefined behaviour');

const read = (sign, bits, value) => (sign === 'signed' ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value));
const fits = (sign, bits, value) => read(sign, bits, value) === value;
const EXACT = { SUM: (a, b) => a + b, DIFFERENCE: (a, b) => a - b, PRODUCT: (a, b) => a * b };
const exactly = (name, sign, bits, a, b) => EXACT[name](read(sign, bits, a), read(sign, bits, b));
const digits = (bits, value) => value.toString(2).padStart(bits, '0');
const leadingZeros = (text) => BigInt(/^0*/.exec(text)[0].length);
const reversed = (text) => [...text].reverse().join('');

const breaks = (promise, bits, exactFor) =>
  (promise.nuw && !fits('unsigned', bits, exactFor('unsigned'))) ||
  (promise.nsw && !fits('signed', bits, exactFor('signed')));

const wrapping = (name) => (promise) => (bits, a, b) =>
  breaks(promise, bits, (sign) => exactly(name, sign, bits, a, b)) ? POISON : EXACT[name](a, b);

function clamp(sign, bits, value) {
  const least = sign === 'signed' ? -(1n << BigInt(bits - 1)) : 0n;
  return fits(sign, bits, value) ? value : value < least ? least : least - 1n;
}

const shifting = (rules, shift) => (bits, a, b) => {
  const by = rules.masked ? b % BigInt(bits) : b;
  return by >= bits ? POISON : shift(bits, a, by);
};

const dividing = (apply) => (sign, rules) => (bits, a, b) => {
  const [x, y] = [read(sign, bits, a), read(sign, bits, b)];
  if (!y || !fits(sign, bits, x / y)) return rules.zeroOnFault ? 0n : UNDEFINED;
  return rules.exact && x % y ? POISON : apply(x, y);
};

function holds(predicate, bits, a, b) {
  const sign = predicate[0] === 's' ? 'signed' : 'unsigned';
  const [x, y] = [read(sign, bits, a), read(sign, bits, b)];
  return { eq: x === y, ne: x !== y, lt: x < y, le: x <= y, gt: x > y, ge: x >= y }[predicate.slice(-2)];
}

const absolute = (bits, a) => (read('signed', bits, a) < 0n ? -a : a);

export const reference = {
  add: wrapping('SUM'),
  subtract: wrapping('DIFFERENCE'),
  multiply: wrapping('PRODUCT'),
  multiplyHigh: (sign) => (bits, a, b) => exactly('PRODUCT', sign, bits, a, b) >> BigInt(bits),
  saturating: (name, sign) => (bits, a, b) => clamp(sign, bits, exactly(name, sign, bits, a, b)),
  overflows: (name, sign) => (bits, a, b) => BigInt(!fits(sign, bits, exactly(name, sign, bits, a, b))),
  divide: dividing((x, y) => x / y),
  remainder: dividing((x, y) => x % y),
  and: (_, a, b) => a & b,
  or: (_, a, b) => a | b,
  xor: (_, a, b) => a ^ b,
  disjointOr: (_, a, b) => (a & b ? POISON : a | b),
  shiftLeft: (rules) =>
    shifting(rules, (bits, a, by) => (breaks(rules, bits, (sign) => read(sign, bits, a) << by) ? POISON : a << by)),
  shiftRight: (sign, rules) =>
    shifting(rules, (bits, a, by) => (rules.exact && a % (1n << by) ? POISON : read(sign, bits, a) >> by)),
  saturatingShiftLeft: (sign) => shifting({}, (bits, a, by) => clamp(sign, bits, read(sign, bits, a) << by)),
  funnelShift: (direction) => (bits, high, low, by) => {
    const [both, count] = [(high << BigInt(bits)) | low, by % BigInt(bits)];
    return both >> (direction === 'left' ? BigInt(bits) - count : count);
  },
  zeroExtend: (_, a) => a,
  signExtend: (bits, a) => read('signed', bits, a),
  zeroExtendNonNegative: (bits, a) => (read('signed', bits, a) < 0n ? POISON : a),
  truncateWithout: (promise) => (bits, a, to) => (breaks(promise, to, (sign) => read(sign, bits, a)) ? POISON : a),
  compare: (predicate) => (bits, a, b) => BigInt(holds(predicate, bits, a, b)),
  extremum: (kind) => (bits, a, b) => (holds(kind[0] + (kind.endsWith('min') ? 'lt' : 'gt'), bits, a, b) ? a : b),
  absolute,
  absoluteWithoutWrap: (bits, a) => (a === 1n << BigInt(bits - 1) ? POISON : absolute(bits, a)),
  countOnes: (bits, a) => BigInt(digits(bits, a).replaceAll('0', '').length),
  countLeadingZeros: (bits, a) => leadingZeros(digits(bits, a)),
  countTrailingZeros: (bits, a) => leadingZeros(reversed(digits(bits, a))),
  reverseBits: (bits, a) => BigInt(`0b${reversed(digits(bits, a))}`),
};
