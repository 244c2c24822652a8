import { hasLineBreak } from '../../../syntax/tokens';
import type { Span } from '../../../text/span';
import type { ColouredName } from '../../editor-support';
import type { LlvmUnit } from '../module/module';
import { Kind } from '../syntax/grammar';
import type { Token } from './cursor';
import { kindOfDefinition } from './outline';
import { referentOf } from './referent';

type Look = Pick<ColouredName, 'colour' | 'shades'>;

const LOCAL_COLOURS = { parameter: 'parameter', block: 'label', instruction: 'variable' } as const;

/** Only the names that a grammar cannot tell apart: those with `%` or `@`, and labels. */
export function* colouredIn(unit: LlvmUnit, span: Span): Iterable<ColouredName> {
  const { tokens, info } = unit.chunk;
  const { kinds, starts, ends } = tokens;
  const last = tokens.indexBefore(span.end - unit.start - 1);
  for (let token = Math.max(0, tokens.indexBefore(span.start - unit.start)); token <= last; token++) {
    const kind = kinds[token];
    const isLabel = kind === Kind.labelName && info.isFunction;
    if (kind !== Kind.localName && kind !== Kind.globalName && !isLabel) continue;
    const look = lookOf({ unit, token });
    const [start, end] = [unit.start + starts[token], unit.start + ends[token] - Number(isLabel)];
    if (look && end > span.start && !hasLineBreak(tokens.text, starts[token], ends[token]))
      yield { start, end, colour: look.colour, shades: look.shades };
  }
}

function lookOf(name: Token): Look | undefined {
  const referent = referentOf(name);
  if (!referent) return undefined;
  if ('fn' in referent) {
    const { fn, local } = referent;
    const defines = fn.chunk === name.unit.chunk && local?.nameAt?.start === fn.chunk.tokens.starts[name.token];
    return local && { colour: LOCAL_COLOURS[local.kind], shades: defines ? ['declaration'] : [] };
  }
  const site = referent.module.symbols.siteOf(referent.key);
  if (!site) return undefined;
  const shades: ColouredName['shades'] = site.unit === name.unit && site.token === name.token ? ['declaration'] : [];
  switch (kindOfDefinition(site)) {
    case 'type':
      return { colour: 'type', shades };
    case 'function':
      return {
        colour: 'function',
        shades: String(referent.key).startsWith('@llvm.') ? [...shades, 'defaultLibrary'] : shades,
      };
    case 'constant':
      return { colour: 'variable', shades: [...shades, 'static', 'readonly'] };
    default:
      return { colour: 'variable', shades: [...shades, 'static'] };
  }
}
