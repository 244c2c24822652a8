import { safe } from '../../../rewrite/rule';
import { replace } from '../../../text/edit';
import { rebuild, type Builder } from '../edits/change';
import type { Instruction, Value } from '../model/code';
import { instructionOf } from '../model/function';
import { integerBitsOf, integerType, isScalable, scalarOf, shapedLike } from '../model/types';
import { meaningIf, withMeaning } from '../semantics/interpret';
import { callsTo, type LlvmRule, type Subject } from './rule';

/** SVE gathers and scatters index with 32 or 64 bits, so the back end would extend a narrower index itself. */
export const sveExtendGatherIndex: LlvmRule = {
  id: 'sve-extend-gather-index',
  summary: 'Extend the i8 or i16 index of an SVE gather or scatter to i32',
  explanation:
    'Fires on a `getelementptr` with a scalable `i8` or `i16` index vector that gives the addresses of ' +
    '`llvm.masked.gather` or `llvm.masked.scatter`. Indices are signed, so the fix is a `sext`; an index that is ' +
    'itself a `zext` gets one `zext` from its source.',
  severity: 'information',
  targets: ['sve'],
  example: {
    options: { target: 'sve' },
    before: `define <vscale x 4 x i32> @f(ptr %table, <vscale x 4 x i8> %i, <vscale x 4 x i1> %on) {
  %at = getelementptr i32, ptr %table, <vscale x 4 x i8> %i
  %v = call <vscale x 4 x i32> @llvm.masked.gather.nxv4i32.nxv4p0(
    <vscale x 4 x ptr> %at, i32 4, <vscale x 4 x i1> %on, <vscale x 4 x i32> poison)
  ret <vscale x 4 x i32> %v
}

declare <vscale x 4 x i32> @llvm.masked.gather.nxv4i32.nxv4p0(
  <vscale x 4 x ptr>, i32, <vscale x 4 x i1>, <vscale x 4 x i32>)`,
    after: `define <vscale x 4 x i32> @f(ptr %table, <vscale x 4 x i8> %i, <vscale x 4 x i1> %on) {
  %at.index = sext <vscale x 4 x i8> %i to <vscale x 4 x i32>
  %at = getelementptr i32, ptr %table, <vscale x 4 x i32> %at.index
  %v = call <vscale x 4 x i32> @llvm.masked.gather.nxv4i32.nxv4p0(
    <vscale x 4 x ptr> %at, i32 4, <vscale x 4 x i1> %on, <vscale x 4 x i32> poison)
  ret <vscale x 4 x i32> %v
}

declare <vscale x 4 x i32> @llvm.masked.gather.nxv4i32.nxv4p0(
  <vscale x 4 x ptr>, i32, <vscale x 4 x i1>, <vscale x 4 x i32>)`,
  },
  *find(subject) {
    for (const [address, meaning] of withMeaning(gatherAddresses(subject), 'address')) {
      const indices = meaning.indices.filter(isTooNarrow);
      if (!indices.length) continue;
      yield {
        at: address.opcodeAt,
        within: address,
        message: `SVE gathers and scatters index with 32 or 64 bits, and this index has ${scalarOf(indices[0].type).text} lanes`,
        fix: safe('Extend the index to i32', () =>
          rebuild(address, (builder) =>
            indices.map((index) =>
              replace({ start: (index.typeAt ?? index).start, end: index.end }, extended(index, builder)),
            ),
          ),
        ),
      };
    }
  },
};

function gatherAddresses(subject: Subject): Instruction[] {
  const addresses = new Set<Instruction>();
  for (const { call, name } of callsTo(subject, /^llvm\.masked\.(gather|scatter)(\.|$)/)) {
    const pointers = call.arguments.at(name.startsWith('llvm.masked.gather') ? 0 : 1);
    const address = pointers && instructionOf(pointers.value);
    if (address) addresses.add(address);
  }
  return [...addresses].sort((a, b) => a.index - b.index);
}

const isTooNarrow = ({ type }: Value): boolean => isScalable(type) && [8, 16].includes(integerBitsOf(type) ?? 0);

function extended(index: Value, builder: Builder): string {
  const { text: wide } = shapedLike(index.type, integerType(32));
  const source = meaningIf(instructionOf(index), 'resize');
  const operation =
    source?.operator === 'zext' ? `zext ${builder.typed(source.operand)}` : `sext ${builder.typed(index)}`;
  return `${wide} ${builder.insert('index', `${operation} to ${wide}`)}`;
}
