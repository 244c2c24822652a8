import assert from 'node:assert/strict';
import { check, diagnosticsOf, errorsIn, open, replaceIn } from '../../../support/irlens';
import { summaryOf } from '../../../support/slips';

const inFunction = (body) => `define void @f(i32 %a, i1 %c, ptr %p) {\nentry:\n${body}\nret void\n}\n`;
const covered = (text, options) => errorsIn(text, options).map((error) => error.text);
const relatedIn = (text) => errorsIn(text)[0].related.map(({ at }) => text.slice(at.start, at.end));
const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

describe('the verifier', () => {
  it('shows independent slips all at once', () => {
    const body = '%w = add i64 %a, 1\nbr i1 %c, label %l, label %r\nl:\n%t = add i32 %gone, 1\nbr label %r\nr:';
    const text = inFunction(`${body}\n%q = phi i32 [ 1, %entry ]\n%u = add i32 %t, %q`);
    assert.deepEqual(
      errorsIn(text).map(({ code }) => code),
      ['type', 'undefined-name', 'phi-edges', 'dominance'],
    );
  });

  describe('gives one error for', () => {
    const slips = {
      'a lost definition with many uses': [inFunction('%y = add i32 %x, %x\n%z = add i32 %x, %y'), '%x'],
      'a definition of another type': [
        inFunction('%x = load i8, ptr %p\n%y = add i32 %x, 1\n%z = add i32 %x, 2'),
        '%x',
      ],
      'a wrong type that the result takes on': [inFunction('%x = add i64 %a, 1\n%y = add i32 %x, 1'), '%a'],
      'a misspelt opcode': [inFunction('%x = ad i32 %a, 1\n%y = add i32 %x, 1'), 'ad'],
      'a lost label': [
        inFunction('br label %l\n%x = phi i32 [ 1, %entry ]\nbr label %r\nr:\n%y = phi i32 [ 1, %l ]'),
        '%l',
      ],
      'a misspelt label in a jump': [inFunction('br label %lop\nloop:\n%x = phi i32 [ 1, %entry ]'), '%lop'],
      'a lost terminator before phis': [inFunction('fence acquire\nl:\n%x = phi i32 [ 1, %entry ]'), 'fence acquire'],
      'a changed result type': ['define i8 @f() {\nret i32 0\nb:\nret i32 1\n}', 'i32'],
      'a misspelt declare': [`declar void @g()\n${inFunction('call void @g()')}`, 'declar'],
      'a broken type definition': [
        `%T = type { i8, }\n${inFunction('%x = getelementptr %T, ptr %p, i32 0, i32 7')}`,
        '}',
      ],
      'a lost node that many others name': [times(200, (index) => `!${index + 1} = !{!0}`), '!0'],
    };
    for (const [slip, [text, place]] of Object.entries(slips)) it(slip, () => assert.deepEqual(covered(text), [place]));

    it('a gap in the numbers, or two lines that changed places', () => {
      const numbered = (...numbers) => inFunction(numbers.map((number) => `%${number} = add i32 1, 1`).join('\n'));
      assert.deepEqual(covered(numbered(0, 2, 3, 4), { llvmVersion: 15 }), ['%2']);
      assert.deepEqual(covered(numbered(0, 2, 1, 3), { llvmVersion: 15 }), ['%2']);
      assert.deepEqual(covered(numbered(0, 2, 1, 3)), ['%1']);
      assert.deepEqual(covered(numbered(1, 2, 3, 5), { llvmVersion: 15 }), ['%1', '%5']);
    });

    it('a lost define, although the function joins the one before it', () => {
      assert.equal(errorsIn(`${inFunction('')}entry:\n%x = add i8 %a, 1\nret i8 %x\n}`).length, 1);
    });
  });

  it('suggests the name that was meant, also among thousands', () => {
    assert.deepEqual(summaryOf(inFunction('%count = load i8, ptr %p\nstore i8 %cont, ptr %p')), ['error %cont %count']);
    assert.deepEqual(summaryOf('%struct.S = type {}\n@g = external global %struct.T'), ['error %struct.T %struct.S']);
    const globals = `${times(2000, (index) => `@item${index} = external global i8`)}\n@table = external global i8\n`;
    assert.deepEqual(summaryOf(`${globals}@g = global [2 x ptr] [ptr @able, ptr @tabel]`), [
      'error @able @table',
      'error @tabel @table',
    ]);
  });

  it('points at the other place', () => {
    assert.deepEqual(relatedIn(inFunction('%x = add i64 %a, 1')), ['%a']);
    assert.deepEqual(relatedIn('define i8 @f() { ret void }'), ['i8']);
    const text = `@g = global i8 0\n${inFunction('')}@g = global i8 1`;
    assert.equal(errorsIn(text)[0].related[0].at.start, 0);
  });

  it('leaves alone what a snapshot does not print', () => {
    const body = inFunction('%x = getelementptr %T, ptr @g, i32 0, i32 1, !note !4\ncall void @h() #0');
    assert.deepEqual(check(`; *** IR Dump After InstCombinePass on f ***\n${body}`), []);
  });

  it('takes a function twice in a snapshot, as a pass may print it again, but not in a module', () => {
    const twice = 'define void @f() {\n  ret void\n}\n'.repeat(2);
    assert.deepEqual(check(`; *** IR Dump After InstCombinePass on f ***\n${twice}`), []);
    assert.deepEqual(
      errorsIn(twice).map(({ code }) => code),
      ['duplicate-name'],
    );
  });

  it('takes a string with raw non-ASCII text at the length of any encoding', () => {
    const lengths = [1, 2, 3, 5, 6].filter((length) => !errorsIn(`@g = global [${length} x i8] c"aé"`).length);
    assert.deepEqual(lengths, [2, 3, 5]);
  });

  it('follows edits to what other statements rest on', () => {
    const before = `%T = type { i8, i8 }\n!1 = !{!0}\n${inFunction('%x = getelementptr %T, ptr @g, i32 0, i32 1')}@g = global i8 0\n!0 = !{}`;
    for (const [from, to] of [
      [', i8 }', ' }'],
      ['@g =', '@h ='],
      ['= global', '= addrspace(1) global'],
      ['!0 =', '!2 ='],
    ]) {
      const source = open(before);
      assert.deepEqual(diagnosticsOf(source), []);
      replaceIn(source, from, to);
      assert.equal(diagnosticsOf(source).length, 1, to);
      assert.deepEqual(diagnosticsOf(source), check(before.replace(from, to)));
    }
  });

  describe('with no release chosen', () => {
    it('warns of what was removed, and says nothing of what was added', () => {
      const [warning] = check('@g = global i1 icmp eq (ptr @g, ptr null)');
      assert.deepEqual(
        [warning.severity, warning.message],
        ['warning', 'icmp constant expressions were removed in LLVM 19'],
      );
      assert.deepEqual(check('@g = global <2 x i8> splat (i8 1)'), []);
    });

    it('warns of a typed pointer to the wrong type', () => {
      assert.deepEqual(summaryOf('@h = global i16 0\n@g = global i8* @h'), ['warning @h']);
    });

    it('warns of unknown words, with a suggestion', () => {
      assert.deepEqual(summaryOf(inFunction('%x = add nsww i32 %a, 1')), ['warning nsww nsw']);
      assert.deepEqual(summaryOf(inFunction('%x = atomicrmw xhg ptr %p, i8 1 acquire')), ['warning xhg xchg']);
      assert.deepEqual(covered(inFunction('%x = add nsww i32 %a, 1'), { llvmVersion: 22 }), ['nsww']);
    });

    it('warns of a typed decimal that only later releases round', () => {
      assert.deepEqual(summaryOf('@g = global float 0.1'), ['warning 0.1 0x3FB99999A0000000']);
      assert.deepEqual(covered('@g = global float 0.1', { llvmVersion: 22 }), ['0.1']);
    });

    const FROM_MAIN = [
      '@g = global float f0x40000000',
      '@g = global double +inf',
      '@g = global float 1.000000e-01',
      '@g = global b8 1',
      'module asm(target_cpu: "x")\n  "a"\n  "b"',
      inFunction('%x = sitofp fast i32 %a to float'),
      inFunction('%x = atomicrmw elementwise add ptr %p, <2 x i8> poison acquire'),
    ];
    for (const text of FROM_MAIN)
      it(`reads what came after LLVM 22: ${text}`, () => {
        assert.deepEqual(check(text), []);
        assert.deepEqual(check(text, { llvmVersion: 23 }), []);
        assert.equal(errorsIn(text, { llvmVersion: 22 }).length, 1);
      });
  });
});
