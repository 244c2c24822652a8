import assert from 'node:assert/strict';
import { pairOf } from '../dialects/llvm/prove/pairs';
import { irlens } from '../support/irlens';
import { DROPPED, FREEZE, irlensIn, scratchFolder } from './scratch';

const RIGHT = pairOf('i8 @(i8 %x)', '%r = add nsw i8 %x, 1; ret i8 %r', '%r = add i8 %x, 1; ret i8 %r');
const WRONG = pairOf('i8 @(i8 %x)', '%r = sub i8 %x, 1; ret i8 %r', '%r = sub nsw i8 %x, 1; ret i8 %r');
const LOOP = pairOf('void @(i1 noundef %c)', 'br label %l; l: br i1 %c, label %l, label %d; d: ret void', 'ret void');

const AS_TEXT = { encoding: 'utf8' };

describe('irlens prove', () => {
  const scratch = scratchFolder();
  const prove = (input, ...flags) => irlens(['prove', ...flags, '-'], { input });

  it('gives a row for each pair, whatever the line ends', () => {
    const text = `\uFEFF${RIGHT}${WRONG.replace(/@(src|tgt)/g, '@$1_sub')}`.replaceAll('\n', '\r\n');
    const { status, stdout } = prove(text, '--format', 'json');
    assert.deepEqual(JSON.parse(stdout), [
      { file: '-', source: 'src', target: 'tgt', verdict: 'proved' },
      {
        ...{ file: '-', source: 'src_sub', target: 'tgt_sub', verdict: 'refuted' },
        reason: 'the target returns poison, and the source 127',
        arguments: [{ name: '%x', value: '128' }],
      },
    ]);
    assert.equal(status, 1);
  });

  it('exits 0 only if something was proved, and nothing left open', () => {
    const outcomes = [
      prove(RIGHT),
      prove(LOOP, '--unroll', '3'),
      prove(FREEZE),
      prove(RIGHT.replace('ret i8 %r', 'ret i8 %s')),
    ];
    assert.deepEqual(
      outcomes.map(({ status }) => status),
      [0, 3, 3, 1],
    );
    assert.match(outcomes[1].stdout, /bounded: no difference while each loop goes round at most 3 times/);
    assert.match(outcomes[2].stderr, /Nothing to prove/);
    assert.match(outcomes[3].stdout, /unknown: the text has an error \(line 3\)/);
  });

  it('compares two files, and goes on past one that cannot be read', () => {
    scratch.save('before.ll', FREEZE);
    scratch.save('after.ll', DROPPED);
    scratch.save('pair.ll', RIGHT);
    assert.equal(
      irlensIn(scratch, ['prove', '--against', 'before.ll', 'after.ll'], AS_TEXT).stdout,
      'after.ll:1: @f: proved\n',
    );
    const { status, stdout, stderr } = irlensIn(scratch, ['prove', 'missing.ll', 'pair.ll'], AS_TEXT);
    assert.deepEqual([status, stdout], [2, 'pair.ll:5: @src to @tgt: proved\n']);
    assert.match(stderr, /missing.ll: No such file/);
  });

  it('takes its limits from the project file, unless a flag gives them', () => {
    scratch.save('loop.ll', LOOP);
    scratch.save('irlens.json', '{"proofUnroll": 2}');
    const said = (...flags) => irlensIn(scratch, ['prove', ...flags, 'loop.ll'], AS_TEXT).stdout;
    assert.match(said(), /bounded: .*\b2\b/);
    assert.match(said('--unroll', '3'), /bounded: .*\b3\b/);
  });

  it('refuses a wrong call', () => {
    for (const flags of [['--against'], ['--timeout', '0'], ['--unroll', '-1']])
      assert.equal(prove(RIGHT, ...flags).status, 2);
  });
});
