import { all, and, constant, extract, is, not, plus, TRUE, TooLarge, ult } from '../../../smt/build';
import type { Model } from '../../../smt/model';
import { Undecided, type Question, type Search } from '../../../smt/search';
import { partsOf, type Term } from '../../../smt/term';
import { fractionBitsOf } from '../../../text/floats';
import type { Type } from '../model/types';
import { inputsReceivedBy } from './boundary';
import { unpacked } from './pointers';
import type { Run } from './run';
import { formatOf } from './shapes';

const MILLISECONDS = 1500;

/** The best first. Each holds for values that are easier to read than others. */
function plainnessOf(bits: Term, type: Type): Term[] {
  if (type.kind === 'float') return [is(extract(bits, 0, fractionBitsOf(formatOf(type)) - 2), 0)];
  const number = type.kind === 'pointer' ? unpacked(bits).offset : bits;
  const isBelow = (term: Term, limit: number): Term =>
    limit >= 2 ** term.bits ? TRUE : ult(term, constant(term.bits, limit));
  return [isBelow(number, 4), isBelow(plus(number, 128), 256)];
}

/** Looks, for a short while, for a counter-example whose arguments are small, and neither poison nor undef. */
export async function shrunk(
  found: Model,
  question: Question,
  source: Run,
  withUndef: boolean,
  search: Search,
): Promise<Model> {
  const inputs = inputsReceivedBy(source, withUndef);
  const brief = search.within(MILLISECONDS);
  let [model, { formula }] = [found, question];
  const wishFor = async (wish: Term): Promise<boolean> => {
    const narrower = and(formula, wish);
    const better = model.evaluator()(wish)
      ? model
      : await brief.within(MILLISECONDS / 3).find({ ...question, formula: narrower });
    if (better) [model, formula] = [better, narrower];
    return !!better;
  };
  const plainness = inputs.map(({ bits, type }) => plainnessOf(bits, type));
  try {
    for (const wishes of [inputs.map(({ poison }) => not(poison)), inputs.map(({ isUndef }) => not(isUndef))])
      if (!(await wishFor(all(wishes))) && wishes.length > 1) for (const wish of wishes) await wishFor(wish);
    if (!(await wishFor(all(plainness.map(([best]) => best)))))
      for (const wishes of plainness) for (const wish of wishes) if (await wishFor(wish)) break;
    for (const unknown of partsOf([formula]).filter((each) => each.name && !question.universal.has(each))) {
      const operands = unknown.operands.map(model.evaluator());
      if (!model.get(unknown, operands)) continue;
      brief.checkTime();
      const plainer = model.copy().set(unknown, 0n, operands);
      if (await brief.confirms({ ...question, formula }, plainer)) model = plainer;
    }
  } catch (error) {
    if (!(error instanceof Undecided || error instanceof TooLarge)) throw error;
  }
  return model;
}
