/** A verifier throws away all of a module's debug info over one operation that it does not expect in a `!DIExpression`. */
import type { SyntaxNode } from '../../../../syntax/node';
import type { Tokens } from '../../../../syntax/tokens';
import type { LlvmUnit } from '../../module/module';
import { kindOf } from '../../syntax/grammar';
import { nodeHeadsIn, nodesOver } from '../search';
import type { Obstacle, Piece, Step } from '../step';
import { replaceRun } from '../token-edits';

const CLOSE = kindOf(')');

const ALLOWED_FROM: ReadonlyMap<string, number> = new Map(
  Object.entries({
    17: 'eq ne gt ge lt le',
    19: 'LLVM_extract_bits_sext LLVM_extract_bits_zext',
    22: 'abs neg rot',
  }).flatMap(([release, names]) => names.split(' ').map((name) => [`DW_OP_${name}`, Number(release)] as const)),
);

/** The place of each expression among the operands of a debug record or call, with that of the value that it works on. */
const VALUE_OF_EXPRESSION: ReadonlyMap<number, number> = new Map([
  [2, 0],
  [5, 4],
]);

function tooNewIn(unit: LlvmUnit, release: number): number[] {
  const { tokens, text } = unit.chunk;
  const found: number[] = [];
  for (const head of text.includes('DW_OP_') ? nodeHeadsIn(unit) : []) {
    if (tokens.textOf(head) !== '!DIExpression') continue;
    for (let token = head + 2; tokens.kinds[token] !== CLOSE; token++)
      if (release < (ALLOWED_FROM.get(tokens.textOf(token)) ?? 0)) found.push(token);
  }
  return found;
}

function operandsOf(node: SyntaxNode): SyntaxNode[] {
  if (node.rule === 'DebugRecord') return node.children('Metadata');
  const isDebugCall = node.rule === 'CallSite' && node.get('Value').text.startsWith('@llvm.dbg.');
  return isDebugCall ? node.children('Argument').map(({ last }) => last) : [];
}

/** The fragment comes last, and says which part of the variable is meant. */
function onlyFragment(tokens: Tokens, { endToken }: SyntaxNode): string {
  const [name, offset, size] = [6, 4, 2].map((back) => tokens.textOf(endToken - back));
  return `!DIExpression(${name === 'DW_OP_LLVM_fragment' ? `${name}, ${offset}, ${size}` : ''})`;
}

export const debugOperations: Step = {
  id: 'debug-info',
  *find(unit, release): Iterable<Piece | Obstacle> {
    const { tokens } = unit.chunk;
    const marked = release < 22 ? tooNewIn(unit, release) : [];
    const left = new Set(marked);
    for (const node of nodesOver(unit, marked)) {
      const operands = operandsOf(node);
      for (const [index, valueIndex] of VALUE_OF_EXPRESSION) {
        const [at, value] = [operands[index], operands[valueIndex]];
        if (!at || tokens.textOf(at.firstToken) !== '!DIExpression') continue;
        const count = left.size;
        for (let token = at.firstToken; token < at.endToken; token++) left.delete(token);
        if (left.size === count) continue;
        const unknown = `${value.first.rule === 'TypedValue' ? value.first.first.text : 'i1'} poison`;
        const edits = [replaceRun(value, unknown), replaceRun(at, onlyFragment(tokens, at))];
        yield { at, title: "Change this debug value to 'poison'", edits };
      }
    }
    for (const token of left)
      yield { at: tokens.spanOf(token), obstacle: `LLVM ${release} does not allow ${tokens.textOf(token)}` };
  },
};
