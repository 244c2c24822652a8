import type { Span } from '../text/span';
import { describeValue, type LineLink } from './range-hover';
import type { Source } from './source';

export interface Hover {
  readonly at: Span;
  readonly markdown: string;
}

export function hoverAt({ document }: Source, offset: number, link: LineLink): Hover | undefined {
  const value = document.valueAt(offset);
  return value && { at: value.at, markdown: describeValue(value, link) };
}
