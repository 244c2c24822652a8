import { createColors } from 'picocolors';

export type Colors = ReturnType<typeof createColors>;

export const CLEAR_LINE = '\r\x1b[K';

export const colorsFor = (stream: NodeJS.WriteStream): Colors =>
  createColors(!process.env.NO_COLOR && (stream.isTTY === true || Boolean(Number(process.env.FORCE_COLOR))));

/** A document's control characters must not drive the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\t]/gu, '\uFFFD');

/** The same for a text of several lines. */
export const printableLines = (text: string): string => text.replace(/(?!\r\n)[^\P{Cc}\t\n]/gu, '\uFFFD');

/** `JSON.stringify` leaves DEL and the controls after it raw. */
export const printableJson = (value: unknown, indent?: number): string =>
  JSON.stringify(value, null, indent).replace(/[\x7f-\x9f]/g, (raw) => `\\u00${raw.charCodeAt(0).toString(16)}`);

export const complain = (message: string): void => void process.stderr.write(`irlens: ${printableLines(message)}\n`);
