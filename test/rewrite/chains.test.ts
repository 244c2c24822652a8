import assert from 'node:assert/strict';
import { rewritten } from '../support/irlens';

const times = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('');

/** Each link may be poison until the one before it is a constant. */
const chain = (count, link = (at) => `  %f${at} = freeze i32 %v${at}\n  %v${at + 1} = mul i32 %f${at}, %x\n`) =>
  `define i32 @f(i32 %x, i1 %c) {\n  %v0 = and i32 %x, 0\n${times(count, link)}  ret i32 %v${count}\n}\n`;

describe('a chain in which each fix enables the next', () => {
  it('is followed to its end in one function', () =>
    assert.equal(rewritten(chain(1500)), 'define i32 @f(i32 %x, i1 %c) {\n  ret i32 0\n}\n'));

  it('is followed through joins', () => {
    const link = (at) => `  br i1 %c, label %j${at}, label %k${at}
j${at}:
  br label %e${at}
k${at}:
  br label %e${at}
e${at}:
  %p${at} = phi i32 [ %v${at}, %j${at} ], [ 0, %k${at} ]
  %f${at} = freeze i32 %p${at}
  %v${at + 1} = mul i32 %f${at}, %x
`;
    assert.doesNotMatch(rewritten(chain(60, link)), /freeze|mul|phi/);
  });

  it('is followed through calls', () => {
    const caller = (at) =>
      `define i32 @f${at + 1}(i32 %x) {\n  %c = call i32 @f${at}(i32 %x)\n  %r = and i32 %c, %x\n  ret i32 %r\n}\n`;
    const result = rewritten(`define i32 @f0(i32 %x) {\n  ret i32 0\n}\n${times(1100, caller)}`);
    assert.equal(result.match(/ret i32 0/g).length, 1101);
  });

  it('stops at a link that a comment silences', () => {
    const text = chain(40).replace('%f29, %x', '%f29, %x ; irlens: disable-line=fold-known-zero');
    const result = rewritten(text);
    assert.match(result, /{\n {2}%v30 = mul i32 0, %x ;.*\n {2}%f30 = freeze i32 %v30\n/);
    assert.match(result, /ret i32 %v40/);
  });

  it('stops at a value that comes round a loop', () => {
    const loop = `  br label %loop
loop:
  %i = phi i32 [ %v20, %0 ], [ %x, %loop ]
  %fixed = freeze i32 %i
  br i1 %c, label %loop, label %done
done:
  ret i32 %fixed`;
    const result = rewritten(chain(20).replace('  ret i32 %v20', loop));
    assert.match(result, /\[ 0, %0 \].*\n {2}%fixed = freeze i32 %i/);
  });
});
