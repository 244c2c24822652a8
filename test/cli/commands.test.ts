import assert from 'node:assert/strict';
import { chmodSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sarifSchema from '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json';
import Ajv from 'ajv-draft-04';
import { applyPatch } from 'diff';
import { version } from '../../package.json';
import { fixture } from '../support/fixtures';
import { irlens } from '../support/irlens';

const FREEZE = '; größe\ndefine i8 @f(i8 noundef %a) {\n\t%b = freeze i8 %a\n\tret i8 %b\n}\n';
const DROPPED = '; größe\ndefine i8 @f(i8 noundef %a) {\n\tret i8 %a\n}\n';

describe('the command line', () => {
  let folder;
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'irlens-'))));
  afterEach(() => rmSync(folder, { recursive: true }));
  const saved = (name, content) => (writeFileSync(join(folder, name), content), join(folder, name));

  it('quotes the line with a caret, in colour only when asked', () => {
    const { stdout, status } = irlens(['check', '-'], { input: FREEZE });
    const message = 'This freeze has no effect: %a is never undef or poison [drop-freeze]';
    assert.equal(stdout, `-:3:7: hint: ${message}\n 3 | \t%b = freeze i8 %a\n   | \t     ^~~~~~\n1 hint in 1 file\n`);
    assert.equal(status, 0);
    assert.ok(irlens(['check', '-'], { input: FREEZE, env: { FORCE_COLOR: '1' } }).stdout.includes('\x1b[36m'));
  });

  it("does not pass a file's control characters to the terminal", () => {
    const { stdout } = irlens(['check', '-'], { input: '@g = \x1b[2J' });
    assert.match(stdout, /@g = .*\[2J/);
    assert.ok(!stdout.includes('\x1b'));
  });

  it('searches folders, and gives JSON for every file', () => {
    mkdirSync(join(folder, 'inner'));
    const files = [saved('a.ll', ''), saved('inner/b.ll', '@g = 1')];
    saved('notes.txt', 'not IR');
    const { stdout, status } = irlens(['check', '--format', 'json', folder]);
    const [clean, broken] = JSON.parse(stdout);
    assert.deepEqual([clean, broken.file, status], [{ file: files[0], diagnostics: [] }, files[1], 1]);
    const { message, ...place } = broken.diagnostics[0];
    assert.deepEqual(place, { line: 1, column: 6, endLine: 1, endColumn: 7, severity: 'error', code: 'syntax' });
    assert.match(message, /^Expected .*, found '1'$/);
  });

  it('gives the same reports from several threads, in order', () => {
    const padding = `;${' '.repeat(2_000_000)}\n`;
    const files = [0, 1, 2, 3, 4].map((at) => saved(`${at}.ll`, padding + '\n'.repeat(at) + FREEZE));
    const reports = JSON.parse(irlens(['check', '--format', 'json', folder]).stdout);
    assert.deepEqual(
      reports.map(({ file, diagnostics }) => [file, diagnostics[0].line]),
      files.map((file, at) => [file, at + 4]),
    );
  });

  it('fails on warnings when asked', () => {
    const statusOn = (...args) => irlens(['check', ...args, '-'], { input: FREEZE }).status;
    const xe = ['--target', 'xe'];
    assert.deepEqual(
      [statusOn(...xe), statusOn('--fail-on', 'warning'), statusOn(...xe, '--fail-on', 'warning')],
      [0, 0, 1],
    );
  });

  it('writes SARIF', () => {
    const [{ tool, results }] = JSON.parse(irlens(['check', '--format', 'sarif', saved('a b.ll', FREEZE)]).stdout).runs;
    const { artifactLocation, region } = results[0].locations[0].physicalLocation;
    assert.deepEqual([results[0].ruleId, results[0].level, region.startLine], ['drop-freeze', 'note', 3]);
    assert.match(artifactLocation.uri, /^file:.*a%20b\.ll$/);
    assert.ok(tool.driver.rules.some(({ id }) => id === 'drop-freeze'));
  });

  it('writes SARIF that its schema accepts', () => {
    const files = [
      saved('a.ll', FREEZE),
      saved('b [1].ll', 'define i8 @f() {\n  %a = add i8 1, 2\n  ret i16 %a\n}\n'),
      'absent.ll',
    ];
    const log = JSON.parse(irlens(['check', '--format', 'sarif', ...files]).stdout);
    const validate = new Ajv({ strict: false, unicodeRegExp: false, validateFormats: false }).compile(sarifSchema);
    assert.ok(log.runs[0].results.some(({ relatedLocations }) => relatedLocations.length));
    assert.ok(validate(log), JSON.stringify(validate.errors));
    assert.ok(!validate({ ...log, runs: [{ ...log.runs[0], results: [{ level: 'hint' }] }] }));
  });

  const encodings = {
    'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
    'UTF-16 with CRLF': (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'big-endian UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
    'Latin-1': (text) => Buffer.from(text, 'latin1'),
  };
  for (const [name, encode] of Object.entries(encodings)) {
    it(`rewrites ${name} in place as it was saved`, () => {
      const file = saved('a.ll', encode(FREEZE));
      const { stdout, stderr } = irlens(['rewrite', '--write', file]);
      assert.deepEqual([stdout, stderr], ['', `${file}: 1 fix (1 drop-freeze)\n`]);
      assert.deepEqual(readFileSync(file), encode(DROPPED));
      assert.deepEqual(readdirSync(folder), ['a.ll']);
    });
  }

  it('writes through a link, and keeps the mode', function () {
    if (process.platform === 'win32') return this.skip();
    const [file, link] = [saved('a.ll', FREEZE), join(folder, 'link.ll')];
    chmodSync(file, 0o640);
    symlinkSync(file, link);
    irlens(['rewrite', '--write', link]);
    assert.deepEqual(
      [readFileSync(file, 'utf8'), statSync(file).mode & 0o777, lstatSync(link).isSymbolicLink()],
      [DROPPED, 0o640, true],
    );
  });

  it('changes nothing in a file with errors, and shows them', () => {
    const input = `${FREEZE}@g = 1`;
    const { stdout, stderr, status } = irlens(['rewrite', '-'], { input });
    assert.deepEqual([stdout, status], [input, 1]);
    assert.match(stderr, /^-:6:6: error: .*1 error, so nothing was rewritten\n$/s);
  });

  it('prints a diff that gives the rewritten text', () => {
    for (const input of [fixture('spir64-sad.ll'), fixture('clang22-O2-debug.ll'), FREEZE.trimEnd()]) {
      const output = (...args) => irlens(['rewrite', '--target', 'xe', ...args, '-'], { input }).stdout;
      assert.equal(applyPatch(input, output('--diff')), output());
    }
  });

  it('prints ranges', () => {
    const input = 'define i8 @"a b"(i1) {\n  %w = sext i1 %0 to i8\n  ret i8 %w\n}';
    assert.deepEqual(JSON.parse(irlens(['ranges', '--format', 'json', '-'], { input }).stdout), [
      { function: 'a b', value: '%0', line: 1, bits: 1, umin: '0', umax: '1', smin: '-1', smax: '0' },
      { function: 'a b', value: '%w', line: 2, bits: 8, umin: '0', umax: '255', smin: '-1', smax: '0' },
    ]);
    assert.equal(
      irlens(['ranges', '-'], { input }).stdout,
      'a b\n  1  %0  i1    any\n  2  %w  i8    0 to 255 (signed -1 to 0)\n',
    );
  });

  it('explains a rule, and knows its version', () => {
    assert.match(irlens(['rules', 'xe-replace-abs']).stdout, /by default on xe.*Before:.*After:.*genx\.absi/s);
    assert.equal(irlens(['--version']).stdout, `${version}\n`);
  });

  const wrongCalls = [
    [['check', '--formt', 'json', 'a.ll'], /Did you mean --format/],
    [['check', '--target', 'x86', 'a.ll'], /takes auto, generic/],
    [['rewrite', '--passes', 'drop-freez', 'a.ll'], /Did you mean 'drop-freeze'/],
    [['rewrite', '--write', '--diff', 'a.ll'], /cannot be used with/],
    [['rewrite', '--write', '-'], /cannot replace standard input/],
    [['ranges', 'absent.ll'], /absent\.ll: No such file/],
    [[], /Usage: irlens/],
  ];
  for (const [args, cause] of wrongCalls) {
    it(`refuses 'irlens ${args.join(' ')}' with its cause`, () => {
      const { status, stderr } = irlens(args);
      assert.equal(status, 2);
      assert.match(stderr, cause);
      assert.doesNotMatch(stderr, /^\s+at /m);
    });
  }
});
