import assert from 'node:assert/strict';
import { debugInfoNodes } from '../../../../server/src/dialects/llvm/vocabulary/debug-info';
import { includes } from '../../../../server/src/dialects/llvm/vocabulary/releases';
import { itWith, runTool } from '../../../support/llvm';

/** Every word and each other form that the table says a field takes. Its upper limits are the newest release's. */
function valuesOf({ words = [], integers, string, list, metadata = 0 }, release) {
  return [
    ...[...words].filter(([, releases]) => includes(releases, release)).map(([word]) => word),
    ...(integers === 'any' ? [1] : integers ? [integers.min, release === 22 ? integers.max : 0] : []),
    ...(string ? ['"a"'] : []),
    ...(list ? ['{}'] : []),
    ...(includes(metadata, release) ? ['!{}'] : []),
  ];
}

/** Fields that a node needs once it has another, beyond those that it always requires. */
const COMPANIONS = { checksum: 'checksumkind', checksumkind: 'checksum', sourceLanguageVersion: 'sourceLanguageName' };

function nodeWith(node, field, value, release) {
  const required = [...node.fields.values()].filter(({ bit }) => node.required & bit);
  const others = required.map(({ name }) => name).concat(COMPANIONS[field.name] ?? []);
  const needed = others.filter(
    (name) => name !== field.name && !(name === 'language' && field.name.startsWith('sourceLanguage')),
  );
  const written = needed.map((name) => `${name}: ${valuesOf(node.fields.get(name), release)[0]}`);
  return `distinct ${node.name}(${[field.name ? `${field.name}: ${value}` : value, ...written].join(', ')})`;
}

const parse = (release, nodes) =>
  runTool(
    `llvm-as-${release}`,
    ['-disable-verify', '-disable-output', '-'],
    nodes.map((node, id) => `!${id} = ${node}`).join('\n'),
  );

describe('the table of debug-info nodes', () => {
  for (const release of [14, 15, 19, 22]) {
    const fieldsIn = (isKnown) =>
      [...debugInfoNodes().values()]
        .filter(({ releases }) => includes(releases, release))
        .flatMap((node) => [...node.fields.values()].map((field) => [node, field]))
        .filter(([, field]) => includes(field.releases, release) === isKnown);

    itWith([`llvm-as-${release}`], `lists only fields and values that LLVM ${release} reads`, () => {
      const nodes = fieldsIn(true).flatMap(([node, field]) =>
        valuesOf(field, release).map((value) => nodeWith(node, field, value, release)),
      );
      assert.ok(nodes.length > 1000);
      assert.equal(parse(release, nodes).stderr, '');
    });

    if (release < 22)
      itWith([`llvm-as-${release}`], `withholds from LLVM ${release} only fields that it refuses`, () => {
        for (const [node, { name }] of fieldsIn(false))
          assert.match(parse(release, [`distinct ${node.name}(${name}: 0)`]).stderr, /invalid field/, name);
      });
  }
});
