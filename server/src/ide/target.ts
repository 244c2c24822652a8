import { TARGET_NAMES, type Target } from '../rewrite/options';
import type { StatedTarget } from '../rewrite/rewritable';
import type { Problem } from '../text/problem';
import { shifted } from '../text/span';
import { abridged } from '../text/wording';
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

const CHOOSERS = { file: 'The choice for this file', flag: 'The --target flag', comment: 'This comment' } as const;

/** Warns once where a target that wins over the triple disagrees with it. Generic code compiles anywhere. */
export function targetMismatches(source: Source): Problem[] {
  const { target } = source.options;
  const origin = source.originOf('target');
  if (target === 'auto' || target === 'generic' || !origin || origin === 'project' || origin === 'setting') return [];
  const unit = source.document.units.find(({ rivalAt }) => rivalAt);
  if (!unit) return [];
  const { by, rival = '' } = unit.statedTarget!;
  const at = shifted(unit.rivalAt!, unit.start);
  const name = TARGET_NAMES[target];
  const message = `${CHOOSERS[origin]} asks for ${name}, but ${by} names ${abridged(rival)}. Rewrites for ${name} may not compile there`;
  const problem = { at, severity: 'warning', code: 'target-mismatch', message } as const;
  if (origin !== 'comment') return [problem];
  return [
    {
      ...problem,
      at: source.directives.places.target!,
      related: [{ at, message: 'The other back end is named here' }],
    },
  ];
}
