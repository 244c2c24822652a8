import { plural } from '../../../../text/wording';
import type { Call, Instruction, LiteralConstant } from '../../model/code';
import { findNamed } from '../../model/values';
import { textOfString } from '../../syntax/names';
import { since } from '../../vocabulary/releases';
import { quoted, typeSpan, type Report } from '../report';
import { POINTER } from '../types/classes';

/** In the order in which they must stand. */
const KEYWORDS = ['sideeffect', 'alignstack', 'inteldialect', 'unwind'];

const WELL_FORMED = /^(?:~(?=\{)|=\*?(?:&?%?|%&)|!?\*?%?)(?:\{[^}]*\}|[^{&%*#~=!])(?:\{[^}]*\}|[^{])*$/;

export function checkInlineAssembly(
  instruction: Instruction,
  call: Call,
  { syntax }: LiteralConstant,
  report: Report,
): void {
  let rank = -1;
  for (const word of syntax.children().slice(1, -2)) {
    const own = KEYWORDS.indexOf(word.text);
    if (own < 0) return report.unknownWord(word, word.text, 'keyword', KEYWORDS);
    if (own <= rank)
      report.add({
        at: word,
        code: 'syntax',
        message: `Expected these in the order ${KEYWORDS.join(', ')}, each at most once`,
      });
    if (word.text === 'unwind' && instruction.opcode === 'callbr')
      report.add({ at: word, message: "A 'callbr' cannot unwind" });
    rank = own;
  }
  const at = syntax.last;
  const text = textOfString(at.text);
  const constraints = text ? text.split(',') : [];
  const fault = formFault(constraints) ?? typeFault(constraints, call, report);
  if (fault) return report.add({ at, message: fault });

  const labels = constraints.filter((constraint) => constraint[0] === '!').length;
  const destinations = Math.max(
    0,
    instruction.opcode === 'callbr' ? instruction.syntax.children('Destination').length - 1 : 0,
  );
  if (labels) report.added(15, at, 'label constraints');
  if (labels !== destinations)
    report.add({
      at,
      message: `Expected ${plural(destinations, 'label constraint')} ('!i'), but found ${labels}`,
      rejectedBy: since(labels ? 14 : 15),
    });
  constraints.filter(takesArgument).forEach((constraint, index) => {
    const argument = call.arguments[index];
    if (!argument) return;
    const elementType = findNamed(argument.attributes, 'elementtype');
    if (!/^=?\*/.test(constraint))
      return (
        elementType &&
        report.add({
          at: elementType,
          message: `'elementtype' is for indirect constraints, but this one is ${quoted(constraint)}`,
        })
      );
    report.expect(argument.value, POINTER, `for the indirect constraint ${quoted(constraint)}`);
    if (!elementType)
      report.add({
        at: typeSpan(argument.value),
        message: `Expected 'elementtype' for the indirect constraint ${quoted(constraint)}`,
      });
  });
}

const isResult = (constraint: string): boolean => constraint[0] === '=' && constraint[1] !== '*';
const takesArgument = (constraint: string): boolean => !isResult(constraint) && !'~!'.includes(constraint[0]);

function formFault(constraints: readonly string[]): string | undefined {
  let [hasInput, hasClobber] = [false, false];
  for (const [index, constraint] of constraints.entries()) {
    const [isOutput, isClobber] = [constraint[0] === '=', constraint[0] === '~'];
    if (!constraint) return 'One of the constraints is empty';
    if (!WELL_FORMED.test(constraint)) return `${quoted(constraint)} is not a constraint`;
    if ((hasClobber && !isClobber) || (hasInput && isOutput))
      return `Expected outputs, then inputs, then clobbers, but ${quoted(constraint)} comes too late`;
    const tied = /^\d+$/.test(constraint) ? Number(constraint) : undefined;
    if (tied !== undefined && (tied >= index || constraints[tied][0] !== '='))
      return `There is no output number ${tied} to tie an input to`;
    if (tied !== undefined && constraints.indexOf(constraint) < index) return `Two inputs are tied to output ${tied}`;
    hasClobber ||= isClobber;
    hasInput ||= !isOutput && !isClobber;
  }
  return undefined;
}

function typeFault(constraints: readonly string[], { type }: Call, report: Report): string | undefined {
  if (type.isVariadic) return 'Inline assembly cannot be variadic';
  const { returns, parameters } = type;
  const [outputs, inputs] = [constraints.filter(isResult).length, constraints.filter(takesArgument).length];
  const fields = report.scope.structOf(returns)?.fields.length;
  const isUnknown = returns.kind === 'named' && fields === undefined;
  const fitsResult = outputs > 1 ? fields === outputs : outputs === 1 ? fields === undefined : returns.kind === 'void';
  if (!fitsResult && !isUnknown)
    return `The constraints have ${plural(outputs, 'output')}, but the call returns ${report.show(returns)}`;
  if (inputs !== parameters.length)
    return `The constraints have ${plural(inputs, 'input')}, but the call has ${plural(parameters.length, 'argument')}`;
  return undefined;
}
