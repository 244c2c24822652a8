import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { nir } from '../../../server/src/dialects/nir';
import { DEFAULT_OPTIONS } from '../../../server/src/ide/configuration';
import { sampling } from '../../support/sampling';
import { diagnostics, dump, rewrite } from './shaders';

const EXAMPLE = readFileSync('examples/shader.nir', 'utf8');
const TEXTS = [
  EXAMPLE,
  `${EXAMPLE}decl_function other ()\n\n${EXAMPLE.slice(EXAMPLE.indexOf('impl'))}log\n${dump('radv-22.nir')}`,
  dump('control-hints.nir').replaceAll('\n', '\r\n'),
];
const PIECES = [
  ...[
    '',
    '',
    '',
    '\n',
    '\r',
    ' ',
    '}',
    '{',
    '(',
    ')',
    '[',
    '//',
    '/*',
    '%1',
    '.y',
    ',',
    '=',
    '1',
    '6',
    'x2',
    'r0',
    '-',
    '@',
    '😀',
  ],
  ...[
    '\n}\n',
    '\nimpl f {\n',
    '\nshader: MESA_SHADER_VERTEX\n',
    '\nloop {\n',
    '\n} else {\n',
    '\nbreak\n',
    '\ngoto b1\n',
  ],
];

const answers = (document) => ({
  units: document.units.map((unit) => ({
    start: unit.start,
    problems: unit.problems(),
    findings: nir.rules.flatMap(({ id }) => unit.findings(id).map(({ at, message }) => [at, message])),
  })),
  ranges: [...document.ranges()],
});

describe('an edited NIR document', () => {
  it('equals a fresh one, and answers every question, whatever the damage', () => {
    const edit = fc.tuple(fc.noBias(fc.nat(1e6)), fc.constantFrom(0, 0, 1, 1, 3, 40), fc.constantFrom(...PIECES));
    const property = fc.property(
      fc.constantFrom(...TEXTS),
      fc.array(edit, { minLength: 1, maxLength: 5 }),
      (text, steps) => {
        const document = nir.open(text, DEFAULT_OPTIONS);
        for (const [place, length, piece] of steps) {
          answers(document);
          const start = place % document.text.length;
          const edits = [{ start, end: Math.min(start + length, document.text.length), text: piece }];
          document.edit(edits);
          const { editor } = document;
          document.valueAt(start);
          Array.from(editor.nameAt(start)?.uses() ?? []);
          for (const ask of ['describe', 'completionsAt', 'flowGraphAt', 'spansAround', 'outline', 'folds'])
            editor[ask](start);
        }
        assert.deepEqual(answers(document), answers(nir.open(document.text, DEFAULT_OPTIONS)));
        if (diagnostics(document.text).every(({ severity }) => severity !== 'error')) rewrite(document.text);
      },
    );
    fc.assert(property, sampling(30));
  });

  it('keeps the functions of other shaders, and redoes those under a changed header', () => {
    const document = nir.open(EXAMPLE + EXAMPLE, DEFAULT_OPTIONS);
    const functions = () => document.units.filter((unit) => unit.function);
    const before = functions();
    const start = EXAMPLE.indexOf('16, 16');
    const edits = [{ start, end: start + 2, text: '64' }];
    document.edit(edits);
    assert.equal(functions()[1], before[1]);
    assert.deepEqual(
      functions().map((unit) => unit.findings('drop-redundant-mask').length),
      [0, 1],
    );
  });
});
