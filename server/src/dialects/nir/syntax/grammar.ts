import { Grammar } from '../../../syntax/grammar';
import { lowered } from './nir.ohm.generated';

export const grammar = new Grammar(lowered);

/** The kind of a token rule, a keyword or a punctuation mark. */
export const kindOf = (name: string): number => grammar.lexicon.kind(name);
