import { isUtf8 } from 'node:buffer';
import { FileError } from './failure';

/** A file's text, and the way back to its own bytes. */
export interface Decoded {
  readonly text: string;
  encode(text: string): Buffer;
}

const BYTE_ORDER_MARKS = { efbbbf: 'utf8', fffe: 'utf16le', feff: 'utf16be' } as const;

/** Bytes that are not UTF-8 are read as Latin-1, which gives every one of them back. */
export function decode(bytes: Buffer): Decoded {
  const head = bytes.toString('hex', 0, 3);
  const [mark, marked] = Object.entries(BYTE_ORDER_MARKS).find(([hex]) => head.startsWith(hex)) ?? ['', 'utf8'];
  const body = bytes.subarray(mark.length / 2);
  if (marked !== 'utf8' && body.length % 2) throw new FileError('The file is UTF-16, but ends in half a character');
  const encoding = marked !== 'utf8' ? 'utf16le' : isUtf8(body) ? 'utf8' : 'latin1';
  const ordered = (buffer: Buffer): Buffer => (marked === 'utf16be' ? buffer.swap16() : buffer);
  return {
    text: ordered(body).toString(encoding),
    encode: (text) => Buffer.concat([Buffer.from(mark, 'hex'), ordered(Buffer.from(text, encoding))]),
  };
}
