import type { Completion } from '../dialects/editor-support';
import type { Span } from '../text/span';
import { matchQuality } from './matching';
import type { Source } from './source';

/** The editor asks again with each letter, so a longer list only costs time. */
const MOST_COMPLETIONS = 200;

export interface CompletionList {
  readonly replaces: Span;
  readonly items: readonly Completion[];
}

/** What fits at an offset and matches the word there, the best matches first. */
export function completionsAt({ document }: Source, offset: number): CompletionList | undefined {
  const found = document.editor.completionsAt?.(offset);
  if (!found) return undefined;
  const typed = document.text.slice(found.replaces.start, offset);
  const close: Completion[] = [];
  const loose: Completion[] = [];
  for (const item of found.items) {
    const quality = matchQuality(typed, item.label);
    if (quality) (quality > 1 ? close : loose).push(item);
    if (close.length === MOST_COMPLETIONS) break;
  }
  return { replaces: found.replaces, items: close.concat(loose).slice(0, MOST_COMPLETIONS) };
}
