import type { Span } from '../text/span';
import type { Action } from './action';
import { fixAll, ruleActionsAt } from './rule-actions';
import type { Source } from './source';

/** Everything that can be done at a selection, a finding's own fix first. */
export const actionsAt = (source: Source, selection: Span): Action[] => [
  ...ruleActionsAt(source, selection),
  fixAll(source),
];
