/** The value of one field of a specialised node, between two tokens. */
import type { Tokens } from '../../../../syntax/tokens';
import { integerOf } from '../../read/types';
import { Kind, kindSet } from '../../syntax/grammar';
import type { Field } from '../../vocabulary/debug-info';
import type { IntegerLimits } from '../../vocabulary/field-forms';
import { allBut, EVERY_RELEASE, NO_RELEASE, type Releases } from '../../vocabulary/releases';
import type { Report } from '../report';
import { checkWord } from '../words';
import { spanOver } from './node-fields';

const NEVER_A_WORD = kindSet(['metadataId', 'metadataName', '!', 'null', 'string']);
const [ZERO, NINE] = [0x30, 0x39];

function rejectForm(
  tokens: Tokens,
  first: number,
  end: number,
  field: Field,
  report: Report,
  rejectedBy?: Releases,
): void {
  const message = `Expected ${field.expected}${field.name && ` for '${field.name}'`}`;
  report.add({ at: spanOver(tokens, first, end), message, rejectedBy });
}

/** A reference, a string or a short number where the field takes one. That settles nearly all fields. */
export function isUsualValue(
  { kinds, codes, starts, ends }: Tokens,
  first: number,
  end: number,
  field: Field,
): boolean {
  const kind = kinds[first];
  if (kind === Kind.metadataId) return field.metadata === EVERY_RELEASE;
  if (kind === Kind.string) return field.string === true;
  if (kind !== Kind.integer || end !== first + 1 || typeof field.integers !== 'object') return false;
  const lead = codes[starts[first]];
  return lead >= ZERO && lead <= NINE && ends[first] - starts[first] <= field.integers.safeDigits;
}

function isInRange(tokens: Tokens, token: number, { min, max }: IntegerLimits): boolean {
  const value = integerOf(tokens.textOf(token));
  return min <= value && value <= max;
}

function checkWordOrInteger(tokens: Tokens, token: number, field: Field, report: Report): void {
  const { name, integers, words } = field;
  if (tokens.kinds[token] === Kind.integer) {
    if (!integers) return rejectForm(tokens, token, token + 1, field, report);
    if (integers === 'any' || isInRange(tokens, token, integers)) return;
    const subject = name ? `'${name}'` : 'An operand';
    return report.add({
      at: tokens.spanOf(token),
      message: `${subject} must lie between ${integers.min} and ${integers.max}`,
    });
  }
  const word = tokens.textOf(token);
  if (words?.get(word) === EVERY_RELEASE) return;
  // No release will add a third truth value.
  if (!words || words.has('true')) return rejectForm(tokens, token, token + 1, field, report);
  checkWord(report, tokens.spanOf(token), word, name ? 'enumerator' : 'operation', words);
}

/** The releases that take a value that is no word and no integer, by its first token. */
function releasesTaking(kind: number, field: Field): Releases {
  if (kind === Kind.string) return field.string ? EVERY_RELEASE : NO_RELEASE;
  if (field.list) return kind === Kind.openBrace ? EVERY_RELEASE : NO_RELEASE;
  return field.metadata ?? NO_RELEASE;
}

export function checkFieldValue(tokens: Tokens, first: number, end: number, field: Field, report: Report): void {
  const kind = tokens.kinds[first];
  const isSingle = end === first + 1;
  if (!NEVER_A_WORD[kind] && (isSingle || tokens.kinds[first + 1] === Kind.bar)) {
    if (!isSingle && !field.combines) return rejectForm(tokens, first, end, field, report);
    for (let token = first; token < end; token += 2) checkWordOrInteger(tokens, token, field, report);
    return;
  }
  const taking = releasesTaking(kind, field);
  if (kind === Kind.null && taking && !field.nullable)
    report.add({ at: tokens.spanOf(first), message: `'${field.name}' cannot be null` });
  else if (taking !== EVERY_RELEASE) rejectForm(tokens, first, end, field, report, allBut(taking));
}
