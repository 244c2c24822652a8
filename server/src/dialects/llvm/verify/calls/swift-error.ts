import type { Value } from '../../model/code';
import { findNamed, hasFlag } from '../../model/values';
import type { LlvmFunction } from '../../module/module';
import { Kind } from '../../syntax/grammar';
import { quoted, type Report } from '../report';

/** Also true of what cannot be told. */
export function isSwiftError(value: Value): boolean {
  const definition = value.kind === 'local' ? value.definition : undefined;
  if (definition?.type.kind === 'unknown' || !definition) return value.kind === 'local';
  if (definition.kind === 'parameter') return findNamed(definition.declaration.attributes, 'swifterror') !== undefined;
  return definition.kind === 'instruction' && (definition.opcode !== 'alloca' || hasFlag(definition, 'swifterror'));
}

/** The uses of a `swifterror` parameter or slot. */
export function checkSwiftErrorUses(fn: LlvmFunction, report: Report): void {
  if (!fn.chunk.tokens.has(Kind.swifterror)) return;
  const parameters = fn.parameters.filter(({ declaration }) => findNamed(declaration.attributes, 'swifterror'));
  const slots = fn.instructions.filter(
    (instruction) => instruction.opcode === 'alloca' && hasFlag(instruction, 'swifterror'),
  );
  for (const { uses, name } of [...parameters, ...slots])
    for (const use of uses) {
      const { user } = use;
      if (!user || use.isInMetadata || user.type.kind === 'unknown') continue;
      const isAccess = (user.opcode === 'load' || user.opcode === 'store') && user.operands.at(-1) === use;
      const argument = user.call?.arguments.find(({ value }) => value === use);
      const callee = report.scope.global(user.callee ?? '');
      const declared =
        callee?.kind === 'function' && callee.parameters.some(({ attributes }) => findNamed(attributes, 'swifterror'));
      if (isAccess || (user.call && (!argument || declared || findNamed(argument.attributes, 'swifterror')))) continue;
      report.add({
        at: use,
        message: `${quoted(name)} can only be loaded from, stored to or passed as 'swifterror'`,
        standsAlone: true,
      });
    }
}
