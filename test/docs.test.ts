import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { rulesPage } from '../scripts/rules-page';
import { OPTION_SPECS } from '../server/src/ide/configuration';

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const pages = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

describe('the manual', () => {
  it('has the rules as they are defined (`npm run docs` writes the page)', () =>
    assert.equal(read('docs/rules.md'), rulesPage()));

  it('lists every option with its flag, setting and comment', () => {
    const rows = read('docs/settings.md').split('\n');
    for (const [key, { flag, comment }] of Object.entries(OPTION_SPECS))
      assert.ok(
        rows.some((row) => [flag, key, `${comment}=`].every((name) => row.includes(`\`${name}\``))),
        key,
      );
  });

  it('has no dead link, and the README leads to every page', () => {
    for (const page of ['README.md', ...pages])
      for (const [, target] of read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g))
        assert.ok(existsSync(join(dirname(page), target)), `${page} links to ${target}`);
    for (const page of pages) assert.ok(read('README.md').includes(`(${page})`), page);
  });
});
