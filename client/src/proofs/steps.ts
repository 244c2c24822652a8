/** The proofs of a preview's steps. */
import { workspace } from 'vscode';
import type { ProofReport } from '../../../server/src/lsp/protocol';
import type { Preview } from '../preview/preview';
import type { Previews } from '../preview/previews';
import { subjectsOf, type Handler } from '../preview/subjects';
import type { Answers } from './answers';
import { doubtsAbout, isWrong } from './summary';
import type { Refutation } from './view';

const CAPTIONS = { source: 'before', target: 'after' };

async function sidesOf({ left, right, steps }: Preview, texts: readonly string[]): Promise<Omit<Refutation, 'report'>> {
  const [source, target] = await Promise.all([left, right].map((uri) => workspace.openTextDocument(uri)));
  const context = steps.all.length > 1 ? `Step ${steps.caption}` : undefined;
  return {
    captions: CAPTIONS,
    context,
    shown: { source: { document: source, text: texts[0] }, target: { document: target, text: texts[1] } },
  };
}

export function stepProofCommands(previews: Previews, answers: Answers): Record<string, Handler> {
  const { onPreview } = subjectsOf(previews);

  /** The text before the first step, and after each. */
  async function textsOf(preview: Preview): Promise<string[]> {
    const source = await preview.loadSource();
    if (preview.stale && !preview.runsOpt) await preview.refresh();
    if (preview.stale || preview.problem)
      throw new Error(preview.problem ?? 'The preview is out of date. Run it again.');
    const first = preview.left === preview.source ? source.getText() : preview.steps.at(0).before;
    return [first, ...preview.steps.all.map(({ text }) => text)];
  }

  function ask(
    { source, recipe }: Preview,
    title: string,
    texts: string[],
  ): Promise<readonly ProofReport[] | undefined> {
    const uri = source.toString();
    const opt = recipe.scheme === 'irlens-opt' ? { ...recipe, uri } : undefined;
    return answers.ask(title, 'irlens.proveSteps', { uri, texts, opt });
  }

  async function proveStep(preview: Preview): Promise<void> {
    const texts = (await textsOf(preview)).splice(preview.steps.index, 2);
    const sides = await sidesOf(preview, texts);
    const reports = await ask(preview, 'Proving the step', texts);
    if (reports) answers.show(reports, sides);
  }

  async function findWrongStep(preview: Preview): Promise<void> {
    const texts = await textsOf(preview);
    const { all } = preview.steps;
    const reports = await ask(preview, 'Looking for the first wrong step', texts);
    if (!reports) return;
    if (!reports.length) return answers.show(reports, { shown: {} });
    const describe = ({ step, text }: ProofReport): string => `Step ${step! + 1}, ${all[step!].name}: ${text}`;
    const tell = (message: string): void => void answers.tell(message, reports, describe);
    const wrong = reports.find(isWrong);
    const doubts = doubtsAbout(reports);
    if (!wrong)
      return tell(doubts ? `No wrong step was found. ${doubts}` : 'Each function whose own text changes is proved.');
    const step = wrong.step!;
    if (preview.steps.all !== all || !preview.tabs.length)
      return tell(`Step ${step + 1} is wrong, but the preview has changed since.`);
    await preview.goTo(step);
    answers.show([wrong], await sidesOf(preview, texts.slice(step)));
    if (doubts) tell(`Step ${step + 1} is the first that was found wrong. ${doubts}`);
  }

  return {
    'irlens.proveStep': onPreview(proveStep),
    'irlens.findWrongStep': onPreview(findWrongStep),
  };
}
