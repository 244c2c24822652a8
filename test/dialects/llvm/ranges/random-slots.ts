// Random functions that keep everything on the stack, as unoptimised code does, and a machine of bytes that runs them.

const SLOTS = { '%a': 4, '%b': 4, '%c': 8, '%long': 160 };
const TABLE = [3, 1, 4, 1, 5, 9, 2, 6];

const DECLARATIONS = `@table = constant [8 x i8] [${TABLE.map((byte) => `i8 ${byte}`).join(', ')}]
declare i32 @input()
declare ptr @fetch() memory(read)
declare void @keep(ptr)
declare void @borrow(ptr captures(none)) memory(argmem: write)
declare void @look(ptr readonly captures(none))
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.lifetime.start.p0(ptr)
`;

/** The run has undefined behaviour from here on. */
class Undefined extends Error {}

/** A byte that was never written is `undefined`. One that is a reading of an undef value has this added to it. */
const FROM_UNDEF = 256;

const byteOf = ({ value, isUndef }, at = 0) => ((value >>> (8 * at)) & 255) + (isUndef ? FROM_UNDEF : 0);

class Machine {
  slots = Object.fromEntries(Object.entries(SLOTS).map(([name, size]) => [name, Array.from({ length: size })]));
  /** What `%holder` points to, and the pointers that other code has kept. */
  held = undefined;
  kept = [];

  constructor(random, isBigEndian, observe) {
    Object.assign(this, { random, isBigEndian, observe });
  }

  read({ slot, offset }, size) {
    if (offset < 0 || offset + size > SLOTS[slot]) throw new Undefined();
    return this.slots[slot].slice(offset, offset + size);
  }

  write(pointer, bytes) {
    this.read(pointer, bytes.length);
    this.slots[pointer.slot].splice(pointer.offset, bytes.length, ...bytes);
  }

  load(pointer, size) {
    const bytes = this.read(pointer, size);
    const ordered = this.isBigEndian ? bytes : bytes.toReversed();
    const value = ordered.reduce((sum, byte) => sum * 256 + ((byte ?? this.random.below(256)) & 255), 0);
    return { value, isUndef: bytes.some((byte) => byte === undefined || byte >= FROM_UNDEF) };
  }

  store(pointer, size, value) {
    const bytes = Array.from({ length: size }, (_, at) => byteOf(value, at));
    this.write(pointer, this.isBigEndian ? bytes.reverse() : bytes);
  }

  scribble({ slot }) {
    this.slots[slot][this.random.below(SLOTS[slot])] = this.random.below(256);
  }

  /** What any unknown function may do. */
  disturb() {
    for (const pointer of this.kept) if (this.random.chance(50)) this.scribble(pointer);
  }
}

function defined({ value, isUndef }) {
  if (isUndef) throw new Undefined();
  return value;
}

/** Writes the lines of a function. With each goes a step, which finds the values of its operands in `values`. */
class Writer {
  lines = [];
  steps = [];
  count = 0;

  constructor(random) {
    this.random = random;
  }

  perform(line, step) {
    this.lines.push(`  ${line}`);
    this.steps.push(step);
  }

  define(line, compute) {
    const name = `%v${this.count++}`;
    this.perform(`${name} = ${line}`, (machine, values) => (values[name] = compute(machine, values, name)));
    return name;
  }

  pointer(size) {
    const { below, pick, chance } = this.random;
    if (chance(10)) return this.define('load ptr, ptr %holder', ({ held }) => held);
    const slot = pick(Object.keys(SLOTS));
    const stride = chance(85) ? size : pick([1, 2, 3]);
    const count = Math.floor((SLOTS[slot] - size) / stride) + 1;
    const index = chance(25)
      ? this.masked(4, 2 ** below(1 + Math.floor(Math.log2(count))) - 1)
      : below(Math.min(count, 4));
    if (!index) return slot;
    return this.define(
      `getelementptr ${chance(70) ? 'inbounds ' : ''}[${stride} x i8], ptr ${slot}, i32 ${index}`,
      (_, values) => ({ slot, offset: stride * (values[index] ? defined(values[index]) : index) }),
    );
  }

  load(size, pointer = this.pointer(size)) {
    return this.define(`load i${8 * size}, ptr ${pointer}`, (machine, values, name) => {
      const loaded = machine.load(values[pointer], size);
      machine.observe(name, loaded);
      return loaded;
    });
  }

  input() {
    return this.define('call i32 @input()', (machine) => {
      machine.disturb();
      return { value: machine.random.below(2 ** 20), isUndef: false };
    });
  }

  masked(size, mask) {
    const from = size === 4 && this.random.chance(30) ? this.input() : this.load(size);
    return this.define(`and i${8 * size} ${from}, ${mask}`, (_, values) => ({
      ...values[from],
      value: values[from].value & mask,
    }));
  }

  value(size) {
    const { below, chance } = this.random;
    if (chance(25)) return this.masked(size, below(128));
    if (chance(20)) return this.load(size);
    const value = below(100);
    return this.define(`add i${8 * size} ${value}, 0`, () => ({ value, isUndef: false }));
  }

  store(size, value, pointer, marker = '') {
    this.perform(`store ${marker}i${8 * size} ${value}, ptr ${pointer}`, (machine, values) =>
      machine.store(values[pointer], size, values[value]),
    );
  }

  increment(size) {
    const [pointer, step] = [this.pointer(size), 1 + this.random.below(3)];
    const before = this.load(size, pointer);
    const sum = this.define(`add i${8 * size} ${before}, ${step}`, (_, values) => ({
      ...values[before],
      value: (values[before].value + step) % 256 ** size,
    }));
    this.store(size, sum, pointer);
  }

  fill(pointer, length) {
    const byte = this.value(1);
    this.perform(
      `call void @llvm.memset.p0.i64(ptr ${pointer}, i8 ${byte}, i64 ${length}, i1 false)`,
      (machine, values) => machine.write(values[pointer], Array(length).fill(byteOf(values[byte]))),
    );
  }

  copy(length) {
    const [to, from] = [this.pointer(length), this.random.chance(30) ? '@table' : this.pointer(length)];
    this.perform(
      `call void @llvm.memmove.p0.p0.i64(ptr ${to}, ptr ${from}, i64 ${length}, i1 false)`,
      (machine, values) =>
        machine.write(values[to], from === '@table' ? TABLE.slice(0, length) : machine.read(values[from], length)),
    );
  }

  hold(pointer) {
    this.perform(`store ptr ${pointer}, ptr %holder`, (machine, values) => (machine.held = values[pointer]));
  }

  lend(callee, effect) {
    const pointer = this.pointer(1);
    this.perform(`call void ${callee}(ptr ${pointer})`, (machine, values) => effect(machine, values[pointer]));
  }

  storeThroughKept() {
    const pointer = this.define('call ptr @fetch()', ({ kept }) => kept.at(-1));
    this.perform(`store i8 200, ptr ${pointer}`, (machine, values) => {
      if (values[pointer]) machine.write(values[pointer], [200]);
    });
  }

  statement() {
    const { pick, chance } = this.random;
    const size = pick([4, 4, 4, 2, 1]);
    const slot = pick(Object.keys(SLOTS));
    const usual = [
      () => this.load(size),
      () => this.load(size),
      () => this.increment(size),
      () => this.store(size, this.value(size), this.pointer(size)),
    ];
    const unusual = [
      () => this.store(size, this.value(size), this.pointer(size), 'volatile '),
      () => this.fill(this.pointer(size), size),
      () => this.copy(size),
      () => this.hold(this.pointer(4)),
      () => this.storeThroughKept(),
      () => this.lend('@keep', (machine, pointer) => machine.kept.push(pointer)),
      () => this.lend('@borrow', (machine, pointer) => machine.scribble(pointer)),
      () => this.lend('@look', (machine) => machine.disturb()),
      () => this.perform(`call void @llvm.lifetime.start.p0(ptr ${slot})`, ({ slots }) => slots[slot].fill(undefined)),
    ];
    pick(chance(75) ? usual : unusual)();
  }

  /** Its step gives the block to go on with. */
  branch(ifTrue, ifFalse) {
    const [tested, limit] = [this.load(4), this.random.below(100)];
    const condition = this.define(`icmp ult i32 ${tested}, ${limit}`, (_, values) => defined(values[tested]) < limit);
    this.perform(`br i1 ${condition}, label %b${ifTrue}, label %b${ifFalse}`, (_, values) =>
      values[condition] ? ifTrue : ifFalse,
    );
  }
}

const MOST_BLOCKS_RUN = 40;

/** `run` tells `observe` the name and the result of each load. */
export function randomSlotProgram(random) {
  const [writer, count, isBigEndian] = [new Writer(random), 2 + random.below(6), random.chance(30)];
  const blocks = Array.from({ length: count }, (_, block) => {
    writer.lines.push(`b${block}:`);
    if (!block) {
      for (const [slot, size] of Object.entries(SLOTS)) writer.lines.push(`  ${slot} = alloca [${size} x i8]`);
      writer.lines.push('  %holder = alloca ptr');
      writer.hold('%c');
      for (const [slot, size] of Object.entries(SLOTS))
        if (random.chance(90))
          writer.perform(`call void @llvm.memset.p0.i64(ptr ${slot}, i8 0, i64 ${size}, i1 false)`, ({ slots }) =>
            slots[slot].fill(0),
          );
    }
    for (let left = random.below(5); left > 0; left--) writer.statement();
    writer.branch(block + 1, 1 + random.below(count));
    return writer.steps.splice(0);
  });
  const text = `target datalayout = "${isBigEndian ? 'E' : 'e'}"
define void @f() {
${writer.lines.join('\n')}
b${count}:
  ret void
}
${DECLARATIONS}`;

  function run(observe) {
    const machine = new Machine(random, isBigEndian, observe);
    const values = Object.fromEntries(Object.keys(SLOTS).map((slot) => [slot, { slot, offset: 0 }]));
    try {
      for (let block = 0, left = MOST_BLOCKS_RUN; block < count && left > 0; left--)
        block = blocks[block].map((step) => step(machine, values)).at(-1);
    } catch (error) {
      if (!(error instanceof Undefined)) throw error;
    }
  }
  return { text, run };
}
