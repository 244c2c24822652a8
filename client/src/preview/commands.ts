import { type TextDocument, Uri, window, workspace } from 'vscode';
import { isSource, requireEditor } from '../documents';
import type { Server } from '../server';
import { tabsShowing } from '../tabs';
import { asPlainText } from '../wording';
import type { PreviewChoices } from './choices';
import { pickPasses, pickPipeline, pickStep } from './pickers';
import type { Preview } from './preview';
import type { Previews } from './previews';
import { choiceOfPasses, type OptRecipe, type RulesRecipe } from './recipe';

/** A button above an editor passes that editor's address. A key binding may pass the answer to the command's picker. */
type Handler = (argument?: unknown) => Promise<void>;

export function previewCommands(previews: Previews, server: Server, choices: PreviewChoices): Record<string, Handler> {
  const previewFor = (argument: unknown): Preview | undefined =>
    argument instanceof Uri ? previews.ownerOf(argument) : previews.active;

  const onPreview =
    (action: (preview: Preview, argument: unknown) => Promise<void>): Handler =>
    async (argument) => {
      const preview = previewFor(argument);
      if (!preview) throw new Error('Open a preview first.');
      await action(preview, argument);
    };

  async function sourceFor(argument: unknown): Promise<TextDocument> {
    const pointedAt = await (previewFor(argument)?.loadSource() ??
      (argument instanceof Uri && workspace.openTextDocument(argument)));
    return pointedAt && isSource(pointedAt) ? pointedAt : requireEditor().document;
  }

  const showRules =
    (scheme: RulesRecipe['scheme']): Handler =>
    async (argument) =>
      void (await previews.open(await sourceFor(argument), { scheme }));

  async function showOpt(source: TextDocument, recipe: OptRecipe): Promise<void> {
    if (await previews.open(source, recipe)) await choices.rememberOptRun(recipe.pipeline, recipe.hideDebugInfo);
  }

  const rerunOpt = (change: Partial<OptRecipe>): Handler =>
    onPreview(async (preview) => {
      const { recipe } = preview;
      if (recipe.scheme === 'irlens-opt') await showOpt(await preview.loadSource(), { ...recipe, ...change });
    });

  async function apply(preview: Preview): Promise<void> {
    if (preview.runsOpt) return;
    const source = await preview.loadSource();
    const refusal = await preview.whyNotToApply();
    if (refusal) return void window.showInformationMessage(asPlainText(refusal));
    if (!(await server.execute('irlens.applyPasses', choiceOfPasses(source.uri, preview.passes)))) return;
    await window.showTextDocument(source, { viewColumn: tabsShowing(source.uri)[0]?.group.viewColumn });
    await previews.close(previews.ofRules(source.uri));
  }

  return {
    'irlens.showPreview': showRules('irlens-passes'),
    'irlens.showSteps': showRules('irlens-steps'),
    'irlens.showOptSteps': async (argument) => {
      const source = await sourceFor(argument);
      const pipeline = typeof argument === 'string' ? argument : await pickPipeline(choices.recentPipelines);
      if (pipeline) await showOpt(source, { scheme: 'irlens-opt', pipeline, hideDebugInfo: choices.hidesDebugInfo });
    },
    'irlens.pickPasses': onPreview(async (preview, argument) => {
      if (preview.runsOpt) return;
      const { uri } = await preview.loadSource();
      const passes = Array.isArray(argument) ? argument : await pickPasses(await choices.passesFor(uri));
      if (!passes) return;
      await choices.choosePasses(uri, passes);
      for (const each of previews.ofRules(uri)) each.invalidate();
      await preview.refresh();
    }),
    'irlens.applyPreview': onPreview(apply),
    'irlens.previousStep': onPreview((preview) => preview.goTo(preview.steps.index - 1)),
    'irlens.nextStep': onPreview((preview) => preview.goTo(preview.steps.index + 1)),
    'irlens.pickStep': onPreview(async (preview) => {
      const index = await pickStep(preview.steps);
      if (index !== undefined) await preview.goTo(index);
    }),
    'irlens.hideDebugInfo': rerunOpt({ hideDebugInfo: true }),
    'irlens.showDebugInfo': rerunOpt({ hideDebugInfo: false }),
    'irlens.rerunOpt': rerunOpt({}),
  };
}
