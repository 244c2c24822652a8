/** What an upgrade is, and the kinds that several families share. */
import { sameType, type FunctionType, type Type } from '../../model/types';
import { typeOf } from '../type-pattern';
import { bitsOf, FALSE, insist, type Operand } from './operand';
import type { Recipe } from './recipe';

/**
 * Gives what stands for the call, or nothing if the call just goes. One that names its operands fits only calls with that
 * many arguments.
 */
export type Build = (ir: Recipe, ...operands: Operand[]) => Operand | undefined;

export interface Upgrade {
  /** Patterns, apart by white space, for the whole name after `llvm.` and the family. A dot is itself, and `*` is any text. */
  readonly names: string;
  /** For a name that lives on: whether a type is its old signature. */
  readonly when?: (type: FunctionType) => boolean;
  /** False for a type that LLVM upgrades unseen, and whose new call it then rejects. */
  readonly givesValidCall?: (type: FunctionType) => boolean;
  /** The first release that upgrades it; 14 or an earlier one when absent. */
  readonly since?: number;
  /** Where an earlier release upgraded it in another way, which a later entry gives: that release. */
  readonly deprecatedIn?: number;
  /** Earlier releases may read the new code, but their back ends fail on it or make something else of it. */
  readonly needsItsBackEnd?: true;
  /** Follows "use" in a sentence. It names, with its family, any intrinsic of a back end that is still needed. */
  readonly use: string;
  /** Absent where irlens only warns. */
  readonly build?: Build;
  /** What the last step, a call, keeps of the old one. Without it only the debug location stays, as in LLVM. */
  readonly keeps?: 'everything' | 'attributes' | 'tail and attachments';
}

type Replacement = Pick<Upgrade, 'use' | 'build' | 'keeps'>;

export const takes =
  (count: number) =>
  ({ parameters }: FunctionType): boolean =>
    parameters.length === count;

/** A new call with the same arguments, and perhaps some more. */
export const callOf = (intrinsic: string, ...added: Operand[]): Replacement => ({
  use: `llvm.${intrinsic}`,
  build: (ir) => ir.call(intrinsic, [...ir.arguments, ...added]),
});

/** The same call under another name. */
export const renamedTo = (intrinsic: string): Replacement => ({ ...callOf(intrinsic), keeps: 'everything' });

/** Zero has a result: its width. */
export const COUNT_LEADING_ZEROS = callOf('ctlz', FALSE);

function converted(ir: Recipe, operand: Operand, type: Type, widening: 'zext' | 'sext'): Operand {
  if (sameType(operand.type, type)) return operand;
  if (type.kind === 'pointer') return ir.cast('addrspacecast', operand, type);
  const growth = bitsOf(type) - bitsOf(operand.type);
  return ir.cast(growth > 0 ? widening : growth < 0 ? 'trunc' : 'bitcast', operand, type);
}

/** Calls an intrinsic that has only one type, with casts from the old types to its own, and back. */
export function callWithCasts(ir: Recipe, intrinsic: string, operands: readonly Operand[] = ir.arguments): Operand {
  const signature = ir.signatureOf(intrinsic);
  insist(signature?.parameters.length === operands.length);
  const args = operands.map((operand, at) => converted(ir, operand, typeOf(signature.parameters[at], [])!, 'zext'));
  const result = ir.call(intrinsic, args, typeOf(signature.results[0] ?? 'void', []));
  return converted(ir, result, ir.result, 'sext');
}

export const withoutPrefix = ({ name }: Recipe): string => name.slice('llvm.'.length);

/** The same name has other types now. */
export const RETYPED: Build = (ir) => callWithCasts(ir, withoutPrefix(ir));
