import { dialectFor } from '../dialects';
import { finish, type Work } from '../rewrite/work';
import { checkValidity } from './diagnostics';
import { Source } from './source';

/** Reads the default dialect's sample, which readies the parser, and then checks it, which loads the tables. */
export function* warmUp(): Work<void> {
  const { id, sample = '' } = dialectFor('', {});
  const source = new Source(sample, { id });
  yield 0;
  finish(checkValidity(source));
}
