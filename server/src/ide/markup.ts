import { codeBlock, escapeMarkdown, inlineCode, link } from './markdown';

/** How a hover is written down. Each part takes plain text. */
export interface Markup {
  text(text: string): string;
  strong(text: string): string;
  code(text: string): string;
  codeBlock(text: string, language: string): string;
  link(text: string, address: string): string;
  /** Inside a paragraph. */
  readonly lineBreak: string;
}

export const MARKDOWN: Markup = {
  text: escapeMarkdown,
  strong: (text) => `**${escapeMarkdown(text)}**`,
  code: inlineCode,
  codeBlock,
  link,
  lineBreak: '  \n',
};

const itself = (text: string): string => text;

export const PLAIN_TEXT: Markup = {
  text: itself,
  strong: itself,
  code: itself,
  codeBlock: itself,
  // The text of any other link already names its place.
  link: (text, address) => (address.startsWith('https:') ? `${text}: ${address}` : text),
  lineBreak: '\n',
};
