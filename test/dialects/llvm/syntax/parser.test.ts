import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { grammar as compile } from 'ohm-js';
import { grammar } from '../../../../server/src/dialects/llvm/syntax/grammar';
import { language } from '../../../../server/src/dialects/llvm/syntax/language';
import { lowered } from '../../../../server/src/dialects/llvm/syntax/llvm.ohm.generated';
import { canonicalName } from '../../../../server/src/dialects/llvm/syntax/names';
import { ChunkedText } from '../../../../server/src/syntax/chunked-text';
import { Grammar } from '../../../../server/src/syntax/grammar';
import { fixture, FIXTURES } from '../../../support/fixtures';
import { check, errorsIn } from '../../../support/irlens';

const chunksOf = (text) => ChunkedText.read(language, text).chunks.map(({ chunk }) => chunk);
const statementsOf = (text) => chunksOf(text).flatMap((chunk) => chunk.statements.map((statement) => statement.text));
const inFunction = (body) =>
  `define i32 @f(i32 noundef %a, ptr %p) {\n${body}\n  %b = freeze i32 %a\n  ret i32 %b\n}\n`;

describe('reading LLVM IR', () => {
  for (const name of FIXTURES) {
    it(`finds no error in ${name}, however its lines are broken`, () => {
      const text = fixture(name);
      assert.deepEqual(errorsIn(text), []);
      const tokens = chunksOf(text).flatMap((chunk) =>
        Array.from(chunk.tokens.kinds, (_, at) => chunk.tokens.textOf(at)),
      );
      for (const separator of [' ', '\n']) assert.deepEqual(errorsIn(tokens.join(separator)), []);
    });
  }

  it('matches the same with every bracket folded as with none', () => {
    const [folded, plain] = [new Grammar(lowered, 0), new Grammar(lowered, Infinity)];
    for (const chunk of FIXTURES.map(fixture).flatMap(chunksOf))
      for (const { rule, tokens, firstToken, endToken, text } of chunk.statements) {
        const [a, b] = [folded, plain].map((each) =>
          JSON.stringify(each.match(rule, tokens.kinds, firstToken, endToken)),
        );
        assert.equal(a, b, text);
      }
  });

  it("scans tokens as the grammar's own rules do", () => {
    const source = compile(readFileSync('server/src/dialects/llvm/syntax/llvm.ohm', 'utf8'));
    const rare =
      'u0xFF s0x80 -7 0xH3C00 f0x40000000 +inf -qnan +nan(0x1) 0x1.8p+1 -1.e5 ^3 $"c" b8 "a b": -1: !\\61 ! 4 %"x" @-.';
    const seen = new Set();
    for (const { tokens } of [rare, fixture('clang22-cxx-windows.ll'), fixture('clang22-O2-debug.ll')].flatMap(
      chunksOf,
    ))
      tokens.kinds.forEach((kind, at) => {
        const [rule, text] = [grammar.lexicon.names[kind], tokens.textOf(at)];
        if (rule !== text && !seen.has(text)) assert.ok(source.match(text, rule).succeeded(), `${text} as ${rule}`);
        seen.add(text);
      });
  });

  it('tells an instruction from a constant expression and from an atomic operator', () => {
    const body = [
      'store i64 add (i64 1, i64 2), ptr %p',
      'add nuw i8 1, 2',
      'atomicrmw volatile add ptr %p, i8 1 monotonic',
    ];
    const more = ['tail call void @g(float nofpclass(sub) %x)', 'ret void'];
    assert.deepEqual(statementsOf(`define void @f() { ${[...body, ...more].join(' ')} }`).slice(1, -1), [
      ...body,
      ...more,
    ]);
  });

  it('tells the brace of a body from those of structs', () => {
    const head = 'define { i8 } @f({ i8 } %s) prefix { i8 } { i8 1 } !a !{} {';
    assert.deepEqual(statementsOf(`${head} ret { i8 } { i8 0 } }`), [head, 'ret { i8 } { i8 0 }', '}']);
  });

  it('reads a string that spans lines', () => {
    assert.deepEqual(
      errorsIn('declare void @f() "features"="+a,\n  +b" "c"="d"\n@s = constant [3 x i8] c"a\nb"\n'),
      [],
    );
  });

  it('spells a quoted name as it would its escaped form', () => {
    const escaped = (name) => [...Buffer.from(name)].map((byte) => `\\${byte.toString(16).padStart(2, '0')}`).join('');
    const property = fc.property(fc.stringMatching(/^[a1.:< \t(é~]{1,6}$/), (name) =>
      assert.equal(canonicalName(`%"${name}"`), canonicalName(`%"${escaped(name)}"`)),
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('gives each name one spelling', () => {
    const names = ['%"a"', '%"\\61"', '%"1"', '%007', '@"a\\22b"', '%"\\C3\\A9"', '%"\\FF"'];
    assert.deepEqual(names.map(canonicalName), ['%a', '%a', '%"1"', '%7', '@"a\\22b"', '%"é"', '%"\\FF"']);
  });
});

describe('a syntax error in LLVM IR', () => {
  const slips = {
    '  %x = add i32 %a,, 1': "Expected a value, found ','",
    '  %x = add i32 %a,': "Expected a value after ','",
    '  %x = load i32, ptr %p align 4': "Expected ',' or the end of the statement, found 'align'",
    '  %x = ad i32 %a, 1': "Expected an instruction, found 'ad'. Did you mean 'add'?",
    '  %x = fadd flot 1.0, 1.0': "Unexpected 'flot'. Did you mean 'float'?",
    '  stor i32 1, ptr %p': "Expected an instruction or a label, found 'stor'. Did you mean 'store'?",
    '  call i32 @f(i32 1, ptr %p': "Expected ',' or ')' after '%p'",
    '  store { i32, i32 } { i32 1, ptr %p': "Expected ',' or '}' after '%p'",
    '  call void asm "nop': `Expected a closing '"'`,
    '  %x = add i32\u00a0%a, 1': 'Expected a value, found the invisible character U+00A0',
    '  }': "Expected an instruction or a label, found '}'",
  };
  for (const [slip, message] of Object.entries(slips)) {
    it(`costs only its own statement: ${slip.trim()}`, () => {
      const text = `${inFunction(`  store i32 0, ptr %p\n${slip}`)}attributes #0 = { "a"="b" }\n`;
      const found = check(text);
      assert.deepEqual(
        found.map(({ line, code }) => [line, code]),
        [
          [3, 'syntax'],
          [4, 'drop-freeze'],
        ],
      );
      assert.equal(found[0].message, message);
    });
  }

  it("leaves the next function alone when a '}' is lost", () => {
    const found = check(`define void @g() {\n  ret void\n\n${inFunction('')}`);
    assert.deepEqual(
      found.map(({ line, code }) => [line, code]),
      [
        [2, 'syntax'],
        [6, 'drop-freeze'],
      ],
    );
  });

  it("is one error when the 'define' line is lost", () => {
    assert.deepEqual(
      errorsIn(`@g = global i8 0\n${inFunction('').replace(/.*/, '')}`).map(({ line }) => line),
      [4],
    );
  });

  it('names the limit on nesting', () => {
    const nested = (depth) => `@g = external global ${'[1 x '.repeat(depth)}i8${']'.repeat(depth)}`;
    assert.deepEqual(errorsIn(nested(1000)), []);
    assert.match(errorsIn(nested(1001))[0].message, /limit for brackets is 1,000/);
    assert.match(errorsIn(`!0 = !{${'metadata '.repeat(50_000)}!0}`)[0].message, /nests too deeply/);
    assert.deepEqual(errorsIn(`@g = external global i8${'*'.repeat(20_000)}`), []);
  });
});

describe('a file with several modules', () => {
  const partial = 'define void @f() #0 {\n  call void @g(), !dbg !7\n  ret void\n}\n';

  it('reads a log of passes as snapshots', () => {
    const loop = '\n; Preheader:\nentry:\n  br label %loop\n';
    const banners = ['; *** IR Dump After SROA on f ***', '*** IR Dump After Early CSE ***'];
    const log = `${banners[0]}\n${partial}${banners[1]}\n${partial}${banners[0]}\n${loop}# ${banners[1]}:\nbb.0: $x = COPY\n`;
    assert.deepEqual(errorsIn(log), []);
    assert.deepEqual(errorsIn(`${log}${banners[0]}\ndefine void @f() {\n  ret vod\n}\n`).length, 1);
  });

  it('reads a split-file test part by part, and only such a test', () => {
    const parts = `;--- a.ll\n${inFunction('')};--- notes.txt\nnot IR\n//--- b.ll\n${inFunction('')}`;
    assert.deepEqual(
      check(`; RUN: split-file %s %t\n${parts}`).map(({ line }) => line),
      [5, 13],
    );
    assert.notDeepEqual(errorsIn(parts), []);
  });
});
