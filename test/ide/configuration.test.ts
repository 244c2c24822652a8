import assert from 'node:assert/strict';
import { readSettings } from '../../server/src/ide/configuration';
import { Source } from '../../server/src/ide/source';
import { check, diagnosticsOf, rewritten } from '../support/irlens';

const freezes = (first, second = '') =>
  `define i8 @f(i8 noundef %a) {\n  %b = freeze i8 %a ${first}\n  %c = freeze i8 %b ${second}\n  ret i8 %c\n}\n`;
const configured = (text, settings, flags = {}) =>
  new Source(text, {}, { flags, ...readSettings(settings, assert.fail) });
const linesOf = (text) => check(text).map(({ line }) => line);

describe('configuration', () => {
  it('lets a flag win over a comment, and a comment over a setting', () => {
    const { options } = configured(
      '; irlens: target=xe simd=8',
      { target: 'sve', simd: 32, llvmVersion: '15' },
      { target: 'nvptx' },
    );
    assert.deepEqual([options.target, options.simd, options.llvmVersion], ['nvptx', 8, 15]);
  });

  it('follows a comment as it is typed', () => {
    const source = configured(freezes(''), {});
    source.edit([{ start: 0, end: 0, text: '; irlens: target=xe\n' }]);
    assert.equal(diagnosticsOf(source)[0].severity, 'warning');
  });

  it('warns about a wrong option in a comment, and ignores one in a string', () => {
    assert.deepEqual(
      check('; irlens: taget=xe simd=7').map(({ message }) => message),
      ["irlens has no option 'taget'. Did you mean 'target'?", "'simd' takes 8, 16 or 32, not '7'"],
    );
    assert.deepEqual(check('source_filename = "; irlens: simd=7"'), []);
  });

  it('names a wrong setting, and keeps the others', () => {
    const complaints = [];
    const { settings } = readSettings({ simd: 7, target: 'xe', rules: { 'drop-freeze': 'loud' } }, (text) =>
      complaints.push(text),
    );
    assert.deepEqual(settings, { target: 'xe' });
    assert.match(complaints.join('\n'), /irlens\.simd takes .* not 7\nirlens\.rules takes .* not "loud"/);
  });

  it('regrades or turns off a rule', () => {
    const severities = (level) =>
      diagnosticsOf(configured(freezes(''), { rules: { 'drop-freeze': level } })).map((d) => d.severity);
    assert.deepEqual([severities('error'), severities('off')], [['error', 'error'], []]);
  });

  it('silences a rule on a line or in a file, for rewrites too', () => {
    assert.deepEqual(linesOf(freezes('; irlens: disable-line=drop-freeze')), [3]);
    assert.deepEqual(linesOf(freezes('; irlens: disable-next-line=drop-freeze')), [2]);
    assert.deepEqual(linesOf(freezes('; irlens: disable=narrow-imul')), [2, 3]);
    const silenced = freezes('', '; irlens: disable=narrow-imul,drop-freeze');
    assert.deepEqual(linesOf(silenced), []);
    assert.equal(rewritten(silenced), silenced);
  });

  it('never silences an error', () => assert.deepEqual(linesOf('; irlens: disable=syntax\n@g = 1'), [2]));
});
