import assert from 'node:assert/strict';
import { check, errorsIn, open, rewritten } from '../../support/irlens';

const NIR = { dialect: 'nir' };
const shader = (body, head = 'impl main {') =>
  `shader: MESA_SHADER_COMPUTE\n${head}\n\tblock block_0:\n${body.replace(/^/gm, '\t')}\n\tblock block_9:\n}`;
const ZERO = `vec1 32 ssa_0 = intrinsic load_local_invocation_index () ()
vec1 32 ssa_1 = load_const (0x00000007 /* 0.000000 */)
vec1 32 ssa_2 = iand ssa_0, ssa_1
vec1 32 ssa_3 = ushr ssa_2, ssa_1`;

describe('old NIR', () => {
  it('reads values without widths, and concludes nothing about them', () => {
    const text = shader(
      `${ZERO.replaceAll(' 32 ', ' ')}\nif ssa_3 {\n\tblock block_1:\n} else {\n\tblock block_2:\n}\n` +
        `block block_3:\nvec1 ssa_4 = phi block_1: ssa_1, block_2: ssa_2\nvec2 ssa_5 = fmul ssa_4.xx, -ssa_0.xx\nvec2 ssa_6 = intrinsic load_input () () (0)`,
    );
    assert.deepEqual(check(text, NIR), []);
    assert.deepEqual([...open(text, NIR).document.ranges()], []);
    assert.equal(errorsIn(text.replace('ssa_0, ssa_1', 'ssa_0, ssa_7'), NIR)[0].code, 'undefined-value');
  });

  it('reports a width that only one value lacks', () =>
    assert.deepEqual(
      errorsIn(shader(ZERO.replace('32 ssa_2', 'ssa_2')), NIR).map(({ line, code }) => [line, code]),
      [[6, 'width']],
    ));

  it('reads a head with parameters', () =>
    assert.deepEqual(
      check(shader(ZERO, 'impl f a, b@1, returning r {'), NIR).map(({ code }) => code),
      ['fold-known-zero'],
    ));

  it("writes a constant in the dump's own style", () => {
    const folded = (body) => /ssa_3 = (.*)/.exec(rewritten(shader(body), NIR))[1];
    assert.equal(folded(ZERO), 'load_const (0x00000000 /* 0.000000 */)');
    assert.equal(folded(ZERO.replace('/* 0.000000 */', '= 0.000000')), 'load_const (0x00000000 = 0.000000)');
    assert.equal(
      folded(ZERO.replace(/vec1( 32 ssa_3.*)/, 'vec2$1').replace('ssa_2, ssa_1', 'ssa_2.xx, ssa_1.xx')),
      'load_const (0x00000000 /* 0.000000 */, 0x00000000 /* 0.000000 */)',
    );
  });
});

describe('embedded NIR', () => {
  it('is read and rewritten in place', () => {
    const clean = shader(ZERO);
    const embeddings = [
      (text) => `const char *s = R"(${text})";\nint x;\n`,
      (text) => `check(R"(${text.slice(text.indexOf('impl'))})");\n`,
      (text) => `<string><![CDATA[${text}]]></string>\n`,
      (text) => `<string>${text}</string>\n`,
      (text) => text.replace(/^/gm, '05-01 10:00:00.123  1234  1240 I MESA    : '),
    ];
    for (const embed of embeddings) {
      assert.deepEqual(
        check(embed(clean), NIR).map(({ code }) => code),
        ['fold-known-zero'],
        embed(''),
      );
      assert.equal(rewritten(embed(clean), NIR), embed(rewritten(clean, NIR)));
    }
  });
});
