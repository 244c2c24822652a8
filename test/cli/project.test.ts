import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectSchema } from '../../scripts/project-schema';
import { expectsErrors } from '../../server/src/ide/lit/expected-errors';
import { scriptOf } from '../../server/src/ide/lit/script';
import { readProject } from '../../server/src/ide/project';
import { open } from '../support/irlens';
import { FREEZE, irlensIn, scratchFolder } from './scratch';

const INVALID = 'define void @f() {\n  ret i8 %x\n}\n';

describe('the project file', () => {
  const scratch = scratchFolder();
  const irlens = (...args) => irlensIn(scratch, args, { encoding: 'utf8' });
  const project = (fields, folder = '.') => scratch.save(`${folder}/irlens.json`, JSON.stringify(fields));
  const found = (...args) =>
    JSON.parse(irlens('check', '--format', 'json', ...args).stdout).map(({ file, diagnostics }) =>
      [file.replaceAll('\\', '/'), ...diagnostics.map(({ severity }) => severity)].join(' '),
    );

  it('is the nearest one above a file, and yields to a comment and a flag', () => {
    scratch.save('irlens.json', '\uFEFF{\r\n"target": "xe"}\r\n');
    project({ rules: { 'drop-freeze': 'off' } }, 'quiet');
    for (const name of ['a/b.ll', 'quiet/a.ll']) scratch.save(name, FREEZE);
    scratch.save('comment.ll', `; irlens: target=generic\n${FREEZE}`);
    scratch.save('triple.ll', `target triple = "x86_64-unknown-linux-gnu"\n${FREEZE}`);
    assert.deepEqual(found('.'), ['a/b.ll warning', 'comment.ll hint', 'quiet/a.ll', 'triple.ll hint']);
    assert.deepEqual(found('--target', 'generic', 'a'), ['a/b.ll hint']);
    assert.equal(irlens('rewrite', 'quiet/a.ll').stdout, FREEZE);
  });

  it('keeps a search, but not a named file, from what it excludes', () => {
    project({ exclude: ['**/Inputs/**', './old/', 'test/*.gen.ll'] }, 'p');
    project({}, 'p/old');
    for (const name of ['Inputs/a', 'test/Inputs/a', 'old/a', 'test/a.gen', 'test/old/a', 'a.gen'])
      scratch.save(`p/${name}.ll`, '');
    assert.deepEqual(found('.', 'p/test', 'p/Inputs/a.ll'), [
      'p/a.gen.ll',
      'p/test/old/a.ll',
      'p/test/old/a.ll',
      'p/Inputs/a.ll',
    ]);
  });

  for (const [text, expected] of [
    ['{"traget": "xe"}', /no key 'traget'. Did you mean 'target'/],
    ['{"irlens.simd": 8}', /no key 'irlens.simd'. Did you mean 'simd'/],
    ['{"simd": 7}', /^simd takes 8, 16 or 32, not 7/],
    ['{"rules": {"drop-freez": "off"}}', /'drop-freez'. Did you mean 'drop-freeze'/],
    ['{"rules": {"drop-freeze": false}}', /for drop-freeze, not false/],
    ['{"rules": ["drop-freeze"]}', /rules takes an object/],
    ['{"exclude": "Inputs"}', /exclude takes a list .* not "Inputs"/],
    ['{"exclude": ["a", "!b"]}', /not "!b"/],
    ['{"inlayHints": "no"}', /inlayHints takes true or false, not "no"/],
    ['{"proofUnroll": -1}', /^proofUnroll takes a whole number/],
    ['{"llvmPath": "/bin"}', /'llvmPath' is only a setting/],
    ['{"simd": 8,}', /not JSON/],
    ['[]', /one object/],
  ])
    it(`has its fault named in ${text}`, () => {
      const { complaints } = readProject('irlens.json', text);
      assert.equal(complaints.length, 1);
      assert.match(complaints[0], expected);
    });

  it('with a fault gives status 2 and one message, and nothing is rewritten', () => {
    project({ rule: { 'drop-freeze': 'off' } });
    for (const name of ['a.ll', 'b/b.ll']) scratch.save(name, FREEZE);
    const { status, stdout, stderr } = irlens('check', '.');
    assert.equal(
      stderr,
      `irlens: ${join(scratch.path, 'irlens.json')}: There is no key 'rule'. Did you mean 'rules'?\n`,
    );
    assert.match(stdout, /2 hints in 2 files/);
    assert.deepEqual([status, irlens('rewrite', '--write', 'a.ll').status], [2, 2]);
    assert.equal(readFileSync(join(scratch.path, 'a.ll'), 'utf8'), FREEZE);
  });

  it('takes every key and default of its schema', () => {
    const defaults = Object.entries(projectSchema().properties).map(([key, schema]) => [key, schema.default ?? null]);
    assert.deepEqual(readProject('irlens.json', JSON.stringify(Object.fromEntries(defaults))).complaints, []);
  });

  it('marks the errors that a test expects, which then do not set the status', () => {
    scratch.save('a.ll', `; RUN: not llvm-as < %s\n${INVALID}`);
    assert.equal(irlens('check', 'a.ll').status, 1);
    project({});
    const { status, stdout } = irlens('check', '--fail-on', 'hint', 'a.ll');
    assert.equal(status, 0);
    assert.match(stdout, /error: .* \(expected by the RUN line\)[^]*\n\d expected errors? in 1 file\n$/);
    const [{ severity, expected }] = JSON.parse(irlens('check', '--format', 'json', '.').stdout)[0].diagnostics;
    assert.deepEqual([severity, expected], ['error', true]);
    assert.equal(
      JSON.parse(irlens('check', '--format', 'sarif', '.').stdout).runs[0].results[0].suppressions.length,
      1,
    );
    scratch.save('b.ll', `; RUN: llvm-as < %s\n${INVALID}`);
    assert.equal(irlens('check', '.').status, 1);
  });

  for (const [run, expected] of [
    ['not opt -S %s 2>&1 | FileCheck %s', true],
    ['not --crash llc <%s', true],
    ['split-file %s %t && not llvm-as %t/a.ll', true],
    ['llvm-as -disable-verify %s -o - | not opt', true],
    ['opt %s | not grep add', false],
    ['not not opt %s', false],
    ['not llvm-as %S/Inputs/bad.ll', false],
    ['not opt -passes=nonsense %s\n; RUN: opt %s', false],
  ])
    it(`${expected ? 'expects' : 'expects no'} errors under ${JSON.stringify(run)}`, () =>
      assert.equal(expectsErrors(scriptOf(open(`; RUN: ${run}\n`).document)), expected));
});
