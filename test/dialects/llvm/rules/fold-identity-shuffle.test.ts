import assert from 'node:assert/strict';
import { runPasses } from '../../../../server/src/ide/passes';
import { finish } from '../../../../server/src/rewrite/work';
import { check, open, rewritten } from '../../../support/irlens';

const passes = ['fold-identity-shuffle'];

const shuffle = (mask, { second = '%w', type = '<2 x i8>', result = type } = {}) =>
  `define ${result} @f(${type} %v, ${type} %w) {\n  %r = shufflevector ${type} %v, ${type} ${second}, ${mask}\n  ret ${result} %r\n}`;
const returned = (text, options) => /ret .* (\S+)\n/.exec(rewritten(text, { passes, ...options }))[1];

describe('fold-identity-shuffle', () => {
  it('folds to either operand', () => {
    assert.equal(returned(shuffle('<2 x i32> <i32 0, i32 1>')), '%v');
    assert.equal(returned(shuffle('<2 x i32> <i32 2, i32 3>')), '%w');
    assert.equal(returned(shuffle('<2 x i32> <i32 poison, i32 3>')), '%w');
    assert.equal(returned(shuffle('<2 x i32> <i32 2, i32 1>', { second: '%v' })), '%v');
    assert.equal(returned(shuffle('<1 x i32> zeroinitializer', { type: '<1 x i8>' })), '%v');
  });

  it('does not fire on a shuffle that moves, mixes, repeats or drops lanes', () => {
    for (const text of [
      shuffle('<2 x i32> <i32 1, i32 0>'),
      shuffle('<2 x i32> <i32 0, i32 3>'),
      shuffle('<2 x i32> zeroinitializer'),
      shuffle('<2 x i32> splat (i32 1)'),
      shuffle('<2 x i32> poison'),
      shuffle('<1 x i32> zeroinitializer', { result: '<1 x i8>' }),
      shuffle('<vscale x 1 x i32> zeroinitializer', { type: '<vscale x 1 x i8>' }),
    ])
      assert.equal(returned(text, { unsafe: true }), '%r', text);
  });

  it('folds a mask with an undef lane only when asked', () => {
    const text = shuffle('<2 x i32> <i32 0, i32 undef>');
    assert.deepEqual(check(text), []);
    assert.deepEqual([returned(text), returned(text, { unsafe: true })], ['%r', '%v']);
  });

  it('takes a chain in one round, though each link shows only once the last is folded', () => {
    const link = (at) => `  %v${at + 1} = shufflevector <2 x i8> %v${at}, <2 x i8> %v0, <2 x i32> <i32 0, i32 3>\n`;
    const text = `define <2 x i8> @f(<2 x i8> %v0) {\n${Array.from({ length: 3000 }, (_, at) => link(at)).join('')}  ret <2 x i8> %v3000\n}`;
    const { text: result, applied } = finish(runPasses(open(text)));
    assert.equal(result, 'define <2 x i8> @f(<2 x i8> %v0) {\n  ret <2 x i8> %v0\n}');
    assert.equal(applied.length, 3000);
  });

  it('ends on unreachable shuffles that use each other', () => {
    const link = (to, from) =>
      `  %${to} = shufflevector <1 x i8> %${from}, <1 x i8> poison, <1 x i32> zeroinitializer\n`;
    const around = (body) => `define void @f() {\n  ret void\ndead:\n${body}  ret void\n}`;
    assert.equal(rewritten(around(link('a', 'b') + link('b', 'a')), { passes }), around(link('b', 'b')));
  });
});
