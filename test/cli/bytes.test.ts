import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import fc from 'fast-check';
import { SavedText } from '../../server/src/cli/saved-text';
import { COMMAND } from '../support/irlens';
import { DROPPED, FREEZE, irlensIn, scratchFolder } from './scratch';

const latin1 = (text) => Buffer.from(text, 'latin1');
const named = (text) => text.replaceAll('%a', '%"größe"').replace('{', '{ ; é');
const SAVED_AS = {
  'UTF-8': (text) => Buffer.from(named(text)),
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${named(text)}`),
  'Latin-1': (text) => latin1(named(text)),
  'UTF-8 with stray bytes': (text) => Buffer.concat([latin1('; \xf0\x9f \xff\n'), Buffer.from(named(text))]),
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  'no last newline': (text) => Buffer.from(text.trimEnd()),
  'UTF-16': (text) => Buffer.from(`\uFEFF${named(text)}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\uFEFF${named(text)}`, 'utf16le').swap16(),
};

describe("a file's own bytes", () => {
  const scratch = scratchFolder();

  function assertDiffApplies(name, before, after, given = name) {
    const file = scratch.save(name, before);
    const { stdout: input } = irlensIn(scratch, ['rewrite', '--diff', '--', given]);
    for (const [program, ...args] of [
      ['patch', '--batch', '--fuzz=0', '-p0'],
      ['git', 'apply', '-p0'],
    ]) {
      scratch.save(name, before);
      const { status, stdout, stderr } = spawnSync(program, args, { cwd: scratch.path, input });
      assert.equal(status, 0, `${program}: ${stdout}${stderr}`);
      assert.deepEqual(readFileSync(file), Buffer.from(after), program);
    }
  }

  for (const [name, save] of Object.entries(SAVED_AS)) {
    it(`come back from rewrite in ${name}`, () =>
      assert.deepEqual(irlensIn(scratch, ['rewrite', '-'], { input: save(FREEZE) }).stdout, save(DROPPED)));
  }

  describe('with patch and git apply', () => {
    before(function () {
      if (process.platform === 'win32' || ['patch', 'git'].some((each) => spawnSync(each, ['--version']).error))
        this.skip();
    });

    for (const [name, save] of Object.entries(SAVED_AS))
      it(`take the diff of ${name}`, () => assertDiffApplies('a.ll', save(FREEZE), save(DROPPED)));

    for (const name of ['a b.ll', 'in ner/größe.ll', ' a"b\\c.ll', 'a\tb\n\x1b\x9b.ll', '-a.ll'])
      it(`take the diff under the name ${encodeURI(name)}`, () => assertDiffApplies(name, FREEZE, DROPPED));

    it('take the diff through a link or an absolute path', () => {
      symlinkSync('a.ll', join(scratch.path, 'link.ll'));
      for (const given of ['link.ll', join(scratch.path, 'a.ll')]) assertDiffApplies('a.ll', FREEZE, DROPPED, given);
    });
  });

  it('stay around any edit, whatever they are', () => {
    const side = fc.uint8Array({ maxLength: 12 });
    fc.assert(
      fc.property(side, side, (head, tail) => {
        const around = (middle) => Buffer.concat([latin1(';'), head, Buffer.from(middle), tail]);
        const saved = new SavedText(around('<old>'));
        const start = saved.text.indexOf('<old>');
        assert.deepEqual(saved.edited([{ start, end: start + 5, text: 'né' }]), around('né'));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('stay in a name or a comment that a fix moves, though others read alike', () => {
    const head = '@s = constant [1 x i8] c"\xe8" ; \xe0\ndefine i8 @f(i8 noundef %"\xe9") {\n';
    const input = latin1(`${head}  %b = freeze i8 %"\xe9" ; \xe1\n  ret i8 %b\n}\n`);
    const { stdout } = irlensIn(scratch, ['rewrite', '-'], { input });
    assert.equal(stdout.toString('latin1'), `${head}  ; \xe1\n  ret i8 %"\xe9"\n}\n`);
  });

  it('stay in a comment that a fix updates', () => {
    const body = (lines, label) =>
      latin1(
        `define i8 @f(i8 noundef %0) {\n${lines}\n  br label %${label}\n${label}:  ; preds = %1 \xe9\n` +
          `  br label %x\nx:  ; preds = %${label} \xe8\n  ret i8 %0\n}\n`,
      );
    const { stdout } = irlensIn(scratch, ['rewrite', '-'], {
      input: body('\n  %2 = freeze i8 %0\n  store i8 %2, ptr undef', 3),
    });
    assert.equal(stdout.toString('latin1'), body('\n  store i8 %0, ptr undef', 2).toString('latin1'));
  });

  it('are never guessed for text that a fix copies', () => {
    const saved = new SavedText(latin1('c"\xe9" c"\xe8"'));
    for (const text of ['c"\uFFFD"', '; \uFFFD', '\uFFFD', '%"\\EF\\BF\\BD"'])
      assert.throws(() => saved.edited([{ start: 0, end: 0, text }]), /would change bytes/);
  });

  it('count in the length of a string', () => {
    const statusOf = (input) => irlensIn(scratch, ['check', '-'], { input }).status;
    const strings = (length) => `@a = constant [${length} x i8] c"é\xa9"\n@b = constant [${length} x i8] c"è\xa9"\n`;
    assert.deepEqual([latin1(strings(2)), strings(4), latin1(strings(9))].map(statusOf), [0, 0, 1]);
  });

  it('are named as the cause when only stray ones tell two names apart', () => {
    const input = latin1('@"\xe9" = global i8 0\n@"\xe8" = global i8 0\n');
    const { status, stderr } = irlensIn(scratch, ['check', '-'], { input });
    assert.equal(status, 2);
    assert.match(String(stderr), /lines 1 and 2 differ only in bytes that are not valid UTF-8/);
  });

  it('are named as bitcode', () => {
    for (const magic of ['BC\xc0\xde5\x14', '\xde\xc0\x17\x0b\0'])
      assert.match(String(irlensIn(scratch, ['check', scratch.save('a.ll', latin1(magic))]).stderr), /bitcode/);
  });

  it('are refused past the limit before standard input ends', async () => {
    const child = spawn(process.execPath, [COMMAND, 'check', '-']);
    const megabyte = Buffer.alloc(2 ** 20, ' ');
    child.stdin.on('error', () => child.stdin.destroy());
    for (let count = 0; count <= 256; count++) child.stdin.write(megabyte);
    const [[status], said] = await Promise.all([once(child, 'exit'), readAll(child.stderr)]);
    assert.deepEqual([status, said], [2, 'irlens: -: The file is larger than the limit of 256 MiB\n']);
  });
});
