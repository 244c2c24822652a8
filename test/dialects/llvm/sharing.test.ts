import assert from 'node:assert/strict';
import { errorsIn, open, replaceIn } from '../../support/irlens';

const errorLines = (text, options) => errorsIn(text, options).map(({ line }) => line);

describe('statements of one form', () => {
  it('are each held to their own callee', () => {
    const calling = (attribute) => `declare void @a() speculatable
declare void @b() ${attribute}
define void @f() {
  call void @a() speculatable
  call void @b() speculatable
  ret void
}`;
    assert.deepEqual(errorLines(calling('speculatable')), []);
    assert.deepEqual(errorLines(calling('')), [5]);
    const elsewhere =
      'declare void @a()\ndeclare void @b() addrspace(1)\ndefine void @f() {\n  call void @a()\n  call void @b()\n  ret void\n}';
    assert.deepEqual(errorLines(elsewhere), [5]);
  });

  it('are held to the address space of their callee in a module with opaque pointers', () => {
    const calling = (b) =>
      `declare void @a(ptr)\n${b}\ndefine void @f() {\n  call void @a(ptr null)\n  call void @b(ptr null)\n  ret void\n}\n`;
    assert.deepEqual(errorLines(calling('declare void @b(ptr) addrspace(1)')), [5]);
    assert.deepEqual(errorLines(calling('define void @b(ptr %p) addrspace(1) { ret void }')), [5]);
    assert.deepEqual(errorLines(calling('@b = addrspace(1) global i8 0')), [5]);
    assert.deepEqual(errorLines(`target datalayout = "P1" ${calling('@b = global i8 0')}`), [5]);
    assert.deepEqual(errorLines(`target datalayout = "P1" ${calling('declare void @b(ptr) addrspace(0)')}`), [5]);

    const source = open(calling('declare void @b(ptr)'));
    const count = () => source.document.units.at(-1).problems().length;
    assert.equal(count(), 0);
    replaceIn(source, '@b(ptr)', '@b(ptr) addrspace(1)');
    assert.equal(count(), 1);
  });

  it('are each held to their own alignments and numbers of bytes', () => {
    const second = (statement, good, bad) =>
      errorLines(`declare void @g(ptr)\ndefine void @f(ptr %p) {\n${statement(good)}\n${statement(bad)}\nret void\n}`);
    const passing = (attribute) => `call void @g(ptr ${attribute} %p)`;
    assert.deepEqual(second(passing, 'dereferenceable(8)', 'dereferenceable(24)'), []);
    for (const bytes of ['0', '00', '-8', 'u0x0'])
      assert.deepEqual(second(passing, 'dereferenceable(8)', `dereferenceable(${bytes})`), [4]);
    assert.deepEqual(second(passing, 'align 4', 'align 3'), [4]);
    const storing = (bytes) => `store i8 0, ptr %p, align ${bytes}`;
    assert.deepEqual(second(storing, 4, 3), [4]);
    const calling = (attribute) => `call void @g(ptr %p) ${attribute}`;
    assert.deepEqual(second(calling, 'alignstack(8)', 'alignstack(12)'), [4]);
  });

  it('differ in the integers that they pass to an intrinsic, and to nothing else', () => {
    const calls = ['llvm.abs.i8', 'own'].flatMap((name) => [0, 1].map((flag) => `call i8 @${name}(i8 %x, i1 ${flag})`));
    const { instructions } = open(`define void @f(i8 %x) {\n${calls.join('\n')}\nret void\n}`).document.units[0]
      .function;
    assert.notEqual(instructions[0].form, instructions[1].form);
    assert.equal(instructions[2].form, instructions[3].form);
  });

  it('keep their own types when there are more forms than the table holds', () => {
    const count = 50_100;
    const loads = Array.from({ length: count }, (_, at) => `load i${at + 1}, ptr %p`);
    const text = `define void @f(ptr %p) {\n${[...loads, ...loads.slice(0, 200)].join('\n')}\nret void\n}`;
    const { instructions } = open(text).document.units[0].function;
    assert.equal(
      instructions.slice(0, -1).findIndex(({ type }, at) => type.bits !== (at % count) + 1),
      -1,
    );
  });

  it('are each held to their own operands and function', () => {
    const text = `declare void @g(ptr swifterror)
define i8 @f(ptr swifterror %error, ptr %plain, i8 %x, i16 %y) {
  call void @g(ptr swifterror %error)
  call void @g(ptr swifterror %plain)
  %a = add i8 %x, 1
  %b = add i8 %y, 2
  ret i8 %a
}
define i16 @h(i8 %x) {
  ret i8 %x
}`;
    assert.deepEqual(errorLines(text), [4, 6, 10]);
  });

  it('differ where a constant decides a type', () => {
    const text = `define void @f({ i8, i16 } %s) {
  %a = extractvalue { i8, i16 } %s, 0
  %b = extractvalue { i8, i16 } %s, 1
  %c = add i8 %a, %b
  ret void
}`;
    assert.deepEqual(errorLines(text), [4]);
  });

  it('are read and checked again in every function when a type that they name changes', () => {
    const user = (name) =>
      `define i8 @${name}(%T %s) {\n  %slot = alloca %T, align 1\n  %a = extractvalue %T %s, 0\n  ret i8 %a\n}\n`;
    const source = open(`%T = type { i8 }\n${user('f')}${user('g')}`);
    const counts = () => source.document.units.slice(1).map((unit) => unit.problems().length);
    assert.deepEqual(counts(), [0, 0]);
    replaceIn(source, '{ i8 }', '{ i16 }');
    assert.deepEqual(counts(), [1, 1]);
    replaceIn(source, '{ i16 }', '{ i8, token }');
    assert.deepEqual(counts(), [1, 1]);
    replaceIn(source, ', token', '');
    assert.deepEqual(counts(), [0, 0]);
  });
});

describe('a fork', () => {
  const text = `declare i8 @g()
define i8 @first(i8 %x) {
  %unused = add i8 %x, 1
  %r = call i8 @g()
  ret i8 %r
}
define i8 @second(i8 %x) {
  ret i8 %x
}
`;
  const edited = (document, from, to) => {
    const fork = document.fork();
    const start = fork.text.lastIndexOf(from);
    fork.edit([{ start, end: start + from.length, text: to }]);
    return fork;
  };

  it('starts with the results of the functions that its edit leaves alone', () => {
    const { document } = open(text);
    const [problems, findings] = [document.units[1].problems(), document.units[1].findings('unused-value')];
    const { units } = edited(document, 'ret i8 %x', 'ret i8 0');
    assert.equal(findings.length, 1);
    assert.equal(units[1].problems(), problems);
    assert.equal(units[1].findings('unused-value'), findings);
  });

  it('drops those that its edit bears on, and leaves the original as it was', () => {
    const { document } = open(text);
    const countsIn = ({ units }) => units.map((unit) => unit.problems().length);
    assert.deepEqual(countsIn(document), [0, 0, 0]);
    assert.deepEqual(countsIn(edited(document, 'declare i8 @g', 'declare i8 @h')), [0, 1, 0]);
    assert.deepEqual(countsIn(document), [0, 0, 0]);
    assert.equal(document.units[0].module.symbols.mentionCount('@g'), 2);
  });
});

describe('a large function', () => {
  const step = (at) => `b${at}:
  %l${at} = load i32, ptr %p
  %m${at} = and i32 %l${at}, 4095
  %c${at} = icmp ult i32 %m${at}, ${at + 1}
  br i1 %c${at}, label %t${at}, label %b${at + 1}
t${at}:
  %d${at} = mul i32 %m${at}, 2
  br label %b${at + 1}
`;
  const steps = Array.from({ length: 300 }, (_, at) => step(at)).join('');
  const text = `define void @f(ptr %p) {\n${steps}b300:\n  %last = phi i32 [ 7, %b299 ], [ %d299, %t299 ]\n  ret void\n}`;

  it('gives on hover, from the related code alone, the ranges of the whole analysis', () => {
    const { document } = open(text);
    assert.equal(document.valueAt(text.indexOf('%d200 =')).range.umax, 400n);
    for (const { at, range, value } of [...document.ranges()].filter((_, index) => index % 37 === 0 || index > 1195))
      assert.deepEqual(document.valueAt(at.start).range, range, value);
  });

  it('lets the search for findings pause', () => {
    const source = open(text);
    const pauses = [...source.document.units[0].prepareFindings(source.dialect.rules)];
    assert.ok(pauses.length > source.dialect.rules.length + 5);
  });
});
