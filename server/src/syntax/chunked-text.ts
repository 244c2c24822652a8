import { codesOf } from '../text/codes';
import type { TextEdit } from '../text/edit';
import { Rope } from '../text/rope';
import { Chunk, type Language } from './chunk';
import { TokenBuffer } from './tokens';

/** How much text a scanner is first shown around what must be scanned. */
const MARGIN = 4096;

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
  /** Its length is free. Reading from it copies the whole document, once for each version. */
  readonly text: string;
  private readonly rope: Rope;

  private constructor(
    private readonly language: Language<Info>,
    readonly chunks: readonly PlacedChunk<Info>[],
  ) {
    this.rope = new Rope(chunks.map(({ chunk }) => chunk.text));
    this.text = this.rope.toString();
  }

  static read<Info>(language: Language<Info>, text: string): ChunkedText<Info> {
    return new ChunkedText(language, new Rescan(language, new Rope([text]), []).chunks());
  }

  edited(edits: readonly TextEdit[]): ChunkedText<Info> {
    const { language, rope, chunks } = this;
    return new ChunkedText(language, new Rescan(language, rope.edited(edits), survivors(chunks, edits)).chunks());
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

/** Cuts a text into chunks, scanning only between the survivors. The scanner sees the text through a window. */
class Rescan<Info> {
  private readonly buffer: TokenBuffer;
  private window = '';
  private codes = codesOf('');
  private origin = 0;
  /** The first survivor that lies ahead. */
  private next = 0;

  constructor(
    private readonly language: Language<Info>,
    private readonly rope: Rope,
    private readonly old: readonly Survivor<Info>[],
  ) {
    this.buffer = new TokenBuffer(language.grammar.lexicon.names.length);
  }

  chunks(): PlacedChunk<Info>[] {
    const { old, rope } = this;
    const chunks: PlacedChunk<Info>[] = [];
    for (let start = 0, state = 0; start < rope.length;) {
      while (this.next < old.length && old[this.next].start < start) this.next++;
      const survivor = old[this.next]?.start === start ? old[this.next++] : undefined;
      const isReusable = survivor?.isCertain && survivor.chunk.stateBefore === state;
      const placed: PlacedChunk<Info> = isReusable ? survivor : this.scan(start, state, survivor?.chunk);
      chunks.push(placed);
      start += placed.chunk.text.length;
      state = placed.chunk.stateAfter;
    }
    return chunks;
  }

  /** Keeps the earlier chunk if the scan comes out the same, and with it all that is known about it. */
  private scan(start: number, state: number, earlier: Chunk<Info> | undefined): PlacedChunk<Info> {
    const { language, rope, buffer } = this;
    const reusableAt = this.old[this.next]?.start ?? rope.length;
    if (this.origin + this.window.length < reusableAt) this.show(start, reusableAt + MARGIN);
    for (;;) {
      const { window: text, codes, origin } = this;
      const request = { text, codes, start: start - origin, state, buffer, reusableAt: reusableAt - origin };
      buffer.clear();
      const scan = language.scan(request);
      const reach = Math.max(scan.seen, scan.end) - request.start;
      if (request.start + reach >= text.length && origin + text.length < rope.length) {
        this.show(start, start + 2 * reach + MARGIN);
        continue;
      }
      if (scan.end <= request.start) throw new Error(`The scanner made no progress at offset ${start}`);
      const chunk = new Chunk(language.grammar, request, scan);
      return { chunk: earlier?.equals(chunk) ? earlier : chunk, start, reach };
    }
  }

  private show(start: number, end: number): void {
    this.origin = Math.max(0, start - MARGIN);
    this.window = this.rope.slice(this.origin, end);
    this.codes = codesOf(this.window);
  }
}
