import type { PreviewStep, SteppedPreview } from '../../../server/src/lsp/protocol';

export const countOfChanges = ({ changes }: PreviewStep): string =>
  `${changes || 'no'} change${changes === 1 ? '' : 's'}`;

/** The steps of a preview, and the one that the user is looking at. */
export class Steps {
  constructor(
    private readonly outcome: SteppedPreview,
    readonly index = 0,
  ) {}

  get all(): readonly PreviewStep[] {
    return this.outcome.steps;
  }

  /** Absent when no pass changes anything. */
  get current(): PreviewStep | undefined {
    return this.all[this.index];
  }

  get before(): string {
    return this.all[this.index - 1]?.text ?? this.outcome.before;
  }

  get after(): string {
    return this.current?.text ?? this.before;
  }

  /** The text after all steps. */
  get result(): string {
    return this.all.at(-1)?.text ?? this.outcome.before;
  }

  get caption(): string {
    const { current, index, all } = this;
    return current
      ? `${index + 1}/${all.length} ${current.name}, ${countOfChanges(current)}`
      : 'no pass changes anything';
  }

  at(index: number): Steps {
    return new Steps(this.outcome, Math.max(0, Math.min(index, this.all.length - 1)));
  }

  /** Stays on the same pass in a new outcome. A pipeline may run a pass many times, so it is the same run of it. */
  replacedBy(outcome: SteppedPreview): Steps {
    const runsIn = (steps: readonly PreviewStep[]): number[] =>
      steps.flatMap(({ name }, index) => (name === this.current?.name ? [index] : []));
    const run = runsIn(this.all).indexOf(this.index);
    return new Steps(outcome).at(runsIn(outcome.steps)[run] ?? this.index);
  }
}
