import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { dialectFor } from '../../../server/src/dialects';
import { diagnosticsOf } from '../../support/irlens';
import { sampling } from '../../support/sampling';
import { BYTES, drawn, openDump, print, rewrite, SHUFFLE, STYLES, tree, vector, vectorTrees } from './trees';

const EXAMPLE = readFileSync('examples/shuffle.jitdump', 'utf8');

const nodesIn = (text) =>
  openDump(text).document.units.flatMap(({ contents }) => contents.passages.flatMap(({ drawing }) => drawing.nodes));

describe('reading a JitDump', () => {
  for (const [body, oper, type] of [
    ['CNS_INT(h) long   0x7ffa00001000 static Fseq[s_field] $1c5', 'CNS_INT(h)', 'long'],
    ['ADD_ovfl  int    $VN.Void', 'ADD_ovfl', 'int'],
    ['LEA(b+(i*4)+16) byref', 'LEA(b+(i*4)+16)', 'byref'],
    ['BOUNDS_CHECK_Rng void   <l:$312, c:$311>', 'BOUNDS_CHECK_Rng', 'void'],
    ['ARR_ELEM[,] byref', 'ARR_ELEM[,]', 'byref'],
    ['PUTARG_STK [+0x20] void   (4 stackByteSize)', 'PUTARG_STK', 'void'],
    ['CALL help long   CORINFO_HELP_NEWSFAST', 'CALL', 'long'],
    ['CALL r2r_ind int    C:M(int[,],System.Span`1[byte]):int', 'CALL', 'int'],
    ['CALLV vt-ind ref    System.Object:ToString():System.String:this', 'CALLV', 'ref'],
    [
      'LCL_VAR   struct<System.Span`1[int], 16>(AX)(P) V01 arg0         ud:1->2[+8] rcx (last use)',
      'LCL_VAR',
      'struct',
    ],
    ['HWINTRINSIC mask   64 long (aux int) ConvertVectorToMask REG k1', 'HWINTRINSIC', 'mask'],
    ['HWINTRINSIC void    Pause', 'HWINTRINSIC', 'void'],
    ['CNS_VEC   simd12<0x00000000, 0x3f800000, 0x00000000>', 'CNS_VEC', 'simd12'],
    ['CNS_MSK   mask  <0x0000ffff, 0x00000000>', 'CNS_MSK', 'mask'],
    ['CNS_STR   ref   <string constant>', 'CNS_STR', 'ref'],
    ['CNS_DBL   double -1.5000000000000000', 'CNS_DBL', 'double'],
    ['RET_EXPR  int   (for [000009])', 'RET_EXPR', 'int'],
    ['<<        long', '<<', 'long'],
  ])
    it(`takes ${body.replace(/ +/g, ' ')} for an operand in every style`, () => {
      for (const [name, style] of Object.entries(STYLES)) {
        const [root, node, ...others] = nodesIn(drawn(tree('RETURN    void', tree(body)), style));
        assert.deepEqual([node.oper, node.type, node.parent === root, others], [oper, type, true, []], name);
        assert.ok([undefined, '[000001]'].includes(node.id?.text), name);
      }
    });

  it('takes any label, and flags that look like art', () => {
    const labels = ['arg0', 'arg1 setup', 'arg0 rcx', 'this', 'retbuf', 'control expr', '   if', 'ofs 8', 'pred BB02'];
    const operands = labels.map((label) => ({ ...vector(), label, flags: '#---G+--R-Z' }));
    const [root] = nodesIn(drawn(tree('CALL      void   C:M', ...operands)));
    assert.ok(root.isWhole);
    assert.deepEqual(
      root.children.map(({ line }) => line.label.text),
      labels.map((label) => label.trim()),
    );
  });

  it('folds a tree that is trimmed on the left at any column', () => {
    const trimmed = (text, columns) => text.replace(new RegExp(`^.{${columns}}`, 'gm'), '');
    const shuffle = { ...tree(SHUFFLE, tree('IND       simd16', vector()), tree(BYTES)), flags: '--CXG+-----' };
    const text = drawn(tree('RETURN    simd16', shuffle), STYLES.cse);
    for (let columns = 0; columns <= text.indexOf('*'); columns++)
      assert.equal(rewrite(trimmed(text, columns)), trimmed(rewrite(text), columns), `${columns} columns`);
  });

  it('finds no node in prose and tables', () => {
    const prose = `Removing tree [000012] in BB01 as useless
BBnum BBid ref try hnd preds           weight   [IL range]   [jump]
BB01 [0000]  1                             1    [000..012)   (return)
-----------------------------------------------------------------
    [ 0]   0 (0x000) ldarg.0
IN0001: 000003 vmovups  xmm0, xmmword ptr [rdx]
;  V00 RetBuf       [V00,T00] (  4,  4   )   byref  ->  rcx
Free text, with a | bar, a * star and [brackets].`;
    assert.deepEqual(nodesIn(prose), []);
  });

  it('knows a dump by its content', () => {
    for (const [name, style] of Object.entries(STYLES).filter(([name]) =>
      /current|unicode|cse|old|art$|^sketch/.test(name),
    ))
      assert.equal(dialectFor(drawn(tree('RETURN', vector()), style), {}).id, 'ryujit', name);
    assert.equal(dialectFor('; [000001] ----------- *  ADD\ndeclare void @f()\n', {}).id, 'llvm');
  });

  it('gives what a fresh read gives after random edits, and never an error', () => {
    const trees = fc.sample(vectorTrees, { seed: 8, numRuns: 24 });
    const styles = Object.values(STYLES);
    const log = trees
      .map((root, at) => `${at % 4 ? `STMT0000${at}\n` : EXAMPLE}${print(root, styles[at % styles.length])}\n`)
      .join('');
    const pieces = [
      '',
      '\n',
      '\r\n',
      '\r',
      ' ',
      '|  ',
      '...',
      '<',
      '>',
      ',',
      '/--*',
      '└── ',
      'STMT00001\n',
      'ADD\n',
      'é',
    ];
    const answers = (source) => ({
      diagnostics: diagnosticsOf(source),
      ranges: [...source.document.ranges()],
      outline: source.document.editor.outline(),
      folds: [...source.document.editor.folds()],
    });
    const change = fc.tuple(fc.nat(), fc.integer({ min: -90, max: 90 }), fc.nat(80), fc.constantFrom(...pieces));
    const property = fc.property(fc.array(change, { minLength: 4, maxLength: 4 }), (changes) => {
      const source = openDump(log);
      assert.ok(source.document.units.length > 2);
      for (const [unit, distance, length, text] of changes) {
        answers(source);
        // The ends of chunks are where reuse can go wrong.
        const { units } = source.document;
        const start = Math.min(source.text.length, Math.max(0, units[unit % units.length].start + distance));
        const edits = [{ start, end: Math.min(start + length, source.text.length), text }];
        source.edit(edits);
      }
      assert.deepEqual(answers(source), answers(openDump(source.text)));
      assert.ok(diagnosticsOf(source).every(({ severity }) => severity === 'hint' || severity === 'information'));
      const once = rewrite(source.text);
      assert.equal(rewrite(once), once);
    });
    fc.assert(property, sampling(10, 8));
  });
});
