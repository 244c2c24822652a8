import assert from 'node:assert/strict';
import { instantiate, sampleOverloads, signatureIn } from '../../../../server/src/dialects/llvm/intrinsics/declaration';
import { ownerOf } from '../../../../server/src/dialects/llvm/intrinsics/families';
import { mismatchOf } from '../../../../server/src/dialects/llvm/intrinsics/signature';
import {
  findIntrinsic,
  GENERIC,
  intrinsicFamilies,
  intrinsicsOf,
  nearestIntrinsic,
} from '../../../../server/src/dialects/llvm/intrinsics/table';
import { integerType, pointerType, PTR, vectorType } from '../../../../server/src/dialects/llvm/model/types';
import { only } from '../../../../server/src/dialects/llvm/vocabulary/releases';
import { itWith, runTool } from '../../../support/llvm';

const literalStruct = (type) => (type.kind === 'struct' ? type : undefined);

describe('the table of intrinsics', () => {
  it('finds the longest name, and takes suffixes only for an overloaded one', () => {
    assert.equal(findIntrinsic('llvm.memcpy.p0.p0.i64').name, 'llvm.memcpy');
    assert.equal(findIntrinsic('llvm.memcpy.inline.p0.p0.i64').name, 'llvm.memcpy.inline');
    assert.equal(findIntrinsic('llvm.trap.i32'), undefined);
    assert.equal(findIntrinsic('llvm.aarch64.sve.fcvt.bf16f32.v2', only(19)), undefined);
    assert.equal(findIntrinsic('llvm.constructor.x'), undefined);
  });

  it('mends a name in its family or in the family itself', () => {
    assert.equal(nearestIntrinsic('llvm.vector.reduce.ad.v4i32'), 'llvm.vector.reduce.add.v4i32');
    assert.equal(nearestIntrinsic('llvm.nvm.read.ptx.sreg.tid.x'), 'llvm.nvvm.read.ptx.sreg.tid.x');
    assert.equal(nearestIntrinsic('llvm.nothing.like.it'), undefined);
  });

  it('has a back end for every family', () => {
    assert.deepEqual(
      intrinsicFamilies().filter((family) => !ownerOf(family)),
      [GENERIC],
    );
  });

  it('spells a declaration for a release', () => {
    const load = findIntrinsic('llvm.masked.load');
    const lanes = vectorType(4, integerType(8));
    assert.equal(
      instantiate(load.name, signatureIn(load, 22), [lanes, PTR]).declaration,
      'declare <4 x i8> @llvm.masked.load.v4i8.p0(ptr, <4 x i1>, <4 x i8>)',
    );
    assert.equal(
      instantiate(load.name, signatureIn(load, 14), [lanes, pointerType(0, lanes)]).declaration,
      'declare <4 x i8> @llvm.masked.load.v4i8.p0v4i8(<4 x i8>*, i32 immarg, <4 x i1>, <4 x i8>)',
    );
  });

  itWith(['llvm-as-22'], 'gives signatures and names that LLVM agrees with', () => {
    const intrinsics = [GENERIC, 'aarch64'].flatMap((family) => [...intrinsicsOf(family).values()]);
    const callers = intrinsics
      .filter(({ releases }) => releases & only(22))
      .flatMap((intrinsic, index) => {
        const signature = signatureIn(intrinsic, 22);
        const instance = instantiate(
          intrinsic.name,
          signature,
          sampleOverloads(signature, PTR, vectorType(8, integerType(32))),
        );
        if (
          !instance ||
          /metadata|token/.test(instance.type.text) ||
          /^llvm\.(coro\.|vector\.reduce\.f)/.test(intrinsic.name)
        )
          return [];
        const { name, type, declaration } = instance;
        assert.equal(mismatchOf(signature, type, literalStruct), undefined, name);
        const args = type.parameters.map(({ text }) => `${text} zeroinitializer`).join(', ');
        return [`${declaration} define void @f${index}() { call ${type.text} @${name}(${args}) ret void }`];
      });
    assert.ok(callers.length > 2000);
    // Zero is not a fit operand for them all, so the verifier runs and has other complaints.
    const { stderr } = runTool('llvm-as-22', ['-disable-output', '-'], callers.join('\n'));
    assert.match(stderr, /assembly parsed/);
    assert.deepEqual(stderr.match(/^Intrinsic (has incorrect|was not defined|name not mangled).*\n.*/gm), null);
  });
});
