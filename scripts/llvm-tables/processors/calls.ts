/** Small modules that call one intrinsic each. */
import { instantiate, signatureIn, type Instance } from '../../../server/src/dialects/llvm/intrinsics/declaration';
import type { Intrinsic } from '../../../server/src/dialects/llvm/intrinsics/table';
import { isOverloaded, typeOf } from '../../../server/src/dialects/llvm/intrinsics/type-pattern';
import { TABLE_RELEASE } from '../../../server/src/dialects/llvm/targets/table';

/** Choices for the overloaded types, each with one mangled type for each slot. */
export interface TypeSamples {
  readonly choices: readonly (readonly string[])[];
  /** They include those that ask least of a processor, so what none of them compiles on holds for any type. */
  readonly standForAll: boolean;
}

export interface Call extends Instance {
  readonly immediates: readonly number[];
}

export const words = (text: string): string[] => text.split(' ');

export const product = (lists: readonly (readonly string[])[]): string[][] =>
  lists.reduce<string[][]>((rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);

/** The kinds of the overloaded types, such as `anyint`. */
export function slotsOf(intrinsic: Intrinsic): string[] {
  const { results, parameters } = signatureIn(intrinsic, TABLE_RELEASE)!;
  return [...results, ...parameters].filter(isOverloaded).map((slot) => slot.split(':')[0]);
}

export function callsOf(intrinsic: Intrinsic, choices: TypeSamples['choices']): Call[] {
  const signature = signatureIn(intrinsic, TABLE_RELEASE)!;
  return choices.flatMap((choice) => {
    const instance = instantiate(
      intrinsic.name,
      signature,
      choice.map((type) => typeOf(type, [])!),
    );
    return instance ? [{ ...instance, immediates: signature.immediates }] : [];
  });
}

interface Style {
  /** The value of the nth constant operand. */
  readonly constant?: (nth: number) => number;
  /** Some intrinsics take only constants without being marked so. */
  readonly allIntegersConstant?: boolean;
  readonly dropsResult?: boolean;
  readonly flags?: string;
}

export function moduleOf({ name, type, immediates }: Call, style: Style = {}): string {
  let constants = 0;
  const operands = type.parameters.map((parameter, at) => {
    const isConstant = immediates.includes(at) || (style.allIntegersConstant && parameter.key === 'i32');
    if (!isConstant) return `${parameter.text} %a${at}`;
    const value = style.constant?.(constants++) ?? 0;
    return `${parameter.text} ${parameter.kind !== 'integer' ? 'zeroinitializer' : parameter.bits > 1 ? value : value & 1}`;
  });
  const call = `call ${style.flags ?? ''} ${type.text} @${name}(${operands.join(', ')})`;
  const body =
    type.returns.kind === 'void' || style.dropsResult ? call : `%r = ${call} store ${type.returns.text} %r, ptr %out`;
  const parameters = ['ptr %out', ...operands.filter((operand) => operand.includes('%'))];
  // The intrinsic table keeps the name of the MMX type, which release 20 replaced.
  return `define void @f(${parameters.join(', ')}) { ${body} ret void }`.replaceAll('x86_mmx', '<1 x i64>');
}

const CONSTANTS: readonly ((nth: number) => number)[] = [() => 0, (nth) => Number(nth === 0), () => 4];
const RARER_CONSTANTS: readonly ((nth: number) => number)[] = [() => 1, () => 90, () => 16];

/** Ways to write a call, in tiers. A later tier is for the calls that no earlier one writes well. */
export function spellingsOf(call: Call): string[][] {
  const styles: Style[][] = [
    CONSTANTS.map((constant) => ({ constant })),
    RARER_CONSTANTS.map((constant) => ({ constant })),
    [{ constant: () => 1, allIntegersConstant: true }],
  ];
  // Some processors have an atomic only in the form that returns nothing.
  if (/^llvm\.amdgcn\..*atomic\.f/.test(call.name)) styles[0].push({ dropsResult: true });
  // With an empty mask an image operation does nothing.
  if (/^llvm\.amdgcn\.image\.(?!atomic|bvh)/.test(call.name)) return [[moduleOf(call, styles[0][1])]];
  return styles.map((tier) => [...new Set(tier.map((style) => moduleOf(call, style)))]);
}
