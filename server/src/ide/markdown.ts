/** Makes a document's text read as itself in Markdown. */
export const escapeMarkdown = (text: string): string =>
  text.replace(/[\\`*_[\]<>&#|~$!]/g, '\\$&').replace(/[\r\n]+/g, ' ');

/** A fence longer than any run of backticks in the text. */
const fenceFor = (text: string, least: number): string =>
  '`'.repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), least));

export function inlineCode(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = fence.length > 1 ? ' ' : '';
  return fence + padding + text.replace(/[\r\n]+/g, ' ') + padding + fence;
}

export function codeBlock(text: string, language: string): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${text}\n${fence}`;
}

/** What would end an address, be read as an entity such as `&copy;`, or fail to decode. */
const UNSAFE_IN_ADDRESS = /[<>\s\\]|&(?=#?\w+;)|%(?![\da-f]{2})/gi;

export const link = (text: string, address: string): string =>
  `[${escapeMarkdown(text)}](<${address.replace(UNSAFE_IN_ADDRESS, encodeURIComponent)}>)`;
