import assert from 'node:assert/strict';
import { check, rewritten } from '../../../support/irlens';

const passes = ['drop-freeze'];

const frozen = (operation) =>
  `define i8 @f(i8 noundef %sure, i8 %any) {\n  %x = ${operation}\n  %r = freeze i8 %x\n  ret i8 %r\n}`;
const drops = (text, options) => !rewritten(text, { passes, ...options }).includes('freeze');

describe('drop-freeze', () => {
  it('drops a freeze of flag-free arithmetic on well-defined values', () => {
    for (const operation of ['add i8 %sure, 1', 'shl i8 %sure, 7']) assert.ok(drops(frozen(operation)), operation);
  });

  it('keeps a freeze of what may be poison or undef, and says nothing', () => {
    for (const operation of ['add i8 %any, 1', 'add nsw i8 %sure, 1', 'shl i8 1, %sure', 'add i8 %sure, undef']) {
      assert.ok(!drops(frozen(operation)), operation);
      assert.deepEqual(check(frozen(operation)), []);
    }
  });

  it('drops an unproved freeze when asked', () => assert.ok(drops(frozen('add i8 %any, 1'), { unsafe: true })));

  it('drops every freeze on Xe, and names the risk', () => {
    const text = frozen('add i8 %any, 1');
    const [{ severity, message }] = check(text, { target: 'xe' });
    assert.equal(severity, 'warning');
    assert.match(message, /%x may be poison/);
    assert.ok(drops(text, { target: 'xe' }));
  });

  it('turns what is undefined into zero on Xe', () => {
    const constants = [
      ['i1', 'undef', 'false'],
      ['ptr', 'poison', 'null'],
      ['half', 'poison', 'zeroinitializer'],
      ['<2 x i8>', '<i8 poison, i8 3>', '<i8 0, i8 3>'],
    ];
    for (const [type, before, after] of constants) {
      const text = `define ${type} @f() {\n  %r = freeze ${type} ${before}\n  ret ${type} %r\n}`;
      assert.equal(rewritten(text, { passes, target: 'xe' }), `define ${type} @f() {\n  ret ${type} ${after}\n}`);
      assert.equal(rewritten(text, { passes }), text);
    }
  });
});
