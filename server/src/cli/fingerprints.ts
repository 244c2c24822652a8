import { createHash } from 'node:crypto';
import { relative, sep } from 'node:path';
import type { Report } from './report';

/**
 * What tells each diagnostic from all others in every run: its file, code, definition and line's text, and a count of
 * those before it that share them. No position goes in, nor the message, which may hold one.
 */
export function fingerprintsOf({ file, diagnostics }: Report): string[] {
  const path = relative('.', file).replaceAll(sep, '/');
  const counts = new Map<string, number>();
  return diagnostics.map(({ code, within, quote }) => {
    const isAboutFile = code === 'too-many';
    const place = isAboutFile ? [] : [within, ...quote.map((part) => part.replace(/\s+/g, ''))];
    const hash = createHash('sha256')
      .update(JSON.stringify([path, code, ...place]))
      .digest('hex')
      .slice(0, 16);
    counts.set(hash, (counts.get(hash) ?? 0) + 1);
    return `${hash}:${counts.get(hash)}`;
  });
}
