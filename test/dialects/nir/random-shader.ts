import { aluSignatures } from '../../../server/src/dialects/nir/operations/signatures';
import { OPCODES } from './reference';
import { shader } from './shaders';

const SIZED = 'u2u8 u2u16 u2u32 u2u64 i2i8 i2i16 i2i32 i2i64 b2i32 b2b32 b2b1 ult32 ige32 ieq32'.split(' ');
const REWRITTEN = 'iand iand imul imul umin umax imin imax ushr iadd mov'.split(' ');
const ALL = [...OPCODES.filter((opcode) => aluSignatures().has(opcode)), ...SIZED];

/** `next(n)` gives a whole number below n. */
export function edgeValue(next) {
  const power = 1n << BigInt(next(4) ? next(10) : next(65));
  return [BigInt(next(4)), BigInt(next(34)), power, power - 1n, power - 1n, -power, BigInt(next(2 ** 30)) * power][
    next(7)
  ];
}

/** A valid shader with vectors, branches and loops that stores every value it computes. */
export function randomShader(next) {
  const pick = (items) => items[next(items.length)];
  const lines = [];
  let [visible, values, block] = [[], 0, 0];
  const label = () => lines.push(`block b${++block}:`) && `b${block}`;
  const shapeOf = (bits, components) => (components > 1 ? `${bits}x${components}` : bits);

  function define(bits, components, operation, name = `%${values++}`) {
    lines.push(`${shapeOf(bits, components)} ${name} = ${operation}`);
    visible.push({ name, bits, components });
    return name;
  }
  function constant(bits, components = 1) {
    const lanes = Array.from({ length: components }, () => BigInt.asUintN(bits, edgeValue(next)));
    return define(
      bits,
      components,
      `load_const (${lanes.map((lane) => (bits > 1 ? `0x${lane.toString(16)}` : !!lane)).join(', ')})`,
    );
  }
  function operand(bits, components) {
    const fitting = visible.filter((value) => value.bits === bits);
    if (!fitting.length || !next(3)) return constant(bits, components);
    const value = pick(next(2) ? fitting : fitting.slice(-3));
    if (value.components === components && next(2)) return value.name;
    return `${value.name}.${Array.from({ length: components }, () => 'xyzw'[next(value.components)]).join('')}`;
  }
  const scalar = (bits) => define(bits, 1, `mov ${operand(bits, 1)}`);
  const store = (name) => lines.push(`@store_preamble (${name}) (base=0)`);

  function alu(opcode, components = pick([1, 1, 1, 2, 3]), width = pick([32, 32, 32, 32, 8, 16, 64])) {
    const { result, operands } = aluSignatures().get(opcode);
    const sources = operands.map(({ bits, type }) =>
      operand(bits ?? (type === 'bool' ? pick([1, 32]) : width), components),
    );
    const name = define(result.bits ?? width, components, `${opcode} ${sources.join(', ')}`);
    store(name);
    return name;
  }
  function condition() {
    const [suffix, bits] = next(4) ? ['', 1] : ['32', 32];
    const test = () => alu(pick(['ult', 'uge', 'ilt', 'ige', 'ieq', 'ine']) + suffix, 1, 32);
    if (next(3)) return test();
    return define(bits, 1, next(3) ? `${pick(['iand', 'ior', 'ixor'])} ${test()}, ${test()}` : `inot ${test()}`);
  }
  function arm(opener, depth) {
    const outer = [...visible];
    lines.push(opener);
    label();
    statements(depth);
    const incoming = `b${block}: ${scalar(32)}`;
    visible = outer;
    return incoming;
  }
  function branch(depth) {
    const arms = [arm(`if ${condition()} {`, depth), arm('} else {', depth)];
    lines.push('}');
    label();
    store(define(32, 1, `phi ${arms.join(', ')}`));
  }
  function loop(depth) {
    const [entry, stepped] = [`b${block}: ${scalar(32)}`, `%${values++}`];
    lines.push('loop {');
    label();
    const counter = define(32, 1, `phi ${entry}`);
    const phi = lines.length - 1;
    lines.push(
      `if ${next(2) ? condition() : define(1, 1, `${pick(['uge', 'ige', 'ieq', 'ult'])} ${counter}, ${operand(32, 1)}`)} {`,
    );
    label();
    lines.push('break', '} else {');
    label();
    lines.push('}');
    label();
    const atExit = [...visible];
    statements(depth);
    define(
      32,
      1,
      `${pick(['iadd', 'iadd', 'isub', 'ushr', 'udiv', 'ishl', 'imul'])} ${counter}, ${operand(32, 1)}`,
      stepped,
    );
    lines[phi] += `, b${block}: ${stepped}`;
    lines.push('}');
    label();
    visible = atExit;
  }
  function statements(depth) {
    for (let count = 2 + next(5); count > 0; count--) {
      const choice = next(depth ? 12 : 9);
      if (choice < 4) alu(pick(REWRITTEN));
      else if (choice < 8) alu(pick(ALL));
      else if (choice < 9) store(define(32, 2, `vec2 ${operand(32, 1)}, ${operand(32, 1)}`));
      else (choice < 11 ? branch : loop)(depth - 1);
    }
  }

  define(32, 3, '@load_local_invocation_id');
  for (const bits of [8, 16, 32, 64]) define(bits, 2, `@load_preamble (base=${bits})`);
  statements(2);
  return shader(lines.join('\n')).replace('block b99:\n}', 'block b9999:\n}');
}
