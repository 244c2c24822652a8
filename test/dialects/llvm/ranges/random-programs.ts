// Random functions over narrow integers with any control flow, and an interpreter for them. A value is the set of all
// that a use of it may see, which is more than one integer after `undef`.
import fc from 'fast-check';
import { Dominators } from '../../../../server/src/analysis/dominators';
import { FlowGraph } from '../../../../server/src/analysis/flow-graph';
import { PREDICATES } from '../../../../server/src/range/comparison';
import { POISON, reference } from '../../../analysis/reference';
import { valuesOf } from '../../../range/small-ranges';

const [NARROW, WIDE] = [4, 6];
const MAX_JUMPS = 100;

export function seeded(seed) {
  const [stream] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 });
  const below = (count) => stream.next().value % count;
  return { below, pick: (items) => items[below(items.length)], chance: (percent) => below(100) < percent };
}

const wrapFlags = (random) => ({ nuw: random.chance(20), nsw: random.chance(20) });
const spelt = (flags) =>
  Object.keys(flags)
    .filter((flag) => flags[flag])
    .map((flag) => ` ${flag}`)
    .join('');
const literal = (bits, value) => ({
  bits,
  text: String(BigInt.asIntN(bits, BigInt(value))),
  set: [BigInt.asUintN(bits, BigInt(value))],
});
const typed = (value) => `i${value.bits} ${value.text}`;

/** Each gives the text before the operands, and the operation. */
const BINARY = [
  ...[
    ['add', 'add'],
    ['sub', 'subtract'],
    ['mul', 'multiply'],
    ['shl', 'shiftLeft'],
  ].map(([opcode, name]) => (flags) => [opcode + spelt(flags), reference[name](flags)]),
  ...['and', 'or', 'xor'].map((opcode) => () => [opcode, reference[opcode]]),
  () => ['or disjoint', reference.disjointOr],
  ({ nuw: exact }) => [`lshr${spelt({ exact })}`, reference.shiftRight('unsigned', { exact })],
  ({ nuw: exact }) => [`ashr${spelt({ exact })}`, reference.shiftRight('signed', { exact })],
  () => ['udiv', reference.divide('unsigned', {})],
  () => ['srem', reference.remainder('signed', {})],
];

/** Adds random instructions to one block. `scope` has the values that dominate its end. */
class BlockWriter {
  steps = [];

  constructor(random, scope, names) {
    Object.assign(this, { random, scope: [...scope], names });
  }

  define(bits, code, operands, run) {
    const value = { bits, text: `%v${this.names.count++}`, code, operands, run };
    this.steps.push(value);
    this.scope.push(value);
    return value;
  }

  value(bits) {
    const values = this.scope.filter((value) => value.bits === bits);
    return values.length ? this.random.pick(this.random.chance(70) ? values.slice(-3) : values) : literal(bits, 1);
  }

  operand(bits) {
    if (this.random.chance(2))
      return this.random.pick([
        { bits, text: 'undef', set: valuesOf(bits) },
        { bits, text: 'poison', set: [POISON] },
      ]);
    return this.random.chance(50)
      ? this.value(bits)
      : literal(bits, this.random.chance(60) ? this.random.below(7) - 2 : this.random.below(64));
  }

  strict(bits, code, operands, operation) {
    return this.define(bits, code, operands, (...values) =>
      values.includes(POISON) ? [POISON] : [operation(operands[0].bits, ...values, bits)],
    );
  }

  binary(a, b, make = this.random.pick(BINARY)) {
    const [opcode, operation] = make(wrapFlags(this.random));
    return this.strict(a.bits, `${opcode} ${typed(a)}, ${b.text}`, [a, b], operation);
  }

  cast(a) {
    const flags = wrapFlags(this.random);
    const [opcode, operation, bits] =
      a.bits === WIDE
        ? [`trunc${spelt(flags)}`, reference.truncateWithout(flags), NARROW]
        : [
            ...this.random.pick([
              ['zext', reference.zeroExtend],
              ['sext', reference.signExtend],
              ['zext nneg', reference.zeroExtendNonNegative],
            ]),
            WIDE,
          ];
    return this.strict(bits, `${opcode} ${typed(a)} to i${bits}`, [a], operation);
  }

  compare(a, predicate = this.random.pick(PREDICATES), b = this.operand(a.bits)) {
    return this.strict(1, `icmp ${predicate} ${typed(a)}, ${b.text}`, [a, b], reference.compare(predicate));
  }

  select(test, a, b) {
    return this.define(a.bits, `select ${[test, a, b].map(typed).join(', ')}`, [test, a, b], (c, x, y) => [
      c === POISON ? c : c ? x : y,
    ]);
  }

  condition() {
    const { random } = this;
    const test = () => (random.chance(15) ? this.value(1) : this.compare(this.value(random.pick([NARROW, WIDE]))));
    if (random.chance(65)) return test();
    const [a, b, fixed] = [test(), test(), literal(1, random.below(2))];
    if (random.chance(50)) return this.binary(a, random.chance(80) ? b : fixed, random.pick(BINARY.slice(4, 7)));
    return random.chance(50) ? this.select(a, b, fixed) : this.select(a, fixed, b);
  }

  anything() {
    const { random } = this;
    const a = this.value(random.pick([NARROW, WIDE]));
    const b = this.operand(a.bits);
    const kind = random.pick(['umin', 'umax', 'smin', 'smax']);
    const choices = [
      () => this.binary(a, b),
      () => this.binary(b, a),
      () => this.binary(a, b, random.pick(BINARY.slice(0, 2))),
      () => this.cast(random.chance(10) ? this.value(1) : a),
      () => this.select(this.condition(), a, b),
      () => this.select(this.compare(a), this.binary(a, b), this.value(a.bits)),
      () =>
        this.strict(
          a.bits,
          `call i${a.bits} @llvm.${kind}.i${a.bits}(${typed(a)}, ${typed(b)})`,
          [a, b],
          reference.extremum(kind),
        ),
      () =>
        Object.assign(
          this.define(a.bits, `freeze ${typed(a)}`, [a], (x) => (x === POISON ? valuesOf(a.bits) : [x])),
          { freezes: true },
        ),
      () => (random.chance(20) ? this.steps.push({ assumed: this.condition() }) : this.cast(a)),
    ];
    random.pick(choices)();
  }
}

function randomFlow(random) {
  const size = 2 + random.below(7);
  return Array.from({ length: size }, (_, block) => {
    const target = () =>
      block && random.chance(45) ? 1 + random.below(block) : block + 1 + random.below(size - block - 1);
    if (block === size - 1) return [];
    const others = Array.from({ length: random.pick([0, 1, 1, 1, 1, 3]) }, target);
    return random.chance(50) ? [block + 1, ...others] : [...others, block + 1];
  });
}

export function randomProgram(random, name) {
  const graph = new FlowGraph(randomFlow(random));
  const dominators = new Dominators(graph);
  const parameters = [NARROW, NARROW, WIDE].map((bits, at) => ({
    bits,
    text: `%p${at}`,
    isDefined: random.chance(70),
  }));
  const [names, blocks] = [{ count: 0 }, []];
  for (const block of dominators.preorder()) {
    const writer = new BlockWriter(random, blocks[dominators.immediate[block]]?.writer.scope ?? parameters, names);
    const sources = graph.predecessors[block];
    const phis = Array.from({ length: sources.length > 1 ? 1 + random.below(3) : 0 }, () =>
      Object.assign(writer.define(random.pick([NARROW, WIDE])), { incoming: new Map() }),
    );
    blocks[block] = { writer, phis };
    for (let count = random.below(4); count > 0; count--) writer.anything();

    // Most loops get counters, and a test of one of them.
    const targets = graph.successors[block];
    const counters = targets
      .filter((target) => dominators.dominates(target, block))
      .flatMap((header) => blocks[header].phis);
    const stepped = counters
      .filter(() => random.chance(80))
      .flatMap((phi) => {
        const step = random.chance(75)
          ? literal(phi.bits, random.pick([1, 1, 1, -1, 2, 3, -2]))
          : writer.operand(phi.bits);
        const next = writer.binary(
          phi,
          step,
          random.pick([BINARY[0], BINARY[0], BINARY[0], BINARY[1], BINARY[8], BINARY[10]]),
        );
        phi.incoming.set(block, random.chance(85) ? next : writer.select(writer.condition(), next, phi));
        return [phi, next];
      });
    const counter = stepped.length && random.chance(85) && random.pick(stepped);
    const tested = counter && (counter.bits === WIDE && random.chance(20) ? writer.cast(counter) : counter);
    const limit =
      tested &&
      (random.chance(50)
        ? literal(tested.bits, random.below(16))
        : random.pick(writer.scope.filter(({ bits }) => bits === tested.bits)));
    if (targets.length === 2)
      blocks[block].test = tested
        ? writer.compare(tested, random.pick([...PREDICATES, 'eq', 'ne', 'eq', 'ne']), limit)
        : writer.condition();
    if (targets.length > 2) Object.assign(blocks[block], { test: writer.value(NARROW), firstCase: random.below(16) });
  }
  blocks.forEach(({ phis }, block) => {
    for (const phi of phis) {
      for (const from of graph.predecessors[block])
        if (!phi.incoming.has(from)) phi.incoming.set(from, blocks[from].writer.operand(phi.bits));
      phi.code = `phi i${phi.bits} ${graph.predecessors[block].map((from) => `[ ${phi.incoming.get(from).text}, %b${from} ]`).join(', ')}`;
    }
  });
  return { parameters, blocks, graph, text: textOf(name, parameters, blocks, graph) };
}

function textOf(name, parameters, blocks, graph) {
  const lines = blocks.flatMap(({ writer, test, firstCase }, block) => {
    const [first, ...others] = graph.successors[block].map((target) => `label %b${target}`);
    const cases = others.map((target, at) => `${typed(literal(NARROW, (firstCase ?? 0) + at))}, ${target}`);
    const conditional = () =>
      others.length > 1
        ? `switch ${typed(test)}, ${first} [ ${cases.join(' ')} ]`
        : `br ${typed(test)}, ${first}, ${others}`;
    const steps = writer.steps.map((step) =>
      step.assumed ? `call void @llvm.assume(${typed(step.assumed)})` : `${step.text} = ${step.code}`,
    );
    return [
      `b${block}:`,
      ...[...steps, test ? conditional() : first ? `br ${first}` : 'ret void'].map((line) => `  ${line}`),
    ];
  });
  const list = parameters.map(({ bits, text, isDefined }) => `i${bits} ${isDefined ? 'noundef ' : ''}${text}`);
  return `define void @${name}(${list.join(', ')}) {\n${lines.join('\n')}\n}\n`;
}

/** Runs on random arguments until the end or undefined behaviour, and shows `observe` each result with its operands. */
export function run({ parameters, blocks, graph }, random, observe) {
  const sets = new Map();
  for (const parameter of parameters) {
    const all = valuesOf(parameter.bits);
    sets.set(
      parameter,
      parameter.isDefined || random.chance(80)
        ? [random.pick(all)]
        : random.pick([all.slice(0, 2), all.slice(-3), all, [POISON]]),
    );
  }
  const setOf = (value) => value.set ?? sets.get(value);
  const definite = (value) => (setOf(value).length === 1 && setOf(value)[0] !== POISON ? setOf(value)[0] : undefined);
  for (let [block, from, jumps] = [0, -1, 0]; block !== undefined && jumps < MAX_JUMPS; jumps++) {
    const { writer, phis, test, firstCase } = blocks[block];
    const arrived = phis.map((phi) => setOf(phi.incoming.get(from)));
    for (const [at, step] of writer.steps.entries()) {
      if (step.assumed && definite(step.assumed) !== 1n) return;
      if (step.assumed) continue;
      const operands = step.operands?.map(setOf) ?? [];
      const choices = operands.reduce((all, set) => all.flatMap((some) => set.map((value) => [...some, value])), [[]]);
      const results = arrived[at] ?? choices.flatMap((values) => step.run(...values));
      if (results.some((value) => typeof value !== 'bigint' && value !== POISON)) return;
      const set = [...new Set(results.map((value) => (value === POISON ? value : BigInt.asUintN(step.bits, value))))];
      sets.set(step, step.freezes ? [random.pick(set)] : set);
      observe(step.text, sets.get(step), operands);
    }
    const [targets, tested] = [graph.successors[block], test && definite(test)];
    if (test && tested === undefined) return;
    const taken = !test ? 0 : targets.length === 2 ? Number(1n - tested) : ((Number(tested) - firstCase + 16) % 16) + 1;
    [from, block] = [block, targets[taken] ?? targets[0]];
  }
}
