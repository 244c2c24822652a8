import assert from 'node:assert/strict';
import { effectsOf } from '../../../../server/src/dialects/llvm/semantics/effects';
import { meaningOf } from '../../../../server/src/dialects/llvm/semantics/interpret';
import { mayCreatePoison } from '../../../../server/src/dialects/llvm/semantics/poison';
import { requirementsOf } from '../../../../server/src/dialects/llvm/semantics/undefined-behaviour';
import { open } from '../../../support/irlens';

function read(statement) {
  const text = `define void @f(i8 %x, i1 %c, ptr %p, float %f, <2 x i8> %v) {\n  ${statement}\nnext:\n  ret void\n}
declare i8 @pure() nounwind willreturn memory(none)
declare i8 @reader() nounwind willreturn memory(read)`;
  const fn = open(text).document.units[0].function;
  const [instruction] = fn.instructions;
  return { fn, instruction, meaning: meaningOf(instruction) };
}

describe('the meaning of an instruction', () => {
  it('has typed operands and promises', () => {
    const { fn, meaning } = read('%r = shl nuw i8 %x, 3');
    assert.deepEqual(
      [meaning.kind, meaning.operator, meaning.promises, fn.textOf(meaning.left), meaning.right.value],
      ['arithmetic', 'shl', { nuw: true }, '%x', 3n],
    );
  });

  for (const [statement, reason] of [
    ['%r = add newflag i8 %x, 1', "a flag of 'add'"],
    ['%r = zext i8 %x to i4', "an ill-formed 'zext'"],
    ['br i1 %c, label %next, label %lost', "an ill-formed 'br'"],
    ['%r = va_arg ptr %p, i8', "'va_arg'"],
    ['%r = add i8 %x,', 'a syntax error'],
  ]) {
    it(`is unsupported for ${statement}, which may then do anything`, () => {
      const { fn, instruction, meaning } = read(statement);
      assert.deepEqual([meaning.kind, meaning.reason], ['unsupported', reason]);
      assert.ok(mayCreatePoison(meaning));
      assert.deepEqual(effectsOf(instruction, fn.scope), { readsMemory: true, writesMemory: true, mayLeave: true });
    });
  }

  for (const [operation, poisons, requires, effects] of [
    ['add i8 %x, 1', false, '', ''],
    ['add nsw i8 %x, 1', true, '', ''],
    ['lshr i8 1, %x', true, '', ''],
    ['fadd float %f, %f', false, '', ''],
    ['fadd nnan float %f, %f', true, '', ''],
    ['fptoui float %f to i8', true, '', ''],
    ['extractelement <2 x i8> %v, i32 1', false, '', ''],
    ['extractelement <2 x i8> %v, i32 2', true, '', ''],
    ['udiv i8 1, %x', false, 'notZero', ''],
    ['srem i8 1, %x', false, 'notZero quotientFits', ''],
    ['load i8, ptr %p', true, 'wellDefined accessible', 'readsMemory'],
    ['load volatile i8, ptr %p', true, 'wellDefined', 'readsMemory writesMemory'],
    ['store i8 %x, ptr %p', true, 'wellDefined accessible', 'writesMemory'],
    ['call i8 @pure()', true, '', ''],
    ['call i8 @reader()', true, '', 'readsMemory'],
    ['call i8 %p()', true, '', 'readsMemory writesMemory mayLeave'],
    ['call void @llvm.assume(i1 %c)', true, 'true', 'readsMemory writesMemory mayLeave'],
    ['br i1 %c, label %next, label %next', true, 'wellDefined', 'mayLeave'],
    ['unreachable', true, 'neverRuns', 'mayLeave'],
  ]) {
    it(`gives the poison, undefined behaviour and effects of ${operation}`, () => {
      const { fn, instruction, meaning } = read(operation);
      const has = Object.entries(effectsOf(instruction, fn.scope)).flatMap(([name, holds]) => (holds ? name : []));
      assert.deepEqual(
        [
          mayCreatePoison(meaning),
          requirementsOf(meaning)
            .map(({ kind }) => kind)
            .join(' '),
          has.join(' '),
        ],
        [poisons, requires, effects],
      );
    });
  }
});
