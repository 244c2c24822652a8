import type { Target } from '../rewrite/options';
import type { StatedTarget } from '../rewrite/rewritable';
import type { Source } from './source';

export interface TargetInForce {
  readonly value: Target;
  readonly origin: NonNullable<ReturnType<Source['originOf']>> | 'detected' | 'default';
  readonly detectedFrom?: StatedTarget['by'];
}

/** Of a document with several modules, that of the last one that has a target. */
export function targetInForce(source: Source): TargetInForce {
  const { document, options } = source;
  const unit =
    document.units.findLast(({ target }) => target !== 'generic') ??
    document.units.findLast(({ statedTarget }) => statedTarget);
  const value = unit?.target ?? (options.target === 'auto' ? 'generic' : options.target);
  const stated = unit?.statedTarget;
  if (options.targetYields && stated?.rival !== undefined)
    return { value, origin: 'detected', detectedFrom: stated.by };
  const isDetected = options.target === 'auto' && document.knowsTarget;
  return {
    value,
    origin: source.originOf('target') ?? (isDetected ? 'detected' : 'default'),
    detectedFrom: isDetected ? stated?.by : undefined,
  };
}
