/** Builds trees and prints them in the styles that dumps come in, without any of the product's code. */
import fc from 'fast-check';
import { check, open, rewritten } from '../../support/irlens';

const DUMP = { dialect: 'ryujit' };
export const openDump = (text) => open(text, DUMP);
export const rewrite = (text) => rewritten(text, DUMP);
export const findings = (text) => check(text, DUMP).map(({ line, code }) => `${line} ${code}`);

export const tree = (body, ...children) => ({ body, children });

export const BYTES = 'CNS_VEC   simd16<0x03020100, 0x07060504, 0x0b0a0908, 0x0f0e0d0c>';
export const INTS = 'CNS_VEC   simd16<0x00000000, 0x00000001, 0x00000002, 0x00000003>';
export const SHUFFLE = 'HWINTRINSIC simd16 16 ubyte Shuffle';
export const vector = () => tree('LCL_VAR   simd16 V00 arg0');
export const integer = () => tree('LCL_VAR   int    V01 arg1');

const ASCII = { root: '*  ', arc: '+--*  ', lastArc: '\\--*  ', rail: '|  ' };
const UNICODE = { root: '▌  ', arc: '├──▌  ', lastArc: '└──▌  ', rail: '│  ' };
const id = (node) => `[${String(node.id ?? 0).padStart(6, '0')}]`;
const label = (node, width) => (node.label ?? '').padEnd(width);
const flags = (node) => node.flags ?? '--CX-------';
const current = (node) => `${id(node)} ${flags(node)} ${label(node, 24)}`;

export const STYLES = {
  current: { ...ASCII, left: (node) => ' '.repeat(15) + current(node) },
  unicode: { ...UNICODE, left: (node) => ' '.repeat(15) + current(node) },
  // From N1000 on, and with large costs, a line moves to the right.
  numbered: { ...ASCII, left: (node) => `N${995 + node.id} (${node.id % 3 ? '  7' : 1234},???) ${current(node)}` },
  cse: {
    ...ASCII,
    left: (node) => `N003 (  7,  5) ${node.id % 2 ? 'CSE #06 (use)' : ' '.repeat(13)}${current(node)}`,
    right: () => ' <l:$312, c:$311>',
  },
  prefixed: { ...ASCII, left: (node) => `Generating: N003 (  7,  5) ${current(node)}`, right: () => ' REG x0 $c1' },
  old: { ...ASCII, left: (node) => `${id(node)} ${flags(node)}- ${label(node, 13)}` },
  'without ids': { ...ASCII, left: (node) => `${flags(node)} ${label(node, 24)}` },
  'trimmed to the labels': { ...UNICODE, left: (node) => label(node, 14) },
  'trimmed to the art': { ...ASCII, left: () => '' },
  'in a comment': { ...ASCII, left: () => '    // ' },
  sketch: { root: '', arc: '├── ', lastArc: '└── ', rail: '│   ', left: () => '', idColumn: 140 },
  'narrow sketch': { root: '', arc: '|- ', lastArc: '`- ', rail: '| ', left: () => '  ' },
};

export function print(root, style = STYLES.current) {
  const lines = [];
  const visit = (node, rails, joint, below) => {
    const line = style.left(node) + rails + joint + node.body + (style.right?.() ?? '');
    lines.push(style.idColumn ? line.padEnd(style.idColumn) + id(node) : line);
    node.children.forEach((child, index) => {
      const isLast = index === node.children.length - 1;
      const next = isLast ? ' '.repeat(style.rail.length) : style.rail;
      visit(child, rails + below, isLast ? style.lastArc : style.arc, next);
    });
  };
  visit(root, '', style.root, '');
  return lines.join('\n');
}

function numbered(root) {
  let next = 0;
  const visit = (node) => ({ ...node, id: next++, children: node.children.map(visit) });
  return visit(root);
}

export const drawn = (root, style?) => print(numbered(root), style);

const SHIFT = 'HWINTRINSIC simd16 16 ubyte ShiftRightLogical128BitLane';
const labelled = (operands) => operands.map((operand, index) => ({ ...operand, label: `arg${index} in ecx` }));

export const vectorTrees = fc
  .letrec((tie) => ({
    any: fc.oneof(
      { maxDepth: 6, depthSize: 'xlarge' },
      fc.constant(vector()),
      tie('any').map((operand) => tree(SHUFFLE, operand, tree(BYTES))),
      tie('any').map((operand) => tree(SHUFFLE, operand, tree(INTS))),
      tie('any').map((operand) => tree(SHUFFLE, operand, tree(SHUFFLE, tree(BYTES), tree(BYTES)))),
      tie('any').map((operand) => tree(SHIFT, operand, tree('CAST      int <- ubyte <- int', integer()))),
      fc.tuple(tie('any'), tie('any')).map((operands) => tree('HWINTRINSIC simd16 16 int Add', ...operands)),
      fc.tuple(tie('any'), tie('any')).map((operands) => tree('CALL      simd16 C:M', ...labelled(operands))),
    ),
  }))
  .any.map(numbered);

/** What both rules make of one of `vectorTrees`. */
export function rationalized(node, style) {
  const children = node.children.map((child) => rationalized(child, style));
  if (node.body === SHUFFLE && children[1].body === BYTES) return { ...children[0], label: node.label };
  const call = `${style.root ? 'CALL     ' : 'CALL'} simd16 ShiftRightLogical128BitLane`;
  return { ...node, children, body: node.body === SHIFT ? call : node.body };
}
