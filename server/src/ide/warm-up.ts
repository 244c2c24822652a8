import { dialectFor } from '../dialects';
import { finish, type Work } from '../rewrite/work';
import { checkValidity } from './diagnostics';
import { Source } from './source';

/** Checks the examples of the default dialect's rules, which loads its grammar and tables and compiles the common paths. */
export function* warmUp(): Work<void> {
  const { id, rules } = dialectFor('', {});
  for (const [index, { example }] of rules.entries()) {
    finish(checkValidity(new Source(example.before, { id })));
    yield index / rules.length;
  }
}
