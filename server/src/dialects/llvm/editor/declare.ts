import { insert, type TextEdit } from '../../../text/edit';
import { lineEndOf } from '../../../text/line-index';
import { declarationOf, Declarations } from '../edits/declarations';
import type { Attribute, Call } from '../model/code';
import { functionType, VOID } from '../model/types';
import type { LlvmFunction } from '../module/module';
import { callingConventions } from '../vocabulary/words';

/** The attributes that decide how a value is passed, so that a call and its callee must agree on them. */
const PASSING = new Set(
  'zeroext signext inreg byval byref sret inalloca preallocated nest swiftself swiftasync swifterror'.split(' '),
);

/** Gives, for any declaration, the edit that adds it where the module has its others. */
export function declarer(text: string, fn: LlvmFunction): (declaration: string) => TextEdit {
  const { unit, module } = fn.scope;
  // Past a function without an end, a declaration would land in the code being typed.
  if (module.units.findLast(({ chunk }) => chunk.info.isFunction) === unit && !fn.isWhole)
    return (declaration) => insert(unit.start + unit.chunk.tokens.starts[0], declaration + lineEndOf(text).repeat(2));
  const [name, type] = ['@', functionType(VOID, [], false)];
  const declarations = new Declarations(text, module);
  declarations.need(name, type);
  const [sample] = declarations.edits();
  const [before, after] = sample.text.split(declarationOf(name, type));
  return (declaration) => ({ ...sample, text: before + declaration + after });
}

/** The declaration that a call implies. */
export function declarationFor(name: string, { type, returnAttributes, arguments: passed }: Call): string {
  const kept = (attributes: readonly Attribute[] = []): string[] =>
    attributes
      .filter(({ name }) => PASSING.has(name) || name === 'cc' || callingConventions().has(name))
      .map(({ syntax }) => syntax.text);
  const parameters = type.parameters.map(({ text }, index) => [text, ...kept(passed[index]?.attributes)].join(' '));
  const list = type.isVariadic ? [...parameters, '...'] : parameters;
  return `declare ${[...kept(returnAttributes), type.returns.text, name].join(' ')}(${list.join(', ')})`;
}
