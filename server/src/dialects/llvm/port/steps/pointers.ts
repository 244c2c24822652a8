import type { SyntaxNode } from '../../../../syntax/node';
import { insert } from '../../../../text/edit';
import { findNamed } from '../../model/values';
import type { LlvmUnit } from '../../module/module';
import { Kind } from '../../syntax/grammar';
import { callsOf, nodesOver } from '../search';
import type { Piece, Step } from '../step';
import { replaceRun, runOf } from '../token-edits';

const WHOLE = { title: "Write every pointer type as 'ptr'", group: 'pointers' };

const EXCLUSIVE_ACCESS = /^@llvm\.(?:aarch64\.(?:lda?|stl?)xr|arm\.(?:ldr|lda|str|stl)ex)\./;

const isPointer = ({ last }: SyntaxNode): boolean => last.variant === 'pointer';

/** These took the width of their access from the pointer's type, and now take it from an attribute. */
function* elementTypes(unit: LlvmUnit): Iterable<Piece> {
  for (const { call } of callsOf(unit, (name) => EXCLUSIVE_ACCESS.test(name))) {
    const address = call.arguments.at(-1);
    if (!address || findNamed(address.attributes, 'elementtype')) continue;
    const { type, typeAt } = address.value;
    if (type.kind === 'pointer' && type.pointee)
      yield { ...WHOLE, at: call.callee, edits: [insert(typeAt!.end, ` elementtype(${type.pointee.key})`)] };
  }
}

/** `i8*` becomes `ptr`. A constant cast between two pointers then says nothing, and goes as in LLVM's reader. */
export const typedPointers: Step = {
  id: 'typed-pointers',
  *find(unit) {
    const { tokens } = unit.chunk;
    const stars = tokens.indicesOf(Kind.star);
    if (stars.length) yield* elementTypes(unit);
    let erasedUpTo = 0;
    for (const node of nodesOver(unit, stars)) {
      if (node.firstToken < erasedUpTo) continue;
      if (node.rule === 'Type') {
        const suffix = node.children('TypeSuffix').findLast(({ variant }) => variant === 'pointer');
        if (!suffix) continue;
        erasedUpTo = suffix.endToken;
        const text = suffix.has('AddressSpace') ? `ptr ${suffix.first.text}` : 'ptr';
        yield { ...WHOLE, at: node, edits: [replaceRun(runOf(tokens, node.firstToken, erasedUpTo), text)] };
      } else if (node.rule === 'Value' && tokens.textOf(node.firstToken) === 'bitcast') {
        const source = node.first.get('TypedValue');
        if (!isPointer(source.first) || !isPointer(node.first.get('Type'))) continue;
        const head = replaceRun(runOf(tokens, node.firstToken, source.last.firstToken), '');
        const tail = replaceRun(runOf(tokens, source.endToken, node.endToken), '');
        const isSpaced = (start: number, end: number): boolean => /^[ \t]*$/.test(tokens.text.slice(start, end));
        const edits = [
          isSpaced(head.end, source.last.start) ? { ...head, end: source.last.start } : head,
          isSpaced(source.end, tail.start) ? { ...tail, start: source.end } : tail,
        ];
        yield { ...WHOLE, at: node, edits };
      }
    }
  },
};
