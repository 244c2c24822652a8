import type { Paragraph } from '../../../editor-support';
import { OLDEST_RELEASE } from '../../vocabulary/releases';

/** What irlens says about an instruction or an intrinsic. */
export interface Entry {
  readonly summary: string;
  /** Its section of the LangRef. */
  readonly anchor: string;
  readonly example?: string;
}

export const paragraphsOf = ({ summary, anchor, example }: Entry): Paragraph[] => [
  ...(example ? [{ code: example }] : []),
  { line: [`${summary} `, { text: 'LangRef', link: { url: `https://llvm.org/docs/LangRef.html#${anchor}` } }] },
];

/** Ends a summary. */
export const sinceRelease = (first: number): string => (first > OLDEST_RELEASE ? ` Since LLVM ${first}.` : '');
