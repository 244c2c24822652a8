import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { complaintAboutCode } from '../../server/src/ide/codes';
import { check } from '../support/irlens';

describe('the codes that a user can name', () => {
  it('include every one that the source gives to a warning or a hint', () => {
    const written = /(?:\bcode: |\b(?:warning|warn|hint|rejectedBy)\([^'`;]*, )'([a-z-]+)',/g;
    const codes = readdirSync('server/src', { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .flatMap((file) => [...readFileSync(`server/src/${file}`, 'utf8').matchAll(written)].map(([, code]) => code));
    assert.ok(codes.includes('stale-constant') && codes.includes('unknown-word'));
    assert.deepEqual([...new Set(codes)].filter(complaintAboutCode), []);
  });

  it('are held against a comment, with a fix for each slip', () => {
    const found = check('; irlens: disable=drop-freez,llvm-version,unknown-wrod,everything disable-line=');
    assert.deepEqual(
      found.map(({ text, suggestion }) => [text, suggestion]),
      [
        ['drop-freez', 'drop-freeze'],
        ['unknown-wrod', 'unknown-word'],
        ['everything', undefined],
        ['disable-line=', undefined],
      ],
    );
    assert.equal(found[0].message, "There is no rule or warning 'drop-freez'. Did you mean 'drop-freeze'?");
  });
});
