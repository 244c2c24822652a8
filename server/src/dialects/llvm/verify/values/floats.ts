import type { LiteralConstant } from '../../model/code';
import type { FloatType } from '../../model/types';
import { NEWEST_RELEASE } from '../../vocabulary/releases';
import { NEXT_RELEASE, quoted, type Report } from '../report';

const TYPE_OF_PREFIX: Readonly<Record<string, string>> = {
  H: 'half',
  R: 'bfloat',
  K: 'x86_fp80',
  L: 'fp128',
  M: 'ppc_fp128',
};

interface Format {
  readonly fractionBits: number;
  readonly largestExponent: number;
}

const NARROW_FORMATS: Readonly<Record<string, Format | undefined>> = {
  half: { fractionBits: 10, largestExponent: 15 },
  bfloat: { fractionBits: 7, largestExponent: 127 },
  float: { fractionBits: 23, largestExponent: 127 },
};

const AFTER_NEWEST_RELEASE = /^f0x|^[-+]?0x.*\.|^[-+][a-z]/;
const AS_LLVM_PRINTS = /^-?\d\.\d{6,}e[-+]\d\d+$/;

const scratch = new DataView(new ArrayBuffer(8));

function bitsOfDouble(value: number): bigint {
  scratch.setFloat64(0, value);
  return scratch.getBigUint64(0);
}

/** Whether a double, given by its bits, loses nothing in a narrower format. */
function fits(bits: bigint, { fractionBits, largestExponent }: Format): boolean {
  if (BigInt.asUintN(63, bits) === 0n) return true;
  const exponent = Number((bits >> 52n) & 0x7ffn) - 1023;
  const kept = fractionBits - Math.max(0, 1 - largestExponent - exponent);
  const isInRange = kept >= 0 && (exponent <= largestExponent || exponent === 1024);
  return isInRange && BigInt.asUintN(52 - kept, bits) === 0n;
}

export function checkFloat(value: LiteralConstant, type: FloatType, report: Report): void {
  const { text } = value.syntax;
  if (AFTER_NEWEST_RELEASE.test(text)) return report.added(NEXT_RELEASE, value, `the spelling ${quoted(text)}`);
  const isHexadecimal = text.startsWith('0x');
  const spelt = (isHexadecimal && TYPE_OF_PREFIX[text[2]]) || 'double';
  const format = spelt === 'double' ? NARROW_FORMATS[type.key] : undefined;
  if (spelt === type.key) return;
  if (format && fits(isHexadecimal ? BigInt(text) : bitsOfDouble(Number(text)), format)) return;

  const rounded =
    type.key === 'float' && format && !isHexadecimal ? bitsOfDouble(Math.fround(Number(text))) : undefined;
  const suggestion = rounded === undefined ? undefined : `0x${rounded.toString(16).toUpperCase().padStart(16, '0')}`;
  const message = format
    ? `${quoted(text)} is not exact as a '${type.key}'${suggestion ? `; the nearest is ${suggestion}` : ''}`
    : `Expected a '${type.key}', but ${quoted(text)} is written as a '${spelt}'`;
  // Later releases round decimals and print them so. One that is not in their format was typed, for who knows which release.
  if (isHexadecimal || report.lacks(NEXT_RELEASE)) report.error(value, 'type', message, { suggestion });
  else if (report.release === undefined && !AS_LLVM_PRINTS.test(text))
    report.warn(value, 'type', `${message} (an error up to LLVM ${NEWEST_RELEASE})`, { suggestion });
}
