import assert from 'node:assert/strict';
import { check, errorsIn } from './irlens';
import { assemble, assertAssembles, itWith } from './llvm';

/** Each slip is a module, the text that its one error covers, and the error's message. LLVM must reject it too. */
export function itRejects(slips) {
  for (const [text, covered, message] of slips)
    it(`rejects ${text}`, () => {
      const errors = errorsIn(text);
      assert.deepEqual(
        errors.map((error) => error.text),
        [covered],
      );
      assert.match(errors[0].message, message);
    });
  itWith(['llvm-as-22'], 'rejects only what LLVM rejects', () => {
    for (const [text] of slips) assert.notEqual(assemble(22, text).status, 0, text);
  });
}

export function itAccepts(modules) {
  for (const text of modules)
    it(`accepts ${text}`, () =>
      assert.deepEqual(
        check(text).filter(({ severity }) => severity !== 'hint'),
        [],
      ));
  itWith(['llvm-as-22'], 'accepts only what LLVM accepts', () => modules.forEach((text) => assertAssembles(22, text)));
}

export const RELEASES = [14, 15, 16, 17, 18, 19, 20, 21, 22];

/** The releases for which a module has no error. */
export const releasesAccepting = (text) => RELEASES.filter((llvmVersion) => !errorsIn(text, { llvmVersion }).length);

/** The severity, the covered text and the suggestion of each diagnostic. */
export const summaryOf = (text, options) =>
  check(text, options).map(({ severity, text, suggestion }) => [severity, text, suggestion].filter(Boolean).join(' '));
