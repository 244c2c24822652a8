/** Writes `NAME.ohm.generated.ts` beside each grammar. Loading that takes a fiftieth of the time of the source. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { lowerGrammar } from '../server/src/syntax/lowering';
import { matchesOf } from '../server/src/syntax/lowering/common-shapes';

const root = join('server', 'src');

for (const name of readdirSync(root, { recursive: true, encoding: 'utf8' })) {
  if (!name.endsWith('.ohm')) continue;
  const path = join(root, name);
  const types = relative(dirname(path), join(root, 'syntax', 'lowered-grammar')).replaceAll(sep, '/');
  const shapes = path.replace(/ohm$/, 'shapes');
  const grammar = lowerGrammar(readFileSync(path, 'utf8'));
  const matched = existsSync(shapes) ? matchesOf(grammar, readFileSync(shapes, 'utf8')) : {};
  const lowered = JSON.stringify({ ...grammar, matched });
  writeFileSync(
    `${path}.generated.ts`,
    `import type { LoweredGrammar } from '${types}';\n\nexport const lowered: LoweredGrammar = ${lowered};\n`,
  );
}
