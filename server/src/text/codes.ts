/** Stands for every character past ASCII. */
export const WIDE = 0xff;

const NOT_ASCII = /[^\0-\x7f]+/g;

const encoder = new TextEncoder();

/** One byte for each code unit of a text, and then a zero. V8 reads these several times faster than a string. */
export function codesOf(text: string): Uint8Array {
  const codes = new Uint8Array(text.length + 1);
  const { read, written } = encoder.encodeInto(text, codes);
  if (read === text.length && written === read) return codes;
  let copied = 0;
  for (const { 0: run, index } of text.matchAll(NOT_ASCII)) {
    encoder.encodeInto(text.slice(copied, index), codes.subarray(copied));
    codes.fill(WIDE, index, (copied = index + run.length));
  }
  encoder.encodeInto(text.slice(copied), codes.subarray(copied));
  return codes.fill(0, text.length);
}
