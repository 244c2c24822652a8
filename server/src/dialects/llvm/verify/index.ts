import type { Problem } from '../../../text/problem';
import type { LlvmUnit } from '../module/unit';

/** What LLVM rejects in a unit beyond its syntax. */
export function verify({ chunk }: LlvmUnit): Problem[] {
  if (!chunk.info.isFunction) return [];
  const [first, last] = [chunk.statements[0], chunk.statements.at(-1)!];
  const error = (at: Problem['at'], message: string): Problem[] => [{ at, severity: 'error', code: 'syntax', message }];
  if (first.rule !== 'FunctionHead') return error(first, "Expected 'define' before this: it is outside any function");
  if (last.rule === 'FunctionEnd' || last.isBroken) return [];
  return error(chunk.tokens.spanOf(last.endToken - 1), "Expected '}' after this, to end the function");
}
