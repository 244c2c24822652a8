import { LINE_START } from '../../../text/pasting';

const HEADING = /\*{6} START compiling |\*{15} (?:Starting|Finishing) PHASE |STMT\d{5} \(/;
const TYPED_OPER = /[A-Z][A-Z_]+[ \u00a0]+(?:u?(?:int|long|byte|short)|simd\d+|(?:by)?ref|void|struct|float|double)\b/;
const LEAF = /LCL_(?:VAR|FLD|ADDR)|CNS_(?:INT|LNG|DBL|VEC|STR)|HWINTRINSIC|HWIntrinsic|CAST |IND /;
const ARC = /[ |│\u00a0]{0,200}(?:[+\\/]--\*?|[├└┌]──▌?)[ \u00a0]+/;

/** A heading, an id with flags, or an arc that leads to an oper. Text after `;` is a comment in LLVM IR. */
const SIGNS = [
  `${LINE_START}(?:${HEADING.source})`,
  String.raw`^[^;\r\n[]{0,80}\[\d{6}\] \S{1,4}[-Ac][-C][-X][-G]\S{0,8}\s.{0,200}?(?:[*▌]\s+[A-Za-z]{2}|${TYPED_OPER.source})`,
  String.raw`${LINE_START}(?:\S{10,12} )?${ARC.source}(?:GT_)?(?:${LEAF.source}|${TYPED_OPER.source})`,
].map((source) => new RegExp(source, 'm'));

export const looksLikeDump = (text: string): boolean => SIGNS.some((sign) => sign.test(text));
