import assert from 'node:assert/strict';
import { errorsIn, rewritten } from '../../../support/irlens';

const nested = (open, core, close, depth = 997) => open.repeat(depth) + core + close.repeat(depth);
const inFunction = (body) => `define void @f(<2 x i8> %v, ptr %p) {\n  ${body}\n  ret void\n}\n`;
const messagesOf = (text) => errorsIn(text).map(({ message }) => message);

describe('the verifier, near the limits', () => {
  for (const [title, text] of Object.entries({
    'function types': `declare void @f(${nested('void (', 'i8', ')*')})`,
    structs: inFunction(`%r = load ${nested('{', 'i8', '}')}, ptr %p`),
    'pointers within structs': `declare void @f(${nested('{', 'i8', `${'*'.repeat(900)}}`, 20)})`,
    'constant expressions': inFunction(`%r = add i64 1, ${nested('add (i64 1, i64 ', '1', ')')}`),
    metadata: `!named = !{!0}\n!0 = ${nested('!{', '', '}')}`,
  }))
    it(`reads and rewrites deeply nested ${title}`, () => {
      assert.deepEqual(messagesOf(text), []);
      assert.equal(rewritten(text), text);
    });

  it('finds a slip at the bottom of deeply nested function types', () =>
    assert.deepEqual(messagesOf(`declare void @f(${nested('void (', '<0 x i8>', ')*')})`), [
      'A vector cannot have 0 lanes',
    ]));

  for (const lanes of ['-1', '4294967296'])
    it(`gives one error for a mask of ${lanes} lanes`, () =>
      assert.deepEqual(
        messagesOf(inFunction(`%r = shufflevector <2 x i8> %v, <2 x i8> poison, <${lanes} x i32> <i32 poison, i32 1>`)),
        [`A vector cannot have ${lanes} lanes`],
      ));
});
