import assert from 'node:assert/strict';
import { describeHexFloat } from '../../../../server/src/dialects/llvm/editor/floats';
import { instructionEntry } from '../../../../server/src/dialects/llvm/editor/manual/instructions';
import { OPCODES } from '../../../../server/src/dialects/llvm/syntax/opcodes';
import { hoverAt } from '../../../../server/src/ide/hover';
import { MARKDOWN } from '../../../../server/src/ide/markup';
import { atCursor } from '../../../support/cursor';

function hover(marked) {
  const { source, offset } = atCursor(marked);
  const addressOf = (link) => link.url ?? (link.file === 'a.c' ? `${link.directory}/a.c#${link.line}` : undefined);
  return hoverAt(source, offset, { markup: MARKDOWN, lineOf: () => 1, addressOf, demangle: () => undefined })?.text;
}

const code = (text) => `\`\`\`llvm\n${text}\n\`\`\``;

describe('hover', () => {
  it("gives a function's first line and its attributes", () =>
    assert.equal(
      hover('define void @f(i32 %x) #0 {\n  call void @f$0(i32 1)\n  ret void\n}\nattributes #0 = { cold }'),
      code('define void @f(i32 %x) #0\nattributes #0 = { cold }'),
    ));

  it('gives the definition of a type, a group and a value', () => {
    assert.equal(hover('%T = type opaque\n@g = external global %T$0'), code('%T = type opaque'));
    assert.equal(hover('declare void @f() #1$0\nattributes #1 = { cold }'), code('attributes #1 = { cold }'));
    assert.equal(hover('define ptr @f() { %p = call ptr @f() ret ptr %p$0 }'), code('%p = call ptr @f()'));
  });

  it('gives a location with its inlining chain, linked where the file exists', () => {
    const text = `define void @f() { ret void, !d$0bg !1 }
!1 = !DILocation(line: 6, column: 3, scope: !2, inlinedAt: !4)
!2 = distinct !DILexicalBlock(scope: !3, file: !6)
!3 = distinct !DISubprogram(name: "inner", file: !6)
!4 = !DILocation(line: 20, scope: !5, inlinedAt: !1)
!5 = distinct !DISubprogram(name: "outer", file: !7)
!6 = !DIFile(filename: "a.c", directory: "/my src")
!7 = !DIFile(filename: "[b].c", directory: "")`;
    assert.deepEqual(hover(text).split('\n\n').slice(0, 2), [
      '[a.c:6:3](</my%20src/a.c#6>) in `inner`',
      '- inlined at \\[b\\].c:20 in `outer`',
    ]);
  });

  it("lists a block's predecessors", () => {
    assert.equal(
      hover('define void @f() {\na: br label %b\nb$0: br i1 true, label %b, label %b\n}'),
      '`%b` is reached from %a, %b',
    );
    assert.equal(hover('define void @f() {\na: ret void\nb$0: ret void\n}'), '`%b` has no predecessors');
  });

  it('explains every instruction, and common intrinsics', () => {
    assert.deepEqual(
      [...OPCODES].filter((opcode) => !instructionEntry(opcode)),
      [],
    );
    assert.match(
      hover('define void @f() { ze$0xt i1 true to i8 ret void }'),
      /Widens.*LangRef.html#zext-to-instruction/,
    );
    assert.match(hover('declare i8 @llvm.fshl.i8$0(i8, i8, i8)'), /rotates.*#llvm-fshl-intrinsic/);
    assert.equal(hover('define void @f() { atomicrmw a$0dd ptr null, i8 1 monotonic ret void }'), undefined);
  });

  it('reads the bit patterns of every floating-point type', () => {
    const values = {
      '0x400921FB54442D18': '= 3.141592653589793',
      '0x3FB99999A0000000': '= 0.10000000149011612, the float nearest to 0.1',
      '0x0000000000000001': '= 5e-324',
      '0x8000000000000000': '= -0',
      '0xFFF0000000000000': '= -infinity',
      '0x7FF8000000000000': '= NaN',
      '0xH7BFF': '= 65504',
      '0xRBFC0': '= -1.5',
      '0xK4000C90FDAA22168C235': '= 3.14159265358979323851…',
      '0xK7FFF8000000000000000': '= infinity',
      '0xL00000000000000003FFF800000000000': '= 1.5',
      '0xL00000000000000000001000000000000': '= 3.36210314311209350626…e-4932',
      '0xM3FF00000000000000000000000000000': '= 1 + 0',
    };
    for (const [literal, value] of Object.entries(values)) assert.equal(describeHexFloat(literal, false), value);
    assert.equal(hover('@g = global double 0x3FB99999A0$0000000'), '`0x3FB99999A0000000` = 0.10000000149011612');
  });
});
