import { shifted, type Span } from '../../text/span';
import type { Proof, ProofSettings, ProvableFunction } from '../proof';
import type { FunctionHeader } from './model/entities';
import type { LlvmUnit } from './module/module';
import { bareName } from './syntax/names';

class Provable implements ProvableFunction {
  readonly name: string;
  readonly at: Span;
  readonly nameAt: Span;

  constructor(
    private readonly unit: LlvmUnit,
    header: FunctionHeader,
  ) {
    const { start, chunk } = unit;
    this.name = bareName(header.name);
    this.at = shifted({ start: chunk.tokens.starts[0], end: chunk.statementList.at(-1)!.end }, start);
    this.nameAt = shifted(header.nameAt, start);
  }

  /** The prover is loaded only now, so that opening a file does not pay for it. */
  async proveRefinedBy(target: Provable, settings: ProofSettings): Promise<Proof> {
    const { prove } = await import('./prove');
    return prove({ source: this.unit.borrowFunction()!, target: target.unit.borrowFunction()! }, settings);
  }
}

export function provableIn(units: readonly LlvmUnit[], isWanted: (name: string) => boolean): ProvableFunction[] {
  return units.flatMap((unit) => {
    const name = unit.chunk.info.isFunction ? unit.outline.keys.at(0) : undefined;
    const header = name !== undefined && isWanted(bareName(String(name))) ? unit.header : undefined;
    return header ? [new Provable(unit, header)] : [];
  });
}
