import type { Span } from '../../../text/span';
import type { Signature } from '../../editor-support';
import { findIntrinsic } from '../intrinsics/table';
import type { FunctionType } from '../model/types';
import { Kind } from '../syntax/grammar';
import { bareName, canonicalName } from '../syntax/names';
import { instanceFor } from './completion/intrinsics';
import type { Cursor } from './cursor';
import { intrinsicEntry } from './manual/intrinsics';
import { Prefix } from './prefix';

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
  const type = callee?.kind === 'function' ? callee.valueType : typeOfUndeclared(name, prefix);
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

/** Only when the name as written is the one that the result type leads to, so that it is no guess. */
function typeOfUndeclared(name: string, prefix: Prefix): FunctionType | undefined {
  const intrinsic = findIntrinsic(bareName(name));
  const instance = intrinsic && instanceFor(prefix.unit.scope, prefix.typeFrom(prefix.first))(intrinsic);
  return instance?.name === bareName(name) ? instance.type : undefined;
}
