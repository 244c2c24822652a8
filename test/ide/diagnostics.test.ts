import assert from 'node:assert/strict';
import { NO_CONFIGURATION } from '../../server/src/ide/configuration';
import { describeValue } from '../../server/src/ide/range-hover';
import { Source } from '../../server/src/ide/source';
import { constant, full, signed, unsigned, within } from '../../server/src/range/range';
import { check, diagnosticsOf } from '../support/irlens';

describe('diagnostics', () => {
  it('are at most 1,000, the most severe first, and one that counts the rest', () => {
    const freezes = Array.from({ length: 1200 }, (_, at) => `  %v${at + 1} = freeze i8 %v${at}\n`).join('');
    const found = check(`define i8 @f(i8 noundef %v0) {\n${freezes}  ret i8 %v1200\n}\n@g = 1`);
    assert.deepEqual([found.length, found[0].severity], [1001, 'error']);
    assert.match(found.at(-1).message, /^201 more diagnostics left out/);
  });

  it('survive a fault in one rule', () => {
    const faults = [];
    const text = 'define i8 @f(i8 noundef %a) {\n  %b = freeze i8 %a\n  ret i8 %b\n}';
    const source = new Source(text, {}, NO_CONFIGURATION, (_error, during) => faults.push(during));
    const [unit] = source.document.units;
    const findings = unit.findings.bind(unit);
    unit.findings = (rule) => (rule === 'fold-identity-shuffle' ? assert.fail('a fault') : findings(rule));
    assert.deepEqual(
      diagnosticsOf(source).map(({ code }) => code),
      ['drop-freeze'],
    );
    assert.deepEqual(faults, ['fold-identity-shuffle']);
  });

  it('follow a text into and out of being bitcode', () => {
    const source = new Source('C\uFFFD', {});
    source.edit([{ start: 0, end: 0, text: 'B' }]);
    assert.deepEqual([source.text, diagnosticsOf(source)[0].code], ['BC\uFFFD', 'unreadable']);
    source.edit([{ start: 0, end: 0, text: ';' }]);
    assert.deepEqual([source.text, diagnosticsOf(source)], [';BC\uFFFD', []]);
  });

  it('name bitcode and the tool that reads it', () => {
    assert.match(
      check('BC\uFFFD\uFFFD5\x14')
        .map(({ message }) => message)
        .join(),
      /^This is LLVM bitcode.*llvm-dis$/,
    );
  });
});

describe('the hover of a range', () => {
  const lines = (range, more) =>
    describeValue(
      { name: '%x', type: `i${range?.bits}`, range, reasons: [], notes: [], ...more },
      (at) => `line ${at}`,
    ).split(/ *\n+/);

  it('gives the type, the upper bound, then the intervals', () => {
    assert.deepEqual(lines(unsigned(32, 0n, 1023n)), [
      '`i32 %x` **≤ 1023** (0x3ff, 10 bits)',
      'unsigned and signed 0 to 1023',
    ]);
    assert.deepEqual(lines(signed(8, -4n, 3n)), [
      '`i8 %x` **≤ 255** (0xff, 8 bits)',
      'unsigned 0 to 255',
      'signed -4 to 3',
    ]);
    assert.deepEqual(lines(constant(8, 254n)), ['`i8 %x` **= 254** (0xfe, 8 bits)', 'signed -2']);
    assert.deepEqual(lines(full(1)), ['`i1 %x` **≤ 1** (true or false)']);
  });

  it('gives known bits only where they add something', () => {
    assert.equal(lines(within(32, { umax: 61n, zeros: 2n, ones: 1n })).at(-1), 'known bits `?? ??01`');
  });

  it("keeps a document's text as text", () => {
    const shown = lines(full(1), { name: '%"`x`"', reasons: [{ text: '[a](command:b) <i>', at: { start: 3 } }] });
    assert.deepEqual([shown[0].slice(0, 15), shown[1]], ['`` i1 %"`x`" ``', '- \\[a\\](command:b) \\<i\\>, line 3']);
  });

  it('names the limit on width', () => assert.match(lines(undefined)[0], /limit is 1,024 bits/));
});
