import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { runPasses } from '../../server/src/ide/passes';
import { finish } from '../../server/src/rewrite/work';
import { allDiagnosticsOf, check, open, rewritten } from '../support/irlens';
import { sampling } from '../support/sampling';

const CLEAN = {
  llvm: readFileSync('examples/cuda-rotate.ll', 'utf8'),
  nir: readFileSync('examples/shader.nir', 'utf8'),
  ryujit: readFileSync('examples/shuffle.jitdump', 'utf8'),
};
const FREEZE = 'define i8 @f(i8 noundef %a) {\n  %b = freeze i8 %a\n  ret i8 %b\n}\n';
const SKETCH = 'ADD int\n├──▌ LCL_VAR int V00\n└──▌ CNS_INT int 1\n';

const behind = (margin) => (text) =>
  text
    .split('\n')
    .map((line, at) => margin(at + 1) + line)
    .join('\n');
const fenced = (text) => `Here is mine, and\ndefine it as you like:\n\`\`\`llvm\n${text}\`\`\`\nThanks\n`;
const MARGINS = [
  [behind((line) => `${line}\t`), /line numbers/],
  [behind((line) => `${String(line).padStart(5)} | `), /line numbers/],
  [behind((line) => `${line}:`), /line numbers/],
  [(text) => `You wrote:\n${behind(() => '> > ')(text)}`, /quoted/],
  [behind(() => '+'), /patch/],
  [behind(() => '2024-05-01T10:00:00.1234567Z '), /timestamps/],
];
const DOUBLINGS = ['\r\r\n', '\n\n'].map((end) => (text) => text.replaceAll('\n', end));
const codesIn = (text, dialect) => check(text, { dialect }).map(({ code }) => code);

function assertExplained(text, dialect, cause) {
  const found = check(text, { dialect });
  assert.deepEqual(
    found.map(({ code }) => code),
    ['unreadable'],
    text.slice(0, 200),
  );
  assert.match(found[0].message, cause);
  assert.equal(finish(runPasses(open(text, { dialect }))).text, text);
}

describe('pasted text', () => {
  it('names a margin in LLVM IR and NIR, and changes nothing', () => {
    for (const dialect of ['llvm', 'nir'])
      for (const [paste, cause] of MARGINS) {
        assertExplained(paste(CLEAN[dialect]), dialect, cause);
        assertExplained(fenced(paste(CLEAN[dialect])), dialect, cause);
      }
    assertExplained(behind((line) => `${line}\n`)(CLEAN.llvm), 'llvm', /line numbers/);
  });

  it("reads the JIT's trees behind a margin, and names one that hides a sketch", () => {
    const rowsOf = (text) =>
      [...open(text, { dialect: 'ryujit' }).document.ranges()].map((row) => ({ ...row, at: undefined }));
    for (const [paste] of MARGINS) {
      assert.deepEqual(codesIn(paste(CLEAN.ryujit), 'ryujit'), codesIn(CLEAN.ryujit, 'ryujit'));
      assert.deepEqual(rowsOf(paste(CLEAN.ryujit)), rowsOf(CLEAN.ryujit));
    }
    assertExplained(MARGINS[0][0](SKETCH.replaceAll('▌', '')), 'ryujit', /line numbers/);
  });

  it('reads and rewrites inside a Markdown fence', () => {
    for (const [dialect, text] of Object.entries(CLEAN)) {
      const notice = dialect === 'llvm' ? ['unreadable'] : [];
      assert.deepEqual(codesIn(fenced(text), dialect), [...notice, ...codesIn(text, dialect)]);
      assert.equal(rewritten(fenced(text), { dialect }), fenced(rewritten(text, { dialect })));
    }
  });

  it('takes each fence for a module', () =>
    assert.deepEqual(codesIn(fenced(FREEZE).repeat(2), 'llvm'), ['unreadable', 'drop-freeze', 'drop-freeze']));

  it('reads doubled line ends, or names them once', () => {
    const linesOf = (text) =>
      text
        .replace(/^; Function Attrs.*/gm, '')
        .split(/[\r\n]+/)
        .map((line) => line.trim().replace(/\s+/g, ' '));
    for (const double of DOUBLINGS) {
      for (const dialect of ['llvm', 'nir']) {
        const text = CLEAN[dialect];
        assert.deepEqual(codesIn(double(text), dialect), codesIn(text, dialect));
        assert.deepEqual(linesOf(rewritten(double(text), { dialect })), linesOf(rewritten(text, { dialect })));
      }
      assertExplained(double(CLEAN.ryujit.repeat(20)), 'ryujit', /line ends/);
    }
    assert.deepEqual(codesIn(`${SKETCH}\n${SKETCH}`, 'ryujit'), []);
  });

  it('names demangling once', () => {
    for (const name of [
      'square(int)',
      'a::b<int>(char const*) const',
      'int twice<int>(int)',
      'operator new(unsigned long)',
      'operator==(A, A)',
      '(anonymous namespace)::f()',
      '<T as core::Any>::id',
    ]) {
      const caller = `define void @main() #0 {\n  call i8 @${name}(i8 1)\n  ret void\n}\n`;
      assertExplained(caller + FREEZE.replace('@f', `@${name}`), 'llvm', /demangled/);
    }
    assertExplained('@vtable for A = constant i8 0\n@typeinfo for A = constant i8 0\n', 'llvm', /demangled/);
  });

  it('names no-break spaces once', () => assertExplained(CLEAN.llvm.replace(/^ /gm, '\u00a0'), 'llvm', /no-break/));

  it('never takes valid text for pasted', () => {
    const valid = [
      '; > define void @a::b(int)(i8)\n; ```\n; \u00a0 \u00a0 \u00a0\ndeclare void @"a::b(int)"()\n',
      '@s = constant [20 x i8] c"\n```\n1 @a::b = \n> x\n"\n',
      '/*\n```\n1\tdefine void @a::b() {\n*/\n@g = global i32\n1\n',
      '@v = global <1 x i8\n> <i8 1\n> @w = global i8\n5 @x = global i8 0\n',
    ];
    for (const text of valid) assert.deepEqual(codesIn(text, 'llvm'), [], text);
    assert.deepEqual(codesIn(`; @a::b\n${FREEZE.replace('freeze', 'freez')}`, 'llvm'), ['syntax']);
  });

  it('gives the answers of a fresh read after any edits', () => {
    const pastes = [(text) => text, fenced, ...MARGINS.map(([paste]) => paste), ...DOUBLINGS];
    const pieces = [
      '',
      '',
      '\n',
      '\n\n',
      '```\n',
      '\n```\n',
      '> ',
      '1\t',
      '::',
      '@a::b',
      '\u00a0 \u00a0 \u00a0',
      '}',
      '"',
      '\nremark: x\n',
      "\n; ModuleID = 'a'\n",
      '\n*** IR Dump After A ***\n',
      '\n Running pass 1\n',
      FREEZE,
      SKETCH,
    ];
    const edit = fc.tuple(
      fc.oneof(fc.constant(0), fc.nat(999)),
      fc.boolean(),
      fc.constantFrom(0, 0, 1, 4, 60, 900),
      fc.constantFrom(...pieces),
    );
    const answersOf = (source) => [allDiagnosticsOf(source), [...source.document.ranges()]];
    const property = fc.property(
      fc.constantFrom(...Object.keys(CLEAN), 'llvm'),
      fc.nat(pastes.length * 2),
      fc.array(edit, { minLength: 1, maxLength: 6 }),
      (dialect, paste, edits) => {
        const source = open(pastes[paste < pastes.length ? paste : paste % 2](CLEAN[dialect]), { dialect });
        for (const [place, isAtLine, length, text] of edits) {
          const offset = Math.floor((place / 1000) * source.text.length);
          const start = isAtLine ? source.text.lastIndexOf('\n', offset) + 1 : offset;
          source.edit([{ start, end: Math.min(start + length, source.text.length), text }]);
          assert.deepEqual(answersOf(source), answersOf(open(source.text, { dialect })));
        }
      },
    );
    fc.assert(property, sampling(40));
  }).timeout(0);
});
