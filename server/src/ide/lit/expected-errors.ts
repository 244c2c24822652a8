import type { Problem } from '../../text/problem';
import { callsOf, type Call } from './calls';
import type { Script } from './script';

const READERS = new Set(['llvm-as', 'opt', 'llc', 'lli', 'llvm-link', 'llvm-extract', 'verify-uselistorder']);

const namesTest = ({ words }: Call): boolean => words.some((word) => /^<?%s$/.test(word));
/** What comes from a pipe or a scratch file is taken to be made from the test. */
const namesOtherInput = ({ words }: Call): boolean => words.some((word) => /^<?%[Sp]\//.test(word));
const verifies = ({ words }: Call): boolean => !words.some((word) => /^--?disable-verify$/.test(word));

/** A reader must fail on it, and none must take it as it is. */
export function expectsErrors(script: Script): boolean {
  const readers = callsOf(script).filter(({ program }) => READERS.has(program));
  return (
    readers.some((call) => call.mustFail && (namesTest(call) || !namesOtherInput(call))) &&
    !readers.some((call) => !call.mustFail && namesTest(call) && verifies(call))
  );
}

export const asExpected = (error: Problem): Problem => ({
  ...error,
  message: `${error.message} (expected by the RUN line)`,
  isExpected: true,
});
