import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { TextEdit } from '../text/edit';
import { LineIndex } from '../text/line-index';
import { lastStartingBy, type Span } from '../text/span';
import { FileError } from './failure';
import { haveSameStrays, OUTSIDE_ASCII, piecesIn, STRAY, type Piece } from './stray-bytes';

const ESCAPED_STRAY = '\\EF\\BF\\BD';
const WOULD_CHANGE = 'A fix would change bytes that are not valid UTF-8, so nothing was rewritten';

/** A stretch of characters outside ASCII, and its bytes. */
interface Run extends Span {
  readonly bytes: Span;
}

/** For each key, the bytes that its pieces have, each with a place. */
type Spellings = Map<string, Map<string, number>>;

/** A file's text, and the way from places in it back to the file's own bytes. */
export class SavedText {
  readonly text: string;
  private readonly mark: ReturnType<typeof getBOMEncoding>;
  private runs: Run[] | undefined;
  private spellings: Spellings | undefined;

  constructor(readonly bytes: Buffer) {
    this.text = legacyHookDecode(bytes);
    this.mark = getBOMEncoding(bytes);
  }

  /** The same edits for the bytes, in which one character stands for each byte. */
  byteEdits(edits: readonly TextEdit[]): TextEdit[] {
    return edits.map(({ start, end, text }) => ({
      start: this.byteOffset(start),
      end: this.byteOffset(end),
      text: this.spell({ start, end, text }),
    }));
  }

  /** Copies all that the edits leave alone from the file, so that none of it can change. */
  edited(edits: readonly TextEdit[]): Buffer {
    const pieces: Buffer[] = [];
    let copied = 0;
    for (const { start, end, text } of this.byteEdits(edits)) {
      pieces.push(this.bytes.subarray(copied, start), Buffer.from(text, 'latin1'));
      copied = end;
    }
    return Buffer.concat([...pieces, this.bytes.subarray(copied)]);
  }

  /** Names that differ only in stray bytes read alike, and every answer about them would be wrong. */
  complaintAboutNames(): string | undefined {
    const spellings = this.spellingsOf(piecesIn(this.text).filter(({ isName }) => isName));
    const clash = [...spellings.values()].find(({ size }) => size > 1);
    if (!clash) return undefined;
    const lines = new LineIndex(this.text);
    const [first, second] = [...clash.values()].map((start) => lines.positionAt(start).line + 1);
    return (
      `Names on lines ${first} and ${second} differ only in bytes that are not valid UTF-8. ` +
      'Write those bytes as escapes, such as \\E9'
    );
  }

  private get isUtf16(): boolean {
    return this.mark === 'utf-16le' || this.mark === 'utf-16be';
  }

  private get markLength(): number {
    return this.isUtf16 ? 2 : this.mark ? 3 : 0;
  }

  private bytesAt({ start, end }: Span): string {
    return this.bytes.toString('latin1', this.byteOffset(start), this.byteOffset(end));
  }

  private byteOffset(offset: number): number {
    if (this.isUtf16) return Math.min(this.markLength + 2 * offset, this.bytes.length);
    const run = lastStartingBy((this.runs ??= this.findRuns()), offset);
    if (!run) return this.markLength + offset;
    if (offset >= run.end) return run.bytes.end + offset - run.end;
    const before = this.text.slice(run.start, offset);
    if (before.includes(STRAY)) throw new FileError(WOULD_CHANGE);
    return run.bytes.start + Buffer.byteLength(before);
  }

  /** An ASCII byte always reads as itself, even amid stray ones, so runs of text and of bytes pair off. */
  private findRuns(): Run[] {
    const runs: Run[] = [];
    let shift = this.markLength;
    for (const { 0: run, index: start } of this.text.matchAll(OUTSIDE_ASCII)) {
      const bytes = { start: start + shift, end: start + shift };
      while (this.bytes[bytes.end] > 0x7f) bytes.end++;
      runs.push({ start, end: start + run.length, bytes });
      shift = bytes.end - start - run.length;
    }
    return runs;
  }

  private spellingsOf(pieces: readonly Piece[]): Spellings {
    const spellings: Spellings = new Map();
    for (const piece of pieces)
      spellings.set(piece.key, (spellings.get(piece.key) ?? new Map()).set(this.bytesAt(piece), piece.start));
    return spellings;
  }

  /** The bytes of an edit's text. A name or a comment that it copies keeps the stray bytes that it has in the file. */
  private spell({ start, end, text }: TextEdit): string {
    if (text.includes(ESCAPED_STRAY) && !this.text.includes(ESCAPED_STRAY)) throw new FileError(WOULD_CHANGE);
    if (!text.includes(STRAY)) return this.encode(text);
    const old = this.text.slice(start, end);
    return haveSameStrays(old, text) ? this.spellInOrder(text, old, start) : this.spellByPieces(text, old, start);
  }

  /** For an edit around the strays, as when the numbers in a comment change. */
  private spellInOrder(text: string, old: string, start: number): string {
    const runs = [...old.matchAll(OUTSIDE_ASCII)].map(({ 0: run, index }) =>
      this.bytesAt({ start: start + index, end: start + index + run.length }),
    );
    return text
      .split(OUTSIDE_ASCII)
      .map((ascii, at) => this.encode(ascii) + (runs[at] ?? ''))
      .join('');
  }

  private spellByPieces(text: string, old: string, start: number): string {
    const replaced = this.spellingsOf(piecesIn(old, start));
    const anywhere = (this.spellings ??= this.spellingsOf(piecesIn(this.text)));
    const plain = (between: string): string => {
      if (between.includes(STRAY)) throw new FileError(WOULD_CHANGE);
      return this.encode(between);
    };
    let [spelt, copied] = ['', 0];
    for (const piece of piecesIn(text)) {
      const known = replaced.get(piece.key) ?? anywhere.get(piece.key);
      if (known ? known.size > 1 : !piece.isName) throw new FileError(WOULD_CHANGE);
      // For a fresh name any bytes will do.
      const [bytes] = known?.keys() ?? [this.encode(text.slice(piece.start, piece.end))];
      spelt += plain(text.slice(copied, piece.start)) + bytes;
      copied = piece.end;
    }
    return spelt + plain(text.slice(copied));
  }

  private encode(text: string): string {
    const bytes = Buffer.from(text, this.isUtf16 ? 'utf16le' : 'utf8');
    return (this.mark === 'utf-16be' ? bytes.swap16() : bytes).toString('latin1');
  }
}
