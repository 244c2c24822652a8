import type { SyntaxNode } from '../../../../syntax/node';
import { shiftedEdit, type TextEdit } from '../../../../text/edit';
import { deletion } from '../../../../text/layout';
import { abridged } from '../../../../text/wording';
import type { LlvmUnit } from '../../module/module';
import { Kind, kindOf } from '../../syntax/grammar';
import { canonicalName } from '../../syntax/names';
import { attributes as vocabulary } from '../../vocabulary/attributes';
import { includes } from '../../vocabulary/releases';
import { nodesOver, tokensSpelt } from '../search';
import type { Piece, Step } from '../step';
import { dropRun, replaceRun, runOf } from '../token-edits';
import { memoryFor, memoryIn, OLD_EFFECTS } from './memory-effects';

/** They only tell the optimiser something, so a release that lacks one can do without. */
const HINTS = new Set(
  `captures coro_elide_safe coro_only_destroy_when_complete dead_on_return dead_on_unwind initializes noext nofpclass
   nocreateundeforpoison nodivergencesource optdebug range skipprofile writable`.split(/\s+/),
);

/** String attributes, each with the release that brought it and what does its job before. */
const STRINGS: ReadonlyMap<string, readonly [since: number, older: string]> = new Map([
  ['"frame-pointer"="non-leaf-no-reserve"', [22, '"frame-pointer"="non-leaf"']],
  ['"frame-pointer"="reserved"', [19, '"frame-pointer"="all"']],
  ['"branch-target-enforcement"', [19, '"branch-target-enforcement"="true"']],
]);

const WORDS = new Set([...HINTS, ...OLD_EFFECTS.keys(), 'memory', 'nocapture']);
const STRING_NAMES = new Set([...STRINGS.keys()].map((text) => text.split('=')[0]));
const RANGE = kindOf('range');

const nameOf = ({ tokens, firstToken }: SyntaxNode): string => tokens.textOf(firstToken);

/** Without its blanks and comments. */
function compact({ tokens, firstToken, endToken }: SyntaxNode): string {
  return Array.from({ length: endToken - firstToken }, (_, at) => tokens.textOf(firstToken + at)).join('');
}

/** Empty to drop an attribute, and nothing to keep it. */
function spellingIn(release: number, attribute: SyntaxNode): string | undefined {
  const name = nameOf(attribute);
  if (name === 'memory') return memoryIn(release, compact(attribute).slice(name.length));
  if (name === 'nocapture') return release >= 21 ? 'captures(none)' : undefined;
  if (name === 'captures' && compact(attribute) === 'captures(none)') return release < 21 ? 'nocapture' : undefined;
  if (HINTS.has(name)) return includes(vocabulary().get(name)!.releases, release) ? undefined : '';
  const [since = 0, older] = (STRING_NAMES.has(name) && STRINGS.get(compact(attribute))) || [];
  return release < since ? older : undefined;
}

const respelling = (attribute: SyntaxNode, text: string): Piece => ({
  at: attribute,
  title: text ? `Change to '${text}'` : `Drop '${abridged(attribute.text)}'`,
  edits: [text ? replaceRun(attribute, text) : dropRun(attribute)],
});

/** A group cannot be empty, so it goes with its last member. */
function groupRemoval(unit: LlvmUnit, group: SyntaxNode): TextEdit[] {
  const name = canonicalName(group.get('attributeGroupId').text);
  const uses = unit.module.units.flatMap(({ chunk: { tokens }, start }) =>
    tokens
      .indicesOf(Kind.attributeGroupId)
      .filter((token) => tokens.kinds[token - 1] !== Kind.attributes && canonicalName(tokens.textOf(token)) === name)
      .map((token) => shiftedEdit(dropRun(runOf(tokens, token)), start - unit.start)),
  );
  return [deletion(unit.text, group), ...uses];
}

function* ofFunction(unit: LlvmUnit, owner: SyntaxNode, release: number): Iterable<Piece> {
  const list = owner.children('FunctionAttribute').map(({ first }) => first);
  const spellings = list.map((attribute) => spellingIn(release, attribute));
  const isEmptied = owner.rule === 'AttributeGroup' && spellings.every((text) => text === '');
  for (const [index, attribute] of list.entries()) {
    const text = spellings[index];
    if (text !== undefined)
      yield { ...respelling(attribute, text), ...(isEmptied && { edits: groupRemoval(unit, owner) }) };
  }

  const [first, ...others] = list.filter((attribute) => OLD_EFFECTS.has(nameOf(attribute)));
  if (release < 16 || !first || list.some((attribute) => nameOf(attribute) === 'memory')) return;
  const text = memoryFor([first, ...others].map(nameOf));
  yield { ...respelling(first, text), edits: [replaceRun(first, text), ...others.map(dropRun)] };
}

export const attributes: Step = {
  id: 'attributes',
  *find(unit, release) {
    const { tokens } = unit.chunk;
    const marked = [
      ...tokensSpelt(tokens, Kind.word, WORDS),
      ...tokens.indicesOf(RANGE),
      ...(release < 22 ? tokensSpelt(tokens, Kind.string, STRING_NAMES) : []),
    ].sort((a, b) => a - b);
    for (const node of nodesOver(unit, marked)) {
      if (node.has('FunctionAttribute')) yield* ofFunction(unit, node, release);
      if (node.rule === 'FunctionAttribute') continue;
      for (const attribute of node.children('Attribute')) {
        const text = spellingIn(release, attribute);
        if (text !== undefined) yield respelling(attribute, text);
      }
    }
  },
};
