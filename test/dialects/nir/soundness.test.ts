import assert from 'node:assert/strict';
import fc from 'fast-check';
import { signatureOf } from '../../../server/src/dialects/nir/operations/signatures';
import { contains } from '../../../server/src/range/range';
import { rangeOf } from '../../../server/src/analysis/function-ranges';
import { sampling } from '../../support/sampling';
import { edgeValue, randomShader } from './random-shader';
import { compute, run } from './reference';
import { dump, openNir, problems, rewrite, shader } from './shaders';

/** What Mesa 26.1.6's constant folder gives (scripts/nir-folds.ts). */
const folds = dump('mesa-folds.tsv')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => {
    const [opcode, width, operands, result] = line.split('\t');
    const signature = signatureOf(opcode);
    return {
      line,
      opcode,
      width,
      operands: operands.split(',').map((hex) => BigInt(`0x${hex}`)),
      widths: signature.operands.map(({ bits }) => bits ?? Number(width)),
      bits: signature.result.bits ?? Number(width),
      result: result === 'poison' ? undefined : BigInt(`0x${result}`),
    };
  });

const checkedFunction = (text) => openNir(text).document.units.find((unit) => unit.checked).checked;

describe("NIR against Mesa's constant folder", () => {
  it('has a reference interpreter that agrees with it', () => {
    for (const { line, opcode, operands, widths, bits, result } of folds)
      assert.equal(compute(opcode, operands, widths, bits), result, line);
  });

  it('gives constant operands exactly its result, and every value where it allows any', () => {
    const lines = [];
    const define = (bits, operation) => `%${lines.push(`${bits} %${lines.length} = ${operation}`) - 1}`;
    const names = folds.map(({ opcode, operands, widths, bits }) =>
      define(
        bits,
        `${opcode} ${operands.map((value, at) => define(widths[at], `load_const (0x${value.toString(16)})`)).join(', ')}`,
      ),
    );
    const ranges = new Map(
      Array.from(openNir(shader(lines.join('\n'))).document.ranges(), (row) => [row.value, row.range]),
    );
    folds.forEach(({ line, result, bits }, at) => {
      const { umin, umax } = ranges.get(names[at]);
      assert.deepEqual([umin, umax], result === undefined ? [0n, 2n ** BigInt(bits) - 1n] : [result, result], line);
    });
  });

  it('keeps both results in range when each operand is a choice between those of two folds', () => {
    const lines = ['32 %0 = @load_subgroup_invocation', '32 %1 = load_const (0x1)', '1 %2 = ieq %0, %1'];
    const define = (bits, operation) => `%${lines.push(`${bits} %${lines.length} = ${operation}`) - 1}`;
    const defined = folds.filter(({ result }) => result !== undefined);
    const pairs = defined
      .slice(1)
      .map((fold, at) => [defined[at], fold])
      .filter(([first, second]) => first.opcode === second.opcode && first.width === second.width);
    const names = pairs.map((pair) => {
      const [{ opcode, widths, bits }] = pair;
      const choices = widths.map((width, at) => {
        const arms = pair.map(({ operands }) => define(width, `load_const (0x${operands[at].toString(16)})`));
        return define(width, `bcsel %2, ${arms.join(', ')}`);
      });
      return define(bits, `${opcode} ${choices.join(', ')}`);
    });
    const ranges = new Map(
      Array.from(openNir(shader(lines.join('\n'))).document.ranges(), (row) => [row.value, row.range]),
    );
    assert.ok(pairs.length > 5000);
    pairs.forEach((pair, at) => {
      for (const { line, result } of pair) assert.ok(contains(ranges.get(names[at]), result), line);
    });
  });
});

describe('random NIR shaders', () => {
  it('keep every value in its range, and store the same after a rewrite', () => {
    const applied = new Set();
    const property = fc.property(fc.noShrink(fc.integer()), (start) => {
      let state = start;
      const next = (limit) =>
        Math.floor((((state = (Math.imul(state, 1664525) + 1013904223) | 0) >>> 0) / 2 ** 32) * limit);
      const text = randomShader(next);
      assert.deepEqual(problems(text), [], text);
      const nirMultiplies = [['umul24', 'imul24'], ['umul_16x16', 'imul24'], ['mul24_relaxed']][next(3)];
      const result = rewrite(text, { nirMultiplies });
      const [before, after] = [text, result].map(checkedFunction);
      for (const { opcode } of after.fn.instructions) if (!text.includes(opcode.text)) applied.add(opcode.text);
      for (let invocation = 0; invocation < 8; invocation++) {
        const inputs = new Map([[undefined, [8, 4, 2].map((size) => BigInt(next(size)))]]);
        const input = (_, indices) =>
          inputs.get(indices) ?? inputs.set(indices, [edgeValue(next), edgeValue(next)]).get(indices);
        const stored = run(before.fn, input, (value, lanes) =>
          before.ranges.lanesOf(value).forEach((lane, at) => {
            if (!contains(rangeOf(lane), lanes[at])) assert.fail(`${value.name.text} can be ${lanes}\n${text}`);
          }),
        );
        assert.deepEqual(run(after.fn, input), stored, text);
      }
    });
    fc.assert(property, sampling(30));
    assert.ok(applied.has('umul24') && applied.has('umul_16x16'), 'the shaders must give the rules work');
  });
});
