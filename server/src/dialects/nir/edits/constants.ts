// Constants, spelt as Mesa prints them.
import { hex } from '../../../range/describe';
import { floatOf } from '../../../text/floats';
import { indexOf, type NirFunction, type Use } from '../model/function';
import { isShuffle, signatureOf } from '../operations/signatures';

/** Values have no type, so Mesa picks how to show a constant from the way that it is used. */
export type ConstantKind = 'integer' | 'float' | 'bool';

export function readingAt(use: Use): ConstantKind | undefined {
  const { user } = use;
  if (user.kind !== 'alu' && user.kind !== 'intrinsic') return undefined;
  const index = user.operands.indexOf(use);
  if (user.kind === 'alu') {
    const type = signatureOf(user.opcode.text)?.operands[index]?.type;
    const isPassedOn = isShuffle(user.opcode.text) || (type === 'uint' && /^b\d*csel$/.test(user.opcode.text));
    return isPassedOn ? undefined : type === 'int' || type === 'uint' ? 'integer' : type;
  }
  const typeText =
    user.opcode.text === 'store_deref' && index === 1
      ? user.operands[0]?.value?.instruction.detail?.text
      : index === 0 && indexOf(user, 'src_type');
  if (!typeText) return undefined;
  return /\b(?:float\w*|double|(?:d|f16)?vec\d+)\b/.test(typeText) ? 'float' : 'integer';
}

/** As C's `%f`; the current format has `%e` from a million on. */
function floatText(bits: number, pattern: bigint, isLegacy = false): string {
  const sign = pattern >> BigInt(bits - 1) ? '-' : '';
  const size = Math.abs(floatOf(bits, pattern));
  if (!Number.isFinite(size)) return sign + (Number.isNaN(size) ? 'nan' : 'inf');
  if (size >= 1e6 && !isLegacy) return sign + size.toExponential(6).replace(/\+(\d)$/, '+0$1');
  return sign + (size < 1e21 ? size.toFixed(6) : `${BigInt(size)}.000000`);
}

const booleans = (components: readonly bigint[]): string => `(${components.map((each) => each !== 0n).join(', ')})`;

/** What follows the name of a constant where it is used. */
export function inlineConstant(bits: number, components: readonly bigint[], reading: ConstantKind | undefined): string {
  if (bits === 1 || reading === 'bool') return booleans(components);
  const isFloat = reading === 'float' && bits > 8;
  return `(${components.map((each) => (isFloat ? floatText(bits, each) : hex(each))).join(', ')})`;
}

/** The oldest releases repeat a constant as a float in a comment, later ones after `=`, and current ones add decimals. */
export type ConstantStyle = 'comment' | 'float' | 'current';

/** In a function without a constant to copy, intrinsics tell: the oldest releases name indices in comments too. */
export function constantStyleOf({ isLegacy, text }: NirFunction): ConstantStyle {
  if (!isLegacy) return 'current';
  const shown = /load_const \(0x[\da-f ]+(?:(\/\*)|=|,.*\) = )/.exec(text);
  return (shown ? shown[1] : /\/\* \w+=|\) \(\d+(?:, -?\d+)*\)/.test(text)) ? 'comment' : 'float';
}

/** What follows `load_const`: the exact bits, and the other readings that may help. */
export function definedConstant(
  bits: number,
  components: readonly bigint[],
  uses: readonly Use[],
  style: ConstantStyle,
): string {
  if (bits === 1) return booleans(components);
  const isLegacy = style !== 'current';
  const readings = new Set(uses.map(readingAt));
  const [isInteger, isFloat] = [readings.has('integer') || readings.has('bool'), readings.has('float')];
  const hasDecimals = !isLegacy && (isInteger || !isFloat);
  const signed = components.map((each) => BigInt.asIntN(bits, each));
  const groups = [components.map((each) => `0x${each.toString(16).padStart(bits / 4, '0')}`)];
  if (bits > 8 && (isLegacy || isFloat || !isInteger))
    groups.push(components.map((each) => floatText(bits, each, isLegacy)));
  if (style === 'comment' && groups.length > 1)
    return `(${groups[0].map((exact, index) => `${exact} /* ${groups[1][index]} */`).join(', ')})`;
  if (hasDecimals && signed.some((each) => each < 0n))
    groups.push(signed.map((each) => (each < 0n ? `${each}` : `+${each}`)));
  if (hasDecimals && components.some((each) => each >= 10n)) groups.push(components.map(String));
  return `(${groups.map((group) => group.join(', ')).join(components.length > 1 ? ') = (' : ' = ')})`;
}
