import type { FileProcessor } from '../dialects/dialect';
import type { Source } from './source';

export interface ProcessorInForce extends Pick<FileProcessor, 'cpus' | 'features'> {
  readonly backEnd: NonNullable<FileProcessor['backEnd']>;
  readonly source: NonNullable<ReturnType<Source['originOf']>> | 'detected' | 'default';
  readonly detectedFrom?: string;
}

/** Nothing where irlens cannot tell one processor from another. */
export function processorInForce(source: Source): ProcessorInForce | undefined {
  const processor = source.document.processor?.();
  if (!processor?.backEnd) return undefined;
  const { cpus, features, backEnd, namedBy } = processor;
  if (namedBy === 'the option') return { cpus, features, backEnd, source: source.originOf('cpu')! };
  return { cpus, features, backEnd, source: namedBy ? 'detected' : 'default', detectedFrom: namedBy };
}
