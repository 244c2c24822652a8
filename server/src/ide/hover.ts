import type { Link, Paragraph, Phrase, SourcePlace } from '../dialects/editor-support';
import type { Span } from '../text/span';
import type { Markup } from './markup';
import { describeValue } from './range-hover';
import type { Source } from './source';

const ABSOLUTE_PATH = /^(?:[a-z]:)?[\\/]/i;

export interface Hover {
  readonly at: Span;
  /** In the host's markup. */
  readonly text: string;
}

/** What a hover needs from outside the document. */
export interface HoverHost {
  readonly markup: Markup;
  /** Counted from 1. */
  lineOf(offset: number): number;
  /** Nothing for a file that is not found. */
  addressOf(link: Link): string | undefined;
  demangle(symbol: string): string | undefined;
}

/** The range of the value at an offset, then whatever else the dialect can say. */
export function hoverAt({ document, dialect }: Source, offset: number, host: HoverHost): Hover | undefined {
  const { markup } = host;
  const missingSources = new Set<string>();
  const phrase = (part: Phrase): string => {
    if (typeof part === 'string') return markup.text(part);
    if ('code' in part) return markup.code(part.code);
    if ('lineAt' in part) return lineLink(part.lineAt);
    const address = host.addressOf(part.link);
    if (address) return markup.link(part.text, address);
    if ('file' in part.link && part.link.file) missingSources.add(recordedPath(part.link));
    return markup.text(part.text);
  };
  const paragraph = (part: Paragraph): string => {
    if ('code' in part) return markup.codeBlock(part.code, part.language ?? dialect.id);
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
    value && describeValue(value, markup, lineLink),
    demangled && markup.codeBlock(demangled, 'cpp'),
    ...(description?.paragraphs.map(paragraph) ?? []),
  ];
  if (missingSources.size) sections.push(`Source not found: ${Array.from(missingSources, markup.code).join(', ')}`);
  return at && { at, text: sections.filter(Boolean).join('\n\n') };
}

/** Where the compiler saw the file, perhaps on another system. */
const recordedPath = ({ directory, file }: SourcePlace): string =>
  !directory || ABSOLUTE_PATH.test(file) ? file : `${directory.replace(/[\\/]$/, '')}/${file}`;
