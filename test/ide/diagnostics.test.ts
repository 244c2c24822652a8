import assert from 'node:assert/strict';
import { NO_CONFIGURATION } from '../../server/src/ide/configuration';
import { Source } from '../../server/src/ide/source';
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
