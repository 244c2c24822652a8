/**
 * A case is a comment and a module. The comment is `; valid`, or the releases that reject the module and the message
 * for the last of them, whose error covers the text in «». An indented case is the body of a function.
 *
 * The releases are those of `llvm-as`. With PROBE_LLVM=1 each one is asked again, which takes a few minutes.
 */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { includes, parseReleases } from '../../../../server/src/dialects/llvm/vocabulary/releases';
import { errorsIn } from '../../../support/irlens';
import { assemble, itWith } from '../../../support/llvm';
import { RELEASES } from '../../../support/slips';

const FOLDER = 'test/dialects/llvm/verify/cases';

function readCase(block) {
  const [, releases = '', message, written] = /^; (?:valid|([-\d,]+): ([^\n]*))\n(.*)$/s.exec(block);
  const marked = written[0] === ' ' ? `define void @f(i32 %a, i1 %c, i8* %p) {\n${written}\n  ret void\n}` : written;
  return {
    title: written.replace(/\s+/g, ' ').trim(),
    text: marked.replace(/[«»]/g, ''),
    at: { start: marked.indexOf('«'), end: marked.indexOf('»') - 1 },
    rejecting: RELEASES.filter((release) => includes(parseReleases(releases), release)),
    message,
  };
}

function assertCase({ text, at, rejecting, message }) {
  assert.deepEqual(
    RELEASES.filter((llvmVersion) => errorsIn(text, { llvmVersion }).length),
    rejecting,
  );
  const isAlwaysWrong = rejecting.length === RELEASES.length;
  assert.equal(errorsIn(text).length, isAlwaysWrong ? 1 : 0, 'errors with no release chosen');
  if (!message) return;
  const [error] = errorsIn(text, isAlwaysWrong ? {} : { llvmVersion: rejecting.at(-1) });
  assert.equal(error.message.replace(/ \(an error .*\)$/, ''), message);
  assert.deepEqual(error.at, at);
}

for (const file of readdirSync(FOLDER))
  describe(`the verifier, on ${file.replace('.txt', '')}`, () => {
    const cases = readFileSync(`${FOLDER}/${file}`, 'utf8').trimEnd().split('\n\n').map(readCase);
    for (const each of cases) it(each.title, () => assertCase(each));
    for (const release of process.env.PROBE_LLVM ? RELEASES : [])
      itWith([`llvm-as-${release}`], `has the verdicts of LLVM ${release}`, () => {
        for (const { text, rejecting } of cases)
          assert.equal(assemble(release, text).status !== 0, rejecting.includes(release), text);
      });
  });
