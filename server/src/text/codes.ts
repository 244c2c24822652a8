/** Stands for every character past Latin-1. */
const WIDE = 0xff;

/** One byte for each code unit of a text, and then a zero. V8 reads these several times faster than a string. */
export function codesOf(text: string): Uint8Array {
  const codes = Buffer.alloc(text.length + 1);
  codes.write(text, 'latin1');
  for (const { 0: run, index } of text.matchAll(/[\u0100-\uffff]+/g)) codes.fill(WIDE, index, index + run.length);
  return codes;
}
