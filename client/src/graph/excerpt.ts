const MAX_LINES = 7;
const MAX_COLUMNS = 44;

/** The start and the end of a block's text, without the line that only names it. */
export function excerptOf(name: string, text: string): string[] {
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  if (lines[0]?.includes(`${name.replace(/^%/, '')}:`)) lines.shift();
  if (lines.length > MAX_LINES) {
    const omitted = lines.length - MAX_LINES + 1;
    lines.splice(MAX_LINES - 3, omitted, `⋯ ${omitted} more lines`);
  }
  return lines
    .map((line) => line.replace(/\s+/g, ' '))
    .map((line) => (line.length > MAX_COLUMNS ? `${line.slice(0, MAX_COLUMNS - 1)}…` : line));
}
