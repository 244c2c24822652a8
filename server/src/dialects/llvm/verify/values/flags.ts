import { alternatives } from '../../../../text/wording';
import type { Operation } from '../../model/code';
import { scalarOf, type Type } from '../../model/types';
import { FAST_MATH_FLAGS, FLOAT_BINARY } from '../../syntax/opcodes';
import { OLDEST_RELEASE } from '../../vocabulary/releases';
import { NEXT_RELEASE, quoted, type Report } from '../report';

/** For each opcode that takes a flag, the first release in which it does. */
type Takers = Readonly<Record<string, number | undefined>>;

const always = (...opcodes: string[]): Takers => Object.fromEntries(opcodes.map((opcode) => [opcode, OLDEST_RELEASE]));

const WRAPPING: Takers = { ...always('add', 'sub', 'mul', 'shl'), trunc: 19 };
const FAST_MATH: Takers = {
  ...always(...FLOAT_BINARY, 'fneg', 'fcmp', 'phi', 'select', 'call'),
  fptrunc: 20,
  fpext: 20,
  uitofp: NEXT_RELEASE,
  sitofp: NEXT_RELEASE,
};

export const FLAGS: ReadonlyMap<string, Takers> = new Map([
  ['nsw', WRAPPING],
  ['nuw', { ...WRAPPING, getelementptr: 19 }],
  ['nusw', { getelementptr: 19 }],
  ['inbounds', always('getelementptr')],
  ['exact', always('udiv', 'sdiv', 'lshr', 'ashr')],
  ['disjoint', { or: 18 }],
  ['nneg', { zext: 18, uitofp: 19 }],
  ['samesign', { icmp: 20 }],
  ['elementwise', { load: NEXT_RELEASE, store: NEXT_RELEASE, atomicrmw: NEXT_RELEASE }],
  ...[...FAST_MATH_FLAGS].map((flag) => [flag, FAST_MATH] as const),
]);

const flagsOf = (opcode: string): string[] => [...FLAGS].filter(([, takers]) => takers[opcode]).map(([flag]) => flag);

export function checkFlags({ opcode, flags }: Operation, report: Report): void {
  for (const flag of flags) {
    // The grammar has placed the flags that are keywords.
    if (flag.rule !== 'Flag' && flag.rule !== 'Attribute') continue;
    const { text } = flag;
    const takers = FLAGS.get(text);
    const since = takers?.[opcode];
    const mayRepeat = takers === FAST_MATH || opcode === 'getelementptr';
    if (!takers) report.unknownWord(flag, text, 'flag', flagsOf(opcode));
    else if (!since) {
      const allowed = alternatives(flagsOf(opcode).map(quoted));
      report.add({ at: flag, message: `'${opcode}' cannot have '${text}'${allowed && `, only ${allowed}`}` });
    } else if (!mayRepeat && flags.find((other) => other.text === text) !== flag)
      report.add({ at: flag, message: `'${text}' is given twice` });
    else if (report.lacks(since)) report.added(since, flag, `'${text}' on '${opcode}'`);
  }
}

const holdsFloats = (type: Type): boolean =>
  type.kind === 'array' ? holdsFloats(type.element) : scalarOf(type).kind === 'float';

/** For `phi`, `select` and `call`, which can give any type. */
export function checkFastMathResult({ opcode, flags }: Operation, result: Type, report: Report): void {
  const flag = flags.length > 0 && flags.find(({ text }) => FAST_MATH_FLAGS.has(text));
  if (!flag || holdsFloats(result)) return;
  const fields = result.kind === 'struct' ? result.fields : [];
  if (fields.length && fields.every((field) => field.key === fields[0].key && holdsFloats(field)))
    report.added(20, flag, 'fast-math flags on structs');
  else report.unexpected(flag, result, 'a floating-point result', `for '${flag.text}' on '${opcode}'`);
}
