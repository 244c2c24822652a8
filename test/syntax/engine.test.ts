import assert from 'node:assert/strict';
import { Grammar } from '../../server/src/syntax/grammar';
import { lowerGrammar } from '../../server/src/syntax/lowering';
import { Mismatch } from '../../server/src/syntax/template';

const lowered = lowerGrammar(String.raw`
  Toy {
    Let = "let" word &"=" "=" Item ("," Item)*
    Item (an item) = number                              -- number
                   | "[" ListOf<Item, ","> "]"           -- list
                   | "<" "{" ListOf<Item, ","> "}" ">"   -- packed
                   | "<" anyWord Item ">"                -- tagged
    number (a number) = digit+
    word = letter+
    anyWord = word
  }`);

function match(text, foldAbove = 0) {
  const grammar = new Grammar(lowered, foldAbove);
  const { lexicon } = grammar;
  const kinds = Uint16Array.from(text.match(/\w+|\S/g), (token) =>
    /\d/.test(token) ? lexicon.kind('number') : /\w/.test(token) ? lexicon.wordKind(token) : lexicon.kind(token),
  );
  const result = grammar.match('Let', kinds, 0, kinds.length);
  return result instanceof Mismatch ? `${result.at}: ${grammar.describe(result.expected())}` : result;
}

const printed = ({ rule, variant, children }) =>
  children.length ? `${variant || rule}(${children.map(printed).join(' ')})` : rule;

describe('the parser engine', () => {
  it('gives children in the order of the text, without nodes for lists', () => {
    assert.equal(
      printed(match('let x = 1, [2, 3]')),
      'Let(let word = number(number) , list([ number(number) , number(number) ]))',
    );
  });

  it('gives the same tree whether brackets are folded or not', () => {
    for (const text of ['[]', '[[1], [[2, 3]], []]', '<{1, <let 2>}>', '<tag <{[4]}>>', '[<{}>]'])
      assert.deepEqual(match(`let x = ${text}`), match(`let x = ${text}`, Infinity));
  });

  it('says what was expected, in the words of the grammar', () => {
    assert.equal(match('let x = ='), '3: an item');
    assert.equal(match('let x = 1 2'), "4: ',' or the end of the statement");
  });

  it('finds a slip deep in a long list', () => {
    const list = '1, '.repeat(5000);
    assert.match(match(`let x = [${list} =, 1]`), /^10004: /);
    assert.match(match(`let x = [${list}]`), /^10004: an item/);
    assert.match(match(`let x = [${list} 1`), /^10005: '\]'/);
  });

  it('reads nesting far past what Ohm can by itself', () => {
    assert.equal(match(`let x = ${'['.repeat(1000)}1${']'.repeat(1000)}`).width, 2004);
  });

  it('refuses a grammar in which a keyword has the name of a token rule', () => {
    assert.throws(() => lowerGrammar('G { A = "name" name  name = letter+ }'), /'name' is both/);
  });
});
