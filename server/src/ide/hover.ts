import type { Link, Paragraph, Phrase } from '../dialects/editor-support';
import type { Span } from '../text/span';
import { codeBlock, escapeMarkdown, inlineCode } from './markdown';
import { describeValue } from './range-hover';
import type { Source } from './source';

export interface Hover {
  readonly at: Span;
  readonly markdown: string;
}

/** What a hover needs from outside the document. */
export interface HoverHost {
  /** Counted from 1. */
  lineOf(offset: number): number;
  /** Nothing for a file that does not exist. */
  addressOf(link: Link): string | undefined;
  demangle(symbol: string): string | undefined;
}

/** The range of the value at an offset, then whatever else the dialect can say. */
export function hoverAt({ document, dialect }: Source, offset: number, host: HoverHost): Hover | undefined {
  const phrase = (part: Phrase): string => {
    if (typeof part === 'string') return escapeMarkdown(part);
    if ('code' in part) return inlineCode(part.code);
    const address = host.addressOf(part.link)?.replace(/[<>\s\\]/g, encodeURIComponent);
    return address ? `[${escapeMarkdown(part.text)}](<${address}>)` : escapeMarkdown(part.text);
  };
  const paragraph = (part: Paragraph): string => {
    if ('code' in part) return codeBlock(part.code, part.language ?? dialect.id);
    if ('line' in part) return part.line.map(phrase).join('');
    return part.list.map((line) => `- ${line.map(phrase).join('')}`).join('\n');
  };
  const lineLink = (start: number): string =>
    phrase({ text: `line ${host.lineOf(start)}`, link: { start, end: start } });

  const value = document.valueAt(offset);
  const description = document.editor.describe?.(offset);
  const demangled = description?.symbol && host.demangle(description.symbol);
  const at = value?.at ?? description?.at;
  const sections = [
    value && describeValue(value, lineLink),
    demangled && codeBlock(demangled, 'cpp'),
    ...(description?.paragraphs.map(paragraph) ?? []),
  ];
  return at && { at, markdown: sections.filter(Boolean).join('\n\n') };
}
