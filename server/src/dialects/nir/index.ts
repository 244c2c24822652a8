import { ChunkedText } from '../../syntax/chunked-text';
import type { Dialect } from '../dialect';
import { NirDocument } from './document';
import { RULES } from './rules';
import { language, looksLikeNir } from './syntax/language';

export const nir: Dialect = {
  id: 'nir',
  name: 'Mesa NIR',
  extension: '.nir',
  rules: RULES,
  choice: 'nirMultiplies',
  recognises: looksLikeNir,
  open: (text, options) => new NirDocument(ChunkedText.read(language, text), options),
};
