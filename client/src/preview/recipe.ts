import type { CancellationToken, Uri } from 'vscode';
import type { OptArgument, OptPreview, PreviewArgument } from '../../../server/src/lsp/protocol';
import type { Server } from '../server';
import type { PreviewChoices } from './choices';

/** The passes that are chosen for the source, all at once or one by one. */
export interface RulesRecipe {
  readonly scheme: 'irlens-passes' | 'irlens-steps';
}

export interface OptRecipe extends Omit<OptArgument, 'uri' | 'silent'> {
  readonly scheme: 'irlens-opt';
  readonly hideDebugInfo: boolean;
}

/** What a preview does to its source. */
export type Recipe = RulesRecipe | OptRecipe;

export interface Outcome extends OptPreview {
  /** The rules that ran, unless they are the default ones. */
  readonly passes?: readonly string[];
}

export type RunRecipe = (recipe: Recipe, source: Uri, token: CancellationToken) => Promise<Outcome>;

/** A ticked pass does what it does by default, so unticking another asks for no optional fix. */
export const choiceOfPasses = (source: Uri, passes: Outcome['passes']): PreviewArgument => ({
  uri: source.toString(),
  passes,
  withoutOptional: true,
});

/** Every kind of preview is a list of steps. All passes at once are one step, whose left side is the source itself. */
export const recipeRunner =
  (server: Server, choices: PreviewChoices): RunRecipe =>
  async (recipe, source, token) => {
    const uri = source.toString();
    if (recipe.scheme === 'irlens-opt')
      return server.execute('irlens.optSteps', { ...recipe, uri, silent: true }, token);
    const passes = await choices.passIdsFor(source, token);
    const argument = choiceOfPasses(source, passes);
    if (recipe.scheme === 'irlens-steps')
      return { ...(await server.execute('irlens.previewSteps', argument, token)), passes };
    const { text, applied, refusal } = await server.execute('irlens.preview', argument, token);
    return { before: '', steps: [{ name: 'after passes', changes: applied.length, text }], refusal, passes };
  };
