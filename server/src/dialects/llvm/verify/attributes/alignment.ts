import { isPowerOfTwo } from '../../../../range/bits';
import { SyntaxNode } from '../../../../syntax/node';
import { WordTable } from '../../../../text/word-table';
import { readInteger } from '../../read/types';
import { Kind } from '../../syntax/grammar';
import type { LlvmChunk } from '../../syntax/language';
import { faultAt } from '../faults';
import type { Report } from '../report';

const LARGEST_ALIGNMENT = 2n ** 32n;
const USUAL_ALIGNMENTS = new WordTable(['1', '2', '4', '8', '16', '32', '64'].map((bytes) => [bytes, true]));

export function alignmentComplaint(bytes: bigint): string | undefined {
  if (!isPowerOfTwo(bytes)) return 'An alignment must be a power of two';
  return bytes > LARGEST_ALIGNMENT ? `The largest alignment is ${LARGEST_ALIGNMENT}` : undefined;
}

/** `align` means the same on attributes, instructions and globals, so all are found by its token. */
export function checkAlignments({ tokens }: LlvmChunk, report: Report): void {
  if (!tokens.has(Kind.align)) return;
  const { kinds, codes, starts, ends } = tokens;
  for (let align = 0; align < kinds.length; align++) {
    if (kinds[align] !== Kind.align) continue;
    const value = kinds[align + 1] === Kind.openParenthesis ? align + 2 : align + 1;
    if (kinds[value] !== Kind.integer || USUAL_ALIGNMENTS.get(codes, starts[value], ends[value])) continue;
    const at = SyntaxNode.over(tokens, value, value + 1);
    report.nextStatement();
    report.add(faultAt(at, alignmentComplaint(readInteger(at))));
  }
}
