import type { SyntaxNode } from '../../../../syntax/node';
import { Kind } from '../../syntax/grammar';
import { FAST_MATH_FLAGS } from '../../syntax/opcodes';
import { FLAGS } from '../../verify/values/flags';
import { isInSoundStatement, nodesOver, tokensSpelt } from '../search';
import type { Piece, Step } from '../step';
import { dropRun, runOf, type Run } from '../token-edits';

/** The one flag that changes what its instruction does. The others are promises, and a promise can go unmade. */
const BINDING = 'elementwise';

const dropping = (run: Run, flag: string): Piece => ({
  at: run.tokens.spanOf(run.firstToken),
  title: `Drop '${flag}'`,
  edits: [dropRun(run)],
});

function givesStruct(node: SyntaxNode): boolean {
  const type = node.rule === 'Select' ? node.children('TypedValue')[1].first : node.get('Type');
  return type.first.variant === 'struct';
}

export const flags: Step = {
  id: 'flags',
  *find(unit, release) {
    const { tokens } = unit.chunk;
    const written = tokensSpelt(tokens, Kind.word, FLAGS);
    for (const token of written) {
      let opcode = token;
      while (tokens.kinds[opcode] === Kind.word) opcode--;
      const flag = tokens.textOf(token);
      const since = FLAGS.get(flag)![tokens.textOf(opcode)] ?? 0;
      if (release < since && flag !== BINDING && isInSoundStatement(unit, token))
        yield dropping(runOf(tokens, token), flag);
    }
    const fastMath = release < 20 ? written.filter((token) => FAST_MATH_FLAGS.has(tokens.textOf(token))) : [];
    for (const node of nodesOver(unit, fastMath))
      if (['CallSite', 'Phi', 'Select'].includes(node.rule) && givesStruct(node))
        for (const flag of node.children()) if (FAST_MATH_FLAGS.has(flag.text)) yield dropping(flag, flag.text);
  },
};
