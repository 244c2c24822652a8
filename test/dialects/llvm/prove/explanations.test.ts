import assert from 'node:assert/strict';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { proofText } from '../../../../server/src/ide/proof-text';
import { answerFor, answersBetween } from '../../../support/prover';
import { pairOf } from './pairs';

const textFor = async (...parts) => proofText(await answerFor(pairOf(...parts)));

describe('a counter-example', () => {
  it('shows both paths, and follows poison back to its flag', async () => {
    const body = (flag) =>
      `entry: %next = add ${flag}i8 %x, 1; br i1 %c, label %twice, label %done; twice: %double = shl i8 %next, 1; ret i8 %double; done: ret i8 0`;
    assert.equal(
      await textFor('i8 @(i8 %x, i1 %c)', body(''), body('nsw ')),
      `@src to @tgt: refuted: the target returns poison, and the source 0
  Arguments
    i8 %x = 127
    i1 %c = 1 (true)
  Source
      entry:
    2  %next = add i8 %x, 1                 ; -128
    3  br i1 %c, label %twice, label %done  ; to %twice
      twice:
    4  %double = shl i8 %next, 1            ; 0
    5  ret i8 %double                       ; 0
  Target
       entry:
  >  9  %next = add nsw i8 %x, 1             ; poison
    10  br i1 %c, label %twice, label %done  ; to %twice
       twice:
    11  %double = shl i8 %next, 1            ; poison
    12  ret i8 %double                       ; poison
  They part at line 9 of the target: poison here: the \`nsw\` fails, as 127 + 1 overflows`,
    );
  });

  // prettier-ignore
  const CAUSES = [
    ['the first value of one name that differs', /line 7 of the target: `%half` is -1 here, and 0 in the source/,
      'i32 @(i32 range(i32 -1, 1) %x)', '%half = sdiv i32 %x, 2; %r = add i32 %half, 5; ret i32 %r',
      '%half = ashr i32 %x, 1; %r = add i32 %half, 5; ret i32 %r'],
    ['the step of a loop', /`%n` is 2 here, and 1 in the source/, 'i8 @(i8 noundef %x)',
      ...[1, 2].map((step) => `e: br label %l; l: %i = phi i8 [ 0, %e ], [ %n, %l ]; ` +
        `%k = phi i8 [ 0, %e ], [ %m, %l ]; %n = add i8 %i, ${step}; %m = add i8 %k, 1; %c = icmp ult i8 %n, %x; br i1 %c, label %l, label %d; d: ret i8 %m`)],
    ['undefined behaviour', /%x = 0\n[^]*undefined behaviour here: the divisor is 0/, 'i8 @(i8 noundef %x)', 'ret i8 0', '%q = udiv i8 1, %x; ret i8 0'],
    ['an argument that must be undef', /%x = undef\n[^]*from undef/, 'i8 @(i8 %x)', '%r = mul i8 %x, 2; ret i8 %r', '%r = add i8 %x, %x; ret i8 %r'],
    ['an argument that must be poison', /%x = poison\n[^]*poison here, as `%x` is/, 'i8 @(i8 %x)', 'ret i8 0', '%r = and i8 %x, 0; ret i8 %r'],
    ['a float', /%x = -0\.0\n/, 'float @(float %x)', '%r = fadd float %x, 0.0; ret float %r', 'ret float %x'],
    ['the lanes of a vector', /%x = <0, 0>\n[^]*returns <0, 1>, and the source <0, 0>/, '<2 x i8> @(<2 x i8> %x)',
      'ret <2 x i8> %x', '%r = or <2 x i8> %x, <i8 0, i8 1>; ret <2 x i8> %r'],
    ['a byte of memory', /the byte at @g \+ 1 is 0 here, and 1 in the source/, 'void @()',
      'store i16 256, ptr @g; ret void', 'store i16 0, ptr @g; ret void', '@g = global i16 0'],
    ['a call that is missing', /line 2 of the source: the target does not make this call/, 'void @()',
      'call void @f(); ret void', 'ret void', 'declare void @f()'],
  ];
  for (const [title, pattern, ...parts] of CAUSES)
    it(`names ${title}`, async () => assert.match(await textFor(...parts), pattern));
});

describe('an answer', () => {
  it('warns of a source that is always undefined', async () => {
    assert.match(
      await textFor('i8 @(i8 %x)', '%r = udiv i8 %x, 0; ret i8 %r', 'ret i8 7'),
      /proved\n.*undefined behaviour on every input/,
    );
  });

  it('names the line of what is not modelled', async () => {
    assert.match(
      await textFor('void @()', 'ret void', 'fence seq_cst; ret void'),
      /unknown: `fence` is not modelled \(line 5\)$/,
    );
  });

  it('needs no solver for a function that is only spelt otherwise', async () => {
    const spelt = (name, group) =>
      `define void @f(ptr %${name}) #${group} {\n  store volatile i8 0, ptr %${name}\n  ret void\n}\nattributes #${group} = { cold }`;
    const [{ proof }] = await answersBetween(spelt('a', 0), spelt('b', 1), { solver: assert.fail });
    assert.equal(proof.verdict, 'proved');
  });

  it('does not take the same text for the same function if what it names has changed', async () => {
    const reading =
      'define i8 @f() {\n  %p = getelementptr %T, ptr @g, i64 0, i32 1\n  %r = load i8, ptr %p\n  ret i8 %r\n}\n';
    const verdictFor = async (type, bytes) => {
      const [before, after] = [
        ['i8', 'abc'],
        [type, bytes],
      ].map(([first, text]) => `%T = type { ${first}, i8 }\n@g = constant [3 x i8] c"${text}"\n${reading}`);
      return (await answersBetween(before, after))[0].proof.verdict;
    };
    assert.deepEqual(
      [await verdictFor('i8', 'abc'), await verdictFor('i16', 'abc'), await verdictFor('i8', 'aXc')],
      ['proved', 'refuted', 'unknown'],
    );
  });

  it('shows a difference that the callers of an internal function may rule out, and claims nothing', async () => {
    const giving = (linkage, value) => `define ${linkage} i8 @f(i8 noundef %x) {\n  ret i8 ${value}\n}`;
    const textWith = async (linkage) => proofText((await answersBetween(giving(linkage, '%x'), giving(linkage, 0)))[0]);
    assert.match(await textWith('internal'), /^@f: unknown: .*`@f` is internal[^]*%x = 1/);
    assert.match(await textWith('hidden'), /^@f: refuted/);
  });

  it('shows a difference that the body of a callee may rule out, and claims nothing', async () => {
    const text = await textFor('void @()', 'call void @f(); ret void', 'ret void', 'define void @f() {\n  ret void\n}');
    assert.match(text, /^@src to @tgt: unknown: .*may depend on what `@f` does[^]*does not make this call/);
  });

  it('is unknown if a type of one name has another body', async () => {
    const passing = (body) => `%T = type { ${body} }\ndefine %T @f(%T %x) {\n  ret %T %x\n}`;
    assert.match((await answersBetween(passing('i8'), passing('i8, i8')))[0].proof.reason, /different types/);
  });

  it('is the same while other proofs come and go', async () => {
    const chain = (step) =>
      [
        '%v0 = add i2 %x, 0',
        ...Array.from({ length: 3000 }, (_, at) => `%v${at + 1} = add i2 %v${at}, ${step}`),
        'ret i2 %v3000',
      ].join('; ');
    let isOver = false;
    const long = answerFor(pairOf('i2 @(i2 noundef %x)', chain(1), chain(-1))).finally(() => (isOver = true));
    while (!isOver) await answerFor(pairOf('i1 @()', 'ret i1 true', 'ret i1 false')).then(() => nextTurn());
    assert.equal((await long).proof.verdict, 'proved');
  });

  it('is unknown, with the cause, if the solver fails or answers what does not hold', async () => {
    const text = pairOf(
      'i32 @(i32 noundef %x, i32 noundef %y)',
      '%a = and i32 %x, %y; %o = or i32 %x, %y; %r = add i32 %a, %o; ret i32 %r',
      '%r = add i32 %x, %y; ret i32 %r',
    );
    const reasonAfter = async (answer) => (await answerFor(text, { solver: async () => answer })).proof.reason;
    assert.equal(await reasonAfter({ kind: 'failed', reason: 'the solver crashed' }), 'the solver crashed');
    assert.match(await reasonAfter({ kind: 'undecided' }), /no answer in 120 seconds/);
    assert.match(await reasonAfter({ kind: 'satisfiable', values: {} }), /did not hold when replayed/);
  });
});
