import { abridged, plural } from '../../../text/wording';
import type { StructOf } from '../model/result-type';
import type { FunctionType, Type } from '../model/types';
import type { Signature } from './table';
import { isReferable, unmetExpectation } from './type-pattern';

/** How a function's type differs from a signature. */
export interface Mismatch {
  /** Set when even the number of parameters differs, so that another release's signature may have been meant. */
  readonly isRemote?: boolean;
  /** Follows the intrinsic's name in a sentence. Most are never shown, as another release's signature fits. */
  complaint(): string;
}

/** The result as the signature lists it: a struct by its fields, and `void` as nothing unless it is overloaded. */
function resultsOf(returns: Type, count: number, structOf: StructOf): readonly Type[] {
  if (count > 1) return structOf(returns)?.fields ?? [returns];
  return count === 0 && returns.kind === 'void' ? [] : [returns];
}

/** The first way in which a function's type is not an instance of the signature. */
export function mismatchOf(signature: Signature, type: FunctionType, structOf: StructOf): Mismatch | undefined {
  const { results, parameters, variadic } = signature;
  if (type.parameters.length !== parameters.length)
    return {
      isRemote: true,
      complaint: () => `has ${plural(parameters.length, 'parameter')}, not ${type.parameters.length}`,
    };
  if (type.isVariadic !== variadic)
    return { complaint: () => (variadic ? "ends its parameters with '...'" : 'is not variadic') };

  const actualResults = resultsOf(type.returns, results.length, structOf);
  if (actualResults.length !== results.length) {
    const expected = results.length ? `a struct of ${results.length} fields` : "'void'";
    return { complaint: () => `returns ${expected}, not '${abridged(type.returns.text)}'` };
  }

  const patterns = [...results, ...parameters];
  const actuals = [...actualResults, ...type.parameters];
  const overloads = actuals.filter((_, at) => isReferable(patterns[at]));
  for (const [at, actual] of actuals.entries()) {
    const expected = unmetExpectation(patterns[at], actual, overloads);
    if (expected === undefined) continue;
    const parameter = at - results.length;
    if (parameter >= 0)
      return { complaint: () => `takes ${expected} as argument ${parameter + 1}, not '${abridged(actual.text)}'` };
    return {
      complaint: () =>
        `returns ${expected}${results.length > 1 ? ` in field ${at}` : ''}, not '${abridged(actual.text)}'`,
    };
  }
  return undefined;
}
