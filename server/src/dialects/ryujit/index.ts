import { ChunkedText } from '../../syntax/chunked-text';
import type { Dialect } from '../dialect';
import { DumpDocument } from './document';
import { RULES } from './rules';
import { language } from './syntax/language';

/** A heading, an id with flags, or an arc that leads to an oper. Text after `;` is a comment in LLVM IR. */
const SIGNS = [
  /^\*{6} START compiling |^\*{15} (?:Starting|Finishing) PHASE |^STMT\d{5} \(/m,
  /^[^;\n[]{0,80}\[\d{6}\] \S[-Ac][-C][-X][-G]/m,
  /^[ |│\u00a0]*(?:[+\\]--\*?|[├└]──▌?)[ \u00a0]+(?:LCL_|CNS_|HWINTRINSIC|CAST |IND )/m,
];

export const ryujit: Dialect = {
  id: 'ryujit',
  name: 'RyuJIT dump',
  extension: '.jitdump',
  rules: RULES,
  recognises: (text) => SIGNS.some((sign) => sign.test(text)),
  open: (text) => new DumpDocument(ChunkedText.read(language, text)),
};
