import assert from 'node:assert/strict';
import { startEditor } from '../support/editor';
import { assertAssembles, itWith } from '../support/llvm';

describe('the overloads of an intrinsic', () => {
  let editor;
  before(async () => (editor = await startEditor()));
  after(() => editor.stop());

  /** `|` marks the cursor. */
  async function complete(call, parameters = '') {
    const document = editor.open(`define void @f(${parameters}) {\n  ${call.replace('|', '')}\n  ret void\n}\n`);
    const { items } = await document.ask('completion', { position: { line: 1, character: 2 + call.indexOf('|') } });
    return { document, items };
  }

  /** What follows `stem` in the names that have it. */
  async function suffixes(stem, call, parameters) {
    const { items } = await complete(call, parameters);
    return items.flatMap(({ label }) => (label.startsWith(`@llvm.${stem}.`) ? label.slice(stem.length + 7) : []));
  }

  it('follow the suffix typed so far', async () => {
    const reductions = (typed) => suffixes('vector.reduce.add', `%r = call i16 @llvm.vector.reduce.add.${typed}|`);
    assert.deepEqual(await reductions('v8'), ['v8i16']);
    assert.deepEqual(await reductions('v1'), ['v16i16', 'v1i16']);
    assert.deepEqual(await reductions('v3i'), ['v3i16']);
    assert.deepEqual(await reductions('nxv8'), ['nxv8i16']);
    assert.deepEqual(await reductions(''), ['v4i16', 'v2i16', 'v8i16', 'v16i16']);
    assert.deepEqual(await reductions('v8i7'), ['v8i7']);
    assert.deepEqual(await reductions('v0'), []);
    assert.deepEqual(await reductions('v8f'), []);
    assert.deepEqual(await suffixes('memcpy', 'call void @llvm.memcpy.p3.p1.i6|'), ['p3.p1.i64', 'p3.p1.i6']);
  });

  it('are all offered where the line leaves a choice, those of the values at hand first', async () => {
    const call = '%r = call i8 @llvm.fptosi.s|';
    assert.deepEqual(await suffixes('fptosi.sat', call), ['i8.f32', 'i8.f64', 'i8.f16']);
    assert.deepEqual(await suffixes('fptosi.sat', call, 'half %h'), ['i8.f16', 'i8.f32', 'i8.f64']);
    assert.equal((await suffixes('fptosi.sat', '%r = call <2 x i8> @llvm.fptosi.s|', 'half %h'))[0], 'v2i8.v2f16');
    assert.equal((await suffixes('vector.reduce.or', '%r = call i1 @llvm.vector.reduce.o|', '<5 x i1> %v'))[0], 'v5i1');
  });

  it('keep to what the name of an intrinsic implies', async () => {
    const stems = {
      'vp.sitofp': /^v\d+f\d+\.v\d+i\d+$/,
      'vector.extract': /^v4i32\.v\d+i32$/,
      'vp.zext': /^v4i32\.v4i(8|16)$/,
      lrint: /^v4i32\.v4f\d+$/,
    };
    for (const [stem, pattern] of Object.entries(stems)) {
      const offered = await suffixes(stem, `%r = call <4 x i32> @llvm.${stem}.|`);
      assert.ok(offered.length > 1, stem);
      for (const suffix of offered) assert.match(suffix, pattern);
    }
  });

  it('follow the arguments, closed or not', async () => {
    for (const rest of ['(double %d)', '(double noundef %d', '(double'])
      assert.deepEqual(await suffixes('fptosi.sat', `%r = call i8 @llvm.fptosi.s|${rest}`, 'half %h'), ['i8.f64']);
    assert.deepEqual(await suffixes('fptosi.sat', '%r = call i8 (half) @llvm.fptosi.s|'), ['i8.f16']);
  });

  itWith(['llvm-as-22'], 'come with a declaration that fits the call', async () => {
    const calls = {
      '%r = call i32 @llvm.vector.reduce.add.v8|(<8 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>)':
        'vector.reduce.add.v8i32',
      '%r = call { i9, i1 } @llvm.sadd.with|(i9 1, i9 2)': 'sadd.with.overflow.i9',
      'call void @llvm.memmov|(ptr addrspace(1) null, ptr align 4 null, i16 1, i1 false)': 'memmove.p1.p0.i16',
      '%r = call <2 x float> @llvm.powi|(<2 x float> poison, i16 2)': 'powi.v2f32.i16',
      '%r = call <2 x i8> @llvm.masked.gath|(<2 x ptr> poison, <2 x i1> poison, <2 x i8> poison)':
        'masked.gather.v2i8.v2p0',
      '%r = call i1 @llvm.is.fpc|(fp128 poison, i32 1)': 'is.fpclass.f128',
    };
    for (const [call, name] of Object.entries(calls)) {
      const { document, items } = await complete(call);
      const [{ label, textEdit, additionalTextEdits }] = items;
      assert.equal(label, `@llvm.${name}`);
      assertAssembles(22, document.after({ changes: { [document.uri]: [textEdit, ...additionalTextEdits] } }));
    }
  });

  it('give signature help before the intrinsic is declared, unless the name leaves a type open', async () => {
    async function signatureOf(name) {
      const document = editor.open(`define void @f() {\n  call i8 @llvm.${name}( )\n  ret void\n}\n`);
      return (await document.ask('signatureHelp', { position: document.at(' )\n') }))?.signatures[0].label;
    }
    assert.equal(await signatureOf('fptosi.sat.i8.f64'), 'i8 @llvm.fptosi.sat.i8.f64(double)');
    assert.equal(await signatureOf('fptosi.sat.i8'), undefined);
  });
});
