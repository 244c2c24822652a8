import { ChunkedText } from '../../syntax/chunked-text';
import type { Dialect } from '../dialect';
import { DumpDocument } from './document';
import { RULES } from './rules';
import { language } from './syntax/language';
import { looksLikeDump } from './syntax/recognition';

export const ryujit: Dialect = {
  id: 'ryujit',
  name: 'RyuJIT dump',
  extension: '.jitdump',
  rules: RULES,
  recognises: looksLikeDump,
  open: (text) => new DumpDocument(ChunkedText.read(language, text)),
};
