import { hex } from '../../../range/describe';
import type { Problem } from '../../../text/problem';
import type { Use } from '../model/function';
import { error, warning } from '../model/problems';

export function useProblem(use: Use): Problem | undefined {
  const { name, swizzle, user, value } = use;
  if (!value?.shape) return undefined;
  if (swizzle && user.kind !== 'alu' && user.kind !== 'other')
    return error(swizzle, 'swizzle', 'Only the operands of ALU operations take a swizzle: add a mov');
  if ((user.kind === 'if' || user.kind === 'jump') && value.shape.components > 1)
    return error(name, 'width', `A condition has 1 component, but ${name.text} has ${value.shape.components}`);
  return staleConstant(use);
}

/** An inline constant only repeats its `load_const`, so a change to one of them alone is a slip. Floats are rounded. */
function staleConstant({ name, inlineConstant, value }: Use): Problem | undefined {
  const shown = inlineConstant?.text.slice(1, -1).split(/, */);
  if (!inlineConstant || !value?.constant || !shown?.every((text) => /^0x[\da-f]+$/i.test(text))) return undefined;
  const suggestion = `(${value.constant.map(hex).join(', ')})`;
  if (`(${shown.map((text) => hex(BigInt(text))).join(', ')})` === suggestion) return undefined;
  const related = [{ at: value.name, message: 'Defined here' }];
  const message = `${name.text} is ${suggestion}: its load_const decides, not what is written here`;
  return warning(inlineConstant, 'stale-constant', message, { suggestion, related });
}
