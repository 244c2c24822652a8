import type { Chunk, Language, Scan, ScanRequest } from '../../../syntax/chunk';
import { shifted } from '../../../text/span';
import { mayBeGarbled } from './garbling';
import { grammar } from './grammar';
import { OtherText, type Skipped } from './other-text';
import { Scanner } from './scanner';
import { nextSectionStart, SECTION_LOOKAHEAD, sectionAt, Seen, stateIn, type SectionKind } from './sections';
import { Splitter } from './splitter';
import { lineEndAfter } from './strings';

export interface ChunkInfo {
  /** Set when the chunk starts a module of its own. */
  readonly section: SectionKind | undefined;
  readonly isFunction: boolean;
  /** Whether `garblingIn` is worth asking. */
  readonly isSuspect: boolean;
}

export type LlvmChunk = Chunk<ChunkInfo>;

function scan({ text, codes, start, state: before, buffer, reusableAt }: ScanRequest): Scan<ChunkInfo> {
  const section = sectionAt(text, start === 0 && text[0] === '\uFEFF' ? 1 : start, before);
  const state = section ? stateIn(section, before) : before;
  const bodyStart = section?.bodyStart ?? start;
  const seenBySection = section ? bodyStart + SECTION_LOOKAHEAD : 0;
  if (section && !section.isIr) {
    const end = nextSectionStart(text, bodyStart, state);
    const seen = Math.max(lineEndAfter(text, end) + 1, seenBySection);
    return withoutTokens({ end, section: section.kind, problem: undefined }, start, seen, state);
  }

  const scanner = new Scanner(text, codes, bodyStart, buffer, state);
  const otherText = new OtherText(text, state);
  const splitter = new Splitter(text, scanner, buffer, reusableAt, otherText);
  const seen = (): number => Math.max(scanner.seen, otherText.seen, seenBySection);
  const stateAt = (offset: number): number => state | (scanner.splitFileAt < offset ? Seen.SplitFile : 0);

  const skipped = splitter.startsOddly() ? otherText.skip(buffer.starts[0], start === 0) : undefined;
  if (skipped) {
    const after = stateAt(buffer.starts[0]) | Seen.OtherText;
    return withoutTokens({ ...skipped, section: section?.kind ?? skipped.section }, start, seen(), after);
  }
  const { tokenCount, hasNext, isFunction } = splitter.split();
  const end = hasNext ? buffer.starts[tokenCount] : scanner.offset;
  const info = { section: section?.kind, isFunction, isSuspect: mayBeGarbled(text.slice(start, end)) };
  return { end, seen: seen(), state: stateAt(end), tokenCount, info };
}

const withoutTokens = (
  { end, section, problem }: Skipped,
  start: number,
  seen: number,
  state: number,
): Scan<ChunkInfo> => ({
  end,
  seen,
  state,
  tokenCount: 0,
  info: { section, isFunction: false, isSuspect: false },
  problem: problem && { ...problem, at: shifted(problem.at, -start) },
});

export const language: Language<ChunkInfo> = { grammar, scan };
