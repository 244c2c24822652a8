import { ChunkedText } from '../../syntax/chunked-text';
import type { Dialect } from '../dialect';
import { LlvmDocument } from './document';
import { LLVM_PORTING } from './port/releases';
import { RULES } from './rules';
import { SAMPLE } from './sample';
import { language } from './syntax/language';
import { looksLikeLlvm } from './syntax/recognition';
import { LLVM_OPTIONS, type LlvmOptions } from './vocabulary/options';

/** The magic numbers of plain and wrapped bitcode, read as Latin-1 or as damaged UTF-8. */
const BITCODE = ['BC\xC0\xDE', 'BC\uFFFD', '\xDE\xC0\x17\x0B', '\uFFFD\uFFFD\x17\x0B'];

export const llvm: Dialect = {
  id: 'llvm',
  name: 'LLVM IR',
  extension: '.ll',
  rules: RULES,
  options: LLVM_OPTIONS,
  choice: 'target',
  porting: LLVM_PORTING,
  sample: SAMPLE,
  recognises: looksLikeLlvm,
  refusalOf: (text) =>
    BITCODE.some((magic) => text.startsWith(magic))
      ? 'This is LLVM bitcode, and irlens reads text. Convert it with llvm-dis'
      : undefined,
  open: (text, options: LlvmOptions) => new LlvmDocument(ChunkedText.read(language, text), options),
};
