import { finish, type Work } from '../rewrite/work';
import { catalogue } from './catalogue';
import { checkValidity } from './diagnostics';
import { Source } from './source';

/** Checks the rules' own examples, which loads the grammars and the tables and has V8 compile the common paths. */
export function* warmUp(): Work<void> {
  const examples = catalogue().flatMap(({ definitions }) => definitions.slice(0, 1));
  for (const [index, { dialect, rule }] of examples.entries()) {
    const source = new Source(rule.example.before, { id: dialect.id });
    finish(checkValidity(source));
    yield index / examples.length;
  }
}
