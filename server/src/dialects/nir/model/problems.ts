import type { Problem, Severity } from '../../../text/problem';
import type { Span } from '../../../text/span';

const problemOf =
  (severity: Severity) =>
  ({ start, end }: Span, code: string, message: string, more?: Pick<Problem, 'related' | 'suggestion'>): Problem => ({
    at: { start, end },
    severity,
    code,
    message,
    ...more,
  });

export const error = problemOf('error');
export const warning = problemOf('warning');
