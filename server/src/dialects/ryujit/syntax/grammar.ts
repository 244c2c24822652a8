import { Grammar } from '../../../syntax/grammar';
import { lowered } from './ryujit.ohm.generated';

export const grammar = new Grammar(lowered);

/** A kind of token, and the sticky pattern that cuts it. */
export interface Token {
  readonly kind: number;
  readonly pattern: RegExp;
}

export const token = (name: string, pattern: RegExp): Token => ({ kind: grammar.lexicon.kind(name), pattern });
