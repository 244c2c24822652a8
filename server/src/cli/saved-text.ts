import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { addToGroup } from '../collections/groups';
import type { TextEdit } from '../text/edit';
import { LineIndex } from '../text/line-index';
import { lastStartingBy, type Span } from '../text/span';
import { FileError } from './failure';

/** What a stray byte, one that is no part of a character, reads as. */
const STRAY = '\uFFFD';
const ESCAPED_STRAY = '\\EF\\BF\\BD';
const STRING_OR_COMMENT = /"[^"\n]*"|(?:;|\/\/)[^\r\n]*/g;
const WOULD_CHANGE = 'A fix would change bytes that are not valid UTF-8, so nothing was rewritten';

/** A stretch of characters outside ASCII, and its bytes. */
interface Run extends Span {
  readonly bytes: Span;
}

/** A file's text, and the way from places in it back to the file's own bytes. */
export class SavedText {
  readonly text: string;
  private readonly mark: ReturnType<typeof getBOMEncoding>;
  private runs: Run[] | undefined;
  private strays: Map<string, Span[]> | undefined;
  private readonly copies = new Map<string, string>();

  constructor(readonly bytes: Buffer) {
    this.text = legacyHookDecode(bytes);
    this.mark = getBOMEncoding(bytes);
  }

  /** The same edits for the bytes, in which one character stands for each byte. */
  byteEdits(edits: readonly TextEdit[]): TextEdit[] {
    return edits.map(({ start, end, text }) => ({
      start: this.byteOffset(start),
      end: this.byteOffset(end),
      text: this.spell(text),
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
  refuseLookalikeNames(): void {
    const { text } = this;
    if (!text.includes(STRAY)) return;
    const isName = ({ start, end }: Span): boolean =>
      text[start] === '"' && (/[%@$]/.test(text.charAt(start - 1)) || text[end] === ':');
    for (const places of this.placesOfStrays().values()) {
      const names = places.filter(isName);
      const other = names.find((name) => this.bytesAt(name) !== this.bytesAt(names[0]));
      if (!other) continue;
      const lines = new LineIndex(text);
      const [first, second] = [names[0], other].map(({ start }) => lines.positionAt(start).line + 1);
      throw new FileError(
        `Names on lines ${first} and ${second} differ only in bytes that are not valid UTF-8. ` +
          'Write those bytes as escapes, such as \\E9',
      );
    }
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
    for (const { 0: run, index: start } of this.text.matchAll(/[^\0-\x7f]+/g)) {
      const bytes = { start: start + shift, end: start + shift };
      while (this.bytes[bytes.end] > 0x7f) bytes.end++;
      runs.push({ start, end: start + run.length, bytes });
      shift = bytes.end - start - run.length;
    }
    return runs;
  }

  /** Where each string or comment with a stray byte stands. */
  private placesOfStrays(): Map<string, Span[]> {
    if (this.strays) return this.strays;
    this.strays = new Map();
    for (const { 0: piece, index: start } of this.text.matchAll(STRING_OR_COMMENT))
      if (piece.includes(STRAY)) addToGroup(this.strays, piece, { start, end: start + piece.length });
    return this.strays;
  }

  /** The bytes of new text. A name or a comment that a fix copies keeps the stray bytes that it has in the file. */
  private spell(text: string): string {
    if (text.includes(ESCAPED_STRAY) && !this.text.includes(ESCAPED_STRAY)) throw new FileError(WOULD_CHANGE);
    if (!text.includes(STRAY)) return this.encode(text);
    let [spelt, copied] = ['', 0];
    for (const { 0: piece, index } of text.matchAll(STRING_OR_COMMENT)) {
      spelt += this.encode(text.slice(copied, index)) + this.spellCopy(piece);
      copied = index + piece.length;
    }
    return spelt + this.encode(text.slice(copied));
  }

  /** What the file does not have is a fresh name, for which any bytes will do. */
  private spellCopy(piece: string): string {
    if (!this.copies.has(piece)) {
      const places = this.placesOfStrays().get(piece) ?? [];
      const [bytes = this.encode(piece), ...others] = new Set(places.map((at) => this.bytesAt(at)));
      if (others.length) throw new FileError(WOULD_CHANGE);
      this.copies.set(piece, bytes);
    }
    return this.copies.get(piece)!;
  }

  private encode(text: string): string {
    const bytes = Buffer.from(text, this.isUtf16 ? 'utf16le' : 'utf8');
    return (this.mark === 'utf-16be' ? bytes.swap16() : bytes).toString('latin1');
  }
}
