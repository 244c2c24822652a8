/** Keywords that came or went, and that another spelling stands in for. */
import { replace } from '../../../../text/edit';
import { isIntrinsic } from '../../intrinsics/table';
import type { LlvmUnit } from '../../module/module';
import { Kind, kindOf } from '../../syntax/grammar';
import { nodesOver } from '../search';
import type { Obstacle, Piece, Step } from '../step';
import { dropRun } from '../token-edits';

const [IN_RANGE, POINTER_TO_ADDRESS] = ['inrange', 'ptrtoaddr'].map(kindOf);

/** Both forms only promise where a pointer is used, for splitting a table of virtual functions. */
function* inRange(unit: LlvmUnit, release: number): Iterable<Piece> {
  for (const node of nodesOver(unit, unit.chunk.tokens.indicesOf(IN_RANGE))) {
    const lacked = node.rule === 'ConstantExpression' ? node.children(release < 19 ? 'InRange' : 'inrange') : [];
    for (const marker of lacked) yield { at: marker, title: "Drop 'inrange'", edits: [dropRun(marker)] };
  }
}

/** An address is the low bits of its pointer, which is what `ptrtoint` to that width gives. */
function* addresses({ chunk: { tokens } }: LlvmUnit): Iterable<Piece> {
  for (const at of tokens.indicesOf(POINTER_TO_ADDRESS).map((token) => tokens.spanOf(token)))
    yield { at, title: "Change to 'ptrtoint'", edits: [replace(at, 'ptrtoint')] };
}

function* namedAddressSpaces({ chunk: { tokens }, module }: LlvmUnit): Iterable<Piece> {
  for (const token of tokens.indicesOf(Kind.addrspace)) {
    const [, name] = /^"([AGP])"$/.exec(tokens.textOf(token + 2)) ?? [];
    if (!name) continue;
    const edits = [replace(tokens.spanOf(token + 2), String(module.addressSpaceNamed(name)))];
    yield { at: tokens.spanOf(token), title: 'Give address spaces by number', group: 'address spaces', edits };
  }
}

/** `<1 x i64>` took its place, but is passed in other registers. */
function* mmxTypes(unit: LlvmUnit): Iterable<Piece | Obstacle> {
  const { tokens } = unit.chunk;
  const marked = tokens.indicesOf(Kind.mmx);
  const passed = new Set<number>();
  for (const node of nodesOver(unit, marked)) {
    const callee = node.rule === 'Signature' ? node.get('globalName') : node.rule === 'CallSite' && node.get('Value');
    if (callee && !isIntrinsic(callee.text) && callee.variant !== 'asm')
      for (let token = node.firstToken; token < node.endToken; token++) passed.add(token);
  }
  for (const token of marked) {
    const at = tokens.spanOf(token);
    if (passed.has(token))
      yield { at, obstacle: "'x86_mmx' was removed in LLVM 20, and no other type is passed to a function in its way" };
    else yield { at, title: "Change every 'x86_mmx' to '<1 x i64>'", group: 'mmx', edits: [replace(at, '<1 x i64>')] };
  }
}

export const keywords: Step = {
  id: 'keywords',
  *find(unit, release) {
    yield* inRange(unit, release);
    if (release < 22) yield* addresses(unit);
    if (release < 16) yield* namedAddressSpaces(unit);
    if (release >= 20) yield* mmxTypes(unit);
  },
};
