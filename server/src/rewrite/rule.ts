import type { Problem, Severity } from '../text/problem';
import type { Span } from '../text/span';
import type { Options, Target } from './options';

/** What the manual, `irlens rules` and the pass picker say about a rule. */
export interface RuleDescription {
  /** The diagnostic code, the name in `--passes` and the key in the settings. */
  readonly id: string;
  readonly summary: string;
  /** A short paragraph of Markdown: when the rule fires, and why its fix is safe or what it risks. */
  readonly explanation: string;
  readonly severity: Severity;
  readonly tag?: Problem['tag'];
  /** The targets on which it runs by default; all of them when absent. With none, it runs only on request. */
  readonly targets?: readonly Target[];
  /** Shown in the manual and run as a test. A rule without a fix has no `after`. */
  readonly example: RuleExample;
}

export interface RuleExample {
  readonly before: string;
  readonly after?: string;
  readonly options?: Partial<Options>;
}

/** Looks at one `Subject`, usually a function, and says what should `Change`. The dialect makes the text edits. */
export interface Rule<Subject, Change> extends RuleDescription {
  /** `target` is the document's, or one that the user may want to rewrite for. */
  find(subject: Subject, target: Target): Iterable<Finding<Change>>;
}

export interface Finding<Change> {
  /** What the diagnostic underlines. */
  readonly at: Span;
  /** Where the cursor must be for the fix to be offered; `at` when absent. */
  readonly within?: Span;
  readonly message: string;
  /** Replace those of the rule. */
  readonly severity?: Severity;
  readonly tag?: Problem['tag'];
  /** The places in the same unit that give its reasons. */
  readonly related?: Problem['related'];
  readonly fix?: Fix<Change>;
  /** What `at` was probably meant to read. */
  readonly suggestion?: string;
}

/**
 * - `safe`: proved to refine the program.
 * - `required`: not proved, but the target cannot take the code as it is. Runs by default.
 * - `committing`: mends the finding, but commits the file to something, such as a later release. It is a quick fix, and
 *   runs only when the user names its rule or picks it.
 * - `optional`: proved, but seldom a gain. Gives no diagnostic, and runs only when the user names its rule or picks it.
 * - `unsafe`: not proved. Gives no diagnostic, and runs only when the user asks.
 */
export type Safety = 'safe' | 'required' | 'committing' | 'optional' | 'unsafe';

export interface Fix<Change> {
  /** Names the risk unless the fix is safe. */
  readonly title: string;
  readonly safety: Safety;
  /** It can be made only together with all the rule's fixes that have this title. */
  readonly isJoint?: boolean;
  /** Called only when the fix is chosen, so finding stays cheap. */
  change(): Change;
}

const fixOf =
  (safety: Safety) =>
  <Change>(title: string, change: () => Change): Fix<Change> => ({ title, safety, change });

export const safe = fixOf('safe');
export const required = fixOf('required');
export const committing = fixOf('committing');
export const optional = fixOf('optional');
export const unsafe = fixOf('unsafe');

/** Only offered: it gives no diagnostic, and no default pass makes it. */
export const isOffer = (fix: Fix<unknown> | undefined): boolean =>
  fix?.safety === 'optional' || fix?.safety === 'unsafe';

export const runsByDefault = (rule: RuleDescription, target: Target): boolean => rule.targets?.includes(target) ?? true;

/** It runs only when it is named as a pass, or given a severity in the settings. */
export const runsOnRequest = (rule: RuleDescription): boolean => rule.targets?.length === 0;
