/** Values and labels that are defined never or twice, or numbered out of sequence. */
import { groupBy } from '../../../../collections/groups';
import { didYouMean } from '../../../../text/spelling';
import { BROKEN, type Local, type LocalUse } from '../../model/code';
import type { LlvmFunction } from '../../module/module';
import { NAMELESS_LOCAL, numberOf } from '../../syntax/names';
import { until } from '../../vocabulary/releases';
import { alsoAt, placeOf } from '../related';
import { quoted, type Report } from '../report';
import { outOfSequence } from './numbering';
import { Speller } from './speller';

const isBroken = (local: Local): boolean => local.kind === 'instruction' && local.opcode === BROKEN;

/** Knows which of a function's names can be trusted after `check`, so that a slip in a name costs no second error. */
export class LocalNames {
  /** Names with two definitions: a use may mean either. */
  private readonly ambiguous = new Set<string>();
  /** False when something may or may not take a number, so that the implied ones are guesses. */
  private knowsNumbers: boolean;

  constructor(
    private readonly fn: LlvmFunction,
    private readonly report: Report,
  ) {
    this.knowsNumbers =
      fn.header !== undefined &&
      (fn.hasOrderlyNames ||
        (!fn.locals.has(NAMELESS_LOCAL) && !fn.instructions.some((it) => !it.name && isBroken(it))));
  }

  check(): void {
    if (!this.fn.hasOrderlyNames) this.checkDefinitions();
    if (this.fn.undefinedUses.length && this.fn.isWhole) this.checkUses();
  }

  /** What a use certainly means. */
  definitionOf(use: LocalUse): Local | undefined {
    const { definition } = use;
    if (!definition || (this.ambiguous.size > 0 && this.ambiguous.has(use.name))) return undefined;
    return this.knowsNumbers || definition.nameAt ? definition : undefined;
  }

  isAmbiguous(local: Local): boolean {
    return this.ambiguous.size > 0 && this.ambiguous.has(local.name);
  }

  private checkDefinitions(): void {
    const { fn, report } = this;
    let due = 0;
    let [previous] = fn.definitions;
    let sinceFault = Infinity;
    for (const local of fn.definitions) {
      const { name, nameAt } = local;
      const number = numberOf(name);
      const first = fn.locals.get(name)!;
      if (first !== local) this.ambiguous.add(name);
      if (number === undefined) {
        if (first !== local && name !== NAMELESS_LOCAL && !isBroken(local) && first.type.kind !== 'unknown') {
          const related = [{ at: placeOf(first), message: 'The first definition' }];
          report.add({
            at: nameAt!,
            code: 'duplicate-name',
            message: `${quoted(name)} is already defined`,
            standsAlone: true,
            related,
          });
        }
        continue;
      }
      // Two lines that changed places, or one wrong number, upset the sequence up to three times.
      if (number !== due && sinceFault > 1 && this.reportNumber(local, number, due, previous)) sinceFault = 0;
      else sinceFault++;
      due = number + 1;
      previous = local;
    }
  }

  /** Whether that counts as a fault. `previous` has the number before the one that is `due`. */
  private reportNumber(local: Local, number: number, due: number, previous: Local): boolean {
    const { fn, report } = this;
    // The header has the error for a parameter.
    if (local.kind === 'parameter' && number < due) this.knowsNumbers = false;
    if (local.kind === 'parameter') return true;
    if (!fn.header || isBroken(local) || (number > due && !this.knowsNumbers)) return false;
    report.nextStatement();
    if (number > due) {
      report.add({
        at: placeOf(local),
        code: 'numbering',
        message: outOfSequence(local.name, due),
        rejectedBy: until(17),
      });
      return report.isSettled;
    }

    if (!previous.nameAt && !this.knowsNumbers) return false;
    const taker = previous.kind === 'instruction' ? 'result' : previous.kind;
    const note = previous.nameAt ? 'is defined here' : `is the number of this unnamed ${taker}`;
    const related = [{ at: placeOf(previous), message: `'${previous.name}' ${note}` }];
    report.add({
      at: placeOf(local),
      code: 'numbering',
      message: outOfSequence(local.name, due),
      standsAlone: true,
      related,
    });
    return true;
  }

  private checkUses(): void {
    const { fn, report } = this;
    const undefinedUses = fn.undefinedUses.filter((use) => !use.user?.isBroken);
    if (!undefinedUses.length) return;
    const missing = groupBy(undefinedUses, ({ name }) => name);
    const mangled = this.mangledDefinitions();
    const namesOf = (isLabel: boolean): string[] =>
      fn.definitions.filter(({ kind }) => (kind === 'block') === isLabel).map(({ name }) => name);
    const spellers = { label: new Speller(namesOf(true)), value: new Speller(namesOf(false)) };
    for (const [name, [use, ...others]] of missing) {
      if (mangled.has(name) || (numberOf(name) !== undefined && !this.knowsNumbers)) continue;
      const noun = use.type.kind === 'label' ? 'label' : 'value';
      if (!report.isFirstReport(`local ${name}`)) continue;
      const suggestion = spellers[noun].suggest(name);
      const message = `Undefined ${noun} ${quoted(name)}${didYouMean(suggestion)}`;
      report.add({
        at: use,
        code: 'undefined-name',
        message,
        standsAlone: true,
        suggestion,
        related: alsoAt(others, 'Also used here'),
      });
    }
  }

  /** What starts a line of a broken statement may be a name that lost its `=`, its `:` or its `%`. */
  private mangledDefinitions(): Set<string> {
    const texts = this.fn.chunk.statementList.broken.map(({ text }) => text);
    return new Set([...texts.join('\n').matchAll(/^[ \t]*%?([-\w$.]+|"[^"\n]*")/gm)].map(([, name]) => `%${name}`));
  }
}
