/** The operations that only give a value: those of instructions and those of constant expressions. */
import { is, ite, or } from '../../../smt/build';
import type { Operation } from '../model/code';
import { scalarOf, type Type } from '../model/types';
import type { Meaning } from '../semantics/meaning';
import { castPointer, comparePointers, displace } from './addresses';
import { floatOperation, floatToInteger, withFastMath } from './floats';
import { arithmetic, compare, resize } from './integers';
import { defined, Unmodelled, type Lane, type Lanes } from './lanes';
import type { Run } from './run';
import { extractElement, insertElement, lanesOfMember, regrouped, shuffle } from './vectors';

/** An operand with a single lane stands for all, and is read again for each. */
export function laneByLane(run: Run, type: Type, inputs: readonly Lanes[], operate: (lanes: Lane[]) => Lane): Lanes {
  return run.shapes
    .lanesOf(type)
    .map((_, at) => operate(inputs.map((lanes) => lanes.at(at) ?? run.choices.reread(lanes)[0])));
}

/** The fast-math flags of a `select`, a `phi` or a call hold for its result. */
export function withFlagsOnResult(run: Run, operation: Operation, { type, promises }: Meaning, result: Lanes): Lanes {
  if (!promises.fastMath) return result;
  const types = run.shapes.lanesOf(type);
  return result.map((lane, at) =>
    withFastMath(run, operation, 'its result', [{ lane, type: types[at] }], types[at], ([bits]) => defined(bits)),
  );
}

function select([condition, ifTrue, ifFalse]: readonly Lane[]): Lane {
  const holds = is(condition.bits, 1);
  return {
    bits: ite(holds, ifTrue.bits, ifFalse.bits),
    poison: or(condition.poison, ite(holds, ifTrue.poison, ifFalse.poison)),
  };
}

/** `inputs` are the values of `inputsOf(meaning)`. */
export function operate(run: Run, operation: Operation, meaning: Meaning, inputs: readonly Lanes[]): Lanes {
  const { type } = meaning;
  const [first, second, third] = inputs;
  const eachLane = (one: (lanes: Lane[]) => Lane): Lanes => laneByLane(run, type, inputs, one);
  switch (meaning.kind) {
    case 'arithmetic':
      return eachLane(([a, b]) => arithmetic(run, meaning, a, b));
    case 'compare':
      return eachLane(([a, b]) =>
        (scalarOf(meaning.left.type).kind === 'pointer' ? comparePointers : compare)(run, meaning, a, b),
      );
    case 'resize':
      return eachLane(([lane]) => resize(run, meaning, lane, run.shapes.bitsOf(scalarOf(type))));
    case 'float':
      return eachLane((lanes) => {
        const operands = lanes.map((lane, at) => ({ lane, type: meaning.operands[at].type }));
        return withFastMath(run, operation, meaning.operator, operands, type, (bits) =>
          floatOperation(run, meaning, bits),
        );
      });
    case 'floatToInteger':
      return eachLane(([lane]) => floatToInteger(run, meaning, lane));
    case 'bitcast':
      if (run.shapes.lanesOf(type).length === first.length) return first;
      return regrouped(first, run.shapes.bitsOf(scalarOf(type)), run.shapes.isBigEndian);
    case 'pointerCast':
      return eachLane(([lane]) => castPointer(run, meaning, lane));
    case 'address':
      if (operation.syntax.text.includes('inrange')) throw new Unmodelled('`inrange`');
      return eachLane((lanes) => displace(run, meaning, lanes));
    case 'select':
      return withFlagsOnResult(run, operation, meaning, eachLane(select));
    case 'freeze':
      return first.map((lane) => run.choices.frozen(lane));
    case 'extractElement':
      return [extractElement(run, first, second[0])];
    case 'insertElement':
      return insertElement(run, first, second[0], third[0]);
    case 'shuffle':
      return shuffle(run, [...first, ...second], third);
    case 'extractValue':
      return first.slice(...lanesOfMember(run, meaning.aggregate.type, meaning.indices));
    case 'insertValue':
      return first.toSpliced(lanesOfMember(run, type, meaning.indices)[0], second.length, ...second);
    default:
      throw new Unmodelled(
        meaning.kind === 'unsupported' ? meaning.reason.replaceAll("'", '`') : `\`${operation.opcode}\``,
      );
  }
}
