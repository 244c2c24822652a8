import assert from 'node:assert/strict';
import { layoutOf } from '../../../../server/src/dialects/llvm/semantics/layout';
import { errorsIn, open } from '../../../support/irlens';
import { itWith, runTool } from '../../../support/llvm';

function layoutFor(header, types) {
  const { units } = open(`${header}\ndefine void @f(${types.join(', ')}) {\n  ret void\n}`).document;
  const fn = units.at(-1).function;
  return { layout: layoutOf(fn.scope), types: fn.parameters.map(({ type }) => type) };
}

function sizeOf(header, type) {
  const { layout, types } = layoutFor(header, [type]);
  return layout.placementOf(types[0])?.size;
}

function boundOf(text) {
  return [...open(text).document.ranges()].find(({ value }) => value === '%r').range.umax;
}

const TYPES = [
  ...['i1', 'i7', 'i24', 'i33', 'i64', 'i65', 'i128', 'i200', 'i512'],
  ...['half', 'bfloat', 'float', 'double', 'x86_fp80', 'fp128', 'ppc_fp128', 'ptr', 'ptr addrspace(3)'],
  ...['<3 x i1>', '<17 x i1>', '<3 x i8>', '<2 x i32>', '<3 x float>', '<4 x i32>', '<5 x i24>', '<3 x ptr>'],
  ...['<16 x double>', '[3 x i24]', '[0 x i64]', '{}', '{ i8 }', '{ i8, <3 x i16>, i1 }', '<{ i8, i64 }>'],
  '{ i8, [2 x { i8, x86_fp80 }], <{ i8 }>, { i8 } }',
];

const LAYOUTS = [
  'e-m:e-p270:32:32-i64:64-i128:128-f80:128-n8:16:32:64-S128',
  'e-p:32:32-i128:32-f64:32:64-f80:32-v128:64:128-a:0:32',
  'e-p3(shared):32:32-i64:64-i128:64-v16:16-v24:32-v96:128-v1024:256',
  'E-p:16:8-i16:8-i32:8-i64:8-i128:8-f32:8-f64:8-a:32',
];

describe('the data layout', () => {
  for (const text of LAYOUTS)
    itWith(['opt-22'], `gives the sizes and alignments that LLVM gives for ${text}`, () => {
      const header = `target datalayout = "${text}"`;
      const offset = (name, type, indices) =>
        `define i16 @${name}() { ret i16 ptrtoint (ptr getelementptr (${type}, ptr null, ${indices}) to i16) }`;
      const functions = TYPES.flatMap((type, at) => [
        offset(`size${at}`, type, 'i16 1'),
        offset(`alignment${at}`, `{ i8, ${type} }`, 'i16 0, i32 1'),
      ]);
      const { stdout } = runTool('opt-22', ['-S', '-passes=instcombine'], [header, ...functions].join('\n'));
      const expected = [...stdout.matchAll(/ret i16 (\d+)/g)].map(([, bytes]) => BigInt(bytes));
      const { layout, types } = layoutFor(header, TYPES);
      assert.deepEqual(
        types.flatMap((type) => [layout.placementOf(type).size, layout.alignmentOf(type)]),
        expected,
      );
    });

  it('takes a name for an address space from release 22 on', () => {
    const text = 'target datalayout = "e-p1(global):32:32"';
    assert.deepEqual(errorsIn(text), []);
    assert.equal(errorsIn(text, { llvmVersion: 19 }).length, 1);
  });

  it('tells what a store touches from what a slot takes', () => {
    const { layout, types } = layoutFor('target datalayout = "e-f80:128"', [
      'i24',
      'x86_fp80',
      '<3 x ptr>',
      '<9 x i1>',
    ]);
    assert.deepEqual(
      types.map((type) => layout.storeSizeOf(type)),
      [3n, 10n, 24n, 2n],
    );
  });

  it('gives no size on which the possible layouts differ', () => {
    const arm = 'target triple = "armv7-none-eabi"';
    for (const type of ['<3 x i32>', 'x86_fp80', '{ i8, <4 x i32> }', 'i24', '<vscale x 4 x i32>'])
      assert.equal(sizeOf(arm, type), undefined, type);
    assert.equal(sizeOf(arm, '<4 x i32>'), 16n);
    assert.equal(sizeOf('', '{ i64, i128 }'), undefined);
  });

  it('doubts the alignment of i128 only where later releases change it', () => {
    const header = (triple) => `target datalayout = "e-i64:64"\ntarget triple = "${triple}"`;
    assert.equal(sizeOf(header('x86_64-linux-gnu'), '{ i64, i128 }'), undefined);
    assert.equal(sizeOf(header('armv7-none-eabi'), '{ i64, i128 }'), 24n);
  });

  it('does not read the lanes of a constant vector as if they were padded', () => {
    const text = `@t = constant <3 x i32> <i32 1, i32 2, i32 3>
define i32 @f() {
  %at = getelementptr i8, ptr @t, i64 5
  %r = load i32, ptr %at, align 1
  ret i32 %r
}`;
    assert.equal(boundOf(text), 0xffffffffn);
  });
});
