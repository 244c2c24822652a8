import { BFLOAT, HALF, isExactIn, patternOfFloat, SINGLE, type FloatFormat } from '../../../../text/floats';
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

const NARROW_FORMATS: Readonly<Record<string, FloatFormat | undefined>> = { half: HALF, bfloat: BFLOAT, float: SINGLE };

const AFTER_NEWEST_RELEASE = /^f0x|^[-+]?0x.*\.|^[-+][a-z]/;
const AS_LLVM_PRINTS = /^-?\d\.\d{6,}e[-+]\d\d+$/;

export function checkFloat(value: LiteralConstant, type: FloatType, report: Report): void {
  const { text } = value.syntax;
  if (AFTER_NEWEST_RELEASE.test(text)) return report.added(NEXT_RELEASE, value, `the spelling ${quoted(text)}`);
  const isHexadecimal = text.startsWith('0x');
  const spelt = (isHexadecimal && TYPE_OF_PREFIX[text[2]]) || 'double';
  const format = spelt === 'double' ? NARROW_FORMATS[type.key] : undefined;
  if (spelt === type.key) return;
  if (format && isExactIn(isHexadecimal ? BigInt(text) : patternOfFloat(64, Number(text)), format)) return;

  const rounded =
    type.key === 'float' && format && !isHexadecimal ? patternOfFloat(64, Math.fround(Number(text))) : undefined;
  const suggestion = rounded === undefined ? undefined : `0x${rounded.toString(16).toUpperCase().padStart(16, '0')}`;
  const message = format
    ? `${quoted(text)} is not exact as a '${type.key}'${suggestion ? `; the nearest is ${suggestion}` : ''}`
    : `Expected a '${type.key}', but ${quoted(text)} is written as a '${spelt}'`;
  // Later releases round decimals and print them so. One that is not in their format was typed, for who knows which release.
  if (isHexadecimal || report.lacks(NEXT_RELEASE)) report.add({ at: value, code: 'type', message, suggestion });
  else if (report.release === undefined && !AS_LLVM_PRINTS.test(text))
    report.add({
      at: value,
      code: 'type',
      message: `${message} (an error up to LLVM ${NEWEST_RELEASE})`,
      severity: 'warning',
      suggestion,
    });
}
