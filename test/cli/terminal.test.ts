import assert from 'node:assert/strict';
import { DROPPED, FREEZE, irlensIn, scratchFolder } from './scratch';

const CONTROLS = '\x1b]0;title\x07\x9b2J\x7f';
const hostile = (text) => text.replaceAll('%a', `%"${CONTROLS}"`).replace('@f', `@"${CONTROLS}"`);

describe('control characters', () => {
  const scratch = scratchFolder();
  const name = process.platform === 'win32' ? 'a.ll' : `a${CONTROLS}.ll`;

  for (const args of [
    ['check'],
    ['check', '--format', 'json'],
    ['check', '--format', 'sarif'],
    ['check', `--${CONTROLS}`],
    ['ranges'],
    ['ranges', '--format', 'json'],
    ['rewrite'],
    ['rewrite', '--diff'],
    ['rewrite', `absent${CONTROLS}`],
  ]) {
    it(`do not reach a terminal from '${encodeURI(args.join('_')).replaceAll('_', ' ')}'`, () => {
      scratch.save(name, hostile(FREEZE));
      scratch.save('terminal.cjs', 'process.stdout.isTTY = true;');
      const env = { NO_COLOR: '1', NODE_OPTIONS: '--require ./terminal.cjs' };
      const { stdout, stderr } = irlensIn(scratch, [...args, name], { env, encoding: 'utf8' });
      assert.match(stdout + stderr, /title/);
      assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\t\n]/u);
    });
  }

  it('stay as they are in a pipe, and in the values of JSON', () => {
    const output = (...args) => irlensIn(scratch, [...args, '-'], { input: hostile(FREEZE), encoding: 'utf8' }).stdout;
    assert.equal(output('rewrite').split('\n')[0], hostile(DROPPED).split('\n')[0]);
    assert.equal(JSON.parse(output('ranges', '--format', 'json'))[0].function, CONTROLS);
  });
});
