import type { Chunk, Language, Scan, ScanRequest } from '../../../syntax/chunk';
import { grammar } from './grammar';
import { Scanner } from './scanner';
import { nextSectionStart, SECTION_LOOKAHEAD, sectionAt, type SectionKind } from './sections';
import { Splitter } from './splitter';
import { lineEndAfter } from './strings';

export interface ChunkInfo {
  /** Set when the chunk starts a module of its own. */
  readonly section: SectionKind | undefined;
  readonly isFunction: boolean;
}

export type LlvmChunk = Chunk<ChunkInfo>;

/** The state between chunks: 1 once a RUN line has named `split-file`. */
const HAS_PARTS = 1;

function scan({ text, codes, start, state, buffer, reusableAt }: ScanRequest): Scan<ChunkInfo> {
  const hasParts = state === HAS_PARTS;
  const section = sectionAt(text, start === 0 && text[0] === '\uFEFF' ? 1 : start, hasParts);
  if (section && !section.isIr) {
    const end = nextSectionStart(text, section.bodyStart, hasParts);
    const seen = Math.max(lineEndAfter(text, end) + 1, section.bodyStart + SECTION_LOOKAHEAD);
    return { end, seen, state, tokenCount: 0, cuts: [], info: { section: section.kind, isFunction: false } };
  }
  const scanner = new Scanner(text, codes, section?.bodyStart ?? start, buffer, hasParts);
  const { cuts, tokenCount, hasNext, isFunction } = new Splitter(text, scanner, buffer, reusableAt).split();
  const end = hasNext ? buffer.starts[tokenCount] : scanner.offset;
  return {
    end,
    seen: Math.max(scanner.seen, section ? section.bodyStart + SECTION_LOOKAHEAD : 0),
    state: scanner.splitFileAt < end ? HAS_PARTS : 0,
    tokenCount,
    cuts,
    info: { section: section?.kind, isFunction },
  };
}

export const language: Language<ChunkInfo> = { grammar, scan };
