import { applyEdits, insert, replace, shiftedEdit, type TextEdit } from '../../../text/edit';
import { lineAround, lineEndOf } from '../../../text/line-index';
import type { Attribute } from '../model/code';
import type { LlvmFunction, Module } from '../module/module';
import { Kind } from '../syntax/grammar';
import { canonicalName } from '../syntax/names';

/** Every place where a group is defined or used. */
const groupNamesIn = ({ units }: Module): string[] =>
  units.flatMap(({ chunk: { tokens } }) =>
    Array.from(tokens.indicesOf(Kind.attributeGroupId), (token) => canonicalName(tokens.textOf(token))),
  );

/** A new attribute goes after these. */
const BEFORE_NEW_ATTRIBUTE = ['UnnamedAddress', 'AddressSpace', 'FunctionAttribute'];

/**
 * Sets string attributes, by their quoted names, for one function alone: a group that others use too is copied. A value
 * is written as it is, so it must need no escapes.
 */
export function withStringAttributes(
  text: string,
  { header, scope }: LlvmFunction,
  values: ReadonlyMap<string, string>,
): TextEdit[] {
  const { module, unit } = scope;
  const { attributes, syntax } = header!;
  const absent = new Set(values.keys());
  const settingsIn = (list: readonly Attribute[]): TextEdit[] =>
    list
      .filter(({ name }) => values.has(name))
      .map((attribute) => {
        absent.delete(attribute.name);
        return replace(attribute, `${attribute.name}="${values.get(attribute.name)}"`);
      });

  const inHeader = settingsIn(attributes);
  const elsewhere: TextEdit[] = [];
  const groupNames = groupNamesIn(module);
  let free = groupNames.reduce((most, name) => Math.max(most, Number(name.slice(1))), 0) + 1;
  for (const reference of attributes.filter(({ name }) => name[0] === '#')) {
    const edits = settingsIn(scope.expand([reference]));
    if (!edits.length) continue;
    const origin = module.symbols.siteOf(reference.name)!.unit.start;
    if (groupNames.filter((name) => name === reference.name).length <= 2) {
      elsewhere.push(...edits.map((edit) => shiftedEdit(edit, origin)));
      continue;
    }
    const statement = module.statementOf(reference.name)!;
    const name = `#${free++}`;
    const copy = applyEdits(
      statement.text,
      edits.map((edit) => shiftedEdit(edit, -statement.start)),
    ).replace(/#\d+/, name);
    inHeader.push(replace(reference, name));
    elsewhere.push(insert(lineAround(text, origin + statement.end).end, lineEndOf(text) + copy));
  }

  const place = Math.max(
    syntax.get(')').end,
    ...BEFORE_NEW_ATTRIBUTE.flatMap((rule) => syntax.children(rule).map(({ end }) => end)),
  );
  if (absent.size) inHeader.push(insert(place, [...absent].map((name) => ` ${name}="${values.get(name)}"`).join('')));
  return [...inHeader.map((edit) => shiftedEdit(edit, unit.start)), ...elsewhere].sort((a, b) => a.start - b.start);
}
