import type { TextEdit } from '../text/edit';
import { Chunk, type Language, type ScanRequest } from './chunk';
import { TokenBuffer } from './tokens';

export interface PlacedChunk<Info> {
  readonly chunk: Chunk<Info>;
  readonly start: number;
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
    return new ChunkedText(this.language, text, scanChunks(this.language, text, untouched(this.chunks, edits)));
  }
}

/** The chunks whose scan saw nothing that the edits change, at their new places. */
function untouched<Info>(chunks: readonly PlacedChunk<Info>[], edits: readonly TextEdit[]): PlacedChunk<Info>[] {
  const kept: PlacedChunk<Info>[] = [];
  let next = 0;
  let shift = 0;
  for (const { chunk, start } of chunks) {
    for (; next < edits.length && edits[next].end < start; next++)
      shift += edits[next].text.length - (edits[next].end - edits[next].start);
    if (next === edits.length || edits[next].start > start + chunk.reach) kept.push({ chunk, start: start + shift });
  }
  return kept;
}

function scanChunks<Info>(
  language: Language<Info>,
  text: string,
  reusable: readonly PlacedChunk<Info>[],
): PlacedChunk<Info>[] {
  const chunks: PlacedChunk<Info>[] = [];
  const buffer = new TokenBuffer();
  for (let start = 0, state = 0, next = 0; start < text.length;) {
    let placed: PlacedChunk<Info> | undefined;
    for (; next < reusable.length && reusable[next].start <= start; next++)
      if (reusable[next].start === start && reusable[next].chunk.stateBefore === state) placed = reusable[next];
    if (!placed) {
      const request: ScanRequest = { text, start, state, buffer, reusableAt: reusable[next]?.start ?? -1 };
      const scan = language.scan(request);
      if (scan.end <= start) throw new Error(`The scanner made no progress at offset ${start}`);
      placed = { chunk: new Chunk(language.grammar, request, scan), start };
    }
    chunks.push(placed);
    start += placed.chunk.text.length;
    state = placed.chunk.stateAfter;
  }
  return chunks;
}
