/** A test's status, as lit spells it. A suite may add its own. */
import type { Problem } from '../../text/problem';

const MEANINGS: Readonly<Record<string, string>> = {
  PASS: 'The test passed',
  FLAKYPASS: 'The test passed on a retry',
  XFAIL: 'The test failed, as XFAIL expects',
  UNSUPPORTED: 'The test did not run, as this configuration does not support it',
  EXCLUDED: 'The test did not run, as its suite leaves it out',
  SKIPPED: 'The test did not run',
  FAIL: 'The test failed',
  XPASS: 'The test failed',
  TIMEOUT: 'The test timed out',
};

export const meaningOf = (status: string): string => MEANINGS[status] ?? 'The test has no verdict';

export const summaryOf = (status: string, [first]: readonly Problem[]): string =>
  meaningOf(status) + (first ? `: ${first.message.split('\n')[0]}` : '');

export function outcomeOf(status: string): 'passed' | 'skipped' | 'failed' | 'errored' {
  if (status === 'PASS' || status === 'FLAKYPASS') return 'passed';
  if (['XFAIL', 'UNSUPPORTED', 'EXCLUDED', 'SKIPPED'].includes(status)) return 'skipped';
  return status === 'FAIL' || status === 'XPASS' ? 'failed' : 'errored';
}

export const isFailure = (status: string): boolean => ['failed', 'errored'].includes(outcomeOf(status));
