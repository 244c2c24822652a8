import type { Server } from './server';

const EDITS = 5;

export const TIMES = ['first hover', 'open to all errors', 'edit to diagnostics', 'edit to hover', 'preview'] as const;
export type Time = (typeof TIMES)[number];

export interface Measured {
  readonly milliseconds: Record<Time, number[]>;
  /** The peak before the preview. */
  readonly megabytes: number;
}

/** Two lines with a type error in the second, which only a full read with verification finds. */
const slip = (tag: string): string => `  %slip.${tag} = add i8 1, 2\n  %slip.${tag}.use = add i16 %slip.${tag}, 1\n`;
const BOUNDED = '  %bounded = urem i32 12345, 1000\n';

async function hoverOnBounded(server: Server, line: number): Promise<void> {
  const hover = await server.hover(line, 4);
  if (!/\b345\b/.test(JSON.stringify(hover?.contents))) throw new Error('The hover gave no range');
}

/** Opens the text with errors in it, edits it all over, and previews it. */
export async function measureSession(server: Server, text: string): Promise<Measured> {
  const milliseconds = Object.fromEntries(TIMES.map((time) => [time, [] as number[]])) as Measured['milliseconds'];
  const record = (time: Time, since: number): void => void milliseconds[time].push(performance.now() - since);
  const lines = text.split(/^/m);
  const blockEnds = lines.flatMap((line, index) => (/^ {2}(ret|br) /.test(line) ? [index] : []));
  const placeAt = (share: number): number => blockEnds[Math.floor((blockEnds.length - 1) * share)];

  // Errors are shown while the first check is still going, so they stand at the start, the middle and the very end.
  const [first, middle, end] = [placeAt(0), placeAt(0.5), lines.length];
  const slipped = lines
    .toSpliced(end, 0, `define void @slipped() {\n${slip('last')}  ret void\n}\n`)
    .toSpliced(middle, 0, slip('middle') + BOUNDED)
    .toSpliced(first, 0, slip('first'))
    .join('');
  let start = performance.now();
  server.open(slipped);
  await hoverOnBounded(server, middle + 4);
  record('first hover', start);
  await server.errorsOn(first + 1, middle + 3, end + 7);
  record('open to all errors', start);
  server.replaceLines(first, 2, '');
  server.replaceLines(middle, 3, '');
  server.replaceLines(end, 5, '');
  await server.errorsOn();

  for (let edit = 0; edit < EDITS; edit++) {
    const line = placeAt((edit + 0.5) / EDITS);
    start = performance.now();
    server.replaceLines(line, 0, slip('typed'));
    await server.errorsOn(line + 1);
    record('edit to diagnostics', start);
    start = performance.now();
    server.replaceLines(line, 2, BOUNDED);
    await hoverOnBounded(server, line);
    record('edit to hover', start);
    server.replaceLines(line, 1, '');
    await server.errorsOn();
  }

  const megabytes = server.peakMegabytes;
  start = performance.now();
  const { refusal } = await server.preview();
  record('preview', start);
  if (refusal) throw new Error(`The preview was refused: ${refusal}`);
  return { milliseconds, megabytes };
}
