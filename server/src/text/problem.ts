import type { Span } from './span';

export const SEVERITIES = ['error', 'warning', 'information', 'hint'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Another place that a problem involves. */
export interface Related {
  readonly at: Span;
  readonly message: string;
}

/** Something to tell the user about a place in the text. */
export interface Problem {
  readonly at: Span;
  readonly severity: Severity;
  readonly code: string;
  readonly message: string;
  readonly tag?: 'deprecated' | 'unnecessary';
  readonly related?: readonly Related[];
  /** What `at` was probably meant to read; offered as a quick fix. */
  readonly suggestion?: string;
  /** An error that a test is there to show. */
  readonly isExpected?: boolean;
}

export const isError = ({ severity }: Problem): boolean => severity === 'error';
