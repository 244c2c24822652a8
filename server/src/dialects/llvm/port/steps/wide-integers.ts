import type { Type } from '../../model/types';
import { DataLayout } from '../../semantics/data-layout';
import { Kind } from '../../syntax/grammar';
import { nodesOver, tokensSpelt } from '../search';
import type { Step } from '../step';
import { readType } from '../../read/types';

const WIDE = new Set(['i128']);
const X86 = /^(?:x86_64|amd64|i[3-6]86)$/;

/** Before LLVM 18, x86 aligned `i128` like `i64`, and `llc` overrides a file that says otherwise. */
export const wideIntegers: Step = {
  id: 'layout',
  *find(unit, release) {
    const { module, chunk } = unit;
    const written = module.setting('datalayout') ?? '';
    if (release >= 18 || !written.includes('-i128:128') || !X86.test(module.target.architecture ?? '')) return;
    const { structOf } = unit.scope;
    const [now, then] = [written, `${written}-i128:${/-i64:64/.test(written) ? 64 : 32}`].map(
      (text) => new DataLayout(text, structOf),
    );
    const moves = (type: Type): boolean => {
      const [a, b] = [now.placementOf(type), then.placementOf(type)];
      return a?.size !== b?.size || String(a?.offsets) !== String(b?.offsets);
    };
    // Only a struct that lies in memory has a layout, and a struct that is named may.
    const laidOut = ['TypeDefinition', 'Variable', 'Alloca', 'GetElementPtr', 'ConstantExpression', 'Load'];
    const marked = tokensSpelt(chunk.tokens, Kind.integerType, WIDE);
    const definitions = chunk.info.isFunction ? [] : chunk.tokens.indicesOf(Kind.type);
    for (const node of nodesOver(
      unit,
      [...marked, ...definitions].sort((a, b) => a - b),
    )) {
      const at = laidOut.includes(node.rule) && node.find('Type');
      if (at && moves(readType(at, module)))
        yield {
          at,
          obstacle: `LLVM ${release} aligns 'i128' less strictly on x86, and would lay this type out otherwise`,
        };
    }
  },
};
