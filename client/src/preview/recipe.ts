import type { CancellationToken } from 'vscode';
import type { SteppedPreview } from '../../../server/src/lsp/protocol';
import type { Server } from '../server';

/** The rules, all at once or one by one. The default ones when `passes` is absent. */
export interface RulesRecipe {
  readonly scheme: 'irlens-passes' | 'irlens-steps';
  readonly passes?: readonly string[];
}

export interface OptRecipe {
  readonly scheme: 'irlens-opt';
  readonly pipeline: string;
  readonly hideDebugInfo: boolean;
}

/** What a preview does to its source. */
export type Recipe = RulesRecipe | OptRecipe;

/** Every kind of preview is a list of steps. All passes at once are one step, whose left side is the source itself. */
export async function stepsOf(
  recipe: Recipe,
  uri: string,
  server: Server,
  token: CancellationToken,
): Promise<SteppedPreview> {
  switch (recipe.scheme) {
    case 'irlens-opt':
      return server.execute(
        'irlens.optSteps',
        { uri, pipeline: recipe.pipeline, hideDebugInfo: recipe.hideDebugInfo },
        token,
      );
    case 'irlens-steps':
      return server.execute('irlens.previewSteps', { uri, passes: recipe.passes }, token);
    case 'irlens-passes': {
      const { text, applied, refusal } = await server.execute('irlens.preview', { uri, passes: recipe.passes }, token);
      return { before: '', steps: [{ name: 'after passes', changes: applied.length, text }], refusal };
    }
  }
}
