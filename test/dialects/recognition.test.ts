import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { DIALECTS } from '../../server/src/dialects';

const recognisersOf = (text) => DIALECTS.filter((dialect) => dialect.recognises(text)).map(({ id }) => id);

const SAMPLES = {
  llvm: [
    readFileSync('examples/cuda-rotate.ll', 'utf8'),
    'define i32 @f() {\n  ret i32 0\n}',
    'define internal { i8, i1 } @"a b"(i8 %x) { ret void }',
    'define dso_local noundef range(i32 0, 9) i32 @a::b(int)(i32 %0) {',
    'declare <4 x float> @llvm.fabs.v4f32(<4 x float>)',
    'declare %struct.S* @make()',
    '@.str = private unnamed_addr constant [2 x i8] c"a\\00"',
    '*** IR Dump After SROAPass on f ***\n-  %a = add i32 %x, 0',
  ],
  nir: [
    readFileSync('examples/shader.nir', 'utf8'),
    'impl main {\n  con block b0:\n}',
    'impl main {\n\tdecl_reg vec4 r0\n\tblock block_0:\n}',
    'MESA: info: shader: MESA_SHADER_VERTEX\n',
    'const char *s = R"(shader: MESA_SHADER_COMPUTE\n',
  ],
  ryujit: [
    readFileSync('examples/shuffle.jitdump', 'utf8'),
    '[000003] -----------   *  RETURN    void',
    'N001 (  1,  1) [000001] -----+-----    t1 =    LCL_VAR   int    V00 arg0',
    '*  ADD  int\n+--*  LCL_VAR  int V00\n\\--*  CNS_INT  int 1',
    'NEG int\n└──▌ CALL int Foo',
  ],
};
const OTHERS = [
  'We should\ndefine the terms first, and ask @ann (or @bob) to\ndeclare a winner @home(soon).\ntarget triple the sales',
  '#define MAX(a) a\nint main(void) {\n  shader: MESA_SHADER_VERTEX,\n}',
  'source_filename = "a.c"\n@cache\ndef define(x):\n  declare = x @ y(1)',
  'define BUILD\n\t@echo $(CC)\nendef\ndefine link = $(LD) -o $@ $(OBJ)\ndefine run $(X) @echo(1)',
  '#!/bin/bash\ndeclare -a list=("$@")\ndeclare -A map\ndeclare x',
  '(define (f x) `(a ,@(g x)))\ndefine x 1',
  'declare @count int;\ndeclare @t table(id int)',
  'impl Foo {\n    block: u8,\n}\nimpl Bar {\n    block !(x);\n}',
  '[123456] ------------ starting up\n[000012] -----BEGIN CERTIFICATE-----\n2024-05-01 10:00:00 INFO define x',
  '.\n├── README\n├── CAST.md\n└── src\n+--- org.example:lib:1.0\n\\-- INDEX',
];

describe('recognising a dialect', () => {
  it('knows each one, however it was pasted', () => {
    const pastes = [
      (text) => text,
      (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
      (text) => text.replace(/^/gm, '    '),
      (text) => text.replace(/^/gm, '> '),
      (text) => text.replace(/^/gm, '12\t'),
      (text) => `${'some line of a log\n'.repeat(5000)}${text}`,
    ];
    for (const [id, texts] of Object.entries(SAMPLES))
      for (const text of texts)
        for (const paste of pastes) assert.deepEqual(recognisersOf(paste(text)), [id], paste(text).slice(-200));
  });

  it('takes no other text for one', () => {
    for (const text of OTHERS) assert.deepEqual(recognisersOf(text), [], text);
  });
});
