import { window } from 'vscode';
import type { Server } from '../server';
import { tabsShowing } from '../tabs';
import { asPlainText } from '../wording';
import type { PreviewChoices } from './choices';
import { optCommands } from './opt-commands';
import { pickPasses, pickStep } from './pickers';
import { pickRelease } from './port';
import type { Preview } from './preview';
import type { Previews } from './previews';
import { choiceOfPasses, type RulesRecipe } from './recipe';
import { subjectsOf, type Handler } from './subjects';

export function previewCommands(previews: Previews, server: Server, choices: PreviewChoices): Record<string, Handler> {
  const { onPreview, sourceFor } = subjectsOf(previews);

  const showRules =
    (scheme: RulesRecipe['scheme']): Handler =>
    async (argument) =>
      void (await previews.open(await sourceFor(argument), { scheme }));

  async function apply(preview: Preview): Promise<void> {
    if (preview.runsOpt) return;
    const source = await preview.loadSource();
    const refusal = await preview.whyNotToApply();
    if (refusal) return void window.showInformationMessage(asPlainText(refusal));
    const { recipe, passes } = preview;
    const isApplied = await (recipe.scheme === 'irlens-port'
      ? server.execute('irlens.applyPort', { uri: source.uri.toString(), release: recipe.release })
      : server.execute('irlens.applyPasses', choiceOfPasses(source.uri, passes)));
    if (!isApplied) return;
    await window.showTextDocument(source, { viewColumn: tabsShowing(source.uri)[0]?.group.viewColumn });
    await previews.close(previews.ofRules(source.uri));
  }

  return {
    ...optCommands(previews, server, choices),
    'irlens.showPreview': showRules('irlens-passes'),
    'irlens.showSteps': showRules('irlens-steps'),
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
    'irlens.port': async (argument) => {
      const source = await sourceFor(argument);
      const release = await pickRelease(server, source, argument);
      if (release !== undefined) await previews.open(source, { scheme: 'irlens-port', release });
    },
    'irlens.applyPreviewedPort': onPreview(apply),
    'irlens.previousStep': onPreview((preview) => preview.goTo(preview.steps.index - 1)),
    'irlens.nextStep': onPreview((preview) => preview.goTo(preview.steps.index + 1)),
    'irlens.pickStep': onPreview(async (preview) => {
      const index = await pickStep(preview.steps);
      if (index !== undefined) await preview.goTo(index);
    }),
  };
}
