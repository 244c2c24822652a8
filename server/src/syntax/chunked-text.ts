import type { TextEdit } from '../text/edit';
import { Chunk, type Language, type ScanRequest } from './chunk';
import { TokenBuffer } from './tokens';

export interface PlacedChunk<Info> {
  readonly chunk: Chunk<Info>;
  readonly start: number;
  /** How much text, from `start`, decided what the chunk is. */
  readonly reach: number;
}

/** A chunk whose own text an edit left alone, at its new place. */
interface Survivor<Info> extends PlacedChunk<Info> {
  /** False when the edit is in what its scan saw around it. */
  readonly isCertain: boolean;
}

/** One version of a document, cut into chunks that tile it. The next version shares all that an edit left alone. */
export class ChunkedText<Info> {
  private constructor(
    private readonly language: Language<Info>,
    readonly text: string,
    readonly chunks: readonly PlacedChunk<Info>[],
  ) {}

  static read<Info>(language: Language<Info>, text: string): ChunkedText<Info> {
    return new ChunkedText(language, text, scanChunks(language, text, []));
  }

  /** `text` is the result of the edits. */
  edited(edits: readonly TextEdit[], text: string): ChunkedText<Info> {
    return new ChunkedText(this.language, text, scanChunks(this.language, text, survivors(this.chunks, edits)));
  }
}

function survivors<Info>(chunks: readonly PlacedChunk<Info>[], edits: readonly TextEdit[]): Survivor<Info>[] {
  const kept: Survivor<Info>[] = [];
  let next = 0;
  let shift = 0;
  for (const { chunk, start, reach } of chunks) {
    for (; next < edits.length && edits[next].end <= start; next++)
      shift += edits[next].text.length - (edits[next].end - edits[next].start);
    const nextEdit = next < edits.length ? edits[next].start : Infinity;
    const isCertain = nextEdit > start + reach && (next === 0 || edits[next - 1].end < start);
    if (nextEdit >= start + chunk.text.length) kept.push({ chunk, start: start + shift, reach, isCertain });
  }
  return kept;
}

function scanChunks<Info>(language: Language<Info>, text: string, old: readonly Survivor<Info>[]): PlacedChunk<Info>[] {
  const chunks: PlacedChunk<Info>[] = [];
  const buffer = new TokenBuffer();
  for (let start = 0, state = 0, next = 0; start < text.length;) {
    while (next < old.length && old[next].start < start) next++;
    const survivor = old[next]?.start === start ? old[next++] : undefined;
    const placed: PlacedChunk<Info> =
      survivor?.isCertain && survivor.chunk.stateBefore === state
        ? survivor
        : scanChunk(language, { text, start, state, buffer, reusableAt: old[next]?.start ?? -1 }, survivor?.chunk);
    chunks.push(placed);
    start += placed.chunk.text.length;
    state = placed.chunk.stateAfter;
  }
  return chunks;
}

/** Keeps the earlier chunk if the scan comes out the same, and with it all that is known about it. */
function scanChunk<Info>(language: Language<Info>, request: ScanRequest, earlier?: Chunk<Info>): PlacedChunk<Info> {
  const { start } = request;
  const scan = language.scan(request);
  if (scan.end <= start) throw new Error(`The scanner made no progress at offset ${start}`);
  const chunk = new Chunk(language.grammar, request, scan);
  return { chunk: earlier?.equals(chunk) ? earlier : chunk, start, reach: Math.max(scan.seen, scan.end) - start };
}
