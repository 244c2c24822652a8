import { checkValidity } from '../ide/diagnostics';
import { runPasses, type PassChoice } from '../ide/passes';
import { finish } from '../rewrite/work';
import { isError } from '../text/problem';
import { plural } from '../text/wording';
import type { InputOptions } from './input';
import { changeFiles, countsOf, type OutputOptions } from './output';

export type RewriteOptions = PassChoice & OutputOptions;

export const rewrite = (
  files: readonly string[],
  options: RewriteOptions,
  inputOptions: InputOptions,
): Promise<number> =>
  changeFiles(files, options, inputOptions, (source) => {
    const { applied, ...outcome } = finish(runPasses(source, options));
    return {
      ...outcome,
      summary: applied.length
        ? `${plural(applied.length, 'fix', 'fixes')} (${countsOf(applied)})`
        : 'nothing to rewrite',
      reasons: outcome.refusal ? finish(checkValidity(source)).filter(isError) : [],
    };
  });
