import { ChunkedText } from '../../syntax/chunked-text';
import type { Dialect } from '../dialect';
import { NirDocument } from './document';
import { NIR_OPTIONS, type NirOptions } from './options';
import { RULES } from './rules';
import { language, looksLikeNir } from './syntax/language';

export const nir: Dialect = {
  id: 'nir',
  name: 'Mesa NIR',
  extension: '.nir',
  rules: RULES,
  options: NIR_OPTIONS,
  choice: 'nirMultiplies',
  recognises: looksLikeNir,
  open: (text, options: NirOptions) => new NirDocument(ChunkedText.read(language, text), options),
};
