import { type Memento, type TextDocument, Uri, window, workspace } from 'vscode';
import { isSource, requireEditor } from '../documents';
import type { Server } from '../server';
import { pickPasses, pickPipeline, pickStep } from './pickers';
import type { Preview } from './preview';
import type { Previews } from './previews';
import type { OptRecipe, RulesRecipe } from './recipe';

/** A button above an editor passes that editor's address. A key binding may pass the answer to the command's picker. */
type Handler = (argument?: unknown) => Promise<void>;

export function previewCommands(previews: Previews, server: Server, memory: Memento): Record<string, Handler> {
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
    const pointedAt =
      previewFor(argument)?.source ?? (argument instanceof Uri && (await workspace.openTextDocument(argument)));
    return pointedAt && isSource(pointedAt) ? pointedAt : requireEditor().document;
  }

  const showRules =
    (scheme: RulesRecipe['scheme']): Handler =>
    async (argument) =>
      previews.open(await sourceFor(argument), { scheme, passes: passesOf(previewFor(argument)) });

  const rerunOpt = (change: Partial<OptRecipe>): Handler =>
    onPreview(async (preview) => {
      if (preview.recipe.scheme === 'irlens-opt') await preview.open({ ...preview.recipe, ...change });
    });

  return {
    'irlens.showPreview': showRules('irlens-passes'),
    'irlens.showSteps': showRules('irlens-steps'),
    'irlens.showOptSteps': async (argument) => {
      const source = await sourceFor(argument);
      const pipeline = typeof argument === 'string' ? argument : await pickPipeline(memory);
      if (pipeline) await previews.open(source, { scheme: 'irlens-opt', pipeline, hideDebugInfo: false });
    },
    'irlens.pickPasses': onPreview(async (preview, argument) => {
      if (preview.recipe.scheme === 'irlens-opt') return;
      const status = await server.execute('irlens.status', { uri: preview.source.uri.toString() });
      const passes = Array.isArray(argument) ? argument : await pickPasses(status.passes, preview.recipe.passes);
      if (passes) await preview.open({ scheme: preview.recipe.scheme, passes });
    }),
    'irlens.applyPreview': onPreview(async (preview) => {
      if (preview.recipe.scheme !== 'irlens-passes') return;
      const applied = await server.execute('irlens.applyPasses', {
        uri: preview.source.uri.toString(),
        passes: preview.recipe.passes,
      });
      if (!applied) return void window.showInformationMessage(preview.problem ?? 'There is nothing to apply.');
      await window.showTextDocument(preview.source);
      await previews.close(preview);
    }),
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

/** Going from one preview of the rules to the other keeps the choice of passes. */
const passesOf = (preview: Preview | undefined): RulesRecipe['passes'] =>
  preview?.recipe.scheme === 'irlens-opt' ? undefined : preview?.recipe.passes;
