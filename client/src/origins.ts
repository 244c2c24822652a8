import type { Origin } from '../../server/src/lsp/protocol';

const SOURCES: Record<Origin['source'], string> = {
  file: 'chosen for this file',
  flag: 'from a flag',
  comment: 'from a comment',
  project: 'from irlens.json',
  setting: 'from the settings',
  detected: 'from the file',
  default: 'by default',
};

export const originOf = ({ source, detectedFrom }: Origin): string =>
  detectedFrom ? `from ${detectedFrom}` : SOURCES[source];
