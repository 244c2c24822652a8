import type { Span } from '../../../text/span';
import type { Signature } from '../../editor-support';
import { findIntrinsic } from '../intrinsics/table';
import type { FunctionType } from '../model/types';
import { Kind } from '../syntax/grammar';
import { bareName, canonicalName } from '../syntax/names';
import { hasTypedPointers, instancesFor } from './completion/intrinsics';
import { Overloads } from './completion/overloads';
import type { Cursor } from './cursor';
import { intrinsicEntry } from './manual/intrinsics';
import { Prefix } from './prefix';
import { writtenCall } from './written-call';

/** The signature of the function whose arguments the cursor is among. */
export function signatureAt({ unit, offset }: Cursor): Signature | undefined {
  const prefix = new Prefix(unit, offset);
  const { tokens, levels, rule } = prefix;
  const call = levels
    .slice(1)
    .find(
      ({ opener }) => tokens.kinds[opener] === Kind.openParenthesis && tokens.kinds[opener - 1] === Kind.globalName,
    );
  if (!call || rule !== 'BodyStatement') return undefined;
  const name = canonicalName(tokens.textOf(call.opener - 1));
  const callee = unit.module.entityOf(name);
  const written = callee?.kind === 'function' ? callee.syntax.children('Parameter').map(({ text }) => text) : undefined;
  const type =
    callee?.kind === 'function' ? callee.valueType : typeOfUndeclared(bareName(name), prefix, call.opener - 1);
  if (!type) return undefined;

  const texts = written ?? [...type.parameters.map(({ text }) => text), ...(type.isVariadic ? ['...'] : [])];
  const head = `${type.returns.text} ${name}(`;
  const parameters: Span[] = [];
  for (const { length } of texts) {
    const start = parameters.length ? parameters.at(-1)!.end + ', '.length : head.length;
    parameters.push({ start, end: start + length });
  }
  return {
    label: `${head}${texts.join(', ')})`,
    parameters,
    activeParameter: type.isVariadic ? Math.min(call.commas.length, texts.length - 1) : call.commas.length,
    documentation: intrinsicEntry(bareName(name))?.summary,
  };
}

/** Only when the name spells all its overloaded types, so that it is no guess. */
function typeOfUndeclared(name: string, prefix: Prefix, callee: number): FunctionType | undefined {
  const { scope } = prefix.unit;
  const intrinsic = findIntrinsic(name);
  const clues = { ...writtenCall(prefix, callee), typesAtHand: [], hasTypedPointers: hasTypedPointers(scope) };
  const [instance] = intrinsic ? instancesFor(scope, intrinsic, name, new Overloads(clues)) : [];
  return instance?.name === name ? instance.type : undefined;
}
