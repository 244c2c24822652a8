import { createColors } from 'picocolors';

export type Colors = ReturnType<typeof createColors>;

export const colorsFor = (stream: NodeJS.WriteStream): Colors =>
  createColors(!process.env.NO_COLOR && (stream.isTTY === true || Boolean(Number(process.env.FORCE_COLOR))));

/** A document's control characters must not drive the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\t]/gu, '\uFFFD');

export const complain = (message: string): void => void process.stderr.write(`irlens: ${message}\n`);
