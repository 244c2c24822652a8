import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { openNir, shader } from './shaders';

const EXAMPLE = readFileSync('examples/shader.nir', 'utf8');

function opened(text) {
  const { document } = openNir(text);
  const at = (needle) => (assert.ok(text.includes(needle)), text.indexOf(needle) + 1);
  const textOf = ({ start, end }) => text.slice(start, end);
  /** From a span to the end of its line. */
  const rest = ({ start }) => text.slice(start, text.indexOf('\n', start));
  return { document, editor: document.editor, at, textOf, rest };
}

describe('NIR in the editor', () => {
  const { document, editor, at, textOf, rest } = opened(EXAMPLE);

  it('gives the range of a use where it stands, and why', () => {
    assert.equal(document.valueAt(at('%7 = phi')).range.umax, 64n);
    const { range, reasons } = document.valueAt(at('%7, %11'));
    assert.equal(range.umax, 63n);
    assert.equal(textOf(reasons[0].at), '1     %10 = uge %7, %9 (0x40)');
  });

  it('gives the components of a vector, and only those that a swizzle reads', () => {
    assert.deepEqual(
      document.valueAt(at('%0 = ')).lanes.map(({ umax }) => umax),
      [15n, 15n, 0n],
    );
    const { name, type, reasons } = document.valueAt(at('%0.y'));
    assert.deepEqual([name, type, reasons[0].text], ['%0.y', '32', '≤ 15: position in a workgroup of 16 × 16 × 1']);
  });

  it('says what keeps a multiply wide', () => {
    const wide = opened(EXAMPLE.replace('iadd %8, %16', 'imul %15, %16'));
    assert.deepEqual(wide.document.valueAt(wide.at('%17 =')).notes, [
      'Cannot be narrowed to umul24 or imul24: %15 needs 32 bits.',
    ]);
  });

  it('describes an operation, and quotes the definition of a use', () => {
    assert.deepEqual(editor.describe(at('ishl')).paragraphs[0], { line: [{ code: 'ishl (int, uint32) → int' }] });
    assert.deepEqual(editor.describe(at('%13, ')).paragraphs, [{ code: '32 %13 = iadd %6, %12' }]);
  });

  it('hints at the ends of lines, but not for constants', () => {
    const span = { start: at('%4 = '), end: at('// succs: b1') };
    const hints = [...editor.boundsIn(span)].map((hint) => [textOf(hint.at), hint.range.umax]);
    assert.deepEqual(hints, [['32     %6 = imul %0.y, %5 (0x44)', 1020n]]);
  });

  it('finds the definitions and uses of values and blocks', () => {
    const counter = editor.nameAt(at('%7, %9'));
    assert.match(rest(counter.definitions[0]), /^%7 = phi/);
    assert.deepEqual([...counter.uses()].map(rest), ['%7, %9 (0x40)', '%7, %11 (0x3f)', '%7, %3 (0x1)']);
    const latch = editor.nameAt(at('b4\n'));
    assert.match(rest(latch.definitions[0]), /^b4: +\/\/ preds: b3/);
    assert.deepEqual([...latch.uses()].map(rest), ['b4: %18', 'b4: %17']);
  });

  it('finds variables and functions within their own shader', () => {
    const header =
      'shader: MESA_SHADER_VERTEX\ndecl_var shader_in INTERP_MODE_NONE none vec2 uv#1 (VERT_ATTRIB_GENERIC0.xy, 0, 0)';
    const one = `${shader('32 %0 = deref_var &uv#1 (shader_in vec2)\ncall f(u1; %0', header)}impl f(u1; {\n    block b0:\n}\n`;
    const two = opened(one + one);
    const found = (needle) => two.editor.nameAt(two.at(needle));
    assert.deepEqual(found('uv#1 (shader_in').definitions.map(two.rest), ['uv#1 (VERT_ATTRIB_GENERIC0.xy, 0, 0)']);
    assert.deepEqual([...found('uv#1').uses()].map(two.rest), ['uv#1 (shader_in vec2)']);
    assert.deepEqual(found('f(u1; %0').definitions.map(two.rest), ['f(u1; {']);
  });

  it('outlines shaders, and folds loops and arms', () => {
    const [entry] = editor.outline();
    const names = ({ children }) => children.map(({ name }) => name).join(' ');
    assert.deepEqual(
      [entry.name, entry.detail, names(entry), names(entry.children[2])],
      ['compute shader', 'row_sum', 'tile sums main', 'b0 b1 b2 b3 b4 b5 b6'],
    );
    assert.deepEqual([...editor.folds()].map(rest), ['loop {', 'if %10 {', '} else {']);
  });

  it('draws the edges that Mesa lists in its comments', () => {
    const edges = editor
      .flowGraphAt(at('row_sum'))
      .edges.map(({ from, to, label }) => `${from}>${to}${label ? ` ${label}` : ''}`);
    assert.deepEqual(edges.sort(), ['b0>b1', 'b1>b2 true', 'b1>b3 false', 'b2>b5', 'b3>b4', 'b4>b1', 'b5>b6']);
  });

  it('completes the values that dominate, operations and intrinsics', () => {
    const labels = (needle) => editor.completionsAt(at(needle)).items.map(({ label }) => label);
    assert.deepEqual(labels('%1, %19').slice(0, 3), ['%19', '%10', '%9']);
    assert.ok(labels('iand').includes('umul24'));
    assert.ok(labels('@store').includes('@store_shared'));
  });
});
